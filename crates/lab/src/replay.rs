//! `replay`: the games of a file, as the page's import box reads them and its exports write them.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use reversi_engine::{Color, Game};
use reversi_records::{BadRecord, GameRecord};

use crate::input;

#[derive(clap::Args)]
pub struct Args {
    /// Transcripts, boards, tables, links, PGN, GGF, SGF, JSON or WTHOR; - for standard input
    file: PathBuf,
    /// Print the games in this form instead
    #[arg(long, value_enum, value_name = "FORM")]
    to: Option<Form>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    /// A line a game, to be put after the site's address
    Link,
    /// With variations and notes
    Pgn,
    /// Likewise
    Sgf,
    /// A line a game, for NBoard and Edax
    Ggf,
}

pub fn run(Args { file, to }: &Args) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let all_sound = each_game(file, |_, record| match to {
        None => print(&mut out, &record.game),
        Some(Form::Link) => writeln!(out, "#{}", record.to_fragment()),
        Some(Form::Pgn) => write!(out, "{}", record.to_pgn()),
        Some(Form::Sgf) => write!(out, "{}", record.to_sgf()),
        Some(Form::Ggf) => write!(out, "{}", record.to_ggf()),
    });
    out.flush()?;
    all_sound
}

/// Hands over each game with its number, and warns of what was left out of it. A bad game is
/// reported, and is an error only at the end.
pub fn each_game(
    file: &Path,
    mut take: impl FnMut(usize, GameRecord) -> io::Result<()>,
) -> Result<()> {
    let cannot_read = || format!("cannot read {}", file.display());
    let input =
        if file == Path::new("-") { input::contents(io::stdin()) } else { input::file(file) };
    let input = input.with_context(cannot_read)?;

    let mut written = Ok(());
    let (mut games, mut bad) = (0, 0);
    reversi_records::read(&[&input], |_, entry| {
        games += 1;
        let omission =
            entry.as_ref().map_or_else(|it| it.omission.clone(), |it| it.omission.clone());
        match entry {
            Ok(record) if written.is_ok() => written = take(games, record),
            Ok(_) => {}
            Err(record) => {
                bad += 1;
                eprint!("{}", report(games, record));
            }
        }
        omission.inspect(|it| eprintln!("warning: game {games}: {}", it.message()));
    })
    .with_context(cannot_read)?;
    written?;

    match (bad, games) {
        (0, _) => Ok(()),
        (_, 1) => bail!("the game in {} is bad", file.display()),
        _ => bail!("bad games in {}: {bad} of {games}", file.display()),
    }
}

/// The fault and the sound part, and on a second line any correction.
fn report(number: usize, BadRecord { fault, sound, correction, .. }: BadRecord) -> String {
    let sound = sound.map(|sound| format!(" (the sound part is {})", sound.to_transcript()));
    let correction =
        correction.map(|it| format!("  {} {}\n", it.message(), it.record.to_transcript()));
    format!(
        "game {number}: {fault}{}\n{}",
        sound.unwrap_or_default(),
        correction.unwrap_or_default()
    )
}

fn print(out: &mut impl Write, game: &Game) -> io::Result<()> {
    let end = game.position();
    let (dark, light) = (end.count(Color::Dark), end.count(Color::Light));
    let state = if end.is_over() { "finished" } else { "unfinished" };
    writeln!(out, "{}\t{dark}\t{light}\t{state}", game.transcript())
}
