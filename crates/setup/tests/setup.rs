//! The position editor.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use reversi_board::Question;
use reversi_engine::{Color, Game, Position, Square};
use reversi_reducer::{Now, Reducer};
use reversi_route::Route;
use reversi_setup::Action::{Ask, Choose, Clear, Drag, Lift, Load, Paint, Press, Turn, Undo};
use reversi_setup::{Action, Effect, Setup, link_fault};

const DARK: Option<Color> = Some(Color::Dark);
const LIGHT: Option<Color> = Some(Color::Light);

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// The position with these first squares, and the rest empty.
fn position(first_squares: &str, turn: char) -> Position {
    format!("{first_squares:-<64}{turn}").parse().unwrap()
}

/// All that is spoken in the course of `actions`.
fn hear(setup: &mut Setup, actions: impl IntoIterator<Item = Action>) -> Vec<String> {
    let spoken = actions.into_iter().filter_map(|action| {
        let count = setup.news_count();
        setup.update(action, &Now::new(0, ""));
        setup.news().filter(|_| setup.news_count() != count)
    });
    spoken.map(|news| news.to_string()).collect()
}

fn to(name: &str) -> Action {
    Drag(Some(square(name)))
}

#[test]
fn a_tap_is_heard_once_though_its_click_paints_again() {
    let (mut setup, c3) = (Setup::new(Position::START), square("c3"));
    assert_eq!(hear(&mut setup, [Press(c3), Lift, Paint(c3, DARK)]), ["Dark on c3."]);
    assert_eq!(hear(&mut setup, [Choose(None), Press(c3), Lift]), ["Emptied c3."]);
    assert_eq!(setup.position(), Position::START);
}

#[test]
fn a_stroke_misses_no_square_and_is_one_change() {
    let mut setup = Setup::new(Position::START);
    assert!(hear(&mut setup, [Choose(LIGHT), Press(square("b3")), to("f3"), to("h1")]).is_empty());
    assert_eq!(setup.route().href(), "#setup");
    assert_eq!(hear(&mut setup, [Lift, to("a8")]), ["Light on h1, g2, b3, c3, d3, e3, f3."]);
    assert_eq!(hear(&mut setup, [Undo, Undo]), ["Undone. Dark 2, Light 2. Dark to move."]);
    assert!(!setup.can_undo());
}

#[test]
fn a_stroke_paints_nothing_while_it_is_off_the_board() {
    let mut setup = Setup::new(position("", 'X'));
    hear(&mut setup, [Press(square("a1")), Drag(None), to("e1"), Lift]);
    assert_eq!(setup.position(), position("X---X", 'X'));
}

#[test]
fn what_is_wrong_or_special_is_said() {
    let apart = format!("X{}", &Position::START.to_string()[1..]).parse().unwrap();
    for (position, words, can_play) in [
        (position("", 'X'), "The board is empty.", false),
        (position("OO", 'X'), "the game is over and Light has won", false),
        (position("O-X", 'X'), "the game is over and is a draw", false),
        (position("OX", 'X'), "Dark has no move and passes, so Light will start.", true),
        (position("OX", 'O'), "an empty square among the middle four", true),
        (apart, "cut off from the rest", true),
    ] {
        let setup = Setup::new(position);
        let remark = setup.remark().unwrap().to_string();
        assert!(remark.contains(words), "{remark}");
        assert_eq!(setup.analysis_link().is_some(), can_play, "{remark}");
    }
    assert_eq!(Setup::new(Position::START).remark(), None);
}

#[test]
fn a_remark_is_heard_when_it_changes_and_not_at_every_disc() {
    let mut setup = Setup::new(Position::START);
    let dark_on = |name| Paint(square(name), DARK);
    let actions = [Clear, dark_on("a1"), dark_on("b1"), Load(Position::START), Turn(Color::Light)];
    assert_eq!(
        hear(&mut setup, actions),
        [
            "Cleared. The board is empty. Paint some discs.",
            "Dark on a1. Neither side can move, so the game is over and Dark has won.",
            "Dark on b1.",
            "New position. Dark 2, Light 2. Dark to move. The position is ready to play.",
            "Light to move.",
        ]
    );
    assert_eq!(hear(&mut setup, [Ask(Question::Score); 2]), ["Dark 2, Light 2."; 2]);
}

#[test]
fn a_link_that_goes_wrong_says_why() {
    let fault = |href| match Route::from_href(href) {
        Route::Setup(Err(error)) => link_fault(error).to_string(),
        route => panic!("{route:?}"),
    };
    assert!(fault("#setup=XO-").contains("found 3 characters"));
    assert!(fault("#setup=XZO").contains("'Z' is not X, O or -"));
}

#[test]
fn the_editor_leads_to_an_analysis_of_its_position() {
    let start = position("OX-OX", 'X');
    let link = Setup::new(start).analysis_link().unwrap();
    assert_eq!(link.record().unwrap().game, Game::new(start));
}

fn any_action() -> impl Strategy<Value = Action> {
    let square = || (0..64_usize).prop_map(|index| Square::from_index(index).unwrap());
    let brush = || prop::sample::select(vec![DARK, LIGHT, None]);
    prop_oneof![
        brush().prop_map(Choose),
        (square(), brush()).prop_map(|(square, brush)| Paint(square, brush)),
        square().prop_map(Press),
        prop::option::of(square()).prop_map(Drag),
        prop::sample::select(vec![Lift, Clear, Undo, Turn(Color::Light), Load(Position::START)]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(100) })]

    #[test]
    fn the_address_holds_the_position_and_undo_leads_back_to_the_first(
        actions in prop::collection::vec(any_action(), 0..30),
    ) {
        let mut setup = Setup::new(Position::START);
        let mut href = setup.route().href();
        for action in actions.into_iter().chain([Lift]) {
            for Effect::Relink(route) in setup.update(action, &Now::new(0, "")) {
                href = route.href();
            }
        }
        prop_assert_eq!(Route::from_href(&href), Route::Setup(Ok(setup.position())));
        while setup.can_undo() {
            setup.update(Undo, &Now::new(0, ""));
        }
        prop_assert_eq!(setup.position(), Position::START);
    }
}
