//! Every sentence of every explanation, checked square by square against the board and its marks.

use std::collections::BTreeSet;

use reversi_analysis::Branch::{self, Better, Played};
use reversi_analysis::Explanation;
use reversi_engine::{Color, Game, Ply, Position, Square, SquareSet};
use reversi_messages::{Message, Value};

use crate::fixtures::{EXPLANATIONS, marked, sentences, square};

fn is_corner(square: Square) -> bool {
    ["a1", "h1", "a8", "h8"].contains(&square.to_string().as_str())
}

fn on_edge(square: Square) -> bool {
    square.to_string().contains(['a', 'h', '1', '8'])
}

fn touch(one: Square, other: Square) -> bool {
    one.column().abs_diff(other.column()).max(one.row().abs_diff(other.row())) == 1
}

fn all_hold(squares: SquareSet, position: Position, color: Color) -> bool {
    squares.into_iter().all(|it| position.at(it) == Some(color))
}

/// The discs that a move turns, that then touch an empty square, and that could be turned back.
fn turned_outside(ply: Ply) -> SquareSet {
    ply.flips() & ply.after.empties().neighbours() & !ply.after.stable(ply.color())
}

/// Whether the squares on either side of `gap`, along its edge, are both `color`'s.
fn is_gap(position: Position, gap: Square, color: Color) -> bool {
    let in_line = |side: Square| side.row() == gap.row() || side.column() == gap.column();
    let sides = Square::all().filter(|&side| touch(side, gap) && on_edge(side) && in_line(side));
    on_edge(gap) && sides.map(|side| position.at(side)).eq([Some(color); 2])
}

fn owns_diagonal(position: Position, corner: Square, color: Color) -> bool {
    let is_on_it =
        |it: &Square| it.row().abs_diff(corner.row()) == it.column().abs_diff(corner.column());
    Square::all().filter(is_on_it).all(|it| position.at(it) != Some(color.opponent()))
}

/// One sentence, and the explanation that it is from.
struct Claim<'a> {
    sentence: Message,
    of: &'a Explanation,
    us: Color,
    them: Color,
}

impl Claim<'_> {
    fn variable(&self, name: &str) -> &Value {
        self.sentence.variables().find(|it| it.0 == name).unwrap().1
    }

    fn named(&self, name: &str) -> Square {
        let Value::Text(text) = self.variable(name) else { panic!("{name} is no square") };
        square(text)
    }

    fn count(&self, name: &str) -> usize {
        let &Value::Number(count) = self.variable(name) else { panic!("{name} is no count") };
        count as usize
    }

    fn is(&self, name: &str) -> bool {
        *self.variable(name) == Value::from(true)
    }

    fn line(&self, branch: Branch) -> &Game {
        self.of.line(branch)
    }

    fn ply(&self, branch: Branch, index: usize) -> Ply {
        let ply = self.line(branch).plies().nth(index);
        ply.unwrap_or_else(|| panic!("{} outruns its line", self.sentence))
    }

    fn board(&self, branch: Branch, depth: usize) -> Position {
        self.line(branch).first_moves(depth).position()
    }

    /// Where the line stops playing itself.
    fn proven(&self, branch: Branch) -> Position {
        self.board(branch, self.of.proof(branch))
    }

    fn marks(&self, branch: Branch, depth: usize, name: &str) -> SquareSet {
        marked(&self.of.marks(branch, depth), name)
    }

    /// Whether just `squares` are marked there, and the sentence counts them.
    fn counts(&self, branch: Branch, depth: usize, name: &str, squares: SquareSet) -> bool {
        self.marks(branch, depth, name) == squares && self.count("count") == squares.len()
    }

    /// The discs that the move at `index` turns, and that no later move turns back.
    fn kept(&self, branch: Branch, index: usize) -> SquareSet {
        let ply = self.ply(branch, index);
        let later = || self.line(branch).plies().skip(index);
        ply.flips()
            .into_iter()
            .filter(|&it| later().all(|then| then.after.at(it) == Some(ply.color())))
            .collect()
    }

    fn plays(&self, branch: Branch, color: Color, square: Square) -> bool {
        self.line(branch).plies().any(|ply| (ply.color(), ply.square) == (color, square))
    }

    /// Whether `color` takes `corner` in the line, or can where it stops.
    fn gets(&self, branch: Branch, color: Color, corner: Square) -> bool {
        self.plays(branch, color, corner)
            || self.line(branch).position().moves_for(color).contains(corner)
    }

    fn last_in(&self, branch: Branch, pocket: SquareSet) -> Color {
        self.line(branch).plies().filter(|it| pocket.contains(it.square)).last().unwrap().color()
    }

    /// The pocket that is marked, which must be walled in.
    fn pocket(&self) -> SquareSet {
        let pocket = self.marks(Better, 0, "pocket");
        assert_eq!((pocket.neighbours() | pocket) & self.line(Played).start().empties(), pocket);
        pocket
    }

    /// The side that a sentence about a later position speaks of.
    fn side(&self) -> Color {
        let fault = sentences(&self.of.reason().unwrap()).remove(0);
        let is_theirs = fault.variables().any(|it| it == ("is_own", &Value::from(false)));
        if is_theirs { self.them } else { self.us }
    }

    fn is_true_fault(&self, id: &str) -> bool {
        let (us, them, ply) = (self.us, self.them, self.ply(Played, 0));
        let (before, after, better) = (ply.before, ply.after, self.ply(Better, 0));
        let reply = || Some(self.ply(Played, 1)).filter(|it| it.color() == them).unwrap();
        let corner = || {
            Some(self.named("corner"))
                .filter(|&it| is_corner(it) && after.at(it).is_none())
                .unwrap()
        };
        let opens = || ply.replies().contains(corner()) && !better.replies().contains(corner());
        let was_open = || before.moves_for(them).contains(corner());
        let at_stake = self.marks(Better, 0, "corner").into_iter().next();
        match id {
            "wipeout" => self.proven(Played).count(us) == 0,
            "missed-corner" => is_corner(better.square) && !self.gets(Played, us, better.square),
            "corner-could-wait" => is_corner(ply.square) && self.plays(Played, them, better.square),
            "gave-corner" => opens() && was_open() == self.is("was_open"),
            "opened-corner" => opens() && !was_open() && touch(corner(), ply.square),
            "corner-in-hand" => self.line(Played).moves().get(1).copied() != at_stake,
            "stepping-stone" => {
                let proven = self.proven(Played);
                touch(corner(), ply.square)
                    && (proven.discs(them) | proven.moves_for(them)).contains(corner())
            }
            "x-square" => touch(corner(), ply.square) && !on_edge(ply.square),
            "c-square" => touch(corner(), ply.square) && on_edge(ply.square),
            "loses-corner" | "corner-later" => self.proven(Played).at(corner()) == Some(them),
            "forgoes-corner" => !self.gets(Played, us, at_stake.unwrap()),
            "missed-cut" => owns_diagonal(before, at_stake.unwrap(), them),
            "missed-diagonal" | "missed-sacrifice" => !on_edge(better.square) || at_stake.is_some(),
            "missed-attack" => self.marks(Better, 1, "line").len() == 5,
            "gave-diagonal" => SquareSet::CORNERS.into_iter().any(|corner| {
                touch(corner, reply().square) && owns_diagonal(reply().after, corner, them)
            }),
            "wedge" => {
                reply().square == self.named("gap") && is_gap(reply().after, reply().square, us)
            }
            "corner-wedge" => {
                is_corner(ply.square)
                    && touch(ply.square, reply().square)
                    && is_gap(after, self.named("gap"), us)
            }
            "missed-wedge" => !self.plays(Played, us, better.square),
            "unbalanced" => {
                let five = self.marks(Played, self.of.proof(Played), "line");
                five.len() == 5
                    && five.into_iter().all(on_edge)
                    && all_hold(five, after, us)
                    && all_hold(five, self.proven(Played), us)
                    && self.plays(Played, them, self.named("attack"))
            }
            "edge-retaken" => on_edge(ply.square) && self.kept(Played, 1).contains(ply.square),
            "gave-edge" => {
                let lost = self.marks(Played, 2, "line");
                lost.len() == self.count("count")
                    && lost.into_iter().all(on_edge)
                    && lost & self.kept(Played, 1) == lost
            }
            "missed-edge" | "missed-safe" => {
                self.of.marks(Better, 1).len() > self.of.marks(Played, 1).len()
            }
            "breaks-wall" => {
                let opened = self.marks(Played, 1, "new-move");
                opened.len() == self.count("count")
                    && opened & ply.replies() & !before.moves_for(them) == opened
            }
            "frontier" => self.counts(Played, 1, "frontier", turned_outside(ply)),
            "quiet-reply" => turned_outside(reply()).is_empty(),
            "easy-reply" => self.counts(Played, 2, "frontier", turned_outside(reply())),
            "missed-squeeze" => ply.replies().into_iter().any(|reply| {
                !(SquareSet::CORNERS & after.empties())
                    .into_iter()
                    .any(|corner| touch(corner, reply))
            }),
            "more-replies" => self.counts(Played, 1, "move", ply.replies()),
            "cramped" => self.counts(Played, 2, "move", reply().after.moves_for(us)),
            "forced-pass" => {
                self.proven(Played).moves_for(us).is_empty() && !self.proven(Played).is_over()
            }
            "missed-pass" => !ply.replies().is_empty(),
            "wrong-order" => {
                !before.moves_for(them).contains(ply.square) && reply().square == better.square
            }
            "contested" => {
                before.moves_for(them).contains(better.square) && reply().square == better.square
            }
            "even-pocket" => {
                let pocket = self.pocket();
                pocket.contains(ply.square)
                    && pocket.len() == self.count("size")
                    && pocket.len().is_multiple_of(2)
                    && self.last_in(Played, pocket) == them
            }
            "odd-pocket" => self.last_in(Played, self.pocket()) == them,
            "let-in" => {
                (before.moves_for(them) & self.pocket()).is_empty()
                    && !(ply.replies() & self.pocket()).is_empty()
            }
            "shut-out" => (reply().after.moves_for(us) & self.pocket()).is_empty(),
            "gave-safe" => {
                self.counts(Played, 2, "safe", reply().after.stable(them) & !before.stable(them))
            }
            "sweep" => self.counts(Played, 2, "line", self.kept(Played, 1)),
            "fewer-discs" => self.counts(Played, 1, "line", self.kept(Played, 0)),
            "moves-later" | "frontier-later" | "safe-later" => self.counts_later(Played),
            "edge-later" => {
                let lost = self.marks(Played, self.of.proof(Played), "line");
                lost.len() == self.count("count")
                    && lost.into_iter().all(on_edge)
                    && all_hold(lost, self.line(Played).position(), them)
            }
            "pass-later" => self.passes_after(Played, us) == Some(self.named("square")),
            "missed-pass-later" => self.passes_after(Played, them).is_none(),
            _ => panic!("no check for fault-{id}"),
        }
    }

    fn counts_later(&self, branch: Branch) -> bool {
        let (depth, board, side) = (self.of.proof(branch), self.proven(branch), self.side());
        match sentences(&self.of.reason().unwrap())[0].id() {
            "fault-moves-later" => {
                board.turn() == side && self.counts(branch, depth, "move", board.legal_moves())
            }
            "fault-frontier-later" => self.counts(branch, depth, "frontier", board.frontier(side)),
            _ => self.counts(branch, depth, "safe", board.stable(side)),
        }
    }

    /// The first move of the line that leaves `color` with none, while the game goes on.
    fn passes_after(&self, branch: Branch, color: Color) -> Option<Square> {
        let is_stuck = |ply: &Ply| ply.color() != color && ply.after.moves_for(color).is_empty();
        self.line(branch)
            .plies()
            .find(|ply| is_stuck(ply) && !ply.after.is_over())
            .map(|it| it.square)
    }

    fn is_true_merit(&self, id: &str) -> bool {
        let (us, them, ply) = (self.us, self.them, self.ply(Better, 0));
        let (before, after, corner) = (ply.before, ply.after, || self.named("corner"));
        let at_stake = || self.marks(Better, 0, "corner").into_iter().next().unwrap();
        ply.square == self.named("better")
            && match id {
                "plain" => true,
                "prevents" => {
                    self.line(Better).moves().get(1)
                        != Some(&self.ply(Played, self.of.proof(Played) - 1).square)
                }
                "holds-edge" => {
                    all_hold(self.marks(Played, 2, "line"), self.line(Better).position(), us)
                }
                "first" | "fills-gap" => self.plays(Played, them, ply.square),
                "corner" => is_corner(ply.square),
                "corner-waits" | "wins-corner" => self.gets(Better, us, corner()),
                "corner-shut" => !self.gets(Better, them, at_stake()),
                "corner-later" => self.proven(Better).at(at_stake()) == Some(us),
                "diagonal" => {
                    owns_diagonal(after, corner(), us) && !ply.replies().contains(corner())
                }
                "cut" => !owns_diagonal(after, corner(), them) && self.gets(Better, us, corner()),
                "wedge" => is_gap(after, ply.square, them),
                "sacrifice" => after.play(corner()).is_ok_and(|taken| {
                    taken.legal_moves().contains(self.named("gap"))
                        && is_gap(taken, self.named("gap"), them)
                }),
                "no-risk" => !self.gets(Better, them, corner()),
                "corner-gone" => {
                    self.gets(Better, them, corner()) && self.gets(Played, them, corner())
                }
                "trade" => {
                    self.gets(Better, us, self.named("other"))
                        && !self.gets(Played, us, self.named("other"))
                }
                "corner-for-move" => {
                    let next = self.named("next");
                    self.line(Better).moves().windows(2).any(|it| it == [corner(), next])
                        && touch(corner(), next)
                        && self.plays(Better, them, corner())
                        && self.plays(Better, us, next)
                }
                "takes-edge" => {
                    let taken = self.marks(Better, 1, "line");
                    taken.len() == self.count("count")
                        && taken.into_iter().all(on_edge)
                        && taken & self.kept(Better, 0) == taken
                }
                "keeps-wall" => all_hold(self.marks(Better, 1, "wall"), after, them),
                "frontier" => self.counts(Better, 1, "frontier", turned_outside(ply)),
                "hard-reply" => {
                    self.counts(Better, 2, "frontier", turned_outside(self.ply(Better, 1)))
                }
                "squeeze" => ply.replies().into_iter().all(|reply| {
                    (SquareSet::CORNERS & after.empties())
                        .into_iter()
                        .any(|corner| touch(corner, reply))
                }),
                "fewer-replies" => self.counts(Better, 1, "move", ply.replies()),
                "more-moves" => self.counts(Better, 2, "move", self.board(Better, 2).moves_for(us)),
                "pass" => ply.forced_pass(),
                "pass-later" => self.passes_after(Better, them) == Some(self.named("square")),
                "no-pass" => self.passes_after(Better, us).is_none(),
                "order" => {
                    self.proven(Better).at(self.named("square")).is_some()
                        && self.plays(Better, us, self.named("square"))
                }
                "leaves-pocket" => {
                    let mut inside =
                        self.line(Better).plies().filter(|it| self.pocket().contains(it.square));
                    inside.next().unwrap().color() == them
                }
                "odd-pocket" => {
                    let pocket = self.pocket();
                    pocket.contains(ply.square)
                        && pocket.len() == self.count("size")
                        && self.last_in(Better, pocket) == us
                }
                "keeps-out" => (ply.replies() & self.pocket()).is_empty(),
                "access" => !(self.board(Better, 2).moves_for(us) & self.pocket()).is_empty(),
                "safe" => self.counts(Better, 1, "safe", after.stable(us) & !before.stable(us)),
                "more-discs" => self.counts(Better, 1, "line", self.kept(Better, 0)),
                "count" => self.counts_later(Better),
                "edge-later" => all_hold(
                    self.marks(Better, self.of.proof(Better), "line"),
                    self.line(Better).position(),
                    us,
                ),
                _ => panic!("no check for merit-{id}"),
            }
    }
}

#[test]
fn every_sentence_comes_up_and_is_true_of_its_board() {
    let mut seen = BTreeSet::from(["fault-reply", "fault-left-square"].map(String::from));
    for of in EXPLANATIONS.iter() {
        let (us, them) = (of.valued.ply.color(), of.valued.ply.color().opponent());
        for sentence in sentences(&of.message()).split_off(1) {
            let claim = Claim { sentence: sentence.clone(), of, us, them };
            let names_reply = sentence.variables().any(|it| it.0 == "reply");
            assert!(!names_reply || claim.ply(Played, 1).square == claim.named("reply"));
            let is_true = match sentence.id().split_once('-').unwrap() {
                ("fault", id) => claim.is_true_fault(id),
                (_, id) => claim.is_true_merit(id),
            };
            assert!(is_true, "{sentence} in {}: {}", of.valued.ply.before, of.message());
            seen.insert(sentence.id().to_owned());
        }
    }
    let catalogue = include_str!("../../../../locales/en/later/explanations.ftl");
    let ids = catalogue.lines().filter_map(|line| line.split(' ').next());
    let ids = ids.filter(|id| id.starts_with("fault-") || id.starts_with("merit-"));
    assert_eq!(&BTreeSet::from_iter(ids.map(String::from)) - &seen, BTreeSet::new());
}
