//! Square spirals.

mod cursor;
mod dir;
mod formulas;
mod inward;
mod inward_cells;
mod inward_walk;
mod orientation;
mod outward;
mod outward_cells;
mod outward_walk;
mod rect;
mod runs;
mod sum;

pub use self::dir::{Dir, Pos, Turn};
pub use self::formulas::{inward_last, inward_turns, outward_index};
pub use self::inward::Inward;
pub use self::inward_cells::InwardCells;
pub use self::inward_walk::InwardWalk;
pub use self::outward::Outward;
pub use self::outward_cells::OutwardCells;
pub use self::outward_walk::OutwardWalk;
pub use self::rect::Rect;
pub use self::runs::Run;
