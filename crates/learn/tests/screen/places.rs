use reversi_route::Place;

use crate::tab::Tab;

#[test]
fn a_link_that_names_nothing_has_no_sitting() {
    for href in
        ["#lesson", "#lesson=chess", "#puzzle=", "#puzzle=0", "#theme=%", "#opening=ruy-lopez"]
    {
        let tab = Tab::at(href);
        assert!(tab.learn.sitting().is_none() && *tab.learn.place() != Place::Home, "{href}");
    }
}
