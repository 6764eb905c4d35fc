//! The weights file: a tag, one signed byte for each parameter at each anchor, and a checksum.

use super::ANCHORS;

const TAG: &[u8; 8] = b"RVSWGT02";
/// The first format ends before the patterns of access, whose weights are then zero.
const FIRST_TAG: &[u8; 8] = b"RVSWGT01";
const FIRST_COUNT: usize = 115_094;

/// One parameter's value at each anchor, in eighths of a disc.
pub type Parameter = [i8; ANCHORS];

/// Why a weights file could not be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    /// It is some other file, or for another version of the engine.
    #[error("this is not a weights file for this engine")]
    Foreign,
    /// It is cut short or altered.
    #[error("the weights file is damaged")]
    Damaged,
}

/// The weights file that holds `parameters`.
pub fn encode(parameters: &[Parameter]) -> Vec<u8> {
    let body: Vec<u8> = parameters.as_flattened().iter().map(|&value| value as u8).collect();
    let tag = if parameters.len() == FIRST_COUNT { FIRST_TAG } else { TAG };
    [tag.as_slice(), &body, &checksum(&body)].concat()
}

/// The parameters in a weights file, of which the present format has `count`.
pub(crate) fn decode(file: &[u8], count: usize) -> Result<Vec<Parameter>, WeightsError> {
    let (stored, rest) = match file.split_first_chunk() {
        Some((TAG, rest)) => (count, rest),
        Some((FIRST_TAG, rest)) => (FIRST_COUNT, rest),
        _ => return Err(WeightsError::Foreign),
    };
    let (body, sum) = rest.split_last_chunk().ok_or(WeightsError::Damaged)?;
    if body.len() != stored * ANCHORS || *sum != checksum(body) {
        return Err(WeightsError::Damaged);
    }
    let parameters = body.as_chunks().0.iter().map(|bytes| bytes.map(|byte| byte as i8));
    Ok(parameters.chain(std::iter::repeat(Parameter::default())).take(count).collect())
}

/// 64-bit FNV-1a. It needs no table, which keeps the worker small.
fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mix = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix).to_le_bytes()
}
