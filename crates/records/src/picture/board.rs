//! The board of a picture, in the page's colours.

use reversi_engine::{Color, Position, Square};

use super::svg::{Point, Style, Svg, circle, rectangle, rounded_square};

const CELL: f32 = 52.0;
const FRAME: f32 = 26.0;
const DISC_RADIUS: f32 = 22.0;
/// The paper round the frame.
pub(super) const MARGIN: f32 = 16.0;
/// The width and the height, with the frame.
pub(super) const SIDE: f32 = 8.0 * CELL + 2.0 * FRAME;

const FELT: &str = "#27794f";
const FELT_LINE: &str = "#185236";
const COORDINATE: Style = Style { size: 13.0, weight: 600, fill: "#b4c6ba", anchor: "middle" };

pub(super) const fn face(color: Color) -> &'static str {
    match color {
        Color::Dark => "#141618",
        Color::Light => "#f7f5ef",
    }
}

/// Draws the frame, the coordinates, the squares and the discs of `position`.
pub(super) fn draw(svg: &mut Svg, position: Position) {
    svg.path("#1b2b23", &rounded_square((MARGIN, MARGIN), SIDE, 8.0));
    svg.path(FELT, &rectangle((edge(0), edge(0)), (8.0 * CELL, 8.0 * CELL)));
    let lines = (1..8).map(|index| {
        let (at, length) = (edge(index) - 0.5, 8.0 * CELL);
        rectangle((at, edge(0)), (1.0, length)) + &rectangle((edge(0), at), (length, 1.0))
    });
    svg.path(FELT_LINE, &String::from_iter(lines));
    let stars = [(2, 2), (2, 6), (6, 2), (6, 6)].map(|(x, y)| circle((edge(x), edge(y)), 3.5));
    svg.path(FELT_LINE, &stars.concat());
    for (index, letter) in (0..).zip('a'..='h') {
        let (along, on_frame) = (edge(index) + CELL / 2.0, MARGIN + FRAME / 2.0);
        svg.text((along, on_frame - 1.0), COORDINATE, &letter.to_string());
        svg.text((on_frame, along), COORDINATE, &(index + 1).to_string());
    }

    let shadows = (!position.empties()).into_iter().map(centre).map(|(x, y)| (x, y + 1.5));
    svg.path(FELT_LINE, &String::from_iter(shadows.map(|at| circle(at, DISC_RADIUS))));
    for color in Color::BOTH {
        let discs = position.discs(color).into_iter().map(|it| circle(centre(it), DISC_RADIUS));
        svg.path(face(color), &String::from_iter(discs));
    }
}

/// Writes a move's number on its disc, which is of this `color`.
pub(super) fn number(svg: &mut Svg, square: Square, color: Color, number: usize) {
    let style = Style { size: 20.0, weight: 600, fill: face(color.opponent()), anchor: "middle" };
    svg.text(centre(square), style, &number.to_string());
}

/// Puts a dot on the disc of the last move.
pub(super) fn mark_last(svg: &mut Svg, square: Square) {
    svg.path("#e0483c", &circle(centre(square), 5.0));
}

/// Where the column or the row with this index begins.
fn edge(index: u8) -> f32 {
    MARGIN + FRAME + CELL * f32::from(index)
}

fn centre(square: Square) -> Point {
    (edge(square.column()) + CELL / 2.0, edge(square.row()) + CELL / 2.0)
}
