use leptos::prelude::*;
use reversi_library::{Filter, Library, Shelf};
use reversi_messages::{Message, msg};
use reversi_records::Label;
use reversi_route::PlayerLink;

use crate::app::LibraryAction as Action;
use crate::components::focus::focus;
use crate::components::{Button, FilterFields, PlayerSuggestions, When, players_called};
use crate::language::{say, t};

/// Which games count, folded under the opening's name and the number that have the position.
#[component]
pub(super) fn Scope(count: Signal<Option<usize>>, children: Children) -> impl IntoView {
    let fields = FilterFields::new(Library::explorer_filter, Action::FilterExplorer);
    let filter = fields.filter;
    let is_narrowed = Memo::new(move |_| *filter.read() != Filter::everything());
    let summary = move || {
        let Filter { text, player, color, since, until, .. } = filter.get();
        let [since, until] =
            [since, until].map(|it| it.map(|year| year.to_string()).unwrap_or_default());
        let years = Some(format!("{since}–{until}")).filter(|it| it != "–").unwrap_or_default();
        let count = count.get().map_or_else(|| t!("loading"), |count| t!("games-count", count));
        let parts = [player, text, color.map(say).unwrap_or_default(), years, count];
        Vec::from_iter(parts.into_iter().filter(|it| !it.trim().is_empty())).join(" · ")
    };

    let player = Memo::new(move |_| filter.read().player.clone());
    let players = players_called(player.into());
    let page = move || {
        let players = players.get();
        let (name, _) = players.iter().find(|it| players.len() == 1 || it.0 == *player.read())?;
        Some(
            view! { <a tabindex="0" href=PlayerLink::href(name)>{t!("player-page", name = name.clone())}</a> },
        )
    };
    let year = move |label: Message, part: fn(&mut Filter) -> &mut Option<u32>| {
        let typed = part(&mut filter.get_untracked()).map(|it| it.to_string()).unwrap_or_default();
        let (typed, year) = (RwSignal::new(typed), Memo::new(move |_| *part(&mut filter.get())));
        let whole = |text: &str| text.trim().parse().ok().filter(|&year| year >= 1000);
        let take = move |event| {
            typed.set(event_target_value(&event));
            fields.change(|it| *part(it) = whole(&typed.read_untracked()));
        };
        // A year that is half typed stays, and one that is cleared goes.
        let text =
            move || Some(typed.get()).filter(|it| whole(it) == year.get()).unwrap_or_default();
        view! { <label><span>{say(label)}</span><input class="field" inputmode="numeric" maxlength="4" prop:value=text on:input=take /></label> }
    };

    view! {
        <details class="fold scope" data-narrowed=is_narrowed>
            <summary tabindex="0"><b>{children()}</b>" "<span>{summary}</span></summary>
            <div class="filters">
                {fields.shelf(vec![(Shelf::All, msg!("filter-all")), (Shelf::Own, msg!("shelf-own"))])}
                <label>
                    <span>{t!("filter-player")}</span>
                    <input
                        class="field"
                        list="explorer-players"
                        autocomplete="off"
                        maxlength=Label::MAX_CHARS
                        prop:value=player
                        on:input=move |event| fields.change(|it| it.player = event_target_value(&event))
                    />
                </label>
                {fields.color()}
                {year(msg!("filter-since"), |it| &mut it.since)}
                {year(msg!("filter-until"), |it| &mut it.until)}
            </div>
            <PlayerSuggestions id="explorer-players" players />
            <div class="edits">
                {page}
                <When holds=move || is_narrowed.get()>
                    <Button class="link" label=msg!("filter-clear") on_press=move || {
                        focus(".scope summary");
                        fields.change(|it| *it = Filter::everything());
                    } />
                </When>
            </div>
        </details>
    }
}
