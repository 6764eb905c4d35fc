### The kinds of mistake.

theme-corners = Corners
theme-next-to-corners = Squares next to corners
theme-safe-discs = Safe discs
theme-mobility = Having moves
theme-frontier = The frontier
theme-edges = Edges
theme-wedges = Wedges
theme-tempo = Spare moves
theme-parity = Playing last
theme-counting = Counting an ending
