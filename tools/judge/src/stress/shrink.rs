//! Shrinks a failing input to a smaller one with the same verdict.

use crate::grade::{CaseResult, Grader};
use crate::problems::{Input, Problem};
use std::collections::HashSet;
use std::io;
use std::time::{Duration, Instant};

/// No run starts after this time.
const TIMEOUT: Duration = Duration::from_secs(8);

pub struct Failure {
    pub input: Input,
    pub result: CaseResult,
}

/// Shrinks `failure` along each of the problem's directions, until a fixed point or the timeout.
pub fn shrink_failure(problem: &Problem, grader: &Grader, failure: Failure) -> io::Result<Failure> {
    let mut shrinker = Shrinker {
        problem,
        grader,
        smallest: failure,
        tried_inputs: HashSet::new(),
        deadline: Instant::now() + TIMEOUT,
    };
    loop {
        let previous = shrinker.smallest.input.clone();
        for direction in problem.shrink_directions {
            shrinker.shrink_along(direction, 1)?;
            shrinker.shrink_along(direction, -1)?;
        }
        if shrinker.smallest.input == previous {
            return Ok(shrinker.smallest);
        }
    }
}

struct Shrinker<'a> {
    problem: &'a Problem,
    grader: &'a Grader<'a>,
    smallest: Failure,
    tried_inputs: HashSet<Input>,
    deadline: Instant,
}

impl Shrinker<'_> {
    /// Moves the smallest input by the largest multiple of `sign * direction` that still fails.
    fn shrink_along(&mut self, direction: &[i64], sign: i64) -> io::Result<()> {
        let (start, Problem { clamp_input, measure_size, .. }) =
            (self.smallest.input.clone(), self.problem);
        let make_candidate = |steps: i64| {
            let moved =
                start.iter().zip(direction).map(|(value, delta)| value + sign * delta * steps);
            clamp_input(&moved.collect::<Input>())
        };
        let reduces_size = |steps: i64| {
            measure_size(&make_candidate(steps)) < measure_size(&make_candidate(steps - 1))
        };
        if !reduces_size(1) {
            return Ok(());
        }
        let mut max_steps = 1;
        for increment in (0..32).rev().map(|bit| 1 << bit) {
            if reduces_size(max_steps + increment) {
                max_steps += increment;
            }
        }

        // Search exponentially from the smallest input, and then bisect. Small inputs run quickly,
        // and timeouts do not.
        let (mut failing_steps, mut passing_steps, mut stride) = (0, max_steps + 1, 1);
        while passing_steps - failing_steps > 1 {
            let steps = (passing_steps - stride).max((failing_steps + passing_steps) / 2);
            if self.try_candidate(make_candidate(steps))? {
                failing_steps = steps;
            } else {
                (passing_steps, stride) = (steps, (4 * stride).min(max_steps));
            }
        }
        Ok(())
    }

    /// Makes `input` the smallest failure if it is smaller and gets the same verdict. Returns
    /// whether it did.
    fn try_candidate(&mut self, input: Input) -> io::Result<bool> {
        let measure_size = self.problem.measure_size;
        let is_smaller = measure_size(&input) < measure_size(&self.smallest.input);
        if !is_smaller || Instant::now() > self.deadline || !self.tried_inputs.insert(input.clone())
        {
            return Ok(false);
        }
        let result = self.grader.grade_case(&self.problem.make_case(&input))?;
        let has_same_verdict = result.verdict == self.smallest.result.verdict;
        if has_same_verdict {
            self.smallest = Failure { input, result };
        }
        Ok(has_same_verdict)
    }
}
