// A byte reader and one writer, on fixed buffers. Unreadable input, or a table that would pair
// the wrong items, ends the run quietly, with finished output kept.
use std::io::{self, Read, Write};

const WIDEST: usize = 65536;
const CHUNK: usize = 65536;
/// The end of input, which Ctrl-Z also marks.
const END: char = '\x1a';
const UNREADABLE: char = '\0';
/// A set of separators has a bit for each.
const COMMA: u8 = 1;
const SEMICOLON: u8 = 2;
const TAB: u8 = 4;

struct Reader<'a> {
    buffer: &'a mut [u8],
    /// `buffer[start..end]` comes after `current`.
    start: usize,
    end: usize,
    current: char,
}

impl Reader<'_> {
    fn next_byte(&mut self) -> u8 {
        if self.start == self.end {
            self.start = 0;
            self.end = io::stdin().read(self.buffer).unwrap_or(0);
            if self.end == 0 {
                return END as u8;
            }
        }
        self.start += 1;
        self.buffer[self.start - 1]
    }

    fn advance(&mut self) {
        self.current = match self.next_byte() {
            b'\r' => '\n',
            b'\\' => match self.next_byte() {
                escaped if escaped.is_ascii_punctuation() => escaped.into(),
                _ => UNREADABLE,
            },
            mark @ (b'`' | b'~') => self.line_end_after_fence(mark),
            ascii @ 0..=0x7f => ascii.into(),
            0xc2 if self.next_byte() == 0xa0 => ' ', // no-break space
            first => match [first, self.next_byte(), self.next_byte()] {
                [0xe2, 0x80, 0xaf] => ' ',                   // narrow no-break space
                [0xef, 0xbb, 0xbf] => return self.advance(), // byte order mark
                [0xe8, 0xbe, 0x93] => '\u{8f93}',
                [0xe5, 0x85, 0xa5] => '\u{5165}',
                _ => UNREADABLE,
            },
        };
    }

    /// A Markdown code fence is three marks, and perhaps a language's name.
    fn line_end_after_fence(&mut self, mark: u8) -> char {
        if [self.next_byte(), self.next_byte()] != [mark, mark] {
            return UNREADABLE;
        }
        loop {
            match self.next_byte() {
                b'\n' | b'\r' => return '\n',
                0x1a => return END,
                next if next.is_ascii_alphanumeric() || b"`~ \t+#-".contains(&next) => {}
                _ => return UNREADABLE,
            }
        }
    }

    fn eat(&mut self, wanted: char) -> bool {
        let found = self.current.to_ascii_lowercase() == wanted;
        if found {
            self.advance();
        }
        found
    }

    /// Reads a label, past any opening `quote`, and returns its word.
    fn label(&mut self, quote: Option<char>) -> Option<&'static str> {
        // The last is Chinese for input.
        let words = ["secret", "guess", "input", "\u{8f93}\u{5165}"];
        let word = words.iter().find(|word| word.starts_with(self.current.to_ascii_lowercase()))?;
        if !word.chars().chain(quote).all(|letter| self.eat(letter))
            || self.current.is_alphanumeric()
        {
            return None;
        }
        while self.eat(' ') {}
        self.eat(':');
        Some(word)
    }
}

/// What stands before an item.
#[derive(Clone, Copy, Default)]
struct Lead {
    label: Option<&'static str>,
    label_is_on_this_line: bool,
    /// Two labels side by side head the columns, if the line ends there.
    is_header: bool,
    unused_labels: u64,
    /// The item before stood under a label, and no label has come since.
    continues_list: bool,
    separators: u8,
    quote: Option<char>,
}

impl Lead {
    fn is_headed(self) -> bool {
        self.label.is_some() && !self.label_is_on_this_line
    }
}

struct Parser<'a> {
    reader: Reader<'a>,
    lead: Lead,
    /// The separators that have split two columns, and those seen beside a lone item.
    splitting: u8,
    padding: u8,
    /// The label of an earlier secret whose guess had none.
    heading: Option<&'static str>,
}

impl Parser<'_> {
    /// Skips gaps and labels; returns whether anything is left on the line.
    fn find_item_on_line(&mut self) -> bool {
        loop {
            match self.reader.current {
                '\n' | END => return false,
                '0'..='9' | UNREADABLE => return true,
                ' ' | '=' => {}
                ',' => self.lead.separators |= COMMA,
                ';' => self.lead.separators |= SEMICOLON,
                '\t' => self.lead.separators |= TAB,
                _ => {
                    self.quote_or_label();
                    continue;
                }
            }
            self.reader.advance();
        }
    }

    fn quote_or_label(&mut self) {
        let (reader, lead) = (&mut self.reader, &mut self.lead);
        let quote = "\"'".chars().find(|&quote| reader.eat(quote));
        if reader.current.is_ascii_digit() {
            lead.quote = quote;
            return;
        }
        lead.continues_list = false;
        match reader.label(quote) {
            None => reader.current = UNREADABLE,
            label @ Some("secret" | "guess") => {
                lead.is_header = lead.label_is_on_this_line;
                if lead.is_header {
                    self.splitting |= lead.separators;
                }
                lead.unused_labels += u64::from(differ(lead.label, label));
                lead.label = label;
                lead.label_is_on_this_line = true;
                lead.separators = 0;
            }
            Some(_) => {}
        }
    }

    fn find_item(&mut self) {
        while !self.find_item_on_line() && self.reader.current != END {
            if self.lead.is_header {
                self.lead = Lead::default();
            }
            self.lead.label_is_on_this_line = false;
            self.lead.separators = 0;
            self.reader.advance();
        }
    }

    fn item<'a>(&mut self, digits: &'a mut [u8]) -> Option<(Lead, &'a [u8])> {
        self.find_item();
        let lead = std::mem::take(&mut self.lead);
        self.lead.continues_list = lead.is_headed();
        let mut length = 0;
        while self.reader.current.is_ascii_digit() {
            *digits.get_mut(length)? = self.reader.current as u8 - b'0';
            length += 1;
            self.reader.advance();
        }
        let is_closed = lead.quote.iter().all(|&quote| self.reader.eat(quote));
        let is_whole = is_closed && " ,;\t=\n\x1a".contains(self.reader.current);
        (length > 0 && is_whole).then_some((lead, &digits[..length]))
    }

    fn pair(&mut self, [secret, guess]: &mut [[u8; WIDEST]; 2]) -> Option<(usize, usize)> {
        let (first, secret) = self.item(secret)?;
        let is_split = !self.find_item_on_line();
        let after_first = self.lead.separators;
        let (second, guess) = self.item(guess)?;
        if self.find_item_on_line() || secret.len() != guess.len() || [secret, guess] == [[0]; 2] {
            return None;
        }
        if is_split {
            for &(lead, after) in &[(first, after_first), (second, self.lead.separators)] {
                self.padding |= if lead.label.is_none() { lead.separators | after } else { 0 };
            }
            let is_list = first.continues_list || (first.is_headed() && second.label.is_none());
            if is_list || first.unused_labels % 2 == 1 || second.unused_labels > 0 {
                return None;
            }
        } else {
            self.splitting |= second.separators;
        }
        let has_empty_cell = self.padding & self.splitting != 0;
        let has_same_label = first.label.is_some() && first.label == second.label;
        if has_empty_cell || has_same_label || self.runs_across(first, second, is_split) {
            return None;
        }
        Some(score(secret, guess))
    }

    /// As in `secret,1807,1123` above `guess,7810,0111`.
    fn runs_across(&mut self, first: Lead, second: Lead, is_split: bool) -> bool {
        let heading = first.label.filter(|_| second.label.is_none());
        if self.heading.is_some() {
            return differ(heading, self.heading);
        }
        self.heading = heading;
        if is_split || first.separators & second.separators == 0 {
            return false;
        }
        self.find_item();
        differ(heading, self.lead.label)
    }
}

fn differ(one: Option<&str>, other: Option<&str>) -> bool {
    one.is_some() && other.is_some() && one != other
}

/// Every digit of the secret is a bull, a cow, or one that the guess has run out of.
fn score(secret: &[u8], guess: &[u8]) -> (usize, usize) {
    let (mut bulls, mut surplus) = (0, [0_isize; 10]);
    for (&held, &guessed) in secret.iter().zip(guess) {
        bulls += usize::from(held == guessed);
        surplus[usize::from(held)] += 1;
        surplus[usize::from(guessed)] -= 1;
    }
    let unmatched: isize = surplus.iter().map(|&count| count.max(0)).sum();
    (bulls, secret.len() - bulls - unmatched as usize)
}

fn main() {
    let reader = Reader { buffer: &mut [0; CHUNK], start: 0, end: 0, current: '\n' };
    let lead = Lead::default();
    let mut parser = Parser { reader, lead, splitting: 0, padding: 0, heading: None };
    let mut writer = io::BufWriter::with_capacity(CHUNK, io::stdout());
    let items = &mut [[0; WIDEST]; 2];
    while let Some((bulls, cows)) = parser.pair(items) {
        let _ = writeln!(writer, "{} {}", bulls, cows);
    }
}
