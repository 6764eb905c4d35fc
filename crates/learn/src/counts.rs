//! The figures that a lesson takes from the board, so that its words cannot disagree with it.

use reversi_engine::{Color, Game, Ply, Position};
use reversi_messages::{Message, msg};

use crate::Idea;

/// What a right move that shows `idea` comes to, if that is a figure.
pub(crate) fn of_answer(idea: Idea, line: &Game) -> Option<Message> {
    let (played, end) = (line.plies().next()?, line.position());
    if end.is_over() {
        let [own, other] = [played.color(), played.color().opponent()].map(|it| end.count(it));
        return Some(msg!("count-won", own, other));
    }
    let others = played.before.legal_plies().filter(|&it| it != played);
    let least = others.map(|it| it.replies().len()).min().filter(|_| idea == Idea::FewReplies)?;
    Some(replies(played).then([msg!("count-other-replies", least)]))
}

/// What a lesson's file calls `id`, at the end of `line`.
pub(crate) fn from_id(id: &str, line: &Game) -> Option<Message> {
    match id {
        "discs" => Some(discs(line.position())),
        "replies" => line.plies().last().map(replies),
        _ => None,
    }
}

fn discs(position: Position) -> Message {
    let [dark, light] = Color::BOTH.map(|it| position.count(it));
    msg!("count-discs", dark, light)
}

fn replies(ply: Ply) -> Message {
    msg!("count-replies", opponent = ply.color().opponent(), count = ply.replies().len())
}
