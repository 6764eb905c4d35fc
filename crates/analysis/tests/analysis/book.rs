//! Reviews of games that begin in the book.

use reversi_analysis::{GameValues, Query, SearchCache};
use reversi_engine::{Analysis, Basis, Effort, Game, MoveValue, Position};

use crate::fixtures::{
    BOOK, LOWER_LEVELS, answer, assert_agrees, game, quick_review, review_by, square,
};

fn has_book_values(values: &GameValues, position: Position) -> bool {
    let held = values.get(position).unwrap();
    let is_kept = |&(square, value): &_| held.judge(square).unwrap().value == value;
    // Nothing is asked about a forced move, so it takes the next position's basis.
    let is_forced = position.legal_moves().len() == 1;
    (held.basis() == Basis::Book || is_forced) && BOOK.get(position).unwrap().iter().all(is_kept)
}

/// The positions of `game` until it first leaves the book.
fn opening(game: &Game) -> impl Iterator<Item = Position> {
    game.plies().map(|ply| ply.before).take_while(|&it| BOOK.get(it).is_some())
}

#[test]
fn a_position_of_the_book_needs_one_quick_look_and_no_search() {
    let (game, mut asked) = (game("f5d6c3d3c4"), Vec::new());
    let values = review_by(&game, |query| {
        asked.push(query.effort);
        answer(query)
    });
    assert_eq!(asked, [Effort::Quick; 5]);
    assert!(opening(&game).all(|position| has_book_values(&values, position)));
    assert_agrees(&game, &values);
}

#[test]
fn whatever_follows_the_book_its_values_stand_and_all_agree() {
    for (game, values) in LOWER_LEVELS.iter() {
        assert!(opening(game).all(|it| has_book_values(values, it)), "{}", game.transcript());
        assert_agrees(game, values);
    }
}

#[test]
fn the_books_values_do_not_shift_as_moves_are_added() {
    for (whole, _) in &LOWER_LEVELS[..5] {
        let mut game = Game::default();
        for &square in &whole.moves()[..16] {
            game.play(square).unwrap();
            let values = quick_review(&game);
            assert!(opening(&game).all(|position| has_book_values(&values, position)));
            assert_agrees(&game, &values);
        }
    }
}

#[test]
fn a_variation_leaves_the_books_values_too() {
    let (known, variation) = (quick_review(&game("f5d6c3")), &LOWER_LEVELS[0].0);
    let variation = Game::from_moves(Position::START, variation.moves()[..12].to_vec()).unwrap();
    let mut cache = SearchCache::default();
    for query in cache.plan(&variation, &known).wanted {
        assert!(cache.insert(query, &answer(query)));
    }
    let values = cache.plan(&variation, &known).values;
    assert!(opening(&variation).all(|position| has_book_values(&values, position)));
    assert_agrees(&variation, &values);
}

#[test]
fn a_move_tried_after_the_book_is_valued_as_the_game_is_even_in_a_kept_review() {
    // Each search has the mover level after any move but the first, which loses 9. The book has d6 at 3.
    let engine = |Query { position, effort }| {
        let is_in_book = position == game("f5").position();
        let squares = position.legal_moves().into_iter().enumerate();
        let valued = |(index, square)| {
            let discs = if index == 0 { -9 } else { 3 * i32::from(is_in_book) };
            MoveValue { square, value: 100 * discs, line: vec![square] }
        };
        let mut moves =
            Vec::from_iter(squares.filter(|it| Some(it.1) != effort.except()).map(valued));
        moves.sort_by_key(|it| -it.value);
        Analysis { basis: if is_in_book { Basis::Book } else { Basis::Estimate }, moves }
    };
    let played =
        Game::from_moves(game("f5").position(), game("f5d6c5").moves()[1..].to_vec()).unwrap();
    let kept = review_by(&played, engine).to_text(&played).unwrap();
    let known = GameValues::from_text(&played, &kept).unwrap();
    let (fork, square) = (game("f5d6").position(), square("c4"));
    assert_eq!(known.get(fork).unwrap().judge(square).unwrap().value, -3);

    let (variation, mut cache) =
        (Game::from_moves(fork, [square]).unwrap(), SearchCache::default());
    while let Some(&query) = cache.plan(&variation, &known).wanted.first() {
        assert!(cache.insert(query, &engine(query)));
    }
    let values = cache.plan(&variation, &known).values;
    assert_eq!(values.get(fork).unwrap().judge(square).unwrap().value, -3);
    assert_agrees(&variation, &values);
}

/// The review of f5 d6 c3 d3, in whose positions after f5 the played move has these values and every
/// other move those. The book knows the first, and the last is `end`. Returns Dark's leads.
fn leads(values: [(i32, i32); 4], end: Basis) -> Vec<(i32, Basis)> {
    let game = game("f5d6c3d3");
    let positions = Vec::from_iter(game.plies().map(|ply| ply.after));
    let review = review_by(&game, |Query { position, effort }| {
        let index = positions.iter().position(|&it| it == position).unwrap();
        let valued = |square| {
            let (played, other) = values[index];
            let discs = if game.moves().get(index + 1) == Some(&square) { played } else { other };
            MoveValue { square, value: 100 * discs, line: vec![square] }
        };
        let squares = position.legal_moves().into_iter().filter(|&it| Some(it) != effort.except());
        let mut moves = Vec::from_iter(squares.map(valued));
        moves.sort_by_key(|it| -it.value);
        Analysis { basis: [Basis::Book, Basis::Estimate, Basis::Estimate, end][index], moves }
    });
    assert_agrees(&game, &review);
    let held = positions.iter().map(|&it| review.get(it).unwrap());
    held.map(|it| (it.lead().discs, it.basis())).collect()
}

#[test]
fn poor_moves_take_up_the_gap_between_the_book_and_the_searches() {
    use Basis::{Book, Estimate, Exact};
    // The book has d6 level and the search has Dark 2 ahead. Then c3 loses 4 and d3 loses 4.
    let values = [(0, -3), (-2, 2), (-2, 2), (2, 2)];
    assert_eq!(leads(values, Exact), [(0, Book), (0, Estimate), (-3, Estimate), (2, Exact)]);
}

#[test]
fn a_game_that_comes_back_into_the_book_finds_its_values_there() {
    use Basis::{Book, Estimate};
    let values = [(0, -3), (2, -9), (-2, -9), (2, 2)];
    assert_eq!(leads(values, Book), [(2, Estimate), (2, Estimate), (2, Estimate), (2, Book)]);
}

#[test]
fn perfect_play_to_a_proof_overrules_the_book() {
    use Basis::{Book, Estimate, Exact};
    let values = [(0, -3), (2, -9), (-2, -9), (2, 2)];
    assert_eq!(leads(values, Exact), [(2, Estimate), (2, Estimate), (2, Estimate), (2, Exact)]);
    assert_eq!(leads(values, Estimate), [(0, Book), (0, Estimate), (0, Estimate), (0, Estimate)]);
}
