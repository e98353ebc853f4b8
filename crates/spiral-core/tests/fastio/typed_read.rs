//! `read` and `read_vec`, compared with std's `FromStr` and with `parse`.

use crate::readers::*;
use fastrand::Rng;
use spiral_core::fastio::{Readable, Scanner};
use std::fmt::Debug;
use std::io::Read;
use std::str::FromStr;

const READ_SIZES: [usize; 4] = [7, 200, 4099, usize::MAX];

/// Returns the integers around each power of two and of ten, with each sign, and malformed tokens.
fn list_boundary_tokens() -> Vec<String> {
    let powers = (0..128).map(|bits| 1 << bits).chain((0..39).map(|zeros| 10_u128.pow(zeros)));
    let magnitudes = powers.flat_map(|n| [n - 1, n, n + 1]).chain([u128::MAX]);
    let signed = magnitudes.flat_map(|n| ["", "-", "+", "00"].map(|sign| format!("{sign}{n}")));
    let malformed = "- + --1 1- 1.5 1e3 nan x 달 1,2 1\x012 \x01 : / 0x1 \
        340282366920938463463374607431768211456 99999999999999999999999";
    signed.chain(malformed.split(' ').map(String::from)).collect()
}

fn join_tokens(tokens: &[String], rng: &mut Rng) -> String {
    let rare = ["\n", "\r\n", "\t", "  ", "\u{C}", "\u{B}", "\u{A0}", &" ".repeat(70)];
    let mut pick = || if rng.u8(..8) == 0 { rare[rng.usize(..rare.len())] } else { " " };
    tokens.iter().map(|token| format!("{token}{}", pick())).collect()
}

fn assert_read_matches_std<T: Readable + FromStr + Debug>() {
    let (tokens, mut rng) = (list_boundary_tokens(), Rng::with_seed(13));
    let text = join_tokens(&tokens, &mut rng);
    for size in READ_SIZES {
        let [mut typed, mut untyped] =
            [(); 2].map(|()| Scanner::new(ChunkedReader(text.as_bytes(), size)));
        for token in &tokens {
            let actual = typed.read::<T>();
            // NaN differs from itself, so the values are compared as text.
            let expected = token.parse::<T>().ok();
            assert_eq!(format!("{:?}", actual.as_ref().ok()), format!("{expected:?}"), "{token}");
            assert_eq!(format!("{actual:?}"), format!("{:?}", untyped.parse::<T>()));
        }
    }
}

fn assert_read_vec_matches_std<T: Readable + FromStr + Debug + PartialEq>() {
    let mut rng = Rng::with_seed(14);
    let (valid, invalid): (Vec<_>, Vec<_>) =
        list_boundary_tokens().into_iter().partition(|token| token.parse::<T>().is_ok());
    for size in READ_SIZES.repeat(10) {
        // Few candidates give short tokens, and so full blocks.
        let candidates = &valid[..=rng.usize(..valid.len()) >> rng.u32(..6)];
        let mut tokens = Vec::from_iter((0..600).map(|_| rng.choice(candidates).unwrap().clone()));
        let expected = Vec::from_iter(tokens.iter().map(|token| token.parse::<T>().ok().unwrap()));
        let (first_len, invalid_index) = (rng.usize(..300), rng.usize(300..400));
        tokens[invalid_index].clone_from(rng.choice(&invalid).unwrap());

        let text = join_tokens(&tokens, &mut rng);
        let mut input = Scanner::new(ChunkedReader(text.as_bytes(), size));
        assert_eq!(input.read_vec::<T>(first_len).unwrap(), expected[..first_len]);
        let mut invalid_token = Scanner::new(tokens[invalid_index].as_bytes());
        let expected_error = get_error_message(invalid_token.parse::<T>());
        assert_eq!(get_error_message(input.read_vec::<T>(400)), expected_error);
        let rest = &expected[invalid_index + 1..];
        assert_eq!(input.read_vec::<T>(rest.len()).unwrap(), rest);
        assert!(input.at_end().unwrap());
    }
}

macro_rules! for_each_integer_type {
    ($function:ident) => {
        for_each_integer_type!($function: i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize)
    };
    ($function:ident: $($type:ty)*) => { $($function::<$type>();)* };
}

#[test]
fn read_accepts_exactly_what_parse_does() {
    for_each_integer_type!(assert_read_matches_std);
    assert_read_matches_std::<f32>();
    assert_read_matches_std::<f64>();
    assert_read_matches_std::<char>();
    assert_read_matches_std::<String>();
}

#[test]
fn read_vec_matches_std_and_resumes_after_an_error() {
    for_each_integer_type!(assert_read_vec_matches_std);
}

#[test]
fn read_vec_of_random_integers_spans_many_buffers() {
    let mut rng = Rng::with_seed(15);
    let values = Vec::from_iter((0..40_000).map(|_| rng.i64(..) >> rng.u32(..64)));
    let text = join_tokens(&Vec::from_iter(values.iter().map(i64::to_string)), &mut rng);
    for text in [text.replace('-', "\u{2212}"), text] {
        assert!(Scanner::new(text.as_bytes()).read_vec::<i64>(values.len()).unwrap() == values);
    }
}

#[test]
fn read_vec_consumes_exactly_n_tokens_and_does_not_block() {
    for n in 1..200 {
        for (terminator, next_line) in [("\n", ""), ("\r\n", ""), (" x\n", "x")] {
            let row = vec!["1"; n].join(" ") + terminator;
            let mut input = Scanner::new(row.as_bytes().chain(BlockingReader));
            assert_eq!(input.read_vec::<u8>(n).unwrap(), vec![1; n]);

            let text = format!("{row}\n{}", "2 ".repeat(100));
            let mut input = Scanner::new(text.as_bytes());
            input.read_vec::<u8>(n).unwrap();
            assert_eq!(input.line().unwrap(), next_line);
        }
    }
}

#[test]
fn reads_tuples_of_two_to_six() {
    for_each_encoding("1 x\n2 -3 4.5\nab 1 2 3\n1 2 3 4 5\n1 2 3 4 5 6\n1 2 3 4 5 6", |input| {
        assert_eq!(input.read::<(u8, char)>().unwrap(), (1, 'x'));
        assert_eq!(input.read::<(usize, i128, f32)>().unwrap(), (2, -3, 4.5));
        assert_eq!(input.read::<(String, u8, u8, u8)>().unwrap(), ("ab".into(), 1, 2, 3));
        assert_eq!(input.read::<(u8, u8, u8, u8, u8)>().unwrap(), (1, 2, 3, 4, 5));
        assert_eq!(input.read::<(u8, u8, u8, u8, u8, u8)>().unwrap(), (1, 2, 3, 4, 5, 6));
        assert_eq!(input.read_vec::<(u8, (u8, u8))>(2).unwrap(), [(1, (2, 3)), (4, (5, 6))]);
    });
}

#[test]
fn error_names_the_type_and_the_token() {
    for_each_encoding(&format!("0 256 -1 1 ab{:30}", ""), |input| {
        assert_eq!(input.read::<u8>().unwrap(), 0);
        assert_eq!(get_error_message(input.read::<u8>()), "a value must be u8, got 256");
        assert_eq!(get_error_message(input.read::<usize>()), "a value must be usize, got -1");
        assert_eq!(get_error_message(input.read::<(u8, char)>()), "a value must be char, got ab");
    });
}

#[test]
fn huge_count_with_a_short_input_is_an_error() {
    let values = Scanner::new(&b"1 2"[..]).read_vec::<u64>(usize::MAX);
    assert_eq!(get_error_message(values), "a value must be u64, got end of input");
}
