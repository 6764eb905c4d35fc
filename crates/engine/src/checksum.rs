//! The frame of the engine's files: a tag, the contents, and their checksum.

pub(crate) type Tag = [u8; 8];

pub(crate) fn framed(tag: &Tag, contents: &[u8]) -> Vec<u8> {
    [tag.as_slice(), contents, &checksum(contents)].concat()
}

/// The contents in what follows a file's tag, unless they are cut short or altered.
pub(crate) fn verified(rest: &[u8]) -> Option<&[u8]> {
    let (contents, sum) = rest.split_last_chunk()?;
    (checksum(contents) == *sum).then_some(contents)
}

/// 64-bit FNV-1a. It needs no table, which keeps the worker small.
fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mix = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix).to_le_bytes()
}
