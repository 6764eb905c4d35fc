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

reason-wipeout = { $opponent }は{ $reply }から、{ $mover }の石をすべて返せます。
reason-corner-could-wait = 隅は急がなくても取れます。{ $better }の後でも、{ $mover }が取れました。
reason-missed-corner = 隅の{ $corner }を取り逃しています。隅の石は決して返されません。
reason-gave-corner = 隅の{ $corner }への筋が通り、{ $opponent }に取られます。
reason-opened-corner = 空いている隅{ $corner }の隣に打ったため、{ $opponent }にその隅を取られます。
reason-left-corner = { $opponent }は隅の{ $corner }を狙っていて、そのまま取れます。{ $better }なら防げました。
reason-corner-in-hand =
    { $beside ->
        [yes] 空いている隅の隣で、隅への筋が通ります。{ $opponent }は先に{ $reply }に打ち、その隅は後から取れます。
       *[no] 隅への筋が通ったままになります。{ $opponent }は先に{ $reply }に打ち、その隅は後から取れます。
    }
reason-stepping-stone =
    { $taken ->
        [yes] 空いている隅{ $corner }の隣です。最善進行では、{ $opponent }がこの石を足がかりに隅を取ります。
       *[no] 空いている隅{ $corner }の隣です。最善進行では、まもなくこの石を挟んで{ $opponent }が隅に打てるようになります。
    }
reason-x-square = 空いている隅{ $corner }の斜め隣です（X打ち）。この石は、いずれ{ $opponent }が隅を取る足がかりになります。
reason-c-square = 空いている隅{ $corner }の隣の辺に、孤立した石を置きます（C打ち）。この石は、いずれ{ $opponent }が隅を取る足がかりになります。
reason-loses-corner = { $opponent }は{ $reply }と応じ、最善進行ではまもなく隅の{ $corner }を取ります。
reason-then-corner = 最善進行では、その後{ $opponent }が隅の{ $corner }を取ります。
reason-forgoes-corner = 隅の{ $corner }を取る手順を逃しています。{ $better }からの最善進行なら、まもなく{ $mover }が取れました。
reason-wedge = 辺の{ $gap }のすき間で、{ $opponent }は{ $mover }の石の間に割り込めます。
reason-unfilled-gap = 辺の{ $gap }のすき間を埋めなかったため、{ $opponent }は{ $mover }の石の間に割り込めます。
reason-missed-wedge = 辺で{ $opponent }の石の間に割り込む{ $better }を逃しています。
reason-edge-retaken = 辺に打ちましたが、{ $opponent }は{ $reply }でその石をすぐ返し、自分のものにできます。
reason-gave-edge =
    { $same ->
        [yes] { $opponent }は{ $reply }に打ち、辺の石を{ $count }個取れます。先にそこへ打てば辺を守れました。
       *[no] { $opponent }は{ $reply }に打ち、辺の石を{ $count }個取れます。{ $better }なら防げました。
    }
reason-missed-edge = 辺の石を{ $count }個取れる{ $better }を逃しています。
reason-early-edge = 中央寄りに打てるのに、辺に出るのが早すぎます。
reason-frontier =
    { $instead ->
        [0] 空きマスに接する外側の石を{ $turned }個返します。{ $better }なら内側の石だけを返せました（中割り）。
       *[other] 空きマスに接する外側の石を{ $turned }個返します。{ $better }なら{ $instead }個だけでした。
    }
reason-quiet-reply =
    { $same ->
        [yes] 内側の石だけを返す中割りの{ $reply }を、{ $opponent }に打たれます。{ $mover }が先に打てました。
       *[no] 内側の石だけを返す中割りの{ $reply }を、{ $opponent }に打たれます。{ $better }なら防げました。
    }
reason-easy-reply =
    { $turned ->
        [0] { $opponent }に、外側の石を返さない楽な手{ $reply }を与えます。{ $better }なら、最善の応手でも外側の石を{ $instead }個返させました。
       *[other] { $opponent }に、外側の石を1個しか返さない楽な手{ $reply }を与えます。{ $better }なら、最善の応手でも外側の石を{ $instead }個返させました。
    }
reason-missed-squeeze = { $opponent }に逃げ道が残ります。{ $better }なら、{ $opponent }は空いている隅の隣にしか打てませんでした。
reason-more-replies = { $opponent }の打てる場所が{ $replies }か所になります。{ $better }なら{ $instead }か所でした。
reason-new-replies =
    { $instead ->
        [0] { $opponent }の打てる場所を新たに{ $replies }か所作ります。{ $better }なら1か所も作りません。
       *[other] { $opponent }の打てる場所を新たに{ $replies }か所作ります。{ $better }なら{ $instead }か所だけでした。
    }
reason-cramped =
    { $same ->
        [yes] { $reply }と応じられると、{ $mover }の打てる場所は{ $moves }か所になります。先にそこへ打てば{ $instead }か所ありました。
       *[no] { $reply }と応じられると、{ $mover }の打てる場所は{ $moves }か所になります。{ $better }なら{ $instead }か所ありました。
    }
reason-cramped-later =
    { $same ->
        [yes] { $reply }と応じられ、さらに1手ずつ進むと、{ $mover }の打てる場所は{ $moves }か所になります。先にそこへ打てば{ $instead }か所ありました。
       *[no] { $reply }と応じられ、さらに1手ずつ進むと、{ $mover }の打てる場所は{ $moves }か所になります。{ $better }なら{ $instead }か所ありました。
    }
reason-fewer-options = { $mover }が次に打てる場所が{ $moves }か所になります。{ $better }なら{ $instead }か所ありました。
reason-forced-pass =
    { $now ->
        [yes] { $reply }と応じられると{ $mover }はパスになり、{ $opponent }が2手続けて打ちます。
       *[no] { $reply }と応じられると{ $mover }はまもなくパスになり、{ $opponent }が2手続けて打ちます。
    }
reason-missed-pass = { $opponent }に打つ場所が残ります。{ $better }なら、パスに追い込めました。
reason-wrong-order = { $opponent }はそこに打てないので、急ぐ必要のない手でした。急ぐべき{ $better }を、{ $opponent }に打たれます。
reason-spare-move = 余裕手を使ってしまいます。{ $opponent }はそこに打てないので、{ $better }の後でも間に合いました。
reason-opened-square = { $opponent }は{ $reply }に打てるようになります。ほかのどの手よりずっと良い手です。
reason-left-reply =
    { $same ->
        [yes] { $opponent }の好手は{ $reply }だけです。先にそこへ打てば消せました。
       *[no] { $opponent }の好手は{ $reply }だけです。{ $better }なら、その種石を返して消せました。
    }
reason-even-pocket = { $size }マスの偶数空きに先に打つため、{ $opponent }がそこの手止まりを打ちます。
reason-odd-pocket =
    { $size ->
        [1] 1マスの空き{ $better }を{ $opponent }に打たれ、そこの手止まりを失います。
       *[other] { $better }なら、{ $size }マスの奇数空きで手止まりを打てました。この手では{ $opponent }に打たれます。
    }
reason-missed-safe = { $mover }の確定石を{ $count }個増やす{ $better }を逃しています。
reason-gave-safe = { $opponent }は{ $reply }に打ち、確定石を{ $count }個増やせます。
reason-sweep = { $opponent }は{ $reply }に打ち、返した石のうち{ $count }個が最後まで残ります。
reason-fewer-discs = 返した石のうち、最後まで残るのは{ $turned }個です。{ $better }なら{ $instead }個残りました。

pointer-corner = 争点の隅
pointer-line = 筋の上の石
pointer-reply = 最善の応手
pointer-frontier = 外側の石
pointer-own-move = その後に打てる場所
pointer-their-move = 相手が打てる場所
pointer-pocket = 空き
pointer-safe = 確定石になる石

gist-changed-result = 勝敗が変わった
gist-gave-lead = リードを手放した
gist-lost-ground = 形勢を損ねた
gist-wipeout = 全滅を許した
gist-gave-corner = 隅を与えた
gist-missed-corner = 隅を逃した
gist-by-corner = 隅の隣に打った
gist-forced-pass = 打つ場所がなくなった
gist-missed-pass = パスさせる手を逃した
gist-fewer-moves = 自分の手を減らした
gist-more-replies = 相手の手を増やした
gist-frontier = 壁を作った
gist-wedge = 割り込みを許した
gist-gave-edge = 辺を与えた
gist-opened-square = 好手を与えた
gist-left-reply = 相手の好手を残した
gist-too-soon = 打つのが早すぎた
gist-parity = 手止まりを失った
gist-stable = 確定石を逃した
gist-count = 数え違い
gist-missed-wedge = 割り込みを逃した
gist-missed-edge = 辺を逃した
gist-gave-stable = 確定石を与えた
gist-early-edge = 辺に出るのが早すぎた

lesson-wipeout = 石が少ないのは多くの場合有利ですが、挟まれない石を1つは残しましょう。
lesson-gave-corner = 打つ前に、返す石の一つ一つから、空いている隅への筋をたどりましょう。
lesson-missed-corner = 隅の石は決して返されず、隣の石も守ります。
lesson-x-square = 4つのX（隅の斜め隣）には、できるだけ打たないようにしましょう。対角線に相手の石が1つあれば、隅を取られます。
lesson-c-square = 空いている隅の隣（C）の石は、相手が隅を取る足がかりになります。
lesson-corner-ahead = 隅の行方は数手前に決まります。手順を進めて確かめましょう。
lesson-pass = パスをすると、相手は好きな場所に2手続けて打てます。
lesson-mobility = 石ではなく、打てる場所を数えましょう。安全な手が先に尽きた側が不利になります。
lesson-frontier = 空きマスに接する石は、相手に打つ場所を与えます。できるだけ内側の石を返しましょう（中割り）。
lesson-wedge = 辺に割り込んだ石は返しにくく、隅につながることがよくあります。
lesson-edge-retaken = 辺に打つ前に、その辺で最後に打つのがどちらかを確かめましょう。
lesson-opened-square = 返した石は、どれも相手が挟める石になります。どこに打てるようになるかを確かめましょう。
lesson-left-reply = 相手の最善手を探し、その手に必要な種石を消せないか考えましょう。
lesson-could-wait = 自分だけが打てる手は余裕手です。ほかに良い手がないときのために残しましょう。
lesson-parity = 空きの最後の一手（手止まり）で返した石は、たいてい残ります。奇数空きに打ち、偶数空きは相手に打たせましょう（偶数理論）。
lesson-stable = もう返されない確定石を増やしましょう。確定石は隅や埋まった辺から広がります。
lesson-count = 最後の数手では、自分が返す石と、相手に返される石を数えましょう。
lesson-left-corner = 打つ前に、相手が隅に打てるかを確かめ、その筋を切りましょう。
lesson-edge = 辺の石は、その辺に沿ってしか返されません。まず辺を確かめましょう。
lesson-quiet-reply = 中割りは相手に手を与えません。相手より先に打つか、打たせないようにしましょう。
lesson-early-edge = 序盤は、石を中央にまとめましょう。辺は後からでも間に合います。
