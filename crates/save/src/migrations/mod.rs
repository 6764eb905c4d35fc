//! Reading the saves of earlier releases. `tests/data` holds one of each version.

mod origins;
pub(crate) mod version_1;
pub(crate) mod version_2;
