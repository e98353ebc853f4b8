//! Prints the live items as lines with a source map. Inside an item, only paths change.

pub mod exports;
mod items;
pub mod relocate;
pub mod snippet;

pub use items::print_item;
