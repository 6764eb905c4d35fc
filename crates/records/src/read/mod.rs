//! Works out which form an input has, and hands it to the reader for that form.

mod details;
mod encoding;
mod figures;
mod json;
mod leftovers;
mod pgn;
mod pgn_syntax;
mod sgf;
mod sgf_syntax;
mod sheet;
mod symbols;
mod text;
mod transcript;
mod tree;
mod wthor;

pub use self::encoding::decode;
use self::leftovers::Leftovers;
use crate::{Fault, Omission, ReadError, ReadGame, Variations};

/// The largest input that is read.
pub const MAX_INPUT_BYTES: usize = 16 * 1024 * 1024;

/// A search for a correction costs as much as reading a few hundred games, so there is one for only
/// this many bad records of an input.
const MAX_CORRECTIONS: usize = 1000;

/// How many moves the variations of all the games of an input may have, which bounds their memory.
pub(crate) const MAX_VARIATION_MOVES: usize = 500_000;

/// Takes each game as it is read.
type Sink<'a> = &'a mut dyn FnMut(ReadGame);

/// Hands over each game of `files`, after the index of its file. WTHOR's .JOU and .TRN
/// give names to the games of every .wtb among them. Any other file with no game comes last, as a
/// [`Fault::File`].
///
/// ```
/// reversi_records::read(&[b"f5 d6 3c d3 c4"], |_, entry| {
///     let correction = entry.unwrap_err().correction.unwrap();
///     assert_eq!(correction.record.game.transcript(), "f5d6c3d3c4");
/// })?;
/// # Ok::<(), reversi_records::ReadError>(())
/// ```
///
/// # Errors
/// If the files together are too large, or none holds anything like a game. `take` has then not
/// been called.
pub fn read(files: &[&[u8]], mut take: impl FnMut(usize, ReadGame)) -> Result<(), ReadError> {
    if files.iter().map(|file| file.len()).sum::<usize>() > MAX_INPUT_BYTES {
        return Err(ReadError::TooLarge);
    }
    let mut names = wthor::Names::default();
    let others: Vec<usize> = (0..files.len()).filter(|&index| !names.take(files[index])).collect();
    let (mut budget, mut errors) = (Budget::default(), Vec::new());
    for &index in &others {
        let error = read_file(files[index], &names, &mut |it| take(index, budget.spend(it))).err();
        errors.extend(error.map(|error| (index, error)));
    }
    if errors.len() == others.len() {
        let nothing = if files.is_empty() { ReadError::Empty } else { ReadError::NamesOnly };
        return Err(errors.first().map_or(nothing, |&(_, error)| error));
    }
    errors.into_iter().for_each(|(index, error)| take(index, Fault::File(error).into()));
    Ok(())
}

/// How much of the limits on corrections and variations an input has used.
#[derive(Default)]
struct Budget {
    bad_records: usize,
    variation_moves: usize,
}

impl Budget {
    /// Seeks a bad record's correction and keeps a sound one's variations, while the limits allow.
    fn spend(&mut self, mut entry: ReadGame) -> ReadGame {
        match &mut entry {
            Ok(record) if record.variations.is_empty() => {}
            Ok(record) => {
                self.variation_moves += record.variations.len();
                if self.variation_moves > MAX_VARIATION_MOVES {
                    record.variations = Variations::default();
                    record.omission = Some(Omission::TooManyInAll);
                }
            }
            Err(bad) => {
                self.bad_records += 1;
                if self.bad_records <= MAX_CORRECTIONS {
                    bad.seek_correction();
                }
            }
        }
        entry
    }
}

fn read_file(file: &[u8], names: &wthor::Names, take: Sink) -> Result<(), ReadError> {
    let mut found = false;
    let sink = &mut |entry| {
        found = true;
        take(entry);
    };
    if wthor::has_games(file) {
        wthor::read(file, names, sink);
    } else {
        read_text(&encoding::plain_text(file)?, sink);
    }
    if found { Ok(()) } else { Err(ReadError::NoGame) }
}

/// The form that starts first wins, since a name or comment in it may quote any other.
fn read_text(text: &str, sink: Sink) {
    type Reader = fn(&str, &mut Leftovers);
    let forms: [(Option<usize>, Reader); 3] = [
        (sgf_syntax::find(text), sgf::read),
        (pgn::find(text), pgn::read),
        (json::find(text), json::read),
    ];
    let started = forms.into_iter().filter_map(|(start, read)| Some((start?, read)));
    match started.min_by_key(|&(start, _)| start) {
        Some((start, read)) => Leftovers::around(text, sink, |it| read(&text[start..], it)),
        None => sheet::read(text, sink),
    }
}
