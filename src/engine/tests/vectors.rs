//! What we add to fearless_simd, against its definition, on every instruction set.

use super::differential::vector_isas;
use crate::fast::simd::bits::SPAN;
use crate::fast::simd::on_vectors;
use crate::fast::simd::packing::{PACK_ROOM, list, pack};
use crate::fast::simd::vector::*;
use fastrand::Rng;

fn compare_packing<S: Simd>(simd: S, rng: &mut Rng) {
    let text = [0; SPAN].map(|_| rng.u8(..));
    let density = rng.u8(..=8);
    let places: Vec<usize> = (0..SPAN).filter(|_| rng.u8(..8) < density).collect();
    let bits = places.iter().map(|place| 1 << place).sum();
    for are_few in [false, true] {
        let mut listed = [0; SPAN];
        list(simd, bits, are_few, 640, &mut listed);
        assert!(places.iter().zip(listed).all(|(place, listed)| 640 + place == listed as usize));
    }
    let mut packed = [0; PACK_ROOM];
    let count = pack(Span::load(simd, &text), bits, &mut packed);
    assert!(places.iter().map(|&place| &text[place]).eq(&packed[..count]));
    assert_eq!(packed[SPAN..], [0; PACK_ROOM - SPAN]);
}

fn compare_classes<S: Simd>(simd: S, byte: u8) {
    let span = Span::splat(simd, byte);
    assert_eq!(span.is_digit().all_true(), byte.is_ascii_digit());
    for members in [&b" =,;\t"[..], b"\n\r"] {
        assert_eq!(span.is_in(ByteSet::of(members)).any_true(), members.contains(&byte));
    }
    let first = Span::first(simd, byte.into()).to_bitmask();
    assert_eq!(first.trailing_ones(), first.count_ones());
    assert_eq!(first.count_ones(), u32::from(byte.min(64)));
}

#[test]
fn each_operation_equals_its_definition() {
    let rng = &mut Rng::with_seed(1);
    for isa in vector_isas() {
        for byte in 0..=u8::MAX {
            on_vectors!(isa, |simd| compare_packing(simd, rng)).unwrap();
            on_vectors!(isa, |simd| compare_classes(simd, byte)).unwrap();
        }
    }
}

#[test]
fn the_baseline_instruction_set_is_among_those_tested() {
    let names = format!("{:?}", vector_isas());
    assert_eq!(names.contains("Sse2"), cfg!(target_arch = "x86_64"), "{names}");
    assert_eq!(
        names.contains("Neon"),
        cfg!(all(target_arch = "aarch64", target_endian = "little")),
        "{names}"
    );
}
