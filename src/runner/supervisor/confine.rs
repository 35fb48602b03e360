//! Guards against accidents, which bind this process and all that it starts.

use crate::runner::run::RunOptions;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use std::path::Path;

/// Returns whether writes outside the scratch folder, and TCP, are now refused.
pub fn confine(options: &RunOptions) -> bool {
    cap(Resource::Core, 0);
    let Some(caps) = options.caps else { return false };
    // Standard output is a file too, and must have room to show that it is over its limit.
    cap(Resource::Fsize, caps.one_file.max(2 * options.limits.output as u64));
    if let Some(stack) = caps.stack {
        cap(Resource::Stack, stack);
    }
    options.is_confined && landlock(Path::new(&options.folder)).unwrap_or(false)
}

/// Sets a limit to `most`, or to as much as the user's own hard limit allows.
fn cap(resource: Resource, most: u64) {
    let most = most.min(getrlimit(resource).maximum.unwrap_or(u64::MAX));
    // Some systems refuse a limit that they do not enforce.
    let _ = setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
}

#[cfg(target_os = "linux")]
fn landlock(folder: &Path) -> Result<bool, landlock::RulesetError> {
    use landlock::{
        ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    };
    let writes = AccessFs::from_write(ABI::V4);
    let network = AccessNet::from_all(ABI::V4);
    let allowed = landlock::path_beneath_rules([folder, Path::new("/dev/null")], writes);
    let ruleset = Ruleset::default().handle_access(writes)?.handle_access(network)?.create()?;
    let status = ruleset.add_rules(allowed)?.restrict_self()?;
    Ok(status.ruleset == RulesetStatus::FullyEnforced)
}

#[cfg(not(target_os = "linux"))]
fn landlock(_folder: &Path) -> std::io::Result<bool> {
    Ok(false)
}
