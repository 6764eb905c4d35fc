use reversi_analysis::{GameValues, Lead, Report, Summary, Voice};
use reversi_engine::Color::{Dark, Light};
use reversi_engine::{Color, Effort, Game};

use crate::fixtures::{DRAW, LOWER_LEVELS, WIPEOUT, game, invented};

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

fn summary(transcript: &str, leads: &[i32], given: usize, you: Option<Color>) -> Summary {
    let game = game(transcript);
    let values = values_of(&game, leads);
    let report = Report { given, ..Report::new(&game, &values) };
    Summary::new(&report, &values, you, Voice { you }).unwrap()
}

fn story(transcript: &str, leads: &[i32], given: usize, you: Option<Color>) -> String {
    summary(transcript, leads, given, you).story.to_string()
}

#[test]
fn the_winner_the_loser_and_an_onlooker_each_get_their_own() {
    let read = |you| story(WIPEOUT, &[0, 0, 13], 0, you);
    assert_eq!(read(Some(Dark)), "You won 13–0. It turned at move 2, when Light played f4.");
    assert_eq!(read(Some(Light)), "You lost 0–13. It turned at move 2, when you played f4.");
    assert_eq!(read(None), "Dark won 13–0. It turned at move 2, when Light played f4.");
}

#[test]
fn a_draw_has_no_turning_point_but_may_have_a_swing() {
    assert_eq!(story(DRAW, &[0], 0, None), "The game was drawn, 32–32.");
    assert_eq!(
        story(DRAW, &[0, 0, 8, 7, 7, 0], 0, Some(Dark)),
        "The game was drawn, 32–32. The biggest swing came at move 2, when Light played f6."
    );
}

#[test]
fn a_game_has_not_turned_at_a_move_if_the_loser_drew_level_after_it() {
    let text = story("f5d6c3d3c4f4", &[0, -8, -8, 0, -1], 0, Some(Dark));
    assert!(text.starts_with("The game stops early, with Light better placed. The biggest swing"));
}

#[test]
fn the_losers_last_chance_is_among_the_moments_however_small() {
    let moments = summary("f5d6c3d3c4f4f6", &[0, -20, 20, -20, 20, -20, 0, -6], 0, None).moments;
    assert_eq!(moments.len(), 3);
    assert!(moments[2].number == 7 && moments[2].is_turning_point);
}

#[test]
fn dealt_moves_and_empty_games_are_not_judged() {
    let nothing = "No moves were played, so there is nothing to judge.";
    assert_eq!(story("", &[0], 0, None), nothing);
    assert_eq!(story("f5d6", &[0, 0, 20], 2, Some(Light)), nothing);
    assert_eq!(
        story("f5d6c3d3", &[0, 0, 20], 2, Some(Dark)),
        "The game stops early, with you better placed."
    );
    assert_eq!(
        story("f5", &[0], 0, Some(Light)),
        "The game stops early, with the two sides level."
    );
}

#[test]
fn nothing_is_concluded_before_the_analysis_is_finished() {
    let values = GameValues::default();
    let report = Report::new(&game(WIPEOUT), &values);
    assert_eq!(Summary::new(&report, &values, Some(Dark), Voice::default()), None);
}

#[test]
fn real_games_have_one_short_list_in_order_with_the_turning_point_and_open_on_a_reason() {
    let mut praised = 0;
    for ((game, values), you) in LOWER_LEVELS.iter().flat_map(|it| [(it, Dark), (it, Light)]) {
        let report = Report::new(game, values);
        let summary = Summary::new(&report, values, Some(you), Voice { you: Some(you) }).unwrap();
        let moments = &summary.moments;
        assert!(moments.len() <= 3 && moments.is_sorted_by_key(|it| it.number));
        assert!(moments.iter().all(|it| it.side() == you || it.is_turning_point));
        let [turn] = Vec::from_iter(moments.iter().filter(|it| it.is_turning_point))[..] else {
            panic!("one move decides each of these games")
        };
        assert!(summary.story.to_string().contains(&format!("at move {},", turn.number)));

        let faults = Vec::from_iter(summary.tour().iter().map(|it| it.explanation.fault()));
        assert!(faults[0].is_some() || faults.iter().all(Option::is_none));
        assert!(summary.lesson.is_none_or(|lesson| faults.contains(&Some(lesson))));
        if let Some(praise) = summary.praise {
            let found = report.moves[praise.number - 1].unwrap();
            assert_eq!((found.ply.color(), found.loss()), (you, 0));
            praised += 1;
        }
    }
    assert!(praised > 100, "only {praised} of 200 players did something well");
}
