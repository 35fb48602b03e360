//! The sandbox on Linux, from Landlock and seccomp.

mod calls;
mod gate;

use super::{Readable, Strength};
use crate::sandbox::os::linux;
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, make_bitflags, path_beneath_rules,
};
use rustix::process::{Signal, set_parent_process_death_signal};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Child, Command};
use std::{io, thread};

pub use self::gate::Gate;

/// Tries each part. A filter binds only the thread that installs it, so a spare thread does that.
pub fn strongest() -> io::Result<Strength> {
    if !has_landlock() {
        return Ok(Strength::None);
    }
    let trial = thread::Builder::new().spawn(|| {
        if Gate::enter().is_ok() {
            Strength::Full
        } else if refuse_other_calls(Strength::FilesAndCalls).is_ok() {
            Strength::FilesAndCalls
        } else {
            Strength::Files
        }
    })?;
    Ok(trial.join().expect("the trial does not panic"))
}

/// Starts `command` in a sandbox that this process stays outside of. Fails unless every part of
/// that `strength` holds.
pub fn spawn(
    command: &mut Command,
    scratch: &Path,
    readable: Readable,
    strength: Strength,
) -> io::Result<(Child, Option<Gate>)> {
    let (our_end, its_end) = UnixStream::pair()?;
    let scratch = scratch.to_owned();
    linux::before_exec(command, move || {
        linux::close_inherited_files_on_exec()?;
        give_up_privileges()?;
        set_parent_process_death_signal(Some(Signal::KILL))?;
        restrict_files(&scratch, &readable).map_err(io::Error::other)?;
        if strength == Strength::Full {
            Gate::enter()?.send(&its_end)?;
        }
        if strength >= Strength::FilesAndCalls {
            refuse_other_calls(strength)?;
        }
        Ok(())
    });
    let child = command.spawn()?;
    let gate = if strength == Strength::Full { Some(Gate::receive(&our_end)?) } else { None };
    Ok((child, gate))
}

/// Root keeps only its right to read, within what Landlock allows, since a toolchain may lie in
/// someone else's home folder.
fn give_up_privileges() -> io::Result<()> {
    let kept = capabilities(None)?.permitted & CapabilitySet::DAC_READ_SEARCH;
    let inheritable = CapabilitySet::empty();
    Ok(set_capabilities(None, CapabilitySets { effective: kept, permitted: kept, inheritable })?)
}

fn refuse_other_calls(strength: Strength) -> io::Result<()> {
    let has_gate = strength == Strength::Full;
    let filter = calls::allow_list(confines_signals(), has_gate).map_err(io::Error::other)?;
    seccompiler::apply_filter(&filter).map_err(io::Error::other)
}

fn has_landlock() -> bool {
    strict().handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).is_ok()
}

/// Whether it can keep signals inside the run, as it can from Linux 6.12 on.
fn confines_signals() -> bool {
    strict().scope(Scope::Signal).is_ok()
}

fn strict() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

/// Binds this process and all that it starts. It also keeps them from reading the memory or the
/// variables of any other.
fn restrict_files(scratch: &Path, readable: &Readable) -> Result<(), RulesetError> {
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
