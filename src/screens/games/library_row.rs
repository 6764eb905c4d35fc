use leptos::ev::MouseEvent;
use leptos::prelude::*;
use reversi_learn::progress::Side;
use reversi_library::{OwnNames, Row};
use reversi_messages::msg;
use reversi_route::Route;

use super::game_link::{GameLink, Tick};
use super::warning::Warning;
use super::wording;
use crate::app::{App, LibraryAction as Action};
use crate::language::t;

/// One game of the library, and what can be done with it.
#[component]
pub fn LibraryRow(row: Row, edited: RwSignal<Option<Row>>) -> impl IntoView {
    let (library, key) = (App::get().library(), row.key);
    let is_chosen = library.select(move |it| Some(it.selection()?.contains(&key)));
    let is_choosing = Memo::new(move |_| is_chosen.get().is_some());

    let mut caption = wording::of_row(&row);
    caption.details.extend(departure(&row));
    let (title, is_collected) = (caption.title.clone(), row.collection.is_some());
    // A review of the game on the board would be a hint.
    let href = if row.is_on_board { Route::Play.href() } else { row.link().href() };
    let (link, end) = (Some(href.clone()), Some(row.game.game().position()));
    let remark = Some(row.game.labels().note.clone()).filter(|it| *it != title).unwrap_or_default();
    let can_resume = row.game.can_resume();

    let (needs_warning, is_open) =
        (!row.is_on_board && row.game.review_forfeits_record(), RwSignal::new(false));
    let warn = move |event: MouseEvent| {
        if needs_warning {
            event.prevent_default();
            is_open.set(true);
        }
    };
    let warning = move || {
        let href = is_open.get().then(|| href.clone())?;
        Some(view! {
            <Warning title=msg!("stop-title") text=msg!("stop-text") on_close=move || is_open.set(false)>
                <a tabindex="0" class="button primary" href=href>{t!("review-game")}</a>
            </Warning>
        })
    };

    let label = t!("row-select", game = title.clone());
    let tick = move || {
        let is_ticked = Signal::derive(move || is_chosen.get() == Some(true));
        let on_tick = move |is_ticked| library.dispatch(Action::Select(key, is_ticked));
        is_choosing.get().then(|| view! { <Tick label=label.clone() is_ticked on_tick /> })
    };
    let resume = can_resume.then(|| {
        let resume = move |_| library.dispatch(Action::Resume(key));
        view! { <button tabindex="0" type="button" class="button" on:click=resume>{t!("row-resume")}</button> }
    });

    view! {
        <li class="game-row">
            {tick}
            <GameLink end href=link caption remark on:click=warn />
            <span class="game-actions" hidden=move || is_collected || is_choosing.get()>
                {resume}
                <button
                    tabindex="0"
                    type="button"
                    class="game-more"
                    data-key=key.to_string()
                    aria-label=t!("row-more", game = title)
                    aria-haspopup="dialog"
                    on:click=move |_| edited.set(Some(row.clone()))
                >
                    <svg viewBox="-12 -12 24 24" aria-hidden="true">
                        <path d="M0-7h0M0 0h0M0 7h0" />
                    </svg>
                </button>
            </span>
            {warning}
        </li>
    }
}

/// Where a game of the player's left their repertoire, and who left it.
fn departure(Row { game, is_on_board, .. }: &Row) -> Option<String> {
    let app = App::get();
    let named = || OwnNames::new(&app.own_names().read_untracked()).side_in(&game.to_record());
    let said = || app.progress().peek(|it| it.progress().side_in(game.game()));
    let you = game
        .round()
        .and_then(|it| it.settings().own_side())
        .or_else(|| said().map_or_else(named, Side::color))?;
    let departure = app.repertoires().read_untracked()[you as usize].departure(game.game())?;
    let who = match departure.forgotten {
        Some(_) => "you",
        None if departure.is_own => "nobody",
        None => "opponent",
    };
    (!is_on_board && game.given() == 0)
        .then(|| t!("row-departure", who, number = departure.number()))
}
