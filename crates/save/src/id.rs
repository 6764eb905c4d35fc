//! What tells one game from every other, in any browser.

use std::fmt;
use std::hash::Hasher;
use std::num::ParseIntError;
use std::str::FromStr;

use fnv::FnvHasher;
use reversi_engine::{Position, Square};
use serde::{Deserialize, Serialize};

/// The name of a game in saves, backups and links: sixteen hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(u64);

impl GameId {
    /// The id that these texts always give. Ids are stored, so the way it is made must not change.
    pub fn of(texts: &[&str]) -> Self {
        let mut hasher = FnvHasher::default();
        for text in texts {
            hasher.write(text.as_bytes());
            hasher.write(&[0xff]);
        }
        Self(hasher.finish())
    }

    /// What a review and its figures are kept under, which games with the same moves share.
    pub fn of_moves(start: Position, moves: &[Square]) -> Self {
        Self::of(&[&start.to_string(), &String::from_iter(moves.iter().map(Square::to_string))])
    }

    /// Half of it, which is enough to tell a few things apart.
    pub(crate) const fn short(self) -> u32 {
        (self.0 >> 32) as u32 ^ self.0 as u32
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl TryFrom<String> for GameId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}
