//! Jobs that report their progress. A page has to ask for that, since one that knows only
//! [`Message`] would take the reports for a crash.

use std::ops::ControlFlow;

use reversi_engine::{Progress, Weights, analyse_with_progress};
use serde::{Deserialize, Serialize};

#[cfg(doc)]
use crate::Message;
use crate::{Job, Refusal, Reply, Request, answer, from_json, to_json};

/// From the page to the worker: a [`Job`], with one field more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WatchedJob {
    /// Comes back in each [`WatchedMessage`] about it.
    pub id: u32,
    /// What to do.
    pub request: Request,
    /// Whether to report on an analysis under way. A plain job does not ask.
    #[serde(default)]
    pub progress: bool,
}

/// From the worker to the page: a [`Message`], with one case more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WatchedMessage {
    /// As [`Message::Ready`].
    Ready,
    /// As [`Message::Downloading`].
    Downloading,
    /// News of the job with this id: the silence is a long search, not a hang.
    Progress(u32, Progress),
    /// As [`Message::Done`].
    Done {
        /// The job's id.
        id: u32,
        /// What came of it.
        outcome: Result<Reply, Refusal>,
    },
}

impl From<Job> for WatchedJob {
    fn from(Job { id, request }: Job) -> Self {
        Self { id, request, progress: true }
    }
}

impl WatchedJob {
    /// Reads what the page sent, which may also be a plain job.
    ///
    /// # Panics
    /// If that is neither. The page then hears of a crash.
    pub fn from_json(text: &str) -> Self {
        from_json(text)
    }

    /// Does the job, and returns the last message for the page as JSON. Earlier ones go to `post`.
    pub fn run(&self, weights: &Weights, mut post: impl FnMut(&str)) -> String {
        let outcome = match self.request {
            Request::Analyse { position, effort } if self.progress => {
                let analysis = analyse_with_progress(position, effort, weights, &mut |progress| {
                    post(&to_json(&WatchedMessage::Progress(self.id, progress)));
                    ControlFlow::Continue(())
                });
                Ok(Reply::Analyse(analysis.expect("the page stops a search by ending its worker")))
            }
            _ => answer(&self.request, Some(weights)),
        };
        to_json(&WatchedMessage::Done { id: self.id, outcome })
    }
}
