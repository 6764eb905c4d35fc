//! What the pages of Learn share.

use leptos::prelude::*;
use reversi_engine::Position;
use reversi_learn::{Action, Offer, Sitting};
use reversi_messages::{Message, msg};
use reversi_route::Place;

use super::select;
use crate::app::App;
use crate::components::focus::keeping_focus;
use crate::components::{Banner, Button, Diagram, ScreenTitle};
use crate::language::{say, t};

/// A page's name, and the way up to the page that lists it.
#[component]
pub(super) fn Heading(name: Message) -> impl IntoView {
    let place = App::get().learn().select(|learn| learn.place().clone()).get_untracked();
    let up = (place != Place::Home).then(|| {
        let parent = place.parent();
        view! { <a tabindex="0" class="up" href=parent.href() aria-label=t!("learn-up", page = name_of(&parent)) /> }
    });

    view! {
        <div class="heading">{up}<ScreenTitle name /></div>
    }
}

/// The name of a place that is not a sitting.
pub(super) const fn name_of(place: &Place) -> Message {
    match place {
        Place::Course => msg!("learn-course"),
        Place::Puzzles => msg!("learn-puzzles"),
        Place::Openings => msg!("learn-openings"),
        Place::Wins => msg!("learn-wins"),
        Place::Deck => msg!("learn-deck"),
        Place::Progress => msg!("progress"),
        _ => msg!("nav-learn"),
    }
}

/// A row of a list of places.
pub(super) fn row(
    place: &Place,
    picture: Option<Position>,
    name: Message,
    detail: Option<String>,
) -> impl IntoView + use<> {
    view! { <li><a tabindex="0" href=place.href()>{captioned(picture, name, detail)}</a></li> }
}

/// What a row or a tile holds. The picture is for the eye alone.
pub(super) fn captioned(
    picture: Option<Position>,
    name: Message,
    detail: Option<String>,
) -> impl IntoView {
    view! {
        {picture.map(|position| view! { <Diagram position /> })}
        <span><b>{say(name)}</b>" "{detail.map(|it| view! { <small>{it}</small> })}</span>
    }
}

/// The caption of a position that is there to be won, until it has been.
pub(super) fn to_win(position: Position, done: Option<Message>) -> String {
    let (side, empties) = (position.turn(), position.empties().len());
    say(done.unwrap_or_else(|| msg!("caption-to-win", side, empties)))
}

/// A link or a button, which look the same.
pub(super) fn offer(offer: Offer, is_primary: bool) -> AnyView {
    let (learn, class) = (App::get().learn(), if is_primary { "button primary" } else { "button" });
    match offer {
        Offer::Link(label, route) => {
            view! { <a tabindex="0" class=class href=route.href()>{say(label)}</a> }.into_any()
        }
        Offer::Button(label, action) => {
            view! { <Button class label on_press=move || learn.dispatch(action.clone()) /> }
                .into_any()
        }
    }
}

/// Offers to put back the card that has just been removed.
#[component]
pub(super) fn Removed() -> impl IntoView {
    let (learn, can_undo) = (App::get().learn(), select(Sitting::can_undo_removal));
    let undo = move || keeping_focus("[data-arrival]", || learn.dispatch(Action::UndoRemove));
    move || {
        can_undo.get().then(|| {
            view! { <div class="calm"><Banner text=msg!("card-removed") button=msg!("card-undo") on_press=undo /></div> }
        })
    }
}
