//! Reads each claim and number out of the sentences about riddles, and checks it against a search
//! that shares only the rules with the game's own.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use hanoi::dealer::{graded_riddle, riddle};
use hanoi::game::Game;
use hanoi::puzzle::{Assumption, Difficulty, Disk, GamePosition, Level, Move, Peg, Seed, Setup};
use hanoi::solver::Idea;
use jiff::ToSpan;
use jiff::civil::date;

use super::{ShownIdea, idea, ideas_to_review, tip};
use crate::testing::{played, won_at_random};

/// A move, and the position that it is made from.
type Step<'a> = (&'a GamePosition, Move);

/// Every position that can be reached, numbered from the start, and the moves from each.
struct Board<'a> {
    setup: &'a Setup,
    positions: Vec<GamePosition>,
    moves: Vec<Vec<(Move, usize)>>,
    shortest: usize,
}

impl<'a> Board<'a> {
    fn new(setup: &'a Setup) -> Self {
        let (mut positions, mut moves) = (vec![setup.start.clone()], Vec::new());
        let mut numbers = HashMap::from([(setup.start.clone(), 0)]);
        while let Some(before) = positions.get(moves.len()).cloned() {
            let with_number = |step: Move| {
                let mut after = before.clone();
                after.apply(step);
                let number = *numbers.entry(after).or_insert_with_key(|after| {
                    positions.push(after.clone());
                    positions.len() - 1
                });
                (step, number)
            };
            moves.push(setup.rules().legal_moves(&before).map(with_number).collect());
        }
        let board = Self { setup, positions, moves, shortest: 0 };
        Self { shortest: board.fewest_without(|_| false).unwrap(), ..board }
    }

    /// The fewest moves of a solution that goes from stage 0 to stage `last`, where `stages` gives
    /// those that may follow a move.
    fn fewest(&self, last: u8, stages: impl Fn(u8, Step) -> Vec<u8>) -> Option<usize> {
        let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(0, 0, 0)]));
        while let Some((here, stage, moves)) = queue.pop_front() {
            let is_won = self.positions[here] == self.setup.goal;
            if is_won && stage == last {
                return Some(moves);
            }
            for &(step, next) in self.moves[here].iter().filter(|_| !is_won) {
                let stages = stages(stage, (&self.positions[here], step)).into_iter();
                let unseen = stages.filter(|&stage| seen.insert((next, stage)));
                queue.extend(unseen.map(|stage| (next, stage, moves + 1)));
            }
        }
        None
    }

    fn fewest_without(&self, is_forbidden: impl Fn(Step) -> bool) -> Option<usize> {
        self.fewest(0, |_, step| if is_forbidden(step) { vec![] } else { vec![0] })
    }

    fn always_has(&self, is_such: impl Fn(Step) -> bool) -> bool {
        self.fewest_without(is_such) != Some(self.shortest)
    }

    fn fewest_keeping(&self, assumption: Assumption) -> Option<usize> {
        let Assumption::Before { large, small } = assumption else {
            return self.fewest_without(|step| self.breaks(assumption, step));
        };
        // In stage 1 the large disk has made its last move, and in stage 2 the small one has moved since.
        self.fewest(2, |stage, (_, step)| match (stage, step.disk.size) {
            (0, size) if size == large => vec![0, 1],
            (_, size) if size == large => vec![],
            (1, size) if size == small => vec![2],
            _ => vec![stage],
        })
    }

    fn breaks(&self, assumption: Assumption, (before, step): Step) -> bool {
        let (disk, is_moving) = (assumption.disk(), step.disk.size == assumption.disk());
        let [start, here, home] =
            [&self.setup.start, before, &self.setup.goal].map(|at| peg(at, disk));
        match assumption {
            Assumption::Direct(_) => is_moving && self.setup.rules().is_detour(step.route, home),
            Assumption::Stays(_) => is_moving && here == home,
            Assumption::NoWait(_) => !is_moving && here != start && here != home,
            Assumption::NotOn { small, .. } => {
                let lands_on_it = before.top(step.route.to) == Some(Disk::plain(disk));
                step.disk.size == small && lands_on_it && here != home
            }
            Assumption::Before { .. } => unreachable!("no single move breaks an order"),
        }
    }

    fn was_kept(&self, assumption: Assumption, game: &Game) -> bool {
        let moves: Vec<Move> = game.own_moves().collect();
        let last = |size| moves.iter().rposition(|step| step.disk.size == size).unwrap();
        match assumption {
            Assumption::Before { large, small } => last(large) < last(small),
            _ => (0..).zip(&moves).all(|(index, &step)| {
                !self.breaks(assumption, (&game.position_after(index), step))
            }),
        }
    }

    /// Checks a clause such as `disk 5 makes a stop on Peg 2`, against every shortest solution and
    /// against the move that is shown with it. Returns the assumption that it denies.
    fn check_fact(&self, clause: &str, shown: &ShownIdea) -> Assumption {
        let clause = clause.strip_suffix(" while others move").unwrap_or(clause);
        let (clause, places) = clause.split_once(" on ").unwrap_or((clause, "the way"));
        let (form, numbers) = read(&clause[1..]);
        let disk = numbers[0];
        let starts_at_home = peg(&self.setup.start, disk) == peg(&self.setup.goal, disk);
        assert!(starts_at_home || !form.contains("starts at home"), "{clause}");
        assert!(!starts_at_home || !form.contains("gets home"), "{clause}");
        let assumption = match form.trim_start_matches("isk # ") {
            "goes home after disk #" => Assumption::Before { large: disk, small: numbers[1] },
            "covers disk # before that goes home" => {
                Assumption::NotOn { large: numbers[1], small: disk }
            }
            "makes a stop" => Assumption::Direct(disk),
            "waits" => Assumption::NoWait(disk),
            leaves if leaves.contains("home, but leaves ") => Assumption::Stays(disk),
            lends if lends.starts_with("starts at home, but lends its peg to disk") => {
                let home = peg(&self.setup.goal, disk);
                for &borrower in &numbers[1..] {
                    assert!(self.always_has(|(before, step)| {
                        (step.disk.size, step.route.to) == (borrower, home)
                            && peg(before, disk) != home
                    }));
                }
                Assumption::Stays(disk)
            }
            _ => panic!("this test can't read {clause}"),
        };
        assert_ne!(self.fewest_keeping(assumption), Some(self.shortest), "{clause}");

        let is_stop = |places: &str, step: Step| {
            let is_there = |place| place == "the way" || place == lies_on(disk, step);
            self.breaks(assumption, step) && places.split(" or ").any(is_there)
        };
        let (before, step) = (shown.way.position_after(shown.index), shown.step().unwrap());
        if let Assumption::Before { large, small } = assumption {
            let later: Vec<u8> =
                shown.way.moves_after(shown.index + 1).map(|it| it.disk.size).collect();
            assert!(step.disk.size == small && !later.contains(&small) && later.contains(&large));
        } else {
            let mut each = places.split(" and ").flat_map(|places| places.split(", "));
            assert!(
                each.clone().all(|place| self.always_has(|step| is_stop(place, step))),
                "{places}"
            );
            assert!(each.any(|place| is_stop(place, (&before, step))), "{clause} on {places}");
        }
        assumption
    }

    /// Checks what is said after a shortest win, and returns the assumption that it denies.
    fn check_idea(&self, shown: &ShownIdea) -> Option<Assumption> {
        let words = shown.words.strip_suffix('.').unwrap();
        let Some((fact, cost)) = words.split_once(". ") else {
            let (form, numbers) = read(words);
            assert_eq!(form, "Rushing each disk home, from the largest down, takes # moves, not #");
            assert_eq!(numbers, [self.rushed().unwrap().moves() as u8, self.shortest as u8]);
            return None;
        };
        if let Some(disk) = fact.strip_suffix(" can't just go straight home") {
            let stop = cost.replace("It does best to", "makes a").replace("It needs a", "makes a");
            let assumption = self.check_fact(&format!("{disk} {stop}"), shown);
            assert_eq!(self.fewest_keeping(assumption), None, "{words}");
            return Some(assumption);
        }
        let assumption = self.check_fact(fact, shown);
        let otherwise = match assumption {
            Assumption::Before { .. } => "The other order",
            Assumption::Direct(_) => "Just going straight home",
            Assumption::Stays(_) if fact.contains("starts") => "Staying",
            Assumption::Stays(_) | Assumption::NotOn { .. } => "Avoiding that",
            Assumption::NoWait(_) => "Hurrying it",
        };
        let true_cost = match self.fewest_keeping(assumption) {
            Some(fewest) => format!("{otherwise} takes {fewest} moves, not {}", self.shortest),
            None => format!("{otherwise} is impossible"),
        };
        assert_eq!(cost, true_cost, "{fact}");
        Some(assumption)
    }

    /// Checks what is said of a longer win, and returns the assumption that it kept.
    fn check_missed(&self, shown: &ShownIdea, game: &Game) -> Assumption {
        let (kept, cost) = shown.words.split_once(". ").unwrap();
        let (form, numbers) = read(kept);
        let assumption = match (form.as_str(), &numbers[..]) {
            ("You sent disk # home before disk #", &[large, small]) => {
                Assumption::Before { large, small }
            }
            ("You took disk # straight home to stay", &[disk]) => Assumption::Direct(disk),
            ("You left disk # at home", &[disk]) => {
                assert!(game.own_moves().all(|step| step.disk.size != disk));
                Assumption::Stays(disk)
            }
            ("You let disk # stay once it was home", &[disk]) => Assumption::Stays(disk),
            ("You took disk # home without a wait", &[disk]) => Assumption::NoWait(disk),
            ("You kept disk # off disk # until that was home", &[small, large]) => {
                Assumption::NotOn { large, small }
            }
            _ => panic!("this test can't read {kept}"),
        };
        assert!(self.was_kept(assumption, game), "{kept}");
        let fewest = self.fewest_keeping(assumption).unwrap();
        assert_eq!(cost, format!("No way that does so is shorter than {fewest}."));
        let instead =
            shown.instead.as_ref().unwrap().strip_prefix("In this shortest way, ").unwrap();
        assert_eq!(self.check_fact(instead.strip_suffix('.').unwrap(), shown), assumption);
        assumption
    }

    /// The game that brings each disk home as soon as can be, at its luckiest. None if that gets stuck.
    fn rushed(&self) -> Option<Game> {
        let mut ends = BTreeMap::from([(0, Vec::new())]);
        for size in (1..=self.setup.size()).rev() {
            let is_home = |here: usize| {
                let is_home =
                    |disk| peg(&self.positions[here], disk) == peg(&self.setup.goal, disk);
                (size..=self.setup.size()).all(is_home)
            };
            let mut ways = Vec::new();
            for (from, so_far) in ends {
                let (mut ring, mut seen) = (vec![(from, so_far)], HashSet::from([from]));
                while !ring.is_empty() && !ring.iter().any(|&(here, _)| is_home(here)) {
                    let mut next_ring = Vec::new();
                    for (here, way) in ring {
                        let unseen =
                            self.moves[here].iter().filter(|&&(_, next)| seen.insert(next));
                        next_ring.extend(
                            unseen.map(|&(step, next)| (next, [&way[..], &[step]].concat())),
                        );
                    }
                    ring = next_ring;
                }
                ways.extend(ring.into_iter().filter(|&(here, _)| is_home(here)));
            }
            // Of the ways to one position, the map keeps the last.
            ways.sort_by_key(|(_, way)| Reverse(way.len()));
            ends = BTreeMap::from_iter(ways);
        }
        let mut game = Game::new(self.setup.clone());
        ends.pop_first()?.1.iter().for_each(|step| _ = game.play(step.route).unwrap());
        Some(game)
    }
}

fn peg(position: &GamePosition, disk: u8) -> Peg {
    position.peg_of(Disk::plain(disk)).unwrap()
}

/// What a disk lies on after a move, as the sentences name it.
fn lies_on(disk: u8, (before, step): Step) -> String {
    let mut after = before.clone();
    after.apply(step);
    match after.under(Disk::plain(disk)).last() {
        Some(under) => format!("disk {under}"),
        None => format!("Peg {}", peg(&after, disk).number()),
    }
}

/// The words with `#` for each number, and those numbers.
fn read(words: &str) -> (String, Vec<u8>) {
    let (mut form, mut numbers) = (String::new(), Vec::new());
    for part in words.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let part = str::from_utf8(part).unwrap();
        form += part.parse().map(|number| numbers.push(number)).map_or(part, |()| "#");
    }
    (form, numbers)
}

/// The numbers that follow the word "disk" or "disks".
fn named_disks(words: &str) -> HashSet<u8> {
    let lower = words.to_lowercase().replace([',', '.', '\''], " ");
    let after_word = lower.split("disk").skip(1).flat_map(|rest| {
        let listed = rest.trim_start_matches('s').split_whitespace().filter(|&word| word != "and");
        listed.map_while(|word| word.parse().ok())
    });
    after_word.collect()
}

fn assert_marks_agree(shown: &ShownIdea) {
    let words = format!("{} {}", shown.words, shown.instead.as_deref().unwrap_or_default());
    assert_eq!(HashSet::from_iter(shown.disks.iter().copied()), named_disks(&words), "{words}");
}

fn riddles() -> impl Iterator<Item = Setup> {
    let graded = |difficulty| (0..70).map(move |seed| graded_riddle(difficulty, Seed(seed)));
    let of_days = date(2027, 1, 1).series(1.day()).take(84).map(riddle);
    Difficulty::ALL.into_iter().flat_map(graded).chain(of_days)
}

#[test]
fn the_idea_and_the_tip_are_true_and_the_same_whichever_shortest_solution_was_played() {
    let (mut random, mut forms) = (fastrand::Rng::with_seed(44), HashSet::new());
    for setup in riddles() {
        let [shown, other] =
            [0; 2].map(|slips| idea(&won_at_random(&setup, slips, &mut random)).unwrap());
        assert_eq!(shown.words, other.words, "{}", setup.id);
        assert_marks_agree(&shown);
        let denied = Board::new(&setup).check_idea(&shown);
        assert_eq!(denied, Idea::behind(&setup).map(|idea| idea.assumption), "{}", setup.id);
        let tip = tip(&setup, denied).unwrap_or_default();
        assert!(named_disks(&tip).is_subset(&named_disks(&shown.words)) && !tip.contains("Peg"));
        forms.insert(read(&shown.words).0);
    }
    assert!(forms.len() > 20, "{forms:#?}");
}

#[test]
fn what_a_longer_win_is_said_to_have_kept_it_kept_and_at_that_cost() {
    let (mut random, mut told, mut forms) = (fastrand::Rng::with_seed(44), 0, HashSet::new());
    for setup in riddles() {
        let board = Board::new(&setup);
        let rushed = board.rushed().filter(|_| random.u8(..4) > 0);
        let game = rushed.unwrap_or_else(|| won_at_random(&setup, 6, &mut random));
        let mut denied = Vec::new();
        for shown in ideas_to_review(&game) {
            assert_marks_agree(&shown);
            assert_eq!(shown.way.length(), game.shortest());
            if shown.instead.is_some() {
                assert!(denied.is_empty(), "what was missed comes first");
                denied.push(board.check_missed(&shown, &game));
                forms.insert(read(&shown.words).0);
                told += 1;
            } else {
                denied.extend(board.check_idea(&shown));
            }
        }
        assert!(denied.len() < 2 || denied[0] != denied[1], "{}", setup.id);
    }
    assert!(told > 200 && forms.len() == 6, "{told}: {forms:#?}");
}

#[test]
fn a_level_marks_the_disks_of_its_sentence_and_its_assumption_is_wrong() {
    let mut random = fastrand::Rng::with_seed(44);
    for setup in Level::all().map(Setup::of_level).filter(Setup::is_riddle) {
        let (written, board) = (setup.written_idea().unwrap(), Board::new(&setup));
        let shown = idea(&won_at_random(&setup, 0, &mut random)).unwrap();
        assert_eq!(shown.words, written.words);
        // The words of these two levels speak of other disks without naming them.
        let is_named = written.disks.contains(&shown.step().unwrap().disk.size);
        assert!(
            is_named || ["level-47", "level-66"].contains(&&*setup.id.to_string()),
            "{}",
            setup.id
        );
        assert_marks_agree(&shown);
        assert!(Assumption::all(&setup).contains(&written.assumption), "{}", setup.id);
        assert_ne!(board.fewest_keeping(written.assumption), Some(board.shortest), "{}", setup.id);
    }
}

#[test]
fn the_levels_that_count_moves_count_them_rightly() {
    let counts =
        [(43, 2, 1), (43, 3, 1), (46, 2, 1), (46, 3, 1), (51, 1, 1), (65, 5, 3), (66, 6, 0)];
    for (level, disk, moves) in counts {
        let game = Game::new(Setup::of_level(Level::numbered(level).unwrap()));
        let of_disk =
            game.shortest_way().moves_after(0).filter(|step| step.disk.size == disk).count();
        assert_eq!(of_disk, moves, "level {level}");
    }
}

#[test]
fn the_riddles_whose_point_is_known_are_told_so() {
    use Difficulty::{Easy, Hard, Medium};
    let told =
        [(Easy, 5101), (Easy, 5404), (Medium, 6101), (Medium, 6202), (Medium, 6404), (Hard, 7202)]
            .map(|(difficulty, seed)| {
                idea(&Game::new(graded_riddle(difficulty, Seed(seed)))).unwrap().words
            });
    assert_eq!(
        told,
        [
            "Disk 5 goes home after disk 4. The other order takes 11 moves, not 8.",
            "Rushing each disk home, from the largest down, takes 10 moves, not 7.",
            "Disk 4 waits on Peg 2 while others move. Hurrying it takes 17 moves, not 13.",
            "Disk 5 can't just go straight home. It does best to stop on Peg 2.",
            "Disk 6 goes home after disk 4. The other order takes 26 moves, not 11.",
            "Disk 5 can't just go straight home. It does best to stop on Peg 1.",
        ]
    );
}

#[test]
fn a_small_disk_that_steps_out_and_back_at_the_end_is_no_wrong_order() {
    let moves = "23 12 32 13 21 43 23 13 21 24 31 13 12";
    let ideas = ideas_to_review(&played(graded_riddle(Difficulty::Medium, Seed(6404)), moves));
    assert!(ideas.len() == 1 && ideas[0].words.starts_with("Disk 6 goes home"), "{ideas:?}");
}

#[test]
fn a_win_that_the_solver_finished_is_not_told_what_it_kept() {
    let mut game = played(graded_riddle(Difficulty::Medium, Seed(6101)), "24 21 42 21");
    game.lay_out_solution();
    game.seek(game.length());
    let ideas = ideas_to_review(&game);
    assert!(ideas.len() == 1 && ideas[0].words.starts_with("Disk 4 waits"), "{ideas:?}");
}
