//! What each GTP command does to the game.

use std::fmt::Write;

use reversi_engine::{Color, Game, Outcome, Square};

use super::Player;

const COMMANDS: [&str; 17] = [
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
];
const SYNTAX_ERROR: &str = "syntax error";
const ILLEGAL_MOVE: &str = "illegal move";

/// The text of a success, or of a failure.
type Answer<T = String> = Result<T, &'static str>;

pub(super) struct Session {
    player: Player,
    seed: u64,
    game: Game,
}

impl Session {
    pub fn new(player: Player, seed: u64) -> Self {
        Self { player, seed, game: Game::default() }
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
            ("quit", _) | ("komi", [_]) | ("time_settings" | "time_left", [_, _, _]) => {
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
                if let Ok(square) = vertex.parse() {
                    self.game.play(square).or(Err(ILLEGAL_MOVE))?;
                }
                Ok(vertex)
            }
            ("reg_genmove", [side]) => Ok(self.suggest(color(side)?)),
            ("undo", []) => self.game.undo().map(|_| String::new()).ok_or("cannot undo"),
            ("final_score", []) => self.final_score(),
            ("showboard", []) => Ok(self.diagram()),
            _ if COMMANDS.contains(&command) => Err(SYNTAX_ERROR),
            _ => Err("unknown command"),
        }
    }

    fn clear(&mut self) {
        self.seed = self.seed.wrapping_add(u64::from(!self.game.moves().is_empty()));
        self.game = Game::default();
    }

    /// The game passes by itself, so a pass only has to be true.
    fn play(&mut self, color: Color, vertex: &str) -> Answer<()> {
        let position = self.game.position();
        if vertex == "pass" {
            return position.moves_for(color).is_empty().then_some(()).ok_or(ILLEGAL_MOVE);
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
        let square = (color == position.turn()).then(|| self.player.choose(position, self.seed));
        square.flatten().map_or_else(|| "pass".into(), |square| square.to_string().to_uppercase())
    }

    fn final_score(&self) -> Answer {
        let position = self.game.position();
        let margin = position.count(Color::Dark).abs_diff(position.count(Color::Light));
        Ok(match position.outcome().ok_or("cannot score")? {
            Outcome::Win(Color::Dark) => format!("B+{margin}"),
            Outcome::Win(Color::Light) => format!("W+{margin}"),
            Outcome::Draw => "0".into(),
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
