//! Known games, and ways to say what an input should give.

use reversi_records::{GameRecord, Label, Omission, ReadError, ReadGame, read};

/// Sixty moves and no pass.
pub const DRAW: &str = "f5f6e6f4c3d7e7d6e3c5c6b5g3f7b4c4g5d3e8g4d2f2d8c8b3c7f3h6f1c2\
                        d1a4b8a3f8g6h3e2e1h4b6c1b1a7b2a1a2h2h5g2h1g1h7g7a6a5h8g8a8b7";
/// Dark wins 13-0.
pub const WIPEOUT: &str = "f5f4c3c6c5d6f3c4c7";
/// Dark passes before the last move.
pub const WITH_PASS: &str = "f5f6d3g5h5h4f7h6c5";
/// The board after f5.
pub const BOARD: &str = "---------------------------OX------XXX--------------------------";

pub fn squares(transcript: &str) -> Vec<&str> {
    (0..transcript.len()).step_by(2).map(|at| &transcript[at..at + 2]).collect()
}

/// Every game of one file, sound or bad.
pub fn entries(input: impl AsRef<[u8]>) -> Result<Vec<ReadGame>, ReadError> {
    let mut entries = Vec::new();
    read(&[input.as_ref()], |_, entry| entries.push(entry))?;
    Ok(entries)
}

/// Every game of a file in which all are sound.
#[track_caller]
pub fn games(input: impl AsRef<[u8]>) -> Vec<GameRecord> {
    entries(input).unwrap().into_iter().collect::<Result<_, _>>().unwrap()
}

#[track_caller]
pub fn only_entry(input: impl AsRef<[u8]>) -> ReadGame {
    let [entry] = <[ReadGame; 1]>::try_from(entries(input).unwrap()).unwrap();
    entry
}

#[track_caller]
pub fn only_game(input: impl AsRef<[u8]>) -> GameRecord {
    only_entry(input).unwrap()
}

/// Each game as a transcript or as its fault, or else why there is none.
pub fn outcomes(input: impl AsRef<[u8]>) -> Vec<String> {
    let outcome = |it: ReadGame| it.map_or_else(|bad| bad.to_string(), |it| it.to_transcript());
    match entries(input) {
        Ok(entries) => entries.into_iter().map(outcome).collect(),
        Err(error) => vec![error.to_string()],
    }
}

#[track_caller]
pub fn gives(input: impl AsRef<[u8]>, expected: &[&str]) {
    assert_eq!(outcomes(&input), expected, "from:\n{}", String::from_utf8_lossy(input.as_ref()));
}

/// Dark, Light and the date.
pub fn labels(record: &GameRecord) -> [&str; 3] {
    [&record.dark, &record.light, &record.date]
        .map(|label| label.as_ref().map_or("", Label::as_str))
}

/// Dark, Light, the event and the date, with bars between.
pub fn details(GameRecord { dark, light, event, date, .. }: &GameRecord) -> String {
    [dark, light, event, date].map(|label| label.as_ref().map_or("", Label::as_str)).join("|")
}

/// Each game as the fragment of its link.
#[track_caller]
pub fn links(input: impl AsRef<[u8]>) -> Vec<String> {
    games(input).iter().map(GameRecord::to_fragment).collect()
}

/// What each game says was left out.
#[track_caller]
pub fn omissions(input: impl AsRef<[u8]>) -> Vec<Option<Omission>> {
    games(input).into_iter().map(|record| record.omission).collect()
}
