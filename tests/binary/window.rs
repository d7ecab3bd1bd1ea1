use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{Action, tcflow};

use crate::find_text::find_whole;
use crate::home::{HANOI, Home};
use crate::waiting::{TIMEOUT, eventually};

/// The width and the height of a cell in pixels.
pub const CELL: (u16, u16) = (10, 20);

/// A terminal window of 80 by 24, with a program in it.
pub struct Window {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    child: Running,
    parser: vt100::Parser,
    modes_found: String,
    pub bytes: Vec<u8>,
}

/// Killed when the test ends, before its folders are removed.
struct Running(Box<dyn Child + Send + Sync>);

impl Running {
    #[track_caller]
    fn exit_status(&mut self) -> u32 {
        eventually(|| self.0.try_wait().unwrap()).exit_code()
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.0.process_id().unwrap() as i32).unwrap(), signal).unwrap();
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.0.wait();
        }
    }
}

impl Window {
    /// Returns once the board is drawn.
    pub fn open(home: &Home, args: &str) -> Self {
        let mut window = Self::shell(home, &format!("exec \"$HANOI\" {args}"));
        window.sees("Moves");
        window
    }

    /// Runs a script, in which `$HANOI` is the binary.
    pub fn shell(home: &Home, script: &str) -> Self {
        Self::slow_shell(home, script, Duration::ZERO)
    }

    /// The same in a terminal that takes this long over each byte.
    pub fn slow_shell(home: &Home, script: &str, each_byte: Duration) -> Self {
        let pty = native_pty_system().openpty(pty_size(80, 24, CELL)).unwrap();
        let modes_found = format!("{:?}", pty.master.get_termios());
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", script]);
        command.env_clear();
        home.variables().into_iter().for_each(|(name, value)| command.env(name, value));
        command.env("TERM", "xterm-256color");
        command.env("HANOI", HANOI);
        let child = Running(pty.slave.spawn_command(command).unwrap());
        let (sender, output) = mpsc::channel();
        let mut reader = pty.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut chunk = [0; 16384];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                if sender.send(chunk[..length].to_vec()).is_err() {
                    break;
                }
                thread::sleep(each_byte * length as u32);
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Self {
            master: pty.master,
            keyboard,
            output,
            child,
            parser: vt100::Parser::default(),
            modes_found,
            bytes: Vec::new(),
        }
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        self.child.signal(signal);
        self
    }

    /// Makes every write block from now on, as a stalled connection does.
    pub fn stop_output(&mut self) -> &mut Self {
        let flags = OFlags::RDWR | OFlags::NOCTTY;
        let terminal =
            rustix::fs::open(self.master.tty_name().unwrap(), flags, Mode::empty()).unwrap();
        tcflow(terminal, Action::OOff).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.resize_with_font(cols, rows, CELL)
    }

    pub fn resize_with_font(&mut self, cols: u16, rows: u16, cell: (u16, u16)) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(pty_size(cols, rows, cell)).unwrap();
        self
    }

    /// Has the window report pixels beyond its last row, as Konsole does.
    pub fn add_leftover_pixels(&mut self, pixels: u16) -> &mut Self {
        let size = self.master.get_size().unwrap();
        self.master.resize(PtySize { pixel_height: size.pixel_height + pixels, ..size }).unwrap();
        self
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.waits_for(text, |window| find_whole(&window.screen(), text).is_some())
    }

    #[track_caller]
    pub fn waits_for(&mut self, what: &str, has_come: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + TIMEOUT;
        while !has_come(self) {
            assert!(self.read(deadline), "no {what:?} in\n{}", self.screen());
        }
        self
    }

    /// Types `q`, and asserts that the program ends well.
    #[track_caller]
    pub fn quits(&mut self) -> &mut Self {
        assert_eq!(self.types("q").exit_status(), 0, "{}", self.screen());
        self
    }

    #[must_use]
    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        let deadline = Instant::now() + TIMEOUT;
        while self.read(deadline) {}
        self.child.exit_status()
    }

    #[track_caller]
    pub fn assert_as_found(&self) {
        let screen = self.parser.screen();
        assert_eq!(format!("{:?}", self.master.get_termios()), self.modes_found);
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }

    /// Closes the window under a program that is drawing, and returns its exit status.
    #[must_use]
    pub fn close(self) -> u32 {
        let Self { master, keyboard, output, mut child, .. } = self;
        drop((master, keyboard, output));
        child.exit_status()
    }

    fn read(&mut self, deadline: Instant) -> bool {
        let Some(chunk) = deadline
            .checked_duration_since(Instant::now())
            .and_then(|left| self.output.recv_timeout(left).ok())
        else {
            return false;
        };
        self.parser.process(&chunk);
        self.bytes.extend(chunk);
        true
    }
}

fn pty_size(cols: u16, rows: u16, (width, height): (u16, u16)) -> PtySize {
    PtySize { rows, cols, pixel_width: cols * width, pixel_height: rows * height }
}

/// The mouse reports of a drag between two columns, counted from 1.
pub fn drag(from: u16, to: u16) -> String {
    format!("\x1b[<0;{from};12M\x1b[<32;{};8M\x1b[<32;{to};8M\x1b[<0;{to};8m", from.midpoint(to))
}
