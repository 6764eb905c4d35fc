use encoding_rs::{EUC_JP, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1252};

use crate::expect::{gives, labels, only_game};

fn pgn(name: &str) -> String {
    format!("[Black \"{name}\"]\n\n1. f5 d6 ; e6\n2. c3\n")
}

#[track_caller]
fn holds(bytes: impl AsRef<[u8]>, name: &str) {
    let record = only_game(bytes);
    assert_eq!((labels(&record)[0], &*record.to_transcript()), (name, "f5d6c3"));
}

#[test]
fn every_unicode_form_is_read_with_or_without_its_mark_and_with_any_line_end() {
    for mark in ["", "\u{feff}"] {
        for line_end in ["\n", "\r\n", "\r", "\u{2028}"] {
            let text = mark.to_owned() + &pgn("Zoë 山田").replace('\n', line_end);
            let (halves, wholes) = (text.encode_utf16(), text.chars().map(u32::from));
            for bytes in [
                text.clone().into_bytes(),
                halves.clone().flat_map(u16::to_le_bytes).collect(),
                halves.flat_map(u16::to_be_bytes).collect(),
                wholes.clone().flat_map(u32::to_le_bytes).collect(),
                wholes.flat_map(u32::to_be_bytes).collect(),
            ] {
                holds(bytes, "Zoë 山田");
            }
        }
    }
}

#[test]
fn older_western_and_japanese_files_keep_their_names() {
    holds(WINDOWS_1252.encode(&pgn("Hélène Müller")).0, "Hélène Müller");
    holds(SHIFT_JIS.encode(&pgn("山田太郎")).0, "山田太郎");
}

#[test]
fn full_width_moves_are_read_in_each_east_asian_encoding() {
    for encoding in [SHIFT_JIS, EUC_JP, EUC_KR, GBK] {
        gives(encoding.encode("１．Ｆ５　Ｄ６　２．ｃ３").0, &["f5d6c3"]);
    }
}

#[test]
fn what_web_pages_and_keyboards_slip_in_is_seen_through() {
    gives("f5\u{a0}d\u{200b}6\u{ad} \u{441}3\u{1a}", &["f5d6c3"]);
}
