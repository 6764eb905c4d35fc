//! The Generic Game Format.

use reversi_engine::{Color, Position, Square};

use super::details::{Date, Details};
use super::side;
use crate::FullRecord;

impl FullRecord {
    /// One line of the Generic Game Format, which NBoard, Edax and Egaroucid read. Several joined
    /// make a file of games. It has no place for variations, or for notes on moves.
    pub fn to_ggf(&self) -> String {
        let mut details = Details::of(self);
        // GGS writes a time of day, and Edax expects one.
        let date = details.date.take().filter(Date::is_whole).map(|date| date.to_string());
        let exact = details.exact(date.as_deref());
        let mut ggf = String::from("(;GM[Othello]");
        let mut push = |name, value: &str| ggf.extend([name, "[", value, "]"]);
        for (name, value) in [
            ("EV", details.event),
            ("DT", date.map(|date| format!("{date}_00:00:00.UTC"))),
            ("PB", details.dark),
            ("PW", details.light),
            ("GC", details.note),
            ("XD", exact),
        ] {
            value.inspect(|value| push(name, value));
        }
        push("RE", &result(self.game.position()));
        push("TY", "8");
        push("BO", &board(self.game.start()));
        for ply in self.game.plies() {
            push(side(ply.color()), &ply.square.to_string());
            if ply.forced_pass() {
                push(side(ply.color().opponent()), "PA");
            }
        }
        ggf + ";)\n"
    }
}

/// Dark's lead. GGF gives the empty squares to the winner.
fn result(end: Position) -> String {
    if !end.is_over() {
        return "?".into();
    }
    let lead = end.count(Color::Dark) as i32 - end.count(Color::Light) as i32;
    format!("{:+}.000", lead + lead.signum() * end.empties().len() as i32)
}

fn board(start: Position) -> String {
    let symbol = |disc| match disc {
        Some(Color::Dark) => '*',
        Some(Color::Light) => 'O',
        None => '-',
    };
    let mut text = String::from("8");
    for square in Square::all() {
        if square.column() == 0 {
            text.push(' ');
        }
        text.push(symbol(start.at(square)));
    }
    text.extend([' ', symbol(Some(start.turn()))]);
    text
}
