//! The reducer for the position editor. The address holds all that it keeps.

use reversi_board::Question;
use reversi_board::phrases::{listed, sentence};
use reversi_engine::{Color, Outcome, ParsePositionError, Position, Square, SquareSet};
use reversi_messages::{Message, msg};
use reversi_records::{Damage, Fault};
use reversi_reducer::{Now, Reducer};
use reversi_route::{ReviewLink, Route};

/// What a square is painted with: a disc, or none.
pub type Brush = Option<Color>;

/// Something done in the position editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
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

/// Work for the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Put this in the address, without a step in the history.
    Relink(Route),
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

impl Reducer<Action> for Setup {
    type Effect = Effect;

    /// An action that changes nothing leaves nothing to hear or to undo.
    fn update(&mut self, action: Action, _: &Now) -> Vec<Effect> {
        let before = self.route();
        self.apply(action);
        Vec::from_iter((self.route() != before).then(|| Effect::Relink(self.route())))
    }
}

impl Setup {
    /// An editor that shows `position`, with the dark brush in hand.
    pub const fn new(position: Position) -> Self {
        let brush = Some(Color::Dark);
        Self { position, brush, stroke: None, earlier: Vec::new(), news: None, news_count: 0 }
    }

    fn apply(&mut self, action: Action) {
        if !matches!(action, Action::Drag(_)) {
            self.lift();
        }
        let before = self.position;
        match action {
            Action::Choose(brush) => self.brush = brush,
            Action::Paint(square, brush) => {
                self.paint(square, brush);
                self.note_change(before, painted(square.into(), brush));
            }
            Action::Press(at) => {
                self.stroke = Some(Stroke { before, at: Some(at) });
                self.paint(at, self.brush);
            }
            Action::Drag(to) => self.drag(to),
            Action::Lift => {}
            Action::Turn(side) => {
                self.position = Position::from_fn(side, |square| before.at(square));
                self.note_change(before, to_move(self.position));
            }
            Action::LoadDiscs(discs) => {
                self.apply(Action::Load(Position::from_fn(before.turn(), |square| {
                    discs.at(square)
                })));
            }
            Action::Clear => {
                self.position = Position::from_fn(before.turn(), |_| None);
                self.note_change(before, msg!("setup-cleared"));
            }
            Action::Load(position) => {
                self.position = position;
                self.note_change(before, msg!("setup-loaded").then(summary(position)));
            }
            Action::Undo => {
                if let Some(position) = self.earlier.pop() {
                    self.position = position;
                    self.announce(before, msg!("setup-undone").then(summary(position)));
                }
            }
            Action::Ask(Question::Help) => self.announce(before, msg!("setup-keys")),
            Action::Ask(question) => self.announce(before, question.answer(before, None)),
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
    pub fn route(&self) -> Route {
        Route::Setup(Ok(self.stroke.map_or(self.position, |stroke| stroke.before)))
    }

    /// The link to an analysis board that starts here, unless there is no move to analyse.
    pub fn analysis_link(&self) -> Option<ReviewLink> {
        (!self.position.is_over()).then(|| ReviewLink::analysis_from(self.position))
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

/// What to say of a link to the editor whose position cannot be read.
pub fn link_fault(error: ParsePositionError) -> Message {
    msg!("setup-bad-link").then([Fault::Damaged(Damage::Start(error)).message()])
}

fn painted(squares: SquareSet, brush: Brush) -> Message {
    let squares = listed(squares);
    match brush {
        Some(side) => msg!("setup-painted", side, squares),
        None => msg!("setup-emptied", squares),
    }
}

fn to_move(position: Position) -> Message {
    sentence(msg!("status-to-move", side = position.turn()))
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
