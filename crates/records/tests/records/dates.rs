//! Days by the calendar, and dates in the files that are written.

use reversi_engine::Game;
use reversi_records::{GameRecord, Label, parse_day};
use time::{Date, Month};

use crate::expect::only_game;

#[test]
fn a_day_is_read_in_each_spelling_that_has_the_year_first() {
    let expected = Date::from_calendar_date(2024, Month::February, 29).unwrap();
    for text in ["2024-02-29", "2024.2.29", "2024/02/29", "2024年2月29日"] {
        assert_eq!(parse_day(text), Some(expected), "{text}");
    }
}

#[test]
fn what_is_not_a_whole_day_of_the_calendar_is_no_day() {
    let impossible = ["2025-02-29", "2025-04-31", "2025-13-01", "2025-03-00"];
    let incomplete = ["", "2025", "2025-03", "2025-03-", "25-03-01", "01/03/2025", "2025-03-01-2"];
    for text in impossible.into_iter().chain(incomplete) {
        assert_eq!(parse_day(text), None, "{text}");
    }
}

#[test]
fn pgn_has_as_much_of_a_date_as_is_sound_and_keeps_its_spelling() {
    for (date, tag) in [
        ("2025", "2025.??.??"),
        ("2025-3", "2025.03.??"),
        ("2025年3月1日", "2025.03.01"),
        ("2025-02-31", "????.??.??"),
    ] {
        let record = GameRecord { date: Label::new(date), ..Game::default().into() };
        assert!(record.to_pgn().contains(&format!("[Date \"{tag}\"]")), "{date}");
        assert_eq!(only_game(record.to_pgn()), record);
    }
}
