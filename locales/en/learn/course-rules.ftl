course-stage-rules = First moves

course-trapping = Trapping
course-trapping-text = Trap the other side’s discs in a line between two of yours, and they turn. End with more to win.
course-trapping-1 = You are Dark. Pick any square with a dot, and trap a light disc.
course-trapping-1-done = You trapped it, and now it is yours. Every move must turn at least one disc.

course-several-lines = Several lines at once
course-several-lines-text = A line can run across, down or diagonally. If your new disc traps more than one line, they all turn.
course-several-lines-1 = One square traps three lines at once. Can you find it?
course-several-lines-1-done = Three at once: across, down and diagonally.

course-passing = Passing
course-passing-text = A player who cannot trap anything must pass, and the other side moves again. You cannot pass by choice: if you have a move, you must play.
course-passing-1 = Light has two moves. Play on one, and turn the framed disc that the other needs. Then Light must pass.
course-passing-1-done = Light cannot trap anything now, so Light passes and it is your turn again.

course-the-end = How a game ends
course-the-end-text = The game ends when neither side can move, usually because the board is full. Whoever has more discs then is the winner.
course-the-end-1 = Two squares are left: one for you, and then one for Light. Pick the one that turns more discs.
course-the-end-1-done = The board is full.

course-first-corner = Your first corner
course-first-corner-text = A disc in a corner can never be trapped, because there is no square behind it. That makes the four corners the best squares on the board.
course-first-corner-1 = You can reach a corner. Take it!
course-first-corner-1-done = That disc is yours for the rest of the game. Now you know enough to play.
