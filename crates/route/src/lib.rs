//! Every place on the site, and the URL fragment that stands for it.
//!
//! The fragment holds all of a place, so back, forward and reload need no more. Links outlive
//! releases: a key never changes its meaning, and one that means nothing is skipped.
//!
//! ```
//! use reversi_route::{Place, Route};
//!
//! let route = Route::from_href("#lesson=Corners&from=chat");
//! assert_eq!(route, Route::Learn(Place::Lesson("corners".into())));
//! assert_eq!(route.href(), "#lesson=corners");
//! ```

mod place;
mod review_link;

pub use place::{Cards, Place};
use reversi_engine::{Color, ParsePositionError, Position};
use reversi_records::{decoded, encoded};
pub use review_link::{Linked, ReviewLink, Spot};

/// A place on the site.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Route {
    /// The live game.
    #[default]
    Play,
    /// The help, which is below it.
    Help,
    /// The library, with import and export.
    Games,
    /// One player's results and openings.
    Player(PlayerLink),
    /// The position editor, with the position in its link or what is wrong with that.
    Setup(Result<Position, ParsePositionError>),
    /// The review of a game, or an analysis board.
    Review(ReviewLink),
    /// Part of Learn.
    Learn(Place),
}

impl Route {
    /// Reads a fragment, with or without its `#`. One that means nothing leads to the live game.
    pub fn from_href(href: &str) -> Self {
        let fragment = href.strip_prefix('#').unwrap_or(href);
        let (name, value) = fields(fragment).next().unwrap_or_default();
        let id = value.to_ascii_lowercase();
        let is_light = fields(fragment).any(|field| field == ("side", "light"));
        let side = if is_light { Color::Light } else { Color::Dark };
        Self::Learn(match (name, id.as_str()) {
            ("help", _) => return Self::Help,
            ("games", _) => return Self::Games,
            ("player", _) => return Self::Player(PlayerLink(value.to_owned())),
            ("setup", "") => return Self::Setup(Ok(Position::START)),
            ("setup", _) => return Self::Setup(value.replace("%20", "").parse()),
            ("game", _) if fragment.starts_with("game=") => {
                return Self::Review(ReviewLink::read(fragment));
            }
            ("learn", _) => Place::Home,
            ("course", _) => Place::Course,
            ("lesson", _) => Place::Lesson(id),
            ("puzzles", _) => Place::Puzzles,
            ("puzzle", _) => Place::Puzzle(id),
            ("theme", _) => Place::Theme(id),
            ("openings", _) => Place::Openings,
            ("opening", _) => Place::Opening(id, side),
            ("drill", _) => Place::Drill(id, side),
            ("wins", _) => Place::Wins,
            ("practice", "due") => Place::Cards(Cards::Due),
            ("practice", "all") => Place::Cards(Cards::All),
            ("practice", _) => Place::Deck,
            ("progress", _) => Place::Progress,
            _ => return Self::Play,
        })
    }

    /// What a link to here has for its `href`.
    pub fn href(&self) -> String {
        match self {
            Self::Play => "#play".to_owned(),
            Self::Help => "#help".to_owned(),
            Self::Games => "#games".to_owned(),
            Self::Player(PlayerLink(name)) => format!("#player={name}"),
            Self::Setup(Ok(Position::START) | Err(_)) => "#setup".to_owned(),
            Self::Setup(Ok(position)) => {
                String::from_iter(["#setup="].into_iter().chain(position.to_string().split(' ')))
            }
            Self::Review(link) => link.href(),
            Self::Learn(place) => place.href(),
        }
    }
}

/// A name as a link has it. Decoding it is left to [`name`](Self::name), which keeps that out of the
/// first download.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerLink(String);

impl PlayerLink {
    /// The link to the player with this name.
    pub fn href(name: &str) -> String {
        Route::Player(Self(encoded(name).collect())).href()
    }

    /// As it was written.
    pub fn name(&self) -> String {
        decoded(&self.0)
    }
}

impl From<Place> for Route {
    fn from(place: Place) -> Self {
        Self::Learn(place)
    }
}

impl From<ReviewLink> for Route {
    fn from(link: ReviewLink) -> Self {
        Self::Review(link)
    }
}

/// The keys and values of `a=1&b`.
fn fields(fragment: &str) -> impl Iterator<Item = (&str, &str)> {
    fragment.split('&').map(key_and_value)
}

/// Chat programs take the punctuation of the sentence around a link into it. A dash may be an empty
/// square.
fn key_and_value(field: &str) -> (&str, &str) {
    let field = field.trim_end_matches(|it: char| it.is_ascii_punctuation() && it != '-');
    field.split_once('=').unwrap_or((field, ""))
}
