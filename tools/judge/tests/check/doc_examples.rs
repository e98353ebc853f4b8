//! The examples in the README and on the page of each problem.

use crate::common::*;
use crate::sources::is_installed;
use crate::{SCRIPT, check_source, make_judge_command};
use judge::problems::Problem;

#[test]
fn documented_solutions_pass_the_stress_test() {
    for bin in BINS {
        let source = &read_rust_blocks(&format!("docs/{bin}.md"))[0];
        assert!(!source.contains("spiral_core") && source.lines().count() <= 35);
        compile_strictly(bin, source, "2015");
        let output =
            check_source(&format!("{bin} --stress 20 --seed 2 --verbose"), "main.rs", source);
        output.assert_exit_code(0).assert_contains("AC   20 random inputs");
    }
}

/// A row ends with an input and the end of its expected output, in which `/` is a newline.
#[test]
fn documented_mistakes_have_the_correct_expected_output() {
    for bin in BINS {
        let (page, problem) =
            (read_workspace_file(&format!("docs/{bin}.md")), Problem::from_name(bin).unwrap());
        let rows: Vec<&str> = page.lines().filter(|line| line.ends_with("/` |")).collect();
        assert!(rows.len() >= 4, "expected at least 4 mistakes for {bin}, got {rows:?}");
        for row in rows {
            let code: Vec<&str> = row.rsplit('`').collect();
            let expected_output = problem
                .make_case(&problem.parse_input(code[3].as_bytes()).unwrap())
                .expected_output;
            let suffix = format!("\n{}", code[1].replace('/', "\n"));
            assert!([b"\n", &expected_output[..]].concat().ends_with(suffix.as_bytes()), "{row}");
        }
    }
}

#[test]
fn readme_sample_report_is_the_real_output() {
    if !is_installed("python3") {
        return;
    }
    let readme = read_workspace_file("README.md");
    let command = readme.lines().find(|line| line.contains("wrong_width.py")).unwrap();
    let mut judge = make_judge_command();
    let output =
        run_command(judge.args(command.split(' ').skip(1)).current_dir(get_workspace_root()));
    let report = output
        .assert_exit_code(1)
        .stdout
        .replace(&*shlex::try_quote(SCRIPT.to_str().unwrap()).unwrap(), "./scripts/check.sh");
    // The totals after the last blank line depend on any test cases that a user has added.
    let details = &report[report.find("PE on ").unwrap()..report.rfind("\n\n").unwrap()];
    assert!(readme.contains(details), "the README lacks this report:\n{details}");
}
