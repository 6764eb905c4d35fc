//! What the lessons play out, and the won positions.

use reversi_engine::{Effort, Level, Position, analyse};
use reversi_learn::{Idea, Lesson, WonPosition};

use crate::WEIGHTS;
use crate::lessons::is_true;

#[test]
fn a_sequence_is_played_out_with_the_best_move_before_it_is_asked_for_elsewhere() {
    for id in
        ["choosing-a-move", "parity", "counting", "unbalanced-edges", "stoner-trap", "swindles"]
    {
        let task = Lesson::find(id).unwrap().tasks.remove(0);
        let (start, step) = (task.scenes[0].line.start(), &task.steps[0]);
        let best = analyse(start, Effort::Full, &WEIGHTS).moves[0].square;
        let is_shown =
            task.scenes.iter().flat_map(|it| it.line.plies()).any(|it| Some(it) == start.ply(best));
        assert!(is_shown && start != step.position, "{id}");
        assert!(step.idea == Idea::Count || step.idea.moves(start) == best.into(), "{id}");
    }
}

#[test]
fn every_mark_of_a_scene_is_what_it_says() {
    for task in Lesson::all().into_iter().flat_map(|it| it.tasks) {
        let player = task.steps[0].position.turn();
        for scene in &task.scenes {
            let is_false = |mark: &_| !is_true(mark, &scene.marks, &scene.line, player);
            assert_eq!(scene.marks.iter().find(|it| is_false(it)), None, "{}", scene.says);
        }
    }
}

#[test]
fn the_whole_game_runs_from_the_start_to_the_end_without_a_jump() {
    let mut board = Position::START;
    for task in Lesson::find("a-whole-game").unwrap().tasks {
        let answers = task.steps.iter().flat_map(|it| &it.answers).filter(|it| it.accepted);
        for line in task.scenes.iter().map(|it| &it.line).chain(answers.map(|it| &it.line)) {
            assert_eq!(line.start(), board);
            board = line.position();
        }
    }
    assert!(board.is_over());
}

#[test]
fn each_level_has_a_position_that_is_proven_or_clearly_won() {
    assert_eq!(Vec::from_iter(WonPosition::all().map(|it| it.level)), Level::NAMED);
    for WonPosition { level, game } in WonPosition::all() {
        let analysis = analyse(game.position(), Effort::Full, &WEIGHTS);
        let least = if analysis.is_exact() { 600 } else { 2000 };
        assert!(analysis.moves[0].value >= least, "{level}");
    }
}
