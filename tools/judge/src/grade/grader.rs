//! Turns one run of a program into a verdict.

use super::checker::{CompareMode, check_output};
use super::stderr::summarize_stderr;
use super::{CaseResult, Verdict};
use crate::build::Executable;
use crate::cases::TestCase;
use crate::run::{Job, Limits, MB, Usage, run_job};
use crate::text::format_seconds;
use nix::sys::resource::{Resource, getrlimit};
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

/// A failing case is rerun at most this many times. No rerun starts after the timeout, except the
/// first.
const MAX_RERUNS: usize = 20;
const RERUN_TIMEOUT: Duration = Duration::from_millis(300);

/// A program, with the checker and the limits that apply to it.
pub struct Grader<'a> {
    pub executable: Executable,
    pub mode: CompareMode,
    pub limits: Limits,
    pub scratch_directory: &'a Path,
}

impl Grader<'_> {
    /// Runs the program on `case`.
    pub fn grade_case(&self, case: &TestCase) -> io::Result<CaseResult> {
        let (Executable { argv, environment, working_directory, .. }, limits) =
            (&self.executable, self.limits);
        let expected_len = case.raw_expected_output.as_ref().unwrap_or(&case.expected_output).len();
        let output_limit = 3 * expected_len as u64 + MB;
        let execution = run_job(&Job {
            argv,
            environment,
            working_directory,
            input: &case.input,
            scratch_directory: self.scratch_directory,
            limits,
            output_limit,
        })?;
        let (usage, status) = (execution.usage, ExitStatus::from_raw(execution.wait_status));
        let find_mismatch = || check_output(case, &execution.stdout, self.mode);

        let mut extended_feedback = String::new();
        let (verdict, feedback) = if usage.max_rss > limits.memory_limit {
            (
                Verdict::MLE,
                format!("used more than the --memory-limit of {} MB", limits.memory_limit / MB),
            )
        } else if execution.stdout.len() as u64 == output_limit {
            extended_feedback.extend(find_mismatch().map(|mismatch| mismatch.excerpt + "\n"));
            (Verdict::WA, format!("stopped at the limit of {output_limit} bytes of output"))
        } else if usage.exceeds_time_limit(limits) {
            (Verdict::TLE, describe_timeout(usage, limits))
        } else if !status.success() {
            if status.signal().is_some() {
                // A stack overflow ends in a signal.
                extended_feedback.extend(describe_hard_stack_limit(limits)?);
            }
            (Verdict::RE, status.to_string())
        } else if let Some(mismatch) = find_mismatch() {
            extended_feedback = mismatch.excerpt + "\n";
            (if mismatch.is_whitespace_only { Verdict::PE } else { Verdict::WA }, mismatch.summary)
        } else {
            return Ok(CaseResult {
                verdict: Verdict::AC,
                usage,
                feedback: String::new(),
                extended_feedback,
            });
        };
        for line in summarize_stderr(&execution.stderr) {
            extended_feedback += &format!("stderr: {line}\n");
        }
        Ok(CaseResult { verdict, usage, feedback, extended_feedback })
    }

    /// Reruns `case`, and returns the first verdict that differs from `verdict`, if any.
    pub fn rerun_for_flakiness(
        &self,
        case: &TestCase,
        verdict: Verdict,
    ) -> io::Result<Option<Verdict>> {
        let start = Instant::now();
        for _ in 0..MAX_RERUNS {
            let new_verdict = self.grade_case(case)?.verdict;
            if new_verdict != verdict {
                return Ok(Some(new_verdict));
            }
            if start.elapsed() > RERUN_TIMEOUT {
                break;
            }
        }
        Ok(None)
    }
}

fn describe_timeout(usage: Usage, limits: Limits) -> String {
    let (cpu_time, wall_time) = (usage.cpu_time.as_secs_f64(), usage.wall_time.as_secs_f64());
    let cause = if usage.idle_time > limits.idle_time_limit() {
        "idle for more than three times"
    } else {
        "over"
    };
    let limit = format_seconds(limits.cpu_time_limit);
    format!(
        "{cpu_time:.2} s of CPU time, {wall_time:.2} s of wall time: {cause} the \
         --time-limit of {limit} s"
    )
}

/// Returns a line of feedback if the hard stack limit is lower than `limits` would allow.
fn describe_hard_stack_limit(limits: Limits) -> io::Result<Option<String>> {
    let (_, hard_limit) = getrlimit(Resource::RLIMIT_STACK)?;
    let size =
        format!("{:.0} MB (ulimit -Hs is {})", hard_limit as f64 / MB as f64, hard_limit / 1024);
    let line = format!(
        "The stack is capped at {size}, so deep recursion may fail only on this machine.\n"
    );
    Ok((hard_limit < limits.compute_stack_limit()?).then_some(line))
}
