//! What the review screen says, in print and aloud.

use reversi_analysis::{Explanation, Lead, Verdict, Voice};
use reversi_engine::{Color, Ply, Square};
use reversi_messages::{Message, msg};

use super::thoughts::Thought;
use super::{Review, ReviewAction};
use crate::player_name;
use reversi_board::phrases::{pass_after, sentence};

/// How many moves of a line are printed. The board can step through the rest.
const PRINTED_LINE: usize = 8;

/// What there is to say of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remarks {
    /// Who played what.
    pub title: Message,
    /// How good it was, once that is known.
    pub verdict: Option<Verdict>,
    /// What it lost and why.
    pub text: Option<Message>,
    /// A rule of thumb to take away.
    pub advice: Option<Message>,
    /// The best move, if this was not.
    pub better: Option<Square>,
    /// The best play after that move.
    pub(crate) sequel: Option<Message>,
}

/// A move that decided the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Counted from 1.
    pub number: usize,
    /// The move.
    pub ply: Ply,
    /// The discs it gave away.
    pub loss: i32,
    /// What went wrong, in a few words.
    pub label: Message,
}

impl Remarks {
    pub(super) const fn plain(title: Message, text: Option<Message>) -> Self {
        Self { title, verdict: None, text, advice: None, better: None, sequel: None }
    }

    pub(super) fn explaining(title: Message, explanation: &Explanation, voice: Voice) -> Self {
        let line = &explanation.better_line;
        let more = (line.moves().len() > PRINTED_LINE).then(|| msg!("line-more"));
        Self {
            advice: explanation.advice(),
            better: Some(explanation.better),
            sequel: printed(words(line.plies().take(PRINTED_LINE)).skip(1).chain(more)),
            ..Self::plain(title, Some(explanation.message(voice)))
        }
    }
}

impl Review {
    /// The remarks on the move that the screen is about. Reasons are given only while the board
    /// [shows them](Self::exhibit).
    pub fn remarks(&self) -> Remarks {
        self.remarks_with(self.is_explaining())
    }

    /// Whether that move was on the board before play began.
    pub fn is_dealt(&self) -> bool {
        let number = self.subject();
        (1..=self.report().given).contains(&number) && !self.subject_line().is_tried(number)
    }

    pub(crate) fn remarks_with(&self, has_reasons: bool) -> Remarks {
        let number = self.subject();
        let Some(ply) = self.subject_line().ply(number) else {
            let start = self.shown().position();
            let text = match self.analysis() {
                _ if start.is_over() => msg!("review-no-moves-possible"),
                Some(_) => msg!("review-enter-moves", side = start.turn()),
                None => msg!("review-pick-a-square", side = start.turn()),
            };
            return Remarks::plain(msg!("review-start"), Some(text));
        };
        let (title, verdict) = (self.title(ply), self.verdict(number));
        let mut remarks = match self.explanation().filter(|_| self.fell_short(number)) {
            Some(it) if has_reasons => Remarks::explaining(title, &it, self.voice),
            Some(it) => {
                Remarks { better: Some(it.better), ..Remarks::plain(title, Some(it.damage())) }
            }
            None if self.is_dealt() => Remarks::plain(title, Some(msg!("review-dealt"))),
            None => Remarks::plain(title, Some(faultless(verdict))),
        };
        if self.is_explaining() {
            return Remarks { verdict, ..remarks };
        }
        if ply.after.is_over() && !self.cursor.is_tried(number) {
            remarks.advice = Some(msg!("review-game-over"));
        }
        Remarks { verdict, text: remarks.text.map(|text| text.then(pass_after(ply))), ..remarks }
    }

    /// What the line on show is, and how far it has come.
    pub fn line_caption(&self) -> Option<Message> {
        let square = self.illustration()?.line?;
        let (last, later) = (self.shown().plies().last()?, self.cursor.depth() > self.subject());
        Some(if later {
            msg!("line-later", square, side = last.color(), last = last.square)
        } else {
            msg!("line-first", square)
        })
    }

    /// The moves tried, in print: those on the board, and those still to redo.
    pub(crate) fn tried_lines(&self) -> Option<[Option<Message>; 2]> {
        let (fork, depth) = (self.cursor.fork()?, self.cursor.depth());
        let part = |from, to| printed(words(self.line().plies().take(to).skip(from)));
        Some([part(fork, depth), part(depth, usize::MAX)])
    }

    /// How the game stands on the board: "Dark leads by about 4".
    pub fn outlook(&self) -> Option<Message> {
        let lead = self.lead()?;
        let is_forecast = lead.exact && !self.shown().position().is_over();
        Some(if is_forecast {
            msg!("lead-with-best-play", lead = lead.message())
        } else {
            lead.message()
        })
    }

    /// Whether the figures for the board are proven.
    pub fn basis(&self) -> Option<Message> {
        Some(match self.lead()? {
            _ if self.shown().position().is_over() => msg!("basis-result"),
            Lead { exact: true, .. } => msg!("basis-exact"),
            Lead { exact: false, .. } => msg!("basis-estimate"),
        })
    }

    /// How far thinking longer has come on the position on the board, if it has been tried.
    pub fn thought_reach(&self) -> Option<Message> {
        self.thought()
            .map(Thought::message)
            .or_else(|| self.is_thinking().then(|| msg!("thought-begun")))
    }

    /// The graph at [`place`](Self::place), in words.
    pub fn graph_reading(&self) -> Message {
        let number = self.place();
        let place = match number.checked_sub(1) {
            Some(last) => msg!("graph-move", number, square = self.record().game.moves()[last]),
            None => msg!("review-start"),
        };
        match self.report().leads[number] {
            Some(lead) => msg!("graph-reading", place, lead = lead.message()),
            None => place,
        }
    }

    /// Who played `color`, if that is known.
    pub fn player_name(&self, color: Color) -> Option<Message> {
        let you = || (self.you() == Some(color)).then(|| msg!("player-you"));
        self.record().player(color).map(player_name).or_else(you)
    }

    /// The moves that decided the game, in order.
    pub fn moments(&self) -> Vec<Moment> {
        let moment = |index: usize| {
            let ply = self.report().moves[index]?.ply;
            let explanation = Explanation::new(ply, self.values.of_game())?;
            let (loss, label) = (explanation.valued.loss(), explanation.label());
            Some(Moment { number: index + 1, ply, loss, label })
        };
        self.report().deciding_moves().into_iter().filter_map(moment).collect()
    }

    /// How far the analysis has come, or what it found: "You made 2 clear mistakes."
    pub fn findings(&self) -> Message {
        let (report, count) = (self.report(), self.own_mistakes().len());
        match self.you() {
            _ if !report.is_finished() => msg!("findings-to-go", count = report.unsettled),
            _ if report.moves.is_empty() => msg!("findings-no-moves"),
            Some(_) => msg!("findings-yours", count),
            None => msg!("findings-both", count),
        }
    }

    /// The move that the screen is about and its consequences, as one message.
    pub(super) fn spoken(&self) -> Message {
        if let Some(caption) = self.line_caption() {
            return caption;
        }
        let step = sentence(self.remarks().title).then([self.spoken_judgement()]);
        self.lesson().into_iter().fold(step, |step, lesson| lesson.then([step]))
    }

    /// The same, without the move's name.
    fn spoken_judgement(&self) -> Message {
        let Remarks { verdict, text, better, .. } = self.remarks();
        let verdict = match verdict {
            Some(Verdict::Mistake) => Some(msg!("spoken-mistake")),
            Some(Verdict::Inaccuracy) => Some(msg!("spoken-inaccuracy")),
            _ => None,
        };
        let better = better.map(|square| msg!("review-better", square));
        let board = if self.is_explaining() {
            Some(msg!("review-board-before"))
        } else {
            self.outlook().map(sentence)
        };
        let parts = [verdict, text, better, board].into_iter().flatten();
        parts.reduce(|first, second| first.then([second])).expect("every move has a text")
    }

    pub(super) fn spoken_line_move(&self) -> Option<Message> {
        let ply = self.shown().plies().last()?;
        Some(msg!("line-spoken", side = ply.color(), square = ply.square).then(pass_after(ply)))
    }

    pub(super) fn spoken_edit(&self, action: ReviewAction) -> Message {
        match action {
            ReviewAction::Promote => msg!("edit-promoted"),
            ReviewAction::MakeMainLine => msg!("edit-made-main"),
            _ => msg!("edit-deleted").then([sentence(self.remarks().title)]),
        }
    }

    /// That thinking has begun, or else what it came to.
    pub(super) fn spoken_thought(&self) -> Option<Message> {
        if self.is_thinking() {
            return Some(msg!("thought-begun"));
        }
        Some(self.thought_summary()?.then(self.outlook().map(sentence)))
    }

    /// How far thinking longer has come and its best move, for when the board is out of sight.
    pub fn thought_summary(&self) -> Option<Message> {
        let Some(thought) = self.thought() else { return self.thought_reach() };
        let (square, exact) = (thought.move_values.best(), thought.move_values.is_exact());
        let best = msg!("thought-best", square, exact);
        Some(sentence(thought.message()).then([best]))
    }

    /// Whether [`spoken`](Self::spoken) has all its figures.
    pub(super) fn is_appraised(&self) -> bool {
        let last = self.cursor.ply(self.cursor.depth()).filter(|_| !self.is_explaining());
        self.lead().is_some() && last.is_none_or(|it| self.values.on_board().judge(it).is_some())
    }

    fn title(&self, ply: Ply) -> Message {
        let (number, side, square) = (self.subject(), ply.color(), ply.square);
        if self.subject_line().is_tried(number) {
            msg!("review-trying", number, side, square)
        } else if self.you() == Some(side) && !self.is_dealt() {
            msg!("review-you-played", number, square)
        } else {
            msg!("review-played", number, side, square)
        }
    }
}

const fn faultless(verdict: Option<Verdict>) -> Message {
    match verdict {
        None => msg!("review-analysing"),
        Some(Verdict::Forced) => msg!("review-only-move"),
        Some(Verdict::Best) => msg!("review-best-move"),
        Some(_) => msg!("review-good-move"),
    }
}

/// A word for each move, and for each pass.
pub(super) fn words(plies: impl Iterator<Item = Ply>) -> impl Iterator<Item = Message> {
    plies.flat_map(|ply| {
        let pass = ply.forced_pass().then(|| msg!("line-pass"));
        [msg!("line-move", square = ply.square)].into_iter().chain(pass)
    })
}

/// "c4 d3 pass e6", unless there are no words.
pub(super) fn printed(words: impl Iterator<Item = Message>) -> Option<Message> {
    words.reduce(|line, word| msg!("line", line, word))
}
