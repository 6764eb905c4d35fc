//! Checks against outside data, which is no part of the project.

use std::path::PathBuf;
use std::{env, fs};

use reversi_engine::Color;
use reversi_records::{GameRecord, Note, ReadGame};

use crate::expect::{details, entries, gives, outcomes};

fn outside(name: &str) -> PathBuf {
    PathBuf::from(env::var("REVERSI_DATA").expect("REVERSI_DATA names the data's folder"))
        .join(name)
}

#[test]
#[ignore = "needs the outside data in REVERSI_DATA"]
fn each_sample_gives_its_expected_result() {
    for folder in ["records", "records-more", "records-sheets"].map(outside) {
        let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
        let rows: Vec<Vec<&str>> =
            table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
        for rows in rows.chunk_by(|a, b| a[0] == b[0]) {
            let file = rows[0][0];
            let input = fs::read(folder.join(file)).unwrap();
            if let [_, _, _, _, "error", words] = rows[0][..] {
                assert!(entries(&input).iter().flatten().all(Result::is_err), "{file}");
                let message = outcomes(&input).concat();
                assert!(words.split(' ').all(|word| message.contains(word)), "{file}: {message}");
                continue;
            }
            let games: Vec<_> = entries(&input).expect(file).into_iter().map(summary).collect();
            assert_eq!(games, Vec::from_iter(rows.iter().map(|row| row[1..5].join(" "))), "{file}");
        }
    }
}

#[test]
#[ignore = "needs the outside data in REVERSI_DATA"]
fn each_sheet_gives_its_sides_names_and_notes() {
    let records = |file: &str| {
        let read = entries(fs::read(outside("records-sheets").join(file)).unwrap()).unwrap();
        Vec::from_iter(read.into_iter().map(|entry| entry.expect(file)))
    };
    let has = |file, write: fn(&GameRecord) -> String, parts: &[&str]| {
        assert_eq!(records(file).len(), parts.len(), "{file}");
        for (record, part) in records(file).iter().zip(parts) {
            assert!(write(record).contains(part), "{file}: {}", write(record));
            assert_eq!(record.omission, None, "{file}");
        }
    };
    let (start, link) = (|it: &GameRecord| it.game.start().to_string(), GameRecord::to_fragment);
    for file in ["captions-above.txt", "printed-states.txt", "side-then-numbers.txt"] {
        has(file, start, &[" X", " O", " X"]);
    }
    has("commented-database.txt", start, &[" X", " O"]);
    has("fen-with-pocket.txt", |it| it.game.start().to_string()[56..].into(), &["-------- X"]);
    has("one.sensei.txt", link, &["dark=Ann%20Lee&light=Bo%20Kim&date=2024&event=Spring%20Open"]);
    assert!(
        records("one.sensei.txt")[0].note.as_ref().map(Note::as_str).unwrap().contains("south")
    );
    has("two-pasted.sensei.txt", link, &["dark=Ann%20Lee&light=Bo", "dark=Cy%20Diaz&light=Di"]);
    has("named-openings.txt", link, &["event=Club%20special", "event=Long%20diag", "event=Early"]);
    has(
        "tagless-variations.pgn",
        GameRecord::to_pgn,
        &["(1... f6 2. e6 {the diagonal}) 2. c3 {my"],
    );
}

/// The library knows a game by these and its moves, so they must stay the same in every release.
#[test]
#[ignore = "needs the outside data in REVERSI_DATA"]
fn each_sample_gives_its_names_event_and_date_and_no_others() {
    let expected = [
        ("egaroucid-save.json", "Ann Lee|Bo Kim||2025-03-01"),
        ("egaroucid.ggf", "b_player|w_player||"),
        ("ggs.ggf", "first|second||2003.12.15"),
        ("names-like-squares.ggf", "c4d3|b2||"),
        ("names-like-squares.pgn", "f5fan|e6|Club night, table a1|"),
        ("othello-quest.json", "b_player|w_player||2024-12-24"),
        ("phone-share.txt", "|||Sun Jun 10 14:33:24 GMT+02:00 2018"),
        ("playok-passes.pgn", "first|second||2017.12.28"),
        ("playok-wipeout.pgn", "first|second||2017.12.28"),
        ("playok-xot.pgn", "Ann Lee|Bo Kim||2025.03.01"),
        ("windows-1252.sgf", "Frédéric|René||"),
        ("wthor-export.csv", "Ann Lee|Bo Kim|Spring Open|"),
    ];
    for folder in ["records", "records-more"] {
        for file in fs::read_dir(outside(folder)).unwrap().map(Result::unwrap) {
            let name = file.file_name();
            let expected = expected.iter().find(|it| it.0 == name).map_or("|||", |it| it.1);
            let read = entries(fs::read(file.path()).unwrap()).unwrap_or_default();
            for record in read.iter().flatten() {
                assert_eq!(details(record), expected, "{name:?}");
            }
        }
    }
}

fn summary(entry: ReadGame) -> String {
    entry.map_or_else(
        |bad| bad.to_string(),
        |GameRecord { game, .. }| {
            let end = game.position();
            let state = if end.is_over() { "finished" } else { "unfinished" };
            format!(
                "{} {} {} {state}",
                game.transcript(),
                end.count(Color::Dark),
                end.count(Color::Light)
            )
        },
    )
}

#[test]
#[ignore = "needs the outside data in REVERSI_DATA"]
fn a_table_of_tournament_games_is_read_as_it_stands() {
    let table = fs::read_to_string(outside("tournament-2024.tsv")).unwrap();
    let longest_cell = |line| str::split(line, '\t').max_by_key(|cell| cell.len()).unwrap();
    gives(&table, &table.lines().skip(1).map(longest_cell).collect::<Vec<_>>());
}

#[test]
#[ignore = "needs the outside data in REVERSI_DATA"]
fn a_list_of_openings_gives_a_game_a_line() {
    let list = fs::read_to_string(outside("match-openings.txt")).unwrap();
    gives(&list, &list.lines().collect::<Vec<_>>());
}
