//! The wordings of a list's first lines, and which of them is the list's own.

use foldhash::{HashMap, HashSet};
use hanoi::puzzle::DiskSize;

use super::columns::{Columns, is_constant};
use super::phrase::Phrase;
use super::tokens::{Term, Token};
use super::words;
use super::words::TokenKind;

/// The phrases of one wording that could be moves.
pub struct Wording<'a> {
    pub rows: Vec<Phrase<'a>>,
    pub columns: Columns,
    /// Whether it is bare columns under a heading such as `disk,from,to`.
    has_disk_heading: bool,
}

/// What is taken for granted about a wording's fields, where its words don't say.
#[derive(Clone, Copy, Default)]
pub struct Assumptions {
    /// The disk leaves the peg that is named first.
    pub direction: bool,
    /// The last two numbers are the pegs.
    pub pegs: bool,
    /// The other number is the disk, and not the depth of a call or the like.
    pub disk: bool,
}

pub struct Wordings<'a> {
    /// The commonest wording of a move.
    pub own: Option<Wording<'a>>,
    /// The others that recur, as that of a base case may.
    pub others: HashMap<Vec<Term<'a>>, Columns>,
    /// False if its own wording may be that of a trace, as either of two that recur may.
    pub is_own_sure: bool,
    /// Whether half of the moves or more have the list's own wording.
    pub is_uniform: bool,
    /// The words of the phrases that recur among the moves, as traces and pictures do.
    recurring: HashSet<Vec<Term<'a>>>,
}

impl<'a> Wordings<'a> {
    pub fn of(phrases: &[Phrase<'a>], size: DiskSize) -> Self {
        let wording = |rows: Vec<Phrase<'a>>| {
            Some(Wording { columns: Columns::of(&rows, size)?, rows, has_disk_heading: false })
        };
        let mut wordings: Vec<Wording> =
            in_groups(phrases, Phrase::wording).into_iter().filter_map(wording).collect();
        // One line in unknown words may be a title, unless it names a disk.
        wordings.retain(|it| it.recurs() || it.columns.is_plain || it.example().names_a_disk());
        // The likeliest comes last. Pictures of the board may outnumber the moves, but show no pegs.
        wordings.sort_by_key(|it| {
            let Columns { shows_pegs, is_plain, .. } = it.columns;
            (
                shows_pegs && it.recurs(),
                it.rows.len(),
                it.example().names_a_disk(),
                shows_pegs,
                is_plain,
            )
        });
        let mut own = wordings.pop();
        wordings.retain(|other| other.columns.shows_pegs || other.columns.is_plain);
        let other_rows: usize = wordings.iter().map(|other| other.rows.len()).sum();
        if let Some(own) = &mut own {
            own.follow_heading(phrases);
        }
        wordings.retain(Wording::recurs);
        let remarks = own.as_ref().map(|own| own.between_rows(phrases)).unwrap_or_default();
        let recurring = recurring_words(&remarks);
        // Where lone numbers recur, a bare pair of them may be a peg with two disks.
        let has_lone_numbers = recurring.contains(&vec![Term::Any(TokenKind::Number)]);
        let is_own_sure = own.as_ref().is_some_and(|own| {
            (own.recurs() || own.columns.is_plain)
                && (own.columns.shows_pegs || !has_lone_numbers)
                && wordings.iter().all(|other| own.is_sure_beside(other.example(), other.columns))
        });
        Self {
            is_uniform: own
                .as_ref()
                .is_some_and(|own| own.recurs() && own.rows.len() >= other_rows),
            is_own_sure,
            own,
            others: wordings
                .iter()
                .map(|other| (other.example().wording(), other.columns))
                .collect(),
            recurring,
        }
    }

    /// Notes which of these recur, where patterns have told them from the moves.
    pub fn add_remarks(&mut self, remarks: &[Phrase<'a>]) {
        self.recurring.extend(recurring_words(remarks));
    }

    pub fn recurs(&self, phrase: Phrase) -> bool {
        self.recurring.contains(&phrase.words())
    }
}

impl<'a> Wording<'a> {
    pub fn example(&self) -> Phrase<'a> {
        self.rows[0]
    }

    pub fn recurs(&self) -> bool {
        self.rows.len() > 1
    }

    /// Whether words follow its last field, as in `| A | C | fine |`.
    pub fn has_remarks(&self) -> bool {
        self.example().head().len() < self.example().tokens.len()
    }

    pub fn matches(&self, phrase: Phrase) -> bool {
        phrase.wording() == self.example().wording()
    }

    /// Plain moves that name their disks are neither titles nor traces, however else they differ.
    pub fn is_sure_beside(&self, other: Phrase, columns: Columns) -> bool {
        self.columns.is_plain
            && self.example().names_a_disk()
            && columns.is_plain
            && other.names_a_disk()
    }

    pub fn assumptions(&self) -> Assumptions {
        let (example, Columns { is_plain, shows_pegs, disk, .. }) = (self.example(), self.columns);
        let has_bare_disk = disk.is_some() && !example.names_a_disk() && !self.has_disk_heading;
        // A number that never changes is surely meant for the disk only as in `Move 3 from A to C`.
        // A 1 there may be a count.
        let may_be_other = disk.is_some_and(|column| {
            let Token { kind, text, .. } = example.tokens[column];
            let is_moved = kind == TokenKind::Number
                && matches!(example.kind_after(column), Some(TokenKind::From | TokenKind::Disk));
            self.recurs() && is_constant(&self.rows, column) && (text == "1" || !is_moved)
        });
        let numbers = example.tokens.iter().filter(|token| token.kind == TokenKind::Number);
        let has_bare_pegs = numbers.count() > 2 && !example.has(TokenKind::From);
        Assumptions {
            direction: !is_plain
                || has_bare_pegs && !example.names_a_disk()
                || self.has_words_without_direction(),
            pegs: has_bare_pegs && !shows_pegs && !is_plain || self.may_lack_first_peg(),
            disk: has_bare_disk
                && !example.is_triple()
                && (may_be_other || !(is_plain && shows_pegs)),
        }
    }

    /// In `Put on C the top disk of A`, the words between the pegs may turn the move round.
    fn has_words_without_direction(&self) -> bool {
        let (example, Columns { from, to, .. }) = (self.example(), self.columns);
        !example.has_direction()
            && example.tokens[from.min(to)..from.max(to)].iter().any(Token::is_word)
    }

    /// In `Move 1 to peg 3`, the 1 may be the disk.
    fn may_lack_first_peg(&self) -> bool {
        let (tokens, Columns { from, to, .. }) = (self.example().tokens, self.columns);
        let word_before = |column: usize| Some(tokens[column.checked_sub(1)?]);
        let peg_word = word_before(to).filter(|word| word.kind == TokenKind::Filler);
        tokens[from].kind == TokenKind::Number
            && tokens[from].label.is_none()
            && peg_word.is_some_and(|word| {
                word_before(from).is_none_or(|other| !other.text.eq_ignore_ascii_case(word.text))
            })
    }

    /// What follows this wording in a phrase that begins with it.
    pub fn rest_of<'p>(&self, phrase: Phrase<'p>) -> Option<&'p [Token<'p>]> {
        let wanted = self.example().head();
        let (head, rest) = phrase.tokens.split_at_checked(wanted.len())?;
        head.iter().map(Token::term).eq(wanted.iter().map(Token::term)).then_some(rest)
    }

    /// The other phrases that stand between its first row and its last.
    fn between_rows(&self, phrases: &[Phrase<'a>]) -> Vec<Phrase<'a>> {
        let gaps: Vec<&[Phrase]> = phrases.split(|&phrase| self.matches(phrase)).collect();
        gaps[1..gaps.len() - 1].concat()
    }

    /// Bare columns may stand under a heading such as `to,from` or `disk,from,to`.
    fn follow_heading(&mut self, phrases: &[Phrase]) {
        use TokenKind::{Disk, From, FromKey, To, ToKey};
        // Where such words are the pegs' names, the two may as well be a move or a call.
        let is_bare = |token: &Token| !token.is_word() && token.kind != TokenKind::Name;
        if !self.example().head().iter().all(is_bare) {
            return;
        }
        let above = phrases.iter().take_while(|&&phrase| self.rest_of(phrase).is_none());
        let neighbours: Vec<[TokenKind; 2]> = above
            .flat_map(|phrase| phrase.tokens.windows(2))
            .map(|pair| [pair[0].text, pair[1].text].map(words::kind_of))
            .collect();
        if neighbours.iter().any(|kinds| matches!(kinds, [To | ToKey, From | FromKey])) {
            std::mem::swap(&mut self.columns.from, &mut self.columns.to);
        }
        self.has_disk_heading =
            neighbours.iter().any(|kinds| matches!(kinds, [Disk, From | FromKey | To | ToKey]));
    }
}

fn recurring_words<'a>(phrases: &[Phrase<'a>]) -> HashSet<Vec<Term<'a>>> {
    let groups = in_groups(phrases, Phrase::words).into_iter();
    groups.filter(|rows| rows.len() > 1).map(|rows| rows[0].words()).collect()
}

/// The phrases with equal keys together, in the order in which they first came.
fn in_groups<'a>(
    phrases: &[Phrase<'a>],
    key: impl Fn(Phrase<'a>) -> Vec<Term<'a>>,
) -> Vec<Vec<Phrase<'a>>> {
    let mut groups: Vec<Vec<Phrase>> = Vec::new();
    let mut places = HashMap::default();
    for &phrase in phrases {
        let place = *places.entry(key(phrase)).or_insert(groups.len());
        if place == groups.len() {
            groups.push(Vec::new());
        }
        groups[place].push(phrase);
    }
    groups
}
