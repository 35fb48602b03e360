//! The files in `testdata`, through `src/solve` alone and in every split of reads.

use super::differential::Kernels;
use super::support::thinning::thinned;
use crate::engine::workspace::Mode;
use crate::problem::JUDGES;
use std::fs;
use std::path::{Path, PathBuf};

/// Each `NAME.in`, with its judge's mode.
fn fixtures() -> Vec<(PathBuf, Mode)> {
    let mut fixtures = Vec::new();
    for judge in JUDGES {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata").join(judge.name);
        let paths =
            walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
        let inputs = paths.filter(|path| path.extension().is_some_and(|ending| ending == "in"));
        let before = fixtures.len();
        fixtures.extend(inputs.map(|path| (path, judge.problem.mode())));
        assert!(fixtures.len() > before, "{} has no fixture", judge.name);
    }
    fixtures
}

/// The command adds advice and remarks, which the suite checks.
#[test]
fn every_fixture_passes_without_shortcuts() {
    let mut kernels = Kernels::new();
    for (path, mode) in fixtures() {
        let (output, error) = kernels.outcome(mode, &fs::read(&path).unwrap(), &[]);
        assert!(output == fs::read(path.with_extension("out")).unwrap_or_default(), "{path:?}");
        let expected = fs::read_to_string(path.with_extension("err")).ok();
        let place = error.as_deref().and_then(|error| error.split(": ").next());
        assert_eq!(place, expected.as_deref().and_then(|text| text.lines().next()), "{path:?}");
    }
}

#[test]
fn neither_splits_nor_cuts_change_how_a_fixture_is_read() {
    let mut kernels = Kernels::new();
    for (path, mode) in thinned(fixtures()) {
        let input = fs::read(path).unwrap();
        if input.len() < 400 {
            kernels.agree(mode, &input, &Vec::from_iter(1..input.len()));
            for end in 0..input.len() {
                kernels.agree(mode, &input[..end], &[1]);
            }
        }
    }
}
