explorer = 保存した対局の手
explorer-key = 対局数と、黒の勝ち・引き分け・白の勝ちの数です。斜線は途中までの対局です。
explorer-count = { $count }
explorer-move = { $square }：{ $games }局。黒の勝ち{ $dark }、白の勝ち{ $light }、引き分け{ $draws }{ $unfinished ->
    [0] {""}
   *[other] 、途中まで{ $unfinished }
}です。
