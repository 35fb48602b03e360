//! Nothing of the teacher's or a classmate's reaches a solution, and no run disturbs another.
//!
//! All that these solutions reach for is made by the test itself. `HINTSTREAM` may name a copy of the
//! binary, so that they can be run as a user who cannot enter the project's folder.
#![cfg(target_os = "linux")]

mod caps;
mod classroom;
mod kernels;
mod reach;
mod reading;
mod toolchains;
mod trouble;
