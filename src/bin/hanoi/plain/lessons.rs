//! The explanations, in lines.

use hanoi::game::Game;
use hanoi::solver::Stepping;

use crate::text::{Explanation, Lesson, Sentence, TextRoom};

/// Wide enough for the code, and tall enough for the stack of any tower that a person would play.
const ROOM: TextRoom = TextRoom { columns: TextRoom::CODE_COLUMNS, rows: 12 };

/// The view of this name, or with no name every view that has words. The error says why there is none.
pub fn explain(game: &Game, view: &str) -> Result<Vec<String>, String> {
    let (setup, all) = (game.setup(), [Lesson::Rule, Lesson::Recursion, Lesson::Binary]);
    let named = Lesson::ALL.into_iter().find(|lesson| lesson.name().eq_ignore_ascii_case(view));
    let lessons = match named {
        _ if view.is_empty() => all.to_vec(),
        Some(Lesson::Map) => {
            return Err("The map is a picture, so it needs the full screen.".into());
        }
        Some(lesson) => vec![lesson],
        None => return Err("Type explain, alone or with rule, recursion or binary.".into()),
    };
    if !Lesson::Recursion.applies_to(setup) {
        return Err(format!("The explanations need {}.", Lesson::Recursion.needs(setup)));
    }
    let told = |lesson: Lesson| {
        let Explanation { subject, lines, code, note, .. } =
            lesson.explain(setup, game.position(), Stepping::ByMove, ROOM);
        let heading = (!subject.is_empty()).then(|| format!("{} for {subject}:", lesson.title()));
        heading.into_iter().chain(code.into_iter().chain(lines).chain(note).map(joined))
    };
    let mut lines: Vec<String> = lessons.into_iter().flat_map(told).collect();
    // Where no move is explained, every view gives the same reason.
    lines.dedup();
    Ok(lines)
}

fn joined(sentence: Sentence) -> String {
    sentence.into_iter().map(|(_, text)| text).collect::<String>().trim_end().into()
}
