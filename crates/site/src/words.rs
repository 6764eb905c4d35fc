//! The catalogues, and the English that the page shows before it has fetched one.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use fluent_syntax::{parser, serializer};
use reversi_messages::{LANGUAGES, Message};

use crate::{LATER_PARTS, files};

/// Joins each language's files in `app`, without their comments: those of each of the
/// [`LATER_PARTS`], the help's, and the rest. They are named as plain text, which every host serves and compresses.
pub fn write_catalogues(app: &Path) -> Result<()> {
    for (language, _) in LANGUAGES {
        let folder = Path::new("locales").join(language);
        let mut parts = BTreeMap::<_, String>::new();
        for name in files::list(&folder)? {
            let source = String::from_utf8(files::read(&folder.join(&name))?)?;
            let messages = parser::parse_runtime(source)
                .map_err(|(_, errors)| anyhow!("locales/{language}/{name}: {errors:?}"))?;
            let part = LATER_PARTS
                .into_iter()
                .chain(["help"])
                .find(|part| Path::new(&name).starts_with(part));
            *parts.entry(part.unwrap_or("first")).or_default() += &serializer::serialize(&messages);
        }
        for (part, messages) in parts {
            fs::write(app.join(format!("messages-{language}-{part}.txt")), messages)?;
        }
    }
    Ok(())
}

/// The languages' tags, with spaces between.
pub fn languages() -> String {
    Vec::from_iter(LANGUAGES.iter().map(|&(tag, _)| tag)).join(" ")
}

/// Puts the English in each blank that names a message, and in each element that does.
pub fn in_english(html: &str) -> Result<String> {
    let html = expand(html, "{{message:", "}}", english)?;
    expand(&html, "data-message=\"", "\">", |id| format!("data-message=\"{id}\">{}", english(id)))
}

fn english(id: &str) -> String {
    Message::new(id.to_owned().leak()).to_string()
}

/// Replaces each id, with the `open` and `close` around it.
fn expand(text: &str, open: &str, close: &str, with: impl Fn(&str) -> String) -> Result<String> {
    let mut pieces = text.split(open);
    let mut expanded = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (id, rest) = piece.split_once(close).with_context(|| format!("no `{close}`"))?;
        expanded.extend([&with(id), rest]);
    }
    Ok(expanded)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blanks_and_elements_get_their_english() {
        let html = r#"<title>{{message:site-name}}</title><b data-message="color-dark"></b>"#;
        let english = r#"<title>Reversi</title><b data-message="color-dark">Dark</b>"#;
        assert_eq!(in_english(html).unwrap(), english);
    }
}
