//! Rewrites rustc's rendered errors to refer to the original files and lines.

use super::json::{CompilerOutput, SOURCE_NAME};
use crate::bundle::SourceLocation;
use crate::{Bundle, BundleKind};

/// The error code for a `mod NAME;` with no file. rustc's first help says to create the file.
const MISSING_MODULE_FILE: &str = "E0583";
const INLINE_MODULE_HELP: &str =
    "a judge takes one file, so write the module inline: mod NAME { ... }";
const LIBRARY_HELP: &str = "help: if a NAME.rs needs a package, add a NAME.std.rs beside it that \
    needs only std. For other causes, see \"Changing the library\" in docs/submitting.md";

/// Returns the message for the failed `output` of `compiler`. Its first line names the library's
/// file if the first error is there, and the user's `file` otherwise.
pub fn format_compile_error(
    output: &CompilerOutput,
    bundle: &Bundle,
    file: &str,
    compiler: &str,
) -> String {
    let errors = remap_diagnostics(output, bundle, file);
    let span = output.find_first_error_span();
    let Some(location) = span.and_then(|span| bundle.find_library_location(span.line)) else {
        return format!("{file} does not compile as one file with {compiler}:\n{errors}");
    };
    let kind = match bundle.kind {
        BundleKind::Program => "bundle",
        BundleKind::Snippet => "snippet",
    };
    format!("{location} does not compile in a {kind} with {compiler}:\n{errors}{LIBRARY_HELP}")
}

/// Returns the rendered errors of `output`, with each line of `bundle` at its original location.
pub fn remap_diagnostics(output: &CompilerOutput, bundle: &Bundle, file: &str) -> String {
    let mut rendered = output.render_errors();
    let missing_modules = output.errors().filter(|error| error.has_code(MISSING_MODULE_FILE));
    for help in missing_modules.filter_map(|error| error.help_messages.first()) {
        rendered = rendered.replace(help, INLINE_MODULE_HELP);
    }
    // rustc names a file once, above all the lines that it quotes from that file.
    let (mut text, mut quoted_file) = (String::new(), Some(file.into()));
    for line in rendered.lines() {
        let trimmed = line.trim_start();
        let is_file_header = trimmed.starts_with("--> ") || trimmed.starts_with("::: ");
        if is_file_header && let Some((line_number, column)) = parse_bundle_position(line) {
            let location = map_line(line_number, bundle, file);
            let arrow = &line[..line.len() - trimmed.len() + "--> ".len()];
            text += &format!("{arrow}{location}:{column}\n");
            quoted_file = Some(location.file);
        } else if quoted_file.is_some()
            && let Some((line_number, rest)) = split_line_number(line)
        {
            let (location, width) = (map_line(line_number, bundle, file), line.len() - rest.len());
            if quoted_file.replace(location.file.clone()) != Some(location.file.clone()) {
                text += &format!("{:width$}::: {location}\n", "");
            }
            text += &format!("{:width$}{rest}\n", location.line);
        } else {
            quoted_file.take_if(|_| is_file_header); // The following lines are from std.
            text += &(line.replace(SOURCE_NAME, file) + "\n");
        }
    }
    text
}

/// Returns the line and column of a `header` such as `--> Main.rs:3:14`.
fn parse_bundle_position(header: &str) -> Option<(usize, usize)> {
    let (line, column) = header.split_once(SOURCE_NAME)?.1.strip_prefix(':')?.split_once(':')?;
    Some((line.parse().ok()?, column.parse().ok()?))
}

/// Splits a quoted source `line` into its line number and the text after that.
fn split_line_number(line: &str) -> Option<(usize, &str)> {
    let rest = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let line_number = line[..line.len() - rest.len()].trim_start().parse().ok()?;
    Some((line_number, rest))
}

/// Returns the original location of `line_number`. A generated line maps to the last line of
/// `file`.
fn map_line(line_number: usize, bundle: &Bundle, file: &str) -> SourceLocation {
    let in_user_file =
        || SourceLocation { file: file.into(), line: line_number.min(bundle.user_line_count) };
    bundle.find_library_location(line_number).cloned().unwrap_or_else(in_user_file)
}
