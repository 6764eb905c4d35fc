review = 検討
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
review-game-over = 終局です。手を戻すか勝負どころを選ぶと、経過を振り返れます。
review-better = 最善手は{ $square }
review-better-line = 最善手は{ $square }、以下 { $line }
review-show-better = { $square }を見る
review-show-reply = 最善の応手を見る
review-finished = 解析が終わりました。

line = { $line } { $word }
line-pass = パス
line-more = …
line-sequel = 、以下 { $line }

step = 手の移動
step-first = 最初へ
step-previous = 1手戻る
step-next = 1手進む
step-last = 最後へ
step-undo = 戻す
step-back-to-game = 本譜に戻る

lead-draw = 引き分け
lead-level = ほぼ互角
lead-exact = { $side }の{ $discs }石勝ち
lead-estimate = { $side }が約{ $discs }石優勢
lead-with-best-play = 最善進行で{ $lead }
basis-result = 結果
basis-exact = 完全読み
basis-estimate = 推定

graph = 形勢グラフ
graph-move = { $number }手目、{ $square }
graph-reading = { $place }：{ $lead }
graph-exact-zone = 完全読み
graph-progress = 解析
graph-totals = 石損の合計

think-longer = 深く読む
think-stop = 止める
think-tournament = 空きマスを勝者に加える
thought-begun = 読んでいます…
thought-depth = { $depth }手先まで読みました
thought-certainty = 終局まで読みました（確度{ $percent }%）
thought-solved = { $moves }手中{ $solved }手を読み切りました
thought-exact = すべての手を読み切りました
thought-best = 最善手は{ $square }です。

moments = 勝負どころ
moment = { $number }手目、{ $side } { $square }、{ $loss }石損。{ $label }
my-side = 自分の石
my-side-both = 両方
retry-mistakes = 悪手を復習する

findings-no-moves = 評価する手がありません。
findings-to-go = 解析中：残り{ $count }局面です。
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
