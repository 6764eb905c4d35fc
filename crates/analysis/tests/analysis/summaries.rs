use reversi_analysis::{GameValues, Lead, Report, Summary, Theme};
use reversi_engine::Color::{Dark, Light};
use reversi_engine::{Color, Effort, Game};
use reversi_messages::Value;

use crate::fixtures::{DRAW, LOWER_LEVELS, WIPEOUT, game, invented, sentences};

/// Invented values by which Dark's lead runs through `leads`, and then stays at the last.
fn values_of(game: &Game, leads: &[i32]) -> GameValues {
    let lead = |at: usize, color| {
        100 * Lead { discs: leads[at.min(leads.len() - 1)], exact: false }.of(color)
    };
    let mut values = GameValues::default();
    let end = game.position();
    let last = end.legal_moves().into_iter().next().map(|square| (end, square));
    let moves = game.plies().map(|ply| (ply.before, ply.square)).chain(last);
    for (at, (position, square)) in moves.enumerate() {
        let [best, value] = [at, at + 1].map(|at| lead(at, position.turn()));
        values.insert(invented(position, square, value, best, false), Effort::Full);
    }
    values
}

/// The theme that a summary names.
fn to_work_on(summary: &Summary) -> Option<Theme> {
    sentences(&summary.message()).last()?.variables().find_map(|(_, value)| match value {
        Value::Message(topic) => Theme::from_id(topic.id().strip_prefix("topic-")?),
        _ => None,
    })
}

fn summary(transcript: &str, leads: &[i32], given: usize, you: Option<Color>) -> String {
    let game = game(transcript);
    let values = values_of(&game, leads);
    let report = Report { given, ..Report::new(&game, &values) };
    Summary::new(&report, &values, you).message().to_string()
}

#[test]
fn the_winner_the_loser_and_an_onlooker_each_get_their_own() {
    let read = |you| summary(WIPEOUT, &[0, 0, 13], 0, you);
    let turn = "It turned at move 2, when";
    assert_eq!(
        read(Some(Dark)),
        format!("You won 13–0. {turn} Light played f4. You made no clear mistakes.")
    );
    assert_eq!(
        read(Some(Light)),
        format!("You lost 0–13. {turn} you played f4. You made 1 clear mistake.")
    );
    assert_eq!(
        read(None),
        format!("Dark won 13–0. {turn} Light played f4. There was 1 clear mistake.")
    );
}

#[test]
fn a_draw_has_no_turning_point_but_may_have_a_swing() {
    assert_eq!(
        summary(DRAW, &[0], 0, None),
        "The game was drawn, 32–32. Neither side made a clear mistake."
    );
    assert_eq!(
        summary(DRAW, &[0, 0, 8, 7, 7, 0], 0, Some(Dark)),
        "The game was drawn, 32–32. The biggest swing came at move 2, when Light played f6. \
         You made 1 clear mistake."
    );
}

#[test]
fn a_game_has_not_turned_at_a_move_if_the_loser_drew_level_after_it() {
    let text = summary("f5d6c3d3c4f4", &[0, -8, -8, 0, -1], 0, Some(Dark));
    assert!(text.starts_with("The game stops early, with Light better placed. The biggest swing"));
}

#[test]
fn dealt_moves_and_empty_games_are_not_judged() {
    let nothing = "No moves were played, so there is nothing to judge.";
    assert_eq!(summary("", &[0], 0, None), nothing);
    assert_eq!(summary("f5d6", &[0, 0, 20], 2, Some(Light)), nothing);
    assert_eq!(
        summary("f5d6c3d3", &[0, 0, 20], 2, Some(Dark)),
        "The game stops early, with you better placed. You made no clear mistakes."
    );
    assert_eq!(
        summary("f5", &[0], 0, Some(Light)),
        "The game stops early, with the two sides level."
    );
}

#[test]
fn nothing_is_concluded_before_the_analysis_is_finished() {
    let values = GameValues::default();
    let summary = Summary::new(&Report::new(&game(WIPEOUT), &values), &values, Some(Dark));
    assert_eq!(summary.message().to_string(), "The game is still being analysed.");
    assert_eq!(to_work_on(&summary), None);
}

#[test]
fn what_to_work_on_is_counted_among_the_readers_own_mistakes() {
    let mut counted = 0;
    for (game, values) in LOWER_LEVELS.iter().take(20) {
        let report = Report::new(game, values);
        for you in [Dark, Light] {
            let summary = Summary::new(&report, values, Some(you));
            let theme = to_work_on(&summary);
            let themes: Vec<_> = report.explanations(values, you).map(|it| it.theme()).collect();
            assert_eq!(theme.is_some(), themes.iter().any(Option::is_some));
            let (count, all) = (themes.iter().filter(|&&it| it == theme).count(), themes.len());
            if theme.is_some() && count < all {
                let ending = format!("the cause of {count} of your {all} mistakes.");
                assert!(count > 0 && summary.message().to_string().ends_with(&ending));
                counted += 1;
            }
        }
    }
    assert!(counted > 20);
}
