use std::time::Duration;

use leptos::prelude::*;

/// Builds its children some frames from now. A large screen that is built a part at a time never
/// keeps a slow phone from answering a tap.
#[component]
pub fn Deferred(frames: usize, children: ChildrenFn) -> impl IntoView {
    let due = after_frames(frames);
    move || due.get().then(|| children())
}

/// Turns true once that many frames have been drawn.
pub fn after_frames(frames: usize) -> RwSignal<bool> {
    let due = RwSignal::new(false);
    count_down(frames, due);
    due
}

fn count_down(frames: usize, due: RwSignal<bool>) {
    if frames == 0 {
        due.try_set(true);
    } else {
        // The timer puts the work after the frame's layout and paint, in a task of its own.
        let next = move || count_down(frames - 1, due);
        request_animation_frame(move || set_timeout(next, Duration::ZERO));
    }
}
