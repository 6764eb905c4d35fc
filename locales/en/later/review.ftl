### The review screen.

review = Review
analysis = Analysis board
review-commentary = Commentary
review-start = Start
review-no-moves-possible = Neither side can move.
review-pick-a-square = { $side } to move. Pick a square to try a move there.
review-played = { $number }. { $side } played { $square }
review-you-played = { $number }. You played { $square }
review-trying = { $number }. Trying { $square } for { $side }
review-analysing = Analysing…
review-only-move = There was no other legal move.
review-best-move = No move does better.
review-good-move = Nearly as good as the best move.
review-dealt = This move was on the board before play began, so it is not judged.
review-enter-moves = { $side } to move. Play the moves of a game, and they are kept under Games.
review-board-before = The board shows the position before it.
review-show-why = Show why
review-show-line = Show { $square }
review-lesson-link = Lesson
review-menu = Share or play
spoken-note = Note: { $note }
spoken-mistake = A mistake.
spoken-inaccuracy = An inaccuracy.
dealt = dealt
review-finished = Analysis finished.

## The marks on the board, for the end of a square's label.

mark-played = the move played
mark-better = the better move
mark-tried = a move that you tried
mark-safe = safe
mark-number = move { $number }

## A line of moves on the board, and in print: "c4 d3 pass e6 …".

line-first = The board shows the position after { $square }.
line-later = Best play after { $square }: { $side } has played { $last }.
line-spoken = { $side } plays { $square }.

## The buttons that step.

step-first = First move
step-previous = Previous move
step-next = Next move
step-last = Last move
step-next-mistake = Next mistake
step-back-to-game = Back to game

## The graph.

lead-draw = A draw
lead-level = About level
lead-exact = { $side } wins by { $discs }
lead-estimate = { $side } leads by about { $discs }
lead-with-best-play = { $lead } with best play
basis-result = Result
basis-exact = Exact
basis-book = Book
basis-estimate = Estimate

graph = Graph of the lead. The arrow keys step through the game
graph-move = Move { $number }, { $square }
graph-reading = { $place }: { $lead }
graph-exact-zone = exact
graph-progress = Analysis
graph-mean-loss = Mean loss a move

## Variations and notes.

edit-promote = Move up
edit-make-main = Make main line
edit-delete = Delete from here
edit-restore = Undo delete
edit-promoted = The variation has moved up.
edit-made-main = This is now the main line of an analysis board.
edit-deleted = Deleted.
note-add = Add note
note-on-move = Note on this move

## The panel and the study tools.

tabs = Show
tab-coach = Coach
tab-tools = Tools
study-tools = Study tools
overlay-values = Numbers on the board
overlay-safe = Safe discs
overlay-numbers = Move numbers
setup-from-here = Edit this position
turn-board = Turn board
mirror-board = Mirror board
turned = The top row runs from { $left } to { $right }.

think-longer = Think longer
think-stop = Stop
think-tournament = Score as tournaments do: empty squares go to the winner
thought-begun = Thinking…
thought-depth =
    { $depth ->
        [one] Looked 1 move ahead
       *[other] Looked { $depth } moves ahead
    }
thought-certainty = Looked to the end, { $percent }% sure
thought-solved = Exact for { $solved } of { $moves }
thought-exact = Exact for every move
thought-line = Best line: { $moves }
thought-best =
    { $exact ->
        [yes] The best move is { $square }.
       *[no] The best move so far is { $square }.
    }

## Key moments.

moments = Key moments
moments-none = No move stands out as a mistake.
moment =
    { $turned ->
        [yes] Move { $number }, { $side } { $square }, the turning point.
       *[no] Move { $number }, { $side } { $square }.
    }
moment-turned = Turning point
my-side = My side
my-side-both = Both

findings-no-moves = There are no moves to judge.
findings-yours =
    { $count ->
        [0] You made no clear mistakes.
        [one] You made 1 clear mistake.
       *[other] You made { $count } clear mistakes.
    }
findings-both =
    { $count ->
        [0] Neither side made a clear mistake.
        [one] The two sides made 1 clear mistake.
       *[other] The two sides made { $count } clear mistakes.
    }

## The list of moves.

moves-opening = { $name } opening
moves-loss = { $loss } worse
moves-noted = with a note
moves-variation = Variation
