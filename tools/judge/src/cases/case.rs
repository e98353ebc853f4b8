//! One test case.

/// An input and its only correct output.
pub struct TestCase {
    pub name: String,
    pub input: Vec<u8>,
    pub expected_output: Vec<u8>,
    /// The bytes of the `.out` file before normalization. A program may print those too.
    pub raw_expected_output: Option<Vec<u8>>,
}

/// Returns the `contents` of a `.out` file with no trailing whitespace, and LF after each line.
pub fn normalize_expected_file(contents: &[u8]) -> Vec<u8> {
    let contents = contents.strip_suffix(b"\x1A").unwrap_or(contents); // `copy` appends Ctrl-Z.
    let terminator = if contents.contains(&b'\n') { b'\n' } else { b'\r' };
    trim_lines(contents, terminator, <[u8]>::trim_ascii_end)
}

/// Splits `text` at `terminator`, applies `trim` to each line, and removes trailing blank lines.
/// Returns the lines, each followed by LF.
pub fn trim_lines(text: &[u8], terminator: u8, trim: fn(&[u8]) -> &[u8]) -> Vec<u8> {
    let mut lines: Vec<&[u8]> = text.split(|&byte| byte == terminator).map(trim).collect();
    while lines.pop_if(|line| line.trim_ascii().is_empty()).is_some() {}
    lines.push(b"");
    lines.join(&b'\n')
}
