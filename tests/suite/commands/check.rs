use crate::harness::*;
use crate::solving::fixtures;
use crate::support::spellings::{SPELLINGS, spelt};
use std::io::{self, Read};

const PAIRS: &str = "1807 7810\n1123 0111\n";

/// The input goes through a pipe, so that nothing can depend on reading it twice.
fn check(options: &str, input: impl AsRef<[u8]>, output: impl AsRef<[u8]>) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, output).unwrap();
    run(command(&format!("check {options} -")).arg(file.path()), input.as_ref())
}

#[track_caller]
fn rejected(ran: Ran, verdict: &str, words: &[&str]) -> String {
    assert!(ran.code == Some(1) && ran.err.is_empty() && ran.out.starts_with(verdict), "{ran:?}");
    has(&ran.out, words);
    ran.out
}

#[test]
fn every_fixture_is_accepted_with_its_answer_or_refused_as_malformed() {
    for fixture in fixtures::all() {
        let ran = check(&fixture.options(), &fixture.input, &fixture.output);
        match fixture.error {
            Some(_) => ran.fails(2, &["<stdin>:"]),
            None => assert!(ran.ok().starts_with("accepted: "), "{:?}", fixture.path),
        }
    }
}

#[test]
fn a_wrong_pair_is_shown_in_any_spelling() {
    let clean = hintstream("gen bulls --length 1..30 --count 2000", "").ok();
    let answer = hintstream("bulls", &clean).ok();
    let output = answer.lines().take(1234).collect::<Vec<_>>().join("\n") + "\n?\n";
    let (secret, guess) = clean.lines().nth(1234).unwrap().split_once(' ').unwrap();
    let shown = format!("  secret    {secret}\n  guess     {guess}\n");
    for spell in SPELLINGS {
        let ran = check("bulls", spelt(clean.as_bytes(), spell), &output);
        rejected(ran, "wrong answer", &["pair 1235:", &shown]);
    }
}

#[test]
fn a_wrong_cell_is_drawn() {
    let report = rejected(
        check("mines", SAMPLE, SAMPLE_ANSWER.replace("33200", "33100")),
        "wrong answer",
        &[],
    );
    let expected = "\
wrong answer: field 2, row 2, column 3: expected `2`, found `1` (output line 9)
  row   input      expected   actual
    1   **...      **100      **100
    2   .....      33200      33100
          ^          ^          ^
    3   .*...      1*100      1*100
";
    assert_eq!(report, expected);
}

#[test]
fn each_slip_of_whitespace_is_a_presentation_error_in_words() {
    let answer = SAMPLE_ANSWER;
    for (output, words) in [
        (format!("{answer}\n"), "a blank line after the last field (output line 11)"),
        (answer.replace("\n\n", "\n"), "no blank line between fields (output line 6)"),
        (answer.replace("\n\n", "\n\n\n"), "an extra blank line (output line 7)"),
        (format!("\n{answer}"), "an extra blank line (output line 1)"),
        (answer.replace("2210", "2210 \t"), "trailing blanks at the end of a line (output line 3)"),
        (answer.replace("2210", " 2210"), "leading blanks"),
        (answer.replace("2210", "2 2 1 0"), "inside a line"),
        (answer.replace("2210\n", "2210 "), "a missing line end"),
        (answer.replace("#2:\n", "#2:"), "a missing line end"),
        (answer.replace("Field #2", "Field#2"), "a misspelt label"),
        (answer.replace('\n', "\r\n"), "CRLF"),
        (answer.replace('\n', "\r"), "end in CR;"),
        (answer.trim_end().into(), "no final line end"),
        (format!("\u{feff}{answer}"), "byte order mark"),
    ] {
        let report = rejected(check("mines", SAMPLE, output), "presentation error", &[words]);
        assert_eq!(report.lines().count(), 1, "{report}");
    }
    rejected(
        check("bulls", PAIRS, "1A3B\n1A1B\n\n"),
        "presentation error",
        &["after the last pair"],
    );
    let utf16: Vec<u8> =
        "\u{feff}1A3B\r\n1A1B\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    rejected(
        check("bulls", PAIRS, utf16),
        "presentation error",
        &["byte order mark", "also: lines end in CRLF"],
    );
}

#[test]
fn each_other_slip_is_a_wrong_answer_in_words() {
    let answer = SAMPLE_ANSWER;
    for (output, words) in [
        (answer.replace("#2", "#1"), "field 2: a wrong field number"),
        (answer.replace("#1:", "#12:"), "field 1: a wrong field number"),
        (
            answer.replace("Field", "field"),
            "field 1: a misspelt label: expected `Field #1:`, found `field #1:`",
        ),
        (answer.replace(':', ""), "a misspelt label"),
        (answer.replace("Field #1:\n", ""), "the label is missing"),
        (answer.replace("1110\n", ""), "field 1, row 4: a label in place of a row"),
        (
            answer.replace("2210", "221"),
            "row 2, column 4: expected `0`, found the end of the line; the row is too short",
        ),
        (
            answer.replace("2210", "22100"),
            "row 2, column 5: expected the end of the line, found `0`; the row is too long",
        ),
        (answer.replace("1*10\n", "1110\n"), "this cell is a mine"),
        (answer.replace("2210", "2\x1b\u{e9}"), "found `\\u{1b}`"),
        (answer.replace("1*100\n", ""), "cut short at field 2, row 3"),
        (answer.replace("1*100\n", "1*"), "cut short at field 2, row 3"),
        (String::new(), "cut short at field 1, after 0 lines"),
        (
            format!("{answer}\nField #3:\n"),
            "runs on after the last field, with `Field #3:` (output line 12)",
        ),
        (answer.replace('\n', "\r\n").replace("33200", "33100"), "also: lines end in CRLF"),
    ] {
        assert!(
            !rejected(check("mines", SAMPLE, output), "wrong answer", &[words]).contains('\x1b')
        );
    }
}

#[test]
fn a_prompt_or_an_echo_is_named_for_what_it_is() {
    let (prompt, echo) = ("a prompt", "an echo of the input");
    for (options, input, output, words) in [
        ("mines", SAMPLE, format!("Enter n m: {SAMPLE_ANSWER}"), prompt),
        ("mines", SAMPLE, format!("Enter n m:\n{SAMPLE_ANSWER}"), prompt),
        ("mines", SAMPLE, format!("4 4\n*...\n{SAMPLE_ANSWER}"), echo),
        ("mines", SAMPLE, SAMPLE_ANSWER.replace("*100\n2", "*...\n2"), echo),
        ("mines --judge luogu", "1 2\n*?\n", "1 2\n*?\n*1\n".into(), echo),
        ("bulls", PAIRS, "Secret? Guess? 1A3B\n".into(), prompt),
        ("bulls", "1807 7810\n", "Your guess:\n1A3B\n".into(), prompt),
        ("bulls", PAIRS, "1807 7810\n1A3B\n".into(), echo),
        ("bulls", PAIRS, "1A3B\n1123 0111 1A1B\n".into(), echo),
    ] {
        rejected(check(options, input, output), "wrong answer", &[words]);
    }
    for (options, input, output) in
        [("bulls", "1 0\n", "1A0B\n"), ("mines", "1 1\n.\n", "Field #1:\n.\n")]
    {
        assert!(!rejected(check(options, input, output), "wrong answer", &[]).contains(echo));
    }
}

#[test]
fn a_large_output_with_other_whitespace_is_still_only_a_presentation_error() {
    for mode in ["mines", "bulls"] {
        let input = hintstream(&format!("gen {mode} --count 600"), "").ok();
        let answer = hintstream(mode, &input).ok();
        for ending in [" ", "\r\n", "\t \n\n"] {
            let output = answer.replace('\n', ending);
            rejected(check(mode, &input, &output), "presentation error", &[]);
            rejected(
                check(mode, &input, output.trim_end().to_string() + "0"),
                "wrong answer",
                &[" 600"],
            );
        }
    }
}

#[test]
fn each_judge_ignores_what_its_own_checker_ignores() {
    // An edit of the right answer, and the judges that still accept it.
    for (from, to, lenient) in [
        ("00\n$", "00", "dotcpp course luogu"),
        ("00\n$", "00\r", "dotcpp course luogu"),
        ("00\n$", "00\n\n \n\r\n", "dotcpp course luogu"),
        ("00\n$", "00\n\t\n", "dotcpp course"),
        ("\n", " \n", "dotcpp course luogu"),
        ("\n", "\r\n", "dotcpp course luogu"),
        ("\n", " \r\r \n", "dotcpp course luogu"),
        ("\n", "\t \n", "dotcpp course"),
        ("\n", "\r\t\n", "dotcpp course"),
        ("\n", "\r", ""),
        ("\n0", "\n 0", ""),
        ("\n0", "\n\n0", ""),
        ("\n0", " 0", ""),
    ] {
        for judge in ["uva", "dotcpp", "luogu", "atcoder", "course"] {
            let options = format!("mines --judge {judge}");
            let input =
                hintstream(&format!("gen {options} --count 1 --rows 2 --cols 2 --density 0"), "")
                    .ok();
            let output =
                (hintstream(&options, &input).ok() + "$").replace(from, to).replace('$', "");
            let ran = check(&options, &input, output);
            if lenient.contains(judge) {
                has(&ran.ok(), &["accepted: 1 field\nnote: ", "a stricter judge does not"]);
            } else {
                rejected(ran, "presentation error", &[]);
            }
        }
    }
    for between in ["\n", "\n\n\n"] {
        let output = SAMPLE_ANSWER.replace("\n\n", between);
        rejected(
            check("mines --judge dotcpp", SAMPLE, output),
            "presentation error",
            &["blank line"],
        );
    }
    has(&check("bulls", PAIRS, "\"1A3B\"\n\"1A1B\"\n").ok(), &["accepted: 2 pairs\nnote: quotes"]);
    rejected(check("bulls --judge aoj", "1807 7810\n", "\"1 3\"\n"), "wrong answer", &[]);
}

/// Copying the rest of the line for each row would take minutes here.
#[test]
fn joined_lines_after_a_wide_row() {
    let input =
        format!("1 2000000\n{}\n2000000 1\n{}", ".".repeat(2_000_000), ".\n".repeat(2_000_000));
    let output = hintstream("", &input).ok().replace('\n', " ");
    rejected(check("mines", &input, &output), "presentation error", &["a missing line end"]);
    rejected(check("mines", &input, output + "1"), "wrong answer", &["runs on"]);
}

#[test]
fn a_closed_standard_input_is_an_empty_one() {
    let mut closed = under("exec <&-", HINTSTREAM.as_str());
    let ran = run(closed.args("check mines testdata/uva/largest.in -".split(' ')), io::empty());
    rejected(ran, "wrong answer", &["cut short at field 1"]);
}

#[test]
fn a_wrong_cell_is_found_anywhere_in_a_large_output() {
    let mut rng = fastrand::Rng::with_seed(1);
    for shape in [
        "--bytes 1M",
        "--bytes 500K --rows 1..3 --cols 1..3",
        "--count 2 --rows 4 --cols 300000",
        "--count 1 --rows 200000 --cols 2",
    ] {
        let input = hintstream(&format!("gen mines {shape}"), "").ok();
        let answer = hintstream("mines", &input).ok();
        for _ in 0..8 {
            let from = rng.usize(..answer.len() - 100);
            let at = from + answer[from..].find('*').unwrap();
            let (field, before) =
                (answer[..at].matches('F').count(), answer[..at].rsplit(":\n").next().unwrap());
            let (row, column) =
                (before.matches('\n').count() + 1, before.rsplit('\n').next().unwrap().len() + 1);
            let output = format!("{}9{}", &answer[..at], &answer[at + 1..]);
            let line = format!("(output line {})", answer[..at].matches('\n').count() + 1);
            let report = rejected(
                check("mines", &input, output),
                "wrong answer",
                &[&format!("field {field}, row {row}, column {column}:"), &line],
            );
            assert!(
                report.len() < 1000
                    && report.lines().filter(|line| line.ends_with('^')).count() == 1
            );
        }
    }
}

#[test]
fn a_wrong_hint_is_shown_with_its_pair_wherever_it_is() {
    let report = rejected(
        check("bulls", "n,Secret,Guess\n5,\"1807\",\"7810\"\n6,1123, 0111", "1A3B\n1A2B\n"),
        "wrong answer",
        &[],
    );
    let details = "  secret    1123\n  guess     0111\n  expected  1A1B\n  actual    1A2B\n";
    assert_eq!(
        report,
        format!("wrong answer: pair 2: expected `1A1B`, found `1A2B` (output line 2)\n{details}")
    );

    let mut rng = fastrand::Rng::with_seed(1);
    for shape in
        ["--length 1..9 --bytes 300K", "--length 1..90000 --count 12", "--length 300000 --count 3"]
    {
        let input = hintstream(&format!("gen bulls {shape}"), "").ok();
        let answer = hintstream("bulls", &input).ok();
        // The pair that straddles the end of the first read, and any others.
        let straddling = input[..8192].matches('\n').count();
        for index in (0..10).map(|_| rng.usize(..answer.lines().count())).chain([straddling]) {
            let output: String = answer
                .lines()
                .enumerate()
                .flat_map(|(at, line)| [if at == index { "?" } else { line }, "\n"])
                .collect();
            let (secret, guess) = input.lines().nth(index).unwrap().split_once(' ').unwrap();
            let end = if secret.len() > 100 {
                format!("... ({} digits)\n", secret.len())
            } else {
                "\n".into()
            };
            let shown = format!("  secret    {secret:.100}{end}  guess     {guess:.100}{end}");
            rejected(
                check("bulls", &input, output),
                "wrong answer",
                &[&format!("pair {}:", index + 1), &shown],
            );
        }
    }
}

#[test]
fn a_malformed_input_gives_no_verdict_even_after_a_difference() {
    let input = "1 1\n*\n".repeat(100_000) + "x";
    check("mines", input, "wrong").fails(2, &["<stdin>:200001:1: "]);
    hintstream("check mines - testdata", SAMPLE).fails(2, &["testdata: cannot read"]);
}

#[test]
fn an_endless_line_or_long_padding_is_never_held() {
    let capped = |output: &mut (dyn Read + Send)| {
        run(
            under(&address_space(100 << 10), HINTSTREAM.as_str()).args([
                "check",
                "mines",
                "testdata/uva/one-field.in",
                "-",
            ]),
            output,
        )
    };
    rejected(capped(&mut b"Field #1:\n".chain(io::repeat(b'0'))), "wrong answer", &["too long"]);
    rejected(
        capped(&mut b"Field #1:\n0".chain(io::repeat(b' ').take(64 << 20))),
        "presentation error",
        &["trailing blanks"],
    );
}

#[test]
fn a_character_that_only_looks_right_is_named() {
    let folder = folder_of(&[("fields", "1 2\n..\n0 0\n"), ("pair", "1807 7810\n")]);
    for (arguments, output, words) in [
        ("uva fields", "Field #1：\n00\n".as_bytes(), "`：` is a full-width colon; type `:`"),
        ("uva fields", b"Field #1\xa3\xba\n00\n", "`\\xa3\\xba` is a full-width colon"),
        ("uva fields", "Field\u{a0}#1:\n00\n".as_bytes(), "a no-break space"),
        ("uva fields", "Field #1:\n0０\n".as_bytes(), "column 2: `０` is a full-width character"),
        ("uva fields", b"Field #1:\nOO\n", "`O` is a letter; type `0`"),
        ("bulls pair", "1А3B\n".as_bytes(), "a Cyrillic letter; type `A`"),
        ("uva fields", "Field #1；\n00\n".as_bytes(), "found `Field #1；` (output line 1)"),
        ("uva fields", b"0\nField #1:\n00\n", "other text before the answer"),
    ] {
        has(
            &run(command(&format!("check {arguments} -")).current_dir(&folder), output).out,
            &[words],
        );
    }
}

#[test]
fn beside_a_wrong_answer_what_the_judge_ignores_is_not_mentioned() {
    let report = rejected(check("dotcpp", "1 1\n*\n0 0\n", "Field #1: \n0\n"), "wrong answer", &[]);
    assert!(!report.contains("ignores"), "{report}");
}
