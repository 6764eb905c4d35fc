//! A spreadsheet with a game a row, under a header that names the players' columns.

use std::iter;

use csv::{ReaderBuilder, StringRecord};
use reversi_engine::Square;

use super::diagram;
use super::figure::{Content, Figure, lines};
use crate::read::details::Detail;
use crate::read::text;
use crate::replay::Replay;

const MAX_COLUMNS: usize = 64;

type Columns = Vec<Option<Detail>>;

/// Each row below the first header that has a game. A later header replaces it.
pub fn all(text: &str) -> impl Iterator<Item = Figure> {
    let first_header = lines(text).find_map(|(start, line)| {
        let count = |&separator: &u8| line.bytes().filter(|&byte| byte == separator).count();
        let separator = b"|,;\t".iter().copied().max_by_key(count).filter(|it| count(it) > 0)?;
        header(line.split(char::from(separator))).map(|_| (start, separator))
    });
    first_header.into_iter().flat_map(move |(start, separator)| {
        let mut builder = ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(separator);
        let mut reader = builder.from_reader(&text.as_bytes()[start..]);
        let (mut row, mut columns) = (StringRecord::new(), Columns::new());
        iter::from_fn(move || {
            loop {
                let from = start + reader.position().byte() as usize;
                reader.read_record(&mut row).ok().filter(|&has_row| has_row)?;
                let place = from..start + reader.position().byte() as usize;
                if let Some(content) = game(&row, &columns)
                    // A row with a position is left to be read as one.
                    && diagram::all(text.get(place.clone())?).next().is_none()
                {
                    return Some(Figure { place, content });
                }
                header(row.iter()).into_iter().for_each(|header| columns = header);
            }
        })
    })
}

fn header<'a>(cells: impl Iterator<Item = &'a str>) -> Option<Columns> {
    // A square shows that the line is a list such as `1,Black,f5,2,White,d6`.
    let column = |cell: &str| cell.trim().parse::<Square>().is_err().then(|| Detail::named(cell));
    let columns: Columns = cells.take(MAX_COLUMNS).map(column).collect::<Option<_>>()?;
    let has = |side| columns.contains(&Some(side));
    (has(Detail::Dark) && has(Detail::Light)).then_some(columns)
}

/// The moves are in the cell with the most squares.
fn game(row: &StringRecord, columns: &Columns) -> Option<Content> {
    let cells = || row.iter().zip(columns);
    let others =
        cells().filter(|(_, detail)| detail.is_none()).map(|(cell, _)| (text::glance(cell), cell));
    let ((squares, opening), moves) = others.max()?;
    if row.len() < 3 || opening < 2 && squares < 8 {
        return None;
    }
    let mut replay = Replay::default();
    for (cell, detail) in cells() {
        detail.filter(|it| !it.is_count(cell)).inspect(|it| it.set(&mut replay, cell));
    }
    Some(Content::Row(replay, moves.into()))
}
