use leptos::prelude::*;
use leptos::task::spawn_local;
use reversi_library::Format;
use reversi_messages::{Message, msg};
use reversi_records::{GameRecord, Label};
use reversi_save::player_name;

use super::Outcome;
use crate::browser::transfer;
use crate::language::{say, t};

/// What a file is of.
#[derive(Clone, Copy)]
enum Subject {
    Game,
    Diagram,
    Scoresheet,
}

/// The ending of a file's name, and what writes its text. A PNG is painted from the text of an SVG.
type Form = (&'static str, fn(GameRecord) -> String);

impl Subject {
    fn name(self) -> Message {
        match self {
            Self::Game => msg!("share-game"),
            Self::Diagram => msg!("share-diagram"),
            Self::Scoresheet => msg!("share-scoresheet"),
        }
    }

    fn forms(self) -> &'static [Form] {
        match self {
            Self::Game => {
                &[("pgn", |it| it.to_pgn()), ("sgf", |it| it.to_sgf()), ("ggf", |it| it.to_ggf())]
            }
            Self::Diagram => &[("png", diagram), ("svg", diagram)],
            Self::Scoresheet => &[("png", scoresheet), ("svg", scoresheet)],
        }
    }

    /// Such as `reversi-2025-03-01-move-24`.
    fn stem(self, record: &GameRecord) -> String {
        let stem = Format::file_stem(record.date.as_ref().map_or("", Label::as_str));
        match self {
            Self::Game => stem,
            Self::Diagram => format!("{stem}-move-{}", record.game.moves().len()),
            Self::Scoresheet => format!("{stem}-scoresheet"),
        }
    }
}

/// A row of buttons for each thing that can be saved.
#[component]
pub(super) fn Files(
    record: Memo<GameRecord>,
    /// The line that the board is on, to its end.
    whole: Memo<GameRecord>,
    /// The same, as far as the board shows it.
    shown: Memo<GameRecord>,
    outcome: RwSignal<Outcome>,
) -> impl IntoView {
    let row = move |subject: Subject, source: Memo<GameRecord>| {
        let button = move |&(ending, write): &Form| {
            let save = move |_| {
                let name = format!("{}.{ending}", subject.stem(&source.read()));
                spawn_local(save(name, write(source.get()), outcome));
            };
            let form = ending.to_ascii_uppercase();
            let label = t!("share-save", subject = subject.name(), form = form.clone());
            view! { <button tabindex="0" type="button" class="button" aria-label=label on:click=save>{form}</button> }
        };
        view! {
            <div class="share-row">
                <span aria-hidden="true">{say(subject.name())}</span>
                {subject.forms().iter().map(button).collect_view()}
            </div>
        }
    };

    view! {
        {[row(Subject::Diagram, shown), row(Subject::Scoresheet, whole), row(Subject::Game, record)]}
        <p class="hint" hidden=move || record.read().variations.is_empty()>{t!("share-ggf-is-bare")}</p>
    }
}

async fn save(name: String, text: String, outcome: RwSignal<Outcome>) {
    if !name.ends_with(".png") {
        transfer::save_file(&name, &text);
    } else if transfer::save_as_png(&name, &text).await.is_err() {
        outcome.try_set(Outcome::Told(msg!("share-png-failed")));
        return;
    }
    outcome.try_set(Outcome::Told(msg!("share-saving", name)));
}

fn diagram(record: GameRecord) -> String {
    with_shown_names(record).to_diagram(say)
}

fn scoresheet(record: GameRecord) -> String {
    with_shown_names(record).to_scoresheet(say)
}

/// A picture is for people, so the computer's name is in their language.
fn with_shown_names(mut record: GameRecord) -> GameRecord {
    for name in [&mut record.dark, &mut record.light] {
        *name = name.as_ref().and_then(|name| Label::new(&say(player_name(name))));
    }
    record
}
