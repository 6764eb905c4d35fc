//! Variations and notes on moves, in PGN and SGF.

use reversi_engine::{Game, Square};
use reversi_records::{Note, Omission, Variations};

use crate::expect::{DRAW, entries, games, gives, only_entry, only_game, squares};

fn pgn(moves: &str) -> String {
    format!("[Black \"Ann\"]\n\n{moves}")
}

/// The moves as they are written back, on one line.
#[track_caller]
fn rewritten(input: impl AsRef<[u8]>) -> String {
    let pgn = only_game(input).to_pgn();
    pgn.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[track_caller]
fn omission(input: impl AsRef<[u8]>) -> String {
    only_game(input).omission.map(|it| it.message().to_string()).unwrap_or_default()
}

fn path(transcript: &str) -> Vec<Square> {
    squares(transcript).into_iter().map(|name| name.parse().unwrap()).collect()
}

#[test]
fn variations_keep_their_order_their_nesting_and_their_notes() {
    let moves = "1. f5 d6 {Usual} (1... f6 2. e6 {Diagonal} (2. c4 f4)) (1... f4) 2. c3 *";
    assert_eq!(rewritten(pgn(moves)), moves);
    let sgf =
        "(;GM[2];B[fe](;C[Usual]W[df];B[cc])(;W[ff](;B[ef]C[Diagonal])(;B[cd];W[fd]))(;W[fd]))";
    assert_eq!(rewritten(sgf), moves);
}

#[test]
fn moves_without_tags_keep_their_variations_and_notes() {
    for moves in [
        "1. f5 f6 {Mine} (1... d6 2. c3 {Usual} (2. c5 f4)) 2. e6 *",
        "{Close} 1. d3 c5 2. f6 {Too soon} (2. e6) (2. d6) *",
        "1. f5 (1. d3 c5 2. f6 f5 3. e6) 1... d6 *",
    ] {
        assert_eq!(rewritten(moves), moves);
        assert_eq!(rewritten(moves.replace(" (", "\n(")), moves);
        assert_eq!(omission(moves), "");
    }
    assert_eq!(rewritten("My game\nf5 d6 (or f6 e6) c3"), "1. f5 d6 (1... f6 2. e6) 2. c3 *");
    assert!(rewritten("f5 d6 (f6 {Sad :(\n\nbut e6}) c3").contains("{Sad :(  but e6 [%note"));
    assert!(rewritten("f5 {One\n\nTwo} d6").ends_with("} 1... d6 *"));
    let second = entries("f5 d6 c3 {Mine}\n\nd3 c5 f6").unwrap().pop().unwrap().unwrap();
    assert_eq!((second.note, second.variations.len()), (None, 0));
    assert!(omission("f5 d6 (a1) c3").starts_with("A variation goes wrong"));
}

#[test]
fn a_variation_is_read_as_people_type_one() {
    for typed in ["(1...F6!? $2 2.E6 +4)", "(f6e6)", "( ｆ６　ｅ６ )", "(or f6,\n e6)"] {
        assert_eq!(
            rewritten(pgn(&format!("f5 d6 {typed} c3"))),
            "1. f5 d6 (1... f6 2. e6) 2. c3 *"
        );
    }
}

#[test]
fn each_comment_goes_to_the_move_that_it_is_about() {
    let record = only_entry(pgn("{Game} f5 ; One\nd6 {Two} ({Or} f6 {Three}) {Four} c3 ({Five})"));
    let record = record.unwrap();
    let note = |moves| record.variations.note(&path(moves)).map(Note::as_str);
    assert_eq!(record.note, Note::new("Game"));
    assert_eq!(
        ["f5", "f5d6", "f5f6", "f5d6c3"].map(note),
        ["One", "Two\nFour", "Or\nThree", "Five"].map(Some)
    );
    let sgf = "(;GM[2]GC[Game]C[Root];B[fe];C[O\\\nne])";
    assert_eq!(only_game(sgf).note, Note::new("Game\nRoot"));
    assert!(rewritten(sgf).ends_with("1. f5 {One} *"));
}

#[test]
fn clocks_and_values_are_not_notes() {
    let moves = "f5 {[%clk 0:04:58]} d6 {+2.50/22 1.3s} c3 {[%eval -2] Too [%clk 4] soon} d3 {-4}";
    assert_eq!(rewritten(pgn(moves)), "1. f5 d6 2. c3 {Too soon} 2... d3 *");
    assert_eq!(rewritten("(;GM[2];B[fe]C[[%clk 3\\]];W[df]C[+2])"), "1. f5 d6 *");
}

#[test]
fn a_note_that_a_comment_cannot_hold_is_kept_exactly_until_it_is_rewritten() {
    let mut record = only_game("f5");
    record.variations.set_note(&path("f5"), Note::new("{a}"));
    assert!(record.to_pgn().contains("1. f5 {(a) [%note %7Ba%7D]} *"));
    assert_eq!(only_game(record.to_pgn()), record);
    assert_eq!(rewritten(record.to_pgn().replace("(a)", "New")), "1. f5 {New} *");
}

#[test]
fn moves_past_the_end_never_lengthen_the_game() {
    let mut record = only_game("f5d6");
    record.variations.add(&path("f5d6c3d3"));
    assert!(record.to_pgn().contains("1. f5 d6 (1... d6 2. c3 d3) *"));
    assert!(record.to_sgf().ends_with(";B[fe];W[df]\n(;)\n(;B[cc];W[dc]))\n"));
    gives(record.to_pgn(), &["f5d6"]);
    gives(record.to_sgf(), &["f5d6"]);
}

#[test]
fn sgf_is_written_as_other_programs_expect() {
    let input = "[Date \"2025-03-01\"]\n[Black \"Ann\"]\nf5 f6 d3 g5 h5 h4 f7 h6 {[a]} c5";
    let sgf = "(;GM[2]FF[4]CA[UTF-8]SZ[8]DT[2025-03-01]PB[Ann]\nAB[ed][de]AW[dd][ee]PL[B]\n\
               ;B[fe];W[ff];B[dc];W[ge];B[he];W[hd];B[fg];W[hf]C[\\[a\\]];B[];W[ce])\n";
    assert_eq!(only_game(input).to_sgf(), sgf);
}

#[test]
fn a_variation_that_goes_wrong_ends_there_and_costs_nothing_else() {
    let kept = "1. f5 d6 (1... f6) (1... f4) 2. c3 *";
    for (input, cause) in [
        (pgn("f5 d6 (f6 a1 {Lost} e6) (f4) c3"), "Move 3, a1, is not legal."),
        (pgn("f5 d6 (f6 e9 (e6)) (f4) c3"), "Move 3, e9, is not a square from a1 to h8."),
        (
            "(;GM[2];B[f5](;W[d6];B[c3])(;W[f6];W[e6])(;W[f4]))".into(),
            "Move 3, e6, is not legal: it is not Light's turn.",
        ),
        (
            "(;GM[2];B[f5](;W[d6];B[c3])(;W[f6];AB[a1];B[e6])(;W[f4]))".into(),
            "The record is damaged: discs are set up between moves.",
        ),
        ("(;GM[2];B[f5](;W[d6];B[c3])(;W[f6])(;W[f4];B[e".into(), "The record is cut off."),
    ] {
        assert_eq!(rewritten(&input), kept);
        let told = format!("A variation goes wrong, and is left out from there on. {cause}");
        assert_eq!(omission(&input), told);
    }
}

#[test]
fn a_corrected_game_says_that_its_variations_are_left_out() {
    let bad = only_entry(pgn("f5 d6 (f6) 3c d3 c4")).unwrap_err();
    let corrected = bad.correction.unwrap().record;
    assert_eq!(corrected.game.transcript(), "f5d6c3d3c4");
    assert!(corrected.variations.is_empty());
    assert_eq!(corrected.omission, Some(Omission::Unplaced));
}

#[test]
fn any_depth_of_nesting_is_read_without_the_stack() {
    let (open, close) = ("(".repeat(200_000), ")".repeat(200_000));
    for input in [
        pgn(&format!("f5 d6 {open}f4{close} (f6) c3")),
        format!("(;GM[2];B[f5](;W[d6];B[c3]){open};W[f4]{close}(;W[f6]))"),
    ] {
        assert_eq!(rewritten(&input), "1. f5 d6 (1... f6) 2. c3 *");
        assert_eq!(omission(&input), "Variations that are nested too deeply are left out.");
    }
}

fn add_every_line(variations: &mut Variations, line: &Game, depth: usize) {
    variations.add(line.moves());
    for square in line.position().legal_moves().into_iter().filter(|_| depth > 0) {
        let mut line = line.clone();
        line.play(square).unwrap();
        add_every_line(variations, &line, depth - 1);
    }
}

#[test]
fn past_the_limits_the_rest_is_left_out_and_named() {
    let mut record = only_game(DRAW);
    add_every_line(&mut record.variations, &Game::default(), 7);
    record.variations.set_note(record.game.moves(), Note::new("End"));
    for text in [record.to_pgn(), record.to_sgf()] {
        let read = only_game(text);
        assert_eq!((&read.game, read.omission), (&record.game, Some(Omission::TooMany)));
        assert_eq!(read.variations.len(), Variations::MAX_MOVES + 60);
        assert!(read.variations.note(record.game.moves()).is_some());
    }
    let long = pgn(&format!("f5 d6 {{{}}}", "隅".repeat(Note::MAX_CHARS + 1)));
    assert!(omission(long).starts_with("The note on move 2 is cut to 2"));
}

#[test]
fn past_the_limit_of_an_input_games_are_kept_without_their_variations() {
    let mut record = only_game(DRAW);
    add_every_line(&mut record.variations, &Game::default(), 6);
    let (text, size) = (record.to_sgf(), only_game(record.to_sgf()).variations.len());
    let mut read = games(text.repeat(500_000 / size + 1));
    let last = read.pop().unwrap();
    assert!(read.iter().all(|it| it.variations.len() == size));
    assert_eq!((last.game, last.omission), (record.game, Some(Omission::TooManyInAll)));
    assert!(last.variations.is_empty());
}

#[test]
fn variations_stay_with_their_own_game() {
    let read = games(pgn("f5 (d3) * {Bye} (c4)\n") + &pgn("f5 *"));
    assert_eq!(Vec::from_iter(read.iter().map(|it| it.variations.len())), [1, 0]);
}

#[test]
fn uniting_keeps_the_lines_and_notes_of_both() {
    let read = |moves| only_game(pgn(moves));
    let (mut ours, theirs) =
        (read("f5 {One} d6 {Same} (f6)"), read("f5 {Two} d6 {Same} (f4) (f6 e6)"));
    ours.variations.unite(&theirs.variations);
    ours.variations.unite(&theirs.variations);
    assert_eq!(ours, read("f5 {One\nTwo} d6 {Same} (f6 e6) (f4)"));
}
