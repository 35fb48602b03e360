//! A zip is read as the folder that it holds, within limits.

use crate::harness::*;
use std::io::Cursor;
use zip::unstable::write::FileOptionsExt;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

fn stored() -> SimpleFileOptions {
    SimpleFileOptions::default().compression_method(CompressionMethod::Stored)
}

/// `zip` with another size for its last file in its index.
fn stating(size: u32, mut zip: Vec<u8>) -> Vec<u8> {
    let header = last_in_index(&zip);
    zip[header + 24..header + 28].copy_from_slice(&size.to_le_bytes());
    zip
}

fn last_in_index(zip: &[u8]) -> usize {
    zip.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap()
}

fn inside_zips(levels: usize) -> Vec<u8> {
    (1..levels).fold(zip_of(&[("a.c", C)]), |zip, _| zip_of(&[("in.zip", zip)]))
}

/// Nothing may be left or changed, beside the zip or among the temporary files.
fn test(zip: &[u8]) -> Ran {
    let folder = folder_of(&[("one/two/a.zip", zip), ("one/two/tmp/kept", b"")]);
    let paths = || {
        snapshot(folder.path())
            .into_iter()
            .map(|(path, bytes, _)| (path, bytes))
            .collect::<Vec<_>>()
    };
    let before = paths();
    let start = folder.path().join("one/two");
    let arguments = ["mines", "--cases", "-", "--format", "json", "a.zip"];
    let ran = test_in(start, &format!("{}; export TMPDIR=$PWD/tmp", quick_compiler()), &arguments);
    assert!(paths() == before);
    ran
}

#[test]
fn zips_are_opened_to_three_levels() {
    assert_eq!(test(&inside_zips(3)).row_is("accepted")["program"], "in.zip/in.zip/a.c");
    test(&inside_zips(4)).fails(2, &["`in.zip/in.zip/in.zip` lies inside 3 zips"]);
}

#[test]
fn a_mistake_is_placed_in_the_zip_and_tools_folders_are_skipped() {
    let broken = edited(C, &[DOES_NOT_COMPILE]);
    let files = [
        ("work\\src\\a.c", broken.as_str()),
        ("__MACOSX/work/src/._a.c", C),
        ("work/venv/pyvenv.cfg", ""),
        ("work/venv/lib/b.c", C),
        (&format!("node_modules/{}c.c", "deep/".repeat(70)), C),
    ];
    test(&zip_of(&files)).row_is("compile error").has("report", &["a.zip/work/src/a.c:24"]);
}

#[test]
fn a_zip_in_bzip2_costs_no_other_row() {
    let mut in_bzip2 = zip_with(stored(), &[("b.c", C)]);
    let method = last_in_index(&in_bzip2) + 10;
    in_bzip2[method] = 12;
    let ran = test(&zip_of(&[("a.c", C.as_bytes()), ("final.zip", &in_bzip2)]));
    assert_eq!(ran.rows_are(&["accepted", "not tested"])[1]["program"], "final.zip/b.c");
}

#[test]
fn no_name_leads_out_of_the_scratch_folder() {
    let climbs = format!("#if 0\n#include \"../../../../../../e.h\"\n#endif\n{C}");
    let files = [
        ("../../../../a.c", &*climbs),
        ("/b.h", ""),
        ("x/../../../e.h", ""),
        ("..\\..\\..\\d.h", ""),
    ];
    assert_eq!(test(&zip_of(&files)).row_is("accepted")["program"], "a.c");

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_symlink("a.c", "tmp/kept", stored()).unwrap();
    test(&zip.finish().unwrap().into_inner()).fails(2, &["`a.c` is a link"]);
}

#[test]
fn a_zip_past_a_limit_is_refused_under_a_cap_on_memory_and_time() {
    let with_data = || zip_of(&[("a.c", C), ("data.bin", "0")]);
    let half = stating(600 << 20, with_data());
    let empty_files = |count: usize, length: usize| {
        let files: Vec<_> = (0..count).map(|number| (format!("{number:length$}"), "")).collect();
        zip_with(stored(), &files)
    };
    let most = empty_files(25_001, 1);
    let locked = stored().with_deprecated_encryption(b"secret").unwrap();
    let mut flipped = zip_with(stored(), &[("a.c", C)]);
    flipped[100] ^= 1;
    let cases = [
        (stating((1 << 30) + 1, with_data()), "unpacks to over 1 GiB"),
        (zip_of(&[("1.zip", &half), ("2.zip", &half)]), "unpacks to over 1 GiB"),
        (empty_files(50_001, 1), "over 50000 files"),
        (zip_with(stored(), &[("1.zip", &most), ("2.zip", &most)]), "over 50000 files"),
        (empty_files(600, 60_000), "its names take over 32 MiB"),
        (zip_of(&[("a/".repeat(64) + "a.c", C)]), "over 64 folders deep"),
        (zip_with(locked, &[("a.c", C)]), "`a.c` needs a password"),
        (stating(10, zip_of(&[("a.c", C)])), "`a.c` cannot be unpacked"),
        (stating(5 << 20, zip_of(&[("a.c", C)])), "`a.c` has over 4 MiB"),
        (flipped, "`a.c` cannot be unpacked"),
        (with_data()[..200].to_vec(), "it cannot be unpacked"),
    ];
    for (zip, reason) in cases {
        let folder = folder_of(&[("a.zip", zip)]);
        let mut test =
            under(&format!("{}; ulimit -t 20", address_space(200_000)), HINTSTREAM.as_str());
        test.args(["test", "mines", "a.zip"]).current_dir(&folder);
        run(&mut test, &b""[..]).fails(2, &["not tested: a.zip: ", reason]);
    }
}
