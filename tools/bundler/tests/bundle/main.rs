//! The bundler, tested through its command line.
#![cfg(unix)]

mod builtin_snippets;
mod cfg_select;
mod command_line;
mod common;
mod doc_examples;
mod editions;
mod impls;
mod libraries;
mod macro_argument_impls;
mod macro_impls;
mod macros;
mod manifests;
mod pruning;
mod rejections;
mod same_as_cargo;
mod snippet_types;
mod snippets;
mod sources;
mod submissions;
mod test_workspace;
mod user_modules;

use common::{CommandOutput, create_temp_file, get_scratch_directory, run_command};
use std::process::Command;

/// Returns the executable that bundle.sh runs, with a working directory other than the root.
fn make_bundler_command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bundler"));
    command.current_dir(get_scratch_directory());
    command
}

/// Returns what the bundler prints for `name`.
fn get_bundle(name: &str) -> String {
    run_command(make_bundler_command().arg(name)).assert_exit_code(0).stdout.clone()
}

/// Runs the bundler on a loose file, mine.rs, that contains `source`.
fn bundle_source(source: impl AsRef<[u8]>) -> CommandOutput {
    let (_directory, path) = create_temp_file("mine.rs", source);
    run_command(make_bundler_command().arg(path))
}
