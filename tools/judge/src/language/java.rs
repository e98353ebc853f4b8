//! Everything that is specific to Java.
//!
//! A user's JVM options do not reach Baekjoon, so the judge's heap and garbage collector override
//! theirs. Every Java from 8 to 25 supports each option below. Do not add
//! `-XX:+IgnoreUnrecognizedVMOptions` for a newer option, since it would hide a user's typos.

use super::table::{COMPILER_DEFAULTS, DEFAULTS};
use super::{Compiler, CompilerCommand, Language};
use bundler::Environment;
use std::path::Path;
use std::time::Duration;

pub(super) const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    interpreters: &["java"],
    compiler: Compiler::Command(CompilerCommand {
        template: "javac -J-Duser.language=en -encoding UTF-8 -d . FILE",
        check_entry_point: check_main_class,
        ..COMPILER_DEFAULTS
    }),
    run_template: "java Main",
    rewrite_arguments: |arguments, _| {
        let arguments = arguments.iter().filter(|argument| !is_gc_option(argument)).cloned();
        LAUNCHER_FLAGS.split(' ').map(String::from).chain(arguments).collect()
    },
    scale_time_limit: |stated| 2 * stated + Duration::from_secs(1),
    scale_memory_limit: |stated| 2 * stated + 16,
    ..DEFAULTS
};

/// The patterns of the environment variables that change how Java behaves.
pub const REMOVED_VARIABLES: &str =
    "CLASSPATH JAVA_TOOL_OPTIONS *_JAVA_OPTIONS JDK_JAVAC_OPTIONS _JAVA_LAUNCHER_DEBUG";

/// The arguments after `java`. The stack size must be an argument, since the launcher starts the
/// main thread, and it does not read [`OPTIONS_VARIABLE`].
const LAUNCHER_FLAGS: &str =
    "-Xss512m -Dfile.encoding=UTF-8 -Duser.language=en -DONLINE_JUDGE=1 -DBOJ=1";

/// The JVM reads this last, so it overrides the arguments, an `@FILE` and the other variables. It
/// also reaches a JVM that a script starts.
const OPTIONS_VARIABLE: &str = "_JAVA_OPTIONS";

const FORCED_OPTIONS: [&str; 3] = [
    // Stdout is judged. The JVM would print its start-up errors there, and may warn there about its
    // performance data, which is a file in /tmp.
    "-XX:+DisplayVMOutputToStderr -XX:-UsePerfData",
    // Baekjoon's garbage collector. The JVM does not start with two, and Java 17 warns on stdout if
    // string deduplication is enabled with this one.
    "-XX:-UseG1GC -XX:-UseParallelGC -XX:-UseStringDeduplication -XX:+UseSerialGC",
    // The maximum heap is Baekjoon's. The initial heap and the young generation are small, so that
    // garbage does not reach the memory limit. NewSize overrides a user's -Xmn, about which the JVM
    // would warn on stdout.
    "-Xms64m -Xmx1920m -XX:NewSize=21m -XX:MaxNewSize=96m",
];

/// Appends the forced options to their variable in `environment`.
pub fn add_options(environment: &mut Environment) {
    let options = environment.entry(OPTIONS_VARIABLE.into()).or_default();
    options.push(format!(" {}", FORCED_OPTIONS.join(" ")));
}

/// Whether this `line` of stderr is the JVM's echo of the forced options.
pub fn is_options_banner(line: &str) -> bool {
    line.starts_with("Picked up _JAVA_OPTIONS:")
}

/// Whether `argument` selects a garbage collector. Such an argument is removed: [`FORCED_OPTIONS`]
/// cannot disable a collector such as ZGC, since only some JVMs support its option.
fn is_gc_option(argument: &str) -> bool {
    argument.starts_with("-XX:+Use") && argument.ends_with("GC")
}

/// Returns Baekjoon's rule if javac's `errors`, or the classes in `directory`, show a violation.
fn check_main_class(errors: Option<&str>, directory: &Path) -> Option<&'static str> {
    let lacks_main_class = match errors {
        Some(errors) => errors.contains("should be declared in a file named"),
        None => !directory.join("Main.class").exists(),
    };
    lacks_main_class
        .then_some("Baekjoon needs class Main, with no package and no other public class")
}
