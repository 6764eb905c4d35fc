use leptos::prelude::*;
use reversi_analysis::Theme;
use reversi_learn::{Action, Learn, Offer};
use reversi_messages::msg;
use reversi_route::Place;

use super::derive;
use super::parts::{Heading, SuggestionCard, offer, row};
use crate::app::App;
use crate::language::t;

/// The puzzle of the day, one at the player's level, and the themes.
#[component]
pub(super) fn PuzzlesPage() -> impl IntoView {
    let learn = App::get().learn();
    let suggestion = derive(Learn::suggest_puzzle);
    let rating = learn.select(|it| Some(it.progress().ratings().last()?.value.to_string()));
    let next = Offer::Button(msg!("offer-rated-puzzle"), Action::NextPuzzle);
    let next = move || (suggestion.read().offer != next).then(|| offer(next.clone(), false));
    let themes = learn.select(|learn| Vec::from_iter(learn.material().themes())).get_untracked();
    let theme = |theme: Theme| row(&Place::Theme(theme.id().to_owned()), theme.message(), None);

    view! {
        <div class="learn">
            <Heading name=msg!("learn-puzzles") />
            <SuggestionCard suggestion />
            {next}
            <p class="hint">
                {move || rating.get().map(|rating| t!("puzzles-rating", rating))}" "{t!("puzzles-hint")}
            </p>
            <h3>{t!("puzzles-themes")}</h3>
            <ul class="card rows">{themes.into_iter().map(theme).collect_view()}</ul>
        </div>
    }
}
