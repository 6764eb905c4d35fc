use leptos::prelude::*;
use reversi_engine::{Color, Level, Rung};
use reversi_library::{Ending, Filter, Source};
use reversi_messages::{Message, msg};
use reversi_save::Mode;

use crate::app::{App, LibraryAction as Action};
use crate::language::{say, t};

/// The search field, and the lists that narrow the library by result, level and source.
#[component]
pub fn Filters() -> impl IntoView {
    let library = App::get().library();
    let filter = library.select(|library| library.filter().clone());
    let search = move |text: String| {
        let mut filter = filter.get_untracked();
        let named = Level::all().filter(|_| !text.is_empty());
        filter.level_names = named.map(|level| (level, say(level))).collect();
        filter.text = text;
        library.dispatch(Action::Filter(filter));
    };

    let won_by = |side: Color| (Ending::WonBy(side), msg!("ending-won-by", side));
    let endings = vec![
        (Ending::Won, msg!("ending-won")),
        (Ending::Lost, msg!("ending-lost")),
        (Ending::Drawn, msg!("ending-drawn")),
        won_by(Color::Dark),
        won_by(Color::Light),
        (Ending::Unfinished, msg!("ending-unfinished")),
    ];
    let levels = Level::NAMED.map(|level| (level, level.into())).into_iter();
    let levels = levels.chain([(Level::Rung(Rung::LOWEST), msg!("ladder"))]).collect();
    let sources = vec![
        (Source::Played(Mode::Computer), msg!("source-computer")),
        (Source::Played(Mode::TwoPlayers), msg!("source-two-players")),
        (Source::Imported, msg!("source-imported")),
        (Source::Analysis, msg!("source-analysis")),
    ];
    let text = Signal::derive(move || filter.read().text.clone());

    view! {
        <SearchField label=t!("library-search") text on_search=search />
        <div class="filters">
            {choice(filter, msg!("filter-result"), endings, |filter| &mut filter.ending)}
            {choice(filter, msg!("filter-level"), levels, |filter| &mut filter.level)}
            {choice(filter, msg!("filter-source"), sources, |filter| &mut filter.source)}
        </div>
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

/// The list for one `part` of the filter.
fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    filter: Memo<Filter>,
    label: Message,
    options: Vec<(T, Message)>,
    part: fn(&mut Filter) -> &mut Option<T>,
) -> impl IntoView {
    let library = App::get().library();
    let (values, names): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    let values = StoredValue::new(values);
    let chosen = Signal::derive(move || {
        let chosen = *part(&mut filter.get());
        values.read_value().iter().position(|&value| Some(value) == chosen)
    });
    let on_choose = move |at: Option<usize>| {
        let mut filter = filter.get_untracked();
        *part(&mut filter) = at.map(|at| values.read_value()[at]);
        library.dispatch(Action::Filter(filter));
    };
    view! { <Select label names chosen on_choose /> }
}

/// Any one of `names`, by its place, or all of them.
#[component]
fn Select(
    label: Message,
    names: Vec<Message>,
    chosen: Signal<Option<usize>>,
    #[prop(into)] on_choose: Callback<(Option<usize>,)>,
) -> impl IntoView {
    let option = |value: Option<usize>, name: Message| {
        let is_chosen = move || chosen.get() == value;
        let value = value.map(|at| at.to_string()).unwrap_or_default();
        view! { <option value=value prop:selected=is_chosen>{say(name)}</option> }
    };
    let options = names.into_iter().enumerate().map(|(at, name)| option(Some(at), name));
    let change = move |event| on_choose.run((event_target_value(&event).parse().ok(),));

    view! {
        <label>
            <span>{say(label)}</span>
            <select class="field" on:change=change>
                {option(None, msg!("filter-all"))} {options.collect_view()}
            </select>
        </label>
    }
}
