//! Diagrams and scoresheets, read back from their SVG, and the record of a line.

use reversi_engine::{Color, Game, Position, Square};
use reversi_records::{GameRecord, Label};

use crate::expect::only_game;

/// Dark has to pass after these moves.
const DARK_PASSES: &str = "f5f6d3g5h5h4f7h6";
const WIPEOUT: &str = "f5f4c3c6c5d6f3c4c7";
const DARK: &str = "#141618";
const LIGHT: &str = "#f7f5ef";

fn record(fields: &str) -> GameRecord {
    GameRecord::from_fragment(&format!("game={fields}")).unwrap().unwrap()
}

fn diagram(record: &GameRecord) -> String {
    record.to_diagram(|message| message.to_string())
}

fn scoresheet(record: &GameRecord) -> String {
    record.to_scoresheet(|message| message.to_string())
}

fn attribute<'a>(element: &'a str, name: &str) -> &'a str {
    element.split(&format!(" {name}=\"")).nth(1).unwrap().split('"').next().unwrap()
}

/// Each `text` element, and what it says.
fn texts(svg: &str) -> impl Iterator<Item = (&str, &str)> {
    svg.lines().filter_map(|line| line.strip_suffix("</text>")?.split_once('>'))
}

/// The square at this point, going by the coordinates that are written on the frame.
fn square_at(svg: &str, x: &str, y: &str) -> Option<Square> {
    let label = |axis, at: &str, labels: &'static str| {
        let near =
            |element| attribute(element, axis).parse::<f32>().unwrap() - at.parse::<f32>().unwrap();
        let mut coordinates = texts(svg).take(16).filter(|(_, text)| labels.contains(text));
        coordinates.find(|(element, _)| near(element).abs() < 10.0).map(|(_, text)| text)
    };
    format!("{}{}", label("x", x, "abcdefgh")?, label("y", y, "12345678")?).parse().ok()
}

fn discs(svg: &str, fill: &str) -> Vec<Square> {
    let paths = svg.lines().filter(|it| it.starts_with("<path") && attribute(it, "fill") == fill);
    let circles = paths.flat_map(|path| attribute(path, "d").split('M').skip(1));
    let centres = circles.map(|circle| circle.split_once('m').unwrap().0.split_once(' ').unwrap());
    centres.filter_map(|(x, y)| square_at(svg, x, y)).collect()
}

/// What is written on the squares, such as `1f5`.
fn numbers(svg: &str) -> Vec<String> {
    let written = texts(svg).filter_map(|(element, text)| {
        let square = square_at(svg, attribute(element, "x"), attribute(element, "y"))?;
        Some(format!("{text}{square}"))
    });
    written.collect()
}

/// The last lines of text.
fn caption(svg: &str, lines: usize) -> Vec<&str> {
    let all = Vec::from_iter(texts(svg).map(|(_, text)| text));
    all[all.len() - lines..].to_vec()
}

#[test]
fn a_diagram_has_each_disc_on_its_square_and_says_who_is_to_move() {
    let record = record(DARK_PASSES);
    let svg = diagram(&record);
    for (color, fill) in [(Color::Dark, DARK), (Color::Light, LIGHT)] {
        assert_eq!(discs(&svg, fill), Vec::from_iter(record.game.position().discs(color)));
    }
    assert!(numbers(&svg).is_empty());
    assert_eq!(
        caption(&svg, 6),
        ["Dark", "8", "Light", "4", "Light to move", "Move 8: Light played h6. Dark passed."]
    );
}

#[test]
fn a_scoresheet_numbers_each_disc_in_the_colour_that_placed_it() {
    let svg = scoresheet(&record(&format!("{WIPEOUT}&dark=Ann&light=Bo&event=Club&date=2025")));
    assert_eq!(numbers(&svg), ["1f5", "2f4", "3c3", "4c6", "5c5", "6d6", "7f3", "8c4", "9c7"]);
    assert_eq!(format!("{:?}", discs(&svg, LIGHT)), "[c4, d4, f4, e5, c6, d6]");
    assert_eq!(caption(&svg, 6), ["Ann", "13", "Bo", "0", "Dark wins 13–0", "Club · 2025"]);
}

#[test]
fn a_scoresheet_leaves_set_up_discs_unnumbered_and_notes_the_passes() {
    let start = format!("{:-<64}X", "XO--------------XO--------------XO");
    let svg = scoresheet(&record(&format!("c1c3c5&start={start}")));
    assert_eq!(numbers(&svg), ["1c1", "2c3", "3c5"]);
    assert_eq!(format!("{:?}", discs(&svg, LIGHT)), "[b1, b3, b5]");
    assert_eq!(caption(&svg, 1), ["Light passed after moves 1, 2."]);
}

#[test]
fn names_stay_text_and_a_long_one_is_made_to_fit() {
    let mut record = record("f5");
    (record.dark, record.light) =
        (Label::new("</text><script>&\u{ffff}"), Label::new(&"黒".repeat(40)));
    let svg = diagram(&record);
    assert_eq!(caption(&svg, 6)[0], "&lt;/text&gt;&lt;script&gt;&amp; ");
    let (long, _) = texts(&svg).find(|(_, text)| text.starts_with('黒')).unwrap();
    assert!(attribute(long, "font-size").parse::<f32>().unwrap() * 40.0 < 400.0);
}

#[test]
fn a_picture_draws_only_what_the_page_can_paint_on_a_canvas() {
    for svg in [diagram, scoresheet].map(|draw| draw(&record(DARK_PASSES))) {
        for tag in svg.split('<').skip(1).filter(|tag| !tag.starts_with('/')) {
            let name = tag.split([' ', '>']).next().unwrap();
            assert!(["svg", "title", "path", "text"].contains(&name), "{tag}");
        }
    }
}

#[test]
fn a_position_copied_as_text_is_read_back() {
    let played = [record(WIPEOUT), record(DARK_PASSES)].map(|it| Vec::from_iter(it.game.plies()));
    for position in played.concat().iter().map(|ply| ply.after).chain([Position::START]) {
        assert_eq!(only_game(position.to_string()), Game::new(position).into());
    }
}

#[test]
fn a_line_has_the_players_names_only_as_far_as_they_played_it() {
    let game = record("f5d6c3d3&dark=Ann&date=2025&dealt=3");
    let along = |moves| game.along(record(moves).game).to_fragment();
    assert_eq!(along("f5d6c3d3"), game.to_fragment());
    assert_eq!(along("f5d6"), "game=f5d6&dark=Ann&date=2025&dealt=2");
    assert_eq!(along("f5d6c5"), "game=f5d6c5&dealt=2");
    assert_eq!(along("f5d6c3d3c4"), "game=f5d6c3d3c4&dealt=3");
}
