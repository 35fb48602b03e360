//! Every small fixture, wherever a read splits it and wherever it is cut off.

use super::differential::Kernels;
use crate::problems::judges;
use std::fs;
use std::path::PathBuf;

#[test]
fn neither_splits_nor_cuts_change_how_a_fixture_is_read() {
    let mut kernels = Kernels::new();
    for judge in judges() {
        let mut paths =
            vec![PathBuf::from_iter([env!("CARGO_MANIFEST_DIR"), "testdata", judge.name])];
        let mut fixtures = 0;
        while let Some(path) = paths.pop() {
            let metadata = path.metadata().unwrap();
            if metadata.is_dir() {
                paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            } else if path.extension().is_some_and(|ending| ending == "in") && metadata.len() < 400
            {
                let (mode, input) = (judge.problem.mode(), fs::read(path).unwrap());
                kernels.agree(mode, &input, &(1..input.len()).collect::<Vec<_>>());
                for end in 0..input.len() {
                    kernels.agree(mode, &input[..end], &[1]);
                }
                fixtures += 1;
            }
        }
        assert!(fixtures > 0, "{} has no small fixture", judge.name);
    }
}
