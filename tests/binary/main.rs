//! The real binary, used as people and scripts use it.

mod boards;
mod check;
#[cfg(unix)]
mod files;
mod home;
#[cfg(unix)]
mod images;
#[cfg(unix)]
mod leaving;
#[cfg(unix)]
mod pixels;
mod plain;
#[cfg(unix)]
mod playing;
mod progress;
mod released;
#[cfg(unix)]
mod remembering;
#[cfg(unix)]
#[path = "../common/screen.rs"]
mod screen;
mod solve;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod themes;
#[cfg(unix)]
mod window;

const PUZZLES: [&str; 7] = [
    "3",
    "2 --puzzle bicolor",
    "5 --puzzle split",
    "--puzzle scramble --seed 42",
    "--puzzle four-pegs",
    "--puzzle cyclic",
    "--puzzle adjacent",
];
