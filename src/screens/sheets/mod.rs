//! What the sheets hold. A release fetches their code when one is first opened.

mod choices;
mod friends;
mod languages;
mod record;
mod settings;

use leptos::prelude::*;

use crate::view_state::Sheet;

pub fn contents(sheet: Sheet) -> AnyView {
    match sheet {
        Sheet::Choices => choices::Choices().into_any(),
        Sheet::Record => record::Record().into_any(),
        Sheet::Settings => settings::Settings().into_any(),
        Sheet::Menu => ().into_any(),
    }
}
