use reversi_learn::Place;
use reversi_store::Route;

use crate::tab::Tab;

#[test]
fn every_place_is_found_by_its_own_link() {
    let links = "#learn #course #lesson=corners #puzzles #puzzle=0123abcd #theme=parity #openings \
                 #opening=tiger #opening=tiger&side=light #practice #practice=due #practice=all \
                 #practice=review #progress";
    for href in links.split(' ') {
        assert_eq!(Route::from_href(href), Route::Practice, "{href}");
        assert_eq!(Place::from_fragment(&href[1..]).href(), href);
    }
}

#[test]
fn a_link_survives_the_sentence_around_it() {
    assert_eq!(Place::from_fragment("puzzle=0123ABCD)."), Place::Puzzle("0123abcd".to_owned()));
}

#[test]
fn a_link_that_names_nothing_has_no_sitting() {
    for href in
        ["#lesson", "#lesson=chess", "#puzzle=", "#puzzle=0", "#theme=%", "#opening=ruy-lopez"]
    {
        let tab = Tab::at(href);
        assert!(tab.learn.sitting().is_none() && *tab.learn.place() != Place::Home, "{href}");
    }
}
