//! Games to review, and analyses of them.

use std::sync::LazyLock;

use reversi_engine::{
    Analysis, Effort, Game, Level, MoveValue, Position, Square, Weights, analyse, choose_move,
};
use reversi_review::{Appraisal, Explanation, Notebook};

pub static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    Weights::from_bytes(include_bytes!("../../../../public/weights.bin")).unwrap()
});

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn game(transcript: &str) -> Game {
    let squares = Game::read_transcript(transcript).map(Result::unwrap);
    Game::from_moves(Position::START, squares).unwrap()
}

pub fn computer_game(level: Level, seed: u64) -> Game {
    let mut game = Game::default();
    while let Ok(choice) = choose_move(game.position(), level, seed, None) {
        game.play(choice.square).unwrap();
    }
    game
}

/// Games of the engine's own, from Easy against itself to Expert. They are written down, so that a
/// change to a level does not change what is tested here.
pub fn sample() -> Vec<Game> {
    let rows = include_str!("../data/games.tsv").lines().skip(1);
    rows.map(|row| game(row.split_once('\t').unwrap().1)).collect()
}

/// The engine's appraisal: solved near the end, where that is cheap, and quick before.
pub fn appraise(position: Position) -> Appraisal {
    let effort = if position.empties().len() <= 15 { Effort::Full } else { Effort::Quick };
    Appraisal::new(position, &analyse(position, effort, &WEIGHTS)).unwrap()
}

/// The sample, with an appraisal of every position in it.
pub static REVIEWED: LazyLock<Vec<(Game, Notebook)>> = LazyLock::new(|| {
    let reviewed = |game: Game| {
        let mut notebook = Notebook::default();
        game.plies().for_each(|ply| notebook.insert(appraise(ply.before), Effort::Full));
        (game, notebook)
    };
    sample().into_iter().map(reviewed).collect()
});

/// An invented appraisal in which `played` is worth `value` and every other move `best`, in
/// hundredths of a disc.
pub fn invented(
    position: Position,
    played: Square,
    value: i32,
    best: i32,
    exact: bool,
) -> Appraisal {
    let valued = |square| {
        let value = if square == played { value } else { best };
        MoveValue { square, value, line: vec![square] }
    };
    let mut moves: Vec<_> = position.legal_moves().into_iter().map(valued).collect();
    moves.sort_by_key(|it| -it.value);
    Appraisal::new(position, &Analysis { exact, moves }).unwrap()
}

/// The explanation of `played` on such values, with the next position bearing them out.
pub fn explained(
    position: Position,
    played: Square,
    value: i32,
    best: i32,
    exact: bool,
) -> Option<Explanation> {
    let ply = Game::from_moves(position, [played]).unwrap().plies().next().unwrap();
    let mut notebook = Notebook::default();
    notebook.insert(invented(position, played, value, best, exact), Effort::Full);
    notebook.insert(invented(ply.after, played, -value, -value, exact), Effort::Full);
    Explanation::new(ply, &notebook)
}
