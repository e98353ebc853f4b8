//! Finds and loads the golden files: `BIN-NAME.in` and `.out`, in `testdata/` or a subdirectory.

use super::case::{TestCase, normalize_expected_file};
use bundler::with_path_context;
use bundler::workspace::decode::decode_text;
use std::path::{Path, PathBuf};
use std::{fs, io};
use walkdir::{DirEntry, WalkDir};

/// How a `.in` file without a byte order mark is passed to a program. One with a byte order mark
/// is always converted to UTF-8 without it.
#[derive(Clone, Copy, PartialEq)]
pub enum InputEncoding {
    /// Unchanged.
    Raw,
    /// With U+FFFD for invalid bytes.
    Utf8,
}

/// The contents of `testdata/`.
#[derive(Default)]
pub struct TestCaseIndex {
    directory: PathBuf,
    /// The bin and the relative `.in` path of each test case.
    inputs: Vec<(String, PathBuf)>,
    /// One message for each problem that fails the check.
    pub errors: Vec<String>,
    /// The files that match no bin name, and are not an error.
    pub unmatched_files: Vec<String>,
}

impl TestCaseIndex {
    /// Searches `directory` for the test cases of `selected_bin`, or else of all `bins`.
    pub fn scan(directory: &Path, bins: &[String], selected_bin: Option<&str>) -> io::Result<Self> {
        let files = list_files(directory)?;
        let is_selected = |bin: &str| selected_bin.is_none_or(|selected| selected == bin);
        let describe_names = |bin: &str| format!("expected {bin}-NAME.in and {bin}-NAME.out");

        let mut index = Self { directory: directory.into(), ..Self::default() };
        for file in &files {
            let extension = file.extension().unwrap_or_default().to_string_lossy();
            let counterpart = file.with_extension(if extension == "in" { "out" } else { "in" });
            let path = format!("testdata/{}", file.display());
            match (find_bin_by_prefix(file, bins), &*extension) {
                (Some(bin), _) if !is_selected(bin) => {}
                (Some(_), "in" | "out") if !files.contains(&counterpart) => {
                    let counterpart = counterpart.display();
                    index.errors.push(format!("{path} has no matching testdata/{counterpart}"));
                }
                (Some(bin), "in") => index.inputs.push((bin.clone(), file.clone())),
                (Some(_), "out") => {}
                (Some(bin), _) => {
                    let expected = describe_names(bin);
                    index
                        .errors
                        .push(format!("{path} has an unsupported file extension; {expected}"));
                }
                (None, "in" | "out") if selected_bin.is_none() => {
                    let expected =
                        describe_names("BIN") + ", where BIN is one of: " + &bins.join(", ");
                    index.errors.push(format!("{path} matches no bin name; {expected}"));
                }
                (None, _) => index.unmatched_files.push(path),
            }
        }
        for bin in bins.iter().filter(|bin| is_selected(bin)) {
            if index.inputs.iter().all(|(input_bin, _)| input_bin != bin) {
                let expected = describe_names(bin);
                index.errors.push(format!("{bin} has no test cases; {expected} in testdata/"));
            }
        }
        Ok(index)
    }

    /// Reads the test cases of `bin`.
    pub fn load_cases(&self, bin: &str, encoding: InputEncoding) -> io::Result<Vec<TestCase>> {
        let read =
            |file: &Path| fs::read(file).map_err(|error| with_path_context("read", file, error));
        let mut cases = Vec::new();
        for (_, file) in self.inputs.iter().filter(|(input_bin, _)| input_bin == bin) {
            let [input_path, output_path] =
                ["in", "out"].map(|extension| self.directory.join(file.with_extension(extension)));
            let mut input = read(&input_path)?;
            if encoding == InputEncoding::Utf8 || encoding_rs::Encoding::for_bom(&input).is_some() {
                input = decode_text(&input, &input_path).into();
            }
            let raw_output = read(&output_path)?;
            cases.push(TestCase {
                name: file.with_extension("").display().to_string(),
                input,
                expected_output: normalize_expected_file(
                    decode_text(&raw_output, &output_path).as_bytes(),
                ),
                raw_expected_output: Some(raw_output),
            });
        }
        Ok(cases)
    }
}

/// Returns the longest of `bins` for which `file` is named `BIN.*` or `BIN-*`.
fn find_bin_by_prefix<'a>(file: &Path, bins: &'a [String]) -> Option<&'a String> {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let is_prefix = |bin: &&String| stem == **bin || stem.starts_with(&format!("{bin}-"));
    bins.iter().filter(is_prefix).max_by_key(|bin| bin.len())
}

/// Returns the sorted relative paths of the files under `directory`, except hidden files and
/// backups.
fn list_files(directory: &Path) -> io::Result<Vec<PathBuf>> {
    let walk = WalkDir::new(directory).min_depth(1).follow_links(true).sort_by_file_name();
    let is_visible = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        !name.starts_with('.') && !name.ends_with('~')
    };
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(is_visible) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => files.extend(entry.path().strip_prefix(directory).map(Path::to_owned)),
            Err(error) if error.path().is_some_and(Path::is_symlink) => {} // Dangling or circular.
            Err(error) => return Err(with_path_context("read", directory, error)),
        }
    }
    Ok(files)
}
