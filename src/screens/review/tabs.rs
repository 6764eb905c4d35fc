use leptos::prelude::*;
use reversi_messages::msg;

use crate::components::{Segment, Segments, SheetButton};
use crate::language::t;
use crate::view_state::Sheet;

/// What the panel shows, where there is no room for all of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tab {
    Coach,
    Moves,
    Explorer,
    Tools,
}

impl Tab {
    /// As `data-tab` on the frame.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Coach => "coach",
            Self::Moves => "moves",
            Self::Explorer => "explorer",
            Self::Tools => "tools",
        }
    }
}

/// The tabs and the menu. With room for columns, switches for the explorer and the tools stand in for the tabs.
#[component]
pub(super) fn Tabs(tab: RwSignal<Tab>, children: Children) -> impl IntoView {
    let segment = |tab: Tab, name| Segment(tab, tab.id(), name);
    let segments = [
        segment(Tab::Coach, msg!("tab-coach")),
        segment(Tab::Moves, msg!("moves")),
        segment(Tab::Explorer, msg!("explorer")),
        segment(Tab::Tools, msg!("tab-tools")),
    ];

    view! {
        <div class="tabs">
            <Segments name="tab" legend=msg!("tabs") segments chosen=move || tab.get() on_choose=move |it| tab.set(it) />
            {children()}
            <SheetButton sheet=Sheet::Menu label=t!("review-menu") />
        </div>
    }
}
