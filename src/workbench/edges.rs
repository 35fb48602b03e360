//! The corner cases that break solutions.

use super::case::{Case, render};
use super::validate::is_valid;
use crate::judges::{FieldRules, PairRules, Rules};

/// Inputs that are valid under `rules`, the small ones first.
pub fn inputs(rules: &Rules) -> Vec<Vec<Case>> {
    let mut inputs = match rules {
        Rules::Mines(rules) => fields(rules),
        Rules::Bulls(rules) => pairs(rules),
    };
    inputs.retain(|cases| is_valid(rules, cases));
    inputs
}

/// One input with every corner case or, if the rules allow no such input, the one that `seed` picks.
pub fn combined(rules: &Rules, seed: u64) -> Vec<u8> {
    let inputs = inputs(rules);
    let all = inputs.concat();
    let picked = &inputs[(seed % inputs.len() as u64) as usize];
    render(rules, if is_valid(rules, &all) { &all } else { picked })
}

fn fields(rules: &FieldRules) -> Vec<Vec<Case>> {
    let symbol = |is_mine: bool| if is_mine { rules.format.mine } else { rules.format.safe };
    let drawn = |rows: &str| -> Case {
        rows.split('/').map(|row| row.bytes().map(|cell| symbol(cell == b'*')).collect()).collect()
    };
    let grid = |rows: u64, columns: u64, is_mine: &dyn Fn(u64, u64) -> bool| -> Case {
        (1..=rows)
            .map(|row| (1..=columns).map(|column| symbol(is_mine(row, column))).collect())
            .collect()
    };
    let side = *rules.side.end();
    let small = [
        ".",
        "*",
        "**",
        "./*",
        "..*",
        ".**",
        "*/./.",
        "*./..",
        ".*/..",
        "../*.",
        "../.*",
        "...*.",
        "././././*",
        "..*/...",
        ".../.*./...",
        "***/*.*/***",
        "***/***/***",
        ".../.../...",
    ];
    let mut inputs: Vec<Vec<Case>> = small.iter().map(|rows| vec![drawn(rows)]).collect();
    inputs.extend([
        vec![drawn("."), drawn("*")],
        vec![drawn("**/**"), drawn(".")],
        vec![drawn("**/**"), drawn("../..")],
        vec![drawn("."); 12],
        vec![grid(1, side, &|_, column| column == side)],
        vec![grid(side, 1, &|row, _| row == side)],
        vec![grid(side, side, &|_, _| false)],
        vec![grid(side, side, &|_, column| column == side)],
        vec![grid(side, side, &|row, column| row % 2 == 1 || column % 2 == 1)],
        vec![grid(side, side, &|_, _| true)],
        vec![grid(side, side, &|_, _| true), drawn(".../...")],
    ]);
    inputs
}

fn pairs(rules: &PairRules) -> Vec<Vec<Case>> {
    let pair = |line: &str| -> Case { line.split(' ').map(Vec::from).collect() };
    let cycled = |secret: &str, guess: &str, length: u64| -> Case {
        [secret, guess].map(|item| item.bytes().cycle().take(length as usize).collect()).to_vec()
    };
    let longest = *rules.length.end();
    let small = [
        "1 1",
        "1 0",
        "0 0",
        "9 9",
        "01 00",
        "01 11",
        "09 90",
        "001 110",
        "010 211",
        "0011 1100",
        "1123 0111",
        "1807 7810",
        "0123 0123",
        "0123 1230",
        "0123 4567",
        "9876 9867",
        "1234 0123",
        "0987 9012",
    ];
    let mut inputs: Vec<Vec<Case>> = small.iter().map(|line| vec![pair(line)]).collect();
    inputs.extend([
        vec![pair("0 0"), pair("1 1")],
        vec![pair("1234 5678"), pair("5678 1234")],
        vec![cycled("0", "0", 10)],
        vec![cycled("0123456789", "1234567890", 10)],
        vec![cycled("7", "7", longest)],
        vec![cycled("01", "10", longest)],
        vec![cycled("0", "1", longest)],
        vec![cycled("0123456789", "0918273645", longest), pair("12 21")],
    ]);
    inputs
}
