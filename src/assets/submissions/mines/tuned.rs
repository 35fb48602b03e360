// A byte reader, a sliding three-row prefix window and one writer, all on fixed buffers.
// Unreadable input ends the run quietly, with finished output kept.
use std::io::{self, Read, Write};

const MINE: u8 = b'*';
const SAFE: u8 = b'.';
/// Labelled fields until `0 0`, or one bare field.
const MANY: bool = true;

const WIDEST: usize = 65536;
const CHUNK: usize = 65536;
/// Room for a row, its border, and the last word's overrun.
const ROW: usize = WIDEST + 32;
/// Cells go eight to a word. This one has a 1 in each byte.
const ONES: u64 = 0x0101_0101_0101_0101;

/// The end of input, which Ctrl-Z also marks.
const END: u8 = 0x1a;
const UNREADABLE: u8 = 0;

struct Reader<'a> {
    buffer: &'a mut [u8],
    /// `buffer[start..end]` comes after `current`.
    start: usize,
    end: usize,
    /// A space stands for any gap, and LF for any line end.
    current: u8,
    /// An ellipsis is three dots.
    dots_owed: u8,
}

impl Reader<'_> {
    fn next_byte(&mut self) -> u8 {
        if self.start == self.end {
            self.start = 0;
            self.end = io::stdin().read(self.buffer).unwrap_or(0);
            if self.end == 0 {
                return END;
            }
        }
        self.start += 1;
        match self.buffer[self.start - 1] {
            b'\t' | b',' | b';' => b' ',
            b'\r' => b'\n',
            byte => byte,
        }
    }

    fn advance(&mut self) {
        if self.dots_owed > 0 {
            self.dots_owed -= 1;
            return;
        }
        self.current = self.next_byte();
        if self.current >= b'\\' {
            self.respell();
        }
    }

    /// Reads what editors and Markdown put in place of plain characters.
    #[cold]
    fn respell(&mut self) {
        while self.current == 0xef && [self.next_byte(), self.next_byte()] == [0xbb, 0xbf] {
            self.current = self.next_byte(); // That was a byte order mark.
        }
        let first = self.current;
        self.current = match first {
            0xc2 if self.next_byte() == 0xa0 => b' ', // no-break space
            0xe2 => match [self.next_byte(), self.next_byte()] {
                [0x80, 0xaf] => b' ', // narrow no-break space
                [0x80, 0xa6] => {
                    self.dots_owed = 2;
                    b'.'
                }
                _ => UNREADABLE,
            },
            b'\\' => match self.next_byte() {
                escaped if escaped.is_ascii_punctuation() => escaped,
                _ => UNREADABLE,
            },
            mark @ (b'`' | b'~') => self.line_end_after_fence(mark),
            other => other,
        };
    }

    /// A code fence is three marks, and perhaps a language's name.
    fn line_end_after_fence(&mut self, mark: u8) -> u8 {
        if [self.next_byte(), self.next_byte()] != [mark, mark] {
            return UNREADABLE;
        }
        loop {
            match self.next_byte() {
                end @ (b'\n' | END) => return end,
                next if next.is_ascii_alphanumeric() || b"`~ +#-".contains(&next) => {}
                _ => return UNREADABLE,
            }
        }
    }

    fn at_line_end(&self) -> bool {
        self.current == b'\n' || self.current == END
    }

    fn skip_gap(&mut self) -> bool {
        let found = self.current == b' ';
        while self.current == b' ' {
            self.advance();
        }
        found
    }

    fn skip_blanks(&mut self) {
        while self.current == b' ' || self.current == b'\n' {
            self.advance();
        }
    }

    /// Reads a number and the gap after it. The 0 of the terminator is `None`.
    fn side(&mut self) -> Option<usize> {
        let mut value: usize = 0;
        while self.current.is_ascii_digit() {
            value = value.checked_mul(10)?.checked_add(usize::from(self.current - b'0'))?;
            self.advance();
        }
        let is_whole = self.skip_gap() || self.at_line_end();
        (is_whole && value > 0).then_some(value)
    }

    /// Fills `row` with 1 for a mine and 0 for a safe cell. In a field that is pasted on its
    /// header's line, a gap may end a row.
    fn row(&mut self, row: &mut [u8], is_pasted: bool) -> Option<()> {
        let starts_line = self.current == b'\n';
        let (mut filled, mut is_spaced, mut after_gap) = (0, false, false);
        self.skip_blanks();
        while filled < row.len() {
            if (after_gap && !starts_line) || ![MINE, SAFE].contains(&self.current) {
                return None;
            }
            is_spaced |= after_gap;
            row[filled] = u8::from(self.current == MINE);
            filled += 1;
            if filled == 1 && self.dots_owed == 0 {
                filled += self.words_of_cells(&mut row[filled..]);
            }
            self.advance();
            after_gap = self.skip_gap();
        }
        let is_whole = self.at_line_end() || (after_gap && is_pasted && !is_spaced);
        if is_whole { Some(()) } else { None }
    }

    /// Takes all the buffered cells of a clean row, or none. Returns their number.
    fn words_of_cells(&mut self, row: &mut [u8]) -> usize {
        const FLIP: u64 = (MINE ^ SAFE) as u64;
        let length = row.len().min(self.end - self.start);
        if length < 8 {
            return 0;
        }
        let text = &self.buffer[self.start..][..length];
        let mut strays = 0;
        let mut take = |cells: u64, row: &mut [u8]| {
            // A safe cell becomes 0, and a mine FLIP.
            let flips = cells ^ (ONES * u64::from(SAFE));
            let mines = (flips >> FLIP.trailing_zeros()) & ONES;
            strays |= flips ^ (mines * FLIP);
            row[..8].copy_from_slice(&mines.to_le_bytes());
        };
        words(text).zip(row.chunks_exact_mut(8)).for_each(|(cells, row)| take(cells, row));
        take(load(&text[length - 8..]), &mut row[length - 8..]);
        let taken = if strays == 0 { length } else { 0 };
        self.start += taken;
        taken
    }
}

fn load(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&bytes[..8]);
    u64::from_le_bytes(word)
}

fn words(bytes: &[u8]) -> impl Iterator<Item = u64> + '_ {
    bytes.chunks_exact(8).map(load)
}

/// Three rows, each with a 0 on both sides.
struct Window<'a> {
    above: &'a mut [u8],
    middle: &'a mut [u8],
    below: &'a mut [u8],
}

impl Window<'_> {
    fn slide(&mut self) {
        std::mem::swap(&mut self.above, &mut self.middle);
        std::mem::swap(&mut self.middle, &mut self.below);
    }

    /// The mines around a cell are the difference of two prefix sums of three-row columns.
    fn write_hints(&self, columns: usize, writer: &mut Writer) {
        let out = writer.room();
        // Each word holds the columns to the right of eight cells.
        let rows = words(&self.above[2..]).zip(words(&self.middle[2..]));
        let rows = rows.zip(words(&self.below[2..])).zip(words(&self.middle[1..]));
        let mut earlier = u64::from(self.above[1] + self.middle[1] + self.below[1]) << 56;
        for (out, (((above, middle), below), mines)) in
            out[..columns + 7].chunks_exact_mut(8).zip(rows)
        {
            // counts  1 0 2 1 0    a byte for each column
            // sums    1 1 3 4 4
            // around  1 1 3 3 3    less the sum three back, plus the earlier word's last two
            let counts = above + middle + below;
            let sums = counts.wrapping_mul(ONES);
            let around = sums.wrapping_sub(sums << 24) + (earlier >> 48) + (earlier >> 56);
            let digits = around + ONES * u64::from(b'0');
            let safe_bytes = !(mines * 255);
            let hints = (digits & safe_bytes) | (mines * u64::from(MINE));
            out.copy_from_slice(&hints.to_le_bytes());
            earlier = counts;
        }
        out[columns] = b'\n';
        writer.used += columns + 1;
    }
}

struct Writer<'a> {
    buffer: &'a mut [u8],
    used: usize,
}

impl Writer<'_> {
    fn room(&mut self) -> &mut [u8] {
        if self.used > CHUNK {
            self.flush();
        }
        &mut self.buffer[self.used..]
    }

    fn label(&mut self, field: u64) {
        let mut room = io::Cursor::new(self.room());
        let _ = writeln!(room, "{}Field #{}:", if field > 1 { "\n" } else { "" }, field);
        self.used += room.position() as usize;
    }

    fn flush(&mut self) {
        let _ = io::stdout().write_all(&self.buffer[..self.used]);
        self.used = 0;
    }
}

fn solve(field: u64, reader: &mut Reader, window: &mut Window, writer: &mut Writer) -> Option<()> {
    reader.skip_blanks();
    let rows = reader.side()?;
    let columns = reader.side().filter(|&columns| columns <= WIDEST)?;
    let is_pasted = !reader.at_line_end();
    window.above[..columns + 2].fill(0);
    window.middle[columns + 1] = 0;
    window.below[columns + 1] = 0;
    reader.row(&mut window.middle[1..=columns], is_pasted)?;
    for row in 1..=rows {
        if row < rows {
            reader.row(&mut window.below[1..=columns], is_pasted)?;
        } else {
            window.below[1..=columns].fill(0);
        }
        if MANY && row == 1 {
            writer.label(field);
        }
        window.write_hints(columns, writer);
        window.slide();
    }
    Some(())
}

fn main() {
    let [above, middle, below] = &mut [[0; ROW]; 3];
    let mut window = Window { above, middle, below };
    let mut writer = Writer { buffer: &mut [0; CHUNK + ROW], used: 0 };
    let buffer = &mut [0; CHUNK];
    let mut reader = Reader { buffer, start: 0, end: 0, current: b'\n', dots_owed: 0 };
    let mut field = 1;
    while solve(field, &mut reader, &mut window, &mut writer).is_some() && MANY {
        field += 1;
    }
    writer.flush();
}
