use reversi_engine::{Color, Level, Rung};
use reversi_learn::Progress;
use reversi_learn::progress::{GamePhase, Loaded, OwnGames, PhaseLoss, Play};

use crate::NOW;
use crate::reviews::{drawn, figures, kept};

/// Games in which the player lost so many discs in ten moves of each phase.
fn games(losses: &[[u16; 3]]) -> OwnGames {
    let play = |losses: &[u16; 3]| {
        let phases = losses.map(|discs| (discs, 10));
        serde_json::from_value(serde_json::json!({ "loss": 0, "phases": phases })).unwrap()
    };
    OwnGames { reviewed: losses.iter().map(play).collect(), waiting: Vec::new() }
}

#[test]
fn a_review_s_losses_go_to_their_phase_as_version_2_stores_them() {
    let mut reviewed = Progress::default();
    reviewed.record(figures(&drawn(), 0), NOW);
    let text = include_str!("../data/progress-v2.json");
    let Loaded::Sound(stored) = Progress::from_text(text) else { panic!("it is sound") };
    for progress in [reviewed, stored] {
        let games = progress.own_games(&[kept(drawn(), Some(Color::Dark), NOW)], &[]);
        let phases = games.comparison(None).unwrap().phases;
        assert_eq!(phases, [PhaseLoss { phase: GamePhase::Ending, own: 30, level: 27 }]);
    }
}

#[test]
fn the_yardstick_is_the_weakest_level_that_is_unbeaten_and_loses_less() {
    let level = |losses, beaten| games(&[losses]).comparison(beaten).unwrap().level;
    assert_eq!(level([120; 3], None), Level::Easy);
    assert_eq!(level([50; 3], None), Level::Medium);
    assert_eq!(level([50; 3], Some(Level::Rung(Rung::nearest(12)))), Level::Hard);
    assert_eq!(level([0; 3], Some(Level::Master)), Level::Expert);
}

#[test]
fn the_weakest_phase_is_named_once_there_are_three_games() {
    let verdict = |count| games(&vec![[45, 50, 40]; count]).comparison(None).unwrap().verdict();
    assert_eq!(verdict(2).to_string(), "It takes 3 reviewed games to tell what to work on.");
    assert_eq!(verdict(3).to_string(), "You are furthest behind Medium in the opening.");
}

#[test]
fn only_recent_games_count_and_of_those_only_the_ones_with_phases() {
    let old: Play = serde_json::from_str(r#"{"loss":47}"#).unwrap();
    assert_eq!(OwnGames { reviewed: vec![old.clone()], ..games(&[]) }.comparison(None), None);

    let mut games = games(&[vec![[200; 3]; 5], vec![[40; 3]; OwnGames::RECENT - 1]].concat());
    games.reviewed.push(old);
    let comparison = games.comparison(None).unwrap();
    assert_eq!((comparison.games, comparison.phases[1].own), (OwnGames::RECENT - 1, 40));
}
