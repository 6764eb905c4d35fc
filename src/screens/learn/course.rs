use leptos::prelude::*;
use reversi_learn::Stage;
use reversi_messages::{Message, msg};
use reversi_route::Place;

use super::parts::Heading;
use crate::app::App;
use crate::language::{say, t};

#[derive(Clone, PartialEq)]
struct Listed {
    stage: Stage,
    href: String,
    title: Message,
    is_done: bool,
    is_next: bool,
}

/// Every lesson, by stage. None is locked.
#[component]
pub(super) fn CoursePage() -> impl IntoView {
    let lessons = App::get().learn().select(|learn| {
        let next = learn.material().next_lesson(learn.progress()).map(|it| it.id);
        Vec::from_iter(learn.material().lessons().iter().map(|lesson| Listed {
            stage: lesson.stage,
            href: Place::Lesson(lesson.id.to_owned()).href(),
            title: lesson.title.clone(),
            is_done: learn.progress().has_done_lesson(lesson.id),
            is_next: next == Some(lesson.id),
        }))
    });
    let item = |Listed { href, title, is_done, is_next, .. }: Listed| {
        let state =
            is_done.then(|| t!("lesson-done")).or_else(|| is_next.then(|| t!("lesson-next")));
        view! {
            <li data-done=is_done data-next=is_next>
                <a tabindex="0" href=href><b>{say(title)}</b>" "<small>{state}</small></a>
            </li>
        }
    };
    let stage = move |stage: &[Listed]| {
        view! {
            <h3>{say(stage[0].stage.message())}</h3>
            <ol class="card rows lessons">{stage.iter().cloned().map(item).collect_view()}</ol>
        }
    };

    view! {
        <div class="learn">
            <Heading name=msg!("learn-course") />
            {move || lessons.read().chunk_by(|one, next| one.stage == next.stage).map(stage).collect_view()}
        </div>
    }
}
