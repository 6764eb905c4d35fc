//! What each GTP command does to the game.

use std::fmt::Write;

use reversi_engine::{Color, Game, Scoring, Square};

use super::Mover;

const COMMANDS: [&str; 19] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "time_settings",
    "time_left",
    "final_score",
    "showboard",
    "list_games",
    "set_game",
];
const SYNTAX_ERROR: &str = "syntax error";
const ILLEGAL_MOVE: &str = "illegal move";

/// The text of a success, or of a failure.
type Answer<T = String> = Result<T, &'static str>;

pub(super) struct Session {
    mover: Mover,
    seed: u64,
    game: Game,
    /// How many moves had been played at each pass that was sent or asked for. The game has no
    /// record of passes, but to the controller each is a move that `undo` takes back.
    passes: Vec<usize>,
    /// Added to White's score. It outlasts `clear_board`.
    komi: f64,
}

impl Session {
    pub fn new(mover: Mover, seed: u64) -> Self {
        Self { mover, seed, game: Game::default(), passes: Vec::new(), komi: 0.0 }
    }

    /// Carries out a command given in lower case.
    pub fn answer(&mut self, command: &str, arguments: &[&str]) -> Answer {
        let done = |()| String::new();
        match (command, arguments) {
            ("protocol_version", []) => Ok("2".into()),
            ("name", []) => Ok("reversi-lab".into()),
            ("version", []) => Ok(env!("CARGO_PKG_VERSION").into()),
            ("known_command", [name]) => Ok(COMMANDS.contains(name).to_string()),
            ("list_commands", []) => Ok(COMMANDS.join("\n")),
            ("quit", _) | ("time_settings" | "time_left", [_, _, _]) => Ok(String::new()),
            ("list_games", []) => Ok("Othello".into()),
            ("set_game", ["othello" | "reversi"]) => Ok(String::new()),
            ("set_game", [_, ..]) => Err("unsupported game"),
            ("komi", [komi]) => {
                self.komi =
                    komi.parse().ok().filter(|it: &f64| it.is_finite()).ok_or(SYNTAX_ERROR)?;
                Ok(String::new())
            }
            ("boardsize", ["8"]) | ("clear_board", []) => {
                self.clear();
                Ok(String::new())
            }
            ("boardsize", [size]) if size.parse::<u32>().is_ok() => Err("unacceptable size"),
            ("play", [side, vertex]) => self.play(color(side)?, vertex).map(done),
            ("genmove", [side]) => {
                let vertex = self.suggest(color(side)?);
                match vertex.parse() {
                    Ok(square) => self.game.play(square).or(Err(ILLEGAL_MOVE))?,
                    Err(_) => self.pass(),
                }
                Ok(vertex)
            }
            ("reg_genmove", [side]) => Ok(self.suggest(color(side)?)),
            ("undo", []) => self.undo().map(done),
            ("final_score", []) => self.final_score(),
            ("showboard", []) => Ok(self.diagram()),
            _ if COMMANDS.contains(&command) => Err(SYNTAX_ERROR),
            _ => Err("unknown command"),
        }
    }

    fn clear(&mut self) {
        self.seed = self.seed.wrapping_add(u64::from(!self.game.moves().is_empty()));
        self.game = Game::default();
        self.passes.clear();
    }

    fn pass(&mut self) {
        self.passes.push(self.game.moves().len());
    }

    fn undo(&mut self) -> Answer<()> {
        if self.passes.pop_if(|moves| *moves == self.game.moves().len()).is_none() {
            self.game.undo().ok_or("cannot undo")?;
        }
        Ok(())
    }

    /// The game passes by itself, so a pass only has to be true.
    fn play(&mut self, color: Color, vertex: &str) -> Answer<()> {
        let position = self.game.position();
        if vertex == "pass" {
            return position.moves_for(color).is_empty().then(|| self.pass()).ok_or(ILLEGAL_MOVE);
        }
        let square = vertex.parse().or(Err(SYNTAX_ERROR))?;
        if color != position.turn() {
            return Err(ILLEGAL_MOVE);
        }
        self.game.play(square).or(Err(ILLEGAL_MOVE))
    }

    /// A side that is not on the move passes.
    fn suggest(&mut self, color: Color) -> String {
        let position = self.game.position();
        let square = (color == position.turn()).then(|| self.mover.choose(position, self.seed));
        square.flatten().map_or_else(|| "pass".into(), |square| square.to_string().to_uppercase())
    }

    /// Empty squares go to the side with more discs, before the komi is counted.
    fn final_score(&self) -> Answer {
        let lead = self.game.position().final_lead(Scoring::Tournament).ok_or("cannot score")?;
        // Rounded, since a komi such as 0.1 has no exact binary form.
        Ok(match ((f64::from(lead) - self.komi) * 1e6).round() / 1e6 {
            0.0 => "0".into(),
            margin @ 0.0.. => format!("B+{margin}"),
            margin => format!("W+{}", -margin),
        })
    }

    fn diagram(&self) -> String {
        let position = self.game.position();
        let turn = if position.turn() == Color::Dark { "Black" } else { "White" };
        let mut text = format!("Next move: {turn}\n    a b c d e f g h");
        for square in Square::all() {
            if square.column() == 0 {
                _ = write!(text, "\n  {}", square.row() + 1);
            }
            text += match position.at(square) {
                Some(Color::Dark) => " X",
                Some(Color::Light) => " O",
                None => " .",
            };
        }
        text
    }
}

fn color(word: &str) -> Answer<Color> {
    match word {
        "b" | "black" => Ok(Color::Dark),
        "w" | "white" => Ok(Color::Light),
        _ => Err(SYNTAX_ERROR),
    }
}
