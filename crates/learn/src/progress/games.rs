//! Which games are the player's own, and what their reviews add up to.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use reversi_analysis::{GameValues, Theme};
use reversi_engine::{Color, Game};
use reversi_reducer::Timestamp;
use reversi_save::GameId;

use super::entry::{Subject, key_of};
use super::{Entry, Figures, Play, Progress, Side};

/// A game that was left after fewer moves than this says nothing of how someone plays.
const SHORTEST: usize = 16;

/// A game of the library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptGame {
    /// Its moves.
    pub game: Game,
    /// How many of them were on the board before play began.
    pub given: usize,
    /// The player's side, if it was played against the computer.
    pub you: Option<Color>,
    /// The side that has one of their names.
    pub named: Option<Color>,
    /// When it was played or imported.
    pub time: Timestamp,
}

fn is_long_enough(game: &Game, given: usize) -> bool {
    game.position().is_over() || game.moves().len() >= given + SHORTEST
}

impl Entry {
    /// The figures of a finished review of the player's game, unless that is too short to say much.
    pub fn of_review(game: &Game, given: usize, values: &GameValues) -> Option<Self> {
        let figures = Figures::new(game, given, values).filter(|_| is_long_enough(game, given))?;
        Some(Self::figures(game, figures))
    }
}

/// The games against the computer, and those that have their name or in which they have said which side they were.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnGames {
    /// How the player did in each that has been reviewed, the oldest first.
    pub reviewed: Vec<Play>,
    /// The others, the newest first.
    pub waiting: Vec<KeptGame>,
}

impl OwnGames {
    /// How many of the latest games are looked at for what to work on. A fault that the player has
    /// outgrown should not lead the list for ever.
    pub const RECENT: usize = 20;
    /// It takes this many games to tell a habit from a bad day.
    pub const EVIDENCE: usize = 3;

    /// Each kind of mistake that was made in several of the recent games, and how many there were,
    /// the commonest first.
    pub fn common_mistakes(&self) -> Vec<(Theme, usize)> {
        let is_habit = |&&theme: &&Theme| self.games_with(theme) >= Self::EVIDENCE;
        let count = |&theme| (theme, self.recent().map(|play| play.mistakes(theme)).sum());
        let mut counts = Vec::from_iter(Theme::ALL.iter().filter(is_habit).map(count));
        counts.sort_unstable_by_key(|&(theme, count)| (Reverse(count), theme));
        counts
    }

    /// How many of the recent games had a mistake about `theme`.
    pub(crate) fn games_with(&self, theme: Theme) -> usize {
        self.recent().filter(|play| play.mistakes(theme) > 0).count()
    }

    /// The latest that have been reviewed.
    pub fn recent(&self) -> impl ExactSizeIterator<Item = &Play> {
        self.reviewed.iter().rev().take(Self::RECENT)
    }
}

impl Progress {
    /// The side that the player has said they were in `game`.
    pub fn side_in(&self, game: &Game) -> Option<Side> {
        self.side(key_of(game))
    }

    /// The player's games among those `kept`, which come newest first, and among those that were
    /// only opened from a link, which `deleted` games were not.
    pub fn own_games(&self, kept: &[KeptGame], deleted: &[Game]) -> OwnGames {
        let keys: Vec<_> = kept.iter().map(|it| key_of(&it.game)).collect();
        let (mut reviewed, mut waiting) = (Vec::new(), Vec::new());
        for (kept, &key) in
            kept.iter().zip(&keys).filter(|(it, _)| is_long_enough(&it.game, it.given))
        {
            let Some(you) = kept.you.or_else(|| self.side(key).map_or(kept.named, Side::color))
            else {
                continue;
            };
            let figures = self.figures(key).filter(|figures| figures.given >= kept.given);
            let play = figures.and_then(|it| it.of(you));
            // A recent game whose figures lack the phases counts, and is reviewed again for them.
            let is_recent = reviewed.len() < OwnGames::RECENT;
            if figures.is_none() || is_recent && play.is_some_and(|it| it.phases.is_none()) {
                waiting.push(kept.clone());
            }
            reviewed.extend(play.map(|play| (kept.time, play)));
        }

        let keys = BTreeSet::from_iter(keys.into_iter().chain(deleted.iter().map(key_of)));
        reviewed.extend(self.0.values().filter_map(|(time, entry)| match *entry {
            Entry::Side(key, Some(you)) if !keys.contains(&key) => {
                Some((*time, self.figures(key)?.of(you.color()?)?))
            }
            _ => None,
        }));
        reviewed.sort_by_key(|&(time, _)| Reverse(time));
        let reviewed = reviewed.into_iter().rev().map(|(_, play)| play.clone()).collect();
        OwnGames { reviewed, waiting }
    }

    /// Removes the figures and sides of `games`, in a way that outlasts a merge with an older copy.
    pub fn forget(&mut self, games: &[Game], now: Timestamp) {
        let blanks = subjects(games).filter_map(|subject| self.get(&subject)?.blank());
        self.record_all(Vec::from_iter(blanks), now);
    }

    /// This without any word of `games`.
    pub(super) fn without(mut self, games: &[Game]) -> Self {
        subjects(games).for_each(|subject| _ = self.0.remove(&subject));
        self
    }

    fn figures(&self, key: GameId) -> Option<&Figures> {
        match self.get(&Subject::Figures(key))? {
            Entry::Figures(_, figures) => figures.as_ref(),
            _ => None,
        }
    }

    fn side(&self, key: GameId) -> Option<Side> {
        match *self.get(&Subject::Side(key))? {
            Entry::Side(_, side) => side,
            _ => None,
        }
    }
}

fn subjects(games: &[Game]) -> impl Iterator<Item = Subject> {
    games.iter().map(key_of).flat_map(|key| [Subject::Figures(key), Subject::Side(key)])
}
