//! Events, notes, dates, dealt moves and variants, and files that are read together.

use reversi_engine::Game;
use reversi_records::{Fault, GameRecord, Label, Note, OtherGame, ReadError, ReadGame, read};

use crate::expect::{
    BOARD, DRAW, WIPEOUT, WITH_PASS, details, entries, labels, links, only_entry, only_game,
};
use crate::formats::wthor;

#[test]
fn the_event_and_the_note_are_read_from_each_form_that_has_them() {
    for input in [
        "[Event \"Spring Open\"]\n\n{Short of time} 1. f5 {usual} d6",
        "(;GM[2]EV[Spring Open]GC[Short of time];B[f5];W[d6])",
        r#"{"tournament":"Spring Open","memo":"Short of time","moves":["f5","d6"]}"#,
    ] {
        let record = only_game(input);
        assert_eq!(record.to_fragment(), "game=f5d6&event=Spring%20Open");
        assert_eq!(record.note, Note::new("Short of time"));
    }
}

#[test]
fn the_first_eight_moves_of_xot_are_dealt() {
    let (dealt, chosen) = DRAW.split_at(16);
    for input in [
        format!("[Variant \"XOT\"]\n{DRAW}"),
        format!(r#"{{"gtype":"reversi_xot","moves":"{DRAW}"}}"#),
        format!(r#"{{"position":{{"startPos":"{dealt}","moves":"{chosen}"}}}}"#),
    ] {
        assert_eq!(only_game(input).to_fragment(), format!("game={DRAW}&dealt=8"));
    }
    assert_eq!(only_game("[Variant \"xot\"]\nf5 d6").dealt, 2);
}

#[test]
fn anti_reversi_is_refused_by_name() {
    for input in [
        "[Variant \"Anti-Othello\"]\n1. f5 d6",
        "(;GM[Othello]TY[8a]B[f5];)",
        r#"[{"no":7,"type":1,"players":["Ann","Bo"],"moves":["f5","d6"]}]"#,
        r#"{"variant":"anti","moves":"f5d6"}"#,
    ] {
        let bad = only_entry(input).unwrap_err();
        assert_eq!(bad.to_string(), Fault::OtherGame("anti-Reversi".into()).to_string());
        assert_eq!((bad.fault, bad.sound), (Fault::NotReversi(OtherGame::AntiReversi), None));
    }
}

#[test]
fn ggf_dates_are_read_as_the_game_server_and_nboard_write_them() {
    for (written, day) in [
        ("2003.12.15_13:24:03.MST", "2003.12.15"),
        ("1071494643", "2003.12.15"),
        ("2014-02-21 20:52:27 GMT", "2014-02-21"),
    ] {
        assert_eq!(labels(&only_game(format!("(;GM[Othello]DT[{written}]B[f5];)")))[2], day);
    }
}

#[test]
fn pgn_and_ggf_are_written_as_other_programs_expect() {
    let mut record = only_game(WITH_PASS);
    (record.dark, record.date) = (Label::new("Ann \"A\" Lee"), Label::new("2025.03.01"));
    record.note = Note::new("Close");
    let pgn = "[Event \"?\"]\n[Date \"2025.03.01\"]\n[Black \"Ann \\\"A\\\" Lee\"]\n\
               [White \"?\"]\n[Result \"*\"]\n\n{Close}\n\
               1. f5 f6 2. d3 g5 3. h5 h4 4. f7 h6 5. -- c5 *\n\n";
    assert_eq!(record.to_pgn(), pgn);

    let mut record = GameRecord::from(Game::default());
    record.date = Label::new("2025-3-1");
    assert!(record.to_ggf().starts_with("(;GM[Othello]DT[2025.03.01_00:00:00.UTC]"));
}

#[test]
fn ggf_with_this_sites_former_tags_is_still_read() {
    let ggf = "(;GM[Othello]EV[Open]DT[2025.03.01_00:00:00.UTC]PB[(A)]GC[Close]\
               XD[dark=%5BA%5D&date=2025%2F3%2F1&dealt=1]RE[?]TY[8]B[f5];)";
    let record = only_game(ggf);
    assert_eq!(record.to_fragment(), "game=f5&dark=%5BA%5D&date=2025%2F3%2F1&event=Open&dealt=1");
    assert_eq!(record.note, Note::new("Close"));
}

/// The library knows a game by its details, so a file must give the same ones in every release.
#[test]
fn another_programs_place_is_no_event_and_its_date_keeps_its_dots() {
    for place in ["PC[GGS/os]", "PC[NBoard]", "PC[Eventide Hall]", ""] {
        let ggf = format!("(;GM[Othello]{place}DT[2025.03.01_00:00:00.UTC]BO[8 {BOARD} O]W[d6];)");
        assert_eq!(links(ggf), [format!("game=d6&start={BOARD}O&date=2025%2E03%2E01")]);
    }
}

#[test]
fn the_fuzzers_seeds_keep_their_names_events_and_dates() {
    for (seed, expected) in [
        ("captions.txt", "Eve|Fay|Club|"),
        ("club.pgn", "Ann|Bo||2025.03.01"),
        ("details.ggf", "A]||Open|2003.12.15"),
        ("game.ggf", "Ann|Bo||2025.03.01"),
        ("link.txt", "Ann Lee|||2025-03-01"),
        ("message.txt", "Ann|Bo||"),
        ("quest.txt", "Ann|Bo||2025-03-01"),
        ("table.csv", "Lee, Ann|Bo|Open|2025-03-01"),
        ("variations.pgn", "Ann|Bo|Club night|"),
        ("variations.sgf", "Ann|Bo||"),
        ("viewer.txt", "Ann|||"),
    ] {
        let input = std::fs::read(format!("../../fuzz/seeds/{seed}")).unwrap();
        let mut named =
            entries(input).unwrap().into_iter().flatten().map(|record| details(&record));
        assert_eq!(named.find(|it| it != "|||").unwrap(), expected, "{seed}");
    }
}

#[test]
fn this_sites_ggf_keeps_the_event_and_the_dates_spelling_in_the_place() {
    for (date, event, tags) in [
        ("", "Club night", "(;GM[Othello]PC[Event: Club night]RE"),
        ("2025.03.01", "", "(;GM[Othello]DT[2025.03.01_00:00:00.UTC]RE"),
        ("2025/3/1", "", "UTC]PC[Date: 2025/3/1]RE"),
        ("2025-03-01", "Cup; Date: 1", "UTC]PC[Date: 2025-03-01; Event: Cup; Date: 1]RE"),
    ] {
        let mut record = only_game("f5d6");
        (record.date, record.event) = (Label::new(date), Label::new(event));
        assert!(record.to_ggf().contains(tags), "{}", record.to_ggf());
        assert_eq!(only_game(record.to_ggf()), record);
    }
}

#[test]
fn every_form_gives_a_wipe_out_the_result_that_the_page_shows() {
    let record = only_game(WIPEOUT);
    assert!(record.to_pgn().contains("[Result \"13-0\"]"));
    assert!(record.to_sgf().contains("RE[B+13]"));
    assert!(record.to_ggf().contains("RE[+13.000]"));
}

fn list(record_bytes: usize, names: &[(usize, &[u8])]) -> Vec<u8> {
    let mut file = vec![20, 25, 3, 1, 0, 0, 0, 0, 45, 1, 0, 0, 0, 0, 0, 0];
    file.resize(16 + 301 * record_bytes, 0);
    for (number, name) in names {
        file[16 + number * record_bytes..][..name.len()].copy_from_slice(name);
    }
    file
}

#[test]
fn wthors_lists_give_names_in_whatever_order_the_files_come() {
    let players = list(20, &[(7, b"Lee Ann"), (300, b"Roux Andr\xe9")]);
    let (tournaments, games) = (list(26, &[(1, b"Spring Open")]), wthor(&[WIPEOUT]));
    let mut links = Vec::new();
    let files = [&players[..], &games, &tournaments];
    read(&files, |file, entry| links.push((file, entry.unwrap().to_fragment()))).unwrap();
    let names = "dark=Lee%20Ann&light=Roux%20Andr%C3%A9&date=2024&event=Spring%20Open";
    assert_eq!(links, [(1, format!("game={WIPEOUT}&{names}"))]);
    assert_eq!(entries(&players), Err(ReadError::NamesOnly));
}

#[test]
fn a_file_with_no_game_is_named_among_others_and_costs_none_of_them() {
    let mut faults = Vec::new();
    let take = |file, entry: ReadGame| faults.push((file, entry.err().map(|it| it.fault)));
    read(&[b"hello", b"f5d6"], take).unwrap();
    assert_eq!(faults, [(1, None), (0, Some(Fault::File(ReadError::NoGame)))]);
    assert_eq!(read(&[b" ", b"hello"], |_, _| panic!()), Err(ReadError::Empty));
}
