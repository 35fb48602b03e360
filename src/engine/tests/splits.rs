//! Every untidy and malformed fixture, wherever a read splits it and wherever it is cut off.

use super::differential::{BULLS, Kernels, MINES};
use std::fs;

#[test]
fn neither_splits_nor_cuts_change_how_a_fixture_is_read() {
    let mut kernels = Kernels::new();
    let folders =
        [("uva", MINES[0]), ("leetcode", BULLS[0]), ("aoj", BULLS[1]), ("luogu", MINES[1])].map(
            |(judge, format)| {
                ["", "/untidy", "/malformed"].map(|kind| {
                    (format!("{}/testdata/{judge}{kind}", env!("CARGO_MANIFEST_DIR")), format)
                })
            },
        );
    let mut fixtures = 0;
    for (folder, format) in folders.concat() {
        for path in fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
            if path.extension().is_some_and(|extension| extension == "in")
                && path.metadata().unwrap().len() < 400
            {
                let input = fs::read(path).unwrap();
                kernels.agree(format, &input, &(1..input.len()).collect::<Vec<_>>());
                for end in 0..input.len() {
                    kernels.agree(format, &input[..end], &[1]);
                }
                fixtures += 1;
            }
        }
    }
    assert!(fixtures > 50, "only {fixtures} fixtures were found");
}
