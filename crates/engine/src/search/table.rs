//! The transposition table: what earlier searches found out about a board.

use super::INFINITY;
use super::probcut::Confidence;
use crate::Square;
use crate::board::Board;
use crate::kernel::Kernel;

/// How thorough a search was. One to the end of the game outranks any depth.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Draft(u8);

impl Draft {
    pub const fn depth(depth: u32) -> Self {
        Self(depth as u8)
    }

    pub const fn to_the_end(confidence: Confidence) -> Self {
        Self(64 + confidence as u8)
    }
}

/// The whole board is the key, so an exact score never rests on a hash.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Entry {
    board: Board,
    lower: i16,
    upper: i16,
    draft: Draft,
    /// Zero in a slot never used.
    empties: u8,
    pub best: Option<Square>,
}

impl Entry {
    /// Whether its search went to the end of the game.
    #[inline(always)]
    pub fn saw_the_end(&self) -> bool {
        self.draft >= Draft::to_the_end(Confidence::Low)
    }

    /// The score, if what is known answers a search of this draft and window.
    #[inline(always)]
    pub fn settles(&self, draft: Draft, alpha: i32, beta: i32) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        if self.draft < draft {
            None
        } else if lower >= beta || lower == upper {
            Some(lower)
        } else {
            (upper <= alpha).then_some(upper)
        }
    }
}

/// What a search of a board came to.
pub(super) struct Finding {
    pub draft: Draft,
    pub alpha: i32,
    pub beta: i32,
    pub score: i32,
    pub best: Square,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 2]);

pub(super) struct Table {
    buckets: Vec<Bucket>,
    shift: u32,
}

impl Table {
    /// A table of `2^bits` buckets, each a cache line.
    pub fn new(bits: u32) -> Self {
        Self { buckets: vec![Bucket::default(); 1 << bits], shift: 64 - bits }
    }

    pub fn buckets_in(megabytes: u32) -> u64 {
        (u64::from(megabytes) << 20) / size_of::<Bucket>() as u64
    }

    #[inline(always)]
    pub fn get(&self, board: Board) -> Option<&Entry> {
        self.buckets[self.index(board)].0.iter().find(|entry| entry.board == board)
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, board: Board) {
        kernel.prefetch(&self.buckets[self.index(board)]);
    }

    /// A new board takes the place of the one nearer the end of the game, which cost less.
    #[inline(always)]
    pub fn record(&mut self, board: Board, Finding { draft, alpha, beta, score, best }: Finding) {
        let index = self.index(board);
        let [first, second] = &mut self.buckets[index].0;
        let use_first =
            first.board == board || second.board != board && first.empties <= second.empties;
        let entry = if use_first { first } else { second };

        let lower = if score > alpha { score } else { -INFINITY } as i16;
        let upper = if score < beta { score } else { INFINITY } as i16;
        // When every move fails low, none is known to be the best.
        let best = (score > alpha).then_some(best);
        if entry.board != board {
            let empties = board.empty_count() as u8;
            *entry = Entry { board, lower, upper, draft, empties, best };
        } else if draft >= entry.draft {
            // Selective searches can contradict each other; the later one is then believed.
            let agrees = draft == entry.draft && lower <= entry.upper && upper >= entry.lower;
            entry.lower = if agrees { lower.max(entry.lower) } else { lower };
            entry.upper = if agrees { upper.min(entry.upper) } else { upper };
            entry.draft = draft;
            entry.best = best.or(entry.best);
        }
    }

    #[inline(always)]
    fn index(&self, board: Board) -> usize {
        (hash(board) >> self.shift) as usize
    }
}

/// Its high bits are the well mixed ones.
#[inline(always)]
pub(super) fn hash(board: Board) -> u64 {
    let own = board.own.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (own.rotate_left(32) ^ board.other).wrapping_mul(0xd6e8_feb8_6659_fd93)
}
