//! The binary in a Windows console. Wine's console garbles the picture, so these tests go by single
//! words in the output and by what is saved.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{self, Command};
use std::sync::{Arc, Mutex};
use std::{env, thread};

use conpty::{Process, ProcessOptions};
use miow::pipe::NamedPipe;

use crate::home::{HANOI, Home};
use crate::waiting::eventually;

/// Wine's console closes when Ctrl-C is typed, so a test creates a file of this name instead, and
/// [`launcher`] then sends the event.
const CTRL_C_REQUEST: &str = "ctrl-c";

const CTRL_C_EVENT: u32 = 0;
const WHOLE_CONSOLE: u32 = 0;

// The function takes no pointers, so any call of it is safe.
unsafe extern "system" {
    safe fn GenerateConsoleCtrlEvent(event: u32, group: u32) -> i32;
}

/// portable-pty has a console too, but Wine can't open it.
struct Console {
    game: Process,
    output: Arc<Mutex<Vec<u8>>>,
}

impl Console {
    /// Runs the game in a new console.
    fn open(home: &Home, args: &str) -> Self {
        // conpty does no quoting of its own.
        let mut command = Command::new(format!("\"{}\"", env::current_exe().unwrap().display()));
        command.args(["--ignored", "launcher"]).env("GAME_ARGS", args);
        command.envs(home.variables());
        let mut game =
            ProcessOptions::default().set_console_size(Some((120, 50))).spawn(command).unwrap();
        let output = Arc::<Mutex<Vec<u8>>>::default();
        let (mut reader, read) = (game.output().unwrap(), Arc::clone(&output));
        thread::spawn(move || {
            let mut chunk = [0; 16384];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                read.lock().unwrap().extend(&chunk[..length]);
            }
        });
        Self { game, output }
    }

    /// Wine breaks the output into lines wherever it likes, even within a word.
    fn output(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap()).replace("\r\n", "")
    }

    #[track_caller]
    fn sees(&mut self, word: &str) -> &mut Self {
        eventually(|| self.output().contains(word).then_some(()));
        self
    }

    fn types(&mut self, keys: &str) -> &mut Self {
        self.game.input().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn exit_status(&self) -> u32 {
        eventually(|| self.game.wait(Some(0)).ok())
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("The console showed {:?}", self.output());
        }
        let _ = self.game.exit(1);
    }
}

/// Wine gives the first program in a new console no standard handles, so this one opens them for
/// the game.
#[test]
#[ignore = "a step of `Console::open`"]
fn launcher() {
    let Ok(args) = env::var("GAME_ARGS") else { return };
    // Ctrl-C reaches every program in the console, and is meant for the game.
    ctrlc::set_handler(|| {}).unwrap();
    let open = |name| File::options().read(true).write(true).open(name).unwrap();
    let mut game = Command::new(HANOI);
    game.args(args.split_whitespace()).stdin(open("CONIN$")).stdout(open("CONOUT$"));
    let mut game = game.spawn().unwrap();
    let request = PathBuf::from(env::var_os("APPDATA").unwrap()).join("hanoi").join(CTRL_C_REQUEST);
    let status = eventually(|| {
        if fs::remove_file(&request).is_ok() {
            assert_ne!(GenerateConsoleCtrlEvent(CTRL_C_EVENT, WHOLE_CONSOLE), 0);
        }
        game.try_wait().unwrap()
    });
    process::exit(status.code().unwrap());
}

fn saved_moves(home: &Home) -> Option<u64> {
    let saved = fs::read_to_string(home.file("games/classic-3.json")).ok()?;
    serde_json::from_str::<serde_json::Value>(&saved).ok()?["attempts"][0]["place"]["moves"]
        .as_u64()
}

#[test]
fn keys_are_played_and_saved_but_a_paste_is_not() {
    let home = Home::new();
    let mut console = Console::open(&home, "3");
    console.sees("Quit").types("12 13 23 q").sees("Pasted");
    for (keys, moves) in [("13", 1), ("z", 2)] {
        console.types(keys);
        eventually(|| (saved_moves(&home) == Some(moves)).then_some(()));
    }
    assert_eq!(console.types("q").exit_status(), 0);
}

#[test]
fn ctrl_c_in_plain_mode_saves_the_game() {
    let home = Home::new();
    let mut console = Console::open(&home, "3 --plain");
    console.sees("help.").types("13\r12\r").sees("2:");
    home.write(CTRL_C_REQUEST, "");
    assert_eq!(console.exit_status(), 130);
    assert_eq!(saved_moves(&home), Some(2));
}

#[test]
fn a_pseudo_console_gets_every_symbol_though_no_variable_names_it() {
    let output = Console::open(&Home::new(), "64").sees("Quit").output();
    assert!(output.contains("◂ goal"), "{output}");
}

#[test]
fn git_bash_without_a_console_is_told_what_to_do() {
    // Git Bash's terminal is a pipe with such a name.
    let name = format!(r"\\.\pipe\msys-{:016x}-pty0-to-master", process::id());
    let _pipe = NamedPipe::new(&name).unwrap();
    let terminal = File::options().read(true).write(true).open(&name).unwrap();
    let output = Home::new().command("").stdout(terminal).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("winpty hanoi"), "{output:?}");
}

#[test]
fn wildcards_are_expanded() {
    let home = Home::new();
    home.write("work/ann.txt", "1 3\n");
    home.write("work/bo.txt", "1 2\n2 3\n");
    let output = home.command("check 1 work/*.txt").current_dir(home.file("")).output().unwrap();
    let table = String::from_utf8_lossy(&output.stdout);
    assert!(table.contains("ann.txt") && table.contains("bo.txt"), "{output:?}");
}
