//! A name, an event or a date, with the forms in which it is searched and sorted.

use std::sync::{Arc, OnceLock};

use reversi_reducer::Timestamp;
use unicode_normalization::UnicodeNormalization;

/// Many games of a collection share one, and so share the work on it.
#[derive(Debug, Default)]
pub(crate) struct Text {
    shown: String,
    folded: OnceLock<String>,
    date: OnceLock<(String, Option<u32>)>,
}

impl Text {
    pub fn new(text: &str) -> Arc<Self> {
        Arc::new(Self { shown: text.to_owned(), ..Self::default() })
    }

    pub fn shown(&self) -> &str {
        &self.shown
    }

    pub fn folded(&self) -> &str {
        self.folded.get_or_init(|| without_spaces_in_japanese(folded(&self.shown)))
    }

    pub fn plain_date(&self) -> &str {
        &self.as_date().0
    }

    /// 20240301 for that day, and 20240000 if only its year can be told.
    pub fn day(&self) -> Option<u32> {
        self.as_date().1
    }

    /// When that was, to within a few days, or 0.
    pub fn time(&self) -> Timestamp {
        let day = Timestamp::from(self.day().unwrap_or(0));
        let months =
            (day / 10_000 * 12 + (day / 100 % 100).saturating_sub(1)).saturating_sub(1970 * 12);
        (months * 3044 / 100 + day % 100) * 24 * 60 * 60 * 1000
    }

    fn as_date(&self) -> &(String, Option<u32>) {
        self.date.get_or_init(|| {
            let plain = plain_date(&self.shown);
            let numbers = || plain.split(|it: char| !it.is_ascii_digit());
            let year = numbers().find(|it| it.len() == 4).and_then(|it| it.parse::<u32>().ok());
            let part = |at| {
                numbers().nth(at).filter(|_| is_date(&plain)).and_then(|it| it.parse::<u32>().ok())
            };
            let [month, day] = [1, 2].map(|at| part(at).filter(|&it| it < 100).unwrap_or(0));
            (plain, year.map(|year| year * 10_000 + month * 100 + day))
        })
    }
}

/// A Japanese name is written with a space in it as often as without.
fn without_spaces_in_japanese(text: String) -> String {
    if text.is_ascii() {
        return text;
    }
    let is_japanese = |symbol| matches!(symbol, '々'..='\u{9fff}' | '\u{20000}'..='\u{3ffff}');
    text.split(' ').fold(String::new(), |mut joined, word| {
        if !(joined.is_empty() || joined.ends_with(is_japanese) && word.starts_with(is_japanese)) {
            joined.push(' ');
        }
        joined + word
    })
}

/// `2024-03-01` for `2024.3.1` or `2024年3月1日`, and as much as there is of a shorter date. Other
/// text is left as it is.
pub(crate) fn plain_date(text: &str) -> String {
    if !is_date(text) {
        return text.to_owned();
    }
    let numbers = text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|it| !it.is_empty());
    numbers.map(|number| format!("{number:0>2}")).collect::<Vec<_>>().join("-")
}

pub(super) fn is_date(text: &str) -> bool {
    text.bytes().take_while(u8::is_ascii_digit).count() == 4
}

/// Text without the differences that people do not type: case, accents, width, the kind of kana,
/// apostrophes, and the shape of dashes.
pub(super) fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase().replace(['`', '\''], "");
    }
    let mut plain = String::with_capacity(text.len());
    // NFKD would make a space of the acute accent that some keyboards give for an apostrophe.
    for symbol in text.replace('´', "'").nfkd().flat_map(char::to_lowercase) {
        match symbol {
            '\u{300}'..='\u{36f}' => {}
            '\'' | '‘' | '’' | 'ʼ' | '′' | '`' => {}
            '“' | '”' => plain.push('"'),
            '‐'..='―' | '−' => plain.push('-'),
            'ァ'..='ヶ' => plain.extend(char::from_u32(u32::from(symbol) - KATAKANA_TO_HIRAGANA)),
            // Unicode does not take these letters apart.
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' | 'ð' => plain.push('d'),
            'ı' => plain.push('i'),
            'ß' => plain.push_str("ss"),
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            _ => plain.push(symbol),
        }
    }
    plain
}

const KATAKANA_TO_HIRAGANA: u32 = 'ア' as u32 - 'あ' as u32;
