try-words = 問題文
try-counter = { $number }／{ $all }
try-retry = やり直す
try-skip = 飛ばす
try-next = 次へ
try-replay = もう一度見る
try-explore = 検討する
try-solved = よくできました
try-lesson = レッスン：{ $theme }
try-play-the-answer = そこに打って進めましょう。
try-reply = { $side }は{ $square }に打ちます。
try-pass = { $side }はパスです。
try-square-sequel = この後の{ $number }手目、{ $side }

answer-solved = この問題は終わりました。次へ進んでください。
answer-refuted = 「やり直す」を選ぶと、手を戻せます。
answer-watching = これはお手本です。「次へ」を選ぶと進みます。

ending-task = { $side }番で勝ってください
ending-rule = 勝てる手は一つだけです。それを見つけて、終局まで打ちましょう。
ending-go-on = 勝ちを逃さないように続けましょう。
ending-kept = 正解、{ $square }なら勝てます
ending-solved = 正解、{ $more }対{ $fewer }で{ $side }の勝ちです
ending-refuted =
    { $deficit ->
        [0] 双方が最善を尽くすと引き分けです。
       *[other] 双方が最善を尽くすと、{ $side }の{ $deficit }石勝ちです。
    }
ending-numbers = 数字はその後の手順です。
