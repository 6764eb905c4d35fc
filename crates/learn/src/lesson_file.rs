//! Reads a lesson's file. Each line is a keyword and a value, in the order of
//! docs/internals/course.md.

use reversi_analysis::Theme;
use reversi_board::Mark;
use reversi_engine::{Color, Game, Ply, Position, SquareSet};
use reversi_messages::{Message, msg};

use crate::data::{self, Cause, DataError};
use crate::{Answer, Idea, Lesson, Scene, Stage, Step, Task, counts, markers, refutation};

pub(crate) fn read(id: &'static str, text: &'static str) -> Result<Lesson, DataError> {
    let mut reader = Reader { lines: data::lines(text).collect(), taken: 0 };
    reader.lesson(id).map_err(|cause| cause.at(reader.line_number()))
}

struct Reader {
    lines: Vec<(usize, &'static str)>,
    taken: usize,
}

impl Reader {
    fn lesson(&mut self, id: &'static str) -> Result<Lesson, Cause> {
        let name = self.require("stage")?;
        let stage =
            Stage::ALL.iter().find(|it| it.id() == name).ok_or(Cause::Expected("a stage"))?;
        let title = Message::new(self.require("title")?);
        let text = Message::new(self.require("text")?);
        let theme = |name| Theme::from_id(name).ok_or(Cause::Expected("a theme"));
        let practice = self.take("practice").map(theme).transpose()?;
        let mut tasks = vec![self.task(Position::START)?];
        while self.taken < self.lines.len() {
            tasks.push(self.task(end_of(&tasks[tasks.len() - 1]))?);
        }
        Ok(Lesson { id, stage: *stage, title, text, tasks, practice })
    }

    /// A task, whose scenes go on from `board` unless they set up another.
    fn task(&mut self, board: Position) -> Result<Task, Cause> {
        let scenes = self.scenes(board)?;
        let moves = self.require("task")?;
        let mut position = self.position(moves)?;
        let mut steps = Vec::new();
        loop {
            let (step, next) = self.step(position)?;
            steps.push(step);
            let Some(next) = next else { return Ok(Task { scenes, steps }) };
            position = next;
        }
    }

    fn scenes(&mut self, board: Position) -> Result<Vec<Scene>, Cause> {
        let (start, player) = match self.take("from") {
            Some(moves) => self.position(moves).map(|it| (it, it.turn()))?,
            // The player has just moved.
            None => (board, board.turn().opponent()),
        };
        let mut scenes = Vec::<Scene>::new();
        loop {
            let last = scenes.last().filter(|_| self.take("rewind").is_none());
            let position = last.map_or(start, |it| it.line.position());
            let Some(moves) = self.take("show") else { return Ok(scenes) };
            let line = data::game(position, moves)?;
            let words = Message::new(self.require("say")?);
            let count = |id| counts::from_id(id, &line).ok_or(Cause::Expected("a count"));
            let says = words.then(self.take("count").map(count).transpose()?);
            let marks = marks(&self.take_all("mark"), &line, player)?;
            scenes.push(Scene { line, says, marks });
        }
    }

    /// Where `moves` lead. The diagram after them is for the reader, and need only be true.
    fn position(&mut self, moves: &str) -> Result<Position, Cause> {
        let position = data::game(Position::START, moves)?.position();
        self.require("a b c d e f g h")?;
        let cells = position.to_string();
        for (row, name) in ["1", "2", "3", "4", "5", "6", "7", "8"].into_iter().enumerate() {
            if self.require(name)?.replace(' ', "") != cells[8 * row..][..8] {
                return Err(Cause::Expected("the row that the moves lead to"));
            }
        }
        Ok(position)
    }

    /// A step, and the position of the next unless it ends its task.
    fn step(&mut self, position: Position) -> Result<(Step, Option<Position>), Cause> {
        let idea = Idea::from_id(self.require("idea")?).ok_or(Cause::Expected("an idea"))?;
        let prompt = Message::new(self.require("ask")?);
        let marks = marks(&self.take_all("mark"), &Game::new(position), position.turn())?;
        let rights = self.games("right", position)?;
        let first = rights.first().ok_or(Cause::Expected("right"))?;
        let (done, shown) = (self.take("done"), self.take_all("mark"));
        if done.is_none() && rights.len() > 1 {
            return Err(Cause::Expected("one right move, or done"));
        }

        let mut answers = Vec::new();
        for line in &rights {
            let praise = |id| Message::new(id).then(counts::of_answer(idea, line));
            let says = done.map_or_else(|| go_on(line), praise);
            let marks = self::marks(&shown, line, position.turn())?;
            answers.push(Answer { accepted: true, line: line.clone(), says, marks });
        }
        for line in self.games("wrong", position)? {
            answers.push(refutation::answer(idea, &line, first.moves()[0]));
        }
        data::check_answered(position, &answers.iter().map(Answer::square).collect::<Vec<_>>())?;
        let next = done.is_none().then(|| first.position());
        Ok((Step { position, idea, prompt, marks, answers }, next))
    }

    fn games(&mut self, keyword: &str, start: Position) -> Result<Vec<Game>, Cause> {
        let mut games = Vec::new();
        while let Some(moves) = self.take(keyword) {
            games.push(data::line(start, moves)?);
        }
        Ok(games)
    }

    /// The value of the next line, if it has this keyword.
    fn take(&mut self, keyword: &str) -> Option<&'static str> {
        let value = self.lines.get(self.taken)?.1.strip_prefix(keyword)?;
        self.taken += 1;
        Some(value.trim_start())
    }

    fn take_all(&mut self, keyword: &str) -> Vec<&'static str> {
        std::iter::from_fn(|| self.take(keyword)).collect()
    }

    fn require(&mut self, keyword: &'static str) -> Result<&'static str, Cause> {
        self.take(keyword).ok_or_else(|| {
            self.taken += 1;
            Cause::Expected(keyword)
        })
    }

    /// The number of the last line read.
    fn line_number(&self) -> usize {
        self.lines.iter().take(self.taken).next_back().map_or(1, |&(number, _)| number)
    }
}

/// Where the last right move of `task` leaves the board.
fn end_of(task: &Task) -> Position {
    let answers = task.steps.iter().flat_map(|step| &step.answers);
    answers.rev().find(|it| it.accepted).map_or(Position::START, |it| it.line.position())
}

/// What is said after a right move that does not end its task.
fn go_on(line: &Game) -> Message {
    let opponent = line.start().turn().opponent();
    match line.moves().get(1) {
        Some(&reply) => msg!("task-go-on", opponent, reply),
        None => msg!("task-go-on-after-pass", opponent),
    }
}

/// Reads marks such as `corner a1 h1` for the end of `line`. A kind alone marks all of that kind.
fn marks(values: &[&str], line: &Game, player: Color) -> Result<Vec<Mark>, Cause> {
    let mut marks = Vec::new();
    for value in values {
        let (name, squares) = value.split_once(' ').unwrap_or((value, ""));
        let marker = markers::from_id(name).ok_or(Cause::Expected("a kind of mark"))?;
        marks.extend(marker.on(match squares {
            "" => all_of_kind(name, line, player).ok_or(Cause::Expected("squares"))?,
            _ => data::squares(squares)?.into_iter().collect(),
        }));
    }
    Ok(marks)
}

fn all_of_kind(kind: &str, line: &Game, player: Color) -> Option<SquareSet> {
    let position = line.position();
    match kind {
        "line" => line.plies().last().map(Ply::flips),
        "frontier" => Some(position.frontier(player)),
        "their-move" => Some(position.moves_for(player.opponent())),
        "safe" => Some(position.stable(player)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error_with(from: &str, to: &str) -> String {
        let text = include_str!("../lessons/trapping.lesson").replacen(from, to, 1);
        read("trapping", text.leak()).unwrap_err().to_string()
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        assert_eq!(error_with("stage rules", "stage rule"), "line 1: expected a stage");
        assert_eq!(error_with("title", "name"), "line 2: expected title");
        assert_eq!(error_with("O X", "X O"), "line 10: expected the row that the moves lead to");
        assert_eq!(error_with("right d3", "right d2"), "line 17: d2 is not legal");
        assert_eq!(error_with("right c4\n", ""), "line 21: c4 needs one answer");
    }
}
