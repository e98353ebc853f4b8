//! The languages: how Baekjoon compiles and runs each, and its extra time and memory.

mod command;
pub mod java;
pub mod node;
mod table;

pub use command::{add_interpreter_flags, find_program_index};
pub use table::{ALL, RUST};

use std::io;
use std::path::Path;
use std::time::Duration;

/// In a command template, `FILE` is the source file, and a `./` is its directory.
pub struct Language {
    /// The name in the report.
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The names of the programs that run it, without version numbers.
    interpreters: &'static [&'static str],
    pub compiler: Compiler,
    /// Adds any files that the program needs to the directory in which it is compiled and run.
    pub prepare_directory: fn(&Path) -> io::Result<()>,
    run_template: &'static str,
    /// Returns the interpreter's arguments, given the user's and the scratch directory.
    rewrite_arguments: fn(&[String], &Path) -> Vec<String>,
    /// Returns the time limit, given the problem's.
    pub scale_time_limit: fn(Duration) -> Duration,
    /// Returns the memory limit in MB, given the problem's.
    pub scale_memory_limit: fn(u32) -> u32,
}

pub enum Compiler {
    /// The bundler, and then rustc.
    Bundler,
    Command(CompilerCommand),
}

/// A compiler, or an interpreter's syntax check.
pub struct CompilerCommand {
    pub template: &'static str,
    /// The values for `STANDARD` in `template`. Each is tried in turn, since Baekjoon offers all.
    pub standards: &'static [&'static str],
    /// A source that any working installation compiles.
    pub minimal_source: &'static str,
    /// Returns the rule that the entry point violates, if any. It gets the compiler's errors, or
    /// `None` on success, and the output directory.
    pub check_entry_point: fn(Option<&str>, &Path) -> Option<&'static str>,
}

impl Language {
    /// Returns the language of the source `file`, by its extension.
    pub fn from_source_path(file: &Path) -> Option<&'static Self> {
        let extension = get_extension(file);
        ALL.into_iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// Returns the language of `program`, which may be an interpreter or an executable script.
    pub fn from_program(program: &Path) -> Option<&'static Self> {
        Self::from_interpreter(program).or_else(|| Self::from_source_path(program))
    }

    fn from_interpreter(program: &Path) -> Option<&'static Self> {
        let name = program.file_name()?.to_str()?;
        let name = name.trim_end_matches(|c: char| c == '.' || c.is_ascii_digit());
        ALL.into_iter().find(|language| language.interpreters.contains(&name))
    }

    /// Returns the command that runs `file`, which was compiled in `directory`.
    pub fn make_run_command(&self, file: &Path, directory: &Path) -> Vec<String> {
        // Paths are absolute, since a program may change its working directory.
        let prefix = format!("{}/", directory.display());
        let argv = expand_command_template(self.run_template, file);
        argv.iter().map(|argument| argument.replace("./", &prefix)).collect()
    }
}

/// Splits `template` into arguments, with the submission name of `file` for `FILE`.
pub fn expand_command_template(template: &str, file: &Path) -> Vec<String> {
    let name = get_submission_name(file);
    template.split(' ').map(|argument| argument.replace("FILE", &name)).collect()
}

/// Returns the name under which a judge saves `file`.
pub fn get_submission_name(file: &Path) -> String {
    format!("Main.{}", get_extension(file))
}

fn get_extension(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
