### The progress view.

progress = Your progress

progress-games = Your games
progress-games-none = Play a game against the computer and review it. This shows how close your moves come to the best ones. A shared or imported game counts once you say which side you were.
progress-play = Play a game
progress-loss-unit = discs lost per move
progress-loss-axis = Games
progress-loss-latest = { $count ->
    [one] In your 1 reviewed game, you lost { $latest } discs per move.
   *[other] You have { $count } reviewed games. In the last { $games }, you lost { $latest } discs per move.
}
progress-loss-trend = You have { $count } reviewed games. You lost { $first } discs per move in the first { $games }, and { $latest } in the last { $games }.
progress-loss-hint = A move’s loss is how much worse it is than the best move, so lower is better.
progress-loss-key = Each dot is a game, and the line is the mean of { $games } games.

phases = You and { $level }
phases-you = You
phases-caption =
    { $games ->
        [one] Discs lost per move, in your last reviewed game. Lower is better.
       *[other] Discs lost per move, in your last { $games } reviewed games. Lower is better.
    }
phases-too-few = It takes { $games } reviewed games to tell what to work on.
phases-behind-opening = You are furthest behind { $level } in the opening.
phases-behind-midgame = You are furthest behind { $level } in the midgame.
phases-behind-ending = You are furthest behind { $level } in the ending.
phases-level = You keep up with { $level } in every phase.
phase-opening = Opening
phase-midgame = Midgame
phase-ending = Ending

progress-mistakes = What to work on
progress-mistakes-among = The mistakes that recur in your last { $count } reviewed games.
progress-mistake-count = { $count ->
    [one] 1 mistake
   *[other] { $count } mistakes
}
progress-lesson = Lesson
progress-lesson-on = Lesson: { $theme }
progress-puzzles = Puzzles
progress-puzzles-on = Puzzles: { $theme }

progress-rating = Your puzzle rating
progress-rating-none = Try a puzzle to get a rating. It rises when you solve one at the first try.
progress-rating-unit = points
progress-rating-axis = Puzzles
progress-rating-summary = { $count ->
    [one] You have tried 1 puzzle. Your rating began at { $start }, and is now { $now }.
   *[other] You solved { $solved } of { $count } puzzles at the first try. Your rating began at { $start }, and is now { $now }. Its highest after a puzzle is { $best }.
}
progress-solve = Solve a puzzle

chart-numbers = The last { $count } as numbers

## Reviewing games in the background.

backlog-waiting = { $count ->
    [one] 1 of your games is not reviewed yet.
   *[other] { $count } of your games are not reviewed yet.
}
backlog-start = { $count ->
    [one] Review it
   *[other] Review them
}
backlog-hint = The newest goes first. Reviewing pauses while you play or practise.
backlog-running = Reviewing game { $number } of { $count }…
backlog-progress = Reviewing your games
backlog-stop = Stop
backlog-started = Reviewing has started.
backlog-done = { $count ->
    [one] 1 game was reviewed.
   *[other] { $count } games were reviewed.
}

progress-ladder = Your place on the ladder
progress-ladder-unit = is your next rung
progress-ladder-axis = Games
progress-ladder-summary = { $count ->
    [one] After 1 game of Match me, your highest rung is { $best } of { $top }.
   *[other] After { $count } games of Match me, your highest rung is { $best } of { $top }.
}
