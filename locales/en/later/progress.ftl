### Keeping what a player has done in Learn.

progress-not-saved = Your progress in Learn is not being saved, because this browser’s storage is full or blocked. It lasts until you close the page. A backup from Games will hold it.
progress-newer = A newer version of this site saved your progress in Learn. It is left as it is, and nothing you do now is added. Reload the page to update.
progress-damaged = Part of your saved progress in Learn was damaged. The rest is here, and a copy of the damaged data is kept in this browser.
