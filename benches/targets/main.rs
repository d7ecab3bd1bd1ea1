//! Drives the release binary and prints each figure beside its target.
//! `cargo bench -- WORD` runs only the groups whose name holds that word.
//! `HANOI_BESIDE` lists other builds to measure in the same run, in the form of `PATH`.

#[cfg(target_os = "linux")]
mod commands;
#[cfg(target_os = "linux")]
mod home;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod support;

#[cfg(target_os = "linux")]
fn main() {
    use std::env;
    use std::path::{Path, PathBuf};

    type Group = (&'static str, fn(&Path));

    let mut builds = vec![PathBuf::from(env!("CARGO_BIN_EXE_hanoi"))];
    builds.extend(env::var_os("HANOI_BESIDE").iter().flat_map(env::split_paths));
    let filter = env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    let groups: [Group; _] = [
        ("keys", screen::keys),
        ("winning", screen::winning),
        ("rest", screen::rest),
        ("frames", screen::frames),
        ("memory", screen::memory),
        ("printing", commands::printing),
        ("checking", commands::checking),
        ("dealing", commands::dealing),
    ];
    if "start".contains(&filter) {
        println!("start");
        screen::start(&builds);
    }
    for (name, run) in groups.into_iter().filter(|(name, _)| name.contains(&filter)) {
        println!("{name}");
        for hanoi in &builds {
            support::announce(hanoi);
            run(hanoi);
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("The benchmarks read /proc, so they need Linux.");
}
