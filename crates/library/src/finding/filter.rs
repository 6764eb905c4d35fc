//! Which of the library's games to list.

use std::mem::discriminant;

use reversi_engine::{Color, Level, Outcome};
use reversi_save::{Mode, Settings};

use crate::{Search, StoredGame};

/// What a game must be like. The default lets every game through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// As typed, for a [`Search`].
    pub text: String,
    /// How it ended.
    pub ending: Option<Ending>,
    /// The computer's level. One rung stands for them all.
    pub level: Option<Level>,
    /// Where it came from.
    pub source: Option<Source>,
    /// What the reader's language calls the levels, so that `text` finds a game by its opponent.
    pub level_names: Vec<(Level, String)>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The player beat the computer.
    Won,
    /// The computer won.
    Lost,
    /// Nobody won.
    Drawn,
    /// This side won, whoever played it.
    WonBy(Color),
    /// It has not.
    Unfinished,
}

/// Where a game came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// It was played here, in this mode.
    Played(Mode),
    /// From a file or pasted text.
    Imported,
    /// An analysis board.
    Analysis,
}

impl Filter {
    pub(crate) fn matcher(&self) -> impl Fn(&StoredGame) -> bool {
        let search = Search::new(&self.text);
        move |game| {
            self.ending.is_none_or(|ending| game.ended(ending))
                && self.level.is_none_or(|level| game.was_against(level))
                && self.source.is_none_or(|source| source == game.source())
                && search.matches(game.game(), game.labels(), || {
                    game.move_notes() + &self.opponent(game)
                })
        }
    }

    /// The computer's level as files have it, and as the page shows it.
    fn opponent(&self, game: &StoredGame) -> String {
        let Some(Settings { level, .. }) = game.against_computer() else { return String::new() };
        let shown = self.level_names.iter().find(|(it, _)| *it == level);
        format!("{level}\n{}", shown.map_or("", |(_, name)| name))
    }
}

impl StoredGame {
    fn source(&self) -> Source {
        match self.round() {
            Some(round) if round.settings().has_computer() => Source::Played(Mode::Computer),
            Some(_) => Source::Played(Mode::TwoPlayers),
            None if self.is_analysis() => Source::Analysis,
            None => Source::Imported,
        }
    }

    fn against_computer(&self) -> Option<Settings> {
        Some(self.round()?.settings()).filter(|settings| settings.has_computer())
    }

    fn was_against(&self, level: Level) -> bool {
        self.against_computer().is_some_and(|it| discriminant(&it.level) == discriminant(&level))
    }

    fn ended(&self, ending: Ending) -> bool {
        let outcome = self.game().position().outcome();
        let you = self.against_computer().map(|settings| settings.color);
        let won = |side: Color| outcome == Some(Outcome::Win(side));
        match ending {
            _ if self.is_analysis() => false,
            Ending::Won => you.is_some_and(won),
            Ending::Lost => you.map(Color::opponent).is_some_and(won),
            Ending::Drawn => outcome == Some(Outcome::Draw),
            Ending::WonBy(side) => won(side),
            Ending::Unfinished => outcome.is_none(),
        }
    }
}
