//! The riddles by difficulty, and how a player's riddles went.

use hanoi::game::{Riddles, Tally};
use hanoi::puzzle::{Difficulty, MoveCount};

use super::{counted, listed};

/// What a riddle of this difficulty asks of a player.
pub fn about_riddles(difficulty: Difficulty) -> String {
    let count = match difficulty.detours().into_inner() {
        (fewest, MoveCount::MAX) => format!("{fewest} or more"),
        (fewest, most) => format!("{fewest} or {most}"),
    };
    format!("The shortest way takes {count} moves that look wrong. There is no clock.")
}

/// `an easy riddle`
pub fn a_riddle(difficulty: Difficulty) -> String {
    let article = if difficulty.name().starts_with('e') { "an" } else { "a" };
    format!("{article} {difficulty} riddle")
}

pub fn riddles_name(riddles: Riddles) -> String {
    match riddles {
        Riddles::OfTheDay => "Riddles of the day".into(),
        Riddles::Graded(difficulty) => format!("Riddles, {difficulty}"),
    }
}

pub fn perfect_in_a_row(wins: u32) -> String {
    if wins == 1 { "Perfect at the first try".into() } else { format!("{wins} perfect in a row") }
}

/// The share that were perfect at the first try. Only all of them make 100%, and only none 0%.
pub fn perfect_share(tally: &Tally) -> String {
    let (perfect, solved) = (u64::from(tally.perfect), tally.solved().max(1));
    let rounded = (100 * perfect + solved / 2) / solved;
    let percent = if 0 < perfect && perfect < solved { rounded.clamp(1, 99) } else { rounded };
    format!("{percent}%")
}

/// A tally in sentences, for lines of text.
pub fn tally((riddles, tally): (Riddles, Tally)) -> String {
    let (name, share) = (riddles_name(riddles), perfect_share(&tally));
    let mut line = format!("{name}: {} solved, {share} perfect at the first try.", tally.solved());
    let others = extra_moves(&tally).into_iter().filter(|&(_, wins)| wins > 0);
    let others =
        listed(others.map(|(moves, wins)| format!("{moves} in {}", counted(wins.into(), "win"))));
    if !others.is_empty() {
        line += &format!(" Extra moves in the others: {others}.");
    }
    line
}

/// Each count of [`Tally::extra_moves`] with its number of moves, as in `2` or `8+`.
pub fn extra_moves(tally: &Tally) -> Vec<(String, u32)> {
    let last = tally.extra_moves.len() - 1;
    let label = |moves| if moves == last { format!("{moves}+") } else { format!("{moves}") };
    tally.extra_moves.iter().enumerate().map(|(moves, &wins)| (label(moves), wins)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_rounded_but_never_to_all_or_none() {
        let share = |perfect, others| {
            perfect_share(&Tally { perfect, extra_moves: [others, 0, 0, 0, 0, 0, 0, 0, 0] })
        };
        assert_eq!([share(0, 3), share(2, 1), share(3, 0)], ["0%", "67%", "100%"]);
        assert_eq!([share(1, 999), share(u32::MAX, 1)], ["1%", "99%"]);
    }
}
