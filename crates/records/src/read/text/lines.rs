//! Lines in the order in which they are read, without the words that only label a move.

use std::collections::{BTreeSet, VecDeque};
use std::{iter, mem};

use reversi_engine::{Position, Square};

use super::lexer::Lexer;
use super::tokens::{Kind, Lead, Line, Token, reach};
use super::words::{Sense, is_among, sense};
use crate::read::symbols;

/// Words that say what follows and add nothing to it.
const HEADINGS: &str = "moves move transcript kifu 棋譜";
/// Words that a numbered list may put around each move. `B` could be a slip, and is judged later.
const LABELS: &str = "black white dark light w plays move 黒 白 手目";
/// Words as short as a square that people write after a game.
const CHAT: &str = "gg gl hf hi ha ah eh";
const SMALL_WORDS: &str = "am an as be by do go he da de du el en es";
/// Four moves of a list take no more lines than this.
const LOOKAHEAD: usize = 8;

pub fn read(text: &str) -> impl Iterator<Item = Line<'_>> {
    let (mut lexer, mut speakers) = (Lexer::new(text), Speakers::default());
    let mut ahead = VecDeque::new();
    iter::from_fn(move || {
        while ahead.len() < LOOKAHEAD
            && let Some(line) = lexer.next()
        {
            for (_, cell) in scoresheet(&line, &mut lexer).unwrap_or_else(|| vec![(1, line)]) {
                speakers.learn(&cell);
                ahead.push_back(cell);
            }
        }
        let mut line = ahead.pop_front()?;
        if line.tokens.iter().any(Token::is_word) {
            if line.tokens.iter().any(|token| token.is_move() || token.kind == Kind::Pass) {
                line.tokens.retain(|token| !speakers.words.contains(token.text));
            }
            drop_labels(&mut line);
            mark_slips(&mut line.tokens);
        }
        Some(line)
    })
}

/// The cells in order, if `top` starts a sheet that is numbered down one column and then the next.
fn scoresheet<'a>(top: &Line<'a>, lexer: &mut Lexer<'a>) -> Option<Vec<(usize, Line<'a>)>> {
    let (_, others) = top.tokens.split_first().filter(|(first, _)| first.number() == Some(1))?;
    let second =
        others.windows(2).find_map(|pair| pair[0].number().filter(|_| pair[1].number().is_none()));
    let height = usize::from(second.filter(|second| (3..=60).contains(second))? - 1);
    let mut ahead = lexer.clone();
    let mut cells: Vec<(usize, Line)> = Vec::new();
    for row in 1..=height {
        let tokens = if row == 1 { top.tokens.clone() } else { ahead.next()?.tokens };
        tokens.first()?.number().filter(|&first| usize::from(first) == row)?;
        let mut next = row;
        for mut token in tokens {
            if token.number().map(usize::from) == Some(next) {
                cells.push((next, Line::default()));
                (next, token.lead) = (next + height, Lead::LineEnd);
            }
            cells.last_mut()?.1.tokens.push(token);
        }
    }
    *lexer = ahead;
    cells.sort_by_key(|&(number, _)| number);
    Some(cells)
}

/// The words of lists that name a side before every move, as in `Ann plays f5`.
#[derive(Default)]
struct Speakers<'a> {
    words: BTreeSet<&'a str>,
    /// The last squares, each after the words before it.
    turns: VecDeque<(Vec<&'a str>, Square)>,
}

impl<'a> Speakers<'a> {
    /// Four legal moves, with the same words before every other one, do not happen by chance.
    fn learn(&mut self, line: &Line<'a>) {
        let (turns, mut words) = (&mut self.turns, Vec::new());
        for token in &line.tokens {
            words.extend(token.is_word().then_some(token.text));
            let Some(square) = token.square() else { continue };
            turns.push_back((mem::take(&mut words), square));
            if turns.len() == 4
                && let Some((first, opening)) = turns.pop_front()
                && let [second, third, fourth] = [0, 1, 2].map(|turn| &turns[turn].0)
                && [third, fourth].iter().all(|words| (1..=3).contains(&words.len()))
                && (first.ends_with(third) && second == fourth)
                && let squares = iter::once(opening).chain(turns.iter().map(|turn| turn.1))
                && reach(Position::START, squares) == 4
            {
                self.words.extend(third.iter().chain(fourth));
            }
        }
    }
}

fn drop_labels(Line { text, tokens }: &mut Line) {
    let has_colon = |word| text.split_once(word).is_some_and(|it| it.1.trim().starts_with(':'));
    if let [first, next, ..] = &mut tokens[..]
        && is_among(HEADINGS, first)
        && (next.number().is_some() || has_colon(first.text))
    {
        next.lead = Lead::LineEnd;
        tokens.remove(0);
    }
    if tokens.first().is_some_and(|first| first.number().is_some()) {
        tokens.retain(|token| !is_among(LABELS, token));
    }
}

/// A word that starts no sentence is a slip if it looks like one: `c`, `ct`, `CT` or `g3ff`. With
/// one capital it is a name.
fn mark_slips(line: &mut [Token]) {
    for words in line.chunk_by_mut(|a, b| a.is_word() && b.is_word()) {
        if let [word, rest @ ..] = words
            && word.is_word()
            && let [b'a'..=b'h' | b'A'..=b'H']
            | [b'a'..=b'h', b'a'..=b'z']
            | [b'A'..=b'H', b'A'..=b'Z']
            | [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', _, _] = word.text.as_bytes()
            && !is_among(CHAT, word)
            && (rest.is_empty() || !is_among(SMALL_WORDS, word))
            && let may_be_word = (|| word.lead == Lead::LineEnd || is_among("a at et", word))
            && (rest.is_empty() || !may_be_word() || sense(&[], rest, false, false) == Sense::Ended)
        {
            word.kind = Kind::Slip;
        }
    }
}

/// A word that `after` starts with, if it is as short as a square and starts no sentence.
/// It may stand on the next line only if the game `has_lines`.
pub fn short_word(after: &str, has_lines: bool) -> Option<&str> {
    let near = Lexer::new(symbols::head(after, 80)).take(1 + usize::from(has_lines));
    let mut tokens = near.flat_map(|line| line.tokens).skip_while(|it| it.number().is_some());
    let word = tokens.next().filter(Token::is_word)?;
    // `X`, `O` and `W` name the side that is to move or has won.
    let is_letter =
        |it: char| it.is_ascii_alphabetic() && !"XOW".contains(it) || ('ぁ'..='ん').contains(&it);
    let is_short =
        word.text.len() == 2 && word.text.is_ascii() || word.text.parse().is_ok_and(is_letter);
    let goes_on = tokens.next().is_some_and(|it| it.is_word() && it.lead < Lead::LineEnd);
    (is_short && (!goes_on || is_among(CHAT, &word))).then_some(word.text)
}
