//! The player's two repertoires: an entry for each move, and one for how well each is known.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use reversi_engine::{Color, Game, Ply, Position, Square};
use reversi_messages::{Message, msg};
use reversi_reducer::{Minute, Timestamp};
use reversi_repertoire::{Link, Repertoire, from_f5};
use serde::{Deserialize, Serialize};

use super::entry::Subject;
use super::{Entry, Progress, Recall, Spacing};

/// A move of either side in one side's repertoire. This is its own stored form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PreparedMove(#[serde(with = "StoredColor")] Color, Position, Square);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Color", rename_all = "snake_case")]
enum StoredColor {
    Dark,
    Light,
}

impl PreparedMove {
    const fn new(side: Color, ply: Ply) -> Self {
        Self(side, ply.before, ply.square)
    }

    pub(super) fn subject(self) -> Subject {
        Subject::Move(self.0, self.ply().map(Link::from))
    }

    fn ply(self) -> Option<Ply> {
        self.1.ply(self.2)
    }
}

/// Something that the player does to a repertoire.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RepertoireEdit {
    /// Add these lines to this side's, and say this too.
    Add(Color, Vec<Game>, Option<Message>),
    /// Remove this move from it, with all that no other line leads to.
    Remove(Color, Ply),
    /// Put back the moves of a [`Removal`].
    Restore(Color, Vec<Ply>),
    /// Nothing can be added, for this reason.
    Refuse(Message),
    /// Take back the last edit.
    Undo,
    /// Stop offering to.
    Accept,
}

/// What came of an edit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edited {
    /// What to tell the player.
    pub message: Message,
    undo: Vec<Entry>,
}

impl Edited {
    const fn nothing(message: Message) -> Self {
        Self { message, undo: Vec::new() }
    }

    /// Whether it changed anything.
    pub const fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }
}

/// The moves that one edit took out of a repertoire.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Removal {
    /// The earliest first. There is at least one.
    pub plies: Vec<Ply>,
}

impl Removal {
    /// The move that the others hung on.
    pub fn first(&self) -> Ply {
        self.plies[0]
    }
}

impl Progress {
    /// What the player has prepared as `side`.
    pub fn repertoire(&self, side: Color) -> Repertoire {
        let plies = self.0.values().filter_map(|(_, entry)| match entry {
            Entry::Move(it) if it.0 == side => it.ply(),
            _ => None,
        });
        Repertoire::new(side, plies)
    }

    /// Those that could be put back where they were, the latest first.
    pub fn removals(&self, side: Color) -> Vec<Removal> {
        let mut by_time = BTreeMap::<Timestamp, Vec<Ply>>::new();
        for (time, entry) in self.0.values() {
            if let Entry::NoMove(it) = entry
                && it.0 == side
            {
                by_time.entry(*time).or_default().extend(it.ply());
            }
        }
        let repertoire = self.repertoire(side);
        let removal = |mut plies: Vec<Ply>| {
            plies.sort_by_key(|ply| Reverse(ply.before.empties().len()));
            repertoire.reaches(plies.first()?.before).then_some(Removal { plies })
        };
        by_time.into_values().rev().filter_map(removal).collect()
    }

    /// Whether the prepared move in `position` is due. One that was never drilled is.
    pub fn is_due(&self, position: Position, now: Minute) -> bool {
        self.spacing(position).wait_from(now) == 0
    }

    /// How many of the player's moves in `repertoire` are.
    pub fn due_moves(&self, repertoire: &Repertoire, now: Minute) -> usize {
        repertoire.questions().filter(|&it| self.is_due(it, now)).count()
    }

    /// The entry for an attempt at the prepared move in `position`.
    pub(crate) fn drilled(&self, position: Position, recall: Recall, now: Minute) -> Entry {
        Entry::Drilled(position, self.spacing(position).after(recall, now))
    }

    /// Carries out `edit`, which follows `last`.
    pub fn edit_repertoire(
        &mut self,
        edit: RepertoireEdit,
        last: Option<Edited>,
        now: Timestamp,
    ) -> Option<Edited> {
        match edit {
            RepertoireEdit::Add(side, lines, remark) => {
                let lines = Vec::from_iter(lines.iter().filter_map(from_f5));
                let edited = self.add(side, lines.iter().flat_map(Game::plies), now);
                Some(Edited { message: edited.message.then(remark), ..edited })
            }
            RepertoireEdit::Remove(side, ply) => {
                let plies = self.repertoire(side).hanging_on(ply);
                let moves = || plies.iter().map(|&it| PreparedMove::new(side, it));
                self.record_all(moves().map(Entry::NoMove), now);
                let message = msg!("repertoire-removed", count = plies.len(), side);
                Some(Edited { message, undo: moves().map(Entry::Move).collect() })
            }
            RepertoireEdit::Restore(side, plies) => Some(self.add(side, plies.into_iter(), now)),
            RepertoireEdit::Refuse(cause) => Some(Edited::nothing(cause)),
            RepertoireEdit::Undo => {
                self.record_all(last?.undo, now);
                None
            }
            RepertoireEdit::Accept => None,
        }
    }

    fn add(&mut self, side: Color, added: impl Iterator<Item = Ply>, now: Timestamp) -> Edited {
        let (known, mut plies) = (self.repertoire(side), BTreeMap::new());
        let entered = BTreeMap::from_iter(known.plies().map(|ply| (Link::from(ply), ply)));
        for (link, ply) in added.map(|ply| (Link::from(ply), ply)) {
            plies.entry(link).or_insert(entered.get(&link).copied().unwrap_or(ply));
        }
        let new = Vec::from_iter(plies.values().filter(|&&ply| !known.has(ply)));
        match new.len() {
            _ if plies.is_empty() => Edited::nothing(msg!("repertoire-no-lines")),
            0 => Edited::nothing(msg!("repertoire-known", side)),
            count if entered.len() + count > Repertoire::MAX_MOVES => {
                Edited::nothing(msg!("repertoire-full", limit = Repertoire::MAX_MOVES))
            }
            count => {
                // The moves that lead to the new ones outweigh an earlier removal in another browser.
                let time = self.time_after_all(now);
                for &ply in plies.values() {
                    self.insert(time, Entry::Move(PreparedMove::new(side, ply)));
                }
                // What was known in a position was another move.
                for ply in new.iter().filter(|it| it.color() == side) {
                    if self.spacing(ply.before) != Spacing::default() {
                        self.insert(time, Entry::Drilled(ply.before, Spacing::default()));
                    }
                }
                let undo = new.iter().map(|&&ply| Entry::NoMove(PreparedMove::new(side, ply)));
                Edited { message: msg!("repertoire-added", count, side), undo: undo.collect() }
            }
        }
    }

    /// Local storage is small and the live game shares it, so only the latest removals are remembered.
    pub(super) fn forget_old_removals(&mut self) {
        let removals = self.0.iter().filter(|(_, (_, entry))| matches!(entry, Entry::NoMove(_)));
        let mut removals =
            Vec::from_iter(removals.map(|(subject, &(time, _))| (time, subject.clone())));
        removals.sort_unstable();
        removals
            .iter()
            .rev()
            .skip(Repertoire::MAX_MOVES)
            .for_each(|(_, subject)| _ = self.0.remove(subject));
    }

    fn spacing(&self, position: Position) -> Spacing {
        match self.get(&Subject::drilled(position)) {
            Some(&Entry::Drilled(_, spacing)) => spacing,
            _ => Spacing::default(),
        }
    }
}
