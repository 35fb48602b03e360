use crate::harness::*;
use crate::support::reference;

fn generate(options: &str) -> String {
    hintstream(&format!("gen {options}"), "").ok()
}

fn headers(input: &str) -> Vec<(usize, usize)> {
    let header = |line: &str| {
        line.split_once(' ')
            .map(|(rows, columns)| (rows.parse().unwrap(), columns.parse().unwrap()))
    };
    input.lines().filter_map(header).filter(|&header| header != (0, 0)).collect()
}

/// These bytes are promised to every later release. Never update them.
#[test]
fn a_seed_gives_the_same_bytes_for_ever() {
    assert_eq!(
        generate("mines --seed 7 --count 2 --rows 1..3 --cols 2..9"),
        "3 9\n..*.*...*\n*.....*.*\n.........\n1 5\n.....\n0 0\n"
    );
    assert_eq!(
        generate("bulls --seed 7 --count 2 --length 3..9"),
        "779879859 449738463\n691 375\n"
    );
    let fnv = |text: String| {
        text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    };
    for (options, hash) in [
        ("mines", 0xef1f42283cb842e5),
        ("mines --seed 18446744073709551615 --bytes 1M --density 0.013", 0x739217d4306e4d59),
        ("mines --count 2 --rows 3 --cols 300000", 0xa004223912d3bda7),
        ("mines --judge luogu", 0x70419a502ca26dc2),
        ("mines --judge atcoder --seed 0", 0xb28e1425a3680128),
        ("bulls", 0xafc3c8d20240a380),
        ("bulls --length 4 --bytes 1M", 0x124ccc8bbdc6cbe2),
        ("bulls --judge aoj --count 5000", 0x78ba120fb07c091f),
    ] {
        assert_eq!(fnv(generate(options)), hash, "{options}");
    }
}

#[test]
fn default_and_edge_inputs_are_valid_and_solved() {
    for (judge, mode) in judges() {
        // The seed picks the corner case only where a judge takes one field.
        let is_one_field = matches!(format_of(judge), Format::Fields { many: false, .. });
        let edges = thinned(1..if is_one_field { 30 } else { 0 }).chain([0]);
        let edges = edges.map(|seed| format!("--seed {seed} --edge"));
        for options in thinned(0..30).map(|seed| format!("--seed {seed}")).chain(edges) {
            let input = generate(&format!("{mode} --judge {judge} {options}"));
            has(
                &hintstream(&format!("validate {mode} --judge {judge}"), &input).ok(),
                &["valid: "],
            );
            let answer = hintstream(&format!("{mode} --judge {judge}"), &input).ok();
            assert!(
                !answer.is_empty() && answer.as_bytes() == naive_answer(judge, input.as_bytes()),
                "{judge} {options}"
            );
        }
    }
}

#[test]
fn options_shape_the_input() {
    let mut shapes = headers(&generate("mines --count 300 --rows 2..4 --cols 7..8"));
    assert_eq!(shapes.len(), 300);
    shapes.sort();
    shapes.dedup();
    assert_eq!(shapes, [(2, 7), (2, 8), (3, 7), (3, 8), (4, 7), (4, 8)]);
    assert_eq!(generate("mines --count 0"), "0 0\n");
    assert_ne!(generate("mines --seed 1"), generate("mines --seed 2"));
    assert_eq!(generate("bulls --count 7 --length 2000").len(), 7 * 4002);
    assert_eq!(generate("bulls --bytes 1K --length 4").len(), 1030);
    let input = generate("mines --bytes 1M");
    assert!((1 << 20..(1 << 20) + 10_200).contains(&input.len()));
    assert!(reference::fields(input.as_bytes(), b'*', b'.', true).is_valid);
    assert_eq!(
        hintstream("bulls --judge aoj", generate("bulls --judge aoj --length 1 --count 2000"))
            .ok()
            .lines()
            .count(),
        2000
    );
}

#[test]
fn cells_and_digits_have_the_asked_frequency() {
    for (density, mines) in
        [("0", 0..1), ("0.001", 850..1150), ("0.2", 198_000..202_000), ("1", 1_000_000..1_000_001)]
    {
        let count =
            generate(&format!("mines --count 100 --rows 100 --cols 100 --density {density}"))
                .matches('*')
                .count();
        assert!(mines.contains(&count), "{count} mines at {density}");
    }
    let pairs = generate("bulls --count 500 --length 1000");
    assert!(('0'..='9').all(|digit| (98_500..101_500).contains(&pairs.matches(digit).count())));
}

#[test]
fn the_edge_cases_hold_what_they_promise() {
    let fields = generate("mines --edge");
    let shapes = headers(&fields);
    assert!(
        [(1, 1), (1, 100), (100, 1), (100, 100)].iter().all(|shape| shapes.contains(shape))
            && shapes.len() >= 10
    );
    assert!(shapes.windows(2).any(|two| two[0] == (100, 100) && two[1].0 < 3));
    has(&hintstream("mines", fields).ok(), &["*8*", "***\n***\n***", "000\n000\n000"]);
    let pairs = generate("bulls --edge");
    has(&pairs, &["\n0011 1100\n", "\n010 211\n"]);
    has(&hintstream("bulls", pairs).ok(), &["\n10A0B", "\n0A10B", "\n1000A0B", "\n0A1000B"]);
}

#[test]
fn options_that_make_no_valid_input_are_refused() {
    for (options, words) in [
        ("mines --rows 0..3", "--rows"),
        ("mines --rows 5..3", "rising"),
        ("mines --cols 16777217", "16777216"),
        ("mines --density 1.5", "from 0 to 1"),
        ("mines --density NaN", "from 0 to 1"),
        ("mines --bytes 10X", "K, M, G"),
        ("mines --bytes 99999999999T", "K, M, G"),
        ("mines --bytes 1K --count 1", "--count"),
        ("mines --edge --count 1", "--count"),
        ("mines --length 4", "--length"),
        ("bulls --rows 4", "--rows"),
        ("mines --judge luogu --count 2", "one field"),
        ("mines --judge luogu --bytes 1M", "one field"),
        ("bulls --judge aoj --length 11", "at most 10"),
    ] {
        hintstream(&format!("gen {options}"), "").fails(2, &[words]);
    }
}
