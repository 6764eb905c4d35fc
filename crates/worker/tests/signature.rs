//! The moves and node counts in `signature.jsonl`, natively. The browser tests put the same
//! requests to both builds of the shipped worker. `./run signature` writes the file anew.

use std::{env, fs};

use reversi_engine::{Book, Level, Position, Rung, Scoring, Weights, choose_move};
use reversi_worker::{Reply, Request, answer};
use serde::{Deserialize, Serialize};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/signature.jsonl");

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Exchange {
    request: Request,
    reply: Reply,
}

/// The first position with a choice of moves and at most this many empty squares, in a Medium game.
fn position_with(empties: usize) -> Position {
    let mut position = Position::START;
    while position.empties().len() > empties || position.legal_moves().len() < 2 {
        let choice = choose_move(position, Level::Medium, 3, None).unwrap();
        position = position.play(choice.square).unwrap();
    }
    position
}

fn requests() -> impl Iterator<Item = Request> {
    let rungs = [Rung::LOWEST, Rung::HIGHEST].map(Level::Rung);
    let moves = Level::NAMED.into_iter().chain(rungs).flat_map(|level| {
        // Master's moves take a second or so each.
        let stages: &[u32] =
            if level == Level::Master { &[56, 34, 18] } else { &[60, 52, 43, 34, 25, 16, 9] };
        stages.iter().map(move |&empties| Request::Move {
            position: position_with(empties as usize),
            level,
            seed: u32::MAX - empties,
        })
    });
    let solve = |scoring| Request::Solve { position: position_with(17), scoring };
    moves.chain([Scoring::Discs, Scoring::Tournament].map(solve))
}

#[test]
fn the_engine_gives_the_recorded_moves_and_node_counts() {
    let weights = Weights::from_bytes(include_bytes!("../../../public/weights.bin")).unwrap();
    let book = Book::from_bytes(include_bytes!("../../../public/book.bin")).unwrap();
    let exchange =
        |request| Exchange { reply: answer(&request, &weights, &book, drop).unwrap(), request };
    let actual: Vec<_> = requests().map(exchange).collect();
    if env::var_os("WRITE_SIGNATURE").is_some() {
        let lines = actual.iter().map(|each| serde_json::to_string(each).unwrap() + "\n");
        fs::write(FILE, lines.collect::<String>()).unwrap();
    }

    let recorded = fs::read_to_string(FILE).unwrap();
    assert_eq!(recorded.lines().count(), actual.len());
    for (line, actual) in recorded.lines().zip(actual) {
        let recorded: Exchange = serde_json::from_str(line).unwrap();
        assert_eq!(actual, recorded, "if the engine was meant to change, run ./run signature");
    }
}
