use leptos::prelude::*;
use reversi_engine::Color;
use reversi_messages::Message;

use super::color_id;
use crate::language::say;

/// One thing to choose, its radio button's `value`, and its label.
pub struct Segment<T>(pub T, pub &'static str, pub Message);

pub fn color_segment(color: Color) -> Segment<Color> {
    Segment(color, color_id(color), color.into())
}

/// A group of radio buttons, drawn as a row of segments.
#[component]
pub fn Segments<T: Copy + PartialEq + Send + Sync + 'static>(
    /// The `name` of the radio buttons, and `data-name` for the style sheets.
    name: &'static str,
    legend: Message,
    segments: impl IntoIterator<Item = Segment<T>>,
    chosen: impl Fn() -> T + Copy + Send + Sync + 'static,
    on_choose: impl Fn(T) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let radios = segments.into_iter().map(|Segment(choice, value, label)| {
        let checked = Signal::derive(move || chosen() == choice);
        view! { <Radio name value label checked on_choose=move || on_choose(choice) /> }.into_any()
    });
    group(name, legend, radios.collect())
}

/// This and [`Radio`] are not generic, so that the page has one copy of their views.
fn group(name: &'static str, legend: Message, radios: Vec<AnyView>) -> impl IntoView {
    view! {
        <fieldset class="segments" role="radiogroup" data-name=name>
            <legend>{say(legend)}</legend>
            {radios}
        </fieldset>
    }
}

#[component]
fn Radio(
    name: &'static str,
    value: &'static str,
    label: Message,
    checked: Signal<bool>,
    #[prop(into)] on_choose: Callback<()>,
) -> impl IntoView {
    view! {
        <label>
            <input type="radio" tabindex="0" name=name value=value prop:checked=checked on:change=move |_| on_choose.run(()) />
            <span>{say(label)}</span>
        </label>
    }
}
