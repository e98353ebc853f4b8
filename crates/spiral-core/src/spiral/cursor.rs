//! A walk goes straight to the end of a leg, then turns. Spirals differ only in where legs end.

use super::dir::{Dir, Pos};
use super::orientation::Orientation;
use std::convert::TryFrom;

/// The state of a walk, one step before the cell at `index`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor {
    pub(super) index: i64,
    pub(super) turns: i64,
    /// The first index of the next leg.
    pub(super) leg_end: i64,
    pub(super) orientation: Orientation,
    cell: Pos,
    step: Pos,
}

impl Cursor {
    /// Creates a cursor whose next cell is `cell`, at `index`, after `turns` turns.
    #[inline]
    pub(super) fn new(
        orientation: Orientation,
        cell: Pos,
        index: i64,
        turns: i64,
        leg_end: i64,
    ) -> Self {
        let step = orientation.heading(turns).delta();
        let cell = (cell.0 - step.0, cell.1 - step.1);
        Self { index, turns, leg_end, orientation, cell, step }
    }

    #[inline]
    pub(super) fn heading(&self) -> Dir {
        self.orientation.heading(self.turns)
    }

    /// Turns onto a leg that ends before the index `leg_end`.
    #[inline]
    pub(super) fn turn(&mut self, leg_end: i64) {
        self.turns += 1;
        self.leg_end = leg_end;
        self.step = self.heading().delta();
    }

    /// Moves one step without turning, and returns the new cell.
    #[inline]
    pub(super) fn advance(&mut self) -> Pos {
        self.index += 1;
        self.cell = (self.cell.0 + self.step.0, self.cell.1 + self.step.1);
        self.cell
    }

    /// The number of cells before the index `end`, as an iterator's size hint.
    pub(super) fn size_hint(&self, end: i64) -> (usize, Option<usize>) {
        let len = usize::try_from(end - self.index).ok();
        (len.unwrap_or(usize::MAX), len)
    }
}
