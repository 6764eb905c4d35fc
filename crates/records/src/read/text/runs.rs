//! Finds the runs of moves in a text, and what stands around each.

use reversi_engine::Square;

use super::lines;
use super::tokens::{self, Kind, Lead, Line, MENTION, TRANSCRIPT, Token, opening};
use super::words::{Sense, sense};
use crate::read::details::Detail;

/// Tokens of one line with no word between them.
pub struct Run<'a> {
    pub tokens: Vec<Token<'a>>,
    pub place: Place<'a>,
    /// Squares and slips.
    pub moves: usize,
    /// How many of its first squares are legal from the usual start, up to [`TRANSCRIPT`].
    pub opening: usize,
    /// Whether it opens a game in a row of a table, or in a list of games, a line each.
    pub in_list: bool,
    pub sense: Sense,
}

#[derive(Clone, Copy, Default)]
pub struct Place<'a> {
    line: usize,
    /// How many words stand on the lines above it, before it on its own, and after it there.
    pub above: usize,
    pub before: usize,
    pub after: usize,
    /// The last word before it, on any line. A chat has the writer's name there.
    pub word: &'a str,
}

/// What lies between two runs, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    SameLine,
    LineEnd,
    BlankLine,
    /// A whole line of words.
    Text,
}

impl Place<'_> {
    pub const fn gap_from(self, earlier: Self) -> Gap {
        match self.line - earlier.line {
            0 => Gap::SameLine,
            1 => Gap::LineEnd,
            _ if self.above == earlier.above + earlier.before + earlier.after => Gap::BlankLine,
            _ => Gap::Text,
        }
    }
}

impl Run<'_> {
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone {
        tokens::squares(&self.tokens)
    }

    pub fn has_squares(&self) -> bool {
        self.squares().next().is_some()
    }

    /// Its move numbers. Digits alone are one only at the start of a line.
    pub fn numbers(&self) -> impl Iterator<Item = u8> {
        let is_number =
            |token: &&Token| matches!(token.kind, Kind::Number(_)) || token.lead == Lead::LineEnd;
        self.tokens.iter().filter(is_number).filter_map(Token::number)
    }

    /// The number of its first move.
    pub fn number(&self) -> Option<u8> {
        let before = self.tokens.iter().take_while(|token| !token.is_move());
        self.numbers().take(before.filter_map(Token::number).count()).last()
    }

    pub const fn is_alone(&self) -> bool {
        self.place.before + self.place.after == 0
    }

    /// Whether it starts as only a game would.
    pub const fn opens_game(&self) -> bool {
        self.opening > MENTION
    }

    /// Whether it and `next` are whole openings, set out alike on lines that follow each other.
    pub fn is_listed_with(&self, next: &Self) -> bool {
        let least = |it: Place| MENTION + usize::from(it.before + it.after > 2);
        let is_row = |it: &Self| it.opening >= it.moves.clamp(least(it.place), TRANSCRIPT);
        let sides = [[self.place.before, next.place.before], [self.place.after, next.place.after]];
        let is_alike = sides.iter().all(|&[a, b]| a == b || a.abs_diff(b) == 1 && a.min(b) > 0);
        next.place.gap_from(self.place) == Gap::LineEnd && is_alike && is_row(self) && is_row(next)
    }

    /// Whether it is a transcript even with no game to go on with.
    pub fn stands_out(&self) -> bool {
        // Up to two words are a label, such as the name of an opening. More are a sentence.
        self.is_alone()
            || self.in_list
            || self.moves >= TRANSCRIPT
            || self.place.before + self.place.after <= 2 && self.opens_game()
            || self.place.before == 0 && self.opening > 0 && self.moves > MENTION
            || self.number() == Some(1) && self.opening == self.squares().count()
    }
}

pub fn read(text: &str) -> impl Iterator<Item = Run<'_>> {
    let mut place = Place::default();
    lines::read(text).flat_map(move |line| {
        let after = line.tokens.iter().filter(|token| token.is_word()).count();
        let above = place.above + place.before + place.after;
        place = Place { line: place.line + 1, above, before: 0, after, word: place.word };
        if is_caption(&line) {
            return Vec::new();
        }
        // In a sentence, a space follows each comma.
        let mut cells = line.text.trim().split_terminator([',', ';']).skip(1);
        let in_table = line.text.trim().contains('\t') || cells.any(|it| !it.starts_with(' '));
        let (is_asked, mut at, mut runs) = (line.text.trim_end().ends_with('?'), 0, Vec::new());
        while let (before, whole @ [first, ..]) = line.tokens.split_at(at) {
            let (tokens, rest) = whole.split_at(run_length(whole));
            if first.is_word() {
                place = Place { before: place.before + 1, after: place.after - 1, ..place };
                (place.word, at) = (first.text, at + 1);
                continue;
            }
            let has_stop = rest.first().is_some_and(|next| next.lead == Lead::Stop);
            let sense = sense(before, rest, is_asked, place.after == 1 || has_stop);
            let kept = &tokens[..first_sentence(tokens, place.after, sense == Sense::Ended)];
            let sense = if kept.len() < tokens.len() { Sense::Closed } else { sense };
            let moves = kept.iter().filter(|token| token.is_move()).count();
            at += kept.len();
            // In `e6 c4 f5d6c3d3c4f4`, the first two are the players.
            if !(runs.is_empty() && moves <= 2 * MENTION && starts_transcript(rest)) {
                let (opening, tokens) = (opening(kept), kept.to_vec());
                let in_list = in_table && opening > MENTION;
                runs.push(Run { tokens, place, moves, opening, in_list, sense });
            }
        }
        runs
    })
}

/// A word is taken alone. A run ends at a word, or where a transcript starts in one piece.
fn run_length(tokens: &[Token]) -> usize {
    let first = tokens.iter().position(|it| it.is_move() || it.is_word()).unwrap_or(tokens.len());
    let ends = |at: usize| tokens[at].is_word() || at > first && starts_transcript(&tokens[at..]);
    (1..tokens.len()).find(|&at| tokens[0].is_word() || ends(at)).unwrap_or(tokens.len())
}

/// Whether six legal first moves come next, run together.
fn starts_transcript(tokens: &[Token]) -> bool {
    let is_joined = |token: &Token| token.lead == Lead::Nothing;
    let is_one_word = |six: &&[Token]| !is_joined(&six[0]) && six[1..].iter().all(is_joined);
    tokens.get(..6).filter(is_one_word).is_some_and(|six| opening(six) == 6)
}

/// In "f5 d6 c3. d3 was better" and in "f5 d6 c3 12 May", the transcript ends at c3.
fn first_sentence(run: &[Token], after: usize, is_ended: bool) -> usize {
    let stop = (1..run.len()).find(|&at| run[at].lead == Lead::Stop).unwrap_or(run.len());
    let is_plain = |token: &Token| token.lead < Lead::Stop && token.number().is_none();
    let is_mention = run.len() - stop <= MENTION && run.iter().skip(stop + 1).all(is_plain);
    let is_group = is_ended && run[stop - 1].lead == Lead::Nothing;
    match run {
        _ if after > 1 && stop < run.len() && is_mention && !is_group => stop,
        [_, .., Token { kind: Kind::Digits(_), .. }] if after > 0 && !is_ended => run.len() - 1,
        _ => run.len(),
    }
}

/// Whether the line is one such as `White: e6`. Where that only labels a move, its word is gone.
fn is_caption(Line { text, tokens }: &Line) -> bool {
    let is_name = |it: &Token| text.split(':').next().is_some_and(|name| name.contains(it.text));
    Detail::of_line(text).is_some()
        && tokens.first().is_some_and(|first| first.is_word() && is_name(first))
        && tokens::squares(tokens).count() < TRANSCRIPT
}
