use std::time::Duration;

use leptos::prelude::*;

/// Builds its children some frames from now. A large screen that is built a part at a time never
/// keeps a slow phone from answering a tap.
#[component]
pub fn Deferred(frames: usize, children: ChildrenFn) -> impl IntoView {
    let due = RwSignal::new(false);
    count_down(frames, due);
    move || due.get().then(|| children())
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
