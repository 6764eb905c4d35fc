//! The table of screens.

use leptos::prelude::*;
use reversi_messages::{Message, msg};
use reversi_route::{Place, Route};

use super::later_screens::LaterScreens;
use crate::screens::play::PlayScreen;

/// In the order of the navigation.
pub static SCREENS: [Screen; 6] = [
    Screen {
        id: "play",
        link: Some((Route::Play, msg!("nav-play"))),
        shows: |route| matches!(route, Route::Play),
        view: Code::Here(|| PlayScreen().into_any()),
    },
    Screen {
        id: "setup",
        link: None,
        shows: |route| matches!(route, Route::Setup(_)),
        view: Code::Later(|later| later.setup),
    },
    Screen {
        id: "games",
        link: Some((Route::Games, msg!("nav-games"))),
        shows: |route| matches!(route, Route::Games | Route::Player(_)),
        view: Code::Later(|later| later.games),
    },
    Screen {
        id: "learn",
        link: Some((Route::Learn(Place::Home), msg!("nav-learn"))),
        shows: |route| matches!(route, Route::Learn(_)),
        view: Code::Learn,
    },
    Screen {
        id: "help",
        link: Some((Route::Help, msg!("nav-help"))),
        shows: |route| matches!(route, Route::Help),
        view: Code::Help,
    },
    Screen {
        id: "review",
        link: None,
        shows: |route| matches!(route, Route::Review(_)),
        view: Code::Later(|later| later.review),
    },
];

/// A screen stays up while only the details of its route change.
pub struct Screen {
    /// For the style sheets, as `data-screen` on the page.
    pub id: &'static str,
    /// Its entry in the navigation.
    pub link: Option<(Route, Message)>,
    shows: fn(&Route) -> bool,
    pub view: Code,
}

/// Where a screen's code is.
pub enum Code {
    /// In the first download.
    Here(fn() -> AnyView),
    /// In the module that is fetched when one of its screens is opened.
    Later(fn(LaterScreens) -> fn() -> AnyView),
    /// In a module of its own.
    Learn,
    /// With the sheets.
    Help,
}

impl Screen {
    pub fn of(route: &Route) -> &'static Self {
        SCREENS.iter().find(|screen| (screen.shows)(route)).expect("every route has a screen")
    }
}

impl PartialEq for Screen {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
