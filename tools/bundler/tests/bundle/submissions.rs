//! The three one-file submissions.

use crate::common::*;
use crate::get_bundle;

const FAILURE_HELP: &str = "Look at what ./scripts/bundle.sh prints for it. If the bin does not use \
    all that, see tools/bundler/src/prune/. If it does, raise this limit.";

#[test]
fn submission_is_the_solution_followed_by_its_dependencies() {
    for bin in BINS {
        let output = run_command(crate::make_bundler_command().arg(bin));
        let solution = read_workspace_file(&format!("crates/{bin}/src/main.rs"));
        assert!(
            output.assert_exit_code(0).stdout.starts_with(&solution),
            "{bin} does not start with its main.rs"
        );
        let non_ascii_line = output.stdout.lines().find(|line| !line.is_ascii());
        assert_eq!(
            non_ascii_line, None,
            "{bin}'s lines must be ASCII, for judges that take nothing else"
        );
        for (item, user) in [("fn inward_turns", "boj1959"), ("struct Run ", "boj1913")] {
            if bin == user {
                output.assert_contains(item)
            } else {
                output.assert_not_contains(item)
            };
        }
        output.assert_contains("/// ").assert_contains("```text");
        for absent in [
            "itoa",
            "# Example",
            "must_use",
            "struct Inward",
            "Scanner",
            "fn parse_ascii_int",
            "fn push_digits",
            "Readable",
            "Writable",
            "fn write_line",
        ] {
            output.assert_not_contains(absent);
        }
    }
}

#[test]
fn spiral_follows_main_and_io_is_last() {
    for bin in BINS {
        let text = get_bundle(bin);
        let markers = ["fn main(", "mod spiral {", "} // mod spiral\n", "mod fastio {"];
        let offsets = markers.map(|punctuation| text.find(punctuation));
        let is_in_order = offsets[0].is_some() && offsets.is_sorted();
        assert!(
            is_in_order,
            "expected {markers:?} in that order in {bin}, got them at {offsets:?}"
        );
    }
}

#[test]
fn comments_reference_no_missing_file_or_item() {
    let names = |text: &str| {
        let message = text.split(|c: char| !c.is_alphanumeric() && c != '_');
        Vec::from_iter(
            message.filter(|word| word.starts_with(char::is_alphabetic)).map(String::from),
        )
    };
    for bin in BINS {
        let text = get_bundle(bin);
        let lines = text.lines().map(|line| line.split_once("//").unwrap_or((line, "")));
        let (code, comments): (Vec<&str>, Vec<&str>) = lines.unzip();
        let in_code = names(&code.join("\n"));
        for comment in comments.into_iter().filter(|comment| !comment.contains("```")) {
            let has_file =
                [".md", ".rs", ".sh"].iter().any(|extension| comment.contains(extension));
            assert!(!has_file, "{bin}'s reader has no other file, but a comment is: //{comment}");
            for name in comment.split('`').skip(1).step_by(2).flat_map(names) {
                assert!(
                    in_code.contains(&name),
                    "{bin} lacks {name}, but a comment is: //{comment}"
                );
            }
        }
    }
}

/// Every judge accepts these sizes. Exceeding one suggests a pruning regression.
#[test]
fn submission_is_within_its_size_limit() {
    for (bin, kib) in BINS.into_iter().zip([8.2, 22.0, 11.2]) {
        let (size, limit) = (get_bundle(bin).len(), (kib * 1024.0) as usize);
        assert!(size <= limit, "{bin} has {size} bytes, and the limit is {limit}. {FAILURE_HELP}");
    }
}

/// Pruning over-approximates, so a few unused items are acceptable.
#[test]
fn few_items_are_unused() {
    for bin in BINS {
        let source =
            get_bundle(bin).replace("#[allow(dead_code, unused_imports)]", "fn decoy() {}");
        let (directory, path) = create_temp_file("main.rs", source);
        let flags = ["--edition=2021", "--error-format=short", "--emit=metadata", &path];
        let output =
            run_command(std::process::Command::new("rustc").args(flags).current_dir(&directory));
        output.assert_exit_code(0).assert_contains("function `decoy` is never used");
        let expected = ["variant", "field", "function `decoy`"];
        let warnings = output.stderr.lines().filter_map(|line| line.split(": warning: ").nth(1));
        let unused: Vec<_> = warnings
            .filter(|warning| !expected.iter().any(|start| warning.starts_with(start)))
            .collect();
        assert!(
            unused.len() <= 5,
            "{bin} has more than 5 unused items: {unused:#?}\n{FAILURE_HELP}"
        );
    }
}

#[test]
fn submission_is_correct_unoptimised_and_without_warnings_on_every_edition() {
    for (bin, sample) in BINS.into_iter().zip(["sample", "sample", "sample-1"]) {
        let source = get_bundle(bin);
        let [input, expected_output] =
            ["in", "out"].map(|end| read_workspace_file(&format!("testdata/{bin}-{sample}.{end}")));
        let from_windows = format!("\u{FEFF}{}\x1A", input.replace('\n', "\r\n"));
        for edition in list_editions() {
            let program = compile_strictly(bin, &source, edition);
            assert_eq!(
                run_with_stdin(&program, &input).assert_exit_code(0).stdout,
                expected_output
            );
            assert_eq!(
                run_with_stdin(&program, &from_windows).assert_exit_code(0).stdout,
                expected_output
            );
            run_with_stdin(&program, encode_utf16(&input))
                .assert_exit_code(2)
                .assert_contains("UTF-8");
            run_with_stdin(&program, "x")
                .assert_exit_code(2)
                .assert_contains(" must be an integer from ")
                .assert_contains(", got x\n");
        }
    }
}
