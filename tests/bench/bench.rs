//! `make bench`: prints the tables that docs/performance.md quotes from. Arguments pick tables by name.
//!
//! Each figure is the fastest of several interleaved runs of a whole process, from a file to a
//! file, on the disk.

mod rivals;
#[path = "../support/mod.rs"]
mod support;
mod timing;
mod workloads;

use std::fs::{self, File};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use timing::{Bench, HINTSTREAM, Job};
use workloads::WORKLOADS;

type Table = fn(&Bench);

const TABLES: [(&str, Table); 6] = [
    ("solving", solving),
    ("submissions", submissions),
    ("workbench", workbench),
    ("scaling", scaling),
    ("start-up", start_up),
    ("memory", memory),
];

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if arguments.first().is_some_and(|first| first == "rival") {
        return rivals::run(&arguments[1..]).unwrap();
    }
    let cpus = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = cpus.lines().find_map(|line| line.strip_prefix("model name")?.split(": ").nth(1));
    let bench = Bench::new();
    println!(
        "CPU: {}, {} cores; file system: {}",
        model.unwrap_or("unknown"),
        std::thread::available_parallelism().unwrap(),
        bench.file_system().unwrap_or("unknown".into())
    );
    for (name, table) in TABLES {
        if arguments.is_empty() || arguments.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            table(&bench);
        }
    }
}

fn head(titles: &[&str]) {
    println!("| {} |\n|---|{}", titles.join(" | "), "--:|".repeat(titles.len() - 1));
}

fn solving(bench: &Bench) {
    head(&["workload", "input", "hintstream / copy", "plain / copy"]);
    for workload in WORKLOADS {
        // The plain solution reads only clean input, and is the oracle for the untidy form of it.
        let (clean, mode) = (bench.generate("clean", &workload.options()), workload.mode());
        let input = workload.write(bench);
        let [ours, plain] =
            [Job::hintstream(&[mode], &input), Job::rival(&["plain", mode], &clean)];
        let sizes = [bench.agree(&[&ours, &plain]), fs::metadata(&input).unwrap().len()]
            .map(|size| size.to_string());
        let [ours, copy] =
            bench.fastest(9, [&ours, &Job::rival(&["copy", &sizes[0], &sizes[1]], &input)]);
        let [plain] = bench.fastest(2, [&plain]);
        println!(
            "| {} | {} | {:.2} | {:.1} |",
            workload.name,
            workload.about,
            ours / copy,
            plain / copy
        );
    }
}

fn submissions(bench: &Bench) {
    let input = WORKLOADS[0].write(bench);
    let build = |language: &str, file: &str, compile: &str| {
        let source =
            Command::new(HINTSTREAM).args(["bundle", "uva", "--lang", language]).output().unwrap();
        Job::program(
            &bench.compile(file, &String::from_utf8(source.stdout).unwrap(), compile),
            &input,
        )
    };
    let rust = build("rust", "rust.rs", "rustc -O");
    let c = build("c", "c.c", "gcc -O2 -pipe -ansi -DONLINE_JUDGE");
    let (engine, command) = (Job::rival(&["engine"], &input), Job::hintstream(&[], &input));
    bench.agree(&[&engine, &command, &rust, &c]);
    let [engine, command, rust, c] = bench.fastest(9, [&engine, &command, &rust, &c]);
    head(&["program", "time / engine", "time / command"]);
    for (name, time) in
        [("the command", command), ("Rust, `rustc -O`", rust), ("C, UVa's flags", c)]
    {
        println!("| {name} | {:.2} | {:.2} |", time / engine, time / command);
    }
}

fn workbench(bench: &Bench) {
    head(&["workload", "gen / solve", "check / solve", "validate / solve"]);
    for workload in WORKLOADS.iter().filter(|workload| workload.untidy.is_none()) {
        let (input, mode) = (workload.write(bench), workload.mode());
        let (solve, answer) = (Job::hintstream(&[mode], &input), bench.path("answer"));
        bench.agree(&[&solve]);
        fs::rename(bench.path("output"), &answer).unwrap();
        let options = workload.options();
        let generate: Vec<&str> = ["gen"].into_iter().chain(options.split(' ')).collect();
        let check = Job::hintstream(&["check", mode, "-", answer.to_str().unwrap()], &input);
        // Some workloads are beyond the statement's limits.
        let is_valid = Command::new(HINTSTREAM)
            .args(["validate", mode])
            .arg(&input)
            .output()
            .unwrap()
            .status
            .success();
        let validate =
            Job::hintstream(&if is_valid { ["validate", mode] } else { ["--version"; 2] }, &input);
        let [solve, generate, check, validate] =
            bench.fastest(5, [&solve, &Job::hintstream(&generate, &input), &check, &validate]);
        let validate = if is_valid { format!("{:.2}", validate / solve) } else { String::new() };
        println!(
            "| {} | {:.2} | {:.2} | {validate} |",
            workload.name,
            generate / solve,
            check / solve
        );
    }
}

fn scaling(bench: &Bench) {
    head(&["ten times the", "from a file", "from a pipe, 256 bytes at a time"]);
    let pairs = [
        ("fields", ["mines --bytes 12M", "mines --bytes 120M"]),
        (
            "rows",
            ["mines --count 1 --cols 50 --rows 200000", "mines --count 1 --cols 50 --rows 2000000"],
        ),
        (
            "columns",
            [
                "mines --count 1 --rows 10 --cols 1000000",
                "mines --count 1 --rows 10 --cols 10000000",
            ],
        ),
        ("pairs", ["bulls --bytes 12M", "bulls --bytes 120M"]),
        ("digits", ["bulls --count 5 --length 1000000", "bulls --count 5 --length 10000000"]),
    ];
    for (name, [small, large]) in pairs {
        let mode = &small[..5];
        let inputs = [("small", small), ("large", large)]
            .map(|(file, options)| bench.generate(file, options));
        let [small, large] = inputs.map(|input| Job::hintstream(&[mode], &input));
        let [file_small, file_large] = bench.fastest(7, [&small, &large]);
        let [pipe_small, pipe_large] =
            bench.fastest(5, [&small.in_pieces(256), &large.in_pieces(256)]);
        println!("| {name} | {:.1} | {:.1} |", file_large / file_small, pipe_large / pipe_small);
    }
}

fn start_up(bench: &Bench) {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/testdata/uva/sample.in").as_ref();
    let c =
        Job::program(&bench.compile("empty_c.c", "int main(void) { return 0; }", "cc -O2"), sample);
    let rust = Job::program(&bench.compile("empty_rust.rs", "fn main() {}", "rustc -O"), sample);
    let [c, rust, ours] = bench.fastest(2000, [&c, &rust, &Job::hintstream(&[], sample)]);
    head(&["program", "time / empty C program"]);
    println!(
        "| an empty Rust program | {:.2} |\n| hintstream on the sample | {:.2} |",
        rust / c,
        ours / c
    );
}

fn memory(bench: &Bench) {
    head(&["input from `gen`", "peak resident MiB, between pipes", "from a file to a file"]);
    for (options, is_stored) in [
        ("mines --bytes 1G", true),
        ("mines --bytes 10G", false),
        ("bulls --bytes 1G", true),
        ("bulls --bytes 1G --length 1", true),
    ] {
        let solve = |input: Stdio, output: Stdio| {
            Command::new(HINTSTREAM).arg(&options[..5]).stdin(input).stdout(output).spawn().unwrap()
        };
        let mut generator = Command::new(HINTSTREAM);
        generator.arg("gen").args(options.split(' ')).stdout(Stdio::piped());
        let mut generator = generator.spawn().unwrap();
        let mut solver = solve(generator.stdout.take().unwrap().into(), Stdio::piped());
        let mut drain = Command::new("cat")
            .stdin(solver.stdout.take().unwrap())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        let piped = peak_mebibytes(solver);
        assert!(generator.wait().unwrap().success() && drain.wait().unwrap().success());
        let stored = is_stored.then(|| {
            let input = File::open(bench.generate("large", options)).unwrap();
            let output = File::create(bench.path("output")).unwrap();
            format!("{:.1}", peak_mebibytes(solve(input.into(), output.into())))
        });
        println!("| `{options}` | {piped:.1} | {} |", stored.unwrap_or_default());
    }
}

/// Needs Linux's `/proc`.
fn peak_mebibytes(mut process: Child) -> f64 {
    let mut peak = f64::NAN;
    while process.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", process.id()));
        let status = status.unwrap_or_default();
        let kibibytes =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
        peak = peak.max(kibibytes.map_or(f64::NAN, |number| number.parse().unwrap()) / 1024.0);
        std::thread::sleep(Duration::from_millis(10));
    }
    assert!(process.wait().unwrap().success());
    peak
}
