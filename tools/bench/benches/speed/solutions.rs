//! The three submissions, compared with the minimum cost of any program.

use crate::harness::print_table_header;
use crate::programs::{Programs, measure_peak_memory, verify_same_output};
use judge::error::Error;

pub fn run_benchmarks(programs: &Programs) -> Result<(), Error> {
    print_table_header(&["Program", "Input", "Time", "Relative to", "Peak memory"]);
    let input = "999\n1\n";
    let (submission, baseline) =
        (programs.build_submission("boj1913")?, programs.build_example("baseline")?);
    let bytes = verify_same_output(&[&baseline, &submission], input)?.len();
    let floor = [programs.build_example("floor")?, vec![bytes.to_string()]].concat();
    let all = [&floor, &submission, &baseline];
    let ratios = programs.measure_ratios(&all, input, 401);
    for (index, name) in [(1, "boj1913"), (2, "baseline")] {
        println!(
            "| {name} | `999 1` | {:.2}x | floor | {} |",
            ratios[index],
            measure_peak_memory(all[index], input)?
        );
    }

    let empty = programs.build_example("empty")?;
    for (bin, input) in [("boj1959", "2100000000 2100000000"), ("boj1022", "4951 4996 5000 5000")] {
        let submission = programs.build_submission(bin)?;
        let ratio = programs.measure_ratios(&[&empty, &submission], input, 2001)[1];
        println!(
            "| {bin} | `{input}` | {ratio:.2}x | empty | {} |",
            measure_peak_memory(&submission, input)?
        );
    }
    Ok(())
}
