//! The engine as the page sees it: ask, and get a reply or a fault, whatever the worker does.

use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use reversi_engine::{Level, Position, Square};
use reversi_reducer::EngineFault;
use reversi_worker::{Job, Refusal, Reply, Request};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::value::RawValue;

use super::worker::Worker;

/// To download and compile the worker, which takes under a second on a slow mobile link.
const START_LIMIT: Duration = Duration::from_secs(10);
/// For Easy to Expert, which take 100 ms at most on a desktop.
const SHORT_SEARCH_LIMIT: Duration = Duration::from_secs(8);
/// For the rest. Master takes 4 s at most on a desktop, and some times that on an old phone.
const LONG_SEARCH_LIMIT: Duration = Duration::from_secs(40);

/// Whoever asked reads these, which keeps the reading of an analysis out of the first download.
type Json = Box<RawValue>;
type Message = reversi_worker::Message<Json, Json>;

/// A worker of its own, started on first use, that answers one request at a time.
///
/// A worker that fails to load, crashes or hangs is replaced once for each request.
#[derive(Clone, Copy)]
pub struct Engine {
    connection: StoredValue<Connection, LocalStorage>,
    downloading: RwSignal<bool>,
}

#[derive(Default)]
struct Connection {
    link: Link,
    pending: Option<Pending>,
    /// Counts the time limits set, so that only the latest can run out.
    watchdog: u32,
    last_id: u32,
}

#[derive(Default)]
enum Link {
    #[default]
    None,
    Starting(Worker),
    Ready(Worker),
}

struct Pending {
    job: Job,
    restarted: bool,
    on_progress: Rc<dyn Fn(Json)>,
    on_reply: Box<dyn FnOnce(Result<Json, EngineFault>)>,
}

impl Engine {
    pub fn new() -> Self {
        Self {
            connection: StoredValue::new_local(Connection::default()),
            downloading: RwSignal::new(false),
        }
    }

    /// Whether the worker, or the weights that a request needs, are still on their way.
    pub fn is_downloading(self) -> Memo<bool> {
        Memo::new(move |_| self.downloading.get())
    }

    /// Starts the worker now, so that the first request need not wait for it.
    pub fn warm_up(self) {
        let connection = &mut *self.connection.write_value();
        if let Link::None = connection.link
            && let Some(worker) = Worker::spawn("worker.js", move |message| self.receive(message))
        {
            connection.link = Link::Starting(worker);
            self.downloading.set(true);
        }
    }

    /// [Asks](Self::ask) for the computer's move.
    pub fn choose(
        self,
        position: Position,
        level: Level,
        seed: u32,
        on_move: impl FnOnce(Result<Square, EngineFault>) + 'static,
    ) {
        self.ask(
            Request::Move { position, level, seed },
            |IgnoredAny| (),
            move |reply: Result<Reply<IgnoredAny>, _>| {
                on_move(reply.and_then(|reply| match reply {
                    Reply::Move { square, .. } => Ok(square),
                    _ => Err(EngineFault::Crashed),
                }));
            },
        );
    }

    /// Cancels any earlier request, and calls `on_reply` later unless this one is cancelled too.
    pub fn ask<P: DeserializeOwned, A: DeserializeOwned>(
        self,
        request: Request,
        on_progress: impl Fn(P) + 'static,
        on_reply: impl FnOnce(Result<Reply<A>, EngineFault>) + 'static,
    ) {
        let on_progress = move |json: Json| _ = read(&json).map(&on_progress);
        let on_reply = move |json: Result<Json, _>| on_reply(json.and_then(|it| read(&it)));
        self.cancel();
        self.connection.update_value(|connection| {
            connection.last_id = connection.last_id.wrapping_add(1);
            let job = Job { id: connection.last_id, request };
            let (on_progress, on_reply) = (Rc::new(on_progress), Box::new(on_reply));
            connection.pending = Some(Pending { job, restarted: false, on_progress, on_reply });
        });
        self.send();
    }

    /// Forgets the request. A search cannot be interrupted, so a long one takes its worker with it.
    pub fn cancel(self) {
        let connection = &mut *self.connection.write_value();
        if let Some(Pending { job, .. }) = connection.pending.take()
            && job.request.needs_weights()
            && let Link::Ready(_) = connection.link
        {
            connection.link = Link::None;
        }
    }

    pub fn is_idle(self) -> bool {
        self.connection.read_value().pending.is_none()
    }

    /// Ends the worker. The next request starts another.
    pub fn shut_down(self) {
        self.connection.write_value().link = Link::None;
    }

    /// Sends the pending job if the worker is ready for it. If not, `Message::Ready` leads back here.
    fn send(self) {
        self.warm_up();
        self.connection.with_value(|connection| {
            if let (Link::Ready(worker), Some(pending)) = (&connection.link, &connection.pending) {
                worker.send(&pending.job);
            }
        });
        self.reset_watchdog();
    }

    fn reset_watchdog(self) {
        let connection = &mut *self.connection.write_value();
        let Some(Pending { job, .. }) = &connection.pending else { return };
        let (limit, fault) = match connection.link {
            Link::None => (Duration::ZERO, EngineFault::NotLoaded),
            Link::Starting(_) => (START_LIMIT, EngineFault::NotLoaded),
            Link::Ready(_) if job.request.can_take_long() => {
                (LONG_SEARCH_LIMIT, EngineFault::TimedOut)
            }
            Link::Ready(_) => (SHORT_SEARCH_LIMIT, EngineFault::TimedOut),
        };
        connection.watchdog = connection.watchdog.wrapping_add(1);
        let watchdog = connection.watchdog;
        let expire = move || {
            if self.connection.with_value(|connection| {
                connection.watchdog == watchdog && connection.pending.is_some()
            }) {
                self.fail(fault);
            }
        };
        set_timeout(expire, limit);
    }

    fn receive(self, message: Option<Message>) {
        match message {
            Some(Message::Ready) => {
                self.downloading.set(false);
                // It says so again once the weights are in, and has the job by then.
                if self.connection.write_value().mark_ready() {
                    self.send();
                }
            }
            Some(Message::Downloading) => {
                self.downloading.set(true);
                self.reset_watchdog();
            }
            Some(Message::Progress(id, _) | Message::Done { id, .. })
                if !self.connection.read_value().awaits(id) => {}
            Some(Message::Progress(_, progress)) => self.pass_on(progress),
            Some(Message::Done { outcome: Ok(reply), .. }) => self.reply(Ok(reply)),
            Some(Message::Done { outcome: Err(refusal), .. }) => {
                // So that Retry downloads everything afresh.
                self.shut_down();
                self.reply(Err(fault_of(refusal)));
            }
            _ if matches!(self.connection.read_value().link, Link::Ready(_)) => {
                self.fail(EngineFault::Crashed)
            }
            _ => self.fail(EngineFault::NotLoaded),
        }
    }

    /// A search that reports is not hung, however long it takes.
    fn pass_on(self, progress: Json) {
        self.reset_watchdog();
        let listener =
            self.connection.read_value().pending.as_ref().map(|it| it.on_progress.clone());
        if let Some(on_progress) = listener {
            on_progress(progress);
        }
    }

    fn fail(self, fault: EngineFault) {
        let first_failure = {
            let connection = &mut *self.connection.write_value();
            connection.link = Link::None;
            let pending = connection.pending.as_mut();
            pending.is_some_and(|pending| !std::mem::replace(&mut pending.restarted, true))
        };
        if first_failure { self.send() } else { self.reply(Err(fault)) }
    }

    fn reply(self, reply: Result<Json, EngineFault>) {
        // The connection is let go first, because `on_reply` may well ask again.
        let pending = self.connection.write_value().pending.take();
        if let Some(Pending { on_reply, .. }) = pending {
            on_reply(reply);
        }
    }
}

impl Connection {
    fn awaits(&self, id: u32) -> bool {
        self.pending.as_ref().is_some_and(|pending| pending.job.id == id)
    }

    /// Returns whether the worker was starting.
    fn mark_ready(&mut self) -> bool {
        let was_starting = matches!(self.link, Link::Starting(_));
        if let Link::Starting(worker) | Link::Ready(worker) = std::mem::take(&mut self.link) {
            self.link = Link::Ready(worker);
        }
        was_starting
    }
}

fn read<T: DeserializeOwned>(json: &RawValue) -> Result<T, EngineFault> {
    serde_json::from_str(json.get()).or(Err(EngineFault::Crashed))
}

const fn fault_of(refusal: Refusal) -> EngineFault {
    match refusal {
        Refusal::WeightsMissing => EngineFault::WeightsMissing,
        Refusal::WeightsDamaged => EngineFault::WeightsDamaged,
        Refusal::NoMove => EngineFault::Crashed,
    }
}
