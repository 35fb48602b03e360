impl Solution {
    pub fn get_hint(secret: String, guess: String) -> String {
        // For each digit, its count in the secret less its count in the guess.
        let mut surplus = [0_i32; 10];
        let mut bulls = 0;
        for (held, guessed) in secret.bytes().zip(guess.bytes()) {
            if !held.is_ascii_digit() || !guessed.is_ascii_digit() {
                return "0A0B".to_string();
            }
            bulls += i32::from(held == guessed);
            surplus[usize::from(held - b'0')] += 1;
            surplus[usize::from(guessed - b'0')] -= 1;
        }
        // Every digit of the secret is a bull, a cow, or one that the guess has run out of.
        let unmatched: i32 = surplus.iter().map(|&count| count.max(0)).sum();
        let cows = secret.len().min(guess.len()) as i32 - bulls - unmatched;
        format!("{}A{}B", bulls, cows)
    }
}
