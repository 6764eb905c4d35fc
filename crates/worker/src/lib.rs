//! The engine behind a web worker's messages: a [`Job`] goes in, and [`Message`]s come out.
//!
//! The worker owns no game and keeps nothing between jobs but the weights and the book, so the page
//! may replace it at any moment. `worker.js` carries the messages, as JSON text.

mod protocol;

use std::ops::ControlFlow;

pub use protocol::{Job, Message, Refusal, Reply, Request};
use reversi_engine::{
    Book, ChooseError, Progress, Solution, Weights, analyse_with_progress, choose_move, solve,
};

impl Job {
    /// Reads what the page sent.
    ///
    /// # Panics
    /// If that is not a job. The page then hears of a crash.
    pub fn from_json(text: &str) -> Self {
        let Ok(job) = serde_json::from_str(text) else { panic!("this is not a job: {text}") };
        job
    }

    /// Does the job, and returns the last message for the page as JSON. Earlier ones go to `post`.
    pub fn run(&self, weights: &Weights, book: &Book, mut post: impl FnMut(&str)) -> String {
        let report = |progress| post(&Message::Progress(self.id, progress).to_json());
        Message::Done { id: self.id, outcome: answer(&self.request, weights, book, report) }
            .to_json()
    }
}

impl Message {
    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}

/// Does what `request` asks. An analysis tells `report` how it is getting on.
///
/// # Errors
/// If it asks for a move where there is none.
pub fn answer(
    request: &Request,
    weights: &Weights,
    book: &Book,
    mut report: impl FnMut(Progress),
) -> Result<Reply, Refusal> {
    match *request {
        Request::Move { position, level, seed } => {
            if let Some(square) = book.choose(position, seed.into()).filter(|_| level.uses_book()) {
                return Ok(Reply::Move { square, nodes: 0 });
            }
            match choose_move(position, level, seed.into(), Some(weights)) {
                Ok(choice) => Ok(Reply::Move { square: choice.square, nodes: choice.nodes }),
                Err(ChooseError::NoWeights) => Err(Refusal::WeightsMissing),
                Err(ChooseError::NoMove) => Err(Refusal::NoMove),
            }
        }
        Request::Analyse { position, effort } => {
            if let Some(analysis) = book.analyse(position, effort, weights) {
                return Ok(Reply::Analyse(analysis));
            }
            let analysis = analyse_with_progress(position, effort, weights, &mut |progress| {
                report(progress);
                ControlFlow::Continue(())
            });
            Ok(Reply::Analyse(analysis.expect("the page stops a search by ending its worker")))
        }
        Request::Solve { position, scoring } => {
            let Solution { square, score, nodes } = solve(position, scoring, weights);
            Ok(Reply::Solve { square, score, nodes })
        }
    }
}
