//! The position editor.

mod canvas;
mod paste;

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use reversi_engine::{Color, Game, Position};
use reversi_messages::{Message, msg};
use reversi_store::{Action, Brush, Setup, SetupAction};

use crate::browser::address;
use crate::components::focus::is_typing;
use crate::components::{
    Button, Notices, PlayOn, Segment, Segments, Title, color_id, color_segment,
};
use crate::language::{say, say_if_any, t};
use crate::store::Store;
use canvas::Canvas;
use paste::Paste;

const BRUSHES: [Segment<Brush>; 3] = [
    Segment(Some(Color::Dark), "dark", msg!("color-dark")),
    Segment(Some(Color::Light), "light", msg!("color-light")),
    Segment(None, "empty", msg!("setup-brush-empty")),
];

/// A board to paint discs on, and the ways on from it.
#[component]
pub fn SetupScreen() -> impl IntoView {
    let (editor, link_fault) = Editor::at_address();
    let position = editor.select(Setup::position);
    let brush = editor.select(Setup::brush);
    let can_undo = editor.select(Setup::can_undo);
    let remark = editor.select(Setup::remark);
    let analysis = editor.select(Setup::analysis_href);
    let game = Memo::new(move |_| Game::new(position.get()));
    let side = Signal::derive(move || game.read().position().turn());
    let send = move |action| move || editor.send(action);
    let count = move |color: Color| {
        view! {
            <span data-color=color_id(color)>
                <span class="chip" />
                <span class="visually-hidden">{say(color)}" "</span>
                {move || position.get().count(color)}
            </span>
        }
    };
    let keys = window_event_listener(ev::keydown, move |event| {
        if is_undo(&event) && !is_typing() {
            event.prevent_default();
            editor.send(SetupAction::Undo);
        }
    });
    on_cleanup(move || keys.remove());

    view! {
        <Title text=t!("page-title", page = msg!("setup")) />
        <div class="stage setup">
            <div class="setup-head">
                <h2 tabindex="-1" data-arrival>{t!("setup")}</h2>
                <p>{count(Color::Dark)}" "{count(Color::Light)}</p>
            </div>
            <Canvas editor />
            <div class="panel">
                <div role="alert" class="notices">
                    {move || link_fault.get().map(|fault| view! { <p class="banner">{say(fault)}</p> })}
                </div>
                <div class="card setup-tools">
                    <Segments
                        name="brush"
                        legend=msg!("setup-brush")
                        segments=BRUSHES
                        chosen=move || brush.get()
                        on_choose=move |brush| editor.send(SetupAction::Choose(brush))
                    />
                    <Segments
                        name="turn"
                        legend=msg!("setup-turn")
                        segments=[Color::Dark, Color::Light].map(color_segment)
                        chosen=move || position.get().turn()
                        on_choose=move |side| editor.send(SetupAction::Turn(side))
                    />
                    <div class="buttons">
                        <Button label=msg!("setup-undo") enabled=can_undo on_press=send(SetupAction::Undo) />
                        <Button label=msg!("setup-clear") on_press=send(SetupAction::Clear) />
                        <Button label=msg!("setup-standard") on_press=send(SetupAction::Load(Position::START)) />
                    </div>
                </div>
                <p class="setup-remark" id="setup-remark">{move || say_if_any(remark.get())}</p>
                <a
                    tabindex="0"
                    class="button primary"
                    role="link"
                    href=analysis
                    aria-disabled=move || analysis.read().is_none().then_some("true")
                    aria-describedby="setup-remark"
                >
                    {t!("setup-analyse")}
                </a>
                <PlayOn game side advice=msg!("setup-cannot-play") />
                <Paste editor />
                <Notices />
                <p class="hint setup-keys">{t!("setup-keys")}</p>
            </div>
        </div>
    }
}

/// A handle on the [`Setup`], for the screen's parts to read and to send to.
#[derive(Clone, Copy)]
struct Editor(RwSignal<Setup>);

impl Editor {
    /// An editor that follows the address and keeps it current, and what is wrong with the address.
    fn at_address() -> (Self, Memo<Option<Message>>) {
        let store = Store::get();
        let linked = store
            .select(|state| state.is_setting_up().then(|| Setup::position_in(state.fragment())));
        let first = linked.get_untracked().and_then(Result::ok).unwrap_or(Position::START);
        let editor = Self(RwSignal::new(Setup::new(first)));
        let href = editor.select(Setup::href);

        let follow = move |linked: &Option<Result<Position, Message>>, _: Option<&_>, _| {
            if let Some(&Ok(position)) = linked.as_ref()
                && Setup::href_of(position) != href.get_untracked()
            {
                editor.send(SetupAction::Load(position));
            }
        };
        Effect::watch(move || linked.get(), follow, false);
        let keep_current = move |href: &String, _: Option<&_>, _| {
            address::replace(href);
            store.dispatch(Action::Navigated(href.clone()));
        };
        Effect::watch(move || href.get(), keep_current, false);

        let fault = move |_: Option<&_>| Some(msg!("setup-bad-link").then([linked.get()?.err()?]));
        (editor, Memo::new(fault))
    }

    fn select<T: PartialEq + Send + Sync + 'static>(self, part: fn(&Setup) -> T) -> Memo<T> {
        Memo::new(move |_| self.0.with(part))
    }

    fn send(self, action: SetupAction) {
        self.0.write().update(action);
    }
}

fn is_undo(event: &KeyboardEvent) -> bool {
    let is_command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
    is_command && !event.shift_key() && event.key().eq_ignore_ascii_case("z")
}
