### The card that lists the moves played in the library's games.

explorer = In your games
explorer-key = The number of games, then Dark's wins, draws and Light's wins. Stripes are unfinished games.
explorer-count = { $count }
explorer-move = { $square }: { $games ->
    [one] 1 game
   *[other] { $games } games
}. Dark won { $dark }, Light won { $light }, { $draws } drawn{ $unfinished ->
    [0] {""}
   *[other] , { $unfinished } unfinished
}.
