use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use reversi_learn::progress::{Difficulty, Loaded, Side};
use reversi_learn::{Entry, Progress};

use crate::{NOW, puzzle};

/// Few subjects and few times, so that they often clash.
fn entry() -> impl Strategy<Value = Entry> {
    let id = || (0..3_u8).prop_map(|id| id.to_string());
    prop_oneof![
        (id(), 0..2_usize).prop_map(|(lesson, index)| Entry::Task(lesson, index)),
        id().prop_map(Entry::Lesson),
        (id(), 800..802_u16, any::<bool>()).prop_map(|(id, it, solved)| puzzle(id, it, solved)),
        id().prop_map(Entry::Daily),
        id().prop_map(Entry::HardDaily),
        (id(), prop::option::of(prop_oneof![Just(Side::Dark), Just(Side::Open)]))
            .prop_map(|(id, side)| Entry::Side(id.parse().unwrap(), side)),
    ]
}

fn progress() -> impl Strategy<Value = Progress> {
    prop::collection::vec((entry(), 0..8_u64), 0..12).prop_map(|entries| {
        let mut progress = Progress::default();
        entries.into_iter().for_each(|(entry, now)| progress.record(entry, now));
        progress
    })
}

fn merged(one: &Progress, other: &Progress) -> Progress {
    let mut both = one.clone();
    both.merge(other);
    both
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn neither_the_order_of_merges_nor_their_number_matters(
        a in progress(), b in progress(), c in progress(),
    ) {
        let both = merged(&a, &b);
        prop_assert_eq!(&both, &merged(&b, &a));
        prop_assert_eq!(&both, &merged(&both, &b));
        prop_assert_eq!(merged(&both, &c), merged(&a, &merged(&b, &c)));
    }

    #[test]
    fn a_merge_loses_nothing(a in progress(), b in progress(), id in "[0-2]") {
        let done = |it: &Progress| [
            it.has_done_task(&id, 0),
            it.has_done_lesson(&id),
            it.first_try(&id).is_some(),
            it.has_solved_daily(Difficulty::Easy, &id),
            it.has_solved_daily(Difficulty::Hard, &id),
        ];
        let either: Vec<_> = done(&a).into_iter().zip(done(&b)).map(|(a, b)| a || b).collect();
        prop_assert_eq!(done(&merged(&a, &b)).to_vec(), either);
    }

    #[test]
    fn what_is_written_reads_back(progress in progress()) {
        prop_assert_eq!(Progress::from_text(&progress.to_text()), Loaded::Sound(progress));
    }
}

#[test]
fn only_the_first_try_counts_in_any_browser_and_whatever_the_clock_does() {
    let (mut first, mut second) = (Progress::default(), Progress::default());
    first.record(puzzle(1, 900, false), NOW);
    first.record(puzzle(1, 900, true), NOW - 5000);
    second.record(puzzle(1, 900, true), NOW + 5000);
    assert_eq!(first.first_try("1"), Some(false));
    assert_eq!(merged(&second, &first), first);
}
