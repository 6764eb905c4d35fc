//! What the coach says on its tour.

use reversi_analysis::{Moment, SecondTry};
use reversi_board::Tone;
use reversi_board::phrases::{sentence, tournament_score};
use reversi_messages::{Message, msg};

use crate::guide::Step;
use crate::{Remarks, Review, Stage};

impl Review {
    /// The remarks on the tour's present step, if the reader is on it.
    pub(crate) fn guide_remarks(&self) -> Option<Remarks> {
        let (step, stage) = (self.guide?, self.stage()?);
        let Some(summary) = self.summary() else {
            let title = if step == Step::Practice {
                msg!("guide-finding-turn")
            } else {
                msg!("review-analysing")
            };
            return Some(Remarks::plain(title, msg!("guide-to-go", count = self.report.unsettled)));
        };
        let remarks = match (step, self.moment()) {
            (Step::Question(_), Some(moment)) => self.question(moment),
            (_, Some(moment)) => self.reply(moment),
            (_, None) => {
                let count = summary.moments.len();
                let (tone, text) = match summary.praise.clone() {
                    Some(praise) => (Tone::Good, praise.message.then([summary.story.clone()])),
                    None => (Tone::Plain, summary.story.clone()),
                };
                let text = text.then(tournament_score(self.record.game.position()));
                Remarks { tone, ..Remarks::plain(msg!("guide-opening", count), text) }
            }
        };
        Some(Remarks { lesson: summary.lesson.filter(|_| stage == Stage::End), ..remarks })
    }

    fn question(&self, moment: &Moment) -> Remarks {
        let (side, square) = (moment.side(), moment.explanation.valued.ply.square);
        let title = match self.you() == Some(side) {
            true => msg!("guide-question"),
            false => msg!("guide-question-for", side),
        };
        let (number, side, turned) =
            (moment.number, self.voice.name(side), moment.is_turning_point);
        let played = msg!("guide-played", number, side, square, turned);
        Remarks { badge: Some(self.counter()), ..Remarks::plain(title, played) }
    }

    fn reply(&self, moment: &Moment) -> Remarks {
        let (why, ply) = (self.explanation(), moment.explanation.valued.ply);
        let why = why.as_ref().unwrap_or(&moment.explanation);
        let best = why.better();
        let tried = self.attempt().zip(self.values_of(ply.before));
        let (tone, title) = match tried.map(|((it, how), moves)| (it.ply.square, moves, how)) {
            None => (Tone::Plain, msg!("guide-answer", square = best)),
            Some((square, moves, SecondTry::Found)) => (Tone::Good, moves.approval(square)),
            Some((square, _, SecondTry::Better(_))) => {
                (Tone::Fair, msg!("guide-nearly", square, best))
            }
            Some((square, _, SecondTry::NoBetter)) => {
                (Tone::Bad, msg!("guide-missed", square, best))
            }
        };
        Remarks { tone, badge: Some(self.counter()), ..Remarks::plain(title, why.message()) }
    }

    fn counter(&self) -> Message {
        let (number, all) = self.tour_progress();
        msg!("guide-counter", number, all)
    }

    /// All of the tour's present step, for a screen reader.
    pub(crate) fn spoken_guide(&self) -> Option<Message> {
        let Remarks { title, text, lesson, badge, .. } = self.guide_remarks()?;
        let counter = badge.filter(|_| self.stage() == Some(Stage::Question)).map(sentence);
        let lesson = lesson.map(|it| msg!("guide-lesson", advice = it.advice.clone()));
        Some(sentence(title).then(counter).then([text]).then(self.spoken_contrast()).then(lesson))
    }
}
