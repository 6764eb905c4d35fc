//! Builds the workers, splits the page's module, and optimises them all.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, anyhow, ensure};

use crate::files::{edit, read};
use crate::imports;
use crate::template::replace;
use crate::tool::run;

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
    ensure_simd(&read(&profile.module("engine-full"))?)?;
    worker("engine-full", "engine-simd", "full")?;
    split(&profile.module("reversi"), app)?;
    optimise(app)
}

/// Cargo ignores its configured flags when `RUSTFLAGS` is set, and says nothing.
fn ensure_simd(module: &[u8]) -> Result<()> {
    // As the linker lists it in the `target_features` section.
    const FEATURE: &[u8] = b"+\x07simd128";
    ensure!(
        module.windows(FEATURE.len()).any(|bytes| bytes == FEATURE),
        "the engine was compiled without simd128: build with ./run, or unset RUSTFLAGS"
    );
    Ok(())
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
        replace(script, "instantiateStreaming(src,", "instantiate(await (await src).arrayBuffer(),")
    })?;
    bind(&main, app, "reversi", &["--target=web", "--keep-lld-exports", "--no-demangle"])?;
    imports::blank_hashes(&[app.join("reversi.js"), app.join("reversi_bg.wasm")])
}

fn bind(module: &Path, app: &Path, name: &str, options: &[&str]) -> Result<()> {
    let naming = ["--no-typescript", "--out-name", name, "--out-dir"];
    run(Command::new("wasm-bindgen").args(options).args(naming).arg(app).arg(module))
}

/// Inlining and merging make the page's module shorter, but 1% larger once it is compressed.
const FOR_DOWNLOAD: [&str; 3] =
    ["-Oz", "--one-caller-inline-max-function-size=30", "--skip-pass=merge-similar-functions"];
/// Slower, and worth 2.7 kB compressed of the module that every visit waits for.
const FOR_FIRST_VISIT: [&str; 4] =
    ["--flatten", "--rereloop", "-Oz", "--reorder-functions-by-name"];

fn optimise(app: &Path) -> Result<()> {
    let wasm_opt = env::var_os("WASM_OPT").unwrap_or("wasm-opt".into());
    for entry in fs::read_dir(app)? {
        let module = entry?.path();
        let passes = match module.file_name().and_then(|name| name.to_str()) {
            Some("engine-portable_bg.wasm" | "engine-simd_bg.wasm") => vec!["-O3"],
            Some("reversi_bg.wasm") => [&FOR_FIRST_VISIT[..], &FOR_DOWNLOAD[1..]].concat(),
            Some(name) if name.ends_with(".wasm") => FOR_DOWNLOAD.to_vec(),
            _ => continue,
        };
        let options = ["--strip-debug", "--strip-producers", "--output"];
        run(Command::new(&wasm_opt).args(passes).args(options).args([&module, &module]))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_engine_without_simd128_is_refused() {
        assert!(ensure_simd(b"target_features\x02+\x08sign-ext+\x07simd128").is_ok());
        let error = ensure_simd(b"kernel/simd128.rs target_features\x01+\x08sign-ext").unwrap_err();
        assert!(error.to_string().contains("RUSTFLAGS"), "{error}");
    }
}
