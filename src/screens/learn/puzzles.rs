use leptos::prelude::*;
use reversi_analysis::Theme;
use reversi_learn::{Action, Offer};
use reversi_messages::msg;
use reversi_route::Place;

use super::parts::{Heading, offer, row};
use crate::app::App;
use crate::language::t;

/// An ending at the player's level, and the themes.
#[component]
pub(super) fn PuzzlesPage() -> impl IntoView {
    let learn = App::get().learn();
    let rating = learn.select(|it| Some(it.progress().ratings().last()?.value.to_string()));
    let theme = |&theme: &Theme| {
        let picture = learn.peek(|it| it.material().picture(theme))?;
        Some(row(&Place::Theme(theme.id().to_owned()), Some(picture), theme.message(), None))
    };

    view! {
        <div class="learn wide">
            <Heading name=msg!("learn-puzzles") />
            <div class="card next">
                <p>
                    {move || rating.get().map(|rating| t!("puzzles-rating", rating))}" "{t!("puzzles-hint")}
                </p>
                {offer(Offer::Button(msg!("offer-rated-puzzle"), Action::NextPuzzle), true)}
            </div>
            <h3>{t!("puzzles-themes")}</h3>
            <ul class="card rows">{Theme::ALL.iter().filter_map(theme).collect_view()}</ul>
        </div>
    }
}
