use reversi_engine::{Color, Level, Square};
use serde::{Deserialize, Serialize};

use crate::Message;

/// A variable of a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    /// A count, which can choose a plural.
    Number(i64),
    /// The same in every language: a square, a player's name, or a key that chooses a variant.
    Text(String),
    /// A name or a whole sentence from the catalogue.
    Message(Message),
}

macro_rules! values {
    ($variant:ident from $($source:ty),+: $convert:expr) => {$(
        impl From<$source> for Value {
            fn from(source: $source) -> Self {
                Self::$variant($convert(source))
            }
        }
    )+};
}

values!(Number from i32, u32: i64::from);
values!(Number from usize: |count| i64::try_from(count).unwrap_or(i64::MAX));
values!(Text from &str, String: String::from);
values!(Text from Square: |square: Square| square.to_string());
values!(Text from bool: |yes| String::from(if yes { "yes" } else { "no" }));
values!(Message from Message, Color, Level: Message::from);
