//! The bundler behind `scripts/bundle.sh`. It is a tool of this workspace, not a public API.
//!
//! A bundle is the user's source, followed by every library item that it transitively references.
//!
//! The stages are `workspace`, `parse`, `resolve`, `prune`, `print`, `link`, `validate` and
//! `compile`. Each imports only from earlier stages, and from the shared types in `bundle`,
//! `diagnostic`, `edition` and `error`. [`Bundle::from_file`] and [`Bundle::from_modules`], in
//! `pipeline`, call all but the last. [`Rustc::compile`] is the last stage.

mod bundle;
mod compile;
mod diagnostic;
mod edition;
mod error;
mod link;
mod parse;
mod pipeline;
mod print;
mod prune;
mod resolve;
mod validate;
pub mod workspace;

pub use bundle::{Bundle, BundleKind};
pub use compile::{Compilation, Environment, Rustc};
pub use diagnostic::{Diagnostic, Level, print_diagnostic};
pub use edition::Edition;
pub use error::{Error, with_path_context};
pub use pipeline::list_snippet_names;
