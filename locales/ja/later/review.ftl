review = 検討
analysis = 検討盤
review-commentary = 解説
review-start = 開始局面
review-no-moves-possible = どちらも打てません。
review-pick-a-square = { $side }の番です。マスを選ぶと、その手を試せます。
review-played = { $number }手目 { $side } { $square }
review-you-played = { $number }手目 あなた { $square }
review-trying = { $number }手目 { $side } { $square }（変化）
review-analysing = 解析中…
review-only-move = ほかに打てる場所はありませんでした。
review-best-move = これより良い手はありません。
review-good-move = 最善手とほぼ同じくらい良い手です。
review-dealt = 対局前から決まっていた手なので、評価しません。
review-enter-moves = { $side }の番です。手を並べると、棋譜に保存されます。
review-board-before = 盤面は、この手を打つ前の局面です。
review-show-why = 理由を見る
review-show-line = { $square }の先を見る
spoken-mistake = 悪手です。
spoken-inaccuracy = 疑問手です。
dealt = 指定
review-finished = 解析が終わりました。

mark-played = 打った手
mark-better = 最善手
mark-safe = 確定石
mark-number = { $number }手目

line-first = 盤面は、{ $square }に打った後の局面です。
line-later = { $square }の後の最善進行です。{ $side }が{ $last }に打ちました。
line-spoken = { $side }が{ $square }に打ちます。

step-first = 最初へ
step-previous = 1手戻る
step-next = 1手進む
step-last = 最後へ
step-next-mistake = 次の悪手へ
step-back-to-game = 本譜に戻る

lead-draw = 引き分け
lead-level = ほぼ互角
lead-exact = { $side }の{ $discs }石勝ち
lead-estimate = { $side }が約{ $discs }石優勢
lead-with-best-play = 最善進行で{ $lead }
basis-result = 結果
basis-exact = 完全読み
basis-book = 定石
basis-estimate = 推定

graph = 形勢グラフ。矢印キーで手を進めます
graph-move = { $number }手目、{ $square }
graph-reading = { $place }：{ $lead }
graph-exact-zone = 完全読み
graph-progress = 解析
graph-mean-loss = 平均損

edit-promote = 上へ移す
edit-make-main = 本譜にする
edit-delete = ここから削除
edit-restore = 削除を取り消す
edit-promoted = 変化を上へ移しました。
edit-made-main = この変化を検討盤の本譜にしました。
edit-deleted = 削除しました。
note-add = メモを書く
note-on-move = この手のメモ

study-tools = 研究ツール
overlay-values = 盤上に評価値を表示
overlay-safe = 確定石
overlay-numbers = 手順の番号
setup-from-here = この局面を編集
turn-board = 盤を回転
mirror-board = 左右を反転
turned = いちばん上の列は{ $left }から{ $right }までです。

think-longer = 深く読む
think-stop = 止める
think-tournament = 大会と同じく、空きマスを勝者に加える
thought-begun = 読んでいます…
thought-depth = { $depth }手先まで読みました
thought-certainty = 終局まで読みました（確度{ $percent }%）
thought-solved = { $moves }手中{ $solved }手を読み切りました
thought-exact = すべての手を読み切りました
thought-best =
    { $exact ->
        [yes] 最善手は{ $square }です。
       *[no] 今のところの最善手は{ $square }です。
    }

moments = 勝負どころ
moments-none = 目立つ悪手はありません。
my-side = 自分の石
my-side-both = 両方

findings-no-moves = 評価する手がありません。
findings-yours =
    { $count ->
        [0] あなたに明らかな悪手はありませんでした。
       *[other] あなたの明らかな悪手は{ $count }手でした。
    }
findings-both =
    { $count ->
        [0] どちらにも明らかな悪手はありませんでした。
       *[other] 明らかな悪手は、両者あわせて{ $count }手でした。
    }

moves-opening = { $name }
moves-loss = { $loss }石損
moves-noted = メモあり
moves-variation = 変化

review-lesson-link = レッスンへ
review-menu = 共有・対局
spoken-note = メモ：{ $note }
mark-tried = 試した手
thought-line = 最善手順：{ $moves }
moment =
    { $turned ->
        [yes] { $number }手目、{ $side }の{ $square }、分かれ目。
       *[no] { $number }手目、{ $side }の{ $square }。
    }
moment-turned = 分かれ目
tabs = 表示
tab-coach = コーチ
tab-tools = ツール
