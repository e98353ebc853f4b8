//! Parses the library into a list of items, each with its text and its references.

mod cfg_select;
mod classify;
mod context;
mod imports;
mod item;
mod lines;
mod loader;
mod module_files;
mod references;
mod source;
mod strip;
pub mod tokens;
mod tree;

pub use context::infer_contexts;
pub use item::{ImplHeader, Item, ItemId, ItemKind, ROOT, Visibility};
pub use item::{ancestors, descendants, is_within};
pub use lines::{Line, edit_lines, join_lines};
pub use loader::{LIBRARY_NAME, read_library};
pub use references::{GLOB, References};
