//! Explanations against the rest of the screen: the next position's values, and the next verdict.

use reversi_analysis::{Branch, Explanation, GameValues, Report, Theme, Verdict, Voice};

use crate::fixtures::{LOWER_LEVELS, marked, sentences};

/// Each move played between the lower levels that lost something, with the values of its game.
fn explanations() -> impl Iterator<Item = (Explanation, &'static GameValues)> {
    LOWER_LEVELS.iter().flat_map(|(game, values)| {
        game.plies()
            .filter_map(move |ply| Some((Explanation::new(ply, values, Voice::default())?, values)))
    })
}

#[test]
fn a_reply_that_is_named_is_the_best() {
    let mut named = 0;
    for (it, values) in explanations() {
        for reply in marked(&it.what_it_allows().1, "reply") {
            assert_eq!(values.get(it.valued.ply.after).unwrap().judge(reply).unwrap().loss(), 0);
            named += 1;
        }
    }
    assert!(named > 500, "only {named} replies were named");
}

#[test]
fn a_corner_that_it_would_be_wrong_to_take_at_once_is_said_to_be_no_hurry() {
    let mut hasty = 0;
    for (it, values) in explanations() {
        let ids = Vec::from_iter(sentences(&it.message()).iter().map(|it| it.id().to_owned()));
        let says = |id: &str| ids.iter().any(|it| it == id);
        for corner in marked(&it.marks(Branch::Played, 1), "corner") {
            let taken = values.get(it.valued.ply.after).and_then(|next| next.judge(corner));
            let is_blamed = taken
                .is_some_and(|it| matches!(it.verdict(), Verdict::Inaccuracy | Verdict::Mistake));
            if is_blamed && (says("fault-gave-corner") || says("fault-opened-corner")) {
                assert!(says("fault-corner-in-hand"), "{}", it.message());
                hasty += 1;
            }
        }
    }
    assert!(hasty > 10, "only {hasty} such corners came up");
}

#[test]
fn nine_mistakes_in_ten_get_a_reason() {
    let mut themes = Vec::new();
    for (game, values) in LOWER_LEVELS.iter() {
        let report = Report::new(game, values);
        let explained =
            report.mistakes().map(|it| Explanation::new(it.ply, values, Voice::default()).unwrap());
        themes.extend(explained.map(|it| it.theme()));
    }
    let (explained, all) = (themes.iter().flatten().count(), themes.len());
    println!("{explained} of {all} mistakes have a reason");
    assert!(all > 1000 && 10 * explained >= 9 * all);
    assert!(Theme::ALL.iter().all(|&theme| themes.contains(&Some(theme))));
}
