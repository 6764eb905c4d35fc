### The coach: on its tour of a review, and in a practice game.

show-answer = Show answer
retry-best = Yes, { $square } is best
retry-as-good = Yes, { $square } is as good as the best
guide-answer = The answer is { $square }

## The tour.

guide-finding-turn = Finding where the game turned…
guide-to-go =
    { $count ->
        [one] 1 position to go.
       *[other] { $count } positions to go.
    }
guide-opening =
    { $count ->
        [0] No move to try again
        [one] 1 move to try again
       *[other] { $count } moves to try again
    }
guide-counter = { $number } of { $all }
guide-question = Find a better move
guide-question-for = Find a better move for { $side }
# $side is a colour, or voice-you.
guide-played =
    { $turned ->
        [yes] The game turned here, at move { $number }, when { $side } played { $square }.
       *[no] At move { $number }, { $side } played { $square }.
    }
guide-nearly = { $square } is better, and { $best } is best
guide-missed = Not { $square }. The answer is { $best }
guide-lesson = This game’s lesson: { $advice }
guide-not-now = Go on, or choose All moves to try a move here.

guide-start = Start
guide-next = Next
guide-play-again = Play again
guide-play = Play a game
guide-leave = All moves
guide-practise = Practise from here

## A practice game.

coach-stop = Wait: look again
coach-nearly = Better, but still costly
coach-no-better = That is no better
coach-try-again = Try again
coach-try-again-text =
    { $misses ->
        [one] Find a better move than the one that is crossed out.
       *[other] Find a better move than those that are crossed out.
    }
coach-better = Yes, { $square } is better, by about { $gain }
coach-found = Well found: { $square } was the one good move
coach-play-on = Play on
coach-away = The game goes on without the coach.
