course-stage-mastery = 手筋とわな

course-the-squeeze = 手を詰まらせる
course-the-squeeze-text = 手数を数えるのは、このためです。相手の安全な手をすべてなくせば、自分からパスはできないので、隅の隣に打つしかありません。上級者どうしの対局では、隅はよくこうして取られます。
course-the-squeeze-1a = 白の手は4か所です。h1の隣の手だけが残るようにしましょう。
course-the-squeeze-1b = 白は隅の隣に打つしかありませんでした。隅を取りましょう。
course-the-squeeze-1b-done = 隅を取りました。白の手は、もう1か所しかありません。
course-the-squeeze-2 = 白は隅を持っていますが、手は悪い2か所だけです。3つ目を与えないようにしましょう。
course-the-squeeze-2-done = 白は、隅a8の隣のa7かb7に打つしかありません。
course-the-squeeze-3 = 隅の隣でない白の手は、b3だけです。ほかの手を与えずに、その手を消しましょう。
course-the-squeeze-3-done = 白がb3に打つには、d3の石が必要でした。残る4か所は、どれも隅の隣です。

course-diagonals = 対角線を通す
course-diagonals-text = Xに打って隅を取られるのは、その対角線に相手の石があるときだけです。対角線がすべて自分の石なら、X打ちは手得の好手にもなります。ただし、相手が簡単に対角線を切れないか、先に確かめましょう。
course-diagonals-1 = a8からh1の対角線にある白い石は、1つだけです。返しましょう。
course-diagonals-1-done = Xに打ちましたが、対角線はすべて黒なので、白はa8に打てません。
course-diagonals-2 = ほとんどの手は、白の壁を大きく破ってしまいます。代わりに対角線を通しましょう。
course-diagonals-2-done = b2は内側の石を3個返します。白はa1に打てません。
course-diagonals-3 = ここでの最善手は、初心者なら打たないように教わる手です。
course-diagonals-3-done = g2で対角線から白い石がなくなり、白はh1に打てません。

course-unbalanced-edges = ウイング
course-unbalanced-edges-text = 辺に5つ並び、片方のCだけを含む形をウイングといいます。空いている側のXに打って攻めましょう。相手がその隅を取れば、すき間に割り込んで、反対側の隅と辺の大部分を取れます。
course-unbalanced-edges-1a = 白の右辺はウイングで、h7が空いています。隅のh8を取らせましょう。
course-unbalanced-edges-1b = 白が誘いに乗りました。割り込みましょう。
course-unbalanced-edges-1b-done = 白はh7を返せません。あなたはh1に打って、5つの石を取れます。
course-unbalanced-edges-2 = 下辺のウイングを攻めましょう。
course-unbalanced-edges-2-done = 白がa8を取り、あなたはb8に割り込みました。h8を取って、辺の7マスがあなたのものです。
course-unbalanced-edges-3 = ウイングを見つけて、正しい側から攻めましょう。
course-unbalanced-edges-3-done = 白がa1を取れば、a2に割り込んでa8を取れます。取らなければ、あなたの手得です。

course-giving-a-corner = 隅を捨てる
course-giving-a-corner-text = 隅の価値は、そこから何が取れるかで決まります。隅を取らせた後、その隣に1マスのすき間ができるなら、割り込んで反対側の隅を取れます。隅を与える手も、候補から外す前にもう1手先を読みましょう。
course-giving-a-corner-1a = 白がh1を取り、g1がすき間になった形を想像しましょう。割り込みを残して、その隅を取らせる手を探します。
course-giving-a-corner-1b = 白が隅を取りました。今度はあなたの番です。
course-giving-a-corner-1b-done = g1に割り込んだので、a1と一緒に上辺も取れます。
course-giving-a-corner-2 = 白はもうh1に打てます。その隣に打って、隅を取ると損になるようにしましょう。
course-giving-a-corner-2-done = 白がh1を取れば、h2に割り込みます。次にh8と右辺を取れます。
course-giving-a-corner-3 = 勝てる手は1つだけです。それは、白に隅を取らせる手です。
course-giving-a-corner-3-done = 白はa1を取りますが、あなたはb1に割り込んで、h1と上辺を取れます。

course-corner-can-wait = 隅は急がない
course-corner-can-wait-text = 自分だけが打てる隅は、余裕手です。相手に消されないなら、急ぐ必要はありません。どちらも打ちたいマスに先に打ち、隅は後で取りましょう。
course-corner-can-wait-1 = h1に打てるのは、あなただけです。もっと急ぐ場所はないでしょうか。
course-corner-can-wait-1-done = 隅は最後の1手まで残り、34対30で勝ちです。すぐに取っていたら負けでした。
course-corner-can-wait-2 = a8は後でも打てます。今しか打てないのはどこでしょうか。
course-corner-can-wait-2-done = 白より先にf8に打ち、a8も取れました。37対27で勝ちです。
course-corner-can-wait-3 = 中盤でも同じです。a1より先に打つ場所はどこでしょうか。
course-corner-can-wait-3-done = e1は白も打ちたい場所でした。先に打てたうえに、a1も残っています。

course-stoner-trap = ストナートラップ
course-stoner-trap-text = 必ず隅が取れるわなです。まずXに打って、対角線を通します。次に、その隣の辺にある相手の石を攻めて、遠いほうの隅を狙います。相手が攻めの石を返すと、Xの石も一緒に返るので、今度は近いほうの隅を取れます。
course-stoner-trap-1a = 狙いは、右辺の3つの白い石です。まず、反対側のXに打ちましょう。
course-stoner-trap-1b = 白は対角線を切って、h8を狙っています。今すぐ辺を攻めて、h1を狙いましょう。
course-stoner-trap-1b-done = 白はh7と打ってh1を守りましたが、g7も返ったので、h8を取れました。
course-stoner-trap-2 = Xのb2には、もう打ってあります。わなを発動させましょう。
course-stoner-trap-2-done = c1でh1を狙いました。白がb1で返すとb2も返り、a1を取れました。
course-stoner-trap-3 = あなたは白です。黒の弱い辺を見つけて、わなを仕掛けましょう。
course-stoner-trap-3-done = b7の次に、a5で攻めました。黒がa7で返すとb7も返り、a8を取れました。

course-swindles = 連打
course-swindles-text = 2マスの空きは、ふつうは1マスずつ打ち合います。片方に打った後、もう片方から相手が何も挟めなければ、両方を自分が打てます。これが連打です。偶数理論で決めつける前に、相手が本当に打てるかを確かめましょう。
course-swindles-1 = この2マスの片方に打って、もう片方に白が打てないようにしましょう。
course-swindles-1-done = 白はb8から何も挟めず、2マスともあなたが打てました。40対24で勝ちです。
course-swindles-2 = 隅のh1を取ると、白にh2を打たれます。両方打つことはできないでしょうか。
course-swindles-2-done = h2はg2を返さないので、白はh1に打てません。42対22で勝ちです。
course-swindles-3 = 連打できる場所を探しましょう。
course-swindles-3-done = a2の後、白はa1に打てず、両方をあなたが打てました。34対30で勝ちです。
