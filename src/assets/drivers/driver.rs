use std::io::Write;

mod solution;

mod supplied {
    pub struct Solution;
}

// For a file that says `use super::Solution`.
pub use supplied::Solution;

fn main() {
    let mut answers = std::fs::File::create(std::env::var("ANSWERS").unwrap()).unwrap();
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut items = input.split_whitespace().map(String::from);
    while let (Some(secret), Some(guess)) = (items.next(), items.next()) {
        writeln!(answers, "{}", solution::driver_entry(secret, guess)).unwrap();
    }
}
