//! Every explanation, checked square by square against the board it speaks of.

use std::collections::HashSet;

use reversi_analysis::{Explanation, Voice};
use reversi_board::MarkKind;
use reversi_engine::{Color, Game, Position, Square};
use reversi_messages::{Message, Value};

use crate::fixtures::{EXPLANATIONS, explained, marked, reasons, square};

fn is_corner(square: Square) -> bool {
    ["a1", "h1", "a8", "h8"].contains(&square.to_string().as_str())
}

fn on_edge(square: Square) -> bool {
    square.to_string().contains(['a', 'h', '1', '8'])
}

fn touch(one: Square, other: Square) -> bool {
    one.column().abs_diff(other.column()).max(one.row().abs_diff(other.row())) == 1
}

fn moves(position: Position, color: Color) -> Vec<Square> {
    let as_color = Position::from_fn(color, |square| position.at(square));
    Square::all().filter(|&square| as_color.play(square).is_ok()).collect()
}

fn turned(before: Position, after: Position) -> Vec<Square> {
    Square::all().filter(|&it| before.at(it).is_some() && before.at(it) != after.at(it)).collect()
}

fn plays(line: &Game, color: Color, square: Square) -> bool {
    line.plies().any(|ply| ply.square == square && ply.color() == color)
}

/// The discs that the move at `index` of `line` turns, and that no later move turns back.
fn lasting(line: &Game, index: usize) -> usize {
    let ply = line.plies().nth(index).unwrap();
    let stays =
        |&disc: &Square| line.plies().skip(index).all(|it| it.after.at(disc) == ply.after.at(disc));
    turned(ply.before, ply.after).into_iter().filter(stays).count()
}

/// Whether the squares and counts in a sentence are right. `None` for a sentence that is checked
/// only against its marks.
pub fn is_true(reason: &Message, it: &Explanation) -> Option<bool> {
    let variable = |name| reason.variables().find(|it| it.0 == name).unwrap().1;
    let named = |name| match variable(name) {
        Value::Text(text) => square(text),
        other => panic!("{other:?} is no square"),
    };
    let count = |name| match variable(name) {
        &Value::Number(count) => count as usize,
        other => panic!("{other:?} is no count"),
    };
    let ply = it.valued.ply;
    let (before, after, mover, opponent) =
        (ply.before, ply.after, ply.color(), ply.color().opponent());
    let after_better = before.play(it.better).unwrap();
    let (line, better_line) = (&it.played_line, &it.better_line);
    let reply = line.plies().nth(1).filter(|reply| reply.color() == opponent);
    let proving = line.plies().nth(it.proof() - 1).unwrap();
    let replies_with = |square| reply.is_some_and(|reply| reply.square == square);
    let empty_corner = |board: Position, corner| is_corner(corner) && board.at(corner).is_none();
    let is_beside = |corner| empty_corner(after, corner) && touch(corner, ply.square);
    let both = |count: &dyn Fn(Position) -> usize| (count(after), count(after_better));
    Some(match reason.id().trim_start_matches("reason-") {
        "wipeout" => line.position().count(mover) == 0,
        "gave-corner" | "opened-corner" | "left-corner" => {
            let corner = named("corner");
            is_corner(corner)
                && moves(after, opponent).contains(&corner)
                && !moves(after_better, opponent).contains(&corner)
        }
        "missed-corner" => is_corner(it.better) && !is_corner(ply.square),
        "x-square" => is_beside(named("corner")) && !on_edge(ply.square),
        "c-square" => is_beside(named("corner")) && on_edge(ply.square),
        "stepping-stone" => {
            let advice = if on_edge(ply.square) { "lesson-c-square" } else { "lesson-x-square" };
            is_beside(named("corner")) && it.advice().unwrap().id() == advice
        }
        "loses-corner" | "then-corner" => {
            let corner = named("corner");
            let spared = !plays(better_line, opponent, corner);
            is_corner(corner) && plays(line, opponent, corner) && proving.square == corner && spared
        }
        "forgoes-corner" => {
            is_corner(named("corner")) && plays(better_line, mover, named("corner"))
        }
        "forced-pass" => moves(proving.after, mover).is_empty() && !proving.after.is_over(),
        "missed-pass" => moves(after_better, opponent).is_empty() && !after_better.is_over(),
        "more-replies" => {
            let (replies, instead) = (count("replies"), count("instead"));
            both(&|board| moves(board, opponent).len()) == (replies, instead) && replies > instead
        }
        "missed-squeeze" => moves(after_better, opponent).into_iter().all(|square| {
            Square::all().any(|corner| empty_corner(after_better, corner) && touch(corner, square))
        }),
        "frontier" => {
            let exposed = |board: Position| {
                let outside =
                    |&disc: &Square| board.empties().into_iter().any(|it| touch(it, disc));
                turned(before, board).into_iter().filter(outside).count()
            };
            let (count, instead) = (count("turned"), count("instead"));
            both(&exposed) == (count, instead) && count > instead
        }
        "wedge" | "unfilled-gap" => {
            let gap = named("gap");
            let in_line = |side: Square| side.row() == gap.row() || side.column() == gap.column();
            let sides =
                Square::all().filter(|&side| touch(side, gap) && on_edge(side) && in_line(side));
            replies_with(gap)
                && on_edge(gap)
                && sides.map(|side| after.at(side)).eq([Some(mover); 2])
        }
        "opened-square" => {
            let closed = |board| !moves(board, opponent).contains(&named("reply"));
            let has_others = after.legal_moves().len() > 1;
            replies_with(named("reply")) && has_others && closed(before) && closed(after_better)
        }
        "left-reply" => {
            let open = |board| moves(board, opponent).contains(&named("reply"));
            replies_with(named("reply")) && open(before) && !open(after_better)
        }
        "wrong-order" | "spare-move" => {
            !moves(after_better, opponent).contains(&ply.square)
                && plays(better_line, mover, ply.square)
        }
        "edge-retaken" => {
            let square = named("reply");
            let retaken = after.play(square).unwrap().at(ply.square) == Some(opponent);
            replies_with(square) && on_edge(square) && on_edge(ply.square) && retaken
        }
        "cramped" => {
            let choice = |line: &Game| {
                let reply = line.plies().nth(1).filter(|reply| reply.color() == opponent)?;
                Some(moves(reply.after, mover).len())
            };
            let (count, instead) = (count("moves"), count("instead"));
            (choice(line), choice(better_line)) == (Some(count), Some(instead)) && count < instead
        }
        "even-pocket" => {
            let region = marked(&it.marks(), MarkKind::Pocket);
            let mut outside = before.empties().into_iter().filter(|&it| !region.contains(it));
            let sealed = outside.all(|it| region.into_iter().all(|inside| !touch(inside, it)));
            let inside: Vec<_> = line.plies().filter(|ply| region.contains(ply.square)).collect();
            let filled = inside.len() == region.len() && inside[0] == ply;
            sealed && filled && inside.len() % 2 == 0 && inside.last().unwrap().color() == opponent
        }
        "missed-safe" => {
            let stable = after_better.stable(mover);
            let kept = |board: Position| stable.into_iter().all(|it| board.at(it) == Some(mover));
            (stable & !before.stable(mover)).len() == count("count")
                && better_line.plies().all(|ply| kept(ply.after))
        }
        "sweep" => replies_with(named("reply")) && lasting(line, 1) == count("count"),
        "fewer-discs" => {
            let (count, instead) = (count("turned"), count("instead"));
            (lasting(line, 0), lasting(better_line, 0)) == (count, instead) && count < instead
        }
        _ => return None,
    })
}

#[test]
fn every_reason_is_true_of_its_position() {
    let mut checked = HashSet::new();
    for explanation in EXPLANATIONS.iter() {
        for reason in reasons(explanation) {
            let Some(holds) = is_true(&reason, explanation) else { continue };
            assert!(holds, "{reason:?} is false of {explanation:#?}");
            checked.insert(reason.id().to_owned());
        }
    }
    assert!(checked.len() >= 28, "only {} kinds of reason came up", checked.len());
}

#[test]
fn the_lines_start_with_their_moves_and_exact_ones_end_on_their_values() {
    for it in EXPLANATIONS.iter() {
        let ply = it.valued.ply;
        for (line, first, value) in [
            (&it.played_line, ply.square, it.valued.value),
            (&it.better_line, it.better, it.valued.best_value),
        ] {
            assert_eq!((line.start(), line.moves()[0]), (ply.before, first));
            let count = |color| line.position().count(color) as i32;
            if it.valued.exact {
                assert_eq!(count(ply.color()) - count(ply.color().opponent()), value);
            }
        }
    }
}

#[test]
fn the_reader_is_you_and_never_a_colour() {
    for explanation in EXPLANATIONS.iter() {
        assert!(
            !explanation.message(Voice { you: Some(Color::Dark) }).to_string().contains("Dark")
        );
        assert!(!explanation.message(Voice { you: None }).to_string().contains("you"));
    }
}

#[test]
fn giving_up_a_corner_is_named() {
    let position = "
        --------
        XO------
        --O-----
        ---OX---
        ---XO---
        --------
        --------
        -------- X";
    let explanation = explained(position.parse().unwrap(), square("c2"), -900, 0, false).unwrap();
    let why = |you| explanation.message(Voice { you: Some(you) }).to_string();
    assert!(why(Color::Dark).contains("the corner a1, and lets Light take it."));
    assert!(why(Color::Light).contains("the corner a1, and lets you take it."));
}

#[test]
fn where_the_board_shows_no_reason_only_the_loss_is_given() {
    let explanation = explained(Position::START, square("f5"), -900, 0, false).unwrap();
    assert_eq!(
        explanation.message(Voice::default()).to_string(),
        "f5 is about 9 worse at the end."
    );
    assert_eq!(explanation.advice(), None);
}
