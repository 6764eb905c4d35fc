//! Opening a review, and keeping its link and its bookmark in step with it.

use reversi_engine::{Color, Level};
use reversi_records::GameRecord;
use reversi_route::{Linked, ReviewLink, Spot};
use reversi_save::{Mode, Round};

use crate::cursor::Cursor;
use crate::guide::Step;
use crate::news::News;
use crate::searches::Searches;
use crate::{Effect, Kind, Review};

/// All that a review is opened with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Open {
    link: ReviewLink,
    record: GameRecord,
    perspective: Option<Perspective>,
    is_live: bool,
}

/// Whose game it is. Its moves cannot say: two games may have the same ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Perspective {
    /// The side that the reader played, if just one.
    you: Option<Color>,
    /// How many of the first moves nobody chose.
    given: usize,
    /// Of the computer, if it played.
    pub(crate) level: Option<Level>,
    /// Whether the coach had a hand in the moves.
    pub(crate) is_coached: bool,
}

impl From<&Round> for Perspective {
    fn from(round: &Round) -> Self {
        let (settings, you) = (round.settings(), round.settings().own_side());
        let is_coached = settings.mode == Mode::Practice;
        Self { you, given: round.given(), level: you.map(|_| settings.level), is_coached }
    }
}

impl Kind {
    /// What the link to a board says of it.
    pub(crate) const fn link(self) -> Option<Linked> {
        match self {
            Self::Game => None,
            Self::Analysis(id) => Some(Linked::Analysis(Some(id))),
            Self::Explorer => Some(Linked::Explorer),
        }
    }
}

impl Open {
    /// For `link`, which holds `record`.
    pub const fn new(link: ReviewLink, record: GameRecord) -> Self {
        Self { link, record, perspective: None, is_live: false }
    }

    /// With what follows if the link is to `live`, the round on the board.
    #[must_use]
    pub fn beside(self, live: &Round) -> Self {
        let (Linked::Game(key), game) = (self.link.subject, &self.record.game) else {
            return self;
        };
        let perspective = live.is_linked_by(game, key).then(|| live.into());
        Self { perspective, is_live: live.is_stopped_for(game), ..self }
    }
}

impl Review {
    pub(crate) fn open(&mut self, open: Open, effects: &mut Vec<Effect>) {
        let Open { link, record, perspective, is_live } = open;
        let is_open = self.is_of(&link, &record);
        if is_open && self.tab.is_showing && self.link.as_ref() == Some(&link) {
            return;
        }
        if !is_open {
            self.leave(effects);
            self.begin(record.clone(), link.subject, is_live);
        }
        (self.is_live, self.tab.is_showing) = (is_live, true);
        perspective.into_iter().for_each(|it| self.take_perspective(it));
        if self.link.as_ref() != Some(&link) || link.spot == Some(Spot::Practice) {
            self.take_linked_side(link.side);
            link.spot.into_iter().for_each(|spot| self.go_to_spot(spot));
        }
        if let Some(bookmark) = self.tab.bookmark.take().filter(|it| it.href == link.href()) {
            self.return_to(bookmark);
        }
        let subject = self.kind.link().unwrap_or(link.subject);
        effects.push(Effect::Opened(subject, Box::new(record)));
        effects.push(Effect::LookUp(self.record.game.clone()));
        self.link = Some(link);
    }

    pub(crate) fn leave(&mut self, effects: &mut Vec<Effect>) {
        if std::mem::take(&mut self.tab.is_showing) {
            (self.tab.wanted, self.long_searches.is_on, self.fault) = (Vec::new(), false, None);
            effects.push(Effect::StopAnalysing);
            if self.guide == Some(Step::Practice) {
                self.tour_to(Step::Opening);
            }
        }
    }

    fn is_of(&self, link: &ReviewLink, record: &GameRecord) -> bool {
        let Some(open) = self.link.as_ref().filter(|it| it.subject == link.subject) else {
            return false;
        };
        matches!(self.kind, Kind::Analysis(_)) || open.record().as_ref() == Ok(record)
    }

    /// Starts at the end, which is the position that the reader has just seen or been sent.
    fn begin(&mut self, record: GameRecord, subject: Linked, is_live: bool) {
        let mut tab = std::mem::take(&mut self.tab);
        let kind = match subject {
            Linked::Game(_) => Kind::Game,
            Linked::Analysis(id) => Kind::Analysis(id.unwrap_or_else(|| tab.new_id())),
            Linked::Explorer => Kind::Explorer,
        };
        // A reader who has stopped a game wants to look at the position that it has come to.
        let has_moves = record.game.moves().len() > record.dealt;
        let guide = (has_moves && kind == Kind::Game && !is_live).then_some(Step::Opening);
        let (cursor, searches) =
            (Cursor::in_game(&record.game, usize::MAX), Searches::new(&record.game));
        let given = record.dealt;
        *self = Self { tab, record, kind, cursor, searches, guide, ..Self::default() };
        self.update_report();
        self.announce(News::None);
        self.take_perspective(Perspective { given, ..Perspective::default() });
    }

    /// A side that the reader has chosen stands until something new is known.
    pub(crate) fn take_perspective(&mut self, perspective: Perspective) {
        if !self.is_board() && self.perspective != perspective {
            (self.perspective, self.report.given) = (perspective, perspective.given);
            match perspective.you {
                Some(you) => self.take_side(Some(you)),
                None => self.update_report(),
            }
        }
    }

    /// Moves the address after a board that has just been made, or whose game has changed.
    /// Only one that was made of a played game is a step in the history.
    pub(crate) fn lead_link(&mut self, effects: &mut Vec<Effect>) {
        let (Some(subject), Some(old)) = (self.kind.link(), &self.link) else { return };
        let link = ReviewLink::new(&self.record, subject);
        if link != *old && self.tab.is_showing {
            let is_step = matches!(old.subject, Linked::Game(_));
            self.link = Some(link.clone());
            effects.push(if is_step { Effect::Navigate(link) } else { Effect::Relink(link) });
        }
    }
}
