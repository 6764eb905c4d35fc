read-too-large = The input is over 16 MB; split it into smaller files.
read-not-text = The input has null bytes, so it is not text, and it is not a WTHOR game file (.wtb).
read-rich-text = This is rich text (RTF); save it as plain text, or paste the moves.
read-empty = The input is empty.
read-no-game = No moves or position found; a game looks like f5d6c3.
read-names-only = This WTHOR file holds only names; choose it together with a game file (.wtb).

record-illegal = Move { $number }, { $square }, is not legal.
record-after-end = Move { $number }, { $square }, is not legal: the game is already over.
record-out-of-turn = Move { $number }, { $square }, is not legal: it is not { $side }'s turn.
record-false-pass = The pass before move { $number } is not legal: { $side } has a move.
record-not-a-square = Move { $number }, { $text }, is not a square from a1 to h8.
record-numbering = Moves are missing: the numbering jumps from { $from } to { $to }.
record-number-twice = The number { $number } stands on both { $first } and { $second }.
record-unclear = Move { $number }, { $square }, may belong to another game; join the lines, or put a blank one between.
record-cut-off = The record is cut off.
record-no-moves = The record has no moves.
record-board-size = The board size is { $size }; only 8x8 games can be read.
record-square-count = The position has { $count } squares that can be read, not 64.
record-row-length = Row { $row } of the position has { $count } squares, not 8.
record-no-turn = The position does not say whose move it is; add X for Dark or O for Light.
record-unclear-turn = It is not clear which position "{ $text }" is about; add X for Dark or O for Light after each board.

record-unreadable = The record is damaged: cannot read "{ $text }".
record-unclosed = The record is damaged: a comment or variation is never closed.
record-late-set-up = The record is damaged: discs are set up between moves.
record-set-up-on = The record is damaged: a disc is set up on "{ $text }".
record-start-cell = The record is damaged: '{ $text }' is not X, O or -.
record-start-length = The record is damaged: expected 64 cells and the side to move, but found { $count } characters.
record-start-turn = The record is damaged: the side to move must be X or O.

record-other-game = This is a record of { $game }, not of Reversi.
record-game-anti = anti-Reversi
record-game-go = Go
record-game-chess = chess
record-game-solitaire = solitaire puzzles
record-game-unknown = another game

correction-replaced = The whole game is legal if move { $number } is { $square }, not { $text }.
correction-added = The whole game is legal if { $square } is added as move { $number }.
correction-removed = The whole game is legal without the { $text } at move { $number }.
correction-swapped = The whole game is legal if move { $number }, { $first }, and the next, { $second }, change places.

omitted-faulty = A variation goes wrong, and is left out from there on.
omitted-too-many = Only the first { $limit } moves of its variations are kept.
omitted-too-many-in-all = Its variations and notes are left out, since the input has over { $limit } moves of them. Split it into smaller files.
omitted-too-deep = Variations that are nested too deeply are left out.
omitted-long-note = The note on move { $number } is cut to { $limit } characters.
omitted-unplaced = Its variations and notes are left out, since it is not certain which moves they go with.
omitted-unused = "{ $text }" looks like moves or names, but was not used.
omitted-unclear-caption = "{ $text }" was not used, since it is not clear which game it is about. Keep such lines with their game, and put a blank line between games.
omitted-last-word = "{ $text }" follows the last move, but was not used: it is not a square from a1 to h8.
