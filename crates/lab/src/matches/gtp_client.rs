//! Another program, played through the Go Text Protocol.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use reversi_engine::{Color, Game, Square};

pub struct GtpClient {
    process: Child,
    commands: ChildStdin,
    answers: Lines<BufReader<ChildStdout>>,
    /// How many moves of the game the program knows.
    known: usize,
}

impl GtpClient {
    /// Starts `command`, split into words as a shell would.
    pub fn start(command: &str) -> Result<Self> {
        let words = shlex::split(command).context("a quote is not closed")?;
        let (program, arguments) = words.split_first().context("it is empty")?;
        let mut process = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let commands = process.stdin.take().context("it takes no input")?;
        let answers = BufReader::new(process.stdout.take().context("it gives no output")?).lines();
        let mut client = Self { process, commands, answers, known: 0 };
        client.demand("boardsize 8")?;
        Ok(client)
    }

    pub fn clear(&mut self) -> Result<()> {
        self.known = 0;
        self.demand("clear_board").map(drop)
    }

    /// Tells the program the moves it has missed, and asks for the next.
    pub fn choose(&mut self, game: &Game) -> Result<Square> {
        for (number, ply) in (1..).zip(game.plies()) {
            if number > self.known {
                self.demand(&format!("play {} {}", side(ply.color()), ply.square))?;
            }
            // Some programs need to be told of a pass, and others refuse it.
            if number >= self.known && ply.forced_pass() {
                _ = self.ask(&format!("play {} pass", side(ply.color().opponent())))?;
            }
        }
        self.known = game.moves().len() + 1;
        let vertex = self.demand(&format!("genmove {}", side(game.position().turn())))?;
        vertex.parse().with_context(|| format!("it played `{vertex}`"))
    }

    fn demand(&mut self, command: &str) -> Result<String> {
        self.ask(command)?.or_else(|reason| bail!("it refused `{command}`: {reason}"))
    }

    /// The text of the program's success or of its refusal.
    fn ask(&mut self, command: &str) -> Result<Result<String, String>> {
        let ended = || format!("it ended before answering `{command}`");
        ensure!(self.commands.write_all(format!("{command}\n").as_bytes()).is_ok(), ended());
        let mut lines = self.answers.by_ref().map_while(Result::ok);
        let first = lines.find(|line| line.starts_with(['=', '?'])).with_context(ended)?;
        lines.find(|line| line.trim().is_empty());
        let text = first[1..].trim().to_owned();
        Ok(if first.starts_with('=') { Ok(text) } else { Err(text) })
    }
}

impl Drop for GtpClient {
    fn drop(&mut self) {
        // A program that has stopped answering must not hold up the report.
        _ = self.commands.write_all(b"quit\n");
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

const fn side(color: Color) -> &'static str {
    match color {
        Color::Dark => "black",
        Color::Light => "white",
    }
}
