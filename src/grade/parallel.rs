//! Work shared between threads.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::thread;

/// What the work on one item says about the rest.
#[derive(PartialEq, Eq)]
pub enum Next {
    GoOn,
    Stop,
}

/// Does `work` on up to `threads` threads, and gives the results to `take` in the order of the items.
/// After a stop or an error no more work starts, but what is under way is still taken.
pub fn in_order<T, R: Send, E: Send>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
    take: impl FnMut(R) -> Result<Next, E> + Send,
) -> Result<(), E> {
    // `None` once the work is stopped.
    let items = Mutex::new(Some(items.enumerate()));
    let next_item = || items.lock().unwrap().as_mut()?.next();
    let queue = Mutex::new((take, 0, BTreeMap::new(), None));
    let serve = || {
        while let Some((index, item)) = next_item() {
            let result = work(item);
            let (take, due, waiting, first_error) = &mut *queue.lock().unwrap();
            waiting.insert(index, result);
            while let Some(result) = waiting.remove(due) {
                *due += 1;
                let next = take(result).unwrap_or_else(|error| {
                    first_error.get_or_insert(error);
                    Next::Stop
                });
                if next == Next::Stop {
                    *items.lock().unwrap() = None;
                }
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // A thread that cannot start leaves its share to the others.
            let _ = thread::Builder::new().spawn_scoped(scope, serve);
        }
        serve();
    });
    let (.., first_error) = queue.into_inner().unwrap();
    first_error.map_or(Ok(()), Err)
}

/// The results of `work` on all items, in their order.
pub fn map<T: Sync, R: Send, E: Send>(
    items: &[T],
    threads: usize,
    work: impl Fn(&T) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    let mut results = Vec::new();
    in_order(items.iter(), threads.min(items.len()), work, |result| {
        results.push(result?);
        Ok(Next::GoOn)
    })?;
    Ok(results)
}

/// A result that is waited for, or worked out, when it is called for.
pub type Pending<'a, T> = Box<dyn FnOnce() -> T + 'a>;

/// Does `work`, which may call for the result of `other`. That starts at once if there is a thread for it.
pub fn beside<T, O: Send>(
    threads: usize,
    other: impl Fn() -> O + Sync,
    work: impl FnOnce(Pending<O>) -> T,
) -> T {
    thread::scope(|scope| {
        if threads > 1
            && let Ok(started) = thread::Builder::new().spawn_scoped(scope, &other)
        {
            return work(Box::new(|| started.join().unwrap()));
        }
        work(Box::new(&other))
    })
}
