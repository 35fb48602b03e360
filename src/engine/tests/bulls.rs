use super::differential::{BULLS, Kernels};
use super::support::{inputs, oracle};
use fastrand::Rng;

#[test]
fn every_length_to_200_in_every_format() {
    let (mut kernels, mut rng) = (Kernels::new(), Rng::with_seed(1));
    for length in 1..=200 {
        for (format, ending) in [(BULLS[0], "\n"), (BULLS[0], "\r\n"), (BULLS[1], "\n")] {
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
    assert!(Kernels::new().agree(BULLS[0], &input, &[]));
}

#[test]
fn byte_counters_do_not_overflow() {
    let mut kernels = Kernels::new();
    for vectors in [126, 127, 128, 252, 255, 256] {
        for length in [16, 32]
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
            assert!(kernels.agree(BULLS[0], lines.map(line).concat().as_bytes(), &[5000]));
        }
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
            for byte in 0..=255 {
                let mut input = clean.clone();
                input[at] = byte;
                let is_valid = kernels.agree(BULLS[0], &input, &[]);
                assert!(
                    length == 1
                        || !clean[at].is_ascii_digit()
                        || byte == 0x1a
                        || is_valid == byte.is_ascii_digit()
                );
            }
        }
    }
}

#[test]
fn damaged_pairs_are_read_as_the_naive_reader_reads_them() {
    let (mut kernels, mut rng) = (Kernels::new(), Rng::with_seed(3));
    let mut valid = 0;
    for run in 0..8000 {
        let lengths = vec![[1, 2, 4, 6, 9, 40][rng.usize(..6)]; rng.usize(1..12)];
        let mut input = inputs::pairs(&mut rng, lengths, ["\n", "\r\n", "\r"][run % 3]);
        inputs::damage(&mut rng, &mut input);
        valid += usize::from(kernels.agree(BULLS[run % 2], &input, &[1, rng.usize(2..40)]));
    }
    assert!((2000..6000).contains(&valid), "the mix of valid and malformed is lopsided: {valid}");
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
