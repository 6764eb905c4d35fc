use leptos::prelude::*;
use reversi_library::Library;

use crate::app::App;

/// As many as a field's suggestions have room for.
const MOST: usize = 8;

/// The players whose names have what is `typed`, each with their number of games. One letter would
/// find most of them.
pub fn players_called(typed: Signal<String>) -> Memo<Vec<(String, usize)>> {
    let catalogue = App::get().library().select(Library::catalogue);
    Memo::new(move |_| match (&*catalogue.read(), typed.read().trim()) {
        (Some(catalogue), typed) if typed.len() > 1 => catalogue.players(typed, MOST),
        _ => Vec::new(),
    })
}

/// What a field with this `id` as its `list` suggests.
#[component]
pub fn PlayerSuggestions(id: &'static str, players: Memo<Vec<(String, usize)>>) -> impl IntoView {
    let option = |(name, _)| view! { <option value=name /> };
    view! { <datalist id=id>{move || players.get().into_iter().map(option).collect_view()}</datalist> }
}
