//! Decides for each run whether it starts a game, goes on with one, or is only talk. Where the
//! layout leaves a doubt, the reading under which more moves are legal wins.

use std::collections::VecDeque;
use std::iter;
use std::ops::Range;

use itertools::Itertools;
use reversi_engine::{Position, Square};

use super::runs::{self, Gap, Place, Run};
use super::tokens::{Kind, Lead, MENTION, TRANSCRIPT, Token, opening, place, reach, squares};
use super::words::Sense;
use super::{lines, moves};
use crate::replay::Replay;
use crate::{Fault, Omission};

/// How many runs after a doubtful one may settle it.
const LOOKAHEAD: usize = 64;

type Ahead<'a> = VecDeque<Run<'a>>;

/// A record, and where in the text it stands.
pub struct Found {
    pub replay: Replay,
    /// The pieces of the text that went into it, the first one first.
    pub parts: Vec<Range<usize>>,
}

enum Role {
    Starts,
    Continues,
    /// It goes on after a word, which must be a damaged move.
    Interrupted,
    /// It fits the game, but may as well start or head the next.
    Unclear,
    Talk,
}

/// The game that runs are being added to.
#[derive(Default)]
struct Draft<'a> {
    replay: Replay,
    /// Whether tags or a position announced it, so that it stands even without moves.
    is_given: bool,
    tokens: Vec<Token<'a>>,
    moves: usize,
    /// After its squares, while they are legal.
    position: Option<Position>,
    last_number: Option<u8>,
    /// Of its last run.
    place: Place<'a>,
    /// The moves in its last run. They are fewer than `moves` if it is set out in lines.
    width: usize,
    /// The word before its first run, on the same line.
    speaker: &'a str,
    /// Whether it has gone on across a blank line.
    is_spread: bool,
}

/// Reads `text` from an offset on. The first moves belong to `given` if there is one.
pub fn read(text: &str, from: usize, given: Option<Replay>, sink: &mut dyn FnMut(Found)) {
    let mut draft = given.map(|replay| Draft { is_given: true, ..Draft::new(replay) });
    let (mut runs, mut ahead) = (runs::read(&text[from..]), Ahead::new());
    loop {
        ahead.extend(runs.by_ref().take(LOOKAHEAD - ahead.len()));
        let Some(mut run) = ahead.pop_front() else { break };
        if let Some(below) = ahead.front_mut().filter(|below| run.is_listed_with(below)) {
            (run.in_list, below.in_list) = (true, true);
        }
        let starts = || run.has_squares() && run.stands_out() || heads_list(&run, &ahead);
        let first_role = || if starts() { Role::Starts } else { Role::Talk };
        match (draft.as_ref().map_or_else(first_role, |it| it.role(&run, &ahead)), &mut draft) {
            (Role::Talk, _) => {}
            (role @ (Role::Continues | Role::Interrupted), Some(draft)) => {
                let slip = Token { kind: Kind::Slip, lead: Lead::Space, text: run.place.word };
                draft.tokens.extend(matches!(role, Role::Interrupted).then_some(slip));
                draft.add(&run);
            }
            (role, _) => {
                let doubt = run.squares().next().filter(|_| matches!(role, Role::Unclear));
                draft.take().and_then(|last| last.close(text, doubt)).map(&mut *sink);
                if doubt.is_none() || run.is_alone() || run.in_list {
                    draft.insert(Draft::new(Replay::default())).add(&run);
                }
            }
        }
    }
    draft.and_then(|last| last.close(text, None)).map(sink);
}

/// The short games inside sentences, for a text that has nothing better.
pub fn mentioned(text: &str) -> impl Iterator<Item = Found> {
    let least = |run: &Run| if run.is_alone() { 1 } else { MENTION + 1 };
    let is_game = move |run: &Run| run.squares().count() >= least(run) || run.opening == MENTION;
    let mut runs = runs::read(text).peekable();
    iter::from_fn(move || {
        let mut draft = Draft { is_given: true, ..Draft::new(Replay::default()) };
        draft.add(&runs.find(is_game)?);
        let next = runs.peek().filter(|it| matches!(draft.role(it, &Ahead::new()), Role::Unclear));
        draft.close(text, next.and_then(|next| next.squares().next()))
    })
}

impl<'a> Draft<'a> {
    fn new(replay: Replay) -> Self {
        Self { position: Some(replay.position()), replay, ..Self::default() }
    }

    fn role(&self, run: &Run, ahead: &Ahead) -> Role {
        let (fits, gap) = (self.after(run).is_some(), run.place.gap_from(self.place));
        let words = run.place.above + run.place.before - self.place.above - self.place.before;
        let (is_open, is_near) = (!self.is_over(), self.is_near(run));
        let (leads, is_ended) = (is_open && run.place.before == 0, run.sense == Sense::Ended);
        let (has_lines, is_next) = (self.moves > self.width, is_open && is_near && self.moves > 0);
        if !run.has_squares() {
            let is_last = run.is_alone() || leads && has_lines && is_ended;
            return if is_last && is_next { Role::Continues } else { Role::Talk };
        }
        let step = self.last_number.and_then(|last| run.number()?.checked_sub(last));
        let is_numbered = is_open && matches!(step, Some(1 | 2)) && !run.opens_game();
        let has_passed = |it: Position| it.moves_for(it.turn().opponent()).is_empty();
        let marks_pass = run.tokens[0].kind == Kind::Pass && self.position.is_some_and(has_passed);
        let is_sequel = run.sense == Sense::Sequel && run.moves > 1 && (fits || !run.opens_game());
        if fits && (is_numbered || marks_pass && is_near && words <= 1) || is_sequel && is_next {
            return Role::Continues;
        }
        let (is_advice, is_list) = (run.sense == Sense::Advice, run.moves > MENTION);
        if gap == Gap::SameLine && words == 0 && !is_list {
            return if fits && !is_advice { Role::Unclear } else { Role::Talk };
        } else if gap == Gap::SameLine && !is_numbered && !run.opens_game() {
            let was_joined = self.tokens.last().is_some_and(|last| last.lead == Lead::Nothing);
            let is_prose = run.moves <= MENTION && (words > 1 || was_joined && run.place.after > 0);
            return if is_open && !is_prose { Role::Interrupted } else { Role::Talk };
        }
        let is_message = run.place.before > 0 && run.place.word == self.speaker;
        let ends_line = is_open && run.place.after == 0 && run.sense != Sense::Question;
        let is_like = has_lines && run.moves == self.width;
        let is_below_list = is_like || has_lines && self.last_number.is_none();
        let is_sure = is_ended && (is_below_list || run.tokens.len() > 1);
        let is_closed = run.sense == Sense::Closed || is_ended && run.place.after == 1;
        let is_last = leads && is_near && (is_sure || fits && (is_closed || is_like && !is_advice));
        if is_last && run.moves == 1 && ahead.front().is_some_and(|next| self.is_title(run, next)) {
            return Role::Unclear;
        }
        let is_moves = run.stands_out()
            || is_numbered
            || is_last
            || is_message && ends_line && (fits || is_list)
            || leads && is_list && !(is_next && fits && is_advice)
            || leads && self.position.is_some_and(|it| is_needed(it, run, ahead))
            || self.moves == 0 && fits && run.moves >= MENTION;
        let is_several = run.squares().count() > 1 || run.sense == Sense::Sequel;
        let is_doubtful = is_several && ends_line || leads && (is_several || has_lines || is_ended);
        let is_unclear = is_next && fits && is_doubtful && (!is_advice || leads && is_like);
        let is_slip = self.moves > 0 && words == 1 && run.place.word.len() <= 3 && !is_message;
        match (is_moves && !is_numbered).then(|| self.ending(run, ahead)).flatten() {
            Some(role) => role,
            None if !is_moves && heads_list(run, ahead) => Role::Starts,
            None if !is_moves && is_unclear => Role::Unclear,
            None if !is_moves || !is_open && !is_near => Role::Talk,
            None if is_slip => Role::Interrupted,
            None => Role::Continues,
        }
    }

    /// Whether the game ends before these moves. Otherwise any that do not fit are a fault in it.
    fn ending(&self, run: &Run, ahead: &Ahead) -> Option<Role> {
        let (fits, gap) = (self.after(run).is_some(), run.place.gap_from(self.place));
        let (is_below, is_list) = (gap > Gap::SameLine, run.moves > MENTION);
        if self.moves == 0 {
            let is_other = self.replay.has_start && is_below && run.opening == TRANSCRIPT;
            return (is_other && !fits).then_some(Role::Starts);
        }
        let is_titled = run.place.before > 0 || run.in_list && run.opens_game() && !run.is_alone();
        let is_apart = !self.is_near(run) || is_below && is_titled || self.is_over();
        // Between two games of one line each stands a third, though its first move may be mistyped.
        let is_from = |(_, at)| reach(at, run.squares().skip(1)) + 1 >= run.moves.max(4);
        let is_mistyped = || replies(Position::START).any(is_from);
        let is_row = |it: &Run| run.in_list && it.opening > 1 || it.opens_game() && is_mistyped();
        let is_row = self.moves == self.width && ahead.front().map_or(run.in_list, is_row);
        let is_too_long = run.moves >= 30 && self.moves + run.moves > 64;
        let is_other = run.opens_game() || is_apart && run.opening > 0 || self.is_over() && is_list;
        let counts_anew = run.number() == Some(1) && run.opening > 0 && self.moves > 1;
        if counts_anew || !fits && (is_other || is_row || is_too_long) {
            return Some(Role::Starts);
        }
        // Numbers show that the game goes on, unless there is just one for a whole game.
        let is_counted = run.numbers().count() > usize::from(is_list && run.number().is_some());
        if run.opening == 0 || is_counted || !(is_apart || is_list && run.is_alone()) {
            return None;
        }
        let gap = if is_apart { Gap::BlankLine } else { gap };
        let (onward, anew) = both_readings(self.position?, run, ahead, gap);
        let ends = if self.is_given { is_apart && anew > onward } else { anew >= onward };
        let is_like = run.opening == TRANSCRIPT && run.moves == self.moves && anew > onward;
        let is_chat = !is_list && run.place.before > 0 && run.place.word == self.speaker;
        ends.then_some(if is_apart && !is_chat || is_like { Role::Starts } else { Role::Unclear })
    }

    fn is_near(&self, run: &Run) -> bool {
        run.place.gap_from(self.place) <= if self.is_spread { Gap::BlankLine } else { Gap::LineEnd }
    }

    /// Whether `run` is a line such as `d3 opening`, directly over another game.
    fn is_title(&self, run: &Run, next: &Run) -> bool {
        let after = self.after(run).filter(|it| !it.is_over());
        let is_below = next.place.gap_from(run.place) == Gap::LineEnd;
        is_below && next.opens_game() && after.is_some_and(|it| play(it, next.squares()).is_none())
    }

    fn after(&self, run: &Run) -> Option<Position> {
        play(self.position?, run.squares())
    }

    fn is_over(&self) -> bool {
        self.position.map_or(self.moves >= 60, Position::is_over)
    }

    fn add(&mut self, run: &Run<'a>) {
        let Place { before, word, .. } = run.place;
        self.speaker = if self.moves == 0 && before > 0 { word } else { self.speaker };
        self.is_spread |= self.moves > 0 && !self.is_near(run);
        self.position = self.after(run);
        self.tokens.extend(&run.tokens);
        self.last_number = run.numbers().last().or(self.last_number);
        (self.place, self.width, self.moves) = (run.place, run.moves, self.moves + run.moves);
    }

    fn close(self, text: &str, doubt: Option<Square>) -> Option<Found> {
        // A square or two that open no game are a title, such as a table's number.
        let is_title = !self.is_given && self.moves <= MENTION && opening(&self.tokens) == 0;
        let join = |a: Range<usize>, b: Range<usize>| match text.get(a.end..b.start) {
            Some(gap) if !gap.contains(char::is_alphanumeric) => Ok(a.start..b.end),
            _ => Err((a, b)),
        };
        let parts = self.tokens.iter().filter_map(|it| place(text, it.text));
        let parts = parts.coalesce(join).collect_vec();
        let legal = match self.position {
            Some(_) => squares(&self.tokens).count(),
            None => reach(self.replay.position(), squares(&self.tokens)),
        };
        let mut replay = moves::play(self.tokens, legal, self.replay);
        doubt.into_iter().for_each(|square| replay.fail(Fault::Unclear(self.moves + 1, square)));
        let last = parts.last().filter(|_| self.moves > 0 && !replay.position().is_over());
        let has_lines = self.moves > self.width || self.last_number.is_some();
        let word = last.and_then(|last| lines::short_word(&text[last.end..], has_lines));
        replay.record.omission = word.map(|word| Omission::LastWord(word.into()));
        (!is_title).then_some(Found { replay, parts })
    }
}

fn play(position: Position, mut squares: impl Iterator<Item = Square>) -> Option<Position> {
    squares.try_fold(position, Position::play).ok()
}

fn replies(from: Position) -> impl Iterator<Item = (Square, Position)> {
    from.legal_moves().into_iter().filter_map(move |to| Some((to, from.play(to).ok()?)))
}

/// Whether the first moves of a list stand at the edge of a line of talk. Directly before the list
/// they count if it reads as well with them, even if one of two is mistyped.
fn heads_list(run: &Run, ahead: &Ahead) -> bool {
    let is_at_edge = run.has_squares() && (run.place.before == 0 || run.place.after == 0);
    let is_list = |next: &&Run| next.is_alone() || next.moves > MENTION && !next.in_list;
    let next = ahead.front().filter(|next| next.place.gap_from(run.place) <= Gap::LineEnd);
    let list = || ahead.iter().take_while(is_list).flat_map(Run::squares).take(2 * TRANSCRIPT);
    let least = || reach(Position::START, list()).max(next.map_or(0, |it| (!it.is_alone()).into()));
    let suits = |at| reach(at, list()) >= least();
    let is_written = |first, second| run.squares().any(|it| it == first || it == second);
    let mends = |(first, at)| replies(at).any(|it| is_written(first, it.0) && suits(it.1));
    let written = run.tokens.iter().filter(|it| !matches!(it.kind, Kind::Number(_))).count();
    let leads_to = |next: &Run| {
        run.number() == Some(1) && next.number() == Some(2)
            || play(Position::START, run.squares()).is_some_and(suits)
            || run.opening > 0 && next.moves > 0 && !next.has_squares()
            || written == 2 && replies(Position::START).any(mends)
    };
    let is_needed = || run.opening > 0 && is_needed(Position::START, run, ahead);
    is_at_edge && (next.filter(is_list).is_some_and(leads_to) || is_needed())
}

/// Whether the squares of a line of talk, with any that start the next lines, finish the game or
/// lead into a list that makes more sense after them.
fn is_needed(from: Position, run: &Run, ahead: &Ahead) -> bool {
    let lines = || ahead.iter().filter(|next| next.place.before == 0 && next.has_squares());
    let talk = lines().take_while(|next| !next.is_alone()).flat_map(Run::squares);
    let Some(after) = play(from, run.squares()) else { return false };
    let list = || lines().filter(|next| next.is_alone()).flat_map(Run::squares);
    let reach = |from| reach(from, list().take(2 * TRANSCRIPT));
    let is_better = |after| reach(after) > reach(Position::START) && reach(after) >= reach(from);
    after.is_over() || play(after, talk).is_some_and(|after| after.is_over() || is_better(after))
}

/// How many moves from `run` on are legal if they go on from `position`, and how many if a game
/// may start at `run` and after each `gap`.
fn both_readings(position: Position, run: &Run, ahead: &Ahead, gap: Gap) -> (usize, usize) {
    let lists = ahead.iter().filter(|next| next.is_alone()).take(2 * TRANSCRIPT);
    let runs = Vec::from_iter(iter::once(run).chain(lists));
    let onward = reach(position, runs.iter().flat_map(|run| run.squares()));
    let (mut anew, mut position) = (0, Position::START);
    for part in runs.chunk_by(|a, b| b.place.gap_from(a.place) < gap) {
        let squares = || part.iter().flat_map(|run| run.squares());
        anew += reach(position, squares()).max(reach(Position::START, squares()));
        match play(position, squares()).or_else(|| play(Position::START, squares())) {
            Some(after) if anew <= onward => position = after,
            _ => break,
        }
    }
    (onward, anew)
}
