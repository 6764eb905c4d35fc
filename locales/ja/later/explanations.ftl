lost-discs =
    { $exact ->
        [yes] { $square }は終局時に{ $loss }石の損です。
       *[no] { $square }は終局時に約{ $loss }石の損です。
    }
lost-the-lead =
    { $exact ->
        [yes] { $square }は終局時に{ $loss }石の損で、リードを手放します。
       *[no] { $square }は終局時に約{ $loss }石の損で、リードを手放します。
    }
lost-a-win = { $square }は終局時に{ $loss }石の損で、勝ちが{ $deficit }石負けになります。
drew-a-win = { $square }は終局時に{ $loss }石の損で、勝ちが引き分けになります。
lost-a-draw = { $square }は終局時に{ $loss }石の損で、引き分けが{ $deficit }石負けになります。
lost-otherwise =
    { $exact ->
        [yes] ほかの手はどれも{ $loss }石以上の損でした。
       *[no] ほかの手はどれも約{ $loss }石以上の損でした。
    }

voice-you = あなた

fault-reply = { $them }は{ $reply }に打てます。
fault-left-square = お互いに打ちたいマスを{ $them }に残してしまいます。どこでしょうか。
fault-wipeout = { $them }は{ $reply }から、石をすべて返せます。
fault-missed-corner = 隅を取り逃しています。
fault-corner-could-wait = 隅は急がなくても取れます。急ぐべき場所を{ $them }に打たれます。
fault-gave-corner =
    { $was_open ->
        [yes] { $them }が狙っている隅{ $corner }を防いでいません。
       *[no] 隅の{ $corner }への筋が通り、{ $them }に取られます。
    }
fault-opened-corner = 空いている隅{ $corner }の隣に打ったため、{ $them }にその隅を取られます。
fault-corner-in-hand = 最善進行では、その隅をすぐには取りません。
fault-stepping-stone = 空いている隅{ $corner }の隣です。{ $them }はまもなく、この石を挟んで隅に打てます。
fault-x-square = 空いている隅{ $corner }の斜め隣です（X打ち）。この石は、いずれ{ $them }が隅を取る足がかりになります。
fault-c-square = 空いている隅{ $corner }の隣に孤立した石を置くため（C打ち）、{ $them }に辺から攻められます。
fault-loses-corner = { $them }は{ $reply }と応じ、まもなく隅の{ $corner }を取れます。
fault-forgoes-corner = 隅を取る手順を逃しています。
fault-missed-diagonal = 対角線を通す機会を逃しています。
fault-gave-diagonal = { $them }は{ $reply }で対角線を通し、隅を与えずに一手を稼げます。
fault-missed-cut = { $them }に対角線を通されたままです。
fault-wedge = 辺の{ $gap }にすき間が残り、{ $them }に割り込まれます。
fault-missed-wedge = 割り込みを逃しています。
fault-corner-wedge = 隅は取れますが、隣の{ $gap }にすき間が残り、{ $them }に割り込まれます。
fault-missed-sacrifice = 隅を捨てて、それ以上を取り返す機会を逃しています。
fault-missed-attack = ウイングへの攻めを逃しています。
fault-unbalanced = 辺に5石のウイングが残り、{ $them }に{ $attack }から攻められます。
fault-edge-retaken = 辺に打ちましたが、{ $them }は{ $reply }でその石をすぐ返し、自分のものにできます。
fault-gave-edge = { $them }は{ $reply }に打ち、辺の石を{ $count }個取れます。
fault-missed-edge = 辺を取る機会を逃しています。
fault-breaks-wall = 壁を破るため、そこに{ $them }の打てる場所を新たに{ $count }か所作ります。
fault-frontier = 空きマスに接する外側の石を{ $count }個返します。
fault-quiet-reply = 内側の石だけを返す中割りの{ $reply }を、{ $them }に打たれます。
fault-easy-reply =
    { $count ->
        [0] { $them }に、外側の石を返さない楽な手{ $reply }を与えます。
       *[other] { $them }に、外側の石を1個しか返さない楽な手{ $reply }を与えます。
    }
fault-missed-squeeze = { $them }に安全な手が残ります。
fault-more-replies = { $them }の打てる場所が{ $count }か所になります。
fault-cramped = { $reply }と応じられると、{ $us }の打てる場所は{ $count }か所になります。
fault-forced-pass =
    { $now ->
        [yes] { $reply }と応じられると、{ $us }はパスになります。
       *[no] { $reply }と応じられると、{ $us }はまもなくパスになります。
    }
fault-missed-pass = { $them }に打つ場所が残ります。
fault-wrong-order = { $them }はそこに打てないので、急ぐ必要のない手でした。急ぐべき場所を逃します。
fault-contested = 双方が打ちたい場所を、{ $them }に打たれます。
fault-even-pocket = { $size }マスの偶数空きに先に打つため、{ $them }がそこの手止まりを打ちます。
fault-odd-pocket = 空きの手止まりを{ $them }に打たれます。
fault-let-in = { $them }が打てなかった空きに、打てるようにしてしまいます。
fault-shut-out = { $reply }と応じられると、{ $us }の打てない空きができます。
fault-missed-safe = 確定石を増やす機会を逃しています。
fault-gave-safe = { $them }は{ $reply }に打ち、確定石を{ $count }個増やせます。
fault-sweep = { $them }は{ $reply }に打ち、返した石のうち{ $count }個が最後まで残ります。
fault-fewer-discs = 返した石のうち、最後まで残るのは{ $count }個です。
fault-moves-later =
    { $is_own ->
        [yes] 自分の手が減ります。最善進行で{ $depth }手進むと、{ $side }の打てる場所は{ $count }か所になります。
       *[no] 相手の手を増やします。最善進行で{ $depth }手進むと、{ $side }の打てる場所は{ $count }か所になります。
    }
fault-frontier-later = 石が外側に出てしまいます。最善進行で{ $depth }手進むと、{ $us }の外側の石は{ $count }個になります。
fault-pass-later = 先に打つ場所がなくなります。最善進行でも、{ $square }のあと{ $us }はパスになります。
fault-missed-pass-later = { $them }の打つ場所をなくす手順を逃しています。
fault-safe-later =
    { $is_own ->
        [yes] 確定石が増えません。最善進行で{ $depth }手進むと、{ $side }の確定石は{ $count }個です。
       *[no] 確定石を広げられます。最善進行で{ $depth }手進むと、{ $side }の確定石は{ $count }個になります。
    }
fault-edge-later = 最善進行では、{ $first }から{ $last }の辺の石{ $count }個が{ $them }のものになります。
fault-corner-later = 最善進行では、隅の{ $corner }は最後に{ $them }のものになります。

merit-plain = { $better }のほうが良い手でした。
merit-prevents = { $better }なら防げました。
merit-corner = { $better }で隅を取れます。隅の石は決して返されません。
merit-corner-waits = 先に{ $better }に打っても、隅の{ $corner }は{ $us }が取れます。
merit-corner-shut = { $better }なら、その隅は取られません。
merit-wins-corner = { $better }の後、{ $us }はまもなく{ $corner }を取れます。
merit-diagonal = { $better }は危なく見えますが、対角線に{ $them }の石がなくなるので、{ $corner }には打たれません。
merit-cut = { $better }で対角線を切れば、{ $us }は隅の{ $corner }を取れます。
merit-fills-gap = { $better }なら、そのすき間を埋められます。
merit-wedge = { $better }は辺の2つの石の間に入り、返されにくい手です。
merit-sacrifice = { $better }は隅の{ $corner }を差し出します。{ $them }が取れば、{ $us }は{ $gap }に割り込んで次の隅を取れます。
merit-no-risk = { $better }は危なく見えますが、最善進行では{ $them }は隅の{ $corner }を取りません。
merit-corner-gone = { $better }は危なく見えますが、隅の{ $corner }はどのみち{ $them }のものです。
merit-trade = { $better }は隅の{ $corner }を与えますが、代わりに{ $us }が{ $other }を取れます。
merit-corner-for-move = { $better }は隅の{ $corner }を渡しますが、取られたあと{ $us }は隣の{ $next }に打てるので、1手得をします。
merit-holds-edge = { $better }なら辺を守れます。
merit-takes-edge = { $better }なら辺の石を{ $count }個取れます。
merit-keeps-wall = { $better }なら壁を残せます。
merit-frontier =
    { $count ->
        [0] { $better }は外側の石を返さない中割りです。
       *[other] { $better }なら{ $count }個だけです。
    }
merit-hard-reply = { $better }なら、最善の応手でも{ $count }個返させます。
merit-squeeze = { $better }なら、{ $them }は空いている隅の隣にしか打てません。
merit-fewer-replies = { $better }なら{ $count }か所だけです。
merit-more-moves = { $better }なら{ $count }か所残ります。
merit-pass = { $better }なら、{ $them }はパスになります。
merit-pass-later = { $better }なら、最善進行で{ $square }のあと{ $them }はパスになります。
merit-no-pass = { $better }なら、最後までパスせずに打てます。
merit-order = 先に{ $better }に打っても、{ $square }には後から打てます。
merit-first = { $better }で先にそこを取れます。
merit-leaves-pocket = { $better }なら、その空きには相手から打たせられます。
merit-odd-pocket =
    { $size ->
        [1] { $better }なら、その1マスの空きに打てます。
       *[other] { $better }なら、{ $size }マスの奇数空きに先に入り、手止まりも打てます。
    }
merit-keeps-out = { $better }なら、{ $them }はそこに打てないままです。
merit-access = { $better }なら、{ $us }はまだそこに打てます。
merit-safe = { $better }なら、もう返されない確定石が{ $count }個増えます。
merit-count = { $better }なら、その数は{ $count }です。
merit-edge-later = { $better }なら、{ $us }のものになります。
merit-corner-later = { $better }なら、{ $us }が取れます。
merit-more-discs = { $better }なら{ $count }個残ります。

contrast-discs = 最後まで進めると、{ $us }の石は{ $played }なら{ $count }個、{ $better }なら{ $instead }個です。
contrast-moves = { $depth }手進むと、打てる場所は{ $played }なら{ $own }対{ $other }、{ $better }なら{ $own_instead }対{ $other_instead }です。

pointer-corner = 争点の隅
pointer-pocket = 空き
pointer-line = 争点の石
pointer-frontier = 外側の石
pointer-wall = 壁
pointer-safe = 確定した石
pointer-reply = 最善の応手
pointer-move = 打てる場所
pointer-new-move = 新たに打てる場所

gist-changed-result = 勝敗が変わった
gist-gave-lead = リードを手放した
gist-lost-ground = 形勢を損ねた
gist-wipeout = 全滅を許した
gist-gave-corner = 隅を与えた
gist-missed-corner = 隅を逃した
gist-by-corner = 隅の隣に打った
gist-diagonal = 対角線を失った
gist-wedge = 割り込みを許した
gist-missed-wedge = 割り込みを逃した
gist-sacrifice = 隅を捨てる手を逃した
gist-unbalanced = ウイング
gist-gave-edge = 辺を与えた
gist-missed-edge = 辺を逃した
gist-wall = 壁を破った
gist-frontier = 壁を作った
gist-easy-reply = 楽な手を与えた
gist-more-replies = 相手の手を増やした
gist-fewer-moves = 手数で損をした
gist-forced-pass = 打つ場所がなくなった
gist-missed-pass = パスさせる手を逃した
gist-order = 手順前後
gist-parity = 手止まりを失った
gist-access = 空きを失った
gist-stable = 確定石を逃した
gist-gave-stable = 確定石を与えた
gist-count = 数え違い

advice-wipeout = 石が少ないのは多くの場合有利ですが、挟まれない石を1つは残しましょう。
advice-gave-corner = 打つ前に、空いている隅への筋と、その手で新たに通る筋を確かめましょう。
advice-missed-corner = 隅の石は決して返されず、隣の石も守ります。
advice-by-corner = 空いている隅の隣は、隅への足がかりになります。できるだけ打たないようにしましょう。
advice-corner-ahead = 隅の行方は数手前に決まります。空いている隅の隣の石に注意しましょう。
advice-diagonal = 対角線を通した側は、その隅の隣に打てます。通すか、切るかを考えましょう。
advice-wedge = 辺に割り込んだ石は返しにくく、隅につながることがよくあります。
advice-corner-wedge = 隅を取る前に、その隣に1マスのすき間がないか確かめましょう。
advice-sacrifice = 隅の価値は、一緒に取れる石で決まります。隅を与える手も、一手先まで読みましょう。
advice-unbalanced = 辺に5石並び片側が空いた形（ウイング）は、空いた側のXから攻められます。
advice-edge = 辺に打つときも手を抜くときも、その辺で最後に打つのがどちらかを確かめましょう。
advice-wall = 相手は自分の壁の向こうには打てません。壁は必要になるまで破らないようにしましょう。
advice-frontier = 空きマスに接する石は、相手に打つ場所を与えます。できるだけ内側の石を返しましょう（中割り）。
advice-quiet-reply = 中割りは相手に手を与えません。相手より先に打つか、打たせないようにしましょう。
advice-mobility = 石ではなく、打てる場所を数えましょう。安全な手が先に尽きた側が不利になります。
advice-pass = パスをすると、相手は好きな場所に2手続けて打てます。
advice-order = 双方が打ちたい場所を先に取りましょう。自分だけが打てる場所は後でも間に合います。
advice-parity = 空きの最後の一手（手止まり）で返した石は、たいてい残ります。奇数空きに打ち、偶数空きは相手に打たせましょう（偶数理論）。
advice-access = 片方だけが打てる空きは、その側の余裕手です。どちらが打てるかを確かめましょう。
advice-stable = もう返されない確定石を増やしましょう。確定石は隅や埋まった辺から広がります。
advice-count = 最後の数手では、自分が返す石と、相手に返される石を数えましょう。
