//! Editing, merging and storing the repertoires.

use reversi_engine::{Color, Game, Position};
use reversi_learn::progress::{Loaded, RepertoireEdit, Spacing};
use reversi_learn::{Entry, Progress};
use reversi_reducer::Now;

use crate::NOW;

fn game(moves: &str) -> Game {
    Game::from_moves(Position::START, Game::read_transcript(moves).flatten()).unwrap()
}

fn add(lines: &[&str]) -> RepertoireEdit {
    RepertoireEdit::Add(Color::Dark, lines.iter().map(|it| game(it)).collect(), None)
}

fn remove(line: &str) -> RepertoireEdit {
    RepertoireEdit::Remove(Color::Dark, game(line).plies().last().unwrap())
}

fn edit(progress: &mut Progress, edit: RepertoireEdit, now: u64) -> String {
    progress.edit_repertoire(edit, None, now).unwrap().message.to_string()
}

fn lines(progress: &Progress, side: Color) -> Vec<String> {
    let mut lines =
        Vec::from_iter(progress.repertoire(side).lines().iter().map(|it| it.game.transcript()));
    lines.sort();
    lines
}

#[test]
fn an_edit_says_what_it_did_and_can_be_undone() {
    let mut progress = Progress::default();
    assert_eq!(
        edit(&mut progress, add(&["c4e3f6"]), NOW),
        "3 moves added to your Dark repertoire."
    );
    assert_eq!(edit(&mut progress, add(&["f5d6"]), NOW), "Your Dark repertoire has that already.");
    for change in [add(&["f5f6e6"]), remove("f5d6")] {
        let edited = progress.edit_repertoire(change, None, NOW);
        assert_ne!(lines(&progress, Color::Dark), ["f5d6c3"]);
        assert_eq!(progress.edit_repertoire(RepertoireEdit::Undo, edited, NOW), None);
        assert_eq!(lines(&progress, Color::Dark), ["f5d6c3"]);
    }
    assert!(lines(&progress, Color::Light).is_empty());
}

#[test]
fn the_later_of_a_removal_and_an_addition_stands_in_a_merge() {
    for (removed, added, expected) in [(2, 1, &["f5f6e6"][..]), (1, 2, &["f5d6c3d3c4", "f5f6e6"])] {
        let mut phone = Progress::default();
        edit(&mut phone, add(&["f5d6c3", "f5f6e6"]), NOW);
        let mut laptop = phone.clone();
        edit(&mut phone, remove("f5d6"), NOW + removed);
        edit(&mut laptop, add(&["f5d6c3d3c4"]), NOW + added);
        let theirs = phone.clone();
        phone.merge(&laptop);
        laptop.merge(&theirs);
        assert_eq!(phone, laptop);
        assert_eq!(lines(&phone, Color::Dark), expected);
    }
}

#[test]
fn too_many_moves_are_refused_whole() {
    let mut all = vec![game("f5")];
    for _ in 0..6 {
        let sequels = |line: Game| {
            line.position()
                .legal_moves()
                .into_iter()
                .map(move |it| game(&format!("{}{it}", line.transcript())))
        };
        all = all.into_iter().flat_map(sequels).collect();
    }
    let mut progress = Progress::default();
    assert!(
        edit(&mut progress, RepertoireEdit::Add(Color::Dark, all, None), NOW)
            .starts_with("Nothing was added")
    );
    assert_eq!(progress, Progress::default());
}

#[test]
fn a_backup_brings_it_and_says_so() {
    let (mut phone, mut laptop) = (Progress::default(), Progress::default());
    edit(&mut phone, add(&["f5d6c3"]), NOW);
    let news = laptop.restore(Some(&phone.to_text()), &[], &[], &Now::new(NOW, "2027-01-15"));
    assert_eq!(
        (news[0].to_string().as_str(), laptop),
        ("Your repertoire has 3 more moves.", phone)
    );
}

#[test]
fn version_3_opens_whole() {
    let Loaded::Sound(progress) = Progress::from_text(include_str!("../data/progress-v3.json"))
    else {
        panic!("it is sound");
    };
    assert_eq!(
        (lines(&progress, Color::Light), progress.names()),
        (vec!["f5d6".to_owned()], vec!["Ann Lee".to_owned()])
    );
    assert!(!progress.is_due(game("c4").position(), 30_000_001));
}

#[test]
fn a_new_move_is_due_however_well_the_old_one_was_known() {
    let (mut progress, position) = (Progress::default(), game("f5d6").position());
    edit(&mut progress, add(&["f5d6c3"]), NOW);
    progress.record(Entry::Drilled(position, Spacing { streak: 1, due: 2000 }), NOW);
    assert!(!progress.is_due(position, 1000));
    edit(&mut progress, add(&["f5d6c5"]), NOW);
    assert!(progress.is_due(position, 1000));
}

#[test]
fn removals_do_not_pile_up() {
    let mut progress = Progress::default();
    let whole = |seed: usize| {
        let mut game = game("f5");
        while !game.position().is_over() {
            let moves = Vec::from_iter(game.position().legal_moves());
            game.play(moves[(seed * 7919 / game.moves().len()) % moves.len()]).unwrap();
        }
        game
    };
    for round in 0..3 {
        edit(
            &mut progress,
            RepertoireEdit::Add(
                Color::Dark,
                (0..80).map(|it| whole(80 * round + it)).collect(),
                None,
            ),
            NOW,
        );
        edit(&mut progress, remove("f5"), NOW);
    }
    assert_eq!(progress.to_text().matches("no_move").count(), 5000);
    assert!(lines(&progress, Color::Dark).is_empty());
}

#[test]
fn a_removal_that_came_in_a_backup_is_reported_and_can_be_restored() {
    let mut phone = Progress::default();
    edit(&mut phone, add(&["f5d6c3", "f5f6e6"]), NOW);
    let mut laptop = phone.clone();
    edit(&mut phone, remove("f5d6"), NOW);
    edit(&mut phone, remove("f5"), NOW);
    let news = laptop.restore(Some(&phone.to_text()), &[], &[], &Now::new(NOW, "2027-01-15"));
    assert!(news[0].to_string().starts_with("5 moves were removed"));
    for first in ["f5", "d6"] {
        let [removal] = laptop.removals(Color::Dark).try_into().unwrap();
        assert_eq!(removal.first().square.to_string(), first);
        edit(&mut laptop, RepertoireEdit::Restore(Color::Dark, removal.plies), NOW);
    }
    phone.merge(&laptop);
    assert_eq!(lines(&phone, Color::Dark), ["f5d6c3", "f5f6e6"]);
}
