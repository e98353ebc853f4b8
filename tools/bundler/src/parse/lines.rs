//! Lines of library source, each with its original location.

use super::tokens::{Edit, apply_edits};
use crate::bundle::SourceLocation;

#[derive(Clone)]
pub struct Line {
    /// The text, without its line terminator.
    pub text: String,
    pub location: SourceLocation,
}

/// Consecutive lines of one file.
#[derive(Clone, Default)]
pub struct Fragment {
    pub follows_blank_line: bool,
    pub lines: Vec<Line>,
}

impl Fragment {
    /// Appends `suffix` to the last line.
    pub fn append(&mut self, suffix: &str) {
        if let Some(last) = self.lines.last_mut() {
            last.text += suffix;
        }
    }
}

/// Returns the text of `lines`, each followed by a newline.
pub fn join_lines(lines: &[Line]) -> String {
    lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
}

/// Applies `edits` to `lines`. Their ranges refer to the result of [`join_lines`].
pub fn edit_lines(lines: &mut [Line], edits: Vec<Edit>) {
    let text = apply_edits(&join_lines(lines), edits);
    for (line, edited) in lines.iter_mut().zip(text.lines()) {
        line.text = edited.into();
    }
}
