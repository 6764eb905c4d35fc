deck-due = 復習する局面が{ $due }問あります。
deck-held = 復習リストに{ $held }問あります。
deck-start-due = 今回の分を解く
deck-start-all = すべて解く（{ $held }問）
deck-hint = どれも、対局や問題、定石の練習で間違えた局面です。正解すると翌日にまた出題され、その後は間隔が少しずつ延びます。間違えると10分後に出題されます。
deck-choose-game = 検討する棋譜を選ぶ
deck-empty = 復習する局面はまだありません。検討やパズルで間違えた局面がここに入ります。
deck-order = 苦手な局面から順に出題します。
deck-due-in-minutes = 今回の復習は終わりです。次の出題は{ $minutes }分後です。
deck-due-in-hours = 今回の復習は終わりです。次の出題は{ $hours }時間後です。
deck-due-in-days = 今回の復習は終わりです。次の出題は{ $days }日後です。

practice-counter = 第{ $number }問（全{ $all }問）
practice-task = { $side }のもっと良い手は？
practice-checking = 確認中…
practice-wrong = { $square }ではありません
practice-score = { $all }問中{ $solved }問に1回で正解しました。

card-mistake = ここで{ $square }は悪手です。
card-better = 良くなりましたが、まだ上があります
card-gain =
    { $exact ->
        [yes] { $square }は{ $mistake }より{ $gain }石の得です。さらに良い手を探しましょう。
       *[no] { $square }は{ $mistake }より約{ $gain }石の得です。さらに良い手を探しましょう。
    }
card-remove = リストから外す
card-undo = 元に戻す
card-removed = その局面を復習リストから外しました。

card-square-mistake = 悪手
card-square-tried = 良い手ですが最善ではありません
