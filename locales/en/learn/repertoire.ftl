### The repertoire's page, and its drill.

learn-repertoire = Repertoire
home-repertoire = Your { $side } repertoire
repertoire-empty = Add the openings that you want to play as { $side }, or tap one to learn it.
repertoire-count = { $count ->
    [one] 1 move
   *[other] { $count } moves
} of yours to know, { $due ->
    [0] none
   *[other] { $due }
} due.
repertoire-due = { $due ->
    [0] No move is due.
    [one] 1 move is due.
   *[other] { $due } moves are due.
}
repertoire-drill = Drill
repertoire-play = Try in a game
repertoire-board = Open the board
repertoire-dubious = Costly moves
repertoire-loses = { $square } loses about { $loss } discs
repertoire-gaps = No answer yet
repertoire-lines = { $count ->
    [one] 1 line
   *[other] { $count } lines
}
repertoire-values = The figures are the book’s values, in discs for { $side }.
repertoire-removals = Recently removed
repertoire-removal = { $count ->
    [one] 1 move
   *[other] { $count } moves
}, from { $number }. { $square }
repertoire-import = Import PGN or SGF
repertoire-named = Named openings
repertoire-add-named = { $action }: { $name }
repertoire-is-added = Added
book-failed = The opening book could not be loaded.

drill-task = Play your repertoire as { $side }
drill-named = Play { $moves } as { $side }
drill-right = Yes, { $square }
drill-wrong = { $named ->
    [yes] { $square } is not this opening
   *[no] { $square } is not in your repertoire
}
drill-again = Try another move.
drill-over = That is the end of the line.
drill-opening = Opening: { $name }.
card-taught = Yes, { $square } is the move that you have learnt

offer-next-line = Next line
offer-play-on = Play on
offer-add-opening = Add to my { $side } repertoire
