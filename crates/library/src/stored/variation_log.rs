//! A game's variations and notes in a form that merges, so that two tabs or browsers lose neither's.

use std::collections::BTreeMap;

use reversi_engine::{Game, Square};
use reversi_records::Variations;
use reversi_reducer::Timestamp;
use serde::{Deserialize, Serialize};

use super::Stamp;
use super::note_versions::NoteVersions;

/// Each move is named by the transcript that ends with it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Change>", into = "Vec<Change>")]
pub(crate) struct VariationLog {
    /// The latest change of each kind to each move.
    changes: BTreeMap<Subject, (Timestamp, String)>,
    notes: BTreeMap<String, NoteVersions>,
}

type Subject = (Kind, String);

/// Changes made at one time apply in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    /// The move was deleted, with all that followed it.
    Removal,
    /// It was tried, and so were those that lead to it.
    Line,
    /// It has a note, or had one.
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
    /// Of a note. Version 2 had just its latest text.
    #[serde(default, skip_serializing_if = "NoteVersions::is_empty")]
    versions: NoteVersions,
}

impl VariationLog {
    /// Those of a file, as earlier than any change.
    pub(crate) fn given(game: &Game, variations: &Variations) -> Self {
        let mut log = Self::default();
        if variations.is_empty() {
            return log;
        }
        let bare = Snapshot::of(game, &Variations::default());
        for (subject, text) in Snapshot::of(game, variations).beyond(&bare) {
            match subject {
                (Kind::Note, moves) => {
                    _ = log.notes.insert(moves.clone(), NoteVersions::given(text))
                }
                _ => _ = log.changes.insert(subject.clone(), (0, text.clone())),
            }
        }
        log.drop_implied_lines();
        log
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.changes.is_empty() && self.notes.is_empty()
    }

    /// A line each.
    pub(crate) fn notes(&self) -> String {
        let notes = self.notes.values().filter_map(NoteVersions::read);
        notes.fold(String::new(), |text, note| text + note.as_str() + "\n")
    }

    /// Logs what differs between two states of a game, as later than all that is here.
    pub(super) fn note_edit(&mut self, old: &Snapshot, new: &Snapshot, stamp: Stamp) {
        let time = stamp.after(self.changes.values().map(|&(time, _)| time).max().unwrap_or(0));
        let has_line = |moves: &str| new.0.contains_key(&(Kind::Line, moves.to_owned()));
        for (subject @ (kind, moves), shown) in &old.0 {
            match kind {
                _ if new.0.contains_key(subject) => {}
                Kind::Line if has_line(&moves[..moves.len().saturating_sub(2)]) => {
                    self.changes.insert((Kind::Removal, moves.clone()), (time, String::new()));
                }
                Kind::Note => self.note_on(moves).edit(shown, "", stamp),
                _ => {}
            }
        }
        for (subject, text) in new.beyond(old) {
            match (subject, old.0.get(subject)) {
                ((Kind::Note, moves), shown) => {
                    self.note_on(moves).edit(shown.map_or("", String::as_str), text, stamp);
                }
                _ => _ = self.changes.insert(subject.clone(), (time, text.clone())),
            }
        }
        self.drop_implied_lines();
    }

    /// Logs a line as earlier than all that is here.
    pub(super) fn note_old_line(&mut self, moves: &[Square]) {
        self.changes.entry((Kind::Line, transcript(moves))).or_default();
        self.drop_implied_lines();
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (subject, theirs) in &other.changes {
            if self.changes.get(subject).is_none_or(|ours| ours < theirs) {
                self.changes.insert(subject.clone(), theirs.clone());
            }
        }
        other.notes.iter().for_each(|(moves, theirs)| self.note_on(moves).merge(theirs));
        self.drop_implied_lines();
    }

    /// What the changes come to. Any whose moves are not legal is skipped.
    pub(crate) fn replay(&self, game: &Game) -> Variations {
        let line = |moves| Game::from_moves(game.start(), squares(moves)).ok();
        let mut changes = Vec::from_iter(&self.changes);
        changes.sort_by_key(|&(_, &(time, _))| time);
        let of_kinds = |kinds: &'static [Kind]| {
            let changes = changes.iter().filter(|((kind, _), _)| kinds.contains(kind));
            changes.filter_map(|((kind, moves), (_, text))| Some((*kind, line(moves)?, text)))
        };
        let mut variations = Variations::default();
        for (kind, line, _) in of_kinds(&[Kind::Removal, Kind::Line]) {
            match kind {
                Kind::Removal => variations.remove(line.moves()),
                _ => variations.add(line.moves()),
            }
        }
        // Whoever deletes a line erases the notes that they see there. Any other keeps its moves.
        for (moves, versions) in &self.notes {
            if let Some((note, line)) = versions.read().zip(line(moves)) {
                variations.set_note(line.moves(), Some(note));
            }
        }
        for (_, line, order) in of_kinds(&[Kind::Order]) {
            variations.put_first(line.moves(), &Vec::from_iter(squares(order)));
        }
        variations.tidy(game);
        variations
    }

    fn note_on(&mut self, moves: &str) -> &mut NoteVersions {
        self.notes.entry(moves.to_owned()).or_default()
    }

    /// A line says nothing if one that goes on from it is as late.
    fn drop_implied_lines(&mut self) {
        let is_implied = |subject @ (kind, moves): &Subject, time: Timestamp| {
            let later = self.changes.range(subject..).skip(1);
            let mut longer =
                later.take_while(|((it, line), _)| it == kind && line.starts_with(moves));
            *kind == Kind::Line && longer.any(|(_, &(other, _))| other >= time)
        };
        let implied = self.changes.iter().filter(|(subject, (time, _))| is_implied(subject, *time));
        for subject in Vec::from_iter(implied.map(|(subject, _)| subject.clone())) {
            self.changes.remove(&subject);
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

    /// What is so here, and is not so there.
    fn beyond(&self, other: &Self) -> impl Iterator<Item = (&Subject, &String)> {
        self.0.iter().filter(|&(subject, text)| other.0.get(subject) != Some(text))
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
        let mut log = Self::default();
        for Change { kind, moves, time, text, versions } in changes {
            if kind == Kind::Note {
                let versions = Some(versions).filter(|it| !it.is_empty());
                log.notes.insert(moves, versions.unwrap_or(NoteVersions::of_version_2(time, text)));
            } else {
                log.changes.insert((kind, moves), (time, text));
            }
        }
        log
    }
}

impl From<VariationLog> for Vec<Change> {
    fn from(VariationLog { changes, notes }: VariationLog) -> Self {
        let change = |((kind, moves), (time, text))| Change {
            kind,
            moves,
            time,
            text,
            versions: NoteVersions::default(),
        };
        let note = |(moves, versions)| Change {
            versions,
            ..change(((Kind::Note, moves), Default::default()))
        };
        changes.into_iter().map(change).chain(notes.into_iter().map(note)).collect()
    }
}
