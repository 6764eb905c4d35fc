//! Transcripts and GGF.

use reversi_engine::{Color, Position, Square};

use crate::{GameRecord, Label};

impl GameRecord {
    /// The moves run together, such as `f5d6c3`. The position comes first if it is not the usual
    /// start, or if there is nothing else to write.
    pub fn to_transcript(&self) -> String {
        let (start, moves) = (self.game.start(), self.game.transcript());
        if moves.is_empty() {
            start.to_string()
        } else if start == Position::START {
            moves
        } else {
            format!("{start} {moves}")
        }
    }

    /// One line of the Generic Game Format, which NBoard, Edax and Egaroucid read.
    pub fn to_ggf(&self) -> String {
        let mut ggf = String::from("(;GM[Othello]");
        for (name, label) in [("DT", &self.date), ("PB", &self.dark), ("PW", &self.light)] {
            if let Some(label) = label {
                push_property(&mut ggf, name, &without_brackets(label));
            }
        }
        push_property(&mut ggf, "RE", &result(self.game.position()));
        push_property(&mut ggf, "TY", "8");
        push_property(&mut ggf, "BO", &board(self.game.start()));
        for ply in self.game.plies() {
            push_property(&mut ggf, side(ply.color()), &ply.square.to_string());
            if ply.forced_pass() {
                push_property(&mut ggf, side(ply.color().opponent()), "PA");
            }
        }
        ggf + ";)\n"
    }
}

fn push_property(ggf: &mut String, name: &str, value: &str) {
    ggf.extend([name, "[", value, "]"]);
}

/// GGF has no escapes, so a bracket in a name would end it.
fn without_brackets(label: &Label) -> String {
    let harmless = |symbol| match symbol {
        '[' => '(',
        ']' => ')',
        '\\' => '/',
        other => other,
    };
    label.as_str().chars().map(harmless).collect()
}

const fn side(color: Color) -> &'static str {
    match color {
        Color::Dark => "B",
        Color::Light => "W",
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
