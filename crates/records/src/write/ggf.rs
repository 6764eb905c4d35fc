//! The Generic Game Format.

use reversi_engine::{Color, Position, Scoring, Square};

use super::details::{Date, Details};
use super::side;
use crate::FullRecord;
use crate::comment::harmless;

/// GGS writes a time of day, and Edax expects one. This one shows the reader that a date is ours.
pub const MIDNIGHT: &str = "_00:00:00.UTC";

impl FullRecord {
    /// One line of the Generic Game Format, which NBoard, Edax and Egaroucid read. Several joined
    /// make a file of games. NBoard refuses any tag that the format lacks, so the event is given
    /// as the place, and variations, notes and the count of dealt moves are left out.
    pub fn to_ggf(&self) -> String {
        let details = Details::of(self);
        let date = match details.date.filter(Date::is_whole) {
            Some(day) => Some(format!("{day}{MIDNIGHT}")),
            None => self.date.as_ref().map(|date| harmless(date.as_str())),
        };
        let mut ggf = String::from("(;GM[Othello]");
        let mut push = |name, value: &str| ggf.extend([name, "[", value, "]"]);
        for (name, value) in
            [("PC", details.event), ("DT", date), ("PB", details.dark), ("PW", details.light)]
        {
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

/// Dark's lead in discs, as the page and the other forms count it.
fn result(end: Position) -> String {
    end.final_lead(Scoring::Discs).map_or("?".into(), |lead| format!("{lead:+}.000"))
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
