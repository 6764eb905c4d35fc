//! Games to review, and analyses of them.

use std::collections::HashMap;
use std::sync::LazyLock;

use reversi_analysis::{Explanation, GameValues, MoveValues, Query, SearchCache, Voice};
use reversi_board::Mark;
use reversi_engine::{
    Analysis, Basis, Book, Color, Effort, Game, Level, MoveValue, Position, Square, SquareSet,
    Weights, analyse, choose_move,
};
use reversi_messages::{Message, Value};

pub static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    Weights::from_bytes(include_bytes!("../../../../public/weights.bin")).unwrap()
});

pub static BOOK: LazyLock<Book> =
    LazyLock::new(|| Book::from_bytes(include_bytes!("../../../../public/book.bin")).unwrap());

pub const WIPEOUT: &str = "f5f4c3c6c5d6f3c4c7";
pub const DRAW: &str = "f5f6e6f4c3d7e7d6e3c5c6b5g3f7b4c4g5d3e8g4d2f2d8c8b3c7f3h6f1c2\
                    d1a4b8a3f8g6h3e2e1h4b6c1b1a7b2a1a2h2h5g2h1g1h7g7a6a5h8g8a8b7";

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn game(transcript: &str) -> Game {
    let squares = Game::read_transcript(transcript).map(Result::unwrap);
    Game::from_moves(Position::START, squares).unwrap()
}

/// Games of the engine's own, from Easy against itself to Expert. They are written down, so that a
/// change to a level does not change what is tested here.
pub fn sample() -> Vec<Game> {
    let rows = include_str!("../data/games.tsv").lines().skip(1);
    rows.map(|row| game(row.split_once('\t').unwrap().1)).collect()
}

/// The engine's values: solved near the end, where that is cheap, and quick before.
pub fn engine_values(position: Position) -> MoveValues {
    let effort = if position.empties().len() <= 15 { Effort::Full } else { Effort::Quick };
    MoveValues::new(position, &analyse(position, effort, &WEIGHTS)).unwrap()
}

/// The sample, with the values of every position in it.
pub static REVIEWED: LazyLock<Vec<(Game, GameValues)>> = LazyLock::new(|| {
    let reviewed = |game: Game| {
        let mut values = GameValues::default();
        game.plies().for_each(|ply| values.insert(engine_values(ply.before), Effort::Full));
        (game, values)
    };
    sample().into_iter().map(reviewed).collect()
});

/// Invented values in which `played` is worth `value` and every other move `best`, in
/// hundredths of a disc.
pub fn invented(
    position: Position,
    played: Square,
    value: i32,
    best: i32,
    exact: bool,
) -> MoveValues {
    let valued = |square| {
        let value = if square == played { value } else { best };
        MoveValue { square, value, line: vec![square] }
    };
    let mut moves: Vec<_> = position.legal_moves().into_iter().map(valued).collect();
    moves.sort_by_key(|it| -it.value);
    let basis = if exact { Basis::Exact } else { Basis::Estimate };
    MoveValues::new(position, &Analysis { basis, moves }).unwrap()
}

/// The explanation of `played` on such values, with the next position bearing them out.
pub fn explained(
    position: Position,
    played: Square,
    value: i32,
    best: i32,
    exact: bool,
) -> Option<Explanation> {
    let ply = position.ply(played).unwrap();
    let mut values = GameValues::default();
    values.insert(invented(position, played, value, best, exact), Effort::Full);
    values.insert(invented(ply.after, played, -value, -value, exact), Effort::Full);
    Explanation::new(ply, &values, Voice::default())
}

/// What the page's worker answers.
pub fn answer(Query { position, effort }: Query) -> Analysis {
    BOOK.analyse(position, effort, &WEIGHTS).unwrap_or_else(|| analyse(position, effort, &WEIGHTS))
}

/// Each move is worth what the next position is worth, and its line starts with the best reply.
#[track_caller]
pub fn assert_agrees(line: &Game, values: &GameValues) {
    for ply in line.plies() {
        let (value, next) = (values.judge(ply).unwrap().value, values.lead(ply.after).unwrap());
        assert_eq!(value, next.of(ply.color()), "{} in {}", ply.square, ply.before);
        let sequel = values.get(ply.before).unwrap().line(ply.square).unwrap().moves().get(1);
        assert_eq!(sequel.copied(), values.get(ply.after).map(|next| next.best()));
    }
}

/// The review of `game` that a [`SearchCache`] makes of the answers of `engine`.
pub fn review_by(game: &Game, mut engine: impl FnMut(Query) -> Analysis) -> GameValues {
    let mut cache = SearchCache::default();
    loop {
        let plan = cache.plan(game, &GameValues::default());
        if plan.wanted.is_empty() {
            return plan.values;
        }
        for query in plan.wanted {
            assert!(cache.insert(query, &engine(query)));
        }
    }
}

/// A review in which a position's quick look stands for its longer searches too.
pub fn quick_review(game: &Game) -> GameValues {
    let mut looks = HashMap::new();
    review_by(game, |Query { position, effort }| {
        let look = || answer(Query { position, effort: Effort::Quick });
        let mut analysis = looks.entry(position).or_insert_with(look).clone();
        for mirror in position.symmetries() {
            analysis.moves.retain(|it| Some(mirror.apply(it.square)) != effort.except());
        }
        analysis
    })
}

/// A hundred seeded games, in every pairing of Easy, Casual and Medium, with their quick reviews.
pub static LOWER_LEVELS: LazyLock<Vec<(Game, GameValues)>> = LazyLock::new(|| {
    let reviewed = |seed: usize| {
        let mut game = Game::default();
        while !game.position().is_over() {
            let turn = game.position().turn();
            let level = Level::NAMED[if turn == Color::Dark { seed % 3 } else { seed / 3 % 3 }];
            let choice = choose_move(game.position(), level, seed as u64, None).unwrap();
            game.play(choice.square).unwrap();
        }
        let values = quick_review(&game);
        (game, values)
    };
    (0..100).map(reviewed).collect()
});

/// The explanation of every legal move in the sample that loses, since any of them can be tried on
/// the board, and of every move played between the lower levels and in a wipeout.
pub static EXPLANATIONS: LazyLock<Vec<Explanation>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for (game, values) in REVIEWED.iter() {
        for move_values in game.plies().map(|ply| values.get(ply.before).unwrap()) {
            let squares = move_values.position().legal_moves().into_iter();
            let plies = squares.map(|square| move_values.judge(square).unwrap().ply);
            all.extend(plies.filter_map(|ply| Explanation::new(ply, values, Voice::default())));
        }
    }
    let wipeout = (game(WIPEOUT), quick_review(&game(WIPEOUT)));
    for (game, values) in LOWER_LEVELS.iter().chain([&wipeout]) {
        all.extend(game.plies().filter_map(|ply| Explanation::new(ply, values, Voice::default())));
    }
    all
});

pub fn sentences(message: &Message) -> Vec<Message> {
    let parts = message.variables().flat_map(|(_, value)| match value {
        Value::Message(part) => sentences(part),
        _ => Vec::new(),
    });
    if message.id() == "two-sentences" { parts.collect() } else { vec![message.clone()] }
}

/// The squares of the marks whose words are `pointer-NAME`.
pub fn marked(marks: &[Mark], name: &str) -> SquareSet {
    let is_named = |it: &&Mark| it.words.id().strip_prefix("pointer-") == Some(name);
    marks.iter().filter(is_named).map(|it| it.square).collect()
}
