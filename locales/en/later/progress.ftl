### Keeping what a player has done in Learn.

progress-not-saved = Your progress in Learn is not being saved, because this browser’s storage is full or blocked. It lasts until you close the page. A backup from Games will hold it.
progress-newer = A newer version of this site saved your progress in Learn. It is left as it is, and nothing you do now is added. Reload the page to update.
progress-damaged = Part of your saved progress in Learn was damaged. The rest is here, and a copy of the damaged data is kept in this browser.

## What a backup added to it.

restored-lessons = { $count ->
    [one] 1 more lesson is done.
   *[other] { $count } more lessons are done.
}
restored-moves = { $count ->
    [one] Your repertoire has 1 more move.
   *[other] Your repertoire has { $count } more moves.
}
restored-removals = { $count ->
    [one] 1 move was removed from your repertoire there.
   *[other] { $count } moves were removed from your repertoire there.
} Openings can restore that.
restored-puzzles = { $count ->
    [one] Your puzzle rating counts 1 more puzzle.
   *[other] Your puzzle rating counts { $count } more puzzles.
}
restored-figures = { $count ->
    [one] It added the figures of 1 reviewed game.
   *[other] It added the figures of { $count } reviewed games.
}
restored-progress = Your progress in Learn is updated.
restored-progress-damaged = Part of its progress in Learn was damaged and is left out.
restored-progress-newer = Its progress in Learn is from a newer version of this site, and is left out.
