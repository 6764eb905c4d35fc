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

## Reasons, read beside the position before the move. $mover made it, $better is the best move and
## $reply the best answer. $you says which side the reader played: "mover", "opponent" or "neither".
## Every count is of squares that are marked on the board.

reason-wipeout =
    { $you ->
        [mover] Starting with { $reply }, { $opponent } can turn every one of your discs.
        [opponent] Starting with { $reply }, you can turn every one of { $mover }'s discs.
       *[neither] Starting with { $reply }, { $opponent } can turn every one of { $mover }'s discs.
    }
reason-missed-corner = It passes up the corner { $corner }, where a disc can never be turned.
reason-corner-could-wait =
    { $you ->
        [mover] The corner could wait: after { $better }, it is still there for you.
       *[neither] The corner could wait: after { $better }, it is still there for { $mover }.
    }
reason-gave-corner =
    { $you ->
        [opponent] It opens a line to the corner { $corner }, and lets you take it.
       *[neither] It opens a line to the corner { $corner }, and lets { $opponent } take it.
    }
reason-opened-corner =
    { $you ->
        [opponent] It is next to the empty corner { $corner }, and lets you take that corner.
       *[neither] It is next to the empty corner { $corner }, and lets { $opponent } take that corner.
    }
reason-left-corner =
    { $you ->
        [opponent] You were already aiming at the corner { $corner }, and can still take it. { $better } would have stopped that.
       *[neither] { $opponent } was already aiming at the corner { $corner }, and can still take it. { $better } would have stopped that.
    }
reason-corner-in-hand =
    { $you ->
        [opponent] { $beside ->
            [yes] It is next to an empty corner, and opens a line to it. You can play { $reply } first, and keep that corner for later.
           *[no] It leaves a line open to a corner. You can play { $reply } first, and keep that corner for later.
        }
       *[neither] { $beside ->
            [yes] It is next to an empty corner, and opens a line to it. { $opponent } can play { $reply } first, and keep that corner for later.
           *[no] It leaves a line open to a corner. { $opponent } can play { $reply } first, and keep that corner for later.
        }
    }
reason-stepping-stone =
    { $you ->
        [opponent] { $taken ->
            [yes] It puts a disc next to the empty corner { $corner }. With best play, you use it as a stepping stone and take the corner.
           *[no] It puts a disc next to the empty corner { $corner }. With best play, you soon have a line over it to the corner.
        }
       *[neither] { $taken ->
            [yes] It puts a disc next to the empty corner { $corner }. With best play, { $opponent } uses it as a stepping stone and takes the corner.
           *[no] It puts a disc next to the empty corner { $corner }. With best play, { $opponent } soon has a line over it to the corner.
        }
    }
reason-x-square =
    { $you ->
        [opponent] It is diagonally next to the empty corner { $corner }. Sooner or later, you can use that disc as a stepping stone to the corner.
       *[neither] It is diagonally next to the empty corner { $corner }. Sooner or later, { $opponent } can use that disc as a stepping stone to the corner.
    }
reason-c-square =
    { $you ->
        [opponent] It leaves a lone disc on the edge beside the empty corner { $corner }. Sooner or later, you can use that disc as a stepping stone to the corner.
       *[neither] It leaves a lone disc on the edge beside the empty corner { $corner }. Sooner or later, { $opponent } can use that disc as a stepping stone to the corner.
    }
reason-loses-corner =
    { $you ->
        [opponent] You can answer { $reply }, and with best play soon win the corner { $corner }.
       *[neither] { $opponent } can answer { $reply }, and with best play soon win the corner { $corner }.
    }
reason-then-corner =
    { $you ->
        [opponent] With best play, you then win the corner { $corner }.
       *[neither] With best play, { $opponent } then wins the corner { $corner }.
    }
reason-forgoes-corner =
    { $you ->
        [mover] It misses a way to the corner { $corner }: after { $better }, best play soon wins it for you.
       *[neither] It misses a way to the corner { $corner }: after { $better }, best play soon wins it for { $mover }.
    }
reason-wedge =
    { $you ->
        [mover] It leaves a gap on the edge at { $gap }, where { $opponent } can wedge in between your discs.
        [opponent] It leaves a gap on the edge at { $gap }, where you can wedge in between { $mover }'s discs.
       *[neither] It leaves a gap on the edge at { $gap }, where { $opponent } can wedge in between { $mover }'s discs.
    }
reason-unfilled-gap =
    { $you ->
        [mover] It does not fill the gap on the edge at { $gap }, so { $opponent } can wedge in between your discs.
        [opponent] It does not fill the gap on the edge at { $gap }, so you can wedge in between { $mover }'s discs.
       *[neither] It does not fill the gap on the edge at { $gap }, so { $opponent } can wedge in between { $mover }'s discs.
    }
reason-missed-wedge =
    { $you ->
        [opponent] It misses the wedge at { $better }, between two of your discs on the edge.
       *[neither] It misses the wedge at { $better }, between two of { $opponent }'s discs on the edge.
    }
reason-edge-retaken =
    { $you ->
        [opponent] It puts a disc on the edge, but you can turn it straight back with { $reply } and keep it.
       *[neither] It puts a disc on the edge, but { $opponent } can turn it straight back with { $reply } and keep it.
    }
reason-gave-edge =
    { $you ->
        [opponent] { $same ->
            [yes] { $count ->
                [one] It lets you play { $reply }, which takes 1 disc on the edge and keeps it. Playing there first would have held the edge.
               *[other] It lets you play { $reply }, which takes { $count } discs on the edge and keeps them. Playing there first would have held the edge.
            }
           *[no] { $count ->
                [one] It lets you play { $reply }, which takes 1 disc on the edge and keeps it. { $better } would have prevented that.
               *[other] It lets you play { $reply }, which takes { $count } discs on the edge and keeps them. { $better } would have prevented that.
            }
        }
       *[neither] { $same ->
            [yes] { $count ->
                [one] It lets { $opponent } play { $reply }, which takes 1 disc on the edge and keeps it. Playing there first would have held the edge.
               *[other] It lets { $opponent } play { $reply }, which takes { $count } discs on the edge and keeps them. Playing there first would have held the edge.
            }
           *[no] { $count ->
                [one] It lets { $opponent } play { $reply }, which takes 1 disc on the edge and keeps it. { $better } would have prevented that.
               *[other] It lets { $opponent } play { $reply }, which takes { $count } discs on the edge and keeps them. { $better } would have prevented that.
            }
        }
    }
reason-missed-edge =
    { $count ->
        [one] It misses { $better }, which takes 1 disc on the edge and keeps it.
       *[other] It misses { $better }, which takes { $count } discs on the edge and keeps them.
    }
reason-early-edge = It goes out to the edge too early, instead of staying nearer the middle.
reason-frontier =
    { $turned ->
        [one] It turns 1 disc on the frontier, next to empty squares. { $better } turns only inside discs.
       *[other] { $instead ->
            [0] It turns { $turned } discs on the frontier, next to empty squares. { $better } turns only inside discs.
           *[other] It turns { $turned } discs on the frontier, next to empty squares. { $better } turns only { $instead } there.
        }
    }
reason-quiet-reply =
    { $you ->
        [mover] { $same ->
            [yes] It leaves { $opponent } a quiet move at { $reply }, which turns only inside discs. You could have played there first.
           *[no] It gives { $opponent } a quiet move at { $reply }, which turns only inside discs. { $better } would have prevented that.
        }
        [opponent] { $same ->
            [yes] It leaves you a quiet move at { $reply }, which turns only inside discs. { $mover } could have played there first.
           *[no] It gives you a quiet move at { $reply }, which turns only inside discs. { $better } would have prevented that.
        }
       *[neither] { $same ->
            [yes] It leaves { $opponent } a quiet move at { $reply }, which turns only inside discs. { $mover } could have played there first.
           *[no] It gives { $opponent } a quiet move at { $reply }, which turns only inside discs. { $better } would have prevented that.
        }
    }
reason-easy-reply =
    { $you ->
        [opponent] { $turned ->
            [0] It gives you an easy reply, { $reply }, which turns no disc on the frontier. After { $better }, your best reply has to turn { $instead }.
           *[other] It gives you an easy reply, { $reply }, which turns only 1 disc on the frontier. After { $better }, your best reply has to turn { $instead }.
        }
       *[neither] { $turned ->
            [0] It gives { $opponent } an easy reply, { $reply }, which turns no disc on the frontier. After { $better }, { $opponent }'s best reply has to turn { $instead }.
           *[other] It gives { $opponent } an easy reply, { $reply }, which turns only 1 disc on the frontier. After { $better }, { $opponent }'s best reply has to turn { $instead }.
        }
    }
reason-missed-squeeze =
    { $you ->
        [opponent] It leaves you a way out. After { $better }, you could only have played next to an empty corner.
       *[neither] It leaves { $opponent } a way out. After { $better }, { $opponent } could only have played next to an empty corner.
    }
reason-more-replies =
    { $you ->
        [opponent] It gives you { $replies } moves to choose from. { $better } would give { $instead }.
       *[neither] It gives { $opponent } { $replies } moves to choose from. { $better } would give { $instead }.
    }
reason-new-replies =
    { $you ->
        [opponent] { $instead ->
            [0] It opens up { $replies } new moves for you. { $better } opens up none.
           *[other] It opens up { $replies } new moves for you. { $better } opens up only { $instead }.
        }
       *[neither] { $instead ->
            [0] It opens up { $replies } new moves for { $opponent }. { $better } opens up none.
           *[other] It opens up { $replies } new moves for { $opponent }. { $better } opens up only { $instead }.
        }
    }
reason-cramped =
    { $you ->
        [mover] { $same ->
            [yes] { $moves ->
                [one] After the reply { $reply }, you are left with 1 move. Playing there first would have kept { $instead }.
               *[other] After the reply { $reply }, you are left with { $moves } moves. Playing there first would have kept { $instead }.
            }
           *[no] { $moves ->
                [one] After the reply { $reply }, you are left with 1 move. { $better } would have kept { $instead }.
               *[other] After the reply { $reply }, you are left with { $moves } moves. { $better } would have kept { $instead }.
            }
        }
       *[neither] { $same ->
            [yes] { $moves ->
                [one] After the reply { $reply }, { $mover } is left with 1 move. Playing there first would have kept { $instead }.
               *[other] After the reply { $reply }, { $mover } is left with { $moves } moves. Playing there first would have kept { $instead }.
            }
           *[no] { $moves ->
                [one] After the reply { $reply }, { $mover } is left with 1 move. { $better } would have kept { $instead }.
               *[other] After the reply { $reply }, { $mover } is left with { $moves } moves. { $better } would have kept { $instead }.
            }
        }
    }
reason-cramped-later =
    { $you ->
        [mover] { $same ->
            [yes] { $moves ->
                [one] After the reply { $reply } and one more move each, you are left with 1 move. Playing there first would have kept { $instead }.
               *[other] After the reply { $reply } and one more move each, you are left with { $moves } moves. Playing there first would have kept { $instead }.
            }
           *[no] { $moves ->
                [one] After the reply { $reply } and one more move each, you are left with 1 move. { $better } would have kept { $instead }.
               *[other] After the reply { $reply } and one more move each, you are left with { $moves } moves. { $better } would have kept { $instead }.
            }
        }
       *[neither] { $same ->
            [yes] { $moves ->
                [one] After the reply { $reply } and one more move each, { $mover } is left with 1 move. Playing there first would have kept { $instead }.
               *[other] After the reply { $reply } and one more move each, { $mover } is left with { $moves } moves. Playing there first would have kept { $instead }.
            }
           *[no] { $moves ->
                [one] After the reply { $reply } and one more move each, { $mover } is left with 1 move. { $better } would have kept { $instead }.
               *[other] After the reply { $reply } and one more move each, { $mover } is left with { $moves } moves. { $better } would have kept { $instead }.
            }
        }
    }
reason-fewer-options =
    { $you ->
        [mover] { $moves ->
            [one] It leaves you 1 square to play on next. { $better } would leave { $instead }.
           *[other] It leaves you { $moves } squares to play on next. { $better } would leave { $instead }.
        }
       *[neither] { $moves ->
            [one] It leaves { $mover } 1 square to play on next. { $better } would leave { $instead }.
           *[other] It leaves { $mover } { $moves } squares to play on next. { $better } would leave { $instead }.
        }
    }
reason-forced-pass =
    { $you ->
        [mover] { $now ->
            [yes] After the reply { $reply }, you have no move and must pass, so { $opponent } plays twice in a row.
           *[no] After the reply { $reply }, you soon run out of moves and must pass, so { $opponent } plays twice in a row.
        }
        [opponent] { $now ->
            [yes] After the reply { $reply }, { $mover } has no move and must pass, so you play twice in a row.
           *[no] After the reply { $reply }, { $mover } soon runs out of moves and must pass, so you play twice in a row.
        }
       *[neither] { $now ->
            [yes] After the reply { $reply }, { $mover } has no move and must pass, so { $opponent } plays twice in a row.
           *[no] After the reply { $reply }, { $mover } soon runs out of moves and must pass, so { $opponent } plays twice in a row.
        }
    }
reason-missed-pass =
    { $you ->
        [opponent] It leaves you a move. After { $better }, you would have had to pass.
       *[neither] It leaves { $opponent } a move. After { $better }, { $opponent } would have had to pass.
    }
reason-wrong-order =
    { $you ->
        [opponent] That move could wait, because you cannot play there. { $better } could not wait: now you can take it.
       *[neither] That move could wait, because { $opponent } cannot play there. { $better } could not wait: now { $opponent } can take it.
    }
reason-spare-move =
    { $you ->
        [opponent] It uses up a spare move. You cannot play there, so it would still have been open after { $better }.
       *[neither] It uses up a spare move. { $opponent } cannot play there, so it would still have been open after { $better }.
    }
reason-opened-square =
    { $you ->
        [opponent] It opens up { $reply }, which is much stronger than any other move you have.
       *[neither] It opens up { $reply }, which is much stronger than any other move { $opponent } has.
    }
reason-left-reply =
    { $you ->
        [opponent] { $same ->
            [yes] You have just one strong move, { $reply }. Playing there first would have taken it away.
           *[no] You have just one strong move, { $reply }. { $better } would have taken it away, by turning the disc that it needs.
        }
       *[neither] { $same ->
            [yes] { $opponent } has just one strong move, { $reply }. Playing there first would have taken it away.
           *[no] { $opponent } has just one strong move, { $reply }. { $better } would have taken it away, by turning the disc that it needs.
        }
    }
reason-even-pocket =
    { $you ->
        [opponent] It goes first into a pocket of { $size } empty squares, so you get the last move there.
       *[neither] It goes first into a pocket of { $size } empty squares, so { $opponent } gets the last move there.
    }
reason-odd-pocket =
    { $you ->
        [opponent] { $size ->
            [one] It leaves the lone empty square { $better } to you, and with it the last move in that area.
           *[other] { $better } goes first into a pocket of { $size } empty squares, and wins the last move there. Now you get that last move.
        }
       *[neither] { $size ->
            [one] It leaves the lone empty square { $better } to { $opponent }, and with it the last move in that area.
           *[other] { $better } goes first into a pocket of { $size } empty squares, and wins the last move there. Now { $opponent } gets that last move.
        }
    }
reason-missed-safe =
    { $you ->
        [mover] It misses { $better }, which makes { $count } more of your discs safe: they can never be turned.
       *[neither] It misses { $better }, which makes { $count } more of { $mover }'s discs safe: they can never be turned.
    }
reason-gave-safe =
    { $you ->
        [opponent] It lets you play { $reply }, and then { $count } more of your discs are safe: they can never be turned.
       *[neither] It lets { $opponent } play { $reply }, and then { $count } more of its discs are safe: they can never be turned.
    }
reason-sweep =
    { $you ->
        [opponent] After it, your reply { $reply } turns { $count } discs for good.
       *[neither] After it, { $opponent }'s reply { $reply } turns { $count } discs for good.
    }
reason-fewer-discs =
    { $turned ->
        [0] None of the discs it turns stays turned to the end. { $better } would have kept { $instead }.
        [one] Only 1 disc that it turns stays turned to the end. { $better } would have kept { $instead }.
       *[other] Only { $turned } discs that it turns stay turned to the end. { $better } would have kept { $instead }.
    }

## What a mark on the board means. Each is a legend, and ends a square's spoken label.

pointer-corner = corner at stake
pointer-line = line of discs at stake
pointer-reply = best reply
pointer-frontier = frontier disc
pointer-own-move = move left afterwards
pointer-their-move = possible reply
pointer-pocket = pocket
pointer-safe = becomes safe

## A reason in a few words, and its rule of thumb.

gist-changed-result = Changed the result
gist-gave-lead = Gave away the lead
gist-lost-ground = Lost ground
gist-wipeout = Allowed a wipeout
gist-gave-corner = Gave up a corner
gist-missed-corner = Missed a corner
gist-by-corner = Next to a corner
gist-forced-pass = Ran out of moves
gist-missed-pass = Could force a pass
gist-fewer-moves = Kept fewer moves
gist-more-replies = Gave more moves
gist-frontier = Grew the frontier
gist-wedge = Allowed a wedge
gist-gave-edge = Gave up an edge
gist-opened-square = Opened a square
gist-left-reply = Allowed a reply
gist-too-soon = Played too soon
gist-parity = Lost the last move
gist-stable = Missed safe discs
gist-count = Miscounted
gist-missed-wedge = Missed a wedge
gist-missed-edge = Missed an edge
gist-gave-stable = Gave safe discs
gist-early-edge = Went to the edge early

lesson-wipeout = Having few discs is often good, but keep one that cannot be trapped.
lesson-gave-corner = Before you move, follow each disc you would turn towards the empty corners.
lesson-missed-corner = A corner can never be turned, and shelters the discs beside it.
lesson-x-square = Keep off the square diagonally next to an empty corner while you can: one enemy disc on the diagonal reaches the corner over yours.
lesson-c-square = An edge disc beside an empty corner is your opponent's stepping stone to it.
lesson-corner-ahead = Corners are won some moves ahead. Step through the line to see how.
lesson-pass = A pass gives the other side two moves in a row, and its pick of the squares.
lesson-mobility = Count moves, not discs: the side that runs out of safe moves has to give way.
lesson-frontier = Discs next to empty squares give your opponent moves. Turn inside discs if you can.
lesson-wedge = A disc wedged into an edge is hard to turn, and often reaches a corner.
lesson-edge-retaken = Before you play on an edge, see who would have the last move along it.
lesson-opened-square = Every disc you turn is one your opponent can play over. Look at what yours open up.
lesson-left-reply = Find your opponent's best move, and see if you can turn the disc that it needs.
lesson-could-wait = A move that only you can play is a spare. Keep it for when you have nothing better.
lesson-parity = The last move in a pocket usually keeps what it turns. Enter odd pockets, and leave even ones to your opponent.
lesson-stable = Play for discs that cannot be turned back. They spread from corners and along full edges.
lesson-count = In the last few moves, count what you turn and what the reply turns back.
lesson-left-corner = Before you move, see whether your opponent can reach a corner, and break that line.
lesson-edge = An edge disc can only be turned along its edge, so look along the edges first.
lesson-quiet-reply = A quiet move gives nothing away. Take such squares before your opponent can.
lesson-early-edge = Early on, keep your discs together in the middle. The edges can wait.
