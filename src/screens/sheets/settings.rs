use leptos::prelude::*;
use reversi_messages::{Message, msg};

use super::languages::Languages;
use crate::browser::appearance::Appearance;
use crate::components::{Segment, Segments};

/// What belongs to this device: its language, its look and its pace.
#[component]
pub fn Settings() -> impl IntoView {
    let themes = vec![
        ("auto", msg!("theme-auto")),
        ("light", msg!("theme-light")),
        ("dark", msg!("theme-dark")),
    ];
    let felts = vec![
        ("green", msg!("felt-green")),
        ("blue", msg!("felt-blue")),
        ("brown", msg!("felt-brown")),
        ("plum", msg!("felt-plum")),
    ];
    let paces = vec![
        ("relaxed", msg!("pace-relaxed")),
        ("normal", msg!("pace-normal")),
        ("quick", msg!("pace-quick")),
    ];

    view! {
        <Languages />
        {choice(Appearance::THEME, msg!("theme"), themes)}
        {choice(Appearance::FELT, msg!("felt"), felts)}
        {choice(Appearance::PACE, msg!("pace"), paces)}
    }
}

fn choice(
    part: Appearance,
    legend: Message,
    options: Vec<(&'static str, Message)>,
) -> impl IntoView {
    let current = options.iter().map(|it| it.0).find(|&id| id == part.get());
    let chosen = RwSignal::new(current.unwrap_or_default());
    let segments = options.into_iter().map(|(id, name)| Segment(id, id, name));
    let on_choose = move |id| {
        part.set(id);
        chosen.set(id);
    };
    view! { <Segments name=part.name() legend segments chosen=move || chosen.get() on_choose /> }
}
