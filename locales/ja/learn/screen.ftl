learn-course = レッスン
learn-puzzles = 問題
learn-puzzle = 終盤の問題
learn-daily = 今日の一問
learn-daily-easy = 今日の一問（やさしい）
learn-daily-hard = 今日の一問（むずかしい）
learn-openings = 定石
learn-wins = 勝ち切る練習
learn-deck = 復習
learn-up = 「{ $page }」に戻る
learn-damaged = 問題のデータが壊れていました（{ $cause }）。ページを再読み込みしてください。

home-course = ルールから手筋まで、短いレッスンが{ $all }回あります。
home-course-done = 全{ $all }回のうち{ $done }回を終えました。
home-puzzles = ただ一つの勝ち筋を見つけます。
home-openings = 名前のある定石を覚え、自分の定石を練習します。
home-wins = 優勢な局面から、各レベルを相手に勝ち切ります。
home-due = 今日の復習
home-progress = 対局の内容、レーティング、これからの課題がわかります。

daily-easy = やさしい
daily-hard = むずかしい
daily-solved = 正解済み
streak = 連続記録は{ $days }日です。
streak-open = 今日も解いて続けましょう。
streak-none = どちらかを解くと、連続記録が始まります。

suggest = 次にやること
suggest-start = まずはルールから
suggest-start-text = 1手ずつのレッスンが5回です。3分で終わります。
suggest-lesson = 全{ $all }回のうち第{ $number }回です。
suggest-beaten = 「{ $level }」に勝っているので、ここから始めましょう。
suggest-habit = 解析済みの直近{ $all }局のうち{ $count }局で、これが損の原因でした。
suggest-review = 課題を見つける
suggest-win = 優勢な局面です。「{ $level }」に勝ち切れるでしょうか。
suggest-game = 実戦で試す
suggest-game-text = 対局を検討すると、次の課題が見つかります。

offer-start = 始める
offer-continue = レッスンを続ける
offer-lesson = レッスンを受ける
offer-progress = 対局を解析しにいく
offer-wins = 勝ち切る練習をする
offer-practise = 練習する
offer-next-puzzle = 次の問題
offer-rated-puzzle = 実力に合った問題
offer-next-lesson = 次のレッスン：{ $title }
offer-other-side = { $side }番で打つ
offer-theme = 「{ $theme }」を練習する
offer-more = ほかの局面を解く
offer-again = もう一度打つ
offer-play = 「{ $level }」と対局する
offer-home = 「学ぶ」に戻る

summary-rules = ルールはこれで全部です。さっそく対局してみましょう。
summary-lesson = このレッスンは終わりです。お見事です。
summary-course = レッスンをすべて終えました。お見事です。
summary-opening = { $name }の手順は { $moves } です。向きが違っても同じ定石です。

lesson-done = 済み
lesson-next = 次はここ
caption-to-win = { $side }番・残り{ $empties }マス

puzzles-hint = どの終盤の問題も、勝てる手は一つだけです。レーティングが変わるのは、最初の挑戦だけです。
puzzles-themes = 中盤の次の一手
puzzles-difficulty = 推定の難易度は{ $difficulty }です。
puzzles-rating = あなたのレーティングは{ $rating }です。
puzzles-rating-up = あなたのレーティングは{ $change }上がって{ $rating }です。
puzzles-rating-down = あなたのレーティングは{ $change }下がって{ $rating }です。
puzzles-copy = リンクをコピー
puzzles-copied = リンクをコピーしました。
puzzles-link = このリンクをコピーしてください：{ $link }


wins-about = どれも、石が少なくても正しく打てば勝てる局面です。選んで終局まで打ちましょう。成績には入りません。
wins-against = 相手は「{ $level }」
wins-won = 勝ちました

missing-title = 見つかりません
missing-lesson = 「{ $id }」というレッスンはありません。
missing-puzzle = 「{ $id }」という問題はありません。
missing-theme = 「{ $id }」の局面はありません。
missing-opening = 「{ $id }」という定石はありません。
missing-hint = リンクが途中で切れているか、間違っているようです。
