//! Finding games by what people type.

use reversi_engine::{Game, Square};
use reversi_save::Labels;
use unicode_normalization::UnicodeNormalization;

/// What may stand between two names.
const BETWEEN_NAMES: [&str; 6] = ["vs", "vs.", "v", "v.", "-", "&"];

/// Some typed text, ready to be matched. A game must match every word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search {
    /// The words that are squares, in order: how the game opens.
    moves: Vec<Square>,
    /// The same words, since `A1` may as well be a league.
    move_words: Vec<String>,
    words: Vec<String>,
}

impl Search {
    /// Reads any text. An empty one matches every game.
    pub fn new(text: &str) -> Self {
        let text = folded(text).replace([',', '、', '対'], " ");
        let words = text.split_whitespace().filter(|word| !BETWEEN_NAMES.contains(word));
        let mut search = Self::default();
        for word in words.map(without_move_number).filter(|word| !word.is_empty()) {
            match squares(&word.replace('-', "")) {
                Some(squares) => {
                    search.moves.extend(squares);
                    search.move_words.push(word.to_owned());
                }
                None => search.words.push(word.to_owned()),
            }
        }
        search
    }

    /// Whether `game` opens with the moves, and has each word in one of its labels or in `more`.
    pub fn matches(&self, game: &Game, labels: &Labels, more: impl FnOnce() -> String) -> bool {
        let opens = game.moves().starts_with(&self.moves);
        if opens && self.words.is_empty() {
            return true;
        }
        let Labels { dark, light, event, date, note, .. } = labels;
        let text = folded(&[dark, light, event, date, note, more().as_str()].join("\n"));
        let (text, date) = (without_spaces_in_japanese(text), plain_date(date));
        let has = |word: &String| match is_date(word) && word.len() > 4 {
            true => date.starts_with(&date_prefix(word)) || has_whole_number(&text, word),
            false => text.contains(word.as_str()),
        };
        self.words.iter().all(has) && (opens || self.move_words.iter().all(has))
    }
}

/// What the dates that `word` means start with. A last 0 on its own is a number half typed.
fn date_prefix(word: &str) -> String {
    let date = plain_date(word);
    date.strip_suffix("-00").map_or(date.clone(), |start| format!("{start}-0"))
}

/// Whether `text` has `word` with no more digits on its last number: 2024.1 is not in 2024.11.
fn has_whole_number(text: &str, word: &str) -> bool {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let mut rests = text.match_indices(word).map(|(at, _)| &text[at + word.len()..]);
    rests.any(|rest| !word.ends_with(is_digit) || !rest.starts_with(is_digit))
}

/// A Japanese name is written with a space in it as often as without.
fn without_spaces_in_japanese(text: String) -> String {
    if text.is_ascii() {
        return text;
    }
    let is_japanese = |symbol| matches!(symbol, '々'..='\u{9fff}' | '\u{20000}'..='\u{3ffff}');
    text.split(' ').fold(String::new(), |mut joined, word| {
        if !(joined.ends_with(is_japanese) && word.starts_with(is_japanese)) {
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

fn is_date(text: &str) -> bool {
    text.bytes().take_while(u8::is_ascii_digit).count() == 4
}

/// `f5` for `1.f5`, and nothing for `1.`.
fn without_move_number(word: &str) -> &str {
    match word.split_once('.') {
        Some((number, rest))
            if number.len() <= 2 && number.parse::<u8>().is_ok() && squares(rest).is_some() =>
        {
            rest
        }
        _ => word,
    }
}

/// The squares that a word is made of. A last letter on its own is a square half typed.
fn squares(word: &str) -> Option<Vec<Square>> {
    let whole = word.strip_suffix(|it| matches!(it, 'a'..='h')).filter(|it| !it.is_empty());
    Game::read_transcript(whole.unwrap_or(word)).map(Result::ok).collect()
}

/// Text without the differences that people do not type: case, accents, width, the kind of kana,
/// apostrophes, and the shape of dashes.
fn folded(text: &str) -> String {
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
