use reversi_analysis::Query;
use reversi_engine::{Color, Game};
use reversi_learn::Entry;
use reversi_learn::progress::{Backlog, BacklogAction as Action, BacklogEffect as Effect};
use reversi_reducer::{EngineFault, Now, Reducer};

use crate::reviews::{answer, drawn, figures, kept, perfect, values};

#[derive(Default)]
struct Page {
    backlog: Backlog,
    wanted: Vec<Query>,
    answered: Vec<Query>,
    reviews: Vec<(Game, String)>,
    entries: Vec<Entry>,
}

impl Page {
    fn start(games: &[Game]) -> Self {
        let mut page = Self::default();
        page.send(Action::Start);
        page.work(games);
        page
    }

    fn work(&mut self, games: &[Game]) {
        let waiting = games.iter().map(|game| kept(game.clone(), Some(Color::Dark), 0)).collect();
        self.send(Action::Work(waiting));
    }

    fn send(&mut self, action: Action) {
        for effect in self.backlog.update(action, &Now::new(0, "")) {
            match effect {
                Effect::Analyse(queries) => self.wanted = queries,
                Effect::KeepResults(game, text) => self.reviews.push((game, text)),
                Effect::Record(entry) => self.entries.push(entry),
            }
        }
    }

    /// Returns whether a search was wanted.
    fn answer_one(&mut self) -> bool {
        let Some(&query) = self.wanted.first() else { return false };
        self.answered.push(query);
        self.send(Action::Analysed(query, Ok(answer(query))));
        true
    }

    fn finish(&mut self) {
        while self.answer_one() {}
    }
}

#[test]
fn each_game_gets_the_review_that_its_screen_would_give_in_order() {
    let games = [drawn(), perfect()];
    let mut page = Page::start(&games);
    page.finish();
    assert_eq!(page.entries, games.each_ref().map(|game| figures(game, 0)));
    assert_eq!(page.reviews, games.map(|it| (it.clone(), values(&it).to_text(&it).unwrap())));
    assert_eq!(
        (page.backlog.is_on(), page.backlog.done(), page.backlog.percent()),
        (false, 2, 100)
    );
}

#[test]
fn nothing_runs_during_a_pause_or_after_stop_and_no_search_is_done_twice() {
    let mut whole = Page::start(&[drawn()]);
    whole.finish();
    for interruption in [Action::Pause, Action::Stop] {
        let mut page = Page::start(&[drawn()]);
        page.answer_one();
        page.send(interruption);
        assert_eq!(page.wanted, []);
        page.send(Action::Start);
        page.work(&[drawn()]);
        page.finish();
        assert_eq!((page.answered.len(), &page.entries), (whole.answered.len(), &whole.entries));
    }
}

#[test]
fn a_newer_game_waits_for_the_one_in_hand_and_a_deleted_one_is_dropped() {
    let mut page = Page::start(&[drawn()]);
    page.work(&[perfect(), drawn()]);
    page.finish();
    assert_eq!(page.entries, [figures(&drawn(), 0), figures(&perfect(), 0)]);

    let mut page = Page::start(&[drawn(), perfect()]);
    page.work(&[perfect()]);
    page.finish();
    assert_eq!(page.entries, [figures(&perfect(), 0)]);
}

#[test]
fn a_fault_stops_it_and_starting_again_clears_that() {
    let mut page = Page::start(&[drawn()]);
    page.send(Action::Analysed(page.wanted[0], Err(EngineFault::WeightsMissing)));
    assert_eq!(page.backlog.fault(), Some(EngineFault::WeightsMissing));
    assert!(!page.backlog.is_on() && page.wanted.is_empty());
    page.send(Action::Start);
    page.work(&[drawn()]);
    page.finish();
    assert_eq!((page.backlog.fault(), page.entries.len()), (None, 1));
}
