show-answer = 答えを見る
retry-best = 正解、{ $square }が最善です
retry-as-good = 正解、{ $square }は最善と同等です
guide-answer = 答えは{ $square }です

guide-finding-turn = 勝負の分かれ目を探しています…
guide-to-go = 残り{ $count }局面です。
guide-opening =
    { $count ->
        [0] 打ち直す手はありません
       *[other] 打ち直す手が{ $count }つあります
    }
guide-counter = { $number }／{ $all }
guide-question = もっと良い手を探しましょう
guide-question-for = { $side }のもっと良い手を探しましょう
guide-played =
    { $turned ->
        [yes] ここが分かれ目です。{ $number }手目、{ $side }は{ $square }に打ちました。
       *[no] { $number }手目、{ $side }は{ $square }に打ちました。
    }
guide-nearly = { $square }は良くなりましたが、最善は{ $best }です
guide-missed = { $square }ではなく、答えは{ $best }です
guide-lesson = この対局の教訓：{ $advice }
guide-not-now = 先に進むか、「全手順」を選んで手を試してください。

guide-start = 始める
guide-next = 次へ
guide-play-again = もう一局
guide-play = 対局する
guide-leave = 全手順
guide-practise = ここから練習する

coach-stop = 待って、もう一度見てみましょう
coach-nearly = 良くなりましたが、まだ損です
coach-no-better = この手も良くなっていません
coach-try-again = もう一度
coach-try-again-text = ×の付いた手より良い手を探しましょう。
coach-better = { $square }は約{ $gain }石良い手です
coach-found = お見事、{ $square }が唯一の好手でした
coach-play-on = 続ける
coach-away = コーチなしで対局を続けます。
