//! What is known of a round besides its moves and settings, and how two copies of one compare.

use reversi_engine::{Color, Game, Level, Square};
use reversi_messages::{Message, msg};
use reversi_records::{GameRecord, Label, Note};
use reversi_reducer::{Now, Timestamp};
use serde::{Deserialize, Serialize};

use crate::results::Feat;
use crate::{GameId, Handicap, Round};

/// The words that go with a game. Any of them may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Labels {
    /// Who played Dark.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub dark: String,
    /// Who played Light.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub light: String,
    /// The tournament, club or site.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub event: String,
    /// As the player or the source wrote it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub date: String,
    /// Whatever else the player wants to remember.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub note: String,
}

/// This is its own saved form. A member may be added within a version of the save, provided that
/// its default is right for the rounds saved without it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Details {
    /// Made at a person's first move. A round from version 1 goes by its seed instead.
    pub(crate) id: Option<GameId>,
    /// When it was last played or set aside.
    pub(crate) time: Timestamp,
    pub(crate) labels: Labels,
    /// When its players were last named on the board, if ever.
    #[serde(skip_serializing_if = "is_zero")]
    pub(crate) named: Timestamp,
    /// Between two people: whether the first has Light. Version 2 did not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) swapped: Option<bool>,
    /// A hash of each line of moves that lost its last one to Undo.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) taken_back: Vec<u32>,
    /// The moves for Redo, the next one last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) undone: Vec<Square>,
    /// Only on the way to and from storage. A round has it in its settings.
    #[serde(rename = "handicap", skip_serializing_if = "Option::is_none")]
    pub(crate) stored_handicap: Option<Handicap>,
    /// It was begun from a position of another game.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) played_on: bool,
    /// Transcripts with spaces between, which the computer follows for as long as the player does.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) script: String,
    /// It was stopped for a review, which showed the player the best moves.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) reviewed: bool,
    /// Its number among the games of Match me.
    #[serde(skip_serializing_if = "is_zero")]
    pub(crate) bout: usize,
    /// Match me counts it as lost for as long as it is unfinished.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) given_up: bool,
    /// What its result did for the record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) feat: Option<Feat>,
    /// Version 1 finished it, so its result is in the totals already.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) in_totals: bool,
}

impl Round {
    /// The same from the first move on, in every copy of the round.
    pub fn id(&self) -> GameId {
        self.details.id.unwrap_or_else(|| GameId::of(&[&self.seed.to_string()]))
    }

    /// The round as it stands. Copies that were played on differently share an id, but not a key.
    pub fn key(&self) -> GameId {
        GameId::of(&[&self.id().to_string(), &self.game.transcript()])
    }

    /// When it was last played or set aside.
    pub const fn time(&self) -> Timestamp {
        self.details.time
    }

    /// The names, the date and so on.
    pub const fn labels(&self) -> &Labels {
        &self.details.labels
    }

    /// The same, to edit.
    pub const fn labels_mut(&mut self) -> &mut Labels {
        &mut self.details.labels
    }

    /// When its players were last named on the board, or 0.
    pub const fn named(&self) -> Timestamp {
        self.details.named
    }

    /// Whether a move was ever taken back.
    pub const fn used_undo(&self) -> bool {
        !self.details.taken_back.is_empty()
    }

    /// Whether `other` is an unfinished copy of this round, which play has since gone beyond. Of
    /// any set of copies, at least one is superseded by none.
    pub fn supersedes(&self, other: &Self) -> bool {
        let progress = |round: &Self| {
            (round.position().is_over(), round.details.taken_back.len(), round.game.moves().len())
        };
        self.id() == other.id()
            && !other.position().is_over()
            && progress(self) > progress(other)
            && (self.game.moves().starts_with(other.game.moves())
                || self.details.taken_back.contains(&line_hash(&other.game)))
    }

    /// Takes in what another copy with the same [`key`](Self::key) knows about the result.
    pub fn learn_from(&mut self, copy: &Self) {
        self.details.in_totals |= copy.details.in_totals;
        self.details.given_up |= copy.details.given_up;
        self.details.reviewed |= copy.details.reviewed && !self.position().is_over();
    }

    /// The game as others should see it. A person with no name stays without, since "You" would be
    /// wrong for whoever is sent the game.
    pub fn to_record(&self) -> GameRecord {
        let Labels { dark, light, event, date, note } = self.labels();
        let computer = format!("{} (computer)", self.settings.level);
        let name = |color, name| {
            Label::new(name)
                .or_else(|| Label::new(&computer).filter(|_| !self.settings.is_person(color)))
        };
        GameRecord {
            dark: name(Color::Dark, dark),
            light: name(Color::Light, light),
            event: Label::new(event),
            date: Label::new(date),
            note: Note::of_any_length(note),
            // The given moves of any other round were somebody's choice.
            dealt: if self.counts { self.given } else { 0 },
            ..self.game.clone().into()
        }
    }

    /// Notes that the player has seen its review. If it is unfinished, it no longer counts.
    pub fn note_review(&mut self) {
        self.details.reviewed |= !self.position().is_over();
    }

    /// Notes that the round is played on `now`. Its date stays, since the player may have typed it.
    pub fn touch(&mut self, now: &Now) {
        self.details.time = now.time;
        if self.details.labels.date.is_empty() {
            self.details.labels.date.clone_from(&now.date);
        }
    }

    /// Whether no person has ever moved in it.
    pub fn is_untouched(&self) -> bool {
        !self.is_under_way() && !self.used_undo()
    }

    /// Gives it its id and its date, at a person's first move.
    pub fn begin(&mut self, chance: u32, now: &Now) {
        self.details.id = Some(GameId::of(&[&now.time.to_string(), &chance.to_string()]));
        self.details.labels.date.clone_from(&now.date);
    }

    /// What its result did for the record.
    pub const fn feat(&self) -> Option<Feat> {
        self.details.feat
    }

    /// Whether it was stopped for a review of `game`, and can be resumed.
    pub fn is_stopped_for(&self, game: &Game) -> bool {
        self.details.reviewed
            && !self.position().is_over()
            && self.game.start() == game.start()
            && self.game.moves().starts_with(game.moves())
    }

    /// Whether a link to `game` is of this round. Two games may have the same moves, and one that
    /// was played on from a review repeats that game's, so a `key` settles it.
    pub fn is_linked_by(&self, game: &Game, key: Option<GameId>) -> bool {
        self.game == *game && key.map_or(self.counts, |key| key == self.key())
    }
}

/// A player's name as it is shown. Links and files name the computer alike in every language, as
/// `Hard (computer)`, and that is put into the reader's.
pub fn player_name(name: &Label) -> Message {
    match computer_level(name) {
        Some(level) => msg!("player-computer", level),
        None => msg!("player-named", name = name.as_str()),
    }
}

/// The level that has this name in links and files, if it is not a person's.
pub fn computer_level(name: &Label) -> Option<Level> {
    name.as_str().strip_suffix(" (computer)")?.parse().ok()
}

fn is_zero<T: Default + PartialEq>(number: &T) -> bool {
    *number == T::default()
}

pub(super) fn line_hash(game: &Game) -> u32 {
    GameId::of(&[&game.transcript()]).short()
}
