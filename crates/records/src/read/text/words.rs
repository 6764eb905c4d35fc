//! The few words that say what the squares beside them are.

use super::tokens::{Lead, Token};

const OPENERS: &str = "black white dark light wins won draw resigns what why how where who any \
                       did can please thanks i we you he she it this there";
const VERBS: &str = "is was would could should might looks seems or next instead";
const ADVICE: &str = "best better should could would instead try";
const SEQUELS: &str = "then continued cont rest midgame endgame 続き 中盤 終盤";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sense {
    /// A new sentence follows them, as in `c6 Black wins`.
    Ended,
    /// They are spoken of, as in `c6 would win`, `c6なら` and `Best: c6`.
    Advice,
    /// They go on with a game, as in `then c6`.
    Sequel,
    Question,
    /// One word or a full stop follows them.
    Closed,
    Unknown,
}

pub fn is_listed(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it.eq_ignore_ascii_case(word))
}

pub fn is_among(words: &str, token: &Token) -> bool {
    token.is_word() && is_listed(words, token.text)
}

pub fn sense(before: &[Token], after: &[Token], is_asked: bool, is_closed: bool) -> Sense {
    let has_label = |words| before.iter().rev().take(4).any(|it| is_among(words, it));
    let is = |at: usize, words| after.get(at).is_some_and(|it| is_among(words, it));
    match after.first() {
        Some(it) if it.text.starts_with(['が', 'は', 'の', 'な']) => Sense::Advice,
        Some(it) if it.text >= "ぁ" && it.lead > Lead::Nothing => Sense::Ended,
        _ if is(usize::from(is(0, VERBS)), OPENERS) => Sense::Ended,
        Some(it) if is(0, VERBS) && it.lead != Lead::Cell => Sense::Advice,
        None if has_label(ADVICE) => Sense::Advice,
        _ if is_asked => Sense::Question,
        None if has_label(SEQUELS) => Sense::Sequel,
        _ if is_closed => Sense::Closed,
        _ => Sense::Unknown,
    }
}
