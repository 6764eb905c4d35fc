//! The reducer's part in going from one round to another.

use reversi_engine::Game;
use reversi_reducer::{Now, Reducer};
use reversi_save::{Mode, Round, Settings};

use super::Step;
use crate::state::{News, Proposal};
use crate::{Effect, PlayInto, State};

impl Reducer<PlayInto> for State {
    type Effect = Effect;

    fn update(&mut self, PlayInto { game, settings, lines }: PlayInto, now: &Now) -> Vec<Effect> {
        let mut step = Step::new(self, now);
        step.play_on(game, settings, Vec::from_iter(lines.iter().map(Game::transcript)).join(" "));
        step.end()
    }
}

impl Step<'_> {
    pub(super) fn new_game(&mut self) {
        let round = self.deal(self.state.saved.settings());
        let abandoned = Some(self.state.round().clone()).filter(Round::is_worth_keeping);
        // A double click must not lose the game that the first click set aside.
        let abandoned = abandoned.or(self.state.abandoned.take());
        self.switch_to(round, News::Started);
        self.state.abandoned = abandoned;
    }

    pub(super) fn rematch(&mut self) {
        let last = self.state.round();
        if !last.position().is_over() {
            return;
        }
        if last.is_played_on() {
            let given = last.game().moves()[..last.given()].iter().copied();
            let game = Game::from_moves(last.game().start(), given).expect("they were played");
            return self.play_on(game, last.settings(), last.script().to_owned());
        }
        match last.settings().mode {
            Mode::Computer | Mode::Practice => self.start(self.state.saved.settings()),
            Mode::TwoPlayers => self.swap_colors(),
        }
    }

    pub(super) fn swap_colors(&mut self) {
        self.state.saved.swap_colors(self.now.time);
        let round = self.state.round();
        if round.is_for_the_match() && !round.is_worth_keeping() {
            let mut settings = self.state.saved.settings();
            // The corners go with the person who needs them.
            if let Some(handicap) = &mut settings.handicap {
                handicap.side = handicap.side.opponent();
            }
            self.start(settings);
        } else {
            self.state.news = Some(News::Swapped);
        }
    }

    fn start(&mut self, settings: Settings) {
        let round = self.deal(settings);
        self.switch_to(round, News::Started);
    }

    pub(super) fn bring_back(&mut self) {
        if let Some(round) = self.state.abandoned.take() {
            self.switch_to(round, News::BroughtBack);
        }
    }

    pub(super) fn choose(&mut self, settings: Settings) {
        if self.state.saved.matched(settings) != self.state.saved.settings() {
            let round = self.deal(settings);
            self.propose(round);
        }
    }

    pub(super) fn play_with(&mut self, settings: Settings) {
        let round = self.state.round();
        if self.state.saved.matched(settings) != self.state.saved.settings() {
            self.choose(settings);
        } else if round.position().is_over() || round.is_played_on() {
            self.new_game();
        } else {
            self.effects.push(Effect::ShowBoard);
        }
    }

    pub(super) fn play_on(&mut self, game: Game, settings: Settings, script: String) {
        if !game.position().is_over() {
            let round = Round::playing_on(game, settings, self.state.next_seed());
            let round = self.state.saved.signed(round.following(script));
            self.propose(round);
        }
    }

    pub(super) fn stop_and_review(&mut self) {
        match self.state.round() {
            round if !round.is_under_way() => {}
            round if round.is_for_the_record() => self.ask(Proposal::Review),
            _ => self.review(),
        }
    }

    pub(super) fn confirm(&mut self) {
        match self.state.proposed.take() {
            Some(Proposal::Switch(round)) => self.switch_to(*round, News::Started),
            // The computer may have ended the game meanwhile, and its result then stands.
            Some(Proposal::Review) => self.review(),
            None => {}
        }
    }

    fn propose(&mut self, round: Round) {
        if self.state.round().is_under_way() {
            self.ask(Proposal::Switch(Box::new(round)));
        } else {
            self.switch_to(round, News::Started);
        }
    }

    /// The news is dropped, or a screen reader would say it again when the question is closed.
    fn ask(&mut self, proposal: Proposal) {
        (self.state.proposed, self.state.news) = (Some(proposal), None);
    }

    fn review(&mut self) {
        let round = &mut self.state.saved.round;
        round.note_review();
        self.effects.push(Effect::ShowReview(Box::new(round.clone())));
    }

    fn deal(&mut self, settings: Settings) -> Round {
        let seed = self.state.next_seed();
        self.state.saved.deal(settings, seed)
    }

    /// The one place where a round leaves the board unfinished, and so the one that keeps it.
    pub(super) fn switch_to(&mut self, round: Round, news: News) {
        let state = &mut *self.state;
        if let Some(left) = state.saved.switch_to(round, self.now.time) {
            state.post(left);
        }
        (state.proposed, state.abandoned, state.news) = (None, None, Some(news));
        self.effects.extend(state.computer.stop());
        self.effects.push(Effect::ShowBoard);
    }
}
