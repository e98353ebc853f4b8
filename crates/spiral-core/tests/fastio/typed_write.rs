//! `write_line`, compared with std's `Display`.

use crate::writer::capture_output;
use spiral_core::fastio::{Writable, Writer};
use std::fmt::Display;
use std::io::Write;

fn assert_matches_display<T: Writable + Display>(values: impl Iterator<Item = T>) {
    let values = Vec::from_iter(values);
    let texts = Vec::from_iter(values.iter().map(T::to_string));
    let lines = capture_output(|out| values.iter().try_for_each(|value| out.write_line(value)));
    assert!(lines == texts.join("\n") + "\n", "{}", std::any::type_name::<T>());
    assert!(capture_output(|out| out.write_line(&values)) == texts.join(" ") + "\n");
}

#[test]
fn integers_of_every_type_match_display() {
    let mut rng = fastrand::Rng::with_seed(16);
    let powers = (0..128).map(|bits| 1 << bits).chain((0..39).map(|zeros| 10_u128.pow(zeros)));
    let mut magnitudes = Vec::from_iter(powers.flat_map(|n| [n - 1, n, n + 1]));
    magnitudes.extend((0..10_000).map(|_| rng.u128(..) >> rng.u32(..128)));
    let values = || magnitudes.iter().flat_map(|&n| [n, n.wrapping_neg()]);
    macro_rules! assert_types {
        ($($type:ty)*) => { $(assert_matches_display(values().map(|n| n as $type));)* };
    }
    assert_types!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
}

#[test]
fn floats_and_text_match_display() {
    let mut rng = fastrand::Rng::with_seed(17);
    assert_matches_display((0..2000).map(|_| f64::from_bits(rng.u64(..))));
    assert_matches_display((0..2000).map(|_| f32::from_bits(rng.u32(..))));
    assert_matches_display((0..2000).map(|_| rng.char(..)));
    assert_matches_display([0, 1, 65_535, 0, 65_537, 200_000].map(|n| "달".repeat(n)).into_iter());
}

#[test]
fn elements_are_separated_by_one_space() {
    let text = capture_output(|out| {
        out.write_line("YES")?;
        out.write_line([1_usize])?;
        out.write_line([0_u8; 0])?;
        out.write_line(&mut [1, 2, 3][1..])?;
        out.write_line((2, "edges"))?;
        out.write_line(('a', String::from("b"), format_args!("{:.2}", 0.5)))?;
        out.write_line((1, Vec::<u8>::new(), vec![(2, 3), (4, 5)], &&6))?;
        out.write_line((1, 2, 3, 4, 5))?;
        out.int(0)?;
        out.write_line((1, 2, 3, 4, 5, 6))?;
        write!(out, "Case 1: ")?;
        out.write_line(-7)
    });
    let expected =
        "YES\n1\n\n2 3\n2 edges\na b 0.50\n1 2 3 4 5 6\n1 2 3 4 5\n0 1 2 3 4 5 6\nCase 1: -7\n";
    assert_eq!(text, expected);
}

#[test]
fn long_line_is_streamed_and_returns_errors() {
    let mut output = [0; 10];
    let mut out = Writer::new(&mut output[..]);
    assert!(out.write_line(vec![7_u8; 100_000]).is_err());
    assert!(out.write_line("x".repeat(200_000)).is_err());
}
