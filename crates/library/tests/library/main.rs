//! The library and the store together, driven as the page drives them.

mod backups;
mod browser;
mod explorer;
mod games;
mod imports;
mod properties;
mod search;
mod storage;
mod variations;
