//! PGN, as PlayOK writes it.

use reversi_engine::{Color, Position, Square};

use super::details::Details;
use crate::{GameRecord, comment};

const LINE_WIDTH: usize = 79;

impl GameRecord {
    /// The game as PGN, with its variations and notes, and a blank line after it. Several joined
    /// make a file of games.
    pub fn to_pgn(&self) -> String {
        let details = Details::of(self);
        let exact = details.exact(details.date.as_ref().map(ToString::to_string).as_deref());
        let date = details.date.map_or("????.??.??".into(), |date| {
            date.to_string() + &".??".repeat(date.unknown_parts())
        });
        let start = self.game.start();
        let needs_start = start != Position::START || self.game.moves().is_empty();
        let known = |value: Option<String>| value.or_else(|| Some("?".into()));
        let mut pgn = String::new();
        for (name, value) in [
            ("Event", known(details.event)),
            ("Date", Some(date)),
            ("Black", known(details.dark)),
            ("White", known(details.light)),
            ("Result", Some(result(self.game.position()))),
            ("Variant", (self.dealt == 8).then(|| "xot".into())),
            ("FEN", needs_start.then(|| start.to_string())),
            ("Details", exact),
        ] {
            pgn.extend(value.map(|value| format!("[{name} \"{}\"]\n", value.replace('"', "\\\""))));
        }
        pgn.extend(details.note.map(|note| format!("\n{{{note}}}")));
        let mut width = LINE_WIDTH;
        for item in Movetext::of(self).into_iter().chain([result(self.game.position())]) {
            let fits = width + 1 + item.len() <= LINE_WIDTH;
            width = item.len() + if fits { width + 1 } else { 0 };
            pgn.extend([if fits { " " } else { "\n" }, &item]);
        }
        pgn + "\n\n"
    }
}

/// The moves, notes and variations, as items between which a line may break.
struct Movetext<'a> {
    record: &'a GameRecord,
    items: Vec<String>,
    /// Whether the last item is a number with Dark's move, and has room for Light's.
    awaits_light: bool,
}

/// Where a line has come to.
#[derive(Clone)]
struct Place {
    path: Vec<Square>,
    position: Position,
    /// From 0, which is Dark's first. A pass takes one.
    turn: usize,
}

impl<'a> Movetext<'a> {
    fn of(record: &'a GameRecord) -> Vec<String> {
        let position = record.game.start();
        let mut place = Place { path: Vec::new(), position, turn: 0 };
        let mut text = Self { record, items: Vec::new(), awaits_light: false };
        if position.turn() == Color::Light {
            text.push_turn(&mut place, "...");
        }
        record
            .game
            .moves()
            .iter()
            .for_each(|&square| text.push_move_and_others(&mut place, square));
        if record.game.moves().is_empty() {
            let lines = record.variations.after(&record.game, &[]);
            lines.into_iter().for_each(|square| text.push_variation(place.clone(), square));
        }
        text.items
    }

    fn push_variation(&mut self, mut place: Place, square: Square) {
        self.in_brackets(|text| {
            text.push_move(&mut place, square);
            text.follow(&mut place, square);
            text.push_rest(place);
        });
    }

    fn push_rest(&mut self, mut place: Place) {
        let GameRecord { game, variations, .. } = self.record;
        while let Some(&square) = variations.after(game, &place.path).first() {
            self.push_move_and_others(&mut place, square);
        }
    }

    fn push_move_and_others(&mut self, place: &mut Place, square: Square) {
        let (GameRecord { game, variations, .. }, before) = (self.record, place.clone());
        self.push_move(place, square);
        for other in variations.after(game, &before.path).into_iter().skip(1) {
            self.push_variation(before.clone(), other);
        }
        // Moves past the game's end would be read as its own, so their variation repeats its last.
        if game.moves().split_last() == Some((&square, &before.path[..]))
            && !variations.after(game, game.moves()).is_empty()
        {
            self.in_brackets(|text| {
                let mut place = before;
                text.push_turn(&mut place, &square.to_string());
                text.follow(&mut place, square);
                text.push_rest(place);
            });
        }
        self.follow(place, square);
    }

    fn push_move(&mut self, place: &mut Place, square: Square) {
        self.push_turn(place, &square.to_string());
        if let Some(note) = self.record.variations.note(&[&place.path[..], &[square]].concat()) {
            let comment = comment::write(note, comment::harmless(note.as_str()));
            self.items.push(format!("{{{comment}}}"));
            self.awaits_light = false;
        }
    }

    /// Moves `place` on, past any pass.
    fn follow(&mut self, place: &mut Place, square: Square) {
        let (mover, after) = (place.position.turn(), place.position.play(square));
        place.path.push(square);
        place.position = after.unwrap_or(place.position);
        if place.position.turn() == mover {
            self.push_turn(place, "--");
        }
    }

    fn push_turn(&mut self, place: &mut Place, text: &str) {
        let (number, is_dark) = (place.turn / 2 + 1, place.turn.is_multiple_of(2));
        match self.items.last_mut() {
            Some(item) if self.awaits_light => item.extend([" ", text]),
            _ => self.items.push(format!("{number}{} {text}", if is_dark { "." } else { "..." })),
        }
        (self.awaits_light, place.turn) = (is_dark, place.turn + 1);
    }

    fn in_brackets(&mut self, push: impl FnOnce(&mut Self)) {
        let first = self.items.len();
        self.awaits_light = false;
        push(self);
        self.awaits_light = false;
        let last = self.items.len() - 1;
        self.items[first].insert(0, '(');
        self.items[last].push(')');
    }
}

fn result(end: Position) -> String {
    if end.is_over() {
        format!("{}-{}", end.count(Color::Dark), end.count(Color::Light))
    } else {
        "*".into()
    }
}
