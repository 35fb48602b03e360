//! Work shared between threads.

use std::sync::Mutex;
use std::thread;

/// Calls `work` with each item and its index, on up to `threads` threads, until it returns false.
pub fn each<T>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(usize, T) -> bool + Sync,
) {
    let items = Mutex::new(Some(items.enumerate()));
    let serve = || loop {
        let Some((index, item)) = items.lock().unwrap().as_mut().and_then(Iterator::next) else {
            break;
        };
        if !work(index, item) {
            *items.lock().unwrap() = None;
        }
    };
    thread::scope(|scope| {
        // A thread that cannot start leaves its share to the others.
        (1..threads).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, serve)));
        serve();
    });
}
