//! A finished review as text, to keep with its game.
//!
//! Each position that has moves takes a line: `exact`, `book` or `estimate`, and then each move's
//! value and line of play, best first, as in `estimate 2 d6c3 -1 f6e6 -6 f4e3`. Values that were
//! moved to agree with the book say how far, as in `estimate+2`.

use reversi_engine::{Analysis, Basis, Game, MoveValue, Ply, Position};

use crate::move_values::MOST_DISCS;
use crate::{GameValues, MoveValues};

const fn word(basis: Basis) -> &'static str {
    match basis {
        Basis::Estimate => "estimate",
        Basis::Book => "book",
        Basis::Exact => "exact",
    }
}

impl GameValues {
    /// A kept review holds for as long as this does. It is raised when, and only when, the analysis
    /// gives other values, which a test notices.
    pub const VERSION: &str = "2";

    /// What it holds for `game`, once all of that is final.
    pub fn to_text(&self, game: &Game) -> Option<String> {
        positions(game).map(|position| Some(write(self.settled(position)?) + "\n")).collect()
    }

    /// Reads what [`to_text`](Self::to_text) wrote, unless it is of another game or damaged: a
    /// value out of range, or one that its own line or the next position contradicts.
    pub fn from_text(game: &Game, text: &str) -> Option<Self> {
        let (mut values, mut lines) = (Self::default(), text.lines());
        for position in positions(game) {
            values.replace(read(position, lines.next()?).filter(ends_on_its_values)?, true);
        }
        let agrees = |ply: Ply| {
            let next = values.lead(ply.after).map(|lead| lead.of(ply.color()));
            values.judge(ply).map(|it| it.value) == next
        };
        (lines.next().is_none() && game.plies().all(agrees)).then_some(values)
    }
}

fn positions(game: &Game) -> impl Iterator<Item = Position> {
    game.plies().map(|ply| ply.before).chain([game.position()]).filter(|it| !it.is_over())
}

/// Where the line of an exact value reaches the end of the game, the result is that value.
fn ends_on_its_values(move_values: &MoveValues) -> bool {
    let mover = move_values.position().turn();
    let is_sound = |(value, line): (i32, &Game)| {
        let count = |color| line.position().count(color) as i32;
        !line.position().is_over() || count(mover) - count(mover.opponent()) == value
    };
    !move_values.is_exact() || move_values.ranked().all(is_sound)
}

fn write(move_values: &MoveValues) -> String {
    let add = |text, (value, line): (i32, &Game)| format!("{text} {value} {}", line.transcript());
    let shift =
        if move_values.shift == 0 { String::new() } else { format!("{:+}", move_values.shift) };
    move_values.ranked().fold(format!("{}{shift}", word(move_values.basis())), add)
}

fn read(position: Position, text: &str) -> Option<MoveValues> {
    let discs = |text: &str| text.parse().ok().filter(|it| (-MOST_DISCS..=MOST_DISCS).contains(it));
    let mut words = text.split(' ');
    let first = words.next()?;
    let mut bases = [Basis::Estimate, Basis::Book, Basis::Exact].into_iter();
    let (basis, shift) = bases.find_map(|it| Some((it, first.strip_prefix(word(it))?)))?;
    let mut moves = Vec::new();
    while let Some(value) = words.next() {
        let line: Vec<_> = Game::read_transcript(words.next()?).collect::<Result<_, _>>().ok()?;
        moves.push(MoveValue { square: *line.first()?, value: 100 * discs(value)?, line });
    }
    let analysis = moves.is_sorted_by_key(|it| -it.value).then_some(Analysis { basis, moves })?;
    let mut move_values = MoveValues::new(position, &analysis)?;
    move_values.shift = if shift.is_empty() { 0 } else { discs(shift)? };
    Some(move_values)
}
