learn-repertoire = レパートリー
home-repertoire = { $side }番のレパートリー
repertoire-empty = { $side }番で打ちたい定石を追加しましょう。名前を押すと手順を練習できます。
repertoire-count = 覚える手は{ $count }手、復習は{ $due }手です。
repertoire-due = { $due ->
    [0] 今は復習する手がありません。
   *[other] 復習する手が{ $due }手あります。
}
repertoire-drill = 練習する
repertoire-play = 対局で試す
repertoire-board = 盤を開く
repertoire-dubious = 損の大きい手
repertoire-loses = { $square }は約{ $loss }石の損
repertoire-gaps = 応手が未定
repertoire-lines = { $count }通りの手順
repertoire-values = 数字は、{ $side }から見た定石データの評価値（石差）です。
repertoire-removals = 最近削除した手
repertoire-removal = { $number }手目の{ $square }からの{ $count }手
repertoire-import = PGN・SGFを読み込む
repertoire-named = 名前のある定石
repertoire-add-named = { $action }：{ $name }
repertoire-is-added = 追加済み
book-failed = 定石データを読み込めませんでした。

drill-task = レパートリーを{ $side }番で打ちましょう
drill-named = { $moves } を{ $side }番で打ちましょう
drill-right = 正解、{ $square }です
drill-wrong = { $named ->
    [yes] { $square }はこの定石の手ではありません
   *[no] { $square }はレパートリーにありません
}
drill-again = ほかの手を打ってみましょう。
drill-over = この手順はここまでです。
drill-opening = これは「{ $name }」です。
card-taught = 正解、覚えたとおり{ $square }です

offer-next-line = 次の手順
offer-play-on = 続きを打つ
offer-add-opening = { $side }番のレパートリーに追加
