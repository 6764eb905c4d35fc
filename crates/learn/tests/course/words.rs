//! What the lessons say of their positions, in both languages.

use reversi_analysis::facts::{empty_corner_by, is_quiet};
use reversi_engine::{Effort, Ply, Square, SquareSet, analyse};
use reversi_learn::{Stage, Step};

use crate::WEIGHTS;
use crate::lessons::steps;

const NUMBERS: [&str; 9] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];

fn catalogue(language: &str) -> String {
    let read = |stage: &Stage| {
        let path = format!("../../locales/{language}/learn/course-{}.ftl", stage.id());
        std::fs::read_to_string(path).unwrap()
    };
    Stage::ALL.iter().map(read).collect()
}

/// The step whose prompt is `course-NAME`.
fn step(name: &str) -> Step {
    steps().into_iter().find(|it| it.0 == format!("course-{name}")).unwrap().2
}

fn ply(step: &Step, square: &str) -> Ply {
    step.position.ply(square.parse().unwrap()).unwrap()
}

fn right(step: &Step) -> Ply {
    step.position.ply(step.accepted().into_iter().next().unwrap()).unwrap()
}

fn theirs(step: &Step) -> SquareSet {
    step.position.moves_for(step.position.turn().opponent())
}

#[test]
fn each_figure_in_the_words_is_the_one_on_the_board() {
    type Figure = fn(&Step) -> SquareSet;
    let own: Figure = |it| it.position.legal_moves();
    let turned: Figure = |it| right(it).flips();
    let left: Figure = |it| right(it).replies();
    let safe: Figure = |it| right(it).after.stable(it.position.turn());
    // A message, its English and its Japanese with # for the figure, and what that counts.
    let claims: [(&str, &str, &str, Figure); 25] = [
        ("several-lines-1", "traps # lines", "#方向", turned),
        ("passing-1", "has # moves", "#か所", theirs),
        ("corners-1", "# light discs", "#つ", turned),
        ("corners-3-done", "# safe discs", "#つの確定石", safe),
        ("next-to-corners-3", "have # moves", "#か所", own),
        ("safe-discs-3-done", "# discs", "#つの石", safe),
        ("few-discs-1", "turn # discs", "#個", |it| ply(it, "d8").flips()),
        ("few-discs-1-done", "just #", "#個", turned),
        ("few-discs-3", "only # discs", "#個", |it| it.position.discs(it.position.turn())),
        ("few-discs-3-done", "# with g5", "g5で#個", |it| ply(it, "g5").flips()),
        ("mobility-1", "the # marked", "#か所", theirs),
        ("mobility-1", "no more than #", "#か所より", left),
        ("mobility-2", "has # moves", "#か所", theirs),
        ("quiet-moves-3", "have # moves", "#か所", own),
        ("choosing-a-move-3", "have # moves", "#か所", own),
        ("counting-2", "turns # discs", "片方は#個、", |it| ply(it, "h2").flips()),
        ("counting-2", "the other #", "もう片方は#個", turned),
        ("counting-3", "your # moves", "#つの手", own),
        ("forcing-a-pass-3", "# moves turn", "#つあります", |it| {
            let singles = it.position.legal_plies().filter(|ply| ply.flips().len() == 1);
            singles.map(|ply| ply.square).collect()
        }),
        ("a-whole-game-3-done", "all # of", "#か所", left),
        ("the-squeeze-1a", "has # moves", "#か所", theirs),
        ("the-squeeze-1b-done", "to # move", "#か所", left),
        ("the-squeeze-2", "only # moves", "#か所", theirs),
        ("the-squeeze-3-done", "all # moves", "#か所", left),
        ("diagonals-2-done", "turns # inside", "#個", turned),
    ];
    let [english, japanese] = ["en", "ja"].map(catalogue);
    for (id, in_english, in_japanese, figure) in claims {
        let count = figure(&step(id.trim_end_matches("-done"))).len();
        let says = |catalogue: &str, phrase: String| {
            let line = catalogue.lines().find(|it| it.starts_with(&format!("course-{id} =")));
            assert!(line.unwrap().to_lowercase().contains(&phrase), "{id} lacks {phrase}");
        };
        says(&english, in_english.replace('#', NUMBERS[count]));
        says(&japanese, in_japanese.replace('#', &count.to_string()));
    }
}

#[test]
fn the_replies_to_the_other_moves_are_counted_on_the_board() {
    let step = step("mobility-1");
    let says = step.answer(right(&step).square).unwrap().says.to_string();
    assert!(
        says.ends_with("Light has 5 moves. Any other move would have left at least 6."),
        "{says}"
    );
}

#[test]
fn in_passing_one_move_is_taken_and_the_other_needs_the_framed_disc() {
    let step = step("passing-1");
    let [taken, other] = Vec::from_iter(theirs(&step))[..] else { panic!("Light has two moves") };
    let framed = step.marks[0].square;
    assert_eq!((right(&step).square, right(&step).flips()), (taken, framed.into()));
    assert_eq!([other, framed].map(|it| it.to_string()), ["h6", "h4"]);
}

#[test]
fn what_is_said_to_be_quiet_or_not_is_so() {
    for name in ["frontier-1", "frontier-2", "diagonals-2", "choosing-a-move-1"] {
        assert!(is_quiet(right(&step(name))), "{name}");
    }
    assert!(!step("frontier-3").position.legal_plies().any(is_quiet));
}

#[test]
fn the_moves_that_are_said_to_be_away_from_the_corners_are_just_those() {
    let away = |name| {
        let step = step(name);
        let is_away = |&it: &Square| empty_corner_by(step.position, it).is_none();
        String::from_iter(theirs(&step).into_iter().filter(is_away).map(|it| it.to_string()))
    };
    assert_eq!(["a-whole-game-4a", "the-squeeze-2", "the-squeeze-3"].map(away), ["", "", "b3"]);
}

#[test]
fn the_engine_agrees_with_each_verdict_in_the_words() {
    let values = |name| {
        let moves = analyse(step(name).position, Effort::Full, &WEIGHTS).moves;
        Vec::from_iter(moves.iter().map(|it| it.value / 100))
    };
    assert!(values("few-discs-2")[0] > 0, "you have the better game");
    assert_eq!(values("counting-1"), [2, -2], "the other order loses by two");
    for name in ["giving-a-corner-3", "forcing-a-pass-3", "corner-can-wait-1"] {
        assert!(values(name).partition_point(|&it| it > 0) == 1, "only one move wins {name}");
    }
}

#[test]
fn a_translation_names_the_same_squares() {
    let named = |line: &str| -> SquareSet {
        let words = line.split(|symbol: char| !symbol.is_ascii_alphanumeric());
        words.filter_map(|word| word.parse::<Square>().ok()).collect()
    };
    let [english, japanese] = ["en", "ja"].map(catalogue);
    assert_eq!(english.lines().count(), japanese.lines().count());
    for (one, other) in english.lines().zip(japanese.lines()) {
        assert_eq!(named(one), named(other), "{one}");
    }
}
