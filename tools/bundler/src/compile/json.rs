//! Parses the output of `rustc --error-format=json`.

use crate::Level;
use crate::parse::tokens::ByteRange;
use serde_json::{Value, json};
use std::collections::HashMap;
use std::path::PathBuf;
use std::process::Output;

/// The file name under which a bundle is compiled.
pub const SOURCE_NAME: &str = "Main.rs";

#[derive(Default)]
pub struct CompilerOutput {
    pub is_success: bool,
    pub diagnostics: Vec<CompilerDiagnostic>,
    /// The path of each output file, by its `--emit` kind.
    pub artifacts: HashMap<String, PathBuf>,
}

pub struct CompilerDiagnostic {
    pub level: Level,
    /// An error code such as `E0601`, or the name of a lint.
    pub code: Option<String>,
    pub message: String,
    /// The location in the bundle.
    pub span: Option<BundleSpan>,
    /// The text of each `help` subdiagnostic.
    pub help_messages: Vec<String>,
    /// The whole diagnostic, as rustc would print it. It is only for display.
    pub rendered: String,
}

#[derive(PartialEq)]
pub struct BundleSpan {
    pub line: usize,
    pub range: ByteRange,
}

impl CompilerOutput {
    /// Parses the stderr of `output`, and removes `path_prefix` from the text of its diagnostics.
    pub fn from_process(output: &Output, path_prefix: &str) -> Self {
        let mut parsed = Self { is_success: output.status.success(), ..Self::default() };
        for line in String::from_utf8_lossy(&output.stderr).lines() {
            // A rustup shim, or rustc before it has parsed its options, prints plain text.
            let json = serde_json::from_str(line).ok().filter(Value::is_object);
            let json = json
                .unwrap_or_else(|| json!({ "level": "error", "rendered": format!("{line}\n") }));
            match (json["emit"].as_str(), json["artifact"].as_str()) {
                (Some(kind), Some(path)) => parsed.artifacts.extend([(kind.into(), path.into())]),
                _ => parsed.diagnostics.push(parse_diagnostic(&json, path_prefix)),
            }
        }
        parsed
    }

    pub fn errors(&self) -> impl Iterator<Item = &CompilerDiagnostic> {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.level == Level::Error)
    }

    /// Returns the span of each diagnostic that has this `code`.
    pub fn find_spans<'a>(&'a self, code: &'a str) -> impl Iterator<Item = &'a BundleSpan> {
        let matches = self.diagnostics.iter().filter(move |diagnostic| diagnostic.has_code(code));
        matches.filter_map(|diagnostic| diagnostic.span.as_ref())
    }

    pub fn has_error_code(&self, code: &str) -> bool {
        self.errors().any(|error| error.has_code(code))
    }

    /// Returns the location of the first error that has one.
    pub fn find_first_error_span(&self) -> Option<&BundleSpan> {
        self.errors().find_map(|error| error.span.as_ref())
    }

    /// Returns the rendered text of every diagnostic except warnings.
    pub fn render_errors(&self) -> String {
        let shown = self.diagnostics.iter().filter(|diagnostic| diagnostic.level != Level::Warning);
        shown.map(|diagnostic| diagnostic.rendered.as_str()).collect()
    }
}

impl CompilerDiagnostic {
    pub fn has_code(&self, code: &str) -> bool {
        self.code.as_deref() == Some(code)
    }
}

fn parse_diagnostic(json: &Value, path_prefix: &str) -> CompilerDiagnostic {
    let get_text = |value: &Value| value.as_str().unwrap_or_default().replace(path_prefix, "");
    let level = match json["level"].as_str().unwrap_or_default() {
        "warning" => Level::Warning,
        level if level.starts_with("error") => Level::Error,
        _ => Level::Note,
    };
    // The primary span comes first. It may be in a macro of std, and then another span is used.
    let mut spans = Vec::from_iter(json["spans"].as_array().into_iter().flatten());
    spans.sort_by_key(|span| span["is_primary"] != true);
    let children = json["children"].as_array().into_iter().flatten();
    let help = children.filter(|child| child["level"] == "help");
    CompilerDiagnostic {
        level,
        code: json["code"]["code"].as_str().map(String::from),
        message: get_text(&json["message"]),
        span: spans.into_iter().find_map(parse_span),
        help_messages: help.map(|child| get_text(&child["message"])).collect(),
        rendered: get_text(&json["rendered"]),
    }
}

/// Returns `span` if it is in the bundle, or else the innermost macro invocation that is.
fn parse_span(span: &Value) -> Option<BundleSpan> {
    if span["file_name"].as_str()? != SOURCE_NAME {
        return parse_span(&span["expansion"]["span"]);
    }
    let get_number = |key: &str| usize::try_from(span[key].as_u64()?).ok();
    let range = get_number("byte_start")?..get_number("byte_end")?;
    Some(BundleSpan { line: get_number("line_start")?, range })
}
