use leptos::prelude::*;
use reversi_engine::Game;
use reversi_learn::progress::RepertoireEdit;
use reversi_messages::msg;

use reversi_review::Command;
use reversi_route::Place;

use super::{act, select, select_of_game};
use crate::app::App;
use crate::components::Button;
use crate::components::focus::keeping_focus;
use crate::language::{say, t};

/// Where the reader's game left their repertoire, and the one thing to do about it.
#[component]
pub(super) fn LeftRepertoire() -> impl IntoView {
    let (app, review) = (App::get(), App::get().review());
    let played = select_of_game(|it| {
        Some((it.you().filter(|_| it.report().given == 0)?, it.record().game.clone()))
    });
    let is_asking = select(|it| it.moment().is_some());
    let departure = Memo::new(move |_| {
        let (you, game) = played.get()?;
        Some((you, app.repertoires().read()[you as usize].departure(&game)?))
    });
    // The line with the best move where the reader had none prepared.
    let answered = review.select(move |review| {
        let mut line = departure.get()?.1.question();
        line.play(review.values().get(line.position())?.best()).ok().map(|()| line)
    });

    move || {
        let (you, departure) = departure.get().filter(|_| !is_asking.get())?;
        let (number, side, square) =
            (departure.number(), departure.ply.color(), departure.ply.square);
        let add = move |line: Game| {
            let label = msg!(
                "departure-add",
                square = *line.moves().last().expect("it ends with the answer")
            );
            let add = move || {
                keeping_focus("[data-arrival]", || {
                    app.edit_repertoire(RepertoireEdit::Add(you, vec![line.clone()], None))
                })
            };
            view! { <Button class="link" label on_press=add /> }
        };
        let text = match departure.forgotten {
            Some(prepared) => msg!("departure-yours", number, square, prepared),
            None if departure.is_own => msg!("departure-end", number),
            None => msg!("departure-theirs", number, side, square),
        };
        let remedy = match departure.forgotten {
            Some(_) => {
                let href = Place::Drill(departure.line.transcript(), you).href();
                view! { <a tabindex="0" href=href>{t!("departure-drill")}</a> }.into_any()
            }
            None => (move || answered.get().map(add)).into_any(),
        };
        let show = move || act(review, Command::GoTo(number));
        Some(
            view! { <p class="departure">{say(text)}" "<Button class="link" label=msg!("departure-show") on_press=show />" "{remedy}</p> },
        )
    }
}
