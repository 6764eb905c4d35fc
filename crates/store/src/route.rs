//! Which screen shows, and the URL fragment that stands for it.

use reversi_records::{BadRecord, GameRecord};

use crate::State;

/// The names of the places on the Learn screen.
const LEARN: &str = "learn course lesson puzzles puzzle theme openings opening practice progress";

/// A place on the site. The fragment holds all of it, so back, forward and reload need no more. A
/// screen with places of its own reads them from [`State::fragment`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Route {
    /// The live game, with the help below it.
    #[default]
    Play,
    /// The library, with import and export, or the position editor.
    Games,
    /// The Learn screen, which holds the deck of mistakes.
    Practice,
    /// The review of this game.
    Review(GameRecord),
    /// A link to a game that goes wrong. The Games screen says where.
    BadLink(BadRecord),
}

impl Route {
    /// Reads a fragment, with or without its `#`. One that means nothing leads to the live game.
    pub fn from_href(href: &str) -> Self {
        let fragment = href.strip_prefix('#').unwrap_or(href);
        let name = name_in(fragment);
        match name {
            "games" | "setup" => Self::Games,
            _ if LEARN.split(' ').any(|place| place == name) => Self::Practice,
            _ => match GameRecord::from_fragment(fragment) {
                Some(Ok(record)) => Self::Review(record),
                Some(Err(bad)) => Self::BadLink(bad),
                None => Self::Play,
            },
        }
    }

    /// What a link to here has for its `href`.
    pub fn href(&self) -> String {
        match self {
            Self::Play => "#play".to_owned(),
            Self::Games | Self::BadLink(_) => "#games".to_owned(),
            Self::Practice => "#practice".to_owned(),
            Self::Review(record) => format!("#{}", record.to_fragment()),
        }
    }
}

impl State {
    /// The fragment's first key, such as `lesson` in `#lesson=corners`.
    pub fn place_name(&self) -> &str {
        name_in(self.fragment())
    }
}

fn name_in(fragment: &str) -> &str {
    fragment.split(['=', '&']).next().unwrap_or_default()
}

/// The value of `key` in a link, without the punctuation that a sentence may have left after it.
pub(crate) fn field<'a>(href: &'a str, key: &str) -> Option<&'a str> {
    let value = href.split('&').find_map(|field| field.strip_prefix(key)?.strip_prefix('='))?;
    Some(value.trim_end_matches(|symbol: char| symbol.is_ascii_punctuation()))
}
