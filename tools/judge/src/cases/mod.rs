//! Test cases, and the golden files that store them.

mod case;
mod golden;

pub use case::{TestCase, normalize_expected_file, trim_lines};
pub use golden::{InputEncoding, TestCaseIndex};
