impl Solution {
    pub fn get_hint(secret: String, guess: String) -> String {
        let mut tally = score::Tally::default();
        let is_pair = tally.add(secret.as_bytes(), guess.as_bytes());
        let (bulls, cows) = if is_pair { tally.hint() } else { (0, 0) };
        format!("{}A{}B", bulls, cows)
    }
}
