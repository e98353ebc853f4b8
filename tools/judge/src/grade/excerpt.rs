//! Shows the expected and actual output side by side, around one position.

use crate::text::escape_whitespace;

/// The number of characters shown from each line.
const PANEL_WIDTH: usize = 32;
/// The number of lines shown before and after the position.
const CONTEXT_LINES: usize = 2;

/// A 0-based line, and a 0-based column in bytes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TextPosition {
    pub line: usize,
    pub column: usize,
}

impl TextPosition {
    pub fn from_offset(text: &[u8], offset: usize) -> Self {
        let line = text[..offset].iter().filter(|&&byte| byte == b'\n').count();
        let column = text[..offset].iter().rev().take_while(|&&byte| byte != b'\n').count();
        Self { line, column }
    }

    /// Returns the same lines and columns of `expected` and `actual`, around this position.
    pub fn format_side_by_side(self, expected: &[u8], actual: &[u8]) -> String {
        let titles = ("     expected".to_string(), "     actual".to_string());
        let panels = self.format_panel(expected).into_iter().zip(self.format_panel(actual));
        let rows = [titles].into_iter().chain(panels);
        let rows = rows.map(|(left, right)| format!("{left:0$}{right}", PANEL_WIDTH + 8));
        let rows: Vec<String> = rows.map(|row| row.trim_end().to_string()).collect();
        rows.join("\n").trim_end().into()
    }

    /// Returns the numbered lines of `text` around this position, with a caret under it.
    fn format_panel(self, text: &[u8]) -> Vec<String> {
        let first_line = self.line.saturating_sub(CONTEXT_LINES);
        let first_column = self.column.saturating_sub(PANEL_WIDTH / 2);
        let ellipsis = if first_column > 0 { "…" } else { "" };
        let format_row = |index: usize, bytes: &[u8]| {
            format!("{:>4} {ellipsis}{}", index + 1, escape_whitespace(bytes, PANEL_WIDTH))
        };
        let mut lines = text.split_inclusive(|&byte| byte == b'\n').skip(first_line);
        let mut rows = Vec::new();
        for index in first_line..=self.line + CONTEXT_LINES {
            let line = lines.next();
            let visible = line.unwrap_or_default().get(first_column..).unwrap_or_default();
            rows.push(match line {
                Some(_) => format_row(index, visible),
                None if index == self.line => "     (end)".into(),
                None => String::new(),
            });
            if index == self.line {
                let before_caret = visible.get(..self.column - first_column).unwrap_or(visible);
                let indent = format_row(index, before_caret).chars().count();
                rows.push(format!("{:indent$}^", ""));
            }
        }
        rows
    }
}
