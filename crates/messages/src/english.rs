//! Messages in English, for the command line and for programs that use the crates.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::{Message, Value};

static CATALOGUE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let source = include_str!(concat!(env!("OUT_DIR"), "/en.ftl")).to_owned();
    let mut catalogue = FluentBundle::new_concurrent(vec!["en".parse().expect("a language")]);
    catalogue.set_use_isolating(false);
    catalogue.add_resource_overriding(FluentResource::try_new(source).expect("the tests parse it"));
    catalogue
});

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(pattern) = CATALOGUE.get_message(self.id()).and_then(|entry| entry.value()) else {
            return f.write_str(self.id());
        };
        let variables = self.variables().map(|(name, value)| match value {
            Value::Number(number) => (name, FluentValue::from(number)),
            Value::Text(text) => (name, FluentValue::from(text)),
            Value::Message(message) => (name, FluentValue::from(message.to_string())),
        });
        let variables = FluentArgs::from_iter(variables);
        f.pad(&CATALOGUE.format_pattern(pattern, Some(&variables), &mut Vec::new()))
    }
}
