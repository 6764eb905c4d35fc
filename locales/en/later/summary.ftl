### The lesson with which a review opens.

## How it went. $you is "mover" if the side named is the reader, and "opponent" if the other is.

summary-no-moves = No moves were played, so there is nothing to judge.
summary-waiting = The game is still being analysed.
summary-won =
    { $you ->
        [mover] You won { $most }–{ $fewest }.
        [opponent] You lost { $fewest }–{ $most }.
       *[neither] { $winner } won { $most }–{ $fewest }.
    }
summary-drawn = The game was drawn, { $discs }–{ $discs }.
summary-stopped =
    { $you ->
        [mover] The game stops early, with you better placed.
       *[neither] The game stops early, with { $leader } better placed.
    }
summary-stopped-level = The game stops early, with the two sides level.
summary-turned =
    { $you ->
        [mover] It turned at move { $number }, when you played { $square }.
       *[neither] It turned at move { $number }, when { $side } played { $square }.
    }
summary-mattered =
    { $you ->
        [mover] The biggest swing came at move { $number }, when you played { $square }.
       *[neither] The biggest swing came at move { $number }, when { $side } played { $square }.
    }

## What to work on. $count of $all mistakes were about $topic.

summary-work-on = Work on { $topic }, the cause of { $count } of your { $all } mistakes.
summary-work-on-all =
    { $all ->
        [one] Work on { $topic }, the cause of your only mistake.
        [2] Work on { $topic }, the cause of both your mistakes.
       *[other] Work on { $topic }, the cause of all { $all } of your mistakes.
    }
summary-topic = The mistakes that cost most were about { $topic }.
summary-mistakes =
    { $yours ->
        [yes] { $all ->
            [0] You made no clear mistakes.
            [one] You made 1 clear mistake.
           *[other] You made { $all } clear mistakes.
        }
       *[no] { $all ->
            [0] Neither side made a clear mistake.
            [one] There was 1 clear mistake.
           *[other] There were { $all } clear mistakes.
        }
    }

## The themes, as they stand inside those sentences.

topic-corners = corners
topic-next-to-corners = the squares next to corners
topic-safe-discs = safe discs
topic-mobility = having moves
topic-frontier = the frontier
topic-edges = edges
topic-wedges = wedges
topic-tempo = spare moves and passes
topic-parity = playing last
topic-counting = counting the ending
