//! Whose game a link is of, and where it opens.

use reversi_engine::{Color, Game, Level};
use reversi_review::Action;
use reversi_review::Command::{GoTo, TakeSide};
use reversi_route::ReviewLink;
use reversi_save::{Round, Settings};
use reversi_store::Action::{Choose, Continue, NewGame};

use crate::tab::{DRAW, Tab, WIPEOUT, ending, game, played};

fn as_light() -> Settings {
    Settings { level: Level::Easy, color: Color::Light, ..Settings::default() }
}

fn reviewing_live(live: Round) -> Tab {
    let (href, mut tab) = (ReviewLink::from(&live).href(), Tab::new());
    tab.live = live;
    tab.visit(&href);
    tab
}

fn seen(tab: &Tab) -> (Option<Color>, usize) {
    (tab.review().you(), tab.review().report().given)
}

#[test]
fn dealt_moves_are_nobodys_choice() {
    assert_eq!(seen(&Tab::at("#game=f5d6c3&dealt=2")), (None, 2));
}

#[test]
fn the_reader_is_the_side_they_played_here() {
    let mut tab = Tab::new();
    tab.live = played(Choose(as_light()), WIPEOUT);
    tab.open_review(game(WIPEOUT));
    tab.step(&[GoTo(2)]);
    assert_eq!(tab.review().remarks().title.to_string(), "2. You played f4");
    tab.step(&[TakeSide(None)]);
    assert_eq!(tab.review().remarks().title.to_string(), "2. Light played f4");
}

#[test]
fn a_review_knows_its_game_by_key_and_not_by_moves() {
    let original = played(NewGame, WIPEOUT);
    let from_late = Continue { game: game(&WIPEOUT[..14]), settings: as_light() };
    let mut tab = reviewing_live(played(from_late, &WIPEOUT[14..]));
    assert_eq!(seen(&tab), (Some(Color::Light), 7));
    tab.visit(&ReviewLink::from(&original).href());
    assert_eq!(seen(&tab), (None, 0));
    tab.send(Action::Recognised((&original).into()));
    assert_eq!(seen(&tab), (Some(Color::Dark), 0));
    tab.open_review(game(WIPEOUT));
    assert_eq!(seen(&tab), (None, 0));
}

#[test]
fn a_side_that_was_once_said_gives_way_to_one_that_is_known() {
    let mut tab = Tab::at(&format!("#game={WIPEOUT}"));
    tab.send(Action::SideFound(Some(Color::Light)));
    assert_eq!(seen(&tab), (Some(Color::Light), 0));
    tab.send(Action::Recognised((&played(NewGame, WIPEOUT)).into()));
    tab.send(Action::SideFound(Some(Color::Light)));
    assert_eq!(seen(&tab), (Some(Color::Dark), 0));
}

#[test]
fn a_game_that_was_stopped_opens_where_it_stands() {
    let mut live = played(NewGame, &WIPEOUT[..8]);
    live.note_review();
    let mut tab = reviewing_live(live);
    tab.finish_analysis();
    assert_eq!((tab.review().stage(), tab.review().place()), (None, 4));
    assert_eq!(seen(&tab), (Some(Color::Dark), 0));
}

#[test]
fn the_player_is_not_blamed_for_moves_that_were_on_the_board_before_play_began() {
    let game = Game::from_moves(ending().start(), ending().moves()[..9].to_vec()).unwrap();
    let mut tab =
        reviewing_live(played(Continue { game, settings: Settings::default() }, &DRAW[114..]));
    tab.finish_analysis();
    tab.step(&[GoTo(9)]);

    let review = tab.review();
    assert_eq!(review.summary().unwrap().moments, []);
    assert_eq!(review.report().total_loss(Color::Dark), 0);
    assert_eq!(review.remarks().title.to_string(), "9. Dark played h8");
}

#[test]
fn a_reload_returns_to_the_move_that_showed_of_the_same_link_alone() {
    let mut tab = Tab::at("#game=f5d6c3");
    tab.step(&[GoTo(1)]);
    for (href, place) in [("#game=f5d6c3", 1), ("#game=f5d6", 2)] {
        let mut reloaded = Tab::with(1, tab.bookmark());
        reloaded.visit(href);
        assert_eq!(reloaded.review().place(), place);
    }
}
