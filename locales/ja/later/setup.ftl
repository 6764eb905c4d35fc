setup = 盤面編集
setup-brush = 置く石
setup-brush-empty = 空き
setup-turn = 手番
setup-undo = 元に戻す
setup-clear = 全部消す
setup-standard = 初期配置
setup-analyse = 検討する
setup-cannot-play = どちらかが打てる局面にしてください。
setup-keys = 盤の上では矢印キーで移動し、スペースキーで置きます。Bキーで黒、Wキーで白を置き、Eキーで消します。
setup-bad-link = リンクの局面を開けませんでした。

setup-paste = 局面を貼り付ける
setup-paste-field = 局面の文字列
setup-paste-hint = X、O、- で64マスを書き、続けて手番をXかOで書きます。盤面図、リンク、棋譜も読めます。
setup-paste-load = 盤に並べる
setup-paste-no-turn = 手番が書かれていません。「手番」で選んでください。
setup-paste-several = 棋譜や局面が複数あります。ひとつだけ貼り付けてください。

setup-no-discs = 盤に石がありません。石を置いてください。
setup-won = どちらも打てないので終局で、{ $side }の勝ちです。
setup-drawn = どちらも打てないので終局で、引き分けです。
setup-pass = { $side }は打てないのでパスになり、{ $other }から始まります。
setup-empty-centre = 中央の4マスに空きがある局面は、実戦には現れません。このまま使うこともできます。
setup-apart = 離れた石がある局面は、実戦には現れません。このまま使うこともできます。

setup-painted = { $squares }に{ $side }を置きました。
setup-emptied = { $squares }を空きにしました。
setup-cleared = 全部消しました。
setup-loaded = 局面を並べました。
setup-undone = 元に戻しました。
setup-ready = 対局できる局面です。
