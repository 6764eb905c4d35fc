use leptos::prelude::*;
use reversi_engine::{Color, Game, Level};
use reversi_messages::{Message, msg};
use reversi_save::{Mode, Settings};
use reversi_store::Action;

use super::{Button, color_id};
use crate::app::App;
use crate::language::{say, t};

/// Takes the end of `game` to the Play screen, against a level or a friend and outside the record.
#[component]
pub fn PlayOn(
    #[prop(into)] game: Signal<Game>,
    /// The player's side against the computer, until they choose one.
    #[prop(into)]
    side: Signal<Color>,
    /// What to do about a position that has no move to play.
    #[prop(default = msg!("play-on-over"))]
    advice: Message,
) -> impl IntoView {
    let store = App::get().store();
    let usual = store.peek(|state| state.saved().settings());
    // No level stands for a friend.
    let opponent = RwSignal::new(usual.has_computer().then_some(usual.level));
    let chosen_side = RwSignal::new(None);
    let side = move || chosen_side.get().unwrap_or(side.get());
    let can_play = Memo::new(move |_| !game.read().position().is_over());
    let hint = move || if can_play.get() { t!("play-on-not-counted") } else { say(advice.clone()) };

    let play = move || {
        let settings = match opponent.get() {
            Some(level) => Settings { color: side(), ..usual.against(Some(level)) },
            None => Settings { mode: Mode::TwoPlayers, ..usual },
        };
        store.dispatch(Action::Continue { game: game.get(), settings });
    };
    let colors = Color::BOTH;
    let pick_side = move |event| {
        chosen_side.set(colors.into_iter().find(|&it| color_id(it) == event_target_value(&event)));
    };
    let pick_opponent = move |event| opponent.set(event_target_value(&event).parse().ok());
    let sides = colors.map(|each| {
        view! { <option value=color_id(each) prop:selected=move || each == side()>{say(each)}</option> }
    });
    let opponents = Level::all().map(Some).chain([None]).map(|each| {
        let (value, name) =
            each.map_or(("friend".into(), t!("play-on-friend")), |it| (it.to_string(), say(it)));
        view! { <option value=value selected={each == opponent.get_untracked()}>{name}</option> }
    });
    let is_friendly = move || opponent.get().is_none();

    view! {
        <section class="card play-on" aria-label=t!("play-on")>
            <div class="play-on-choices">
                <div>
                    <label for="play-on-opponent">{t!("play-on-opponent")}</label>
                    <select class="field" id="play-on-opponent" on:change=pick_opponent>
                        {opponents.collect_view()}
                    </select>
                </div>
                <div hidden=is_friendly>
                    <label for="play-on-side">{t!("choose-color")}</label>
                    <select class="field" id="play-on-side" on:change=pick_side>{sides}</select>
                </div>
            </div>
            <Button label=msg!("play-on-start") enabled=can_play on_press=play />
            <p class="hint">{hint}</p>
        </section>
    }
}
