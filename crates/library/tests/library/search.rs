use reversi_engine::{Color, Level};
use reversi_library::{Ending, Filter, Source};
use reversi_save::{Mode, Settings};

use crate::browser::{Browser, EARLY_END, WIPEOUT, pgn};

#[test]
fn a_search_takes_what_people_type() {
    let mut browser = Browser::new();
    browser.import(
        &[
            pgn("José", "Seán O’Brien", "2024.03.09", "f5 d6 c3 d3"),
            pgn("Søren", "O'Neil", "2024.11.03", "f5 f6"),
            pgn("タカナシ", "League A1", "2023.03.01", "d3 c5"),
        ]
        .concat(),
    );
    for (found, texts) in [
        (
            &["José"][..],
            &["f5 d6 c3", "F5D6C3", "1. f5 2. d6", "f5, d6", "f5d6c", "ｆ５　ｄ６"][..],
        ),
        (&["José"], &["jose", "JOSÉ", "jose\u{301}", "o'brien", "o´brien", "sean jose"]),
        (&["José"], &["jose vs sean", "2024-03", "2024/3", "2024年3月", "jose f5"]),
        (&["José"], &["jose v sean", "obrien", "f5-d6"]),
        (&["Søren"], &["soren", "O’Neil", "2024-11-03", "f5 f6"]),
        (&["タカナシ"], &["たかなし", "ﾀｶﾅｼ", "league a1"]),
        (&["José", "Søren"], &["2024", "f5"]),
        (&[], &["d6 c3", "jose soren", "2024-01", "<b>"]),
    ] {
        for &text in texts {
            let rows = browser.filter(|filter| filter.text = text.to_owned());
            assert_eq!(
                Vec::from_iter(rows.iter().map(|it| &it.game.labels().dark)),
                found,
                "{text}"
            );
        }
    }
}

#[test]
fn games_are_filtered_by_result_level_and_source() {
    let mut browser = Browser::new();
    browser.play(WIPEOUT);
    browser.start_with(Settings { level: Level::Hard, color: Color::Light, ..Settings::default() });
    browser.play(EARLY_END);
    browser.start_two_players();
    browser.play("d3");
    browser.import("f5 d6");

    let mut found = |change: fn(&mut Filter)| -> Vec<String> {
        browser.filter(change).iter().map(|row| row.game.game().transcript()).collect()
    };
    assert_eq!(found(|it| it.ending = Some(Ending::Won)), [WIPEOUT]);
    assert_eq!(found(|it| it.ending = Some(Ending::Lost)), [EARLY_END]);
    assert_eq!(found(|it| it.ending = Some(Ending::Drawn)), [""; 0]);
    assert_eq!(found(|it| it.ending = Some(Ending::WonBy(Color::Dark))), [EARLY_END, WIPEOUT]);
    assert_eq!(found(|it| it.ending = Some(Ending::Unfinished)), ["d3", "f5d6"]);
    assert_eq!(found(|it| it.level = Some(Level::Medium)), [WIPEOUT]);
    assert_eq!(found(|it| it.source = Some(Source::Played(Mode::TwoPlayers))), ["d3"]);
    assert_eq!(found(|it| it.source = Some(Source::Imported)), ["f5d6"]);
}

#[test]
fn a_search_finds_the_computers_level_by_either_name() {
    let mut browser = Browser::new();
    browser.play(WIPEOUT);
    browser.start_with(Settings { level: Level::Hard, ..Settings::default() });
    browser.play(EARLY_END);
    browser.start_two_players();
    browser.play("d3");
    for (text, moves) in [("hard", EARLY_END), ("上級", EARLY_END), ("vs medium f5", WIPEOUT)] {
        let names = vec![(Level::Hard, "上級".to_owned())];
        let rows = browser.filter(|it| (it.text, it.vocabulary.levels) = (text.to_owned(), names));
        assert_eq!(Vec::from_iter(rows.iter().map(|it| it.game.game().transcript())), [moves]);
    }
}

#[test]
fn a_search_finds_notes_on_moves_names_without_their_space_and_just_the_month_typed() {
    let mut browser = Browser::new();
    let games = [
        pgn("高梨 悠介", "Bo", "2024.1.5", "f5 d6 {A quiet wedge} c3"),
        pgn("Cy", "Bo", "2024.11.03", "f5"),
        pgn("Di", "Bo", "2024.01.15", "d3"),
    ];
    browser.import(&games.concat());
    for (text, found) in [
        ("wedge", &["高梨 悠介"][..]),
        ("高梨悠介", &["高梨 悠介"]),
        ("高梨　悠介", &["高梨 悠介"]),
        ("2024.1", &["高梨 悠介", "Di"]),
        ("2024.0", &["高梨 悠介", "Di"]),
        ("2024.11", &["Cy"]),
        ("2024.01.1", &[]),
    ] {
        let rows = browser.filter(|filter| filter.text = text.to_owned());
        assert_eq!(Vec::from_iter(rows.iter().map(|it| &it.game.labels().dark)), found, "{text}");
    }
}
