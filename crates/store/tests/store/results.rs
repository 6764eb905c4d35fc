use reversi_engine::{Color, Level};
use reversi_save::{Settings, Tally};
use reversi_store::{Action, Effect};

use crate::tab::{DRAW, EARLY_END, Tab, WIPEOUT, against, tap, two_players};

fn after(games: &[(Settings, &str)]) -> Tab {
    let mut tab = Tab::first_visit();
    for &(settings, moves) in games {
        tab.send(Action::NewGame);
        tab.send(Action::Choose(settings));
        tab.play(moves);
    }
    tab
}

#[test]
fn wins_are_kept_overall_and_by_level() {
    let [easy, hard] = [Level::Easy, Level::Hard].map(|level| against(level, Color::Dark));
    let tab = after(&[(easy, WIPEOUT), (hard, EARLY_END), (easy, WIPEOUT)]);
    let tally = |n, best_score| Tally { games: n, wins: n, streak: n, best_margin: 13, best_score };
    assert_eq!(tab.state.saved().results().at(Level::Easy), tally(2, 13));
    assert_eq!(tab.overall(), tally(3, 14));
    assert_eq!(tab.scores(), [13, 14, 13]);
}

#[test]
fn a_loss_or_a_draw_scores_nothing_and_ends_the_streak() {
    let win = (against(Level::Easy, Color::Dark), WIPEOUT);
    for (color, moves) in [(Color::Light, WIPEOUT), (Color::Dark, DRAW)] {
        let tab = after(&[win, (against(Level::Hard, color), moves)]);
        let expected = Tally { games: 2, wins: 1, streak: 0, best_margin: 13, best_score: 13 };
        assert_eq!(tab.overall(), expected);
        assert_eq!(tab.state.saved().results().at(Level::Easy).streak, 1);
        assert_eq!(tab.scores(), [13, 0]);
    }
}

#[test]
fn a_game_between_two_players_is_not_counted() {
    let tab = after(&[(two_players(), WIPEOUT)]);
    assert_eq!((tab.overall(), tab.scores()), (Tally::default(), vec![]));
}

#[test]
fn one_write_holds_the_last_move_and_the_result_and_a_reload_adds_nothing() {
    let mut tab = Tab::first_visit();
    tab.play(&WIPEOUT[..16]);
    let effects = tab.send(tap("c7"));
    assert_eq!(effects.iter().filter(|effect| matches!(effect, Effect::Save(_))).count(), 1);

    let tab = tab.reloaded();
    assert_eq!((tab.moves().as_str(), tab.overall().wins), (WIPEOUT, 1));
    assert_eq!(tab.effects, []);
}
