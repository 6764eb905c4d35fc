course-stage-basics = The basics

course-corners = Corners
course-corners-text = A corner can never be turned, and it shelters the discs that join it along the edges. Before every move, look along the edges and the long diagonals for a way into one. Until you have a reason not to, take it.
course-corners-1 = Two light discs lie between yours and a corner. Take it.
course-corners-1-done = The corner h1 is yours, and the three discs beside it are safe too.
course-corners-2 = A corner can be reached along a diagonal too.
course-corners-2-done = Light’s disc on g7 was your stepping stone to h8.
course-corners-3 = Follow each edge to its ends. What can you take?
course-corners-3-done = One move has won you a corner and six safe discs.

course-guarding-corners = Guard the corners
course-guarding-corners-text = Your opponent wants the corners as much as you do. Before you move, ask whether they can reach one. If they can, find the disc that closes their trap, and turn it.
course-guarding-corners-1 = Light threatens to play a1, trapping your discs against a5. Stop it.
course-guarding-corners-1-done = With a5 turned, Light has no way into a1.
course-guarding-corners-2 = Which corner can Light take? Stop it.
course-guarding-corners-2-done = Light needed h6 to reach h1. Now every disc on that edge is yours.
course-guarding-corners-3 = Your own move can open a corner too. See what each move turns, and keep Light out of h8.
course-guarding-corners-3-done = You left g7 alone. Had you turned it, Light could have trapped it from h8.

course-next-to-corners = Next to a corner
course-next-to-corners-text = A corner is taken by trapping a disc next to it, so do not put one there. The square diagonally next to an empty corner is called an X-square, and is the most dangerous. The two beside the corner on the edges are C-squares.
course-next-to-corners-1 = b2 is an X-square. Play somewhere safer.
course-next-to-corners-1-done = With nothing of yours on b2, Light has nothing to trap on the way to a1.
course-next-to-corners-2 = One of your moves is an X-square, and one is a C-square. Avoid both.
course-next-to-corners-2-done = You kept off the X-square b7 and the C-square h7.
course-next-to-corners-3 = You have five moves, and only one is away from the corners.
course-next-to-corners-3-done = Yes, g3. Each of the other four touches an empty corner.

course-winning-a-corner = Win a corner
course-winning-a-corner-text = When your opponent plays next to an empty corner, you cannot always take it at once. You need a disc of your own at the far end of the line. Get one there, and the corner follows.
course-winning-a-corner-1 = Light is on the X-square b2, but owns the whole diagonal. Turn a disc on it that Light cannot turn back.
course-winning-a-corner-1-done = Your disc on d4 cuts the diagonal. Whatever Light does, you can take a1.
course-winning-a-corner-2 = Light is on b7. Make sure of the corner a8.
course-winning-a-corner-2-done = Now d5 is yours, and Light cannot keep you out of the corner.
course-winning-a-corner-3 = Light is on the C-square h2. Put a disc right behind it.
course-winning-a-corner-3-done = Light cannot turn h3, and from there you can take h1.

course-safe-discs = Safe discs
course-safe-discs-text = A disc that can never be turned is safe, and will count for you at the end. Safe discs grow out from a corner: first along the edges, then inwards. Once you own a corner, build on it.
course-safe-discs-1 = The marked discs are safe. Add to them.
course-safe-discs-1-done = c8 joins your corner along the edge, so it is safe too.
course-safe-discs-2 = You own h8. Which move makes the most safe discs?
course-safe-discs-2-done = Now your discs run unbroken from h8 to e8, and all of them are safe.
course-safe-discs-3 = You have only one safe disc. Make it seven.
course-safe-discs-3-done = Seven discs on the top edge are yours for good.

course-few-discs = Less is more
course-few-discs-text = Only the last count matters. Early on, every disc you turn is one more that your opponent can trap, so a big haul gives them moves and takes yours away. Turning few discs is often the stronger play.
course-few-discs-1 = d8 would turn four discs. Find the move that turns the fewest.
course-few-discs-1-done = c6 turns just two, and leaves plenty of light discs for you to trap later.
course-few-discs-2 = Light has more discs, and that is no worry. Turn only one.
course-few-discs-2-done = Light still has more discs, but you have the better game.
course-few-discs-3 = You have only three discs. Stay small.
course-few-discs-3-done = d3 turns one disc. Turning five with g5 would have been far worse.

course-mobility = Having moves (mobility)
course-mobility-text = A player with many moves can pick a good one. A player with few must soon play a bad one, next to a corner. So before you move, picture the replies, and leave as few as you can.
course-mobility-1 = Light has the five marked moves. Find the move that leaves Light no more than five.
course-mobility-1-done = c4 takes away one move, and opens only one.
course-mobility-2 = Light has eight moves. Take some away.
course-mobility-2-done = h6 turns the edge discs that Light needed.
course-mobility-3 = No marks this time. Which move leaves Light the least choice?
course-mobility-3-done = Yes, f3.

course-quiet-moves = Quiet moves
course-quiet-moves-text = Your opponent can only play next to your discs. A quiet move turns only inside discs, with no empty square around them, so it opens very little. When you have no plan, look for a quiet move.
course-quiet-moves-1 = The disc on e5 is almost surrounded. Turn it, and nothing else.
course-quiet-moves-1-done = No empty square touches e5. That is a quiet move.
course-quiet-moves-2 = Find the quiet move.
course-quiet-moves-2-done = c4 fills the last gap around d4, and turns only that disc.
course-quiet-moves-3 = You have eight moves, and just one is quiet.
course-quiet-moves-3-done = d6 turns only d5, deep inside.
course-quiet-moves-4 = A quiet move may turn more than one disc.
course-quiet-moves-4-done = Both e6 and f5 are inside discs.

course-choosing-a-move = Choosing a move
course-choosing-a-move-text = Ask three questions of every move. Does it give away a corner? Is it next to an empty one? And of the moves that pass, which leaves the fewest replies?
course-choosing-a-move-show-1 = Dark has six moves. Watch how to choose.
course-choosing-a-move-show-2 = First, the corners. h2 lets Light take h1, so it is out.
course-choosing-a-move-show-3 = Second, g2 and g7 touch empty corners. That leaves three moves.
course-choosing-a-move-show-4 = Third, picture the replies. f7 turns three discs on the outside.
course-choosing-a-move-show-5 = d6 turns one inside disc, and is the move to play.
course-choosing-a-move-1 = Your turn. Rule out the moves by the corners, then compare the rest.
course-choosing-a-move-1-done = b6 keeps off the corners, and turns one inside disc.
course-choosing-a-move-2 = Ask the three questions.
course-choosing-a-move-2-done = g2 gave a corner, and b7 touched one. d6 was the best of the rest.
course-choosing-a-move-3 = You have seven moves. Choose.
course-choosing-a-move-3-done = f6 leaves Light’s wall at the bottom standing.
