use leptos::prelude::*;
use reversi_analysis::Theme;
use reversi_learn::progress::OwnGames;
use reversi_route::Place;

use crate::components::When;
use crate::language::{say, t};

/// More than a few would not tell the player where to start.
const SHOWN: usize = 3;

/// The mistakes that recur in the player's recent games, each with the ways to work on it.
#[component]
pub(super) fn Mistakes(games: Memo<Option<OwnGames>>) -> impl IntoView {
    let common = Memo::new(move |_| {
        games.read().as_ref().map(OwnGames::common_mistakes).unwrap_or_default()
    });
    let recent = move || games.read().as_ref().map_or(0, |it| it.recent().len());
    let row = move |theme: Theme| {
        let count = move || common.read().iter().find(|it| it.0 == theme).map_or(0, |it| it.1);
        let most = move || common.read().first().map_or(1, |it| it.1);
        let name = theme.message();
        view! {
            <li>
                <p><b>{say(name.clone())}</b>" "<span>{move || t!("progress-mistake-count", count = count())}</span></p>
                <svg aria-hidden="true"><rect height="100%" rx="3" width=move || format!("{}%", 100 * count() / most()) /></svg>
                <a tabindex="0" href=Place::Lesson(theme.id().to_owned()).href() aria-label=t!("progress-lesson-on", theme = name.clone())>
                    {t!("progress-lesson")}
                </a>
                <a tabindex="0" href=Place::Theme(theme.id().to_owned()).href() aria-label=t!("progress-puzzles-on", theme = name)>
                    {t!("progress-puzzles")}
                </a>
            </li>
        }
    };
    let themes = move || common.read().iter().take(SHOWN).map(|it| it.0).collect::<Vec<_>>();

    view! {
        <When holds=move || !common.read().is_empty()>
            <section class="card" data-part="mistakes">
                <h3>{t!("progress-mistakes")}</h3>
                <p class="hint">{move || t!("progress-mistakes-among", count = recent())}</p>
                // Keyed, so that a review that ends in the background does not take the focus off a link.
                <ol><For each=themes key=|theme| theme.id() children=row /></ol>
            </section>
        </When>
    }
}
