//! The weights to play with: the built-in ones, or a file's.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use reversi_engine::{Weights, WeightsError};

use crate::input;

const BUILT_IN: &[u8] = include_bytes!("../../../public/weights.bin");

#[derive(Default, clap::Args)]
pub struct WeightsArg {
    /// A weights file to use instead of the built-in one
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

impl WeightsArg {
    pub fn load(&self) -> Result<Weights> {
        self.weights.as_deref().map_or_else(|| Ok(Weights::from_bytes(BUILT_IN)?), read)
    }
}

pub fn read(path: &Path) -> Result<Weights> {
    read_as(path, Weights::from_bytes)
}

pub fn read_as<T>(path: &Path, decode: impl Fn(&[u8]) -> Result<T, WeightsError>) -> Result<T> {
    let load = || anyhow::Ok(decode(&input::file(path)?)?);
    load().with_context(|| format!("cannot use {}", path.display()))
}
