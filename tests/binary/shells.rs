//! The help, the manual page, and the completions as real shells use them. A shell that is not
//! installed is not asked.

use std::env::consts::EXE_SUFFIX;
use std::env::{self};
use std::path::PathBuf;
use std::process::Command;

use crate::home::{Home, output};

/// Finds a program, and saves the completions for the shell that it is.
fn installed(home: &Home, program: &str, shell: &str) -> Option<(PathBuf, PathBuf)> {
    let program = env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(format!("{program}{EXE_SUFFIX}")))
        .find(|file| file.is_file())?;
    Some((program, home.write("completions", &output(&format!("completions {shell}")))))
}

/// Runs a script that prints the completions of `$LINE`, for each line and the word it must offer.
fn assert_offers(program: &str, shell: &str, script: &str, cases: &[(&str, &str)]) {
    let home = Home::new();
    let Some((program, completions)) = installed(&home, program, shell) else { return };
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

#[test]
fn the_help_and_the_manual_know_the_commands() {
    assert!(output("--help").contains("Examples:"));
    assert!(output("man").contains("\\-\\-skip"));
}

#[test]
fn fish_completes() {
    assert_offers("fish", "fish", "source $COMPLETIONS; complete -C $LINE", &CASES);
}

#[test]
fn powershell_completes() {
    let script = "Get-Content -Raw $env:COMPLETIONS | Invoke-Expression; \
        (TabExpansion2 $env:LINE $env:LINE.Length).CompletionMatches.CompletionText";
    assert_offers("pwsh", "powershell", script, NAME_CASES);
}

/// These shells complete only at a prompt, so Tab is pressed in a terminal.
#[cfg(unix)]
#[test]
fn bash_zsh_and_elvish_complete() {
    use crate::window::Window;

    for (shell, flags, load, cases) in [
        ("bash", "--norc", "source $C", &CASES[..]),
        ("zsh", "-f", "autoload compinit; compinit -uD; source $C", &CASES),
        ("elvish", "-norc", "eval (slurp <$E:C)", NAME_CASES),
    ] {
        let home = Home::new();
        let Some((program, completions)) = installed(&home, shell, shell) else { continue };
        let (program, completions) = (program.display(), completions.display());
        for (line, word) in cases {
            let mut window =
                Window::shell(&home, &format!("C='{completions}' exec '{program}' {flags}"));
            window.types(&format!("{load}; printf 'load%s\\n' ed\n")).sees("loaded");
            window.types(&format!("{line}\t\t")).sees(word);
        }
    }
}
