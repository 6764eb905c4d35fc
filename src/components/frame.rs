use leptos::prelude::*;

/// A screen with a board, which fills the window and does not scroll. Its children go in the
/// panel, which takes whatever room is left and scrolls inside itself.
#[component]
pub fn Frame(
    /// `frame`, and the screen's own.
    class: &'static str,
    /// What goes above the board.
    head: impl IntoView + 'static,
    board: impl IntoView + 'static,
    /// The buttons under the thumb. They follow the board in the Tab order.
    bar: impl IntoView + 'static,
    children: Children,
) -> impl IntoView {
    laid_out(class, [head.into_any(), board.into_any(), bar.into_any(), children()])
}

/// Not generic, so that the page has one copy of it.
fn laid_out(class: &'static str, [head, board, bar, panel]: [AnyView; 4]) -> impl IntoView {
    view! {
        <div class=class>
            {head}
            {board}
            <div class="buttons bar">{bar}</div>
            <div class="panel">{panel}</div>
        </div>
    }
}
