//! A practice game: the live game's reducer and the coach's, joined as the page joins them.

use std::sync::LazyLock;

use reversi_analysis::Query;
use reversi_board::MarkKind;
use reversi_coach::{Action, Coach, Effect, Turn};
use reversi_engine::{Game, Position, Square, Weights, analyse};
use reversi_reducer::{EngineFault, Now, Reducer};
use reversi_save::{Mode, Settings};
use reversi_store::{self as store, State};

static WEIGHTS: LazyLock<Weights> =
    LazyLock::new(|| Weights::from_bytes(include_bytes!("../../../public/weights.bin")).unwrap());

/// Dark's b7 would hand over a8.
const OPEN: &str = "c4e3f2c6f6e6f7e7";
/// Dark wins by 6 with a8 alone, and draws with h8.
const ENDING: &str = "f5f6e6f4c3d7e7d6e3c5c6b5g3f7b4c4g5d3e8g4d2f2d8c8b3c7f3h6f1c2\
                      d1a4b8a3f8g6h3e2e1h4b6c1b1a7b2a1a2h2h5g2h1g1h7g7a6a5";

struct Table {
    game: State,
    coach: Coach,
    wanted: Option<Query>,
    is_engine_up: bool,
}

impl Table {
    fn after(transcript: &str) -> Self {
        let game =
            Game::from_moves(Position::START, Game::read_transcript(transcript).flatten()).unwrap();
        let settings =
            Settings { mode: Mode::Practice, color: game.position().turn(), ..Settings::default() };
        let mut table =
            Self { game: State::new(1), coach: Coach::default(), wanted: None, is_engine_up: true };
        table.act(store::Action::Continue { game, settings });
        table
    }

    /// The computer answers at once, with its first legal move.
    fn act(&mut self, action: store::Action) {
        let effects = self.game.update(action, &Now::new(0, ""));
        let round = self.game.round();
        if let Some(turn) = Turn::of(round.game(), round.settings().color, self.game.held()) {
            self.tell(Action::Saw(round.seed(), turn));
        }
        for effect in effects {
            match effect {
                store::Effect::Think { id, position, .. } => {
                    self.act(store::Action::Thought(
                        id,
                        Ok(position.legal_moves().into_iter().next().unwrap()),
                    ));
                }
                store::Effect::Pause(id, _) => self.act(store::Action::Paused(id)),
                _ => {}
            }
        }
    }

    fn tell(&mut self, action: Action) {
        for effect in self.coach.update(action, &Now::new(0, "")) {
            match effect {
                Effect::Analyse(query) => self.wanted = query,
                Effect::StopAnalysing => self.wanted = None,
                Effect::Release(ply) => self.act(store::Action::Release(ply)),
                Effect::Undo => self.act(store::Action::Undo),
            }
        }
        if let Some(query) = self.wanted.take_if(|_| self.is_engine_up) {
            self.tell(Action::Analysed(query, Ok(analyse(query.position, query.effort, &WEIGHTS))));
        }
    }

    fn play(&mut self, name: &str) {
        self.act(store::Action::Play(name.parse().unwrap()));
    }

    /// How many moves have been played in this game.
    fn played(&self) -> usize {
        self.game.round().game().moves().len() - self.game.round().given()
    }

    fn says(&self) -> String {
        self.coach.remarks().map(|it| it.spoken().to_string()).unwrap_or_default()
    }

    fn marks(&self, kind: MarkKind) -> Vec<Square> {
        let marks = self.coach.remarks().unwrap().marks.into_iter();
        marks.filter(|it| it.kind == kind).map(|it| it.square).collect()
    }
}

#[test]
fn nothing_is_hinted_and_a_mistake_stops_the_game_before_the_reply() {
    let mut table = Table::after(OPEN);
    assert_eq!(table.coach.remarks(), None);
    table.play("b7");
    assert!(table.coach.is_stopped() && table.played() == 1 && table.game.playable().is_empty());
    assert!(
        table.says().contains("next to the empty corner a8, and lets Light take it"),
        "{}",
        table.says()
    );
    assert_eq!(table.marks(MarkKind::Place), ["a8".parse().unwrap()]);
    assert!(table.marks(MarkKind::Better).is_empty() && !table.coach.offers_answer());

    table.tell(Action::PlayOn);
    assert_eq!((table.played(), table.says().as_str()), (2, ""));
    assert!(!table.game.round().is_for_the_record());
}

#[test]
fn after_undo_it_says_whether_the_new_move_is_better() {
    let mut table = Table::after(ENDING);
    table.play("h8");
    table.tell(Action::Undo);
    assert_eq!((table.played(), table.marks(MarkKind::Played)), (0, vec!["h8".parse().unwrap()]));
    table.play("a8");
    assert_eq!((table.played(), table.says().as_str()), (2, "Yes, a8 is best."));
}

#[test]
fn after_two_misses_the_answer_is_offered() {
    let mut table = Table::after(ENDING);
    table.play("h8");
    table.tell(Action::ShowAnswer);
    assert!(table.coach.is_stopped() && !table.says().contains("a8"));
    table.act(store::Action::Undo);
    table.play("h8");
    assert!(table.says().starts_with("That is no better.") && table.coach.offers_answer());
    table.tell(Action::ShowAnswer);
    assert_eq!((table.played(), table.marks(MarkKind::Better)), (0, vec!["a8".parse().unwrap()]));
}

#[test]
fn it_stays_quiet_in_a_game_that_is_long_decided_and_says_when_a_hard_move_is_found() {
    let (mut decided, mut found) = (0, 0);
    for moves in
        (44..56).map(|count| &ENDING[..2 * count]).chain(["f5f4c3c6c5d6f3c4", "c4e3f2c6f6e6f7e7b7"])
    {
        let start = Table::after(moves).game.round().position();
        let values = analyse(start, reversi_engine::Effort::Full, &WEIGHTS).moves;
        for it in &values {
            let mut table = Table::after(moves);
            table.play(&it.square.to_string());
            if it.value >= 1800 && it.value < values[0].value - 400 {
                assert!(!table.coach.is_stopped());
                decided += 1;
            }
            if table.says().starts_with("Well found") {
                assert!(it.square == values[0].square && values[1].value <= it.value - 400);
                found += 1;
            }
        }
    }
    assert!(decided > 0 && found > 0, "{decided} decided, {found} found");
}

#[test]
fn a_move_waits_for_its_search_but_not_for_an_engine_that_has_failed() {
    let mut table = Table::after(OPEN);
    table.is_engine_up = false;
    table.tell(Action::Left);
    table.play("b7");
    assert_eq!((table.played(), table.coach.is_stopped()), (1, false));
    let query = table.wanted.unwrap();
    table.tell(Action::Analysed(query, Err(EngineFault::WeightsMissing)));
    assert_eq!((table.played(), table.coach.fault()), (2, Some(EngineFault::WeightsMissing)));
}

#[test]
fn a_reload_returns_to_the_mistake() {
    let mut table = Table::after(OPEN);
    table.play("b7");
    let saved = table.game.saved().write();
    (table.game, table.coach) = (State::new(2), Coach::default());
    table.act(store::Action::Opened(Some(saved)));
    assert!(table.coach.is_stopped() && table.played() == 1);
}
