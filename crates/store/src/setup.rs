//! The position editor. It is a reducer of its own, since the address holds all that it keeps.

use reversi_engine::{Color, Game, Outcome, Position, Square, SquareSet};
use reversi_messages::{Message, msg};
use reversi_records::{Damage, Fault, GameRecord};

use crate::{Route, State};
use reversi_board::Question;
use reversi_board::phrases::listed;

/// What a square is painted with: a disc, or none.
pub type Brush = Option<Color>;

/// Something done in the position editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupAction {
    /// Take up this brush.
    Choose(Brush),
    /// Paint one square, whichever brush is in hand.
    Paint(Square, Brush),
    /// Put the brush down here, which begins a stroke.
    Press(Square),
    /// Draw the stroke on in a straight line to here, or off the board.
    Drag(Option<Square>),
    /// End the stroke. It is one change, to hear and to undo.
    Lift,
    /// Give this side the move.
    Turn(Color),
    /// Take every disc off.
    Clear,
    /// Put this position in place of the one on the board.
    Load(Position),
    /// The same with its discs alone, leaving the side to move as it is.
    LoadDiscs(Position),
    /// Take back the last change.
    Undo,
    /// Ask about the board.
    Ask(Question),
}

/// A position in the course of being set up.
#[derive(Clone, Debug)]
pub struct Setup {
    position: Position,
    brush: Brush,
    stroke: Option<Stroke>,
    /// The position before each change, the last one last.
    earlier: Vec<Position>,
    news: Option<Message>,
    news_count: usize,
}

#[derive(Clone, Copy, Debug)]
struct Stroke {
    before: Position,
    /// Where the brush is, unless it has left the board.
    at: Option<Square>,
}

impl Setup {
    /// An editor that shows `position`, with the dark brush in hand.
    pub const fn new(position: Position) -> Self {
        let brush = Some(Color::Dark);
        Self { position, brush, stroke: None, earlier: Vec::new(), news: None, news_count: 0 }
    }

    /// The link that opens the editor on `position`.
    pub fn href_of(position: Position) -> String {
        match position {
            Position::START => "#setup".to_owned(),
            _ => format!("#setup={}", position.to_string().replace(' ', "")),
        }
    }

    /// The position in such a link, or the usual start if it has none.
    ///
    /// # Errors
    /// What is wrong with the position.
    pub fn position_in(href: &str) -> Result<Position, Message> {
        let text = href.split_once('=').map_or("", |(_, fields)| fields);
        let text = text.split_once('&').map_or(text, |(first, _)| first).replace("%20", "");
        // A link may have taken in the punctuation of the sentence around it.
        match text.trim_end_matches(|it: char| it.is_ascii_punctuation() && it != '-') {
            "" => Ok(Position::START),
            text => text.parse().map_err(|error| Fault::Damaged(Damage::Start(error)).message()),
        }
    }

    /// Applies `action`. One that changes nothing leaves nothing to hear or to undo.
    pub fn update(&mut self, action: SetupAction) {
        if !matches!(action, SetupAction::Drag(_)) {
            self.lift();
        }
        let before = self.position;
        match action {
            SetupAction::Choose(brush) => self.brush = brush,
            SetupAction::Paint(square, brush) => {
                self.paint(square, brush);
                self.note_change(before, painted(square.into(), brush));
            }
            SetupAction::Press(at) => {
                self.stroke = Some(Stroke { before, at: Some(at) });
                self.paint(at, self.brush);
            }
            SetupAction::Drag(to) => self.drag(to),
            SetupAction::Lift => {}
            SetupAction::Turn(side) => {
                self.position = Position::from_fn(side, |square| before.at(square));
                self.note_change(before, to_move(self.position));
            }
            SetupAction::LoadDiscs(discs) => {
                self.update(SetupAction::Load(Position::from_fn(before.turn(), |square| {
                    discs.at(square)
                })));
            }
            SetupAction::Clear => {
                self.position = Position::from_fn(before.turn(), |_| None);
                self.note_change(before, msg!("setup-cleared"));
            }
            SetupAction::Load(position) => {
                self.position = position;
                self.note_change(before, msg!("setup-loaded").then(summary(position)));
            }
            SetupAction::Undo => {
                if let Some(position) = self.earlier.pop() {
                    self.position = position;
                    self.announce(before, msg!("setup-undone").then(summary(position)));
                }
            }
            SetupAction::Ask(Question::Help) => self.announce(before, msg!("setup-keys")),
            SetupAction::Ask(question) => self.announce(before, question.answer(before, None)),
        }
    }

    /// The discs, and the side that has been given the move even if it must pass.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The brush in hand.
    pub const fn brush(&self) -> Brush {
        self.brush
    }

    /// Whether there is a change to take back.
    pub const fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether a stroke has begun and not ended.
    pub const fn is_painting(&self) -> bool {
        self.stroke.is_some()
    }

    /// The link to the editor as it stands, but for a stroke under way.
    pub fn href(&self) -> String {
        Self::href_of(self.stroke.map_or(self.position, |stroke| stroke.before))
    }

    /// The link to an analysis board that starts here, unless there is no move to analyse.
    pub fn analysis_href(&self) -> Option<String> {
        let fragment = GameRecord::from(Game::new(self.position)).to_fragment();
        (!self.position.is_over()).then(|| format!("#{fragment}&analysis=new"))
    }

    /// What is wrong or special about the position, if anything.
    pub fn remark(&self) -> Option<Message> {
        remark(self.position)
    }

    /// The last change or answer, for a screen reader.
    pub fn news(&self) -> Option<Message> {
        self.news.clone()
    }

    /// Changes whenever the [`news`](Self::news) is due, which may be the same words again.
    pub const fn news_count(&self) -> usize {
        self.news_count
    }

    fn paint(&mut self, square: Square, brush: Brush) {
        let before = self.position;
        let disc_at = |each| if each == square { brush } else { before.at(each) };
        self.position = Position::from_fn(before.turn(), disc_at);
    }

    /// A quick hand is reported only every few squares.
    fn drag(&mut self, to: Option<Square>) {
        let Some(stroke) = &mut self.stroke else { return };
        let from = std::mem::replace(&mut stroke.at, to);
        let Some(to) = to else { return };
        let from = from.unwrap_or(to);
        let steps = from.distance(to).max(1);
        for step in 1..=steps {
            let between =
                |from: u8, to: u8| (from * (steps - step) + to * step + steps / 2) / steps;
            let (column, row) =
                (between(from.column(), to.column()), between(from.row(), to.row()));
            self.paint(Square::new(column, row).expect("it lies between two squares"), self.brush);
        }
    }

    fn lift(&mut self) {
        if let Some(Stroke { before, .. }) = self.stroke.take() {
            let changed = Square::all().filter(|&it| before.at(it) != self.position.at(it));
            self.note_change(before, painted(changed.collect(), self.brush));
        }
    }

    fn note_change(&mut self, before: Position, news: Message) {
        if self.position != before {
            self.earlier.push(before);
            self.announce(before, news);
        }
    }

    /// A remark is heard when it begins to hold, and when the last one ceases to.
    fn announce(&mut self, before: Position, news: Message) {
        let (was, is) = (remark(before), self.remark());
        let is_new = was.as_ref().map(Message::id) != is.as_ref().map(Message::id);
        self.news = Some(news.then(is_new.then(|| is.unwrap_or(msg!("setup-ready")))));
        self.news_count += 1;
    }
}

impl State {
    /// Whether the address is the editor's, which is a detail of [`Route::Games`].
    pub fn is_setting_up(&self) -> bool {
        matches!(self.route, Route::Games) && self.fragment().starts_with("setup")
    }
}

fn painted(squares: SquareSet, brush: Brush) -> Message {
    let squares = listed(squares);
    match brush {
        Some(side) => msg!("setup-painted", side, squares),
        None => msg!("setup-emptied", squares),
    }
}

fn to_move(position: Position) -> Message {
    msg!("heading-as-sentence", heading = msg!("status-to-move", side = position.turn()))
}

fn summary(position: Position) -> [Message; 2] {
    [Question::Score.answer(position, None), to_move(position)]
}

fn remark(position: Position) -> Option<Message> {
    let (side, discs) = (position.turn(), !position.empties());
    let centre = !Position::START.empties();
    Some(match position.outcome() {
        _ if discs.is_empty() => msg!("setup-no-discs"),
        Some(Outcome::Win(side)) => msg!("setup-won", side),
        Some(Outcome::Draw) => msg!("setup-drawn"),
        None if position.after_pass().is_some() => {
            msg!("setup-pass", side, other = side.opponent())
        }
        None if discs & centre != centre => msg!("setup-empty-centre"),
        None if joined(centre, discs) != discs => msg!("setup-apart"),
        None => return None,
    })
}

/// `squares`, and those of `discs` that touch them directly or through one another.
fn joined(squares: SquareSet, discs: SquareSet) -> SquareSet {
    match squares | squares.neighbours() & discs {
        grown if grown == squares => squares,
        grown => joined(grown, discs),
    }
}
