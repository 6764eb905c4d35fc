//! The symbols that keyboards, word processors and web pages put for ASCII ones, and cuts between
//! symbols.

pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut symbols = text.chars();
    while let Some(symbol) = symbols.next() {
        let rest = symbols.as_str();
        let line_break =
            || ["br>", "br/>", "br />", "BR>"].iter().find_map(|it| rest.strip_prefix(it));
        plain.push(match symbol {
            '<' if line_break().inspect(|after| symbols = after.chars()).is_some() => '\n',
            '\0'..='~' => symbol,
            '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
            '‐'..='–' | '−' => '-',
            '‘' | '’' => '\'',
            _ if symbol.is_whitespace() => ' ',
            _ if !rest.starts_with(|next| matches!(next, '0'..='9' | '０'..='９')) => symbol,
            // A Japanese keyboard gives kana for these two keys. After other kana they end a word.
            _ if plain.ends_with(|last| ('ぁ'..='ー').contains(&last)) => symbol,
            'あ' | 'ア' => 'a',
            'え' | 'エ' => 'e',
            // Cyrillic letters that look like columns.
            '\u{410}' | '\u{430}' => 'a',
            '\u{412}' => 'b',
            '\u{421}' | '\u{441}' => 'c',
            '\u{415}' | '\u{435}' => 'e',
            '\u{41d}' => 'h',
            _ => symbol,
        });
    }
    plain
}

/// The whole symbols within the first `bytes` of `text`.
pub fn head(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// The same for its last.
pub fn tail(text: &str, bytes: usize) -> &str {
    (text.len().saturating_sub(bytes)..text.len()).find_map(|at| text.get(at..)).unwrap_or_default()
}
