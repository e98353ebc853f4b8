//! An outward spiral, clipped to a grid one leg at a time, so steps outside it cost nothing.
//!
//! ```text
//! . . . .
//! 5 0 1 6      the dots are outside the grid
//! 4 3 2 7
//! ```

use super::cursor::Cursor;
use super::dir::{Dir, Pos};
use super::orientation::Orientation;
use super::rect::{Rect, to_grid_cell};
use std::iter::FusedIterator;

/// The cells of a [`Rect`], from a centre outward.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct OutwardWalk {
    rect: Rect,
    centre: Pos,
    /// Its indices count only the cells inside.
    cursor: Cursor,
}

impl OutwardWalk {
    #[inline]
    pub(super) fn new(rect: Rect, centre: Pos, orientation: Orientation) -> Self {
        Self { rect, centre, cursor: clip_leg(rect, centre, orientation, 0, 0) }
    }

    /// Each cell with the heading on arriving there; `first` at the centre.
    pub fn with_headings(mut self) -> impl Iterator<Item = ((usize, usize), Dir)> + Clone {
        std::iter::from_fn(move || Some((self.next()?, self.cursor.heading())))
    }
}

/// Returns a cursor on the part inside `rect` of the leg after `turns` turns, starting at `index`.
#[cold] // Out of line, so that a straight step stays small and works in registers.
fn clip_leg(rect: Rect, centre: Pos, orientation: Orientation, turns: i64, index: i64) -> Cursor {
    // Along each axis the legs go 1, -2, 3, -4, ... steps, so they end at 1, -1, 2, -2, ...
    let coordinate_after = |legs: i64| if legs % 2 == 1 { (legs + 1) / 2 } else { -legs / 2 };
    let (row, col) =
        orientation.to_pos(coordinate_after(turns / 2 + 1), coordinate_after((turns + 1) / 2));
    let end = (centre.0 + row, centre.1 + col);
    // A leg starts a step past the corner before it, but the first one includes the centre.
    let steps = if turns == 0 { 1 } else { turns / 2 };
    let (down, right) = orientation.heading(turns).delta();
    let (first, len) = rect.clip((end.0 - steps * down, end.1 - steps * right), end);
    Cursor::new(orientation, first, index, turns, index + len)
}

impl Iterator for OutwardWalk {
    type Item = (usize, usize);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        while self.cursor.index == self.cursor.leg_end {
            let Cursor { orientation, turns, index, .. } = self.cursor;
            if index == self.rect.area() {
                return None;
            }
            self.cursor = clip_leg(self.rect, self.centre, orientation, turns + 1, index);
        }
        Some(to_grid_cell(self.cursor.advance()))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.cursor.size_hint(self.rect.area())
    }
}

impl FusedIterator for OutwardWalk {}
