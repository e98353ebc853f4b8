//! Each leg of an inward spiral removes a row or a column from the remaining table.

use super::cursor::Cursor;
use super::dir::Pos;
use super::inward::Inward;
use std::convert::TryFrom;
use std::iter::FusedIterator;

/// The cells of an [`Inward`] spiral, in order.
///
/// `nth`, `nth_back`, `last` and `count` are O(1).
///
/// # Panics
/// `len` and `count` panic if the number of cells does not fit a `usize`, on a 32-bit target.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct InwardCells {
    spiral: Inward,
    pub(super) front: Cursor,
    /// Walks backward along one leg. It is replaced whenever that leg is exhausted.
    back: Cursor,
    /// The end of the remaining indices, exclusive. No leg of `front` goes past it.
    end: i64,
}

impl InwardCells {
    #[inline]
    pub(super) fn new(spiral: Inward) -> Self {
        let end = spiral.len();
        let front = Cursor::new(spiral.orientation, spiral.corner, 0, 0, spiral.w.min(end));
        let back = Cursor::new(spiral.orientation, spiral.corner, 0, 0, 0);
        Self { spiral, front, back, end }
    }

    /// Restricts a new iterator to the outermost ring.
    pub(super) fn take_outer_ring(mut self) -> Self {
        self.set_end(self.spiral.ring(0).end);
        self
    }

    #[inline]
    fn set_end(&mut self, end: i64) {
        self.end = end;
        self.front.leg_end = self.front.leg_end.min(end);
    }

    /// The first index past the leg that follows `turns` turns.
    #[inline]
    fn leg_end(&self, turns: i64) -> i64 {
        let Inward { w, h, .. } = self.spiral;
        let (legs_along_x, legs_along_y) = (turns / 2 + 1, (turns + 1) / 2);
        self.end.min(w * h - (w - legs_along_y) * (h - legs_along_x))
    }

    /// Returns `n`, or the number of remaining cells if that is less.
    fn clamp_to_remaining(&self, n: usize) -> i64 {
        i64::try_from(n).unwrap_or(i64::MAX).min(self.end - self.front.index)
    }
}

impl Iterator for InwardCells {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        if self.front.index == self.front.leg_end {
            if self.front.index == self.end {
                return None;
            }
            self.front.turn(self.leg_end(self.front.turns + 1));
        }
        Some(self.front.advance())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.front.size_hint(self.end)
    }

    fn nth(&mut self, n: usize) -> Option<Pos> {
        let index = self.front.index + self.clamp_to_remaining(n);
        match self.spiral.cell_at(index).zip(self.spiral.turns_at(index)) {
            Some((cell, turns)) => {
                self.front =
                    Cursor::new(self.spiral.orientation, cell, index, turns, self.leg_end(turns));
            }
            None => self.set_end(self.front.index),
        }
        self.next()
    }

    fn last(mut self) -> Option<Pos> {
        self.next_back()
    }

    fn count(self) -> usize {
        self.len()
    }
}

impl DoubleEndedIterator for InwardCells {
    #[inline]
    fn next_back(&mut self) -> Option<Pos> {
        if self.front.index == self.end {
            return None;
        }
        self.set_end(self.end - 1);
        if self.back.index == self.back.leg_end {
            self.back = self.spiral.make_reverse_cursor(self.end)?;
        }
        Some(self.back.advance())
    }

    fn nth_back(&mut self, n: usize) -> Option<Pos> {
        self.set_end(self.end - self.clamp_to_remaining(n));
        self.back.leg_end = self.back.index; // The jump invalidates the cursor.
        self.next_back()
    }
}

impl ExactSizeIterator for InwardCells {}

impl FusedIterator for InwardCells {}
