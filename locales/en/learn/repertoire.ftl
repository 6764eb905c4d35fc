### The repertoire's page, and its drill.

learn-repertoire = Repertoire
home-repertoire = Your { $side } repertoire
repertoire-empty = Your repertoire is the openings that you mean to play as { $side }. Start it with a named one below.
repertoire-count = { $count ->
    [one] 1 move
   *[other] { $count } moves
} to know, { $due ->
    [0] none
   *[other] { $due }
} due.
repertoire-due = { $due ->
    [0] No move is due.
    [one] 1 move is due.
   *[other] { $due } moves are due.
}
repertoire-drill = Drill
repertoire-play = Play into it
repertoire-board = Open the board
repertoire-dubious = Costly moves
repertoire-loses = { $square } loses about { $loss } discs
repertoire-gaps = No answer yet
repertoire-lines = { $count ->
    [one] 1 line
   *[other] { $count } lines
}
repertoire-values = The figures are the book’s values, in discs for { $side }.
repertoire-import = Import PGN or SGF
repertoire-named = Named openings
repertoire-add-named = Add: { $name }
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
