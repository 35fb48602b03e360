//! The operations that move or count lanes, against their definitions, on every instruction set.

use crate::fast::simd::{Isa, Job, Vector, word};
use fastrand::Rng;

struct Compare(Rng);

impl Job for Compare {
    type Output = ();

    fn run<V: Vector>(mut self, cpu: V) {
        let (rng, lanes) = (&mut self.0, V::LANES);
        let text: Vec<u8> = (0..4 * lanes).map(|_| rng.u8(..)).collect();
        let [a, b, c, d] = [0, 1, 2, 3].map(|index| cpu.load(&text[index * lanes..]));
        assert_eq!(bytes(b.left_neighbours(a)), text[lanes - 1..][..lanes]);
        assert_eq!(bytes(b.right_neighbours(c)), text[lanes + 1..][..lanes]);
        let halves = [&text[..32], &text[lanes..][..32]];
        assert_eq!(bytes(cpu.load_two(halves[0], halves[1])), halves.concat()[..lanes]);

        let all = words(&text);
        for (index, dealt) in V::deal_words([a, b, c, d]).into_iter().enumerate() {
            assert!(words(&bytes(dealt)).iter().eq(all.iter().skip(index).step_by(4)));
        }
        let ones = all[..lanes / 8].iter().map(|word| u64::from(word.count_ones()));
        assert!(words(&bytes(a.count_ones())).into_iter().eq(ones));
        let order = [0; 8].map(|_| rng.u8(..8));
        let shuffled = order.map(|place| text[usize::from(place)]);
        assert_eq!(cpu.shuffle_word(all[0], word(&order)), word(&shuffled));

        let density = rng.u8(..=8);
        let places: Vec<u32> = (0..64).filter(|_| rng.u8(..8) < density).collect();
        let mut listed = [0; 64];
        cpu.list(places.iter().map(|place| 1 << place).sum(), 640, &mut listed);
        assert!(places.iter().zip(listed).all(|(place, listed)| 640 + place == listed));
    }
}

fn bytes<V: Vector>(vector: V) -> Vec<u8> {
    let mut bytes = vec![0; V::LANES];
    vector.store(&mut bytes);
    bytes
}

fn words(bytes: &[u8]) -> Vec<u64> {
    bytes.chunks(8).map(word).collect()
}

#[test]
fn each_operation_equals_its_definition() {
    for isa in Isa::available().filter(|isa| !matches!(isa, Isa::Scalar)) {
        for seed in 0..200 {
            isa.run(Compare(Rng::with_seed(seed))).unwrap();
        }
    }
}
