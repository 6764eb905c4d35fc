//! The places in the project's source that name a message.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

/// What stands before an id in HTML and JavaScript. Those messages have no variables.
const MARKERS: [&str; 3] = ["data-message=\"", "{{message:", "format(\""];

pub struct Use {
    pub id: String,
    pub variables: BTreeSet<String>,
    pub file: PathBuf,
}

pub fn all() -> Vec<Use> {
    let root = crate::root();
    let crates = root.join("crates").read_dir().unwrap().map(|it| it.unwrap().path().join("src"));
    let sources =
        crates.chain(["src", "index.html", "crates/learn/lessons"].map(|it| root.join(it)));
    let mut uses = Vec::new();
    for file in sources.flat_map(WalkDir::new).map(|entry| entry.unwrap().into_path()) {
        let source = || fs::read_to_string(&file).unwrap();
        match file.extension().and_then(|ending| ending.to_str()) {
            Some("rs") => in_rust(source().parse().unwrap(), &file, &mut uses),
            Some("html" | "js") => in_markup(&source(), &file, &mut uses),
            Some("lesson") => in_lesson(&source(), &file, &mut uses),
            _ => {}
        }
    }
    uses
}

/// Finds each `msg!("id", …)` and `t!("id", …)`, also inside other macros.
fn in_rust(tokens: TokenStream, file: &Path, uses: &mut Vec<Use>) {
    let tokens = Vec::from_iter(tokens);
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let inside = Vec::from_iter(group.stream());
        if let [.., TokenTree::Ident(name), bang] = &tokens[..at]
            && (name == "msg" || name == "t")
            && is(bang, '!')
            && let [TokenTree::Literal(id), arguments @ ..] = &inside[..]
        {
            let names = arguments.split(|token| is(token, ',')).filter_map(<[_]>::first);
            uses.push(Use {
                id: id.to_string().trim_matches('"').to_owned(),
                variables: names.map(ToString::to_string).collect(),
                file: file.to_owned(),
            });
        }
        in_rust(group.stream(), file, uses);
    }
}

fn is(token: &TokenTree, symbol: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == symbol)
}

fn in_markup(source: &str, file: &Path, uses: &mut Vec<Use>) {
    for rest in MARKERS.iter().flat_map(|marker| source.split(marker).skip(1)) {
        let id = rest.chars().take_while(|&symbol| symbol != '"' && symbol != '}').collect();
        uses.push(Use { id, variables: BTreeSet::new(), file: file.to_owned() });
    }
}

fn in_lesson(source: &str, file: &Path, uses: &mut Vec<Use>) {
    for id in source.split_whitespace().filter(|word| word.starts_with("course-")) {
        uses.push(Use { id: id.to_owned(), variables: BTreeSet::new(), file: file.to_owned() });
    }
}
