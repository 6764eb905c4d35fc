use leptos::prelude::Owner;

/// Makes signals and effects that outlast the screen that first asks for them.
pub fn lasting<T>(make: impl FnOnce() -> T) -> T {
    Box::leak(Box::new(Owner::default())).with(make)
}
