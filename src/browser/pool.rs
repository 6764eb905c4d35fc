//! The engines that analyse: one pool of workers for every feature, each started when first needed.

use std::rc::Rc;

use leptos::prelude::*;
use reversi_analysis::{Order, Query, Queue};
use reversi_engine::{Analysis, Effort, Position, Progress};
use reversi_reducer::EngineFault;
use reversi_worker::{Reply, Request};

use super::Engine;

/// Each takes some 50 MB, and beyond this a review waits for its longest search anyway.
const MOST: usize = 6;

/// Who wants a search, the most pressing first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Client {
    /// Nobody. It comes first, since taking its worker would undo its work.
    WarmUp,
    Coach,
    Task,
    Review,
    Backlog,
}

/// What a client hears of one.
pub enum Heard {
    Progress(Progress),
    Answer(Result<Analysis, EngineFault>),
}

#[derive(Clone, Copy)]
pub struct Pool(StoredValue<Workers, LocalStorage>);

type Listener = Rc<dyn Fn(Query, Heard)>;

struct Workers {
    engines: Vec<Engine>,
    queue: Queue<Client>,
    listeners: [Option<Listener>; 5],
}

impl Pool {
    /// A quarter of the cores is left for the page and the live game.
    pub fn new() -> Self {
        let cores = window().navigator().hardware_concurrency() as usize;
        let count = (cores - cores / 4).clamp(1, MOST);
        let engines = (0..count).map(|_| Engine::new()).collect();
        Self(StoredValue::new_local(Workers {
            engines,
            queue: Queue::new(count),
            listeners: Default::default(),
        }))
    }

    pub fn size(self) -> usize {
        self.0.read_value().engines.len()
    }

    /// Has one worker load the engine, the weights and the book, before a review needs them.
    pub fn warm_up(self) {
        self.want(Client::WarmUp, &[Query { position: Position::START, effort: Effort::Quick }]);
    }

    pub fn listen(self, client: Client, hear: impl Fn(Query, Heard) + 'static) {
        self.0.write_value().listeners[client as usize] = Some(Rc::new(hear));
    }

    /// Takes `queries` in place of whatever `client` wanted before.
    pub fn want(self, client: Client, queries: &[Query]) {
        let orders = self.0.write_value().queue.want(client, queries);
        orders.into_iter().for_each(|order| self.obey(order));
    }

    /// Ends the searches of `client`, and frees the memory of the idle workers. A review often
    /// follows a review or a practice game, so those leave one.
    pub fn stop(self, client: Client) {
        let orders = self.0.write_value().queue.stop(client);
        orders.into_iter().for_each(|order| self.obey(order));
        let engines = self.0.read_value().engines.clone().into_iter();
        let spared = usize::from(matches!(client, Client::Review | Client::Coach));
        engines.skip(spared).filter(|engine| engine.is_idle()).for_each(Engine::shut_down);
    }

    fn obey(self, order: Order) {
        let engine = |worker: usize| self.0.read_value().engines[worker];
        match order {
            Order::Stop(worker) => engine(worker).cancel(),
            Order::Start(worker, Query { position, effort }) => engine(worker).ask(
                Request::Analyse { position, effort },
                move |progress| {
                    let job = self
                        .0
                        .read_value()
                        .queue
                        .job(worker)
                        .filter(|_| progress != Progress::Working);
                    self.pass_on(job, Heard::Progress(progress));
                },
                move |reply| self.answered(worker, reply),
            ),
        }
    }

    fn answered(self, worker: usize, reply: Result<Reply, EngineFault>) {
        let answer = reply.and_then(|reply| match reply {
            Reply::Analyse(analysis) => Ok(analysis),
            _ => Err(EngineFault::Crashed),
        });
        let job = self.0.write_value().queue.finish(worker);
        self.pass_on(job, Heard::Answer(answer));
        let orders = self.0.write_value().queue.fill();
        orders.into_iter().for_each(|order| self.obey(order));
    }

    fn pass_on(self, job: Option<(Client, Query)>, heard: Heard) {
        let Some((client, query)) = job else { return };
        // The pool is let go first, because the client may well want something else.
        let listener = self.0.read_value().listeners[client as usize].clone();
        if let Some(hear) = listener {
            hear(query, heard);
        }
    }
}
