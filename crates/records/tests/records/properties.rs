use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use reversi_engine::{Color, Game, Ply, Position};
use reversi_records::{GameRecord, Label, Note};

use crate::expect::{entries, only_game, outcomes, squares};

fn played(start: Position, choices: &[Index]) -> Game {
    let mut game = Game::new(start);
    for choice in choices {
        let moves: Vec<_> = game.position().legal_moves().into_iter().collect();
        if !moves.is_empty() {
            game.play(*choice.get(&moves)).unwrap();
        }
    }
    game
}

fn choices(least: usize) -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), least..80)
}

pub fn usual_game(least: usize) -> impl Strategy<Value = Game> {
    choices(least).prop_map(|choices| played(Position::START, &choices))
}

/// From the usual start, from the middle or the end of a game, or from discs strewn at random.
fn game() -> impl Strategy<Value = Game> {
    let strewn = any::<(u64, u64, bool)>().prop_map(|(filled, dark, dark_moves)| {
        let color = |is_dark| if is_dark { Color::Dark } else { Color::Light };
        Position::from_fn(color(dark_moves), |square| {
            let has = |bits: u64| bits >> square.index() & 1 == 1;
            has(filled).then(|| color(has(dark)))
        })
    });
    let start =
        prop_oneof![Just(Position::START), usual_game(0).prop_map(|game| game.position()), strewn];
    (start, choices(0)).prop_map(|(start, choices)| played(start, &choices))
}

fn text() -> impl Strategy<Value = String> {
    let syntax = r#"] [ \ (; ;) B[f5] & = %41 # " ” e6 + { } ? [%clk [%note ]PW[ (;GM[ ( ) ; % 隅 2025 -03 .12 1700000000"#;
    let syntax: Vec<_> = syntax.split(' ').chain([" ", "\n"]).collect();
    let piece = prop_oneof![
        prop::sample::select(syntax).prop_map(String::from),
        any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..6).prop_map(|pieces| pieces.concat())
}

fn label() -> impl Strategy<Value = Option<Label>> {
    text().prop_map(|text| Label::new(&text))
}

/// As the page writes one, or as people do who do not know all of it.
fn day() -> impl Strategy<Value = Option<Label>> {
    "(20[0-9]{2}(-0[1-9](-[12][0-8])?)?)?|1 March 2025".prop_map(|text| Label::new(&text))
}

fn with_round_brackets(label: &Label) -> Option<Label> {
    Label::new(&label.as_str().replace(['[', '{'], "(").replace([']', '}'], ")").replace('\\', "/"))
}

fn detailed_record() -> impl Strategy<Value = GameRecord> {
    (record(), label(), text(), 0..12_usize).prop_map(|(mut record, event, note, dealt)| {
        (record.event, record.note) = (event, Note::new(&note));
        record.dealt = dealt.min(record.game.moves().len());
        record
    })
}

/// Each line leaves the game or an earlier line somewhere, or goes on from its end.
fn annotated_record() -> impl Strategy<Value = GameRecord> {
    let line = (any::<(Index, Index, bool)>(), prop::collection::vec(any::<Index>(), 0..9), text());
    (detailed_record(), prop::collection::vec(line, 0..12)).prop_map(|(mut record, lines)| {
        let mut paths = vec![record.game.moves().to_vec()];
        for ((parent, fork, is_at_end), choices, note) in lines {
            let mut path = parent.get(&paths).clone();
            path.truncate(if is_at_end { path.len() } else { fork.index(path.len() + 1) });
            let from = Game::from_moves(record.game.start(), path.clone()).unwrap().position();
            record.variations.set_note(&path, Note::new(&note));
            path.extend(played(from, &choices).moves());
            record.variations.add(&path);
            paths.push(path);
        }
        record.variations.tidy(&record.game);
        record
    })
}

fn record() -> impl Strategy<Value = GameRecord> {
    (game(), label(), label(), label()).prop_map(|(game, dark, light, date)| GameRecord {
        dark,
        light,
        date,
        ..game.into()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_transcript_reads_back(game in game()) {
        let record = GameRecord::from(game);
        prop_assert_eq!(only_game(record.to_transcript()), record);
    }

    #[test]
    fn a_link_reads_back_alone_and_from_a_message(record in record()) {
        let fragment = record.to_fragment();
        prop_assert_eq!(GameRecord::from_fragment(&fragment), Some(Ok(record.clone())));
        prop_assert_eq!(only_game(format!("See https://example.org/#{fragment}.")), record);
    }

    #[test]
    fn a_file_of_ggf_holds_all_that_the_format_has_a_tag_for(
        records in prop::collection::vec((detailed_record(), day()), 1..4),
    ) {
        let (mut file, mut expected) = (String::new(), Vec::new());
        for (mut record, date) in records {
            record.date = date;
            file += &record.to_ggf();
            (record.note, record.dealt) = (None, 0);
            for label in [&mut record.dark, &mut record.light, &mut record.event] {
                *label = label.as_ref().and_then(with_round_brackets);
            }
            expected.push(Ok(record));
        }
        prop_assert_eq!(entries(&file).unwrap(), expected, "{}", file);
    }

    #[test]
    fn ggf_has_only_the_formats_own_tags(record in annotated_record()) {
        let ggf = record.to_ggf();
        let tags = ggf.strip_prefix("(;").unwrap().strip_suffix("];)\n").unwrap().split(']');
        for name in tags.map(|tag| tag.split_once('[').unwrap().0) {
            prop_assert!("GM PC DT PB PW RE TY BO B W".split(' ').any(|it| it == name), "{}", ggf);
        }
        prop_assert_eq!(only_game(ggf).game, record.game);
    }

    #[test]
    fn a_file_of_pgn_holds_every_detail(records in prop::collection::vec(detailed_record(), 1..4)) {
        let file: String = records.iter().map(GameRecord::to_pgn).collect();
        let expected: Vec<_> = records.into_iter().map(Ok).collect();
        prop_assert_eq!(entries(&file).unwrap(), expected, "{}", file);
    }

    #[test]
    fn files_of_pgn_and_sgf_hold_every_variation_and_note(
        records in prop::collection::vec(annotated_record(), 1..3),
    ) {
        for write in [GameRecord::to_pgn, GameRecord::to_sgf] {
            let file: String = records.iter().map(write).collect();
            let expected: Vec<_> = records.iter().cloned().map(Ok).collect();
            prop_assert_eq!(entries(&file).unwrap(), expected, "{}", file);
        }
    }

    #[test]
    fn a_link_holds_every_detail_but_the_note(mut record in detailed_record()) {
        let fragment = record.to_fragment();
        record.note = None;
        for ending in ["", ".", ")", ").", "!"] {
            let read = GameRecord::from_fragment(&(fragment.clone() + ending));
            prop_assert_eq!(read, Some(Ok(record.clone())));
        }
    }

    #[test]
    fn a_file_of_games_reads_back(games in prop::collection::vec(usual_game(10), 1..6)) {
        let transcripts: Vec<_> = games.iter().map(Game::transcript).collect();
        let ggf: String = games.into_iter().map(|game| GameRecord::from(game).to_ggf()).collect();
        prop_assert_eq!(&outcomes(transcripts.join("\n")), &transcripts);
        prop_assert_eq!(&outcomes(ggf), &transcripts);
    }

    #[test]
    fn a_wrapped_transcript_reads_back(
        game in usual_game(20),
        width in 8..80_usize,
        pass in prop::sample::select(vec!["", "pass", "PA", "ps", "--"]),
    ) {
        let marked = |ply: Ply| ply.square.to_string() + if ply.forced_pass() { pass } else { "" };
        let text: String = game.plies().map(marked).collect();
        let wrapped = text.as_bytes().chunks(width).collect::<Vec<_>>().join(&b'\n');
        prop_assert_eq!(outcomes(wrapped), [game.transcript()]);
    }

    #[test]
    fn short_games_between_blank_lines_read_back(
        games in prop::collection::vec(prop::collection::vec(any::<Index>(), 1..6), 2..4),
        gap in prop::sample::select(vec!["", " ", "\n"]),
    ) {
        let games = games.iter().map(|choices| played(Position::START, choices).transcript());
        let games: Vec<_> = games.collect();
        let texts: Vec<_> = games.iter().map(|game| squares(game).join(gap)).collect();
        prop_assert_eq!(outcomes(texts.join("\n\n")), games);
    }

    /// The twin here is the rules alone, on the list of moves before it was written out.
    #[test]
    fn a_slip_of_the_pen_never_gives_a_game_that_was_not_written(
        game in usual_game(20),
        at in any::<Index>(),
        (column, row) in (prop::char::range('a', 'j'), 0..10),
        gap in prop::sample::select(vec!["", " ", ", ", "\n"]),
    ) {
        let (transcript, slip) = (game.transcript(), format!("{column}{row}"));
        let mut moves = squares(&transcript);
        *at.get_mut(&mut moves) = &slip;
        let mut twin = Game::default();
        let is_legal = moves.iter().all(|name| name.parse().is_ok_and(|to| twin.play(to).is_ok()));

        let entries = entries(moves.join(gap)).unwrap();
        prop_assert_eq!(entries.len(), 1);
        prop_assert_eq!(entries[0].is_ok(), is_legal);
        let kept = entries[0].clone().map_or_else(|bad| bad.sound.map(|sound| *sound), Some);
        prop_assert_eq!(kept.unwrap_or_default().game, twin);
    }
}
