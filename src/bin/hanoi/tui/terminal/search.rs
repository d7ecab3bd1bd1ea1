use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};

use hanoi::puzzle::Setup;
use hanoi::solver::Solver;

use super::LoopEvent;

/// Runs the search that the game is waiting for, off the input thread.
pub struct Searcher {
    events: Sender<LoopEvent>,
    running: Option<(Setup, Arc<AtomicBool>)>,
    last_thread: Option<JoinHandle<()>>,
}

impl Searcher {
    pub fn new(events: Sender<LoopEvent>) -> Self {
        Self { events, running: None, last_thread: None }
    }

    /// Starts the search for this set-up unless it is running, and cancels any other.
    pub fn search_for(&mut self, wanted: Option<&Setup>) {
        if let Some((_, cancelled)) = self.running.take_if(|(setup, _)| Some(&*setup) != wanted) {
            cancelled.store(true, Ordering::Relaxed);
        }
        let (None, Some(setup)) = (&self.running, wanted.cloned()) else { return };
        let cancelled = Arc::new(AtomicBool::new(false));
        self.running = Some((setup.clone(), Arc::clone(&cancelled)));
        let (events, previous) = (self.events.clone(), self.last_thread.take());
        self.last_thread = Some(thread::spawn(move || {
            // The last search ends first, so that two tables are never in memory at once.
            if let Some(previous) = previous {
                let _ = previous.join();
            }
            if let Some(solver) = Solver::unless_cancelled(&setup, &cancelled) {
                let _ = events.send(LoopEvent::Searched(Box::new((setup, solver))));
            }
        }));
    }
}
