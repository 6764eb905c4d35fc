use leptos::prelude::*;
use reversi_engine::{Color, Level};
use reversi_messages::msg;
use reversi_save::{Mode, Opening, Settings};
use reversi_store::{Action, State};

use super::friends::Friends;
use super::more_options::MoreOptions;
use crate::app::App;
use crate::components::{Segment, Segments, When, color_segment};

const MODES: [Segment<Mode>; 2] = [
    Segment(Mode::Computer, "computer", msg!("opponent-computer")),
    Segment(Mode::TwoPlayers, "two_players", msg!("opponent-friend")),
];
const OPENINGS: [Segment<Opening>; 2] = [
    Segment(Opening::Standard, "standard", msg!("start-standard")),
    Segment(Opening::Balanced, "balanced", msg!("start-balanced")),
];

/// What a new game is to be. It shows only the choices that apply.
#[component]
pub fn ChoicesCard(face_to_face: RwSignal<bool>) -> impl IntoView {
    let store = App::get().store();
    // A choice shows as made while the player is asked about it, and springs back if they refuse.
    let shown = store.select(State::proposed_settings);
    let settings = move || shown.get();
    let choose = move |settings| store.dispatch(Action::Choose(settings));

    view! {
        <div class="card choices">
            <Segments
                name="mode"
                legend=msg!("choose-opponent")
                segments=MODES
                chosen=move || settings().mode
                on_choose=move |mode| choose(Settings { mode, ..settings() })
            />
            <When holds=move || settings().mode == Mode::Computer otherwise=Friends>
                <Segments
                    name="level"
                    legend=msg!("choose-level")
                    segments=Level::ALL.map(|level| Segment(level, level.name(), level.into()))
                    chosen=move || settings().level
                    on_choose=move |level| choose(Settings { level, ..settings() })
                />
                <Segments
                    name="color"
                    legend=msg!("choose-color")
                    segments=[Color::Dark, Color::Light].map(color_segment)
                    chosen=move || settings().color
                    on_choose=move |color| choose(Settings { color, ..settings() })
                />
            </When>
            <When holds=move || shown.get().handicap.is_none()>
                <Segments
                    name="opening"
                    legend=msg!("choose-opening")
                    segments=OPENINGS
                    chosen=move || settings().opening
                    on_choose=move |opening| choose(Settings { opening, ..settings() })
                />
            </When>
            <MoreOptions shown face_to_face />
        </div>
    }
}
