//! What has been said to the player, and how long each thing stays.

use std::time::Duration;

use hanoi::game::Try;
use hanoi::puzzle::Refusal;
use ratatui::text::Span;

use crate::engine::{Engine, Mode};
use crate::keys::Action;
use crate::store::StoreWarning;
use crate::text;
use crate::tui::context::AppContext;
use crate::tui::palette::ThemePalette;

/// A warning stays at least this long, however fast the player is.
const WARNING_TIME: Duration = Duration::from_secs(6);

enum StatusText {
    Info(String),
    Tip(String),
    Refusal(Refusal),
}

pub struct StatusLine {
    /// The answer to the player's last action. The next action clears it.
    answer: Option<StatusText>,
    /// The news that today's puzzles are waiting. The first action clears it.
    news: Option<String>,
    /// A warning about the files, and how long it has been shown.
    warning: Option<(StoreWarning, Duration)>,
}

impl StatusLine {
    pub fn new(cx: &mut AppContext) -> Self {
        let offer = cx.keymap.key_name(Action::MENU).map(|key| format!(": press {key}"));
        let news = text::unwon_today(cx.engine.unwon_today())
            .map(|news| format!("{news}{}", offer.unwrap_or_default()));
        let mut status = Self { answer: None, news, warning: None };
        status.greet(cx);
        status.advance(Duration::ZERO, &mut cx.engine);
        status
    }

    /// Any answer but a refusal, whose words depend on the room.
    pub fn answer(&self, palette: &ThemePalette) -> Option<Span<'static>> {
        Some(match self.answer.as_ref()? {
            StatusText::Info(text) => Span::raw(text.clone()),
            StatusText::Tip(tip) => Span::styled(tip.clone(), palette.accent),
            StatusText::Refusal(_) => return None,
        })
    }

    pub fn refusal(&self) -> Option<Refusal> {
        if let Some(StatusText::Refusal(refusal)) = self.answer { Some(refusal) } else { None }
    }

    pub fn has_news(&self) -> bool {
        self.news.is_some()
    }

    /// The warning and the news, which stand above any other message.
    pub fn notices(&self, palette: &ThemePalette) -> impl Iterator<Item = Span<'static>> {
        let warning = self.warning.as_ref().map(|(warning, _)| warning.to_string());
        let news = self.news.clone().map(|news| Span::styled(news, palette.good));
        warning.map(|warning| Span::styled(warning, palette.bad)).into_iter().chain(news)
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.answer = Some(StatusText::Info(text.into()));
    }

    pub fn give_tip(&mut self, tip: String) {
        self.answer = Some(StatusText::Tip(tip));
    }

    pub fn refuse(&mut self, reason: Refusal) {
        self.answer = Some(StatusText::Refusal(reason));
    }

    pub fn clear(&mut self) {
        (self.answer, self.news) = (None, None);
        self.warning.take_if(|(_, shown)| *shown >= WARNING_TIME);
    }

    /// Says that the game which has just opened was resumed, if it was.
    pub fn greet(&mut self, cx: &AppContext) {
        let is_resumed = cx.engine.mode() != Mode::Watching && cx.game().is_under_way();
        // A dead end matters more, and in a first try a restart is no fresh start.
        self.answer = (is_resumed && cx.game().dead_end().is_none()).then(|| {
            let key = cx
                .keymap
                .key_name(Action::Restart)
                .filter(|_| cx.engine.day_try() != Some(Try::First));
            let offer = key.map(|key| format!(". Press {key} to restart"));
            StatusText::Info(text::resumed(cx.game()) + &offer.unwrap_or_default())
        });
    }

    /// Lets time pass, and returns whether there is a new warning.
    pub fn advance(&mut self, time: Duration, engine: &mut Engine) -> bool {
        if let Some((_, shown)) = &mut self.warning {
            *shown += time;
            if *shown < WARNING_TIME {
                return false;
            }
        }
        let Some(warning) = engine.next_warning() else { return false };
        self.warning = Some((warning, Duration::ZERO));
        true
    }
}
