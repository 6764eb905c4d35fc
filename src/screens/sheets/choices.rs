use leptos::prelude::*;
use reversi_engine::{Color, Level, Rung};
use reversi_messages::msg;
use reversi_save::{Handicap, Mode, Opening, Settings};
use reversi_store::{Action, State};

use super::friends::Friends;
use crate::app::App;
use crate::components::{Segment, Segments, When, color_id, color_segment};
use crate::language::{say, t};

const MODES: [Segment<Mode>; 3] = [
    Segment(Mode::Computer, "computer", msg!("opponent-computer")),
    Segment(Mode::Practice, "practice", msg!("opponent-practice")),
    Segment(Mode::TwoPlayers, "two_players", msg!("opponent-friend")),
];
const OPENINGS: [Segment<Opening>; 2] = [
    Segment(Opening::Standard, "standard", msg!("start-standard")),
    Segment(Opening::Balanced, "balanced", msg!("start-balanced")),
];

/// What a new game is to be. It shows only the choices that apply.
#[component]
pub fn Choices() -> impl IntoView {
    // A choice shows as made while the player is asked about it, and springs back if they refuse.
    let shown = App::get().store().select(State::proposed_settings);
    let (settings, choose) = (move || shown.get(), chooser());

    view! {
        <Segments
            name="mode"
            legend=msg!("choose-opponent")
            segments=MODES
            chosen=move || settings().mode
            on_choose=move |mode| choose(settings().in_mode(mode))
        />
        <When holds=move || settings().has_computer() otherwise=Friends>
            <Levels shown />
            <Segments
                name="color"
                legend=msg!("choose-color")
                segments=Color::BOTH.map(color_segment)
                chosen=move || settings().color
                on_choose=move |color| choose(Settings { color, ..settings() })
            />
        </When>
        <When holds=move || settings().handicap.is_none()>
            <Segments
                name="opening"
                legend=msg!("choose-opening")
                segments=OPENINGS
                chosen=move || settings().opening
                on_choose=move |opening| choose(Settings { opening, ..settings() })
            />
        </When>
        <Handicaps shown />
    }
}

fn chooser() -> impl Fn(Settings) + Copy + Send + Sync {
    let store = App::get().store();
    move |settings| store.dispatch(Action::Choose(settings))
}

/// Match me and the named levels, and under them the whole ladder.
#[component]
fn Levels(shown: Memo<Settings>) -> impl IntoView {
    const IDS: [&str; 6] = ["Easy", "Casual", "Medium", "Hard", "Expert", "Master"];
    let choose = chooser();
    let pick = move |level| choose(shown.get_untracked().against(level));
    let named = Level::NAMED.into_iter().zip(IDS).map(|(it, id)| Segment(Some(it), id, it.into()));
    let segments = [Segment(None, "matched", msg!("match-me"))].into_iter().chain(named);

    // Each named level stands just after the rung that it equals.
    let mut ladder = Vec::from_iter(Rung::all().map(Level::Rung));
    for level in Level::NAMED.into_iter().rev() {
        ladder.insert(ladder.len().min(level.height() as usize), level);
    }
    let chosen = move || Some(shown.get().level).filter(|_| !shown.get().is_matched);
    let option = move |level: Option<Level>| {
        let (value, name) =
            level.map_or((String::new(), t!("match-me")), |it| (it.to_string(), say(it)));
        view! { <option value=value prop:selected=move || chosen() == level>{name}</option> }
    };

    let hint = move || match shown.get().mode {
        Mode::Practice => t!("practice-hint"),
        _ => t!("ladder-hint", top = Rung::HIGHEST.number()),
    };

    view! {
        <Segments
            name="level"
            legend=msg!("choose-level")
            segments
            chosen
            on_choose=pick
        />
        <p class="hint">{hint}</p>
        <div class="labelled">
            <label for="rung">{t!("ladder")}</label>
            <select class="field" id="rung" on:change=move |event| pick(event_target_value(&event).parse().ok())>
                {[None].into_iter().chain(ladder.into_iter().map(Some)).map(option).collect_view()}
            </select>
        </div>
    }
}

#[component]
fn Handicaps(shown: Memo<Settings>) -> impl IntoView {
    let id = |it: Handicap| format!("{}-{}", color_id(it.side), it.corners);
    let option = move |handicap: Option<Handicap>| {
        let label = match handicap {
            Some(Handicap { side, corners }) => t!("handicap-corners", side, corners),
            None => t!("handicap-none"),
        };
        let is_chosen = move || shown.get().handicap == handicap;
        view! { <option value=handicap.map_or("none".into(), id) prop:selected=is_chosen>{label}</option> }
    };
    let choose = chooser();
    let pick = move |event| {
        let handicap = Handicap::all().find(|&it| id(it) == event_target_value(&event));
        choose(Settings { handicap, ..shown.get_untracked() });
    };

    view! {
        <div class="labelled">
            <label for="handicap">{t!("handicap")}</label>
            <select class="field" id="handicap" on:change=pick>
                {[None].into_iter().chain(Handicap::all().map(Some)).map(option).collect_view()}
            </select>
        </div>
    }
}
