//! Four first headings and two turn directions give eight spirals. All are rotations or reflections
//! of one, so formulas work in (x, y): x runs along the first leg, and y along the second.

use super::dir::{Dir, Pos, Turn};

/// The rotation and reflection of a spiral on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Orientation {
    pub(super) first: Dir,
    pub(super) turn: Turn,
}

impl Orientation {
    /// The heading after `turns` turns.
    #[inline]
    pub(super) fn heading(self, turns: i64) -> Dir {
        let clockwise = if self.turn == Turn::Clockwise { turns } else { -turns };
        let headings = [Dir::Right, Dir::Down, Dir::Left, Dir::Up];
        headings[(self.first as i64 + clockwise).rem_euclid(4) as usize]
    }

    #[inline]
    pub(super) fn to_xy(self, (row, col): Pos) -> (i64, i64) {
        let (dx, dy) = (self.first.delta(), self.heading(1).delta());
        (row * dx.0 + col * dx.1, row * dy.0 + col * dy.1)
    }

    #[inline]
    pub(super) fn to_pos(self, x: i64, y: i64) -> Pos {
        let (dx, dy) = (self.first.delta(), self.heading(1).delta());
        (x * dx.0 + y * dy.0, x * dx.1 + y * dy.1)
    }
}
