//! The help's first page for each screen: a few words, and the few keys that matter there.

use hanoi::puzzle::{Peg, Setup};

use crate::keys::{Action, AppAction, Pace};
use crate::text::{self, task_and_rule};
use crate::tui::game_view::has_ticks;

/// What the player was doing when they asked for help.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Playing,
    Watching,
    Recursion,
    Result,
    Review,
    Menu,
}

/// What some actions do, and those actions.
pub type KeyLine = (&'static str, Vec<Action>);

impl Topic {
    pub fn title(self, setup: &Setup) -> String {
        match self {
            Self::Playing if setup.is_riddle() => "How to play: Riddle".into(),
            Self::Playing => format!("How to play: {}", setup.puzzle.title),
            Self::Watching => "How to watch".into(),
            Self::Recursion => "How to follow the recursion".into(),
            Self::Result => "After a win".into(),
            Self::Review => "How to review a game".into(),
            Self::Menu => "How to choose a puzzle".into(),
        }
    }

    pub fn words(self, setup: &Setup) -> String {
        match self {
            Self::Playing => {
                let rules = "Move one disk at a time, and never put a larger disk on a smaller. \
                    Drag it, or click two pegs.";
                let ticks =
                    if has_ticks(setup) { " A disk with ✓ need not move again." } else { "" };
                format!("{} {rules}{ticks}", task_and_rule(setup))
            }
            Self::Watching => {
                "Drag along the bar to go to any move. Move a disk to take over.".into()
            }
            Self::Recursion => {
                "The lit line runs next. The stack lists the calls that are open.".into()
            }
            Self::Result => "A win earns one star. The shortest way without help earns two, \
                and three if you took no move back."
                .into(),
            Self::Review if setup.is_riddle() => {
                "The riddle's idea comes first. Then the arrows show \
                each mistake, and a better move."
                    .into()
            }
            Self::Review => "The arrows show a move that you wasted, and a better one.".into(),
            Self::Menu => "Nothing is locked, and every game that you leave is saved.".into(),
        }
    }

    pub fn keys(self, setup: &Setup) -> Vec<KeyLine> {
        use Action::{
            Back, BackToMistake, Down, Enter, Explain, Faster, First, Forward, Hint, Last, Left,
            Restart, Right, Slower, Solve, StepInto, StepOver, Tip, ToggleSolver, Undo, Up,
        };
        let menu = ("Other puzzles", vec![Action::MENU]);
        match self {
            Self::Playing => {
                let pegs = Peg::row(setup.rules().pegs).map(Action::Peg).collect();
                let mut lines = vec![
                    ("Lift or drop at that peg", pegs),
                    ("Choose a peg, lift, drop", vec![Left, Right, Up, Down]),
                    ("Undo, restart", vec![Undo, Restart]),
                ];
                lines.extend(text::free_tip(setup).map(|_| ("A tip, at no cost", vec![Tip])));
                lines.extend(
                    setup.is_riddle().then(|| ("A tip, which counts as a hint", vec![Tip])),
                );
                lines.extend([
                    ("A hint", vec![Hint]),
                    ("Watch the solver", vec![Solve(Pace::Slow)]),
                    menu,
                ]);
                lines
            }
            Self::Watching => vec![
                ("Play or pause", vec![ToggleSolver]),
                ("Slower, faster", vec![Slower, Faster]),
                ("One move back, forward", vec![Back, Forward]),
                ("First move, last move", vec![First, Last]),
                ("Explain the moves", vec![Explain]),
                menu,
            ],
            Self::Recursion => vec![
                ("Run the lit line whole", vec![StepOver]),
                ("Step into its call", vec![StepInto]),
                ("Step back", vec![Back]),
                ("Play or pause", vec![ToggleSolver]),
                ("Next view", vec![Explain]),
            ],
            Self::Result => vec![
                ("Go on to the next puzzle", vec![Enter]),
                ("Play this one again", vec![Restart]),
                (
                    if setup.is_riddle() {
                        "Review the idea and your moves"
                    } else {
                        "Review your wasted moves"
                    },
                    vec![Action::Review],
                ),
                ("Retry a wasted move", vec![BackToMistake]),
                menu,
            ],
            Self::Review => vec![
                ("Watch the way from here", vec![Enter]),
                ("Step back, forward", vec![Back, Forward]),
                ("Slower, faster", vec![Slower, Faster]),
                ("Earlier, later page", vec![Left, Right]),
                ("Take over at the mistake", vec![BackToMistake]),
            ],
            Self::Menu => vec![
                ("Choose", vec![Left, Right, Up, Down]),
                ("Play what is chosen", vec![Enter]),
                ("Go to that page", Peg::ALL.map(Action::Peg).into()),
                ("Next theme", vec![Action::App(AppAction::Theme)]),
            ],
        }
    }
}
