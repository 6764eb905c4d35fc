//! What the page remembers for itself, which no reducer needs. It outlasts a change of language.

use leptos::prelude::*;

use crate::app::App;
use crate::browser::{catalogue, preferences};
use crate::reactive::effect;

/// What can be laid over a screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Choices,
    Record,
    Settings,
    /// A review's.
    Menu,
}

impl Sheet {
    /// As `data-opens` on its button.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Choices => "choices",
            Self::Record => "record",
            Self::Settings => "settings",
            Self::Menu => "menu",
        }
    }
}

#[derive(Clone, Copy)]
pub struct ViewState {
    /// The tag of the language whose catalogue is here.
    pub language: RwSignal<String>,
    pub sheet: RwSignal<Option<Sheet>>,
    pub is_face_to_face: RwSignal<bool>,
}

impl ViewState {
    pub fn provide() -> Self {
        let state = Self {
            language: RwSignal::new(catalogue::language()),
            sheet: RwSignal::new(None),
            is_face_to_face: RwSignal::new(preferences::FACE_TO_FACE.get().unwrap_or(false)),
        };
        provide_context(state);
        let route = App::get().route;
        effect(move || route.with(|_| state.sheet.set(None)));
        state
    }

    pub fn get() -> Self {
        expect_context()
    }
}
