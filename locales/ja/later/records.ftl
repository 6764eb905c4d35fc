read-too-large = 入力が16 MBを超えています。小さなファイルに分けてください。
read-not-text = 入力にヌル文字があるためテキストではなく、WTHORの棋譜ファイル（.wtb）でもありません。
read-rich-text = これはリッチテキスト（RTF）です。プレーンテキストで保存するか、棋譜を貼り付けてください。
read-empty = 入力が空です。
read-no-game = 棋譜も局面も見つかりません。棋譜は f5d6c3 のように書きます。
read-names-only = このWTHORファイルには名前しかありません。棋譜ファイル（.wtb）と一緒に選んでください。

record-illegal = { $number }手目の{ $square }には打てません。
record-after-end = { $number }手目の{ $square }には打てません。対局はすでに終わっています。
record-out-of-turn = { $number }手目の{ $square }には打てません。{ $side }の手番ではありません。
record-false-pass = { $number }手目の前ではパスできません。{ $side }には打てる場所があります。
record-not-a-square = { $number }手目の「{ $text }」はa1からh8のマスではありません。
record-numbering = 手が抜けています。番号が{ $from }から{ $to }に飛んでいます。
record-number-twice = 番号{ $number }が{ $first }と{ $second }の両方にあります。
record-unclear = { $number }手目の{ $square }は別の対局の手かもしれません。行をつなげるか、間に空行を入れてください。
record-cut-off = 棋譜が途中で切れています。
record-no-moves = 棋譜に手がありません。
record-board-size = 盤の大きさが{ $size }です。読み込めるのは8×8の対局だけです。
record-square-count = 局面で読み取れるマスが64ではなく{ $count }です。
record-row-length = 局面の{ $row }行目のマスが8ではなく{ $count }です。
record-no-turn = 局面に手番が書かれていません。黒番ならX、白番ならOを書き足してください。
record-unclear-turn = 「{ $text }」がどの局面のものか分かりません。各盤面の後に、黒番ならX、白番ならOを加えてください。

record-unreadable = 棋譜が壊れています。「{ $text }」を読み取れません。
record-unclosed = 棋譜が壊れています。コメントか変化が閉じられていません。
record-late-set-up = 棋譜が壊れています。手と手の間で石が配置されています。
record-set-up-on = 棋譜が壊れています。マスではない「{ $text }」に石が配置されています。
record-start-cell = 棋譜が壊れています。「{ $text }」はX、O、-のどれでもありません。
record-start-length = 棋譜が壊れています。64マスと手番が必要ですが、{ $count }文字あります。
record-start-turn = 棋譜が壊れています。手番はXかOで書きます。

record-other-game = これはリバーシではなく、{ $game }の記録です。
record-game-anti = 石の少ない方が勝つアンチリバーシ
record-game-go = 囲碁
record-game-chess = チェス
record-game-solitaire = 終盤問題集
record-game-unknown = 別のゲーム

correction-replaced = { $number }手目が「{ $text }」ではなく{ $square }なら、最後まで正しい棋譜になります。
correction-added = { $number }手目に{ $square }を補うと、最後まで正しい棋譜になります。
correction-removed = { $number }手目の「{ $text }」を除くと、最後まで正しい棋譜になります。
correction-swapped = { $number }手目の{ $first }と次の{ $second }を入れ替えると、最後まで正しい棋譜になります。

omitted-faulty = 変化に誤りがあるため、そこから先は省きました。
omitted-too-many = 変化は最初の{ $limit }手だけを読み込みました。
omitted-too-many-in-all = 変化が全体で{ $limit }手を超えるため、変化とメモは省きました。小さなファイルに分けてください。
omitted-too-deep = 入れ子が深すぎる変化は省きました。
omitted-long-note = { $number }手目のメモは{ $limit }文字までにしました。
omitted-unplaced = どの手のものか確かでないため、変化とメモは省きました。
omitted-unused = 「{ $text }」は手順か名前のようですが、読み込みませんでした。
omitted-unclear-caption = 「{ $text }」は、どの対局のものか分からないため読み込みませんでした。こうした行は棋譜に続けて書き、対局の間には空行を入れてください。
omitted-last-word = 最後の手に続く「{ $text }」は、a1からh8のマスではないため読み込みませんでした。
