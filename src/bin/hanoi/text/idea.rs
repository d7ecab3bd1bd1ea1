//! A riddle's idea in words: as a tip, after a win, and as what a longer win missed.

use hanoi::game::Game;
use hanoi::puzzle::{Assumption, Disk, DiskSize, LevelIdea, Move, MoveCount, Setup};
use hanoi::solver::{Common, Details, Idea, LargestFirst, Plan, Stop};

use super::{free_tip, listed, listed_disks, peg_name};

/// Words about a riddle, and the move of a shortest solution that shows what they mean.
#[derive(Clone, Debug)]
pub struct ShownIdea {
    pub words: String,
    /// What the solution does, if the words tell what the player did.
    pub instead: Option<String>,
    /// The disks that are named.
    pub disks: Vec<DiskSize>,
    pub way: Plan,
    /// How many moves of the way come before the one that shows the idea.
    pub index: MoveCount,
}

impl ShownIdea {
    /// The move that shows the idea. None if no disk is named.
    pub fn step(&self) -> Option<Move> {
        self.way.moves_after(self.index).next().filter(|_| !self.disks.is_empty())
    }
}

/// The idea of the riddle that is being played, or else what the obvious plan costs in it. None in
/// any other game.
pub fn idea(game: &Game) -> Option<ShownIdea> {
    let setup = game.setup();
    if !setup.is_riddle() {
        return None;
    }
    if let Some(LevelIdea { words, disks, shown_at, .. }) = setup.written_idea() {
        let (way, index) = (game.solver().solution(&setup.start), shown_at - 1);
        return Some(ShownIdea {
            words: words.clone(),
            instead: None,
            disks: disks.clone(),
            way,
            index,
        });
    }
    let way = game.shortest_way();
    let Some(idea) = Idea::behind(setup) else {
        let words = cost_of_rushing(setup, game.shortest())?;
        return Some(ShownIdea { words, instead: None, disks: Vec::new(), way, index: 0 });
    };
    let details = Details::of(idea.assumption, setup, &way)?;
    let words = worked_out(setup, idea, &details);
    Some(ShownIdea { words, instead: None, disks: details.disks(), way, index: details.index })
}

/// What the review of a riddle begins with: the assumption that a longer win kept, if there is one,
/// and then the riddle's idea, unless that is the same.
pub fn ideas_to_review(game: &Game) -> Vec<ShownIdea> {
    let setup = game.setup();
    let has_only_own_moves = game.own_move_count() == game.moves();
    let missed = if has_only_own_moves { Idea::missed_by(setup, game.own_moves()) } else { None };
    let mut ideas = Vec::from_iter(missed.and_then(|missed| shown_as_missed(game, missed)));
    if missed.is_none() || missed != Idea::behind(setup) {
        ideas.extend(idea(game));
    }
    ideas
}

/// The tip for a riddle's assumption, or a level's free one, or else why there is none.
pub fn tip(setup: &Setup, assumption: Option<Assumption>) -> Result<String, &'static str> {
    match (assumption, free_tip(setup)) {
        (Some(assumption), _) => Ok(riddle_tip(assumption)),
        (None, Some(tip)) => Ok(tip.into()),
        (None, None) if setup.is_riddle() => {
            Err("This riddle turns on no single idea, so it has no tip")
        }
        (None, None) => Err("Only the levels and the riddles have tips"),
    }
}

/// Names the assumption to give up, and no move.
fn riddle_tip(assumption: Assumption) -> String {
    match assumption {
        Assumption::Before { large, small } => {
            format!("Disk {large} need not go home before disk {small}.")
        }
        Assumption::Direct(disk) => format!("Disk {disk} need not go straight home."),
        Assumption::Stays(disk) => format!("Disk {disk} need not stay put when it is at home."),
        Assumption::NoWait(disk) => format!("Disk {disk} need not go all the way home at once."),
        Assumption::NotOn { large, .. } => {
            format!("Disk {large} need not be kept clear before it goes home.")
        }
    }
}

/// `You sent disk 5 home before disk 2. No way that does so is shorter than 17.`
fn shown_as_missed(game: &Game, Idea { assumption, fewest, .. }: Idea) -> Option<ShownIdea> {
    let setup = game.setup();
    let did = what_player_did(setup, assumption);
    let words = format!("You {did}. No way that does so is shorter than {}.", fewest?);
    if setup.written_idea().is_some_and(|written| written.assumption == assumption) {
        let written = idea(game)?;
        let disks = [assumption.disks(), written.disks].concat();
        return Some(ShownIdea { words, instead: Some(written.words), disks, ..written });
    }
    let way = game.shortest_way();
    let details = Details::of(assumption, setup, &way)?;
    let instead = format!("In this shortest way, disk {}.", what_shortest_ways_do(setup, &details));
    Some(ShownIdea {
        words,
        instead: Some(instead),
        disks: details.disks(),
        way,
        index: details.index,
    })
}

/// What a player did who kept the assumption, after the word "you".
fn what_player_did(setup: &Setup, assumption: Assumption) -> String {
    match assumption {
        Assumption::Before { large, small } => {
            format!("sent disk {large} home before disk {small}")
        }
        Assumption::Direct(disk) => format!("took disk {disk} straight home to stay"),
        Assumption::Stays(disk) if setup.starts_at_home(Disk::plain(disk)) => {
            format!("left disk {disk} at home")
        }
        Assumption::Stays(disk) => format!("let disk {disk} stay once it was home"),
        Assumption::NoWait(disk) => format!("took disk {disk} home without a wait"),
        Assumption::NotOn { large, small } => {
            format!("kept disk {small} off disk {large} until that was home")
        }
    }
}

/// `Disk 6 goes home after disk 4. The other order takes 26 moves, not 11.`
fn worked_out(setup: &Setup, idea: Idea, details: &Details) -> String {
    // A disk that goes straight home and leaves again has made a detour too, hence "just".
    let otherwise = match idea.assumption {
        Assumption::Direct(disk) if idea.fewest.is_none() => {
            let stop = match named_stops(setup, details) {
                Some(places) => format!("does best to stop on {places}"),
                None => "needs a stop on the way".into(),
            };
            return format!("Disk {disk} can't just go straight home. It {stop}.");
        }
        Assumption::Before { .. } => "The other order",
        Assumption::Direct(_) => "Just going straight home",
        Assumption::Stays(disk) if setup.starts_at_home(Disk::plain(disk)) => "Staying",
        Assumption::Stays(_) | Assumption::NotOn { .. } => "Avoiding that",
        Assumption::NoWait(_) => "Hurrying it",
    };
    let cost = match idea.fewest {
        Some(fewest) => format!("takes {fewest} moves, not {}", idea.shortest),
        None => "is impossible".into(),
    };
    format!("Disk {}. {otherwise} {cost}.", what_shortest_ways_do(setup, details))
}

/// What every shortest solution does against an assumption, after the word "disk".
fn what_shortest_ways_do(setup: &Setup, details: &Details) -> String {
    let places = named_stops(setup, details);
    let on = places.as_deref().unwrap_or("the way");
    match (details.assumption, &details.common) {
        (Assumption::Before { large, small }, _) => format!("{large} goes home after disk {small}"),
        (Assumption::Direct(disk), _) => format!("{disk} makes a stop on {on}"),
        (Assumption::Stays(disk), Common::LendsTo(borrowers)) => {
            let borrowers = listed_disks(borrowers.iter().copied().map(Disk::plain));
            format!("{disk} starts at home, but lends its peg to {borrowers}")
        }
        (Assumption::Stays(disk), _) => {
            let is = if setup.starts_at_home(Disk::plain(disk)) { "starts at" } else { "gets" };
            let how = places.map_or("for a while".into(), |places| format!("to stop on {places}"));
            format!("{disk} {is} home, but leaves {how}")
        }
        (Assumption::NoWait(disk), _) => format!("{disk} waits on {on} while others move"),
        (Assumption::NotOn { large, small }, _) => {
            format!("{small} covers disk {large} before that goes home")
        }
    }
}

/// `disk 6 and Peg 1`, or `Peg 2 or Peg 3`. None if the details name no stop.
fn named_stops(setup: &Setup, details: &Details) -> Option<String> {
    let name = |stop: Stop| match stop {
        Stop::OnDisk(disk) => format!("disk {disk}"),
        Stop::OnPeg(peg) => peg_name(setup, peg).into(),
    };
    match &details.common {
        Common::StopsOnAll(stops) => Some(listed(stops.iter().copied().map(name))),
        Common::StopsOnEither(stops) => Some(stops.map(name).join(" or ")),
        Common::LendsTo(_) | Common::Nothing => None,
    }
}

fn cost_of_rushing(setup: &Setup, shortest: MoveCount) -> Option<String> {
    let moves = LargestFirst::new(setup.rules(), &setup.goal).length(&setup.start)?;
    Some(format!(
        "Rushing each disk home, from the largest down, takes {moves} moves, not {shortest}."
    ))
}
