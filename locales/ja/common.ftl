two-sentences = { $first }{ $second }

color-dark = 黒
color-light = 白

level-easy = 入門
level-casual = 初級
level-medium = 中級
level-hard = 上級
level-expert = 達人
level-master = 名人
level-rung = ステップ{ $number }

player-you = あなた
player-computer = { $level }（CPU）
player-named = { $name }
tournament-score = 大会では空きマスを勝者に加え、{ $more }対{ $fewer }です。

heading-as-sentence = { $heading }。

button-retry = 再試行
button-ok = OK

board = 盤
square-empty = 空き
square-legal = 空き、打てます
square-dark = 黒
square-light = 白
square-last-dark = 黒、最後の手
square-last-light = 白、最後の手
comma-list = { $list }、{ $item }

moves = 手順
moves-move = { $number }手目、{ $side } { $square }
moves-pass = { $side }：パス
line-pass = パス
line-move = { $square }

score = 石数
score-unit =
    { $to_move ->
        [yes] 石、手番
       *[no] 石
    }

value =
    { $exact ->
        [yes] { $sign ->
            [1] 確定値プラス{ $discs }
            [-1] 確定値マイナス{ $discs }
           *[0] 確定値0
        }
       *[no] { $sign ->
            [1] 推定値プラス{ $discs }
            [-1] 推定値マイナス{ $discs }
           *[0] 推定値0
        }
    }

verdict-forced = 絶対手
verdict-best = 最善手
verdict-good = 好手
verdict-inaccuracy = 疑問手
verdict-mistake = 悪手

engine-not-loaded = 思考エンジンを読み込めませんでした。接続を確認してください。
engine-crashed = 思考エンジンが異常終了しました。
engine-timed-out = 思考エンジンが応答しません。
engine-part-missing = 思考エンジンの一部を読み込めませんでした。接続を確認してください。
engine-part-damaged = 受信した思考エンジンの一部が壊れています。
game-is-safe = 対局は失われていません。

save-failed = 対局を保存できません。保存領域が使えないか、いっぱいです。
save-damaged = 保存データの一部が壊れていました。読めた部分はすべて残してあります。
save-newer = 保存データは新しいバージョンのものなので、そのままにしてあります。この対局は保存されません。
library-full = 保存領域がいっぱいで、棋譜の変更を保存できません。空きを作るか、バックアップしてください。
library-unreachable = 今はデータベースを開けません。保存した棋譜とメモは無事です。自動で再試行します。

update-ready = 新しいバージョンがあります。
update-is-safe = 更新しても対局は残ります。
update-question = 未保存の内容が失われることがあります。更新しますか？
update-take = 更新
