course-stage-rules = はじめの一歩

course-trapping = 挟んで返す
course-trapping-text = 相手の石を自分の石で挟むと、自分の色になります。最後に多いほうが勝ちです。
course-trapping-1 = あなたは黒です。点のあるマスのどれかに打って、白い石を挟みましょう。
course-trapping-1-done = 挟んだ石が黒になりました。必ず1個は返せる場所に打ちます。

course-several-lines = 何方向も一度に
course-several-lines-text = 縦・横・斜めのどの方向でも挟めます。一度に何方向も挟んだら、すべて返ります。
course-several-lines-1 = 3方向を一度に挟めるマスが1つあります。探してみましょう。
course-several-lines-1-done = 縦・横・斜めの3方向を、一度に返しました。

course-passing = パス
course-passing-text = 挟める場所がないときはパスになり、相手が続けて打ちます。打てる場所があるときは、パスできません。
course-passing-1 = 白の手は2か所です。片方に打って、もう片方に必要な枠の中の石も返せば、白はパスです。
course-passing-1-done = 白はどこも挟めないのでパスです。もう一度あなたの番になります。

course-the-end = 対局の終わり
course-the-end-text = どちらも打てなくなったら終局です。たいていは盤が埋まったときです。そのとき石の多いほうが勝ちです。
course-the-end-1 = 残りは2マスで、あなたと白が1つずつ打ちます。たくさん返せるほうを選びましょう。
course-the-end-1-done = 盤が埋まりました。

course-first-corner = はじめての隅
course-first-corner-text = 隅の石は、向こう側にマスがないので決して挟まれません。だから4つの隅は、盤でいちばん良いマスです。
course-first-corner-1 = 隅に打てます。取りましょう。
course-first-corner-1-done = この石は最後まであなたのものです。これで、もう対局できます。
