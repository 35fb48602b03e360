// A byte reader and one writer, on fixed buffers. Unreadable input, or a pair that is not laid
// out as the first, ends the run quietly, with finished output kept.
use std::io::{self, Read, Write};

const WIDEST: usize = 65536;
const CHUNK: usize = 65536;
/// The end of input, which Ctrl-Z also marks.
const END: char = '\x1a';
const UNREADABLE: char = '\0';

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
    /// `Input` stands only before a secret.
    has_input_word: bool,
    has_separator: bool,
    quote: Option<char>,
}

struct Parser<'a> {
    reader: Reader<'a>,
    lead: Lead,
    /// The layout, once a header or the first pair has fixed it.
    is_column: Option<bool>,
    is_labelled: Option<bool>,
}

impl Parser<'_> {
    /// Skips gaps; returns whether anything is left on the line.
    fn skip_gaps(&mut self) -> bool {
        while " =,;\t".contains(self.reader.current) {
            self.lead.has_separator |= !" =".contains(self.reader.current);
            self.reader.advance();
        }
        !matches!(self.reader.current, '\n' | END)
    }

    /// Skips gaps, labels and an opening quote; returns whether an item comes on this line.
    fn find_item_on_line(&mut self, skips_headers: bool) -> Option<bool> {
        while self.skip_gaps() {
            let reader = &mut self.reader;
            let quote = "\"'".chars().find(|&quote| reader.eat(quote));
            if reader.current.is_ascii_digit() {
                self.lead.quote = quote;
                return Some(true);
            }
            let word = reader.label(quote)?;
            let is_name = word == "secret" || word == "guess";
            if self.lead.label.is_some() {
                // Both names on a line of their own are a header, which means rows.
                let names_both = is_name && self.lead.label != Some(word);
                let is_header = names_both && self.lead.label_is_on_this_line && !self.skip_gaps();
                if !(is_header && skips_headers) {
                    return None;
                }
                self.is_column = Some(false);
                self.lead.label = None;
            } else if is_name {
                self.lead.label = Some(word);
                self.lead.label_is_on_this_line = true;
            } else {
                self.lead.has_input_word = true;
            }
        }
        Some(false)
    }

    fn find_item(&mut self, skips_headers: bool) -> Option<()> {
        while !self.find_item_on_line(skips_headers)? {
            if !self.reader.eat('\n') {
                return None;
            }
            self.lead.label_is_on_this_line = false;
            self.lead.has_separator = false;
        }
        Some(())
    }

    /// Reads the item that has been found. Its lead also tells of any separator after it.
    fn item<'a>(&mut self, digits: &'a mut [u8]) -> Option<(Lead, &'a [u8])> {
        let mut length = 0;
        while self.reader.current.is_ascii_digit() {
            *digits.get_mut(length)? = self.reader.current as u8 - b'0';
            length += 1;
            self.reader.advance();
        }
        let quote = self.lead.quote;
        let is_closed = quote.iter().all(|&quote| self.reader.eat(quote));
        let is_whole = is_closed && " ,;\t=\n\x1a".contains(self.reader.current);
        self.skip_gaps();
        is_whole.then_some((std::mem::take(&mut self.lead), &digits[..length]))
    }

    fn pair(&mut self, [secret, guess]: &mut [[u8; WIDEST]; 2]) -> Option<(usize, usize)> {
        self.find_item(self.is_column != Some(true) && self.is_labelled != Some(true))?;
        let (first, secret) = self.item(secret)?;
        let is_column = !self.find_item_on_line(false)?;
        if is_column {
            self.find_item(false)?;
        }
        let (second, guess) = self.item(guess)?;
        let is_labelled = first.label.is_some();
        let has_empty_cell =
            is_column && !is_labelled && (first.has_separator || second.has_separator);
        let has_right_labels = match (first.label, second.label) {
            (Some(one), Some(other)) => one != other,
            (one, other) => one == other,
        };
        let is_laid_out = *self.is_column.get_or_insert(is_column) == is_column
            && *self.is_labelled.get_or_insert(is_labelled) == is_labelled;
        let is_pair = secret.len() == guess.len() && !second.has_input_word && !self.skip_gaps();
        let is_right = is_pair && is_laid_out && has_right_labels && !has_empty_cell;
        (is_right && [secret, guess] != [[0]; 2]).then(|| score(secret, guess))
    }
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
    let mut parser = Parser { reader, lead, is_column: None, is_labelled: None };
    let mut writer = io::BufWriter::with_capacity(CHUNK, io::stdout());
    let items = &mut [[0; WIDEST]; 2];
    while let Some((bulls, cows)) = parser.pair(items) {
        let _ = writeln!(writer, "{} {}", bulls, cows);
    }
}
