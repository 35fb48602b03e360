/* Fixed buffers, a three-row window and one writer; ANSI C and C++.
 * Unreadable input ends the run quietly, with finished output kept. */
#include <stdio.h>
#include <string.h>

#define MINE '*'
#define SAFE '.'
#define MANY 1 /* labelled fields until `0 0`, or one bare field */
#define WIDEST 65536

typedef unsigned long word;
#define WORD sizeof(word)
#define EACH(byte) ((word)-1 / 255 * (byte))
#define FLIP (MINE ^ SAFE)
#define CHUNK 65536

static unsigned char in[CHUNK], out[CHUNK + WIDEST + 64];
static size_t in_at, in_end, out_used;
/* 1 for a mine and 0 for a safe cell, with a 0 on each side of a row. */
static unsigned char window[3][WIDEST + 2 + WORD];
/* The current character: ' ' for any gap, '\n' for any line end, or EOF. */
static int current, dots_owed;

static word load(const unsigned char *from) {
    word value;
    memcpy(&value, from, WORD);
    return value;
}

static void flush(void) {
    fwrite(out, 1, out_used, stdout);
    out_used = 0;
}

static int next_byte(void) {
    if (in_at == in_end) {
        in_at = 0;
        in_end = fread(in, 1, CHUNK, stdin);
    }
    return in_at < in_end ? in[in_at++] : EOF;
}

static void advance(void) {
    if (dots_owed) {
        dots_owed--;
        return;
    }
    switch (current = next_byte()) {
    case '\t': case ',': case ';': current = ' '; break;
    case '\r': current = '\n'; break;
    case 0x1a: current = EOF; break; /* Ctrl-Z */
    case 0xc2: current = next_byte() == 0xa0 ? ' ' : 0; break; /* no-break space */
    case 0xe2: /* ellipsis, narrow no-break space */
        current = next_byte() == 0x80 ? next_byte() : 0;
        dots_owed = current == 0xa6 ? 2 : 0;
        current = dots_owed ? '.' : current == 0xaf ? ' ' : 0;
    }
}

static int skip_gap(void) {
    int found = current == ' ';
    while (current == ' ') advance();
    return found;
}

static void skip_blanks(void) {
    while (current == ' ' || current == '\n') advance();
}

static int at_line_end(void) { return current == '\n' || current == EOF; }

/* Returns 0 for no number, or one above the limit. */
static word read_number(word limit) {
    word value = 0;
    for (; current >= '0' && current <= '9'; advance()) {
        if (value > (limit - (word)(current - '0')) / 10) return 0;
        value = value * 10 + (word)(current - '0');
    }
    return value;
}

/* Takes cells from the buffer in words, the last one overlapping. */
static size_t read_words(unsigned char *to, size_t most) {
    const unsigned char *from = in + in_at;
    size_t done;
    if (most > in_end - in_at) most = in_end - in_at;
    if (most < WORD) return 0;
    for (done = 0; done < most; done += WORD) {
        size_t at = done + WORD < most ? done : most - WORD;
        word flips = load(from + at) ^ EACH(SAFE);
        word mines = flips / (FLIP & -FLIP) & EACH(1);
        if (flips != mines * FLIP) break;
        memcpy(to + at, &mines, WORD);
    }
    if (done > most) done = most;
    in_at += done;
    return done;
}

/* In a field that is pasted on its header's line, a gap may end a row. */
static int read_row(unsigned char *row, size_t columns, int pasted) {
    size_t filled = 0;
    int starts_line = current == '\n', spaced = 0, gap = 0;
    skip_blanks();
    while (filled < columns) {
        if ((gap && !starts_line) || !((current == MINE) | (current == SAFE))) return 0;
        spaced |= gap;
        row[++filled] = current == MINE;
        if (!dots_owed) filled += read_words(row + 1 + filled, columns - filled);
        advance();
        gap = skip_gap();
    }
    row[columns + 1] = 0;
    return at_line_end() || (gap && pasted && !spaced);
}

static void write_label(word field) {
    unsigned char digits[24];
    int count = 0;
    if (field > 1) out[out_used++] = '\n';
    memcpy(out + out_used, "Field #", 7);
    out_used += 7;
    for (; field; field /= 10) digits[count++] = (unsigned char)('0' + field % 10);
    while (count) out[out_used++] = digits[--count];
    out[out_used++] = ':';
    out[out_used++] = '\n';
}

static void write_hints(const unsigned char *above, const unsigned char *middle,
                        const unsigned char *below, size_t columns) {
    unsigned char *to = out + out_used;
    size_t at;
#define COLUMNS(at) (load(above + (at)) + load(middle + (at)) + load(below + (at)))
    for (at = 0; at < columns; at += WORD) {
        word digits = EACH('0') + COLUMNS(at) + COLUMNS(at + 1) + COLUMNS(at + 2);
        word mines = load(middle + at + 1) * 255;
        word hints = (digits & ~mines) | (EACH(MINE) & mines);
        memcpy(to + at, &hints, WORD);
    }
    to[columns] = '\n';
    out_used += columns + 1;
    if (out_used >= CHUNK) flush();
}

static int solve_field(word field) {
    unsigned char *above = window[0], *middle = window[1], *below = window[2], *spare;
    word rows, row;
    size_t columns;
    int pasted;
    skip_blanks();
    rows = read_number((word)-1);
    if (!rows || !skip_gap()) return 0;
    columns = read_number(WIDEST);
    if (!columns || !(skip_gap() || at_line_end())) return 0;
    pasted = !at_line_end();
    memset(above, 0, columns + 2);
    if (!read_row(middle, columns, pasted)) return 0;
    for (row = 0; row < rows; row++) {
        if (row + 1 == rows) memset(below, 0, columns + 2);
        else if (!read_row(below, columns, pasted)) return 0;
        if (MANY && row == 0) write_label(field);
        write_hints(above, middle, below, columns);
        spare = above, above = middle, middle = below, below = spare;
    }
    return 1;
}

int main(void) {
    word field = 1;
    setbuf(stdout, NULL);
    advance();
    if (current == 0xef && next_byte() == 0xbb && next_byte() == 0xbf) advance(); /* BOM */
    while (solve_field(field) && MANY) field++;
    flush();
    return 0;
}
