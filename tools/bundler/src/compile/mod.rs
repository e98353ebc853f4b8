//! Compiles a bundle as a judge would: alone, on the first edition that accepts it.

mod catch_all;
mod dep_info;
mod editions;
mod json;
mod notes;
mod platform;
mod remap;
mod rustc;

pub use rustc::{Environment, Rustc};

use crate::{Bundle, BundleKind, Diagnostic, Edition, Error, Level, with_path_context};
use dep_info::VariableRead;
use editions::EditionSearch;
use json::CompilerOutput;
use rustc::CrateType;
use std::io;
use std::path::{Path, PathBuf};

/// The error code for a missing `main` function.
const NO_MAIN: &str = "E0601";

/// The result of compiling a bundle.
#[derive(Default)]
pub struct Compilation {
    /// What the user should know before submitting the bundle.
    pub diagnostics: Vec<Diagnostic>,
    /// The file that rustc linked, if the flags requested one.
    pub linked_file: Option<PathBuf>,
    /// Whether the bundle read an environment variable at compile time.
    pub reads_environment: bool,
}

impl Rustc<'_> {
    /// Compiles `bundle` as `Main.rs` in `out_dir`. Diagnostics refer to the user's lines as
    /// `file`, and to the library's lines by their original files.
    pub fn compile(
        &self,
        bundle: &Bundle,
        file: &Path,
        out_dir: &Path,
    ) -> Result<Compilation, Error> {
        self.try_editions(bundle, &file.to_string_lossy(), out_dir)
            .map_err(|error| bundle.add_transitive_module_help(error))
    }

    fn try_editions(
        &self,
        bundle: &Bundle,
        file: &str,
        out_dir: &Path,
    ) -> Result<Compilation, Error> {
        let mut compilation = Compilation::default();
        let mut search = EditionSearch::new(bundle.crates.bin.as_ref().map(|bin| bin.edition));
        let mut crate_type = match bundle.kind {
            BundleKind::Program => CrateType::FromSource,
            BundleKind::Snippet => CrateType::Library,
        };
        while let Some(edition) = search.current() {
            let output = self.invoke(&bundle.text, out_dir, edition, crate_type)?;
            if output.is_success {
                catch_all::check_patterns(bundle, &output)?;
                compilation.diagnostics.extend(notes::list_notes(bundle, edition));
                let variables = dep_info::check_dep_info(file, &output)?;
                compilation.reads_environment = !variables.is_empty();
                compilation
                    .diagnostics
                    .extend(variables.iter().filter_map(VariableRead::make_note));
                compilation.linked_file = output.artifacts.get("link").cloned();
                return Ok(compilation);
            } else if output.has_error_code(NO_MAIN) && crate_type == CrateType::FromSource {
                crate_type = CrateType::Library;
                let message = format!("{file} has no main function");
                compilation.diagnostics.push(Diagnostic::new(Level::Note, message));
            } else if platform::needs_linux(bundle, &output) {
                let errors = remap::remap_diagnostics(&output, bundle, file);
                let message = format!("only Linux can check {file}:\n{errors}");
                compilation.diagnostics.push(Diagnostic::new(Level::Warning, message));
                return Ok(compilation);
            } else {
                search.record_failure(output);
            }
        }
        Err(self.explain_failure(&search.select_failure(), bundle, file, out_dir)?)
    }

    /// Returns the error for the failed `output`. An error with no location may come from a rustup
    /// shim with no toolchain, or from a missing linker, so an empty program is tried first.
    fn explain_failure(
        &self,
        output: &CompilerOutput,
        bundle: &Bundle,
        file: &str,
        out_dir: &Path,
    ) -> io::Result<Error> {
        if output.find_first_error_span().is_none()
            && !self
                .invoke("fn main() {}", out_dir, Edition::DEFAULT, CrateType::FromSource)?
                .is_success
        {
            return Ok(with_path_context("start", self.program, output.render_errors()).into());
        }
        Ok(Error::Compile(remap::format_compile_error(
            output,
            bundle,
            file,
            &self.describe_version()?,
        )))
    }
}
