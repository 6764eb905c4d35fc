//! Short games, and their reviews by the real engine.

use std::sync::LazyLock;

use reversi_analysis::{GameValues, Query, SearchCache};
use reversi_engine::{Analysis, Color, Game, Weights, analyse};
use reversi_learn::Entry;
use reversi_learn::progress::{Figures, KeptGame};

const START: &str = "OOOOOOOXXXXOOOOXOXOXOXOXOOXOXOOX-OOXOXOX-OXXXOOXO-XXXXOX-XXXXX-- X";

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    Weights::from_bytes(include_bytes!("../../../../public/weights.bin")).unwrap()
});

/// All of its moves are best but the third, by which Dark turns a win by 6 into a draw.
pub fn drawn() -> Game {
    let moves = Game::read_transcript("a6a5h8g8a8b7").map(Result::unwrap);
    Game::from_moves(START.parse().unwrap(), moves).unwrap()
}

/// The same ending with the best moves.
pub fn perfect() -> Game {
    let mut game = Game::new(START.parse().unwrap());
    while !game.position().is_over() {
        let query = Query { position: game.position(), effort: reversi_engine::Effort::Full };
        game.play(answer(query).moves[0].square).unwrap();
    }
    game
}

pub fn kept(game: Game, you: Option<Color>, time: u64) -> KeptGame {
    KeptGame { named: None, game, given: 0, you, time }
}

pub fn answer(Query { position, effort }: Query) -> Analysis {
    analyse(position, effort, &WEIGHTS)
}

pub fn values(game: &Game) -> GameValues {
    let mut cache = SearchCache::default();
    loop {
        let plan = cache.plan(game, &GameValues::default());
        let Some(&query) = plan.wanted.first() else { return plan.values };
        assert!(cache.insert(query, &answer(query)));
    }
}

pub fn figures(game: &Game, given: usize) -> Entry {
    Entry::figures(game, Figures::new(game, given, &values(game)).unwrap())
}
