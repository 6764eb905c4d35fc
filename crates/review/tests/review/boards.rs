//! Analysis boards, the explorer's board, and large trees.

use reversi_engine::Game;
use reversi_records::GameRecord;
use reversi_review::Command::{Back, Delete, Forward, NextMistake, Try};
use reversi_review::{Action, Outline};

use crate::tab::{Tab, ending, game, href_of, square};

#[test]
fn an_analysis_board_has_no_next_mistake_and_never_says_that_it_has_finished() {
    let mut tab = Tab::at(&format!("{}&analysis=new", href_of(ending())));
    tab.finish_analysis();
    assert!(tab.review().report().mistakes().count() > 0 && !tab.review().allows(NextMistake));
    assert!(!tab.news().unwrap_or_default().contains("finished"));
}

#[test]
fn the_explorers_board_has_one_line_and_keeps_nothing() {
    let mut tab = Tab::at("#game=f5d6c3&explore&side=light");
    tab.step(&[Back, Back, Try(square("d6"))]);
    assert_eq!(tab.href, "#game=f5d6c3&explore");
    tab.step(&[Try(square("c5"))]);
    tab.send(Action::Annotate("No room".into()));
    tab.send(Action::Keep);
    assert_eq!((tab.href.as_str(), tab.edits()), ("#game=f5d6c5&explore", 0));
    assert!(tab.review().variations().is_empty() && !tab.review().allows(Delete));
    tab.visit("#game=f5f6&explore");
    assert_eq!(tab.review().shown(), &game("f5f6"));
}

#[test]
fn a_note_is_kept_once_at_a_pause_or_the_next_step_and_no_other_tab_wipes_it() {
    let mut tab = Tab::at("#game=f5d6");
    for ending in [Action::Keep, Action::RecordFound(None), Action::Do(Forward), Action::Left] {
        let before = tab.edits();
        let notes = ["a", "ab", "abc"].map(|it| format!("{before}{it}"));
        notes.iter().for_each(|it| _ = tab.send(Action::Annotate(it.clone())));
        assert_eq!(tab.edits(), before);
        tab.send(ending);
        assert_eq!((tab.edits(), tab.review().note().unwrap().as_str()), (before + 1, &*notes[2]));
    }
}

#[test]
fn a_game_that_ends_with_empty_squares_says_how_a_tournament_scores_it() {
    let text = |href| Tab::at(href).review().remarks().text.to_string();
    assert!(text("#game=f5f4c3e6f7g6g4e8g8g5h5&at=11").ends_with("to the winner: 63–1."));
    assert!(!text(&format!("{}&at=6", href_of(ending()))).contains("Tournaments"));
}

/// Every line of `depth` moves after f5.
fn tree(depth: usize) -> GameRecord {
    let (mut record, mut lines) = (GameRecord::from(game("f5")), vec![game("f5")]);
    for _ in 0..depth {
        let sequels = |line: Game| {
            let squares = line.position().legal_moves().into_iter();
            squares.map(move |it| game(&format!("{}{it}", line.transcript())))
        };
        lines = lines.into_iter().flat_map(sequels).collect();
    }
    lines.iter().for_each(|line| record.variations.add(line.moves()));
    record
}

fn size(outline: &Outline) -> usize {
    let nested = outline.moves.iter().flat_map(|it| &it.alternatives).chain(&outline.sequels);
    outline.moves.len() + nested.map(size).sum::<usize>()
}

#[test]
fn a_large_tree_lists_only_what_is_near_the_line_on_the_board() {
    let (mut tab, small, large) = (Tab::at("#game=f5&at=1"), tree(3), tree(6));
    let count = small.variations.len();
    tab.send(Action::RecordFound(Some(Box::new(small))));
    assert_eq!(size(&tab.review().outline()), count);

    assert!(large.variations.len() > 10_000);
    let lines = large.variations.lines();
    tab.send(Action::RecordFound(Some(Box::new(large))));
    for line in lines.into_iter().step_by(500) {
        tab.send(Action::ShowMoves(line.clone()));
        let outline = tab.review().outline();
        assert!(
            size(&outline) < 100 && format!("{outline:?}").contains(&format!("path: {line:?}"))
        );
    }
}
