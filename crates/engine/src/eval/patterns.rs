//! The groups of squares that the evaluation looks at, and where their weights lie in a table.

use crate::Symmetry::{Anticlockwise, Clockwise, Diagonal, HalfTurn, Identity};
use crate::{Square, Symmetry};

/// A group of squares, and the places where it is read in the first region of its kind.
struct Shape {
    squares: &'static str,
    region: Region,
    placements: &'static [Symmetry],
}

/// The first of each kind touches a1, and the others follow clockwise.
#[derive(Clone, Copy)]
pub(super) enum Region {
    Corner,
    Side,
    Diagonal,
}

impl Region {
    /// Where the patterns of this kind's region with that number begin among all patterns.
    pub const fn first_pattern(self, number: usize) -> usize {
        match self {
            Self::Corner => 5 * number,
            Self::Side => 20 + 4 * number,
            Self::Diagonal => 36 + 5 * number,
        }
    }

    const fn turns(self) -> &'static [Symmetry] {
        match self {
            Self::Corner | Self::Side => &[Identity, Clockwise, HalfTurn, Anticlockwise],
            Self::Diagonal => &[Identity, Clockwise],
        }
    }
}

/// In the order of a weights file.
const SHAPES: [Shape; 11] = [
    Shape::new("b2 a1 b1 c1 d1 e1 f1 g1 h1 g2", Region::Side, &[Identity]),
    Shape::new("a1 b1 c1 d1 e1 a2 b2 c2 d2 e2", Region::Corner, &[Identity, Diagonal]),
    Shape::new("a1 b1 c1 a2 b2 c2 a3 b3 c3", Region::Corner, &[Identity]),
    Shape::new("a2 b2 c2 d2 e2 f2 g2 h2", Region::Side, &[Identity]),
    Shape::new("a3 b3 c3 d3 e3 f3 g3 h3", Region::Side, &[Identity]),
    Shape::new("a4 b4 c4 d4 e4 f4 g4 h4", Region::Side, &[Identity]),
    Shape::new("a1 b2 c3 d4 e5 f6 g7 h8", Region::Diagonal, &[Identity]),
    Shape::new("b1 c2 d3 e4 f5 g6 h7", Region::Diagonal, &[Identity, HalfTurn]),
    Shape::new("c1 d2 e3 f4 g5 h6", Region::Diagonal, &[Identity, HalfTurn]),
    Shape::new("d1 e2 f3 g4 h5", Region::Corner, &[Anticlockwise]),
    Shape::new("e1 f2 g3 h4", Region::Corner, &[Anticlockwise]),
];

/// How many placed shapes there are.
const PATTERNS: usize = 46;
/// One number for each pattern, padded to whole vectors.
pub(super) type Lanes = [u16; 48];

/// More moves than this count as this many.
const MOST_MOVES: usize = 23;
const MOBILITY_START: usize = LAYOUT.entries;
const EMPTIES_START: usize = MOBILITY_START + 2 * (MOST_MOVES + 1) * (MOST_MOVES + 1);
/// How much of a table of weights all these take.
pub(super) const PATTERN_ENTRIES: usize = EMPTIES_START + 65;

/// A pattern's contents are a number in base three, with a digit for each of its squares.
#[repr(C, align(32))]
pub(super) struct Layout {
    /// By square: what its digit is worth in each pattern, or zero.
    pub place_values: [Lanes; 64],
    /// Where each pattern's weights start. The placements of one shape share theirs.
    pub starts: [usize; PATTERNS],
    entries: usize,
}

pub(super) const LAYOUT: Layout = {
    let mut layout = Layout { place_values: [[0; 48]; 64], starts: [0; PATTERNS], entries: 0 };
    // By kind of region: how many patterns each has so far.
    let mut placed = [0; 3];
    let mut shapes = SHAPES.as_slice();
    while let [shape, later_shapes @ ..] = shapes {
        let (turns, mut index) = (shape.region.turns(), 0);
        while index < turns.len() * shape.placements.len() {
            let (number, placement) = (index % turns.len(), index / turns.len());
            let pattern =
                shape.region.first_pattern(number) + placed[shape.region as usize] + placement;
            let mut digit = 0;
            while digit < shape.len() {
                let square =
                    turns[number].apply(shape.placements[placement].apply(shape.square(digit)));
                layout.place_values[square.index()][pattern] = 3_u16.pow(digit as u32);
                digit += 1;
            }
            layout.starts[pattern] = layout.entries;
            index += 1;
        }
        placed[shape.region as usize] += shape.placements.len();
        layout.entries += 3_usize.pow(shape.len() as u32);
        shapes = later_shapes;
    }
    assert!(matches!(placed, [5, 4, 5]));
    layout
};

/// The two entries that are no pattern's: one for the moves that each side has, with who is due to
/// move last, and one for the number of empty squares.
#[inline(always)]
pub(super) fn count_entries(empties: u32, own_moves: u64, other_moves: u64) -> [usize; 2] {
    let count = |moves: u64| (moves.count_ones() as usize).min(MOST_MOVES);
    let pair = count(own_moves) * (MOST_MOVES + 1) + count(other_moves);
    [MOBILITY_START + 2 * pair + empties as usize % 2, EMPTIES_START + empties as usize]
}

/// For each part of the table in turn: by contents, the contents seen in its mirror.
pub(super) fn mirrored_contents() -> impl Iterator<Item = Vec<usize>> {
    let counts = (0..PATTERN_ENTRIES - MOBILITY_START).collect();
    SHAPES.iter().map(Shape::mirrored_contents).chain([counts])
}

impl Shape {
    const fn new(squares: &'static str, region: Region, placements: &'static [Symmetry]) -> Self {
        Self { squares, region, placements }
    }

    const fn len(&self) -> usize {
        self.squares.len().div_ceil(3)
    }

    const fn square(&self, digit: usize) -> Square {
        let name = self.squares.as_bytes().split_at(3 * digit).1;
        Square::new(name[0] - b'a', name[1] - b'1').expect("shapes are made of squares")
    }

    /// By contents: the contents seen in the mirror that maps the shape onto itself, if one does.
    fn mirrored_contents(&self) -> Vec<usize> {
        let unmoved: Vec<_> = (0..self.len()).collect();
        let moved_digits = |symmetry: Symmetry| -> Option<Vec<usize>> {
            let digit_of = |square| (0..self.len()).find(|&digit| self.square(digit) == square);
            (0..self.len()).map(|digit| digit_of(symmetry.apply(self.square(digit)))).collect()
        };
        let mirror = Symmetry::ALL.into_iter().filter_map(moved_digits).find(|to| *to != unmoved);
        mirror.unwrap_or(unmoved).into_iter().fold(vec![0], |lower, digit| {
            let place = 3_usize.pow(digit as u32);
            (0..3).flat_map(|cell| lower.iter().map(move |rest| rest + cell * place)).collect()
        })
    }
}
