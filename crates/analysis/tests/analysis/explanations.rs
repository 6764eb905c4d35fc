//! Every explanation, checked square by square against the board it speaks of.

use std::collections::HashSet;
use std::mem::discriminant;

use reversi_analysis::{Explanation, Reason, Voice};
use reversi_engine::{Color, Game, Position, Square};

use crate::fixtures::{EXPLANATIONS, explained, square};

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

fn is_true(reason: Reason, it: &Explanation) -> bool {
    let ply = it.valued.ply;
    let (before, after, mover, opponent) =
        (ply.before, ply.after, ply.color(), ply.color().opponent());
    let after_better = before.play(it.better).unwrap();
    let (line, better_line) = (&it.played_line, &it.better_line);
    let reply = line.plies().nth(1).filter(|reply| reply.color() == opponent);
    let replies_with = |square| reply.is_some_and(|reply| reply.square == square);
    let empty_corner = |board: Position, corner| is_corner(corner) && board.at(corner).is_none();
    let both = |count: &dyn Fn(Position) -> usize| (count(after), count(after_better));
    match reason {
        Reason::Wipeout => line.position().count(mover) == 0,
        Reason::GaveCorner(corner) => {
            is_corner(corner)
                && moves(after, opponent).contains(&corner)
                && !moves(after_better, opponent).contains(&corner)
        }
        Reason::MissedCorner => is_corner(it.better) && !is_corner(ply.square),
        Reason::XSquare(corner) => {
            empty_corner(after, corner) && touch(corner, ply.square) && !on_edge(ply.square)
        }
        Reason::CSquare(corner) => {
            empty_corner(after, corner) && touch(corner, ply.square) && on_edge(ply.square)
        }
        Reason::LosesCorner { corner, later } => {
            let spared = !plays(better_line, opponent, corner);
            is_corner(corner)
                && plays(line, opponent, corner)
                && line.moves()[later] == corner
                && spared
        }
        Reason::ForgoesCorner(corner) => is_corner(corner) && plays(better_line, mover, corner),
        Reason::ForcedPass(square) => line.plies().any(|ply| {
            ply.square == square && moves(ply.after, mover).is_empty() && !ply.after.is_over()
        }),
        Reason::MissedPass => moves(after_better, opponent).is_empty() && !after_better.is_over(),
        Reason::MoreReplies { replies, instead } => {
            both(&|board| moves(board, opponent).len()) == (replies, instead) && replies > instead
        }
        Reason::MissedSqueeze => moves(after_better, opponent).into_iter().all(|square| {
            Square::all().any(|corner| empty_corner(after_better, corner) && touch(corner, square))
        }),
        Reason::Frontier { turned: count, instead } => {
            let exposed = |board: Position| {
                let outside =
                    |&disc: &Square| board.empties().into_iter().any(|it| touch(it, disc));
                turned(before, board).into_iter().filter(outside).count()
            };
            both(&exposed) == (count, instead) && count > instead
        }
        Reason::Wedge(gap) => {
            let in_line = |side: Square| side.row() == gap.row() || side.column() == gap.column();
            let sides =
                Square::all().filter(|&side| touch(side, gap) && on_edge(side) && in_line(side));
            replies_with(gap)
                && on_edge(gap)
                && sides.map(|side| after.at(side)).eq([Some(mover); 2])
        }
        Reason::OpenedSquare(square) => {
            let closed = |board| !moves(board, opponent).contains(&square);
            let has_others = after.legal_moves().len() > 1;
            replies_with(square) && has_others && closed(before) && closed(after_better)
        }
        Reason::LeftReply(square) => {
            let open = |board| moves(board, opponent).contains(&square);
            replies_with(square) && open(before) && !open(after_better)
        }
        Reason::CouldWait => {
            !moves(after_better, opponent).contains(&ply.square)
                && plays(better_line, mover, ply.square)
        }
        Reason::EdgeRetaken(square) => {
            let retaken = after.play(square).unwrap().at(ply.square) == Some(opponent);
            replies_with(square) && on_edge(square) && on_edge(ply.square) && retaken
        }
        Reason::Cramped { moves: count, instead } => {
            let choice = |line: &Game| {
                let reply = line.plies().nth(1).filter(|reply| reply.color() == opponent)?;
                Some(moves(reply.after, mover).len())
            };
            (choice(line), choice(better_line)) == (Some(count), Some(instead)) && count < instead
        }
        Reason::Parity(region) => {
            let mut outside = before.empties().into_iter().filter(|&it| !region.contains(it));
            let sealed = outside.all(|it| region.into_iter().all(|inside| !touch(inside, it)));
            let inside: Vec<_> = line.plies().filter(|ply| region.contains(ply.square)).collect();
            let filled = inside.len() == region.len() && inside[0] == ply;
            sealed && filled && inside.len() % 2 == 0 && inside.last().unwrap().color() == opponent
        }
        Reason::MissedStable(discs) => {
            let stable = after_better.stable(mover);
            let kept = |board: Position| stable.into_iter().all(|it| board.at(it) == Some(mover));
            stable.len() == discs && better_line.plies().all(|ply| kept(ply.after))
        }
        Reason::Sweep { reply: square, turned: count } => {
            replies_with(square) && turned(after, after.play(square).unwrap()).len() == count
        }
        Reason::FewerDiscs { turned: count, instead } => {
            both(&|board| turned(before, board).len()) == (count, instead) && count < instead
        }
        Reason::FewerMoves { .. }
        | Reason::LostAccess(_)
        | Reason::LeftKeySquare
        | Reason::LosesEdge { .. } => false,
    }
}

#[test]
fn every_reason_is_true_of_its_position() {
    let mut kinds = HashSet::new();
    for explanation in EXPLANATIONS.iter() {
        for &reason in &explanation.reasons {
            assert!(is_true(reason, explanation), "{reason:?} is false of {explanation:#?}");
            kinds.insert(discriminant(&reason));
        }
    }
    assert!(kinds.len() >= 22, "only {} kinds of reason came up", kinds.len());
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
        assert!(!explanation.text(Voice { you: Some(Color::Dark) }).contains("Dark"));
        assert!(!explanation.text(Voice { you: None }).contains("you"));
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
    let why = |you| explanation.text(Voice { you: Some(you) });
    assert!(why(Color::Dark).contains("the corner a1, and lets Light take it."));
    assert!(why(Color::Light).contains("the corner a1, and lets you take it."));
}

#[test]
fn where_the_board_shows_no_reason_only_the_loss_is_given() {
    let explanation = explained(Position::START, square("f5"), -900, 0, false).unwrap();
    assert_eq!(explanation.text(Voice::default()), "f5 is about 9 worse at the end.");
    assert_eq!(explanation.lesson(), None);
}
