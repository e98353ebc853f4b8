//! The shell commands that save a counterexample as golden files.

use crate::cases::TestCase;
use crate::cli::Args;
use crate::text::quote_argument;
use std::path::Path;
use std::{env, fs, io};

/// The maximum number of bytes that a command has inline.
const MAX_INLINE_LEN: usize = 200;

/// Returns the commands that save `case` as `testdata/NAME.in` and `.out`. Longer contents are
/// written under the target directory, and the command copies that file.
pub fn prepare_save_commands(args: &Args, name: &str, case: &TestCase) -> io::Result<String> {
    let mut commands = String::new();
    for (extension, bytes) in [("in", &case.input), ("out", &case.expected_output)] {
        let file_name = format!("{name}.{extension}");
        let destination = quote_path(&args.root.join("testdata").join(&file_name));
        if bytes.len() <= MAX_INLINE_LEN {
            let end_of_options = if bytes.starts_with(b"-") { "-- " } else { "" };
            commands +=
                &format!("  printf {end_of_options}'{}' > {destination}\n", bytes.escape_ascii());
        } else {
            let directory = args.target_directory.join("counterexamples");
            fs::create_dir_all(&directory)?;
            fs::write(directory.join(&file_name), bytes)?;
            commands +=
                &format!("  cp {} {destination}\n", quote_path(&directory.join(&file_name)));
        }
    }
    Ok(commands)
}

/// Returns `path` as a shell argument, relative to the working directory if it is inside that.
fn quote_path(path: &Path) -> String {
    let working_directory = env::current_dir().unwrap_or_default();
    quote_argument(&path.strip_prefix(working_directory).unwrap_or(path).to_string_lossy())
}
