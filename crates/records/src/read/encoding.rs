//! From the bytes that an editor saved to text with `\n` line ends.

use std::borrow::Cow;

use encoding_rs::{EUC_JP, GBK, SHIFT_JIS, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::ReadError;
use crate::record::is_invisible;

pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let text = wide(bytes).unwrap_or_else(|| narrow(bytes));
    // DOS closed a file with Ctrl-Z, and some programs pad one with zeros.
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') {
        return Err(ReadError::NotText);
    }
    if text.chars().all(|symbol| symbol.is_whitespace() || is_invisible(symbol)) {
        return Err(ReadError::Empty);
    }
    if text.starts_with("{\\rtf") {
        return Err(ReadError::RichText);
    }
    let plain = |symbol| match symbol {
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        other => (!is_invisible(other)).then_some(other),
    };
    Ok(text.replace("\r\n", "\n").chars().filter_map(plain).collect())
}

/// UTF-16 or UTF-32, known by a byte-order mark or by where the zeros are.
fn wide(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let utf32 = |unit: fn([u8; 4]) -> u32| {
        let symbols = bytes.as_chunks().0.iter().map(|&four| char::from_u32(unit(four)));
        symbols.collect::<Option<String>>().map(Cow::Owned)
    };
    let encoding = match bytes {
        [_, _, 0, 0, ..] => return utf32(u32::from_le_bytes),
        [0, 0, ..] => return utf32(u32::from_be_bytes),
        [0xff, 0xfe, ..] => UTF_16LE,
        [0xfe, 0xff, ..] => UTF_16BE,
        _ => {
            let pairs = bytes.as_chunks::<2>().0;
            let lone_zeros =
                |at: usize| pairs.iter().filter(|pair| pair[at] == 0 && pair[1 - at] != 0).count();
            let (encoding, _) = [(UTF_16LE, 1), (UTF_16BE, 0)]
                .into_iter()
                .find(|&(_, at)| lone_zeros(at) * 2 > pairs.len())?;
            encoding
        }
    };
    Some(encoding.decode_without_bom_handling(bytes).0)
}

/// UTF-8, or else the likeliest Windows code page. Plain moves read the same in all of them.
fn narrow(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => return text.into(),
        Err(error) if error.error_len().is_none() || bytes.starts_with(b"\xef\xbb\xbf") => {
            return String::from_utf8_lossy(bytes);
        }
        Err(_) => {}
    }
    // These two and EUC-KR share their full-width letters and digits, but not their punctuation.
    let full_width_moves = [EUC_JP, GBK].into_iter().find_map(|encoding| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
        has_pair(&text, |symbol| ('０'..='ｚ').contains(&symbol)).then_some(text)
    });
    // An accented Latin letter may pass for one kanji, but seldom for two in a row.
    let japanese = || {
        SHIFT_JIS.decode_without_bom_handling_and_without_replacement(bytes).filter(|text| {
            has_pair(text, |symbol| matches!(symbol, '\u{3000}'..='\u{9fff}' | '！'..='～'))
        })
    };
    full_width_moves
        .or_else(japanese)
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

fn has_pair(text: &str, is_wanted: impl Fn(char) -> bool) -> bool {
    text.chars().zip(text.chars().skip(1)).any(|(a, b)| is_wanted(a) && is_wanted(b))
}
