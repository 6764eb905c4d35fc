//! Running the lab.

use std::io::{Seek, Write};
use std::process::Command;

pub const LAB: &str = env!("CARGO_BIN_EXE_reversi-lab");

/// What one run printed.
pub struct Run {
    pub succeeded: bool,
    pub output: String,
    pub errors: String,
}

/// Runs the lab with `arguments`, split as a shell would, and `input` on standard input.
pub fn lab(arguments: &str, input: &str) -> Run {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    stdin.rewind().unwrap();
    let run = Command::new(LAB).args(shlex::split(arguments).unwrap()).stdin(stdin).output();
    let run = run.unwrap();
    Run {
        succeeded: run.status.success(),
        output: String::from_utf8(run.stdout).unwrap(),
        errors: String::from_utf8(run.stderr).unwrap(),
    }
}

impl Run {
    /// The standard output of a run that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert!(self.succeeded, "{}", self.errors);
        self.output
    }

    /// Asserts that the run failed and named `cause`.
    #[track_caller]
    pub fn assert_fails_with(self, cause: &str) {
        assert!(!self.succeeded && self.errors.contains(cause), "{}", self.errors);
    }
}
