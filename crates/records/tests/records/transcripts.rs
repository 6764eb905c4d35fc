use crate::expect::{DRAW, WIPEOUT, WITH_PASS, gives, labels, only_game, squares};

/// The draw, with `{n}` in `pattern` numbering each `{}`, or each pair of them.
fn written(pattern: &str, separator: &str) -> String {
    let moves = squares(DRAW);
    let item = |(moves, n): (&[&str], usize)| {
        let side = |dark, light| if n % 2 == 1 { dark } else { light };
        let pattern = pattern
            .replace("{n}", &n.to_string())
            .replace("{side}", side("Black", "White"))
            .replace("{name}", side("Ann Lee", "Bo"))
            .replace("{disc}", side("X", "O"));
        moves.iter().fold(pattern, |text, square| text.replacen("{}", square, 1))
    };
    let items = moves.chunks(pattern.matches("{}").count()).zip(1..).map(item);
    items.collect::<Vec<_>>().join(separator)
}

#[test]
fn anything_may_stand_between_moves() {
    for gap in ["", " ", ", ", "-", " - ", ";", "/", "|", ". ", "->", " → ", "\t", "、", "\n\n"]
    {
        gives(written("{}", gap), &[DRAW]);
        gives(written("{}", gap).to_uppercase(), &[DRAW]);
    }
}

#[test]
fn moves_may_be_numbered_labelled_and_annotated() {
    for pattern in [
        "{n}. {} {}",
        "{n}.{}-{}",
        "{n}.{}{}",
        "{n}) {} {}",
        "({n}) {} {}",
        "{n}\t{}\t{}",
        "| {n} | {} | {} |",
        "{n}. {} {n}... {}",
        "{n}. {}?? {}!",
        "{n}. B:{} W:{}",
        "{n}{}",
        "Move {n}: {}",
        "{n}. {side} plays {}.",
        "{n},{side},{}",
        "{side}: {}",
        "{name} plays {}",
        "{disc} {}",
        "{n}手目 {}",
        "黒{}、白{}",
        "{n}. {} (+2.5)",
        "{n}. {} -2",
        "{n}. {} 0:03",
        "{n}. {} 12s",
        "> {}",
        "\"{}\",",
    ] {
        gives(written(pattern, " "), &[DRAW]);
        gives(written(pattern, "\n"), &[DRAW]);
    }
}

#[test]
fn a_scoresheet_is_read_down_its_columns() {
    for (pattern, gap) in [("{n} {}", "   "), ("{n}. {} {}", "\t"), ("{n}.{}", " | ")] {
        let list = written(pattern, "\n");
        let cells: Vec<_> = list.lines().collect();
        for height in [2, 8, 15, 20] {
            let row = |top| cells.iter().skip(top).step_by(height).copied().collect::<Vec<_>>();
            let rows: Vec<_> = (0..height).map(|top| row(top).join(gap)).collect();
            gives(format!("Club night\n{}\nWell played", rows.join("\n")), &[DRAW]);
        }
    }
}

#[test]
fn the_line_breaks_of_html_are_line_ends() {
    for tag in ["<br>", "<br />\n"] {
        gives(written("{n}. {} {}", tag), &[DRAW]);
    }
}

#[test]
fn a_square_may_be_written_apart_or_wrapped() {
    gives("f 5 d 6 c 3", &["f5d6c3"]);
    gives("F-5, D-6, C-3", &["f5d6c3"]);
    for width in [7, 20, 33, 72] {
        gives(DRAW.as_bytes().chunks(width).collect::<Vec<_>>().join(&b'\n'), &[DRAW]);
    }
}

#[test]
fn a_line_may_end_anywhere_between_numbers_and_moves() {
    let text = written("{n}. {} {}", " ");
    for words in 1..12 {
        let lines: Vec<_> =
            text.split(' ').collect::<Vec<_>>().chunks(words).map(|w| w.join(" ")).collect();
        gives(lines.join("\n"), &[DRAW]);
        gives(format!("[Event \"?\"]\n{} 32-32", lines.join("\n")), &[DRAW]);
    }
}

#[test]
fn a_pass_may_be_marked_in_many_ways_or_not_at_all() {
    let (before, after) = WITH_PASS.split_at(16);
    for mark in ["", "pass", "PA", "ps", "PP", "p", "--", "-", "(pass)", "パス", "...", "skip"] {
        gives(format!("{before}{mark}{after}"), &[WITH_PASS]);
        gives(format!("{} {mark} {after}", squares(before).join(" ")), &[WITH_PASS]);
    }
    gives(format!("{WIPEOUT} pass pass"), &[WIPEOUT]);
}

#[test]
fn squares_in_a_title_a_name_a_link_or_a_message_are_not_moves() {
    let games = [DRAW.into(), written("{}", " "), written("{n}. {} {}", " "), written("{}", "\n")];
    for (before, after) in [
        ("I lost this one. Was g7 the mistake?\n", "\nShould I have played h8 or a1?"),
        ("Table a1, round 3\n", "\n32-32"),
        ("f5 vs d6\n\n", ""),
        ("B2B league, H2H\n", "\n--\nAnn\nSent from my phone"),
        ("Game: ", " gg"),
        ("Tiger opening (f5d6c3d3c4)\n", "\n\nf5 was fine. d6 was not."),
        ("see https://example.org/f5d6c3d3c4f4?x=e6\n", "\nwrite to f5d6@example.org"),
        ("Look: (", ") what do you think of b2?"),
        ("[12:03] Ann: ", "\n[12:04] Bo: nice, g7 though"),
        ("I played f5 and he answered d6, here it is\n```\n", "\n```"),
        ("@f5d6 ", " #e6"),
        ("棋譜：", "　です"),
    ] {
        games.iter().for_each(|game| gives(format!("{before}{game}{after}"), &[DRAW]));
    }
}

#[test]
fn talk_of_a_legal_move_does_not_lengthen_an_unfinished_game() {
    let moves = squares(&DRAW[..40]).join(" ");
    for talk in
        ["\nShould I play d2?", "\nd2 looks good to me", " (d2 next)", "\nBest: d2", "\nd2 next?"]
    {
        gives(format!("{moves}{talk}"), &[&DRAW[..40]]);
    }
}

#[test]
fn lines_that_name_the_players_give_their_names() {
    let record = only_game("Black: f5fan\nWhite: e6\nf5 d6 c3");
    assert_eq!((labels(&record), &*record.to_transcript()), (["f5fan", "e6", ""], "f5d6c3"));
}

#[test]
fn several_games_are_told_apart() {
    let both = [DRAW, WIPEOUT];
    gives(format!("{DRAW}\n{WIPEOUT}"), &both);
    gives(format!("1. {DRAW}\n2. {WIPEOUT}"), &both);
    gives(format!("Game 1\n{}\nGame 2\n{}", written("{}", " "), squares(WIPEOUT).join(" ")), &both);
    gives(format!("dark,light,moves,score\ne6,c4,{DRAW},32\nAnn,Bo,{WIPEOUT},64"), &both);
    gives("Tiger\tf5d6c3d3c4\nRose\tf5d6c5f4e3", &["f5d6c3d3c4", "f5d6c5f4e3"]);
    gives("f5\nd6\nc7\nf4\nc3\n\nd3\nc5\nc6\nc3", &["f5d6c7f4c3", "d3c5c6c3"]);
    gives(format!("{WITH_PASS}\n{WITH_PASS}"), &[WITH_PASS; 2]);
}

#[test]
fn a_short_game_in_a_table_is_not_taken_for_talk() {
    let table =
        format!("Ann Lee;Bo;1 March 2025;f5d6c3;6.35E+01\nCy;Di;2 March 2025;{WIPEOUT};won");
    gives(table, &["f5d6c3", WIPEOUT]);
}

#[test]
fn a_link_to_this_site_is_read_if_there_is_nothing_else() {
    let link = format!("Try https://example.org/reversi/#game={WIPEOUT}&dark=e6.");
    assert_eq!(labels(&only_game(&link)), ["e6", "", ""]);
    gives(&link, &[WIPEOUT]);
    gives(format!("{link}\n{DRAW}"), &[DRAW]);
}

#[test]
fn a_game_may_be_sent_as_two_messages() {
    for cut in [60, 108, 118] {
        for gap in ["", " "] {
            let [first, second] = [&DRAW[..cut], &DRAW[cut..]].map(|it| squares(it).join(gap));
            gives(format!("[9:41] Ann: {first}\n[9:42] Ann: {second}"), &[DRAW]);
        }
    }
    gives(format!("Ann: {}\nBest line: d2 f2 d8", &DRAW[..40]), &[&DRAW[..40]]);
}

#[test]
fn a_sentence_may_stand_against_the_last_move() {
    for sentence in ["...why did I lose?", ".why", "の後のd2で迷いました。", " 12 May"] {
        gives(format!("{}{sentence}", &DRAW[..40]), &[&DRAW[..40]]);
    }
}

#[test]
fn a_japanese_keyboards_vowels_are_columns() {
    gives(DRAW.replace('a', "あ").replace('e', "え"), &[DRAW]);
    gives("え６ｆ４エ３", &["e6f4e3"]);
    gives("黒え6、白f4\nさあ3局目です", &["e6f4"]);
}
