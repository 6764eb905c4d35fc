//! Builds the workers, splits the page's module, and optimises them all.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};

use crate::release::edit;

const TARGET: &str = "wasm32-unknown-unknown";
/// Naming the page as well lets Cargo reuse the crates that Trunk has just compiled for it.
const WORKERS: [&str; 3] =
    ["--package=reversi", "--package=reversi-worker", "--package=reversi-reader"];

/// Which Cargo profile the site is built with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Release,
    /// Skips all that is slow: the simd128 build, the split, wasm-opt and the service worker.
    Dev,
}

impl Profile {
    fn compile(self, options: &[&str]) -> Result<()> {
        let profile = if self == Self::Release { "web" } else { "dev" };
        run(Command::new("cargo")
            .args(["build", "--target", TARGET, "--profile", profile])
            .args(options))
    }

    /// Where Cargo leaves a binary's module.
    fn module(self, binary: &str) -> PathBuf {
        let target = env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from);
        let folder = if self == Self::Release { "web" } else { "debug" };
        target.join(TARGET).join(folder).join(binary).with_extension("wasm")
    }
}

/// Adds the workers' modules to `app`, which holds the page's.
pub fn build(app: &Path, profile: Profile) -> Result<()> {
    let worker = |binary, name, global| {
        let options = ["--target=no-modules", "--no-modules-global", global];
        bind(&profile.module(binary), app, name, &options)
    };
    profile.compile(&WORKERS)?;
    worker("reversi-reader", "reader-module", "wasm_bindgen")?;
    worker("engine-basic", "engine-basic", "basic")?;
    worker("engine-full", "engine-portable", "full")?;
    if profile == Profile::Dev {
        return worker("engine-full", "engine-simd", "full");
    }

    let simd = format!("--config=target.{TARGET}.rustflags=['-Ctarget-feature=+simd128']");
    profile.compile(&["--package=reversi-worker", "--bin=engine-full", &simd])?;
    worker("engine-full", "engine-simd", "full")?;
    split(&profile.module("reversi"), app)?;
    if env::var_os("SKIP_WASM_OPT").is_some() { Ok(()) } else { optimise(app) }
}

/// Replaces the page's module with one that loads its `#[wasm_split]` parts on demand.
fn split(page: &Path, app: &Path) -> Result<()> {
    let (whole, main) = (fs::read(page)?, page.with_extension("main.wasm"));
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (app, &main);
    (options.link_name, options.main_module) = ("./split.js", "./reversi.js");
    wasm_split_cli_support::transform(options)
        .map_err(|error| anyhow!("could not split the page's module: {error:#}"))?;
    // Streaming would fail on a host that does not know the type of `.wasm`.
    edit(&app.join("split.js"), |script| {
        script.replace("instantiateStreaming(src,", "instantiate(await (await src).arrayBuffer(),")
    })?;
    bind(&main, app, "reversi", &["--target=web", "--keep-lld-exports", "--no-demangle"])
}

fn bind(module: &Path, app: &Path, name: &str, options: &[&str]) -> Result<()> {
    let naming = ["--no-typescript", "--out-name", name, "--out-dir"];
    run(Command::new("wasm-bindgen").args(options).args(naming).arg(app).arg(module))
}

fn optimise(app: &Path) -> Result<()> {
    for entry in fs::read_dir(app)? {
        let module = entry?.path();
        let level = match module.file_name().and_then(|name| name.to_str()) {
            Some("engine-portable_bg.wasm" | "engine-simd_bg.wasm") => "-O3",
            Some(name) if name.ends_with(".wasm") => "-Oz",
            _ => continue,
        };
        let options = [level, "--strip-debug", "--strip-producers", "--output"];
        run(Command::new("wasm-opt").args(options).args([&module, &module]))?;
    }
    Ok(())
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("could not start {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}
