//! Formats one result.

use crate::cases::TestCase;
use crate::grade::{CaseResult, Verdict};
use crate::run::{MB, Usage};
use crate::text::escape_whitespace;
use anstyle::{AnsiColor, Style};

const SUCCESS_STYLE: Style = AnsiColor::Green.on_default().bold();
pub const FAILURE_STYLE: Style = AnsiColor::Red.on_default().bold();
const MAX_INPUT_WIDTH: usize = 70;

/// Returns the row of the program or test case `name`.
pub fn format_row(verdict: Verdict, name: &str, usage: Usage, comment: &str) -> String {
    let style = if verdict == Verdict::AC { SUCCESS_STYLE } else { FAILURE_STYLE };
    let verdict = format!("{verdict:?}");
    let (ms, mb) = (usage.cpu_time.as_secs_f64() * 1e3, usage.max_rss as f64 / MB as f64);
    let row = format!("{style}{verdict:4}{style:#} {name:36} {ms:4.0} ms {mb:5.1} MB  {comment}");
    row.trim_end().into()
}

/// Returns the details of the failed `result` of `case`, under the title `name`. `other_verdict` is
/// a different verdict that a rerun got.
pub fn format_failure(
    name: &str,
    case: &TestCase,
    result: &CaseResult,
    other_verdict: Option<Verdict>,
) -> String {
    let CaseResult { verdict, feedback, extended_feedback, .. } = result;
    let input = escape_whitespace(&case.input, MAX_INPUT_WIDTH);
    let title = format!("{FAILURE_STYLE}{verdict:?}{FAILURE_STYLE:#} on {name}");
    let mut text = format!("{title}\ninput: {input}\n{feedback}\n{extended_feedback}");
    if let Some(other_verdict) = other_verdict {
        text +=
            &format!("\nThe failure did not repeat: the same input also got {other_verdict:?}.");
    }
    text.trim_end().into()
}
