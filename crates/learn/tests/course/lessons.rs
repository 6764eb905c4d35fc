//! Every task against the engine, and against its own words.

use std::collections::BTreeSet;

use reversi_analysis::{Theme, facts};
use reversi_board::{Mark, MarkKind};
use reversi_engine::{Analysis, Color, Effort, Game, Position, Square, analyse};
use reversi_learn::{Answer, Idea, Lesson, Puzzle, Stage, Step};

use crate::WEIGHTS;

// In hundredths of a disc. The positions were chosen with more to spare, to outlast new weights.
const GOOD_WITHIN: i32 = 400;
const WORSE_BY: i32 = 300;
const SOUND_WITHIN: i32 = 500;

/// Each step of the course, with a name for it.
pub fn steps() -> Vec<(String, Stage, Step)> {
    let of_lesson = |lesson: Lesson| {
        let steps = lesson.tasks.into_iter().flat_map(|task| task.steps);
        steps.map(move |step| (step.prompt.id().to_owned(), lesson.stage, step))
    };
    Lesson::all().into_iter().flat_map(of_lesson).collect()
}

/// The midgame positions as steps. Every `stride`th, from the first.
fn practice(stride: usize) -> Vec<(String, Step)> {
    let step = |puzzle: Puzzle| (puzzle.to_string(), puzzle.task().unwrap().steps.remove(0));
    crate::puzzles::midgames().into_iter().step_by(stride).map(step).collect()
}

fn all_steps() -> impl Iterator<Item = (String, Step)> {
    steps().into_iter().map(|(name, _, step)| (name, step)).chain(practice(1))
}

fn value(analysis: &Analysis, square: Square) -> i32 {
    analysis.moves.iter().find(|it| it.square == square).unwrap().value
}

/// What the engine has against a step.
fn objections(step: &Step) -> Vec<String> {
    let analysis = analyse(step.position, Effort::Full, &WEIGHTS);
    let best = analysis.moves[0].value;
    let least = step.accepted().into_iter().map(|it| value(&analysis, it)).min().unwrap();
    let mut objections = Vec::new();
    if least < best - if analysis.is_exact() { 0 } else { GOOD_WITHIN } {
        objections.push(format!("an accepted move is worth {least}, and the best {best}"));
    }
    for answer in &step.answers {
        let (square, worth) = (answer.square(), value(&analysis, answer.square()));
        if !answer.accepted && worth > least - WORSE_BY {
            objections.push(format!("{square} is worth {worth}, and an accepted move {least}"));
        }
        if answer.line.position().is_over() {
            let [own, other] = final_counts(answer);
            if 100 * (own as i32 - other as i32) != worth {
                objections.push(format!("the line of {square} is not perfect play"));
            }
        } else if let Some(reply) = answer.line.plies().nth(1).filter(|_| !answer.accepted) {
            // Sound: nearly as good as the best reply, or still enough to show the move wrong.
            let after = worth_to(step, reply.after, analysis.is_exact());
            if after > worth + SOUND_WITHIN && after > least - WORSE_BY {
                objections.push(format!("{} lets {square} off with {after}", reply.square));
            }
        }
    }
    objections
}

/// What `position` is worth to the player of `step`.
fn worth_to(step: &Step, position: Position, exact: bool) -> i32 {
    let effort = if exact { Effort::Full } else { Effort::Quick };
    let worth = analyse(position, effort, &WEIGHTS).moves[0].value;
    if position.turn() == step.position.turn() { worth } else { -worth }
}

fn final_counts(answer: &Answer) -> [usize; 2] {
    let player = answer.line.start().turn();
    [player, player.opponent()].map(|color| answer.line.position().count(color))
}

fn assert_no_objections(steps: impl IntoIterator<Item = (String, Step)>) {
    let named = |(name, step): (String, Step)| {
        objections(&step).into_iter().map(move |objection| format!("{name}: {objection}"))
    };
    let all: Vec<_> = steps.into_iter().flat_map(named).collect();
    assert!(all.is_empty(), "{all:#?}");
}

#[test]
fn accepted_moves_are_good_and_the_others_are_clearly_worse_and_soundly_refuted() {
    // A rule's goal decides what is accepted, whatever the move is worth.
    let judged =
        |(_, stage, step): &(_, Stage, Step)| *stage != Stage::Rules || step.idea == Idea::Count;
    assert_no_objections(steps().into_iter().filter(judged).map(|(name, _, step)| (name, step)));
}

#[test]
fn the_same_holds_for_one_midgame_position_in_five() {
    assert_no_objections(practice(5));
}

#[test]
fn the_accepted_moves_are_just_those_that_show_the_idea() {
    for (name, step) in all_steps().filter(|(_, step)| step.idea != Idea::Count) {
        assert_eq!(step.accepted(), step.idea.moves(step.position), "{name}");
    }
}

#[test]
fn every_idea_is_taught() {
    let steps = steps();
    for idea in Idea::ALL {
        assert!(steps.iter().any(|(_, _, step)| step.idea == *idea), "{idea:?}");
    }
}

/// Whether `mark` holds at the end of `line`, for someone who plays `player`.
pub fn is_true(mark: &Mark, marks: &[Mark], line: &Game, player: Color) -> bool {
    let (position, square, plies) = (line.position(), mark.square, Vec::from_iter(line.plies()));
    let frontier = position.frontier(player) | position.frontier(player.opponent());
    match mark.words.id().trim_start_matches("task-mark-") {
        "played" | "better" => line.moves().first() == Some(&square),
        "corner" => facts::is_corner(square),
        "line" => plies.last().is_some_and(|it| it.before.flips(it.square).contains(square)),
        "reply" => plies.iter().any(|it| it.square == square && it.color() != player),
        "frontier" => frontier.contains(square),
        "their-move" => position.moves_for(player.opponent()).contains(square),
        "safe" => position.stable(player).contains(square),
        "pocket" => {
            let is_marked =
                |square| marks.iter().any(|it| it.square == square && it.words == mark.words);
            position.at(square).is_none()
                && facts::pocket(position, square).into_iter().all(is_marked)
        }
        other => other == "hint",
    }
}

#[test]
fn every_mark_is_what_it_says() {
    for (name, step) in all_steps() {
        let start = Game::new(step.position);
        let after_moves = step.answers.iter().map(|it| (&it.marks, &it.line, Some(it.accepted)));
        for (marks, line, accepted) in after_moves.chain([(&step.marks, &start, None)]) {
            for mark in marks {
                assert!(is_true(mark, marks, line, step.position.turn()), "{name}: {mark:?}");
                match mark.kind {
                    MarkKind::Played => assert_eq!(accepted, Some(false), "{name}"),
                    MarkKind::Better => assert_eq!(accepted, Some(true), "{name}"),
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn a_final_score_in_the_words_is_the_one_on_the_board() {
    let answers = steps().into_iter().flat_map(|(_, _, step)| step.answers);
    let endings: Vec<_> =
        answers.filter(|it| it.accepted && it.line.position().is_over()).collect();
    assert!(endings.len() > 10);
    for answer in endings {
        let ([own, other], said) = (final_counts(&answer), answer.says.to_string());
        assert!(said.contains(&format!("win {own}–{other}")) && own > other, "{said}");
    }
}

#[test]
fn five_one_move_lessons_lead_to_three_stages_of_longer_ones() {
    let lessons = Lesson::all();
    assert!(lessons.is_sorted_by_key(|lesson| lesson.stage));
    assert_eq!(BTreeSet::from_iter(lessons.iter().map(|it| it.stage)).len(), Stage::ALL.len());
    let (first, rest) = lessons.split_at(5);
    for lesson in first {
        assert_eq!((lesson.stage, lesson.tasks.len()), (Stage::Rules, 1), "{}", lesson.id);
        assert_eq!(lesson.tasks[0].steps.len(), 1, "{}", lesson.id);
    }
    assert!(rest.len() >= 20);
    for lesson in rest {
        assert!(
            (3..=5).contains(&lesson.tasks.len()) && lesson.practice.is_some(),
            "{}",
            lesson.id
        );
    }
}

#[test]
fn every_theme_has_the_lesson_of_its_id() {
    for &theme in Theme::ALL {
        assert_eq!(Lesson::find(theme.id()).and_then(|lesson| lesson.practice), Some(theme));
    }
}
