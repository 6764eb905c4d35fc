//! A repertoire's moves, gaps and drills.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use reversi_engine::{Book, Color, Game, Position, Symmetry};
use reversi_repertoire::{Odds, Repertoire, Standing, Tally, from_f5};

static BOOK: LazyLock<Book> =
    LazyLock::new(|| Book::from_bytes(include_bytes!("../../../public/book.bin")).unwrap());

fn game(moves: &str) -> Game {
    Game::from_moves(Position::START, Game::read_transcript(moves).flatten()).unwrap()
}

fn turned(moves: &str, symmetry: Symmetry) -> String {
    game(moves).moves().iter().map(|&it| symmetry.apply(it).to_string()).collect()
}

fn of(side: Color, lines: &[&str]) -> Repertoire {
    let games = Vec::from_iter(lines.iter().map(|it| from_f5(&game(it)).unwrap()));
    Repertoire::new(side, games.iter().flat_map(Game::plies))
}

fn lines(repertoire: &Repertoire) -> Vec<String> {
    let mut lines = Vec::from_iter(repertoire.lines().iter().map(|it| it.game.transcript()));
    lines.sort();
    lines
}

fn next(repertoire: &Repertoire, moves: &str) -> Vec<String> {
    repertoire.next_moves(&game(moves)).iter().map(|it| it.square.to_string()).collect()
}

#[test]
fn turned_and_mirrored_lines_are_one() {
    let cow = Symmetry::OF_START.map(|it| turned("f5f6e6f4e3", it));
    let all = Vec::from_iter(cow.iter().map(String::as_str).chain(["f5f6e6d6c5"]));
    assert_eq!(lines(&of(Color::Dark, &all)), ["f5f6e6f4e3"]);
}

#[test]
fn what_follows_a_transposition_is_held_once() {
    let repertoire = of(Color::Light, &["f5d6c3d3c4f4", "f5d6c4d3c3"]);
    assert_eq!(next(&repertoire, "f5d6c4d3c3"), ["f4"]);
    assert_eq!(repertoire.plies().count(), 9);
    let new: usize = repertoire.lines().iter().map(|it| it.game.moves().len() - it.shared).sum();
    assert_eq!(new, 9);
}

#[test]
fn a_line_does_not_mirror_itself_on_a_symmetrical_board() {
    let repertoire = of(Color::Dark, &["f5f6e6f4e3"]);
    for symmetry in Symmetry::OF_START {
        let line = turned("f5f6e6f4e3", symmetry);
        assert_eq!(next(&repertoire, &line[..6]), [&line[6..8]]);
        assert_eq!(next(&repertoire, &line[..8]), [&line[8..]]);
    }
    assert_eq!(next(&repertoire, "f5f6e6d6"), ["c5"]);
}

#[test]
fn removing_a_move_leaves_what_another_line_leads_to() {
    let repertoire = of(Color::Light, &["f5d6c3d3c4f4", "f5d6c4d3c3"]);
    let hanging = |moves| repertoire.hanging_on(game(moves).plies().last().unwrap()).len();
    assert_eq!([hanging("f5d6c4"), hanging("f5d6c3"), hanging("f5d6")], [3, 3, 8]);
}

#[test]
fn its_record_holds_every_move() {
    let repertoire = of(Color::Dark, &["f5d6c3d3c4f4c5", "f5d6c3g5c6", "f5f6e6f4e3", "f5f4e3"]);
    let record = repertoire.to_record();
    for line in repertoire.lines() {
        assert!(line.game == record.game || record.variations.contains(line.game.moves()));
    }
}

#[test]
fn a_game_leaves_where_it_was_last_prepared() {
    let repertoire = of(Color::Dark, &["f5d6c3d3c4f4c5"]);
    let left = |moves: &str| {
        let it = repertoire.departure(&game(moves))?;
        Some((it.number(), it.ply.color(), it.forgotten.map(|it| it.to_string())))
    };
    assert_eq!(left("f5d6c5f4"), Some((3, Color::Dark, Some("c3".into()))));
    assert_eq!(left("c4e3f4c5"), Some((3, Color::Dark, Some("f6".into()))));
    assert_eq!(left("f5f6e6"), Some((2, Color::Light, None)));
    assert_eq!(left("f5d6c4d3c3f4c5b3"), Some((8, Color::Light, None)));
    assert_eq!(left("f5d6c3d3"), None);
    assert_eq!(of(Color::Dark, &[]).departure(&game("f5d6")), None);
}

#[test]
fn gaps_are_good_or_common_replies_without_an_answer() {
    let repertoire = of(Color::Dark, &["f5d6c3"]);
    let gaps = |games: &[Game]| {
        let tally = repertoire.tally(games.iter().map(Game::moves).collect());
        let gaps = repertoire.gaps(Odds { book: &BOOK, tally: &tally });
        assert!(gaps.iter().all(|it| it.answered.is_some()));
        Vec::from_iter(gaps.iter().map(|it| (it.line.transcript(), it.games)))
    };
    let plain = gaps(&[]);
    assert!(plain.contains(&("f5f6".into(), 0)) && plain.contains(&("f5d6c3d3".into(), 0)));
    assert!(plain.iter().all(|(line, _)| line != "f5d6" && line != "f5f4"));
    let met = [vec![game("f5f4e3"); 12], vec![game("c4c5"); 8]].concat();
    assert_eq!(gaps(&met)[0], ("f5f4".into(), 20));
}

#[test]
fn the_book_extends_a_line_by_answered_replies_and_keeps_to_prepared_moves() {
    let (tiger, prepared) = (game("f5d6c3d3c4"), of(Color::Dark, &["f5d6c3d3c4f4e3"]));
    let extended = prepared.extended(&tiger, &BOOK);
    let repertoire = Repertoire::new(Color::Dark, extended.iter().flat_map(Game::plies));
    let lines = repertoire.lines();
    assert!((2..=20).contains(&lines.len()), "{}", lines.len());
    assert!(lines.iter().all(|it| it.game.moves().starts_with(tiger.moves())));
    let is_open = |it: &reversi_repertoire::Line| {
        it.game.position().turn() == Color::Dark && !repertoire.goes_on(it.game.position())
    };
    assert!(!lines.iter().any(is_open));
    assert_eq!(next(&repertoire, "f5d6c3d3c4f4"), ["e3"]);
}

#[test]
fn a_costly_move_is_warned_of_and_a_good_reply_wants_an_answer() {
    let repertoire = of(Color::Light, &["f5f4", "f5d6c3d3"]);
    let [(line, loss)] = repertoire.dubious(&BOOK).try_into().unwrap();
    assert_eq!(line.transcript(), "f5f4");
    let standing =
        |moves, loss| repertoire.standing(game(moves).plies().last().unwrap(), Some(loss));
    assert_eq!(standing("f5f4", loss), Some(Standing::Dubious(loss)));
    assert_eq!([standing("f5d6", 0), standing("f5d6c3", 0)], [Some(Standing::Prepared); 2]);
    assert_eq!(standing("f5d6c5", 1), Some(Standing::Unanswered));
    assert_eq!([standing("f5f6", 1), standing("f5d6c7", 9), standing("f5f6e6", 0)], [None; 3]);
}

#[test]
fn an_opponents_games_meet_it_where_they_leave_it() {
    let games = [("f5f6e6", 1), ("c4c3d3", 2), ("f5d6c3g5", 3), ("f5d6c5f4", 4)]
        .map(|(it, id)| (game(it), id));
    let meetings = of(Color::Dark, &["f5d6c3"]).meetings(&games);
    let meetings = Vec::from_iter(meetings.into_iter().map(|(line, ids)| (line.transcript(), ids)));
    assert_eq!(meetings, [("f5f6".into(), vec![&1, &2]), ("f5d6c3g5".into(), vec![&3])]);
}

/// How often each reply to f5 comes up in a thousand drills.
fn drawn(tally: &Tally, is_due: impl Fn(Position) -> bool) -> BTreeMap<String, usize> {
    let (repertoire, mut counts) = (of(Color::Dark, &["f5d6c3", "f5f6e6"]), BTreeMap::new());
    for seed in 0..1000 {
        let odds = Odds { book: &Book::default(), tally };
        let script = repertoire.script(&Game::default(), odds, &is_due, seed);
        let [reply] = next(&script, "f5").try_into().unwrap();
        *counts.entry(reply).or_default() += 1;
    }
    counts
}

#[test]
fn replies_come_up_as_often_as_they_are_met_and_known_lines_less() {
    assert!((430..570).contains(&drawn(&Tally::default(), |_| true)["d6"]));
    let games = [vec![game("c4e3"); 90], vec![game("f5f6"); 10]].concat();
    let tally = of(Color::Dark, &["f5"]).tally(games.iter().map(Game::moves).collect());
    assert!((800..900).contains(&drawn(&tally, |_| true)["d6"]));
    let diagonal = game("f5f6").position().canonical().0;
    assert!(drawn(&tally, |it| it == diagonal)["f6"] > 800);
}

#[test]
fn a_script_has_a_game_for_each_way_that_the_player_may_turn_it() {
    let games = of(Color::Dark, &["f5f6e6f4e3"]).games(&Game::default());
    let mut games = Vec::from_iter(games.iter().map(Game::transcript));
    let mut expected = Symmetry::OF_START.map(|it| turned("f5f6e6f4e3", it));
    games.sort();
    expected.sort();
    assert_eq!(games, expected);
    assert_eq!(of(Color::Light, &["f5f6e6f4"]).games(&game("f5")).len(), 2);
}
