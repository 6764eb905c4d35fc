use leptos::prelude::*;
use reversi_engine::Position;
use reversi_learn::progress::{Edited, RepertoireEdit};
use reversi_messages::msg;

use super::Button;
use super::focus::keeping_focus;
use crate::app::App;
use crate::language::say;
use crate::reactive::effect;

/// What came of the last edit of a repertoire, with Undo, for as long as the screen shows.
#[component]
pub fn RepertoireNotice(
    /// On a board, a step ends it too.
    #[prop(optional)]
    position: Option<Memo<Position>>,
) -> impl IntoView {
    let app = App::get();
    let edited = app.progress().select(|it| it.edited().cloned());
    effect(move || {
        position.iter().for_each(Track::track);
        on_cleanup(move || {
            if app.progress().peek(|it| it.edited().is_some()) {
                app.edit_repertoire(RepertoireEdit::Accept);
            }
        });
    });
    let button = move |label, edit: RepertoireEdit| {
        let press = move || keeping_focus("[data-arrival]", || app.edit_repertoire(edit.clone()));
        view! { <Button label on_press=press /> }
    };
    let banner = move |edited: Edited| {
        let undo = edited.can_undo().then(|| button(msg!("delete-undo"), RepertoireEdit::Undo));
        view! { <div class="banner"><p>{say(edited.message)}</p>{undo}{button(msg!("button-ok"), RepertoireEdit::Accept)}</div> }
    };

    view! { <div class="repertoire-notice calm" role="status">{move || edited.get().map(banner)}</div> }
}
