//! `fastio` in a bundle, compared with plain std.

use crate::harness::print_table_header;
use crate::programs::{CommandLine, Programs, measure_peak_memory, verify_same_output};
use fastrand::Rng;
use judge::error::Error;
use std::ops::RangeInclusive;

const COUNT: usize = 1_000_000;
/// The number of values in each workload of the typed calls.
const TYPED_COUNT: usize = 3 * COUNT;
const BILLION: i64 = 1_000_000_000;
const ROUNDS: usize = 31;

pub fn run_benchmarks(programs: &Programs) -> Result<(), Error> {
    compare_typed_calls(programs)?;
    compare_many_a_plus_b(programs)?;
    compare_other_calls(programs)
}

fn compare_typed_calls(programs: &Programs) -> Result<(), Error> {
    let executables =
        [programs.build_example("typed_std")?, programs.build_example("typed_fastio")?];
    let edges = generate_lines(|rng| {
        format!("{} {} {}", rng.u32(1..=200_000), rng.u32(1..=200_000), rng.u32(1..=BILLION as u32))
    });
    let generate_row = |range: RangeInclusive<i64>| {
        let mut rng = Rng::with_seed(0);
        String::from_iter((0..TYPED_COUNT).map(|_| format!("{} ", rng.i64(range.clone()))))
    };
    let (large, small) = (generate_row(0..=BILLION), generate_row(0..=100));

    print_table_header(&["Call", "Values", "Time"]);
    for (workload, call, description, input) in [
        ("edges", "read_vec::<(usize, usize, u64)>", "to 2·10⁵, 2·10⁵ and 10⁹", &edges),
        (
            "edges",
            "read_vec::<(usize, usize, u64)>",
            "the same, CRLF",
            &edges.replace('\n', "\r\n"),
        ),
        ("u32", "read_vec::<u32>", "to 10⁹", &large),
        ("u32", "read_vec::<u32>", "to 10⁹, one per line, CRLF", &large.replace(' ', "\r\n")),
        ("u32", "read_vec::<u32>", "to 100", &small),
        ("u32", "read_vec::<u32>", "0 and 1", &generate_row(0..=1)),
        ("i64", "read_vec::<i64>", "to ±10⁹", &generate_row(-BILLION..=BILLION)),
        ("rows", "read_vec::<u32>(3)", "to 10⁹", &large),
        ("rows", "read_vec::<u32>(3)", "to 100", &small),
        ("scalars", "read::<u64>", "to 10⁹", &large),
        ("scalars", "read::<u64>", "to 100", &small),
        ("write_usize", "write_line", "`usize` to 10⁶", &String::new()),
        ("write_i64", "write_line", "`i64` to ±10⁹", &String::new()),
        ("write_str", "write_line", "`YES` or `NO`", &String::new()),
    ] {
        let arguments = [workload.into(), TYPED_COUNT.to_string()];
        let commands = executables.each_ref().map(|program| [&program[..], &arguments].concat());
        print_call_row(programs, call, description, &commands, input)?;
    }
    Ok(())
}

fn compare_many_a_plus_b(programs: &Programs) -> Result<(), Error> {
    let candidates = [
        ("plain std", programs.build_example("sums_std")?),
        ("`read` and `write_line`", programs.build_example("sums_read")?),
        ("`int` and `line`", programs.build_example("sums_int")?),
        ("`int_in` and `line`", programs.build_example("sums_int_in")?),
    ];
    let all = candidates.each_ref().map(|(_, command_line)| command_line);
    let generators: [fn(&mut Rng) -> u64; 2] =
        [|rng| rng.u64(..=10_u64.pow(18)), |rng| generate_mixed_length(rng, 18)];
    let inputs = generators.map(|generate| {
        format!("{COUNT}\n") + &generate_lines(|rng| format!("{} {}", generate(rng), generate(rng)))
    });
    for input in &inputs {
        verify_same_output(&all, input)?;
    }
    let [uniform, mixed] =
        inputs.each_ref().map(|input| programs.measure_ratios(&all, input, ROUNDS));
    print_table_header(&["Many A + B", "Uniform to 10^18", "1 to 18 digits", "Peak memory"]);
    for (index, (name, command_line)) in candidates.iter().enumerate() {
        let peak_memory = measure_peak_memory(command_line, &inputs[0])?;
        println!("| {name} | {:.2}x | {:.2}x | {peak_memory} |", uniform[index], mixed[index]);
    }
    Ok(())
}

fn compare_other_calls(programs: &Programs) -> Result<(), Error> {
    let program = programs.build_example("calls")?;
    let numbers =
        ("1 to 9 digits", generate_lines(|rng| generate_mixed_length(rng, 9).to_string()));
    let digits = ("1 digit", generate_lines(|rng| rng.u8(..10).to_string()));
    let floats = ("6 decimals", generate_lines(|rng| format!("{:.6}", 1000.0 * rng.f64())));
    let text = ("4 to 80 characters", generate_lines(|rng| "ab c".repeat(rng.usize(1..=20))));
    let grid = ("4000 x 4000", format!("{}\n", "#.".repeat(2000)).repeat(4000));
    let empty_lines = ("1 to 10 digits", "\n".repeat(COUNT)); // Only its count of lines is used.
    let series_input = ("7 digits", empty_lines.1.clone());

    print_table_header(&["Call", "Values", "Time"]);
    for (call, (name, input)) in [
        ("int", &numbers),
        ("int", &digits),
        ("int_in", &numbers),
        ("int_in", &digits),
        ("parse::<usize>", &numbers),
        ("parse::<usize>", &digits),
        ("parse::<f64>", &floats),
        ("vec", &numbers),
        ("bytes", &grid),
        ("line", &text),
        ("line", &grid),
        ("words", &empty_lines),
        ("out.line", &empty_lines),
        ("padded", &empty_lines),
        ("series", &series_input),
    ] {
        let count = input.lines().count().to_string();
        let commands = ["std", "fastio"]
            .map(|library| [&*program[0], library, call, &count].map(String::from).into());
        print_call_row(programs, call, name, &commands, input)?;
    }
    Ok(())
}

/// Prints the time of the second of `commands`, which uses `call`, relative to the first.
fn print_call_row(
    programs: &Programs,
    call: &str,
    description: &str,
    commands: &[CommandLine; 2],
    input: &str,
) -> Result<(), Error> {
    verify_same_output(&commands.each_ref(), input)?;
    let ratio = programs.measure_ratios(&commands.each_ref(), input, ROUNDS)[1];
    println!("| `{call}` | {description} | {ratio:.2}x |");
    Ok(())
}

fn generate_lines(line: impl Fn(&mut Rng) -> String) -> String {
    let mut rng = Rng::with_seed(0);
    (0..COUNT).map(|_| line(&mut rng) + "\n").collect()
}

/// Returns a number of up to `max_digit_count` digits, with each length equally likely.
fn generate_mixed_length(rng: &mut Rng, max_digit_count: u32) -> u64 {
    let min = 10_u64.pow(rng.u32(..max_digit_count));
    rng.u64(min..10 * min)
}
