//! The Generic Game Format.

use reversi_engine::{Color, Position, Scoring, Square};

use super::details::Details;
use super::side;
use crate::GameRecord;
use crate::comment::harmless;

/// In GGF's place, these keys show that what follows is ours, and no other program's name or town.
pub const DATE_KEY: &str = "Date: ";
pub const EVENT_KEY: &str = "Event: ";

impl GameRecord {
    /// One line of the Generic Game Format, which NBoard, Edax and Egaroucid read. Several joined
    /// make a file of games. NBoard refuses any tag that the format lacks, so the event and the
    /// date's own spelling go in the place, and variations, notes and dealt moves are left out.
    pub fn to_ggf(&self) -> String {
        let details = Details::of(self);
        let day = details.date.filter(|date| date.day().is_some()).map(|day| day.to_string());
        let spelled = self.date.as_ref().map(|date| harmless(date.as_str()));
        let (date, spelled) = match day {
            // GGS writes a time of day, and Edax expects one.
            Some(day) => (Some(format!("{day}_00:00:00.UTC")), spelled.filter(|it| *it != day)),
            None => (spelled, None),
        };
        let mut ggf = String::from("(;GM[Othello]");
        let mut push = |name, value: &str| ggf.extend([name, "[", value, "]"]);
        let place = place(spelled, details.event);
        for (name, value) in
            [("DT", date), ("PC", place), ("PB", details.dark), ("PW", details.light)]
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

/// `Date: 2025-03-01; Event: Club night`. The event is last, since it may hold anything.
fn place(date: Option<String>, event: Option<String>) -> Option<String> {
    match (date.map(|it| [DATE_KEY, &it].concat()), event.map(|it| [EVENT_KEY, &it].concat())) {
        (Some(date), Some(event)) => Some(date + "; " + &event),
        (date, event) => date.or(event),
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
