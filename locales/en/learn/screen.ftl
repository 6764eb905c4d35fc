### The Learn screen's pages.

learn-course = Course
learn-puzzles = Puzzles
learn-puzzle = Puzzle
learn-daily = Puzzle of the day
learn-openings = Openings
learn-deck = Your mistakes
learn-up = Back to { $page }
learn-damaged = The puzzles arrived damaged ({ $cause }). Reload the page to fetch them again.

## The home page.

home-course = { $all } short lessons, from the rules to traps.
home-course-done = { $done } of { $all } lessons done.
home-puzzles = Find the one move that wins.
home-openings = Play the named lines from either side.
home-progress = Your games, your rating and what to work on.

suggest-start = Start with the rules
suggest-start-text = Five lessons of one move each. They take three minutes.
suggest-lesson = Lesson { $number } of { $all }.
suggest-daily = { $side } to play and win, with { $empties } squares left.
suggest-daily-solved = Today’s puzzle is done. The next is chosen for your level.
suggest-another = One more puzzle

## Buttons that lead on.

offer-start = Start
offer-continue = Continue the course
offer-solve = Solve it
offer-practise = Practise
offer-next-puzzle = Next puzzle
offer-rated-puzzle = A puzzle at your level
offer-next-lesson = Next lesson: { $title }
offer-next-opening = Next opening: { $name }
offer-other-side = Play it as { $side }
offer-theme = Practise: { $theme }
offer-more = More positions
offer-again = Play it again
offer-easy = Play a game against { $level }
offer-home = Back to Learn

## The end of a sitting.

summary-rules = Those are all the rules. You are ready for a game.
summary-lesson = That is the lesson done.
summary-course = You have finished the course. Congratulations!
summary-opening = { $name }: { $moves }. Turned or mirrored, it is the same opening.

## The lists.

lesson-done = Done
lesson-next = Next

puzzles-hint = Only the first try at a puzzle changes your rating.
puzzles-themes = Midgame positions
puzzles-difficulty = Estimated difficulty: { $difficulty }.
puzzles-rating = Your rating is { $rating }.
puzzles-rating-up = Your rating is { $rating }, up { $change }.
puzzles-rating-down = Your rating is { $rating }, down { $change }.
puzzles-copy = Copy link
puzzles-copied = Link copied.
puzzles-link = Copy this link: { $link }

drill-about = Choose a line and play its moves. Any other sound move is right too.

## A link that names nothing.

missing-title = Not found
missing-lesson = There is no lesson “{ $id }”.
missing-puzzle = There is no puzzle “{ $id }”.
missing-theme = There are no positions on “{ $id }”.
missing-opening = There is no opening “{ $id }”.
missing-hint = The link may be cut short or mistyped.
