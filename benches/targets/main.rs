//! Drives the release binary and prints each figure beside its target.
//! `cargo bench -- WORD` runs only the groups whose name holds that word.
//! `HANOI_BESIDE` lists other builds to measure in the same run, in the form of `PATH`.

#[cfg(target_os = "linux")]
mod commands;
#[cfg(target_os = "linux")]
mod history;
#[cfg(target_os = "linux")]
mod home;
#[cfg(target_os = "linux")]
mod pixels;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod support;

#[cfg(target_os = "linux")]
fn main() {
    use std::env;
    use std::path::{Path, PathBuf};

    type Group<Builds> = (&'static str, fn(&Builds));

    let mut builds = vec![PathBuf::from(env!("CARGO_BIN_EXE_hanoi"))];
    builds.extend(env::var_os("HANOI_BESIDE").iter().flat_map(env::split_paths));
    let filter = env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    let in_turns: [Group<[PathBuf]>; _] = [("start", screen::start), ("idle", screen::idle_key)];
    let one_by_one: [Group<Path>; _] = [
        ("latency", screen::latency),
        ("rest", screen::rest),
        ("frames", screen::frames),
        ("pixels", pixels::usual),
        ("huge", pixels::huge),
        ("memory", screen::memory),
        ("history", history::long_games),
        ("piped", history::piped),
        ("printing", commands::printing),
        ("counting", commands::counting),
        ("riddles", commands::riddles),
        ("answers", screen::answers),
        ("checking", commands::checking),
        ("records", commands::records),
    ];
    for (name, run) in in_turns.into_iter().filter(|(name, _)| name.contains(&filter)) {
        println!("{name}");
        run(&builds);
    }
    for (name, run) in one_by_one.into_iter().filter(|(name, _)| name.contains(&filter)) {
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
