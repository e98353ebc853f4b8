//! The reference solutions and the input generators.

use crate::common::*;
use fastrand::Rng;
use judge::cases::{InputEncoding, TestCaseIndex};
use judge::problems::{Input, Problem, boj1959};
use std::collections::HashSet;

fn list_problems() -> [&'static Problem; 3] {
    BINS.map(|bin| Problem::from_name(bin).unwrap())
}

#[test]
fn reference_solutions_reproduce_the_golden_files() {
    let bins = bundler::workspace::bins::list_bins(get_workspace_root()).unwrap();
    for (bin, problem) in BINS.into_iter().zip(list_problems()) {
        let scan =
            TestCaseIndex::scan(&get_workspace_root().join("testdata"), &bins, Some(bin)).unwrap();
        let mut checked = 0;
        for case in scan.load_cases(bin, InputEncoding::Utf8).unwrap() {
            if let Some(input) = problem.parse_input(&case.input) {
                assert!(
                    problem.make_case(&input).expected_output == case.expected_output,
                    "{}",
                    case.name
                );
                checked += 1;
            }
        }
        assert!(checked >= 6, "expected at least 6 cases, got {checked}");
    }
}

#[test]
fn removing_rings_matches_the_full_simulation() {
    for (m, n) in (2..40).flat_map(|m| (2..40).map(move |n| (m, n))) {
        assert_eq!(
            boj1959::PROBLEM.make_case(&[m, n]).expected_output,
            boj1959::simulate_walk(m, n, 0).as_bytes()
        );
    }
}

#[test]
fn every_input_is_within_the_official_limits() {
    let is_within_limits = |input: &[i64]| match *input {
        [r1, c1, r2, c2] => {
            input.iter().all(|x| x.abs() <= 5000)
                && (0..=49).contains(&(r2 - r1))
                && (0..=4).contains(&(c2 - c1))
        }
        _ => input.iter().all(|side| (2..=2_100_000_000).contains(side)),
    };
    let is_within_1913_limits = |input: &[i64]| {
        let (n, k) = (input[0], input[1]);
        n % 2 == 1 && (3..=999).contains(&n) && (1..=n * n).contains(&k)
    };
    let mut rng = Rng::with_seed(6);
    for problem in list_problems() {
        let random: Vec<_> = (0..3000).map(|_| problem.generate_input(&mut rng)).collect();
        let lengths: HashSet<_> = random.iter().map(|x| x[0].to_string().len()).collect();
        assert!(
            lengths.len() >= 3 && lengths.contains(&1),
            "expected 3 lengths, with 1 among them, got {lengths:?}"
        );
        let unclamped = (0..3000).map(|_| {
            let input: Input =
                problem.shrink_directions[0].iter().map(|_| rng.i64(..) >> rng.u32(..64)).collect();
            (problem.clamp_input)(&input)
        });
        for input in
            [(problem.small_inputs)(), (problem.boundary_inputs)(), random, unclamped.collect()]
                .concat()
        {
            let valid =
                if problem.name == "boj1913" { is_within_1913_limits } else { is_within_limits };
            assert!(valid(&input), "{} {input:?}", problem.name);
            assert_eq!((problem.clamp_input)(&input), input);
        }
    }
}

#[test]
fn every_width_boundary_is_tested_alone_and_in_each_corner() {
    let (problem, mut seen) = (Problem::from_name("boj1022").unwrap(), HashSet::new());
    for input in (problem.boundary_inputs)() {
        let expected_output = String::from_utf8(problem.make_case(&input).expected_output).unwrap();
        let numbers: Vec<i64> =
            expected_output.split_whitespace().map(|n| n.parse().unwrap()).collect();
        seen.extend(numbers.iter().enumerate().map(|(location, &n)| (n, location, numbers.len())));
    }
    for number in (1..=8).flat_map(|zeros| [10_i64.pow(zeros) - 1, 10_i64.pow(zeros)]) {
        // From 99,999,999 on, the numbers are in the top row of the official grid.
        let corners = if number < 99_999_999 { 4 } else { 2 };
        assert!(seen.contains(&(number, 0, 1)), "{number}");
        assert!((0..corners).all(|location| seen.contains(&(number, location, 4))), "{number}");
    }
}
