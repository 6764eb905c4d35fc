//! Match me: the rung follows the results.

use reversi_engine::{Color, Level, Rung, Weights, choose_move};
use reversi_save::{Saved, Settings};
use reversi_store::Action;

use crate::endings::english;
use crate::tab::{DRAW, Tab, WIPEOUT, against};

impl Tab {
    fn match_me(&mut self, color: Color) {
        self.send(Action::PlayWith(Settings { color, ..Settings::default().against(None) }));
    }

    fn win(&mut self) {
        self.match_me(Color::Dark);
        self.play(WIPEOUT);
    }

    fn lose(&mut self) {
        self.match_me(Color::Light);
        self.play(WIPEOUT);
    }

    fn rung(&self) -> i32 {
        self.state.saved().rung().number()
    }

    fn opponent(&self) -> i32 {
        self.state.round().settings().level.height()
    }
}

#[test]
fn the_strides_are_long_at_first_and_then_one_up_or_down() {
    let mut tab = Tab::first_visit();
    let mut rungs = vec![tab.rung()];
    for is_won in [true, true, true, false, true, false, true, true, false] {
        if is_won {
            tab.win()
        } else {
            tab.lose()
        }
        assert_eq!(Some(&tab.opponent()), rungs.last());
        rungs.push(tab.reloaded().rung());
    }
    assert_eq!(rungs, [5, 9, 13, 16, 13, 15, 13, 14, 15, 14]);
    assert!(tab.news().ends_with("Down to rung 14."), "{}", tab.news());
    assert_eq!((tab.recounted().rung().number(), tab.overall().games), (14, 9));
}

#[test]
fn it_starts_from_the_record() {
    for (level, color, rung) in [
        (Level::Hard, Color::Dark, Level::Hard.height() + 1),
        (Level::Medium, Color::Light, Level::Medium.height() - 3),
        (Level::Easy, Color::Light, 1),
        (Level::Master, Color::Dark, Rung::HIGHEST.number()),
    ] {
        let mut tab = Tab::with(against(level, color));
        tab.play(WIPEOUT);
        tab.match_me(Color::Dark);
        assert_eq!(tab.opponent(), rung, "{level}");
    }
}

#[test]
fn a_draw_a_win_with_undo_and_a_rung_picked_by_hand_lead_nowhere() {
    let mut tab = Tab::first_visit();
    tab.match_me(Color::Dark);
    tab.play(DRAW);
    tab.send(Action::Rematch);
    tab.play("d3");
    tab.send(Action::Undo);
    tab.play(WIPEOUT);
    assert_eq!(english(tab.state.climb()), "You stay on rung 5.");
    assert!(tab.news().contains("A win with Undo does not climb."));

    tab.send(Action::Choose(against(Level::Rung(Rung::HIGHEST), Color::Dark)));
    tab.play(WIPEOUT);
    assert_eq!((tab.rung(), tab.state.climb()), (5, None));
}

#[test]
fn a_game_that_is_left_is_lost_unless_it_is_then_finished() {
    let mut tab = Tab::first_visit();
    tab.match_me(Color::Dark);
    tab.play("f5d6");
    tab.send(Action::NewGame);
    assert_eq!(tab.opponent(), 5, "it had hardly begun");

    tab.play(&DRAW[..40]);
    tab.send(Action::GoTo(0));
    tab.send(Action::NewGame);
    assert_eq!(tab.opponent(), 1);
    assert_eq!(tab.news(), "New game. The game that you left counts as lost. Your move.");
    for action in [Action::BringBack, Action::NewGame, Action::BringBack] {
        tab.send(action);
    }
    assert_eq!(tab.opponent(), 5);
    tab.play(DRAW);
    assert_eq!(tab.rung(), 5);
    tab.win();
    assert_eq!(tab.rung(), 9, "it was one game, so this has the second stride");
}

#[test]
fn undoing_a_lost_game_is_no_way_out_of_it() {
    let mut tab = Tab::first_visit();
    tab.match_me(Color::Dark);
    tab.play(&DRAW[..40]);
    tab.send(Action::GoTo(0));
    tab.play("d3");
    tab.send(Action::NewGame);
    assert_eq!(tab.opponent(), 1);
}

#[test]
fn an_old_game_that_is_taken_up_again_moves_nothing() {
    let mut tab = Tab::first_visit();
    tab.match_me(Color::Dark);
    tab.play(&DRAW[..40]);
    tab.send(Action::NewGame);
    let old = tab.state.saved().outbox[0].clone();
    (0..3).for_each(|_| tab.win());
    assert_eq!(tab.rung(), 11);

    tab.resume(&old);
    tab.send(Action::NewGame);
    assert_eq!(tab.opponent(), 11);
    tab.resume(&old);
    tab.play(&DRAW[40..]);
    assert_eq!((tab.rung(), tab.state.climb()), (11, None));
}

#[test]
fn a_clock_that_is_put_back_changes_nothing() {
    let mut tab = Tab::first_visit();
    tab.win();
    tab.now.time -= 1_000_000_000;
    tab.win();
    assert_eq!(tab.recounted().rung().number(), 13);
}

#[test]
fn its_saved_form_is_read_and_written_as_it_always_was() {
    const SAVE: &str = include_str!("../../../save/tests/data/save-v3-matched.json");
    let tab = Tab::with_save(SAVE);
    assert_eq!((tab.opponent(), tab.overall().wins, tab.state.notice()), (5, 1, None));
    let parsed = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(parsed(&tab.state.saved().write()), parsed(SAVE));
}

/// Real games, with the engine as a player whose strength does not change.
#[test]
fn any_player_takes_about_half_of_the_points_from_the_tenth_game_on() {
    const NEWCOMERS: u32 = 12;
    const GAMES: u32 = 20;
    let weights = Weights::from_bytes(include_bytes!("../../../../public/weights.bin")).unwrap();
    let rung = |number| Level::Rung(Rung::nearest(number));

    for player in [rung(2), Level::Easy, Level::Casual, Level::Medium, rung(16), Level::Expert] {
        let mut leads = Vec::new();
        for newcomer in 0..NEWCOMERS {
            let mut saved = Saved::new(newcomer);
            for game in 1..=GAMES {
                let (seed, color) =
                    (newcomer * GAMES + game, [Color::Dark, Color::Light][game as usize % 2]);
                saved.switch_to(
                    saved.deal(Settings { color, ..Settings::default().against(None) }, seed),
                    1,
                );
                let mut round = saved.round.clone();
                while !round.position().is_over() {
                    let level = if round.awaits_person() { player } else { round.settings().level };
                    round.play(
                        choose_move(round.position(), level, seed.into(), Some(&weights))
                            .unwrap()
                            .square,
                    );
                }
                saved.conclude(&round);
                leads.extend((game >= 10).then(|| round.lead()));
            }
        }
        let half_points: i32 = leads.iter().map(|lead| lead.signum() + 1).sum();
        let share = 50 * half_points / leads.len() as i32;
        println!("{player}: {share}%");
        assert!((40..=60).contains(&share), "{player} took {share}%");
    }
}
