//! A player's page.

use leptos::prelude::*;

use reversi_engine::{Color, Game, Square};
use reversi_learn::Entry;
use reversi_library::{ColorRecord, Filter, Library, Score, is_same_name};
use reversi_messages::msg;
use reversi_route::{ReviewLink, Route};

use crate::app::{App, LibraryAction as Action};
use crate::components::figures::{ScoreMeter, spoken_score};
use crate::components::{LibraryNotice, Notices, ScreenTitle, color_id};
use crate::language::{say, t};

/// How many openings, and how many lines that leave the repertoire, are listed for each colour.
const LISTED: usize = 8;

/// Their results and openings with each colour, and where those leave the reader's repertoire.
#[component]
pub fn PlayerPage(name: String) -> impl IntoView {
    let (app, title, name) =
        (App::get(), msg!("player-named", name = name.clone()), StoredValue::new(name));
    let catalogue = app.library().select(Library::catalogue);
    let sides = move || {
        let Some(catalogue) = catalogue.get() else {
            return view! { <p class="hint">{t!("loading")}</p> }.into_any();
        };
        let sides = Color::BOTH.into_iter().zip(catalogue.profile(&name.read_value()).sides);
        let cards = sides
            .filter(|(_, side)| side.score.games > 0)
            .map(|(color, side)| view! { <SideCard name color side /> });
        match Vec::from_iter(cards) {
            cards if cards.is_empty() => {
                view! { <p class="card">{t!("player-unknown")}</p> }.into_any()
            }
            cards => cards.into_any(),
        }
    };
    let claimed = Memo::new(move |_| {
        Vec::from_iter(
            app.own_names().get().into_iter().filter(|it| is_same_name(it, &name.read_value())),
        )
    });
    let claim = move |event| match event_target_checked(&event) {
        true => app.record(Entry::Name(name.get_value())),
        false => claimed.get().into_iter().for_each(|it| app.record(Entry::NoName(it))),
    };

    view! {
        <div class="games player-page">
            <header>
                <ScreenTitle name=title />
                <label class="option">
                    <input type="checkbox" tabindex="0" prop:checked=move || !claimed.read().is_empty() on:change=claim />
                    {t!("player-is-me")}
                </label>
                <a tabindex="0" href=Route::Games.href()>{t!("nav-games")}</a>
            </header>
            <Notices />
            <LibraryNotice warning=Library::warning />
            {sides}
        </div>
    }
}

#[component]
fn SideCard(name: StoredValue<String>, color: Color, side: ColorRecord) -> impl IntoView {
    let app = App::get();
    // Each link opens the explorer on their games, beside the repertoire that meets them.
    let explore = move |_| {
        let filter =
            Filter { player: name.get_value(), color: Some(color), ..Filter::everything() };
        app.library().dispatch(Action::FilterExplorer(filter));
    };
    let row = move |line: Game, label: String, score: Score| {
        let href = ReviewLink::explore(line, Some(color.opponent())).href();
        let spoken = format!("{label}. {}", say(spoken_score(score)));
        view! {
            <li>
                <a tabindex="0" href=href aria-label=spoken on:click=explore>
                    <span>{label}</span>
                    <small>{t!("games-count", count = score.games)}</small>
                    <ScoreMeter score />
                </a>
            </li>
        }
    };
    let all = row(Game::default(), t!("player-all-games"), side.score);
    let openings = side
        .openings()
        .into_iter()
        .take(LISTED)
        .map(|(name, line, score)| row(line, say(name), score));
    let (openings, results) = (openings.collect_view(), say(spoken_score(side.score)));
    let meetings = move || {
        let repertoires = app.repertoires().read();
        let meetings = repertoires[color.opponent() as usize].meetings(&side.games);
        let rows = Vec::from_iter(meetings.into_iter().take(LISTED).map(|(line, scores)| {
            row(line.clone(), Square::spaced(line.moves()), scores.into_iter().copied().sum())
        }));
        (!rows.is_empty()).then(|| {
            view! { <h4>{t!("player-meetings", side = color.opponent())}</h4><ol>{rows}</ol> }
        })
    };

    view! {
        <section class="card" data-side=color_id(color) aria-label=t!("row-as", side = color)>
            <h3 data-color=color_id(color)><span class="chip" />{t!("row-as", side = color)}</h3>
            <p class="hint">{results}</p>
            <ol>{all}{openings}</ol>
            {meetings}
        </section>
    }
}
