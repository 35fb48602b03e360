use super::{DIRECT_WRITES, LARGE_WRITE, WriterThread, relayed, write_buffers};
use std::io::{Read, Seek};
use std::sync::mpsc::sync_channel;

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
fn handing_over_allocates_nothing() {
    let bytes = vec![b'0'; 4 * LARGE_WRITE];
    std::thread::scope(|scope| {
        let mut thread = WriterThread::start(scope, std::io::sink()).unwrap();
        let counts = allocation_counter::measure(|| {
            (0..2000).for_each(|_| assert!(thread.hand_over(&bytes).is_some()))
        });
        // A channel allocates the first time that a thread has to wait on it.
        assert!(counts.count_total <= 2, "{counts:?}");
        thread.finish().unwrap();
    });
}

/// The counter sees only the thread that asks, so this one does the writing.
#[test]
fn the_writing_thread_allocates_nothing() {
    const BUFFERS: usize = 100;
    // With room for every buffer, neither channel is ever waited on.
    let ((hand_over, full), (give_back, empty)) = (sync_channel(BUFFERS), sync_channel(BUFFERS));
    (0..BUFFERS).for_each(|_| hand_over.send(vec![b'0'; 1000]).unwrap());
    drop(hand_over);
    let file = tempfile::tempfile().unwrap();
    let counts = allocation_counter::measure(|| write_buffers(&file, &full, &give_back).unwrap());
    assert_eq!(counts.count_total, 0);
    assert_eq!(file.metadata().unwrap().len(), 1000 * BUFFERS as u64);
    assert_eq!(empty.try_iter().filter(|buffer| buffer.capacity() >= 1000).count(), BUFFERS);
}
