### How a game went.

summary-no-moves = No moves were played, so there is nothing to judge.
# $you is "mover" if the winner is the reader, and "opponent" if the loser is.
summary-won =
    { $you ->
        [mover] You won { $most }–{ $fewest }.
        [opponent] You lost { $fewest }–{ $most }.
       *[neither] { $winner } won { $most }–{ $fewest }.
    }
summary-drawn = The game was drawn, { $discs }–{ $discs }.
summary-stopped-level = The game stops early, with the two sides level.

## $leader and $side are a colour, or voice-you.

summary-stopped = The game stops early, with { $leader } better placed.
summary-turned = It turned at move { $number }, when { $side } played { $square }.
summary-mattered = The biggest swing came at move { $number }, when { $side } played { $square }.
summary-praise = Well played: at move { $number }, { $side } found { $square }.
