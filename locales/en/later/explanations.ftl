### Why a move fell short.

## The loss, which is in discs. $exact is "yes" if it is proven.

lost-discs =
    { $exact ->
        [yes] { $square } is { $loss } worse at the end.
       *[no] { $square } is about { $loss } worse at the end.
    }
lost-the-lead =
    { $exact ->
        [yes] { $square } is { $loss } worse at the end, and gives away the lead.
       *[no] { $square } is about { $loss } worse at the end, and gives away the lead.
    }
lost-a-win = { $square } is { $loss } worse at the end, and turns a win into a loss by { $deficit }.
drew-a-win = { $square } is { $loss } worse at the end, and turns a win into a draw.
lost-a-draw = { $square } is { $loss } worse at the end, and turns a draw into a loss by { $deficit }.
lost-otherwise =
    { $exact ->
        [yes] Any other move was at least { $loss } worse.
       *[no] Any other move was about { $loss } worse, or more.
    }

## What a move allows. No such sentence names the better move, since a practice game says it before
## the player has tried again. $us made the move and $them answers with $reply: each is a colour, or
## voice-you. Every count is of squares that are marked while the line is played.

voice-you = you

fault-reply = Now { $them } can play { $reply }.
fault-left-square = It leaves { $them } a square that both sides want. Which is it?
fault-wipeout = Starting with { $reply }, { $them } can turn every disc.
fault-missed-corner = It passes up a corner.
fault-corner-could-wait = The corner could wait, and now { $them } can take a more urgent square.
fault-gave-corner =
    { $was_open ->
        [yes] It does nothing about the corner { $corner }, which { $them } can take.
       *[no] It opens a line to the corner { $corner }, and lets { $them } take it.
    }
fault-opened-corner = It is next to the empty corner { $corner }, and lets { $them } take it.
fault-corner-in-hand = Best play saves that for later.
fault-stepping-stone = It puts a disc next to the empty corner { $corner }, and { $them } can soon reach the corner over it.
fault-x-square = It is diagonally next to the empty corner { $corner }. Sooner or later, { $them } can reach the corner over that disc.
fault-c-square = It leaves a lone disc beside the empty corner { $corner }, which { $them } can attack along the edge.
fault-loses-corner = It lets { $them } answer { $reply }, and soon win the corner { $corner }.
fault-forgoes-corner = It misses a way to win a corner.
fault-missed-diagonal = It misses a chance to take a whole diagonal.
fault-gave-diagonal = It lets { $them } take a whole diagonal with { $reply }, a free move that gives no corner away.
fault-missed-cut = It lets { $them } keep a whole diagonal.
fault-wedge = It leaves a gap on the edge at { $gap }, where { $them } can wedge in.
fault-missed-wedge = It misses a wedge.
fault-corner-wedge = It takes the corner, but leaves a gap beside it at { $gap }, where { $them } can wedge in.
fault-missed-sacrifice = It misses a chance to give a corner and get more back.
fault-missed-attack = It misses an attack on an unbalanced edge.
fault-unbalanced = It leaves an unbalanced edge of five discs, which { $them } can attack at { $attack }.
fault-edge-retaken = It puts a disc on the edge, but { $them } can turn it straight back with { $reply } and keep it.
fault-gave-edge =
    { $count ->
        [one] It lets { $them } play { $reply }, which takes 1 disc on the edge and keeps it.
       *[other] It lets { $them } play { $reply }, which takes { $count } discs on the edge and keeps them.
    }
fault-missed-edge = It misses a chance to take an edge.
fault-breaks-wall = It breaks through a wall, and opens up { $count } new moves there for { $them }.
fault-frontier =
    { $count ->
        [one] It turns 1 disc on the frontier, next to empty squares.
       *[other] It turns { $count } discs on the frontier, next to empty squares.
    }
fault-quiet-reply = It gives { $them } a quiet move at { $reply }, which turns only inside discs.
fault-easy-reply =
    { $count ->
        [0] It gives { $them } an easy reply, { $reply }, which turns no disc on the frontier.
       *[other] It gives { $them } an easy reply, { $reply }, which turns only 1 disc on the frontier.
    }
fault-missed-squeeze = It leaves { $them } a harmless move.
fault-more-replies = It gives { $them } { $count } moves to choose from.
fault-cramped =
    { $count ->
        [one] The reply { $reply } leaves { $us } just 1 move.
       *[other] The reply { $reply } leaves { $us } { $count } moves.
    }
fault-forced-pass =
    { $now ->
        [yes] After the reply { $reply }, { $us } must pass.
       *[no] After the reply { $reply }, { $us } must soon pass.
    }
fault-missed-pass = It leaves { $them } a move.
fault-wrong-order = That move could wait, since { $them } cannot play there. It gives up a more urgent square.
fault-contested = It lets { $them } take the square that both sides want.
fault-even-pocket = It goes first into a pocket of { $size } empty squares, which gives { $them } the last move there.
fault-odd-pocket = It leaves { $them } the last move in a pocket.
fault-let-in = It lets { $them } into a pocket where { $them } could not play before.
fault-shut-out = After the reply { $reply }, there is a pocket that { $us } cannot play in.
fault-missed-safe = It misses discs that could be made safe.
fault-gave-safe = It lets { $them } play { $reply }, and make { $count } more discs safe for good.
fault-sweep = It lets { $them } play { $reply }, which turns { $count } discs for good.
fault-fewer-discs =
    { $count ->
        [0] None of the discs that it turns stays turned to the end.
        [one] Only 1 disc that it turns stays turned to the end.
       *[other] Only { $count } discs that it turns stay turned to the end.
    }

# These follow best play for $depth moves. $side is the mover if $is_own.
fault-moves-later =
    { $is_own ->
        [yes] It costs room: { $depth } moves on, best play leaves { $side } a choice of { $count }.
       *[no] It gives room away: { $depth } moves on, best play leaves { $side } a choice of { $count }.
    }
fault-frontier-later = It pushes { $us } to the outside: { $depth } moves on, best play leaves { $us } { $count } discs on the frontier.
fault-safe-later =
    { $is_own ->
        [yes] It builds too little: { $depth } moves on, best play gives { $side } { $count } of the safe discs.
       *[no] It lets safe discs spread: { $depth } moves on, best play gives { $side } { $count }.
    }
fault-edge-later = With best play, it gives { $them } { $count } discs of the edge from { $first } to { $last }.
fault-corner-later = With best play, it gives { $them } the corner { $corner } in the end.
fault-pass-later = It runs out of moves first: with best play, { $us } must pass after { $square }.
fault-missed-pass-later = It misses a way to leave { $them } with no move.

## Why the best move, $better, works. Each follows one of those, and names that move.

merit-plain = Better was { $better }.
merit-prevents = { $better } would have prevented that.
merit-corner = { $better } takes it, and a corner can never be turned.
merit-corner-waits = { $better } comes first, and the corner { $corner } is still there for { $us }.
merit-corner-shut = { $better } keeps that corner out of reach.
merit-wins-corner = After { $better }, { $us } can soon take { $corner }.
merit-diagonal = { $better } looks risky, but it leaves { $them } no disc on the diagonal, and so no way into { $corner }.
merit-cut = { $better } cuts into it, and then { $us } can take the corner { $corner }.
merit-fills-gap = { $better } fills that gap.
merit-wedge = { $better } goes between two discs on the edge, where it is hard to turn.
merit-sacrifice = { $better } offers the corner { $corner }. Should { $them } take it, { $us } can wedge in at { $gap } and win the next corner.
merit-no-risk = { $better } looks risky, but best play does not give { $them } the corner { $corner } for it.
merit-corner-gone = { $better } looks risky, but the corner { $corner } goes to { $them } either way.
merit-trade = { $better } gives up the corner { $corner }, but wins { $other } for { $us } in return.
merit-corner-for-move = { $better } gives up the corner { $corner }, but gains a move: once it is taken, { $us } can play { $next } beside it.
merit-holds-edge = { $better } holds the edge.
merit-takes-edge =
    { $count ->
        [one] { $better } takes 1 disc on the edge and keeps it.
       *[other] { $better } takes { $count } discs on the edge and keeps them.
    }
merit-keeps-wall = { $better } leaves the wall standing.
merit-frontier =
    { $count ->
        [0] { $better } is a quiet move, and turns none there.
       *[other] { $better } turns only { $count } there.
    }
merit-hard-reply = After { $better }, the best reply has to turn { $count }.
merit-squeeze = After { $better }, { $them } can play only next to an empty corner.
merit-fewer-replies = { $better } would give only { $count }.
merit-more-moves = { $better } would keep { $count } moves.
merit-pass = After { $better }, { $them } must pass.
merit-pass-later = After { $better }, best play goes on to { $square }, and then { $them } must pass.
merit-no-pass = After { $better } there is a move at every turn.
merit-order = Play { $better } first, and { $square } is still there later.
merit-first = { $better } gets there first.
merit-leaves-pocket = { $better } leaves that pocket for the other side to open.
merit-odd-pocket =
    { $size ->
        [one] { $better } takes that lone square.
       *[other] { $better } goes first into that pocket of { $size }, and so plays last there too.
    }
merit-keeps-out = { $better } keeps { $them } out of it.
merit-access = After { $better }, { $us } still can.
merit-safe = { $better } makes { $count } more safe: they can never be turned.
merit-count = After { $better } it would be { $count }.
merit-edge-later = After { $better }, they go to { $us }.
merit-corner-later = After { $better }, it goes to { $us }.
merit-more-discs = { $better } would keep { $count }.

## Two lines side by side, where no reason holds. They begin with $played and $better.

contrast-discs = Played to the end, { $played } gives { $us } { $count } discs, and { $better } gives { $instead }.
contrast-moves = Squares to play, { $depth } moves on: { $own } to { $other } after { $played }, but { $own_instead } to { $other_instead } after { $better }.

## What a mark on the board means. Each is a legend, and ends a square's spoken label.

pointer-corner = corner at stake
pointer-pocket = pocket
pointer-line = disc at stake
pointer-frontier = frontier disc
pointer-wall = wall
pointer-safe = now safe
pointer-reply = best reply
pointer-move = possible move
pointer-new-move = new move

## A fault in a few words, and its rule of thumb.

gist-changed-result = Changed the result
gist-gave-lead = Gave away the lead
gist-lost-ground = Lost ground
gist-wipeout = Allowed a wipeout
gist-gave-corner = Gave up a corner
gist-missed-corner = Missed a corner
gist-by-corner = Next to a corner
gist-diagonal = Lost a diagonal
gist-wedge = Allowed a wedge
gist-missed-wedge = Missed a wedge
gist-sacrifice = Missed a sacrifice
gist-unbalanced = An unbalanced edge
gist-gave-edge = Gave up an edge
gist-missed-edge = Missed an edge
gist-wall = Broke a wall
gist-frontier = Grew the frontier
gist-easy-reply = Gave an easy reply
gist-more-replies = Gave more moves
gist-fewer-moves = Kept fewer moves
gist-forced-pass = Ran out of moves
gist-missed-pass = Could force a pass
gist-order = The wrong order
gist-parity = Lost the last move
gist-access = Lost a pocket
gist-stable = Missed safe discs
gist-gave-stable = Gave safe discs
gist-count = Miscounted

advice-wipeout = Having few discs is often good, but keep one that cannot be trapped.
advice-gave-corner = Before you move, look for lines to the empty corners, and for any that your move would open.
advice-missed-corner = A corner can never be turned, and shelters the discs beside it.
advice-by-corner = Keep off the squares next to an empty corner while you can: they are stepping stones to it.
advice-corner-ahead = Corners are won some moves ahead. Watch the discs that stand next to an empty one.
advice-diagonal = Whoever owns a whole long diagonal can play next to its corners. Take it, or cut it.
advice-wedge = A disc wedged into an edge is hard to turn, and often reaches a corner.
advice-corner-wedge = Before you take a corner, look for a gap of one square beside it.
advice-sacrifice = A corner is worth only what comes with it. Before you refuse to give one, look one move further.
advice-unbalanced = Five discs on an edge, with a gap at one end, can be attacked from the X-square by that gap.
advice-edge = Before you play on an edge or leave it, see who would have the last move along it.
advice-wall = Your opponent has no moves behind their own wall. Do not break through until you must.
advice-frontier = Discs next to empty squares give your opponent moves. Turn inside discs if you can.
advice-quiet-reply = A quiet move gives nothing away. Take such squares before your opponent can.
advice-mobility = Count moves, not discs: the side that runs out of safe moves has to give way.
advice-pass = A pass gives the other side two moves in a row, and its pick of the squares.
advice-order = First take the square that both sides want. One that only you can play will keep.
advice-parity = The last move in a pocket usually keeps what it turns. Enter odd pockets, and leave even ones to your opponent.
advice-access = A pocket that only one side can play in is a spare move for that side. See who can get in.
advice-stable = Play for discs that cannot be turned back. They spread from corners and along full edges.
advice-count = In the last few moves, count what you turn and what the reply turns back.
