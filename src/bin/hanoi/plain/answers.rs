//! What each typed line asks of the engine, and its outcome in words.

use std::mem;

use hanoi::dealer::{daily, graded_riddle, random_riddle, riddle};
use hanoi::game::{Game, Penalty, Stepped};
use hanoi::puzzle::{
    Colouring, Difficulty, Level, MoveCount, Puzzle, Route, Seed, Setup, parse_day,
};
use hanoi::solver::Hint;

use super::reports::{self, LONGEST_TOLD, board, numbered};
use super::{lessons, menu, review};
use crate::engine::{Command, Engine, Outcome};
use crate::movelist::read_one;
use crate::text::{self, Times, counted, grouped};

const HELP: &str = include_str!("../../../../assets/help/plain.txt");

const NO_MOVE_NEEDED: &str = "The goal is reached: no move is needed.";

pub enum Reply {
    Lines(Vec<String>),
    Quit,
}

/// The lines that answer a command, or else the penalty that has to be agreed to first.
type Answered = Result<Vec<String>, Penalty>;

pub struct Answers<'a> {
    pub engine: &'a mut Engine,
    times: Times,
    /// The last line and its penalty, if the player has been asked about it.
    asked: Option<(String, Penalty)>,
    /// Whether the letters of twin disks have been explained.
    knows_letters: bool,
}

impl<'a> Answers<'a> {
    pub fn new(engine: &'a mut Engine, times: Times) -> Self {
        Self { engine, times, asked: None, knows_letters: false }
    }

    pub fn greeting(&mut self) -> Vec<String> {
        let unwon = text::unwon_today(self.engine.unwon_today());
        let (game, setup) = (self.engine.game(), self.engine.game().setup());
        let seed = setup.seed.map(|seed| format!(", seed {}", seed.0)).unwrap_or_default();
        let mut lines =
            vec![format!("{}{seed}. {}", text::setup_name(setup), text::task_and_rule(setup))];
        let offer = text::free_tip(setup).map(|_| "Type tip for a tip, which costs no star.");
        let warning = setup.written_idea().map(|_| text::TIP_IN_RIDDLE);
        lines.extend(text::unasked_tip(setup).or(offer).or(warning).map(String::from));
        lines.extend(self.engine.day_try().map(|day_try| text::what_counts(day_try) + "."));
        if game.is_under_way() {
            lines.push(format!("{}. Type restart to begin again.", text::resumed(game)));
        }
        if setup.puzzle.colouring == Colouring::Twins
            && !mem::replace(&mut self.knows_letters, true)
        {
            lines.push(
                "A letter gives a disk's colour: 2r is the red disk 2, and 2g the green.".into(),
            );
        }
        lines.extend(board(game));
        lines.extend(unwon.map(|unwon| format!("{unwon}. Type daily or riddle.")));
        lines.push("Type a move such as 1 3, or help.".into());
        lines
    }

    pub fn reply(&mut self, line: &str) -> Reply {
        let lower = line.to_lowercase();
        let (word, rest) =
            lower.split_once(' ').map_or((lower.as_str(), ""), |(word, rest)| (word, rest.trim()));
        let asked = self.asked.take();
        let answered = match (word, rest) {
            ("", _) => {
                self.asked = asked;
                Ok(Vec::new())
            }
            ("quit" | "q" | "exit", "") => return Reply::Quit,
            ("yes" | "y", "") => return self.go_ahead(asked),
            ("no" | "n", "") if asked.is_some() => Ok(vec!["Nothing has changed.".into()]),
            ("help" | "?", "") => Ok(HELP.lines().map(String::from).collect()),
            ("board" | "b", "") => Ok(board(self.engine.game())),
            ("hint" | "h", "") => self.told(&Command::Hint),
            ("explain" | "e", view) => self.explain(view),
            ("solve" | "s", "") => self.solve(),
            ("undo" | "u", "") => self.told(&Command::Undo),
            ("redo" | "r", "") => self.told(&Command::Redo),
            ("restart" | "n", "") => self.told(&Command::Restart),
            ("tip" | "i", "") => self.told(&Command::Tip),
            ("menu" | "m", "") => Ok(menu::overview(self.engine)),
            ("today", "") => Ok(menu::today(self.engine)),
            ("calendar", month) => Ok(menu::calendar(self.engine, month)),
            ("levels", "") => Ok(menu::levels(self.engine.records())),
            ("puzzles", "") | ("free", "play") => Ok(menu::puzzles()),
            ("records", "") => Ok(menu::records(self.engine.records(), self.times)),
            ("retry", number) => self.retry(number),
            ("review" | "v", number) => self.review(number),
            ("next" | "level" | "daily" | "riddle" | "play", _) => match self.chosen(word, rest) {
                Ok(setup) => self.told(&Command::Open(setup)),
                Err(cause) => Ok(vec![format!("That can't be opened: {cause}.")]),
            },
            _ => self.typed_move(line),
        };
        Reply::Lines(answered.unwrap_or_else(|penalty| {
            self.asked = Some((line.to_owned(), penalty));
            vec![format!(
                "{}. Type yes to go ahead, or no to cancel.",
                text::penalty(penalty, self.engine.game())
            )]
        }))
    }

    fn go_ahead(&mut self, asked: Option<(String, Penalty)>) -> Reply {
        let Some((line, penalty)) = asked else {
            return Reply::Lines(vec!["Nothing was asked.".into()]);
        };
        self.engine.agree(penalty);
        self.reply(&line)
    }

    fn chosen(&self, kind: &str, which: &str) -> Result<Setup, Box<dyn std::error::Error>> {
        Ok(match (kind, which) {
            ("next", _) => self.engine.win().ok_or("next is for after a win")?.next.clone(),
            ("level", number) => Setup::of_level(Level::parse(number)?),
            ("daily", "") => daily(self.engine.today()),
            ("daily", day) => daily(parse_day(day)?),
            ("riddle", "") => riddle(self.engine.today()),
            ("riddle", day) if day.starts_with(|first: char| first.is_ascii_digit()) => {
                riddle(parse_day(day)?)
            }
            ("riddle", which) => self.chosen_riddle(which)?,
            _ => {
                let (name, size) = match which.split_once(' ') {
                    Some(both) => both,
                    None if which.starts_with(|first: char| first.is_ascii_digit()) => {
                        (self.engine.game().setup().puzzle.name, which)
                    }
                    None => (which, ""),
                };
                let puzzle = Puzzle::named(name)
                    .ok_or("name a puzzle that menu lists, as in play bicolor 3")?;
                let size =
                    if size.is_empty() { puzzle.default_size } else { puzzle.parse_size(size)? };
                self.engine.standard_setup(puzzle, size)
            }
        })
    }

    /// Reads `hard` or `hard 42`. Asking for the difficulty that is on the board deals another.
    fn chosen_riddle(&self, which: &str) -> Result<Setup, &'static str> {
        let (name, seed) = which.split_once(' ').unwrap_or((which, ""));
        let difficulty = Difficulty::named(name)
            .ok_or("name a date, or easy, medium, hard or expert, as in riddle hard")?;
        if !seed.is_empty() {
            let seed =
                seed.trim().parse().or(Err("a seed is a whole number, as in riddle hard 42"))?;
            Ok(graded_riddle(difficulty, Seed(seed)))
        } else if self.engine.game().setup().id.difficulty() == Some(difficulty) {
            Ok(random_riddle(difficulty, Some(self.engine.game().setup())))
        } else {
            Ok(self.engine.riddle_setup(difficulty))
        }
    }

    /// Like an open lesson on the screen, this marks the attempt as helped.
    fn explain(&mut self, view: &str) -> Answered {
        match lessons::explain(self.engine.game(), view) {
            Ok(lines) => {
                self.apply(&Command::Explain)?;
                Ok(lines)
            }
            Err(why) => Ok(vec![why]),
        }
    }

    fn typed_move(&mut self, line: &str) -> Answered {
        let (setup, position) = (self.engine.game().setup(), self.engine.game().position());
        let Some(read) = read_one(line, setup) else {
            let line = text::printable(line);
            return Ok(vec![format!(
                "\"{line}\" is not a move or a command. Type a move such as 1 3, or help."
            )]);
        };
        match read.and_then(|(route, disk)| setup.rules().check_named(position, route, disk)) {
            Ok(step) => self.told(&Command::Move(step.route)),
            Err(refusal) => Ok(vec![format!("{}.", text::refusal(setup, refusal))]),
        }
    }

    fn apply(&mut self, command: &Command) -> Result<Outcome, Penalty> {
        Ok(self.engine.apply(command.clone())?.outcome)
    }

    fn told(&mut self, command: &Command) -> Answered {
        let outcome = self.apply(command)?;
        Ok(self.in_words(outcome))
    }

    fn in_words(&mut self, outcome: Outcome) -> Vec<String> {
        let (game, setup) = (self.engine.game(), self.engine.game().setup());
        let line = match outcome {
            Outcome::Moved(step) => numbered(setup, game.moves(), step),
            Outcome::Undid(Some(stepped)) => step_told(game, "Undid", stepped),
            Outcome::Redid(Some(stepped)) => step_told(game, "Redid", stepped),
            Outcome::Undid(None) => return vec!["There is nothing to undo.".into()],
            Outcome::Redid(None) => return vec!["There is nothing to redo.".into()],
            Outcome::Refused(refusal) => {
                return vec![format!("{}.", text::refusal(setup, refusal))];
            }
            Outcome::Tipped(assumption) => {
                return vec![text::tip(setup, assumption).unwrap_or_else(|why| format!("{why}."))];
            }
            Outcome::Hinted(Some(hint)) => return vec![hint_told(setup, &hint)],
            Outcome::Hinted(None) => return vec![NO_MOVE_NEEDED.into()],
            Outcome::DeadEnd(dead_end) => return vec![text::way_back(dead_end) + "."],
            Outcome::Restarted => return [vec!["Restarted.".into()], board(game)].concat(),
            Outcome::Opened => return self.greeting(),
            Outcome::Done => return board(game),
        };
        [line].into_iter().chain(self.arrival()).collect()
    }

    /// Goes back to just before a move of a game that is won.
    fn retry(&mut self, number: &str) -> Answered {
        let wanted = self.engine.win().and_then(|win| match number {
            "" => win.score.first_wasted,
            _ => move_number(number).filter(|number| (1..=win.score.moves).contains(number)),
        });
        match wanted {
            Some(number) => self.told(&Command::Seek(number - 1)),
            None => Ok(vec![
                "After a win, retry goes back to the first wasted move, and retry 4 to move 4."
                    .into(),
            ]),
        }
    }

    /// Lists the ideas and the mistakes of a game that is won, or tells one mistake in full.
    fn review(&mut self, number: &str) -> Answered {
        if self.engine.win().is_none() {
            return Ok(vec![
                "After a win, review goes through the moves that cost something.".into(),
            ]);
        }
        self.apply(&Command::NoteReview)?;
        let game = self.engine.game();
        Ok(match move_number(number).and_then(|number| game.mistake(number)) {
            Some(mistake) => review::in_full(game.setup(), &mistake),
            None if number.is_empty() => review::summary(game),
            None => vec!["That is not a wasted move. Type review to list them.".into()],
        })
    }

    fn solve(&mut self) -> Answered {
        if self.engine.game().is_solved() {
            return Ok(vec![NO_MOVE_NEEDED.into()]);
        }
        if let Outcome::DeadEnd(dead_end) = self.apply(&Command::Solve)? {
            return Ok(vec![text::way_back(dead_end) + "."]);
        }
        let game = self.engine.game();
        let (made, length) = (game.moves(), game.length() - game.moves());
        let mut lines = if length <= LONGEST_TOLD {
            let moves = (made + 1..).zip(game.run_moves_ahead());
            moves.map(|(number, step)| numbered(game.setup(), number, step)).collect()
        } else {
            let made = counted(length, "move");
            vec![format!(
                "The solver made {made}, too many to list here. `hanoi solve` prints them."
            )]
        };
        self.apply(&Command::Seek(MoveCount::MAX))?;
        lines.extend(self.arrival());
        Ok(lines)
    }

    /// A win, a dead end, or a tower on the wrong peg.
    fn arrival(&self) -> Vec<String> {
        let game = self.engine.game();
        match self.engine.win() {
            Some(win) => reports::result(self.engine, win, self.times),
            None if game.dead_end().is_some() => vec![reports::dead_end()],
            None => text::misplaced_tower(game.setup(), game.position())
                .map(|text| text + ".")
                .into_iter()
                .collect(),
        }
    }
}

/// Reads a number as the game says it, with commas.
fn move_number(text: &str) -> Option<MoveCount> {
    text.replace(',', "").parse().ok()
}

fn step_told(game: &Game, did: &str, stepped: Stepped) -> String {
    format!("{did} {}. Moves {}.", text::stepped(game.setup(), stepped), grouped(game.moves()))
}

fn hint_told(setup: &Setup, hint: &Hint) -> String {
    let Route { from, to } = hint.next.route;
    let (moved, reason) = (text::moved(setup, hint.next), text::hint_reason(setup, hint));
    let to_go = text::to_go(hint.to_go, |moves| counted(moves, "move"));
    format!(
        "Move {moved} ({} {}). {reason}. {}.",
        from.number(),
        to.number(),
        to_go.replacen("at", "At", 1)
    )
}
