use reversi_engine::Color::{Dark, Light};
use reversi_engine::{
    Game, IllegalMove, Outcome, ParsePositionError, Position, Square, SquareSet, Symmetry, perft,
};

use crate::fixtures::{game, outside_data, random_game, random_positions, rows, square};
use crate::twin;

fn squares(names: &str) -> SquareSet {
    names.split(' ').map(square).collect()
}

fn counts(game: &Game) -> [String; 2] {
    [Dark, Light].map(|color| game.position().count(color).to_string())
}

#[test]
fn each_legal_ply_has_the_flips_and_replies_of_the_twin() {
    for position in random_positions(5) {
        let (mover, opponent) = (position.turn(), position.turn().opponent());
        let played = position.legal_plies().map(|ply| ply.square);
        assert_eq!(Vec::from_iter(played), twin::moves(position, mover));
        for ply in position.legal_plies() {
            assert_eq!(ply.flips(), SquareSet::from_iter(twin::flips(position, mover, ply.square)));
            assert_eq!(ply.replies(), SquareSet::from_iter(twin::moves(ply.after, opponent)));
        }
    }
    assert_eq!(Position::START.ply(square("a1")), None);
}

#[test]
fn a_set_grows_by_sides_and_corners_but_not_over_a_gap_or_round_the_board() {
    let region = squares("a2 b3 c3 e3 h1 h2");
    assert_eq!(squares("a1").grown_within(region), squares("a1 a2 b3 c3"));
}

#[test]
fn dark_opens_with_one_of_four_moves() {
    assert_eq!(Position::START.discs(Light), squares("d4 e5"));
    assert_eq!(Position::START.discs(Dark), squares("e4 d5"));
    assert_eq!(Position::START.turn(), Dark);
    assert_eq!(Position::START.legal_moves(), squares("d3 c4 f5 e6"));
}

#[test]
fn a_move_turns_closed_lines_but_not_across_gaps_or_edges() {
    let position: Position = "
        - - - - - - - X
        - - - - - - - O
        - - - - - - - O
        - - - - X - O -
        O X - - - - O O
        - - - - - X - O
        - - - - - - - O
        - - - - - - - O  X"
        .parse()
        .unwrap();
    assert_eq!(position.flips(square("h4")), squares("h2 h3 g5"));
}

#[test]
fn an_illegal_move_leaves_the_game_as_it_was() {
    let mut played = game("f5");
    for name in ["f5", "a1", "d4"] {
        assert_eq!(played.play(square(name)), Err(IllegalMove(square(name))));
    }
    assert_eq!(played, game("f5"));
}

#[test]
fn the_rules_agree_with_their_slow_twin() {
    for position in random_positions(60) {
        let mover = position.turn();
        assert_eq!(Vec::from_iter(position.legal_moves()), twin::moves(position, mover));
        for square in Square::all() {
            let legal = position.legal_moves().contains(square);
            assert_eq!(position.play(square).ok(), legal.then(|| twin::play(position, square)));
            let frontier = position.at(square) == Some(mover)
                && twin::touches_an_empty_square(position, square);
            assert_eq!(position.frontier(mover).contains(square), frontier);
        }
    }
}

#[test]
fn perft_counts_the_known_lines() {
    for (depth, count) in [(0, 1), (1, 4), (2, 12), (3, 56), (4, 244), (5, 1396), (9, 3_005_288)] {
        assert_eq!(perft(Position::START, depth), count);
    }
    assert_eq!(perft(Position::START, 11), 212_258_800);
}

#[test]
fn edge_games_replay_to_their_counts_turns_and_passes() {
    for row in rows(include_str!("../data/edge-games.tsv")) {
        let played = game(row[1]);
        let position = played.position();
        let next = if position.is_over() { "over".into() } else { position.turn().to_string() };
        let passes: Vec<_> = (1..)
            .zip(played.plies())
            .filter(|(_, ply)| ply.forced_pass())
            .map(|(number, ply)| format!("{}@{number}", ply.color().opponent()).to_lowercase())
            .collect();
        assert_eq!(counts(&played), row[2..4], "{}", row[0]);
        assert_eq!([next.to_lowercase(), passes.join(" ")], row[4..6], "{}", row[0]);
    }
}

#[test]
fn the_levels_games_end_where_the_twin_ends_them() {
    for row in rows(include_str!("../data/games-of-seed-5.tsv")) {
        let played = game(row[1]);
        let end = played.moves().iter().copied().fold(Position::START, twin::play);
        assert_eq!((played.position(), end.is_over()), (end, true), "{}", row[0]);
    }
}

#[test]
#[ignore = "needs the outside data in REVERSI_DATA"]
fn tournament_games_replay_to_their_counts() {
    let table = outside_data("tournament-2024.tsv");
    for row in rows(&table) {
        assert_eq!(counts(&game(row[0])), row[1..3], "{}", row[0]);
    }
    assert_eq!(rows(&table).count(), 2833);
}

#[test]
fn a_game_can_end_with_empty_squares() {
    assert_eq!(game("f5f4c3e6f7g6g4e8g8g5").position().outcome(), None);
    assert_eq!(game("f5f4c3e6f7g6g4e8g8g5h5").position().outcome(), Some(Outcome::Win(Dark)));
}

#[test]
fn undo_walks_back_through_every_position() {
    for seed in 0..20 {
        let mut played = random_game(seed);
        for ply in played.plies().collect::<Vec<_>>().into_iter().rev() {
            assert_eq!(played.undo(), Some(ply));
            assert_eq!(played.position(), ply.before);
        }
        assert_eq!((played.undo(), played), (None, Game::default()));
    }
}

#[test]
fn stable_discs_keep_their_colour() {
    for seed in 0..300 {
        let played = random_game(seed);
        for (ply, color) in played.plies().flat_map(|ply| [(ply, Dark), (ply, Light)]) {
            let stable = ply.before.stable(color);
            assert_eq!(stable & ply.after.stable(color), stable, "{}", ply.before);
        }
        if played.position().empties().is_empty() {
            assert_eq!(played.position().stable(Dark), played.position().discs(Dark));
        }
    }
}

#[test]
fn every_orientation_has_the_same_canonical_form() {
    for position in random_positions(3) {
        for symmetry in Symmetry::ALL {
            let turned = position.transformed(symmetry);
            assert_eq!(turned.transformed(symmetry.inverse()), position);
            assert_eq!(turned.canonical().0, position.canonical().0);
        }
    }
    for symmetry in Symmetry::OF_START {
        assert_eq!(Position::START.transformed(symmetry), Position::START);
    }
}

#[test]
fn positions_survive_being_written_and_read() {
    for position in random_positions(3) {
        assert_eq!(position.to_string().parse(), Ok(position));
    }
}

#[test]
fn bad_text_is_refused_with_its_cause() {
    let read = |text: &str| text.parse::<Position>();
    assert_eq!(read("XO- X"), Err(ParsePositionError::Length(4)));
    assert_eq!(read("XO?"), Err(ParsePositionError::Cell('?')));
    assert_eq!(read(&"-".repeat(65)), Err(ParsePositionError::Turn));
    for text in ["", "a", "i1", "a9", "a0", "a11", "é"] {
        assert!(text.parse::<Square>().is_err(), "{text}");
    }
}

#[test]
fn a_transcript_is_read_square_by_square() {
    let read = |text| Game::read_transcript(text).collect::<Vec<_>>();
    let [f5, d6] = ["f5", "d6"].map(|name| Ok(square(name)));
    assert_eq!(read(""), []);
    assert_eq!(read("f5D6"), [f5, d6]);
    assert_eq!(read("f5--d6c"), [f5, Err("--"), d6, Err("c")]);
    assert_eq!(read("f5dé6"), [f5, Err("dé6")]);
}
