summary-no-moves = 打たれた手がないため、評価するものがありません。
summary-waiting = 対局を解析しています。
summary-won =
    { $you ->
        [mover] { $most }対{ $fewest }であなたの勝ちです。
        [opponent] { $fewest }対{ $most }であなたの負けです。
       *[neither] { $most }対{ $fewest }で{ $winner }の勝ちです。
    }
summary-drawn = { $discs }対{ $discs }の引き分けです。
summary-stopped =
    { $you ->
        [mover] 対局は途中までで、あなたが優勢です。
       *[neither] 対局は途中までで、{ $leader }が優勢です。
    }
summary-stopped-level = 対局は途中までで、形勢は互角です。
summary-turned =
    { $you ->
        [mover] 分かれ目は{ $number }手目、あなたの{ $square }でした。
       *[neither] 分かれ目は{ $number }手目、{ $side }の{ $square }でした。
    }
summary-mattered =
    { $you ->
        [mover] 形勢が大きく動いたのは{ $number }手目、あなたの{ $square }でした。
       *[neither] 形勢が大きく動いたのは{ $number }手目、{ $side }の{ $square }でした。
    }

summary-work-on = 課題は{ $topic }です。悪手{ $all }回のうち{ $count }回の原因でした。
summary-work-on-all =
    { $all ->
        [1] 課題は{ $topic }です。ただ1回の悪手の原因でした。
       *[other] 課題は{ $topic }です。悪手{ $all }回すべての原因でした。
    }
summary-topic = 最も響いた悪手は、{ $topic }に関するものでした。
summary-mistakes =
    { $yours ->
        [yes] { $all ->
            [0] あなたに明らかな悪手はありませんでした。
           *[other] あなたの明らかな悪手は{ $all }回でした。
        }
       *[no] { $all ->
            [0] どちらにも明らかな悪手はありませんでした。
           *[other] 明らかな悪手は{ $all }回でした。
        }
    }

topic-corners = 隅
topic-next-to-corners = 隅の隣
topic-safe-discs = 確定石
topic-mobility = 打てる場所の数
topic-frontier = 外側の石と壁
topic-edges = 辺
topic-wedges = 割り込み
topic-tempo = 手得とパス
topic-parity = 手止まり（偶数理論）
topic-counting = 終盤の数え方
