use leptos::prelude::*;
use reversi_engine::{Color, Position};
use reversi_learn::progress::RepertoireEdit;
use reversi_messages::msg;
use reversi_review::Review;
use reversi_route::Place;

use super::super::select;
use crate::app::App;
use crate::components::focus::keeping_focus;
use crate::components::{Button, Segments, When, color_segment};
use crate::language::t;

/// Which repertoire the explorer marks, and adding the line on the board to it or taking it out.
#[component]
pub(super) fn Preparation(
    side: Signal<Color>,
    on_choose: impl Fn(Color) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let (app, shown, is_in_bar) =
        (App::get(), select(|review| review.shown().clone()), select(is_in_bar));
    let can_drill = move || app.repertoires().read()[side.get() as usize].asks_after(&shown.read());
    let removable = Memo::new(move |_| {
        shown
            .read()
            .plies()
            .last()
            .filter(|&it| app.repertoires().read()[side.get() as usize].has(it))
    });
    let remove = move || {
        if let Some(ply) = removable.get() {
            keeping_focus(".repertoire-notice .button", || {
                app.edit_repertoire(RepertoireEdit::Remove(side.get(), ply))
            });
        }
    };

    view! {
        <When holds=move || shown.read().start() == Position::START>
            <div class="preparation">
                <Segments name="repertoire" legend=msg!("repertoire") segments=Color::BOTH.map(color_segment) chosen=move || side.get() on_choose />
                <When holds=move || !is_in_bar.get()><AddLine side class="button" /></When>
            </div>
            <div class="edits">
                <When holds=can_drill>
                    <a tabindex="0" href=move || Place::Drill(shown.read().transcript(), side.get()).href()>{t!("repertoire-drill-here")}</a>
                </When>
                <When holds=move || removable.read().is_some()>
                    <Button class="link" label=msg!("repertoire-remove") on_press=remove />
                </When>
            </div>
        </When>
    }
}

/// A board has room for [`AddLine`] under the thumb, unless that is needed for the way back.
pub fn is_in_bar(review: &Review) -> bool {
    review.is_board() && !review.is_trying()
}

#[component]
pub fn AddLine(side: Signal<Color>, class: &'static str) -> impl IntoView {
    let (app, shown) = (App::get(), select(|review| review.shown().clone()));
    let enabled = Signal::derive(move || {
        let (repertoires, line) = (app.repertoires().read(), shown.read());
        line.start() == Position::START
            && !line.plies().all(|it| repertoires[side.get() as usize].has(it))
    });
    let add = move || app.edit_repertoire(RepertoireEdit::Add(side.get(), vec![shown.get()], None));

    move || view! { <Button class label=msg!("repertoire-add-line", side = side.get()) enabled on_press=add /> }
}
