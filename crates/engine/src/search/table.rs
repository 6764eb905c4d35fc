//! The transposition table: what earlier searches, on any thread, found out about a board.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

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

#[derive(Clone, Copy)]
pub(super) struct Entry {
    lower: i16,
    upper: i16,
    draft: Draft,
    /// Zero in a slot never used.
    empties: u8,
    pub best: Option<Square>,
}

impl Entry {
    #[inline(always)]
    fn from_bits(bits: u64) -> Self {
        let [.., draft, empties, best, _] = bits.to_le_bytes();
        let (lower, upper) = (bits as i16, (bits >> 16) as i16);
        Self { lower, upper, draft: Draft(draft), empties, best: Square::from_index(best.into()) }
    }

    #[inline(always)]
    fn to_bits(self) -> u64 {
        let ([a, b], [c, d]) = (self.lower.to_le_bytes(), self.upper.to_le_bytes());
        let best = self.best.map_or(u8::MAX, |square| square.index() as u8);
        u64::from_le_bytes([a, b, c, d, self.draft.0, self.empties, best, 0])
    }

    /// With what a `later` search of the same board found.
    #[inline(always)]
    fn updated(self, mut later: Self) -> Self {
        if later.draft < self.draft {
            return self;
        }
        // Selective searches can contradict each other; the later one is then believed.
        if later.draft == self.draft && later.lower <= self.upper && later.upper >= self.lower {
            (later.lower, later.upper) = (later.lower.max(self.lower), later.upper.min(self.upper));
        }
        Self { best: later.best.or(self.best), ..later }
    }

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

/// The whole board is the key, so an exact score never rests on a hash.
#[derive(Default)]
struct Slot {
    own: AtomicU64,
    other: AtomicU64,
    entry: AtomicU64,
}

impl Slot {
    #[inline(always)]
    fn holds(&self, board: Board) -> bool {
        self.own.load(Relaxed) == board.own && self.other.load(Relaxed) == board.other
    }

    #[inline(always)]
    fn entry(&self) -> Entry {
        Entry::from_bits(self.entry.load(Relaxed))
    }
}

/// No thread ever waits for one. A reader that meets a writer finds nothing, and a second writer
/// gives up.
#[derive(Default)]
#[repr(align(64))]
struct Bucket {
    /// Goes up before each write and after it, and so is odd meanwhile.
    version: AtomicU64,
    slots: [Slot; 2],
}

pub(super) struct Table {
    buckets: Vec<Bucket>,
    shift: u32,
}

impl Table {
    /// A table of `2^bits` buckets, each a cache line.
    pub fn new(bits: u32) -> Self {
        Self {
            buckets: (0..1_usize << bits).map(|_| Bucket::default()).collect(),
            shift: 64 - bits,
        }
    }

    pub fn buckets_in(megabytes: u32) -> u64 {
        (u64::from(megabytes) << 20) / size_of::<Bucket>() as u64
    }

    #[inline(always)]
    pub fn get(&self, board: Board) -> Option<Entry> {
        let Bucket { version, slots } = &self.buckets[self.index(board)];
        let before = version.load(Acquire);
        let entry = slots.iter().find(|slot| slot.holds(board))?.entry();
        fence(Acquire);
        (version.load(Relaxed) == before & !1).then_some(entry)
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, board: Board) {
        kernel.prefetch(&self.buckets[self.index(board)]);
    }

    /// A new board takes the place of the one nearer the end of the game, which cost less.
    #[inline(always)]
    pub fn record(&self, board: Board, Finding { draft, alpha, beta, score, best }: Finding) {
        let Bucket { version, slots: [first, second] } = &self.buckets[self.index(board)];
        let before = version.load(Relaxed) & !1;
        if version.compare_exchange(before, before + 1, Acquire, Relaxed).is_err() {
            return;
        }
        fence(Release);

        let found = Entry {
            lower: if score > alpha { score } else { -INFINITY } as i16,
            upper: if score < beta { score } else { INFINITY } as i16,
            draft,
            empties: board.empty_count() as u8,
            // When every move fails low, none is known to be the best.
            best: (score > alpha).then_some(best),
        };
        if let Some(slot) = [first, second].into_iter().find(|slot| slot.holds(board)) {
            slot.entry.store(slot.entry().updated(found).to_bits(), Relaxed);
        } else {
            let slot = if first.entry().empties <= second.entry().empties { first } else { second };
            slot.own.store(board.own, Relaxed);
            slot.other.store(board.other, Relaxed);
            slot.entry.store(found.to_bits(), Relaxed);
        }
        version.store(before + 2, Release);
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
