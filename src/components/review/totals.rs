use leptos::prelude::*;
use reversi_engine::Color;
use reversi_store::{Review, ReviewAction};

use super::{act, select};
use crate::store::Store;

/// What each side gave away, and which of them is the reader.
#[component]
pub(super) fn Totals() -> impl IntoView {
    let store = Store::get();
    let you = select(Review::you);

    let row = move |color: Color| {
        let lost = store.select(move |state| {
            state.study().review().report().total_loss(color).unsigned_abs() as usize
        });
        let mistakes = store.select(move |state| {
            state.study().review().report().mistakes().filter(|it| it.ply.color() == color).count()
        });
        view! {
            <tr>
                <th scope="row">{color.to_string()}</th>
                <td>{move || lost.get()}</td>
                <td>{move || mistakes.get()}</td>
            </tr>
        }
    };
    let side = move |label: &'static str, side: Option<Color>| {
        view! {
            <label>
                <input
                    type="radio"
                    name="side"
                    prop:checked=move || you.get() == side
                    on:change=move |_| act(store, ReviewAction::TakeSide(side))
                />
                <span>{label}</span>
            </label>
        }
    };

    view! {
        <section class="card totals" aria-labelledby="totals-title">
            <table>
                <thead>
                    <tr>
                        <th scope="col"><h2 id="totals-title">"Totals"</h2></th>
                        <th scope="col">"Discs lost"</th>
                        <th scope="col">"Mistakes"</th>
                    </tr>
                </thead>
                <tbody>{row(Color::Dark)}{row(Color::Light)}</tbody>
            </table>
            <fieldset class="segments thirds" role="radiogroup">
                <legend>"My side"</legend>
                {side("Dark", Some(Color::Dark))}
                {side("Light", Some(Color::Light))}
                {side("Both", None)}
            </fieldset>
        </section>
    }
}
