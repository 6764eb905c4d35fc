//! What a row says about its game.

use reversi_engine::{Color, Game, Outcome, Position, Square};
use reversi_library::Row;
use reversi_library::protocol::Candidate;
use reversi_messages::{Message, msg};
use reversi_records::{Label, parse_day};
use reversi_save::{Labels, Round, player_name};

use crate::language::{say, t};

/// How many moves stand for a game that has no names.
const OPENING_MOVES: usize = 4;

/// A row's first line, and the parts of its second.
pub struct Caption {
    pub title: String,
    pub details: Vec<String>,
}

pub fn of_row(row: &Row) -> Caption {
    let (game, labels, round) = (row.game.game(), row.game.labels(), row.game.round());
    let (title, mut parts) = match round {
        Some(round) if round.settings().has_computer() => {
            let side = round.settings().color;
            let side = match round.is_for_the_record() {
                true => t!("row-as", side),
                false => t!("row-practice-as", side),
            };
            let has_both_names = !labels.dark.is_empty() && !labels.light.is_empty();
            let name = [&labels.dark, &labels.light].into_iter().find(|name| !name.is_empty());
            let names = if has_both_names { players(labels) } else { name.map(|it| isolated(it)) };
            (say(against_computer(round)), vec![Some(side), names])
        }
        Some(_) => match players(labels) {
            Some(players) => (players, vec![Some(t!("source-two-players"))]),
            None => (t!("source-two-players"), vec![game.position().outcome().map(result)]),
        },
        None if row.game.is_analysis() => {
            let title = t!("row-analysis", of = players(labels).unwrap_or_else(|| opening(game)));
            (title, vec![length(game)])
        }
        None => (title(game, labels), vec![to_move(game), length(game)]),
    };
    let stage = if row.is_on_board { t!("row-in-progress") } else { t!("ending-unfinished") };
    parts.insert(0, row.game.can_resume().then_some(stage));
    parts.extend(occasion(labels));
    parts.push(round.is_some_and(Round::used_undo).then(|| t!("row-used-undo")));
    if round.is_none() && !row.game.is_analysis() && parts.iter().all(Option::is_none) {
        parts.push(Some(t!("source-imported")));
    }
    parts.push((!row.game.variations().is_empty()).then(|| t!("row-variations")));
    Caption { title, details: parts.into_iter().flatten().collect() }
}

pub fn of_candidate(Candidate { number, game, .. }: &Candidate) -> Caption {
    let number = t!("row-number", number = *number);
    let Some(game) = game else { return Caption { title: number, details: Vec::new() } };
    let (title, number) =
        match players(game.labels()).or_else(|| problem(game.game(), game.labels())) {
            Some(title) => (title, Some(number)),
            None => (number, None),
        };
    let parts = [number].into_iter().chain(occasion(game.labels()));
    let parts = parts.chain([to_move(game.game()), length(game.game())]);
    Caption { title, details: parts.into_iter().flatten().collect() }
}

fn title(game: &Game, labels: &Labels) -> String {
    players(labels).or_else(|| problem(game, labels)).unwrap_or_else(|| opening(game))
}

/// A set position goes by the first line of its note.
fn problem(game: &Game, labels: &Labels) -> Option<String> {
    labels.note.lines().next().filter(|_| is_problem(game)).map(str::to_owned)
}

fn to_move(game: &Game) -> Option<String> {
    is_problem(game).then(|| t!("row-to-move", side = game.start().turn()))
}

fn is_problem(game: &Game) -> bool {
    game.start() != Position::START && !game.position().is_over()
}

fn against_computer(round: &Round) -> Message {
    let (level, you) = (round.settings().level, round.settings().color);
    match round.position().outcome() {
        Some(Outcome::Win(side)) if side == you => msg!("row-beat", level),
        Some(Outcome::Win(_)) => msg!("row-lost-to", level),
        Some(Outcome::Draw) => msg!("row-drew-with", level),
        None => msg!("row-against", level),
    }
}

fn result(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(side) => t!("ending-won-by", side),
        Outcome::Draw => t!("ending-drawn"),
    }
}

fn players(Labels { dark, light, .. }: &Labels) -> Option<String> {
    let name = |name, side: Color| {
        Label::new(name).map_or_else(|| say(side), |name| isolated(&say(player_name(&name))))
    };
    (!dark.is_empty() || !light.is_empty()).then(|| {
        t!("row-players", dark = name(dark, Color::Dark), light = name(light, Color::Light))
    })
}

/// The marks keep text that reads right to left in its place.
fn isolated(text: &str) -> String {
    format!("\u{2068}{text}\u{2069}")
}

fn opening(game: &Game) -> String {
    let moves = game.moves();
    match moves.len() {
        0 => t!("row-position"),
        1..=OPENING_MOVES => Square::spaced(moves),
        _ => Square::spaced(&moves[..OPENING_MOVES]) + " …",
    }
}

/// A finished game has its score instead.
fn length(game: &Game) -> Option<String> {
    let count = game.moves().len();
    (count > 0 && !game.position().is_over()).then(|| t!("row-moves", count))
}

fn occasion(Labels { event, date, .. }: &Labels) -> [Option<String>; 2] {
    [(!event.is_empty()).then(|| isolated(event)), (!date.is_empty()).then(|| day(date))]
}

/// A whole date as the language writes one. Anything else stays as its source wrote it.
fn day(date: &str) -> String {
    let Some(date) = parse_day(date) else { return isolated(date) };
    let [month, day] = [date.month().into(), date.day()].map(u32::from);
    t!("row-date", year = date.year().to_string(), month, day)
}
