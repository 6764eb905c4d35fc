//! Finds the runs of moves in a line, and what stands around each.

use reversi_engine::Square;

use super::tokens::{self, Token};

/// Up to this many squares in a sentence are only mentioned, as in "g7 or h8".
pub const MENTION: usize = 2;
/// This many in a row are a transcript wherever they stand.
pub const TRANSCRIPT: usize = 8;

/// Moves, passes and move numbers with no word between them.
pub struct Run<'t> {
    pub tokens: &'t [Token<'t>],
    /// Squares and broken squares.
    pub moves: usize,
    /// How many of its first moves are legal from the usual start, up to [`TRANSCRIPT`].
    pub opening: usize,
    /// Whether no word comes before it on its line.
    pub leads: bool,
    /// How many words come after it on its line.
    pub words_after: usize,
    /// How many words its line has.
    pub words_on_line: usize,
    /// Whether its line is a row of a table, whose words are other cells and not a sentence.
    pub in_table: bool,
}

pub enum Piece<'t> {
    Run(Run<'t>),
    Word(&'t str),
}

impl Run<'_> {
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        tokens::squares(self.tokens)
    }

    /// The number of its first move.
    pub fn number(&self) -> Option<u32> {
        let before_moves = self.tokens.iter().take_while(|token| !token.is_move());
        before_moves.fold(None, |last, token| match token {
            Token::Number(number) => Some(*number),
            _ => last,
        })
    }

    pub const fn is_alone(&self) -> bool {
        self.words_on_line == 0
    }

    /// Whether it is legal from the usual start as far as was looked.
    pub fn is_sound_opening(&self) -> bool {
        self.opening == self.moves.min(TRANSCRIPT)
    }

    /// Whether it starts as only a game would.
    pub const fn opens_game(&self) -> bool {
        self.opening > MENTION
    }
}

fn count<'t>(tokens: &[Token<'t>], is_counted: fn(&Token<'t>) -> bool) -> usize {
    tokens.iter().filter(|token| is_counted(token)).count()
}

pub fn pieces<'t>(line: &'t [Token<'t>], in_table: bool) -> impl Iterator<Item = Piece<'t>> {
    let words_on_line = count(line, Token::is_word);
    let mut words_after = words_on_line;
    let mut rest = without_names(line);
    std::iter::from_fn(move || {
        let (first, others) = rest.split_first()?;
        if let Token::Word(word) = first {
            (rest, words_after) = (others, words_after - 1);
            return Some(Piece::Word(word));
        }
        let mut has_moves = first.is_move();
        let ends_run = |token: &Token| {
            has_moves |= token.is_move();
            token.is_word() || *token == Token::Opening && has_moves
        };
        let mut tokens;
        (tokens, rest) =
            rest.split_at(1 + others.iter().position(ends_run).unwrap_or(others.len()));
        if words_after > 1 {
            tokens = without_next_sentence(tokens);
        }
        Some(Piece::Run(Run {
            tokens,
            moves: count(tokens, Token::is_move),
            opening: tokens::opening_length(tokens),
            leads: words_after == words_on_line,
            words_after,
            words_on_line,
            in_table,
        }))
    })
}

/// In `e6 c4 f5d6c3d3c4f4`, the first two are the players.
fn without_names<'t>(line: &'t [Token<'t>]) -> &'t [Token<'t>] {
    match line.iter().position(|token| *token == Token::Opening) {
        Some(at)
            if count(&line[..at], Token::is_word) == 0
                && count(&line[..at], Token::is_move) <= 2 * MENTION =>
        {
            &line[at..]
        }
        _ => line,
    }
}

/// In "f5 d6 c3. d3 was better", the transcript ends at the full stop.
fn without_next_sentence<'t>(run: &'t [Token<'t>]) -> &'t [Token<'t>] {
    match run.iter().position(|token| *token == Token::Pause) {
        Some(at) if count(&run[at..], Token::is_move) <= MENTION => {
            let is_list =
                run[at + 1..].iter().any(|t| matches!(t, Token::Pause | Token::Number(_)));
            if is_list { run } else { &run[..at] }
        }
        _ => run,
    }
}
