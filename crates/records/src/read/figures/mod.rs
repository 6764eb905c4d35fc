//! What free text may hold besides lists of moves: boards, tables and links.
//!
//! Each kind is found in one pass over the whole text, and takes up a place in it.

pub mod diagram;
pub mod fen;
pub mod figure;
pub mod links;
mod numbered;
mod screen;
mod table;
pub mod turn;

use itertools::Itertools;

use self::figure::Figure;

/// The figures in order. Of two that overlap, the one that starts first is kept.
pub fn all(text: &str) -> impl Iterator<Item = Figure> {
    let mut links = links::games(text).map(|link| link.place).peekable();
    let is_first = |a: &Figure, b: &Figure| a.place.start <= b.place.start;
    let in_order = numbered::all(text)
        .merge_by(screen::all(text), is_first)
        .merge_by(table::all(text), is_first)
        .merge_by(fen::all(text), is_first)
        .merge_by(diagram::all(text), is_first);
    let mut end = 0;
    in_order.filter(move |Figure { place, .. }| {
        // A position in a link belongs to the link.
        while links.next_if(|link| link.end <= place.start).is_some() {}
        let is_free =
            place.start >= end && links.peek().is_none_or(|link| link.start >= place.start);
        end = if is_free { place.end } else { end };
        is_free
    })
}
