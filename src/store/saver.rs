//! Writes on a thread of its own, so that a slow disk never stalls a move, and tries again
//! until it succeeds.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::backlog::{Backlog, Change, GameFiles};
use super::folder::Folder;
use super::{StoreWarning, Unsaved};

const AFTER_FAILURE: Duration = Duration::from_secs(1);

/// Another window holds the lock for milliseconds, unless it was stopped while writing.
const LOCK_POLL: Duration = Duration::from_millis(20);
const LOCK_WORTH_TELLING: Duration = Duration::from_secs(2);

/// How long leaving waits for the lock, and for a disk that is still writing.
const LAST_WAIT_FOR_LOCK: Duration = Duration::from_millis(600);
const LAST_WAIT_FOR_DISK: Duration = Duration::from_secs(3);

pub struct Saver {
    folder: Folder,
    shared: Arc<Shared>,
    is_started: bool,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    backlog: Backlog,
    phase: Phase,
}

#[derive(Default, PartialEq)]
enum Phase {
    /// The thread is to try at once with whatever there is.
    #[default]
    Due,
    Writing,
    LockedOut,
    Failed(StoreWarning),
    Closed,
}

impl Saver {
    pub fn new(folder: Folder) -> Self {
        Self { folder, shared: Arc::default(), is_started: false }
    }

    pub fn queue(&mut self, change: Change) {
        if !std::mem::replace(&mut self.is_started, true) {
            let (shared, folder) = (Arc::clone(&self.shared), self.folder.clone());
            thread::spawn(move || shared.write_all(&folder));
        }
        let mut state = self.shared.state();
        state.backlog.add(change);
        self.shared.enter(&mut state, Phase::Due);
    }

    /// Tries once more, and waits for it.
    pub fn flush(&mut self) -> Result<(), Unsaved> {
        let (started, mut state) = (Instant::now(), self.shared.state());
        self.shared.enter(&mut state, Phase::Due);
        let cause = loop {
            match &state.phase {
                _ if state.backlog.is_empty() => return Ok(()),
                Phase::Failed(warning) => break warning.clone(),
                Phase::LockedOut if started.elapsed() > LAST_WAIT_FOR_LOCK => {
                    break locked_out(&self.folder);
                }
                _ if started.elapsed() > LAST_WAIT_FOR_DISK => {
                    break self.folder.unwritable("the disk does not answer");
                }
                _ => state = self.shared.wait(state, LOCK_POLL),
            }
        };
        let what = state.backlog.described();
        if what.is_empty() { Ok(()) } else { Err(Unsaved { what, cause }) }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.shared.enter(&mut self.shared.state(), Phase::Closed);
    }
}

impl Shared {
    fn write_all(&self, folder: &Folder) {
        let (mut games, mut last_let_in) = (GameFiles::new(), Instant::now());
        let mut state = self.state();
        while state.phase != Phase::Closed {
            if state.backlog.is_empty() {
                state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
                last_let_in = Instant::now();
                continue;
            }
            let round = state.backlog.clone();
            state.phase = Phase::Writing;
            drop(state);
            let (written, phase) = write_round(round, folder, &mut games);
            if phase != Phase::LockedOut {
                last_let_in = Instant::now();
            } else if last_let_in.elapsed() > LOCK_WORTH_TELLING {
                folder.report(locked_out(folder));
                last_let_in = Instant::now();
            }
            state = self.state();
            state.backlog.strike_off(&written);
            self.changed.notify_all();
            // Anything else means that more was asked for meanwhile.
            if state.phase == Phase::Writing && phase != Phase::Due {
                let rest = if phase == Phase::LockedOut { LOCK_POLL } else { AFTER_FAILURE };
                state.phase = phase;
                state = self.wait(state, rest);
            }
        }
    }

    fn enter(&self, state: &mut State, phase: Phase) {
        state.phase = phase;
        self.changed.notify_all();
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait<'a>(&self, state: MutexGuard<'a, State>, longest: Duration) -> MutexGuard<'a, State> {
        self.changed.wait_timeout(state, longest).unwrap_or_else(PoisonError::into_inner).0
    }
}

/// Returns what was written, and how things then stand.
fn write_round(mut round: Backlog, folder: &Folder, games: &mut GameFiles) -> (Backlog, Phase) {
    match folder.try_lock() {
        Ok(Some(locked)) => {
            let failure = round.write(&locked, games);
            (round, failure.map_or(Phase::Due, Phase::Failed))
        }
        Ok(None) => (Backlog::default(), Phase::LockedOut),
        Err(warning) => {
            folder.report(warning.clone());
            (Backlog::default(), Phase::Failed(warning))
        }
    }
}

fn locked_out(folder: &Folder) -> StoreWarning {
    folder.unwritable("another program holds the lock file")
}
