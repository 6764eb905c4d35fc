//! Whose game a review is of. Its moves cannot say: two games may have the same ones.

use reversi_engine::Color;
use reversi_records::GameRecord;

use crate::route::field;
use crate::{GameId, Mode, Round, Route, State};

/// What this browser knows about the game in a link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Perspective {
    /// The side that the reader played, if just one.
    pub(crate) you: Option<Color>,
    /// How many of the first moves nobody chose.
    pub(crate) given: usize,
}

impl From<&Round> for Perspective {
    fn from(round: &Round) -> Self {
        let you = (round.settings.mode == Mode::Computer).then_some(round.settings.color);
        Self { you, given: round.given }
    }
}

impl State {
    /// The key of the round under review, if only the library can have it. The answer is
    /// [`Action::Recognised`](crate::Action::Recognised).
    pub const fn wanted_round(&self) -> Option<GameId> {
        self.wanted_round
    }

    /// The link that opened that review, which also says whose game it is.
    pub fn review_href(&self) -> &str {
        &self.review_href
    }

    /// The key of the round that this link names, if it names one.
    pub fn linked_key(&self) -> Option<GameId> {
        field(&self.review_href, "id")?.parse().ok()
    }

    pub(crate) fn navigate(&mut self, fragment: &str) {
        self.route = Route::from_href(fragment);
        self.fragment = fragment.trim_start_matches('#').to_owned();
        let Route::Review(record) = &self.route else { return self.wanted_round = None };
        self.review_href = format!("#{}", fragment.trim_start_matches('#'));
        let linked = GameRecord::from_fragment(fragment.trim_start_matches('#'));
        self.linked = linked.and_then(Result::ok).unwrap_or_default();
        let key = self.linked_key();
        let live = Some(self.round()).filter(|live| live.game == record.game).filter(|live| {
            // A round played on from a review repeats the moves of the game reviewed.
            key.map_or(live.counts, |key| key == live.key())
        });
        (self.perspective, self.wanted_round) = match live {
            Some(live) => (live.into(), None),
            None => (Perspective { you: None, given: self.linked.dealt }, key),
        };
    }

    pub(crate) fn recognise(&mut self, round: &Round) {
        if matches!(&self.route, Route::Review(record) if record.game == round.game)
            && self.wanted_round.take_if(|key| *key == round.key()).is_some()
        {
            self.perspective = round.into();
        }
    }
}
