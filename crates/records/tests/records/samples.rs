//! Checks against outside data, where a `shared/data` folder lies beside the repository.

use std::fs;
use std::path::{Path, PathBuf};

use reversi_engine::Color;
use reversi_records::read;

use crate::expect::{gives, only_game, outcomes};

fn shared(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(name)
}

#[test]
fn each_sample_gives_its_expected_result() {
    let Ok(table) = fs::read_to_string(shared("records/expected.tsv")) else { return };
    for line in table.lines().skip(1) {
        let [file, moves, dark, light, state, words] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{line}");
        };
        let input = fs::read(shared("records").join(file)).unwrap();
        if state == "error" {
            assert!(read(&input).iter().flatten().all(Result::is_err), "{file}");
            let message = outcomes(&input).concat();
            assert!(words.split(' ').all(|word| message.contains(word)), "{file}: {message}");
        } else {
            let game = only_game(&input).game;
            let end = game.position();
            let counts = [Color::Dark, Color::Light].map(|side| end.count(side).to_string());
            assert_eq!(game.transcript(), moves, "{file}");
            assert_eq!(counts, [dark, light], "{file}");
            assert_eq!(end.is_over(), state == "finished", "{file}");
        }
    }
}

#[test]
fn a_table_of_tournament_games_is_read_as_it_stands() {
    let Ok(table) = fs::read_to_string(shared("tournament-2024.tsv")) else { return };
    let longest_cell = |line| str::split(line, '\t').max_by_key(|cell| cell.len()).unwrap();
    gives(&table, &table.lines().skip(1).map(longest_cell).collect::<Vec<_>>());
}

#[test]
fn a_list_of_openings_gives_a_game_a_line() {
    let Ok(list) = fs::read_to_string(shared("match-openings.txt")) else { return };
    gives(&list, &list.lines().collect::<Vec<_>>());
}
