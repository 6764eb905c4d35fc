//! The count at the end of a game: the discs are lifted, and laid down again by colour.

use std::time::Duration;

use leptos::prelude::*;
use reversi_engine::{Color, Position};

use crate::browser::appearance::{allows_motion, paced};
use crate::reactive::{effect, set_if_new};

/// For the last discs to turn, and again to take in the two piles.
const REST: Duration = Duration::from_millis(900);
const PER_DISC: Duration = Duration::from_millis(35);

#[derive(Clone, Copy)]
pub struct Count {
    position: Memo<Position>,
    /// How many discs of each colour are down, while it runs. With none, the game still shows.
    laid: RwSignal<Option<usize>>,
    has_ended: RwSignal<bool>,
}

impl Count {
    /// It begins whenever the game in `position` is seen to end.
    pub fn of(position: Memo<Position>) -> Self {
        let (laid, has_ended) = (RwSignal::new(None), RwSignal::new(false));
        let was_over = StoredValue::new(position.get_untracked().is_over());
        effect(move || {
            let is_over = position.get().is_over();
            let is_news = is_over && !was_over.get_value();
            was_over.set_value(is_over);
            set_if_new(has_ended, is_news);
            set_if_new(laid, (is_news && allows_motion()).then_some(0));
        });
        effect(move || {
            let (Some(now), end) = (laid.get(), position.get_untracked()) else { return };
            let is_done = now >= end.count(Color::Dark).max(end.count(Color::Light));
            let pause = paced(if now == 0 || is_done { REST } else { PER_DISC });
            let go_on = move || laid.set((!is_done).then_some(now + 1));
            if let Ok(timer) = set_timeout_with_handle(go_on, pause) {
                on_cleanup(move || timer.clear());
            }
        });
        Self { position, laid, has_ended }
    }

    pub fn is_running(self) -> bool {
        self.laid.get().is_some()
    }

    /// Whether the game ended on this screen, and has been counted or skipped.
    pub fn is_done(self) -> bool {
        self.has_ended.get() && !self.is_running()
    }

    pub fn skip(self) {
        set_if_new(self.laid, None);
    }

    /// Dark's pile from the top and Light's from the bottom, once the discs have been lifted.
    pub fn piles(self) -> Option<Position> {
        let (laid, end) = (self.laid.get().filter(|&laid| laid > 0)?, self.position.get());
        let pile = |color| laid.min(end.count(color));
        Some(Position::from_fn(Color::Dark, |square| match square.index() {
            at if at < pile(Color::Dark) => Some(Color::Dark),
            at if 63 - at < pile(Color::Light) => Some(Color::Light),
            _ => None,
        }))
    }
}
