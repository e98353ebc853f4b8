//! Square spirals and fast I/O, for programming contests.
//!
//! [`Outward`] winds out from the origin, and [`Inward`] winds into a table from a corner. Both map
//! cells to indices and back in O(1), without allocating. [`Rect`] walks either on a real grid.
//! [`inward_turns`], [`inward_last`] and [`outward_index`] are the bare formulas, each for one
//! orientation. Everything is 0-based.
//!
//! ```
//! use spiral_core::{Dir, Inward, Outward, Turn};
//!
//! let table = Inward::new(5, 3, Dir::Right, Turn::Clockwise);
//! assert_eq!((table.turns(), table.last()), (5, Some((3, 1))));
//!
//! let plane = Outward::new(Dir::Right, Turn::CounterClockwise);
//! assert_eq!(plane.index_of((-3, -3)), 36);
//! ```
//!
//! The source is also pasted as text, so it uses only what Rust 1.63 accepts on every edition. A
//! bundle has the modules in the order of this file, so the I/O is last. See "Changing the
//! library" in `docs/submitting.md`.

mod spiral;

pub use self::spiral::{Dir, Inward, Outward, Pos, Rect, Run, Turn};
pub use self::spiral::{InwardCells, InwardWalk, OutwardCells, OutwardWalk};
pub use self::spiral::{inward_last, inward_turns, outward_index};

pub mod fastio;
