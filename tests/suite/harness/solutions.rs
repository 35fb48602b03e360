//! Small solutions to put through `test`: a right one in each language, and edits of them.

pub const C: &str = include_str!("../../solutions/fields.c");
pub const SCATTER: &str = include_str!("../../solutions/scatter.c");
pub const PAIRS: &str = include_str!("../../solutions/pairs.c");
pub const JAVA: &str = include_str!("../../solutions/Fields.java");
pub const PYTHON: &str = include_str!("../../solutions/fields.py");
pub const RUST: &str = include_str!("../../solutions/fields.rs");
pub const JAVASCRIPT: &str = include_str!("../../solutions/fields.js");

/// It prints an input, and so is no solution.
pub const GENERATOR: &str =
    "#include <stdio.h>\nint main(void) { puts(\"1 2\\n*.\\n0 0\"); return 0; }";

/// The statement of `SCATTER` that reads a field.
pub const READS_ROWS: &str = "for (i = 0; i < n; i++) scanf(\"%s\", grid[i]);";

/// Edits of `C`.
pub const NO_DIAGONALS: (&str, &str) = ("count += ", "count += !(down && right) && ");
pub const NO_EMPTY_LINES: (&str, &str) = ("if (field++) puts(\"\");", "field++;");
pub const EMPTY_LAST_LINE: (&str, &str) = ("    return 0;", "puts(\"\"); return 0;");
pub const TRAILING_BLANK: (&str, &str) = ("            puts(\"\");", "puts(\" \");");
pub const C99_COMMENT: (&str, &str) = ("/* start */", "// start");
pub const DOES_NOT_COMPILE: (&str, &str) = ("return 0;", "return zero;");

pub const LEETCODE_C: &str = "char* getHint(char* secret, char* guess) {
    int bulls = 0, shared = 0, held[10] = {0};
    char* hint = malloc(16);
    for (int at = 0; secret[at]; at++) bulls += secret[at] == guess[at], held[secret[at] - '0']++;
    for (int at = 0; guess[at]; at++) shared += held[guess[at] - '0']-- > 0;
    printf(\"debug %d\\n\", shared);
    sprintf(hint, \"%dA%dB\", bulls, shared - bulls);
    return hint;
}
int main() { puts(getHint(\"1\", \"1\")); }";

pub const LEETCODE_CPP: &str = "class Solution { public: string getHint(string secret, string guess) {
        int bulls = 0, shared = 0;
        unordered_map<char, int> held;
        for (size_t at = 0; at < secret.size(); at++) bulls += secret[at] == guess[at], held[secret[at]]++;
        for (char digit : guess) shared += held[digit]-- > 0;
        cout << bulls;
        return to_string(bulls) + 'A' + to_string(shared - bulls) + 'B';
    } };
    int main() { return Solution().getHint(\"1\", \"1\").size(); }";

pub const LEETCODE_JAVA: &str =
    "class Solution { public String getHint(String secret, String guess) {
        Map<Character, Integer> held = new HashMap<>();
        int bulls = 0, shared = 0;
        for (char digit : secret.toCharArray()) held.merge(digit, 1, Integer::sum);
        for (int at = 0; at < guess.length(); at++) {
            if (secret.charAt(at) == guess.charAt(at)) bulls++;
            if (held.merge(guess.charAt(at), -1, Integer::sum) >= 0) shared++;
        }
        System.out.println(held);
        return bulls + \"A\" + (shared - bulls) + \"B\";
    } }";

pub const LEETCODE_PYTHON: &str = "class Solution:
    def getHint(self, secret: str, guess: str) -> str:
        bulls: List[bool] = list(map(operator.eq, secret, guess))
        print(bulls)
        return f'{sum(bulls)}A{sum((collections.Counter(secret) & Counter(guess)).values()) - sum(bulls)}B'
print(Solution().getHint('1', '1'))
";

pub const LEETCODE_RUST: &str = "impl Solution { pub fn get_hint(secret: String, guess: String) -> String {
    let bulls = secret.bytes().zip(guess.bytes()).filter(|(a, b)| a == b).count();
    let shared: usize = ('0'..='9').map(|d| secret.matches(d).count().min(guess.matches(d).count())).sum();
    println!(\"{bulls}\");
    format!(\"{}A{}B\", bulls, shared - bulls)
} }";

pub type Edits<'a> = &'a [(&'a str, &'a str)];

/// `source` with each edit made. An edit that changes nothing is a fault of the test.
#[track_caller]
pub fn edited(source: &str, edits: Edits) -> String {
    edits.iter().fold(source.into(), |source, (from, to)| {
        assert!(source.contains(from), "no `{from}`");
        source.replace(from, to)
    })
}

/// The right C solution, running `statement` first.
pub fn starting_with(statement: &str) -> String {
    let headers =
        "#include <stdlib.h>\n#include <unistd.h>\n#include <fcntl.h>\n#include <string.h>";
    "#define _GNU_SOURCE\n".to_string()
        + &edited(C, &[("/* start */", statement), ("#include <string.h>", headers)])
}

/// The right C solution, for a judge that takes one field.
pub fn one_field(edits: Edits) -> String {
    edited(
        &edited(C, &[("printf(\"Field #%d:\\n\", field);", ""), ("while (scanf", "if (scanf")]),
        edits,
    )
}
