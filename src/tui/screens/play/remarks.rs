//! Things that have been said to the player, and how long each stays.

use std::time::Duration;

use crate::engine::Engine;
use crate::puzzle::MoveCount;
use crate::store::StoreWarning;

/// A notice stays at least this long, however fast the player is.
const NOTICE_TIME: Duration = Duration::from_secs(6);

pub enum Remark {
    Said(String),
    Refused(String),
}

#[derive(Default)]
pub struct Remarks {
    /// To the last action. The next one clears it.
    pub answer: Option<Remark>,
    /// Where a replayed move list stops, and what to say there.
    pub list_end: Option<(MoveCount, Remark)>,
    /// StoreWarning with the files, and how long it has been shown. It is told only once.
    notice: Option<(StoreWarning, Duration)>,
}

impl Remarks {
    pub fn notice(&self) -> Option<&StoreWarning> {
        self.notice.as_ref().map(|(warning, _)| warning)
    }

    pub fn clear(&mut self) {
        self.answer = None;
        self.notice.take_if(|(_, shown)| *shown >= NOTICE_TIME);
    }

    /// Returns whether there is a new notice.
    pub fn advance(&mut self, time: Duration, engine: &mut Engine) -> bool {
        if let Some((_, shown)) = &mut self.notice {
            *shown += time;
            if *shown < NOTICE_TIME {
                return false;
            }
        }
        let Some(warning) = engine.next_warning() else { return false };
        self.notice = Some((warning, Duration::ZERO));
        true
    }
}
