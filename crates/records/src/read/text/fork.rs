//! Looks ahead from a line that may go on with a game, or may as well begin the next.

use reversi_engine::{Position, Square};

use super::draft::{Draft, Gap};
use super::runs::{MENTION, TRANSCRIPT};
use super::tokens::{self, Token};

/// Why a game ends before some line.
pub enum Fork {
    NewGame,
    /// The move here fits the game, and nothing shows whether it belongs to it.
    Unclear(Square),
}

/// Whether `draft` ends before the first of `lines`, which comes after `gap`.
pub fn before<'a>(
    lines: impl Iterator<Item = &'a str> + Clone,
    draft: &Draft,
    gap: Gap,
) -> Option<Fork> {
    if draft.length == 0 {
        return None;
    }
    let is_apart = gap > draft.widest_gap;
    let mut lines = lines.take(2 * TRANSCRIPT).map(tokens::of_line);
    if is_apart && opens_list(lines.clone(), draft) {
        return Some(Fork::NewGame);
    }
    if draft.is_given || draft.is_over() {
        return None;
    }
    let line = lines.clone().next()?;
    let moves: Vec<_> = tokens::squares(&line).collect();
    let unclear = Fork::Unclear(*moves.first()?);
    // Numbers show that the game goes on, unless there is just one for a whole game.
    let numbers = line.iter().filter(|token| matches!(token, Token::Number(_))).count();
    let is_one_game = moves.len() > MENTION && matches!(line[0], Token::Number(_));
    if numbers > usize::from(is_one_game) {
        return None;
    }
    if line.iter().any(Token::is_word) {
        return (gap == Gap::LineEnd && is_title(&line, &lines.nth(1)?, draft)).then_some(unclear);
    }
    after(Position::START, &moves).and(draft.after(moves.iter().copied()))?;

    let lines = lines.take_while(|line| !line.iter().any(Token::is_word));
    let lines: Vec<Vec<Square>> = lines.map(|line| tokens::squares(&line).collect()).collect();
    if is_apart {
        let paragraphs: Vec<_> = lines.split(Vec::is_empty).map(<[_]>::concat).collect();
        read_as_games(&paragraphs, draft).then_some(Fork::NewGame)
    } else {
        (moves.len() > MENTION && read_as_games(&lines, draft)).then_some(unclear)
    }
}

/// With a move or two a line, a game that starts after a gap shows only over several lines.
fn opens_list<'a>(lines: impl Iterator<Item = Vec<Token<'a>>>, draft: &Draft) -> bool {
    let is_list = |line: &Vec<Token>| {
        tokens::squares(line).next().is_some() && !line.iter().any(Token::is_word)
    };
    let ahead: Vec<Token> = lines.take_while(is_list).flatten().take(4 * TRANSCRIPT).collect();
    let opening = tokens::opening_length(&ahead);
    opening > MENTION && draft.after(tokens::squares(&ahead).take(opening)).is_none()
}

/// A line such as `d3 opening`, whose square fits the game above it, over another game.
fn is_title(line: &[Token], next: &[Token], draft: &Draft) -> bool {
    let both = tokens::squares(line).chain(tokens::squares(next));
    matches!(line, [Token::Square(_), Token::Word(_)])
        && draft.after(tokens::squares(line)).is_some_and(|position| !position.is_over())
        && tokens::opening_length(next) > MENTION
        && draft.after(both).is_none()
}

/// Whether `parts` make at least as much sense as games of their own as they do after `draft`.
fn read_as_games(parts: &[Vec<Square>], draft: &Draft) -> bool {
    let (mut onward, mut anew) = (draft.after([]), Position::START);
    for part in parts {
        let Some(next) = after(anew, part).or_else(|| after(Position::START, part)) else {
            return false;
        };
        (onward, anew) = (onward.and_then(|position| after(position, part)), next);
        if onward.is_none() {
            break;
        }
    }
    true
}

fn after(position: Position, moves: &[Square]) -> Option<Position> {
    moves.iter().copied().try_fold(position, Position::play).ok()
}
