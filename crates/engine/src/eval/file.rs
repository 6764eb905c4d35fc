//! The weights file: a tag, signed bytes, and a checksum.
//!
//! The bytes are each row's weights; each row's scale; the factors of the rows whose scale is not
//! zero, divided by it; and the gains. A rare pattern has a coarse scale or none, and so compresses
//! well. The second format ends after the weights, and the first before those of access.

use super::{ANCHORS, Row, WIDTH};
use crate::checksum::{Tag, framed, verified};

const TAG: &Tag = b"RVSWGT03";
const FIRST_FORMAT_ROWS: usize = 115_094;

/// All that a weights file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameters {
    /// One for each thing that a pattern can hold, and its mirror image.
    pub rows: Vec<Row>,
    /// By empty squares: how much the square of a corner's sum counts, in each lane.
    pub gains: [Row; 65],
}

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

impl Parameters {
    pub(crate) fn zeros(rows: usize) -> Self {
        Self { rows: vec![[0; WIDTH]; rows], gains: [[0; WIDTH]; 65] }
    }

    /// The weights file that holds them.
    pub fn encode(&self) -> Vec<u8> {
        let scales: Vec<_> = self.rows.iter().map(|row| scale(&row[ANCHORS..])).collect();
        let mut body: Vec<i8> = self.rows.iter().flat_map(|row| &row[..ANCHORS]).copied().collect();
        body.extend(&scales);
        for (row, &scale) in self.rows.iter().zip(&scales).filter(|&(_, &scale)| scale != 0) {
            body.extend(row[ANCHORS..].iter().map(|factor| factor / scale));
        }
        body.extend(self.gains.as_flattened());
        let body: Vec<_> = body.into_iter().map(i8::cast_unsigned).collect();
        framed(TAG, &body)
    }

    /// Reads a file for an evaluation of so many `rows`. What its format lacks is zero.
    pub(crate) fn decode(file: &[u8], rows: usize) -> Result<Self, WeightsError> {
        let (tag, rest) = file.split_first_chunk().ok_or(WeightsError::Foreign)?;
        let (weighted_rows, has_factors) = match tag {
            b"RVSWGT01" => (FIRST_FORMAT_ROWS, false),
            b"RVSWGT02" => (rows, false),
            TAG => (rows, true),
            _ => return Err(WeightsError::Foreign),
        };
        let read = || {
            let mut body = verified(rest)?;
            let mut parameters = Self::zeros(rows);
            for row in &mut parameters.rows[..weighted_rows] {
                take(&mut body, 1, &mut row[..ANCHORS])?;
            }
            if has_factors {
                let scaled = parameters.rows.iter_mut().zip(body.split_off(..rows)?);
                for (row, scale) in scaled.filter(|&(_, &scale)| scale != 0) {
                    take(&mut body, scale.cast_signed(), &mut row[ANCHORS..])?;
                }
                take(&mut body, 1, parameters.gains.as_flattened_mut())?;
            }
            body.is_empty().then_some(parameters)
        };
        read().ok_or(WeightsError::Damaged)
    }
}

/// The largest number that divides all of `factors`, or zero if they all are.
fn scale(factors: &[i8]) -> i8 {
    let largest = factors.iter().map(|factor| factor.saturating_abs()).max().unwrap_or(0);
    (1..=largest).rfind(|scale| factors.iter().all(|factor| factor % scale == 0)).unwrap_or(0)
}

/// Fills `numbers` from the front of `body`.
fn take(body: &mut &[u8], scale: i8, numbers: &mut [i8]) -> Option<()> {
    for (byte, number) in body.split_off(..numbers.len())?.iter().zip(numbers) {
        *number = byte.cast_signed().wrapping_mul(scale);
    }
    Some(())
}
