//! Runs a program on a test case, and derives a verdict and feedback.

pub mod checker;
mod excerpt;
mod grader;
mod stderr;

pub use checker::CompareMode;
pub use grader::Grader;

use crate::run::Usage;

#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(clippy::upper_case_acronyms)] // The report prints these names.
pub enum Verdict {
    AC,
    WA,
    PE,
    RE,
    TLE,
    MLE,
}

pub struct CaseResult {
    pub verdict: Verdict,
    pub usage: Usage,
    /// One line on the cause of a failure.
    pub feedback: String,
    /// An excerpt of stdout and stderr, for a failure.
    pub extended_feedback: String,
}
