//! The first mismatch between two outputs.

use judge::grade::CompareMode::{Exact, Lenient};
use judge::grade::checker::compare_outputs;

#[test]
fn only_lenient_mode_ignores_trailing_whitespace() {
    for actual in [" 1 2\r\n3\r\n", " 1 2\t\n3 \r\n", " 1 2\n3\n\n \n", " 1 2\n3"] {
        assert!(compare_outputs(b" 1 2\n3\n", actual.as_bytes(), Lenient).is_none());
        assert!(
            compare_outputs(b" 1 2\n3\n", actual.as_bytes(), Exact).unwrap().is_whitespace_only
        );
    }
}

#[test]
fn summary_describes_the_first_mismatch() {
    let (pe, wa) = (true, false);
    for (actual, mode, is_whitespace_only, summary) in [
        ("1 20\n3\n", Lenient, pe, "1, column 1: expected a space, got 1"),
        ("  1 20\n3\n", Lenient, pe, "1, column 2: expected 1, got a space"),
        (" 1 20  \n3\n", Lenient, pe, "1, column 6: expected a newline, got a space"),
        (" 1 20\n3  ", Lenient, pe, "2, column 2: expected a newline, got a space"),
        (" 1\t20\n3\n", Lenient, pe, "1, column 3: expected a space, got a tab"),
        (" 1 20\n\n3\n", Lenient, pe, "2, column 1: expected 3, got a newline"),
        (" 1 20 3\n", Lenient, pe, "1, column 6: expected a newline, got a space"),
        (" 1 20\r\n3\n", Exact, pe, "1, column 6: expected a newline, got a carriage return"),
        (" 1 21\n3\n", Exact, wa, "1, column 4: expected 20, got 21"),
        (" 1 2\n3\n", Exact, wa, "1, column 4: expected 20, got 2"),
        ("1 20\n4\n", Exact, wa, "1, column 1: expected a space, got 1; later, expected 3, got 4"),
        ("1 20\n4\n", Lenient, wa, "2, column 1: expected 3, got 4"),
        ("", Lenient, wa, "1, column 1: expected 1, got the end of the output"),
        (" 1", Lenient, wa, "1, column 3: expected 20, got the end of the output"),
        (" 1\r\n\r\n", Lenient, wa, "1, column 3: expected 20, got the end of the output"),
        (" 1 20", Lenient, wa, "1, column 6: expected 3, got the end of the output"),
        (" 1 20\n", Lenient, wa, "2, column 1: expected 3, got the end of the output"),
        (" 1\n3\n", Lenient, wa, "1, column 3: expected 20, got a newline"),
        (" 1\n3\n", Exact, wa, "1, column 3: expected 20, got a newline"),
        (" 1 20 7\n3\n", Lenient, wa, "1, column 7: expected a newline, got 7"),
        (" 1 20  \n4\n", Lenient, wa, "2, column 1: expected 3, got 4"),
        (
            " 1\n20\n4\n",
            Lenient,
            wa,
            "1, column 3: expected a space, got a newline; later, expected 3, got 4",
        ),
        (" 1 20\n3\n4", Lenient, wa, "3, column 1: expected the end of the output, got 4"),
        ("\x1b[0m", Lenient, wa, "1, column 1: expected 1, got \\x1b[0m"),
    ] {
        let mismatch = compare_outputs(b" 1 20\n3\n", actual.as_bytes(), mode).unwrap();
        assert_eq!(mismatch.summary, format!("line {summary}"));
        assert_eq!(mismatch.is_whitespace_only, is_whitespace_only, "{actual:?}");
    }
}

#[test]
fn excerpt_shows_where_each_output_ends() {
    let row =
        |first: i32, len| (first..first + len).map(|n| n.to_string()).collect::<Vec<_>>().join(" ");
    let expected = [row(100, 9), row(200, 9), row(300, 9)].join("\n") + "\n";
    let mismatch = compare_outputs(
        expected.as_bytes(),
        (row(100, 9) + "\n" + &row(200, 6)).as_bytes(),
        Lenient,
    )
    .unwrap();
    assert_eq!(mismatch.summary, "line 2, column 24: expected 206, got the end of the output");
    let excerpt = "     expected                                actual
   1 …·102·103·104·105·106·107·108\\n       1 …·102·103·104·105·106·107·108\\n
   2 …·202·203·204·205·206·207·208\\n       2 …·202·203·204·205
                      ^                                       ^
   3 …·302·303·304·305·306·307·308\\n";
    assert_eq!(mismatch.excerpt, excerpt, "\n{}", mismatch.excerpt);
}

#[test]
fn excerpt_shows_the_raw_output() {
    for (actual_output, last_line) in
        [("5\n4 3", "2 4·3"), ("5\r\n4 3 \r\n", r"2 4·3·\r\n"), ("5\n'4'", "2 '4'")]
    {
        let excerpt =
            compare_outputs(b"5\n4 2\n", actual_output.as_bytes(), Lenient).unwrap().excerpt;
        assert_eq!(
            excerpt.lines().nth(2).map(|row| row.rsplit("  ").next().map(str::trim)),
            Some(Some(last_line))
        );
    }
}

#[test]
fn whitespace_only_mismatch_means_equal_tokens() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut text = || Vec::from_iter((0..rng.usize(..7)).map(|_| b"12 \n\r\t"[rng.usize(..6)]));
    let values = |text: &[u8]| {
        String::from_utf8_lossy(text).split_whitespace().collect::<Vec<_>>().join(" ")
    };
    for mode in [Exact, Lenient].repeat(20_000) {
        let (expected, actual_output) = (text(), text());
        let is_wrong = compare_outputs(&expected, &actual_output, mode)
            .is_some_and(|mismatch| !mismatch.is_whitespace_only);
        assert_eq!(
            is_wrong,
            values(&expected) != values(&actual_output),
            "{expected:?} {actual_output:?}"
        );
    }
}
