//! The store, driven as the page drives it.

mod backups;
mod computer;
mod play;
mod properties;
mod recent;
mod record;
mod routes;
mod saves;
mod tab;
mod tabs;
mod practice;
mod review;
mod study;
