//! `Scanner` on good and bad text, with any read size.

use crate::readers::*;
use spiral_core::fastio::Scanner;
use std::io::{self, Read};

#[test]
fn random_integers_parse_in_any_format_and_read_size() {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut values = vec![0, i64::MIN, i64::MAX, -i64::MAX];
    values.extend((0..6000).map(|_| rng.i64(..) >> rng.u32(0..64)));
    let mut text = String::new();
    for value in &values {
        let separators = [" ", " ", "\n", "\t", "\r\n", "\r", "\n\n ", "\u{A0}", "\u{3000}"];
        let signs = if *value < 0 { ["-", "\u{2212}"] } else { ["", "+"] };
        text += separators[rng.usize(..separators.len())];
        text += signs[rng.usize(..4) / 3];
        text += ["", "", "0", "000000000000000000000"][rng.usize(..4)];
        text += &value.unsigned_abs().to_string();
    }
    for bytes in list_encodings(&text) {
        for size in [1, 7, usize::MAX] {
            let mut input = Scanner::new(ChunkedReader(&bytes, size));
            for &value in &values {
                assert_eq!(input.int().unwrap(), value);
            }
            input.finish().unwrap();
        }
    }
}

#[test]
fn words_and_other_types() {
    let long = "ab".repeat(100_000);
    for bytes in list_encodings(&format!("달팽이 é {long} \u{2212}2.5 18446744073709551615 x"))
    {
        let mut input = Scanner::new(&bytes[..]);
        assert_eq!([(); 3].map(|()| input.word().unwrap()), ["달팽이", "é", &long]);
        assert_eq!(input.parse::<f64>().unwrap(), -2.5);
        assert_eq!(input.parse::<u64>().unwrap(), u64::MAX);
        assert_eq!(input.parse::<u8>().unwrap_err().to_string(), "a value must be u8, got x");
        assert!(input.word().unwrap_err().to_string().ends_with("got end of input"));
    }
    assert_eq!(Scanner::new("🐌".as_bytes()).word().unwrap(), "🐌");
    assert!(Scanner::new(&b"caf\xE9"[..]).word().is_err());
}

#[test]
fn non_integer_is_rejected_on_both_paths() {
    let overflows = ["9223372036854775808", "-9223372036854775809", "18446744073709551617"];
    for token in
        ["x", "3.0", "5,3", "-", "+", "--1", "1-", "1e3", "\u{2035}"].iter().chain(&overflows)
    {
        // The first call has no text yet, so it takes the slow path. The fast one needs padding.
        for bytes in list_encodings(&format!("{token} {token}\n{:24}", "")) {
            let mut input = Scanner::new(&bytes[..]);
            for error in [input.int().unwrap_err(), input.int().unwrap_err()] {
                assert_eq!(error.kind(), io::ErrorKind::InvalidData);
                assert!(error.to_string().ends_with(&format!("got {token}")), "{error}");
            }
        }
    }
}

#[test]
fn endless_digits_are_rejected() {
    for digit in *b"07" {
        let error = Scanner::new(io::repeat(digit)).int_in("N", 0..=9).unwrap_err();
        let head = char::from(digit).to_string().repeat(24);
        assert_eq!(error.to_string(), format!("N must be an integer from 0 to 9, got {head}..."));
    }
}

#[test]
fn never_waits_past_the_last_line() {
    for (line, clean) in [("5 3\n", true), ("5 3 \r\n", true), ("5 3 7\n", false), ("5 3 7", false)]
    {
        for bytes in list_encodings(line) {
            let mut input = Scanner::new(bytes.chain(BlockingReader));
            assert_eq!([input.int().unwrap(), input.int().unwrap()], [5, 3]);
            assert_eq!(input.finish().is_ok(), clean, "{line:?}");
        }
    }
}

#[test]
fn finish_detects_a_token_at_the_end_of_the_buffer() {
    let text = format!("1{}x", " ".repeat(65_534));
    let mut input = Scanner::new(text.as_bytes().chain(BlockingReader));
    input.int().unwrap();
    assert_eq!(get_error_message(input.finish()), "the rest of the input must be blank, got x");
}

#[test]
fn only_numbers_normalize_the_unicode_minus_sign() {
    for_each_encoding("a−b −1 − −1 −1 −1.5", |input| {
        assert_eq!(input.word().unwrap(), "a−b");
        assert_eq!(input.bytes().unwrap(), "−1".as_bytes());
        assert_eq!(input.parse::<char>().unwrap(), '−');
        assert_eq!([input.int().unwrap(), input.parse().unwrap()], [-1, -1]);
        assert_eq!(input.parse::<f64>().unwrap(), -1.5);
    });
}

#[test]
fn vectors_and_rows_of_a_grid() {
    for_each_encoding("3 1 4\r\n0.5 \u{2212}2\n#.#\n달.\n", |input| {
        assert_eq!(input.vec::<usize>(3).unwrap(), [3, 1, 4]);
        assert_eq!(input.vec::<u8>(0).unwrap(), []);
        assert_eq!(input.vec::<f64>(2).unwrap(), [0.5, -2.0]);
        assert_eq!(input.bytes().unwrap(), b"#.#");
        assert_eq!(input.bytes().unwrap(), "달.".as_bytes());
        assert!(input.at_end().unwrap());
    });
}

#[test]
fn huge_count_with_a_short_input_is_an_error() {
    let values = Scanner::new(&b"1 2"[..]).vec::<u64>(usize::MAX);
    assert_eq!(get_error_message(values), "a value must be u64, got end of input");
}

#[test]
fn messages_have_short_type_names() {
    let mut input = Scanner::new(io::empty());
    let no_word = "a value must be a word, got end of input";
    assert_eq!(get_error_message(input.word()), no_word);
    assert_eq!(get_error_message(input.bytes()), no_word);
    assert_eq!(get_error_message(input.vec::<String>(1)), no_word);
    assert_eq!(get_error_message(input.line()), "a line must be text, got end of input");
    let address = input.parse::<std::net::Ipv4Addr>();
    assert_eq!(get_error_message(address), "a value must be Ipv4Addr, got end of input");
}

#[test]
fn loop_to_the_end_distinguishes_invalid_input_from_eof() {
    let sum = |input: &mut Scanner<ChunkedReader>| {
        let mut sum = 0;
        while !input.at_end()? {
            sum += input.int()?;
        }
        Ok(sum)
    };
    for_each_encoding("1 2 3 \r\n\u{3000}\n", |input| assert_eq!(sum(input).unwrap(), 6));
    for_each_encoding("", |input| assert_eq!(sum(input).unwrap(), 0));
    for_each_encoding("1 2 x 3", |input| assert!(get_error_message(sum(input)).ends_with("got x")));
}

#[test]
fn debug_shows_no_buffer_and_does_not_read() {
    assert_eq!(format!("{:?}", Scanner::new(BlockingReader)), "Scanner { .. }");
}

#[test]
fn integer_may_have_64_kib_and_no_more() {
    let padded = |len: usize| format!("{}7\n", "0".repeat(len - 1));
    for_each_encoding(&padded(65_536), |input| assert_eq!(input.int().unwrap(), 7));
    for_each_encoding(&padded(65_537), |input| {
        assert!(get_error_message(input.int()).ends_with("000..."))
    });
}

#[test]
fn value_out_of_range_is_quoted_as_typed_and_skipped() {
    for_each_encoding(&format!("0 007 5 {:30}", ""), |input| {
        assert_eq!(input.int().unwrap(), 0);
        assert_eq!(
            get_error_message(input.int_in("N", 1..=6)),
            "N must be an integer from 1 to 6, got 007"
        );
        assert_eq!(input.int_in("N", 1..=6).unwrap(), 5);
    });
}

#[test]
fn files_that_were_joined_may_each_have_a_byte_order_mark() {
    for_each_encoding("1\n\u{FEFF}2\u{FEFF}3", |input| {
        assert_eq!(input.vec::<u8>(3).unwrap(), [1, 2, 3])
    });
}
