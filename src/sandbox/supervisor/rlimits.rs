//! The limits that the kernel itself enforces on each process.

use crate::sandbox::caps::Caps;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// Binds this process and all that it starts. `output` is the limit on standard output, in bytes.
pub fn set(caps: Option<Caps>, output: usize) {
    cap(Resource::Core, 0);
    let Some(caps) = caps else { return };
    // Standard output is a file too, and must have room to show that it is over its limit.
    cap(Resource::Fsize, caps.one_file.max(2 * output as u64));
    if let Some(stack) = caps.stack {
        // Programs that recurse deeply ask for more, and the cap on memory still binds them.
        let maximum = getrlimit(Resource::Stack).maximum;
        let current = Some(stack.min(maximum.unwrap_or(u64::MAX)));
        let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
    }
}

/// Sets a limit to `most`, or to as much as the user's own hard limit allows.
fn cap(resource: Resource, most: u64) {
    let most = most.min(getrlimit(resource).maximum.unwrap_or(u64::MAX));
    // Some systems refuse a limit that they do not enforce.
    let _ = setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
}
