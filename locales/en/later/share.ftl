### Taking what is on the board elsewhere.

share = Share
share-link = Copy link
share-transcript = Copy transcript
share-more = Pictures, files and more
share-position = Copy position as text
share-link-copied = Link copied. It opens the review from its start.
share-link-copied-at =
    { $at ->
        [0] Link copied. It opens before the first move.
       *[other] Link copied. It opens after move { $at }.
    }
share-link-copied-moment = Link copied. It opens at move { $number }, as you see it.
share-transcript-copied = Transcript copied.
share-position-copied = Position copied.
share-by-hand = The browser would not copy it. Copy it from this box.
share-text = Text to copy

share-game = Game
share-diagram = Diagram
share-scoresheet = Scoresheet
# The subject is one of those three, and the form is such as PNG.
share-save = Save { $subject } as { $form }
share-ggf-is-bare = PGN and SGF keep your variations and notes. GGF cannot.
share-saving = Saving { $name }.
share-png-failed = The browser could not make the PNG. Save the SVG instead.

## The caption of a diagram or a scoresheet.

picture-title = Reversi: { $status }
picture-last-move = Move { $number }: { $side } played { $square }.
picture-pass = { $side } passed.
picture-number = { $number }
picture-passes =
    { $count ->
        [one] { $side } passed after move { $moves }.
       *[other] { $side } passed after moves { $moves }.
    }

## Playing on from a position.

play-on = Play this position
play-on-opponent = Play against
play-on-friend = A friend
play-on-start = Play from here
play-on-over = Step back to an earlier move first.
play-on-not-counted = It does not count in your record.
