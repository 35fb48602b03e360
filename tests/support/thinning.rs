//! `make test` tries an eighth of a long list of cases, and `FULL=1` all of them.

use fastrand::Rng;
use std::cell::RefCell;

pub fn is_full() -> bool {
    std::env::var_os("FULL").is_some_and(|value| !value.is_empty())
}

/// The eighth is drawn from a seed: a fixed step could fall in with the list's own pattern.
pub fn thinned<T>(cases: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    thread_local! {
        static RNG: RefCell<Rng> = const { RefCell::new(Rng::with_seed(1)) };
    }
    let is_full = is_full();
    cases.into_iter().filter(move |_| is_full || RNG.with_borrow_mut(|rng| rng.u8(..8)) == 0)
}

/// Random inputs test little if nearly all are valid, or nearly none.
#[track_caller]
pub fn assert_mixed(are_valid: &[bool], percent: std::ops::Range<usize>) {
    let share = 100 * are_valid.iter().filter(|&&is_valid| is_valid).count() / are_valid.len();
    assert!(percent.contains(&share), "the mix is lopsided: {share}% are valid");
}
