//! Every documented link, as it is written and as people pass it on.

use reversi_engine::Position;
use reversi_route::{Linked, Place, PlayerLink, ReviewLink, Route, Spot};

fn review(href: &str) -> ReviewLink {
    let Route::Review(link) = Route::from_href(href) else { panic!("{href} is no review") };
    link
}

#[test]
fn every_place_is_found_by_its_own_link() {
    let links = "#play #help #games #setup #learn #course #lesson=corners #puzzles #puzzle=0123abcd \
                 #theme=parity #openings #opening=tiger #opening=tiger&side=light #practice \
                 #practice=due #practice=all #wins #progress #game=f5d6&dark=Ann%20Lee \
                 #game=f5&id=00000000000000aa&at=1 #game=f5&why=1 #game=f5&side=light&ask=1 #game=f5&practise \
                 #player=Ann%20Lee #drill= #drill=f5d6&side=light #game=f5&explore&side=light \
                 #game=&analysis=new #game=f5&analysis=00000000000000aa";
    for href in links.split(' ') {
        assert_eq!(Route::from_href(href).href(), href);
    }
}

#[test]
fn the_link_to_the_last_reviews_mistakes_opens_the_deck_that_they_have_joined() {
    assert_eq!(Route::from_href("#practice=review"), Place::Deck.into());
}

#[test]
fn a_name_comes_back_from_its_link() {
    for name in ["O'Brien & Son.", "高梨 悠介", "100%"] {
        let Route::Player(link) = Route::from_href(&PlayerLink::href(name)) else {
            panic!("{name}")
        };
        assert_eq!(link.name(), name);
    }
}

#[test]
fn a_fragment_that_means_nothing_leads_to_the_live_game() {
    for href in ["", "#", "#game", "#gamez", "#%"] {
        assert_eq!(Route::from_href(href), Route::Play, "{href}");
    }
}

#[test]
fn a_link_survives_the_sentence_around_it() {
    assert_eq!(Route::from_href("#puzzle=0123ABCD)."), Place::Puzzle("0123abcd".to_owned()).into());
    assert_eq!(Route::from_href("#games!"), Route::Games);
    assert_eq!(review("#game=f5d6&at=1).").spot, Some(Spot::After(1)));
    assert_eq!(review("#game=f5d6).").record().unwrap().to_transcript(), "f5d6");
}

#[test]
fn a_reviews_fields_may_come_in_any_order_and_those_that_make_no_sense_are_skipped() {
    let link = review("#game=f5d6&at=x&id=aa&from=chat&dark=Ann");
    assert_eq!((link.spot, link.subject), (None, Linked::Game("aa".parse().ok())));
    assert_eq!(link.record().unwrap().dark.unwrap().as_str(), "Ann");
}

#[test]
fn a_link_that_goes_wrong_is_not_reviewed_as_a_shorter_game() {
    let bad = review("#game=f5d6a1c3").record().unwrap_err();
    assert_eq!(bad.to_string(), "move 3, a1, is not legal");
    assert_eq!(bad.sound.unwrap().to_transcript(), "f5d6");
}

#[test]
fn a_position_is_read_as_people_pass_it_on() {
    let cells = format!("{:-<64}", "OX");
    let wanted = Route::Setup(format!("{cells}X").parse());
    for end in ["X", "%20X", "x).", "X&from=chat"] {
        assert_eq!(Route::from_href(&format!("setup={cells}{end}")), wanted, "{end}");
    }
    assert_eq!(wanted.href(), format!("#setup={cells}X"));
    assert_eq!(Route::from_href("#setup="), Route::Setup(Ok(Position::START)));
}
