//! The environment variables of compilers and programs.

use crate::language::{java, node};
use bundler::Environment;
use std::env;

/// The patterns of the variables that can change a verdict or hide an error. None is set on
/// Baekjoon. A `*` matches any text.
const REMOVED_VARIABLES: [&str; 8] = [
    "LANGUAGE LC_* FORCE_COLOR CLICOLOR_FORCE GCC_COLORS GCC_URLS",
    "LD_PRELOAD DYLD_INSERT_LIBRARIES GLIBC_TUNABLES MALLOC_* Malloc*",
    "GCC_COMPARE_DEBUG DEPENDENCIES_OUTPUT SUNPRO_DEPENDENCIES CCC_*",
    "PYTHON*",
    "RUST_* RUSTC_BOOTSTRAP RUSTC_LOG",
    "*RUSTFLAGS CARGO_PROFILE_* CARGO_TERM_* CARGO_LOG",
    java::REMOVED_VARIABLES,
    node::REMOVED_VARIABLES,
];

/// These match a pattern above, but only locate Python's packages.
const PRESERVED_VARIABLES: [&str; 2] = ["PYTHONPATH", "PYTHONUSERBASE"];

/// These slow a program down or colour its output, so even a user's command does not get them.
const DEBUGGING_VARIABLES: [&str; 4] =
    ["PYTHONUNBUFFERED", "PYTHONDEVMODE", "PYTHONTRACEMALLOC", "FORCE_COLOR"];

/// A compiler can write a file with a non-ASCII name only in a UTF-8 locale.
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

#[derive(Clone, Copy)]
pub enum EnvironmentPolicy {
    /// As on Baekjoon, for compilers and for the programs that they build. Variables that only
    /// locate a tool, its headers or its packages are preserved, such as `PATH` and `CPATH`.
    Sanitized,
    /// The user's own environment, for a `-- COMMAND`.
    Inherited,
}

impl EnvironmentPolicy {
    /// Returns this process's environment with the policy applied.
    pub fn make_environment(self) -> Environment {
        let mut environment: Environment = env::vars_os().collect();
        environment.retain(|name, _| !self.removes_variable(&name.to_string_lossy()));
        if let Self::Sanitized = self {
            environment.insert("LANG".into(), LOCALE.into());
        }
        environment
    }

    fn removes_variable(self, name: &str) -> bool {
        let matches_name = |pattern: &str| match pattern.split_once('*') {
            Some((prefix, suffix)) => name.starts_with(prefix) && name.ends_with(suffix),
            None => name == pattern,
        };
        let mut patterns = REMOVED_VARIABLES.iter().flat_map(|line| line.split(' '));
        match self {
            Self::Sanitized => !PRESERVED_VARIABLES.contains(&name) && patterns.any(matches_name),
            Self::Inherited => DEBUGGING_VARIABLES.contains(&name),
        }
    }
}
