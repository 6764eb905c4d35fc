//! Scoresheets that are numbered down one column and then down the next.

/// A move number, and the text from it up to the next.
type Cell<'a> = (u32, &'a str);

/// Rewrites each such scoresheet as one column.
pub fn unfolded(text: &str) -> String {
    let mut unfolded = String::with_capacity(text.len());
    let mut lines = text.split_inclusive('\n');
    while let Some(line) = lines.next() {
        match sheet([line].into_iter().chain(lines.clone())) {
            Some(rows) => {
                for column in 0..rows[0].len() {
                    let cells = rows.iter().filter_map(|row| row.get(column));
                    unfolded.extend(cells.flat_map(|(_, text)| [text.trim_end(), "\n"]));
                }
                lines.nth(rows.len() - 2);
            }
            None => unfolded.push_str(line),
        }
    }
    unfolded
}

/// The rows of the scoresheet that `lines` start with, if they do. There are at least two.
fn sheet<'a>(mut lines: impl Iterator<Item = &'a str>) -> Option<Vec<Vec<Cell<'a>>>> {
    let top = cells(lines.next()?);
    let [(1, _), (second @ 3..=60, _), ..] = top[..] else { return None };
    let height = second - 1;
    let rows: Vec<_> =
        [top].into_iter().chain(lines.take(height as usize - 1).map(cells)).collect();
    let is_in_order = |(row, first): (&Vec<Cell>, u32)| {
        let numbers = (first..).step_by(height as usize);
        (1..=rows[0].len()).contains(&row.len())
            && row.iter().zip(numbers).all(|(cell, number)| cell.0 == number)
    };
    (rows.len() == height as usize && rows.iter().zip(1..).all(is_in_order)).then_some(rows)
}

/// None, unless the line starts with a move number.
fn cells(line: &str) -> Vec<Cell<'_>> {
    let mut starts = Vec::new();
    let mut at = 0;
    for word in line.split_inclusive([' ', '\t', '|']) {
        let word_itself = word.trim_end_matches([' ', '\t', '|', '\n']);
        let number = word_itself.split(['.', ')', ':']).next().and_then(|it| it.parse().ok());
        match number {
            Some(number) => starts.push((number, at)),
            None if starts.is_empty() && !word_itself.is_empty() => break,
            None => {}
        }
        at += word.len();
    }
    let ends = starts.iter().skip(1).map(|&(_, start)| start).chain([line.len()]);
    starts.iter().zip(ends).map(|(&(number, start), end)| (number, &line[start..end])).collect()
}
