//! The position editor.

mod canvas;
mod paste;

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use reversi_engine::{Color, Game, Position};
use reversi_messages::msg;
use reversi_route::Route;
use reversi_setup::{Action, Brush, Setup};

use crate::app::App;
use crate::components::focus::is_typing;
use crate::components::{
    Button, Frame, Notices, PlayOn, ScreenTitle, Segment, Segments, color_id, color_segment,
};
use crate::language::{say, say_if_any, t};
use crate::reactive::memo;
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
    let app = App::get();
    let editor = app.open_setup();
    let link_fault = memo(move || match *app.route.read() {
        Route::Setup(Err(error)) => Some(reversi_setup::link_fault(error)),
        _ => None,
    });
    let position = editor.select(Setup::position);
    let brush = editor.select(Setup::brush);
    let can_undo = editor.select(Setup::can_undo);
    let remark = editor.select(Setup::remark);
    let analysis = editor.select(|setup| Some(setup.analysis_link()?.href()));
    let game = Memo::new(move |_| Game::new(position.get()));
    let side = Signal::derive(move || game.read().position().turn());
    let send = move |action| move || editor.dispatch(action);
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
            editor.dispatch(Action::Undo);
        }
    });
    on_cleanup(move || keys.remove());

    view! {
        <Frame
            class="frame setup"
            head=view! {
                <div class="setup-head">
                    <ScreenTitle name=msg!("setup") />
                    <p>{count(Color::Dark)}" "{count(Color::Light)}</p>
                </div>
            }
            board=view! { <Canvas editor /> }
            bar=view! {
                <Button label=msg!("setup-undo") enabled=can_undo on_press=send(Action::Undo) />
                <Button label=msg!("setup-clear") on_press=send(Action::Clear) />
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
            }
        >
            <div role="alert" class="notices">
                {move || link_fault.get().map(|fault| view! { <p class="banner">{say(fault)}</p> })}
            </div>
            <Notices />
            <div class="setup-tools">
                <Segments
                    name="brush"
                    legend=msg!("setup-brush")
                    segments=BRUSHES
                    chosen=move || brush.get()
                    on_choose=move |brush| editor.dispatch(Action::Choose(brush))
                />
                <Segments
                    name="turn"
                    legend=msg!("setup-turn")
                    segments=Color::BOTH.map(color_segment)
                    chosen=move || position.get().turn()
                    on_choose=move |side| editor.dispatch(Action::Turn(side))
                />
            </div>
            <p class="setup-remark" id="setup-remark">{move || say_if_any(remark.get())}</p>
            <Button label=msg!("setup-standard") on_press=send(Action::Load(Position::START)) />
            <PlayOn game side advice=msg!("setup-cannot-play") />
            <Paste editor />
            <p class="hint setup-keys">{t!("setup-keys")}</p>
        </Frame>
    }
}

fn is_undo(event: &KeyboardEvent) -> bool {
    let is_command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
    is_command && !event.shift_key() && event.key().eq_ignore_ascii_case("z")
}
