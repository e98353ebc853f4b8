//! The cost of only writing as many bytes as the argument specifies, from a 64 KiB buffer.

use std::io::Write;

fn main() {
    let mut remaining_len: usize = std::env::args().nth(1).unwrap().parse().unwrap();
    // A chunk that ends in a newline passes through std's line buffer in one system call.
    let mut buffer = [b'7'; 1 << 16];
    buffer[buffer.len() - 1] = b'\n';
    let mut out = std::io::stdout().lock();
    while remaining_len > 0 {
        let len = remaining_len.min(buffer.len());
        out.write_all(&buffer[buffer.len() - len..]).unwrap();
        remaining_len -= len;
    }
}
