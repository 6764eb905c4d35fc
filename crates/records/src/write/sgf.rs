//! The Smart Game Format, version 4.

use std::cmp::Ordering;

use reversi_engine::{Color, Position, Square};

use super::details::Details;
use super::side;
use crate::{GameRecord, comment};

impl GameRecord {
    /// The game as SGF, with its variations and notes. Several joined make a file of games.
    pub fn to_sgf(&self) -> String {
        let details = Details::of(self);
        let date = details.date.as_ref().map(|date| date.to_string().replace('.', "-"));
        let exact = details.exact(date.as_deref());
        let mut sgf = String::from("(;GM[2]FF[4]CA[UTF-8]SZ[8]");
        for (name, value) in [
            ("EV", details.event),
            ("DT", date),
            ("PB", details.dark),
            ("PW", details.light),
            ("RE", result(self.game.position())),
            ("GC", details.note),
            ("XD", exact),
        ] {
            value.inspect(|value| sgf.extend([name, "[", value, "]"]));
        }
        sgf += &set_up(self.game.start());
        let mut writer = Writer { record: self, path: Vec::new(), sgf };
        writer.write_replies(self.game.start());
        writer.sgf + ")\n"
    }
}

struct Writer<'a> {
    record: &'a GameRecord,
    path: Vec<Square>,
    sgf: String,
}

impl Writer<'_> {
    fn write_replies(&mut self, position: Position) {
        let GameRecord { game, variations, .. } = self.record;
        let replies = variations.after(game, &self.path);
        // The first branch is the game, so where that has stopped it is an empty one.
        let has_stopped = self.path == game.moves() && !replies.is_empty();
        let (open, close) = if has_stopped || replies.len() > 1 { ("\n(", ")") } else { ("", "") };
        if has_stopped {
            self.sgf += "\n(;)";
        }
        for square in replies {
            let Ok(after) = position.play(square) else { continue };
            self.path.push(square);
            self.sgf.extend([open, ";", side(position.turn()), &point(square)]);
            if let Some(note) = variations.note(&self.path) {
                let comment = comment::write(note, note.as_str().to_owned());
                self.sgf.extend(["C[", &escaped(&comment), "]"]);
            }
            if after.turn() == position.turn() {
                self.sgf.extend([";", side(position.turn().opponent()), "[]"]);
            }
            self.write_replies(after);
            self.sgf += close;
            self.path.pop();
        }
    }
}

/// Programs differ on whether the usual four discs are there unasked, so every disc is given.
fn set_up(start: Position) -> String {
    let mut text = String::from("\n");
    for (name, squares) in [
        ("AB", start.discs(Color::Dark)),
        ("AW", start.discs(Color::Light)),
        ("AE", start.empties() & !Position::START.empties()),
    ] {
        text.extend((!squares.is_empty()).then_some(name));
        text.extend(squares.into_iter().map(point));
    }
    text + "PL[" + side(start.turn()) + "]\n"
}

/// `[fe]` for f5.
fn point(square: Square) -> String {
    format!("[{}{}]", char::from(b'a' + square.column()), char::from(b'a' + square.row()))
}

/// An opening bracket needs no backslash, but with one no note looks like the start of a game.
fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]")
}

fn result(end: Position) -> Option<String> {
    let (dark, light) = (end.count(Color::Dark), end.count(Color::Light));
    end.is_over().then(|| match dark.cmp(&light) {
        Ordering::Greater => format!("B+{}", dark - light),
        Ordering::Less => format!("W+{}", light - dark),
        Ordering::Equal => "0".into(),
    })
}
