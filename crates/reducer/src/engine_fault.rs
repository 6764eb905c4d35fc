use reversi_messages::{Message, msg};

/// Why the engine gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineFault {
    /// The worker did not start.
    NotLoaded,
    /// The worker crashed, or its answer made no sense.
    Crashed,
    /// The worker went silent.
    TimedOut,
    /// The evaluation weights could not be downloaded.
    WeightsMissing,
    /// They arrived, but are not sound.
    WeightsDamaged,
}

impl EngineFault {
    /// What went wrong.
    pub const fn message(self) -> Message {
        match self {
            Self::NotLoaded => msg!("engine-not-loaded"),
            Self::Crashed => msg!("engine-crashed"),
            Self::TimedOut => msg!("engine-timed-out"),
            Self::WeightsMissing => msg!("engine-part-missing"),
            Self::WeightsDamaged => msg!("engine-part-damaged"),
        }
    }
}
