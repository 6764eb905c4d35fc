//! Reading the games that earlier releases stored. `tests/data` holds some of each version.

pub(super) mod version_2;
