use leptos::ev::{Event, MouseEvent, PointerEvent};
use leptos::prelude::*;
use reversi_analysis::{Report, Verdict};
use reversi_review::{Command, Review};
use web_sys::Element;

use super::totals::Totals;
use super::{act, select, select_of_game};
use crate::app::App;
use crate::components::When;
use crate::language::{say, say_if_any, t};

/// The leads that get a grid line, above the axis for Dark and below it for Light.
const TICKS: [i32; 2] = [8, 32];

/// The lead after each move. A slider lies unseen over it, for keyboards and screen readers.
#[component]
pub(super) fn Graph() -> impl IntoView {
    let review = App::get().review();
    let length = select(|review| review.report().moves.len());
    let (place, is_board) = (select(Review::place), select(Review::is_board));
    let outlook = select(Review::outlook);
    let basis = select(Review::basis);
    let reading = select(Review::graph_reading);
    let unsettled = select(|review| review.report().unsettled);
    let drawn = select(|review| review.report().leads.iter().all(Option::is_some));
    let has_zone = select(|review| proven(review.report()) > review.report().leads.len() / 6);

    let path = |class: &'static str, outline: fn(&Review) -> String| {
        let outline = select_of_game(outline);
        view! { <path class=class d=move || outline.get() /> }
    };
    let tick = |lead: i32| {
        let y = format!("{}%", 50 + height(lead) / 2);
        view! { <text x="4" y=y>{lead.abs()}</text> }
    };
    let point = move |event: MouseEvent| {
        let frame = event_target::<Element>(&event).get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - frame.left()) / frame.width();
        act(review, Command::GoTo((share * length.get_untracked() as f64).round() as usize));
    };
    let pressed_at = StoredValue::new((0, 0));
    let drag = move |event: PointerEvent| {
        let (x, y) = pressed_at.get_value();
        // A finger that moves up or down is scrolling the panel.
        if event.buttons() == 1 && event.client_x().abs_diff(x) > event.client_y().abs_diff(y) {
            point(event.into());
        }
    };
    let slide = move |event: Event| {
        if let Ok(place) = event_target_value(&event).parse() {
            act(review, Command::GoTo(place));
        }
    };

    view! {
        <div class="card graph" data-drawn=move || drawn.get()>
            <p class="standing">
                <b>{move || say_if_any(outlook.get())}</b>" "<small>{move || say_if_any(basis.get())}</small>
            </p>
            <div
                class="plot"
                data-empty=move || length.get() == 0
                on:pointerdown=move |event| pressed_at.set_value((event.client_x(), event.client_y()))
                on:pointermove=drag
                on:click=point
            >
                <input
                    type="range"
                    tabindex="0"
                    aria-label=t!("graph")
                    max=move || length.get()
                    prop:value=move || place.get()
                    aria-valuetext=move || say(reading.get())
                    on:input=slide
                />
                <svg aria-hidden="true">
                    <linearGradient id="leader" gradientUnits="userSpaceOnUse" x2="0" y1="-1" y2="1">
                        <stop offset="0.5" class="dark" />
                        <stop offset="0.5" class="light" />
                    </linearGradient>
                    <svg
                        viewBox=move || format!("0 -100 {} 200", length.get().max(1))
                        preserveAspectRatio="none"
                    >
                        {path("exact", |review| exact_zone(review.report()))}
                        {path("area", |review| area(review.report()))}
                        {path("grid", |review| grid(review.report()))}
                        <path class="cursor" d=move || format!("M{} -100v200", place.get()) />
                        {path("mistakes", |review| mistakes(review.report()))}
                    </svg>
                    {ticks().map(tick).collect_view()}
                    <text class="zone" x="99%" y="9%">{move || has_zone.get().then(|| t!("graph-exact-zone"))}</text>
                </svg>
            </div>
            <When holds=move || length.get() != 0 && !is_board.get()><Totals /></When>
            <progress
                aria-label=t!("graph-progress")
                hidden=move || unsettled.get() == 0
                max=move || length.get() + 1
                value=move || length.get() + 1 - unsettled.get()
            />
        </div>
    }
}

fn ticks() -> impl Iterator<Item = i32> {
    TICKS.into_iter().flat_map(|lead| [lead, -lead])
}

/// From -100 at the top to 100. Large leads are squeezed, so that a close game can still be read.
const fn height(lead: i32) -> i32 {
    -120 * lead / (lead.abs() + 16)
}

/// Between the axis and the leads that are known, back from the end without a gap.
fn area(report: &Report) -> String {
    let known = report.leads.iter().enumerate().rev().map_while(|(x, &lead)| Some((x, lead?)));
    let points: String = known.map(|(x, lead)| format!("L{x} {}", height(lead.discs))).collect();
    format!("M{} 0{points}V0Z", report.moves.len())
}

fn grid(report: &Report) -> String {
    ticks().chain([0]).map(|lead| format!("M0 {}H{}", height(lead), report.leads.len())).collect()
}

/// How many leads at the end of the game are exact.
fn proven(report: &Report) -> usize {
    report.leads.iter().rev().take_while(|lead| lead.is_some_and(|it| it.exact)).count()
}

fn exact_zone(report: &Report) -> String {
    let exact = proven(report);
    format!("M{} -100h{exact}v200h-{exact}Z", report.leads.len() - exact)
}

/// A dot after each mistake: a line of no length, whose round ends keep their shape when stretched.
fn mistakes(report: &Report) -> String {
    let dot = |index: usize| {
        let lead =
            report.leads[index + 1].filter(|_| report.verdict(index) == Some(Verdict::Mistake))?;
        Some(format!("M{} {}h0", index + 1, height(lead.discs)))
    };
    (report.given..report.moves.len()).filter_map(dot).collect()
}
