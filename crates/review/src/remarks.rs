//! What the review screen says, in print and aloud.

use reversi_analysis::{Explanation, Lead, Verdict, Voice};
use reversi_board::phrases::{pass_after, sentence};
use reversi_engine::{Color, Ply, Square};
use reversi_messages::{Message, msg};
use reversi_save::player_name;

use crate::long_search::LongSearch;
use crate::{Command, Review};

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
    pub(crate) const fn plain(title: Message, text: Option<Message>) -> Self {
        Self { title, verdict: None, text, advice: None, better: None }
    }

    pub(crate) fn explaining(title: Message, explanation: &Explanation, voice: Voice) -> Self {
        Self {
            advice: explanation.advice(),
            better: Some(explanation.better),
            ..Self::plain(title, Some(explanation.message(voice)))
        }
    }
}

impl Review {
    /// Whether the move that the screen is about was on the board before play began.
    pub fn is_dealt(&self) -> bool {
        let number = self.subject();
        (1..=self.report().given).contains(&number) && !self.subject_line().is_tried(number)
    }

    /// The remarks on that move. Reasons are given only while the board
    /// [shows them](Self::illustration).
    pub fn remarks(&self) -> Remarks {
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
            Some(it) if self.is_explaining() => Remarks::explaining(title, &it, self.voice),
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
    fn thought_reach(&self) -> Option<Message> {
        self.long_search()
            .map(LongSearch::message)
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
            let explanation = Explanation::new(ply, self.searches.of_game())?;
            let (loss, label) = (explanation.valued.loss(), explanation.label());
            Some(Moment { number: index + 1, ply, loss, label })
        };
        self.report().deciding_moves().into_iter().filter_map(moment).collect()
    }

    /// How far the analysis has come, or what it found: "You made 2 clear mistakes."
    pub fn mistake_count(&self) -> Message {
        let (report, count) = (self.report(), self.own_mistakes().len());
        match self.you() {
            _ if !report.is_finished() => msg!("findings-to-go", count = report.unsettled),
            _ if report.moves.is_empty() => msg!("findings-no-moves"),
            Some(_) => msg!("findings-yours", count),
            None => msg!("findings-both", count),
        }
    }

    /// The move that the screen is about and its consequences, as one message.
    pub(crate) fn spoken(&self) -> Message {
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

    pub(crate) fn spoken_line_move(&self) -> Option<Message> {
        let ply = self.shown().plies().last()?;
        Some(msg!("line-spoken", side = ply.color(), square = ply.square).then(pass_after(ply)))
    }

    pub(crate) fn spoken_edit(&self, command: Command) -> Message {
        match command {
            Command::Promote => msg!("edit-promoted"),
            Command::MakeMainLine => msg!("edit-made-main"),
            _ => msg!("edit-deleted").then([sentence(self.remarks().title)]),
        }
    }

    /// That thinking has begun, or else what it came to.
    pub(crate) fn spoken_thought(&self) -> Option<Message> {
        if self.is_thinking() {
            return Some(msg!("thought-begun"));
        }
        Some(self.thought_summary()?.then(self.outlook().map(sentence)))
    }

    /// How far thinking longer has come and its best move, for when the board is out of sight.
    pub fn thought_summary(&self) -> Option<Message> {
        let Some(search) = self.long_search() else { return self.thought_reach() };
        let (square, exact) = (search.move_values.best(), search.move_values.is_exact());
        let best = msg!("thought-best", square, exact);
        Some(sentence(search.message()).then([best]))
    }

    /// Whether [`spoken`](Self::spoken) has all its figures.
    pub(crate) fn has_figures(&self) -> bool {
        let last = self.cursor.ply(self.cursor.depth()).filter(|_| !self.is_explaining());
        self.lead().is_some() && last.is_none_or(|it| self.searches.on_board().judge(it).is_some())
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
