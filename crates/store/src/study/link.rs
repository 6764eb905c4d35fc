//! Keeps the review and the address in step.
//!
//! Beside its game a link may have `at=N`, to open after move N, and `analysis=ID` or `analysis=new`
//! for an analysis board.

use reversi_records::GameRecord;

use super::teaching::Visit;
use super::{News, Review};
use crate::perspective::Perspective;
use crate::route::field;
use crate::{Effect, GameId, Route, State};

impl State {
    /// Opens the review that the address names, unless that is the one open.
    pub(super) fn follow_link(&mut self, record: GameRecord, effects: &mut Vec<Effect>) {
        let is_linked = self.linked.game == record.game;
        let href = if is_linked { self.review_href.clone() } else { String::new() };
        let (review, followed) = (&self.study.review, self.study.href.as_ref());
        let linked_id = field(&href, "analysis");
        let is_open = match review.analysis() {
            Some(id) => followed == Some(&href) || linked_id == Some(&id.to_string()),
            None => followed.is_some() && record == *review.record() && linked_id.is_none(),
        };
        if !is_open {
            self.open_link(record, href, effects);
        } else if followed != Some(&href) {
            self.go_to_linked_move(href);
        }
        self.lead_link(effects);
    }

    /// Moves the address after an analysis board that has just been made, or whose game has changed.
    /// Only the first is a step in the browser's history.
    fn lead_link(&mut self, effects: &mut Vec<Effect>) {
        let review = &self.study.review;
        let (Some(id), Route::Review(linked)) = (review.analysis(), &self.route) else { return };
        let linked_id = field(&self.review_href, "analysis");
        if linked == review.record() && linked_id == Some(&id.to_string()) {
            return;
        }
        let href = format!("#{}&analysis={id}", review.record().to_fragment());
        if linked_id.is_none() {
            effects.push(Effect::Navigate(href.clone()));
        }
        self.navigate(&href);
        self.study.href = Some(href);
    }

    fn open_link(&mut self, record: GameRecord, href: String, effects: &mut Vec<Effect>) {
        let full = if href.is_empty() { GameRecord::from(record) } else { self.linked.clone() };
        let new_id = GameId::of(&[&self.next_seed().to_string(), &self.round().key().to_string()]);
        let analysis = field(&href, "analysis").map(|id| id.parse().unwrap_or(new_id));
        let study = &mut self.study;
        (study.review, study.perspective) =
            (Review::new(full, analysis, new_id), Perspective::default());
        study.announce(News::None);
        effects.extend(study.analysts.stop());
        // The reader has stopped a game to look at the position that it has come to.
        if self.is_reviewing_live_game() {
            self.study.review.visit = Visit::Exploring;
        }
        self.go_to_linked_move(href);
    }

    fn go_to_linked_move(&mut self, href: String) {
        if let Some(place) = field(&href, "at").and_then(|at| at.parse().ok()) {
            self.study.review.go_to(place);
        }
        self.study.href = Some(href);
    }
}
