//! `Writer` against std's formatting.

use spiral_core::fastio::Writer;
use std::io::{self, Write};

pub fn capture_output(write: impl FnOnce(&mut Writer<&mut Vec<u8>>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut Writer::new(&mut bytes)).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn join_values(values: impl Iterator<Item = i64>) -> String {
    values.map(|value| value.to_string()).collect::<Vec<_>>().join(" ")
}

/// The values around every change of digit count, and the two extremes.
fn list_boundary_values() -> impl Iterator<Item = i64> {
    let around = (0..19).flat_map(|digits| (-2..=2).map(move |offset| 10_i64.pow(digits) + offset));
    around.flat_map(|value| [value, -value]).chain([i64::MIN, i64::MAX])
}

fn assert_series(before: &str, first: i64, step: i64, growth: i64, len: i64) {
    let values = (0..len).map(|i| first + i * step + i * (i - 1) / 2 * growth);
    let actual = capture_output(|out| {
        write!(out, "{before}")?;
        out.series(first, step, growth, len)?;
        out.line([7])
    });
    let expected = format!("{before}{}\n", join_values(values.chain([7])));
    assert!(actual == expected, "series({first}, {step}, {growth}, {len}) at {}", before.len());
}

#[test]
fn integers_of_every_length() {
    let mut rng = fastrand::Rng::with_seed(5);
    let random = (0..50_000).map(|_| rng.i64(..) >> rng.u32(0..64));
    let values: Vec<_> = list_boundary_values().chain(-2000..2000).chain(random).collect();
    assert!(
        capture_output(|out| out.line(values.clone())) == join_values(values.into_iter()) + "\n"
    );
}

#[test]
fn padding_to_any_width() {
    for value in list_boundary_values() {
        for width in (0..24).chain([1000]) {
            let actual =
                capture_output(|out| out.padded(value, width).and(out.padded(value, width)));
            assert_eq!(actual, format!("{value:width$} {value:width$}"));
        }
    }
}

#[test]
fn only_integers_in_a_row_get_a_space() {
    let text = capture_output(|out| {
        out.line([])?;
        out.int(1)?;
        out.flush()?;
        out.int(2)?;
        write!(out, ",")?;
        out.line([3])?;
        out.line([4])
    });
    assert_eq!(text, "\n1 2,3\n4\n");
}

#[test]
fn series_across_every_change_of_digit_count() {
    for edge in list_boundary_values().filter(|edge| edge.unsigned_abs() < 1 << 62) {
        for (step, growth) in
            [(1, 0), (-1, 0), (0, 0), (333, 0), (-1001, 0), (9, 8), (-90, 8), (40, -8)]
        {
            for len in [-1, 0, 1, 2, 30] {
                assert_series("", edge - 5 * step, step, growth, len);
            }
        }
    }
    assert_series("", i64::MAX - 2, 1, 0, 3);
    assert_series("", i64::MIN + 2, -1, 0, 3);
    assert_series("", 5000, i64::MIN, 0, 2);
}

#[test]
fn long_series_through_many_buffers() {
    assert_series("", -50, 1, 0, 120_000);
    assert_series("", 1_050_000, -1, 0, 120_000);
    assert_series("", 100_000_000, -40_000, 8, 20_000);
}

#[test]
fn everything_at_every_offset_from_the_buffers_end() {
    for used in 65_536 - 40..65_536 + 40 {
        let before = "x".repeat(used);
        for first in (2..10).map(|digits| 10_i64.pow(digits) - 3) {
            assert_series(&before, first, 1, 0, 12);
            assert_series(&before, first - 9, 1, 8, 12);
        }
        let actual = capture_output(|out| {
            write!(out, "{before}")?;
            out.line([i64::MIN, i64::MIN])?;
            out.padded(-1, 30)
        });
        assert!(actual == format!("{before}{0} {0}\n{1:30}", i64::MIN, -1));
    }
}

#[test]
fn errors_are_returned_once_the_buffer_fills() {
    let mut full = [0; 10];
    let mut out = Writer::new(&mut full[..]);
    assert!(out.series(0, 1, 0, i64::MAX).is_err());
    assert!(out.line(0..).is_err());
    assert!(out.padded(0, usize::MAX).is_err());
    assert!(out.int(1).and_then(|()| out.flush()).is_err());
}

#[test]
fn words_are_spaced_like_integers() {
    let text = capture_output(|out| {
        out.int(1)?;
        out.word(format_args!("{:.3}", 1.0 / 3.0))?;
        out.padded(2, 3)?;
        out.words([usize::MIN, 7])?;
        out.words([""; 0])?;
        out.word('x')?;
        out.line([5])?;
        out.words("달 b".split(' '))
    });
    assert_eq!(text, "1 0.333   2 0 7\n\nx 5\n달 b\n");
}

#[test]
fn words_longer_than_the_buffer() {
    for len in [65_535, 65_536, 65_537, 300_000] {
        let long = "x".repeat(len);
        assert!(capture_output(|out| out.words([&long, &long])) == format!("{long} {long}\n"));
    }
}

#[test]
fn every_three_digits_in_every_position() {
    let shifted = (0..16).flat_map(|index| (0..1000).map(move |n| n * 10_i64.pow(index)));
    let values: Vec<_> = shifted.flat_map(|n| [n, n + 10_i64.pow(18), -n]).collect();
    assert!(
        capture_output(|out| out.line(values.clone())) == join_values(values.into_iter()) + "\n"
    );
}
