//! A check with no option catches the mistakes that people make.

use crate::sources::{is_installed, read_fixture};
use crate::{CONTESTANT, check, check_source};

#[test]
fn each_known_mistake_fails_its_test_case() {
    for (mistake, verdict, case) in [
        ("even-square", "WA", "boj1959-even-square"),
        ("32-bit", "WA", "boj1959-32-bit-overflow"),
        ("thin-table", "TLE", "boj1959-thin-tall-even"),
        ("tall-even-side", "WA", "boj1959-tall-even-side"),
        ("wide-odd-side", "WA", "boj1959-wide-odd-side"),
        ("centre", "WA", "boj1913-k-is-the-centre"),
        ("last-cell", "WA", "boj1913-k-is-the-last-cell"),
        ("last-cell", "WA", "boj1913-k-is-the-tables-top-left"),
        ("top-right", "WA", "boj1913-k-is-the-tables-top-right"),
        ("bottom-right", "WA", "boj1913-k-is-the-tables-bottom-right"),
        ("bottom-left", "WA", "boj1913-k-is-the-tables-bottom-left"),
        ("width-per-row", "PE", "boj1022-width-grows-in-the-last-row"),
        ("width-per-column", "PE", "boj1022-width-per-column-or-row"),
        ("width-from-ring", "PE", "boj1022-width-from-the-ring"),
        ("width-from-two-corners", "PE", "boj1022-widest-is-100000-at-bottom-left"),
        ("width-one-short", "PE", "boj1022-widest-is-10"),
        ("whole-grid", "MLE", "boj1022-whole-grid-allocated"),
    ] {
        let bin = &case[..7];
        let limits = if verdict == "TLE" { "--time-limit 0.05" } else { "--memory-limit 16" };
        let output = check(&format!("{bin} --verbose {limits}"), &[&CONTESTANT, bin, mistake]);
        output.assert_exit_code(1).assert_contains(&format!("\n{verdict:4} {case} "));
    }
}

#[test]
fn wrong_centre_fails_a_larger_table() {
    for mistake in ["centre-by-remainder", "centre-by-thirds"] {
        let output = check("1913", &[&CONTESTANT, "boj1913", mistake]);
        output
            .assert_exit_code(1)
            .assert_contains("\nWA on boj1913-k-is-the-centre-of-a-larger-table\n");
        output.assert_contains("expected 4, got ").assert_contains(", 1 failed\n");
    }
}

#[test]
fn undersized_array_fails_at_full_size() {
    if is_installed("g++") {
        let source = read_fixture("table.cpp");
        check_source("1913", "right.cpp", &source).assert_exit_code(0);
        let output = check_source("1913", "small.cpp", source.replace("[999][999]", "[500][500]"));
        output
            .assert_exit_code(1)
            .assert_contains(" on boj1913-full-size (generated)\ninput: 999\\n")
            .assert_contains(", 1 failed\n");
    }
}

#[test]
fn wrong_cell_at_full_size_has_a_short_report() {
    let output = check("1913", &[&CONTESTANT, "boj1913", "one-cell"]);
    output.assert_exit_code(1).assert_contains("\n     WA boj1913-full-size (generated)\n\nWA on ");
    output
        .assert_contains("line 999, column 22: expected 997000, got 997001")
        .assert_size_at_most(20, 2000);
}
