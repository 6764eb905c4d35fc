//! Trunk's post-build hook. It adds the worker to what Trunk has built, and turns the whole into a
//! release: files at content-hashed paths, a content security policy and a service worker.
//!
//! ```text
//! index.html  service-worker.js  manifest*.webmanifest  icons/  diagrams/
//! app-<hash>/          the page's and the worker's code
//! weights-<hash>.bin   named apart, so that a release with the same weights need not fetch them
//! ```

mod digest;
mod files;
mod imports;
mod page;
mod release;
mod scripts;
mod template;
mod tool;
mod wasm;
mod words;

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

use page::MeasurementId;
use wasm::Profile;

/// What the page fetches only for some screens. Each has a folder in every catalogue, and a style
/// sheet.
const LATER_PARTS: [&str; 2] = ["later", "learn"];

fn main() -> Result<()> {
    let from_trunk = |name| env::var(name).with_context(|| format!("{name} is not set: use ./run"));
    let site = PathBuf::from(from_trunk("TRUNK_STAGING_DIR")?);
    let profile = match from_trunk("TRUNK_PROFILE")?.as_str() {
        "release" => Profile::Release,
        _ => Profile::Dev,
    };
    let measurement_id = env::var("GA_MEASUREMENT_ID").ok().filter(|id| !id.is_empty());
    let measurement_id = measurement_id.map(MeasurementId::new).transpose()?;

    let app = release::gather_app(&site)?;
    wasm::build(&app, profile)?;
    words::write_catalogues(&app)?;
    scripts::bundle(&app, profile)?;
    release::seal(&site, profile, measurement_id.as_ref())
}
