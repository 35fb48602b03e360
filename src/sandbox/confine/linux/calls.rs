//! The system calls that a confined process may make: those that act on the process itself, and those
//! on files that Landlock checks. Any other fails as if the kernel lacked it, so that a library which
//! tries a new call falls back on an old one.

use libc::*;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};
use std::collections::BTreeMap;
use std::env::consts::ARCH;

#[rustfmt::skip]
const ALWAYS: &[c_long] = &[
    // Open files
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_preadv2, SYS_write, SYS_writev, SYS_pwrite64,
    SYS_pwritev, SYS_pwritev2, SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_fstat,
    SYS_fstatfs, SYS_fsync, SYS_fdatasync, SYS_ftruncate, SYS_getdents64, SYS_copy_file_range,
    // Paths
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getcwd,
    SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_linkat, SYS_renameat, SYS_renameat2, SYS_umask,
    // Pipes and waiting
    SYS_pipe2, SYS_eventfd2, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    SYS_sendto, SYS_recvfrom, SYS_recvmsg, SYS_shutdown, SYS_getsockname, SYS_getsockopt,
    // Memory
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_membarrier,
    // Its own processes and threads
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_rseq, SYS_personality,
    SYS_set_robust_list, SYS_set_tid_address, SYS_sched_yield,
    // Its own signals and timers
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_getitimer, SYS_setitimer,
    // Questions
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getresuid, SYS_getgid,
    SYS_getegid, SYS_getresgid, SYS_getgroups, SYS_getrusage, SYS_getcpu, SYS_getrandom, SYS_gettimeofday,
    SYS_clock_gettime, SYS_clock_getres, SYS_times, SYS_uname, SYS_sysinfo, SYS_sched_getaffinity,
    SYS_sched_getparam, SYS_sched_getscheduler,
];

/// The older forms of the same calls, which ARM never had.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER_FORMS: &[c_long] = &[
    SYS_creat, SYS_dup2, SYS_getdents, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_mkdir,
    SYS_rmdir, SYS_unlink, SYS_link, SYS_rename, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create,
    SYS_epoll_wait, SYS_fork, SYS_vfork, SYS_arch_prctl, SYS_pause, SYS_alarm, SYS_time, SYS_getpgrp,
    SYS_getrlimit,
];
#[cfg(target_arch = "aarch64")]
const OLDER_FORMS: &[c_long] = &[];

/// The calls that open a file, each with the index of its flags.
#[cfg(target_arch = "x86_64")]
const OPENS: &[(c_long, u8)] = &[(SYS_openat, 2), (SYS_open, 1)];
#[cfg(target_arch = "aarch64")]
const OPENS: &[(c_long, u8)] = &[(SYS_openat, 2)];

/// The calls that start a process or a thread. `clone3` is refused: a filter cannot see its flags.
#[cfg(target_arch = "x86_64")]
pub const STARTS: &[c_long] = &[SYS_clone, SYS_fork, SYS_vfork];
#[cfg(target_arch = "aarch64")]
pub const STARTS: &[c_long] = &[SYS_clone];

#[cfg(target_arch = "x86_64")]
const MODE_CHANGES: &[c_long] = &[SYS_fchmod, SYS_fchmodat, SYS_chmod];
#[cfg(target_arch = "aarch64")]
const MODE_CHANGES: &[c_long] = &[SYS_fchmod, SYS_fchmodat];

/// What `fork`, `posix_spawn` and `pthread_create` ask for. None of it makes a namespace.
const CLONE_FLAGS: c_int = CSIGNAL
    | CLONE_VM
    | CLONE_FS
    | CLONE_FILES
    | CLONE_SIGHAND
    | CLONE_VFORK
    | CLONE_THREAD
    | CLONE_SYSVSEM
    | CLONE_SETTLS
    | CLONE_PARENT_SETTID
    | CLONE_CHILD_SETTID
    | CLONE_CHILD_CLEARTID
    | CLONE_DETACHED;
const SOCKET_TYPE: c_int = 0xf;
const ALL_BITS: c_int = !0;

/// For each call, the rules of which one must hold. A call with no rules is always matched.
type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

/// The filter for this process. Unless Landlock `confines_signals`, it can signal only itself and its
/// whole group.
pub fn allow_list(confines_signals: bool, has_gate: bool) -> Result<BpfProgram, BackendError> {
    let mut rules = always(ALWAYS.iter().chain(OLDER_FORMS));
    if has_gate {
        rules.extend(always(MODE_CHANGES));
    }
    for &(call, flags) in OPENS {
        // Before Linux 6.2, Landlock lets a file that is opened for reading be truncated.
        let mut ways = one_of(flags, O_TRUNC, &[0])?;
        ways.extend(one_of(flags, O_ACCMODE, &[O_WRONLY, O_RDWR])?);
        rules.insert(call, ways);
    }
    rules.insert(SYS_clone, one_of(0, !CLONE_FLAGS, &[0])?);
    // Java and Node use such a pair as a pipe. Unlike one for datagrams, it can reach nothing else.
    rules.insert(SYS_socketpair, one_of(1, SOCKET_TYPE, &[SOCK_STREAM, SOCK_SEQPACKET])?);
    // Not locks, which other runs would feel, and not `F_SETOWN`, which sends signals.
    let commands = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL];
    rules.insert(SYS_fcntl, one_of(1, ALL_BITS, &commands)?);
    let requests = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    rules.insert(SYS_ioctl, one_of(1, ALL_BITS, &requests.map(|request| request as c_int))?);
    rules.insert(SYS_prctl, one_of(0, ALL_BITS, &[PR_SET_NAME, PR_GET_NAME])?);
    // Process 0 is the caller.
    rules.insert(SYS_prlimit64, one_of(0, ALL_BITS, &[0])?);

    let itself = std::process::id() as c_int;
    for call in [SYS_kill, SYS_tkill, SYS_tgkill] {
        let targets =
            if confines_signals { Vec::new() } else { one_of(0, ALL_BITS, &[0, itself])? };
        rules.insert(call, targets);
    }
    compile(rules, SeccompAction::Allow, SeccompAction::Errno(ENOSYS as u32))
}

/// The filter that holds calls until its listener answers. A refusal by the other filter comes first.
pub fn held_at_gate() -> Result<BpfProgram, BackendError> {
    let held = always(STARTS.iter().chain(MODE_CHANGES));
    // seccompiler lacks this action, so another one stands in for it.
    let mut program = compile(held, SeccompAction::Trace(0), SeccompAction::Allow)?;
    for instruction in &mut program {
        if instruction.k == SECCOMP_RET_TRACE {
            instruction.k = SECCOMP_RET_USER_NOTIF;
        }
    }
    Ok(program)
}

fn always<'a>(calls: impl IntoIterator<Item = &'a c_long>) -> Rules {
    calls.into_iter().map(|&call| (call, Vec::new())).collect()
}

/// The rules that these `bits` of the argument at `index` have one of `values`.
fn one_of(index: u8, bits: c_int, values: &[c_int]) -> Result<Vec<SeccompRule>, BackendError> {
    let mut rules = Vec::new();
    for &value in values {
        let has = SeccompCmpOp::MaskedEq(u64::from(bits as u32));
        let condition = SeccompCondition::new(index, SeccompCmpArgLen::Dword, has, value as u64)?;
        rules.push(SeccompRule::new(vec![condition])?);
    }
    Ok(rules)
}

fn compile(
    rules: Rules,
    on_match: SeccompAction,
    otherwise: SeccompAction,
) -> Result<BpfProgram, BackendError> {
    SeccompFilter::new(rules, otherwise, on_match, ARCH.try_into()?)?.try_into()
}
