ask = 手や質問を入力
ask-example = d3、4行、石数、?

ask-dark = 黒 くろ 黒石 dark black
ask-light = 白 しろ 白石 light white
ask-moves = 手 打てる場所 合法手 moves
ask-last = 最後 最後の手 直前 直前の手 last
ask-score = 石数 スコア score
ask-fillers = 行目 行 列目 列 row column turn

answer-row = { $row }行目：{ $discs }。
answer-empty-row = { $row }行目に石はありません。
answer-column = { $column }列：{ $discs }。
answer-empty-column = { $column }列に石はありません。
answer-disc = { $square } { $side }
answer-discs =
    { $count ->
        [0] { $side }の石はありません。
       *[other] { $side }の石は{ $count }個：{ $squares }。
    }
answer-none = なし
answer-moves = { $side }が打てるのは{ $squares }です。
answer-turns = { $square }に打つと{ $squares }が返ります。
answer-last-move = { $side }が{ $square }に打ち、{ $squares }を返しました。
answer-no-last-move = 直前の手はありません。
answer-score = 黒{ $dark }、白{ $light }。
answer-help = d3のようにマスを入力すると、そこに打ちます。質問は、4行、d列、黒、白、手、d3?（返る石）、最後、石数です。

answer-taken = { $square }にはもう石があります。
answer-traps-nothing = { $square }では石を挟めません。
answer-game-over = 終局しています。
answer-wait = コンピュータの手をお待ちください。
