//! An inward spiral, mapped onto a grid.

use super::dir::Dir;
use super::inward_cells::InwardCells;
use super::rect::to_grid_cell;
use std::iter::FusedIterator;

/// The cells of a [`Rect`](super::Rect), or of one of its rings, from a corner inward.
///
/// Its costs and panics are those of [`InwardCells`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct InwardWalk {
    pub(super) cells: InwardCells,
}

impl InwardWalk {
    /// Each cell with the heading on arriving there; `first` at the start.
    pub fn with_headings(mut self) -> impl Iterator<Item = ((usize, usize), Dir)> + Clone {
        std::iter::from_fn(move || Some((self.next()?, self.cells.front.heading())))
    }
}

impl Iterator for InwardWalk {
    type Item = (usize, usize);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.cells.next().map(to_grid_cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.cells.size_hint()
    }

    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        self.cells.nth(n).map(to_grid_cell)
    }

    fn last(mut self) -> Option<Self::Item> {
        self.next_back()
    }

    fn count(self) -> usize {
        self.len()
    }
}

impl DoubleEndedIterator for InwardWalk {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.cells.next_back().map(to_grid_cell)
    }

    fn nth_back(&mut self, n: usize) -> Option<Self::Item> {
        self.cells.nth_back(n).map(to_grid_cell)
    }
}

impl ExactSizeIterator for InwardWalk {}

impl FusedIterator for InwardWalk {}
