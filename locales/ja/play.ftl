welcome = リバーシは初めてですか？

status-your-move = あなたの番です
status-to-move = { $side }の番です
status-thinking = { $side }が考えています…
status-downloading = 思考エンジンをダウンロード中…
status-stuck = コンピュータが応答しません
status-pass = { $side }は打てないのでパスです
status-draw = { $each }対{ $each }で引き分け
status-you-win = { $more }対{ $fewer }であなたの勝ち
status-wins = { $more }対{ $fewer }で{ $side }の勝ち
status-kept = 前の対局は「棋譜」に残っています
status-practice = 練習中：コーチが見ています
status-repertoire = 相手はレパートリーどおりに打ちます
status-not-counted = 成績には入りません

news-move = { $side }が{ $square }に打ち、{ $squares }を返しました。
news-undo = { $square }を取り消しました。
news-redo = { $square }に進めました。
news-went-to =
    { $number ->
        [0] 開始局面に戻りました。
       *[other] { $number }手目の局面です。
    }
news-new-game = 新しい対局です。
news-swapped = 黒白を交代しました。
news-brought-back = 前の対局に戻りました。

undo = 待った
redo = 進む
new-game = 新しい対局
review-game = 検討する
bring-back = 前の対局に戻る

choices = 対局を選ぶ
choices-summary = { $level }・{ $side }
choose-opponent = 対戦相手
opponent-computer = コンピュータ
opponent-friend = ふたりで
choose-level = 強さ
choose-color = あなたの石
choose-opening = 開始局面
start-standard = 通常
start-balanced = 互角の局面

handicap = ハンデ
handicap-none = なし
handicap-corners = { $side }に{ $corners }子（隅{ $corners }つ）
face-to-face = 向かい合って対局する

player-number = プレイヤー{ $number }
player-name = { $side }の名前
player-name-hint = 省略可
match-score =
    { $draws ->
        [0] 対戦成績：{ $score }
       *[other] 対戦成績：{ $score }（引き分け{ $draws }）
    }
match-lead = { $leader }の{ $more }勝{ $fewer }敗
match-level = { $each }勝{ $each }敗で互角
match-swap = 黒白を交代
match-undo-reset = リセットを取り消す
match-reset = 対戦成績を消す

result = 結果
feat-first-win = { $level }に初勝利！
feat-best-score = 対{ $level }の最多石数を更新！
feat-best-margin = 対{ $level }の最大石差を更新！
comfort =
    { $close ->
        [yes] 惜しい！検討で分かれ目を見てみましょう。
       *[no] お疲れさま。検討で分かれ目がわかります。
    }
skip-count = 数えるのを飛ばす
figure-discs = 石差
rematch = もう一局
try-again = もう一度挑戦

stop-and-review = 中断して検討
stop-title = この対局をいま検討しますか？
stop-text = 検討では最善手が表示されます。あとで再開できますが、この対局は成績に入らなくなります。
resume-text = この対局は途中です。再開しても成績には入りません。
resume-text-friends = この対局は途中です。
resume-game = 対局を再開

confirm-title = 新しい対局を始めますか？
confirm-text = いまの対局は「棋譜」に残ります。
confirm-no = 対局を続ける
confirm-yes = 新しく始める

record = 成績
results-progress = 上達の記録を見る
results = あなたの成績
results-games = 対局
results-wins = 勝ち
results-streak = 連勝
results-margin = 最大{"\u200B"}石差
results-score = 最多{"\u200B"}石数
results-overall = 合計

ladder = ステップ
the-ladder = ステップ戦
match-me = おまかせ
offer-match-me = おまかせで対局
figure-rung = ステップ
climb =
    { $way ->
        [1] ステップ{ $number }に上がりました。
        [-1] ステップ{ $number }に下がりました。
       *[0] ステップ{ $number }のままです。
    }
climb-undone = 待ったをした勝ちでは上がりません。
ladder-hint = おまかせは勝敗に応じて、いちばんやさしいステップ1から{ $top }の間で相手を選びます。
next-game = 次の対局
news-given-up = やめた対局は負けになります。
bring-back-given-up = 負けになります。前の対局に戻る

opponent-practice = 練習
practice-hint = 明らかな悪手を打つとコーチが対局を止め、打ち直せます。成績には入りません。
choices-practice = 練習 · { $level }
offer-practice = 分かれ目から練習
offer-learn = 今日の学習
coach-failed = コーチを読み込めませんでした。接続を確認してください。
answer-stopped = 「待った」か「続ける」を選んでください。
