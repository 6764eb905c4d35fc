//! Finding games by what people type.

use std::cell::LazyCell;

use reversi_engine::{Game, Square};
use reversi_save::Labels;

use super::text::{Text, folded, is_date, plain_date};

/// What may stand between two names.
const BETWEEN_NAMES: [&str; 6] = ["vs", "vs.", "v", "v.", "-", "&"];

/// Some typed text, ready to be matched. A game must match every word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search {
    /// The words that are squares, in order: how the game opens.
    moves: Vec<Square>,
    /// The same words, since `A1` may as well be a league.
    move_words: Vec<Word>,
    words: Vec<Word>,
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
                    search.move_words.push(Word::new(word));
                }
                None => search.words.push(Word::new(word)),
            }
        }
        search
    }

    /// Whether `game` opens with the moves, and has each word in one of its labels or in `more`.
    pub fn matches(&self, game: &Game, labels: &Labels, more: impl Fn() -> String) -> bool {
        let Labels { dark, light, event, date, note } = labels;
        *self == Self::default() || {
            let [dark, light, event, date] = [dark, light, event, date].map(|it| Text::new(it));
            self.finds(
                game.moves(),
                [&dark, &light, &event],
                &date,
                || Some(more() + note),
                |_| false,
            )
        }
    }

    /// The same for a game's parts. A word that is in none of them may be true of it all the same.
    pub(super) fn finds(
        &self,
        moves: &[Square],
        labels: [&Text; 3],
        date: &Text,
        more: impl Fn() -> Option<String>,
        mut is_true: impl FnMut(&str) -> bool,
    ) -> bool {
        let more = LazyCell::new(|| more().map(|it| Text::new(&it)));
        let mut has = |word: &Word| {
            labels.into_iter().chain([date]).any(|it| word.is_in(it))
                || word.date.as_ref().is_some_and(|it| date.plain_date().starts_with(it))
                || more.as_ref().is_some_and(|it| word.is_in(it))
                || is_true(&word.text)
        };
        self.words.iter().all(&mut has)
            && (moves.starts_with(&self.moves) || self.move_words.iter().all(has))
    }

    /// Whether `name` is somebody's, and has every word.
    pub(super) fn finds_name(&self, name: &Text) -> bool {
        !name.folded().is_empty()
            && self.words.iter().chain(&self.move_words).all(|it| it.is_in(name))
    }

    /// Whether it has any.
    pub(super) fn mentions(&self, name: &Text) -> bool {
        self.words.iter().any(|it| it.is_in(name))
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(|it| it.text.as_str())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Word {
    text: String,
    /// What the dates that it means start with, if it is more of one than a year.
    date: Option<String>,
}

impl Word {
    fn new(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            date: (is_date(text) && text.len() > 4).then(|| date_prefix(text)),
        }
    }

    fn is_in(&self, text: &Text) -> bool {
        match self.date {
            Some(_) => has_whole_number(text.folded(), &self.text),
            None => text.folded().contains(&self.text),
        }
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
