use std::sync::{LazyLock, Mutex};

use reversi_analysis::{GameValues, Query, Report, SearchCache, Verdict};
use reversi_engine::{
    Analysis, Basis, Color, Effort, Game, MoveValue, Position, Scoring, Symmetry, solve,
};

use crate::fixtures::{DRAW, LOWER_LEVELS, WEIGHTS, WIPEOUT, answer, assert_agrees, game, square};

/// The start of a game with a pass.
const MIDGAME: &str = "f5f6d3g5h5h4f7h6c5";

/// The engine's answers, remembered from test to test.
fn engine(query: Query) -> Analysis {
    static ANSWERS: LazyLock<Mutex<Vec<(Query, Analysis)>>> = LazyLock::new(Mutex::default);
    let mut answers = ANSWERS.lock().unwrap();
    let index = answers.iter().position(|(asked, _)| *asked == query).unwrap_or_else(|| {
        answers.push((query, answer(query)));
        answers.len() - 1
    });
    answers[index].1.clone()
}

/// A fast and erratic engine, whose every effort has another opinion of every move.
fn erratic(Query { position, effort }: Query) -> Analysis {
    let salt = match effort {
        Effort::Quick => 1,
        Effort::Review { .. } => 2,
        _ => 3,
    };
    let twins: Vec<_> =
        position.symmetries().filter_map(|it| Some(it.apply(effort.except()?))).collect();
    let valued = |square| {
        let noise = (position.flips(square).len() + position.empties().len()) * salt * 7 % 23;
        MoveValue { square, value: 100 * (noise as i32 - 11), line: vec![square] }
    };
    let rivals = position.legal_moves().into_iter().filter(|it| !twins.contains(it));
    let mut moves: Vec<_> = rivals.map(valued).collect();
    moves.sort_by_key(|it| -it.value);
    let is_exact = salt == 3 && position.empties().len() <= Effort::EXACT_EMPTIES;
    Analysis { basis: if is_exact { Basis::Exact } else { Basis::Estimate }, moves }
}

/// A host with `workers`, of which `next` picks the one to finish. Returns what it was asked too.
fn review_with(
    line: &Game,
    known: &GameValues,
    answer: fn(Query) -> Analysis,
    workers: usize,
    mut next: impl FnMut(usize) -> usize,
) -> (GameValues, Vec<Query>) {
    let (mut cache, mut running, mut asked) = (SearchCache::default(), Vec::new(), Vec::new());
    loop {
        let plan = cache.plan(line, known);
        let is_finished = Report::new(line, &plan.values).is_finished();
        assert_eq!(is_finished, plan.wanted.is_empty());
        if is_finished {
            return (plan.values, asked);
        }
        for query in plan.wanted {
            if running.len() < workers && !running.contains(&query) {
                running.push(query);
                asked.push(query);
            }
        }
        let query = running.remove(next(running.len()));
        assert!(cache.insert(query, &answer(query)));
    }
}

fn review(game: &Game, answer: fn(Query) -> Analysis) -> GameValues {
    review_with(game, &GameValues::default(), answer, 1, |_| 0).0
}

#[test]
fn a_move_is_worth_the_next_position_and_its_line_starts_with_the_best_reply() {
    assert_agrees(&game(MIDGAME), &review(&game(MIDGAME), engine));
    assert_agrees(&game(DRAW), &review(&game(DRAW), erratic));
}

#[test]
fn the_losses_add_up_to_the_result() {
    for (transcript, result) in [(DRAW, 0), (WIPEOUT, 13)] {
        let report = Report::new(&game(transcript), &review(&game(transcript), erratic));
        let [dark, light] = [Color::Dark, Color::Light].map(|color| report.total_loss(color));
        assert_eq!(report.leads[0].unwrap().discs - dark + light, result);
    }
}

#[test]
fn neither_the_number_of_workers_nor_their_order_changes_a_review() {
    let game = game(DRAW);
    let alone = review(&game, erratic);
    for (workers, stride) in [(2, 1), (3, 2), (8, 5), (64, 63)] {
        let mut turn = 0;
        let next = |running| {
            turn += stride;
            turn % running
        };
        assert_eq!(review_with(&game, &GameValues::default(), erratic, workers, next).0, alone);
    }
}

#[test]
fn each_estimated_mistake_has_had_a_second_look_and_not_every_move() {
    let game = game(DRAW);
    let (values, asked) = review_with(&game, &GameValues::default(), erratic, 1, |_| 0);
    let has_second_look = |position| {
        asked
            .iter()
            .any(|it| it.position == position && matches!(it.effort, Effort::SecondLook { .. }))
    };
    let report = Report::new(&game, &values);
    let estimated: Vec<_> = report.mistakes().filter(|it| !it.exact).collect();
    assert!(!estimated.is_empty() && estimated.iter().all(|it| has_second_look(it.ply.before)));
    assert!(!game.plies().all(|ply| has_second_look(ply.before)));
    assert!(report.moves[40..].iter().all(|it| it.unwrap().exact));
}

#[test]
fn a_mirrored_game_gets_the_mirrored_review() {
    let (game, values) = (game(MIDGAME), review(&game(MIDGAME), engine));
    let mirror = Symmetry::Diagonal;
    let moves = game.moves().iter().map(|&square| mirror.apply(square));
    let mirrored = review(&Game::from_moves(Position::START, moves).unwrap(), engine);
    for position in game.plies().map(|ply| ply.before) {
        let here = values.get(position).unwrap();
        let there = mirrored.get(position.transformed(mirror)).unwrap();
        assert_eq!(there.best(), mirror.apply(here.best()));
        for square in position.legal_moves() {
            let values = [here.judge(square), there.judge(mirror.apply(square))];
            assert_eq!(values[0].unwrap().value, values[1].unwrap().value);
        }
    }
}

#[test]
fn the_mirror_images_of_a_played_move_share_its_value() {
    let values = review(&game(MIDGAME), erratic);
    let start = values.get(Position::START).unwrap();
    for name in ["d3", "c4", "f5", "e6"] {
        assert_eq!(start.judge(square(name)).unwrap().verdict(), Verdict::Best);
    }
    assert_eq!(start.best(), square("f5"));
}

#[test]
fn an_ending_is_exact() {
    let whole = game(DRAW);
    let ending = Game::from_moves(game(&DRAW[..88]).position(), whole.moves()[44..].to_vec());
    let ending = ending.unwrap();
    for valued in Report::new(&ending, &review(&ending, engine)).moves.into_iter().flatten() {
        let solved = solve(valued.ply.before, Scoring::Discs, &WEIGHTS).score;
        assert_eq!((valued.exact, valued.best_value), (true, solved));
    }
}

#[test]
fn a_variation_agrees_too_and_keeps_the_games_values_for_the_other_moves() {
    let (known, fork) = (review(&game(MIDGAME), erratic), game("f5").position());
    let variation = Game::from_moves(fork, ["d6", "c3", "d3"].map(square)).unwrap();
    let (values, asked) = review_with(&variation, &known, erratic, 1, |_| 0);
    assert_agrees(&variation, &values);
    assert!(asked.iter().all(|query| query.position != fork));
    let played = |values: &GameValues| values.get(fork).unwrap().judge(square("f6")).unwrap().value;
    assert_eq!(played(&values), played(&known));
}

#[test]
fn a_review_read_back_from_text_is_the_same_and_needs_no_search() {
    for game in [game(DRAW), game(MIDGAME)] {
        let values = review(&game, erratic);
        let read = GameValues::from_text(&game, &values.to_text(&game).unwrap()).unwrap();
        assert_eq!(review_with(&game, &read, erratic, 1, |_| 0), (values, vec![]));
    }
}

#[test]
fn only_a_finished_review_is_written_and_only_a_sound_one_read() {
    let text = "estimate 1 f5d6 1 d3 1 c4 1 e6\nestimate -1 d6c3 -2 f6 -6 f4\n";
    let values = GameValues::from_text(&game("f5"), text).unwrap();
    assert_eq!(values.to_text(&game("f5")).unwrap(), text);
    assert_eq!(values.to_text(&game("f5d6")), None);
    for other in ["", "d3", "f5d6"] {
        assert_eq!(GameValues::from_text(&game(other), text), None);
    }
    for (sound, damaged) in
        [(" -6 f4", ""), ("-6", "6"), ("d6c3", "d6a1"), ("f6", "é"), ("-2", "x")]
    {
        assert_eq!(GameValues::from_text(&game("f5"), &text.replace(sound, damaged)), None);
    }
}

#[test]
fn a_kept_review_whose_numbers_cannot_be_right_is_not_read() {
    let text = "estimate 1 f5d6 1 d3 1 c4 1 e6\nestimate -1 d6c3 -2 f6 -6 f4\n";
    for (sound, damaged) in [("-6", "-65"), ("-1 d6", "0 d6"), ("1 f5", "2 f5"), ("estimate", "?")]
    {
        assert_eq!(GameValues::from_text(&game("f5"), &text.replace(sound, damaged)), None);
    }

    let ending = Game::new(game(&DRAW[..108]).position());
    let text = review(&ending, engine).to_text(&ending).unwrap();
    assert!(GameValues::from_text(&ending, &text).is_some());
    assert_eq!(GameValues::from_text(&ending, &text.replace("-14 b7", "-12 b7")), None);
}

#[test]
fn no_sound_review_is_refused() {
    for (game, values) in LOWER_LEVELS.iter() {
        assert!(GameValues::from_text(game, &values.to_text(game).unwrap()).is_some());
    }
}

#[test]
fn an_answer_to_another_question_is_refused() {
    let query = |effort| Query { position: game("f5").position(), effort };
    let rivals = query(Effort::Review { except: Some(square("d6")) });
    assert!(!SearchCache::default().insert(rivals, &erratic(query(Effort::Quick))));
    assert!(!SearchCache::default().insert(query(Effort::Quick), &erratic(rivals)));
}

#[test]
fn a_kept_review_of_this_version_is_what_the_engine_gives_now() {
    let (before, moves) = (game(&DRAW[..84]), game(DRAW).moves()[42..].to_vec());
    let games = [game(MIDGAME), Game::from_moves(before.position(), moves).unwrap()];
    let reviews = String::from_iter(games.iter().flat_map(|it| review(it, engine).to_text(it)));
    let kept = include_str!("../data/kept-reviews.txt");
    assert!(
        kept == format!("{}\n{reviews}", GameValues::VERSION),
        "raise GameValues::VERSION, and put it in kept-reviews.txt above these lines:\n{reviews}"
    );
}
