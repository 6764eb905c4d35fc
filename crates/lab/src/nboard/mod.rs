//! `nboard`: version 2 of the NBoard protocol, by which Othello board programs run an engine.

mod board;
mod session;

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

use crate::input;
use crate::weights::WeightsArg;
use session::Session;

/// How many commands that stop a search have been read, and not yet obeyed.
static STOPS: AtomicUsize = AtomicUsize::new(0);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    weights: WeightsArg,
}

pub fn run(args: &Args) -> Result<()> {
    // A thread of its own reads on during a search. Other commands wait their turn, so a script works.
    let (sender, lines) = mpsc::sync_channel(1024);
    thread::spawn(move || {
        for line in input::lines(io::stdin().lock()) {
            let line = line.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
            STOPS.fetch_add(line.as_deref().map_or(0, stops), Ordering::Relaxed);
            if sender.send(line).is_err() {
                break;
            }
        }
    });

    let mut session = Session::new(args.weights.load()?, || STOPS.load(Ordering::Relaxed) > 0);
    for line in lines {
        let line = line?;
        STOPS.fetch_sub(stops(&line), Ordering::Relaxed);
        match first_word(&line) {
            ("quit", _) => break,
            (command, rest) => session.obey(command, rest)?,
        }
    }
    Ok(())
}

fn stops(line: &str) -> usize {
    matches!(first_word(line), ("ping" | "quit", _)).into()
}

/// And the rest.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}
