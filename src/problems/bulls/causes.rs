//! Experiments on a solution that scores one pair wrongly.

use super::corners::cycled;
use super::generate::{self, distinct_digits};
use super::rules::PairRules;
use crate::problems::case::Case;
use crate::problems::experiment::{Explanation, Lab, last_right};
use crate::problems::random::Random;

pub fn experiment(rules: &PairRules, lab: &mut dyn Lab, case: &Case) -> Option<Vec<Explanation>> {
    // Every long pair repeats a digit, so a limit on length must be ruled out first.
    if let Some(size) = size(rules, lab, case[0].len()) {
        return Some(vec![size]);
    }
    lab.all_right(&short_pairs(false, false))?.then_some(())?;
    let repeats = (!lab.all_right(&short_pairs(true, false))?).then(|| Explanation {
        name: "repeats",
        evidence: "short pairs are right while their digits all differ, and wrong once a digit occurs twice".into(),
        advice: "each digit of the secret matches at most one of the guess, and bulls are taken first",
    });
    let zero = (!lab.all_right(&short_pairs(false, true))?).then(|| Explanation {
        name: "leading-zero",
        evidence: "short pairs are right until the secret or the guess starts with `0`".into(),
        advice: "read both as text: a number loses its leading zeros",
    });
    Some(repeats.into_iter().chain(zero).collect())
}

fn size(rules: &PairRules, lab: &mut dyn Lab, length: usize) -> Option<Explanation> {
    let of_length = |length: usize| {
        let patterns =
            [("7", "7"), ("01", "10"), ("0123456789", "1234567890"), ("0", "9"), ("112", "121")];
        patterns.map(|(secret, guess)| cycled(secret, guess, length))
    };
    // Mistakes with repeated digits show within four digits.
    let most = last_right(4, length - 1, |most| {
        let random = &mut Random::new(1);
        let shorter = (0..60).map(|index| {
            generate::case(rules, random, if index < 4 { most } else { most.min(12) } as u64)
        });
        lab.all_right(&shorter.chain(of_length(most)).collect::<Vec<Case>>())
    })?;
    let is_wrong_from = (most + 1 == length || lab.any_wrong(&of_length(most + 1))?)
        && lab.any_wrong(&of_length(*rules.length.end() as usize))?;
    is_wrong_from.then(|| Explanation {
        name: "size",
        evidence: format!("it is right up to {most} digits, and wrong from {}", most + 1),
        advice: "look for a buffer, a number type or a way of printing that holds no more",
    })
}

/// Pairs of up to nine digits, which any integer type holds. In each, some item has a repeated
/// digit if `repeats`, and a leading zero if `zero`; otherwise none has.
fn short_pairs(repeats: bool, zero: bool) -> Vec<Case> {
    let mut random = Random::new(1);
    let mut pair = |index: usize| {
        let mut items = vec![vec![0; 1 + index % 9]; 2];
        for item in &mut items {
            distinct_digits(&mut random, item);
        }
        if index % 4 < 2 {
            items[1] = items[0].clone();
            items[1].rotate_left(index % 4);
        }
        if repeats {
            let pool = items[0].clone();
            for digit in items.iter_mut().flatten() {
                *digit = pool[random.within(&(0..=pool.len().min(4) as u64 - 1)) as usize];
            }
        }
        items
    };
    let has_repeats = |item: &Vec<u8>| (1..item.len()).any(|at| item[..at].contains(&item[at]));
    let is_wanted = |pair: &Case| {
        pair.iter().any(has_repeats) == repeats && pair.iter().any(|item| item[0] == b'0') == zero
    };
    (0..2000).map(&mut pair).filter(is_wanted).take(300).collect()
}
