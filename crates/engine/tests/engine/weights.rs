use reversi_engine::training::{Model, judge};
use reversi_engine::{Color, Position, SquareSet, Symmetry, Weights, WeightsError};

use crate::fixtures::{WEIGHTS, WEIGHTS_FILE, random_positions};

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

/// Files are spelt out here, so that no change to the encoder can hide a change to a format.
fn value_at_the_start(tag: &str, body: &[u8]) -> f32 {
    let fnv = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let checksum = body.iter().fold(0xcbf2_9ce4_8422_2325, fnv).to_le_bytes();
    let weights = Weights::from_bytes(&[tag.as_bytes(), body, &checksum].concat());
    judge(Position::START, 0, &weights.unwrap()).unwrap().1
}

const ROWS: usize = 198_778;

#[test]
fn a_file_of_the_first_format_loads() {
    // It has 48 of an evaluation's weights, each an eighth of a disc here.
    assert_eq!(value_at_the_start("RVSWGT01", &vec![1; 115_094 * 7]), 6.0);
}

#[test]
fn a_file_of_the_second_format_loads() {
    assert_eq!(value_at_the_start("RVSWGT02", &vec![1; ROWS * 7]), 76.0 / 8.0);
}

#[test]
fn a_file_of_the_third_format_loads() {
    let [weights, scales, factors] = [vec![0; ROWS * 7], vec![2; ROWS], vec![255; ROWS * 25]];
    let body = [weights, scales, factors, vec![16; 65 * 32]].concat();
    // Four corners each add up 33 rows, in 25 lanes.
    let expected = (4 * 25 * 16 * (33 * -2_i32).pow(2) / 2048) as f32 / 64.0;
    assert_eq!(value_at_the_start("RVSWGT03", &body), expected);
}

#[test]
fn the_weights_are_written_as_they_were_read() {
    let model = Model::default();
    let parameters = model.decode(WEIGHTS_FILE).unwrap();
    assert!(model.decode(&parameters.encode()).unwrap() == parameters);
}

#[test]
fn the_evaluation_is_the_same_in_every_orientation() {
    for position in random_positions(20) {
        let values =
            Symmetry::ALL.map(|it| judge(position.transformed(it), 0, &WEIGHTS).unwrap().1);
        assert_eq!(values, [values[0]; 8], "{position}");
    }
}

#[test]
fn corners_given_at_the_start_are_worth_many_discs() {
    let values = [0, 1, 2, 3, 4].map(|given| {
        let corners: Vec<_> = SquareSet::CORNERS.into_iter().take(given).collect();
        let start = Position::from_fn(Color::Dark, |square| {
            if corners.contains(&square) { Some(Color::Dark) } else { Position::START.at(square) }
        });
        judge(start, 6, &WEIGHTS).unwrap().1
    });
    // An odd number also gives Dark the last move, so each is compared with two fewer.
    assert!((2..=4).all(|given| values[given] > values[given - 2] + 4.0), "{values:?}");
    assert!(values[1] > 5.0 && values[4] > 20.0, "{values:?}");
}
