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

use std::iter;

use self::figure::Figure;

/// The figures in order. Of two that overlap, the one that starts first is kept.
pub fn all(text: &str) -> impl Iterator<Item = Figure> {
    let mut links = links::games(text).map(|link| link.place).peekable();
    let kinds: [Box<dyn Iterator<Item = Figure>>; 5] = [
        Box::new(numbered::all(text)),
        Box::new(screen::all(text)),
        Box::new(table::all(text)),
        Box::new(fen::all(text)),
        Box::new(diagram::all(text)),
    ];
    let mut kinds = kinds.map(Iterator::peekable);
    let in_order = iter::from_fn(move || {
        let starts = kinds.iter_mut().filter_map(|kind| Some((kind.peek()?.place.start, kind)));
        starts.min_by_key(|&(start, _)| start)?.1.next()
    });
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
