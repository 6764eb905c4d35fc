use reversi_analysis::Order::{Start, Stop};
use reversi_analysis::{Query, Queue};
use reversi_engine::{Effort, Position, Scoring, Share};

/// Four different searches.
fn queries(effort: Effort) -> [Query; 4] {
    let after = |name: &str| Position::START.play(name.parse().unwrap()).unwrap();
    ["d3", "c4", "f5", "e6"].map(|name| Query { position: after(name), effort })
}

#[test]
fn the_most_pressing_searches_start_first_and_none_twice() {
    let ([a, b, c, _], mut queue) = (queries(Effort::Quick), Queue::new(2));
    assert_eq!(queue.want(0, &[a, b, c]), [Start(0, a), Start(1, b)]);
    assert_eq!(queue.want(0, &[b, a, c]), []);
    assert_eq!((queue.finish(1), queue.fill()), (Some((0, b)), vec![Start(1, c)]));
}

#[test]
fn an_earlier_client_takes_a_worker_from_a_later_one_which_gets_it_back() {
    let ([a, b, c, d], mut queue) = (queries(Effort::Quick), Queue::new(2));
    queue.want(1, &[a, b]);
    assert_eq!(queue.want(2, &[d]), []);
    assert_eq!(queue.want(0, &[c]), [Stop(1), Start(1, c)]);
    queue.finish(1);
    assert_eq!(queue.fill(), [Start(1, b)]);
}

#[test]
fn a_search_that_is_no_longer_wanted_is_stopped_only_if_it_is_endless_or_its_client_has_left() {
    let ([a, b, ..], [endless, ..]) =
        (queries(Effort::Quick), queries(Effort::Unlimited(Scoring::Discs, Share::WHOLE)));
    let mut queue = Queue::new(2);
    queue.want(0, &[endless, a]);
    assert_eq!(queue.want(0, &[b]), [Stop(0), Start(0, b)]);
    assert_eq!((queue.want(0, &[]), queue.stop(1)), (vec![], vec![]));
    assert_eq!(queue.stop(0), [Stop(0), Stop(1)]);
}
