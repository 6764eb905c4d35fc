//! A match belongs to two people.

use reversi_engine::Color;
use reversi_store::Action;

use crate::endings::english;
use crate::saves::VERSION_2;
use crate::tab::{DRAW, Tab, WIPEOUT, two_players};

impl Tab {
    fn seat(&mut self, dark: &str, light: &str) {
        self.send(Action::Name(Color::Dark, dark.to_owned()));
        self.send(Action::Name(Color::Light, light.to_owned()));
    }

    fn score(&self) -> String {
        english(self.state.match_score())
    }
}

/// Ann has beaten Bo, and that game is on the board.
fn ann_leads() -> Tab {
    let mut tab = Tab::with(two_players());
    tab.seat(" Ann\n", "Bo");
    tab.play(WIPEOUT);
    tab
}

#[test]
fn a_match_follows_the_people_as_they_swap_colours() {
    let mut tab = ann_leads();
    assert_eq!(tab.headline(), "Ann wins 13–0");
    for game in [WIPEOUT, DRAW] {
        tab.send(Action::Rematch);
        tab.play(game);
    }
    let tab = tab.reloaded();
    assert_eq!(tab.score(), "Match: level at 1–1, 1 draw");
    let names = tab.state.saved().outbox.iter().map(|it| [&it.labels().dark, &it.labels().light]);
    assert_eq!(Vec::from_iter(names), [["Ann", "Bo"], ["Bo", "Ann"], ["Ann", "Bo"]]);
}

#[test]
fn someone_without_a_name_has_a_number() {
    let mut tab = Tab::with(two_players());
    tab.seat("Ann", "");
    tab.play(WIPEOUT);
    assert_eq!(tab.score(), "Match: Ann leads 1–0");
}

#[test]
fn names_that_are_typed_the_other_way_round_keep_their_wins() {
    let mut tab = ann_leads();
    tab.send(Action::Rematch);
    tab.seat("ann", "Bo");
    assert_eq!(tab.score(), "Match: ann leads 1–0");
    tab.play(WIPEOUT);
    assert_eq!(tab.score(), "Match: ann leads 2–0");
}

#[test]
fn a_name_is_the_same_in_either_case() {
    let mut tab = Tab::with(two_players());
    tab.seat("Émile", "Bo");
    tab.play(WIPEOUT);
    tab.seat("émile", "BO");
    assert_eq!(tab.score(), "Match: émile leads 1–0");
}

#[test]
fn a_new_pair_starts_from_nothing_and_the_old_pair_keeps_its_game_and_its_score() {
    let mut tab = ann_leads();
    tab.seat("Cy", "Di");
    assert_eq!([tab.score(), tab.headline()], ["", "Ann wins 13–0"]);
    tab.send(Action::NewGame);
    tab.play(DRAW);
    assert_eq!(tab.score(), "Match: level at 0–0, 1 draw");
    tab.seat("Ann", "Bo");
    assert_eq!(tab.score(), "Match: Ann leads 1–0");
}

#[test]
fn another_pairs_game_that_is_brought_back_erases_nothing() {
    let mut tab = ann_leads();
    tab.send(Action::NewGame);
    tab.seat("Cy", "Di");
    tab.play("f5");
    tab.send(Action::NewGame);
    tab.seat("Ann", "Bo");
    tab.send(Action::BringBack);
    assert_eq!([&tab.score(), tab.state.saved().seats().name(Color::Dark)], ["", "Cy"]);
    tab.send(Action::NewGame);
    tab.seat("Ann", "Bo");
    assert_eq!(tab.score(), "Match: Ann leads 1–0");
}

#[test]
fn a_resumed_game_without_names_is_credited_to_the_side_that_played_it() {
    let mut tab = Tab::with(two_players());
    tab.play(&WIPEOUT[..4]);
    let left = tab.state.round().clone();
    tab.send(Action::NewGame);
    tab.play(WIPEOUT);
    tab.send(Action::Rematch);
    tab.resume(&left);
    tab.play(&WIPEOUT[4..]);
    assert_eq!(tab.score(), "Match: Player 1 leads 2–0");
}

#[test]
fn colours_are_swapped_before_a_game_or_during_it() {
    let mut tab = ann_leads();
    tab.send(Action::NewGame);
    tab.send(Action::SwapColors);
    assert_eq!(tab.headline(), "Bo to move");
    tab.play(&WIPEOUT[..4]);
    tab.send(Action::SwapColors);
    assert_eq!(english(tab.state.news()), "Colours swapped. Ann to move.");
    tab.play(&WIPEOUT[4..]);
    assert_eq!(tab.score(), "Match: Ann leads 2–0");
}

#[test]
fn a_reset_can_be_undone_until_the_next_game_ends() {
    let mut tab = ann_leads();
    tab.send(Action::ResetMatch);
    tab.send(Action::ResetMatch);
    let mut tab = tab.reloaded();
    assert_eq!([&tab.score(), tab.state.saved().seats().name(Color::Dark)], ["", "Ann"]);
    tab.send(Action::UndoReset);
    assert_eq!(
        (tab.score().as_str(), tab.state.saved().can_undo_reset()),
        ("Match: Ann leads 1–0", false)
    );

    tab.send(Action::ResetMatch);
    tab.send(Action::Rematch);
    assert!(tab.state.saved().can_undo_reset());
    tab.play(WIPEOUT);
    assert_eq!(
        (tab.score().as_str(), tab.state.saved().can_undo_reset()),
        ("Match: Bo leads 1–0", false)
    );
}

#[test]
fn the_match_of_version_2_is_read_whole_and_goes_on() {
    let mut tab = Tab::with_save(VERSION_2);
    assert_eq!(tab.state.saved().seats().colors(), [Color::Light, Color::Dark]);
    tab.send(Action::Choose(two_players()));
    tab.send(Action::Confirm);
    assert_eq!(tab.score(), "Match: Ann leads 2–1, 1 draw");
    tab.play(WIPEOUT);
    assert_eq!(
        (tab.score().as_str(), &tab.recounted()),
        ("Match: level at 2–2, 1 draw", tab.state.saved())
    );
}

#[test]
fn a_position_played_on_with_a_friend_leaves_their_match_and_the_record_alone() {
    let mut tab = Tab::with(two_players());
    tab.send(Action::Name(Color::Dark, "Ann".to_owned()));
    tab.play(WIPEOUT);
    let (score, seats) = (english(tab.state.match_score()), tab.state.saved().seats().clone());
    let mut game = tab.state.round().game().clone();
    game.undo();

    tab.send(Action::Continue { game, settings: two_players() });
    assert_eq!(tab.state.headline().to_string(), "Ann to move");
    tab.play("c7");
    assert_eq!((tab.state.saved().seats(), tab.state.match_score()), (&seats, None));
    assert_eq!(tab.overall().games, 0);

    tab.send(Action::NewGame);
    assert_eq!(english(tab.reloaded().state.match_score()), score);
}
