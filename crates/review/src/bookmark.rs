//! Where the reader is, so that a reload or a link comes back to it.

use reversi_engine::Square;
use reversi_records::GameRecord;
use reversi_route::{ReviewLink, Spot};
use serde::{Deserialize, Serialize};

use crate::Review;
use crate::guide::Step;
use crate::teaching::Focus;

/// It lasts only as long as its tab, so one that cannot be read is dropped without a word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    pub href: String,
    guide: Option<Step>,
    /// Up to and with the move that the screen is about.
    moves: Vec<Square>,
    is_explaining: bool,
}

impl Review {
    pub(crate) fn bookmark(&self) -> Option<Bookmark> {
        let (href, moves) = (self.link.as_ref()?.href(), self.current_moves().to_vec());
        Some(Bookmark { href, guide: self.guide, moves, is_explaining: self.is_explaining() })
    }

    pub(crate) fn return_to(&mut self, bookmark: Bookmark) {
        if let Some(step) = bookmark.guide {
            return self.tour_to(step);
        }
        self.guide = None;
        self.show_moves(&bookmark.moves);
        if bookmark.is_explaining {
            self.explain();
        }
        self.announce_step();
    }

    pub(crate) fn go_to_spot(&mut self, spot: Spot) {
        self.guide = None;
        match spot {
            Spot::After(place) => self.go_to(place),
            Spot::Why(number) => {
                self.go_to(number);
                self.explain();
            }
            Spot::Question(number) => self.tour_to(Step::Question(number)),
            Spot::Practice => self.tour_to(Step::Practice),
        }
    }

    /// The game or the variation that the board is on, as others should have it.
    pub fn shared_line(&self) -> GameRecord {
        let is_before_a_move = self.guide.is_some() || matches!(self.focus, Focus::NextMove);
        self.record
            .along(if is_before_a_move { self.subject_line().line() } else { self.line() }.clone())
    }

    /// The link that opens, for anybody, just what the board and the coach show.
    pub fn shared_link(&self) -> ReviewLink {
        let spot = match (self.step(), &self.focus) {
            (Some(Step::Opening | Step::Practice), _) => None,
            (Some(Step::Question(number)), _) => Some(Spot::Question(number)),
            (Some(Step::Answer(..)), _) | (None, Focus::NextMove) => {
                Some(Spot::Why(self.subject()))
            }
            (None, _) => Some(Spot::After(self.cursor.depth())),
        };
        let side = self.side().filter(|_| matches!(spot, None | Some(Spot::Question(_))));
        let mut link = ReviewLink::from(&self.shared_line());
        (link.spot, link.side) = (spot, side);
        link
    }
}
