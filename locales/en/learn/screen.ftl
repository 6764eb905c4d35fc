### The Learn screen's pages.

learn-course = Course
learn-puzzles = Puzzles
learn-puzzle = Puzzle
learn-daily = Puzzle of the day
learn-daily-easy = Today’s easy puzzle
learn-daily-hard = Today’s hard puzzle
learn-openings = Openings
learn-wins = Won positions
learn-deck = Your mistakes
learn-up = Back to { $page }
learn-damaged = The puzzles arrived damaged ({ $cause }). Reload the page to fetch them again.

## The home page.

home-course = { $all } short lessons, from the rules to traps.
home-course-done = { $done } of { $all } lessons done.
home-puzzles = Find the one move that wins.
home-openings = Learn the named lines, and drill your own.
home-wins = Turn a lead into a win, against each level.
home-due = Practise your mistakes
home-progress = Your games, your rating and what to work on.

daily-easy = Easy
daily-hard = Hard
daily-solved = Solved
streak =
    { $days ->
        [one] Your streak is 1 day.
       *[other] Your streak is { $days } days.
    }
streak-open = Solve one to keep it.
streak-none = Solve either one to start a streak.

suggest = Your next step
suggest-start = Start with the rules
suggest-start-text = Five lessons of one move each. They take three minutes.
suggest-lesson = Lesson { $number } of { $all }.
suggest-beaten = You have beaten { $level }, so your course starts here.
suggest-habit = This cost you in { $count } of your last { $all } reviewed games.
suggest-review = Find what to work on
suggest-win = You are well ahead. Can you finish off { $level }?
suggest-game = Put it into practice
suggest-game-text = The games that you review show what to work on next.

## Buttons that lead on.

offer-start = Start
offer-continue = Continue the course
offer-lesson = Take the lesson
offer-progress = Go to your games
offer-wins = Win a won position
offer-practise = Practise
offer-next-puzzle = Next puzzle
offer-rated-puzzle = A puzzle at your level
offer-next-lesson = Next lesson: { $title }
offer-other-side = Play it as { $side }
offer-theme = Practise: { $theme }
offer-more = More positions
offer-again = Play it again
offer-play = Play a game against { $level }
offer-home = Back to Learn

## The end of a sitting.

summary-rules = Those are all the rules. You are ready for a game.
summary-lesson = That is the lesson done.
summary-course = You have finished the course. Congratulations!
summary-opening = { $name }: { $moves }. Turned or mirrored, it is the same opening.

## The lists.

lesson-done = Done
lesson-next = Next
caption-to-win = { $side } to play, { $empties } empty

puzzles-hint = In each ending, just one move wins. Only your first try changes your rating.
puzzles-themes = Midgame positions
puzzles-difficulty = Estimated difficulty: { $difficulty }.
puzzles-rating = Your rating is { $rating }.
puzzles-rating-up = Your rating is { $rating }, up { $change }.
puzzles-rating-down = Your rating is { $rating }, down { $change }.
puzzles-copy = Copy link
puzzles-copied = Link copied.
puzzles-link = Copy this link: { $link }


wins-about = You should win each of these, even with fewer discs. Pick one and play it to the end. It does not count in your record.
wins-against = Against { $level }
wins-won = Won

## A link that names nothing.

missing-title = Not found
missing-lesson = There is no lesson “{ $id }”.
missing-puzzle = There is no puzzle “{ $id }”.
missing-theme = There are no positions on “{ $id }”.
missing-opening = There is no opening “{ $id }”.
missing-hint = The link may be cut short or mistyped.
