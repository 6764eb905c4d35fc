### What the library has to say about storage, imports and backups.

library-absent = This browser has no database. Only your last { $limit } played games are kept, and your latest notes and edits. Imported games last until you close the page.
library-not-kept = This browser cannot keep the latest changes to your games. Export a backup from Games before you close the page.
library-damaged = { $count ->
    [one] 1 stored game is damaged and cannot be shown. It is left as it is.
   *[other] { $count } stored games are damaged and cannot be shown. They are left as they are.
}

import-failed = Could not import.
import-reader-failed = The reader stopped or failed to load; check your connection and try again.
import-backup-among-files = One of the files is a backup. Import each backup on its own.
import-cannot-open = The browser cannot open the file.
import-unreachable = Your stored games cannot be read just now, so nothing was changed. Try again in a moment.
import-newer-backup = The backup is from a newer version of this site.
import-none-sound = No game could be read to its end.
import-kept = { $count ->
    [one] 1 game is now in your library.
   *[other] { $count } games are now in your library.
}
import-collected = { $count } games are now a collection.
import-collection-known = You have that collection already.
import-known = { $count ->
    [one] 1 game was in your library already.
   *[other] { $count } games were in your library already.
}
import-extended = { $count ->
    [one] New variations or notes were added to 1 game.
   *[other] New variations or notes were added to { $count } games.
}
import-incomplete = { $count ->
    [one] Something in or beside game { $number } was left out.
   *[other] Something was left out of { $count } games. The first is game { $number }.
}
import-not-kept = { $count ->
    [one] 1 game was read, but could not be kept. It is listed until you close the page.
   *[other] { $count } games were read, but could not be kept. They are listed until you close the page.
}

restored = Backup imported.
restored-not-kept = The backup was read, but not all of it could be kept, so hold on to the file.
restored-nothing = It held nothing new.
restored-games = { $count ->
    [one] It added 1 game.
   *[other] It added { $count } games.
}
restored-changes = { $count ->
    [one] 1 game was edited, deleted or played on there, and now is here too.
   *[other] { $count } games were edited, deleted or played on there, and now are here too.
}
restored-deleted-there = { $count ->
    [one] 1 game went to Recently deleted.
   *[other] { $count } games went to Recently deleted.
}
restored-deleted-here = { $count ->
    [one] It holds 1 game that was deleted here.
   *[other] It holds { $count } games that were deleted here.
}
restored-results = { $count ->
    [one] Your record has 1 more result.
   *[other] Your record has { $count } more results.
}
restored-cards = { $count ->
    [one] You have 1 more mistake to practise.
   *[other] You have { $count } more mistakes to practise.
}
restored-on-board = Its game in progress is now on the board, with that game's settings.
restored-stops-counting = Visit counting is off, as it was there.
restored-damaged = Part of the file was damaged and is left out.
restored-partial = It is a partial backup, made while not everything could be read.
