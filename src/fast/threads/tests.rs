//! Workers change nothing: output, fault and place are those of one thread.

use super::ahead::Ahead;
use super::block::Block;
use super::source::{BlockSource, ReadAt};
use super::workers::{Shared, Task, Worker};
use crate::engine::tests::differential::{Kernels, LEETCODE};
use crate::engine::tests::support::spellings::{SPELLINGS, spelt};
use crate::engine::tests::support::thinning::{is_full, thinned};
use crate::engine::tests::support::{inputs, oracle, tables};
use crate::engine::workspace::Workspace;
use crate::fast::simd::Isa;
use crate::solve::bulls::PairFormat;
use crate::solve::bulls::layout::{Layout, Shape};
use crate::solve::errors::Error;
use crate::solve::text::decoding::{self, decoded};
use crate::solve::writer::Sink;
use fastrand::Rng;
use std::io::{self, Cursor, Read};
use std::sync::Arc;
use std::sync::mpsc::sync_channel;

/// A file that gives at most 700 bytes at a time, and fails or ends where its text does. Past that
/// place there is more, as if it had grown since.
struct File {
    text: Vec<u8>,
    failure: Option<io::ErrorKind>,
}

impl ReadAt for File {
    fn read_at(&self, out: &mut [u8], offset: u64) -> io::Result<usize> {
        match self.text.get(offset as usize..) {
            Some([]) => self.failure.map_or(Ok(0), |kind| Err(kind.into())),
            Some(text) => text.take(700).read(out),
            None => (&b"7 7\n"[..]).read(out),
        }
    }
}

/// With workers from the first pair on. Also returns how many pairs they scored.
fn solve(
    workspace: &mut Workspace,
    block_size: usize,
    source: impl Read + Send + 'static,
    file: Option<File>,
    output: &mut dyn Sink,
) -> (Result<(), Error>, usize) {
    let (isa, format) = (workspace.isa, PairFormat::LEETCODE);
    let file = file.map(|file| Arc::new(file) as _);
    let ahead = Ahead { isa, format, start_after: 0, block_size, workers: || 3, file };
    let mut by_workers = 0;
    let on_read = &mut |_, pairs| by_workers += pairs;
    (ahead.solve(&mut workspace.buffers, source, output, on_read, |_| ()), by_workers)
}

/// Checks that workers give what one thread gives, on a stream and on a file. Returns the fewer pairs
/// that they scored.
fn agree(workspace: &mut Workspace, input: &[u8], block_size: usize) -> usize {
    let mut alone = Vec::new();
    let expected = workspace.solve_pairs(input, &mut alone).map_err(|error| error.to_string());
    let text = input.strip_prefix("\u{feff}".as_bytes()).unwrap_or(input).to_vec();
    let [on_stream, on_file] = [None, Some(File { text, failure: None })].map(|file| {
        // The first read is short, so that the workers get most of the input.
        let (first, rest) = input.split_at(input.len().min(99));
        let source = Cursor::new(first.to_vec()).chain(Cursor::new(rest.to_vec()));
        let mut shared = Vec::new();
        let (actual, by_workers) = solve(workspace, block_size, source, file, &mut shared);
        assert!(
            actual.map_err(|error| error.to_string()) == expected && shared == alone,
            "in blocks of {block_size}: {}",
            input.escape_ascii()
        );
        by_workers
    });
    on_stream.min(on_file)
}

#[test]
fn a_fault_another_layout_or_a_new_spelling_at_every_place_near_a_boundary() {
    let mut workspace = Workspace::new();
    let spellings = ["12 21\n", "12 21\r\n", "12\r21\r\r", "\"12\",\"21\"\n", "12\n21\n"];
    let changes = [
        "x",
        "1",
        "\n",
        "12\n21\n",
        "12,\n21,\n",
        "# 12\n",
        "12;21\n",
        "１２ 21\n",
        "secret=12\nguess=21\n",
        "secret,12,21\n",
        "secret:\n12\nguess:\n21\n",
        "\x1a",
    ];
    let cases = spellings.iter().flat_map(|spelling| changes.map(|change| (spelling, change)));
    for (spelling, change) in cases {
        let lines = spelling.repeat(240 / spelling.len());
        let mut scored = 0;
        // Whole blocks, by whose end the workers know the frame.
        let lead = spelling.repeat(128);
        // Padding moves the change past a boundary a byte at a time.
        for (padding, cut) in thinned((0..40).flat_map(|padding| [0, 2].map(|cut| (padding, cut))))
        {
            let (before, after) = lines.split_at(spelling.len() * (100 / spelling.len()) + cut);
            let input = format!("{}{lead}{before}{change}{after}x", " ".repeat(padding));
            scored += agree(&mut workspace, input.as_bytes(), 64);
        }
        assert!(scored > 0, "{spelling:?} {change:?}");
    }
}

#[test]
fn workers_take_most_of_any_one_frame() {
    let (mut workspace, mut rng) = (Workspace::new(), Rng::with_seed(1));
    for frame in inputs::FRAMES {
        let lengths: Vec<usize> = (0..6000).map(|_| rng.usize(1..9)).collect();
        let input = inputs::framed(&inputs::pairs(&mut rng, lengths, "\n"), frame);
        // The padding moves the end of the first read through a pair.
        for padding in thinned(1..12).chain([0]) {
            let input = [&b"\n".repeat(padding)[..], &input].concat();
            assert!(agree(&mut workspace, &input, 1000) > 3000, "{frame:?}");
        }
    }
}

#[test]
fn workers_take_most_of_a_spelling_that_varies() {
    let (mut workspace, mut rng) = (Workspace::new(), Rng::with_seed(3));
    let lengths: Vec<usize> = (0..6000).map(|_| rng.usize(1..9)).collect();
    let clean = inputs::pairs(&mut rng, lengths, "\n");
    for spell in SPELLINGS {
        let input = spelt(&clean, spell);
        assert!(agree(&mut workspace, &input, 1000) > 4500, "{}", spell("1 2", 0));
    }
}

#[test]
fn a_block_may_start_in_a_cell_that_holds_rows() {
    let input = format!("n,secret,guess\n{}x", "\"\n1,34,56\n1,7,8\n\",12,21\n".repeat(300));
    let mut workspace = Workspace::new();
    let scored: usize = (60..100).map(|size| agree(&mut workspace, input.as_bytes(), size)).sum();
    assert!(scored > 0);
}

#[test]
fn rare_rows_in_a_large_table_give_the_same_without_shortcuts_with_workers_and_in_pieces() {
    let (mut workspace, mut rng) = (Workspace::new(), Rng::with_seed(4));
    let mut kernels = Kernels::new();
    let rare = [
        "#1,@,2024\n",
        "#N/A,@,\n",
        "####,@,x\n",
        "# 1,12,21,x\n#,@,x\n",
        "##\nx,@\n",
        "123,@\n",
        "\"a\n#\" ,@,\"b\"\"\"\n",
        "#,secret,guess,top10\n5\" pipe,@,\n",
    ];
    let mut input = String::from("Spring 2024,,\n#,secret,guess,top10\n");
    let mut hints = String::new();
    let rows = if is_full() { 60_000 } else { 15_000 };
    for number in 0..rows {
        let [secret, guess] = [(); 2].map(|()| format!("{:04}", rng.u32(..10_000)));
        let (bulls, cows) = oracle::score(secret.as_bytes(), guess.as_bytes());
        hints += &format!("{bulls}A{cows}B\n");
        let plain = format!("{number},@,no\n");
        let row = rare.get(rng.usize(..4000)).copied().unwrap_or(&plain);
        input += &row.replace('@', &format!("{secret},{guess}"));
    }
    for last in
        ["", "1807,7810,2024\n", "\"Ann,1,1,x\n\"Bob,1,1,x\n", "x,#REF!,1,x\n", "x,NULL,NULL,x\n"]
    {
        let rest = if last.is_empty() { "" } else { "x,1,1,x\n" };
        let input = format!("{input}{last}{}", rest.repeat(1000));
        let (output, error) = kernels.outcome(LEETCODE, input.as_bytes(), &[4093]);
        assert!(output == hints.as_bytes() && error.is_none() == last.is_empty(), "{last}");
        assert!(agree(&mut workspace, input.as_bytes(), 1000) > rows * 3 / 4);
    }
}

#[test]
fn untidy_or_damaged_pairs_in_blocks_of_any_size() {
    let (mut workspace, mut rng) = (Workspace::new(), Rng::with_seed(2));
    for run in thinned(0..120) {
        let lengths: Vec<usize> = (0..2000).map(|_| rng.usize(1..9)).collect();
        let clean = inputs::pairs(&mut rng, lengths, "\n");
        let mut input = match run % 2 {
            0 => inputs::untidy(&mut rng, &clean, false),
            _ => inputs::framed(&clean, inputs::FRAMES[run / 2 % inputs::FRAMES.len()]),
        };
        agree(&mut workspace, &input, 1000);
        inputs::damage(&mut rng, &mut input);
        agree(&mut workspace, &input, rng.usize(1..300));
        let table = tables::table(&mut rng, tables::FORMS[run % 5], tables::DAMAGES[run / 5 % 8]);
        agree(&mut workspace, table.text.as_bytes(), rng.usize(1..300));
    }
}

#[test]
fn a_failed_read_comes_after_the_answers_before_it() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::PermissionDenied.into())
        }
    }
    let text = "1 1\n".repeat(1000).into_bytes();
    for file in [None, Some(File { text, failure: Some(io::ErrorKind::PermissionDenied) })] {
        let source = (&b"1 1\n"[..]).chain(Cursor::new("1 1\n".repeat(999))).chain(Broken);
        let (mut workspace, mut output) = (Workspace::new(), Vec::new());
        let error = solve(&mut workspace, 100, source, file, &mut output).0.unwrap_err();
        assert_eq!(
            (error.kind(), error.line(), output.len()),
            (crate::ErrorKind::Read, 1001, 5000)
        );
    }
}

#[test]
fn the_main_thread_allocates_nothing_once_workers_run() {
    let count = |pairs: usize, is_file: bool| {
        let text = format!("1 1\n{}", "12 21\n".repeat(pairs)).into_bytes();
        let file = is_file.then_some(File { text, failure: None });
        let source = (&b"1 1\n"[..]).chain(Cursor::new("12 21\n".repeat(pairs)));
        let mut workspace = Workspace::new();
        let counts = allocation_counter::measure(|| {
            assert!(solve(&mut workspace, 600, source, file, &mut io::sink()).1 > 0);
        });
        counts.count_total
    };
    // Each channel allocates the first time that a thread has to wait on it.
    for is_file in [false, true] {
        assert!(count(500_000, is_file) <= count(500, is_file) + 4);
    }
}

/// The counter sees only the thread that asks, so this one does a worker's work.
#[test]
fn a_worker_allocates_nothing() {
    const BLOCKS: usize = 100;
    let pairs = "secret = 12\nguess = 21\nsecret = 345\nguess = 354\n";
    let text = format!("\u{feff}{}", pairs.repeat(2000));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let source = BlockSource::new(Box::new(decoded(Cursor::new(utf16), decoding::buffer())), None);
    let shared = Arc::new(Shared::new(source));
    shared.frames.lock().unwrap().learn(b"secret = 1\nguess = 1\n");
    let layout = Layout { shape: Some(Shape::Column), is_labelled: Some(true), csv: None };

    // With room for every block, neither channel is ever waited on.
    let ((give, empty), (finished, full)) = (sync_channel(BLOCKS), sync_channel(BLOCKS));
    (0..BLOCKS).for_each(|_| give.send(Block::new(600)).unwrap());
    drop(give);
    let task = Task { shared, isa: Isa::best(), format: PairFormat::LEETCODE, layout };
    let mut worker = Worker::new(task, Arc::new(empty.into()));
    let counts = allocation_counter::measure(|| worker.work(&finished));
    assert_eq!(counts.count_total, 0);
    let pairs: usize = full.try_iter().map(|block| block.scored.pairs).sum();
    assert!(pairs > 20 * BLOCKS, "{pairs}");
}
