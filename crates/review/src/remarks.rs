//! What the review screen says, in print and aloud.

use reversi_analysis::{Branch, Fault, Lead, ValuedMove, Verdict};
use reversi_board::Tone;
use reversi_board::phrases::{pass_after, sentence, tournament_score};
use reversi_engine::{Basis, Color, Ply};
use reversi_messages::{Message, msg};
use reversi_save::player_name;

use crate::long_search::LongSearch;
use crate::{Command, Kind, Review};

/// What the coach says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remarks {
    /// Whether it is good news.
    pub tone: Tone,
    /// Who played what, or a step of the tour.
    pub title: Message,
    /// The verdict, or how far the tour has come.
    pub badge: Option<Message>,
    /// Whole sentences.
    pub text: Message,
    /// What to take away.
    pub lesson: Option<&'static Fault>,
}

impl Remarks {
    pub(crate) const fn plain(title: Message, text: Message) -> Self {
        Self { tone: Tone::Plain, title, badge: None, text, lesson: None }
    }
}

impl Review {
    /// The remarks on the tour's step, or else on the move that the screen is about.
    pub fn remarks(&self) -> Remarks {
        self.guide_remarks().unwrap_or_else(|| match self.subject_line().ply(self.subject()) {
            Some(ply) => self.remarks_on(ply),
            None => Remarks::plain(msg!("review-start"), self.invitation()),
        })
    }

    fn invitation(&self) -> Message {
        let start = self.shown().position();
        match self.kind {
            _ if start.is_over() => msg!("review-no-moves-possible"),
            Kind::Analysis(_) => msg!("review-enter-moves", side = start.turn()),
            Kind::Game | Kind::Explorer => msg!("review-pick-a-square", side = start.turn()),
        }
    }

    /// Reasons are given only from the position before the move, where they can be seen.
    fn remarks_on(&self, ply: Ply) -> Remarks {
        let (title, verdict) = (self.title(ply), self.verdict(self.subject()));
        let (text, lesson) = match self.explanation().filter(|_| self.fell_short(self.subject())) {
            _ if self.is_dealt() => (msg!("review-dealt"), None),
            Some(it) if self.is_explaining() => (it.message(), it.fault()),
            Some(it) => {
                (it.valued.damage().then([msg!("merit-plain", better = it.better())]), None)
            }
            None => (faultless(verdict), None),
        };
        let tone = match verdict {
            Some(Verdict::Best) => Tone::Good,
            Some(Verdict::Inaccuracy) => Tone::Fair,
            Some(Verdict::Mistake) => Tone::Bad,
            _ => Tone::Plain,
        };
        let badge =
            if self.is_dealt() { Some(msg!("dealt")) } else { verdict.map(Verdict::message) };
        let sequel = pass_after(ply).or_else(|| tournament_score(ply.after));
        let text = text.then(sequel.filter(|_| !self.is_explaining()));
        Remarks { tone, title, badge, text, lesson }
    }

    /// Whether the move that the screen is about was on the board before play began.
    fn is_dealt(&self) -> bool {
        let number = self.subject();
        (1..=self.report().given).contains(&number) && !self.subject_line().is_tried(number)
    }

    /// What the line on show is, and how far it has come.
    pub fn line_caption(&self) -> Option<Message> {
        let it = self.comparison()?;
        let square = if it.on_show? == Branch::Better { it.better } else { it.played };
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

    /// Where the figures for the board come from.
    pub fn basis(&self) -> Option<Message> {
        Some(match self.lead()? {
            _ if self.shown().position().is_over() => msg!("basis-result"),
            Lead { exact: true, .. } => msg!("basis-exact"),
            _ if self.move_values().is_some_and(|it| it.basis() == Basis::Book) => {
                msg!("basis-book")
            }
            Lead { exact: false, .. } => msg!("basis-estimate"),
        })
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

    /// What the analysis found: "You made 2 clear mistakes."
    pub(crate) fn mistake_count(&self) -> Message {
        let is_own = |it: &ValuedMove| self.you().is_none_or(|you| you == it.ply.color());
        let count = self.report.mistakes().filter(is_own).count();
        match self.you() {
            _ if self.report.moves.is_empty() => msg!("findings-no-moves"),
            Some(_) => msg!("findings-yours", count),
            None => msg!("findings-both", count),
        }
    }

    /// The step of the tour, or the move that the screen is about and its consequences.
    pub(crate) fn spoken(&self) -> Message {
        self.spoken_guide().unwrap_or_else(|| self.spoken_move())
    }

    fn spoken_move(&self) -> Message {
        let Remarks { tone, title, text, .. } = self.remarks();
        let verdict = match tone {
            Tone::Bad => Some(msg!("spoken-mistake")),
            Tone::Fair => Some(msg!("spoken-inaccuracy")),
            Tone::Plain | Tone::Good => None,
        };
        let board = match self.is_explaining() {
            true => Some(msg!("review-board-before")),
            false => self.outlook().map(sentence),
        };
        let note = self.note().map(|it| msg!("spoken-note", note = it.as_str()));
        sentence(title)
            .then(verdict)
            .then([text])
            .then(self.spoken_contrast())
            .then(board)
            .then(note)
    }

    pub(crate) fn spoken_contrast(&self) -> Option<Message> {
        self.comparison()?.contrast?.text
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
        let Some(line) = self.best_line() else {
            return self.is_thinking().then(|| msg!("thought-begun"));
        };
        // The review's own search may have proved it first.
        let reach = self.long_search().map_or(msg!("thought-exact"), LongSearch::message);
        let (square, exact) = (line.moves()[0], self.move_values()?.is_exact());
        Some(sentence(reach).then([msg!("thought-best", square, exact)]))
    }

    /// Whether [`spoken`](Self::spoken) has all its figures.
    pub(crate) fn has_figures(&self) -> bool {
        let last = self.cursor.ply(self.cursor.depth()).filter(|_| !self.is_explaining());
        if self.guide.is_some() {
            return self.summary.is_some();
        }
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
