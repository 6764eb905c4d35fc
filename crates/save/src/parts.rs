//! A JSON object whose members are read one at a time, with a note of any that fail.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

pub(crate) struct Parts<'a> {
    members: Vec<(&'a str, &'a RawValue)>,
    damaged: bool,
}

impl<'a> Parts<'a> {
    /// Keeps the members up to the first flaw in the JSON itself.
    pub(crate) fn split(text: &'a str) -> Self {
        let mut parts = Self { members: Vec::new(), damaged: false };
        let mut reader = serde_json::Deserializer::from_str(text);
        parts.damaged = reader.deserialize_map(&mut parts).and_then(|()| reader.end()).is_err();
        parts
    }

    /// The member called `name`. One that is missing or is not a `T` counts as damage.
    pub(crate) fn read<T: Deserialize<'a>>(&mut self, name: &str) -> Option<T> {
        let value = serde_json::from_str(self.text_of(name)).ok();
        self.damaged |= value.is_none();
        value
    }

    /// The same for a member that earlier saves of this version lack.
    pub(crate) fn read_optional<T: Deserialize<'a> + Default>(&mut self, name: &str) -> T {
        self.has(name).then(|| self.read(name)).flatten().unwrap_or_default()
    }

    /// The items that `read` accepts of the list called `name`. Any other counts as damage.
    pub(crate) fn read_each<T>(&mut self, name: &str, read: fn(&str) -> Option<T>) -> Vec<T> {
        let texts: Vec<&RawValue> = self.read(name).unwrap_or_default();
        let items: Vec<T> = texts.iter().filter_map(|text| read(text.get())).collect();
        self.damaged |= items.len() < texts.len();
        items
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        !self.text_of(name).is_empty()
    }

    /// Reads the member called `name` as an object with parts of its own.
    pub(crate) fn within<T>(&mut self, name: &str, read: impl FnOnce(&mut Self) -> T) -> T {
        let mut inner = Self::split(self.text_of(name));
        let value = read(&mut inner);
        self.damaged |= inner.damaged;
        value
    }

    pub(crate) const fn note_damage(&mut self) {
        self.damaged = true;
    }

    pub(crate) const fn is_damaged(&self) -> bool {
        self.damaged
    }

    fn text_of(&self, name: &str) -> &'a str {
        self.members.iter().find(|(key, _)| *key == name).map_or("", |(_, value)| value.get())
    }
}

impl<'a> Visitor<'a> for &mut Parts<'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut object: M) -> Result<(), M::Error> {
        while let Some(member) = object.next_entry()? {
            self.members.push(member);
        }
        Ok(())
    }
}
