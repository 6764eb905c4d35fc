use reversi_engine::{Weights, WeightsError};

use crate::fixtures::WEIGHTS_FILE;

fn refusal(file: &[u8]) -> Option<WeightsError> {
    Weights::from_bytes(file).err()
}

#[test]
fn another_kind_of_file_is_foreign() {
    for file in ["", "RVS", "<!doctype html><title>Not found</title>"] {
        assert_eq!(refusal(file.as_bytes()), Some(WeightsError::Foreign));
    }
}

#[test]
fn a_file_of_the_wrong_length_is_damaged() {
    let longer = [WEIGHTS_FILE, &[0]].concat();
    for length in [8, 9, 16, 1000, WEIGHTS_FILE.len() - 1, longer.len()] {
        assert_eq!(refusal(&longer[..length]), Some(WeightsError::Damaged), "{length}");
    }
}

#[test]
fn a_file_with_one_bit_changed_is_damaged() {
    for index in [8, WEIGHTS_FILE.len() / 2, WEIGHTS_FILE.len() - 1] {
        let mut file = WEIGHTS_FILE.to_vec();
        file[index] ^= 1;
        assert_eq!(refusal(&file), Some(WeightsError::Damaged), "{index}");
    }
}
