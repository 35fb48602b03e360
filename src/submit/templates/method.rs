impl Solution {
    pub fn get_hint(secret: String, guess: String) -> String {
        let mut tally = score::Tally::default();
        tally.add(secret.as_bytes(), guess.as_bytes());
        let (bulls, cows) = tally.hint();
        format!("{}A{}B", bulls, cows)
    }
}
