use std::borrow::Cow;

use reversi_engine::{Color, Level};
use serde::{Deserialize, Serialize};

use crate::{Value, msg};

/// Something to say, in no language yet. [`msg!`] makes one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    id: Cow<'static, str>,
    variables: Vec<(Cow<'static, str>, Value)>,
}

impl Message {
    /// For [`msg!`], whose calls the tests can find.
    #[doc(hidden)]
    pub const fn new(id: &'static str) -> Self {
        Self { id: Cow::Borrowed(id), variables: Vec::new() }
    }

    /// For [`msg!`] too.
    #[doc(hidden)]
    #[must_use]
    pub fn with(self, name: &'static str, value: impl Into<Value>) -> Self {
        self.with_value(name, value.into())
    }

    /// Not generic, so that the page has one copy of it.
    fn with_value(mut self, name: &'static str, value: Value) -> Self {
        self.variables.push((Cow::Borrowed(name), value));
        self
    }

    /// The entry of the catalogue.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The variables, by name.
    pub fn variables(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.variables.iter().map(|(name, value)| (&**name, value))
    }

    /// These sentences and then any others, spaced as the language has it.
    #[must_use]
    pub fn then(self, others: impl IntoIterator<Item = Self>) -> Self {
        others.into_iter().fold(self, |first, second| msg!("two-sentences", first, second))
    }
}

impl From<Color> for Message {
    fn from(color: Color) -> Self {
        match color {
            Color::Dark => msg!("color-dark"),
            Color::Light => msg!("color-light"),
        }
    }
}

impl From<Level> for Message {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => msg!("level-easy"),
            Level::Casual => msg!("level-casual"),
            Level::Medium => msg!("level-medium"),
            Level::Hard => msg!("level-hard"),
            Level::Expert => msg!("level-expert"),
            Level::Master => msg!("level-master"),
            Level::Rung(rung) => msg!("level-rung", number = rung.number()),
        }
    }
}
