### The help. Each section is HTML, and so must never take a variable.

help-rules =
    <h2>How to play</h2>
    <p>Dark and Light take turns to place a disc, and Dark goes first. Your disc must trap a
    straight, unbroken line of your opponent’s discs between itself and another of yours. Every
    line it traps, across, down or diagonally, turns to your colour.</p>
    <figure><img src="diagrams/trap.svg" loading="lazy" width="320" height="140" alt=""><figcaption>Dark plays at the end of a row and of a diagonal of light discs, and both turn dark.</figcaption></figure>
    <p>If you have no such move, you pass. When neither side can move the game is over, and whoever
    has more discs wins. Equal counts are a draw, and empty squares count for nobody.</p>

help-controls =
    <h2>Controls</h2>
    <p>Click or tap a square with a teal dot. A teal ring marks the last disc placed, and a fading
    spot each disc that it turned.</p>
    <p><b>Undo</b> takes back your last move and the computer’s replies to it, and <b>Redo</b> plays
    them again. Pick a move in the list to go straight to it. A <b>Balanced</b> opening starts each
    game eight moves in, at a random, even position. A <b>Handicap</b> gives one side some corners,
    and the game stays out of your record.</p>
    <dl class="terms keys">
    <dt><kbd>Tab</kbd></dt><dd>Next legal square</dd>
    <dt><kbd>←</kbd> <kbd>↑</kbd> <kbd>↓</kbd> <kbd>→</kbd></dt><dd>Move one square</dd>
    <dt><kbd>Home</kbd> <kbd>End</kbd></dt><dd>Either end of the row</dd>
    <dt><kbd>Enter</kbd> <kbd>Space</kbd></dt><dd>Play the square</dd>
    <dt><kbd>Ctrl</kbd> <kbd>Z</kbd></dt><dd>Undo, or with <kbd>Shift</kbd> Redo (<kbd>Cmd</kbd> on a Mac)</dd>
    </dl>

help-by-ear =
    <h2>Playing by ear</h2>
    <p>Every board has a box for typing a move, such as <b>d3</b>, or a question: <b>row 4</b>,
    <b>column d</b>, <b>dark</b>, <b>light</b>, <b>moves</b>, <b>last</b>, <b>score</b>, or
    <b>d3?</b> for what that move would turn.</p>
    <dl class="terms keys">
    <dt><kbd>R</kbd> <kbd>C</kbd></dt><dd>On the board: the discs in this row, or column</dd>
    <dt><kbd>D</kbd> <kbd>L</kbd></dt><dd>Dark’s discs, or Light’s</dd>
    <dt><kbd>M</kbd></dt><dd>The legal moves</dd>
    <dt><kbd>T</kbd></dt><dd>What this square would turn</dd>
    <dt><kbd>P</kbd></dt><dd>The last move played</dd>
    <dt><kbd>S</kbd></dt><dd>The score</dd>
    <dt><kbd>I</kbd></dt><dd>Go to the box</dd>
    </dl>

help-review =
    <h2>Review and practice</h2>
    <p>In <b>Practice</b>, a coach stops the game at a clear mistake and lets you try again.</p>
    <p><b>Review game</b> asks for a better move where the game turned, and then says why. What you
    miss is kept under Learn. Under <b>All moves</b>, pick any square to try it. Its number is how far
    ahead the side to move should finish by playing there: an estimate at first, and exact near the end.</p>
    <dl class="terms keys">
    <dt><kbd>←</kbd> <kbd>→</kbd></dt><dd>Previous or next move (with <kbd>Shift</kbd> while on the board)</dd>
    <dt><kbd>Home</kbd> <kbd>End</kbd></dt><dd>Start or end of the game</dd>
    <dt><kbd>Esc</kbd></dt><dd>Back to the game from the moves you tried</dd>
    </dl>

help-levels =
    <h2>The levels</h2>
    <p><b>Match me</b> finds you an even game on a ladder of small steps. You go up after a win
    without Undo, and down after a loss or a game that you leave. You can pick any rung yourself too.</p>
    <dl class="terms">
    <dt>Easy</dt><dd>Grabs discs and corners, and plays one move in three at random.</dd>
    <dt>Casual</dt><dd>Knows good squares from bad, and checks your best reply.</dd>
    <dt>Medium</dt><dd>Looks three moves ahead, and tries to leave you short of moves.</dd>
    <dt>Hard</dt><dd>Looks up to six moves ahead, and plays the last nine perfectly.</dd>
    <dt>Expert</dt><dd>Judges positions by patterns it learned from playing itself.</dd>
    <dt>Master</dt><dd>The same knowledge with a deep search and an opening book. Perfect from 20 empty squares.</dd>
    </dl>

help-strategy =
    <h2>Strategy</h2>
    <figure><img src="diagrams/corner.svg" loading="lazy" width="320" height="140" alt=""><figcaption>A dark disc diagonally next to an empty corner lets Light take that corner.</figcaption></figure>
    <ul>
    <li><b>Take corners.</b> They can never be turned, and they shelter the discs beside them.</li>
    <li><b>Avoid the squares next to an empty corner,</b> the diagonal one above all. A disc there
    gives your opponent a way in.</li>
    <li><b>Keep your mobility.</b> A player with few moves is soon left with only bad ones.</li>
    <li><b>Take edges with care.</b> They are hard to turn, but a gap in one lets your opponent
    wedge in and reach the corner.</li>
    <li><b>Keep your frontier small.</b> Each of your discs that touches an empty square offers
    your opponent a move.</li>
    <li><b>Don’t grab discs early.</b> Only the last count matters, and the side with fewer discs
    in mid-game often has the better moves.</li>
    </ul>

help-questions =
    <h2>Common questions</h2>
    <h3>Why was my turn skipped?</h3>
    <p>No square would have turned a disc, so you passed. You cannot pass by choice: if you have a
    move, you must play.</p>
    <h3>Why did the game end with empty squares?</h3>
    <p>Neither side had a move left. That also happens when one side loses all its discs. Tournaments
    give those squares to the winner, which changes the score and never who won.</p>
    <h3>How long is a game?</h3>
    <p>At most 60 moves, one for each square that starts empty.</p>

help-history =
    <h2>History</h2>
    <p>Reversi appeared in England in the 1880s, where Lewis Waterman and John W. Mollett each
    claimed to have invented it. In the 1970s Goro Hasegawa marketed it in Japan as Othello.</p>

## Privacy, in plain text.

privacy-title = Who sees my games?
privacy-text = Only you. The computer thinks in your browser, your games are saved there, and no move is sent anywhere.
privacy-no-counting = This site sets no cookies and does not count visits.
privacy-counting = This site uses Google Analytics to count page views, games started and games won, and never a move or a position. It sets two cookies for this site alone. Switching it off removes them.
privacy-overruled = Your browser sends Global Privacy Control, so you are not counted.
privacy-switch = Count my visits
