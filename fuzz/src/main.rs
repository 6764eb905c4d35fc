//! Hands libFuzzer's inputs to [`reversi_fuzz::check`].

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| reversi_fuzz::check(input));
