//! A finished review as text, to keep with its game.
//!
//! Each position that has moves takes a line: `exact` or `estimate`, and then each move's value and
//! line of play, best first, as in `estimate 2 d6c3 -1 f6e6 -6 f4e3`.

use reversi_engine::{Analysis, Effort, Game, MoveValue, Position};

use crate::{Appraisal, Notebook};

impl Notebook {
    /// What it holds for `game`, once all of that is final.
    pub fn to_text(&self, game: &Game) -> Option<String> {
        positions(game).map(|position| Some(write(self.settled(position)?) + "\n")).collect()
    }

    /// Reads what [`to_text`](Self::to_text) wrote, unless it is damaged or of another game.
    pub fn from_text(game: &Game, text: &str) -> Option<Self> {
        let (mut notebook, mut lines) = (Self::default(), text.lines());
        for position in positions(game) {
            notebook.insert(Appraisal::new(position, &read(lines.next()?)?)?, Effort::Full);
        }
        lines.next().is_none().then_some(notebook)
    }
}

fn positions(game: &Game) -> impl Iterator<Item = Position> {
    game.plies().map(|ply| ply.before).chain([game.position()]).filter(|it| !it.is_over())
}

fn write(appraisal: &Appraisal) -> String {
    let basis = if appraisal.is_exact() { "exact" } else { "estimate" };
    let add = |text, (value, line): (i32, &Game)| format!("{text} {value} {}", line.transcript());
    appraisal.ranked().fold(basis.to_owned(), add)
}

fn read(text: &str) -> Option<Analysis> {
    let mut words = text.split(' ');
    let (exact, mut moves) = (words.next()? == "exact", Vec::new());
    while let Some(value) = words.next() {
        let line: Vec<_> = Game::read_transcript(words.next()?).collect::<Result<_, _>>().ok()?;
        let value = 100 * i32::from(value.parse::<i8>().ok()?);
        moves.push(MoveValue { square: *line.first()?, value, line });
    }
    moves.is_sorted_by_key(|it| -it.value).then_some(Analysis { exact, moves })
}
