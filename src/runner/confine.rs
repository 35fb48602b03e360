//! Guards against accidents, which bind this process and all that it starts.

use super::run::Guard;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// More than a shell's 8 MiB, so that large local arrays are not blamed.
const STACK: u64 = 128 << 20;
const FILE_CAP: u64 = 64 << 20;
/// A backstop for descendants, whose resident memory is not watched. It is high, since huge arrays
/// that are never touched cost nothing on a judge.
const DATA_CAP: u64 = 4 << 30;

/// Returns whether writes outside the current folder, and TCP, are now refused.
pub fn confine(guard: Guard) -> bool {
    // A refusal means that the cap is lower already.
    let cap = |resource: Resource, most: u64| {
        let _ = setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
    };
    cap(Resource::Core, 0);
    if guard == Guard::None {
        return false;
    }
    cap(Resource::Fsize, FILE_CAP);
    cap(Resource::Stack, getrlimit(Resource::Stack).maximum.map_or(STACK, |most| most.min(STACK)));
    if guard == Guard::Confined {
        cap(Resource::Data, DATA_CAP);
    }
    #[cfg(target_os = "linux")]
    return landlock().unwrap_or(false);
    #[cfg(not(target_os = "linux"))]
    false
}

#[cfg(target_os = "linux")]
fn landlock() -> Result<bool, landlock::RulesetError> {
    use landlock::{
        ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    };
    let writes = AccessFs::from_write(ABI::V4);
    let ruleset =
        Ruleset::default().handle_access(writes)?.handle_access(AccessNet::from_all(ABI::V4))?;
    let allowed = landlock::path_beneath_rules([".", "/dev/null"], writes);
    Ok(ruleset.create()?.add_rules(allowed)?.restrict_self()?.ruleset
        == RulesetStatus::FullyEnforced)
}
