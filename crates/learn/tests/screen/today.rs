use reversi_engine::{Color, Game, Level, Rung, choose_move};
use reversi_learn::progress::{History, KeptGame, OwnGames, Win};
use reversi_learn::{Action, Entry, Learn, Lesson, WonPosition};
use reversi_save::{Mode, Round, Settings};

use crate::tab::{MATERIAL, Tab};

fn knowing(history: History) -> Tab {
    let mut tab = Tab::at("#learn");
    tab.send(Action::HistoryChanged(history));
    tab
}

fn having_beaten(level: Level) -> History {
    History { wins: vec![Win { level, from: None }], ..History::default() }
}

/// So many reviewed games, each with two mistakes about parity.
fn with_habit(games: usize) -> History {
    let play = serde_json::from_str(r#"{"loss":40,"mistakes":{"parity":2}}"#).unwrap();
    let games = OwnGames { reviewed: vec![play; games], waiting: Vec::new() };
    History { games, ..History::default() }
}

impl Tab {
    /// Takes the next step, and returns where it leads.
    fn follow(&mut self) -> String {
        self.take(self.suggestion().offer);
        self.href()
    }

    fn finish_course(&mut self) {
        Lesson::ids().for_each(|id| self.progress.record(Entry::Lesson(id.to_owned()), 0));
        self.go("#learn");
    }
}

#[test]
fn each_puzzle_of_the_day_is_ticked_off_and_either_keeps_the_streak() {
    let mut tab = Tab::at("#learn");
    let streak = |tab: &Tab| tab.learn.streak(&tab.now).to_string();
    let solved =
        |tab: &Tab| Vec::from_iter(tab.learn.dailies(&tab.now).iter().map(|it| it.is_solved));
    assert_eq!(streak(&tab), "Solve either one to start a streak.");
    tab.go(&tab.learn.dailies(&tab.now)[0].place.href());
    assert_eq!(tab.sitting().title().to_string(), "Today’s easy puzzle");
    tab.win_narrowly();
    assert_eq!((solved(&tab), streak(&tab).as_str()), (vec![true, false], "Your streak is 1 day."));

    tab.now.date = "2027-01-16".to_owned();
    assert_eq!(streak(&tab), "Your streak is 1 day. Solve one to keep it.");
    tab.go(&tab.learn.dailies(&tab.now)[1].place.href());
    tab.win_narrowly();
    assert_eq!(solved(&tab), [false, true]);
    assert!(tab.news().ends_with("Your streak is 2 days."), "{}", tab.news());
}

#[test]
fn nothing_is_suggested_until_the_games_are_known() {
    assert_eq!(Learn::new(MATERIAL.clone(), 1, "").suggestion(), None);
}

#[test]
fn the_course_starts_past_what_a_win_has_proved() {
    let rung = |number| Level::Rung(Rung::nearest(number));
    for (level, lesson) in [
        (Level::Easy, "trapping"),
        (rung(6), "trapping"),
        (rung(7), "corners"),
        (Level::Casual, "corners"),
        (Level::Medium, "frontier"),
        (Level::Expert, "the-squeeze"),
    ] {
        assert_eq!(knowing(having_beaten(level)).follow(), format!("#lesson={lesson}"), "{level}");
    }
}

#[test]
fn whoever_has_beaten_casual_is_never_sent_back_to_the_rules() {
    let mut tab = knowing(having_beaten(Level::Casual));
    for id in Lesson::ids().take(1).chain(Lesson::ids().skip(6)) {
        tab.progress.record(Entry::Lesson(id.to_owned()), 0);
    }
    tab.go("#learn");
    assert_eq!(tab.follow(), "#lesson=corners");
    tab.solve_all();
    assert_eq!(tab.follow(), "#wins");
}

#[test]
fn a_mistake_made_in_three_games_leads_to_its_lesson_and_then_back_to_the_course() {
    assert_eq!(knowing(with_habit(2)).follow(), "#lesson=trapping");
    let mut tab = knowing(with_habit(3));
    assert_eq!(
        tab.suggestion().text.to_string(),
        "This cost you in 3 of your last 3 reviewed games."
    );
    assert_eq!(tab.follow(), "#lesson=parity");
    tab.solve_all();
    assert_eq!(tab.follow(), "#lesson=counting");
}

#[test]
fn three_games_that_wait_are_worth_reviewing() {
    let waiting = |count| {
        let game = KeptGame {
            named: None,
            game: Game::default(),
            given: 0,
            you: Some(Color::Dark),
            time: 0,
        };
        let games = OwnGames { reviewed: Vec::new(), waiting: vec![game; count] };
        knowing(History { games, ..History::default() }).follow()
    };
    assert_eq!([2, 3].map(waiting), ["#lesson=trapping", "#progress"]);
}

#[test]
fn after_the_course_and_the_won_positions_come_practice_and_the_next_level() {
    let won = WonPosition::all().map(|it| Win { level: it.level, from: Some(it.game.position()) });
    let wins = Vec::from_iter(won.chain(having_beaten(Level::Medium).wins));
    let mut tab = knowing(History { wins: wins.clone(), ..with_habit(3) });
    tab.finish_course();
    assert_eq!(tab.follow(), "#theme=parity");
    tab.send(Action::HistoryChanged(History { wins, ..History::default() }));
    assert_eq!(tab.take(tab.suggestion().offer), "Play a game against Hard");
}

#[test]
fn a_won_position_is_played_against_its_level_and_ticked_off_by_a_win() {
    let mut tab = Tab::at("#wins");
    tab.send(Action::PlayWon(tab.learn.won_positions().remove(1).0));
    let (game, settings) = tab.played.take().unwrap();
    assert_eq!((settings.level, settings.color), (Level::Casual, game.position().turn()));

    let played_out = |settings: Settings| {
        let mut round = Round::playing_on(game.clone(), settings, 1);
        assert_eq!(Win::of(&round), None);
        while !round.position().is_over() {
            let is_player = round.position().turn() == game.position().turn();
            let level = if is_player { Level::Hard } else { Level::Easy };
            round.play(choose_move(round.position(), level, 1, None).unwrap().square);
        }
        let wins = Vec::from_iter(Win::of(&round));
        let tab = knowing(History { wins, ..History::default() });
        assert_eq!(tab.learn.beaten(), None, "it is outside the record");
        tab.learn.won_positions().iter().position(|(_, is_won)| *is_won)
    };
    assert_eq!(played_out(settings), Some(1));
    assert_eq!(played_out(Settings { level: Level::Easy, ..settings }), None);
    assert_eq!(played_out(Settings { mode: Mode::Practice, ..settings }), None);
    assert_eq!(played_out(Settings { color: settings.color.opponent(), ..settings }), None);
}
