//! The command line of `scripts/bundle.sh`.

use bundler::workspace::bins;
use bundler::{Bundle, Diagnostic, Error, Level, Rustc, list_snippet_names, print_diagnostic};
use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

fn main() -> ExitCode {
    let args: Vec<OsString> = env::args_os().skip(1).collect();
    // bundle.sh passes the workspace root. Under `cargo run`, it is the one that this was built in.
    let (root, args) = match &args[..] {
        [flag, root, rest @ ..] if flag == "--root" => (PathBuf::from(root), rest),
        all => (Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), all),
    };
    run_command(&root, args).unwrap_or_else(|error| {
        print_diagnostic(Diagnostic::new(Level::Error, error));
        ExitCode::FAILURE
    })
}

fn run_command(root: &Path, args: &[OsString]) -> Result<ExitCode, Error> {
    let bins = bins::list_bins(root)?;
    let report_usage_error = |message: &str| {
        let usage = format_usage(root, &bins);
        print_diagnostic(Diagnostic::new(Level::Error, format!("{message}\n{usage}")));
        Ok(ExitCode::from(2))
    };
    let names: Vec<String> = args.iter().map(|arg| arg.to_string_lossy().into()).collect();
    let Some(name) = names.first() else {
        return report_usage_error("expected a file, a bin or a module");
    };
    let (bin, path) = (bins::find_bin(&bins, name), Path::new(&args[0]));

    let text = if name == "-h" || name == "--help" {
        format_usage(root, &bins)
    } else if let Some(bin) = bin
        && names.len() == 1
    {
        bundle_file(root, &bins::get_source_path(root, &bin))?
    } else if let Some(text) = bundle_modules(root, &names)? {
        text
    } else if names.len() > 1 {
        let modules = list_snippet_names(root)?;
        let unknown = names.iter().find(|&name| !modules.contains(name)).unwrap_or(name);
        let rule = "multiple arguments must all be modules";
        return report_usage_error(&format!("unknown module '{unknown}'; {rule}"));
    } else if path.exists() && !path.is_dir() {
        bundle_file(root, path)?
    } else {
        return report_usage_error(&format!("unknown name or file '{name}'"));
    };
    match io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn format_usage(root: &Path, bins: &[String]) -> String {
    let modules = Vec::from_iter(list_snippet_names(root).unwrap_or_default()).join(" ");
    format!(
        "usage: bundle.sh FILE.rs\n       bundle.sh BIN, one of: {}\n       \
         bundle.sh MODULE..., any of: {modules}\n",
        bins.join(" ")
    )
}

/// Returns the checked snippet of `names`, or `None` unless all of them are modules.
fn bundle_modules(root: &Path, names: &[String]) -> Result<Option<String>, Error> {
    if names[0].contains(['.', '/']) {
        return Ok(None); // A file that does not use the library bundles even if that is invalid.
    }
    let Some(snippet) = Bundle::from_modules(root, names)? else { return Ok(None) };
    check_bundle(root, &snippet, names.join(" ").as_ref())?;
    Ok(Some(snippet.text))
}

/// Returns the checked bundle of `file`.
fn bundle_file(root: &Path, file: &Path) -> Result<String, Error> {
    let bundle = Bundle::from_file(root, file)?;
    check_bundle(root, &bundle, file)?;
    Ok(bundle.text)
}

/// Fails unless `bundle` compiles alone, and prints its diagnostics. They refer to it as `file`.
fn check_bundle(root: &Path, bundle: &Bundle, file: &Path) -> Result<(), Error> {
    let out_dir = tempfile::tempdir()?;
    let compilation = Rustc::for_type_check(root).compile(bundle, file, out_dir.path())?;
    compilation.diagnostics.iter().for_each(print_diagnostic);
    Ok(())
}
