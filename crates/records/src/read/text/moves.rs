//! Hands the tokens of one game to the rules, once it is known what each number in it is.

use itertools::Itertools;
use reversi_engine::Ply;

use super::tokens::{Kind, Lead, Token};
use crate::Fault;
use crate::replay::Replay;

/// The first `legal` squares are known to be playable.
pub fn play(mut tokens: Vec<Token>, legal: usize, mut replay: Replay) -> Replay {
    mark_numbers(&mut tokens);
    let first = tokens.iter().position(|token| token.square().is_some()).unwrap_or(0);
    // No reply is also a first move, so what stands before a legal one is not a damaged move.
    let opens = legal > 0 && !replay.has_start && replay.moves_played() == 0;
    if legal < replay.position().empties().len() {
        mark_lone_digits(&mut tokens[first.saturating_sub(usize::from(legal == 0))..]);
    }
    // A `B` that comes again names a side.
    let is_b = |token: &&Token| token.text.eq_ignore_ascii_case("b");
    let has_sides = tokens.iter().filter(is_b).count() > 1;

    let is_digits = |token: &Token| token.text.parse::<u8>().is_ok();
    let (mut numbering, mut number) = (Numbering::default(), None);
    for (at, token) in tokens.iter().enumerate() {
        if let Some(number) = number.take_if(|_| token.is_move() || token.kind == Kind::Pass) {
            numbering.check(number, &mut replay);
        }
        let is_legal = |square| !replay.is_sound() || replay.position().play(square).is_ok();
        let stray = tokens.get(at + 1).filter(|it| it.kind == Kind::Slip);
        match (token.kind, stray.filter(|it| it.lead == Lead::Nothing && is_digits(it))) {
            // In `f55` the square is part of the slip, unless it is a legal move.
            (Kind::Square(square), Some(digit)) if !is_legal(square) => {
                replay.reject(&[token.text, digit.text].concat());
            }
            (Kind::Square(square), _) => replay.play(square, None),
            (Kind::Number(next), _) => number = Some(next),
            (Kind::Pass, _) if at > first => replay.pass(),
            (Kind::Slip, _) if opens && at < first || has_sides && is_b(&token) => {}
            // After the end, a slip is a score such as `B33`.
            (Kind::Slip, _) if !replay.position().is_over() => replay.reject(token.text),
            _ => {}
        }
    }
    replay
}

/// Digits alone are a move number where the numbering has a place for them.
fn mark_numbers(tokens: &mut [Token]) {
    let is_bare = tokens.first().is_some_and(|first| first.kind == Kind::Digits(1));
    let (mut last, mut previous) = (0, Kind::Word);
    for at in 0..tokens.len() {
        let next = tokens.get(at + 1).map_or(Kind::Word, |it| it.kind);
        let leads = matches!(next, Kind::Square(_) | Kind::Slip | Kind::Pass);
        let token = &mut tokens[at];
        let heads_line = token.lead == Lead::LineEnd && (is_bare || previous == Kind::Pass);
        let has_place = |number: u8| match number.saturating_sub(last) {
            1 if is_bare || leads && last > 0 => true,
            step => leads && step > 0 && (heads_line || is_bare && step == 2),
        };
        token.kind = match token.kind {
            Kind::Digits(it) if previous != Kind::Number(last) && has_place(it) => Kind::Number(it),
            Kind::Digits(_) if (previous, next) == (Kind::Number(last), Kind::Value) => Kind::Slip,
            Kind::Decimal(number) if last == 0 || number.wrapping_sub(last) != 1 => Kind::Value,
            other => other,
        };
        previous = token.kind;
        last = if let Kind::Number(number) = token.kind { number } else { last };
    }
}

/// Other numbers are values if there are several. One alone is a slip.
fn mark_lone_digits(tokens: &mut [Token]) {
    let is_loose = |it: &Token| matches!(it.kind, Kind::Digits(_) | Kind::Decimal(_) | Kind::Value);
    let Some(last) = tokens.iter().rposition(|token| token.square().is_some()) else { return };
    // After the last move it is a score, unless it is alone and set off just as the moves are.
    let is_score = match tokens[last..] {
        [square, next] if matches!(next.lead, Lead::Cell | Lead::Stop) => next.lead != square.lead,
        [square, _] => square.lead == Lead::Nothing && last > 0 && tokens[last - 1].is_move(),
        _ => tokens[last..].iter().filter(|token| is_loose(token)).count() > 1,
    };
    let end = if is_score { last } else { tokens.len() };
    if let Ok(token) = tokens[..end].iter_mut().filter(|token| is_loose(token)).exactly_one()
        && let Some(digits) = token.text.rsplit('.').next().filter(|digits| digits.len() <= 2)
        && token.kind != Kind::Value
    {
        (token.kind, token.text) = (Kind::Slip, digits);
    }
}

/// The last move number that was seen.
#[derive(Default)]
struct Numbering {
    /// It, and how many moves came before it.
    last: Option<(u8, usize)>,
    /// How many moves the number before it stood for, if the two were 1 apart.
    stride: Option<usize>,
}

impl Numbering {
    /// Numbers may be left out. It is the moves between them that must be there.
    fn check(&mut self, number: u8, replay: &mut Replay) {
        let played = replay.moves_played();
        let Some((last, before)) = self.last.replace((number, played)) else { return };
        let (step, moves) = (usize::from(number.saturating_sub(last)), played - before);
        let is_short = step > 1 && self.stride.is_some_and(|stride| moves < stride * step);
        // A pass may take a number without being a move.
        if is_short && replay.is_sound() && !replay.record.game.plies().any(Ply::forced_pass) {
            replay.fail_at_move(Fault::Numbering(last.into(), number.into()));
        }
        self.stride = (step == 1).then_some(moves);
    }
}
