//! The fields of a filter, for the list of games and for the explorer.

use leptos::prelude::*;
use reversi_engine::Color;
use reversi_library::{Collection, Filter, Library, Shelf};
use reversi_messages::{Message, msg};

use crate::app::{App, LibraryAction};
use crate::language::{say, t};

/// One of the library's filters, and the way to change it.
#[derive(Clone, Copy)]
pub struct FilterFields {
    pub filter: Memo<Filter>,
    action: fn(Filter) -> LibraryAction,
    library: crate::app::LibraryLoop,
}

impl FilterFields {
    pub fn new(filter: fn(&Library) -> &Filter, action: fn(Filter) -> LibraryAction) -> Self {
        let library = App::get().library();
        Self { filter: library.select(move |it| filter(it).clone()), action, library }
    }

    pub fn change(self, change: impl FnOnce(&mut Filter)) {
        let mut filter = self.filter.get_untracked();
        change(&mut filter);
        self.library.dispatch((self.action)(filter));
    }

    /// A list of `options` for one `part` of the filter.
    pub fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
        self,
        label: Message,
        options: Vec<(T, String)>,
        part: fn(&mut Filter) -> &mut T,
    ) -> AnyView {
        let (values, names): (Vec<_>, Vec<_>) = options.into_iter().unzip();
        let values = StoredValue::new(values);
        let chosen = Signal::derive(move || {
            let chosen = *part(&mut self.filter.get());
            values.read_value().iter().position(|&value| value == chosen)
        });
        let on_choose = move |at: usize| self.change(|it| *part(it) = values.read_value()[at]);
        view! { <Select label names chosen on_choose /> }.into_any()
    }

    /// The same with All before them.
    pub fn optional<T: Copy + PartialEq + Send + Sync + 'static>(
        self,
        label: Message,
        options: impl IntoIterator<Item = (T, Message)>,
        part: fn(&mut Filter) -> &mut Option<T>,
    ) -> AnyView {
        let options = options.into_iter().map(|(value, name)| (Some(value), say(name)));
        self.choice(label, [(None, t!("filter-all"))].into_iter().chain(options).collect(), part)
    }

    pub fn color(self) -> AnyView {
        self.optional(msg!("filter-color"), Color::BOTH.map(|it| (it, it.into())), |it| {
            &mut it.color
        })
    }

    /// The `usual` shelves, and then each collection.
    pub fn shelf(self, usual: Vec<(Shelf, Message)>) -> impl IntoView {
        let collections = self.library.select(|library| {
            let catalogue = library.catalogue().unwrap_or_default();
            let option = |it: &Collection| (Shelf::Collection(it.key()), collection_name(it));
            Vec::from_iter(catalogue.collections().iter().map(option))
        });
        move || {
            let usual = usual.iter().map(|(shelf, name)| (*shelf, say(name.clone())));
            self.choice(msg!("filter-shelf"), usual.chain(collections.get()).collect(), |it| {
                &mut it.shelf
            })
        }
    }
}

pub fn collection_name(collection: &Collection) -> String {
    match collection.name() {
        "" => t!("collection-unnamed"),
        name => name.to_owned(),
    }
}

/// One of `names`, by its place.
#[component]
fn Select(
    label: Message,
    names: Vec<String>,
    chosen: Signal<Option<usize>>,
    #[prop(into)] on_choose: Callback<(usize,)>,
) -> impl IntoView {
    let option = |(at, name): (usize, String)| {
        view! { <option value=at.to_string() prop:selected=move || chosen.get() == Some(at)>{name}</option> }
    };
    let change = move |event| _ = event_target_value(&event).parse().map(|at| on_choose.run((at,)));

    view! {
        <label>
            <span>{say(label)}</span>
            <select class="field" on:change=change>{names.into_iter().enumerate().map(option).collect_view()}</select>
        </label>
    }
}
