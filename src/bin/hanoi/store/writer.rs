//! Writes on a thread of its own, so that a slow disk never stalls a move, and tries again until
//! it succeeds. Changes reach the thread through a channel, and it alone owns what is pending.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::folder::Folder;
use super::pending::{Change, PendingWrites, WriteError};
use super::{StoreWarning, Unsaved};

const AFTER_FAILURE: Duration = Duration::from_secs(1);

/// Another window holds the lock for milliseconds, unless it was stopped while writing.
const LOCK_POLL: Duration = Duration::from_millis(20);
const LOCK_WORTH_TELLING: Duration = Duration::from_secs(2);

/// How long leaving waits for the lock, and for a disk that is still writing.
const LAST_WAIT_FOR_LOCK: Duration = Duration::from_millis(600);
const LAST_WAIT_FOR_DISK: Duration = Duration::from_secs(3);

pub struct Writer {
    folder: Folder,
    /// None until the first change starts the thread.
    messages: Option<Sender<WriterMessage>>,
    /// What the player would miss, for each file. The thread drops a description once its change is
    /// written, so those that are alive are unsaved, even if the thread is stuck on the disk.
    descriptions: BTreeMap<PathBuf, Weak<str>>,
}

enum WriterMessage {
    Write(Box<Change>, Option<Arc<str>>),
    /// Asks for a try at once, and for its result.
    Flush(Sender<Result<(), StoreWarning>>),
}

impl Writer {
    pub fn new(folder: Folder) -> Self {
        Self { folder, messages: None, descriptions: BTreeMap::new() }
    }

    pub fn queue(&mut self, change: Change) {
        let description = change.description().map(Arc::from);
        match &description {
            Some(text) => self.descriptions.insert(change.path(), Arc::downgrade(text)),
            None => self.descriptions.remove(&change.path()),
        };
        let messages = self.messages.get_or_insert_with(|| {
            let ((sender, receiver), folder) = (mpsc::channel(), self.folder.clone());
            thread::spawn(move || write_all(&folder, &receiver));
            sender
        });
        // The thread outlives the sender unless it panics, which ends the program.
        let _ = messages.send(WriterMessage::Write(change.into(), description));
    }

    /// Tries once more to write what is pending, and waits a short while for that.
    pub fn flush(&self) -> Result<(), Unsaved> {
        let Some(messages) = &self.messages else { return Ok(()) };
        let (reply, result) = mpsc::channel();
        let _ = messages.send(WriterMessage::Flush(reply));
        let stuck = |_| Err(self.folder.unwritable("the disk does not answer"));
        let Err(cause) = result.recv_timeout(LAST_WAIT_FOR_DISK).unwrap_or_else(stuck) else {
            return Ok(());
        };
        let unsaved = self.descriptions.values().filter_map(Weak::upgrade);
        let what: Vec<String> = unsaved.map(|text| text.to_string()).collect();
        if what.is_empty() { Ok(()) } else { Err(Unsaved { what, cause }) }
    }
}

/// The thread's loop. It ends when the writer is dropped.
fn write_all(folder: &Folder, messages: &Receiver<WriterMessage>) {
    let mut pending = PendingWrites::default();
    let (mut retry_in, mut flush, mut locked_since) = (Duration::MAX, None, None);
    loop {
        let first = match messages.recv_timeout(retry_in) {
            Err(RecvTimeoutError::Disconnected) => return,
            received => received.ok(),
        };
        for message in first.into_iter().chain(messages.try_iter()) {
            match message {
                WriterMessage::Write(change, description) => pending.add(*change, description),
                WriterMessage::Flush(reply) => flush = Some((reply, Instant::now())),
            }
        }
        let result = pending.write(folder);
        let is_locked = matches!(result, Err(WriteError::Locked));
        locked_since = is_locked.then(|| locked_since.unwrap_or_else(Instant::now));
        retry_in = match result {
            Ok(()) => Duration::MAX,
            Err(WriteError::Locked) => LOCK_POLL,
            Err(WriteError::Failed(_)) => AFTER_FAILURE,
        };
        let result = result.map_err(|error| match error {
            WriteError::Locked => folder.unwritable("another program holds the lock file"),
            WriteError::Failed(warning) => warning,
        });
        if let Err(warning) = &result
            && pending.holds_progress()
            && locked_since.take_if(|since| since.elapsed() > LOCK_WORTH_TELLING).is_some()
        {
            folder.report(warning.clone());
        }
        let is_final = |asked: Instant| !is_locked || asked.elapsed() > LAST_WAIT_FOR_LOCK;
        if let Some((reply, _)) = flush.take_if(|(_, asked)| is_final(*asked)) {
            let _ = reply.send(result);
        }
    }
}
