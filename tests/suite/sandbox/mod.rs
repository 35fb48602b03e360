//! Nothing of the teacher's or a classmate's reaches a solution, and no run disturbs another.
//!
//! All that these solutions reach for is made by the test itself. They read no file of the project's,
//! so that CI can run them as a user who cannot enter its folder.
#![cfg(target_os = "linux")]

mod caps;
mod classroom;
mod kernels;
mod reach;
mod reading;
mod toolchains;
mod trouble;
