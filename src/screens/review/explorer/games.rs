use leptos::prelude::*;
use reversi_engine::Color;
use reversi_library::{Explored, Row};
use reversi_messages::msg;
use reversi_route::ReviewLink;
use reversi_save::player_name;

use crate::components::{Button, When};
use crate::language::{say, t};

/// The newest games that came to the position, each opening there.
#[component]
pub(super) fn Games(
    explored: Memo<Explored>,
    #[prop(into)] on_more: Callback<()>,
) -> impl IntoView {
    let games = Memo::new(move |_| explored.read().games.clone());

    view! {
        <When holds=move || !games.read().is_empty()>
            <ol class="reached" aria-label=t!("explorer-games")>{move || games.get().into_iter().map(game).collect_view()}</ol>
            <When holds=move || { explored.read().reached > games.read().len() }>
                <Button class="link" label=msg!("show-more") on_press=on_more />
            </When>
        </When>
    }
}

fn game((row, link): (Row, ReviewLink)) -> impl IntoView {
    let (record, end) = (row.game.to_record(), row.game.game().position());
    let [dark, light] =
        Color::BOTH.map(|side| say(record.player(side).map_or(side.into(), player_name)));
    let [more, fewer] = Color::BOTH.map(|side| end.count(side));

    view! {
        <li>
            <a tabindex="0" href=link.href()>
                <span>{t!("row-players", dark, light)}</span>
                " "
                <small>{row.game.labels().date.clone()}</small>
                " "
                <b>{end.is_over().then(|| format!("{more}–{fewer}"))}</b>
            </a>
        </li>
    }
}
