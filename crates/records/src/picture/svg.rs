//! An SVG document of filled paths and lines of text, and nothing else. The page paints just those
//! two on a canvas to make a PNG.

use std::fmt::Write;

const FONT: &str =
    "system-ui, -apple-system, 'Segoe UI', Roboto, 'Noto Sans', Helvetica, Arial, sans-serif";

/// Across and down from the top left, in pixels.
pub(super) type Point = (f32, f32);

/// How a line of text looks.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub size: f32,
    pub weight: u16,
    pub fill: &'static str,
    /// `start`, `middle` or `end`.
    pub anchor: &'static str,
}

impl Style {
    /// The same, made smaller if `text` would otherwise be wider than `room`. The reader's font is
    /// not known, so the widths are those of a wide one.
    pub fn fitting(self, text: &str, room: f32) -> Self {
        let width = |symbol| match symbol {
            ' ' | ',' | '.' | 'i' | 'j' | 'l' => 0.36,
            'm' | 'w' | 'M' | 'W' | '@' | '%' | '\u{2000}'.. => 1.05,
            _ if symbol.is_uppercase() => 0.82,
            _ => 0.7,
        };
        let size = (room / text.chars().map(width).sum::<f32>()).min(self.size);
        Self { size: (size * 10.0).floor() / 10.0, ..self }
    }
}

/// The elements so far, the lowest first.
#[derive(Default)]
pub(super) struct Svg(String);

impl Svg {
    pub fn path(&mut self, fill: &str, outline: &str) {
        if !outline.is_empty() {
            _ = writeln!(self.0, r#"<path fill="{fill}" d="{outline}"/>"#);
        }
    }

    /// Writes `text` with the middle of its capitals at the height of `y`.
    pub fn text(&mut self, (x, y): Point, style: Style, text: &str) {
        let Style { size, weight, fill, anchor } = style;
        let (y, text) = (y + 0.36 * size, escaped(text));
        _ = writeln!(
            self.0,
            r#"<text x="{x}" y="{y:.1}" font-size="{size}" font-weight="{weight}" fill="{fill}" text-anchor="{anchor}">{text}</text>"#
        );
    }

    pub fn finish(self, (width, height): Point, background: &str, title: &str) -> String {
        let mut behind = Self::default();
        behind.path(background, &rectangle((0.0, 0.0), (width, height)));
        let (title, behind, elements) = (escaped(title), behind.0, self.0);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="{FONT}">
<title>{title}</title>
{behind}{elements}</svg>
"#
        )
    }
}

pub(super) fn rectangle((x, y): Point, (width, height): Point) -> String {
    format!("M{x} {y}h{width}v{height}h-{width}z")
}

pub(super) fn rounded_square((x, y): Point, side: f32, radius: f32) -> String {
    let (left, edge, r) = (x + radius, side - 2.0 * radius, radius);
    let turn = format!("a{r} {r} 0 0 1");
    format!(
        "M{left} {y}h{edge}{turn} {r} {r}v{edge}{turn} -{r} {r}h-{edge}{turn} -{r} -{r}v-{edge}{turn} {r} -{r}z"
    )
}

pub(super) fn circle((x, y): Point, radius: f32) -> String {
    let (half, across) = (format!("a{radius} {radius} 0 1 0"), 2.0 * radius);
    format!("M{x} {y}m-{radius} 0{half} {across} 0{half} -{across} 0")
}

/// XML has no way to write most control characters, or the last two of the first plane.
fn escaped(text: &str) -> String {
    let is_forbidden = |it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}');
    text.replace(is_forbidden, " ").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
