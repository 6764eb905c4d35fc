//! The position editor.

use leptos::prelude::*;
use reversi_engine::Position;
use reversi_route::Route;
use reversi_setup::{self as setup, Setup};

use super::{App, SetupLoop};
use crate::reactive::{effect, memo};

impl App {
    /// A new one, which lasts as long as the component that asks. It follows the address, and keeps
    /// it current.
    pub fn open_setup(self) -> SetupLoop {
        let linked = memo(move || match *self.route.read() {
            Route::Setup(position) => position.ok(),
            _ => None,
        });
        let state = Setup::new(linked.get_untracked().unwrap_or(Position::START));
        let editor =
            SetupLoop::new(state, || (), move |setup::Effect::Relink(route)| self.relink(route));
        effect(move || {
            let is_news = |&it: &Position| editor.peek(Setup::route) != Route::Setup(Ok(it));
            if let Some(position) = linked.get().filter(is_news) {
                editor.dispatch(setup::Action::Load(position));
            }
        });
        editor
    }
}
