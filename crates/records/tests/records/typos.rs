//! One mistyped move is named, with only the moves before it offered.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use reversi_engine::{Game, Square};
use reversi_records::Fault;

use crate::expect::{entries, gives};
use crate::properties::usual_game;

/// For c5: `5c`, `5`, `c`, `ct` and `45`.
fn typos(square: Square) -> [String; 5] {
    let (name, row) = (square.to_string(), square.row() + 1);
    let column = &name[..1];
    [
        format!("{row}{column}"),
        row.to_string(),
        column.into(),
        format!("{column}t"),
        format!("4{row}"),
    ]
}

fn layouts(moves: &[String]) -> [String; 11] {
    let numbered = |size, mark: &str| {
        let item = |(moves, n): (&[String], usize)| format!("{n}{mark}{}", moves.join(" "));
        Vec::from_iter(moves.chunks(size).zip(1..).map(item))
    };
    let words = numbered(2, ". ").join(" ");
    let lines = Vec::from_iter(Vec::from_iter(words.split(' ')).chunks(20).map(|it| it.join(" ")));
    [
        moves.join(" "),
        moves.concat(),
        moves.join("\n"),
        moves.join(", ").to_uppercase(),
        numbered(2, ". ").join("\n"),
        numbered(1, ".").join(" "),
        numbered(2, "\t").join("\n"),
        moves.join(" ") + " Black wins",
        moves.join("\n") + " what went wrong?",
        format!("Here is my game: {} any thoughts?", numbered(2, ". ").join("\n")),
        format!("[Black \"Ann\"]\n\n{} 32-32", lines.join("\n")),
    ]
}

#[test]
fn no_typo_opens_a_game_and_at_most_one_in_fifty_blames_another_move() {
    let mut runner = TestRunner::deterministic();
    let (mut total, mut misblamed, mut corrected) = (0, Vec::new(), 0);
    for round in 0..120 {
        let game: Game = usual_game(20).new_tree(&mut runner).unwrap().current();
        // Every other typo is at an end of the game, where the rules give the least help.
        let last = game.moves().len() - 1;
        let anywhere = (0..=last).new_tree(&mut runner).unwrap().current();
        let at = [anywhere, last, anywhere, 0, anywhere, last - 1][round % 6];
        for typo in typos(game.moves()[at]) {
            let mut moves = Vec::from_iter(game.moves().iter().map(Square::to_string));
            moves[at] = typo;
            for text in layouts(&moves) {
                let entries = entries(&text).unwrap();
                let [Err(bad)] = &entries[..] else { panic!("not one bad game:\n{text}") };
                let sound = bad.sound.as_ref().map_or(&[][..], |sound| sound.game.moves());
                let is_named = matches!(bad.fault, Fault::NotASquare(n, _) | Fault::Illegal(n, _) if n == at + 1);
                misblamed.extend((!is_named || sound != &game.moves()[..at]).then_some(text));
                corrected +=
                    usize::from(bad.correction.as_ref().is_some_and(|it| it.record.game == game));
                total += 1;
            }
        }
    }
    println!("of {total} typos, {} misblamed and {corrected} corrected", misblamed.len());
    assert!(misblamed.len() * 50 <= total, "{misblamed:#?}");
}

#[test]
fn the_end_of_a_typo_and_the_next_number_make_no_square() {
    for (typo, gap) in [("3c", "\n"), ("c", "\n"), ("c", " ")] {
        let cause = format!("move 2, {typo}, is not a square from a1 to h8");
        gives(format!("4. f5 {typo}{gap}5. c3 d3"), &[&cause]);
    }
}
