//! The second tap of a double tap must not hit whatever the first has put under the finger.
//!
//! So it counts only if it lands on the same element, and that still has the same words. Where
//! words mislead, `data-second-tap` decides: `allow` for a button that undoes its own press, such as
//! Stop, and `ignore` for one that would go on to destroy something else.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use web_sys::Element;

/// The most that the two taps are apart, in milliseconds and in pixels. Android allows 300 ms and
/// Windows 500. A square is at least 24 px wide.
const WITHIN_MS: f64 = 400.0;
const WITHIN_PX: u32 = 20;

/// Hears every press and click on the page before its target does.
#[derive(Clone, Copy)]
pub struct DoubleTapGuard {
    first: StoredValue<Option<Tap>, LocalStorage>,
    is_stray: StoredValue<bool>,
}

struct Tap {
    time: f64,
    place: (i32, i32),
    target: Element,
    /// A view that is drawn again keeps its elements, so one button can become another.
    words: Option<String>,
}

impl Tap {
    fn of(event: &MouseEvent) -> Self {
        let target = event_target::<Element>(event);
        let target = target.closest("button").ok().flatten().unwrap_or(target);
        let words = target.get_attribute("aria-label").or_else(|| target.text_content());
        let place = (event.client_x(), event.client_y());
        Self { time: event.time_stamp(), place, target, words }
    }

    fn follows(&self, first: &Self) -> bool {
        self.time - first.time <= WITHIN_MS
            && self.place.0.abs_diff(first.place.0) <= WITHIN_PX
            && self.place.1.abs_diff(first.place.1) <= WITHIN_PX
    }

    fn repeats(&self, first: &Self) -> bool {
        self.target == first.target
            && match self.target.get_attribute("data-second-tap") {
                Some(rule) => rule == "allow",
                None => self.words == first.words,
            }
    }
}

impl DoubleTapGuard {
    pub fn new() -> Self {
        Self { first: StoredValue::new_local(None), is_stray: StoredValue::new(false) }
    }

    /// For what acts before any click, as the editor's brush does.
    pub fn on_pointer_down(self, event: &MouseEvent) {
        if self.lands_on_something_new(&Tap::of(event)) {
            event.stop_propagation();
        }
    }

    /// A touch sends `mousedown` too, once it has turned out to be a tap.
    pub fn on_press(self, event: &MouseEvent) {
        let tap = Tap::of(event);
        let is_stray = self.lands_on_something_new(&tap);
        self.is_stray.set_value(is_stray);
        if is_stray {
            event.prevent_default();
        } else {
            self.first.set_value(Some(tap));
        }
    }

    /// Two taps with typing between them are no double tap.
    pub fn on_typing(self) {
        self.first.set_value(None);
    }

    /// A click that a key made has no `detail`.
    pub fn on_click(self, event: &MouseEvent) {
        if event.detail() > 0 && self.is_stray.get_value() {
            event.prevent_default();
            event.stop_propagation();
        }
    }

    fn lands_on_something_new(self, tap: &Tap) -> bool {
        let first = self.first.read_value();
        first.as_ref().is_some_and(|first| tap.follows(first) && !tap.repeats(first))
    }
}
