//! Queries Cargo for the editions and features of a bin and of the library.

use super::bins;
use crate::bundle::{CrateMetadata, Crates};
use crate::{Edition, Error, with_path_context};
use serde_json::{Value, json};
use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::path::Path;
use std::process::Command;

pub const LIBRARY_PACKAGE: &str = "spiral-core";

/// The enabled features, by package name.
type Features = HashMap<String, BTreeSet<String>>;

/// Returns the metadata of the library in the workspace at `root`, and of the bin whose source is
/// `file`, if there is one.
pub fn read_crate_metadata(root: &Path, file: Option<&Path>) -> Result<Crates, Error> {
    let output = run_cargo(root, &["metadata", "--no-deps", "--format-version=1"])?;
    let metadata: Value =
        serde_json::from_str(&output).map_err(|error| make_parse_error("metadata", error))?;
    let Some(packages) = metadata["packages"].as_array() else {
        return Err(make_parse_error("metadata", "expected an array `packages`"));
    };

    let file = file.and_then(|file| file.canonicalize().ok());
    let is_file_owner = |name: &str| {
        file.is_some() && bins::get_source_path(root, name).canonicalize().ok() == file
    };
    let bin = packages.iter().find(|package| package["name"].as_str().is_some_and(is_file_owner));
    let library = packages.iter().find(|package| package["name"] == LIBRARY_PACKAGE);

    let has_features = bin.iter().chain(&library).any(|package| package["features"] != json!({}));
    let features = match bin.or(library) {
        Some(package) if has_features => read_features(root, get_string(package, "name")?)?,
        _ => Features::new(),
    };
    let parse_package = |package: &Value| -> Result<CrateMetadata, Error> {
        let (name, year) = (get_string(package, "name")?, get_string(package, "edition")?);
        let edition = Edition::from_year(year)
            .ok_or_else(|| make_parse_error("metadata", format!("unknown edition {year}")))?;
        let features = features.get(name).cloned().unwrap_or_default();
        Ok(CrateMetadata { name: name.into(), edition, features })
    };
    Ok(Crates {
        bin: bin.map(parse_package).transpose()?,
        library: library.map(parse_package).transpose()?,
    })
}

/// Returns the features that `cargo build --package` enables in `package` and in its direct
/// dependencies.
fn read_features(root: &Path, package: &str) -> Result<Features, Error> {
    let format = ["--edges=normal", "--depth=1", "--prefix=none", "--format={f} {p}"];
    let tree = run_cargo(root, &[&["tree", "--package", package], &format[..]].concat())?;
    let mut features = Features::new();
    for line in tree.lines() {
        // For example, `default,fast spiral-core v0.1.0 (PATH)`.
        if let [list, name, ..] = Vec::from_iter(line.split(' '))[..] {
            features.insert(name.into(), list.split_terminator(',').map(String::from).collect());
        }
    }
    if !features.contains_key(package) {
        return Err(make_parse_error("tree", format!("expected a line for {package}")));
    }
    Ok(features)
}

/// Runs Cargo with `args` in `root`, and returns its stdout.
fn run_cargo(root: &Path, args: &[&str]) -> Result<String, Error> {
    let output = Command::new("cargo").args(args).arg("--color=never").current_dir(root).output();
    let output = output.map_err(|error| with_path_context("start", "cargo", error))?;
    if !output.status.success() {
        let stderr = String::from_utf8_lossy(&output.stderr);
        return Err(Error::Compile(format!("cargo {} failed:\n{stderr}", args[0])));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

fn get_string<'a>(package: &'a Value, key: &str) -> Result<&'a str, Error> {
    let value = package[key].as_str();
    value.ok_or_else(|| make_parse_error("metadata", format!("expected a string `{key}`")))
}

fn make_parse_error(subcommand: &str, cause: impl fmt::Display) -> Error {
    with_path_context("parse", format!("the output of cargo {subcommand}"), cause).into()
}
