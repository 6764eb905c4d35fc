use reversi_engine::{Level, choose_move};

use crate::fixtures::endgames;

#[test]
fn hard_takes_the_best_final_lead_from_nine_empties() {
    for (seed, (position, values)) in (0..).zip(endgames()) {
        let chosen = choose_move(position, Level::Hard, seed, None).unwrap().square;
        let best = values.iter().map(|&(_, value)| value).max().unwrap();
        assert!(values.contains(&(chosen, best)), "{position}: {chosen}");
    }
}
