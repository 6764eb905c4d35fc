//! What is said of a wrong move. Unlike a review, it leaves the right one to be found.

use std::cmp::Ordering;

use reversi_analysis::Theme;
use reversi_analysis::facts::{
    self, corners_given, corners_opened, empty_corner_by, frontier_turned, is_corner, is_wedge,
    new_replies, open_corners, pocket, wins_corner,
};
use reversi_board::{Mark, Marker};
use reversi_engine::{Game, Ply, Square, SquareSet};
use reversi_messages::{Message, msg};

use crate::{Answer, Idea, markers};

/// A wrong move, beside a right one.
struct Miss<'a> {
    idea: Idea,
    line: &'a Game,
    played: Ply,
    /// The best reply, unless the opponent has to pass.
    reply: Option<Ply>,
    right: Ply,
}

/// What is wrong with a move, shown by playing out so many moves of its line.
struct Flaw {
    moves: usize,
    says: Message,
    marks: Vec<Mark>,
}

/// The weightiest first.
const FINDERS: [fn(&Miss) -> Option<Flaw>; 8] = [
    goal_missed,
    result,
    corner_given,
    corner_opened,
    corner_lost,
    next_to_corner,
    room_given,
    edge_given,
];

/// The answer to the first move of `line`, which goes on with the best reply, or to the end.
pub(crate) fn answer(idea: Idea, line: &Game, right: Square) -> Answer {
    let ply = |square| line.start().ply(square).expect("the readers check each move");
    let (played, right) = (ply(line.moves()[0]), ply(right));
    let miss = Miss { idea, line, played, reply: facts::reply(line), right };
    let flaw = FINDERS.iter().find_map(|find| find(&miss)).unwrap_or_else(|| best_reply(&miss));

    let mut shown = line.clone();
    while shown.moves().len() > flaw.moves {
        shown.undo();
    }
    let marks = [markers::PLAYED.on(played.square), flaw.marks].concat();
    Answer { accepted: false, line: shown, says: flaw.says.then([idea.advice()]), marks }
}

/// A task that asks for a plain fact is answered with one.
fn goal_missed(it: &Miss) -> Option<Flaw> {
    match it.idea {
        Idea::SeveralLines => at_once(msg!("task-one-line"), markers::LINE, it.played.flips()),
        Idea::ForcePass if !it.line.position().is_over() => moves_left(it),
        _ => None,
    }
}

fn result(it: &Miss) -> Option<Flaw> {
    let (end, player) = (Some(it.line.position()).filter(|it| it.is_over())?, it.played.color());
    let (own, other) = (end.count(player), end.count(player.opponent()));
    let says = match own.cmp(&other) {
        Ordering::Less => msg!("task-ends-lost", own, other),
        Ordering::Equal => msg!("task-ends-drawn", own),
        Ordering::Greater => msg!("task-ends-won", own, other),
    };
    let (moves, pocket, opponent) =
        (it.line.moves().len(), pocket(it.played.before, it.played.square), player.opponent());
    let last_in_pocket = it.line.plies().filter(|ply| pocket.contains(ply.square)).last()?;
    Some(if it.idea.theme() == Theme::Parity && last_in_pocket.color() == opponent {
        let says = msg!("task-last-in-pocket", opponent, last = last_in_pocket.square).then([says]);
        Flaw { moves, says, marks: markers::REPLY.on(last_in_pocket.square) }
    } else {
        Flaw { moves, says, marks: Vec::new() }
    })
}

fn corner_given(it: &Miss) -> Option<Flaw> {
    let reply = it.reply.filter(|ply| is_corner(ply.square))?;
    let (opponent, corner) = (reply.color(), reply.square);
    let says = if corners_given(it.right).contains(corner) {
        msg!("task-corner-for-little", opponent, corner)
    } else {
        msg!("task-gives-corner", opponent, corner)
    };
    let marks = [markers::CORNER.on(corner), markers::LINE.on(reply.flips())].concat();
    Some(Flaw { moves: 2, says, marks })
}

/// The best reply may keep the corner for later.
fn corner_opened(it: &Miss) -> Option<Flaw> {
    let opened = corners_opened(it.played, it.right);
    let (opponent, corner) = (it.played.color().opponent(), opened.into_iter().next()?);
    at_once(msg!("task-gives-corner", opponent, corner), markers::CORNER, corner.into())
}

fn corner_lost(it: &Miss) -> Option<Flaw> {
    let reply = it.reply.filter(|&ply| wins_corner(ply))?;
    let corners = open_corners(reply.after, reply.color());
    let says = msg!("task-loses-corner", opponent = reply.color(), reply = reply.square);
    let marks = [markers::REPLY.on(reply.square), markers::CORNER.on(corners)].concat();
    Some(Flaw { moves: 2, says, marks })
}

fn next_to_corner(it: &Miss) -> Option<Flaw> {
    let corner = empty_corner_by(it.played.before, it.played.square)
        .filter(|_| empty_corner_by(it.right.before, it.right.square).is_none())?;
    let says = msg!("task-next-to-corner", square = it.played.square, corner);
    at_once(says, markers::CORNER, corner.into())
}

/// The measure that the idea is about.
fn room_given(it: &Miss) -> Option<Flaw> {
    let (played, opponent) = (it.played, it.played.color().opponent());
    let opened = new_replies(played);
    let (says, marker, squares) = match it.idea {
        Idea::FewReplies | Idea::Squeeze => return moves_left(it),
        Idea::FewDiscs => {
            (msg!("task-turns", count = played.flips().len()), markers::LINE, played.flips())
        }
        Idea::Quiet => {
            let turned = frontier_turned(played);
            (msg!("task-turns-frontier", count = turned.len()), markers::FRONTIER, turned)
        }
        Idea::SmallFrontier => {
            let frontier = played.after.frontier(played.color());
            (msg!("task-frontier", count = frontier.len()), markers::FRONTIER, frontier)
        }
        Idea::KeepWall => {
            (msg!("task-breaks-wall", opponent, count = opened.len()), markers::THEIR_MOVE, opened)
        }
        Idea::FreeMove => {
            (msg!("task-opens-moves", opponent, count = opened.len()), markers::THEIR_MOVE, opened)
        }
        _ => return None,
    };
    at_once(says, marker, squares)
}

fn moves_left(it: &Miss) -> Option<Flaw> {
    let (opponent, replies) = (it.played.color().opponent(), it.played.replies());
    at_once(
        msg!("task-leaves-moves", opponent, count = replies.len()),
        markers::THEIR_MOVE,
        replies,
    )
}

fn edge_given(it: &Miss) -> Option<Flaw> {
    let reply = it.reply?;
    let (opponent, square) = (reply.color(), reply.square);
    let says = if is_wedge(reply) {
        msg!("task-allows-wedge", opponent, reply = square)
    } else if Idea::TakeEdge.moves(reply.before).contains(square) {
        msg!("task-gives-edge", opponent, reply = square)
    } else {
        return None;
    };
    Some(with_reply(says, reply))
}

fn best_reply(it: &Miss) -> Flaw {
    let opponent = it.played.color().opponent();
    match it.reply {
        Some(ply) if ply.square == it.right.square => {
            with_reply(msg!("task-gets-there-first", opponent, reply = ply.square), ply)
        }
        Some(ply) => with_reply(msg!("task-reply", opponent, reply = ply.square), ply),
        None => {
            Flaw { moves: 1, says: msg!("task-pass-is-not-enough", opponent), marks: Vec::new() }
        }
    }
}

/// A flaw that shows on `squares` before any reply.
fn at_once(says: Message, marker: Marker, squares: SquareSet) -> Option<Flaw> {
    (!squares.is_empty()).then(|| Flaw { moves: 1, says, marks: marker.on(squares) })
}

fn with_reply(says: Message, reply: Ply) -> Flaw {
    let marks = [markers::REPLY.on(reply.square), markers::LINE.on(reply.flips())].concat();
    Flaw { moves: 2, says, marks }
}
