//! The help, the manual page, and the completions as real shells use them. Only bash is taken for
//! granted. `cargo test -- --ignored` asks the other shells, and fails if one is not installed.

use std::env::consts::EXE_SUFFIX;
use std::env::{self};
use std::path::PathBuf;
use std::process::Command;

use crate::home::{Home, output};

/// Finds a program, and saves the completions for the shell that it is.
fn installed(home: &Home, program: &str, shell: &str) -> (PathBuf, PathBuf) {
    let program = env::split_paths(&env::var_os("PATH").unwrap())
        .map(|folder| folder.join(format!("{program}{EXE_SUFFIX}")))
        .find(|file| file.is_file())
        .unwrap_or_else(|| panic!("{program} is not installed"));
    (program, home.write("completions", &output(&format!("completions {shell}"))))
}

/// Runs a script that prints the completions of `$LINE`, for each line and the word it must offer.
fn assert_offers(program: &str, shell: &str, script: &str, cases: &[(&str, &str)]) {
    let home = Home::new();
    let (program, completions) = installed(&home, program, shell);
    for (line, word) in cases {
        let mut command = Command::new(&program);
        command.args(["-c", script]).envs(home.variables());
        let printed = command.env("COMPLETIONS", &completions).env("LINE", line).output().unwrap();
        let offers = String::from_utf8_lossy(&printed.stdout);
        assert!(offers.split_whitespace().any(|offer| offer == *word), "{line}: {printed:?}");
    }
}

/// The start of a line, and a word that completes it. The last cases are values, which the
/// scripts for PowerShell and Elvish don't complete.
const CASES: [(&str, &str); 8] = [
    ("hanoi wat", "watch"),
    ("hanoi --puz", "--puzzle"),
    ("hanoi solve --form", "--format"),
    ("hanoi --puzzle ", "four-pegs"),
    ("hanoi 5 --puzzle bi", "bicolor"),
    ("hanoi --ascii --theme wo", "wood"),
    ("hanoi watch --puzzle cy", "cyclic"),
    ("hanoi solve 3 --format pa", "pairs"),
];

const NAME_CASES: &[(&str, &str)] = CASES.split_at(3).0;

const COMMANDS: [&str; 8] =
    ["watch", "solve", "check", "export", "levels", "records", "completions", "man"];

#[test]
fn the_help_and_the_manual_know_the_commands() {
    let (help, manual) = (output("--help"), output("man"));
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let listed: Vec<&str> = listed.map_while(|line| line.split_whitespace().next()).collect();
    assert_eq!(listed, [&COMMANDS[..], &["help"]].concat());
    for command in COMMANDS {
        assert!(manual.contains(&format!(".SH \"HANOI {}\"", command.to_uppercase())), "{command}");
    }
    assert!(help.contains("Examples:") && manual.contains("\\-\\-skip"));
}

#[test]
fn every_shells_script_has_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = output(&format!("completions {shell}"));
        let words: Vec<&str> = script.split(|symbol: char| !symbol.is_alphanumeric()).collect();
        for word in COMMANDS.into_iter().chain(["puzzle", "format", "skip"]) {
            assert!(words.contains(&word), "{shell} lacks {word}");
        }
    }
}

#[test]
#[ignore = "needs fish"]
fn fish_completes() {
    assert_offers("fish", "fish", "source $COMPLETIONS; complete -C $LINE", &CASES);
}

#[test]
#[ignore = "needs PowerShell"]
fn powershell_completes() {
    let script = "Get-Content -Raw $env:COMPLETIONS | Invoke-Expression; \
        (TabExpansion2 $env:LINE $env:LINE.Length).CompletionMatches.CompletionText";
    assert_offers("pwsh", "powershell", script, NAME_CASES);
}

/// Presses Tab in a terminal, for a shell that completes only at a prompt. `load` reads the file `$C`.
#[cfg(unix)]
fn assert_offers_at_prompt(shell: &str, flags: &str, load: &str, cases: &[(&str, &str)]) {
    use crate::window::Window;

    let home = Home::new();
    let (program, completions) = installed(&home, shell, shell);
    let (program, completions) = (program.display(), completions.display());
    for (line, word) in cases {
        let mut window =
            Window::shell(&home, &format!("C='{completions}' exec '{program}' {flags}"));
        window.types(&format!("{load}; printf 'load%s\\n' ed\n")).sees("loaded");
        window.types(&format!("{line}\t\t")).sees(word);
    }
}

#[cfg(unix)]
#[test]
fn bash_completes() {
    assert_offers_at_prompt("bash", "--norc", "source $C", &CASES);
}

#[cfg(unix)]
#[test]
#[ignore = "needs zsh"]
fn zsh_completes() {
    assert_offers_at_prompt("zsh", "-f", "autoload compinit; compinit -uD; source $C", &CASES);
}

#[cfg(unix)]
#[test]
#[ignore = "needs Elvish"]
fn elvish_completes() {
    assert_offers_at_prompt("elvish", "-norc", "eval (slurp <$E:C)", NAME_CASES);
}
