use leptos::prelude::*;
use reversi_messages::Message;

use crate::language::{say, t};

/// Beyond this many values, the dots are drawn small.
const ROOMY: usize = 40;
/// The list under the chart has at most this many, the latest.
const LISTED: usize = 50;

/// What a chart's values are, and so how they are drawn and written.
#[derive(Clone, Copy)]
pub(super) struct Measure {
    pub in_tenths: bool,
    pub from_zero: bool,
    /// The line follows the mean of this many values.
    pub smoothing: usize,
}

impl Measure {
    pub fn write(self, value: impl Into<u32>) -> String {
        let value = value.into();
        if self.in_tenths { format!("{}.{}", value / 10, value % 10) } else { value.to_string() }
    }

    /// The mean of each value and those just before it.
    pub fn means(self, values: &[u16]) -> Vec<u32> {
        let mean = |end: usize| {
            let run = &values[end.saturating_sub(self.smoothing)..end];
            let count = run.len() as u32;
            (run.iter().copied().map(u32::from).sum::<u32>() + count / 2) / count
        };
        (1..=values.len()).map(mean).collect()
    }

    /// From three to five round values, evenly spaced, that take in all of `values`.
    fn ticks(self, values: &[u16]) -> Vec<u32> {
        let values = || values.iter().copied().map(u32::from);
        let least = values().min().filter(|_| !self.from_zero).unwrap_or(0);
        let most = values().max().unwrap_or(0);
        let mut steps = (u32::from(self.in_tenths)..5)
            .flat_map(|power| [1, 2, 5].map(|it| it * 10_u32.pow(power)));
        let step = steps.find(|&step| most.div_ceil(step) - least / step <= 4).unwrap_or(1);
        let mut ticks = least / step..=most.div_ceil(step);
        if ticks.end() - ticks.start() < 2 {
            let first = ticks.start().saturating_sub(1);
            ticks = first..=first + 2;
        }
        ticks.map(|tick| tick * step).collect()
    }
}

/// Values in the order they came, under the latest as a headline. The picture is hidden from screen
/// readers, which have the `summary` and the list.
#[component]
pub(super) fn Chart(
    values: Memo<Vec<u16>>,
    measure: Measure,
    /// What the headline is a number of.
    unit: Message,
    /// What the values run through, from left to right.
    axis: Message,
    summary: Signal<String>,
) -> impl IntoView {
    let headline = move || measure.means(&values.read()).pop().map(|it| measure.write(it));
    let unlisted = move || values.read().len().saturating_sub(LISTED);
    let list = move || {
        let item = |&value: &u16| view! { <li>{measure.write(value)}</li> };
        values.read().iter().skip(unlisted()).map(item).collect_view()
    };
    let axis = say(axis);

    view! {
        <div class="chart">
            <p class="headline"><b>{headline}</b>" "{say(unit)}</p>
            <div class="picture" aria-hidden="true" hidden=move || values.read().len() < 2>
                {move || picture(&values.read(), measure)}
                <p><span>"1"</span><span>{axis}</span><span>{move || values.read().len()}</span></p>
            </div>
            <p>{summary}</p>
            <details hidden=move || values.read().len() < 2>
                <summary tabindex="0">{move || t!("chart-numbers", count = values.read().len() - unlisted())}</summary>
                <ol start=move || unlisted() + 1>{list}</ol>
            </details>
        </div>
    }
}

/// The lines are in a square of side 1,000 that is stretched to fit, and the labels outside it.
fn picture(values: &[u16], measure: Measure) -> impl IntoView + use<> {
    let ticks = measure.ticks(values);
    let (bottom, top) = (ticks[0], ticks[ticks.len() - 1]);
    let y = |value: u32| 1000 * (top - value) / (top - bottom);
    let x = |index: usize| 1000 * index / values.len().saturating_sub(1).max(1);
    let point = |(index, value): (usize, u32)| format!("{} {}", x(index), y(value));

    let means: Vec<_> = measure.means(values).into_iter().enumerate().map(point).collect();
    let line = format!("M{}", means.join("L"));
    // A dot is a line of no length, whose round ends keep their shape when stretched.
    let dot = |point: &String| format!("M{point}h0");
    let dots = values.iter().map(|&it| it.into()).enumerate().map(|it| dot(&point(it)));
    let dots: String = dots.filter(|_| measure.smoothing > 1).collect();
    let grid: String = ticks.iter().map(|&tick| format!("M0 {}H1000", y(tick))).collect();
    let label = |&tick: &u32| {
        let (text, y) = (tick / if measure.in_tenths { 10 } else { 1 }, y(tick));
        view! { <text x="-8" y=format!("{}.{}%", y / 10, y % 10)>{text}</text> }
    };

    view! {
        <svg class:crowded={values.len() > ROOMY}>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                <path class="area" d=format!("{line}V1000H0Z") />
                <path class="grid" d=grid />
                <path class="dots" d=dots />
                <path class="line" d=line.clone() />
                <path class="latest" d=means.last().map(dot) />
            </svg>
            {ticks.iter().map(label).collect_view()}
        </svg>
    }
}
