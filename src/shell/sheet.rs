use leptos::prelude::*;
use reversi_messages::msg;

use super::later_screens::{Downloading, Fetched, Module};
use crate::components::SheetDialog;
use crate::view_state::{Sheet, ViewState};

/// The sheet that is open, if it is one of the site's. A review draws its own.
#[component]
pub fn SheetLayer() -> impl IntoView {
    let (shown, fetched) = (ViewState::get().sheet, RwSignal::new(Fetched::default()));
    move || {
        let sheet = shown.get()?;
        let title = match sheet {
            Sheet::Choices => msg!("choices"),
            Sheet::Record => msg!("results"),
            Sheet::Settings => msg!("settings"),
            Sheet::Menu => return None,
        };
        let contents = move || match fetched.get().sheets {
            Some(sheets) => (sheets.contents)(sheet),
            None => view! { <Downloading module=Module::Sheets fetched /> }.into_any(),
        };
        Some(view! { <SheetDialog sheet title>{contents}</SheetDialog> })
    }
}
