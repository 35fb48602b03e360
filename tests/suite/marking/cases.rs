//! The user's own inputs, which `--cases` names.

use crate::harness::*;

/// Tests the solver itself, through `filter`, among these files.
fn test_command(arguments: &str, filter: &str, files: &[(&str, &str)]) -> Ran {
    let script = format!("\"$0\" {} | {filter}", arguments.split(' ').next().unwrap());
    let mut arguments = Vec::from_iter(arguments.split(' '));
    arguments.extend(["--format", "json", "--", "sh", "-c", &script, &HINTSTREAM]);
    test_in(folder_of(files), "true", &arguments)
}

#[test]
fn they_are_run_as_they_are_and_a_malformed_one_is_refused() {
    let in_set = |files: &[(&str, &str)]| test_command("mines --cases set", "tr 1 2", files);
    in_set(&[("set/a.txt", "")]).fails(2, &["no NAME.in"]);
    in_set(&[("set/c.in", "1 2\n*\n")]).fails(2, &["c.in:2:2: "]);
    let row = in_set(&[("set/10.in", SAMPLE), ("set/2.in", "1 2\r\n. *\r\n"), ("set/._2.in", "x")])
        .rows()
        .remove(0);
    assert_eq!((row.text("input").as_str(), row["cases"].as_u64()), ("1 2\r\n. *\r\n", Some(2)));
}

#[test]
fn one_file_may_have_any_name_and_no_key_is_looked_for() {
    let files = [("mine.txt", SAMPLE), ("mine.out", "not its answer")];
    let ran = test_command("mines --cases mine.txt", "cat", &files);
    assert_eq!((ran.row_is("accepted")["cases"].as_u64(), ran.err.as_str()), (Some(1), ""));
}

#[test]
fn a_key_is_judged_as_the_judge_would() {
    let files = [("set/a.in", SAMPLE), ("set/a.out", &format!("{SAMPLE_ANSWER}\n"))];
    test_command("course --cases set", "cat", &files).ok();
    test_command("uva --cases set", "cat", &files).fails(0, &["a.out is itself wrong"]);
}

#[test]
fn the_users_own_failure_is_shown_and_no_size_that_it_contradicts() {
    // Our own pairs fail only at a far greater length.
    let pair = format!("{0} {0}\n", "3".repeat(77));
    let filter = "sed 's/^77A0B$/0A0B/; s/^[0-9][0-9][0-9]A/0A/'";
    let row = test_command("bulls --cases mine.in", filter, &[("mine.in", &pair)]).rows().remove(0);
    assert_eq!((row.verdict(), row.text("input")), ("wrong answer", pair));
    assert!(!row.text("report").contains("it is right with"), "{row:?}");
}

#[test]
fn a_class_is_told_once_of_an_input_that_breaks_the_statement_and_then_only_those_who_fail() {
    let files = [("key/open.in", "1 1\n.\n"), ("a.c", C), ("b.c", "int main() { return 1; }")];
    let note = "key/open.in breaks the statement at line 3";
    let class = test_among("mines --cases key --format json a.c b.c", &files);
    class.fails(1, &[note]);
    assert!(class.rows().iter().map(|row| row.text("report").contains(note)).eq([false, true]));
}

#[test]
fn extra_rows_are_not_the_right_values() {
    let ran =
        test_command("mines --cases one.in", "sed '/^0$/p'", &[("one.in", "2 1\n.\n.\n0 0\n")]);
    assert_eq!(ran.rows()[0].counts(), [Some(0); 2]);
}
