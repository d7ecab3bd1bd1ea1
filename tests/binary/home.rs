use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

/// A user's folders, for one test.
pub struct Home(TempDir);

#[derive(Debug)]
pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A path among the game's files, its settings included.
    pub fn file(&self, name: &str) -> PathBuf {
        self.0.path().join("hanoi").join(name)
    }

    pub fn write(&self, name: &str, contents: &str) -> PathBuf {
        fs::create_dir_all(self.file(name).parent().unwrap()).unwrap();
        fs::write(self.file(name), contents).unwrap();
        self.file(name)
    }

    pub fn variables(&self) -> [(&str, &Path); 4] {
        ["HOME", "APPDATA", "XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, self.0.path()))
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(HANOI);
        command.args(args.split_whitespace()).env_clear().envs(self.variables());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    #[must_use]
    pub fn run(&self, args: &str, input: &str) -> Outcome {
        let spawn = || self.command(args).spawn();
        // Now and then Wine fails to start a process, with an "internal error".
        let mut child = spawn().or_else(|_| spawn()).unwrap();
        // The program may well end without reading.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { status: output.status.code().unwrap(), out, err }
    }

    /// Runs a command for the files that it leaves, and asserts that nothing went wrong.
    #[track_caller]
    pub fn plays(&self, args: &str, input: &str) {
        let outcome = self.run(args, input);
        assert_eq!((outcome.status, outcome.err.as_str()), (0, ""), "{outcome:?}");
    }
}

/// The output of a command that succeeds.
#[track_caller]
pub fn output(args: &str) -> String {
    let outcome = Home::new().run(args, "");
    assert_eq!(outcome.status, 0, "{outcome:?}");
    outcome.out
}

/// The error of a command that is refused as wrong usage.
#[track_caller]
pub fn refusal(args: &str, input: &str) -> String {
    let outcome = Home::new().run(args, input);
    assert_eq!((outcome.status, outcome.out.as_str()), (2, ""), "{outcome:?}");
    outcome.err
}
