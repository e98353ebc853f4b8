//! The bundler's output, and the data that later stages need about it.

use crate::{Edition, Error};
use std::collections::{BTreeSet, HashSet};
use std::fmt;
use std::rc::Rc;

const TRANSITIVE_MODULE_HELP: &str = "help: a snippet contains whole modules, including those that \
    define a public method of one of its types. To exclude a method, make it an extension trait in \
    its own module. See \"What a snippet contains\" in docs/submitting.md";

/// Source code that needs only std: the user's lines, and then the library's.
#[derive(Default)]
pub struct Bundle {
    pub text: String,
    pub kind: BundleKind,
    /// How Cargo builds the crates that the text came from.
    pub crates: Crates,
    pub(crate) user_line_count: usize,
    /// The number of lines before the library's first line.
    pub(crate) library_line_offset: usize,
    /// The original location of each of the library's lines.
    pub(crate) source_map: Vec<SourceLocation>,
    /// The name of every item and variant in the library, whether live or dead.
    pub(crate) library_names: HashSet<String>,
    /// The modules that a snippet includes besides the requested ones.
    pub(crate) transitive_modules: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum BundleKind {
    /// A user's file, with the library items that it references.
    #[default]
    Program,
    /// Whole library modules for a template, with no `main`.
    Snippet,
}

/// The settings of a crate that Cargo applies and a judge does not.
#[derive(Hash)]
pub struct CrateMetadata {
    pub name: String,
    pub edition: Edition,
    /// The enabled features.
    pub features: BTreeSet<String>,
}

#[derive(Default, Hash)]
pub struct Crates {
    /// The bin whose `main.rs` is bundled, or `None` for a loose file or a snippet.
    pub bin: Option<CrateMetadata>,
    /// The library, with the features that the bin enables, or else with its default features.
    pub library: Option<CrateMetadata>,
}

/// A file, and a 1-based line number in it.
#[derive(Clone)]
pub struct SourceLocation {
    pub file: Rc<str>,
    pub line: usize,
}

impl Bundle {
    /// Returns the original location of the 1-based `line_number`, if it is a line of the library.
    pub(crate) fn find_library_location(&self, line_number: usize) -> Option<&SourceLocation> {
        self.source_map.get(line_number.checked_sub(self.library_line_offset + 1)?)
    }

    /// Appends help to `error` if there are transitive modules, since the error may be located in
    /// a module that the user did not request.
    pub(crate) fn add_transitive_module_help(&self, mut error: Error) -> Error {
        if let Error::Compile(message) | Error::Unsupported(message) = &mut error
            && !self.transitive_modules.is_empty()
        {
            *message = format!("{}\n{TRANSITIVE_MODULE_HELP}", message.trim_end());
        }
        error
    }
}

impl fmt::Display for SourceLocation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}
