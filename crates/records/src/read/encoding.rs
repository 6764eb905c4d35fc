//! From the bytes that an editor saved to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::ReadError;
use crate::label::is_invisible;

/// The detector tries some 25 encodings on each byte, so it sees only this much past plain ASCII.
const SAMPLE_BYTES: usize = 256 * 1024;

/// The text of a file, in the encoding that its byte order mark names or else in the likeliest.
/// The mark is dropped, and nothing else. A last character that is cut off becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector
        .feed(&bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)], false);
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0
}

/// The [decoded](decode) text with `\n` line ends, and without what cannot be seen.
pub fn plain_text(bytes: &[u8]) -> Result<String, ReadError> {
    let text = decode(bytes);
    // DOS closed a file with Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    // A tenth of the bytes of a picture or an archive are control characters.
    let controls = text.bytes().filter(|byte| matches!(byte, 1..=8 | 14..=31)).count();
    if text.contains('\0') && controls * 32 > bytes.len() {
        return Err(ReadError::NotText);
    }
    let mut symbols = text.chars().filter(|&it| it != '\0' && !is_invisible(it)).peekable();
    let mut plain = String::with_capacity(text.len());
    while let Some(symbol) = symbols.next() {
        match symbol {
            '\r' if symbols.peek() == Some(&'\n') => {}
            '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            // A terminal's colour code, as an engine's screen has when it is saved to a file.
            '\u{1b}' if symbols.next_if_eq(&'[').is_some() => {
                while symbols.next_if(|&next| next.is_ascii_digit() || next == ';').is_some() {}
                symbols.next_if(char::is_ascii_alphabetic);
            }
            _ => plain.push(symbol),
        }
    }
    match plain.trim_start() {
        "" => Err(ReadError::Empty),
        text if text.starts_with("{\\rtf") => Err(ReadError::RichText),
        _ => Ok(plain),
    }
}
