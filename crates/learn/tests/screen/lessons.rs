use reversi_engine::{Level, Square};
use reversi_learn::{Action, Entry, Lesson, Phase, PlayerAction, Stage};
use reversi_route::Place;

use crate::tab::{MATERIAL, Tab};

fn open(lesson: &Lesson) -> Tab {
    Tab::at(&Place::Lesson(lesson.id.to_owned()).href())
}

#[test]
fn a_newcomer_is_led_through_the_rules_to_a_game_against_easy() {
    let mut tab = Tab::at("#learn");
    assert_eq!(tab.take(tab.suggestion().offer), "Start");
    assert_eq!(tab.href(), "#lesson=trapping", "as the Play screen links to it");
    for number in 1..=5 {
        assert_eq!(tab.learn.count(), Some((number, 5)));
        tab.solve_task();
    }
    assert_eq!(tab.take_first_offer(), "Play a game against Easy");
    assert_eq!(tab.played.map(|(_, settings)| settings.level), Some(Level::Easy));
}

#[test]
fn every_wrong_move_of_the_course_is_played_out_and_can_be_tried_again() {
    let mut wrong_moves = 0;
    for lesson in MATERIAL.lessons() {
        let mut tab = open(lesson);
        for step in lesson.tasks.iter().map(|task| &task.steps[0]) {
            tab.watch();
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
fn following_the_suggestions_takes_every_lesson_and_then_a_won_position() {
    let mut tab = Tab::at("#learn");
    for _ in MATERIAL
        .lessons()
        .iter()
        .filter(|it| it.stage != Stage::Rules)
        .chain(&MATERIAL.lessons()[..1])
    {
        tab.take(tab.suggestion().offer);
        tab.solve_all();
    }
    assert_eq!(tab.news(), "You have finished the course. Congratulations!");
    assert_eq!(tab.suggestion().title.to_string(), "Won positions");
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

#[test]
fn a_course_finished_out_of_order_is_noticed_once() {
    for last in ["passing", "walls"] {
        let mut tab = Tab::at("#course");
        for id in Lesson::ids().filter(|&id| id != last) {
            tab.progress.record(Entry::Lesson(id.to_owned()), 0);
        }
        tab.go(&format!("#lesson={last}"));
        tab.solve_all();
        assert_eq!(tab.news(), "You have finished the course. Congratulations!");
        tab.go("#lesson=swindles");
        tab.solve_all();
        assert_eq!(tab.news(), "That is the lesson done.");
    }
}

#[test]
fn a_scene_is_played_a_move_at_a_time_and_takes_no_move_of_the_players() {
    let mut tab = Tab::at("#lesson=unbalanced-edges");
    assert!(tab.sitting().introduction().is_some() && !tab.player().can_replay());
    tab.send(Action::Player(PlayerAction::Proceed));
    for replay in [true, false] {
        let mut moves = vec![tab.player().last_move()];
        while tab.wait() {
            moves.push(tab.player().last_move());
        }
        let names = moves.iter().map(|it| it.map(|ply| ply.square.to_string()).unwrap_or_default());
        assert_eq!(Vec::from_iter(names), ["", "b2", "a1"]);
        if replay {
            tab.send(Action::Player(PlayerAction::Replay));
        }
    }
    let news = tab.news();
    assert!(news.starts_with("Dark plays b2. Light plays a1. Dark offers the corner"), "{news}");
    tab.play("b1");
    tab.act(PlayerAction::ShowAnswer);
    tab.send(Action::Next);
    tab.reload();
    assert_eq!((tab.player().phase(), tab.news()), (Phase::Watching, news));
}

#[test]
fn neither_a_retry_nor_a_reload_goes_back_to_the_scenes() {
    let mut tab = Tab::at("#lesson=counting");
    tab.watch();
    tab.play("g1");
    tab.act(PlayerAction::Retry);
    tab.reload();
    assert_eq!(tab.news(), "Two squares, and two ways to fill them. One wins.");
}

#[test]
fn every_move_that_a_lesson_plays_out_is_spoken() {
    for lesson in MATERIAL.lessons() {
        let mut tab = open(lesson);
        let expect_spoken = |tab: &Tab, moves: &[Square]| {
            let news = tab.news();
            assert!(moves.iter().all(|it| news.contains(&format!(" {it}."))), "{moves:?}: {news}");
        };
        for task in &lesson.tasks {
            for scene in &task.scenes {
                expect_spoken(&tab, scene.line.moves());
                tab.act(PlayerAction::Proceed);
            }
            for step in &task.steps {
                let wrong = step.answers.iter().filter(|it| !it.accepted);
                for answer in wrong.chain(step.answers.iter().find(|it| it.accepted)) {
                    tab.act(PlayerAction::Play(answer.square()));
                    expect_spoken(&tab, &answer.line.moves()[1..]);
                    tab.act(PlayerAction::Retry);
                }
            }
            tab.send(Action::Next);
        }
    }
}
