//! Reads each claim and number out of a sentence about a riddle, and checks it on a [`Board`].

use std::collections::HashSet;

use hanoi::game::Game;
use hanoi::puzzle::{Assumption, Disk};

use super::board::{Board, Step, peg};
use crate::text::ShownIdea;

impl Board<'_> {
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
    pub fn check_idea(&self, shown: &ShownIdea) -> Option<Assumption> {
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
    pub fn check_missed(&self, shown: &ShownIdea, game: &Game) -> Assumption {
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
pub fn read(words: &str) -> (String, Vec<u8>) {
    let (mut form, mut numbers) = (String::new(), Vec::new());
    for part in words.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let part = str::from_utf8(part).unwrap();
        form += part.parse().map(|number| numbers.push(number)).map_or(part, |()| "#");
    }
    (form, numbers)
}

/// The numbers that follow the word "disk" or "disks".
pub fn named_disks(words: &str) -> HashSet<u8> {
    let lower = words.to_lowercase().replace([',', '.', '\''], " ");
    let after_word = lower.split("disk").skip(1).flat_map(|rest| {
        let listed = rest.trim_start_matches('s').split_whitespace().filter(|&word| word != "and");
        listed.map_while(|word| word.parse().ok())
    });
    after_word.collect()
}

pub fn assert_marks_agree(shown: &ShownIdea) {
    let words = format!("{} {}", shown.words, shown.instead.as_deref().unwrap_or_default());
    assert_eq!(HashSet::from_iter(shown.disks.iter().copied()), named_disks(&words), "{words}");
}
