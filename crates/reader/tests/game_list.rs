//! The worker's answers.

use reversi_library::protocol::{Listing, Query, Reply, Request};
use reversi_reader::GameList;
use reversi_save::Saved;

/// `Ann 1` plays the first game, and so on. Each fifth opens with d3, and the 13th is bad.
fn club(games: usize) -> (GameList, Reply) {
    let game = |n| {
        let moves = match n {
            13 => "f5 d6 a1",
            _ if n % 5 == 0 => "d3 c5",
            _ => "f5 d6",
        };
        format!("[Black \"Ann {n}\"]\n[White \"ÉMILE\"]\n{moves} *\n")
    };
    let mut list = GameList::default();
    let reply = list.read(&[(1..=games).map(game).collect::<String>().as_bytes()]);
    (list, reply)
}

fn list(text: &str, faulty_only: bool, page: usize) -> Request {
    let mut query = Query::default();
    (query.text, query.faulty_only, query.page) = (text.to_owned(), faulty_only, page);
    Request::List(query)
}

fn numbers(request: Request) -> Vec<usize> {
    match club(105).0.answer(request) {
        Reply::Listed(Listing { games, .. }) | Reply::Chosen(games) => {
            games.iter().map(|game| game.number).collect()
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_hundred_games_come_at_once_and_more_are_listed() {
    assert!(matches!(club(100).1, Reply::Read(games) if games.len() == 100));
    assert!(matches!(club(101).1, Reply::Listed(Listing { total: 101, faulty: 1, .. })));
}

#[test]
fn games_come_a_page_at_a_time_and_a_page_too_far_is_the_last() {
    assert_eq!(numbers(list("", false, 1)), Vec::from_iter(11..=20));
    assert_eq!(numbers(list("", false, usize::MAX)), Vec::from_iter(101..=105));
}

#[test]
fn the_list_is_narrowed_by_a_search_or_to_the_faulty_games() {
    assert_eq!(numbers(list("emile ANN 24", false, 0)), [24]);
    assert_eq!(numbers(list("D3 c5", false, 2)), [105]);
    assert_eq!(numbers(list("", true, 0)), [13]);
}

#[test]
fn only_sound_games_are_handed_over() {
    assert_eq!(numbers(Request::Found("ann 13".to_owned())), [0; 0]);
    let Reply::Collected(games, _) = club(105).0.answer(Request::Found(String::new())) else {
        panic!("over a hundred are a collection");
    };
    assert_eq!(games.count(), 104);
    assert_eq!(numbers(Request::Numbered(vec![0, 12, 13, 14, 999])), [12, 14]);
}

#[test]
fn a_repertoire_gets_every_variation_and_hears_of_a_faulty_game() {
    let mut list = GameList::default();
    list.read(&[b"(;GM[2];B[f5](;W[d6];B[c3])(;W[f6];B[e6]))", b"f5 d6 a1"]);
    let Reply::Lines(lines, omissions) = list.answer(Request::Lines(100)) else { panic!() };
    assert_eq!(lines, ["f5d6c3", "f5f6e6"]);
    assert!(omissions.message().unwrap().to_string().contains("a1"));
}

#[test]
fn a_backup_of_any_size_is_not_taken_for_the_games_in_it() {
    let backup = Saved::new(1).write() + &" ".repeat(2 << 20);
    let reply = GameList::default().read(&[format!("\u{feff}{backup}").as_bytes()]);
    assert!(reply == Reply::Backup(backup));
}

/// A backup up to the end of a game. Its text has what is dropped or changed in a game's record.
fn backup_with_a_game() -> String {
    let save = Saved::new(1).write();
    format!("{},\r\n\"games\":[\"Zoë 黒\u{200b}\u{2028}\"", save.strip_suffix('}').unwrap())
}

#[test]
fn a_backup_is_read_exactly_as_utf_8_and_when_saved_again_as_utf_16() {
    let backup = backup_with_a_game() + "]}";
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| {
        Vec::from_iter(format!("\u{feff}{backup}").encode_utf16().flat_map(bytes))
    };
    for file in [backup.clone().into_bytes(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)] {
        assert_eq!(GameList::default().read(&[&file]), Reply::Backup(backup.clone()));
    }
}

#[test]
fn a_cut_inside_a_character_changes_nothing_before_it() {
    let whole = backup_with_a_game() + ",\"";
    let cut = [whole.as_bytes(), &"黒".as_bytes()[..2]].concat();
    assert_eq!(GameList::default().read(&[&cut]), Reply::Backup(whole + "\u{fffd}"));
}

#[test]
fn a_backup_that_is_cut_inside_a_character_or_comes_with_other_files_is_still_a_backup() {
    let backup = Saved::new(1).write();
    let cut = [&backup.as_bytes()[..backup.len() - 1], b",\"games\":[\"", &"黒".as_bytes()[..2]];
    assert!(matches!(GameList::default().read(&[&cut.concat()]), Reply::Backup(_)));
    let Reply::Refused(cause) = GameList::default().read(&[b"f5d6", backup.as_bytes()]) else {
        panic!("it was read");
    };
    assert_eq!(cause.to_string(), "One of the files is a backup. Import each backup on its own.");
}
