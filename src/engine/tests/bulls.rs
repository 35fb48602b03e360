use super::differential::{BULLS, Kernels, LEETCODE};
use super::support::thinning::{assert_mixed, thinned};
use super::support::{inputs, oracle};
use fastrand::Rng;

#[test]
fn every_length_to_200_in_every_format() {
    let (mut kernels, mut rng) = (Kernels::new(), Rng::with_seed(1));
    for length in 1..=200 {
        for (format, ending) in [(LEETCODE, "\n"), (LEETCODE, "\r\n"), (BULLS[1], "\n")] {
            let count = if length < 9 { 500 } else { 8 };
            assert!(kernels.agree(
                format,
                &inputs::pairs(&mut rng, vec![length; count], ending),
                &[97]
            ));
        }
    }
}

#[test]
fn every_pattern_of_four_digits() {
    let item = |bits: usize| [0, 2, 4, 6].map(|shift| b"0189"[(bits >> shift) & 3]);
    let input: Vec<u8> = (0..1 << 16)
        .flat_map(|bits| [&item(bits)[..], b" ", &item(bits >> 8), b"\n"].concat())
        .collect();
    assert!(Kernels::new().agree(LEETCODE, &input, &[]));
}

#[test]
fn byte_counters_do_not_overflow() {
    let mut kernels = Kernels::new();
    for vectors in [126, 127, 128, 252, 255, 256] {
        for length in [16, 32, 64]
            .into_iter()
            .flat_map(|lanes| [-1, 0, 1].map(|off| (lanes * vectors + off) as usize))
        {
            let lines = [("0", "0"), ("0", "9"), ("9", "0"), ("38", "83")];
            let line = |(secret, guess): (&str, &str)| {
                format!(
                    "{} {}\n",
                    &secret.repeat(length)[..length],
                    &guess.repeat(length)[..length]
                )
            };
            assert!(kernels.agree(LEETCODE, lines.map(line).concat().as_bytes(), &[5000]));
        }
    }
}

/// The counts of the planes are at their limits where an item is all one digit.
#[test]
fn items_of_one_digit_repeated_beside_shorter_ones() {
    let mut kernels = Kernels::new();
    for length in [31, 32, 33, 96, 97, 126, 127, 128, 129] {
        let line = |digits: usize| {
            let [secret, guess] = [digits / 10, digits % 10].map(|d| d.to_string().repeat(length));
            format!("{secret} {guess}\n1 2\n")
        };
        assert!(kernels.agree(LEETCODE, (0..100).map(line).collect::<String>().as_bytes(), &[]));
    }
}

#[test]
fn hints_with_the_longest_lines() {
    let line = |bulls: usize| {
        let (same, cows) = ("7".repeat(bulls), (127 - bulls) / 2);
        format!("{same}{} {same}{}\n", "12".repeat(cows), "21".repeat(cows))
    };
    let input: String = (0..=127).chain([101; 100]).chain([10; 100]).map(line).collect();
    for format in BULLS {
        assert!(Kernels::new().agree(format, input.as_bytes(), &[]));
    }
}

#[test]
fn every_other_byte_is_refused_at_every_lane() {
    let (mut kernels, mut rng) = (Kernels::new(), Rng::with_seed(2));
    for (length, count, ending) in
        [(1, 8, "\n"), (4, 6, "\n"), (6, 6, "\r\n"), (7, 1, "\n"), (70, 1, "\n")]
    {
        let clean = inputs::pairs(&mut rng, vec![length; count], ending);
        for at in 0..clean.len() {
            for byte in inputs::byte_values(at) {
                let mut input = clean.clone();
                input[at] = byte;
                let is_valid = kernels.agree(LEETCODE, &input, &[]);
                // Blanking a whole item, starting a comment, or Ctrl-Z may leave it valid.
                if clean[at].is_ascii_digit() && length > 1 && !b"#\x1a".contains(&byte) {
                    assert_eq!(is_valid, byte.is_ascii_digit());
                }
            }
        }
    }
}

#[test]
fn damaged_pairs_give_only_the_hints_of_their_own_numbers() {
    let (mut kernels, mut rng) = (Kernels::new(), Rng::with_seed(3));
    let mut valid = Vec::new();
    for run in thinned(0..8000) {
        let lengths = vec![[1, 2, 4, 6, 9, 40][rng.usize(..6)]; rng.usize(1..12)];
        let mut input = inputs::pairs(&mut rng, lengths, ["\n", "\r\n", "\r"][run % 3]);
        if run % 3 == 0 {
            input = inputs::untidy(&mut rng, &input, false);
        }
        inputs::damage(&mut rng, &mut input);
        valid.push(kernels.agree(BULLS[run % 2], &input, &[1, rng.usize(2..40)]));
    }
    assert_mixed(&valid, 25..75);
}

#[test]
fn untidy_pairs_of_mixed_lengths() {
    let (mut kernels, mut rng) = (Kernels::new(), Rng::with_seed(5));
    for run in thinned(0..240) {
        let longest = [1, 3, 17, 40, 130, 400][run % 6];
        let lengths: Vec<usize> =
            (0..6000 / (longest + 7)).map(|_| rng.usize(1..=longest)).collect();
        let clean = inputs::pairs(&mut rng, lengths, "\n");
        let mut input = inputs::untidy(&mut rng, &clean, false);
        assert!(kernels.agree(BULLS[run / 6 % 2], &input, &[rng.usize(60..3000)]));
        inputs::damage(&mut rng, &mut input);
        kernels.agree(LEETCODE, &input, &[rng.usize(60..3000)]);
    }
}

#[test]
fn a_change_at_any_place_of_a_repeating_spelling() {
    let mut kernels = Kernels::new();
    for line in ["1 1\n", "12,21\r\n", "\n'123'\r'321'\r", " 0123456789 1023456798\n\n"] {
        let clean = line.repeat(800 / line.len()).into_bytes();
        for (at, byte) in thinned((500..650).flat_map(|at| b"0 \n\r,x".map(|byte| (at, byte)))) {
            let mut input = [&clean[..], b"x"].concat();
            input[at] = byte;
            kernels.agree(BULLS[at % 2], &input, &[]);
        }
    }
}

#[test]
fn a_change_at_any_place_of_a_frame() {
    let (mut kernels, mut rng) = (Kernels::new(), Rng::with_seed(6));
    let clean = inputs::pairs(&mut rng, [2, 1, 3, 2, 1, 4, 1, 2], "\n");
    for frame in inputs::FRAMES {
        let framed = inputs::framed(&clean, frame);
        assert!(kernels.agree(LEETCODE, &framed, &[rng.usize(20..200)]));
        let changes = ["", "0", "\n", "\r", ",", "\"", "x", "７", "guess\n"];
        for (at, input) in inputs::every_change(&framed, &changes) {
            kernels.agree(BULLS[at % 2], &input, &[]);
        }
    }
}

#[test]
fn one_frame_may_follow_another() {
    let mut kernels = Kernels::new();
    let pairs = |frame| inputs::framed(b"12 21\n3 3\n456 465\n7 8\n90 09\n", frame);
    for (first, second) in inputs::FRAMES.iter().flat_map(|&one| inputs::FRAMES.map(|b| (one, b))) {
        for other in [pairs(second), inputs::framed(b"1 2\n", second)] {
            kernels.agree(LEETCODE, &[pairs(first), other, pairs(first)].concat(), &[]);
        }
    }
}

#[test]
fn digits_in_a_fence_are_not_taken_for_items() {
    let pair = |name: u8| format!("```c{name}\n```d{name}\n１ ２\n");
    assert!(Kernels::new().agree(LEETCODE, (0..10).map(pair).collect::<String>().as_bytes(), &[]));
}

#[test]
fn long_items_with_a_full_width_digit_anywhere() {
    let (mut kernels, mut rng) = (Kernels::new(), Rng::with_seed(7));
    let clean = inputs::pairs(&mut rng, [2500], "\n");
    for at in thinned((0..clean.len()).step_by(25)).filter(|&at| clean[at].is_ascii_digit()) {
        let input = [&clean[..at], "７".as_bytes(), &clean[at + 1..]].concat();
        assert!(kernels.agree(LEETCODE, &input, &[rng.usize(60..3000)]));
    }
}

#[test]
fn a_crlf_counts_once_wherever_it_lies() {
    let mut kernels = Kernels::new();
    for padding in 0..8 {
        let input = format!("{}{}x", " ".repeat(padding), "12 21\r\n".repeat(2000));
        assert!(!kernels.agree(LEETCODE, format!("1 1\n{input}").as_bytes(), &[700, 701]));
    }
}

#[test]
fn every_short_text_of_items_quotes_and_separators_across_a_span() {
    let mut kernels = Kernels::new();
    for (code, text) in inputs::every_text(&["1", "\"", "'", ",", "\n", " "], 6).enumerate() {
        let (table, padding) = (["2 3", "2,3"][code / 7 % 2], " ".repeat(57 + code % 7));
        kernels.agree(LEETCODE, format!("{table}\n{padding}{text}\n4\n").as_bytes(), &[]);
    }
}

#[test]
fn the_public_scorer_equals_the_naive_one() {
    let mut rng = Rng::with_seed(4);
    for length in 0..=200 {
        let line = inputs::pairs(&mut rng, [length], "");
        let (secret, guess) = (&line[..length], &line[length + 1..]);
        let hint = crate::score(secret, guess).unwrap();
        assert_eq!((hint.bulls, hint.cows), oracle::score(secret, guess));
    }
}
