### The Games screen and the Share card.

## The library's list.

library = Your games
library-empty = Every game that you finish, leave or import is kept here.
library-unread = Your games cannot be shown just now.
library-play = Play a game
library-search = Search your games
library-pages = Pages of your games
search-hint = Name, opening, date or moves
games-count = { $count ->
    [one] 1 game
   *[other] { $count } games
}
games-found = { $count ->
    [0] No game matches.
   *[other] Found { $count } of { $total }.
}

filter-result = Result
filter-level = Level
filter-source = Source
filter-color = Colour
filter-shelf = Collection
filter-order = Sort by
order-added = Added
order-newest = Newest
order-oldest = Oldest
order-name = Name
order-margin = Widest win
filter-all = All
filter-clear = Show all
ending-won = You won
ending-lost = You lost
ending-drawn = Draw
ending-won-by = { $side } won
ending-unfinished = Unfinished
source-computer = Computer
source-two-players = Two players
source-imported = Imported
source-analysis = Analysis

page-previous = Previous
page-next = Next
page-number = Page
# After the field that holds the page's number.
page-of = of { $pages }
page-spoken = Page { $page } of { $pages }

## A row.

row-beat = Beat { $level }
row-lost-to = Lost to { $level }
row-drew-with = Drew with { $level }
row-against = Against { $level }
row-players = { $dark } vs { $light }
row-position = A position
row-to-move = { $side } to move
row-number = Game { $number }
row-as = As { $side }
row-practice-as = Practice as { $side }
row-in-progress = In progress
row-analysis = Analysis: { $of }
row-variations = Annotated
row-used-undo = Undo used
row-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
row-date = { $year }-{ NUMBER($month, minimumIntegerDigits: 2) }-{ NUMBER($day, minimumIntegerDigits: 2) }
row-resume = Resume
row-more = Edit, export or delete: { $game }
row-select = Select: { $game }

## Editing, exporting and deleting.

edit-dark = Dark player
edit-light = Light player
edit-event = Event
edit-date = Date
edit-note = Note
edit-save = Save
file-game = File as a played game
edit-cancel = Cancel
edit-on-board = This game is on the board. It can be edited or deleted once you finish or leave it.
export-pgn = Export PGN
export-sgf = Export SGF
export-ggf = Export GGF
saving-file = Saving the file.

select = Select
select-done = Done
select-all = Select all
select-none = Clear
select-count = { $count } selected

delete = Delete
delete-undo = Undo
deleted = { $count ->
    [one] 1 game deleted.
   *[other] { $count } games deleted.
}

## Recently deleted.

deleted-title = Recently deleted ({ $count })
deleted-hint = A deleted game stays here for { $days } days. Then it is erased, and only its result stays in your record.
deleted-pages = Pages of deleted games
deleted-days-left = { $days ->
    [one] 1 day left
   *[other] { $days } days left
}
restore = Restore
restore-all = Restore all
restore-game = Restore: { $game }
erase = Erase
erase-all = Erase all
erase-game = Erase: { $game }
erase-title = { $count ->
    [one] Erase this game for good?
   *[other] Erase { $count } games for good?
}
erase-text = Moves, names and notes are removed, and this cannot be undone. Your record does not change.

## The import box.

games-add = Add games
import-title = Import games
import-field = Game to import
import-example = Paste a game, such as f5d6c3d3c4…
import-hint = Moves, a board, a link, PGN, GGF, SGF, Othello Quest or WTHOR. It stays in your browser.
import = Import
import-choose = Choose files
import-reading = Reading…
import-cancel = Cancel
import-close = Close list
import-correct = Keep it with this change
import-review = Review the game
import-review-part = { $count ->
    [0] Review the position
    [one] Review the first move
   *[other] Review the first { $count } moves
}
link-failed = Could not open the link.

faulty-title = { $count ->
    [one] 1 faulty game, not kept
   *[other] { $count } faulty games, not kept
}
choose-title = { $count } games to choose from
choose-search = Search these games
choose-pages = Pages of games to choose from
choose-keep-all = Keep all { $count }
choose-keep-found = Keep { $count } found
choose-keep-ticked = { $count ->
    [0] Keep selected
   *[other] Keep { $count } selected
}
choose-faulty = { $count ->
    [one] Show only the game with a fault
   *[other] Show only the { $count } games with faults
}
choose-left-out = { $count ->
    [one] The input has 1 game more than can be listed. Split it to reach that.
   *[other] The input has { $count } games more than can be listed. Split it to reach them.
}

## The backup.

backup = Backup
backup-hint = One file holds all your games, your record, your mistakes to practise and your progress in Learn. Importing it, here or in another browser, adds to what is there.
backup-export = Export everything
backup-import = Import backup
backup-partial = That backup is partial, as its name says: not everything could be read. Keep your earlier backups, and try again later.
backup-home-screen = On an iPhone or iPad, an app added to the Home Screen has storage of its own, apart from Safari’s. A backup moves your games between the two.
backup-advice = This browser may erase your games and your progress. A backup keeps them safe.
backup-advice-export = Export a backup
backup-advice-close = Not now

## The ways to a board for study.

study-links = Study
study-analysis = Analysis board

## Collections, and the player's names in them.

collection-name = Name of the collection
collection-unnamed = Imported games
collection-hint = More than { $count } games are kept as a collection, apart from your own.
collection-tools = Rename, export or delete
collection-delete = Delete collection
names = Your names
names-hint = Imported games with one of these names are yours, and count in Progress.
names-field = Your name in imported games
names-add = Add
names-remove = Remove
names-remove-one = Remove: { $name }
