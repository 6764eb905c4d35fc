//! Gives the files their final names, and tells each where to find the others.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::page::{self, MeasurementId};
use crate::{Profile, digest};

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";
/// Trunk copies the worker's script here; the folder gains its hash in [`seal`].
const APP: &str = "app";

/// Moves the page's module and its scripts into the folder for code, and returns that folder.
pub fn gather_app(site: &Path) -> Result<PathBuf> {
    for name in ["reversi.js", "reversi_bg.wasm", "snippets"] {
        rename(site, name, &format!("{APP}/{name}"))?;
    }
    Ok(site.join(APP))
}

/// Turns the files in `site` into a release.
pub fn seal(site: &Path, profile: Profile, measurement_id: Option<&MeasurementId>) -> Result<()> {
    let weights = format!("weights-{}.bin", digest::short(&read(&site.join("weights.bin"))?));
    rename(site, "weights.bin", &weights)?;
    edit(&site.join(APP).join("worker.js"), |script| script.replace("{{weights}}", &weights))?;

    let service_worker = if profile == Profile::Release { SERVICE_WORKER } else { "" };
    edit(&site.join(PAGE), |html| {
        page::join_styles(html)
            .replace("{{squares}}", &page::squares())
            .replace("{{service-worker}}", service_worker)
            .replace("{{measurement-id}}", measurement_id.map_or("", MeasurementId::as_str))
    })?;

    // A change to any file at all makes a new release.
    let app = format!("{APP}-{}", digest::short(listing(site, &[])?.as_bytes()));
    rename(site, APP, &app)?;
    edit(&site.join(PAGE), |html| {
        let html = html.replace("{{app}}", &app);
        html.replace("{{policy}}", &page::security_policy(&html, measurement_id.is_some()))
    })?;

    let files = listing(site, &[PAGE, SERVICE_WORKER])?;
    edit(&site.join(SERVICE_WORKER), |script| {
        script.replace("{{app}}", &app).replace("{{files}}", &files)
    })
}

/// A line for each file: its path within the site, a space, and its hash.
fn listing(site: &Path, except: &[&str]) -> Result<String> {
    let mut lines = Vec::new();
    let mut folders = vec![String::new()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(site.join(&folder))? {
            let entry = entry?;
            let path = format!("{folder}{}", entry.file_name().display());
            if entry.file_type()?.is_dir() {
                folders.push(path + "/");
            } else if !except.contains(&path.as_str()) {
                lines.push(format!("{path} {}", digest::integrity(&read(&entry.path())?)));
            }
        }
    }
    lines.sort();
    Ok(lines.join("\n"))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("could not read {}", path.display()))
}

fn rename(site: &Path, from: &str, to: &str) -> Result<()> {
    fs::rename(site.join(from), site.join(to)).with_context(|| format!("could not move {from}"))
}

/// Rewrites a text file.
pub fn edit(path: &Path, change: impl FnOnce(&str) -> String) -> Result<()> {
    let text = String::from_utf8(read(path)?)?;
    fs::write(path, change(&text)).with_context(|| format!("could not write {}", path.display()))
}
