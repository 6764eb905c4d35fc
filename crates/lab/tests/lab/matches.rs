use crate::program::{LAB, Run, lab};

/// The first player's share of the points, in percent.
fn share(arguments: &str) -> f64 {
    let report = lab(&format!("match {arguments}"), "").success();
    let (_, rest) = report.split_once("lost, ").unwrap();
    rest.split_once('%').unwrap().0.parse().unwrap()
}

#[test]
fn each_level_takes_70_percent_from_the_one_below() {
    for pair in ["casual easy", "medium casual", "hard medium"] {
        assert!(share(&format!("{pair} --games 200")) >= 70.0, "{pair}");
    }
}

#[test]
fn expert_takes_70_to_90_percent_from_hard() {
    let share = share("expert hard --games 200");
    assert!((70.0..=90.0).contains(&share), "{share}");
}

#[test]
fn a_level_draws_level_with_itself_on_paired_openings() {
    let run = lab("match medium medium --games 6", "");
    assert_eq!(run.errors.lines().count(), 3, "one line of progress a pair");
    assert!(run.success().contains("50.0% (95% confidence interval"));
}

#[test]
fn a_gtp_command_can_play() {
    assert_eq!(share(&format!("\"'{LAB}' gtp --level expert\" easy --games 10")), 100.0);
}

#[test]
fn a_player_that_cannot_play_is_named() {
    lab("match hard no-such-program", "").assert_fails_with("`no-such-program` is neither a level");
    lab(&format!("match hard \"'{LAB}' perft 1\""), "")
        .assert_fails_with("it ended before answering `boardsize 8`");
    lab("match easy easy --games 3", "").assert_fails_with("--games must be even");
}

/// A match of Easy against a shell script that runs `genmove` when asked for a move.
fn against_script(genmove: &str, options: &str) -> Run {
    let script = format!(
        "while read word rest; do case $word in genmove) {genmove};; *) echo =; echo;; esac; done"
    );
    lab(&format!("match easy \"sh -c '{}'\" --games 2 {options}", script.replace('$', "\\$")), "")
}

#[test]
fn resigning_loses_the_game() {
    let report = against_script("echo = resign; echo", "").success();
    assert!(report.contains("2 won, 0 drawn, 0 lost") && report.contains("+64.0"), "{report}");
}

#[test]
fn a_player_that_hangs_is_given_up() {
    against_script("read more", "--timeout 1").assert_fails_with("` within 1 s");
}

#[test]
fn a_player_that_prints_without_end_is_given_up() {
    for endless in ["exec yes", "exec yes = d3", "exec cat /dev/zero"] {
        against_script(endless, "").assert_fails_with("it printed 1 MB without finishing");
    }
}

#[test]
fn a_rung_goes_where_a_level_does_and_its_games_can_be_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.txt").display().to_string();
    let report = lab(&format!("match rung-12 rung-1 --games 4 --record '{file}'"), "").success();
    assert!(report.contains("4 won"), "{report}");
    assert_eq!(lab(&format!("replay '{file}'"), "").success().matches("\tfinished").count(), 4);
}

#[test]
fn the_ladder_has_a_line_for_each_step_and_each_landmark() {
    let report = lab("ladder --games 2", "").success();
    assert!(report.starts_with("rung-2 against rung-1: "), "{report}");
    assert_eq!(report.lines().count(), 22 + 5);
}
