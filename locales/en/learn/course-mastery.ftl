course-stage-mastery = Sacrifices and traps

course-the-squeeze = The squeeze
course-the-squeeze-text = This is what counting moves is for. Take away your opponent’s last harmless move, and they must play next to a corner, since nobody may pass by choice. Good players win many corners this way.
course-the-squeeze-1a = Light has four moves. Leave only the ones next to h1.
course-the-squeeze-1b = Light had no choice but to come next to the corner. Collect it.
course-the-squeeze-1b-done = The corner is yours, and Light is down to one move.
course-the-squeeze-2 = Light owns a corner, but has only two moves, both bad. Do not offer a third.
course-the-squeeze-2-done = Light must play a7 or b7, right next to the corner a8.
course-the-squeeze-3 = Light’s only move away from the corners is b3. Take it away, and open no other.
course-the-squeeze-3-done = Light needed d3 to play b3. All four moves that are left touch a corner.

course-diagonals = Own the diagonal
course-diagonals-text = An X-square gives away the corner only if your opponent has a disc on that long diagonal. If every disc on it is yours, the X-square can be a fine move that gains a tempo. Check first how easily they could cut back in.
course-diagonals-1 = Light has just one disc on the diagonal from a8 to h1. Turn it.
course-diagonals-1-done = You are on an X-square, but the diagonal is all yours, and Light cannot play a8.
course-diagonals-2 = Most of your moves break Light’s wall wide open. Take a diagonal instead.
course-diagonals-2-done = b2 turns three inside discs, and Light has no way into a1.
course-diagonals-3 = The best move here is one that beginners are told never to play.
course-diagonals-3-done = g2 clears Light off the whole diagonal, so h1 is out of reach.

course-unbalanced-edges = Unbalanced edges
course-unbalanced-edges-text = Five discs in a row that reach one C-square but not the other make an unbalanced edge. Attack it from the X-square at its open end. If your opponent takes that corner, you wedge into the gap and win the other corner, with most of the edge.
course-unbalanced-edges-1a = Light’s right edge is unbalanced, with the gap at h7. Offer the corner h8.
course-unbalanced-edges-1b = Light has taken the bait. Now wedge in.
course-unbalanced-edges-1b-done = Light cannot turn h7, so h1 and the five discs are there for you to take.
course-unbalanced-edges-2 = Attack the bottom edge.
course-unbalanced-edges-2-done = Light took a8, you wedged in at b8, and h8 brought you seven squares of the edge.
course-unbalanced-edges-3 = Find the unbalanced edge, and attack it from the right end.
course-unbalanced-edges-3-done = If Light takes a1, you wedge in at a2 and win a8. If not, you have gained a tempo.

course-giving-a-corner = Give a corner
course-giving-a-corner-text = A corner is worth only what it brings with it. If taking one leaves a gap of one square beside it, you can wedge in there and win the next corner along. Before you refuse a move that gives a corner, look one move further.
course-giving-a-corner-1a = Imagine Light on h1, with a gap at g1. Find the move that offers that corner and keeps the wedge.
course-giving-a-corner-1b = Light has the corner. Take your share.
course-giving-a-corner-1b-done = The wedge on g1 lets you take a1, and the top edge with it.
course-giving-a-corner-2 = Light can already take h1. Find the move beside it that makes Light pay for that.
course-giving-a-corner-2-done = When Light takes h1, you wedge in at h2, and then h8 and the right edge are yours to take.
course-giving-a-corner-3 = Only one move wins, and it lets Light have a corner.
course-giving-a-corner-3-done = Light gets a1, but your wedge on b1 wins h1 and the top edge.

course-corner-can-wait = The corner can wait
course-corner-can-wait-text = A corner that only you can take is a move in hand. If your opponent cannot spoil it, there is no hurry. First take the square that you both want, and come back for the corner later.
course-corner-can-wait-1 = You can take h1, and Light cannot. Is there something more urgent?
course-corner-can-wait-1-done = The corner was still there for the last move, and you win 34–30. Taking it at once would have lost.
course-corner-can-wait-2 = a8 will keep. Which square will not?
course-corner-can-wait-2-done = You took f8 before Light could, and had a8 as well. You win 37–27.
course-corner-can-wait-3 = It is the same in the middle of a game. What comes before a1?
course-corner-can-wait-3-done = Light wanted e1 too. You have it, and a1 is still waiting for you.

course-stoner-trap = The Stoner trap
course-stoner-trap-text = This trap wins a corner by force. Take an X-square and its diagonal. Then attack the edge beside it, threatening the far corner. Capturing your attacker turns your X-square too, and you take the near corner instead.
course-stoner-trap-1a = Light’s three discs on the right edge are the target. Begin with the X-square at the other end.
course-stoner-trap-1b = Light has cut the diagonal, and wants h8. Attack the edge now, and threaten h1.
course-stoner-trap-1b-done = Light saved h1 by capturing with h7, but that turned g7, and you took h8.
course-stoner-trap-2 = Your X-square on b2 is in place. Spring the trap.
course-stoner-trap-2-done = c1 threatened h1. Capturing it with b1 turned b2, and gave you a1.
course-stoner-trap-3 = You are Light. Find Dark’s weak edge, and set the trap.
course-stoner-trap-3-done = After b7 came the attack at a5. Dark’s capture with a7 turned b7, and a8 was yours.

course-swindles = Swindles
course-swindles-text = In a pocket of two squares, each side normally gets one. A swindle gets you both: you play one square so that your opponent has nothing to trap from the other. Before you accept what parity says, check whether the reply is really legal.
course-swindles-1 = Play one of this pair so that Light cannot play the other.
course-swindles-1-done = Light had nothing to trap from b8, so both squares were yours. You win 40–24.
course-swindles-2 = You can take the corner h1, but then Light gets h2. Can you have both?
course-swindles-2-done = h2 left g2 alone, so Light could not reach h1. You win 42–22.
course-swindles-3 = Find the swindle.
course-swindles-3-done = After a2 Light could not play a1, so you had both. You win 34–30.
