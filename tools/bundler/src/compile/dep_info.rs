//! Reads rustc's dep-info file, which lists the files and variables that a compilation read.

use super::json::CompilerOutput;
use crate::{Diagnostic, Error, Level};
use std::{fs, io};

/// An environment variable that `env!` or `option_env!` read.
pub struct VariableRead {
    name: String,
    is_set: bool,
}

impl VariableRead {
    /// Returns a note if the variable is set on this machine.
    pub fn make_note(&self) -> Option<Diagnostic> {
        let name = &self.name;
        let message =
            format!("the bundle reads ${name} at compile time; a judge's value may differ");
        self.is_set.then(|| Diagnostic::new(Level::Note, message))
    }
}

/// Rejects the bundle of `file` if its compilation read another file. Returns the variables read.
pub fn check_dep_info(file: &str, output: &CompilerOutput) -> Result<Vec<VariableRead>, Error> {
    let path = output.artifacts.get("dep-info");
    let path = path.ok_or_else(|| io::Error::other("rustc reported no dep-info file"))?;
    let dep_info = fs::read_to_string(path)?;
    // The first dependency is the source itself.
    let rules = dep_info.lines().filter(|line| !line.starts_with('#'));
    if let Some(dependency) = rules.filter_map(|line| line.strip_suffix(':')).nth(1) {
        let dependency = dependency.replace("\\ ", " ");
        let message = format!("{file} needs {dependency}, which a judge will not have");
        return Err(Error::Unsupported(message));
    }
    let parse_variable = |entry: &str| match entry.split_once('=') {
        Some((name, _value)) => VariableRead { name: name.into(), is_set: true },
        None => VariableRead { name: entry.into(), is_set: false },
    };
    let entries = dep_info.lines().filter_map(|line| line.strip_prefix("# env-dep:"));
    Ok(entries.map(parse_variable).collect())
}
