//! The store, driven as the page drives it.

mod computer;
mod play;
mod properties;
mod record;
mod saves;
mod tab;
mod tabs;
