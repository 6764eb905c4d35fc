### What every screen shares.

two-sentences = { $first } { $second }

color-dark = Dark
color-light = Light

level-easy = Easy
level-casual = Casual
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-master = Master
level-rung = Rung { $number }

player-you = You
player-computer = { $level } (computer)
player-named = { $name }
tournament-score = Tournaments give the empty squares to the winner: { $more }–{ $fewer }.

# A heading or a status, read out among sentences.
heading-as-sentence = { $heading }.

button-retry = Retry
button-ok = OK

## The board and the score, for screen readers.

board = Board
# What follows the name of a square.
square-empty = empty
square-legal = empty, legal move
square-dark = dark
square-light = light
square-last-dark = dark, last move
square-last-light = light, last move
# The parts of a spoken label.
comma-list = { $list }, { $item }

moves = Moves
moves-move = { $number }. { $square }, { $side }
moves-pass = { $side }: pass
line-pass = pass
line-move = { $square }

score = Score
score-unit =
    { $to_move ->
        [yes] { $count ->
            [one] disc, to move
           *[other] discs, to move
        }
       *[no] { $count ->
            [one] disc
           *[other] discs
        }
    }

# A move's value: the final lead of the side that plays it.
value =
    { $exact ->
        [yes] { $sign ->
            [1] exactly plus { $discs }
            [-1] exactly minus { $discs }
           *[0] exactly 0
        }
       *[no] { $sign ->
            [1] about plus { $discs }
            [-1] about minus { $discs }
           *[0] about 0
        }
    }

verdict-forced = forced
verdict-best = best
verdict-good = good
verdict-inaccuracy = inaccuracy
verdict-mistake = mistake

## Trouble.

engine-not-loaded = The engine failed to load. Check your connection.
engine-crashed = The engine crashed.
engine-timed-out = The engine stopped responding.
engine-part-missing = Part of the engine failed to load. Check your connection.
engine-part-damaged = Part of the engine arrived damaged.
game-is-safe = Your game is safe.

save-failed = Game not saved: storage is blocked or full.
save-damaged = Part of your save was damaged. Everything that could be read is kept.
save-newer = Your save is from a newer version and is left as it is. This game is not saved.
library-full = Storage is full, so the latest changes to your games are not kept yet. Free some space, or export a backup.
library-unreachable = The browser will not open its database just now. Your stored games and notes are safe, and this page keeps trying.

update-ready = A new version is ready.
update-is-safe = Your game will be kept.
update-question = Not everything is saved, and updating may lose it. Update anyway?
update-take = Update
