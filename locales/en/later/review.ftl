### The review screen.

review = Review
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
review-game-over = The game is over. Step back, or pick a key moment, to see how it went.
review-better = Better was { $square }
review-better-line = Better was { $square }, then { $line }
review-show-better = Show { $square }
review-show-reply = Show best reply
review-finished = Analysis finished.

## A line of moves, such as "c4 d3 pass e6 …".

line = { $line } { $word }
line-pass = pass
line-more = …
# For programs that print the first move themselves.
line-sequel = , then { $line }

## The buttons that step.

step = Step
step-first = First move
step-previous = Previous move
step-next = Next move
step-last = Last move
step-undo = Undo
step-back-to-game = Back to game

## The graph.

lead-draw = A draw
lead-level = About level
lead-exact = { $side } wins by { $discs }
lead-estimate = { $side } leads by about { $discs }
lead-with-best-play = { $lead } with best play
basis-result = Result
basis-exact = Exact
basis-estimate = Estimate

graph = Graph of the lead, by move
graph-move = Move { $number }, { $square }
graph-reading = { $place }: { $lead }
graph-exact-zone = exact
graph-progress = Analysis
graph-totals = Discs lost in all

## Thinking longer about the position on the board.

think-longer = Think longer
think-stop = Stop
think-tournament = Give empty squares to the winner
thought-begun = Thinking…
thought-depth =
    { $depth ->
        [one] Looked 1 move ahead
       *[other] Looked { $depth } moves ahead
    }
thought-certainty = Looked to the end, { $percent }% sure
thought-solved = Exact for { $solved } of { $moves }
thought-exact = Exact for every move
thought-best = The best move is { $square }.

## Key moments.

moments = Key moments
moment = Move { $number }, { $side } { $square }, lost { $loss }. { $label }
my-side = My side
my-side-both = Both
retry-mistakes = Retry my mistakes

findings-no-moves = There are no moves to judge.
findings-to-go =
    { $count ->
        [one] Analysing: 1 position to go.
       *[other] Analysing: { $count } positions to go.
    }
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
moves-loss = lost { $loss }
