//! Compiles a source file in any language except Rust.

use super::tool::{make_tool_command, run_tool};
use crate::error::{Error, Result};
use crate::language::{CompilerCommand, expand_command_template, get_submission_name};
use bundler::with_path_context;
use bundler::workspace::decode::read_text;
use std::path::Path;
use std::{fs, io};

/// Compiles a copy of `file` in `directory` with `compiler`.
pub fn compile_source(compiler: &CompilerCommand, file: &Path, directory: &Path) -> Result<()> {
    // A `?` is valid in any encoding that a line such as `# coding: cp949` may declare.
    let source = read_text(file)?.replace(char::REPLACEMENT_CHARACTER, "?");
    let errors = try_standards(compiler, file, &source, directory)?;
    let path = file.to_string_lossy();
    if let Some(rule) = (compiler.check_entry_point)(errors.as_deref(), directory) {
        return Err(Error::from_compiler(format!("{path}: {rule}"), ""));
    }
    let Some(errors) = errors else { return Ok(()) };
    // A toolchain shim with no toolchain installed fails in the same way as invalid source.
    if let Some(cause) = try_standards(compiler, file, compiler.minimal_source, directory)? {
        let argv = expand_command_template(compiler.template, file);
        return Err(with_path_context("start", &argv[0], cause).into());
    }
    let diagnostics = errors.replace(&get_submission_name(file), &path);
    Err(Error::from_compiler(format!("{path} does not compile:"), diagnostics))
}

/// Compiles `source`, under the submission name of `file`, with each standard until one succeeds.
/// Returns the errors of the first standard if none does.
fn try_standards(
    compiler: &CompilerCommand,
    file: &Path,
    source: &str,
    directory: &Path,
) -> io::Result<Option<String>> {
    fs::write(directory.join(get_submission_name(file)), source)?;
    let mut first_errors = None;
    for standard in compiler.standards {
        let argv = expand_command_template(&compiler.template.replace("STANDARD", standard), file);
        let output = run_tool(make_tool_command(&argv[0], directory).args(&argv[1..]))?;
        match output.status.code() {
            Some(0) => return Ok(None),
            Some(_) => first_errors.get_or_insert(String::from_utf8_lossy(&output.stderr).into()),
            None => return Err(with_path_context("run", &argv[0], output.status)),
        };
    }
    Ok(first_errors)
}
