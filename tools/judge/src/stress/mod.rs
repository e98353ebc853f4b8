//! The stress test: runs generated inputs until one fails, and then shrinks that input.

mod save;
mod shrink;

use crate::cli::Args;
use crate::grade::{Grader, Verdict};
use crate::problems::{Input, Problem, join_numbers};
use crate::report::{Report, format_failure, format_row, show_progress};
use crate::run::Usage;
use shrink::{Failure, shrink_failure};
use std::io;

pub struct StressTest<'a> {
    pub args: &'a Args,
    pub problem: &'a Problem,
    pub grader: &'a Grader<'a>,
    pub seed: u64,
}

impl StressTest<'_> {
    /// Runs the small inputs, then the boundary inputs with `failed_inputs` from the golden files,
    /// then `random_input_count` random inputs. It stops at the first failure.
    pub fn run_stages(
        &self,
        random_input_count: usize,
        failed_inputs: Vec<Input>,
        report: &mut Report,
    ) -> io::Result<()> {
        let problem = self.problem;
        let sort_by_size = |mut inputs: Vec<Input>| {
            inputs.sort_by_key(|input| (problem.measure_size)(input));
            inputs.into_iter()
        };
        let mut rng = fastrand::Rng::with_seed(self.seed);
        let stages: [(&str, &mut dyn ExactSizeIterator<Item = Input>); 3] = [
            ("small inputs", &mut sort_by_size((problem.small_inputs)())),
            (
                "boundary inputs",
                &mut sort_by_size([failed_inputs, (problem.boundary_inputs)()].concat()),
            ),
            (
                &format!("random inputs, seed {}", self.seed),
                &mut (0..random_input_count).map(|_| problem.generate_input(&mut rng)),
            ),
        ];
        for (name, inputs) in stages {
            if let Some(failure) = self.run_stage(name, inputs, report)? {
                if report.failure_details.is_none() {
                    report.failure_details = Some(self.shrink_and_describe(failure)?);
                }
                break;
            }
        }
        Ok(())
    }

    /// Grades `inputs` up to the first failure, and returns that.
    fn run_stage(
        &self,
        name: &str,
        inputs: impl ExactSizeIterator<Item = Input>,
        report: &mut Report,
    ) -> io::Result<Option<Failure>> {
        let (input_count, mut max_usage) = (inputs.len(), Usage::default());
        for (input, number) in inputs.zip(1..) {
            show_progress(&format!("{number}/{input_count} {name}"));
            let case = self.problem.make_case(&input);
            let result = self.grader.grade_case(&case)?;
            report.record_result(&case, &result);
            if result.verdict != Verdict::AC {
                report.print_result(&case, &result)?;
                return Ok(Some(Failure { input, result }));
            }
            max_usage = max_usage.max(result.usage);
        }
        if input_count > 0 {
            report.print_verbose(&format_row(
                Verdict::AC,
                &format!("{input_count} {name}"),
                max_usage,
                "",
            ))?;
        }
        Ok(None)
    }

    /// Shrinks `failure`, and returns its details with the commands that save and reproduce it.
    fn shrink_and_describe(&self, failure: Failure) -> io::Result<String> {
        show_progress("shrinking");
        let Failure { input, result } = shrink_failure(self.problem, self.grader, failure)?;
        let case = self.problem.make_case(&input);
        let command = self.args.format_reproduce_command(self.problem.name, self.seed);
        let reproduce = format!("Repeat this run:\n  {command}");
        let other_verdict = self.grader.rerun_for_flakiness(&case, result.verdict)?;
        if other_verdict.is_some() {
            return Ok(format!(
                "{}\n{reproduce}",
                format_failure("one run", &case, &result, other_verdict)
            ));
        }
        let details = format_failure("the smallest failing input found", &case, &result, None);
        let name = format!("{}-found_{}", self.problem.name, join_numbers(&input, "_"));
        let save_commands = save::prepare_save_commands(self.args, &name, &case)?;
        Ok(format!("{details}\n\nSave it as a test case:\n{save_commands}{reproduce}"))
    }
}
