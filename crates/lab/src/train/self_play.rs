//! One game of the engine against itself, with enough chance in it to meet all sorts of position.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};
use reversi_engine::training::judge;
use reversi_engine::{Color, Position, Square, SquareSet, Weights};

/// After the opening, one move in this many is random: a search meets positions after bad moves too.
const SLIP_ODDS: u32 = 40;
/// Close positions are the ones worth judging well. So in most games a side that leads by more
/// than this slips far more often, and one that trails by as much never does.
const CLEAR_LEAD: f32 = 8.0;
const LEADER_SLIP_ODDS: u32 = 3;
/// The game is solved from this many more empty squares than the search's depth, or from one more.
/// With a fixed number, the last slip would always be the same side's, and bias the labels.
const SOLVED_EARLY: u32 = 8;
/// One game in this many starts with one to four corners given.
const HANDICAP_ODDS: u32 = 8;

/// A game, and what the search made of it.
pub struct Game {
    pub handicap: Handicap,
    pub steps: Vec<Step>,
}

/// The corners that Dark starts with, one in each of the low four bits, and in the fifth whether
/// Light moves first.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Handicap(pub u8);

impl Handicap {
    const LIGHT_FIRST: u8 = 1 << 4;

    fn random(random: &mut impl Rng) -> Self {
        let count = random.random_range(1..=4_u32);
        let corners = (1..16_u8).filter(|corners| corners.count_ones() == count).choose(random);
        Self(corners.unwrap_or(0) | if random.random() { Self::LIGHT_FIRST } else { 0 })
    }

    pub fn start(self) -> Position {
        let turn = if self.0 & Self::LIGHT_FIRST == 0 { Color::Dark } else { Color::Light };
        Position::from_fn(turn, |square| {
            let corner = SquareSet::CORNERS.into_iter().position(|corner| corner == square);
            let given = corner.is_some_and(|bit| self.0 >> bit & 1 == 1);
            if given { Some(Color::Dark) } else { Position::START.at(square) }
        })
    }
}

/// A move as played, and what the search made of the position before it.
#[derive(Clone, Copy)]
pub struct Step {
    pub square: Square,
    /// The best move's value in discs, for the mover.
    pub value: f32,
    /// Whether chance overruled the search.
    pub strayed: bool,
}

pub fn game(depth: u32, weights: &Weights, random: &mut impl Rng) -> Game {
    // Mostly short random openings, which stay close to real games, and a few long ones.
    let longest = [6, 10, 16, 40][random.random_range(0..4_u32) as usize];
    let opening = random.random_range(3..=longest as u32);
    let kept_close = random.random_ratio(3, 4);
    let handicapped = random.random_ratio(1, HANDICAP_ODDS);
    let handicap = if handicapped { Handicap::random(random) } else { Handicap::default() };

    let solved_from = depth + SOLVED_EARLY + u32::from(random.random::<bool>());

    let (mut position, mut steps) = (handicap.start(), Vec::new());
    loop {
        let empties = position.empties().len() as u32;
        let depth = if empties <= solved_from { empties } else { depth };
        let Some((best, value)) = judge(position, depth, weights) else {
            return Game { handicap, steps };
        };
        let by_chance = if kept_close && value.abs() > CLEAR_LEAD {
            value > 0.0 && random.random_ratio(1, LEADER_SLIP_ODDS)
        } else {
            steps.len() < opening as usize || random.random_ratio(1, SLIP_ODDS)
        };
        let chance = by_chance.then(|| position.legal_moves().into_iter().choose(random));
        let square = chance.flatten().unwrap_or(best);
        steps.push(Step { square, value, strayed: square != best });
        position = position.play(square).expect("the move is one of the legal ones");
    }
}
