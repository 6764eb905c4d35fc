//! A backup is the text of a save with two more members: `progress`, which Learn reads and writes,
//! and `games`, which lists the library. One that lacks what could not be read also has `partial`.

use std::fmt;

use reversi_save::{Loaded, Saved};
use serde::de::{DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserializer, Serialize};
use serde_json::value::RawValue;

use crate::{Collection, Stored, StoredGame};

/// What could be read of a backup, of this version or an earlier one.
pub(crate) struct Backup {
    pub(crate) saved: Saved,
    /// With those of the save's outbox, but not the one on its board.
    pub(crate) games: Vec<Stored>,
    /// Earlier backups have none.
    pub(crate) progress: Option<String>,
    pub(crate) damaged: bool,
    pub(crate) partial: bool,
}

#[derive(Serialize)]
struct Wire<'a> {
    #[serde(flatten)]
    saved: &'a Saved,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    partial: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<&'a RawValue>,
    games: Vec<&'a Stored>,
}

pub(crate) fn write(
    saved: &Saved,
    progress: Option<&RawValue>,
    games: Vec<&Stored>,
    partial: bool,
) -> String {
    serde_json::to_string(&Wire { saved, partial, progress, games }).expect("every key is a string")
}

/// Returns nothing if a later release wrote it.
pub(crate) fn read(text: &str) -> Option<Backup> {
    let (saved, damaged) = match Saved::read(text, 0) {
        Loaded::Sound(saved) => (saved, false),
        Loaded::Damaged(saved) => (saved, true),
        Loaded::Newer => return None,
    };
    let games = saved.outbox.iter().map(|it| StoredGame::from(it.clone()).into()).collect();
    let mut backup = Backup { saved, games, progress: None, damaged, partial: false };
    backup.damaged |=
        serde_json::Deserializer::from_str(text).deserialize_map(&mut backup).is_err();
    Some(backup)
}

/// Takes in the games one by one, so that a file that is cut off still gives those before the cut.
impl<'a> Visitor<'a> for &mut Backup {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a backup")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut members: M) -> Result<(), M::Error> {
        while let Some(name) = members.next_key::<&str>()? {
            match name {
                "games" => members.next_value_seed(&mut *self)?,
                "progress" => self.progress = Some(members.next_value::<&RawValue>()?.get().into()),
                "partial" => self.partial = members.next_value()?,
                _ => _ = members.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }

    fn visit_seq<S: SeqAccess<'a>>(self, mut games: S) -> Result<(), S::Error> {
        while let Some(text) = games.next_element::<&RawValue>()? {
            match Stored::from_text(text.get())
                .filter(|it| it.collection().is_none_or(Collection::is_sound))
            {
                Some(game) => self.games.push(game),
                None => self.damaged = true,
            }
        }
        Ok(())
    }
}

impl<'a> DeserializeSeed<'a> for &mut Backup {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, games: D) -> Result<(), D::Error> {
        games.deserialize_seq(self)
    }
}
