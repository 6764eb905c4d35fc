use std::fs;
use std::path::Path;

use reversi_engine::training::Model;

use crate::program::{Run, lab};

fn train(folder: &Path, arguments: &str) -> Run {
    lab(&format!("train {folder:?} {arguments}"), "")
}

/// The weights file that a run names last.
fn weights(run: Run) -> Vec<u8> {
    fs::read(run.success().lines().last().unwrap()).unwrap()
}

#[test]
fn a_resumed_run_gives_the_weights_of_an_unbroken_one_and_another_seed_does_not() {
    let [whole, resumed, other] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let run = train(whole.path(), "--rounds 60x1,30x2");
    assert!(run.errors.contains("held-out error"));
    let expected = weights(run);

    let first = weights(train(resumed.path(), "--rounds 60x1 --threads 1"));
    let run = train(resumed.path(), "--rounds 60x1,30x2");
    assert!(!run.errors.contains("round 1"));
    assert!(weights(run) == expected);
    assert!(weights(train(other.path(), "--rounds 60x1 --seed 2")) != first);
}

#[test]
fn a_folder_of_another_recipe_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    train(folder.path(), "--rounds 5x1").success();
    train(folder.path(), "--rounds 6x1").assert_fails_with("was made with --seed 1 --rounds 5x1");
}

#[test]
fn openings_are_different_transcripts_of_eight_moves() {
    let output = lab("openings --count 2", "").success();
    let [first, second] = output.lines().collect::<Vec<_>>()[..] else { panic!("{output}") };
    assert!(first != second && first.len() == 16 && second.len() == 16);
}

#[test]
fn spread_shrinks_to_nothing_at_the_deep_searchs_own_depth() {
    let output = lab("spread --empties 30 --deep 4 --shallow 2,4 --games 5", "").success();
    assert!(output.starts_with("30\t4\t2\t") && !output.starts_with("30\t4\t2\t0.00"));
    assert!(output.ends_with("\n30\t4\t4\t0.00\n"));
}

#[test]
fn a_few_games_from_earlier_weights_change_few_of_them() {
    let folder = tempfile::tempdir().unwrap();
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../public/weights.bin");
    let improved = weights(train(folder.path(), &format!("--rounds 20x1 --from {file:?}")));
    let [earlier, improved] =
        [fs::read(file).unwrap(), improved].map(|it| Model::default().decode(&it).unwrap().rows);
    let changed = earlier.iter().zip(&improved).filter(|(old, new)| old != new).count();
    assert!((10..earlier.len() / 20).contains(&changed), "{changed}");
    train(folder.path(), "--rounds 20x1").assert_fails_with("--from");
}

/// The error is the engine's own, so this also shows that the fit's floats and its integers agree.
#[test]
fn a_round_from_no_knowledge_lowers_the_held_out_error() {
    let folder = tempfile::tempdir().unwrap();
    let errors = train(folder.path(), "--rounds 1000x1").errors;
    let (before, after) = errors.trim().rsplit_once(": ").unwrap().1.split_once(", ").unwrap();
    assert!(after.parse::<f32>().unwrap() < 0.9 * before.parse::<f32>().unwrap(), "{errors}");
}
