//! The files that a sealed process may use.

use crate::sandbox::readable::Readable;
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, make_bitflags, path_beneath_rules,
};
use std::path::Path;

pub fn is_available() -> bool {
    strict().handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).is_ok()
}

/// Whether it can keep signals inside the run, as it can from Linux 6.12 on.
pub fn seals_signals() -> bool {
    strict().scope(Scope::Signal).is_ok()
}

fn strict() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

/// Binds this process and all that it starts. It also keeps them from reading the memory or the
/// variables of any other.
pub fn restrict(scratch: &Path, readable: &Readable) -> Result<(), RulesetError> {
    // No symbolic links and no named pipes, since we read this folder afterwards.
    let own = make_bitflags!(AccessFs::{
        ReadFile | ReadDir | WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
    });
    let read = AccessFs::from_read(ABI::V1);
    // Without Landlock this fails. The rights of its later versions are used where they exist.
    strict()
        .handle_access(AccessFs::from_all(ABI::V1))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(ABI::V3))?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules([scratch, Path::new("/dev/null")], own))?
        // The sanitizers find their options and the memory's layout there.
        .add_rules(path_beneath_rules(["/proc/self"], read))?
        .add_rules(path_beneath_rules(&readable.whole, read))?
        .add_rules(path_beneath_rules(&readable.listed, AccessFs::ReadDir))?
        .restrict_self()?;
    Ok(())
}
