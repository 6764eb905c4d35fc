use leptos::prelude::*;
use reversi_messages::msg;

use super::select;
use super::share::Share;
use crate::components::{PlayOn, SheetDialog, When};
use crate::reactive::memo;
use crate::view_state::{Sheet, ViewState};

/// Sharing, and playing on from the position on the board.
#[component]
pub(super) fn Menu() -> impl IntoView {
    let shown = ViewState::get().sheet;
    let is_open = memo(move || shown.get() == Some(Sheet::Menu));

    view! {
        <div>
            <When holds=move || is_open.get()>
                <SheetDialog sheet=Sheet::Menu title=msg!("review-menu")>
                    <Share />
                    <PlayOn
                        game=select(|review| review.shown().clone())
                        side=select(|review| review.you().unwrap_or(review.shown().position().turn()))
                    />
                </SheetDialog>
            </When>
        </div>
    }
}
