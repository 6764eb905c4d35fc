### The position editor.

setup = Set up a position
setup-brush = Paint with
setup-brush-empty = Empty
setup-turn = To move
setup-undo = Undo
setup-clear = Clear
setup-standard = Standard start
setup-analyse = Analyse
setup-cannot-play = Change the position so that a side can move.
setup-keys = On the board, the arrow keys move and Space paints. B paints Dark (black), W paints Light (white) and E empties.
setup-bad-link = The position in the link could not be opened.

setup-paste = Paste a position
setup-paste-field = Position as text
setup-paste-hint = 64 squares of X, O and -, then X or O for the side to move. A diagram, a link or a game’s moves will also do.
setup-paste-load = Put it on the board
setup-paste-no-turn = That does not say whose move it is, so choose under To move.
setup-paste-several = That is more than one game or position. Paste just one.

## What is wrong or special about the position.

setup-no-discs = The board is empty. Paint some discs.
setup-won = Neither side can move, so the game is over and { $side } has won.
setup-drawn = Neither side can move, so the game is over and is a draw.
setup-pass = { $side } has no move and passes, so { $other } will start.
setup-empty-centre = No real game has an empty square among the middle four. You can still use this position.
setup-apart = No real game has discs that are cut off from the rest. You can still use this position.

## Spoken after a change.

setup-painted = { $side } on { $squares }.
setup-emptied = Emptied { $squares }.
setup-cleared = Cleared.
setup-loaded = New position.
setup-undone = Undone.
setup-ready = The position is ready to play.
