use std::collections::HashSet;
use std::sync::LazyLock;

use reversi_engine::{
    Basis, Book, BookEntry, BookError, Effort, Game, Position, Scoring, Share, Symmetry, analyse,
};

use crate::fixtures::{WEIGHTS, WEIGHTS_FILE, game, outside_data, rows, square};

const FILE: &[u8] = include_bytes!("../../../../public/book.bin");
static BOOK: LazyLock<Book> = LazyLock::new(|| Book::from_bytes(FILE).unwrap());

/// Each of its positions, in one orientation.
fn positions(book: &Book) -> HashSet<Position> {
    let (mut found, mut waiting) = (HashSet::new(), vec![Position::START]);
    while let Some(position) = waiting.pop() {
        if book.get(position).is_some() && found.insert(position.canonical().0) {
            waiting.extend(position.legal_plies().map(|ply| ply.after));
        }
    }
    found
}

fn grown(rounds: usize) -> Book {
    let mut book = Book::default();
    for round in 1..=rounds {
        let missing = book.cheapest_missing(round).into_iter();
        book.add(missing.map(|it| BookEntry::search(it, Effort::Quick, &WEIGHTS)));
    }
    book
}

#[test]
fn every_move_has_a_value_which_is_that_of_the_next_position_if_the_book_has_it() {
    for book in [&BOOK, &grown(20)] {
        let positions = positions(book);
        assert_eq!(positions.len(), book.len());
        for position in positions {
            let moves = book.get(position).unwrap();
            assert!(moves.is_sorted_by_key(|it| -it.1));
            assert_eq!(moves.len(), position.legal_moves().len());
            for (square, value) in moves {
                let ply = position.ply(square).unwrap();
                let sign = if ply.forced_pass() { 1 } else { -1 };
                assert!(book.get(ply.after).is_none_or(|next| sign * next[0].1 == value));
            }
        }
    }
}

#[test]
fn transpositions_and_mirror_images_are_one_position() {
    let position = game("f5d6c3d3c4").position();
    assert_eq!(BOOK.get(game("f5d6c4d3c3").position()).unwrap(), BOOK.get(position).unwrap());
    for mirror in Symmetry::ALL {
        let turned =
            BOOK.get(position).unwrap().into_iter().map(|(it, value)| (mirror.apply(it), value));
        assert_eq!(BOOK.get(position.transformed(mirror)).unwrap(), Vec::from_iter(turned));
    }
}

#[test]
fn good_lines_are_added_before_poor_ones() {
    let book = grown(12);
    assert!(book.get(game("f5d6c3d3c4").position()).is_some());
    assert!(book.get(game("f5f4g3").position()).is_none());
    assert!(book.cheapest_missing(500).iter().all(|&it| book.get(it).is_none()));
}

#[test]
fn a_file_reads_back_and_a_bad_one_is_refused() {
    assert_eq!(BOOK.to_bytes(), FILE);
    for book in [Book::default(), grown(20)] {
        assert_eq!(Book::from_bytes(&book.to_bytes()), Ok(book));
    }
    let mut altered = FILE.to_vec();
    altered[500] ^= 2;
    for damaged in [&FILE[..8], &FILE[..1000], &altered] {
        assert_eq!(Book::from_bytes(damaged), Err(BookError::Damaged));
    }
    assert_eq!(Book::from_bytes(WEIGHTS_FILE), Err(BookError::Foreign));
}

#[test]
fn master_varies_its_opening_among_close_moves_that_keep_the_game_level() {
    let opening = |seed| {
        let mut game = Game::default();
        while let Some(square) = BOOK.choose(game.position(), seed) {
            let moves = BOOK.get(game.position()).unwrap();
            let (best, value) = (moves[0].1, moves.iter().find(|it| it.0 == square).unwrap().1);
            assert!(value == best || (value >= best - 2 && value >= -2), "{square} in {moves:?}");
            game.play(square).unwrap();
        }
        game.position().canonical().0
    };
    assert!((0..100).map(opening).collect::<HashSet<_>>().len() >= 30);
    let replies = (0..20).map(|seed| BOOK.choose(game("f5").position(), seed).unwrap().to_string());
    assert_eq!(HashSet::from_iter(replies), HashSet::from(["d6", "f6"].map(String::from)));
}

#[test]
fn it_stands_in_for_a_review_but_not_for_thinking_longer() {
    let position = game("f5").position();
    let analysis = BOOK.analyse(position, Effort::Review { except: Some(square("f4")) }, &WEIGHTS);
    let analysis = analysis.unwrap();
    assert_eq!((analysis.basis, analysis.moves.len()), (Basis::Book, 2));
    assert!(analysis.moves.iter().all(|it| Game::from_moves(position, it.line.clone()).is_ok()));
    assert_eq!(
        BOOK.analyse(position, Effort::Unlimited(Scoring::Discs, Share::WHOLE), &WEIGHTS),
        None
    );
}

#[test]
fn a_best_line_goes_on_where_the_book_ends() {
    let (book, position) = (grown(2), game("f5").position());
    let [from_book, searched] = [
        book.analyse(position, Effort::Quick, &WEIGHTS).unwrap(),
        analyse(position, Effort::Quick, &WEIGHTS),
    ];
    assert!(from_book.moves[0].line.len() >= searched.moves[0].line.len().min(4));
}

#[test]
fn a_full_analysis_has_a_reply_to_every_move() {
    let analysis = grown(2).analyse(game("f5").position(), Effort::Full, &WEIGHTS).unwrap();
    assert_eq!(analysis.moves.iter().filter(|it| it.line.len() >= 3).count(), 3);
}

#[test]
#[ignore = "needs REVERSI_DATA"]
fn the_median_tournament_game_is_in_it_through_move_twelve() {
    let table = outside_data("tournament-2024.tsv");
    let games =
        Vec::from_iter(rows(&table).map(|row| game(row.iter().max_by_key(|it| it.len()).unwrap())));
    let is_covered = |game: &&Game| game.plies().take(12).all(|ply| BOOK.get(ply.before).is_some());
    let covered = games.iter().filter(is_covered).count();
    println!("{covered} of {} games", games.len());
    assert!(2 * covered > games.len());
}
