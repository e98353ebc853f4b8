//! Removing k rings from a w x h table leaves a (w - 2k) x (h - 2k) table, so
//! ring k starts at the difference of the two areas, after 4k turns.
//!
//! ```text
//!  0  1  2  3  4
//! 13 14 15 16  5    x ->
//! 12 19 18 17  6    y v
//! 11 10  9  8  7
//! ```

use super::cursor::Cursor;
use super::dir::{Dir, Pos, Turn};
use super::formulas::{MAX_SIDE, inward_last, inward_turns};
use super::inward_cells::InwardCells;
use super::orientation::Orientation;
use std::ops::Range;

/// A spiral that winds into a table from index 0 at a corner. Every query is
/// O(1), and returns `None` for a cell or index outside the table.
///
/// # Example
/// ```
/// use spiral_core::{Dir, Inward, Turn};
///
/// let spiral = Inward::new(4, 5, Dir::Right, Turn::Clockwise);
/// assert_eq!(spiral.index_of((1, 4)), Some(5));
/// assert_eq!(spiral.cell_at(5), Some((1, 4)));
/// assert_eq!(spiral.cell_at(spiral.len()), None);
/// assert_eq!((spiral.heading_at(5), spiral.turns_at(5)), (Some(Dir::Down), Some(1)));
/// assert_eq!((spiral.turns(), spiral.last()), (6, Some((2, 1))));
/// assert_eq!(spiral.ring(1), 14..20);
/// assert!(spiral.cells().take(2).eq([(0, 0), (0, 1)]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Inward {
    pub(super) orientation: Orientation,
    pub(super) corner: Pos,
    /// The table's sides along x and y.
    pub(super) w: i64,
    pub(super) h: i64,
}

/// A cell's ring, and the steps to it along each of the four legs of that ring.
struct RingOffset {
    ring: i64,
    leg_steps: [i64; 4],
}

impl RingOffset {
    /// The cell as (x, y).
    #[inline]
    fn to_xy(&self) -> (i64, i64) {
        let steps = self.leg_steps;
        (self.ring + steps[0] - steps[2], self.ring + steps[1] - steps[3])
    }

    /// The leg of the ring on which the walk arrives at the cell, from 0 to 3.
    #[inline]
    fn leg(&self) -> usize {
        self.leg_steps.iter().rposition(|&steps| steps > 0).unwrap_or(0)
    }
}

impl Inward {
    /// The spiral from the corner where `first` and `turn` follow the border.
    ///
    /// # Panics
    /// Unless both sides are in 0..=3,000,000,000.
    #[must_use]
    pub fn new(rows: i64, cols: i64, first: Dir, turn: Turn) -> Self {
        for side in [rows, cols] {
            let valid = 0..=MAX_SIDE;
            assert!(valid.contains(&side), "side {} is out of range: expected {:?}", side, valid);
        }
        let orientation = Orientation { first, turn };
        let (down, right) = orientation.to_pos(1, 1);
        let row = if down > 0 { 0 } else { rows - 1 };
        let col = if right > 0 { 0 } else { cols - 1 };
        let (w, h) = orientation.to_xy((rows * down, cols * right));
        Self { orientation, corner: (row, col), w, h }
    }

    /// The number of cells.
    #[inline]
    #[must_use]
    pub fn len(self) -> i64 {
        self.w * self.h
    }

    /// Whether a side is 0.
    #[must_use]
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The number of steps to `cell`.
    #[inline]
    #[must_use]
    pub fn index_of(self, cell: Pos) -> Option<i64> {
        // The clamp prevents overflow, and a cell that it moves is still outside.
        let (row, col) = (cell.0.clamp(-1, MAX_SIDE), cell.1.clamp(-1, MAX_SIDE));
        let (x, y) = self.orientation.to_xy((row - self.corner.0, col - self.corner.1));
        let k = x.min(y).min(self.w - 1 - x).min(self.h - 1 - y);
        if k < 0 {
            return None;
        }
        let steps = x + y - 2 * k;
        if y == k || x == self.w - 1 - k {
            Some(self.ring_start(k) + steps)
        } else {
            Some(self.ring_start(k + 1) - steps)
        }
    }

    /// The cell reached after `index` steps.
    #[inline(always)]
    #[must_use]
    pub fn cell_at(self, index: i64) -> Option<Pos> {
        Some(self.to_pos(self.locate(index)?.to_xy()))
    }

    /// The heading on arriving at `index`; `first` at index 0.
    #[must_use]
    pub fn heading_at(self, index: i64) -> Option<Dir> {
        Some(self.orientation.heading(self.turns_at(index)?))
    }

    /// The turns made on arriving at `index`. A walk that cannot take its first
    /// step turns at once, and that counts.
    #[must_use]
    pub fn turns_at(self, index: i64) -> Option<i64> {
        let offset = self.locate(index)?;
        Some(4 * offset.ring + offset.leg() as i64)
    }

    /// The turns in the whole walk; 0 in an empty table.
    #[must_use]
    pub fn turns(self) -> i64 {
        if self.is_empty() { 0 } else { inward_turns(self.h, self.w) }
    }

    /// The cell where the walk ends.
    #[must_use]
    pub fn last(self) -> Option<Pos> {
        if self.is_empty() {
            return None;
        }
        let (y, x) = inward_last(self.h, self.w);
        Some(self.to_pos((x, y)))
    }

    /// The indices of ring `k`: the border for 0, and none past the innermost.
    ///
    /// # Panics
    /// If `k` is negative.
    #[must_use]
    pub fn ring(self, k: i64) -> Range<i64> {
        assert!(k >= 0, "ring {} is out of range: expected 0..", k);
        let k = k.min(self.w);
        self.ring_start(k)..self.ring_start(k + 1)
    }

    /// Every cell in order.
    #[inline]
    pub fn cells(self) -> InwardCells {
        InwardCells::new(self)
    }

    /// Returns a cursor that walks backward from the cell at `index` to the start of its leg. The
    /// cursor's indices count from 0.
    #[inline]
    pub(super) fn make_reverse_cursor(self, index: i64) -> Option<Cursor> {
        let offset = self.locate(index)?;
        let (cell, leg) = (self.to_pos(offset.to_xy()), offset.leg());
        // The first leg also includes the ring's first cell. Two more turns reverse the heading.
        let len = offset.leg_steps[leg] + i64::from(leg == 0);
        Some(Cursor::new(self.orientation, cell, 0, leg as i64 + 2, len))
    }

    #[inline]
    fn to_pos(self, (x, y): (i64, i64)) -> Pos {
        let (row, col) = self.orientation.to_pos(x, y);
        (self.corner.0 + row, self.corner.1 + col)
    }

    #[inline]
    fn ring_start(self, k: i64) -> i64 {
        self.len() - (self.w - 2 * k).max(0) * (self.h - 2 * k).max(0)
    }

    #[inline]
    fn find_ring(self, index: i64) -> i64 {
        // Solve ring_start(k) = index in floats, minus half a ring, then check k + 1.
        let (difference, remaining) = ((self.w - self.h) as f64, (self.len() - index) as f64);
        let root = (difference * difference + 4.0 * remaining).sqrt();
        let low = (((self.w + self.h) as f64 - root) / 4.0 - 0.5) as i64;
        if self.ring_start(low + 1) <= index { low + 1 } else { low }
    }

    #[inline]
    fn locate(self, index: i64) -> Option<RingOffset> {
        if !(0..self.len()).contains(&index) {
            return None;
        }
        let ring = self.find_ring(index);
        let mut remaining = index - self.ring_start(ring);
        let (x_len, y_len) = (self.w - 2 * ring - 1, self.h - 2 * ring - 1);
        let mut leg_steps = [x_len, y_len, x_len, y_len];
        for steps in &mut leg_steps {
            *steps = remaining.min(*steps);
            remaining -= *steps;
        }
        Some(RingOffset { ring, leg_steps })
    }
}
