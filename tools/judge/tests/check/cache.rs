//! Which programs are rebuilt, and which are never cached.

use crate::common::*;
use crate::test_workspace::{SAMPLE_ONLY, TestWorkspace};
use judge::build::cache::CacheEntry;
use std::fs::{self, File};
use std::process::{Command, Stdio};

/// Replaces `old` in a file of `workspace`, and preserves the file's size and modification time.
fn edit_preserving_mtime(workspace: &TestWorkspace, file: &str, old: &str, new: &str) {
    let path = workspace.path(file);
    let (text, time) = (fs::read_to_string(&path).unwrap(), path.metadata().unwrap().modified());
    assert!(text.contains(old), "expected {old:?} in {file}, to edit it");
    assert_eq!(old.len(), new.len());
    fs::write(&path, text.replace(old, new)).unwrap();
    File::open(path).unwrap().set_modified(time.unwrap()).unwrap();
}

/// Runs `judge`, and returns the crates that rustc compiled. A submission is named `Main`.
fn list_compiled_crates(
    workspace: &TestWorkspace,
    mut judge: Command,
) -> (CommandOutput, Vec<&'static str>) {
    workspace.write("log", "");
    let rustc = format!(r#"echo "$@" >>{:?}; exec rustc "$@""#, workspace.path("log"));
    install_stub(&mut judge, &workspace.path(""), "rustc", &rustc);
    let (output, log) =
        (run_command(&mut judge), fs::read_to_string(workspace.path("log")).unwrap());
    let names = ["Main", "boj1959", "other"];
    let name = |line: &str| names.into_iter().find(|name| line.contains(name));
    let mut crates: Vec<_> = log.lines().filter_map(name).collect();
    crates.sort();
    (output, crates)
}

#[test]
fn only_changed_programs_are_rebuilt() {
    let workspace = TestWorkspace::new();
    workspace.write_bin("other", "fn main() {}");
    workspace.add_test_case("other", "", "");
    assert_eq!(
        list_compiled_crates(&workspace, workspace.make_judge_command()).1,
        ["Main", "Main", "boj1959", "other"]
    );

    workspace.add_test_case("boj1959-new", "2 2\n", "2\n2 1\n");
    let (output, crates) = list_compiled_crates(&workspace, workspace.make_judge_command());
    output.assert_exit_code(1).assert_contains("\n4 passed, 2 failed\n");
    assert!(crates.is_empty(), "{crates:?}");

    workspace.write("crates/other/src/main.rs", "fn main() { }");
    assert_eq!(
        list_compiled_crates(&workspace, workspace.make_judge_command()).1,
        ["Main", "other"]
    );
}

#[test]
fn edit_with_the_same_size_and_mtime_is_detected() {
    let workspace = TestWorkspace::new();
    let (main, library) =
        ("crates/boj1959/src/main.rs", "crates/spiral-core/src/spiral/formulas.rs");
    workspace.write_bin(
        "boj1959",
        r#"fn main() { println!("{}\n4 2", spiral_core::inward_turns(5, 3)) }"#,
    );
    workspace.check(&[]).assert_exit_code(0);
    for (file, old, new) in [(main, "4 2", "4 3"), (library, "2 * cols - 1", "2 * cols + 1")] {
        edit_preserving_mtime(&workspace, file, old, new);
        workspace.check(&[]).assert_exit_code(1).assert_contains("\nWA   boj1959, submission ");
        edit_preserving_mtime(&workspace, file, new, old);
        workspace.check(&[]).assert_exit_code(0);
    }
}

#[test]
fn different_compiler_misses_the_cache() {
    let workspace = TestWorkspace::new();
    let source = r#"fn main() { if cfg!(a) { panic!() } else if !cfg!(b) { println!("5\n4 2") } }"#;
    workspace.write("mine.rs", source);
    let mut judge = workspace.make_judge_command();
    run_command(judge.args(["1959", "mine.rs"]).env_remove("JUDGE_RUSTC")).assert_exit_code(0);

    // The script reports the same version each time, and has the same path.
    for (cfg, verdict) in [("a", "\nRE on "), ("b", "\nWA on ")] {
        write_script(&workspace.path("wrapper"), &format!(r#"exec rustc --cfg {cfg} "$@""#));
        run_command(judge.env("JUDGE_RUSTC", "./wrapper"))
            .assert_exit_code(1)
            .assert_contains(verdict);
    }
    // Here only the version differs.
    let body = r#"[ "$1" != -vV ] || echo "$CFG"; exec rustc --cfg "$CFG" "$@""#;
    write_script(&workspace.path("wrapper"), body);
    run_command(judge.env("CFG", "c")).assert_exit_code(0);
    run_command(judge.env("CFG", "a")).assert_exit_code(1);
}

#[test]
fn program_that_reads_the_environment_or_a_file_is_not_cached() {
    let workspace = TestWorkspace::new();
    workspace.write(
        "mine.rs",
        r#"fn main() { print!("{}", option_env!("ANSWER").unwrap_or("5\n4 2")) }"#,
    );
    workspace.check(&["1959", "mine.rs"]).assert_exit_code(0);
    run_command(workspace.make_judge_command().args(["1959", "mine.rs"]).env("ANSWER", "6"))
        .assert_exit_code(1)
        .assert_contains("got 6");

    workspace
        .write("mine.rs", format!("include!({:?});", workspace.path("crates/boj1959/src/main.rs")));
    workspace
        .check(&["1959", "mine.rs"])
        .assert_exit_code(1)
        .assert_contains("which a judge will not have");
}

#[test]
fn cached_program_has_the_same_notes() {
    let workspace = TestWorkspace::new();
    workspace.write("mine.rs", format!("fn async() {{}} {SAMPLE_ONLY} // {}", "x".repeat(50_000)));
    let [fresh, cached] = [["Main"; 2].as_slice(), &[]].map(|expected| {
        let mut judge = workspace.make_judge_command();
        judge.args(["1959", "mine.rs"]).env_remove("JUDGE_RUSTC");
        let (output, crates) = list_compiled_crates(&workspace, judge);
        assert_eq!(crates, expected);
        output.assert_exit_code(0).stderr.clone()
    });
    let notes = "note: choose edition 2015 on the judge\nnote: the bundle has 500";
    assert!(fresh.starts_with(notes), "expected {notes}..., got {fresh}");
    assert_eq!(cached, fresh);
}

#[test]
fn library_note_is_printed_once_and_follows_the_manifest() {
    let workspace = TestWorkspace::new();
    for bin in ["boj1959", "other"] {
        workspace.write_bin(bin, &format!("use spiral_core as _; {SAMPLE_ONLY}"));
    }
    workspace.add_test_case("other", "", "5\n4 2\n");
    workspace.write("crates/spiral-core/src/lib.rs", ""); // A user's modules may not build on 2024.
    let manifest = read_workspace_file("crates/spiral-core/Cargo.toml");
    let edition = manifest.lines().find(|line| line.starts_with("edition")).unwrap();
    let note = "note: choose edition 2021 on the judge; spiral-core is edition 2024, and may behave \
        differently on 2021\n";
    for (year, notes) in [(2021, ""), (2024, note)] {
        let changed = manifest.replacen(edition, &format!("edition = '{year}'"), 1);
        workspace.write("crates/spiral-core/Cargo.toml", changed);
        assert_eq!(workspace.check(&[]).assert_exit_code(0).stderr, notes);
    }
}

#[test]
fn corrupt_entry_is_rebuilt() {
    let workspace = TestWorkspace::new();
    workspace.write("mine.rs", SAMPLE_ONLY);
    workspace.check(&["1959", "mine.rs"]).assert_exit_code(0);
    let cached = fs::read_dir(workspace.path("target/spiral-programs"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let original = fs::read(&cached).unwrap();
    let mut altered = original.clone();
    altered[original.windows(5).position(|text| text == b"5\n4 2").unwrap()] = b'6';
    for damaged in [&original[..0], &original[..5000], &altered] {
        fs::write(&cached, damaged).unwrap();
        workspace.check(&["1959", "mine.rs"]).assert_exit_code(0);
        assert!(fs::read(&cached).unwrap() != damaged, "the damaged program is still cached");
    }
}

#[test]
fn concurrent_runs_share_the_cache_and_remove_their_scratch_directories() {
    let workspace = TestWorkspace::new();
    workspace.write("mine.rs", SAMPLE_ONLY);
    let start = || {
        workspace
            .make_judge_command()
            .args(["1959", "mine.rs"])
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut child in [start(), start()] {
        assert_eq!(wait_with_timeout(&mut child).code(), Some(0));
    }
    let count = |directory| fs::read_dir(workspace.path(directory)).unwrap().count();
    assert_eq!(["target/spiral-programs", "target/spiral-runs"].map(count), [1, 0]);
}

#[test]
fn least_recently_used_entries_are_evicted() {
    let target = tempfile::tempdir().unwrap();
    let (get_entry, program) =
        (|key: u64| CacheEntry::new(target.path(), key), target.path().join("Main"));
    let cached = || {
        let entries = fs::read_dir(target.path().join("spiral-programs")).into_iter().flatten();
        Vec::from_iter(entries.map(|entry| entry.unwrap().path()))
    };
    for key in 0..9 {
        fs::write(&program, key.to_string()).unwrap();
        let older = cached();
        get_entry(key).store(&program, &[], 3).unwrap();
        let new_entry = cached().into_iter().find(|file| !older.contains(file)).unwrap();
        let modified_time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(key);
        File::open(new_entry).unwrap().set_modified(modified_time).unwrap();
        get_entry(0).load(&program).unwrap();
        assert_eq!(fs::read(&program).unwrap(), b"0");
    }
    assert_eq!(
        Vec::from_iter((0..9).filter(|&key| get_entry(key).load(&program).is_ok())),
        [0, 7, 8]
    );
}
