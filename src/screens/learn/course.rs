use leptos::prelude::*;
use reversi_engine::Position;
use reversi_learn::Stage;
use reversi_messages::{Message, msg};
use reversi_route::Place;

use super::parts::{Heading, captioned};
use crate::app::App;
use crate::language::{say, t};

#[derive(Clone, PartialEq)]
struct Listed {
    stage: Stage,
    href: String,
    title: Message,
    picture: Position,
    is_done: bool,
    is_next: bool,
}

/// Every lesson, by stage. None is locked.
#[component]
pub(super) fn CoursePage() -> impl IntoView {
    let lessons = App::get().learn().select(|learn| {
        let next = learn.next_lesson().map(|it| it.id);
        Vec::from_iter(learn.material().lessons().iter().map(|lesson| Listed {
            stage: lesson.stage,
            href: Place::Lesson(lesson.id.to_owned()).href(),
            title: lesson.title.clone(),
            picture: lesson.picture(),
            is_done: learn.progress().has_done_lesson(lesson.id),
            is_next: next == Some(lesson.id),
        }))
    });
    let item = |Listed { href, title, picture, is_done, is_next, .. }: Listed| {
        let state =
            is_done.then(|| t!("lesson-done")).or_else(|| is_next.then(|| t!("lesson-next")));
        view! {
            <li data-done=is_done data-next=is_next>
                <a tabindex="0" href=href>{captioned(Some(picture), title, state)}</a>
            </li>
        }
    };
    let stage = move |stage: &[Listed]| {
        view! {
            <h3>{say(stage[0].stage.message())}</h3>
            <ol class="card rows">{stage.iter().cloned().map(item).collect_view()}</ol>
        }
    };

    view! {
        <div class="learn wide">
            <Heading name=msg!("learn-course") />
            {move || lessons.read().chunk_by(|one, next| one.stage == next.stage).map(stage).collect_view()}
        </div>
    }
}
