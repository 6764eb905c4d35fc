library = ライブラリ
library-empty = 終わった対局、中断した対局、読み込んだ棋譜は、すべてここに保存されます。
library-unread = 今は棋譜を表示できません。
library-play = 対局する
library-search = ライブラリを検索
library-pages = ライブラリのページ
search-hint = 名前・定石・日付・手順
games-count = { $count }局
games-found = { $count ->
    [0] 該当する棋譜はありません。
   *[other] { $total }局中{ $count }局が見つかりました。
}

filter-result = 結果
filter-level = レベル
filter-source = 種類
filter-color = 手番
filter-shelf = 棋譜集
filter-order = 並び順
order-added = 追加順
order-newest = 新しい順
order-oldest = 古い順
order-name = 名前順
order-margin = 石差順
filter-all = すべて
filter-clear = すべて表示
ending-won = 勝ち
ending-lost = 負け
ending-drawn = 引き分け
ending-won-by = { $side }の勝ち
ending-unfinished = 中断
source-computer = コンピュータ
source-two-players = 二人対局
source-imported = 読み込み
source-analysis = 検討

page-previous = 前へ
page-next = 次へ
page-number = ページ
page-of = / { $pages }
page-spoken = { $pages }ページ中{ $page }ページ目

row-beat = { $level }に勝ち
row-lost-to = { $level }に負け
row-drew-with = { $level }と引き分け
row-against = { $level }と対局
row-players = { $dark } 対 { $light }
row-position = 局面
row-to-move = { $side }番
row-number = 第{ $number }局
row-as = { $side }番
row-practice-as = { $side }番で練習
row-in-progress = 対局中
row-analysis = 検討：{ $of }
row-variations = 変化・メモあり
row-used-undo = 待ったあり
row-moves = { $count }手
row-date = { $year }年{ $month }月{ $day }日
row-resume = 再開
row-more = 編集・書き出し・削除：{ $game }
row-select = 選択：{ $game }

edit-dark = 黒の名前
edit-light = 白の名前
edit-event = 大会
edit-date = 日付
edit-note = メモ
edit-save = 保存
file-game = 対局の棋譜にする
edit-cancel = キャンセル
edit-on-board = この対局は盤に出ています。終局するか中断すると、編集や削除ができます。
export-pgn = PGNで保存
export-sgf = SGFで保存
export-ggf = GGFで保存
saving-file = ファイルを保存しています。

select = 選択
select-done = 完了
select-all = すべて選択
select-none = 解除
select-count = { $count }局を選択中

delete = 削除
delete-undo = 元に戻す
deleted = { $count }局を削除しました。

deleted-title = 最近削除した棋譜（{ $count }）
deleted-hint = 削除した棋譜は{ $days }日間ここに残ります。その後は消去され、勝敗だけが成績に残ります。
deleted-pages = 削除した棋譜のページ
deleted-days-left = あと{ $days }日
restore = 戻す
restore-all = すべて戻す
restore-game = 戻す：{ $game }
erase = 消去
erase-all = すべて消去
erase-game = 消去：{ $game }
erase-title = { $count }局を完全に消去しますか？
erase-text = 手順、名前、メモが消え、元に戻せません。成績は変わりません。

games-add = 棋譜を追加
import-title = 棋譜を読み込む
import-field = 読み込む棋譜
import-example = f5d6c3d3c4… のような棋譜を貼り付け
import-hint = 手順、盤面、リンク、PGN、GGF、SGF、オセロクエスト、WTHORを読めます。外部には送られません。
import = 読み込む
import-choose = ファイルを選ぶ
import-reading = 読み込んでいます…
import-cancel = 中止
import-close = 一覧を閉じる
import-correct = この修正で保存
import-review = この棋譜を検討する
import-review-part = { $count ->
    [0] この局面を検討する
   *[other] { $count }手目までを検討する
}
link-failed = リンクを開けませんでした。

faulty-title = 誤りがあり保存していない{ $count }局
choose-title = { $count }局から選ぶ
choose-search = この一覧を検索
choose-pages = 読み込んだ一覧のページ
choose-keep-all = { $count }局すべて保存
choose-keep-found = 該当の{ $count }局を保存
choose-keep-ticked = { $count ->
    [0] 選んで保存
   *[other] 選んだ{ $count }局を保存
}
choose-faulty = 誤りのある{ $count }局だけ表示
choose-left-out = 多すぎるため、{ $count }局は一覧に入っていません。ファイルを分けて読み込んでください。

backup = バックアップ
backup-hint = すべての棋譜、成績、復習リスト、学習の記録を1つのファイルにまとめます。このブラウザや別のブラウザで読み込むと、今あるものに追加されます。
backup-export = すべて書き出す
backup-import = 復元する
backup-partial = 読めないデータがあったため、このバックアップは不完全です（ファイル名にもそう付けました）。以前のバックアップは残しておき、後でもう一度書き出してください。
backup-home-screen = iPhoneやiPadでホーム画面に追加したアプリは、Safariとは別の場所に保存します。棋譜はバックアップで移せます。
backup-advice = このブラウザでは記録が消えることがあります。バックアップしておくと安心です。
backup-advice-export = バックアップする
backup-advice-close = 今はしない

study-links = 研究
study-analysis = 検討盤
collection-name = 棋譜集の名前
collection-unnamed = 読み込んだ棋譜
collection-hint = { $count }局を超えると、棋譜集として別に保存します。
collection-tools = 名前の変更・書き出し・削除
collection-delete = 棋譜集を削除
names = 自分の名前
names-hint = この名前の棋譜は、自分の対局として上達の記録に入ります。
names-field = 棋譜での自分の名前
names-add = 追加
names-remove = 削除
names-remove-one = 削除：{ $name }
