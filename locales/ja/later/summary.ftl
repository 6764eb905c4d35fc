summary-no-moves = 打たれた手がないため、評価するものがありません。
summary-won =
    { $you ->
        [mover] { $most }対{ $fewest }であなたの勝ちです。
        [opponent] { $fewest }対{ $most }であなたの負けです。
       *[neither] { $most }対{ $fewest }で{ $winner }の勝ちです。
    }
summary-drawn = { $discs }対{ $discs }の引き分けです。
summary-stopped-level = 対局は途中までで、形勢は互角です。
summary-stopped = 対局は途中までで、{ $leader }が優勢です。
summary-turned = 分かれ目は{ $number }手目、{ $side }の{ $square }でした。
summary-mattered = 形勢が大きく動いたのは{ $number }手目、{ $side }の{ $square }でした。
summary-praise = お見事です。{ $number }手目、{ $side }は好手{ $square }を見つけました。
