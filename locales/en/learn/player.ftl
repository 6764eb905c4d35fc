### A task on the board.

try-words = Task
try-counter = { $number } of { $all }
try-retry = Retry
try-skip = Skip
try-next = Next
try-replay = Watch again
try-explore = Explore
try-solved = Well done
try-lesson = Lesson: { $theme }
try-play-the-answer = Play it to go on.
try-reply = { $side } plays { $square }.
try-pass = { $side } has to pass.
# The end of a square's spoken label.
try-square-sequel = next move { $number }, by { $side }

answer-solved = This position is done. Go on to the next.
answer-refuted = Choose Retry to take your move back.
answer-watching = This is an example to watch. Choose Next to go on.

## An ending.

ending-task = { $side } to play and win
ending-rule = Only one move wins. Find it, and play on to the end.
ending-go-on = Keep the win.
ending-kept = Yes, { $square } keeps the win
ending-solved = Solved: { $side } wins { $more }–{ $fewer }
ending-refuted =
    { $deficit ->
        [0] With best play, it is only a draw.
        [one] With best play, { $side } wins by 1 disc.
       *[other] With best play, { $side } wins by { $deficit } discs.
    }
ending-numbers = The numbers show how it goes on.
