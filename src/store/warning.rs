/// Something that went wrong with the files. The game plays on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreWarning {
    #[error("{name} was damaged, and is set aside as {aside}")]
    Damaged { name: String, aside: String },
    #[error("{0} is from a newer hanoi, so it is left as it is and not used")]
    Newer(String),
    #[error("Can't read {name}: {cause}")]
    Unreadable { name: String, cause: String },
    #[error("Can't save games or records: {0}")]
    Unwritable(String),
    #[error("Another window played this game too. Its moves are saved as an earlier attempt")]
    Shared,
}

impl StoreWarning {
    /// Whether someone who has been told this need not be told the other.
    pub(super) fn covers(&self, other: &Self) -> bool {
        self == other || matches!((self, other), (Self::Unwritable(_), Self::Unwritable(_)))
    }
}

/// What was still not written when the game had to stop waiting.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Not saved: {}. {cause}", what.join("; "))]
pub struct Unsaved {
    pub what: Vec<String>,
    pub cause: StoreWarning,
}
