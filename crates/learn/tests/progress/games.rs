use reversi_analysis::{Explanation, GameValues, Theme, Voice};
use reversi_engine::{Color, Game};
use reversi_learn::progress::{Figures, KeptGame, Loaded, OwnGames, Play, ProgressAction, Side};
use reversi_learn::{Entry, Progress};
use reversi_reducer::Now;

use crate::reviews::{drawn, figures, kept, perfect, values};
use crate::storage::{Browser, VERSION_1};
use crate::{NOW, lesson, puzzle};

/// Dark's in the drawn game, in tenths: 6 discs over its two choices.
const DARK_LOSS: u16 = 30;

fn progress_of(entries: impl IntoIterator<Item = Entry>) -> Progress {
    let mut progress = Progress::default();
    entries.into_iter().for_each(|entry| progress.record(entry, NOW));
    progress
}

fn losses(progress: &Progress, kept: &[KeptGame]) -> Vec<u16> {
    progress.own_games(kept, &[]).reviewed.iter().map(Play::loss).collect()
}

fn restore(progress: &mut Progress, text: &str, erased: &[Game]) -> String {
    let news = progress.restore(Some(text), &[], erased, &Now::new(NOW, ""));
    Vec::from_iter(news.iter().map(ToString::to_string)).join(" ")
}

#[test]
fn an_unfinished_review_has_no_figures() {
    assert_eq!(Figures::new(&drawn(), 0, &GameValues::default()), None);
}

#[test]
fn the_chart_has_the_player_s_own_side_of_each_game_the_oldest_first() {
    let progress = progress_of([figures(&drawn(), 0)]);
    let games = [Some(Color::Dark), None, Some(Color::Light)].map(|you| kept(drawn(), you, NOW));
    assert_eq!(losses(&progress, &games), [0, DARK_LOSS]);
}

#[test]
fn each_side_s_mistakes_are_counted_by_the_theme_of_their_explanation() {
    let progress = progress_of([figures(&drawn(), 0)]);
    let mistakes =
        |you| progress.own_games(&vec![kept(drawn(), Some(you), NOW); 30], &[]).common_mistakes();
    let explanation =
        Explanation::new(drawn().plies().nth(2).unwrap(), &values(&drawn()), Voice::default());
    assert_eq!(mistakes(Color::Dark), [(explanation.unwrap().theme().unwrap(), OwnGames::RECENT)]);
    assert_eq!(mistakes(Color::Light), []);
}

#[test]
fn a_shared_or_imported_game_counts_once_while_the_player_says_it_is_theirs() {
    let mut progress =
        progress_of([figures(&drawn(), 0), Entry::side(&drawn(), Some(Color::Dark))]);
    assert_eq!(losses(&progress, &[]), [DARK_LOSS]);
    assert_eq!(losses(&progress, &[kept(drawn(), None, NOW)]), [DARK_LOSS]);
    // Looking at the computer's side does not make it theirs.
    assert_eq!(losses(&progress, &[kept(drawn(), Some(Color::Light), NOW)]), [0]);

    progress.record(Entry::side(&drawn(), None), NOW - 5000);
    assert_eq!((progress.side_in(&drawn()), losses(&progress, &[])), (Some(Side::Open), vec![]));
}

#[test]
fn only_the_player_s_own_games_wait_and_not_those_barely_begun() {
    let begun = Game::from_moves(drawn().start(), drawn().moves()[..2].to_vec()).unwrap();
    let you = Some(Color::Dark);
    let games = [kept(begun, you, 3), kept(perfect(), None, 2), kept(drawn(), you, 1)];
    assert_eq!(Progress::default().own_games(&games, &[]).waiting, games[2..]);
    assert_eq!(progress_of([figures(&drawn(), 0)]).own_games(&games, &[]).waiting, []);
}

#[test]
fn given_moves_are_left_out_even_if_a_link_does_not_know_of_them() {
    let games = [KeptGame { given: 2, ..kept(drawn(), Some(Color::Dark), NOW) }];
    let mut progress = progress_of([figures(&drawn(), 0)]);
    assert_eq!(progress.own_games(&games, &[]).waiting, games);
    progress.record(figures(&drawn(), 2), NOW);
    progress.record(figures(&drawn(), 0), NOW);
    assert_eq!(losses(&progress, &games), [60]);
}

#[test]
fn a_deleted_game_counts_again_once_restored_and_an_erased_one_goes_for_good() {
    let before = progress_of([figures(&drawn(), 0), Entry::side(&drawn(), Some(Color::Dark))]);
    assert_eq!(before.own_games(&[], &[drawn()]).reviewed, []);
    assert_eq!(losses(&before, &[]), [DARK_LOSS]);

    let mut browser = Browser::with(&before.to_text());
    let (mut tab, mut other_tab) = (browser.open_tab(), browser.open_tab());
    browser.send(&mut tab, ProgressAction::Forget(vec![drawn()]));
    let (text, cards, erased) = (Some(before.to_text()), Vec::new(), Vec::new());
    browser.send(&mut other_tab, ProgressAction::Restore { text, cards, erased });
    assert_eq!(other_tab.progress().own_games(&[], &[]).reviewed, []);
    assert_eq!(other_tab.progress().side_in(&drawn()), None);
}

#[test]
fn version_1_keeps_its_figures_and_sides() {
    let Loaded::Sound(progress) = Progress::from_text(VERSION_1) else { panic!("it is sound") };
    assert_eq!(progress.side_in(&drawn()), Some(Side::Light));
    assert_eq!(losses(&progress, &[]), [47]);
    let games = progress.own_games(&vec![kept(drawn(), None, NOW); 3], &[]);
    assert_eq!(games.common_mistakes(), [(Theme::Parity, 6), (Theme::Corners, 3)]);
}

#[test]
fn a_mistake_is_no_habit_until_it_is_made_in_three_games() {
    let Loaded::Sound(progress) = Progress::from_text(VERSION_1) else { panic!("it is sound") };
    let [light, dark] = [Color::Light, Color::Dark].map(|you| kept(drawn(), Some(you), NOW));
    let games = progress.own_games(&[light.clone(), light, dark.clone(), dark], &[]);
    assert_eq!((games.reviewed.len(), games.common_mistakes()), (4, vec![]));
}

#[test]
fn restoring_says_what_came_back() {
    let theirs = [lesson("a"), lesson("b"), puzzle(1, 800, true), figures(&drawn(), 0)];
    let (text, mut ours) = (progress_of(theirs).to_text(), progress_of([lesson("a")]));
    assert_eq!(
        restore(&mut ours, &text, &[]),
        "1 more lesson is done. Your puzzle rating counts 1 more puzzle. It added the figures of 1 \
         reviewed game."
    );
    assert_eq!(restore(&mut ours, &text, &[]), "");

    let task = progress_of([Entry::Task("c".to_owned(), 0)]).to_text();
    assert_eq!(restore(&mut ours, &task, &[]), "Your progress in Learn is updated.");
    assert!(restore(&mut ours, "[]", &[]).contains("damaged"));
    assert!(restore(&mut ours, r#"{"version":4}"#, &[]).contains("newer version"));
}

#[test]
fn restoring_leaves_out_the_figures_of_games_erased_here() {
    let (text, mut ours) = (progress_of([figures(&drawn(), 0)]).to_text(), Progress::default());
    assert_eq!(restore(&mut ours, &text, &[drawn()]), "");
    assert_eq!(ours, Progress::default());
}

#[test]
fn a_game_barely_begun_has_no_figures() {
    let mut game = drawn();
    assert_eq!(Entry::of_review(&game, 0, &values(&game)), Some(figures(&game, 0)));
    game.undo();
    assert_eq!(Entry::of_review(&game, 0, &values(&game)), None);
}
