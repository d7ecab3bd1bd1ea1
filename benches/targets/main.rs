//! Drives the release binary and prints each figure beside its target.
//! `cargo bench -- WORD` runs only the groups whose name holds that word.

#[cfg(target_os = "linux")]
mod commands;
#[cfg(target_os = "linux")]
mod history;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod support;

#[cfg(target_os = "linux")]
fn main() {
    let filter = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    let groups: [(&str, fn()); _] = [
        ("start", screen::start),
        ("latency", screen::latency),
        ("rest", screen::rest),
        ("frames", screen::frames),
        ("memory", screen::memory),
        ("history", history::long_games),
        ("piped", history::piped),
        ("printing", commands::printing),
        ("counting", commands::counting),
        ("answers", screen::answers),
        ("checking", commands::checking),
    ];
    for (name, run) in groups.into_iter().filter(|(name, _)| name.contains(&filter)) {
        println!("{name}");
        run();
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("The benchmarks read /proc, so they need Linux.");
}
