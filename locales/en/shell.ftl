### What is around the screens, and what shows before the app starts.

site-name = Reversi
site-title = Reversi: play the computer or a friend
site-description = Play Reversi (Othello) against a friend or a computer of your own strength, then review your game and practise your mistakes. Free, private, and works offline.
page-title = { $page } · Reversi

nav = Site
nav-play = Play
nav-games = Games
nav-learn = Learn
nav-help = Help

language = Language
language-failed = That language failed to load. Check your connection.

loading = Loading…
start-position = The starting position
screen-failed = This screen failed to load. Check your connection, or reload the page.

failure-no-script = This game needs JavaScript, which is turned off.
failure-no-wasm = This game needs WebAssembly, which this browser lacks or has turned off.
failure-to-load = Part of the game failed to load. Check your connection, then reload the page.
failure-crash = Something went wrong. Reload the page to go on from your last saved move.
failure-reload = Reload

## The sheets.

sheet-done = Done
settings = Settings
theme = Appearance
theme-auto = Automatic
theme-light = Light
theme-dark = Dark
felt = Board
felt-green = Green
felt-blue = Blue
felt-brown = Brown
felt-plum = Plum
pace = Speed of play
pace-relaxed = Relaxed
pace-normal = Normal
pace-quick = Quick
