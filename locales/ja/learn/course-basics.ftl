course-stage-basics = 基本

course-corners = 隅
course-corners-text = 隅の石は決して返されず、辺に沿ってつながる石も守ります。打つ前には毎回、辺と対角線を見て、隅に打てないか確かめましょう。特に理由がなければ、隅は取りましょう。
course-corners-1 = あなたの石と隅の間に、白い石が2つあります。隅を取りましょう。
course-corners-1-done = 隅のh1を取りました。隣に並ぶ3つの石も、もう返されません。
course-corners-2 = 隅は、斜めからも取れます。
course-corners-2-done = 白のg7が、h8への足がかりになりました。
course-corners-3 = 辺を端までたどってみましょう。何が取れますか？
course-corners-3-done = 1手で、隅を含む6つの確定石ができました。

course-guarding-corners = 隅を守る
course-guarding-corners-text = 相手も隅を狙っています。打つ前に、相手が隅に打てるかを確かめましょう。打てるなら、挟むのに使う相手の石（種石）を見つけて返します。
course-guarding-corners-1 = 白はa5の石を使って、a1に打とうとしています。防ぎましょう。
course-guarding-corners-1-done = a5を返したので、白はa1に打てません。
course-guarding-corners-2 = 白はどの隅に打てるでしょうか。防ぎましょう。
course-guarding-corners-2-done = 白がh1に打つには、h6の石が必要でした。これで辺の石はすべて黒です。
course-guarding-corners-3 = 自分の手で隅を与えてしまうこともあります。返る石を確かめて、白をh8に打たせないようにしましょう。
course-guarding-corners-3-done = g7を返さずにすみました。返していたら、白にh8から挟まれていました。

course-next-to-corners = 隅の隣
course-next-to-corners-text = 隅は、その隣の石を挟んで取ります。ですから、隣には打たないようにしましょう。空いている隅の斜め隣はXと呼ばれ、いちばん危険です。辺にある2つの隣のマスはCと呼ばれます。
course-next-to-corners-1 = b2はXです。もっと安全な場所に打ちましょう。
course-next-to-corners-1-done = b2に黒い石がなければ、白は斜めからa1に打てません。
course-next-to-corners-2 = 打てる場所のうち、1つはX、1つはCです。どちらも避けましょう。
course-next-to-corners-2-done = Xのb7も、Cのh7も避けました。
course-next-to-corners-3 = 打てる5か所のうち、隅の隣でないのは1つだけです。
course-next-to-corners-3-done = 正解はg3です。ほかの4つは、どれも空いている隅の隣です。

course-winning-a-corner = 隅を取りにいく
course-winning-a-corner-text = 相手が空いている隅の隣に打っても、すぐに隅を取れるとは限りません。その筋の反対側に、自分の石（種石）が必要です。種石を作れば、隅が取れます。
course-winning-a-corner-1 = 白はXのb2に打ちましたが、対角線は白い石だけです。白に返されない種石を、対角線に作りましょう。
course-winning-a-corner-1-done = d4で対角線を切りました。白がどう打っても、a1を取れます。
course-winning-a-corner-2 = 白はb7に打っています。隅のa8を確実に取れるようにしましょう。
course-winning-a-corner-2-done = d5が黒になり、白はもう隅を守れません。
course-winning-a-corner-3 = 白はCのh2に打っています。そのすぐ後ろに石を置きましょう。
course-winning-a-corner-3-done = 白はh3を返せません。この石を使って、h1を取れます。

course-safe-discs = 確定石
course-safe-discs-text = もう返されることのない石を確定石といい、最後まで自分の石として残ります。確定石は隅から辺へ、そして内側へと広がります。隅を取ったら、そこから石をつなげましょう。
course-safe-discs-1 = 印の石は確定石です。もっと増やしましょう。
course-safe-discs-1-done = c8は辺で隅とつながったので、これも確定石です。
course-safe-discs-2 = h8はあなたの隅です。確定石がいちばん増える手はどれでしょうか。
course-safe-discs-2-done = h8からe8まで石がつながり、すべて確定石になりました。
course-safe-discs-3 = 確定石はまだ1つです。7つにしましょう。
course-safe-discs-3-done = 上辺の7つの石が、確定石になりました。

course-few-discs = 序盤は少なく取る
course-few-discs-text = 勝敗を決めるのは最後の石数だけです。序盤に返した石は、どれも相手が挟める石になります。たくさん取ると、相手の手が増えて自分の手が減ります。少なく返すほうが、良い手であることが多いのです。
course-few-discs-1 = d8なら4個返せます。返す石がいちばん少ない手を探しましょう。
course-few-discs-1-done = c6は2個だけ返します。後で挟める白い石が、たくさん残りました。
course-few-discs-2 = 石は白のほうが多いですが、心配はいりません。1個だけ返しましょう。
course-few-discs-2-done = 石はまだ白のほうが多くても、形勢はあなたが有利です。
course-few-discs-3 = あなたの石は3個だけです。少ないままでいきましょう。
course-few-discs-3-done = d3は1個だけ返します。g5で5個返すより、ずっと良い手です。

course-mobility = 石より手数
course-mobility-text = 打てる場所が多ければ、良い手を選べます。少なければ、やがて隅の隣のような悪い手を打つしかなくなります。打つ前に相手の応手を思い浮かべて、できるだけ少なくしましょう。
course-mobility-1 = 白が打てるのは印の5か所です。5か所より増やさない手を探しましょう。
course-mobility-1-done = c4は白の手を1つ消し、新しい手は1つしか与えません。
course-mobility-2 = 白は8か所に打てます。減らしましょう。
course-mobility-2-done = h6は、白が頼りにしていた辺の石を返します。
course-mobility-3 = 今度は印がありません。白の手がいちばん少なくなるのはどれでしょうか。
course-mobility-3-done = 正解はf3です。

course-quiet-moves = 中割り
course-quiet-moves-text = 相手は、あなたの石の隣にしか打てません。まわりに空きマスのない内側の石だけを返す手を中割りといい、相手の手をほとんど増やしません。迷ったら、中割りを探しましょう。
course-quiet-moves-1 = e5の石は、ほとんど囲まれています。この石だけを返しましょう。
course-quiet-moves-1-done = e5は、どの空きマスにも接していません。これが中割りです。
course-quiet-moves-2 = 中割りを探しましょう。
course-quiet-moves-2-done = c4はd4のまわりの最後の空きを埋め、その石だけを返します。
course-quiet-moves-3 = 打てる8か所のうち、中割りは1つだけです。
course-quiet-moves-3-done = d6は、内側のd5だけを返します。
course-quiet-moves-4 = 中割りで、2個以上返すこともあります。
course-quiet-moves-4-done = e6もf5も、内側の石です。

course-choosing-a-move = 手の選び方
course-choosing-a-move-text = どの手にも、3つのことを確かめましょう。隅を取られないか。空いている隅の隣ではないか。そして、残った手のうち、相手の手がいちばん少なくなるのはどれか。
course-choosing-a-move-show-1 = 黒の手は6か所です。選び方を見てみましょう。
course-choosing-a-move-show-2 = まずは隅です。h2は白にh1を取られるので、候補から外します。
course-choosing-a-move-show-3 = 次に、g2とg7は空いている隅の隣です。残りは3か所になりました。
course-choosing-a-move-show-4 = 最後に、相手の応手を思い浮かべます。f7は外側の石を3個返します。
course-choosing-a-move-show-5 = d6は内側の石を1個だけ返します。これが打つべき手です。
course-choosing-a-move-1 = あなたの番です。隅の隣の手を外してから、残りを比べましょう。
course-choosing-a-move-1-done = b6は隅の隣を避け、内側の石を1個だけ返します。
course-choosing-a-move-2 = 3つのことを確かめましょう。
course-choosing-a-move-2-done = g2は隅を取られ、b7は隅の隣でした。残りの中ではd6がいちばんです。
course-choosing-a-move-3 = 打てる場所は7か所です。選びましょう。
course-choosing-a-move-3-done = f6なら、下側の白の壁を破らずにすみます。
