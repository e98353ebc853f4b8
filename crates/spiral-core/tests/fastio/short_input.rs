//! `ShortInput` on good and bad text, with any read size.

use crate::readers::*;
use spiral_core::fastio::ShortInput;
use std::io::{self, Read};

/// Reads two numbers as a bin does.
fn read_two(input: impl Read) -> io::Result<[i64; 2]> {
    let mut input = ShortInput::read(input, 2)?;
    let numbers = [input.int_in("M", -99..=99)?, input.int_in("N", -99..=99)?];
    input.finish().map(|()| numbers)
}

#[test]
fn every_form_of_input_split_at_every_byte() {
    for text in [
        "-51 37",
        "\r\n\t-51\r37\r\n\r\n",
        "\u{2212}51\u{A0}+0037\u{3000}\u{3000}",
        "-51 37\x1A",
        "-51\n37\r\n\0\0\x1A\r\n",
        "-51\0\n\x1A\n37\n",
    ] {
        for bytes in list_encodings(text) {
            assert_eq!(read_two(ChunkedReader(&bytes, 1)).unwrap(), [-51, 37], "{bytes:?}");
            for cut in 0..=bytes.len() {
                let (head, tail) = bytes.split_at(cut);
                assert_eq!(
                    read_two(head.chain(tail)).unwrap(),
                    [-51, 37],
                    "{bytes:?} cut at {cut}"
                );
            }
        }
    }
}

#[test]
fn does_not_wait_past_the_last_line() {
    for text in ["5 3\n", "5\r\n3\r\n", "5 3 \n", "5 3\n\x1A"] {
        for bytes in list_encodings(text) {
            for size in [1, 3, usize::MAX] {
                assert_eq!(
                    read_two(ChunkedReader(&bytes, size).chain(BlockingReader)).unwrap(),
                    [5, 3],
                    "{text:?}"
                );
            }
        }
    }
}

#[test]
fn first_bad_token_is_named_for_any_read_size() {
    for (text, name, actual) in [
        (" \n", "M", "end of input"),
        ("5\n\x1A", "N", "end of input"),
        ("rows cols\n5 3\n", "M", "rows"),
        ("5 100\n", "N", "100"),
        ("5 3🐌\n", "N", "3🐌"),
        ("5 3\x004\n", "N", "3\\04"),
    ] {
        for bytes in list_encodings(text) {
            for size in [1, 3, usize::MAX] {
                let expected = format!("{name} must be an integer from -99 to 99, got {actual}");
                assert_eq!(get_error_message(read_two(ChunkedReader(&bytes, size))), expected);
            }
        }
    }
}

#[test]
fn extra_token_on_the_last_line_is_rejected_without_blocking() {
    for (text, extra) in [("5 3 7\n", "7"), ("2 10 000 7\r\n", "000"), ("5\n3\tx\n", "x")] {
        for size in [1, 4, usize::MAX] {
            let error = get_error_message(read_two(
                ChunkedReader(text.as_bytes(), size).chain(BlockingReader),
            ));
            assert_eq!(error, format!("the rest of the input must be blank, got {extra}"));
        }
    }
}

#[test]
fn later_lines_stay_unread() {
    for later in [&b""[..], b"7\n", b"\n\nthe end", b"\xE9 7", b"\x1A", &[b'7'; 2 << 20]] {
        let bytes = [b"5\r\n3\r\n", later].concat();
        let mut rest = &bytes[..];
        assert_eq!(read_two(&mut rest).unwrap(), [5, 3]);
        assert_eq!(rest.len(), later.len(), "the bytes left unread");
    }
}

#[test]
fn extra_line_is_ignored_with_every_line_terminator() {
    for end in ["\n", "\r\n", "\r"] {
        assert_eq!(read_two(["5", "3", "7", ""].join(end).as_bytes()).unwrap(), [5, 3], "{end:?}");
    }
}

#[test]
fn line_that_is_not_utf_8_is_rejected_as_such() {
    let [little, big] = encode_utf16("5 3\r\n");
    for bytes in [&little[..], &big, b"5\xA03\n", b"5\n3 \xE9\n", b"5 3\xE2\x88"] {
        let error = get_error_message(read_two(bytes));
        assert!(error.contains("UTF-8"), "expected UTF-8 named for {bytes:?}, got {error:?}");
    }
}

#[test]
fn input_limit_is_1_mib_and_a_truncated_line_is_not_parsed() {
    let too_long = "the input must be at most 1 MiB, got more";
    for filler in [" ", "\n", "0"] {
        let padded = |len: usize| filler.repeat(len - 3) + "5 3";
        assert_eq!(read_two(padded(1 << 20).as_bytes()).unwrap(), [5, 3]);
        assert_eq!(get_error_message(read_two(padded((1 << 20) + 1).as_bytes())), too_long);
        for cut_off in ["7\n", "\u{3000}\n"] {
            assert_eq!(
                get_error_message(read_two((padded(1 << 20) + cut_off).as_bytes())),
                too_long
            );
        }
    }
    for endless in [b'\n', b'7', 0] {
        assert_eq!(get_error_message(read_two(io::repeat(endless))), too_long);
    }
}

#[test]
fn interrupted_read_is_retried_and_other_errors_are_propagated() {
    let failing = |kind| b"5 ".chain(FailingReader(vec![kind])).chain(&b"3"[..]);
    assert_eq!(read_two(failing(io::ErrorKind::Interrupted)).unwrap(), [5, 3]);
    assert_eq!(
        read_two(failing(io::ErrorKind::TimedOut)).unwrap_err().kind(),
        io::ErrorKind::TimedOut
    );
}
