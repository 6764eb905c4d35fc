use reversi_engine::Level;
use reversi_learn::{Action, Lesson, Phase, PlayerAction, Stage};
use reversi_route::Place;

use crate::tab::{MATERIAL, Tab};

impl Tab {
    fn solve_task(&mut self) {
        while self.player().phase() != Phase::Solved {
            self.play_the_answer();
        }
        self.send(Action::Next);
    }

    fn solve_all(&mut self) {
        while self.sitting().player().is_some() {
            self.solve_task();
        }
    }
}

fn open(lesson: &Lesson) -> Tab {
    Tab::at(&Place::Lesson(lesson.id.to_owned()).href())
}

#[test]
fn a_newcomer_is_led_through_the_rules_to_a_game_against_easy() {
    let mut tab = Tab::at("#learn");
    assert_eq!(tab.take(tab.learn.suggestion(&tab.now).offer), "Start");
    assert_eq!(tab.href(), "#lesson=trapping", "as the Play screen links to it");
    for number in 1..=5 {
        assert_eq!(tab.learn.count(), Some((number, 5)));
        tab.solve_task();
    }
    assert_eq!(tab.take_first_offer(), "Play a game against Easy");
    assert_eq!(tab.played.map(|settings| settings.level), Some(Level::Easy));
}

#[test]
fn every_wrong_move_of_the_course_is_played_out_and_can_be_tried_again() {
    let mut wrong_moves = 0;
    for lesson in MATERIAL.lessons() {
        let mut tab = open(lesson);
        for step in lesson.tasks.iter().map(|task| &task.steps[0]) {
            for answer in step.answers.iter().filter(|it| !it.accepted) {
                tab.act(PlayerAction::Play(answer.square()));
                tab.send(Action::Next);
                let player = tab.player();
                assert_eq!(
                    (player.phase(), player.position()),
                    (Phase::Refuted, answer.line.position())
                );
                assert_eq!(player.marks().len(), answer.marks.len());
                tab.act(PlayerAction::Retry);
                assert_eq!(tab.player().playable(), step.position.legal_moves());
                wrong_moves += 1;
            }
            tab.solve_task();
        }
        assert!(tab.progress.has_done_lesson(lesson.id) && tab.cards().is_empty(), "{}", lesson.id);
    }
    assert!(wrong_moves > 0);
}

#[test]
fn following_the_suggestions_takes_every_lesson_and_then_a_puzzle() {
    let mut tab = Tab::at("#learn");
    for _ in MATERIAL
        .lessons()
        .iter()
        .filter(|it| it.stage != Stage::Rules)
        .chain(&MATERIAL.lessons()[..1])
    {
        tab.take(tab.learn.suggestion(&tab.now).offer);
        tab.solve_all();
    }
    assert_eq!(tab.learn.suggestion(&tab.now).title.to_string(), "Puzzle of the day");
}

#[test]
fn a_lesson_goes_on_from_its_first_task_not_done_and_ends_in_practice() {
    let lesson = MATERIAL.lessons().iter().find(|it| it.tasks.len() > 1 && it.practice.is_some());
    let mut tab = open(lesson.unwrap());
    assert!(tab.sitting().introduction().is_some());
    tab.solve_task();
    let href = tab.href();
    tab.go("#course");
    tab.go(&href);
    assert_eq!((tab.sitting().progress().0, tab.sitting().introduction()), (1, None));
    tab.solve_all();
    assert_eq!(tab.take_first_offer(), "Practise: Corners");
    assert_eq!(tab.sitting().progress(), (0, 5));
}

#[test]
fn a_theme_keeps_its_positions_through_a_reload_and_its_misses_in_the_deck() {
    let mut tab = Tab::at("#theme=mobility");
    tab.solve_task();
    let position = tab.player().position();
    tab.reload();
    assert_eq!((tab.sitting().progress(), tab.player().position()), ((1, 5), position));
    tab.solve_all();
    assert_eq!(
        (tab.news().as_str(), tab.cards().len()),
        ("You solved 0 of 5 at the first try.", 5)
    );
}
