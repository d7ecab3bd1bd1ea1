//! The real binary, used as people and scripts use it.
//!
//! To run the Windows tests under Wine, build with a cross-linker, and set
//! `CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUNNER=wine`.

mod boards;
mod check;
mod check_bugs;
mod difficulties;
mod files;
mod home;
mod plain;
mod progress;
mod refusals;
mod released;
mod shells;
mod solve;
mod waiting;

// These need a Unix terminal, with `sh` and signals.
#[cfg(unix)]
#[path = "../../src/bin/hanoi/tui/tests/find_text.rs"]
mod find_text;
#[cfg(unix)]
mod images;
#[cfg(unix)]
mod leaving;
#[cfg(unix)]
mod pixels;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
mod remembering;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod themes;
#[cfg(unix)]
mod unix_files;
#[cfg(unix)]
mod window;

#[cfg(windows)]
mod console;

const PUZZLES: [&str; 7] = [
    "3",
    "2 --puzzle bicolor",
    "5 --puzzle split",
    "--puzzle scramble --seed 42",
    "--puzzle four-pegs",
    "--puzzle cyclic",
    "--puzzle adjacent",
];
