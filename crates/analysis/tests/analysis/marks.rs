//! Each sentence against its marks, and each mark against the board.

use std::collections::BTreeSet;

use reversi_analysis::facts::edge_of;
use reversi_analysis::{Explanation, Voice};
use reversi_board::Mark;
use reversi_board::MarkKind::{Corner, Frontier, Line, OwnMove, Pocket, Reply, Safe, TheirMove};
use reversi_engine::{Color, Game, Ply, Position, Square, SquareSet};
use reversi_messages::{Message, Value};

use crate::explanations::is_true;
use crate::fixtures::{EXPLANATIONS, marked, reasons};

fn all_hold(squares: SquareSet, position: Position, color: Color) -> bool {
    !squares.is_empty() && squares.into_iter().all(|it| position.at(it) == Some(color))
}

/// Whether the move at `index` leaves `color` with `squares`, and so does each one after it.
fn keeps(line: &Game, index: usize, color: Color, squares: SquareSet) -> bool {
    line.plies().skip(index).all(|ply| all_hold(squares, ply.after, color))
}

fn turns(ply: Ply, squares: SquareSet) -> bool {
    all_hold(squares, ply.before, ply.color().opponent())
        && all_hold(squares, ply.after, ply.color())
}

fn turned_outside(ply: Ply) -> SquareSet {
    ply.before.flips(ply.square) & ply.after.empties().neighbours()
}

fn on_edge(square: Square) -> bool {
    square.to_string().contains(['a', 'h', '1', '8'])
}

#[test]
fn every_count_is_the_number_of_marks() {
    for it in EXPLANATIONS.iter() {
        for reason in reasons(it) {
            for (name, value) in reason.variables() {
                let &Value::Number(count) = value else { continue };
                let kind = match reason.id().trim_start_matches("reason-") {
                    "frontier" | "easy-reply" => Frontier,
                    "more-replies" | "new-replies" => TheirMove,
                    "cramped" | "cramped-later" | "fewer-options" => OwnMove,
                    "even-pocket" | "odd-pocket" => Pocket,
                    "missed-safe" | "gave-safe" => Safe,
                    _ => Line,
                };
                let marks = if name == "instead" { it.better_marks() } else { it.marks() };
                let drawn = marks.iter().filter(|it| it.kind == kind).count();
                assert_eq!(drawn as i64, count, "{reason} in {}", it.valued.ply.before);
            }
        }
    }
}

#[test]
fn every_mark_is_what_its_kind_says() {
    for it in EXPLANATIONS.iter() {
        let before = it.valued.ply.before;
        let (mover, opponent) = (before.turn(), before.turn().opponent());
        for (marks, line) in [(it.marks(), &it.played_line), (it.better_marks(), &it.better_line)] {
            let plies: Vec<_> = line.plies().collect();
            for &Mark { square, kind, .. } in &marks {
                let (all, first) = (marked(&marks, kind), plies[0]);
                let holds = match kind {
                    Corner => (SquareSet::CORNERS & before.empties()).contains(square),
                    Line => first.after.at(square).is_some(),
                    Reply => plies[1].square == square && plies[1].color() == opponent,
                    Frontier => plies.iter().take(2).any(|&ply| all == turned_outside(ply)),
                    OwnMove => {
                        plies.iter().take(it.proof()).any(|ply| all == ply.after.moves_for(mover))
                    }
                    TheirMove => {
                        let replies = first.after.moves_for(opponent);
                        all == replies || all == replies & !before.moves_for(opponent)
                    }
                    Pocket => (all.neighbours() | all) & before.empties() == all,
                    // Whose they are, and that they stay, is checked with their sentences.
                    Safe => !(before.stable(mover) & all).contains(square),
                    _ => false,
                };
                assert!(holds, "{kind:?} {square}: {} in {before}", it.message(Voice::default()));
            }
        }
    }
}

/// What each sentence claims, beyond what [`is_true`] covers.
fn is_borne_out(reason: &Message, it: &Explanation) -> bool {
    let (played, better) = (&it.played_line, &it.better_line);
    let ply = it.valued.ply;
    let (mover, opponent) = (ply.color(), ply.color().opponent());
    let marks = it.marks();
    let [corner, line, safe, pocket] = [Corner, Line, Safe, Pocket].map(|it| marked(&marks, it));
    let reply = || played.plies().nth(1).unwrap();
    let instead = better.plies().next().unwrap();
    let proven = played.plies().nth(it.proof() - 1).unwrap().after;
    let can_take = |position: Position| !(position.moves_for(opponent) & corner).is_empty();
    let is_spared = !all_hold(corner, better.position(), opponent);
    let last_in = |line: &Game| line.plies().filter(|it| pocket.contains(it.square)).last();
    let is_pocket_lost = || {
        last_in(played).unwrap().color() == opponent
            && last_in(better).unwrap().color() == mover
            && (proven.empties() & pocket).is_empty()
    };
    let on_edges = line.into_iter().all(on_edge);
    match reason.id().trim_start_matches("reason-") {
        "wipeout" => proven.count(mover) == 0,
        "gave-corner" | "opened-corner" => {
            can_take(ply.after) && !can_take(ply.before) && is_spared
        }
        "left-corner" => can_take(ply.before) && can_take(ply.after) && !can_take(instead.after),
        "corner-in-hand" => {
            let end = played.position();
            can_take(ply.after)
                && !corner.contains(reply().square)
                && (can_take(end) || all_hold(corner, end, opponent))
                && is_spared
        }
        "stepping-stone" => (all_hold(corner, proven, opponent) || can_take(proven)) && is_spared,
        "loses-corner" | "then-corner" => all_hold(corner, proven, opponent) && is_spared,
        "corner-could-wait" => {
            let end = better.position();
            corner == ply.square.into()
                && (end.discs(mover) | end.moves_for(mover)).contains(ply.square)
        }
        "x-square" => played.position().at(ply.square) == Some(mover) && is_spared,
        "forgoes-corner" => !all_hold(corner, played.position(), mover),
        "missed-wedge" => line.len() == 2 && on_edges && all_hold(line, ply.before, opponent),
        "edge-retaken" => line.contains(ply.square) && keeps(played, 1, opponent, line),
        "gave-edge" => {
            let edge = edge_of(reply().square).unwrap();
            let held = |line: &Game| (line.position().discs(mover) & edge).len();
            on_edges
                && held(better) > held(played)
                && (instead.forced_pass()
                    || (instead.after.flips(reply().square) & line).is_empty())
                && turns(reply(), line)
                && keeps(played, 1, opponent, line)
                && all_hold(line, better.position(), mover)
        }
        "missed-edge" => on_edges && turns(instead, line) && keeps(better, 0, mover, line),
        "quiet-reply" => {
            let is_inside = (line.neighbours() & reply().after.empties()).is_empty();
            line == ply.after.flips(reply().square)
                && is_inside
                && !instead.after.moves_for(opponent).contains(reply().square)
        }
        "easy-reply" => {
            let many = turned_outside(better.plies().nth(1).unwrap());
            marked(&marks, Frontier) == turned_outside(reply())
                && marked(&it.better_marks(), Frontier) == many
                && turned_outside(reply()).len() <= 1
        }
        "new-replies" => {
            let opened = |ply: Ply| ply.after.moves_for(opponent) & !ply.before.moves_for(opponent);
            marked(&marks, TheirMove) == opened(ply)
                && marked(&it.better_marks(), TheirMove) == opened(instead)
                && played.moves().iter().any(|&square| opened(ply).contains(square))
        }
        "early-edge" => on_edge(ply.square) && !on_edge(it.better),
        "wrong-order" => reply().square == it.better && is_own(ply),
        "cramped-later" => marked(&marks, OwnMove) == proven.legal_moves(),
        "fewer-options" => marked(&marks, OwnMove) == ply.after.moves_for(mover),
        "spare-move" => is_own(ply),
        "forced-pass" => proven.moves_for(mover).is_empty() && !proven.is_over(),
        "even-pocket" => pocket.contains(ply.square) && is_pocket_lost(),
        "odd-pocket" => pocket.contains(it.better) && pocket.len() % 2 == 1 && is_pocket_lost(),
        "missed-safe" => {
            safe & instead.after.stable(mover) == safe && keeps(better, 0, mover, safe)
        }
        "gave-safe" => {
            safe & reply().after.stable(opponent) == safe && keeps(played, 1, opponent, safe)
        }
        "sweep" => turns(reply(), line) && keeps(played, 1, opponent, line),
        "fewer-discs" => {
            let more = marked(&it.better_marks(), Line);
            more.len() > line.len() && turns(instead, more) && keeps(better, 0, mover, more)
        }
        _ => is_true(reason, it).is_some(),
    }
}

fn is_own(ply: Ply) -> bool {
    !ply.before.moves_for(ply.color().opponent()).contains(ply.square)
}

#[test]
fn best_play_bears_out_every_sentence() {
    let mut seen = BTreeSet::new();
    for it in EXPLANATIONS.iter() {
        for reason in reasons(it) {
            assert!(is_borne_out(&reason, it), "{reason} in {}", it.valued.ply.before);
            seen.insert(reason.id().to_owned());
        }
    }
    let catalogue = include_str!("../../../../locales/en/later/explanations.ftl");
    let ids = catalogue.lines().filter_map(|line| line.split(' ').next());
    assert_eq!(seen, ids.filter(|id| id.starts_with("reason-")).map(String::from).collect());
}

#[test]
fn no_move_is_said_to_let_in_a_reply_that_follows_the_better_move_too() {
    let is_blamed =
        |it: &&Explanation| it.message(Voice::default()).to_string().contains("It lets");
    let blamed = Vec::from_iter(EXPLANATIONS.iter().filter(is_blamed));
    assert!(blamed.len() > 100);
    for it in blamed {
        let reply = |line: &Game| line.plies().nth(1).map(|ply| (ply.color(), ply.square));
        assert_ne!(reply(&it.played_line), reply(&it.better_line), "{}", it.valued.ply.before);
    }
}

#[test]
fn every_reason_has_its_own_theme_something_to_show_and_a_proof_within_the_line() {
    for it in EXPLANATIONS.iter() {
        let (themes, moves) = (BTreeSet::from_iter(it.themes()), it.played_line.moves().len());
        assert_eq!(themes.len(), reasons(it).len());
        assert_eq!(themes.is_empty(), it.marks().is_empty() && it.better_marks().is_empty());
        assert!((moves.min(2)..=moves).contains(&it.proof()));
    }
}
