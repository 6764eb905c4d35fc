### What any task may say. The lessons' own words are in the other course files.

task-find-best = You are { $side }. Find the best move.
task-best = Yes, { $square } is clearly the best move.
task-go-on = Good. { $opponent } answers { $reply }.
task-go-on-after-pass = Good. { $opponent } has to pass.

## Figures from the board.

count-won = You win { $own }–{ $other }.
count-discs = Dark has { $dark } discs, and Light { $light }.
count-replies =
    { $count ->
        [one] { $opponent } has 1 move.
       *[other] { $opponent } has { $count } moves.
    }
count-other-replies = Any other move would have left at least { $least }.

## What a wrong move allows.

task-one-line = That move is allowed, but it traps only one line.
task-ends-lost = With best play from there, you lose { $own }–{ $other }.
task-ends-drawn = With best play from there, it is a draw, { $own }–{ $own }.
task-ends-won = With best play from there, you win { $own }–{ $other }, but there is more to be had.
task-last-in-pocket = { $opponent } gets the last move in that pocket, { $last }.
task-gives-corner = That lets { $opponent } take the corner { $corner }.
task-corner-for-little = { $opponent } takes the corner { $corner }, and you get too little for it.
task-loses-corner = { $opponent } answers { $reply }, and then you cannot stop { $opponent } taking a corner.
task-next-to-corner = { $square } is next to the empty corner { $corner }.
task-turns =
    { $count ->
        [one] That turns 1 disc.
       *[other] That turns { $count } discs.
    }
task-turns-frontier =
    { $count ->
        [one] That turns a disc that touches an empty square.
       *[other] That turns { $count } discs that touch empty squares.
    }
task-frontier =
    { $count ->
        [one] That leaves 1 of your discs on the frontier.
       *[other] That leaves { $count } of your discs on the frontier.
    }
task-breaks-wall =
    { $count ->
        [one] That breaks the wall, and gives { $opponent } a new move.
       *[other] That breaks the wall, and gives { $opponent } { $count } new moves.
    }
task-opens-moves =
    { $count ->
        [one] That gives { $opponent } a new move.
       *[other] That gives { $opponent } { $count } new moves.
    }
task-leaves-moves =
    { $count ->
        [one] That leaves { $opponent } a move.
       *[other] That leaves { $opponent } { $count } moves to choose from.
    }
task-allows-wedge = { $opponent } wedges in between your discs at { $reply }.
task-gives-edge = { $opponent } answers { $reply }, and turns your discs along the edge.
task-gets-there-first = { $opponent } gets to { $reply } first.
task-reply = That is not your best move. { $opponent } answers { $reply }.
task-pass-is-not-enough = { $opponent } has to pass, but you have a better move.

## What to look for instead.

task-advice-trap = Trap a line of discs between two of yours.
task-advice-several-lines = Find the square that traps in more than one direction.
task-advice-take-corner = Look for a line that ends in a corner.
task-advice-deny-corner = Find a move that leaves no way into a corner.
task-advice-win-corner = Find the move that makes sure of a corner next turn.
task-advice-keep-away = Find a move away from the empty corners.
task-advice-diagonal = Look for a move that leaves only your discs on a long diagonal.
task-advice-safe-discs = Build out from a corner that you own.
task-advice-few-discs = You can turn fewer.
task-advice-few-replies = Find the move that leaves the fewest replies.
task-advice-squeeze = Leave nothing but squares next to empty corners.
task-advice-quiet = Look for a move that turns only inside discs.
task-advice-frontier = You can keep your frontier smaller.
task-advice-keep-wall = Find a move that leaves the wall standing.
task-advice-take-edge = Look along the edges for discs that you can turn and keep.
task-advice-wedge = Look for a gap between two of your opponent’s discs on an edge.
task-advice-sacrifice = Offer a corner that would leave you a gap to wedge into.
task-advice-unbalanced = Offer the corner at the open end of the five discs.
task-advice-stoner-trap = Start with the X-square that takes a whole diagonal.
task-advice-stoner-attack = Attack along the edge, next to your opponent’s discs.
task-advice-free-move = Look on the edges for a move that opens nothing new.
task-advice-force-pass = Find the move that leaves no reply at all.
task-advice-corner-waits = First take a square that your opponent wants too, and keep the corner in hand.
task-advice-odd-pocket = Count the squares of each pocket, and play in an odd one.
task-advice-swindle = Find a pair of squares where you can have both moves.
task-advice-count = Count what you turn, and what is turned back.

## A mark on a square.

task-mark-played = your try
task-mark-better = the right move
task-mark-corner = corner
task-mark-line = just turned
task-mark-reply = the reply
task-mark-frontier = on the frontier
task-mark-their-move = your opponent can play here
task-mark-pocket = in a pocket
task-mark-safe = safe for good
task-mark-hint = look here
