//! SGF, and GGF, which borrows its syntax and most of its properties.

use reversi_engine::{Color, Position, Square};

use super::details::{self, Detail};
use super::figures::diagram;
use super::leftovers::Leftovers;
use super::sgf_syntax::{Collected, Piece, Pieces, Property, next_game, unescaped, unreadable};
use super::tree::{Tree, annotate};
use crate::fault::excerpt;
use crate::replay::{Replay, is_pass};
use crate::{Damage, Fault, OtherGame};

pub fn read(mut text: &str, leftovers: &mut Leftovers) {
    while let Some(Collected { source, properties, fault, annotated }) = next_game(&mut text) {
        let entry = read_game(&properties, fault).map_or_else(Into::into, Replay::finish);
        leftovers.strike_part(source);
        leftovers.add(match annotated {
            Some(pieces) => annotate(entry, |tree| read_tree(pieces, tree)),
            None => entry,
        });
    }
}

fn read_game(properties: &[Property], fault: Option<Fault>) -> Result<Replay, Fault> {
    properties.iter().try_for_each(check_kind)?;
    let first_move = properties.iter().position(|property| mover(property).is_some());
    let (heading, moves) = properties.split_at(first_move.unwrap_or(properties.len()));

    let mut replay = Replay::default();
    replay.start_from(start(heading, moves.first().and_then(mover))?);
    for Property { name, value } in properties {
        let detail = match name {
            b"PB" => Detail::Dark,
            b"PW" => Detail::Light,
            b"DT" => Detail::Date,
            b"EV" => Detail::Event,
            b"GC" => Detail::Note,
            b"RU" => Detail::Variant,
            _ => continue,
        };
        detail.set(&mut replay, &unescaped(value));
    }
    for Property { name, value } in heading {
        match name {
            b"PC" => details::set_from_place(&mut replay.record, value),
            b"XD" => details::set_exact(&mut replay.record, value),
            _ => {}
        }
    }
    for property in moves {
        if let Some(color) = mover(property) {
            match written(property.value) {
                Written::Move(square) => replay.play(square, Some(color)),
                Written::Pass => replay.pass(),
                Written::Resignation => {}
                Written::Other(text) => replay.reject(&text),
            }
        } else if sets_up(property) {
            replay.fail(Fault::Damaged(Damage::LateSetUp));
        }
    }
    if let Some(fault) = fault {
        replay.fail(fault);
    }
    Ok(replay)
}

fn read_tree(pieces: Pieces, tree: &mut Tree) {
    // In a node, the comment may come before the move that it is about.
    let (mut comments, mut has_moves) = (Vec::new(), false);
    for piece in pieces.chain([Piece::Node]) {
        if !matches!(piece, Piece::Property(_)) {
            for text in comments.drain(..).map(unescaped) {
                if has_moves { tree.comment(&text) } else { tree.introduce(&text) }
            }
        }
        match piece {
            Piece::Open => tree.open(),
            Piece::Close => {
                tree.close();
                has_moves = true;
            }
            Piece::Property(Property { name: [b'C', 0], value }) => comments.push(value),
            Piece::Property(property) if mover(&property).is_some() => {
                has_moves = true;
                match written(property.value) {
                    Written::Move(square) => tree.play(square, mover(&property)),
                    Written::Pass | Written::Resignation => {}
                    Written::Other(it) => tree.fail(Fault::NotASquare(tree.number(), excerpt(&it))),
                }
            }
            _ if !has_moves => {}
            Piece::Property(it) if sets_up(&it) => tree.fail(Fault::Damaged(Damage::LateSetUp)),
            Piece::Stray(symbol, rest) => tree.fail(unreadable(symbol, rest)),
            Piece::CutOff => tree.fail(Fault::CutOff),
            Piece::Property(_) | Piece::Node => {}
        }
    }
}

const fn sets_up(property: &Property) -> bool {
    matches!(&property.name, b"AB" | b"AW" | b"AE" | b"BO")
}

const fn mover(property: &Property) -> Option<Color> {
    match &property.name {
        b"B\0" => Some(Color::Dark),
        b"W\0" => Some(Color::Light),
        _ => None,
    }
}

/// Refuses other games and other boards.
fn check_kind(Property { name, value }: &Property) -> Result<(), Fault> {
    let other_game = |game| Err(Fault::NotReversi(game));
    let value = value.trim();
    match name {
        b"GM" => match value.to_ascii_lowercase().as_str() {
            "2" | "othello" | "reversi" => Ok(()),
            "1" => other_game(OtherGame::Go),
            "3" => other_game(OtherGame::Chess),
            number if number.parse::<u32>().is_ok() => other_game(OtherGame::Unknown),
            name if details::is_anti(name) => other_game(OtherGame::AntiReversi),
            _ => Err(Fault::OtherGame(excerpt(value))),
        },
        b"SZ" if !matches!(value, "8" | "8:8") => Err(Fault::BoardSize(excerpt(value))),
        // In a GGF type such as `s8ar20`, the first number is the size and `a` means "anti".
        b"TY" | b"BO" => {
            let kind = value.split_whitespace().next().unwrap_or_default();
            match kind.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty()) {
                Some(size) if size != "8" => Err(Fault::BoardSize(excerpt(size))),
                Some(_) if kind.contains('a') => other_game(OtherGame::AntiReversi),
                _ => Ok(()),
            }
        }
        _ => Ok(()),
    }
}

/// GGF gives the whole board. SGF adds discs square by square.
fn start(heading: &[Property], first_mover: Option<Color>) -> Result<Position, Fault> {
    let mut placed = [None; 64];
    let mut turn = None;
    for Property { name, value } in heading {
        let disc = match name {
            b"BO" => return diagram::parse(value.trim_start().trim_start_matches('8')),
            b"PL" => {
                let is_light = value.trim_start().starts_with(['W', 'w', '2']);
                turn = Some(if is_light { Color::Light } else { Color::Dark });
                continue;
            }
            b"AB" => Some(Color::Dark),
            b"AW" => Some(Color::Light),
            b"AE" => None,
            _ => continue,
        };
        for square in rectangle(value)? {
            placed[square.index()] = Some(disc);
        }
    }
    // Without a set-up, a record that opens with Light has lost a move.
    let is_set_up = placed.iter().any(Option::is_some);
    let turn = turn.or(first_mover.filter(|_| is_set_up)).unwrap_or(Color::Dark);
    Ok(Position::from_fn(turn, |square| {
        placed[square.index()].unwrap_or_else(|| Position::START.at(square))
    }))
}

/// One point, or all between two corners as in `aa:cb`.
fn rectangle(value: &str) -> Result<impl Iterator<Item = Square>, Fault> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = point(from.trim())
        .zip(point(to.trim()))
        .ok_or_else(|| Fault::Damaged(Damage::SetUpOn(excerpt(value))))?;
    Ok(Square::all().filter(move |square| {
        (from.column()..=to.column()).contains(&square.column())
            && (from.row()..=to.row()).contains(&square.row())
    }))
}

/// `f5`, or SGF's own `fe` for the same square.
fn point(text: &str) -> Option<Square> {
    let index = |letter: u8| letter.to_ascii_lowercase().wrapping_sub(b'a');
    match *text.as_bytes() {
        [column, row] if row.is_ascii_alphabetic() => Square::new(index(column), index(row)),
        _ => text.parse().ok(),
    }
}

/// What a move's property holds.
enum Written {
    Move(Square),
    Pass,
    Resignation,
    Other(String),
}

fn written(value: &str) -> Written {
    // GGF adds the evaluation and the time: `f5/-2.00/0.5`. Mail may wrap a line anywhere.
    let field: String = value.split('/').take(1).flat_map(str::split_whitespace).collect();
    match point(&field) {
        Some(square) => Written::Move(square),
        None if field == "tt" || is_pass(&field) => Written::Pass,
        None if field.eq_ignore_ascii_case("resign") => Written::Resignation,
        None => Written::Other(field),
    }
}
