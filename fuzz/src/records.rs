//! Whatever is read, offered or corrected must survive being written and read again.

use reversi_records::{GameRecord, ReadGame, Variations, read};

pub fn check(input: &[u8]) {
    let link = GameRecord::from_fragment(&String::from_utf8_lossy(input));
    // A few games of an input show as much as all of them, and leave time for more inputs.
    for entry in link.into_iter().chain(entries(input)).take(4) {
        match entry {
            Ok(record) => check_record(record),
            Err(bad) => {
                let corrected = bad.correction.map(|correction| correction.record);
                let sound = bad.sound.map(|sound| *sound);
                sound.into_iter().chain(corrected).for_each(check_record);
            }
        }
    }
}

fn entries(input: &[u8]) -> Vec<ReadGame> {
    let mut entries = Vec::new();
    _ = read(&[input], |_, entry| entries.push(entry));
    entries
}

fn check_record(mut record: GameRecord) {
    record.omission = None;
    for text in [record.to_pgn(), record.to_sgf()] {
        assert_eq!(entries(text.as_bytes()), [Ok(record.clone())], "{text}");
    }
    // GGF has no way to keep a bracket in a name.
    let ggf = record.to_ggf();
    let games = entries(ggf.as_bytes()).into_iter().map(|entry| entry.map(|it| it.game));
    assert_eq!(Vec::from_iter(games), [Ok(record.game.clone())], "{ggf}");
    let transcript = record.to_transcript();
    assert_eq!(entries(transcript.as_bytes()), [Ok(record.game.clone().into())], "{transcript}");
    (record.note, record.variations) = (None, Variations::default());
    assert_eq!(GameRecord::from_fragment(&record.to_fragment()), Some(Ok(record)));
}
