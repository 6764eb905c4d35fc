//! The library in IndexedDB: each game or collection as text under its key, their index, and the results of
//! reviews.
//!
//! A connection lasts for one transaction, so no tab ever holds up another's upgrade.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use futures_channel::mpsc;
use futures_util::StreamExt;
use idb::{Database, DatabaseEvent, Factory, ObjectStore, Request, Transaction, TransactionMode};
use js_sys::{Array, Promise, Reflect};
use leptos::prelude::*;
use reversi_analysis::GameValues;
use reversi_engine::Game;
use reversi_library::{Index, StorageFault, Stored};
use reversi_save::GameId;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::BroadcastChannel;

const NAME: &str = "reversi";
/// Each version shuts out older tabs, which would misread its games.
const VERSION: u32 = 4;
/// Safari may never answer. A sound database takes milliseconds, but the page may be busy.
const OPENING_LIMIT: Duration = Duration::from_secs(8);
const GAMES: &str = "games";
const INDEX: &str = "index";
/// The index has this key from an upgrade until it has been built again.
const INCOMPLETE: &str = "incomplete";
/// These can be worked out again, so a failure to store or find one is told to nobody.
const REVIEWS: &str = "reviews";
/// How many reviews are kept of games that the library does not have.
const MAX_STRAY_REVIEWS: usize = 100;

/// Every stored text, a line each.
pub async fn load() -> Result<String, StorageFault> {
    read(GAMES, async |games| all(&games).await).await
}

/// Those of the texts that are there, a line each.
pub async fn fetch(keys: &[GameId]) -> Result<String, StorageFault> {
    let texts = read(GAMES, async |it| get(&it, keys.iter().map(GameId::to_string)).await).await?;
    Ok(Vec::from_iter(texts.into_iter().flatten()).join("\n"))
}

/// Every shard of the index.
pub async fn index() -> Result<String, StorageFault> {
    let whole = async |index: ObjectStore| match index.get(JsValue::from(INCOMPLETE))?.await? {
        Some(_) => Ok(None),
        None => all(&index).await.map(Some),
    };
    if let Some(text) = read(INDEX, whole).await? {
        return Ok(text);
    }
    let mut built = None;
    let stored = change([GAMES, INDEX], async |[games, index]| {
        let games = Vec::from_iter(all(&games).await?.lines().filter_map(Stored::from_text));
        let built = built.insert(Index::default());
        games.iter().for_each(|game| built.insert(game));
        add_to_index(&index, &games).await?;
        index.delete(JsValue::from(INCOMPLETE)).map(drop)
    });
    // If storage is full, it is built again next time.
    _ = stored.await;
    built.map(|index| index.to_string()).ok_or(StorageFault::Unreachable)
}

/// Merges `changed` with what is stored.
pub async fn write(changed: &[Stored]) -> Result<(), StorageFault> {
    change([GAMES, INDEX], async |[games, index]| {
        let stored = get(&games, changed.iter().map(|game| game.key().to_string())).await?;
        let merged = changed.iter().zip(stored).filter_map(|(game, it)| game.over(it.as_deref()));
        let merged = Vec::from_iter(merged);
        for game in &merged {
            games.put(&game.to_text().into(), Some(&js(game.key())))?;
        }
        add_to_index(&index, &merged).await
    })
    .await
}

async fn add_to_index(index: &ObjectStore, games: &[Stored]) -> Result<(), idb::Error> {
    let mut shards: BTreeMap<String, Vec<&Stored>> = BTreeMap::new();
    games.iter().for_each(|game| shards.entry(Index::shard(game.key())).or_default().push(game));
    let stored = get(index, shards.keys().cloned()).await?;
    for ((name, games), text) in shards.into_iter().zip(stored) {
        let mut shard = Index::read(&text.unwrap_or_default());
        games.into_iter().for_each(|game| shard.insert(game));
        index.put(&shard.to_string().into(), Some(&name.into()))?;
    }
    Ok(())
}

/// The results that today's analysis gave for `game`, if they were kept.
pub async fn review(game: &Game) -> Option<String> {
    let stored = read(REVIEWS, async |reviews| reviews.get(js(review_key(game)))?.await).await;
    let stored = stored.ok()??.as_string()?;
    let (version, results) = stored.split_once('\n')?;
    // Version 2 of the database named the release instead, and had the first analysis.
    let version = if version.starts_with("app-") { "1" } else { version };
    (version == GameValues::VERSION).then(|| results.to_owned())
}

/// Keeps the results of a finished review, in place of any from another version of the analysis.
pub async fn keep_review(game: Game, results: String) {
    let (key, text) = (review_key(&game), format!("{}\n{results}", GameValues::VERSION));
    _ = forget_stray_reviews(key).await;
    _ = change([REVIEWS], async |[it]| it.put(&text.into(), Some(&js(key))).map(drop)).await;
}

/// Nothing says which are the oldest, so at the limit all go. A library game's review never does.
async fn forget_stray_reviews(spared: GameId) -> Result<(), StorageFault> {
    let keys = read(REVIEWS, async |reviews| reviews.get_all_keys(None, None)?.await).await?;
    let mut strays: BTreeSet<GameId> =
        keys.iter().filter_map(|key| key.as_string()?.parse().ok()).collect();
    strays.remove(&spared);
    if strays.len() >= MAX_STRAY_REVIEWS {
        for (start, moves) in Index::read(&index().await?).games() {
            strays.remove(&GameId::of_moves(start, moves));
        }
    }
    if strays.len() >= MAX_STRAY_REVIEWS { forget(strays).await } else { Ok(()) }
}

pub async fn forget_reviews(games: Vec<Game>) {
    _ = forget(games.iter().map(review_key).collect()).await;
}

async fn forget(keys: BTreeSet<GameId>) -> Result<(), StorageFault> {
    change([REVIEWS], async |[it]| keys.iter().try_for_each(|&key| it.delete(js(key)).map(drop)))
        .await
}

fn review_key(game: &Game) -> GameId {
    GameId::of_moves(game.start(), game.moves())
}

/// Lets each tab know when another has written.
#[derive(Clone, Copy)]
pub struct OtherTabs(StoredValue<Option<BroadcastChannel>, LocalStorage>);

impl OtherTabs {
    pub fn new() -> Self {
        Self(StoredValue::new_local(BroadcastChannel::new("reversi.library").ok()))
    }

    pub fn listen(self, written: impl Fn() + 'static) {
        if let Some(channel) = &*self.0.read_value() {
            let listener = Closure::<dyn Fn()>::new(written).into_js_value();
            channel.set_onmessage(Some(listener.unchecked_ref()));
        }
    }

    pub fn tell(self) {
        if let Some(channel) = &*self.0.read_value() {
            _ = channel.post_message(&JsValue::NULL);
        }
    }
}

/// Every text of a table, a line each.
async fn all(table: &ObjectStore) -> Result<String, idb::Error> {
    // One string enters the page's memory much faster than ten thousand do.
    let texts: Array = table.get_all(None, None)?.await?.into_iter().collect();
    Ok(texts.join("\n").into())
}

/// The text under each key.
async fn get(
    table: &ObjectStore,
    keys: impl Iterator<Item = String>,
) -> Result<Vec<Option<String>>, idb::Error> {
    let reads = keys.map(|key| table.get(JsValue::from(key))).collect::<Result<Vec<_>, _>>()?;
    // Requests are answered in order, so one more stands for them all.
    table.get(JsValue::from(""))?.await?;
    reads.into_iter().map(|read| Ok(read.result()?.as_string())).collect()
}

async fn read<T>(
    table: &str,
    work: impl AsyncFnOnce(ObjectStore) -> Result<T, idb::Error>,
) -> Result<T, StorageFault> {
    let (_, [table]) = begin([table], TransactionMode::ReadOnly).await?;
    work(table).await.or(Err(StorageFault::Unreachable))
}

/// Returns once the transaction is over. `work` may wait for its requests and for nothing else.
async fn change<const N: usize>(
    tables: [&str; N],
    work: impl AsyncFnOnce([ObjectStore; N]) -> Result<(), idb::Error>,
) -> Result<(), StorageFault> {
    let (mut transaction, tables) = begin(tables, TransactionMode::ReadWrite).await?;
    if work(tables).await.is_err() {
        _ = transaction.abort();
        return Err(StorageFault::Refused);
    }
    // The crate's own future ends at a request's error, and drops the listener for the abort.
    let end = Promise::new(&mut |completed, aborted| {
        transaction.on_complete(move |event| _ = completed.call0(&event));
        transaction.on_abort(move |event| _ = aborted.call0(&event));
    });
    JsFuture::from(end).await.map(drop).or(Err(StorageFault::Refused))
}

async fn begin<const N: usize>(
    tables: [&str; N],
    mode: TransactionMode,
) -> Result<(Transaction, [ObjectStore; N]), StorageFault> {
    let database = open_in_time(factory()?).await.ok_or(StorageFault::Unreachable)?;
    let transaction = database.transaction(&tables, mode);
    // This takes effect once the transaction is over.
    database.close();
    let transaction = transaction.or(Err(StorageFault::Unreachable))?;
    let tables = Vec::from_iter(tables.iter().flat_map(|table| transaction.object_store(table)));
    Ok((transaction, tables.try_into().or(Err(StorageFault::Unreachable))?))
}

fn factory() -> Result<Factory, StorageFault> {
    let found = Reflect::get(&window(), &"indexedDB".into()).or(Err(StorageFault::Unreachable))?;
    if found.is_falsy() {
        return Err(StorageFault::Absent);
    }
    Factory::new().or(Err(StorageFault::Unreachable))
}

async fn open_in_time(factory: Factory) -> Option<Database> {
    let (answer, mut answers) = mpsc::unbounded();
    let give_up = answer.clone();
    set_timeout(move || _ = give_up.unbounded_send(None), OPENING_LIMIT);
    spawn_local(async move {
        // One that opens too late must not hold up another tab's upgrade.
        if let Err(late) = answer.unbounded_send(open(factory).await.ok()) {
            late.into_inner().inspect(Database::close);
        }
    });
    answers.next().await?
}

async fn open(factory: Factory) -> Result<Database, idb::Error> {
    let mut request = factory.open(NAME, Some(VERSION))?;
    request.on_upgrade_needed(|event| {
        // The games and reviews stay as they are. If a table is not made, the next transaction fails.
        let create = |table| event.database()?.create_object_store(table, Default::default());
        _ = event.database().and_then(|database| database.delete_object_store(INDEX));
        if let [Err(_), _, Ok(index)] = [GAMES, REVIEWS, INDEX].map(create) {
            _ = index.put(&"".into(), Some(&INCOMPLETE.into()));
        }
    });
    request.await
}

fn js(key: GameId) -> JsValue {
    key.to_string().into()
}
