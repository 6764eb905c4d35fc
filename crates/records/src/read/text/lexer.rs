//! Splits text into lines of tokens.

use std::mem;

use reversi_engine::Square;

use super::asides;
use super::tokens::{Kind, Lead, Line, TRANSCRIPT, Token, opening, squares};
use crate::read::symbols;
use crate::replay::PASS_WORDS;

/// A longer line is taken in parts, which bounds the memory for it.
const MAX_LINE_TOKENS: usize = 4096;

/// The length of a comment that `text` starts with, after the tokens of `line`. A game is none.
pub fn comment(before: &str, text: &str, line: &[Token]) -> Option<usize> {
    let length = asides::comment(before, text, line)?;
    let Some(inside) = text[..length].strip_prefix(['(', '[', '{']) else { return Some(length) };
    let head = symbols::head(inside, 80);
    let inside = Vec::from_iter(Lexer::with_comments(head).flat_map(|line| line.tokens));
    let has_square = |tokens| squares(tokens).next().is_some();
    // A few moves after some words name an opening.
    let least = if line.is_empty() { TRANSCRIPT / 2 } else { TRANSCRIPT };
    // A line of PGN may start with a variation.
    let is_variation = has_square(line) || line.is_empty() && text.starts_with("(1.");
    let is_game = opening(&inside) >= least && !is_variation;
    let is_list = has_square(&inside) && !inside.iter().take(4).any(Token::is_word);
    (!is_list || !is_game && !text.starts_with('[')).then_some(length)
}

/// How many squares a field has, and how many of its first are legal from the usual start.
pub fn glance(field: &str) -> (usize, usize) {
    let tokens = Lexer::new(field).next().unwrap_or_default().tokens;
    (squares(&tokens).count(), opening(&tokens))
}

#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
    skips_comments: bool,
    /// The line so far, and what has come since its last token.
    tokens: Vec<Token<'a>>,
    lead: Lead,
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let start = self.at;
        self.lead = Lead::LineEnd;
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            match byte {
                b' ' | b'\n' => self.skip(Lead::Space, 1),
                _ => self.take_next(),
            }
            if byte == b'\n' || self.tokens.len() >= MAX_LINE_TOKENS {
                break;
            }
        }
        let text = &self.text[start..self.at];
        (!text.is_empty()).then(|| Line { text, tokens: mem::take(&mut self.tokens) })
    }
}

impl<'a> Lexer<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self { text, at: 0, skips_comments: true, tokens: Vec::new(), lead: Lead::LineEnd }
    }

    /// Takes the marks of comments for punctuation.
    pub fn with_comments(text: &'a str) -> Self {
        Self { skips_comments: false, ..Self::new(text) }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn last_kind(&self) -> Option<Kind> {
        self.tokens.last().map(|token| token.kind)
    }

    fn push(&mut self, kind: Kind, length: usize) {
        let lead = mem::replace(&mut self.lead, Lead::Nothing);
        self.tokens.push(Token { kind, lead, text: &self.rest()[..length] });
        self.at += length;
    }

    fn skip(&mut self, lead: Lead, length: usize) {
        (self.lead, self.at) = (self.lead.max(lead), self.at + length);
    }

    fn take_next(&mut self) {
        let (before, rest) = self.text.split_at(self.at);
        let symbol = rest.chars().next().unwrap_or_default();
        let after_square = matches!(self.last_kind(), Some(Kind::Square(_)));
        if self.skips_comments
            && let Some(end) = comment(before, rest, &self.tokens)
        {
            // A line of comment parts two games, as a title does.
            let is_title = self.tokens.is_empty() && "#%/".contains(symbol);
            return if is_title { self.push(Kind::Word, end) } else { self.skip(Lead::Space, end) };
        }
        if let Some(end) = asides::address(before, rest) {
            return self.push(Kind::Word, end);
        }
        let after_number = matches!(self.last_kind(), Some(Kind::Number(_)));
        let letters = || length_of(rest, is_foreign_letter);
        let is_dashes = || rest.strip_prefix("--").is_some_and(|it| !it.starts_with(['-', '>']));
        match symbol {
            '0'..='9' => self.take_number(),
            'a'..='z' | 'A'..='Z' => self.take_word(),
            // After a word, two dashes set off a title.
            '-' if is_dashes() && self.last_kind() != Some(Kind::Word) => self.push(Kind::Pass, 2),
            '-' => self.skip(Lead::Space, length_of(rest, |symbol| symbol == '-')),
            '?' => self.take_question_marks(after_square),
            ';' if after_square => self.skip(Lead::Stop, 1),
            '.' if rest.starts_with(". ") && !after_number => self.skip(Lead::Stop, 1),
            ',' | ';' | '\t' | '|' | ')' => self.skip(Lead::Cell, 1),
            // Japanese sets no space between a side and its move.
            '黒' | '白' if starts_with_square(&rest[3..]) => self.skip(Lead::Space, 3),
            'パ' if &rest[..letters()] == "パス" => self.push(Kind::Pass, 6),
            _ if is_foreign_letter(symbol) => self.push(Kind::Word, letters()),
            _ => self.skip(Lead::Space, symbol.len_utf8()),
        }
    }

    /// Against the end of a move they judge it. In the place of one, they stand for one not known.
    fn take_question_marks(&mut self, after_square: bool) {
        let (before, rest) = self.text.split_at(self.at);
        let (marks, after) = rest.split_at(length_of(rest, |symbol| symbol == '?'));
        let is_move = match before.ends_with(is_in_word) {
            true => marks.len() > 1 && (!after_square || starts_with_square(after)),
            false => marks.len() > 1 || after_square && starts_with_square(after.trim_start()),
        };
        if is_move {
            self.push(Kind::Slip, marks.len())
        } else {
            self.skip(Lead::Space, marks.len())
        }
    }

    fn take_number(&mut self) {
        let (before, rest) = self.text.split_at(self.at);
        let (digits, after) = rest.split_at(length_of(rest, |symbol| symbol.is_ascii_digit()));
        let unit = &after[..length_of(after, is_in_word)];
        let sign = before.strip_suffix(['+', '-', '$']).filter(|it| !it.ends_with(is_in_word));
        // A score, a time or a decimal goes on with a mark and more digits.
        let mut end = digits.len();
        while let [b'.' | b':' | b'/' | b'-', b'0'..=b'9', ..] = rest.as_bytes()[end..] {
            end += 1 + length_of(&rest[end + 1..], is_in_word);
        }
        let kind = match digits.parse() {
            _ if matches!(unit, "s" | "ms") => return self.skip(Lead::Space, end + unit.len()),
            _ if !unit.is_empty() => return self.take_word(),
            _ if sign.is_some() && !before.ends_with('$') => Kind::Value,
            Ok(number) if end > digits.len() && after.starts_with('.') => Kind::Decimal(number),
            Ok(number) if end == digits.len() && after.starts_with(MARKS) => Kind::Number(number),
            Ok(number) if end == digits.len() && sign.is_none() => Kind::Digits(number),
            _ => return self.skip(Lead::Space, end),
        };
        self.push(kind, end);
    }

    /// Letters and digits are moves run together if they all or nearly all read as such.
    fn take_word(&mut self) {
        let (start, first, lead) = (self.at, self.tokens.len(), self.lead);
        while self.rest().starts_with(is_in_word) && self.tokens.len() < 2 * MAX_LINE_TOKENS {
            self.take_piece(first);
        }
        let (word, pieces) = (&self.text[start..self.at], &self.tokens[first..]);
        let count = squares(pieces).count();
        let is_moves = pieces.iter().all(|piece| piece.kind != Kind::Slip)
            || count >= 2 && count * 3 >= word.len()
            || pieces.iter().take_while(|piece| piece.square().is_some()).count() >= 3;
        let is_speaker = self.rest().starts_with(": ") && first == 0 && count < 4;
        let is_name = is_speaker || self.rest().starts_with("'s");
        if is_moves && !is_name {
            return self.skip(if count >= 4 { Lead::Stop } else { Lead::Nothing }, 0);
        }
        let is_ordinal = matches!(word.get(1..), Some("st" | "nd" | "rd" | "th"));
        let is_short = word.len() <= 3 && word.bytes().any(|byte| byte.is_ascii_digit());
        let is_slip = is_short && !is_ordinal && !is_name;
        self.tokens.truncate(first);
        (self.at, self.lead) = (start, lead);
        self.push(if is_slip { Kind::Slip } else { Kind::Word }, word.len());
    }

    /// Takes the next piece of the word that began with token `first`.
    fn take_piece(&mut self, first: usize) {
        let rest = self.rest();
        let digits = rest.bytes().take(3).take_while(u8::is_ascii_digit).count();
        // Numbers stand among the moves in `1f52d6` and in `1.f52.d6`.
        let is_numbered = self.tokens.get(first).is_none_or(|token| token.number().is_some());
        if digits > 0
            && let Ok(number) = rest[..digits].parse()
            && (is_numbered && starts_with_square(&rest[digits..])
                || rest[digits..].strip_prefix(MARKS).is_some_and(starts_with_square))
        {
            self.push(Kind::Number(number), digits);
        } else if let Some(length) = self.pass(rest) {
            self.push(Kind::Pass, length);
        } else if let Some((square, length)) = self.square(rest) {
            self.push(Kind::Square(square), length);
        } else if rest.starts_with('_') {
            self.skip(Lead::Space, 1);
        } else if let [.., slip] = &mut self.tokens[first..]
            && (slip.kind, self.lead) == (Kind::Slip, Lead::Nothing)
        {
            slip.text = &self.text[self.at - slip.text.len()..=self.at];
            self.at += 1;
        } else {
            self.push(Kind::Slip, 1);
        }
    }

    /// A square may be written apart, as `f 5`, and a line of moves may be wrapped inside one. Its
    /// digit is never a move's number, as in `6. c 7. g3`, nor part of "a 5 minute game".
    fn square(&self, text: &str) -> Option<(Square, usize)> {
        let &[column, gap @ (b' ' | b'-' | b'\n'), row, ref after @ ..] = text.as_bytes() else {
            return text.as_bytes().first_chunk().and_then(|&[a, b]| Some((square(a, b)?, 2)));
        };
        let square = square(column, row)?;
        let recent = |count| self.tokens.iter().rev().take(count);
        let after_pass = self.last_kind() == Some(Kind::Pass);
        let is_played = |token: &&Token| token.square().is_some() || token.kind == Kind::Pass;
        let is_square = match (gap, after) {
            (_, [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..]) => false,
            (b'\n', _) => after_pass || recent(2).filter(is_played).count() == 2,
            (_, [b' ' | b'-', b'A'..=b'Z' | b'a'..=b'o' | b'q'..=b'z', b'A'..=b'z', ..]) => false,
            (_, [b'A'..=b'z', ..]) => false,
            _ => !self.text[..self.text.len() - text.len()].ends_with(is_in_word),
        };
        // Any two of these make the digit a number, unless the moves before are written apart too.
        let is_list = gap == b'\n' && !after_pass || recent(3).any(|it| it.number().is_some());
        let next = text[3..].strip_prefix(GAPS).map(|it| it.trim_start_matches(GAPS));
        let signs = [is_list, text[3..].starts_with(MARKS), next.is_some_and(starts_with_square)];
        let is_usual = gap != b'\n' && recent(3).any(|it| it.text.as_bytes().get(1) == Some(&gap));
        let is_number = signs.iter().filter(|&&sign| sign).count() >= 2 && !is_usual;
        (is_square && !is_number).then_some((square, 3))
    }

    /// The word may be wrapped too. In `passe3` the `e` is a column, not the end of the French word.
    fn pass(&self, rest: &str) -> Option<usize> {
        let rest = matches!(rest.as_bytes(), [b'p' | b'P' | b's' | b'S', ..]).then_some(rest)?;
        PASS_WORDS.iter().find_map(|pass| {
            let length = pass.bytes().try_fold(0, |at, letter| {
                let at = at + usize::from(rest[at..].starts_with('\n'));
                rest.as_bytes().get(at)?.eq_ignore_ascii_case(&letter).then_some(at + 1)
            })?;
            let after = &rest[length..];
            let goes_on = after.starts_with(|c: char| c.is_ascii_alphabetic() && !"pP".contains(c));
            let is_whole = !goes_on || self.square(after).is_some();
            (is_whole && self.square(&rest[length - 1..]).is_none()).then_some(length)
        })
    }
}

/// What may follow a move number.
const MARKS: [char; 3] = ['.', ')', ':'];
const GAPS: [char; 7] = [' ', '\t', ',', '|', '.', ')', ':'];

fn square(column: u8, row: u8) -> Option<Square> {
    Square::new(column.to_ascii_lowercase().wrapping_sub(b'a'), row.wrapping_sub(b'1'))
}

fn starts_with_square(text: &str) -> bool {
    matches!(*text.as_bytes(), [column, row, ..] if square(column, row).is_some())
}

fn length_of(text: &str, is_part: impl Fn(char) -> bool) -> usize {
    text.find(|symbol| !is_part(symbol)).unwrap_or(text.len())
}

const fn is_in_word(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '_'
}

/// Unicode counts the free-standing accents as letters too.
fn is_foreign_letter(symbol: char) -> bool {
    !symbol.is_ascii() && symbol.is_alphabetic() && !('\u{2b0}'..='\u{2ff}').contains(&symbol)
}
