/// One of the 64 squares, ordered row by row from a1 (top left) to h8.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square in `column` (0 is a) and `row` (0 is row 1), if both are on the board.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < 8 && row < 8 { Some(Self(row * 8 + column)) } else { None }
    }

    /// The square with this [`index`](Self::index), if there is one.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 64 { Some(Self(index as u8)) } else { None }
    }

    /// Every square, from a1 to h8.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..64).map(Self)
    }

    /// 0 for a1, 7 for h1, 63 for h8.
    #[inline(always)]
    pub const fn index(self) -> usize {
        // The mask tells the compiler that a table of 64 needs no bounds check.
        (self.0 & 63) as usize
    }

    /// 0 for column a, up to 7.
    #[inline(always)]
    pub const fn column(self) -> u8 {
        self.0 & 7
    }

    /// 0 for row 1, up to 7.
    #[inline(always)]
    pub const fn row(self) -> u8 {
        (self.0 >> 3) & 7
    }

    /// Of moves that mirror each other, books give the greatest by this: f5 at the start.
    pub const fn book_order(self) -> (u8, u8) {
        (self.column(), self.row())
    }

    /// How many steps away `other` is, across, down or diagonally.
    pub fn distance(self, other: Self) -> u8 {
        self.column().abs_diff(other.column()).max(self.row().abs_diff(other.row()))
    }

    /// The square that many columns right and rows down, if it is on the board.
    pub const fn offset(self, columns: i8, rows: i8) -> Option<Self> {
        Self::new(self.column().wrapping_add_signed(columns), self.row().wrapping_add_signed(rows))
    }

    /// The first square of a bitboard that is not empty.
    #[inline(always)]
    pub(crate) const fn lowest(bits: u64) -> Self {
        debug_assert!(bits != 0);
        Self(bits.trailing_zeros() as u8)
    }

    #[inline(always)]
    pub(crate) const fn bit(self) -> u64 {
        1 << self.index()
    }
}
