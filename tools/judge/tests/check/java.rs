//! The forced heap and garbage collector, and the flags of a `java` command.

use crate::common::*;
use crate::sources::{is_installed, read_fixture};
use crate::test_workspace::TestWorkspace;
use std::process::Command;

const VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];

/// Typical arguments, from manuals, judges and editors. `@paths` has only a class path.
const TYPICAL_ARGUMENTS: [&str; 7] = [
    "-cp . Main",
    "-ea -cp . Main",
    "-Xss512m -cp . Main",
    "-Xmx512M -Xss64M -cp . Main",
    "-Xms1024m -Xmx1920m -Xss512m -XX:+UseSerialGC -cp . Main",
    "@paths Main",
    // The first option lets this run before Java 14.
    "-XX:+IgnoreUnrecognizedVMOptions -XX:+ShowCodeDetailsInExceptionMessages -cp . Main",
];

/// Options that would conflict with the forced options, if those did not override them.
const CONFLICTING_OPTIONS: &str = "-XX:+UseParallelGC -Xmx48m";

const ALLOCATES_GARBAGE: &str = "for (int i = 0; i < 2_000_000; i++) kept = new byte[1000];";

/// Returns a program that runs `statements`, and then solves the sample.
fn format_main_class(statements: &str) -> String {
    format!(
        r#"public class Main {{ static volatile Object kept;
            public static void main(String[] args) throws Exception {{
                {statements} System.out.println("5\n4 2");
            }} }}"#
    )
}

/// Returns a workspace with the class `Main`, compiled from `source`.
fn compile_main_class(source: &str) -> TestWorkspace {
    let workspace = TestWorkspace::new();
    workspace.write("Main.java", source);
    run_command(
        Command::new("javac").args(["-encoding", "UTF-8"]).arg(workspace.path("Main.java")),
    )
    .assert_exit_code(0);
    workspace
}

/// Returns the judge for the space-separated `command`, with none of Java's variables set.
fn make_command(workspace: &TestWorkspace, command: &str) -> Command {
    let mut judge = workspace.make_judge_command();
    judge.args(["1959", "--time-limit=30", "--"]).args(command.split(' '));
    VARIABLES.iter().fold(&mut judge, Command::env_remove);
    judge
}

#[track_caller]
fn assert_accepted(judge: &mut Command) {
    let CommandOutput { code, stdout, stderr } = run_command(judge);
    assert_eq!(code, Some(0), "expected AC from {judge:?}, got:\n{stdout}{stderr}");
}

#[track_caller]
fn assert_accepted_with_typical_options(source: &str) {
    let workspace = compile_main_class(source);
    workspace.write("paths", "-cp .\n");
    for arguments in TYPICAL_ARGUMENTS {
        assert_accepted(&mut make_command(&workspace, &format!("java {arguments}")));
    }
    for options in ["-Xmx3g", "-Dname=a-X"] {
        assert_accepted(
            make_command(&workspace, "java -cp . Main").env("JAVA_TOOL_OPTIONS", options),
        );
    }
}

#[test]
fn stack_is_large_and_baekjoons_properties_are_set() {
    if is_installed("javac") {
        assert_accepted_with_typical_options(&read_fixture("Deep.java"));
    }
}

#[test]
fn garbage_does_not_exceed_the_memory_limit_with_any_heap_option() {
    if is_installed("javac") {
        assert_accepted_with_typical_options(&format_main_class(ALLOCATES_GARBAGE));
    }
}

#[test]
fn gc_option_in_a_command_is_overridden() {
    if is_installed("javac") {
        let workspace = compile_main_class(&format_main_class(ALLOCATES_GARBAGE));
        for name in ["Z", "Shenandoah", "G1", "Parallel", "ConcMarkSweep"] {
            assert_accepted(&mut make_command(
                &workspace,
                &format!("java -XX:+Use{name}GC -cp . Main"),
            ));
        }
    }
}

#[test]
fn java_started_by_another_program_gets_the_forced_heap() {
    if is_installed("javac") {
        let workspace = compile_main_class(&format_main_class(ALLOCATES_GARBAGE));
        write_script(&workspace.path("run.sh"), "java -Xms1g -XX:+UseParallelGC -cp . Main");
        assert_accepted(&mut make_command(&workspace, "./run.sh"));
        if is_installed("timeout") {
            assert_accepted(&mut make_command(&workspace, "timeout 60 java -cp . Main"));
        }
    }
}

#[test]
fn forced_options_override_every_source_of_user_options() {
    if !is_installed("javac") {
        return;
    }
    let workspace = compile_main_class(&read_fixture("Deep.java"));
    let deduplicating = "-XX:+UseG1GC -XX:+UseStringDeduplication";
    for options in [CONFLICTING_OPTIONS, deduplicating, "-Xms4g", "-Xmn128m"] {
        assert_accepted(&mut make_command(&workspace, &format!("java {options} -cp . Main")));
        for variable in VARIABLES {
            assert_accepted(make_command(&workspace, "java -cp . Main").env(variable, options));
        }
    }
    for terminator in ["\n", "\r\n", "\r"] {
        workspace.write(
            "options",
            format!("{CONFLICTING_OPTIONS} -cp . Main ").replace(' ', terminator),
        );
        assert_accepted(&mut make_command(&workspace, "java @options"));
    }
}

#[test]
fn only_the_memory_limit_bounds_an_array() {
    if !is_installed("javac") {
        return;
    }
    let workspace =
        compile_main_class(&format_main_class("kept = new byte[Integer.parseInt(args[0]) << 20];"));
    assert_accepted(&mut make_command(&workspace, "java -Xmx256m -cp . Main 180"));
    assert_accepted(
        make_command(&workspace, "java -cp . Main 95").env("_JAVA_OPTIONS", "-Xms64m -Xmx160m"),
    );

    let workspace = compile_main_class(&format_main_class("kept = new int[10001][10001];"));
    run_command(&mut make_command(&workspace, "java -cp . Main"))
        .assert_exit_code(1)
        .assert_contains("\nMLE on ");
}

#[test]
fn clearing_the_options_variable_restores_the_users_heap() {
    if is_installed("javac") {
        let workspace = compile_main_class(&format_main_class("kept = new byte[95 << 20];"));
        let output = run_command(&mut make_command(
            &workspace,
            "env _JAVA_OPTIONS= java -Xmx48m -cp . Main",
        ));
        output
            .assert_exit_code(1)
            .assert_contains("OutOfMemoryError")
            .assert_not_contains("Picked up");
    }
}

#[test]
fn users_other_options_in_the_variable_still_apply() {
    if is_installed("javac") {
        let workspace =
            compile_main_class(&format_main_class(r#"System.getProperty("mine").length();"#));
        assert_accepted(
            make_command(&workspace, "java -cp . Main").env("_JAVA_OPTIONS", "-Dmine=1"),
        );
    }
}

#[test]
fn users_stack_size_overrides_the_default() {
    if is_installed("javac") {
        let workspace = compile_main_class(&read_fixture("Deep.java"));
        run_command(&mut make_command(&workspace, "java -Xss1m -cp . Main"))
            .assert_exit_code(1)
            .assert_contains("StackOverflowError");
    }
}

#[test]
fn stack_is_large_with_any_other_arguments() {
    if !is_installed("javac") {
        return;
    }
    let workspace = compile_main_class(&read_fixture("Deep.java"));
    let mut jar = Command::new("jar");
    run_command(jar.args(["cfe", "app.jar", "Main", "Main.class"]).current_dir(workspace.path("")))
        .assert_exit_code(0);
    // A class archive is valid only for the class path that it was created with.
    let dump = ["-Xshare:dump", "-XX:SharedArchiveFile=app.jsa", "-cp", "app.jar"];
    run_command(Command::new("java").args(dump).current_dir(workspace.path("")))
        .assert_exit_code(0);
    for arguments in ["-cp . Main -msg", "-XX:SharedArchiveFile=app.jsa -jar app.jar"] {
        assert_accepted(&mut make_command(&workspace, &format!("java {arguments}")));
    }
}

#[test]
fn java_after_env_or_with_an_equals_sign_in_its_path_gets_the_flags() {
    if !is_installed("javac") {
        return;
    }
    let (deep, garbage) = (
        compile_main_class(&read_fixture("Deep.java")),
        compile_main_class(&format_main_class(ALLOCATES_GARBAGE)),
    );
    for workspace in [deep, garbage] {
        let (java, link) = (which::which("java").unwrap(), workspace.path("jdk=17"));
        std::os::unix::fs::symlink(java.parent().unwrap(), link).unwrap();
        for java in ["/usr/bin/env java", "env A=1 java -XX:+UseZGC", "jdk=17/java"] {
            let output = run_command(&mut make_command(&workspace, &format!("{java} -cp . Main")));
            output.assert_exit_code(0).assert_contains("Limits for Java: ");
        }
    }
}

#[test]
fn source_file_gets_the_forced_heap_on_a_small_machine() {
    let source = format_main_class(
        r#"long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        if (megabytes < 1800 || megabytes > 1920) throw new Error("expected 1920, got " + megabytes);"#,
    );
    if is_installed("javac") {
        let workspace = TestWorkspace::new();
        workspace.write("Main.java", source);
        let mut judge = workspace.make_judge_command();
        assert_accepted(judge.args(["1959", "Main.java"]));
        install_stub(&mut judge, &workspace.path(""), "java", r#"exec java -XX:MaxRAM=512m "$@""#);
        assert_accepted(&mut judge);
    }
}

#[test]
fn program_can_start_another_java() {
    let source = format_main_class(
        r#"if (args.length == 0) {
            ProcessBuilder child = new ProcessBuilder("java", "-cp", ".", "Main", "child");
            System.exit(child.inheritIO().start().waitFor());
        }"#,
    );
    if is_installed("javac") {
        assert_accepted(&mut make_command(&compile_main_class(&source), "java -cp . Main"));
    }
}

#[test]
fn startup_error_is_reported() {
    if !is_installed("javac") {
        return;
    }
    let workspace = compile_main_class(&format_main_class(""));
    for (argument, message) in [
        ("-Xmz256m", "Unrecognized option: -Xmz256m"),
        ("--jar", "Unrecognized option: --jar"),
        ("-XX:+UseSerialCG", "Unrecognized VM option 'UseSerialCG'"),
        ("@missing", "could not open `missing'"),
        ("-Xss1k", "stack size specified is too small"), // Java would print this on stdout.
    ] {
        let output =
            run_command(&mut make_command(&workspace, &format!("java {argument} -cp . Main")));
        output.assert_exit_code(1).assert_contains("\nRE on ").assert_contains(message);
    }
}

#[test]
fn report_omits_the_options_banner() {
    if is_installed("javac") {
        let workspace = compile_main_class(&format_main_class("System.out.println(7);"));
        run_command(&mut make_command(&workspace, "java -cp . Main"))
            .assert_exit_code(1)
            .assert_contains("\nWA on ")
            .assert_not_contains("stderr:");
    }
}

#[test]
fn missing_java_cannot_start() {
    run_command(&mut make_command(&TestWorkspace::new(), "/no/java Main"))
        .assert_exit_code(2)
        .assert_contains("cannot start /no/java");
}
