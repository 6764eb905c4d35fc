//! Tried moves stay as variations, and an analysis board's main line can be edited.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use reversi_analysis::Branch;
use reversi_engine::Square;
use reversi_review::Command::{
    self, Advance, Ask, Back, BackToGame, Delete, Explain, First, Forward, GoTo, Last,
    MakeMainLine, Next, NextMistake, Promote, Restore, ShowAnswer, ShowBestLine, ShowLine,
    ShowMove, Try,
};
use reversi_review::{Action, Effect, Kind, Outline, Review};

use crate::tab::{Tab, ending, game, href_of};

impl Tab {
    /// Taps the moves of `transcript` from the start of the game.
    fn try_line(&mut self, transcript: &str) {
        self.step(&[First]);
        game(transcript).moves().iter().for_each(|&square| self.step(&[Try(square)]));
    }

    /// The move list, with variations in brackets and a star for a note.
    fn list(&self) -> String {
        printed(&self.review().outline())
    }
}

fn printed(outline: &Outline) -> String {
    let bracketed = |outlines: &[Outline]| -> Vec<String> {
        outlines.iter().map(|it| format!("({})", printed(it))).collect()
    };
    let mut words = Vec::new();
    for listed in &outline.moves {
        words.push(format!("{}{}", listed.ply.square, if listed.has_note { "*" } else { "" }));
        words.extend(bracketed(&listed.alternatives));
    }
    words.extend(bracketed(&outline.sequels));
    words.join(" ")
}

#[test]
fn tried_moves_stay_nested_where_they_were_tried() {
    let mut tab = Tab::at("#game=f5d6c3");
    for line in ["f5f6e6f4", "f5f6c4", "f5f4", "f5d6c3d3", "f5d6"] {
        tab.try_line(line);
    }
    assert_eq!(tab.list(), "f5 d6 (f6 e6 (c4) f4) (f4) c3 (d3)");
    assert_eq!((tab.edits(), tab.review().record().game.clone()), (6, game("f5d6c3")));

    tab.send(Action::ShowMoves(game("f5f6").moves().to_vec()));
    assert_eq!(tab.review().line(), &game("f5f6e6f4"));
    tab.step(&[BackToGame]);
    assert_eq!(tab.review().shown(), &game("f5"));
}

#[test]
fn a_variation_moves_up_from_its_innermost_branch() {
    let mut tab = Tab::at("#game=f5d6");
    for line in ["f5f4", "f5f6e6", "f5f6c4"] {
        tab.try_line(line);
    }
    tab.step(&[Promote]);
    assert_eq!(tab.list(), "f5 d6 (f4) (f6 c4 (e6))");
    tab.step(&[Promote]);
    assert_eq!(tab.list(), "f5 d6 (f6 c4 (e6)) (f4)");
    assert!(!tab.review().allows(Promote));
}

#[test]
fn a_deletion_takes_all_that_follows_and_can_be_undone() {
    let mut tab = Tab::at("#game=f5d6");
    tab.try_line("f5f6e6");
    tab.send(Action::Annotate("The diagonal".into()));
    tab.step(&[Back, Delete]);
    assert!(tab.review().variations().is_empty() && !tab.review().allows(Delete));
    tab.step(&[Restore]);
    assert_eq!((tab.list().as_str(), tab.review().shown()), ("f5 d6 (f6 e6*)", &game("f5f6")));
}

#[test]
fn a_deletion_can_still_be_undone_after_other_moves_and_leaves_them() {
    for (href, restored) in
        [("#game=f5d6c3&analysis=new", "f5 d6 (f6 e6) c3*"), ("#game=f5", "f5 (d6 c3*) (f6 e6)")]
    {
        let mut tab = Tab::at(href);
        tab.try_line("f5d6c3");
        tab.send(Action::Annotate("Tiger".into()));
        tab.step(&[Back, Delete]);
        tab.try_line("f5f6e6");
        tab.step(&[Restore]);
        assert_eq!(tab.list(), restored);
        assert!(!tab.review().allows(Restore));
    }
}

#[test]
fn a_note_belongs_to_its_move_and_goes_when_it_is_blank() {
    let mut tab = Tab::at("#game=f5d6");
    tab.send(Action::Annotate(" <b>Perpendicular</b>\n".into()));
    assert_eq!(tab.review().note().unwrap().as_str(), "<b>Perpendicular</b>");
    tab.step(&[Back]);
    assert_eq!((tab.review().note(), tab.list().as_str()), (None, "f5 d6*"));
    tab.step(&[Last]);
    tab.send(Action::Annotate(" ".into()));
    assert!(tab.review().variations().is_empty());
}

#[test]
fn a_new_main_line_makes_a_copy_and_leaves_the_played_game_one_step_back() {
    let mut tab = Tab::at("#game=f5d6c3&dark=Ann");
    tab.try_line("f5f6e6");
    tab.step(&[MakeMainLine]);
    let Kind::Analysis(id) = tab.review().kind() else { panic!("it is a copy") };
    let href = format!("#game=f5f6e6&analysis={id}");
    assert!(
        tab.effects.iter().any(|it| matches!(it, Effect::Navigate(link) if link.href() == href))
    );
    assert_eq!((tab.list().as_str(), &tab.review().record().dark), ("f5 f6 (d6 c3) e6", &None));

    tab.visit("#game=f5d6c3&dark=Ann");
    assert_eq!((tab.review().kind(), tab.list().as_str()), (Kind::Game, "f5 d6 c3"));
}

#[test]
fn a_move_at_the_end_of_an_analysis_is_its_game_whatever_was_tried_before() {
    let mut tab = Tab::new();
    tab.visit(&format!("{}&analysis=new", href_of(ending().first_moves(4))));
    tab.finish_analysis();
    tab.step(&[ShowBestLine, Back]);
    tab.step(&[Try(tab.review().line().moves()[4])]);
    assert_eq!(tab.review().line(), &tab.review().record().game);
    assert!(!tab.review().allows(BackToGame));
}

#[test]
fn an_analysis_board_takes_a_game_by_tapping_and_keeps_its_link_current() {
    let mut tab = Tab::at("#game=&analysis=new");
    let Kind::Analysis(id) = tab.review().kind() else { panic!("it is a board") };
    tab.try_line("f5d6c3");
    tab.try_line("f5d6c5");
    assert_eq!(tab.href, format!("#game=f5d6c3&analysis={id}"));
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::Navigate(_))));

    tab.step(&[Last, Delete]);
    assert_eq!(tab.list(), "f5 d6 c5");
    assert_eq!(tab.href, format!("#game=f5d6c5&analysis={id}"));

    tab.visit("#game=&analysis=new");
    assert!(tab.review().kind() != Kind::Analysis(id) && tab.list().is_empty());
}

#[test]
fn what_the_library_holds_replaces_the_moves_of_a_stale_link() {
    let mut first = Tab::at("#game=&analysis=new");
    first.try_line("f5");
    let mut second = Tab::at(&first.href);
    first.try_line("f5d6");
    first.try_line("f5f6");
    second.send(Action::RecordFound(Some(Box::new(first.review().record().clone()))));
    assert_eq!((second.list(), second.edits()), (first.list(), 0));
    assert_eq!(second.href, first.href);
}

#[test]
fn a_variation_deleted_elsewhere_leaves_the_board() {
    let mut tab = Tab::at("#game=f5d6");
    tab.try_line("f5f6e6");
    tab.send(Action::RecordFound(Some(Box::new(game("f5d6").into()))));
    assert_eq!((tab.review().shown(), tab.list().as_str()), (&game("f5"), "f5 d6"));
}

const ACTIONS: [Command; 19] = [
    First,
    Back,
    Back,
    Forward,
    Forward,
    Last,
    BackToGame,
    Explain,
    NextMistake,
    Next,
    Ask(9),
    ShowAnswer,
    ShowBestLine,
    ShowLine(Branch::Better),
    ShowLine(Branch::Played),
    Advance,
    Promote,
    Delete,
    Restore,
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// `None` stands for an answer from the analyst.
    #[test]
    fn whatever_is_done_the_board_the_list_and_the_link_agree(
        events in prop::collection::vec(prop::option::weighted(0.7, prop_oneof![
            30 => select(&ACTIONS[..]),
            1 => Just(MakeMainLine),
            2 => (0..14_usize).prop_map(GoTo),
            4 => (0..14_usize).prop_map(ShowMove),
            30 => select(ending().start().empties().into_iter().collect::<Vec<Square>>()).prop_map(Try),
        ]), 0..200),
    ) {
        let mut tab = Tab::at(&href_of(ending()));
        let of_game = |it: &Review| (it.record().clone(), it.report().clone(), it.you(), it.summary().cloned());
        for event in events {
            let (revision, before) = (tab.review().revision(), of_game(tab.review()));
            match event {
                Some(action) => tab.step(&[action]),
                None => _ = tab.answer_one(),
            }
            let review = tab.review();
            let game = &review.record().game;
            prop_assert!(review.revision() != revision || of_game(review) == before);
            prop_assert!(review.is_board() || *game == ending());
            prop_assert!(tab.href.starts_with(&href_of(game.clone())));
            prop_assert_eq!(&review.link().unwrap().record().unwrap().game, game);
            prop_assert_eq!(review.outline().moves.len(), game.moves().len());
            prop_assert!(review.line().moves().starts_with(review.shown().moves()));
            prop_assert!(!review.remarks().text.to_string().is_empty() && !review.graph_reading().to_string().is_empty());
            prop_assert!(tab.review().news().is_none_or(|it| !it.to_string().is_empty()));
        }
    }
}
