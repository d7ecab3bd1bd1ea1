use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::folder::Folder;

type Job = Box<dyn FnOnce(&Folder) + Send>;

/// Writes on a thread of its own, in order, so that a slow disk never stalls a move.
pub struct Scribe {
    folder: Folder,
    running: Option<(Sender<Job>, JoinHandle<()>)>,
}

impl Scribe {
    pub fn new(folder: Folder) -> Self {
        Self { folder, running: None }
    }

    pub fn queue(&mut self, job: impl FnOnce(&Folder) + Send + 'static) {
        let (jobs, _) = self.running.get_or_insert_with(|| {
            let (sender, jobs) = mpsc::channel::<Job>();
            let folder = self.folder.clone();
            (sender, thread::spawn(move || jobs.into_iter().for_each(|job| job(&folder))))
        });
        // The thread outlives the sender unless it panics, which has then been reported.
        let _ = jobs.send(Box::new(job));
    }

    pub fn finish(&mut self) {
        if let Some((jobs, thread)) = self.running.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        self.finish();
    }
}
