//! The report shows the line that reports a program's error, whatever surrounds it.

use crate::check;
use crate::sources::{check_sample, is_installed};

/// Each prints `NOISE` lines first, and then fails with a long stack trace if it has any.
/// The report must have each of the texts that follow the source.
const FAILING_PROGRAMS: [(&str, &str, &str, &[&str]); 8] = [
    (
        "gcc",
        "mine.c",
        r#"#include <assert.h>
        #include <stdio.h>
        int main() { for (int i = 0; i < NOISE; i++) fputs("noise\n", stderr); assert(2 + 2 == 5); }"#,
        &["2 + 2 == 5"],
    ),
    (
        "g++",
        "mine.cpp",
        r#"#include <cstdio>
        #include <stdexcept>
        int main() {
            for (int i = 0; i < NOISE; i++) fputs("noise\n", stderr);
            throw std::range_error("no such cell");
        }"#,
        &["no such cell"],
    ),
    (
        "rustc",
        "mine.rs",
        r#"fn main() { eprint!("{}", "noise\n".repeat(NOISE)); panic!("no such cell{}", "\nrow".repeat(20)) }"#,
        &["no such cell"],
    ),
    (
        "javac",
        "Main.java",
        r#"public class Main {
            static int down(int n) { return n == 0 ? 1 / n : down(n - 1); }
            public static void main(String[] args) { System.err.print("noise\n".repeat(NOISE)); down(5000); }
        }"#,
        &["java.lang.ArithmeticException: / by zero"],
    ),
    (
        "javac",
        "Main.java",
        r#"public class Main {
            static void down(int n) throws Throwable { if (n == 0) throw new Throwable("no such cell"); down(n - 1); }
            public static void main(String[] args) {
                System.err.print("noise\n".repeat(NOISE));
                try { down(50); } catch (Throwable cause) { wrap(50, cause); }
            }
            static void wrap(int n, Throwable cause) { if (n == 0) throw new IllegalStateException("outer", cause); wrap(n - 1, cause); }
        }"#,
        &["java.lang.IllegalStateException: outer", "Caused by: java.lang.Throwable: no such cell"],
    ),
    (
        "python3",
        "mine.py",
        "import sys\nsys.stderr.write('noise\\n' * NOISE)\nraise ValueError('no such cell' + '\\nrow' * 20)",
        &["stderr: ValueError: no such cell"],
    ),
    (
        "node",
        "mine.js",
        r#"process.stderr.write("noise\n".repeat(NOISE)); [][0].length;"#,
        &["stderr: TypeError: Cannot read propert"],
    ),
    (
        "node",
        "mine.js",
        r#"process.stderr.write("noise\n".repeat(NOISE)); require("fs").readFileSync("input.txt");"#,
        &["stderr: Error: ENOENT: no such file or directory"],
    ),
];

#[test]
fn uncaught_error_shows_its_message_in_each_language() {
    for (compiler, name, source, messages) in FAILING_PROGRAMS {
        if is_installed(compiler) {
            for noise in ["0", "200000"] {
                let output = check_sample(name, source.replace("NOISE", noise));
                output
                    .assert_exit_code(1)
                    .assert_contains("\nRE on ")
                    .assert_size_at_most(45, 5000);
                for message in messages {
                    output.assert_contains(message);
                }
            }
        }
    }
}

#[test]
fn error_at_the_end_of_a_long_line_is_shown() {
    let code = r"seq 1000 | tr '\n' ' ' >&2; echo 'Exception: no such cell' >&2; exit 1";
    check("1959", &["sh", "-c", code])
        .assert_exit_code(1)
        .assert_contains("999 1000 Exception: no such cell\n")
        .assert_size_at_most(45, 5000);
}
