//! The games of an import that are not in the library: the faulty, and those still to be chosen.

use leptos::prelude::*;
use reversi_library::protocol::{Candidate, KEPT_AT_ONCE, Listing, Query};
use reversi_library::{Keep, Library};
use reversi_messages::msg;
use reversi_records::Label;

use super::filters::SearchField;
use super::game_link::{GameLink, Tick};
use super::import_outcome::Correction;
use super::pager::Pager;
use super::{focus_soon, wording};
use crate::app::{App, LibraryAction as Action};
use crate::components::focus::focus_arrival;
use crate::components::{Button, When, aria};
use crate::language::{say_if_any, t};

/// The games that go wrong, of an import whose others were kept at once.
#[component]
pub fn FaultyGames() -> impl IntoView {
    let games = App::get().library().select(|library| library.faulty().to_vec());
    let title = Signal::derive(move || t!("faulty-title", count = games.read().len()));

    view! {
        <When holds=move || !games.read().is_empty()>
            <ImportCard title><Candidates games can_tick=false /></ImportCard>
        </When>
    }
}

/// The games of an import too long to keep without asking.
#[component]
pub fn GamesToChoose() -> impl IntoView {
    let library = App::get().library();
    let is_listed = library.select(|library| library.listing().is_some());
    let listing = library.select(|library| library.listing().cloned().unwrap_or_default());
    let title = Signal::derive(move || t!("choose-title", count = listing.read().total));
    Effect::new(move |earlier: Option<()>| {
        if is_listed.get() && earlier.is_some() {
            focus_soon("#imported-title");
        }
    });

    view! {
        <When holds=move || is_listed.get()>
            <ImportCard title><Chooser listing /></ImportCard>
        </When>
    }
}

#[component]
fn ImportCard(title: Signal<String>, children: Children) -> impl IntoView {
    let library = App::get().library();
    let close = move || {
        focus_arrival();
        library.dispatch(Action::CloseImport);
    };

    view! {
        <section class="card imported" aria-labelledby="imported-title">
            <div class="card-head">
                <h2 id="imported-title" tabindex="-1">{title}</h2>
                <Button class="link" label=msg!("import-close") on_press=close />
            </div>
            {children()}
        </section>
    }
}

#[component]
fn Chooser(listing: Memo<Listing>) -> impl IntoView {
    let library = App::get().library();
    let count = move |part: fn(&Listing) -> usize| Signal::derive(move || part(&listing.read()));
    let games = Memo::new(move |_| listing.read().games.clone());
    // The listing's own query lags behind what is being typed.
    let query = RwSignal::new(listing.get_untracked().query);
    let browse = move |change: &dyn Fn(&mut Query)| {
        query.update(change);
        library.dispatch(Action::Browse(query.get_untracked()));
    };
    let search = move |text: String| browse(&|it| (it.text, it.page) = (text.clone(), 0));
    let show_faulty = move |event| {
        browse(&|it| (it.faulty_only, it.page) = (event_target_checked(&event), 0));
    };
    let summary = move || {
        let Listing { total, found, left_out, .. } = *listing.read();
        let found = (found < total).then(|| msg!("games-found", count = found, total));
        found.or((left_out > 0).then(|| msg!("choose-left-out", count = left_out)))
    };
    let text = Signal::derive(move || query.read().text.clone());

    view! {
        <label class="named">
            <span>{t!("collection-name")}</span>
            <input
                class="field"
                maxlength=Label::MAX_CHARS
                placeholder=t!("collection-unnamed")
                aria-describedby="collection-hint"
                value=library.peek(|it| it.import_name().to_owned())
                on:input=move |event| library.dispatch(Action::Named(event_target_value(&event)))
            />
        </label>
        <p class="hint" id="collection-hint">{t!("collection-hint", count = KEPT_AT_ONCE)}</p>
        <KeepButtons listing />
        <SearchField label=t!("choose-search") text on_search=search />
        <label class="switch" hidden=move || listing.read().faulty == 0>
            <input type="checkbox" tabindex="0" prop:checked=move || query.read().faulty_only on:change=show_faulty />
            {move || t!("choose-faulty", count = listing.read().faulty)}
        </label>
        <p class="hint" role="status">{move || say_if_any(summary())}</p>
        <Candidates games can_tick=true />
        <Pager
            label=msg!("choose-pages")
            length=count(|listing| listing.found)
            page_length=Listing::PAGE_LENGTH
            page=count(|listing| listing.query.page)
            on_turn=move |page| browse(&|it| it.page = page)
        />
    }
}

#[component]
fn KeepButtons(listing: Memo<Listing>) -> impl IntoView {
    let library = App::get().library();
    let is_importing = library.select(Library::is_importing);
    let ticked = library.select(|library| library.ticked().len());
    let button = move |which, class, count: Signal<usize>, label: Signal<String>| {
        let is_off = move || count.get() == 0 || is_importing.get();
        let keep = move |_| {
            if !is_off() {
                library.dispatch(Action::Keep(which));
            }
        };
        let is_off = move || aria(is_off());
        view! { <button tabindex="0" type="button" class=class aria-disabled=is_off on:click=keep>{label}</button> }
    };
    let found = Signal::derive(move || listing.read().found_sound);
    let keep_found = Signal::derive(move || match listing.read().query.text.trim() {
        "" => t!("choose-keep-all", count = found.get()),
        _ => t!("choose-keep-found", count = found.get()),
    });
    let keep_ticked = Signal::derive(move || t!("choose-keep-ticked", count = ticked.get()));

    view! {
        <div class="buttons">
            {button(Keep::Found, "button primary", found, keep_found)}
            {button(Keep::Ticked, "button", ticked.into(), keep_ticked)}
        </div>
    }
}

#[component]
fn Candidates(games: Memo<Vec<Candidate>>, can_tick: bool) -> impl IntoView {
    let row = move |candidate| view! { <CandidateRow candidate can_tick /> };
    view! { <ol class="game-list">{move || games.get().into_iter().map(row).collect_view()}</ol> }
}

#[component]
fn CandidateRow(candidate: Candidate, can_tick: bool) -> impl IntoView {
    let (library, number) = (App::get().library(), candidate.number);
    let is_faulty = candidate.flaw.is_some();
    let tick = (can_tick && !is_faulty).then(|| {
        let label = t!("row-select", game = msg!("row-number", number));
        let is_ticked = library.select(move |library| library.ticked().contains(&number));
        let on_tick = move |is_ticked| library.dispatch(Action::Tick(number, is_ticked));
        view! { <Tick label is_ticked on_tick /> }
    });
    let (href, end) =
        candidate.game.as_ref().map(|game| (game.link().href(), game.game().position())).unzip();
    let caption = wording::of_candidate(&candidate);
    let remark = say_if_any(candidate.flaw.as_ref().map(|flaw| flaw.cause.clone()));

    view! {
        <li class="game-row" class:faulty=is_faulty class:among-ticks=can_tick>
            {tick}
            <GameLink end href caption remark />
            <Correction candidate />
        </li>
    }
}
