//! Which games to list or to explore, and in what order.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem::discriminant;
use std::sync::Arc;

use reversi_engine::{Color, Level, Position};
use reversi_save::{GameId, Mode};

use super::reach::Reach;
use super::{Catalogue, Facts, OwnNames, Search, Text};

/// What a game must be like. The default lets every game of the library through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Where to look.
    pub shelf: Shelf,
    /// As typed, for a [`Search`].
    pub text: String,
    /// A name, or failing that a part of one.
    pub player: String,
    /// That player's side. Without one, that of a name in `text`, or else the reader's own.
    pub color: Option<Color>,
    /// The first year.
    pub since: Option<u32>,
    /// The last.
    pub until: Option<u32>,
    /// How it ended.
    pub ending: Option<Ending>,
    /// The computer's level. One rung stands for them all.
    pub level: Option<Level>,
    /// Where it came from.
    pub source: Option<Source>,
    /// How those that pass are sorted.
    pub order: Order,
    /// What else `text` may name.
    pub vocabulary: Vocabulary,
}

/// What the reader's language calls things.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Vocabulary {
    /// The computer's levels.
    pub levels: Vec<(Level, String)>,
    /// The openings, each by the position that it comes to.
    pub openings: Vec<(Position, String)>,
}

/// Some of the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shelf {
    /// Those that are in no collection.
    #[default]
    Library,
    /// Those of the collection with this key.
    Collection(GameId),
    /// Every one.
    All,
    /// Those that were played here, or have one of the reader's names.
    Own,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The reader won.
    Won,
    /// They lost.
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

/// What comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// What was last played or imported, and a file's games as it has them.
    #[default]
    Added,
    /// The latest date.
    Newest,
    /// The earliest.
    Oldest,
    /// By Dark's name, and then Light's.
    Name,
    /// The widest win.
    Margin,
}

impl Order {
    /// Games that lack what it goes by come last.
    pub(super) fn sort(self, games: &mut [Arc<Facts>]) {
        match self {
            Self::Added => {}
            Self::Newest => games.sort_by_cached_key(|it| Reverse(it.date.day())),
            Self::Oldest => games.sort_by_cached_key(|it| it.date.day().unwrap_or(u32::MAX)),
            Self::Name => games.sort_by(|one, other| by_name(one).cmp(&by_name(other))),
            Self::Margin => games.sort_by_cached_key(|it| Reverse(it.lead.map(i32::abs))),
        }
    }
}

fn by_name(game: &Facts) -> [(bool, &str); 2] {
    game.players.each_ref().map(|it| (it.folded().is_empty(), it.folded()))
}

impl Filter {
    /// The same shelf and order, with nothing left out.
    #[must_use]
    pub fn cleared(&self) -> Self {
        Self { shelf: self.shelf, order: self.order, ..Self::default() }
    }

    /// What lets every game through, wherever it is kept.
    pub fn everything() -> Self {
        Self { shelf: Shelf::All, ..Self::default() }
    }

    /// The explorer follows the list's search, and otherwise has every game.
    pub(crate) fn for_explorer(&self, catalogue: &Catalogue) -> Self {
        let mut filter = Self { color: self.color, ..Self::everything() };
        if self.shelf != Shelf::Library {
            filter.shelf = self.shelf;
        }
        if self.text.trim().len() > 1 && !catalogue.players(&self.text, 1).is_empty() {
            filter.player.clone_from(&self.text);
        } else {
            (filter.text, filter.vocabulary) = (self.text.clone(), self.vocabulary.clone());
        }
        filter
    }

    pub(crate) fn leave_removed_shelf(&mut self, catalogue: &Catalogue, usual: Shelf) {
        if matches!(self.shelf, Shelf::Collection(key) if catalogue.collection(key).is_none()) {
            self.shelf = usual;
        }
    }

    pub(super) fn matcher<'a>(
        &'a self,
        games: &'a [Arc<Facts>],
        names: &'a OwnNames,
    ) -> impl FnMut(&'a Facts) -> bool {
        let (search, is_player) = (Search::new(&self.text), self.player_test(games));
        let mut openings =
            BTreeMap::from_iter(search.words().map(|it| (it.to_owned(), self.openings_called(it))));
        move |game| {
            let has_side = |color: Color| match &is_player {
                Some(is_player) => is_player(game.player(color)),
                None if game.players.iter().any(|it| search.mentions(it)) => {
                    search.mentions(game.player(color))
                }
                None => names.side_of(game) == Some(color),
            };
            let year = || game.date.day().map(|day| day / 10_000);
            let opens_as = |word: &str| {
                openings
                    .get_mut(word)
                    .is_some_and(|it| it.iter_mut().any(|it| it.in_game(game).is_some()))
            };
            let texts = [&*game.players[0], &game.players[1], &game.event];
            (self.shelf != Shelf::Own
                || source(game) == Source::Played(Mode::TwoPlayers)
                || names.side_of(game).is_some())
                && (is_player.is_none() || has_side(Color::Dark) || has_side(Color::Light))
                && self.color.is_none_or(has_side)
                && self.since.is_none_or(|since| year() >= Some(since))
                && self.until.is_none_or(|until| year().is_some_and(|year| year <= until))
                && self.ending.is_none_or(|ending| ended(game, ending, names))
                && self.level.is_none_or(|level| was_against(game, level))
                && self.source.is_none_or(|it| it == source(game))
                && search.finds(&game.moves, texts, &game.date, || self.remarks(game), opens_as)
        }
    }

    /// Whether a name is that of the player who is asked for, if one is. A search asks for one if
    /// it is several words that are just somebody's name.
    fn player_test(&self, games: &[Arc<Facts>]) -> Option<impl Fn(&Text) -> bool + use<>> {
        let (player, text) = (self.player.trim(), self.text.trim());
        let typed = if player.is_empty() && text.contains(' ') { text } else { player };
        let (whole, search) = (Text::new(typed), Search::new(typed));
        let is_whole = |name: &Arc<Text>| name.folded() == whole.folded();
        let is_known = !typed.is_empty() && games.iter().flat_map(|it| &it.players).any(is_whole);
        (is_known || !player.is_empty()).then_some(move |name: &Text| match is_known {
            true => name.folded() == whole.folded(),
            false => search.finds_name(name),
        })
    }

    /// A whole word of the name, or four letters of its start: `Ral` is more likely a player.
    fn openings_called<'a>(&self, word: &str) -> Vec<Reach<'a>> {
        let is_called = |name: &str| {
            let name = Text::new(name);
            match word.is_ascii() {
                true => name
                    .folded()
                    .split([' ', '-'])
                    .chain(name.folded().split(' '))
                    .any(|it| it == word || word.len() > 3 && it.starts_with(word)),
                false => name.folded().contains(word),
            }
        };
        let called = self.vocabulary.openings.iter().filter(|(_, name)| is_called(name));
        called.map(|&(position, _)| Reach::new(position)).collect()
    }

    /// The notes, and the computer's level as files have it and as the page shows it.
    fn remarks(&self, game: &Facts) -> Option<String> {
        let Some(level) = game.against_computer().map(|it| it.level) else { return game.notes() };
        let shown = self.vocabulary.levels.iter().find(|(it, _)| *it == level);
        let notes = game.notes().unwrap_or_default();
        Some(format!("{notes}\n{level}\n{}", shown.map_or("", |(_, name)| name)))
    }
}

fn source(game: &Facts) -> Source {
    match game.stored().and_then(|row| row.game.round()) {
        Some(round) if round.settings().has_computer() => Source::Played(Mode::Computer),
        Some(_) => Source::Played(Mode::TwoPlayers),
        None if game.is_analysis() => Source::Analysis,
        None => Source::Imported,
    }
}

fn was_against(game: &Facts, level: Level) -> bool {
    game.against_computer().is_some_and(|it| discriminant(&it.level) == discriminant(&level))
}

fn ended(game: &Facts, ending: Ending, names: &OwnNames) -> bool {
    let won =
        |side| game.lead.is_some_and(|lead| if side == Color::Dark { lead > 0 } else { lead < 0 });
    match ending {
        _ if game.is_analysis() => false,
        Ending::Won => names.side_of(game).is_some_and(won),
        Ending::Lost => names.side_of(game).map(Color::opponent).is_some_and(won),
        Ending::Drawn => game.lead == Some(0),
        Ending::WonBy(side) => won(side),
        Ending::Unfinished => game.lead.is_none(),
    }
}
