//: other
// use std::io::Read;
//
//: both
// A digit is shared as often as the side with fewer of it has it.
// The shared digits that are not bulls are the cows.
fn score(secret: &str, guess: &str) -> (u32, u32) {
    let (mut in_secret, mut in_guess, mut bulls) = ([0; 10], [0; 10], 0);
    for (held, guessed) in secret.bytes().zip(guess.bytes()) {
        bulls += u32::from(held == guessed);
        in_secret[usize::from(held - b'0')] += 1;
        in_guess[usize::from(guessed - b'0')] += 1;
    }
    let shared: u32 = (0..10).map(|digit| u32::min(in_secret[digit], in_guess[digit])).sum();
    (bulls, shared - bulls)
}

//: usual
impl Solution {
    pub fn get_hint(secret: String, guess: String) -> String {
        let (bulls, cows) = score(&secret, &guess);
        format!("{}A{}B", bulls, cows)
    }
}
//: other
// fn main() {
//     let (mut input, mut out) = (String::new(), String::new());
//     std::io::stdin().read_to_string(&mut input).unwrap();
//     let mut items = input.split_whitespace().take_while(|&item| item != "0");
//     while let (Some(secret), Some(guess)) = (items.next(), items.next()) {
//         let (bulls, cows) = score(secret, guess);
//         out += &format!("{} {}\n", bulls, cows);
//     }
//     print!("{}", out);
// }
//: both
