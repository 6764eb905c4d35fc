course-stage-tactics = Playing with a plan

course-frontier = The frontier
course-frontier-text = Your frontier is your discs that touch an empty square. They are where your opponent finds moves, just as you find yours along their frontier. Keep yours small, and let theirs grow.
course-frontier-1 = Your frontier is marked. Keep it as small as you can.
course-frontier-1-done = d2 turns only inside discs. The whole left side is still Light’s frontier, not yours.
course-frontier-2 = Which move leaves you the smallest frontier?
course-frontier-2-done = e1 fills a hole, and neither disc that it turns touches an empty square.
course-frontier-3 = There is no quiet move here. Add as little to your frontier as you can.
course-frontier-3-done = f2 cuts in on a slant. Turning a whole row would have left more discs exposed.

course-walls = Walls
course-walls-text = A long run of frontier discs of one colour is a wall. Its owner has no moves on that side of the board, while you have many. Do not break through until you must: play elsewhere, and let your opponent run short.
course-walls-1 = Light has built a wall. Find the move that leaves it standing.
course-walls-1-done = Light still cannot play anywhere on the right, and your moves there will keep.
course-walls-2 = Each side has a wall here. Leave Light’s alone.
course-walls-2-done = Light’s moves are all on the right or at the bottom, so Light must break your wall first.
course-walls-3 = Find Light’s wall, and then a move that does not touch it.
course-walls-3-done = You took the left edge, and Light still has no move at the bottom.

course-edges = Edges
course-edges-text = A disc on an edge can be turned only along that edge. So a fight for an edge goes to whoever plays there last. When your opponent lands next to your edge discs, see whether you can turn that disc and keep it.
course-edges-1 = Light’s h3 threatens h7, which would turn your three edge discs. Strike first.
course-edges-1-done = The edge is yours. With no light disc left on it, even the C-square h2 is safe for now.
course-edges-2 = Light has landed beside h3. Take the right edge.
course-edges-2-done = Four in a row, with no gap and both C-squares empty: a sound edge.
course-edges-3 = Who will have the last move on the top edge?
course-edges-3-done = You will. Had you played elsewhere, Light would have taken the edge with f1.

course-wedges = Wedges
course-wedges-text = A disc played between two of your opponent’s on an edge is a wedge. With no empty square beside it along the edge, it is very hard to turn, and it often leads to a corner. Look for gaps of one square, and do not leave any yourself.
course-wedges-1a = Light has left a gap on the bottom edge. Wedge in.
course-wedges-1b = Your wedge is still there. Use it.
course-wedges-1b-done = The wedge on f8 won you the corner h8.
course-wedges-2 = Find the wedge.
course-wedges-2-done = From a5 you can trap three discs and take a1, and Light cannot prevent it.
course-wedges-3 = One move here aims at two corners.
course-wedges-3-done = From d8 you can reach both a8 and h8.

course-tempo = Spare moves (tempo)
course-tempo-text = Often neither side wants to move, because every move opens something. A move that opens nothing hands that problem to your opponent: it gains a tempo. Such spare moves are mostly found on the edges.
course-tempo-1 = You would rather not break Light’s wall at the top. Find a move that gives Light nothing new.
course-tempo-1-done = Light has no new move, and now it is Light who must find one.
course-tempo-2 = Gain a tempo.
course-tempo-2-done = c8 turns only edge discs, and opens nothing for Light.
course-tempo-3 = Both sides have a move on the top edge. Use yours before Light does.
course-tempo-3-done = You had a spare move at g1, and Light’s at b1 is gone.

course-forcing-a-pass = Force a pass
course-forcing-a-pass-text = Near the end, your opponent may have just one move left. Take that square, or turn the disc that it needs, and they must pass. You then move twice in a row, which often changes who plays last.
course-forcing-a-pass-1 = Light’s only move is marked. Take it away.
course-forcing-a-pass-1-done = Light had to pass, so you had both the first and the last move in the last three squares. You win 33–31.
course-forcing-a-pass-2 = Leave Light with no reply.
course-forcing-a-pass-2-done = After g2 Light had to pass, and you win 37–27.
course-forcing-a-pass-3 = One move turns a single disc, and wins.
course-forcing-a-pass-3-done = g1 made Light pass. You had three of the last four moves, and win 34–30.

course-parity = Playing last (parity)
course-parity-text = Near the end, the empty squares fall into separate pockets. The last move in a pocket usually keeps what it turns. So play first in a pocket with an odd number of squares, and leave the even ones for your opponent to open.
course-parity-1 = You are Light. There is a pocket of one and a pocket of two. Which comes first?
course-parity-1-done = Dark had to open the pair, so you played last in both pockets. You win 39–25.
course-parity-2 = You are Light. Count each pocket, then choose.
course-parity-2-done = Dark had to open the pocket of four, and its last move was yours. You win 40–24.
course-parity-3 = You are Light. There are three pockets, and only one is odd.
course-parity-3-done = g7 left three pairs. Dark opened each, and you closed each, to win 36–28.

course-counting = Count it out
course-counting-text = With only a few squares left, do not guess. For each move, count the discs that you gain, take away those that the reply turns back, and go on to the end. Check too whether your opponent can reply at all.
course-counting-1 = Two squares, and two ways to fill them. One wins.
course-counting-1-done = You win 33–31. The other order loses by two.
course-counting-2 = One move turns eight discs, and the other three. Look at Light’s reply before you choose.
course-counting-2-done = After h7 Light could not play h2, so you had both squares. You win 34–30.
course-counting-3 = Four squares are left. Follow each of your three moves to the end.
course-counting-3-done = a7 turned only one disc, but it left Light nothing but b1, which gave you the corner. You win 35–29.
course-counting-4 = This one is close. Count carefully.
course-counting-4-done = Light had only b8, and then both the other squares were yours. You win 33–31.
