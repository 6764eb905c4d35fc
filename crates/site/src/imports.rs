//! wasm-bindgen ends the name of each import with a hash, which no compression shortens.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use regex::bytes::{Captures, Regex};

use crate::files::read;

/// Numbers the imports instead, in a module and in its script alike. That saves over 2 kB.
pub fn blank_hashes(paths: &[PathBuf]) -> Result<()> {
    let mut hashes = Hashes::new();
    paths.iter().try_for_each(|path| Ok(fs::write(path, numbered(&read(path)?, &mut hashes))?))
}

/// Those seen with each name, whose places are their numbers.
type Hashes = HashMap<Vec<u8>, Vec<Vec<u8>>>;

/// A name keeps its length, which a module states before it.
fn numbered(file: &[u8], hashes: &mut Hashes) -> Vec<u8> {
    let import = Regex::new(r"(?-u)(__wbg_\w+?_)([0-9a-f]{16})").expect("it is a sound pattern");
    let number = |found: &Captures| {
        let seen = hashes.entry(found[1].to_vec()).or_default();
        let number = seen.iter().position(|hash| *hash == found[2]).unwrap_or_else(|| {
            seen.push(found[2].to_vec());
            seen.len() - 1
        });
        [&found[1], format!("{number:016}").as_bytes()].concat()
    };
    import.replace_all(file, number).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_imports_of_one_name_stay_two_in_every_file() {
        let (one, other) = ("__wbg_new_37eb45aaf5eeb820", "__wbg_new_c9f4893fc209f768");
        let mut hashes = Hashes::new();
        numbered(format!("{one}: f, {other}: g").as_bytes(), &mut hashes);
        let module = numbered(format!("\x1a{other}\0\x1a{one}\0").as_bytes(), &mut hashes);
        assert_eq!(module, b"\x1a__wbg_new_0000000000000001\0\x1a__wbg_new_0000000000000000\0");
    }
}
