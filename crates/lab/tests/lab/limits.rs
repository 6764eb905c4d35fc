//! Requests that cannot be met, and readers that leave.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::program::{LAB, lab};

/// The first line on standard error of a run that is then stopped.
fn first_remark(arguments: &[&str]) -> String {
    let mut process = Command::new(LAB).args(arguments).stderr(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(process.stderr.take().unwrap()).lines().next();
    process.kill().unwrap();
    process.wait().unwrap();
    line.unwrap().unwrap()
}

#[test]
fn work_that_will_not_finish_starts_with_a_warning() {
    assert!(first_remark(&["perft", "99"]).starts_with("warning: perft 99 will not finish"));
    assert_eq!(lab("perft 3", "").errors, "");

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, reversi_engine::Position::START.to_string()).unwrap();
    let remark = first_remark(&["solve", file.path().to_str().unwrap()]);
    assert!(remark.starts_with("warning: position 1 will not finish"), "{remark}");
}

#[test]
fn a_spread_needs_a_game() {
    lab("spread --empties 30 --deep 2 --shallow 0 --games 0", "").assert_fails_with("--games");
}

#[test]
fn closed_pipes_are_no_cause_for_panic() {
    for (arguments, code) in [("perft 1", 0), ("match easy easy --games 2", 0), ("solve absent", 1)]
    {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(LAB);
        command.args(arguments.split(' ')).stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(command.status().unwrap().code(), Some(code), "{arguments}");
    }
}

#[test]
#[cfg(unix)]
fn endless_input_is_refused_at_its_limit() {
    for (arguments, limit) in [
        ("solve /dev/zero", "over 16 MB"),
        ("match easy easy --openings /dev/zero", "over 16 MB"),
        ("replay /dev/zero", "over 16 MB"),
        ("review -", "over 16 MB"),
        ("openings --weights /dev/zero", "over 16 MB"),
        ("move", "line 1: the line is over 64 KB"),
        ("gtp --level easy", "the line is over 64 KB"),
    ] {
        let zeros = File::open("/dev/zero").unwrap();
        let run = Command::new(LAB).args(arguments.split(' ')).stdin(zeros).output().unwrap();
        let errors = String::from_utf8(run.stderr).unwrap();
        assert!(run.status.code() == Some(1) && errors.contains(limit), "{arguments}: {errors}");
    }
}

#[test]
fn a_line_is_refused_from_one_byte_over_the_limit() {
    let line = |length: usize| "#".repeat(length - 1) + "\n";
    assert_eq!(lab("move", &line(64 * 1024)).success(), "");
    lab("move", &line(64 * 1024 + 1)).assert_fails_with("over 64 KB");
}
