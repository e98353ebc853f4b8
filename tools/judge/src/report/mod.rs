//! Counts and prints results: the limits, a row per program, one failure in detail, and the totals.

mod format;
mod terminal;

pub use format::{format_failure, format_row};
pub use terminal::{print_line, show_progress};

use crate::cases::TestCase;
use crate::grade::{CaseResult, Verdict};
use crate::language::Language;
use crate::run::{Limits, MB, Usage};
use crate::text::{format_seconds, format_truncated_list};
use format::FAILURE_STYLE;
use std::collections::HashSet;
use std::io;

/// The number of lines of a compiler's errors in a brief report.
const MAX_DIAGNOSTIC_LINES: usize = 25;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Verbosity {
    /// One row for each program.
    #[default]
    Brief,
    /// One row for each test case.
    Verbose,
}

#[derive(Default)]
pub struct Report {
    verbosity: Verbosity,
    passed_count: usize,
    failed_count: usize,
    pub skipped_count: usize,
    /// The one failure that is shown in detail. It comes from the first program that fails.
    pub failure_details: Option<String>,
    current_program: ProgramSummary,
    /// The diagnostics and notes so far. One about the library recurs for every bin.
    printed_messages: HashSet<String>,
}

#[derive(Default)]
struct ProgramSummary {
    passed_count: usize,
    /// The verdict and the name of each failed case.
    failures: Vec<(Verdict, String)>,
    max_usage: Usage,
}

impl Report {
    /// Prints the first line, with `limits` and the `language` that they are for.
    pub fn start(
        limits: Limits,
        language: Option<&Language>,
        verbosity: Verbosity,
    ) -> io::Result<Self> {
        let (seconds, megabytes) =
            (format_seconds(limits.cpu_time_limit), limits.memory_limit / MB);
        let language =
            language.map(|language| format!(" for {}", language.name)).unwrap_or_default();
        print_line(&format!("Limits{language}: {seconds} s of CPU time, {megabytes} MB"))?;
        Ok(Self { verbosity, ..Self::default() })
    }

    /// Counts and prints a failure that has no verdict, such as a compile error or a misnamed file.
    pub fn print_error(&mut self, summary: &str, diagnostics: &str) -> io::Result<()> {
        self.failed_count += 1;
        let mut lines: Vec<&str> = diagnostics.trim_end().lines().collect();
        if !lines.is_empty() && !self.printed_messages.insert(diagnostics.into()) {
            lines = vec!["     with the same errors as above"];
        } else if lines.len() > MAX_DIAGNOSTIC_LINES && self.verbosity == Verbosity::Brief {
            lines.splice(MAX_DIAGNOSTIC_LINES.., ["… and more, which --verbose shows"]);
        }
        lines.insert(0, summary);
        print_line(&format!("{FAILURE_STYLE}FAIL{FAILURE_STYLE:#} {}", lines.join("\n")))
    }

    /// Prints `note` on stderr, unless it has already been printed.
    pub fn print_note(&mut self, note: &str) {
        if self.printed_messages.insert(note.into()) {
            show_progress("");
            bundler::print_diagnostic(note);
        }
    }

    /// Prints `line` if the report is verbose.
    pub fn print_verbose(&self, line: &str) -> io::Result<()> {
        if self.verbosity == Verbosity::Verbose { print_line(line) } else { Ok(()) }
    }

    /// Counts the `result` of `case` for the current program.
    pub fn record_result(&mut self, case: &TestCase, result: &CaseResult) {
        let program = &mut self.current_program;
        program.max_usage = program.max_usage.max(result.usage);
        match result.verdict {
            Verdict::AC => program.passed_count += 1,
            verdict => program.failures.push((verdict, case.name.clone())),
        }
    }

    /// Prints the row of `case` if the report is verbose.
    pub fn print_result(&self, case: &TestCase, result: &CaseResult) -> io::Result<()> {
        self.print_verbose(&format_row(result.verdict, &case.name, result.usage, &result.feedback))
    }

    /// Adds the current program to the totals. A brief report prints its row, as `name`, and its
    /// failed cases.
    pub fn print_summary(&mut self, name: &str) -> io::Result<()> {
        let ProgramSummary { passed_count, failures, max_usage } =
            std::mem::take(&mut self.current_program);
        self.passed_count += passed_count;
        self.failed_count += failures.len();
        let case_count = passed_count + failures.len();
        if self.verbosity == Verbosity::Verbose || case_count == 0 {
            return Ok(());
        }
        let verdict = failures.first().map_or(Verdict::AC, |&(verdict, _)| verdict);
        let counts = format!("{passed_count} of {case_count} passed");
        print_line(&format_row(verdict, name, max_usage, &counts))?;
        if !failures.is_empty() {
            let names = failures.iter().map(|(verdict, name)| format!("{verdict:?} {name}"));
            print_line(&format!("     {}", format_truncated_list(&Vec::from_iter(names))))?;
        }
        Ok(())
    }

    /// Prints the detailed failure and the totals. Returns the number of failures.
    pub fn finish(self) -> io::Result<usize> {
        if let Some(details) = self.failure_details {
            print_line(&format!("\n{details}\n"))?;
        }
        let skipped = match self.skipped_count {
            0 => String::new(),
            count => format!(", {count} skipped"),
        };
        print_line(&format!(
            "{} passed, {} failed{skipped}",
            self.passed_count, self.failed_count
        ))?;
        Ok(self.failed_count)
    }
}
