### The live game.

welcome = New to Reversi?

status-your-move = Your move
status-to-move = { $side } to move
status-thinking = { $side } is thinking…
status-downloading = Downloading the engine…
status-stuck = { $side } is stuck
status-pass = { $side } has no move and passes
status-draw = Draw, { $each }–{ $each }
status-you-win = You win { $more }–{ $fewer }
status-wins = { $side } wins { $more }–{ $fewer }
status-kept = Your last game is kept under Games
status-practice = Practice, with the coach watching
status-repertoire = The computer keeps to your repertoire
status-not-counted = Not counted in your record

## Said by a screen reader.

news-move = { $side } plays { $square } and turns { $squares }.
news-undo = Undo: took back { $square }.
news-redo = Redo: played { $square } again.
news-went-to =
    { $number ->
        [0] Back at the start.
       *[other] Now at move { $number }.
    }
news-new-game = New game.
news-swapped = Colours swapped.
news-brought-back = Brought back the last game.

## Buttons and choices.

undo = Undo
redo = Redo
new-game = New game
review-game = Review game
bring-back = Bring back the last game

choices = Choose a game
choices-summary = { $level } · { $side }
choose-opponent = Opponent
opponent-computer = Computer
opponent-practice = Practice
practice-hint = A coach stops the game at a clear mistake, so that you can undo it. It does not count in your record.
choices-practice = Practice · { $level }
opponent-friend = Two players
choose-level = Level
choose-color = Play as
choose-opening = Opening
start-standard = Standard
start-balanced = Balanced

handicap = Handicap
handicap-none = None
handicap-corners =
    { $corners ->
        [one] { $side } starts with 1 corner
       *[other] { $side } starts with { $corners } corners
    }
face-to-face = Sit face to face

player-number = Player { $number }
player-name = { $side }’s name
player-name-hint = Optional
match-score =
    { $draws ->
        [0] Match: { $score }
        [one] Match: { $score }, 1 draw
       *[other] Match: { $score }, { $draws } draws
    }
match-lead = { $leader } leads { $more }–{ $fewer }
match-level = level at { $each }–{ $each }
match-swap = Swap colours
match-reset = Reset match
match-undo-reset = Undo reset

## The end of a game.

result = Result
feat-first-win = Your first win against { $level }!
feat-best-score = A new best score against { $level }!
feat-best-margin = A new best margin against { $level }!
comfort =
    { $close ->
        [yes] So close! Review shows where it slipped.
       *[no] Good try. Review shows where it turned.
    }
offer-practice = Practise where it turned
offer-learn = Learn today
skip-count = Skip the count
figure-discs = Discs
rematch = Rematch
try-again = Try again

## Stopping to review, and cutting a game short.

stop-and-review = Stop and review
stop-title = Review this game now?
stop-text = A review shows the best moves. You can resume afterwards, but the game will stay out of your record.
resume-text = This game is unfinished. If you resume it, it stays out of your record.
resume-text-friends = This game is unfinished.
resume-game = Resume game

confirm-title = Start a new game?
confirm-text = The game in progress will be kept under Games.
confirm-no = Keep playing
confirm-yes = Start new game

## Results against the computer.

record = Record
results-progress = See your progress
results = Your record
results-games = Games
results-wins = Wins
results-streak = Streak
results-margin = Best margin
results-score = Best score
results-overall = Overall

## Practice.

coach-failed = The coach failed to load. Check your connection.
answer-stopped = Choose Undo or Play on.

## The ladder.

ladder = Ladder
the-ladder = the ladder
match-me = Match me
offer-match-me = Try Match me
figure-rung = Rung
climb =
    { $way ->
        [1] Up to rung { $number }.
        [-1] Down to rung { $number }.
       *[0] You stay on rung { $number }.
    }
climb-undone = A win with Undo does not climb.
ladder-hint = Match me follows your results up and down the ladder, from rung 1, the gentlest, to { $top }.
next-game = Next game
news-given-up = The game that you left counts as lost.
bring-back-given-up = That counts as a loss. Bring it back
