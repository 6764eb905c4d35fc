### The explorer, and the repertoire beside a board.

explorer = Explorer
explore = Explore
explorer-moves = Moves from here
explorer-filters = Filters
explorer-games = Games that came here
explorer-value = Value
explorer-share = Played
explorer-score = Score
percent = { $percent }%
score-spoken = { $games ->
    [one] 1 game
   *[other] { $games } games
}: { $wins } won, { $draws } drawn, { $losses } lost
show-more = Show more
shelf-own = Mine
filter-player = Player
filter-since = From year
filter-until = To year

## A player's page.

players = Players
player-page = Results of { $name }
player-is-me = This is me
player-unknown = No game here has this name.
player-all-games = All games
player-meetings = Where they leave your { $side } repertoire

## The repertoire.

repertoire = Repertoire
repertoire-add-line = Add this line ({ $side })
repertoire-remove = Remove this move
repertoire-drill-here = Drill from here
standing-prepared = in your repertoire
standing-dubious = yours loses { $loss }
standing-unanswered = no answer yet

repertoire-added = { $count ->
    [one] 1 move
   *[other] { $count } moves
} added to your { $side } repertoire.
repertoire-removed = { $count ->
    [one] 1 move
   *[other] { $count } moves
} removed from your { $side } repertoire.
repertoire-known = Your { $side } repertoire has that already.
repertoire-no-lines = No line from the usual start was found.
repertoire-full = Nothing was added: a repertoire holds { $limit } moves at most. To keep whole games, import them under Games.
repertoire-is-backup = That is a backup. Import it under Games.

departure-yours = You left your repertoire with { $number }. { $square }. It has { $prepared }.
departure-theirs = { $side } left your repertoire with { $number }. { $square }.
departure-end = Your repertoire has no answer at move { $number }.
departure-show = Show
departure-add = Add { $square }
departure-drill = Drill it
row-departure = { $who ->
    [you] You left your repertoire at move { $number }
    [opponent] Opponent left your repertoire at move { $number }
   *[nobody] Repertoire ends at move { $number }
}
