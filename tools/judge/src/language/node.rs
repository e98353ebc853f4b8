//! Everything that is specific to Node, except the two scripts that it preloads.

use super::table::COMPILER_DEFAULTS;
use super::{Compiler, CompilerCommand, Language};
use bundler::Environment;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

pub(super) const NODE: Language = Language {
    name: "Node",
    extensions: &["js", "cjs", "mjs"],
    interpreters: &["node", "nodejs"],
    compiler: Compiler::Command(CompilerCommand {
        template: "node --check FILE",
        ..COMPILER_DEFAULTS
    }),
    prepare_directory: |directory| {
        // Node would otherwise take the module type from a package.json in an ancestor directory.
        fs::write(directory.join("package.json"), "{}")?;
        fs::write(directory.join("linux.cjs"), include_bytes!("linux.cjs"))
    },
    run_template: "node --require ./linux.cjs FILE",
    // The options are also arguments, so that they apply if `env` replaces their variable.
    rewrite_arguments: |arguments, scratch_directory| {
        [&[STACK_FLAG.into()], &list_options(scratch_directory)[..], arguments].concat()
    },
    scale_time_limit: |stated| 3 * stated + Duration::from_secs(2),
    scale_memory_limit: |stated| 2 * stated,
};

/// The patterns of the environment variables that change how Node behaves.
pub const REMOVED_VARIABLES: &str = "NODE_*";

/// Baekjoon's stack size. Node does not allow this in [`OPTIONS_VARIABLE`].
const STACK_FLAG: &str = "--stack-size=65536";

/// Node reads options from this variable, so they also reach a Node that a script starts.
const OPTIONS_VARIABLE: &str = "NODE_OPTIONS";

const OPTIONS: [&str; 2] = [
    // The default young generation is large enough for garbage alone to exceed the memory limit.
    "--max-semi-space-size=16",
    // A `.js` file with `import` runs, and this warning would fill a failure's report.
    "--disable-warning=MODULE_TYPELESS_PACKAGE_JSON",
];

const PRELOAD_SCRIPT: &str = "blocking.cjs";

/// Writes the script that every Node preloads into `scratch_directory`.
pub fn write_preload_script(scratch_directory: &Path) -> io::Result<()> {
    fs::write(scratch_directory.join(PRELOAD_SCRIPT), include_bytes!("blocking.cjs"))
}

/// Appends the options to their variable in `environment`.
pub fn add_options(environment: &mut Environment, scratch_directory: &Path) {
    let options = environment.entry(OPTIONS_VARIABLE.into()).or_default();
    for option in list_options(scratch_directory) {
        options.push(format!(r#" "{}""#, option.replace('\\', r"\\").replace('"', r#"\""#)));
    }
}

fn list_options(scratch_directory: &Path) -> Vec<String> {
    let require = format!("--require={}", scratch_directory.join(PRELOAD_SCRIPT).display());
    OPTIONS.map(String::from).into_iter().chain([require]).collect()
}
