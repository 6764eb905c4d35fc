//! Lines such as `Black: Ann` and `White to move`, and the record that each is about.
//!
//! Whether those of one kind stand above or below their records is decided once for the whole text.

use std::ops::Range;

use itertools::Itertools;
use reversi_engine::Color;

use crate::fault::excerpt;
use crate::read::details::Detail;
use crate::read::figures::{figure, turn};
use crate::read::leftovers::Leftovers;
use crate::read::text::{TRANSCRIPT, glance};
use crate::replay::{Replay, is_pass};
use crate::{Fault, Note, Omission};

/// This bounds their memory. Later ones are left over.
const MAX_CAPTIONS: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Says<'a> {
    Detail(Detail, &'a str),
    Turn(Color),
}

/// Where a caption stands, from its record.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Above,
    Below,
}

struct Caption<'a> {
    line: &'a str,
    says: Says<'a>,
    /// The starts of the records above and below it. They are the same if there is no choice.
    neighbours: [Option<usize>; 2],
    /// As blank lines show, if they set it off from just one of those.
    spacing: Option<Side>,
    /// The start of its record, or of the one that is to say that it is in doubt.
    owner: Option<usize>,
    is_certain: bool,
}

/// The captions of a text, in the order of their records.
#[derive(Default)]
pub struct Captions<'a>(Vec<Caption<'a>>);

pub fn has_any(text: &str) -> bool {
    text.lines().any(|line| says(line).is_some())
}

fn says(line: &str) -> Option<Says<'_>> {
    let is_game = |value: &str| value.len() >= 2 * TRANSCRIPT && glance(value).0 >= TRANSCRIPT;
    match Detail::of_line(line).filter(|&(it, value)| !is_game(value) && !it.is_count(value)) {
        Some((detail, value)) => Some(Says::Detail(detail, value)),
        None => turn::in_words(line).map(Says::Turn),
    }
}

impl<'a> Captions<'a> {
    /// `boards` are those of the `records` that start from a position.
    pub fn new(text: &'a str, records: &[Range<usize>], boards: &[Range<usize>]) -> Self {
        let blanks = figure::lines(text).filter(|(_, line)| line.trim().is_empty());
        let blanks: Vec<usize> = blanks.map(|(start, _)| start).collect();
        let captions = figure::lines(text).filter_map(|(start, line)| {
            let says = says(line)?;
            let records = if says.kind().is_some() { records } else { boards };
            Caption::new(start, line, says, records, &blanks)
        });
        let mut captions: Vec<_> = captions.take(MAX_CAPTIONS).collect();

        let of_all = captions.iter().filter_map(Caption::at_edge).all_equal_value();
        captions.sort_by_key(|it| it.says.kind());
        for kind in captions.chunk_by_mut(|a, b| a.says.kind() == b.says.kind()) {
            let by_edges = kind.iter().filter_map(Caption::at_edge).all_equal_value();
            let by_spacing = kind.iter().filter_map(|it| it.spacing).all_equal_value();
            let side = by_edges.or(by_spacing).or(of_all).ok();
            kind.iter_mut().for_each(|caption| caption.assign(side));
        }
        captions.sort_by_key(|it| it.owner);
        Self(captions)
    }

    /// The captions of the record at `start`, kind by kind.
    fn of(&self, start: usize) -> impl Iterator<Item = &[Caption<'a>]> {
        let from = &self.0[self.0.partition_point(|it| it.owner < Some(start))..];
        let count = from.iter().take_while(|it| it.owner == Some(start)).count();
        from[..count].chunk_by(|a, b| a.says.kind() == b.says.kind())
    }

    /// The side to move on the board at `start`, or why it is not known.
    pub fn turn(&self, start: usize) -> Result<Color, Fault> {
        let same = self.of(start).next().ok_or(Fault::NoTurn)?;
        let Says::Turn(color) = same[0].says else { return Err(Fault::NoTurn) };
        if is_settled(same) { Ok(color) } else { Err(Fault::UnclearTurn(excerpt(same[0].line))) }
    }

    /// Gives the record at `start` its details.
    pub fn describe(&self, start: usize, replay: &mut Replay, leftovers: &mut Leftovers) {
        for same in self.of(start) {
            let Some(detail) = same[0].says.kind() else {
                replay.record.note = replay.record.note.take().or_else(|| title(same[0].line));
                continue;
            };
            same.iter().for_each(|it| leftovers.strike_part(it.line));
            if is_settled(same) {
                detail.set(replay, &same.iter().map(|it| it.says.value()).dedup().join("\n"));
            } else if let Some(it) = same.iter().find(|it| !it.says.value().is_empty()) {
                replay.record.omission.get_or_insert(Omission::UnclearCaption(excerpt(it.line)));
            }
        }
    }
}

/// What a line such as `Problem 1: Black to move` has besides the side to move.
fn title(line: &str) -> Option<Note> {
    if let Some(title) = ["黒番", "白番"].iter().find_map(|it| line.trim_end().strip_suffix(it))
    {
        return Note::new(title);
    }
    let parts =
        line.split([':', ',', ';', '(', ')', '–']).flat_map(|it| it.split(" - ")).map(str::trim);
    let (turns, others): (Vec<_>, Vec<_>) = parts.partition(|it| turn::in_words(it).is_some());
    let title = others.into_iter().filter(|it| it.contains(char::is_alphanumeric)).join(", ");
    Note::new(&title).filter(|_| turns.iter().any(|it| it.contains(' ')))
}

/// Of two captions that contradict each other, neither counts. Notes add up instead.
fn is_settled(same: &[Caption]) -> bool {
    let is_note = same[0].says.kind() == Some(Detail::Note);
    same.iter().all(|it| it.is_certain && (is_note || it.says == same[0].says))
}

impl<'a> Says<'a> {
    const fn value(self) -> &'a str {
        if let Self::Detail(_, value) = self { value } else { "" }
    }

    const fn kind(self) -> Option<Detail> {
        if let Self::Detail(detail, _) = self { Some(detail) } else { None }
    }
}

impl<'a> Caption<'a> {
    fn new(
        start: usize,
        line: &'a str,
        says: Says<'a>,
        records: &[Range<usize>],
        blanks: &[usize],
    ) -> Option<Self> {
        let (before, after) = records.split_at(records.partition_point(|it| it.end <= start));
        let (above, below) = (before.last(), after.first());
        let is_within = below.is_some_and(|it| it.start < start + line.len());
        let is_move = |value: &str| glance(value).0 > 0 || !value.is_empty() && is_pass(value);
        let neighbours = match says {
            Says::Detail(_, value) if is_within && is_move(value) => return None,
            _ if is_within || records.len() == 1 => [below.or(above); 2],
            _ => [above, below],
        };
        let paragraph = |at| blanks.partition_point(|&blank| blank < at);
        let touches = |at: Option<usize>| at.map(paragraph) == Some(paragraph(start));
        let spacing = Side::of([above.map(|it| it.end), below.map(|it| it.start)].map(touches));
        let (neighbours, spacing) =
            (neighbours.map(|it| Some(it?.start)), spacing.filter(|_| !is_within));
        Some(Self { line, says, neighbours, spacing, owner: None, is_certain: false })
    }

    /// Its side, if it is before the first record or after the last.
    fn at_edge(&self) -> Option<Side> {
        Side::of(self.neighbours.map(|it| it.is_some()))
    }

    fn assign(&mut self, side: Option<Side>) {
        let [above, below] = self.neighbours;
        self.is_certain = side.is_some() || above == below;
        self.owner = match side {
            Some(Side::Above) => below,
            Some(Side::Below) => above,
            None => below.or(above),
        };
    }
}

impl Side {
    /// From whether there is a record above a caption, and one below it.
    const fn of(records: [bool; 2]) -> Option<Self> {
        match records {
            [false, true] => Some(Self::Above),
            [true, false] => Some(Self::Below),
            _ => None,
        }
    }
}
