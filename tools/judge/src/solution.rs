//! Determines from the arguments what to judge, and explains common usage errors.

use crate::cli::Args;
use crate::error::{Error, Result};
use crate::language::{self, Language, find_program_index};
use crate::text::{quote_argument, quote_command};
use bundler::with_path_context;
use bundler::workspace::bins;
use std::fs;
use std::path::{Path, PathBuf};

pub enum Solution<'a> {
    /// The workspace's bins, and their submissions.
    WorkspaceBins,
    Source(&'a Path, &'static Language),
    Command(&'a [String]),
}

impl<'a> Solution<'a> {
    pub fn from_args(args: &'a Args) -> Result<Self> {
        let problem = args.problem.as_deref().unwrap_or_default();
        if let Some(file) = &args.source_file {
            let Some(language) = Language::from_source_path(file.as_ref()) else {
                let extensions = language::ALL.map(|language| language.extensions).concat();
                return Err(Error::Usage(format!(
                    "unsupported file extension in {file}; expected one of .{}\n{}",
                    extensions.join(", ."),
                    args.format_command_hint(problem)
                )));
            };
            fs::File::open(file).map_err(|error| with_path_context("read", file, error))?;
            return Ok(Self::Source(file.as_ref(), language));
        }
        let prefix = args.format_command_prefix(problem);
        match args.command.first() {
            None => Ok(Self::WorkspaceBins),
            Some(program) if is_non_executable_source(program) => Err(Error::Usage(format!(
                "{program} is a source file, not a program; to judge it, run:\n  {prefix} {}",
                quote_argument(program)
            ))),
            Some(program) if is_quoted_command(program) => {
                let mut argv = shlex::split(program).unwrap_or_default();
                argv.extend_from_slice(&args.command[1..]);
                Err(Error::Usage(format!(
                    "no program is named {}; pass the command without quotes:\n  {prefix} -- {}",
                    quote_argument(program),
                    quote_command(&argv)
                )))
            }
            Some(_) => Ok(Self::Command(&args.command)),
        }
    }

    /// The language whose extra time and memory apply.
    pub fn language(&self) -> Option<&'static Language> {
        match self {
            Self::WorkspaceBins => None,
            Self::Source(_, language) => Some(language),
            Self::Command(argv) => Language::from_program(argv[find_program_index(argv)].as_ref()),
        }
    }
}

/// Returns the element of `bins` that the argument PROBLEM selects, or `None` if it is omitted.
pub fn select_bin(args: &Args, bins: &[String]) -> Result<Option<String>> {
    let Some(problem) = &args.problem else { return Ok(None) };
    if let Some(bin) = bins::find_bin(bins, problem) {
        return Ok(Some(bin));
    }
    let path = Path::new(problem);
    let hint = if path.is_file() || Language::from_source_path(path).is_some() {
        let prefix = args.format_command_prefix("PROBLEM");
        format!("The problem comes before the file: {prefix} {}", quote_argument(problem))
    } else {
        "To add a problem, see \"Add a bin of your own\" in docs/submitting.md".into()
    };
    let expected = bins.join(", ");
    Err(Error::Usage(format!("unknown problem '{problem}'; expected one of: {expected}\n{hint}")))
}

/// Whether `program` is a source file, and not an executable script with a shebang.
fn is_non_executable_source(program: &str) -> bool {
    let has_shebang = |path: PathBuf| fs::read(path).is_ok_and(|text| text.starts_with(b"#!"));
    Path::new(program).is_file()
        && Language::from_source_path(program.as_ref()).is_some()
        && !which::which(program).is_ok_and(has_shebang)
}

/// Whether `program` is a whole command line in one argument, as some other tools accept it.
fn is_quoted_command(program: &str) -> bool {
    let starts_with_program =
        program.split_once(' ').is_some_and(|(first, _)| which::which(first).is_ok());
    starts_with_program && which::which(program).is_err()
}
