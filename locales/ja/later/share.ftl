share = 共有
share-link = リンクをコピー
share-transcript = 棋譜をコピー
share-more = 画像・ファイルなど
share-position = 局面を文字列でコピー
share-link-copied = リンクをコピーしました。検討を最初から開きます。
share-link-copied-moment = リンクをコピーしました。{ $number }手目を今の表示のまま開きます。
share-link-copied-at =
    { $at ->
        [0] リンクをコピーしました。開始局面で開きます。
       *[other] リンクをコピーしました。{ $at }手目の局面で開きます。
    }
share-transcript-copied = 棋譜をコピーしました。
share-position-copied = 局面をコピーしました。
share-by-hand = ブラウザがコピーを許可しませんでした。この欄からコピーしてください。
share-text = コピーする文字列

share-game = 棋譜
share-diagram = 局面図
share-scoresheet = 棋譜図
share-save = { $subject }を{ $form }で保存
share-ggf-is-bare = 変化手順とメモはPGNとSGFに残ります。GGFには残りません。
share-saving = { $name }を保存しています。
share-png-failed = ブラウザでPNGを作れませんでした。SVGで保存してください。

picture-title = リバーシ：{ $status }
picture-last-move = { $number }手目、{ $side }が{ $square }に打ちました。
picture-pass = { $side }はパスです。
picture-number = { $number }
picture-passes = { $side }は{ $moves }手目のあとパスしました。

play-on = この局面から対局
play-on-opponent = 対戦相手
play-on-friend = ふたりで
play-on-start = ここから対局
play-on-over = 先に、終局より前の手に戻ってください。
play-on-not-counted = 成績には入りません。
