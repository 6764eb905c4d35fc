//! Questions about a board, for a player who cannot see it.

use reversi_engine::{Color, Ply, Position, Square, SquareSet};
use reversi_messages::{Message, msg};

use crate::phrases::{comma_list, listed};

/// Something to ask about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The discs in the row of this square.
    Row(Square),
    /// The discs in its column.
    Column(Square),
    /// Where this side's discs are.
    Discs(Color),
    /// Where the side to move can play.
    Moves,
    /// What a move here would turn, or why there is none.
    Turns(Square),
    /// The last move, and what it turned.
    LastMove,
    /// Both counts.
    Score,
    /// What can be asked.
    Help,
}

/// Each question that is a word, and the message that lists the words for it.
const WORDS: &[(Question, Message)] = &[
    (Question::Discs(Color::Dark), msg!("ask-dark")),
    (Question::Discs(Color::Light), msg!("ask-light")),
    (Question::Moves, msg!("ask-moves")),
    (Question::LastMove, msg!("ask-last")),
    (Question::Score, msg!("ask-score")),
];

impl Question {
    /// The question of a letter pressed on the square `at`.
    pub fn of_key(key: &str, at: Square) -> Option<Self> {
        Some(match &*key.to_ascii_lowercase() {
            "r" => Self::Row(at),
            "c" => Self::Column(at),
            "d" => Self::Discs(Color::Dark),
            "l" => Self::Discs(Color::Light),
            "m" => Self::Moves,
            "t" => Self::Turns(at),
            "p" => Self::LastMove,
            "s" => Self::Score,
            "?" => Self::Help,
            _ => return None,
        })
    }

    /// Reads a typed square. A Japanese keyboard gives あ and え for the columns a and e.
    pub fn square(text: &str) -> Option<Square> {
        let latin = |letter| match letter {
            'あ' => 'a',
            'え' => 'e',
            other => other,
        };
        text.trim().chars().map(latin).collect::<String>().parse().ok()
    }

    /// Reads a typed question, such as `row 3`, `c`, `d3?` or `score`. `say` words a message in the
    /// player's language. Whatever is not understood asks for help.
    pub fn parse(text: &str, say: impl Fn(Message) -> String) -> Self {
        let text: String = text.to_ascii_lowercase().split([' ', '?']).collect();
        let is_listed = |words: &Message| say(words.clone()).split(' ').any(|word| word == text);
        if let Some(&(question, _)) = WORDS.iter().find(|(_, words)| is_listed(words)) {
            return question;
        }
        let fillers = say(msg!("ask-fillers"));
        let mut bare =
            fillers.split(' ').map(|word| text.strip_prefix(word).or(text.strip_suffix(word)));
        let name = bare.find_map(|name| name).unwrap_or(&text);
        (Self::square(name).map(Self::Turns))
            .or_else(|| Self::square(&format!("a{name}")).map(Self::Row))
            .or_else(|| Self::square(&format!("{name}1")).map(Self::Column))
            .unwrap_or(Self::Help)
    }

    /// The answer for `position`, to which `last_move` led.
    pub fn answer(self, position: Position, last_move: Option<Ply>) -> Message {
        let side = position.turn();
        match self {
            Self::Row(at) => {
                let row = usize::from(at.row() + 1);
                match discs_among(position, |square| square.row() == at.row()) {
                    Some(discs) => msg!("answer-row", row, discs),
                    None => msg!("answer-empty-row", row),
                }
            }
            Self::Column(at) => {
                let column = char::from(b'a' + at.column()).to_string();
                match discs_among(position, |square| square.column() == at.column()) {
                    Some(discs) => msg!("answer-column", column, discs),
                    None => msg!("answer-empty-column", column),
                }
            }
            Self::Discs(side) => {
                let discs = position.discs(side);
                msg!("answer-discs", side, count = discs.len(), squares = listed(discs))
            }
            Self::Moves | Self::Turns(_) if position.is_over() => msg!("answer-game-over"),
            Self::Moves => msg!("answer-moves", side, squares = listed(position.legal_moves())),
            Self::Turns(square) if position.at(square).is_some() => msg!("answer-taken", square),
            Self::Turns(square) => match position.flips(square) {
                SquareSet::EMPTY => msg!("answer-traps-nothing", square),
                turned => msg!("answer-turns", square, squares = listed(turned)),
            },
            Self::LastMove => last_move.map_or(msg!("answer-no-last-move"), |ply| {
                let (side, square) = (ply.color(), ply.square);
                msg!("answer-last-move", side, square, squares = listed(ply.before.flips(square)))
            }),
            Self::Score => {
                let [dark, light] = Color::BOTH.map(|side| position.count(side));
                msg!("answer-score", dark, light)
            }
            Self::Help => msg!("answer-help"),
        }
    }
}

/// "d4 Light, e4 Dark".
fn discs_among(position: Position, is_wanted: impl Fn(&Square) -> bool) -> Option<Message> {
    let disc = |square| Some(msg!("answer-disc", square, side = position.at(square)?));
    comma_list(Square::all().filter(is_wanted).filter_map(disc))
}
