use reversi_engine::{Color, Game, Level, Position};
use reversi_save::{Opening, Settings};
use reversi_store::{Action, Confirmation, Effect, Milestone};

use crate::tab::{DARK_PASSES, DRAW, Tab, WIPEOUT, against, game, square, tap, two_players};

#[test]
fn a_first_visit_is_dark_against_medium_and_writes_nothing() {
    let tab = Tab::first_visit();
    assert_eq!(tab.state.round().settings(), against(Level::Medium, Color::Dark));
    assert_eq!(tab.state.playable(), ["d3", "c4", "f5", "e6"].map(square).into_iter().collect());
    assert_eq!(tab.effects, []);
}

#[test]
fn a_tap_plays_nothing_on_an_illegal_square_or_in_the_computers_turn() {
    let mut tab = Tab::first_visit();
    assert_eq!(tab.send(tap("a1")), []);
    tab.send(tap("f5"));
    assert_eq!(tab.send(tap("f6")), []);
    assert_eq!(tab.moves(), "f5");
}

#[test]
fn a_pass_is_shown_until_the_players_next_move() {
    let mut tab = Tab::first_visit();
    tab.play(DARK_PASSES);
    assert_eq!(
        tab.news(),
        "Light plays h6 and turns h5. Dark 8, Light 4. Dark has no move and passes."
    );
    tab.play("c5");
    assert_eq!(tab.state.pass_notice().unwrap().to_string(), "Dark has no move and passes");
    tab.send(Action::Play(tab.state.playable().into_iter().next().unwrap()));
    assert_eq!(tab.state.pass_notice(), None);
}

#[test]
fn the_result_is_told_from_the_players_side() {
    for (settings, moves, result) in [
        (against(Level::Easy, Color::Dark), WIPEOUT, "You win 13–0"),
        (against(Level::Easy, Color::Light), WIPEOUT, "Easy wins 13–0"),
        (two_players(), WIPEOUT, "Dark wins 13–0"),
        (two_players(), DRAW, "Draw, 32–32"),
    ] {
        let mut tab = Tab::with(settings);
        tab.play(moves);
        assert_eq!(tab.headline(), result);
        assert!(tab.news().contains(&format!(". {result}.")));
    }
}

#[test]
fn undo_takes_back_every_reply_since_the_players_move() {
    let mut tab = Tab::first_visit();
    tab.play(DARK_PASSES);
    tab.play("c5");
    tab.send(Action::Undo);
    assert_eq!(tab.moves(), "f5f6d3g5h5h4");
    assert_eq!(tab.news(), "Undo: took back f7. Your move.");
}

#[test]
fn undo_takes_back_one_move_between_two_players() {
    let mut tab = Tab::with(two_players());
    tab.play(DARK_PASSES);
    tab.play("c5");
    tab.send(Action::Undo);
    assert_eq!(tab.moves(), DARK_PASSES);
    assert_eq!(tab.headline(), "Light to move");
}

#[test]
fn undo_stops_at_the_players_first_move() {
    let mut tab = Tab::with(against(Level::Hard, Color::Light));
    tab.play("f5d6c3");
    tab.send(Action::Undo);
    assert_eq!(tab.send(Action::Undo), []);
    assert_eq!(tab.moves(), "f5");
}

#[test]
fn undo_is_off_once_the_game_has_ended() {
    let mut tab = Tab::first_visit();
    tab.play(WIPEOUT);
    assert_eq!(tab.send(Action::Undo), []);
}

#[test]
fn a_choice_asks_first_only_if_it_would_discard_a_players_move() {
    let hard = against(Level::Hard, Color::Light);
    let mut tab = Tab::with(against(Level::Easy, Color::Light));
    tab.play("f5");
    tab.send(Action::Choose(hard));
    assert_eq!((tab.state.confirmation(), tab.moves().as_str()), (None, ""));

    tab.play("f5d6");
    tab.send(Action::Choose(two_players()));
    assert_eq!(
        (tab.state.confirmation(), tab.state.proposed_settings()),
        (Some(Confirmation::NewGame), two_players())
    );
    tab.send(Action::Cancel);
    assert_eq!((tab.state.round().settings(), tab.moves().as_str()), (hard, "f5d6"));

    tab.send(Action::Choose(two_players()));
    tab.send(Action::Confirm);
    assert_eq!((tab.state.round().settings(), tab.moves().as_str()), (two_players(), ""));
}

#[test]
fn a_game_cut_short_can_be_brought_back_until_the_next_move() {
    let mut tab = Tab::first_visit();
    tab.play("f5d6");
    tab.send(Action::NewGame);
    tab.send(Action::NewGame);
    tab.send(Action::BringBack);
    assert_eq!(tab.moves(), "f5d6");

    tab.send(Action::NewGame);
    tab.play("d3");
    assert!(!tab.state.can_bring_back());
}

#[test]
fn a_continued_game_keeps_its_given_moves_and_is_not_counted() {
    let game = Game::from_moves(Position::START, ["f5", "f4"].map(square)).unwrap();
    let mut tab = Tab::first_visit();
    tab.send(Action::Continue { game, settings: against(Level::Easy, Color::Dark) });
    assert_eq!(tab.send(Action::Undo), []);
    let mut tab = tab.reloaded();
    tab.play(&WIPEOUT[4..]);
    assert_eq!((tab.overall().games, tab.scores()), (0, vec![]));
}

#[test]
fn a_game_is_tracked_as_started_once_and_as_won_once() {
    let mut tab = Tab::first_visit();
    tab.play("d3");
    tab.send(Action::Undo);
    tab.play(WIPEOUT);
    tab.effects.retain(|effect| matches!(effect, Effect::Track(_)));
    assert_eq!(tab.effects, [Milestone::GameStarted, Milestone::GameWon].map(Effect::Track));
}

#[test]
fn a_balanced_opening_cannot_be_undone_and_its_game_counts() {
    let mut tab = Tab::with(Settings { opening: Opening::Balanced, ..Settings::default() });
    let first = tab.moves();
    tab.send(Action::Undo);
    assert_eq!((first.len(), tab.reloaded().moves()), (16, first.clone()));
    assert!(tab.state.round().is_for_the_record());

    let differs = |_| {
        tab.send(Action::NewGame);
        tab.moves() != first
    };
    assert!((0..8).any(differs));
}

#[test]
fn playing_on_asks_before_it_discards_a_game_and_stays_out_of_the_record() {
    let mut tab = Tab::first_visit();
    tab.play("d3c3");
    let play_on = |tab: &mut Tab, moves| {
        let settings = against(Level::Master, Color::Dark);
        tab.send(Action::Continue { game: game(moves), settings })
    };
    play_on(&mut tab, WIPEOUT);
    assert_eq!(tab.state.confirmation(), None, "a finished game cannot be continued");

    assert_eq!(play_on(&mut tab, &WIPEOUT[..16]), []);
    assert_eq!((tab.send(Action::Cancel), tab.moves().as_str()), (vec![], "d3c3"));

    play_on(&mut tab, &WIPEOUT[..16]);
    assert!(tab.send(Action::Confirm).contains(&Effect::ShowBoard));
    tab.play("c7");
    assert_eq!((tab.moves().as_str(), tab.overall().games), (WIPEOUT, 0));
}

#[test]
fn a_game_from_any_position_outlasts_a_reload() {
    let start: Position = format!("{:-<64}X", "OX-OX").parse().unwrap();
    let mut tab = Tab::with(two_players());
    tab.send(Action::Continue { game: Game::new(start), settings: two_players() });
    tab.play("c1");
    assert_eq!(tab.reloaded().state.round().game().start(), start);
}

#[test]
fn playing_with_some_settings_returns_to_a_game_that_has_them_and_asks_before_leaving_another() {
    let (easy, mut tab) = (against(Level::Easy, Color::Dark), Tab::first_visit());
    tab.play("f5");
    tab.send(Action::PlayWith(easy));
    assert_eq!(tab.state.confirmation(), Some(Confirmation::NewGame));
    tab.send(Action::Confirm);
    tab.play("d3c3");
    assert_eq!(tab.send(Action::PlayWith(easy)), [Effect::ShowBoard]);
    assert_eq!((tab.state.confirmation(), tab.moves().as_str()), (None, "d3c3"));

    tab.send(Action::NewGame);
    tab.send(Action::Continue {
        game: Game::default(),
        settings: against(Level::Master, Color::Dark),
    });
    assert!(tab.send(Action::PlayWith(easy)).contains(&Effect::ShowBoard));
    assert_eq!(tab.state.round().settings(), easy);
}
