use leptos::prelude::*;
use reversi_analysis::named_openings;
use reversi_engine::{Color, Level, Rung};
use reversi_library::{Ending, Library, Order, Source, Vocabulary};
use reversi_messages::msg;
use reversi_route::PlayerLink;
use reversi_save::Mode;

use crate::app::LibraryAction as Action;
use crate::components::{FilterFields, players_called};
use crate::language::{say, t};

/// How many of the players that a search finds get a link.
const PLAYERS: usize = 3;

/// The search field, and the lists that narrow and sort the games.
#[component]
pub fn Filters(is_library: Signal<bool>) -> impl IntoView {
    let fields = FilterFields::new(Library::filter, Action::Filter);
    let search = move |text: String| {
        let vocabulary = if text.is_empty() { Vocabulary::default() } else { vocabulary() };
        fields.change(|filter| (filter.text, filter.vocabulary) = (text, vocabulary));
    };
    let text = Memo::new(move |_| fields.filter.read().text.clone());

    let won_by = |side: Color| (Ending::WonBy(side), msg!("ending-won-by", side));
    let endings = [
        (Ending::Won, msg!("ending-won")),
        (Ending::Lost, msg!("ending-lost")),
        (Ending::Drawn, msg!("ending-drawn")),
        won_by(Color::Dark),
        won_by(Color::Light),
        (Ending::Unfinished, msg!("ending-unfinished")),
    ];
    let orders = vec![
        (Order::Added, t!("order-added")),
        (Order::Newest, t!("order-newest")),
        (Order::Oldest, t!("order-oldest")),
        (Order::Name, t!("order-name")),
        (Order::Margin, t!("order-margin")),
    ];
    let of_library = move || {
        let levels = Level::NAMED.map(|level| (level, level.into())).into_iter();
        let levels = levels.chain([(Level::Rung(Rung::LOWEST), msg!("ladder"))]);
        let sources = [
            (Source::Played(Mode::Computer), msg!("source-computer")),
            (Source::Played(Mode::TwoPlayers), msg!("source-two-players")),
            (Source::Imported, msg!("source-imported")),
            (Source::Analysis, msg!("source-analysis")),
        ];
        [
            fields.optional(msg!("filter-level"), levels, |it| &mut it.level),
            fields.optional(msg!("filter-source"), sources, |it| &mut it.source),
        ]
    };

    view! {
        <SearchField label=t!("library-search") text=text.into() on_search=search />
        <Players text />
        <div class="filters">
            {fields.optional(msg!("filter-result"), endings, |it| &mut it.ending)}
            {fields.color()}
            {move || is_library.get().then(of_library)}
            {fields.choice(msg!("filter-order"), orders, |it| &mut it.order)}
        </div>
    }
}

/// An opening is found by its English name too, which its id spells.
fn vocabulary() -> Vocabulary {
    let openings = named_openings().flat_map(|(name, line)| {
        let english = name.id().trim_start_matches("opening-").to_owned();
        [say(name), english].map(|name| (line.position(), name))
    });
    let levels = Level::all().map(|level| (level, say(level))).collect();
    Vocabulary { levels, openings: openings.collect() }
}

/// The way to the pages of the players that the search finds.
#[component]
fn Players(text: Memo<String>) -> impl IntoView {
    let players = players_called(text.into());
    let link = |(name, count): (String, usize)| {
        view! { <a tabindex="0" href=PlayerLink::href(&name)><bdi>{name.clone()}</bdi>" "<small>{t!("games-count", count)}</small></a> }
    };
    move || {
        let links = Vec::from_iter(players.get().into_iter().take(PLAYERS).map(link));
        (!links.is_empty())
            .then(|| view! { <nav class="found-players" aria-label=t!("players")>{links}</nav> })
    }
}

#[component]
pub fn SearchField(
    label: String,
    text: Signal<String>,
    #[prop(into)] on_search: Callback<(String,)>,
) -> impl IntoView {
    view! {
        <input
            class="field"
            type="search"
            aria-label=label
            placeholder=t!("search-hint")
            spellcheck="false"
            autocapitalize="off"
            prop:value=text
            on:input=move |event| on_search.run((event_target_value(&event),))
        />
    }
}
