//! The three problems: their official limits, input generators and reference solutions.

mod boj1022;
mod boj1913;
pub mod boj1959;

use crate::cases::TestCase;
use fastrand::Rng;

/// The numbers of one input, in order.
pub type Input = Vec<i64>;

pub struct Problem {
    pub name: &'static str,
    /// The text between the numbers of an input.
    separator: &'static str,
    /// The reference solution, which returns the expected output.
    solve: fn(&[i64]) -> String,
    /// Returns a nearby input within the official limits. A valid input is unchanged.
    pub clamp_input: fn(&[i64]) -> Input,
    /// Returns the key by which inputs are sorted and shrunk.
    pub measure_size: fn(&[i64]) -> i64,
    /// The vectors that the shrinker adds to an input, or subtracts from it.
    pub shrink_directions: &'static [&'static [i64]],
    /// An input that every check runs, and whose expected output is too large to store.
    full_size_input: Option<&'static [i64]>,
    pub small_inputs: fn() -> Vec<Input>,
    pub boundary_inputs: fn() -> Vec<Input>,
    /// Returns a random input, which may be outside the official limits.
    generate_random: fn(&mut Rng) -> Input,
}

const ALL: [&Problem; 3] = [&boj1959::PROBLEM, &boj1913::PROBLEM, &boj1022::PROBLEM];

impl Problem {
    pub fn from_name(name: &str) -> Option<&'static Self> {
        ALL.into_iter().find(|problem| problem.name == name)
    }

    /// Returns a random input within the official limits.
    pub fn generate_input(&self, rng: &mut Rng) -> Input {
        (self.clamp_input)(&(self.generate_random)(rng))
    }

    /// Returns the test case for `input`, with the output of the reference solution.
    pub fn make_case(&self, input: &[i64]) -> TestCase {
        TestCase {
            name: format!("input {}", join_numbers(input, " ")),
            input: (join_numbers(input, self.separator) + "\n").into(),
            expected_output: (self.solve)(input).into(),
            raw_expected_output: None,
        }
    }

    /// Returns the generated test case that runs with the golden files, if the problem has one.
    pub fn make_full_size_case(&self) -> Option<TestCase> {
        let name = format!("{}-full-size (generated)", self.name);
        Some(TestCase { name, ..self.make_case(self.full_size_input?) })
    }

    /// Returns the input in `text`, if it is well formed and within the official limits.
    pub fn parse_input(&self, text: &[u8]) -> Option<Input> {
        let tokens = str::from_utf8(text).ok()?.split_whitespace();
        let input: Input = tokens.map(|token| token.parse().ok()).collect::<Option<_>>()?;
        let has_valid_len = input.len() == self.shrink_directions[0].len();
        (has_valid_len && (self.clamp_input)(&input) == input).then_some(input)
    }
}

pub fn join_numbers(numbers: &[i64], separator: &str) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(separator)
}

/// Returns a number in `0..=max`, with each bit length equally likely.
fn generate_log_uniform(rng: &mut Rng, max: i64) -> i64 {
    let upper_bound = max >> rng.u32(0..=max.ilog2());
    rng.i64(upper_bound / 2..=upper_bound)
}
