//! Drives one run of `check.sh`.

use crate::build::{Builder, Executable};
use crate::cases::{InputEncoding, TestCase, TestCaseIndex};
use crate::cli::Args;
use crate::error::{Error, Result};
use crate::grade::{CompareMode, Grader, Verdict};
use crate::language::{Language, RUST, find_program_index};
use crate::problems::Problem;
use crate::report::{Report, Verbosity, format_failure, print_line, show_progress};
use crate::run::Limits;
use crate::solution::{Solution, select_bin};
use crate::stress::StressTest;
use crate::text::format_truncated_list;
use bundler::workspace::bins;
use bundler::{Diagnostic, Level, print_diagnostic};
use std::io;
use std::path::Path;

/// Judges the programs that `args` select, prints the report, and returns the number of failures.
pub fn run_check(args: &Args) -> Result<usize> {
    let bins = bins::list_bins(&args.root)?;
    let selected_bin = select_bin(args, &bins)?;
    let solution = Solution::from_args(args)?;
    let index = TestCaseIndex::scan(&args.root.join("testdata"), &bins, selected_bin.as_deref())?;
    if !index.unmatched_files.is_empty() {
        let files = format_truncated_list(&index.unmatched_files);
        let message = format!("ignored files that match no bin name: {files}");
        print_diagnostic(Diagnostic::new(Level::Note, message));
    }
    let bins = selected_bin.map_or(bins, |bin| vec![bin]);

    let builder = Builder::new(&args.root, &args.target_directory)?;
    let limits = args.compute_limits(solution.language());
    let report = Report::start(limits, solution.language(), args.verbosity)?;
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let mut check = Check { args, builder, limits, seed, report };
    if args.random_input_count.is_some() {
        check.print_stress_header(&bins)?;
    }
    for bin in &bins {
        let task = &Task::load(bin, &index, &solution)?;
        match solution {
            Solution::WorkspaceBins => check.judge_workspace_bin(task)?,
            Solution::Source(file, language) => check.judge_source(task, file, language)?,
            Solution::Command(argv) => {
                let (name, executable) =
                    (&argv[find_program_index(argv)], check.builder.wrap_command(argv));
                check.judge_program(task, name, executable, CompareMode::Lenient)?;
            }
        }
    }
    for error in &index.errors {
        check.report.print_error(error, "")?;
    }
    Ok(check.report.finish()?)
}

/// A bin's problem and its test cases.
struct Task<'a> {
    bin: &'a str,
    /// `None` for a user's bin, which has no reference solution.
    problem: Option<&'static Problem>,
    /// Smallest first, so that a slow program runs the small cases before a TLE stops it.
    cases: Vec<TestCase>,
}

impl<'a> Task<'a> {
    fn load(bin: &'a str, index: &TestCaseIndex, solution: &Solution) -> io::Result<Self> {
        let problem = Problem::from_name(bin);
        // A user's solution may assume that Baekjoon sends only text. A bin gets invalid bytes too.
        let encoding = match (solution, problem) {
            (Solution::WorkspaceBins, _) | (_, None) => InputEncoding::Raw,
            _ => InputEncoding::Utf8,
        };
        let mut cases = index.load_cases(bin, encoding)?;
        cases.extend(problem.and_then(Problem::make_full_size_case));
        cases.sort_by_cached_key(|case| {
            let size = problem.and_then(|problem| {
                Some((problem.measure_size)(&problem.parse_input(&case.input)?))
            });
            (size.unwrap_or(i64::MAX), case.input.len() + case.expected_output.len())
        });
        Ok(Self { bin, problem, cases })
    }
}

struct Check<'a> {
    args: &'a Args,
    builder: Builder<'a>,
    limits: Limits,
    seed: u64,
    report: Report,
}

impl Check<'_> {
    /// Prints the seed, and names those of `bins` that cannot have a stress test.
    fn print_stress_header(&self, bins: &[String]) -> io::Result<()> {
        let (supported, unsupported): (Vec<&str>, Vec<&str>) =
            bins.iter().map(String::as_str).partition(|bin| Problem::from_name(bin).is_some());
        // A verbose report has the seed in the row of the random inputs.
        if !supported.is_empty() && self.args.verbosity == Verbosity::Brief {
            print_line(&format!("Seed: {}", self.seed))?;
        }
        if !unsupported.is_empty() {
            let bins = unsupported.join(", ");
            print_line(&format!("No stress test: no reference solution for {bins}"))?;
        }
        Ok(())
    }

    /// Judges the bin of `task` twice: as Cargo builds it, and as a submission.
    fn judge_workspace_bin(&mut self, task: &Task) -> Result<()> {
        let (bin, builder) = (task.bin, &self.builder);
        show_progress(&format!("building {bin}"));
        let (cargo_bin, submission) = std::thread::scope(|scope| {
            let cargo_bin = scope.spawn(|| builder.build_with_cargo(bin));
            let submission = builder.compile(&bins::get_source_path(builder.root, bin), &RUST);
            (cargo_bin.join().expect("building does not panic"), submission)
        });
        let submission = match (&cargo_bin, submission) {
            // Cargo's errors have the same cause, so they are printed only once.
            (Err(_), Err(Error::Compile(_))) => {
                Err(Error::from_compiler(format!("{bin}'s submission does not build either"), ""))
            }
            (_, submission) => submission,
        };
        // A user's bin is compared as Baekjoon would compare it.
        let mode = if task.problem.is_some() { CompareMode::Exact } else { CompareMode::Lenient };
        for (kind, build_result) in [("Cargo bin", cargo_bin), ("submission", submission)] {
            let name = format!("{bin}, {kind}");
            self.report.print_verbose(&name)?;
            self.judge_build_result(task, &name, build_result, mode)?;
        }
        Ok(())
    }

    fn judge_source(&mut self, task: &Task, file: &Path, language: &Language) -> Result<()> {
        show_progress("compiling");
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        match self.builder.compile(file, language) {
            Err(Error::Io(error)) => {
                let hint = self.args.format_command_hint(task.bin);
                Err(io::Error::other(format!("{error}\n{hint}")).into())
            }
            result => self.judge_build_result(task, &name, result, CompareMode::Lenient),
        }
    }

    /// Judges the executable in `result`, or reports its compile error as a failure.
    fn judge_build_result(
        &mut self,
        task: &Task,
        name: &str,
        result: Result<Executable>,
        mode: CompareMode,
    ) -> Result<()> {
        match result {
            Ok(executable) => self.judge_program(task, name, executable, mode),
            Err(Error::Compile(error)) => {
                Ok(self.report.print_error(&error.summary, &error.diagnostics)?)
            }
            Err(error) => Err(error),
        }
    }

    /// Runs `executable` on the cases of `task` and in any stress test, and reports it as `name`.
    fn judge_program(
        &mut self,
        task: &Task,
        name: &str,
        executable: Executable,
        mode: CompareMode,
    ) -> Result<()> {
        executable.notes.iter().for_each(|note| self.report.print_note(note));
        let scratch_directory = self.builder.scratch_directory();
        let grader = &Grader { executable, mode, limits: self.limits, scratch_directory };
        let (mut failures, mut remaining_cases) = (Vec::new(), task.cases.iter());
        for case in remaining_cases.by_ref() {
            show_progress(&case.name);
            let result = grader.grade_case(case)?;
            self.report.record_result(case, &result);
            self.report.print_result(case, &result)?;
            let verdict = result.verdict;
            failures.extend((verdict != Verdict::AC).then_some((case, result)));
            if verdict == Verdict::TLE {
                break;
            }
        }
        self.report.skipped_count += remaining_cases.count();

        if let Some(random_input_count) = self.args.random_input_count
            && let Some(problem) = task.problem
        {
            let failed_inputs =
                failures.iter().filter_map(|(case, _)| problem.parse_input(&case.input));
            let stress_test = StressTest { args: self.args, problem, grader, seed: self.seed };
            stress_test.run_stages(
                random_input_count,
                failed_inputs.collect(),
                &mut self.report,
            )?;
        }
        self.report.print_summary(name)?;

        if self.report.failure_details.is_none()
            && let Some((case, result)) = failures.first()
        {
            let other_verdict = grader.rerun_for_flakiness(case, result.verdict)?;
            self.report.failure_details =
                Some(format_failure(&case.name, case, result, other_verdict));
        }
        Ok(())
    }
}
