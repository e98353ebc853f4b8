//! The legs of an outward spiral are 1, 1, 2, 2, 3, 3, ... steps long.

use super::cursor::Cursor;
use super::dir::Pos;
use super::orientation::Orientation;
use super::outward::Outward;
use std::convert::TryFrom;
use std::iter::FusedIterator;

/// The cells of an [`Outward`] spiral, in order and without end.
///
/// `nth` is O(1).
///
/// # Panics
/// `nth` panics where [`cell_at`](Outward::cell_at) would.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct OutwardCells {
    cursor: Cursor,
}

impl OutwardCells {
    #[inline]
    pub(super) fn new(orientation: Orientation) -> Self {
        Self { cursor: Cursor::new(orientation, (0, 0), 0, 0, leg_end(0)) }
    }
}

/// The first index past the leg that follows `turns` turns. Its last step exits a full rectangle.
#[inline]
fn leg_end(turns: i64) -> i64 {
    (turns / 2 + 1) * ((turns + 1) / 2 + 1) + 1
}

impl Iterator for OutwardCells {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        if self.cursor.index == self.cursor.leg_end {
            self.cursor.turn(leg_end(self.cursor.turns + 1));
        }
        Some(self.cursor.advance())
    }

    fn nth(&mut self, n: usize) -> Option<Pos> {
        let index = self.cursor.index.saturating_add(i64::try_from(n).unwrap_or(i64::MAX));
        let spiral = Outward { orientation: self.cursor.orientation };
        let (cell, turns) = (spiral.cell_at(index), spiral.turns_at(index));
        self.cursor = Cursor::new(spiral.orientation, cell, index, turns, leg_end(turns));
        self.next()
    }
}

impl FusedIterator for OutwardCells {}
