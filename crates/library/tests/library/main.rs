//! The library and the store together, driven as the page drives them.

mod backups;
mod browser;
mod collections;
mod copies;
mod deleting;
mod explorer;
mod failures;
mod finding;
mod games;
mod imports;
mod ladder;
mod matches;
mod merging;
mod properties;
mod search;
mod storage;
mod variations;
