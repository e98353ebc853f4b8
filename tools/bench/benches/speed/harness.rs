//! The harness: interleaved rounds, medians and Markdown tables.

use std::time::Duration;

/// Returns the median seconds of each candidate. Every round times them all, in a shuffled order,
/// so that any drift in the machine's speed affects them equally.
pub fn measure_interleaved(
    candidate_count: usize,
    round_count: usize,
    mut measure: impl FnMut(usize) -> Duration,
) -> Vec<f64> {
    let mut rng = fastrand::Rng::with_seed(0);
    let mut order: Vec<usize> = (0..candidate_count).collect();
    let mut times = vec![Vec::new(); candidate_count];
    for _ in 0..round_count {
        rng.shuffle(&mut order);
        for &candidate in &order {
            times[candidate].push(measure(candidate));
        }
    }
    times.iter_mut().map(|times| find_median(times).as_secs_f64()).collect()
}

pub fn find_median<T: Copy + Ord>(values: &mut [T]) -> T {
    *values.select_nth_unstable(values.len() / 2).1
}

/// Prints the header of a Markdown table.
pub fn print_table_header(titles: &[&str]) {
    println!("\n| {} |\n|{}", titles.join(" | "), "---|".repeat(titles.len()));
}
