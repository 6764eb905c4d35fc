use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use reversi_learn::{Action, Phase, PlayerAction};

use crate::tab::Tab;

const LINKS: [&str; 7] = [
    "#lesson=trapping",
    "#lesson=corners",
    "#lesson=counting",
    "#theme=parity",
    "#practice=all",
    "#learn",
    "#play",
];

fn act(tab: &mut Tab, kind: u8, roll: usize) {
    match kind {
        0 => tab.go(LINKS[roll % LINKS.len()]),
        1 => tab.send(Action::NextPuzzle),
        2 => tab.send([Action::Remove, Action::UndoRemove, Action::Again][roll % 3].clone()),
        3 => tab.send(Action::Next),
        4 => tab.send(Action::Player(PlayerAction::ShowAnswer)),
        5 => {
            let actions = [PlayerAction::Retry, PlayerAction::Proceed, PlayerAction::Replay];
            tab.send(Action::Player(actions[roll % 3]));
        }
        6 => tab.reload(),
        7..10 => _ = tab.wait(),
        _ => {
            let player = tab.learn.sitting().and_then(|it| it.player());
            let moves = Vec::from_iter(player.iter().flat_map(|it| it.position().legal_moves()));
            if let Some(index) = roll.checked_rem(moves.len()) {
                tab.send(Action::Player(PlayerAction::Play(moves[index])));
            }
        }
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 12,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn no_order_of_actions_leaves_a_task_stuck(actions in prop::collection::vec((0..14_u8, 0..60_usize), 40)) {
        let mut tab = Tab::at("#puzzles");
        for (kind, roll) in actions {
            act(&mut tab, kind, roll);
        }
        tab.settle();
        if let Some(player) = tab.learn.sitting().and_then(|it| it.player()) {
            prop_assert!(!player.is_moving() && player.phase() != Phase::Checking);
            prop_assert_eq!(player.phase() == Phase::Asking, !player.playable().is_empty());
        }
    }
}
