### Typed moves, and questions about the board.

ask = Type a move or a question
ask-example = d3, row 4, score, ?

## What can be typed: lower-case words, with spaces between.

ask-dark = dark black darkdiscs
ask-light = light white lightdiscs
ask-moves = moves legal legalmoves
ask-last = last lastmove
ask-score = score count
# What may stand before or after a row, a column or a square. A word comes before any that it starts with.
ask-fillers = row column col turns turn flips flip

## The answers.

answer-row = Row { $row }: { $discs }.
answer-empty-row = Row { $row } is empty.
answer-column = Column { $column }: { $discs }.
answer-empty-column = Column { $column } is empty.
answer-disc = { $square } { $side }
answer-discs =
    { $count ->
        [0] { $side } has no discs.
        [one] { $side } has 1 disc: { $squares }.
       *[other] { $side } has { $count } discs: { $squares }.
    }
answer-none = none
answer-moves = { $side } can play { $squares }.
answer-turns = { $square } would turn { $squares }.
answer-last-move = { $side } played { $square } and turned { $squares }.
answer-no-last-move = There is no last move to tell.
answer-score = Dark { $dark }, Light { $light }.
answer-help = Type a square to play it, such as d3. Or ask: row 4, column d, dark, light, moves, d3? for what it would turn, last, or score.

## Why a square cannot be played.

answer-taken = { $square } is taken.
answer-traps-nothing = { $square } would turn no discs.
answer-game-over = The game is over.
answer-wait = Wait for the computer’s move.
