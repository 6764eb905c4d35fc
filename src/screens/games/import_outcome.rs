use leptos::prelude::*;
use reversi_engine::Game;
use reversi_library::protocol::Candidate;
use reversi_library::{Library, Outcome};
use reversi_messages::{Message, msg};
use reversi_route::ReviewLink;

use crate::app::{App, LibraryAction as Action};
use crate::components::Button;
use crate::components::focus::{find, focus, keeping_focus};
use crate::language::{say, t};

/// What came of the last import, or of a bad link, unless that was a list or a review.
#[component]
pub fn ImportOutcome() -> impl IntoView {
    let library = App::get().library();
    let outcome = library.select(|library| library.outcome().cloned());
    let bad_link = library.select(|library| library.bad_link().cloned());
    let is_kept = library.select(Library::is_import_kept);
    let restore =
        move || keeping_focus(".import-outcome", || library.dispatch(Action::RestoreFromBackup));

    // The focus brings the message into view, and has it read out, from whichever button was used.
    Effect::new(move |earlier: Option<()>| {
        let is_news = outcome.read().is_some() && earlier.is_some() || bad_link.read().is_some();
        if is_news {
            // The player may have gone on to a search while the games were being stored.
            request_animation_frame(|| {
                if find("[type=search]:focus").is_none() {
                    focus(".import-outcome");
                }
            });
        }
    });

    let shown = move || {
        if let Some(bad) = bad_link.get() {
            let sound = bad.sound.map(|it| sound_part(&it.game, ReviewLink::from(&*it).href()));
            return Some(banner(msg!("link-failed").then([bad.fault.message()]), false, sound));
        }
        let outcome = outcome.get()?;
        let is_stored = is_kept.get();
        let text = outcome.message(is_stored);
        Some(match outcome {
            Outcome::Faulty(candidate) => {
                let sound =
                    candidate.game.as_ref().map(|it| sound_part(it.game(), it.link().href()));
                banner(text, false, (view! { <Correction candidate /> }, sound))
            }
            Outcome::Kept(kept) => {
                banner(text, is_stored, kept.link().map(|it| link(t!("import-review"), it.href())))
            }
            Outcome::Restored(restored) => {
                let button = || view! { <Button label=msg!("restore") on_press=restore /> };
                banner(text, is_stored, restored.offers_restore().then(button))
            }
            Outcome::Refused(_) => banner(text, false, ()),
        })
    };

    view! { <div class="import-outcome" tabindex="-1">{shown}</div> }
}

/// The one change that would make a faulty game legal, if there is one, and a button to take it.
#[component]
pub fn Correction(candidate: Candidate) -> impl IntoView {
    let (library, number) = (App::get().library(), candidate.number);
    let (change, _) = candidate.flaw?.correction?;
    let accept =
        move || keeping_focus(".import-outcome", || library.dispatch(Action::Correct(number)));
    Some(view! {
        <div class="correction">
            <p>{say(change)}</p>
            <Button label=msg!("import-correct") on_press=accept />
        </div>
    })
}

fn banner(text: Message, is_good: bool, offers: impl IntoView + 'static) -> AnyView {
    view! { <div class:calm=is_good><div class="banner stacked"><p>{say(text)}</p>{offers}</div></div> }
        .into_any()
}

fn sound_part(game: &Game, href: String) -> impl IntoView + use<> {
    link(t!("import-review-part", count = game.moves().len()), href)
}

fn link(label: String, href: String) -> impl IntoView {
    view! { <a tabindex="0" class="button" href=href>{label}</a> }
}
