//! A game as a picture in SVG, which needs no font, style sheet or other file.

mod board;
mod svg;

use reversi_engine::{Color, Game, Outcome, Position};
use reversi_messages::{Message, msg};

use crate::{GameRecord, Label};
use board::{MARGIN, SIDE};
use svg::{Style, Svg, circle};

const NAME: Style = Style { size: 17.0, weight: 600, fill: "#23261f", anchor: "start" };
const COUNT: Style = Style { size: 19.0, anchor: "end", ..NAME };
const STATUS: Style = Style { size: 15.0, ..NAME };
const REMARK: Style = Style { size: 14.0, weight: 400, fill: "#5c6057", ..NAME };

/// The ends of the caption's lines.
const LEFT: f32 = MARGIN + 4.0;
const RIGHT: f32 = MARGIN + SIDE - 4.0;

const PASSES_IN_A_LINE: usize = 8;

impl GameRecord {
    /// A diagram of the position after the last move. `say` words its caption.
    pub fn to_diagram(&self, say: impl Fn(Message) -> String) -> String {
        let mut svg = Svg::default();
        board::draw(&mut svg, self.game.position());
        let mut remarks = Vec::new();
        if let Some(last) = self.game.plies().last() {
            let (number, square, side) = (self.game.moves().len(), last.square, last.color());
            board::mark_last(&mut svg, square);
            let pass = last.forced_pass().then(|| msg!("picture-pass", side = side.opponent()));
            remarks.push(msg!("picture-last-move", number, square, side).then(pass));
        }
        self.captioned(svg, remarks, &say)
    }

    /// A scoresheet: each disc as it was placed, with the number of its move. Those of the start
    /// have no number. `say` words its caption.
    pub fn to_scoresheet(&self, say: impl Fn(Message) -> String) -> String {
        let (start, plies) = (self.game.start(), Vec::from_iter(self.game.plies()));
        let placed = |square| plies.iter().find(|ply| ply.square == square).map(|ply| ply.color());
        let mut svg = Svg::default();
        board::draw(&mut svg, Position::from_fn(start.turn(), |it| placed(it).or(start.at(it))));
        for (number, ply) in (1..).zip(&plies) {
            board::number(&mut svg, ply.square, ply.color(), number);
        }
        let passes = Color::BOTH.map(|side| passes(&self.game, side));
        self.captioned(svg, passes.concat(), &say)
    }

    /// Adds the players, how the game stands, `remarks` and the occasion under the board.
    fn captioned(
        &self,
        mut svg: Svg,
        remarks: Vec<Message>,
        say: &dyn Fn(Message) -> String,
    ) -> String {
        let position = self.game.position();
        let mut y = MARGIN + SIDE - 4.0;
        for (color, name) in [(Color::Dark, &self.dark), (Color::Light, &self.light)] {
            y += 30.0;
            let name = name.as_ref().map_or_else(|| say(color.into()), Label::to_string);
            svg.path(board::face(Color::Dark), &circle((LEFT + 10.0, y), 10.0));
            svg.path(board::face(color), &circle((LEFT + 10.0, y), 8.5));
            svg.text((LEFT + 30.0, y), NAME.fitting(&name, RIGHT - LEFT - 70.0), &name);
            svg.text((RIGHT, y), COUNT, &position.count(color).to_string());
        }
        svg.path("#d6d2c8", &svg::rectangle((LEFT, y + 21.0), (RIGHT - LEFT, 1.0)));
        y += 18.0;

        let status = say(status(position));
        let occasion = [&self.event, &self.date].into_iter().flatten().map(Label::as_str);
        let occasion = Some(Vec::from_iter(occasion).join(" · ")).filter(|it| !it.is_empty());
        let remarks = remarks.into_iter().map(say).chain(occasion).map(|text| (REMARK, text));
        for (style, text) in [(STATUS, status.clone())].into_iter().chain(remarks) {
            y += 22.0;
            svg.text((LEFT, y), style.fitting(&text, RIGHT - LEFT), &text);
        }
        let title = say(msg!("picture-title", status));
        svg.finish((SIDE + 2.0 * MARGIN, y + 8.0 + MARGIN), "#fff", &title)
    }
}

/// The side to move, or the result.
fn status(position: Position) -> Message {
    let count = |side| position.count(side);
    match position.outcome() {
        None => msg!("status-to-move", side = position.turn()),
        Some(Outcome::Draw) => msg!("status-draw", each = count(Color::Dark)),
        Some(Outcome::Win(side)) => {
            msg!("status-wins", side, more = count(side), fewer = count(side.opponent()))
        }
    }
}

/// After which moves `side` had to pass, in as many lines as that takes.
fn passes(game: &Game, side: Color) -> Vec<Message> {
    let numbered = (1_usize..).zip(game.plies());
    let before = numbered.filter(|(_, ply)| ply.forced_pass() && ply.color() != side);
    let numbers = Vec::from_iter(before.map(|(number, _)| msg!("picture-number", number)));
    let line = |numbers: &[Message]| {
        let moves = numbers.iter().cloned().reduce(|list, item| msg!("comma-list", list, item))?;
        Some(msg!("picture-passes", side, count = numbers.len(), moves))
    };
    numbers.chunks(PASSES_IN_A_LINE).filter_map(line).collect()
}
