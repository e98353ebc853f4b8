//! The table of languages. Java and Node have their own files.

use super::{Compiler, CompilerCommand, Language, java, node};
use std::time::Duration;

pub const ALL: [&Language; 7] = [&C, &CPP, &RUST, &java::JAVA, &PYTHON, &PYPY, &node::NODE];

/// The defaults for a language. They are those of an executable with no extra time or memory.
pub(super) const DEFAULTS: Language = Language {
    name: "",
    extensions: &[],
    interpreters: &[],
    compiler: Compiler::Bundler,
    prepare_directory: |_| Ok(()),
    run_template: "./Main",
    rewrite_arguments: |arguments, _| arguments.to_vec(),
    scale_time_limit: |stated| stated,
    scale_memory_limit: |stated| stated,
};

/// The defaults for a compiler. They are those of one that has no standards and accepts an empty
/// file.
pub(super) const COMPILER_DEFAULTS: CompilerCommand = CompilerCommand {
    template: "",
    standards: &[""],
    minimal_source: "",
    check_entry_point: |_, _| None,
};

/// Since gcc 14 and Clang 16, old C such as a `main()` with no `int` is an error. Clang, which is
/// `gcc` on macOS, ignores -fpermissive and needs a flag for each error.
const PERMISSIVE_C11: &str = "-std=gnu11 -fpermissive -Wno-error=implicit-function-declaration \
    -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types \
    -Wno-error=return-type";

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    compiler: Compiler::Command(CompilerCommand {
        template: "gcc STANDARD -O2 -DONLINE_JUDGE -DBOJ FILE -o Main -lm",
        standards: &["-std=gnu11", "-std=gnu2x", PERMISSIVE_C11, "-std=gnu90"],
        minimal_source: "int main() {}",
        ..COMPILER_DEFAULTS
    }),
    ..DEFAULTS
};

const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
    compiler: Compiler::Command(CompilerCommand {
        template: "g++ -std=gnu++STANDARD -O2 -DONLINE_JUDGE -DBOJ FILE -o Main",
        standards: &["17", "20", "2b", "2c", "14", "11", "98"],
        minimal_source: "int main() {}",
        ..COMPILER_DEFAULTS
    }),
    ..DEFAULTS
};

pub const RUST: Language =
    Language { name: "Rust", extensions: &["rs"], compiler: Compiler::Bundler, ..DEFAULTS };

const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    interpreters: &["python"],
    compiler: Compiler::Command(CompilerCommand {
        template: "python3 -m py_compile FILE",
        ..COMPILER_DEFAULTS
    }),
    run_template: "python3 FILE",
    scale_time_limit: |stated| 3 * stated + Duration::from_secs(2),
    scale_memory_limit: |stated| 2 * stated + 32,
    ..DEFAULTS
};

/// It has no extension of its own, so it runs only as a COMMAND.
const PYPY: Language = Language {
    name: "PyPy",
    extensions: &[],
    interpreters: &["pypy"],
    scale_memory_limit: |stated| 2 * stated + 128,
    ..PYTHON
};
