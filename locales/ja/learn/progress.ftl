progress = 上達の記録

progress-games = あなたの対局
progress-games-none = コンピュータと対局して検討すると、あなたの手が最善手にどれだけ近いかをここに表示します。共有された棋譜や読み込んだ棋譜は、自分の手番を選ぶと集計に入ります。
progress-play = 対局する
progress-loss-unit = 石損（1手平均）
progress-loss-axis = 対局
progress-loss-latest = { $count ->
    [1] 解析済みの1局では、1手平均{ $latest }石の損でした。
   *[other] 解析済みの対局は{ $count }局です。直近{ $games }局では、1手平均{ $latest }石の損でした。
}
progress-loss-trend = 解析済みの対局は{ $count }局です。1手平均の損は、最初の{ $games }局で{ $first }石、直近{ $games }局で{ $latest }石でした。
progress-loss-hint = 損は最善手との差で、小さいほど良い手です。
progress-loss-key = グラフの点は1局ごとの値、線は{ $games }局の平均です。

phases = 「{ $level }」との比較
phases-you = あなた
phases-caption = 解析済みの直近{ $games }局での、1手平均の損です。小さいほど良い値です。
phases-too-few = 課題を見つけるには、解析済みの対局が{ $games }局必要です。
phases-behind-opening = 「{ $level }」との差がいちばん大きいのは序盤です。
phases-behind-midgame = 「{ $level }」との差がいちばん大きいのは中盤です。
phases-behind-ending = 「{ $level }」との差がいちばん大きいのは終盤です。
phases-level = どの段階でも「{ $level }」に負けていません。
phase-opening = 序盤
phase-midgame = 中盤
phase-ending = 終盤

progress-mistakes = 次の課題
progress-mistakes-among = 解析済みの直近{ $count }局で、繰り返している悪手です。
progress-mistake-count = { $count }回
progress-lesson = レッスン
progress-lesson-on = レッスン：{ $theme }
progress-puzzles = 問題
progress-puzzles-on = 問題：{ $theme }

progress-rating = 問題のレーティング
progress-rating-none = 問題に挑戦すると、レーティングがつきます。1回目で正解すると上がります。
progress-rating-unit = 点
progress-rating-axis = 問題
progress-rating-summary = { $count }問中{ $solved }問を1回目で正解しました。レーティングは{ $start }から始まり、現在は{ $now }です。解答後の最高は{ $best }です。
progress-solve = 問題を解く

chart-numbers = 直近{ $count }件を数値で見る

backlog-waiting = まだ解析していない対局が{ $count }局あります。
backlog-start = { $count }局を解析する
backlog-hint = 新しい対局から順に解析します。対局や練習の間は一時停止します。
backlog-running = { $count }局中{ $number }局目を解析中…
backlog-progress = 対局の解析
backlog-stop = 停止
backlog-started = 解析を始めました。
backlog-done = { $count }局を解析しました。

progress-ladder = あなたのステップ
progress-ladder-unit = が次のステップ
progress-ladder-axis = 対局
progress-ladder-summary = おまかせで{ $count }局打ちました。最高は全{ $top }段階のうちステップ{ $best }です。
