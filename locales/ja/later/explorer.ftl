explorer = 統計
explore = 統計を見る
explorer-moves = ここからの手
explorer-filters = 絞り込み
explorer-games = この局面になった対局
explorer-value = 評価
explorer-share = 割合
explorer-score = 勝率
percent = { $percent }%
score-spoken = { $games }局：{ $wins }勝{ $losses }敗{ $draws }分
show-more = もっと見る
shelf-own = 自分の対局
filter-player = 対局者
filter-since = 開始年
filter-until = 終了年

players = 対局者
player-page = { $name }の成績
player-is-me = 自分の名前にする
player-unknown = この名前の対局はありません。
player-all-games = すべての対局
player-meetings = 自分の{ $side }番レパートリーから外れる手

repertoire = レパートリー
repertoire-add-line = { $side }番の手順に追加
repertoire-remove = この手を削除
repertoire-drill-here = ここから練習
standing-prepared = レパートリーの手
standing-dubious = { $loss }石損
standing-unanswered = 応手が未定

repertoire-added = { $side }番のレパートリーに{ $count }手を追加しました。
repertoire-removed = { $side }番のレパートリーから{ $count }手を削除しました。
repertoire-known = { $side }番のレパートリーにすでにあります。
repertoire-no-lines = 通常の初期配置から始まる手順がありませんでした。
repertoire-full = 追加しませんでした。レパートリーは{ $limit }手までです。対局全体を残すには、棋譜の画面で読み込んでください。
repertoire-is-backup = これはバックアップです。棋譜の画面で読み込んでください。

departure-yours = { $number }手目の{ $square }でレパートリーから外れました。用意した手は{ $prepared }です。
departure-theirs = { $side }が{ $number }手目の{ $square }でレパートリーから外れました。
departure-end = { $number }手目の応手がレパートリーにありません。
departure-show = 見る
departure-add = { $square }を追加
departure-drill = 練習する
row-departure = { $who ->
    [you] { $number }手目で自分が変化
    [opponent] { $number }手目で相手が変化
   *[nobody] { $number }手目からレパートリーなし
}
