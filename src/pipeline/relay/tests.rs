use super::{DIRECT_WRITES, Helper, LARGE_WRITE, relayed};
use std::io::{Read, Seek};

#[test]
fn bytes_arrive_in_order_across_the_switch_to_the_thread() {
    let mut rng = fastrand::Rng::with_seed(1);
    let writes: Vec<Vec<u8>> = (0..6 * DIRECT_WRITES)
        .map(|_| vec![rng.u8(8..12); rng.usize(..10 * LARGE_WRITE)])
        .collect();
    let mut file = tempfile::tempfile().unwrap();
    let (job, relay) =
        relayed(|| &file, || true, |out| writes.iter().try_for_each(|bytes| out.write_all(bytes)));
    job.and(relay).unwrap();
    let mut written = Vec::new();
    file.rewind().and_then(|()| file.read_to_end(&mut written)).unwrap();
    assert!(written == writes.concat());
}

#[test]
fn the_steady_state_allocates_nothing() {
    let bytes = vec![b'0'; 4 * LARGE_WRITE];
    std::thread::scope(|scope| {
        let mut helper = Helper::start(scope, std::io::sink()).unwrap();
        let counts = allocation_counter::measure(|| {
            (0..2000).for_each(|_| assert!(helper.hand_over(&bytes).is_some()))
        });
        // A channel allocates the first time that a thread has to wait on it.
        assert!(counts.count_total <= 2, "{counts:?}");
        helper.finish().unwrap();
    });
}
