//! Builds the workers, and optimises every wasm module.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

const TARGET: &str = "wasm32-unknown-unknown";
const ENGINE: &str = "reversi-worker";
const READER: &str = "reversi-reader";
/// Naming the page as well lets Cargo reuse the engine that Trunk has just compiled for it.
const WITH_THE_PAGE: &str = "--package=reversi";

/// Which of the two Cargo profiles for the web is being built.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Release,
    /// Skips all that is slow: the simd128 build, wasm-opt and the service worker.
    Dev,
}

/// Adds the reader and both builds of the engine to `app`, which holds the page's module.
pub fn build(app: &Path, profile: Profile) -> Result<()> {
    if profile == Profile::Dev {
        bind(&compile(READER, "debug", &[WITH_THE_PAGE])?, app, "reader-module")?;
        let worker = compile(ENGINE, "debug", &[WITH_THE_PAGE])?;
        return ["engine-portable", "engine-simd"]
            .iter()
            .try_for_each(|name| bind(&worker, app, name));
    }
    let simd = format!("--config=target.{TARGET}.rustflags=['-Ctarget-feature=+simd128']");
    bind(&compile(READER, "web", &["--profile=web", WITH_THE_PAGE])?, app, "reader-module")?;
    bind(&compile(ENGINE, "web", &["--profile=web", WITH_THE_PAGE])?, app, "engine-portable")?;
    bind(&compile(ENGINE, "web", &["--profile=web", &simd])?, app, "engine-simd")?;

    if Command::new("wasm-opt").arg("--version").output().is_err() {
        eprintln!("wasm-opt (from binaryen) is not installed, so the site will be a little larger");
        return Ok(());
    }
    optimise(&app.join("reversi_bg.wasm"), "-Oz")?;
    optimise(&app.join("reader-module_bg.wasm"), "-Oz")?;
    optimise(&app.join("engine-portable_bg.wasm"), "-O3")?;
    optimise(&app.join("engine-simd_bg.wasm"), "-O3")
}

/// Compiles a worker, which `options` will put in `folder`, and returns the module's path.
fn compile(package: &str, folder: &str, options: &[&str]) -> Result<PathBuf> {
    let build = ["build", "--package", package, "--target", TARGET];
    run(Command::new("cargo").args(build).args(options))?;
    let target = env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from);
    Ok(target.join(TARGET).join(folder).join(package).with_extension("wasm"))
}

fn bind(module: &Path, app: &Path, name: &str) -> Result<()> {
    let options = ["--target", "no-modules", "--no-typescript", "--out-name", name, "--out-dir"];
    run(Command::new("wasm-bindgen").args(options).arg(app).arg(module))
}

fn optimise(module: &Path, level: &str) -> Result<()> {
    let optimised = module.with_extension("opt");
    let options = [level, "--strip-debug", "--strip-producers", "--output"];
    run(Command::new("wasm-opt").args(options).arg(&optimised).arg(module))?;
    Ok(fs::rename(optimised, module)?)
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("could not start {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}
