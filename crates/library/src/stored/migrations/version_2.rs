//! Version 2 had one time for all the labels. It left a deleted game no labels, and no moves unless
//! it was played here.

use crate::stored::game::lines;
use crate::{Stored, StoredGame};

pub(in crate::stored) fn migrate(mut game: StoredGame, is_deleted: bool) -> Stored {
    let edited = game.changed;
    if is_deleted && game.round().is_none() {
        return Stored::Erased(game.trace(edited));
    }
    game.changed = if is_deleted { edited } else { edited.max(game.time()) };
    game.deleted_since = is_deleted.then_some(edited);
    game.replaced = if game.round().is_some() && !is_deleted { edited } else { 0 };
    // Labels were also typed on the board.
    let typed = if game.round().is_some() { game.changed } else { edited };
    game.typed = lines(game.labels()).map(|text| if text.is_empty() { 0 } else { typed });
    game.into()
}
