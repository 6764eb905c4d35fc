//! What a page hears while a job is under way.

use reversi_engine::{Book, Effort, Position, Progress, Scoring, Share, Weights, analyse};
use reversi_worker::{Job, Message, Reply, Request};

const NINE_EMPTIES: &str = "X-O-OOOOXXO-OOOOOXXXOOOOXXOXOOOOXXOXXXXO-XOOOOX---XX-OXX-OXXXOOO O";

#[test]
fn an_analysis_reports_progress_and_ends_as_one_that_reports_none() {
    let weights = Weights::from_bytes(include_bytes!("../../../public/weights.bin")).unwrap();
    let position: Position = NINE_EMPTIES.parse().unwrap();
    let effort = Effort::Unlimited(Scoring::Tournament, Share::WHOLE);
    let job = Job { id: 7, request: Request::Analyse { position, effort } };

    let read = |text: &str| serde_json::from_str::<Message>(text).unwrap();
    let mut posted = Vec::new();
    let sent = Job::from_json(&serde_json::to_string(&job).unwrap());
    let last = read(&sent.run(&weights, &Book::default(), |text| posted.push(read(text))));

    assert!(matches!(posted[..], [Message::Progress(7, Progress::Reached(..)), ..]));
    let outcome = Ok(Reply::Analyse(analyse(position, effort, &weights)));
    assert_eq!(last, Message::Done { id: 7, outcome });
}
