//! Interactive use: nothing waits for more than it needs, and a flush reaches the other side.

use crate::readers::*;
use spiral_core::fastio::{Scanner, Writer};
use std::cell::RefCell;
use std::io::{self, BufWriter, Read, Write};

#[test]
fn no_call_blocks_for_unneeded_input() {
    for bytes in list_encodings("1\n2 3\r\n#.\n달 🐌\r\nx\n") {
        for size in [1, 3, usize::MAX] {
            let mut input = Scanner::new(ChunkedReader(&bytes, size).chain(BlockingReader));
            assert_eq!(input.int().unwrap(), 1);
            assert_eq!(input.vec::<u8>(2).unwrap(), [2, 3]);
            assert_eq!(input.bytes().unwrap(), b"#.");
            assert_eq!(input.line().unwrap(), "달 🐌");
            assert!(!input.at_end().unwrap());
            assert_eq!(input.line().unwrap(), "x");
        }
    }
}

#[test]
fn multibyte_separator_ends_a_token_without_blocking() {
    for text in ["37\u{A0}", "37\u{3000}"] {
        for size in [1, 3, usize::MAX] {
            let mut input =
                Scanner::new(ChunkedReader(text.as_bytes(), size).chain(BlockingReader));
            assert_eq!(input.int().unwrap(), 37, "{text:?}");
        }
    }
}

/// Responds to each number that it receives with twice that number.
struct DoublingPeer<'a>(&'a RefCell<Vec<u8>>);

impl Write for DoublingPeer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Read for DoublingPeer<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let question = String::from_utf8(self.0.take()).unwrap();
        let number: i64 = question.trim().parse().expect("a question has arrived");
        format!("{}\n", 2 * number).as_bytes().read(buffer)
    }
}

#[test]
fn flush_propagates_to_the_inner_writer() {
    let received = RefCell::default();
    let mut input = Scanner::new(DoublingPeer(&received));
    let mut out = Writer::new(BufWriter::new(DoublingPeer(&received)));
    for question in 1..=3 {
        out.line([question]).unwrap();
        out.flush().unwrap();
        assert_eq!(input.int().unwrap(), 2 * question);
    }
}
