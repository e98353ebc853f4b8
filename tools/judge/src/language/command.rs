//! Finds the program of a command, and adds its language's flags.

use super::Language;
use std::path::Path;

/// Returns the index in `argv` of the program: 0, or that of the program which `env` starts. No
/// other argument counts, since `./run.sh java` may run anything.
pub fn find_program_index(argv: &[String]) -> usize {
    if !Path::new(&argv[0]).ends_with("env") {
        return 0;
    }
    let mut index = 1;
    while let Some(argument) = argv.get(index) {
        if !argument.starts_with('-') && !argument.contains('=') {
            return index + find_program_index(&argv[index..]);
        }
        index += if is_env_option_with_operand(argument) { 2 } else { 1 };
    }
    0
}

/// Whether `env` takes the argument after `option` as its operand, as with `-u NAME` or `-iC DIR`.
fn is_env_option_with_operand(option: &str) -> bool {
    let after_flags = option.strip_prefix('-').map(|rest| rest.trim_start_matches(['i', 'v']));
    matches!(after_flags, Some("u" | "C" | "P" | "a" | "-unset" | "-chdir" | "-argv0"))
}

/// Returns `argv` with its language's flags, if its program is an interpreter. The flags precede
/// the user's options, which therefore override them.
pub fn add_interpreter_flags(argv: &[String], scratch_directory: &Path) -> Vec<String> {
    let index = find_program_index(argv);
    let Some(language) = Language::from_interpreter(argv[index].as_ref()) else {
        return argv.to_vec();
    };
    let arguments = (language.rewrite_arguments)(&argv[index + 1..], scratch_directory);
    [&argv[..=index], &arguments].concat()
}
