//! The syntax that SGF and GGF share: `(;` and properties such as `B[f5]`, up to `)`.

use crate::fault::excerpt;
use crate::{Damage, Fault};

/// One value of a property. `AB[d5][e4]` makes two.
pub struct Property<'a> {
    /// Its capitals, or 0 in place of a second. Names with more are not kept.
    pub name: [u8; 2],
    pub value: &'a str,
}

/// One game.
pub struct Collected<'a> {
    /// Its text.
    pub source: &'a str,
    /// Those of its main line.
    pub properties: Vec<Property<'a>>,
    /// What went wrong after the last of them.
    pub fault: Option<Fault>,
    /// All of it, if it has a variation or a comment.
    pub annotated: Option<Pieces<'a>>,
}

pub enum Piece<'a> {
    Open,
    Close,
    Node,
    Property(Property<'a>),
    /// Something else, whose first symbol is skipped, and what follows that.
    Stray(char, &'a str),
    CutOff,
}

/// The pieces of one game, between its own brackets.
#[derive(Clone)]
pub struct Pieces<'a> {
    rest: &'a str,
    name: Option<[u8; 2]>,
    depth: usize,
}

/// Where the first game starts.
pub fn find(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|at| {
        let node = text[at + 1..].trim_start().strip_prefix(';');
        node.is_some_and(|node| starts_property(node.trim_start_matches([';', ' ', '\n', '\t'])))
    })
}

fn starts_property(text: &str) -> bool {
    let (name, rest) = split_name(text);
    !name.is_empty() && rest.trim_start().starts_with('[')
}

fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count())
}

/// Takes the next game off the front of `text`.
pub fn next_game<'a>(text: &mut &'a str) -> Option<Collected<'a>> {
    let game = &text[find(text)?..];
    let all = Pieces { rest: &game[1..], name: None, depth: 1 };
    let (mut pieces, mut properties, mut fault) = (all.clone(), Vec::new(), None);
    // The main line takes the first branch at every fork, so it ends at the first `)`.
    let (mut on_main_line, mut has_moves, mut is_annotated) = (true, false, false);
    for piece in &mut pieces {
        match piece {
            Piece::Close => (on_main_line, is_annotated) = (false, true),
            _ if !on_main_line => {}
            Piece::Property(property) => {
                has_moves |= matches!(&property.name, b"B\0" | b"W\0");
                is_annotated |= &property.name == b"C\0";
                properties.push(property);
            }
            // Among the moves, this may be what is left of one. Before them it is part of a name.
            Piece::Stray(symbol, rest) if has_moves => {
                (fault, on_main_line) = (Some(unreadable(symbol, rest)), false);
            }
            Piece::CutOff => fault = Some(Fault::CutOff),
            _ => {}
        }
    }
    *text = pieces.rest;
    let source = &game[..game.len() - text.len()];
    Some(Collected { source, properties, fault, annotated: is_annotated.then_some(all) })
}

pub fn unreadable(symbol: char, rest: &str) -> Fault {
    Fault::Damaged(Damage::Unreadable(excerpt(&format!("{symbol}{}", excerpt(rest)))))
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        while self.depth > 0 {
            let text = &mut self.rest;
            *text = text.trim_start();
            let Some(symbol) = text.chars().next().filter(|_| !starts_game(text)) else {
                self.depth = 0;
                return Some(Piece::CutOff);
            };
            if symbol.is_ascii_alphabetic() {
                let (word, rest) = split_name(text);
                (self.name, *text) = (short_name(word), rest);
                if rest.trim_start().starts_with('[') {
                    continue;
                }
            } else {
                *text = &text[symbol.len_utf8()..];
            }
            return Some(match symbol {
                '(' => {
                    self.depth += 1;
                    Piece::Open
                }
                ')' => {
                    self.depth -= 1;
                    return (self.depth > 0).then_some(Piece::Close);
                }
                ';' => {
                    self.name = None;
                    Piece::Node
                }
                '[' => match (take_value(text), self.name) {
                    (Some(value), Some(name)) => Piece::Property(Property { name, value }),
                    (Some(_), None) => continue,
                    (None, _) => {
                        self.depth = 0;
                        Piece::CutOff
                    }
                },
                _ => Piece::Stray(symbol, text),
            });
        }
        None
    }
}

/// A game that starts inside another means that the other was cut off.
fn starts_game(text: &str) -> bool {
    text.starts_with("(;GM[") || text.starts_with("(;FF[")
}

/// Old SGF pads its names with small letters, as in `PlayerBlack`.
fn short_name(word: &str) -> Option<[u8; 2]> {
    let has_capitals = word.bytes().any(|letter| letter.is_ascii_uppercase());
    let mut letters = word
        .bytes()
        .filter(|letter| !has_capitals || letter.is_ascii_uppercase())
        .map(|letter| letter.to_ascii_uppercase());
    let name = [letters.next()?, letters.next().unwrap_or(0)];
    letters.next().is_none().then_some(name)
}

/// Takes a value and its `]`. If it is never closed, stops at the next game or the end.
fn take_value<'a>(text: &mut &'a str) -> Option<&'a str> {
    let all = *text;
    let mut bytes = all.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            // GGF has no escapes, so there a name may end in a backslash.
            b'\\' if !all[at + 1..].starts_with("]PW[") => drop(bytes.next()),
            b']' => {
                *text = &all[at + 1..];
                return Some(&all[..at]);
            }
            b'\n' if starts_game(all[at + 1..].trim_start_matches(['1', '2', ' '])) => {
                *text = &all[at..];
                return None;
            }
            _ => {}
        }
    }
    *text = "";
    None
}

/// A value as text, without SGF's backslashes and the line breaks that they make soft.
pub fn unescaped(value: &str) -> String {
    let mut symbols = value.chars();
    let mut text = String::new();
    while let Some(symbol) = symbols.next() {
        match symbol {
            '\\' => text.extend(symbols.next().or(Some(symbol)).filter(|&next| next != '\n')),
            _ => text.push(symbol),
        }
    }
    text
}
