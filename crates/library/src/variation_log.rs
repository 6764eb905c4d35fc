//! A game's variations and notes in a form that merges, so that two tabs or browsers lose neither's.

use std::collections::BTreeMap;

use reversi_engine::{Game, Square};
use reversi_records::{Note, Variations};
use reversi_store::Timestamp;
use serde::{Deserialize, Serialize};

/// The latest change of each kind to each move, which is named by the transcript that ends with it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Change>", into = "Vec<Change>")]
pub(crate) struct VariationLog(BTreeMap<Subject, (Timestamp, String)>);

type Subject = (Kind, String);

/// Changes made at one time apply in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    /// The move was deleted, with all that followed it.
    Removal,
    /// It was tried, and so were those that lead to it.
    Line,
    /// The text is its note, or empty if that was erased.
    Note,
    /// The text is the order of the variations that follow it.
    Order,
}

/// The stored form of one change.
#[derive(Serialize, Deserialize)]
struct Change {
    kind: Kind,
    moves: String,
    time: Timestamp,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    text: String,
}

impl VariationLog {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Logs what differs between two states of a game, as later than all that is here.
    pub(crate) fn note_edit(&mut self, old: &Snapshot, new: &Snapshot, now: Timestamp) {
        let time = self.0.values().fold(now, |time, (last, _)| time.max(last.saturating_add(1)));
        let has_line = |moves: &str| new.0.contains_key(&(Kind::Line, moves.to_owned()));
        for (kind, moves) in old.0.keys().filter(|subject| !new.0.contains_key(subject)) {
            let kind = match kind {
                Kind::Line if has_line(&moves[..moves.len().saturating_sub(2)]) => Kind::Removal,
                Kind::Note => Kind::Note,
                _ => continue,
            };
            self.0.insert((kind, moves.clone()), (time, String::new()));
        }
        for (subject, text) in new.0.iter().filter(|&(it, text)| old.0.get(it) != Some(text)) {
            self.0.insert(subject.clone(), (time, text.clone()));
        }
        self.drop_implied_lines();
    }

    /// Logs a line as earlier than all that is here.
    pub(crate) fn note_old_line(&mut self, moves: &[Square]) {
        self.0.entry((Kind::Line, transcript(moves))).or_default();
        self.drop_implied_lines();
    }

    /// The result is the same whichever is which, and however often it is done.
    pub(crate) fn merge(&mut self, other: &Self) {
        for (subject, theirs) in &other.0 {
            if self.0.get(subject).is_none_or(|ours| ours < theirs) {
                self.0.insert(subject.clone(), theirs.clone());
            }
        }
        self.drop_implied_lines();
    }

    /// What the changes come to. Any whose moves are not legal is skipped.
    pub(crate) fn replay(&self, game: &Game) -> Variations {
        let mut changes = Vec::from_iter(&self.0);
        changes.sort_by_key(|&(&(kind, _), &(time, _))| (kind == Kind::Order, time));
        let mut variations = Variations::default();
        for ((kind, moves), (_, text)) in changes {
            let Ok(line) = Game::from_moves(game.start(), squares(moves)) else { continue };
            match (kind, Note::new(text)) {
                (Kind::Removal, _) => variations.remove(line.moves()),
                (Kind::Line, _) => variations.add(line.moves()),
                (Kind::Note, None) => {}
                (Kind::Note, note) => variations.set_note(line.moves(), note),
                (Kind::Order, _) => {
                    for square in Vec::from_iter(squares(text)).into_iter().rev() {
                        let path = [line.moves(), &[square]].concat();
                        if variations.contains(&path) {
                            variations.raise(&path);
                        }
                    }
                }
            }
        }
        variations.tidy(game);
        variations
    }

    /// A line says nothing if one that goes on from it is as late.
    fn drop_implied_lines(&mut self) {
        let is_implied = |subject @ (kind, moves): &Subject, time: Timestamp| {
            let later = self.0.range(subject..).skip(1);
            let mut longer =
                later.take_while(|((it, line), _)| it == kind && line.starts_with(moves));
            *kind == Kind::Line && longer.any(|(_, &(other, _))| other >= time)
        };
        let implied = self.0.iter().filter(|(subject, (time, _))| is_implied(subject, *time));
        for subject in Vec::from_iter(implied.map(|(subject, _)| subject.clone())) {
            self.0.remove(&subject);
        }
    }
}

/// All that is so of a game and its variations at one time, in the terms of the log.
#[derive(Default)]
pub(crate) struct Snapshot(BTreeMap<Subject, String>);

impl Snapshot {
    pub(crate) fn of(game: &Game, variations: &Variations) -> Self {
        let mut snapshot = Self::default();
        let mut paths = vec![Vec::new()];
        while let Some(path) = paths.pop() {
            let (moves, replies) = (transcript(&path), variations.after(game, &path));
            let is_played = game.moves().starts_with(&path) && game.moves() != path;
            let tried = &replies[usize::from(is_played)..];
            let texts = [
                (Kind::Line, Some(String::new())),
                (Kind::Note, variations.note(&path).map(|note| note.as_str().to_owned())),
                (Kind::Order, (tried.len() > 1).then(|| transcript(tried))),
            ];
            for (kind, text) in texts {
                snapshot.0.extend(text.map(|text| ((kind, moves.clone()), text)));
            }
            paths.extend(replies.into_iter().map(|square| [&path[..], &[square]].concat()));
        }
        snapshot
    }
}

pub(crate) fn transcript(squares: &[Square]) -> String {
    squares.iter().map(Square::to_string).collect()
}

/// As far as they can be read.
pub(crate) fn squares(transcript: &str) -> impl Iterator<Item = Square> {
    Game::read_transcript(transcript).map_while(Result::ok)
}

impl From<Vec<Change>> for VariationLog {
    fn from(changes: Vec<Change>) -> Self {
        Self(changes.into_iter().map(|it| ((it.kind, it.moves), (it.time, it.text))).collect())
    }
}

impl From<VariationLog> for Vec<Change> {
    fn from(log: VariationLog) -> Self {
        let change = |((kind, moves), (time, text))| Change { kind, moves, time, text };
        log.0.into_iter().map(change).collect()
    }
}
