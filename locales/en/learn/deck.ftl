### The deck of mistakes, and a sitting.

deck-due =
    { $due ->
        [one] 1 position is due.
       *[other] { $due } positions are due.
    }
deck-held =
    { $held ->
        [one] 1 position to play again.
       *[other] { $held } positions to play again.
    }
deck-start-due = Practise due
deck-start-all = Practise all ({ $held })
deck-hint = Each position is one where you went wrong, in a game, a puzzle or an opening. Solve it and it comes back after a day, then after longer and longer. Miss it and it comes back in ten minutes.
deck-choose-game = Choose a game to review
deck-empty = Your deck is empty. What you miss in a review or a puzzle comes here.
deck-order = The positions that you know least come first.
deck-due-in-minutes =
    { $minutes ->
        [one] All caught up. The next position is due in 1 minute.
       *[other] All caught up. The next position is due in { $minutes } minutes.
    }
deck-due-in-hours =
    { $hours ->
        [one] All caught up. The next position is due in 1 hour.
       *[other] All caught up. The next position is due in { $hours } hours.
    }
deck-due-in-days =
    { $days ->
        [one] All caught up. The next position is due in 1 day.
       *[other] All caught up. The next position is due in { $days } days.
    }

practice-counter = Position { $number } of { $all }
practice-task = Find a better move for { $side }
practice-checking = Checking…
practice-wrong = Not { $square }
practice-score = You solved { $solved } of { $all } at the first try.

card-mistake = { $square } is a mistake here.
card-better = Better, but there is more
card-gain =
    { $exact ->
        [yes] { $gain ->
            [one] { $square } is 1 disc better than { $mistake }. Look for a move that is better still.
           *[other] { $square } is { $gain } discs better than { $mistake }. Look for a move that is better still.
        }
       *[no] { $square } is about { $gain } discs better than { $mistake }. Look for a move that is better still.
    }
card-remove = Remove from deck
card-undo = Undo
card-removed = That position is out of your deck.

## The end of a square's spoken label.

card-square-mistake = the mistake
card-square-tried = better, but not the best
