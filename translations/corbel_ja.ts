<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Challenge</name>
    <message>
        <source>The water tower</source>
        <translation>給水塔</translation>
    </message>
    <message>
        <source>Bring the water tower below 9 m</source>
        <translation>給水塔を 9 m 以下にする</translation>
    </message>
    <message>
        <source>Leave the cottage whole</source>
        <translation>小屋を壊さない</translation>
    </message>
    <message>
        <source>The last gable</source>
        <translation>最後の妻壁</translation>
    </message>
    <message>
        <source>Pull the gable down to 5 m</source>
        <translation>妻壁を 5 m 以下に引き倒す</translation>
    </message>
    <message>
        <source>Break no glass</source>
        <translation>ガラスを割らない</translation>
    </message>
    <message>
        <source>Leave the house whole</source>
        <translation>家を壊さない</translation>
    </message>
    <message>
        <source>Standing stones</source>
        <translation>立石</translation>
    </message>
    <message>
        <source>Lay the great slab flat</source>
        <translation>大石板を倒す</translation>
    </message>
    <message>
        <source>Leave the chapel whole</source>
        <translation>礼拝堂を壊さない</translation>
    </message>
    <message>
        <source>Between two houses</source>
        <translation>二軒の家の間へ</translation>
    </message>
    <message>
        <source>Bring the chimney below 8 m</source>
        <translation>煙突を 8 m 以下にする</translation>
    </message>
    <message>
        <source>Spare both houses</source>
        <translation>二軒の家を守る</translation>
    </message>
    <message>
        <source>Spare the buildings behind it</source>
        <translation>裏の建物を守る</translation>
    </message>
    <message>
        <source>Keep the roof up</source>
        <translation>屋根を落とすな</translation>
    </message>
    <message>
        <source>Open the brick wall from end to end, at head height</source>
        <translation>れんがの壁を頭の高さで端から端まで抜く</translation>
    </message>
    <message>
        <source>Keep the roof and the back wall</source>
        <translation>屋根と奥の壁を残す</translation>
    </message>
    <message>
        <source>One charge</source>
        <translation>爆薬はひとつ</translation>
    </message>
    <message>
        <source>Drop the bridge into the river</source>
        <translation>橋を川に落とす</translation>
    </message>
    <message>
        <source>Leave the toll house whole</source>
        <translation>料金所を壊さない</translation>
    </message>
    <message>
        <source>The siege</source>
        <translation>攻城戦</translation>
    </message>
    <message>
        <source>Bring the gate tower below 10 m</source>
        <translation>門塔を 10 m 以下にする</translation>
    </message>
    <message>
        <source>Spare the chapel</source>
        <translation>礼拝堂を守る</translation>
    </message>
    <message>
        <source>In its own footprint</source>
        <translation>真下に崩せ</translation>
    </message>
    <message>
        <source>Bring the highrise below 12 m</source>
        <translation>ビルを 12 m 以下にする</translation>
    </message>
    <message>
        <source>Keep most of it inside the tape</source>
        <translation>がれきの大半をテープの内側に収める</translation>
    </message>
    <message>
        <source>Leave the four houses standing</source>
        <translation>四軒の家を残す</translation>
    </message>
    <message>
        <source>The water tower is rotten, and has to come down. The cottage beside it is lived in.</source>
        <translation>給水塔は朽ちていて、倒さなければなりません。隣の小屋には人が住んでいます。</translation>
    </message>
    <message>
        <source>One wall is left of the old mill, with a glasshouse behind it. The winch pulls with 15 tonnes.</source>
        <translation>古い製粉所の壁が一枚残り、その裏には温室があります。ウインチの力は 15 トンです。</translation>
    </message>
    <message>
        <source>The great slab weighs 500 tonnes, and the wrecking ball only four.</source>
        <translation>大きな石板は 500 トン、鉄球はわずか 4 トンです。</translation>
    </message>
    <message>
        <source>The market hall is to be opened to the square. Its brick wall has to go, and all else has to stay.</source>
        <translation>市場の建物を広場に向けて開きます。レンガの壁だけを取り除き、ほかはすべて残してください。</translation>
    </message>
    <message>
        <source>The gate tower has walls 2 m thick, the moat keeps you away, and you have six shots.</source>
        <translation>門塔の壁は厚さ 2 m、堀があって近づけず、弾は六発です。</translation>
    </message>
    <message>
        <source>The bridge is steel, the pier is solid stone, and you have one charge.</source>
        <translation>橋は鋼鉄、橋脚は石の塊、爆薬は一つだけです。</translation>
    </message>
    <message>
        <source>The radio mast</source>
        <translation>電波塔</translation>
    </message>
    <message>
        <source>The mast is to be laid down in the gravel lane. It stands on a ball, and eight guys hold it.</source>
        <translation>マストを砂利道に寝かせてください。球の上に立ち、八本の支線で支えられています。</translation>
    </message>
    <message>
        <source>Lay the mast down in the lane</source>
        <translation>マストを道に寝かせる</translation>
    </message>
    <message>
        <source>Spare the houses</source>
        <translation>家々を守る</translation>
    </message>
    <message>
        <source>The chimney of the old works has to come down. There are houses all around, and only the lane is free.</source>
        <translation>古い工場の煙突を倒します。周りは家ばかりで、空いているのは小道だけです。</translation>
    </message>
    <message>
        <source>Powder kegs</source>
        <translation>火薬樽</translation>
    </message>
    <message>
        <source>Ten pillars are left of the old hall, and you have one charge. The quarry has left five kegs of powder by the cottage.</source>
        <translation>古い広間の柱が十本残っていて、爆薬は一つだけです。小屋のそばに採石場の火薬樽が五つあります。</translation>
    </message>
    <message>
        <source>Fell all ten pillars</source>
        <translation>十本の柱をすべて倒す</translation>
    </message>
    <message>
        <source>Spare the cottage</source>
        <translation>小屋を守る</translation>
    </message>
    <message>
        <source>The bell</source>
        <translation>鐘</translation>
    </message>
    <message>
        <source>The bell hangs over the glasshouse, drawn aside by a rope. It is to come down in the straw.</source>
        <translation>鐘はロープで横に引かれ、温室の上に吊られています。わらの中に降ろしてください。</translation>
    </message>
    <message>
        <source>Land the bell in the straw</source>
        <translation>鐘をわらの中に落とす</translation>
    </message>
    <message>
        <source>A heavy delivery</source>
        <translation>重い荷物</translation>
    </message>
    <message>
        <source>Two iron blocks of 58 tonnes each are to be set down on the old warehouse. Shore it up, and then let them come.</source>
        <translation>58 トンの鉄塊が二つ、古い倉庫の上に降ろされます。補強してから荷物を受け止めてください。</translation>
    </message>
    <message>
        <source>Have the warehouse carry both blocks</source>
        <translation>倉庫で二つの鉄塊を支える</translation>
    </message>
    <message>
        <source>Lose no part of the warehouse</source>
        <translation>倉庫をどこも壊さない</translation>
    </message>
    <message>
        <source>Three old fronts</source>
        <translation>三つの古い外壁</translation>
    </message>
    <message>
        <source>Only the fronts are left of these houses, and the yellow ties that hold them are about to come out. Keep all three standing.</source>
        <translation>これらの家は正面の壁しか残っておらず、支えている黄色い控えはまもなく外されます。三つとも立たせておいてください。</translation>
    </message>
    <message>
        <source>Have the fronts stand without their ties</source>
        <translation>控えなしで外壁を立たせておく</translation>
    </message>
    <message>
        <source>Let no front fall</source>
        <translation>外壁を一つも倒さない</translation>
    </message>
    <message>
        <source>Spare the market hall</source>
        <translation>市場の建物を守る</translation>
    </message>
    <message>
        <source>The crooked street</source>
        <translation>曲がった通り</translation>
    </message>
    <message>
        <source>The granary has to go, and the timber houses crowd it on every side but one.</source>
        <translation>穀物倉を取り壊します。一方を除いて、木組みの家が四方から迫っています。</translation>
    </message>
    <message>
        <source>Bring the granary below 9 m</source>
        <translation>穀物倉を 9 m 以下にする</translation>
    </message>
    <message>
        <source>Spare the timber houses</source>
        <translation>木組みの家を守る</translation>
    </message>
    <message>
        <source>Over the road</source>
        <translation>道路の上で</translation>
    </message>
    <message>
        <source>The pipes are too low for the new buses. Take out the part over the road, and leave the rest where it is.</source>
        <translation>配管が低すぎて新しいバスが通れません。道路の上の部分だけを取り除き、残りはそのままにしてください。</translation>
    </message>
    <message>
        <source>Take down the pipes over the road</source>
        <translation>道路の上の配管を降ろす</translation>
    </message>
    <message>
        <source>Keep the pipes on the left</source>
        <translation>左側の配管を残す</translation>
    </message>
    <message>
        <source>Keep the pipes on the right</source>
        <translation>右側の配管を残す</translation>
    </message>
    <message>
        <source>The silo</source>
        <translation>サイロ</translation>
    </message>
    <message>
        <source>Eight columns of reinforced concrete carry the silo, and four steel stays steady it. The mill behind it is still at work.</source>
        <translation>鉄筋コンクリートの柱八本がサイロを支え、四本の鋼の控えが押さえています。裏の製粉所はまだ稼働中です。</translation>
    </message>
    <message>
        <source>Bring the silo below 12 m</source>
        <translation>サイロを 12 m 以下にする</translation>
    </message>
    <message>
        <source>Spare the mill</source>
        <translation>製粉所を守る</translation>
    </message>
    <message>
        <source>Spare the cottages</source>
        <translation>両側の小屋を守る</translation>
    </message>
    <message>
        <source>There are houses on every side, so the highrise has to end up where it stands.</source>
        <translation>四方に家があるので、高層ビルはその場に崩さなければなりません。</translation>
    </message>
    <message>
        <source>A tower falls toward the legs that it has lost.</source>
        <translation>塔は失った脚の側へ倒れます。</translation>
    </message>
    <message>
        <source>Strike both legs on the side away from the cottage, and step aside.</source>
        <translation>小屋と反対側の脚を二本とも打ち、脇へよけてください。</translation>
    </message>
    <message>
        <source>A long lever makes more of a pull.</source>
        <translation>てこが長いほど、引く力は効きます。</translation>
    </message>
    <message>
        <source>Stand on the open side, further off than the wall is tall, and hook the cable on near the top.</source>
        <translation>空いている側で壁の高さより離れて立ち、てっぺん近くにケーブルを掛けてください。</translation>
    </message>
    <message>
        <source>A stone can topple one that is larger than itself.</source>
        <translation>石は自分より大きな石を倒せます。</translation>
    </message>
    <message>
        <source>Swing at the smallest stone, along the row.</source>
        <translation>いちばん小さな石に、列の向きに沿って鉄球を当ててください。</translation>
    </message>
    <message>
        <source>What carries the roof once the wall is gone?</source>
        <translation>壁がなくなったら、何が屋根を支えるでしょう？</translation>
    </message>
    <message>
        <source>A charge wrecks all within 2 m, props too.</source>
        <translation>爆薬は 2 m 以内のものを、支柱も含めてすべて壊します。</translation>
    </message>
    <message>
        <source>Set a prop in the middle of the hall, 3 m from the wall. Two charges at head height then open it.</source>
        <translation>壁から 3 m 離れた建物の中央に支柱を立て、頭の高さに爆薬を二つ付けてください。</translation>
    </message>
    <message>
        <source>Shots at its body only make dust.</source>
        <translation>胴体を撃っても、ほこりが立つだけです。</translation>
    </message>
    <message>
        <source>The engineer&apos;s view shows what carries the most.</source>
        <translation>構造表示で、どこがいちばん荷重を受けているか分かります。</translation>
    </message>
    <message>
        <source>Shoot the two pillars at the front of the gate.</source>
        <translation>門の手前の二本の柱を撃ってください。</translation>
    </message>
    <message>
        <source>Look at the far end. Does it rest on anything?</source>
        <translation>向こう側の端を見てください。何かに載っていますか？</translation>
    </message>
    <message>
        <source>A balance stays level only while its short arm is held down.</source>
        <translation>天秤は、短い腕が押さえられている間だけ水平でいられます。</translation>
    </message>
    <message>
        <source>Blow the one iron post that reaches the bridge, behind the pier.</source>
        <translation>橋脚の後ろで、橋まで届いている一本の鉄柱を爆破してください。</translation>
    </message>
    <message>
        <source>The mast leans. Where would it go if nothing held it?</source>
        <translation>マストは傾いています。支えがなければどちらへ倒れるでしょう？</translation>
    </message>
    <message>
        <source>Two guys that stand opposite each other make a hinge.</source>
        <translation>向かい合う二本の支線は蝶番になります。</translation>
    </message>
    <message>
        <source>Cut the three anchors behind the mast, as seen from the lane, and no others.</source>
        <translation>道から見てマストの後ろにある三つのアンカーだけを切ってください。</translation>
    </message>
    <message>
        <source>A tree is felled with a notch and a hinge.</source>
        <translation>木は受け口とつるを作って倒します。</translation>
    </message>
    <message>
        <source>It falls toward the middle of the notch, if enough is left on the far side.</source>
        <translation>反対側が十分に残っていれば、切り欠きの中央へ向かって倒れます。</translation>
    </message>
    <message>
        <source>Blow the corner that points down the lane, and the middle of the two walls beside it.</source>
        <translation>小道を向いた角と、その両隣の壁の中央を爆破してください。</translation>
    </message>
    <message>
        <source>A keg clears more than twice as far as your charge does.</source>
        <translation>樽の爆発は、手持ちの爆薬の二倍以上の距離に届きます。</translation>
    </message>
    <message>
        <source>A blast that reaches a keg sets it off.</source>
        <translation>爆風が届いた樽は誘爆します。</translation>
    </message>
    <message>
        <source>Put a keg down in the middle of each of the four bays, and stick the charge on one.</source>
        <translation>四つの柱間それぞれの中央に樽を置き、その一つに爆薬を付けてください。</translation>
    </message>
    <message>
        <source>Once the stake is gone, the bell swings. Watch where it stands still.</source>
        <translation>杭がなくなると鐘は揺れます。どこで止まるか見てください。</translation>
    </message>
    <message>
        <source>A charge can wait: drag it along the strip of time.</source>
        <translation>爆薬は待てます。時間バーの上でドラッグしてください。</translation>
    </message>
    <message>
        <source>Blow the stake at once, and the yoke at the top of the steps just under three seconds later.</source>
        <translation>杭をすぐに爆破し、階段の上の吊り木を三秒弱あとに爆破してください。</translation>
    </message>
    <message>
        <source>The floors hardly carry more than themselves.</source>
        <translation>床は自分の重さを支えるのがやっとです。</translation>
    </message>
    <message>
        <source>A prop only hands its load on to what it stands on.</source>
        <translation>支柱は、荷重を足元に伝えるだけです。</translation>
    </message>
    <message>
        <source>Under each block, set one prop upstairs and another right below it.</source>
        <translation>それぞれの鉄塊の下で、二階に支柱を一本、その真下にもう一本立ててください。</translation>
    </message>
    <message>
        <source>Each front wants to tip into the street.</source>
        <translation>どの外壁も通りの側へ倒れようとしています。</translation>
    </message>
    <message>
        <source>A plank is 8 m long at most, and the street is wider than that.</source>
        <translation>板は最長 8 m で、通りの幅はそれより広いです。</translation>
    </message>
    <message>
        <source>From each bay window, lay a plank across to a pier of the market hall.</source>
        <translation>それぞれの出窓から、市場の建物の柱へ板を渡してください。</translation>
    </message>
    <message>
        <source>Nine posts are too many for your blows, and too strong for the winch.</source>
        <translation>九本の柱は、打ち倒すには多すぎ、ウインチで引くには強すぎます。</translation>
    </message>
    <message>
        <source>It tips most easily over the row of posts that lies under its middle.</source>
        <translation>中央の下にある柱の列を支点にすると、いちばん楽に倒れます。</translation>
    </message>
    <message>
        <source>Strike the three posts on the side of the square, and pull at its top from there.</source>
        <translation>広場側の三本の柱を打ち、そちらから頂部を引いてください。</translation>
    </message>
    <message>
        <source>The pipes hold as a bridge. Will their ends hold as two arms?</source>
        <translation>配管は橋としてなら持ちます。両端が二本の腕になっても持つでしょうか？</translation>
    </message>
    <message>
        <source>The cross pieces let one prop carry both pipes.</source>
        <translation>横材があるので、一本の支柱で両方の配管を支えられます。</translation>
    </message>
    <message>
        <source>Prop the cross piece on either side of the road, and then cut both pipes just inside the props.</source>
        <translation>道路の両側で横材を支え、支柱のすぐ内側で両方の配管を切ってください。</translation>
    </message>
    <message>
        <source>Reinforced concrete bends long before it lets go, so half a cut does nothing.</source>
        <translation>鉄筋コンクリートは壊れる前に大きく粘るので、半端に切っても効きません。</translation>
    </message>
    <message>
        <source>No charge harms the blue steel. A thin stay can pull, but it cannot push.</source>
        <translation>青い鋼に爆薬は効きません。細い控えは引くことはできても、押すことはできません。</translation>
    </message>
    <message>
        <source>Cut the two stays on the side of the mill, and blow all four columns on the other side.</source>
        <translation>製粉所側の二本の控えを切り、反対側の四本の柱をすべて爆破してください。</translation>
    </message>
    <message>
        <source>It leans toward whatever goes first.</source>
        <translation>先に壊れた側へ傾きます。</translation>
    </message>
    <message>
        <source>What is cut alike on all sides sinks straight down.</source>
        <translation>どの側も同じように切れば、まっすぐ沈みます。</translation>
    </message>
    <message>
        <source>Blow the column in the centre and the one in the middle of each side, all at once.</source>
        <translation>中心の柱と、各辺の中央の柱を同時に爆破してください。</translation>
    </message>
    <message>
        <source>Let it fall into the lane</source>
        <translation>小道に倒す</translation>
    </message>
    <message>
        <source>Before the earthquake</source>
        <translation>地震の前に</translation>
    </message>
    <message>
        <source>An earthquake is coming, and the watchtower is too slender for it. Brace it, so that it keeps its footing.</source>
        <translation>地震が来ますが、見張り塔は細すぎて耐えられません。倒れないように補強してください。</translation>
    </message>
    <message>
        <source>The town wall is stout enough to hold the tower as well.</source>
        <translation>城壁は頑丈なので、塔も支えられます。</translation>
    </message>
    <message>
        <source>The ground will shake along both arms of the wall, and a plank holds only along its length.</source>
        <translation>地面は城壁の両方の向きに揺れます。板が効くのは長さの方向だけです。</translation>
    </message>
    <message>
        <source>Lay one plank from the tower to each parapet, as high up as it will meet it.</source>
        <translation>塔から両方の胸壁へ、届く範囲でいちばん高い位置に板を 1 枚ずつ渡します。</translation>
    </message>
    <message>
        <source>Have the tower stand through the earthquake</source>
        <translation>塔を地震に耐えさせる</translation>
    </message>
    <message>
        <source>Spare the town wall</source>
        <translation>城壁を壊さない</translation>
    </message>
    <message>
        <source>With the wind</source>
        <translation>風に乗せて</translation>
    </message>
    <message>
        <source>The mast is to come down in the ploughed field, but your torch reaches only the legs and stays on the other side. A storm is on its way.</source>
        <translation>マストを畑に倒したいのですが、トーチが届くのは反対側の脚と支柱だけです。嵐が近づいています。</translation>
    </message>
    <message>
        <source>Without its two legs, its own weight takes the mast toward the cottages.</source>
        <translation>2 本の脚がないと、マストは自重で家のほうへ倒れます。</translation>
    </message>
    <message>
        <source>The storm blows toward the field for twenty seconds, and pushes harder than that weight pulls.</source>
        <translation>嵐は 20 秒間、畑に向かって吹き、自重よりも強く押します。</translation>
    </message>
    <message>
        <source>Cut both stays, let the storm come, and cut both legs while it blows.</source>
        <translation>両方の支柱を切ってから嵐を来させ、吹いている間に両方の脚を切ります。</translation>
    </message>
    <message>
        <source>Lay the mast down in the field</source>
        <translation>マストを畑に倒す</translation>
    </message>
</context>
<context>
    <name>GameWording</name>
    <message>
        <source>Sledgehammer</source>
        <translation>大ハンマー</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>爆薬</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>ランチャー</translation>
    </message>
    <message>
        <source>Winch</source>
        <translation>ウインチ</translation>
    </message>
    <message>
        <source>Wrecking ball</source>
        <translation>鉄球</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>支柱</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>板</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>手</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Crushed</source>
        <translation>押しつぶされました</translation>
    </message>
    <message>
        <source>You fell too far</source>
        <translation>高すぎる所から落ちました</translation>
    </message>
    <message>
        <source>Caught in the blast</source>
        <translation>爆発に巻き込まれました</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>お見事！</translation>
    </message>
    <message>
        <source>That was to be spared</source>
        <translation>守るべきものを壊しました</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>Out of tools</source>
        <translation>道具がなくなりました</translation>
    </message>
    <message>
        <source>Keep your distance, or switch harm off.</source>
        <translation>距離を取るか、ダメージをオフにしてください。</translation>
    </message>
    <message>
        <source>Tools used: %L1. Time: %2.</source>
        <translation>使った道具: %L1、時間: %2</translation>
    </message>
    <message>
        <source>Do it with %L1 for another star.</source>
        <translation>%L1 個でできれば星がもうひとつ増えます。</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>失敗: %1</translation>
    </message>
    <message>
        <source>Not done: %1</source>
        <translation>未達成: %1</translation>
    </message>
    <message>
        <source>Cutting torch</source>
        <translation>切断トーチ</translation>
    </message>
    <message>
        <source>%1 up to %L2</source>
        <translation>%1 %L2 個まで</translation>
    </message>
    <message>
        <source>Tools for the stars: %1</source>
        <translation>星に必要な道具数: %1</translation>
    </message>
</context>
<context>
    <name>OtherNames</name>
    <message>
        <source>load</source>
        <translation>読み込む、ロード</translation>
    </message>
    <message>
        <source>exit, close</source>
        <translation>閉じる、やめる</translation>
    </message>
    <message>
        <source>autosave, backup, restore</source>
        <translation>自動保存、バックアップ、復元</translation>
    </message>
    <message>
        <source>glTF, GLB, vox, Blender, Godot, Unity</source>
        <translation>glTF、GLB、vox、Blender、Godot、Unity</translation>
    </message>
    <message>
        <source>HTML, browser, publish, share</source>
        <translation>HTML、ブラウザー、公開、共有</translation>
    </message>
    <message>
        <source>clone, copy</source>
        <translation>クローン、コピー</translation>
    </message>
    <message>
        <source>remove, erase</source>
        <translation>消去、取り除く</translation>
    </message>
    <message>
        <source>settings, options, keys, shortcuts</source>
        <translation>設定、オプション、キー、ショートカット</translation>
    </message>
    <message>
        <source>deselect, clear</source>
        <translation>選択解除、クリア</translation>
    </message>
    <message>
        <source>rotate, spin, counterclockwise</source>
        <translation>回転、回す、反時計回り</translation>
    </message>
    <message>
        <source>rotate, spin, clockwise</source>
        <translation>回転、回す、時計回り</translation>
    </message>
    <message>
        <source>flip, reflect</source>
        <translation>反転、ミラー</translation>
    </message>
    <message>
        <source>symmetry</source>
        <translation>対称、シンメトリー</translation>
    </message>
    <message>
        <source>replace material, texture, colour, color</source>
        <translation>マテリアルの置換、テクスチャ、色</translation>
    </message>
    <message>
        <source>group, combine, separate</source>
        <translation>グループ、まとめる、分離</translation>
    </message>
    <message>
        <source>merge, join</source>
        <translation>統合、結合</translation>
    </message>
    <message>
        <source>instance, component, linked group</source>
        <translation>インスタンス、コンポーネント、リンクグループ</translation>
    </message>
    <message>
        <source>make unique, ungroup, unpack</source>
        <translation>独立させる、グループ解除、展開</translation>
    </message>
    <message>
        <source>repair, fix, strengthen</source>
        <translation>修復、直す、補強</translation>
    </message>
    <message>
        <source>pick, move, translate</source>
        <translation>選ぶ、移動、平行移動</translation>
    </message>
    <message>
        <source>build, draw, brush, cube</source>
        <translation>建てる、描く、ブラシ、立方体</translation>
    </message>
    <message>
        <source>bevel, chamfer, round, slope</source>
        <translation>ベベル、面取り、丸める、斜面</translation>
    </message>
    <message>
        <source>hole, carve, subtract</source>
        <translation>穴、くり抜く、減算</translation>
    </message>
    <message>
        <source>sculpt, landscape, dig, raise, smooth</source>
        <translation>スカルプト、地形、掘る、盛る、ならす</translation>
    </message>
    <message>
        <source>road, river</source>
        <translation>道路、川</translation>
    </message>
    <message>
        <source>trees, grass, plants, foliage</source>
        <translation>木、草、植物、植生</translation>
    </message>
    <message>
        <source>light, lamp, prop, trigger, object</source>
        <translation>ライト、ランプ、小道具、トリガー、オブジェクト</translation>
    </message>
    <message>
        <source>rope, hinge, joint, constraint</source>
        <translation>ロープ、ヒンジ、ジョイント、拘束</translation>
    </message>
    <message>
        <source>player start</source>
        <translation>プレイヤーの開始位置</translation>
    </message>
    <message>
        <source>ruler, distance</source>
        <translation>定規、距離</translation>
    </message>
    <message>
        <source>explode, explosion, bomb, destroy</source>
        <translation>爆発、爆弾、破壊</translation>
    </message>
    <message>
        <source>shoot, cannon</source>
        <translation>撃つ、大砲</translation>
    </message>
    <message>
        <source>clip, section, cutaway</source>
        <translation>クリップ、断面、切り欠き</translation>
    </message>
    <message>
        <source>resize, scale, dimensions</source>
        <translation>サイズ変更、拡大縮小、寸法</translation>
    </message>
    <message>
        <source>stop, end</source>
        <translation>停止、終了</translation>
    </message>
    <message>
        <source>walk, first person, game</source>
        <translation>歩く、一人称、ゲーム</translation>
    </message>
    <message>
        <source>play, start, pause, resume</source>
        <translation>再生、開始、一時停止、再開</translation>
    </message>
    <message>
        <source>restart, rewind</source>
        <translation>やり直す、巻き戻し</translation>
    </message>
    <message>
        <source>bake, apply</source>
        <translation>ベイク、適用</translation>
    </message>
    <message>
        <source>record, test</source>
        <translation>記録、テスト</translation>
    </message>
    <message>
        <source>diff</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>video, movie, GIF, WebM, render</source>
        <translation>ビデオ、動画、GIF、WebM、レンダリング</translation>
    </message>
    <message>
        <source>focus, zoom, fit, centre, center</source>
        <translation>フォーカス、ズーム、全体表示、中央</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>plan, map, orthographic</source>
        <translation>平面図、地図、平行投影</translation>
    </message>
    <message>
        <source>split, quad, panes</source>
        <translation>分割、四面図、ペイン</translation>
    </message>
    <message>
        <source>help, mouse, keys</source>
        <translation>ヘルプ、マウス、キー</translation>
    </message>
    <message>
        <source>gallery, examples</source>
        <translation>ギャラリー, サンプル</translation>
    </message>
    <message>
        <source>align, snap, street</source>
        <translation>整列, スナップ, 通り</translation>
    </message>
    <message>
        <source>align, work plane, local axes</source>
        <translation>整列, 作業平面, ローカル軸</translation>
    </message>
    <message>
        <source>seismic, shake, record, accelerogram</source>
        <translation>地震動, 揺れ, 記録, 加速度記録</translation>
    </message>
    <message>
        <source>storm, gale, hurricane</source>
        <translation>嵐, 強風, 台風</translation>
    </message>
    <message>
        <source>schematic, Litematica, WorldEdit, structure</source>
        <translation>スケマティック、Litematica、WorldEdit、ストラクチャー</translation>
    </message>
</context>
<context>
    <name>Seismogram</name>
    <message>
        <source>Ground, peak %L1 g</source>
        <translation>地動、最大 %L1 g</translation>
    </message>
    <message>
        <source>Wind, peak %L1 m/s</source>
        <translation>風、最大 %L1 m/s</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Rubble is in the way</source>
        <translation>瓦礫が邪魔しています</translation>
    </message>
    <message>
        <source>Another block is in the way</source>
        <translation>別のブロックが邪魔しています</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Repaint</source>
        <translation>塗り替え</translation>
    </message>
    <message>
        <source>Rechisel</source>
        <translation>削り直し</translation>
    </message>
    <message>
        <source>Drawing needs OpenGL 3.3, which this display does not offer. The other commands work without it.</source>
        <translation>描画には OpenGL 3.3 が必要ですが、このディスプレイでは使えません。ほかのコマンドはそのまま動作します。</translation>
    </message>
    <message>
        <source>{0} × {1} m, {2} m high</source>
        <translation>{0} × {1} m、高さ {2} m</translation>
    </message>
    <message>
        <source>{0} is unknown; did you mean {1}? Known: {2}</source>
        <translation>{0} は不明です。{1} の誤りではありませんか。使える名前: {2}</translation>
    </message>
    <message>
        <source>a colour such as #a0483c</source>
        <translation>#a0483c のような色</translation>
    </message>
    <message>
        <source>the UTF-16 text is cut short</source>
        <translation>UTF-16 のテキストが途中で切れています</translation>
    </message>
    <message>
        <source>this is not valid UTF-16</source>
        <translation>正しい UTF-16 ではありません</translation>
    </message>
    <message>
        <source>line {0}, column {1}</source>
        <translation>{0} 行 {1} 列</translation>
    </message>
    <message>
        <source>the file is cut short or damaged: {0} bytes should follow, and {1} do</source>
        <translation>ファイルが途中で切れているか壊れています。{0} バイト続くはずですが、{1} バイトしかありません</translation>
    </message>
    <message>
        <source>the scene holds more than the limit of {0} blocks</source>
        <translation>シーンが上限の {0} ブロックを超えています</translation>
    </message>
    <message>
        <source>node {0}</source>
        <translation>ノード {0}</translation>
    </message>
    <message>
        <source>the scene refers to this node, but the file lacks it</source>
        <translation>シーンが参照しているこのノードがファイルにありません</translation>
    </message>
    <message>
        <source>the scene graph loops back to this node</source>
        <translation>シーングラフがこのノードで循環しています</translation>
    </message>
    <message>
        <source>nested deeper than the limit of {0}</source>
        <translation>入れ子が上限の {0} 段を超えています</translation>
    </message>
    <message>
        <source>this shows model {0}, but the file has {1}</source>
        <translation>モデル {0} を参照していますが、ファイル内のモデルは {1} 個です</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0}～{1}</translation>
    </message>
    <message>
        <source>That is above the slice</source>
        <translation>スライスより上です</translation>
    </message>
    <message>
        <source>This acts on a copy of the level. Shift+F5 gives the level back.</source>
        <translation>レベルのコピーに作用します。Shift+F5 で元のレベルに戻ります。</translation>
    </message>
    <message>
        <source>stands</source>
        <translation>立ったまま</translation>
    </message>
    <message>
        <source>is loose</source>
        <translation>外れており</translation>
    </message>
    <message>
        <source>is gone</source>
        <translation>なくなっており</translation>
    </message>
    <message>
        <source>The collapses do not part: all blocks that both levels have fare alike.</source>
        <translation>崩壊に違いはありません。両方のレベルにあるブロックはすべて同じ経過をたどります。</translation>
    </message>
    <message>
        <source>The collapses part at frame {0}, with the block of {1} that began at {2}.</source>
        <translation>崩壊はフレーム {0} で分かれます。{2} にあった {1} のブロックです。</translation>
    </message>
    <message>
        <source>It takes another path.</source>
        <translation>このブロックは別の経路をたどります。</translation>
    </message>
    <message>
        <source>In the old run it {0}, and in the new it {1}.</source>
        <translation>旧: {0}、新: {1}、異なります。</translation>
    </message>
    <message>
        <source>Blocks: {0} added, {1} removed, {2} changed.</source>
        <translation>ブロック: 追加 {0}、削除 {1}、変更 {2}。</translation>
    </message>
    <message>
        <source>The terrain differs.</source>
        <translation>地形が異なります。</translation>
    </message>
    <message>
        <source>The rules differ.</source>
        <translation>ルールが異なります。</translation>
    </message>
    <message>
        <source>The actions differ.</source>
        <translation>アクションが異なります。</translation>
    </message>
    <message>
        <source>no blocks</source>
        <translation>ブロックなし</translation>
    </message>
    <message>
        <source>all blocks</source>
        <translation>すべてのブロック</translation>
    </message>
    <message>
        <source>{0} in the box from {1}, at frame {2}</source>
        <translation>フレーム {2} で範囲 {1} にある {0}</translation>
    </message>
    <message>
        <source>{0}, at frame {1}</source>
        <translation>フレーム {1} の {0}</translation>
    </message>
    <message>
        <source>offending blocks: {0}, within {1}</source>
        <translation>条件に反するブロック: {0} 個、範囲 {1}</translation>
    </message>
    <message>
        <source>offending blocks: {0} from {1}, within {2}</source>
        <translation>条件に反するブロック: {1} の {0} 個、範囲 {2}</translation>
    </message>
    <message>
        <source>offending blocks: {0} from {1} and {2} others, within {3}</source>
        <translation>条件に反するブロック: {1} の {0} 個とその他 {2} 個、範囲 {3}</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>爆薬</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>トリガー</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>{0} in the zone {1}, at frame {2}</source>
        <translation>ゾーン {1} 内の {0}（フレーム {2}）</translation>
    </message>
    <message>
        <source>{0} m</source>
        <translation>{0} m</translation>
    </message>
    <message>
        <source>there is no scenario {0}; this level has none</source>
        <translation>シナリオ {0} はありません。このレベルにはシナリオがありません</translation>
    </message>
    <message>
        <source>a loss: {0} fails at frame {1}</source>
        <translation>敗北: フレーム {1} で {0} に失敗</translation>
    </message>
    <message>
        <source>a loss: it uses more than {0} of the tool {1}</source>
        <translation>敗北: 道具 {1} を {0} 個より多く使用</translation>
    </message>
    <message>
        <source>a loss: {0} is not met in time</source>
        <translation>敗北: {0} が時間内に達成されない</translation>
    </message>
    <message>
        <source>no sample of the file has a height</source>
        <translation>ファイルのどのサンプルにも高さがありません</translation>
    </message>
    <message>
        <source>{0} is no place in a Minecraft world</source>
        <translation>{0} は Minecraft のワールド内の位置ではありません</translation>
    </message>
    <message>
        <source>{0} x {1} x {2} is over the limit of {3} places</source>
        <translation>{0} x {1} x {2} は上限の {3} セルを超えています</translation>
    </message>
    <message>
        <source>the size calls for {0} entries, but there are {1}</source>
        <translation>サイズからは {0} 個の項目が必要ですが、{1} 個あります</translation>
    </message>
    <message>
        <source>this build of Corbel has no web player. Install the package, or run scripts/build-player in Corbel&apos;s source, which fetches Emscripten</source>
        <translation>この Corbel には Web プレーヤーがありません。パッケージをインストールするか、Corbel のソースで scripts/build-player を実行してください（Emscripten を取得します）</translation>
    </message>
    <message>
        <source>Scenario {0}</source>
        <translation>シナリオ {0}</translation>
    </message>
    <message>
        <source>The hashes at the end differ.</source>
        <translation>終了時のハッシュが異なります。</translation>
    </message>
    <message>
        <source>it is damaged in a way that crashed the reader</source>
        <translation>破損しており、読み込みプログラムが異常終了しました</translation>
    </message>
    <message>
        <source>it is cut short or damaged: {0}</source>
        <translation>途中で切れているか破損しています: {0}</translation>
    </message>
    <message>
        <source>it is damaged, or needs over the limit of {0} MiB</source>
        <translation>破損しているか、上限の {0} MiB を超えるメモリが必要です</translation>
    </message>
    <message>
        <source>it is damaged, or needs over the limit of {0} s</source>
        <translation>破損しているか、上限の {0} 秒を超える時間が必要です</translation>
    </message>
    <message>
        <source>this cannot be read as {0}: {1}</source>
        <translation>{0} として読み込めません: {1}</translation>
    </message>
    <message>
        <source>a face needs three corners</source>
        <translation>面には頂点が 3 つ必要です</translation>
    </message>
    <message>
        <source>the file is cut short: it does not end with endsolid</source>
        <translation>ファイルが途中で切れています。endsolid で終わっていません</translation>
    </message>
    <message>
        <source>the file has no triangles</source>
        <translation>ファイルに三角形がありません</translation>
    </message>
    <message>
        <source>rubble and links ({0}%)</source>
        <translation>がれきとリンク（{0}%）</translation>
    </message>
    <message>
        <source>the {0} of {1} ({2}%)</source>
        <translation>{1}の{0}（{2}%）</translation>
    </message>
    <message>
        <source>{0} ({1}%)</source>
        <translation>{0}（{1}%）</translation>
    </message>
    <message>
        <source>a slab</source>
        <translation>床板</translation>
    </message>
    <message>
        <source>a beam</source>
        <translation>梁</translation>
    </message>
    <message>
        <source>a wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>a post</source>
        <translation>柱</translation>
    </message>
    <message>
        <source>fails in bending</source>
        <translation>曲げで壊れます</translation>
    </message>
    <message>
        <source>is crushed</source>
        <translation>押しつぶされます</translation>
    </message>
    <message>
        <source>shears off</source>
        <translation>せん断で壊れます</translation>
    </message>
    <message>
        <source>tips over</source>
        <translation>転倒します</translation>
    </message>
    <message>
        <source>buckles</source>
        <translation>座屈します</translation>
    </message>
    <message>
        <source>is torn apart</source>
        <translation>引きちぎられます</translation>
    </message>
    <message>
        <source>In {0}, {1} of {2} {3}, at {4:.2f} times its limit.</source>
        <translation>{0}では、{2}の{1}が{3}（限界の{4:.2f}倍）。</translation>
    </message>
    <message>
        <source>The weight is that of {0}.</source>
        <translation>重さの内訳は{0}です。</translation>
    </message>
    <message>
        <source>Put a post under it: load {0:.2f}</source>
        <translation>下に柱を立てる：負荷 {0:.2f}</translation>
    </message>
    <message>
        <source>Put {0} posts under it: load {1:.2f}</source>
        <translation>下に柱を{0}本立てる：負荷 {1:.2f}</translation>
    </message>
    <message>
        <source>Make it {0:.3g} m thicker: load {1:.2f}</source>
        <translation>{0:.3g} m 厚くする：負荷 {1:.2f}</translation>
    </message>
    <message>
        <source>Make it of {0}: load {1:.2f}</source>
        <translation>{0}に替える：負荷 {1:.2f}</translation>
    </message>
    <message>
        <source>no trigger has the zone {0}, so there is no ordeal</source>
        <translation>ゾーン {0} を持つトリガーがないため、試練はありません</translation>
    </message>
    <message>
        <source>this is no plan; one begins with &quot;corbel-plan&quot;</source>
        <translation>これは計画ではありません。計画は &quot;corbel-plan&quot; で始まります</translation>
    </message>
    <message>
        <source>the plan is cut short; copy all of it</source>
        <translation>計画が途中で切れています。全体をコピーしてください</translation>
    </message>
    <message>
        <source>the plan is damaged: its checksum does not match</source>
        <translation>計画が壊れています: チェックサムが一致しません</translation>
    </message>
    <message>
        <source>sound up to {0}</source>
        <translation>{0} まで無傷</translation>
    </message>
    <message>
        <source>cracks at {0}, first at {1}</source>
        <translation>{0} でひび割れ (最初は {1})</translation>
    </message>
    <message>
        <source>sheds at {0}</source>
        <translation>{0} で一部が落下</translation>
    </message>
    <message>
        <source>falls at {0}</source>
        <translation>{0} で倒壊</translation>
    </message>
    <message>
        <source>stands up to {0}</source>
        <translation>{0} まで倒壊せず</translation>
    </message>
    <message>
        <source>elements whose shapes cannot be made, or lie outside the world: {0}; {1}</source>
        <translation>形を作れないか、ワールドの外にある要素: {0} 個。{1}</translation>
    </message>
</context>
<context>
    <name>corbel::ActionDialog</name>
    <message>
        <source>Move action</source>
        <translation>アクションを移動</translation>
    </message>
    <message>
        <source>Move by x, y, z</source>
        <translation>移動量 x, y, z</translation>
    </message>
    <message>
        <source>&amp;Frame</source>
        <translation>フレーム(&amp;F)</translation>
    </message>
</context>
<context>
    <name>corbel::BuildDock</name>
    <message>
        <source>Height of the slice</source>
        <translation>スライスの高さ</translation>
    </message>
    <message>
        <source>Axis of the mirror plane</source>
        <translation>ミラー面の軸</translation>
    </message>
    <message>
        <source>Place of the mirror plane</source>
        <translation>ミラー面の位置</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>%1° (%2 in %3)</source>
        <translation>%1°（%2 対 %3）</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>勾配</translation>
    </message>
    <message>
        <source>Arches</source>
        <translation>アーチの数</translation>
    </message>
    <message>
        <source>By its length</source>
        <translation>長さに合わせる</translation>
    </message>
    <message>
        <source>One beam</source>
        <translation>梁 1 本</translation>
    </message>
    <message>
        <source>Row of joists</source>
        <translation>根太の列</translation>
    </message>
    <message>
        <source>Roof truss</source>
        <translation>屋根トラス</translation>
    </message>
    <message>
        <source>Bridge truss</source>
        <translation>橋のトラス</translation>
    </message>
    <message>
        <source>Bays and storeys</source>
        <translation>スパンと階</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Storeys</source>
        <translation>階数</translation>
    </message>
    <message>
        <source>Rafter, 50 × 150</source>
        <translation>垂木 50 × 150</translation>
    </message>
    <message>
        <source>Joist, 100 × 200</source>
        <translation>根太 100 × 200</translation>
    </message>
    <message>
        <source>Post, 200 × 200</source>
        <translation>柱 200 × 200</translation>
    </message>
    <message>
        <source>Pole, 250</source>
        <translation>丸太 250</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>入力値</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>断面</translation>
    </message>
    <message>
        <source>Width in mm</source>
        <translation>幅 (mm)</translation>
    </message>
    <message>
        <source>Depth in mm</source>
        <translation>せい (mm)</translation>
    </message>
    <message>
        <source>Wall in mm</source>
        <translation>肉厚 (mm)</translation>
    </message>
    <message>
        <source>In mm</source>
        <translation>寸法 (mm)</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚さ</translation>
    </message>
    <message>
        <source>One block</source>
        <translation>1 ブロック</translation>
    </message>
    <message>
        <source>Timber frame</source>
        <translation>木骨造</translation>
    </message>
    <message>
        <source>Doorways</source>
        <translation>出入口</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>扉なし</translation>
    </message>
    <message>
        <source>With doors</source>
        <translation>扉あり</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>窓</translation>
    </message>
    <message>
        <source>Bare</source>
        <translation>よろい戸なし</translation>
    </message>
    <message>
        <source>With shutters</source>
        <translation>よろい戸あり</translation>
    </message>
</context>
<context>
    <name>corbel::BuildingInspector</name>
    <message>
        <source>Loose: a piece from the start</source>
        <translation>固定しない：最初から破片として扱う</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Lowest corner: x, in metres</source>
        <translation>最小の角：x（メートル）</translation>
    </message>
    <message>
        <source>Lowest corner: y, in metres</source>
        <translation>最小の角：y（メートル）</translation>
    </message>
    <message>
        <source>Lowest corner: z, in metres</source>
        <translation>最小の角：z（メートル）</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Turn about y</source>
        <translation>y 軸まわりの回転</translation>
    </message>
    <message>
        <source>Tilt about x</source>
        <translation>x 軸まわりの傾き</translation>
    </message>
    <message>
        <source>Tilt about z</source>
        <translation>z 軸まわりの傾き</translation>
    </message>
    <message>
        <source>Make building loose</source>
        <translation>建物の固定を外す</translation>
    </message>
    <message>
        <source>Fix building in place</source>
        <translation>建物を固定する</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大きさ</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>所属先</translation>
    </message>
    <message>
        <source>%L1 × %L2 m, %L3 m high</source>
        <translation>%L1 × %L2 m、高さ %L3 m</translation>
    </message>
    <message>
        <source>Swings at</source>
        <translation>固有振動数</translation>
    </message>
</context>
<context>
    <name>corbel::ChallengeDock</name>
    <message>
        <source>Goals</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>制限時間</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>プレイする</translation>
    </message>
    <message>
        <source>New challenge</source>
        <translation>新しいチャレンジ</translation>
    </message>
    <message>
        <source>Add goal…</source>
        <translation>目標を追加…</translation>
    </message>
    <message>
        <source>Spare…</source>
        <translation>守るもの…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Tools for %1</source>
        <translation>%1 の道具数</translation>
    </message>
    <message>
        <source>A challenge can have at most %L1 of these</source>
        <translation>チャレンジに設定できるのは最大 %L1 個です</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Thing to spare</source>
        <translation>守るもの</translation>
    </message>
    <message>
        <source>Select a building or draw a zone, and add a goal. That makes the level a challenge.</source>
        <translation>建物を選ぶかゾーンを描いて、目標を追加してください。レベルがチャレンジになります。</translation>
    </message>
    <message>
        <source>It has no solution yet. Play it, win, and keep that game.</source>
        <translation>まだ解答がありません。プレイして勝ち、そのゲームを保存してください。</translation>
    </message>
    <message>
        <source>Its solution is the scenario %1.</source>
        <translation>解答はシナリオ %1 です。</translation>
    </message>
    <message>
        <source>Zone of the ordeal</source>
        <translation>試練のゾーン</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>One hint a line, from the gentlest to the plainest</source>
        <translation>一行に一つ、控えめなヒントから順に</translation>
    </message>
</context>
<context>
    <name>corbel::ChiselDock</name>
    <message>
        <source>Turn about the upright axis</source>
        <translation>垂直軸まわりに回転</translation>
    </message>
    <message>
        <source>Tip over</source>
        <translation>倒す</translation>
    </message>
    <message>
        <source>Flip left and right</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Flip upside down</source>
        <translation>上下反転</translation>
    </message>
</context>
<context>
    <name>corbel::CommandSearch</name>
    <message>
        <source>Find a command</source>
        <translation>コマンドを検索</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>コマンド名の一部を入力</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
</context>
<context>
    <name>corbel::Commands</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;window</source>
        <translation>新しいウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Open an &amp;example</source>
        <translation>サンプルを開く(&amp;E)</translation>
    </message>
    <message>
        <source>Hillside village</source>
        <translation>丘の村</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城</translation>
    </message>
    <message>
        <source>Gorge</source>
        <translation>峡谷</translation>
    </message>
    <message>
        <source>Re&amp;cover unsaved work…</source>
        <translation>未保存の作業を復元(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>言語(&amp;G)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>German and Japanese are model-translated</source>
        <translation>ドイツ語と日本語は言語モデルによる翻訳です</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Frame the selection or the level</source>
        <translation>選択範囲またはレベル全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>&amp;Marching cubes</source>
        <translation>マーチングキューブ(&amp;M)</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>ワイヤーフレーム(&amp;W)</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>画質(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>自動(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Low</source>
        <translation>低(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;High</source>
        <translation>高(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Docks</source>
        <translation>ドック(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Press %1 to see what falls, and %2 to go back to editing.
Drag with the left button to build, and with Shift to erase.
Hold the right button to look around, and fly with W, A, S and D.</source>
        <translation>%1 で崩れる様子を再生し、%2 で編集に戻ります。
左ドラッグで建て、Shift を押しながらで消します。
右ボタンを押したまま見回し、W・A・S・D で移動します。</translation>
    </message>
    <message>
        <source>All controls</source>
        <translation>操作一覧</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>了解</translation>
    </message>
    <message>
        <source>Right button: look around, with W, A, S, D, Q and E to fly and Shift to hurry
Middle button: pan
Alt or Ctrl + right button: orbit
Wheel: zoom toward the cursor</source>
        <translation>右ボタン: 見回す（W・A・S・D・Q・E で移動、Shift で加速）
中ボタン: 平行移動
Alt または Ctrl + 右ボタン: 周回
ホイール: カーソルに向かってズーム</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Controls</source>
        <translation>操作方法(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;About Corbel</source>
        <translation>Corbel について(&amp;A)</translation>
    </message>
    <message>
        <source>Corbel %1</source>
        <translation>Corbel %1</translation>
    </message>
    <message>
        <source>An editor for block buildings that stand or fall, under the MIT licence. It uses Qt %1 under the LGPL.</source>
        <translation>立つことも崩れることもあるブロック建築のエディターです（MIT ライセンス）。Qt %1 を LGPL のもとで使用しています。</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>元に戻す(&amp;U): %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>やり直す(&amp;R): %1</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>コピーしています</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>貼り付けています</translation>
    </message>
    <message>
        <source>The clipboard holds no blocks</source>
        <translation>クリップボードにブロックがありません</translation>
    </message>
    <message>
        <source>The clipboard&apos;s blocks are damaged: %1</source>
        <translation>クリップボードのブロックが壊れています: %1</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Repeat the &amp;last step</source>
        <translation>直前の操作を繰り返す(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+X</source>
        <translation>Ctrl+X</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+C</source>
        <translation>Ctrl+C</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+V</source>
        <translation>Ctrl+V</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>複製(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>D&amp;elete</source>
        <translation>削除(&amp;E)</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>環境設定(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>&amp;Turn left</source>
        <translation>左に回転(&amp;T)</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Turn &amp;right</source>
        <translation>右に回転(&amp;R)</translation>
    </message>
    <message>
        <source>Shift+R</source>
        <translation>Shift+R</translation>
    </message>
    <message>
        <source>M&amp;irror</source>
        <translation>反転(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Mo&amp;ve</source>
        <translation>移動(&amp;V)</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左へ移動</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Left</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右へ移動</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Right</translation>
    </message>
    <message>
        <source>Move away</source>
        <translation>奥へ移動</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Up</translation>
    </message>
    <message>
        <source>Move closer</source>
        <translation>手前へ移動</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Down</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>PgUp</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>PgDown</source>
        <translation>PgDown</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Regroup</source>
        <translation>所属を変更</translation>
    </message>
    <message>
        <source>Move the selected blocks into:</source>
        <translation>選択したブロックの移動先:</translation>
    </message>
    <message>
        <source>Select a building first, or point at one</source>
        <translation>先に建物を選択するか、カーソルを合わせてください</translation>
    </message>
    <message>
        <source>Extend foundations</source>
        <translation>基礎を延長</translation>
    </message>
    <message>
        <source>Se&amp;lection</source>
        <translation>選択(&amp;L)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+A</source>
        <translation>Ctrl+A</translation>
    </message>
    <message>
        <source>Select &amp;none</source>
        <translation>選択を解除(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Select the whole &amp;building</source>
        <translation>建物全体を選択(&amp;B)</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Select the same &amp;material</source>
        <translation>同じマテリアルを選択(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Select all that is &amp;joined</source>
        <translation>つながっているものを選択(&amp;J)</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Re&amp;paint in the chosen material</source>
        <translation>現在のマテリアルで塗り替え(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Re&amp;chisel to the chosen shape</source>
        <translation>現在の形に削り直し(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+K</source>
        <translation>Ctrl+Shift+K</translation>
    </message>
    <message>
        <source>Make a new buildin&amp;g</source>
        <translation>新しい建物にする(&amp;G)</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Move int&amp;o a building…</source>
        <translation>別の建物へ移す(&amp;O)…</translation>
    </message>
    <message>
        <source>Extend &amp;foundations</source>
        <translation>基礎を延長(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Save to the library…</source>
        <translation>ライブラリに保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Scenario %1</source>
        <translation>シナリオ %1</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>オーバーレイ(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Contacts and their normals</source>
        <translation>接触点と法線(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Velocities</source>
        <translation>速度(&amp;V)</translation>
    </message>
    <message>
        <source>Centres of &amp;mass</source>
        <translation>重心(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Paths</source>
        <translation>軌跡(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Sleep: moving is yellow, rubble blue</source>
        <translation>休止状態: 運動中は黄、瓦礫は青(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Damage</source>
        <translation>ダメージ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>シミュレーション(&amp;S)</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>コマ送り(&amp;T)</translation>
    </message>
    <message>
        <source>.</source>
        <translation>.</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>コマ戻し(&amp;B)</translation>
    </message>
    <message>
        <source>,</source>
        <translation>,</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>リセット(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Why did this fall?</source>
        <translation>なぜ落ちた？(&amp;W)</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Ctrl+F5</source>
        <translation>Ctrl+F5</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>&amp;Keep result</source>
        <translation>結果を残す(&amp;K)</translation>
    </message>
    <message>
        <source>Save as &amp;scenario…</source>
        <translation>シナリオ保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>直方体</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>中空の箱</translation>
    </message>
    <message>
        <source>Round tower</source>
        <translation>円塔</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>アーチ</translation>
    </message>
    <message>
        <source>Gable roof</source>
        <translation>切妻屋根</translation>
    </message>
    <message>
        <source>Hip roof</source>
        <translation>寄棟屋根</translation>
    </message>
    <message>
        <source>Dome</source>
        <translation>ドーム</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>&amp;Mirror plane</source>
        <translation>ミラー面(&amp;M)</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Sl&amp;ice</source>
        <translation>スライス(&amp;I)</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Lower the slice</source>
        <translation>スライスを下げる</translation>
    </message>
    <message>
        <source>[</source>
        <translation>[</translation>
    </message>
    <message>
        <source>Raise the slice</source>
        <translation>スライスを上げる</translation>
    </message>
    <message>
        <source>]</source>
        <translation>]</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Drag shape</source>
        <translation>ドラッグの形(&amp;D)</translation>
    </message>
    <message>
        <source>M&amp;aterial</source>
        <translation>マテリアル(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>小さく(&amp;S)</translation>
    </message>
    <message>
        <source>La&amp;rger</source>
        <translation>大きく(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Compare with an older version…</source>
        <translation>古いバージョンと比較(&amp;C)…</translation>
    </message>
    <message>
        <source>Export &amp;film…</source>
        <translation>動画を書き出す(&amp;F)…</translation>
    </message>
    <message>
        <source>Harbour street at night</source>
        <translation>夜の港通り</translation>
    </message>
    <message>
        <source>Mak&amp;e a prefab…</source>
        <translation>プレハブを作成(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Make a prefab</source>
        <translation>プレハブを作成</translation>
    </message>
    <message>
        <source>Its copies will all follow an edit to any of them. Name:</source>
        <translation>どのコピーを編集してもすべてに反映されます。名前:</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>プレハブ</translation>
    </message>
    <message>
        <source>&amp;Unlink from its prefab</source>
        <translation>プレハブとのリンクを解除(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>Deto&amp;nate charges</source>
        <translation>爆薬を起爆(&amp;N)</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>House by the river</source>
        <translation>川辺の家</translation>
    </message>
    <message>
        <source>Left button: use the tool, and drag for more
Wheel, while dragging: height or depth
Shift + left button: the opposite, such as erase or dig
Alt + left button: pick up material, size and shape
Esc: cancel a drag, or deselect

The menus show all other keys, and the preferences change them. %1 finds any command.</source>
        <translation>左ボタン: ツールを使う。ドラッグで広げる
ドラッグ中のホイール: 高さまたは奥行き
Shift + 左ボタン: 消す、掘るなどの逆の操作
Alt + 左ボタン: 材質、大きさ、形を取得
Esc: ドラッグの中止、または選択の解除

ほかのキーはメニューに表示され、設定で変更できます。%1 でコマンドを検索できます。</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translation>コマンドを検索(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>E&amp;dit mode</source>
        <translation>編集モード(&amp;D)</translation>
    </message>
    <message>
        <source>S&amp;imulate mode</source>
        <translation>シミュレーションモード(&amp;I)</translation>
    </message>
    <message>
        <source>P&amp;lay mode</source>
        <translation>プレイモード(&amp;L)</translation>
    </message>
    <message>
        <source>R&amp;un</source>
        <translation>実行(&amp;U)</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>円錐</translation>
    </message>
    <message>
        <source>Spiral stairs</source>
        <translation>らせん階段</translation>
    </message>
    <message>
        <source>Battlements</source>
        <translation>狭間胸壁</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>T&amp;ype a size</source>
        <translation>寸法を入力(&amp;Y)</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>テーマ(&amp;H)</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>&amp;Perspective view</source>
        <translation>透視図(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Top view</source>
        <translation>平面図(&amp;T)</translation>
    </message>
    <message>
        <source>Fr&amp;ont view</source>
        <translation>正面図(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Side view</source>
        <translation>側面図(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;All four views</source>
        <translation>四面図(&amp;A)</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>ビュー %1</translation>
    </message>
    <message>
        <source>Bookmark the view</source>
        <translation>ビューをブックマーク</translation>
    </message>
    <message>
        <source>&amp;Bookmark the view</source>
        <translation>ビューをブックマーク(&amp;B)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>グリッド(&amp;I)</translation>
    </message>
    <message>
        <source>Shift+G</source>
        <translation>Shift+G</translation>
    </message>
    <message>
        <source>Fig&amp;ure for scale</source>
        <translation>大きさの目安の人物(&amp;U)</translation>
    </message>
    <message>
        <source>Shift+F</source>
        <translation>Shift+F</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>チャレンジ</translation>
    </message>
    <message>
        <source>Play a c&amp;hallenge…</source>
        <translation>チャレンジをプレイ(&amp;H)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F5</source>
        <translation>Ctrl+Shift+F5</translation>
    </message>
    <message>
        <source>&amp;Make a challenge</source>
        <translation>チャレンジを作る(&amp;M)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>エクスポート(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Model for a game engine…</source>
        <translation>ゲームエンジン用モデル(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Web page…</source>
        <translation>Web ページ(&amp;W)…</translation>
    </message>
    <message>
        <source>Make it stand</source>
        <translation>自立させる</translation>
    </message>
    <message>
        <source>Make it stan&amp;d</source>
        <translation>自立させる(&amp;D)</translation>
    </message>
    <message>
        <source>Laws of the physics…</source>
        <translation>物理の法則…</translation>
    </message>
    <message>
        <source>Turn and tilt</source>
        <translation>回転と傾き</translation>
    </message>
    <message>
        <source>Turn about y</source>
        <translation>y 軸まわりの回転</translation>
    </message>
    <message>
        <source>Tilt about x</source>
        <translation>x 軸まわりの傾き</translation>
    </message>
    <message>
        <source>Tilt about z</source>
        <translation>z 軸まわりの傾き</translation>
    </message>
    <message>
        <source>Turn and tilt…</source>
        <translation>回転と傾き…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Timber street and steel bridge</source>
        <translation>木骨造の通りと鉄橋</translation>
    </message>
    <message>
        <source>Lay along a path or a face</source>
        <translation>道や面に沿わせる</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Line the views up with a building</source>
        <translation>ビューを建物の向きに合わせる</translation>
    </message>
    <message>
        <source>Alt+6</source>
        <translation>Alt+6</translation>
    </message>
    <message>
        <source>Select a turned building first, or point at one</source>
        <translation>先に回転した建物を選択するか、指してください</translation>
    </message>
    <message>
        <source>Demolition site: steel and concrete</source>
        <translation>解体現場：鉄骨とコンクリート</translation>
    </message>
    <message>
        <source>Enter the building</source>
        <translation>建物の中に入る</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>Bell tower</source>
        <translation>鐘楼</translation>
    </message>
    <message>
        <source>Playground under the classic rules</source>
        <translation>クラシックルールの遊び場</translation>
    </message>
    <message>
        <source>Dust, debris and broken f&amp;aces</source>
        <translation>粉塵・がれき・破断面(&amp;A)</translation>
    </message>
    <message>
        <source>Shift+D</source>
        <translation>Shift+D</translation>
    </message>
    <message>
        <source>Earthquake street: masonry, timber and concrete</source>
        <translation>地震の通り: 組積造、木造、コンクリート造</translation>
    </message>
    <message>
        <source>&amp;Worst loads of a quake or wind</source>
        <translation>地震や風による最大荷重(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Earthquake…</source>
        <translation>地震(&amp;E)…</translation>
    </message>
    <message>
        <source>Wind…</source>
        <translation>風…</translation>
    </message>
    <message>
        <source>Sweep the stren&amp;gth…</source>
        <translation>強さをスイープ(&amp;G)…</translation>
    </message>
    <message>
        <source>M&amp;inecraft…</source>
        <translation>Minecraft(&amp;I)…</translation>
    </message>
</context>
<context>
    <name>corbel::ComparisonDialog</name>
    <message>
        <source>Compare with an older version</source>
        <translation>古いバージョンと比較</translation>
    </message>
    <message>
        <source>Corbel levels (*.json)</source>
        <translation>Corbel レベル (*.json)</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>比較中</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>ファイルを開けませんでした。</translation>
    </message>
    <message>
        <source>Comparison, old → new</source>
        <translation>比較（旧 → 新）</translation>
    </message>
    <message>
        <source>The old run shows as a blue ghost until you close this.</source>
        <translation>これを閉じるまで、古い実行を青いゴーストで表示します。</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>建物</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>建物</translation>
    </message>
    <message>
        <source>Blocks added, removed, changed</source>
        <translation>ブロックの追加、削除、変更</translation>
    </message>
    <message>
        <source>%L1, %L2, %L3</source>
        <translation>%L1、%L2、%L3</translation>
    </message>
    <message>
        <source>&amp;Go to where they part</source>
        <translation>分かれる所へ移動(&amp;G)</translation>
    </message>
</context>
<context>
    <name>corbel::ConditionDialog</name>
    <message>
        <source>Only in this &amp;zone</source>
        <translation>このゾーン内のみ(&amp;Z)</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>条件を追加</translation>
    </message>
    <message>
        <source>Edit condition</source>
        <translation>条件を編集</translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation>すべてのブロック</translation>
    </message>
    <message>
        <source>From</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>the last</source>
        <translation>最後</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>At frame %L1</source>
        <translation>フレーム %L1 の値</translation>
    </message>
    <message>
        <source>&amp;Building</source>
        <translation>建物(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Frame</source>
        <translation>フレーム(&amp;F)</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1の下限</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1の上限</translation>
    </message>
    <message>
        <source>Tick at least one thing to check.</source>
        <translation>確認する項目を 1 つ以上選んでください。</translation>
    </message>
    <message>
        <source>%1: the least is above the most.</source>
        <translation>%1: 下限が上限を超えています。</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>どこでも</translation>
    </message>
    <message>
        <source>&amp;Named zone</source>
        <translation>名前付きゾーン(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>テキスト(&amp;T)</translation>
    </message>
</context>
<context>
    <name>corbel::ConditionsDock</name>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Run varied</source>
        <translation>ばらつかせて実行</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Varied runs</source>
        <translation>ばらつき実行</translation>
    </message>
    <message>
        <source>Runs the scenario this often with its actions slightly changed, so that a pass is no fluke</source>
        <translation>合格が偶然でないことを確かめるため、アクションを少し変えてこの回数だけ実行します</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>%2, at frame %L1</source>
        <translation>%2（フレーム %L1）</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1 から %2 まで</translation>
    </message>
    <message>
        <source>A zone is drawn. Add a condition about it.</source>
        <translation>ゾーンを描きました。このゾーンの条件を追加してください。</translation>
    </message>
    <message>
        <source>Go to a frame, click a building or draw a zone, and add a condition.</source>
        <translation>フレームへ移動し、建物をクリックするかゾーンを描いて、条件を追加します。</translation>
    </message>
    <message>
        <source>Simulate to see which hold.</source>
        <translation>シミュレーションすると、どれが成り立つか分かります。</translation>
    </message>
    <message>
        <source>%L1 of %L2 hold in this frame.</source>
        <translation>このフレームでは %L2 件中 %L1 件が成り立ちます。</translation>
    </message>
    <message>
        <source>None is for this frame. Click one to go to its frame.</source>
        <translation>このフレームの条件はありません。クリックするとそのフレームに移動します。</translation>
    </message>
</context>
<context>
    <name>corbel::EdgeCube</name>
    <message>
        <source>Edges of the shape</source>
        <translation>形の辺</translation>
    </message>
    <message>
        <source>Edge %1 is sharp</source>
        <translation>辺 %1 は角のままです</translation>
    </message>
    <message>
        <source>Edge %1 is round</source>
        <translation>辺 %1 は丸められています</translation>
    </message>
    <message>
        <source>Edge %1 is sloped</source>
        <translation>辺 %1 は斜めです</translation>
    </message>
</context>
<context>
    <name>corbel::Editor</name>
    <message>
        <source>That building has no blocks</source>
        <translation>その建物にはブロックがありません</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>ルールを変更</translation>
    </message>
    <message>
        <source>Copies that could not follow, and are unlinked now: %L1</source>
        <translation>反映できずリンクを解除したコピー: %L1</translation>
    </message>
    <message>
        <source>Change the number of fragments</source>
        <translation>破片の数を変更</translation>
    </message>
</context>
<context>
    <name>corbel::EventModel</name>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>開始時から</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%2 (%L1)</source>
        <translation>%2（%L1）</translation>
    </message>
    <message>
        <source>Events, by their causes</source>
        <translation>イベント（原因別）</translation>
    </message>
</context>
<context>
    <name>corbel::EventsDock</name>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Causes, latest first</source>
        <translation>原因（新しい順）</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Nothing held it at the start</source>
        <translation>最初から支えがありませんでした</translation>
    </message>
    <message>
        <source>It lay here at the start</source>
        <translation>最初からここにありました</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search the events</source>
        <translation>イベントを検索</translation>
    </message>
</context>
<context>
    <name>corbel::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>No scenario</source>
        <translation>シナリオなし</translation>
    </message>
    <message>
        <source> m around the buildings</source>
        <translation> m（建物の周囲）</translation>
    </message>
    <message>
        <source>Surface nets</source>
        <translation>サーフェスネット</translation>
    </message>
    <message>
        <source>Marching cubes</source>
        <translation>マーチングキューブ</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>形式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation>地形(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Mesher</source>
        <translation>メッシュ化(&amp;M)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation>シナリオ(&amp;S)</translation>
    </message>
    <message>
        <source>Add &amp;colliders</source>
        <translation>コライダーを追加(&amp;C)</translation>
    </message>
    <message>
        <source>Only the se&amp;lection</source>
        <translation>選択範囲のみ(&amp;L)</translation>
    </message>
</context>
<context>
    <name>corbel::FileCommands</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>こちらを残す</translation>
    </message>
    <message>
        <source>Another program has changed %1. Reloading can be undone.</source>
        <translation>別のプログラムが %1 を変更しました。再読み込みは元に戻せます。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Another program has removed %1.</source>
        <translation>別のプログラムが %1 を削除しました。</translation>
    </message>
    <message>
        <source>Save again</source>
        <translation>もう一度保存</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか？</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Open a level</source>
        <translation>レベルを開く</translation>
    </message>
    <message>
        <source>Corbel levels (*.json)</source>
        <translation>Corbel レベル (*.json)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 を開いています</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>ファイルを開けませんでした。</translation>
    </message>
    <message>
        <source>%1 was opened, with warnings.</source>
        <translation>%1 を開きましたが、警告があります。</translation>
    </message>
    <message>
        <source>Another program has changed %1. Save over it?</source>
        <translation>別のプログラムが %1 を変更しました。上書きしますか？</translation>
    </message>
    <message>
        <source>Save the level</source>
        <translation>レベルを保存</translation>
    </message>
    <message>
        <source>level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 を保存しています</translation>
    </message>
    <message>
        <source>The level could not be saved. It is still open, and any older file is whole.</source>
        <translation>レベルを保存できませんでした。レベルは開いたままで、以前のファイルも無事です。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 をエクスポートしています</translation>
    </message>
    <message>
        <source>The level could not be exported.</source>
        <translation>レベルをエクスポートできませんでした。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 をエクスポートしました</translation>
    </message>
    <message>
        <source>Save to the library</source>
        <translation>ライブラリに保存</translation>
    </message>
    <message>
        <source>building</source>
        <translation>建物</translation>
    </message>
    <message>
        <source>Corbel buildings (*.building.json)</source>
        <translation>Corbel の建物 (*.building.json)</translation>
    </message>
    <message>
        <source>The building could not be saved.</source>
        <translation>建物を保存できませんでした。</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 はすでにあります。置き換えますか？</translation>
    </message>
    <message>
        <source>%1 was exported, with warnings.</source>
        <translation>%1 を書き出しました。警告があります。</translation>
    </message>
    <message>
        <source>Models, heightmaps and buildings (%1)</source>
        <translation>モデル、ハイトマップ、建物 (%1)</translation>
    </message>
    <message>
        <source>Your own level, %1, is set aside.</source>
        <translation>編集中のレベル「%1」は退避してあります。</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>そちらに戻る</translation>
    </message>
    <message>
        <source>Save the actions that you recorded as a scenario of %1?</source>
        <translation>記録したアクションを %1 のシナリオとして保存しますか？</translation>
    </message>
    <message>
        <source>The level needs this file.</source>
        <translation>このファイルはレベルに必要です。</translation>
    </message>
</context>
<context>
    <name>corbel::FilmDialog</name>
    <message>
        <source>Export film</source>
        <translation>動画を書き出す</translation>
    </message>
    <message>
        <source>%L1 pixels</source>
        <translation>%L1 ピクセル</translation>
    </message>
    <message>
        <source>GIF</source>
        <translation>GIF</translation>
    </message>
    <message>
        <source>WebM, through ffmpeg</source>
        <translation>WebM（ffmpeg を使用）</translation>
    </message>
    <message>
        <source>&amp;From frame</source>
        <translation>開始フレーム(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To frame</source>
        <translation>終了フレーム(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高さ(&amp;H)</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>形式(&amp;O)</translation>
    </message>
    <message>
        <source>Filming</source>
        <translation>撮影中</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The film could not be written.</source>
        <translation>動画を書き出せませんでした。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 を書き出しました</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>等速</translation>
    </message>
    <message>
        <source>%L1 times slower</source>
        <translation>%L1 倍のスロー</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>速度(&amp;S)</translation>
    </message>
</context>
<context>
    <name>corbel::GameHud</name>
    <message>
        <source>Tools used: %L1  %2</source>
        <translation>使った道具: %L1  %2</translation>
    </message>
    <message>
        <source>Waiting for the dust to settle…</source>
        <translation>落ち着くのを待っています…</translation>
    </message>
    <message>
        <source>Left throws it, right puts it down</source>
        <translation>左で投げ、右で置く</translation>
    </message>
    <message>
        <source>Left strikes</source>
        <translation>左で叩く</translation>
    </message>
    <message>
        <source>Left sticks one on, and the wheel sets its delay: %L1 s</source>
        <translation>左で取り付け、ホイールで遅延を設定: %L1 秒</translation>
    </message>
    <message>
        <source>Left shoots a steel ball</source>
        <translation>左で鋼球を撃つ</translation>
    </message>
    <message>
        <source>Left hooks the cable on, and pulls toward you</source>
        <translation>左でワイヤーを掛けて手前に引く</translation>
    </message>
    <message>
        <source>Left swings it at what you aim at</source>
        <translation>左で狙った所に振り当てる</translation>
    </message>
    <message>
        <source>Left sets it between floor and ceiling</source>
        <translation>左で床と天井の間に立てる</translation>
    </message>
    <message>
        <source>Left lays it out from a wall, or along a floor</source>
        <translation>左で壁から渡すか、床に敷く</translation>
    </message>
    <message>
        <source>Left picks up a loose thing</source>
        <translation>左で固定されていない物を拾う</translation>
    </message>
    <message>
        <source>%1. Right fires the charges (%L2)</source>
        <translation>%1。右で爆薬に点火 (%L2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Load, as a share of the limit</source>
        <translation>限界に対する荷重の割合</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Left cuts through metal</source>
        <translation>左で金属を切断する</translation>
    </message>
    <message>
        <source>%1. Right lets it come</source>
        <translation>%1。右で試練を始める</translation>
    </message>
    <message>
        <source>H hint · V loads · Z rewind · R start over · Esc plan</source>
        <translation>H ヒント · V 荷重 · Z 巻き戻し · R 最初から · Esc 計画</translation>
    </message>
    <message>
        <source>G building tools · F fly · V loads · Z rewind · R start over · Esc plan</source>
        <translation>G 建築の道具 · F 飛行 · V 荷重 · Z 巻き戻し · R 最初から · Esc 計画</translation>
    </message>
</context>
<context>
    <name>corbel::GameScreens</name>
    <message>
        <source>This result could not be saved in %1.</source>
        <translation>この結果を %1 に保存できませんでした。</translation>
    </message>
    <message>
        <source>Your best so far!</source>
        <translation>自己ベストです！</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <translation>次のチャレンジ</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Keep as solution</source>
        <translation>解答として保存</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>チャレンジ</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>編集に戻る</translation>
    </message>
    <message>
        <source>Copy plan</source>
        <translation>計画をコピー</translation>
    </message>
</context>
<context>
    <name>corbel::HeadingBox</name>
    <message>
        <source>Clockwise from north, which is -z. 90° is +x.</source>
        <translation>北 (-z) から時計回り。90° は +x です。</translation>
    </message>
</context>
<context>
    <name>corbel::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>%1 をインポート</translation>
    </message>
    <message>
        <source>%L1 × %L2 m, %L3 m high
Blocks: %L4</source>
        <translation>%L1 × %L2 m、高さ %L3 m
ブロック数: %L4</translation>
    </message>
    <message>
        <source>Open as a &amp;new level</source>
        <translation>新しいレベルとして開く(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Stamp into this level</source>
        <translation>このレベルに配置(&amp;S)</translation>
    </message>
    <message>
        <source>Notes on the import</source>
        <translation>インポートに関する注意</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>ファイルを開けませんでした。</translation>
    </message>
    <message>
        <source>%L1 × %L2 m, %L3 m high
Samples: %L4</source>
        <translation>%L1 × %L2 m、高さ %L3 m
サンプル数: %L4</translation>
    </message>
</context>
<context>
    <name>corbel::ImportForm</name>
    <message>
        <source>&amp;Rules</source>
        <translation>ルール(&amp;R)</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Physical</source>
        <translation>物理</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>H&amp;eight</source>
        <translation>高さ(&amp;E)</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>&amp;Block size</source>
        <translation>ブロックサイズ(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Material</source>
        <translation>マテリアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Upward axis</source>
        <translation>上方向の軸(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Fill what is closed</source>
        <translation>閉じた内部を埋める(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Hollow it out</source>
        <translation>中空にする(&amp;H)</translation>
    </message>
    <message>
        <source>M&amp;ake it stand</source>
        <translation>自立させる(&amp;A)</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>Table of materials</source>
        <translation>マテリアル表</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON ファイル (*.json)</translation>
    </message>
    <message>
        <source>Own &amp;table</source>
        <translation>独自の表(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;pacing</source>
        <translation>間隔(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Lowest</source>
        <translation>最低点(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Highest</source>
        <translation>最高点(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Give its layout</source>
        <translation>レイアウトを指定(&amp;G)</translation>
    </message>
    <message>
        <source>8 bits</source>
        <translation>8 ビット</translation>
    </message>
    <message>
        <source>16 bits</source>
        <translation>16 ビット</translation>
    </message>
    <message>
        <source>32-bit floats</source>
        <translation>32 ビット浮動小数点</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>リトルエンディアン</translation>
    </message>
    <message>
        <source>Big-endian</source>
        <translation>ビッグエンディアン</translation>
    </message>
    <message>
        <source>C&amp;olumns</source>
        <translation>列(&amp;O)</translation>
    </message>
    <message>
        <source>Ro&amp;ws</source>
        <translation>行(&amp;W)</translation>
    </message>
    <message>
        <source>S&amp;amples</source>
        <translation>サンプル(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Byte order</source>
        <translation>バイト順(&amp;B)</translation>
    </message>
    <message>
        <source>%1, by its shape. Turn it</source>
        <translation>%1（形から判断）。回転する</translation>
    </message>
    <message>
        <source>%1. Turn it</source>
        <translation>%1。回転する</translation>
    </message>
    <message>
        <source>What keeps its walls and openings</source>
        <translation>壁と開口部が残る大きさ</translation>
    </message>
    <message>
        <source>By the names in the file</source>
        <translation>ファイル内の名前に従う</translation>
    </message>
</context>
<context>
    <name>corbel::ImportMaterials</name>
    <message>
        <source>Materials</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>ファイル内</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>変換先</translation>
    </message>
    <message>
        <source>No block</source>
        <translation>ブロックなし</translation>
    </message>
</context>
<context>
    <name>corbel::InspectorDock</name>
    <message>
        <source>Material</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形</translation>
    </message>
    <message>
        <source>%1, %L2 m</source>
        <translation>%1、%L2 m</translation>
    </message>
    <message>
        <source>Block&apos;s mass</source>
        <translation>ブロックの質量</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Piece %1, rubble</source>
        <translation>破片 %1、瓦礫</translation>
    </message>
    <message>
        <source>Piece %1, falling</source>
        <translation>破片 %1、落下中</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>重心</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>%L1 m/s</source>
        <translation>%L1 m/s</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>%L1 rad/s</source>
        <translation>%L1 rad/s</translation>
    </message>
    <message>
        <source>Standing, grounded</source>
        <translation>立っている（接地）</translation>
    </message>
    <message>
        <source>Standing, held by others</source>
        <translation>立っている（支えあり）</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>浮いている</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>荷重</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Unknown: the solve did not converge</source>
        <translation>不明: 計算が収束しませんでした</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>建物</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>角の位置</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1～%L2</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Damage done</source>
        <translation>与えたダメージ</translation>
    </message>
    <message>
        <source>Click a block or a piece with the Select tool.</source>
        <translation>選択ツールでブロックか破片をクリックしてください。</translation>
    </message>
    <message>
        <source>It is not there in this frame.</source>
        <translation>このフレームには存在しません。</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>固定されていない</translation>
    </message>
    <message>
        <source>Unknown: the building is too large</source>
        <translation>不明: 建物が大きすぎます</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>梁</translation>
    </message>
    <message>
        <source>%L1 × %L2 m, %L3 m long</source>
        <translation>%L1 × %L2 m、長さ %L3 m</translation>
    </message>
    <message>
        <source>Yaw, pitch, roll</source>
        <translation>ヨー、ピッチ、ロール</translation>
    </message>
</context>
<context>
    <name>corbel::LawGallery</name>
    <message>
        <source>A ball through a wall</source>
        <translation>壁を貫く球</translation>
    </message>
    <message>
        <source>A ball of 4.6 t meets half a metre of brick at 30 m/s. It shares its momentum with the plug that it shears out, and goes on at about 19 m/s.</source>
        <translation>4.6 t の球が 30 m/s で厚さ 0.5 m のレンガに当たります。打ち抜いた部分と運動量を分け合い、約 19 m/s で進み続けます。</translation>
    </message>
    <message>
        <source>Faster in, faster out</source>
        <translation>速く入れば速く出る</translation>
    </message>
    <message>
        <source>Three equal balls meet three equal walls at 4, 25 and 60 m/s. The first is stopped, and the fastest comes out fastest.</source>
        <translation>同じ 3 つの球が 4、25、60 m/s で同じ 3 つの壁に当たります。最初の球は止められ、最も速い球が最も速く抜けます。</translation>
    </message>
    <message>
        <source>Blocks of any size</source>
        <translation>どの大きさのブロックでも</translation>
    </message>
    <message>
        <source>Three walls are built of 0.5, 1 and 2 m blocks. The same blast takes about the same volume out of each.</source>
        <translation>3 つの壁は 0.5、1、2 m のブロックでできています。同じ爆発は、どの壁からもほぼ同じ体積を取り去ります。</translation>
    </message>
    <message>
        <source>A blast in a street</source>
        <translation>通りでの爆発</translation>
    </message>
    <message>
        <source>The windows of the house in the open break. Those behind the concrete wall do not, because the wall holds.</source>
        <translation>遮るもののない家の窓は割れます。コンクリートの壁は持ちこたえるので、その陰の窓は割れません。</translation>
    </message>
    <message>
        <source>Two collapses</source>
        <translation>2 つの崩壊</translation>
    </message>
    <message>
        <source>A tower and a chimney fall at once, and never touch. In the second scenario the chimney falls alone, and each of its pieces ends in the same place.</source>
        <translation>塔と煙突が同時に倒れ、互いに触れません。2 つ目のシナリオでは煙突だけが倒れ、どの破片も同じ場所で止まります。</translation>
    </message>
    <message>
        <source>A felled chimney</source>
        <translation>倒される煙突</translation>
    </message>
    <message>
        <source>A chimney of 45 m snaps in the air, and shatters where it lands. Its rubble stays short of the line, which is one and a half heights from its foot.</source>
        <translation>45 m の煙突が空中で折れ、着地した所で砕けます。がれきは、根元から高さの 1.5 倍の所にある線を越えません。</translation>
    </message>
    <message>
        <source>Rocking blocks</source>
        <translation>揺れるブロック</translation>
    </message>
    <message>
        <source>Blocks of 1 × 4 m are let go at 10°. Housner&apos;s formula has them swing back to 7°, alone or in a row of ten.</source>
        <translation>1 × 4 m のブロックを 10° で放します。ハウスナーの式では、単独でも 10 個の列でも 7° まで揺れ戻ります。</translation>
    </message>
    <message>
        <source>Two cantilevers</source>
        <translation>2 本の片持ち梁</translation>
    </message>
    <message>
        <source>Beam theory lets a stone arm that is 1 m deep reach 5.1 m. The arm of 4.5 m holds, and that of 6 m falls.</source>
        <translation>梁理論では、せい 1 m の石の腕は 5.1 m まで張り出せます。4.5 m の腕は持ちこたえ、6 m の腕は落ちます。</translation>
    </message>
    <message>
        <source>Weights on beams</source>
        <translation>梁の上のおもり</translation>
    </message>
    <message>
        <source>By beam theory these beams crack under 11.6 t. One carries its 8 t, and 35 t go through the other.</source>
        <translation>梁理論では、これらの梁は 11.6 t でひび割れます。一方は 8 t を支え、もう一方は 35 t に突き破られます。</translation>
    </message>
    <message>
        <source>Laws of the physics</source>
        <translation>物理の法則</translation>
    </message>
    <message>
        <source>Next law</source>
        <translation>次の法則</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>終了</translation>
    </message>
</context>
<context>
    <name>corbel::LibraryDock</name>
    <message>
        <source>Linked</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Place linked copies, which all follow an edit to any of them</source>
        <translation>リンクコピーを配置します。どれかを編集するとすべてに反映されます</translation>
    </message>
    <message>
        <source>Shelf of the library</source>
        <translation>ライブラリの分類</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>建物</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>家具</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>街路</translation>
    </message>
</context>
<context>
    <name>corbel::LibraryList</name>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Blocks: %L1</source>
        <translation>ブロック数: %L1</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 を開いています</translation>
    </message>
    <message>
        <source>Aqueduct</source>
        <translation>水道橋</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>Chapel</source>
        <translation>礼拝堂</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>田舎家</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>城門</translation>
    </message>
    <message>
        <source>House</source>
        <translation>家</translation>
    </message>
    <message>
        <source>Lookout</source>
        <translation>見張り台</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>松</translation>
    </message>
    <message>
        <source>Round tower</source>
        <translation>円塔</translation>
    </message>
    <message>
        <source>Castle wall</source>
        <translation>城壁</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>井戸</translation>
    </message>
    <message>
        <source>Office block</source>
        <translation>オフィスビル</translation>
    </message>
    <message>
        <source>Pylon</source>
        <translation>送電鉄塔</translation>
    </message>
    <message>
        <source>Steel hall</source>
        <translation>鉄骨ホール</translation>
    </message>
    <message>
        <source>Water tower</source>
        <translation>給水塔</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>樽</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>ベッド</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>長椅子</translation>
    </message>
    <message>
        <source>Bookshelf</source>
        <translation>本棚</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>椅子</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>長持</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>カウンター</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Desk</source>
        <translation>机</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>柵</translation>
    </message>
    <message>
        <source>Floor lamp</source>
        <translation>フロアランプ</translation>
    </message>
    <message>
        <source>Handcart</source>
        <translation>荷車</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>はしご</translation>
    </message>
    <message>
        <source>Long table</source>
        <translation>長テーブル</translation>
    </message>
    <message>
        <source>Market stall</source>
        <translation>屋台</translation>
    </message>
    <message>
        <source>Park bench</source>
        <translation>公園のベンチ</translation>
    </message>
    <message>
        <source>Piano</source>
        <translation>ピアノ</translation>
    </message>
    <message>
        <source>Planter</source>
        <translation>プランター</translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation>道しるべ</translation>
    </message>
    <message>
        <source>Sofa</source>
        <translation>ソファ</translation>
    </message>
    <message>
        <source>Stool</source>
        <translation>スツール</translation>
    </message>
    <message>
        <source>Stove</source>
        <translation>ストーブ</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>街灯</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Trough</source>
        <translation>水おけ</translation>
    </message>
    <message>
        <source>Wardrobe</source>
        <translation>たんす</translation>
    </message>
</context>
<context>
    <name>corbel::MainWindow</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Level view</source>
        <translation>レベルビュー</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>建築</translation>
    </message>
    <message>
        <source>Chisel</source>
        <translation>のみ</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>支持</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>%1[*] – Corbel</source>
        <translation>%1[*] – Corbel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s)</source>
        <translation>
            <numerusform>%Ln ブロック</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %L2 selected</source>
        <translation>%1、%L2 個を選択中</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>World</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>一覧</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>チャレンジ</translation>
    </message>
</context>
<context>
    <name>corbel::Material</name>
    <message>
        <source>Stone</source>
        <translation>石</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>レンガ</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>板材</translation>
    </message>
    <message>
        <source>Plaster</source>
        <translation>漆喰</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>スレート</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>銅</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>ガラス</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>コンクリート</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>鋼</translation>
    </message>
    <message>
        <source>Thatch</source>
        <translation>茅</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>瓦</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>丸太</translation>
    </message>
    <message>
        <source>Reinforced concrete</source>
        <translation>鉄筋コンクリート</translation>
    </message>
</context>
<context>
    <name>corbel::MaterialDialog</name>
    <message>
        <source>Add a material</source>
        <translation>マテリアルを追加</translation>
    </message>
    <message>
        <source>Edit the material</source>
        <translation>マテリアルを編集</translation>
    </message>
    <message>
        <source>Another material has this name.</source>
        <translation>この名前は別のマテリアルで使われています。</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Density</source>
        <translation>密度(&amp;D)</translation>
    </message>
    <message>
        <source> kg/m³</source>
        <translation> kg/m³</translation>
    </message>
    <message>
        <source>&amp;Strength</source>
        <translation>耐久力(&amp;S)</translation>
    </message>
    <message>
        <source> per m³</source>
        <translation> / m³</translation>
    </message>
    <message>
        <source>Sti&amp;ffness</source>
        <translation>剛性(&amp;F)</translation>
    </message>
    <message>
        <source> GPa</source>
        <translation> GPa</translation>
    </message>
    <message>
        <source>&amp;Tension limit</source>
        <translation>引張強度(&amp;T)</translation>
    </message>
    <message>
        <source> MPa</source>
        <translation> MPa</translation>
    </message>
    <message>
        <source>&amp;Compression limit</source>
        <translation>圧縮強度(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Pattern</source>
        <translation>模様(&amp;P)</translation>
    </message>
    <message>
        <source>C&amp;olour</source>
        <translation>色(&amp;O)</translation>
    </message>
    <message>
        <source>R&amp;epeats every</source>
        <translation>繰り返しの間隔(&amp;E)</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Op&amp;acity</source>
        <translation>不透明度(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Glow</source>
        <translation>発光(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Roughness</source>
        <translation>粗さ(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Metal</source>
        <translation>金属度(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Unbreakable</source>
        <translation>破壊不可(&amp;U)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Choose a texture</source>
        <translation>テクスチャを選択</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg)</source>
        <translation>画像 (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>ファイルを開けませんでした。</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>Ducti&amp;lity</source>
        <translation>延性(&amp;L)</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Share of &amp;bars</source>
        <translation>鉄筋比(&amp;B)</translation>
    </message>
</context>
<context>
    <name>corbel::MaterialsDock</name>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>%L1 kg/m³, strength %L2</source>
        <translation>%L1 kg/m³、耐久 %L2</translation>
    </message>
    <message>
        <source>Edit material</source>
        <translation>マテリアルの編集</translation>
    </message>
    <message>
        <source>Add material</source>
        <translation>マテリアルの追加</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Blocks of %L1 m</source>
        <translation>%L1 m のブロック</translation>
    </message>
</context>
<context>
    <name>corbel::MeasureBar</name>
    <message>
        <source>Size</source>
        <translation>寸法</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Size along %1, in metres</source>
        <translation>%1 方向の寸法（メートル）</translation>
    </message>
    <message>
        <source>Lowest %1, in metres</source>
        <translation>%1 の最小値（メートル）</translation>
    </message>
</context>
<context>
    <name>corbel::ModeButtons</name>
    <message>
        <source>Show mode %L1</source>
        <translation>%L1 次モードを表示</translation>
    </message>
    <message>
        <source>Show how it swings at this frequency</source>
        <translation>この振動数での揺れ方を表示します</translation>
    </message>
    <message>
        <source>It is not fixed to the ground</source>
        <translation>地面に固定されていません</translation>
    </message>
</context>
<context>
    <name>corbel::OutlineModel</name>
    <message>
        <source>(no name)</source>
        <translation>（名前なし）</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>建物</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>エンティティ</translation>
    </message>
    <message>
        <source>Camera bookmarks</source>
        <translation>カメラのブックマーク</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Loose: a piece from the start</source>
        <translation>非固定: 最初から破片</translation>
    </message>
    <message>
        <source>Hide building</source>
        <translation>建物を隠す</translation>
    </message>
    <message>
        <source>Show building</source>
        <translation>建物を表示</translation>
    </message>
    <message>
        <source>Unlock building</source>
        <translation>建物のロックを解除</translation>
    </message>
    <message>
        <source>Lock building</source>
        <translation>建物をロック</translation>
    </message>
    <message>
        <source>Fix building in place</source>
        <translation>建物を固定する</translation>
    </message>
    <message>
        <source>Make building loose</source>
        <translation>建物を非固定にする</translation>
    </message>
</context>
<context>
    <name>corbel::OutlinerDock</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search the outliner</source>
        <translation>一覧を検索</translation>
    </message>
    <message>
        <source>Move to a folder…</source>
        <translation>フォルダーに移動…</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>一覧</translation>
    </message>
    <message>
        <source>Select what should go into the folder first</source>
        <translation>先にフォルダーに入れるものを選択してください</translation>
    </message>
    <message>
        <source>Move to a folder</source>
        <translation>フォルダーに移動</translation>
    </message>
    <message>
        <source>Choose a folder, or name a new one. Leave it empty for none.</source>
        <translation>フォルダーを選ぶか、新しい名前を入力してください。空欄ならフォルダーから出します。</translation>
    </message>
</context>
<context>
    <name>corbel::PlanBar</name>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>起爆</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>巻き戻し</translation>
    </message>
    <message>
        <source>Copy plan</source>
        <translation>計画をコピー</translation>
    </message>
    <message>
        <source>Paste plan</source>
        <translation>計画を貼り付け</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Let it come</source>
        <translation>試練を始める</translation>
    </message>
</context>
<context>
    <name>corbel::PlanCommands</name>
    <message>
        <source>There are no more hints</source>
        <translation>ヒントはもうありません</translation>
    </message>
    <message>
        <source>The plan is on the clipboard</source>
        <translation>計画をクリップボードにコピーしました</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>計画を保存</translation>
    </message>
    <message>
        <source>Plans (*.txt)</source>
        <translation>計画 (*.txt)</translation>
    </message>
    <message>
        <source>The plan could not be saved.</source>
        <translation>計画を保存できませんでした。</translation>
    </message>
    <message>
        <source>Open a plan</source>
        <translation>計画を開く</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>corbel::PlayControls</name>
    <message>
        <source>A challenge gives you only these tools</source>
        <translation>チャレンジで使えるのはこれらの道具だけです</translation>
    </message>
    <message>
        <source>There is no flying in a challenge</source>
        <translation>チャレンジでは飛べません</translation>
    </message>
</context>
<context>
    <name>corbel::PlayHud</name>
    <message>
        <source>Blocks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Chisel</source>
        <translation>のみ</translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>解体</translation>
    </message>
    <message>
        <source>Left breaks, right places %1, %2 m</source>
        <translation>左で壊す、右で置く: %1、%2 m</translation>
    </message>
    <message>
        <source>Left digs, right builds, radius %L1 m</source>
        <translation>左で掘る、右で盛る、半径 %L1 m</translation>
    </message>
    <message>
        <source>Left rounds the edge, right slopes it</source>
        <translation>左で辺を丸く、右で斜めに</translation>
    </message>
    <message>
        <source>Left throws, right blasts, radius %L1 m</source>
        <translation>左で投げる、右で爆破、半径 %L1 m</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>歩行中</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>%L1 frames a second</source>
        <translation>毎秒 %L1 フレーム</translation>
    </message>
    <message>
        <source>Surface nets</source>
        <translation>サーフェスネット</translation>
    </message>
    <message>
        <source>Marching cubes</source>
        <translation>マーチングキューブ</translation>
    </message>
    <message>
        <source>Chunks: %L1 loaded, %L2 waiting</source>
        <translation>チャンク: 読込済み %L1、待機中 %L2</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>飛行中</translation>
    </message>
    <message>
        <source>Position: %1</source>
        <translation>位置: %1</translation>
    </message>
    <message>
        <source>Tool: %1</source>
        <translation>ツール: %1</translation>
    </message>
    <message>
        <source>Blocks: %L1</source>
        <translation>ブロック数: %L1</translation>
    </message>
    <message>
        <source>%L1 falling, %L2 rubble, %L3 broken</source>
        <translation>落下中 %L1、瓦礫 %L2、破壊 %L3</translation>
    </message>
    <message>
        <source>Click to play

W, A, S and D walk, Shift runs, Space jumps, and F or F4 flies.
Tab takes the next tool, and G or F6 swaps demolition for building.
V or F2 shows the loads, Esc frees the mouse, and F3 shows figures.

F5 steps through what you did, and Shift+F5 goes back to editing.</source>
        <translation>クリックでプレイ

W・A・S・D で歩き、Shift で走り、スペースでジャンプ、F または F4 で飛びます。
Tab で次の道具に替え、G または F6 で解体と建築を切り替えます。
V または F2 で荷重を表示、Esc でマウスを解放、F3 で数値を表示します。

F5 で操作をコマ送りし、Shift+F5 で編集に戻ります。</translation>
    </message>
    <message>
        <source>W, A, S and D walk, Shift runs, and Space jumps. Tab takes the next tool.
The clock stands while you look around and prepare.

Click to play</source>
        <translation>W・A・S・D で歩き、Shift で走り、スペースでジャンプします。Tab で次の道具に替えます。
見回したり準備したりしている間、時計は止まっています。

クリックでプレイ</translation>
    </message>
</context>
<context>
    <name>corbel::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>環境設定</translation>
    </message>
    <message>
        <source>Mouse look speed</source>
        <translation>視点の感度</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Invert looking up and down</source>
        <translation>視点の上下を反転</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Shake the camera at heavy impacts</source>
        <translation>強い衝撃でカメラを揺らす</translation>
    </message>
    <message>
        <source>Autosave after</source>
        <translation>自動保存までの時間</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Open the last level at the start</source>
        <translation>起動時に前回のレベルを開く</translation>
    </message>
    <message>
        <source>Show the controls at the start</source>
        <translation>起動時に操作方法を表示</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>General</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Field of view in Play mode</source>
        <translation>プレイモードの視野角</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>The player can be harmed</source>
        <translation>プレイヤーがダメージを受ける</translation>
    </message>
</context>
<context>
    <name>corbel::PropertyTable</name>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Yaw, °</source>
        <translation>向き (°)</translation>
    </message>
    <message>
        <source>In every copy</source>
        <translation>すべてのコピーに</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Range, m</source>
        <translation>範囲 (m)</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>明るさ</translation>
    </message>
    <message>
        <source>Cone, °</source>
        <translation>照射角 (°)</translation>
    </message>
    <message>
        <source>Pitch, °</source>
        <translation>上下の傾き (°)</translation>
    </message>
    <message>
        <source>Roll, °</source>
        <translation>左右の傾き (°)</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Width, m</source>
        <translation>幅 (m)</translation>
    </message>
    <message>
        <source>Height, m</source>
        <translation>高さ (m)</translation>
    </message>
    <message>
        <source>Depth, m</source>
        <translation>奥行き (m)</translation>
    </message>
    <message>
        <source>Radius, m</source>
        <translation>半径 (m)</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>威力</translation>
    </message>
    <message>
        <source>Delay, s</source>
        <translation>遅延 (秒)</translation>
    </message>
    <message>
        <source>Crater, m</source>
        <translation>クレーター (m)</translation>
    </message>
    <message>
        <source>Player enters</source>
        <translation>プレイヤーが入るゾーン</translation>
    </message>
    <message>
        <source>When</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Field of view, °</source>
        <translation>視野角 (°)</translation>
    </message>
    <message>
        <source>From</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>Length, m</source>
        <translation>長さ (m)</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>支点</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>Limits, °</source>
        <translation>可動範囲 (°)</translation>
    </message>
    <message>
        <source>Snaps at, N</source>
        <translation>破断荷重 (N)</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>コピー数</translation>
    </message>
    <message>
        <source>Select an entity or a link.</source>
        <translation>エンティティかジョイントを選択してください。</translation>
    </message>
    <message>
        <source>Prefab. Double-click it to place a copy.</source>
        <translation>プレハブ。ダブルクリックでコピーを配置します。</translation>
    </message>
    <message>
        <source>Type, and its defaults</source>
        <translation>型とその既定値</translation>
    </message>
    <message>
        <source>%1, snapped</source>
        <translation>%1（破断）</translation>
    </message>
    <message>
        <source>%1, carrying %L2 N</source>
        <translation>%1（荷重 %L2 N）</translation>
    </message>
    <message>
        <source>Change a property</source>
        <translation>プロパティを変更</translation>
    </message>
    <message>
        <source>Choose a mesh</source>
        <translation>メッシュを選択</translation>
    </message>
    <message>
        <source>glTF meshes (*.glb *.gltf)</source>
        <translation>glTF メッシュ (*.glb *.gltf)</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>ファイルを開けませんでした。</translation>
    </message>
    <message>
        <source>Add a property</source>
        <translation>プロパティを追加</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>はい／いいえ</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>型(&amp;T)</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>当たり判定</translation>
    </message>
</context>
<context>
    <name>corbel::QuakeDialog</name>
    <message>
        <source>Earthquake</source>
        <translation>地震</translation>
    </message>
    <message>
        <source>Like a real one, in three axes</source>
        <translation>実際の地震に似せた 3 軸の揺れ</translation>
    </message>
    <message>
        <source>A steady push</source>
        <translation>一定の加速度</translation>
    </message>
    <message>
        <source>A sine wave</source>
        <translation>正弦波</translation>
    </message>
    <message>
        <source>The ground&apos;s motion</source>
        <translation>地面の動き</translation>
    </message>
    <message>
        <source>Open a &amp;record…</source>
        <translation>記録を開く(&amp;R)…</translation>
    </message>
    <message>
        <source>PEER&apos;s .AT2, or two columns of seconds and g. You can also drop it on the window.</source>
        <translation>PEER の .AT2、または秒と g の 2 列。ウィンドウにドロップすることもできます。</translation>
    </message>
    <message>
        <source>Open a record</source>
        <translation>記録を開く</translation>
    </message>
    <message>
        <source>Records (*.at2 *.AT2 *.csv *.tsv *.txt *.dat);;All files (*)</source>
        <translation>記録 (*.at2 *.AT2 *.csv *.tsv *.txt *.dat);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>&amp;Intensity (Mercalli)</source>
        <translation>メルカリ震度(&amp;I)</translation>
    </message>
    <message>
        <source>V: moderate</source>
        <translation>V: やや強い</translation>
    </message>
    <message>
        <source>VI: strong</source>
        <translation>VI: 強い</translation>
    </message>
    <message>
        <source>VII: very strong</source>
        <translation>VII: 非常に強い</translation>
    </message>
    <message>
        <source>VIII: severe</source>
        <translation>VIII: きわめて強い</translation>
    </message>
    <message>
        <source>IX: violent</source>
        <translation>IX: 破壊的</translation>
    </message>
    <message>
        <source>X: extreme</source>
        <translation>X: 破滅的</translation>
    </message>
    <message>
        <source>&amp;Peak</source>
        <translation>最大加速度(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>揺れ方(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Lasts</source>
        <translation>継続時間(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Toward</source>
        <translation>向き(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Frequency</source>
        <translation>振動数(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>シード(&amp;S)</translation>
    </message>
    <message>
        <source>The record could not be read.</source>
        <translation>記録を読み込めませんでした。</translation>
    </message>
    <message>
        <source>A record</source>
        <translation>記録</translation>
    </message>
</context>
<context>
    <name>corbel::Recovery</name>
    <message>
        <source>Autosave failed: %1</source>
        <translation>自動保存に失敗しました: %1</translation>
    </message>
    <message>
        <source>an untitled level</source>
        <translation>無題のレベル</translation>
    </message>
    <message>
        <source>Recover the unsaved work on %1?</source>
        <translation>%1 の未保存の作業を復元しますか？</translation>
    </message>
    <message>
        <source>Corbel did not close properly. It kept a copy at %1.</source>
        <translation>Corbel は正常に終了しませんでした。%1 時点のコピーがあります。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>あとで</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>復元しています</translation>
    </message>
    <message>
        <source>The copy could not be opened. It stays where it is.</source>
        <translation>コピーを開けませんでした。ファイルはそのまま残します。</translation>
    </message>
</context>
<context>
    <name>corbel::RemedyList</name>
    <message>
        <source>Apply a remedy</source>
        <translation>対策を適用</translation>
    </message>
</context>
<context>
    <name>corbel::ReplayBar</name>
    <message>
        <source>Hold the right button to look around, and fly with W, A, S and D.</source>
        <translation>右ボタンを押したまま見回し、W、A、S、D で飛びます。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Save as film…</source>
        <translation>動画として保存…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>チャレンジ</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>コマ送り</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
</context>
<context>
    <name>corbel::ResultScreen</name>
    <message>
        <source>The player can be harmed</source>
        <translation>プレイヤーがダメージを受ける</translation>
    </message>
</context>
<context>
    <name>corbel::RulesOffer</name>
    <message>
        <source>Use physical rules</source>
        <translation>物理ルールを使う</translation>
    </message>
    <message>
        <source>Keep its rules</source>
        <translation>今のルールのまま</translation>
    </message>
    <message>
        <source>This level has the classic rules. Under the physical rules joints carry loads, and pieces can break. Its scenarios would then end differently.</source>
        <translation>このレベルはクラシックルールです。物理ルールでは接合部が荷重を支え、破片も割れることがあります。その場合、シナリオの結末は変わります。</translation>
    </message>
</context>
<context>
    <name>corbel::RunOffer</name>
    <message>
        <source>The actions that you recorded are in no scenario. They last until the next run.</source>
        <translation>記録したアクションはどのシナリオにも入っていません。次の実行まで残ります。</translation>
    </message>
    <message>
        <source>Keep as a scenario</source>
        <translation>シナリオとして残す</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
</context>
<context>
    <name>corbel::ScaleStrip</name>
    <message>
        <source>The model beside a person</source>
        <translation>人と並べたモデル</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
</context>
<context>
    <name>corbel::ScenarioDialog</name>
    <message>
        <source>Hash</source>
        <translation>ハッシュ</translation>
    </message>
    <message>
        <source>Edit scenario</source>
        <translation>シナリオを編集</translation>
    </message>
    <message>
        <source>Save as scenario</source>
        <translation>シナリオとして保存</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Frames</source>
        <translation>フレーム数(&amp;F)</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Actions to keep</source>
        <translation>残すアクション</translation>
    </message>
    <message>
        <source>Expected at the end, from least to most</source>
        <translation>終了時の期待値（最小～最大）</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1（最小）</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1（最大）</translation>
    </message>
    <message>
        <source>never</source>
        <translation>静止しない</translation>
    </message>
    <message>
        <source>Fails on any difference at all, however small</source>
        <translation>どんなに小さな違いでも失敗します</translation>
    </message>
    <message>
        <source>&amp;Run it and fill in what comes</source>
        <translation>実行して結果を入力(&amp;R)</translation>
    </message>
    <message>
        <source>Running the scenario</source>
        <translation>シナリオを実行しています</translation>
    </message>
    <message>
        <source>A scenario needs a name.</source>
        <translation>シナリオには名前が必要です。</translation>
    </message>
    <message>
        <source>Another scenario has this name.</source>
        <translation>この名前は別のシナリオで使われています。</translation>
    </message>
    <message>
        <source>%1: the least is above the most.</source>
        <translation>%1: 最小値が最大値を超えています。</translation>
    </message>
    <message>
        <source>This replaces the scenario of that name.</source>
        <translation>同じ名前のシナリオを置き換えます。</translation>
    </message>
    <message>
        <source>A condition is for frame %L1, so it must last that long.</source>
        <translation>フレーム %L1 の条件があるため、それ以上の長さが必要です。</translation>
    </message>
</context>
<context>
    <name>corbel::ScenariosDock</name>
    <message>
        <source>Run all</source>
        <translation>すべて実行</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>No scenario</source>
        <translation>シナリオなし</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>%1 を実行しています</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告: %1</translation>
    </message>
</context>
<context>
    <name>corbel::ShortcutsPage</name>
    <message>
        <source>Choose a command, and press its new key.</source>
        <translation>コマンドを選んで、新しいキーを押してください。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新しいキー</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>割り当てなし</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>すべて元に戻す</translation>
    </message>
    <message>
        <source>The view needs %1 for itself.</source>
        <translation>%1 はビューの操作に使われています。</translation>
    </message>
    <message>
        <source>%1 was taken from &quot;%2&quot;.</source>
        <translation>%1 を「%2」から外しました。</translation>
    </message>
</context>
<context>
    <name>corbel::SimulationDock</name>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Type a frame to jump to it</source>
        <translation>フレーム番号を入力して移動</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Pause on an event</source>
        <translation>イベントで一時停止</translation>
    </message>
    <message>
        <source>Pause at rest</source>
        <translation>静止で停止</translation>
    </message>
    <message>
        <source>Pause on: %1</source>
        <translation>停止: %1</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>ハッシュ</translation>
    </message>
    <message>
        <source>simulating…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Exaggerate the sway</source>
        <translation>揺れを誇張する</translation>
    </message>
    <message>
        <source>Sway %L1×</source>
        <translation>揺れ %L1×</translation>
    </message>
</context>
<context>
    <name>corbel::SpreadDialog</name>
    <message>
        <source>Running %L1 varied runs</source>
        <translation>ばらつき実行を %L1 回行っています</translation>
    </message>
    <message>
        <source>Varied runs</source>
        <translation>ばらつき実行</translation>
    </message>
    <message>
        <source>%L1 of %L2 runs pass.</source>
        <translation>%L2 回中 %L1 回が合格です。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>ばらつき</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>Runs that pass</source>
        <translation>合格した回数</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>&amp;Open this run</source>
        <translation>この実行を開く(&amp;O)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>corbel::StartScreen</name>
    <message>
        <source>Tools: %L1 · %2</source>
        <translation>道具: %L1 · %2</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>未クリア</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>チャレンジ</translation>
    </message>
    <message>
        <source>Bring it down, and nothing else</source>
        <translation>狙ったものだけを崩せ</translation>
    </message>
    <message>
        <source>★ %L1 of %L2</source>
        <translation>★ %L1 / %L2</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
</context>
<context>
    <name>corbel::SupportDock</name>
    <message>
        <source>0%</source>
        <translation>0%</translation>
    </message>
    <message>
        <source>&lt;%1</source>
        <translation>&lt;%1</translation>
    </message>
    <message>
        <source>≤%L1</source>
        <translation>≤%L1</translation>
    </message>
    <message>
        <source>&gt;1</source>
        <translation>&gt;1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>支持</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>荷重</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>Grounded</source>
        <translation>接地</translation>
    </message>
    <message>
        <source>Held by others</source>
        <translation>ほかのブロックが支持</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>浮いている</translation>
    </message>
    <message>
        <source>Solving the loads…</source>
        <translation>荷重を計算しています…</translation>
    </message>
    <message>
        <source>Some loads are unknown.</source>
        <translation>一部の荷重が不明です。</translation>
    </message>
    <message>
        <source>Worst load: %1</source>
        <translation>最大荷重: %1</translation>
    </message>
    <message>
        <source>Nothing bears a load.</source>
        <translation>荷重のかかる部分はありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s) floating at %1</source>
        <translation>
            <numerusform>%1 で %Ln ブロックが浮いています</numerusform>
        </translation>
    </message>
    <message>
        <source>The solve did not converge for the building at %1</source>
        <translation>%1 の建物で計算が収束しませんでした</translation>
    </message>
    <message>
        <source>Load %1 at %2</source>
        <translation>%2 で荷重 %1</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>問題はありません。</translation>
    </message>
    <message>
        <source>Lesser problems: %L1</source>
        <translation>その他の問題: %L1</translation>
    </message>
    <message>
        <source>Physical</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Falls at %2; blocks: %L1</source>
        <translation>%2 で崩落、ブロック数: %L1</translation>
    </message>
    <message>
        <source>Cracks at %2; blocks: %L1</source>
        <translation>%2 にひび、ブロック数: %L1</translation>
    </message>
    <message>
        <source>%2 has more than %L1 joined blocks, so its loads are not solved</source>
        <translation>%2 はつながったブロックが %L1 個を超えるため、荷重を計算しません</translation>
    </message>
    <message>
        <source>%1, the worst of %L2 joints there</source>
        <translation>%1（その付近の接合部 %L2 か所で最大）</translation>
    </message>
    <message>
        <source>Under classic rules one join holds any weight. Under physical rules joints carry loads, and break.</source>
        <translation>クラシックルールでは、1つの接合でどんな重さも支えます。物理ルールでは、接合部が荷重を支え、壊れることもあります。</translation>
    </message>
    <message>
        <source>How many fragments a collapse makes. More take longer to simulate.</source>
        <translation>崩壊で生じる破片の数です。多いほどシミュレーションに時間がかかります。</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>破片の数</translation>
    </message>
    <message>
        <source>× %L1</source>
        <translation>× %L1</translation>
    </message>
    <message>
        <source>Yields</source>
        <translation>降伏</translation>
    </message>
    <message>
        <source>Buckling</source>
        <translation>座屈</translation>
    </message>
    <message>
        <source>Buckling: %L1 of the critical load</source>
        <translation>座屈：限界荷重の %L1</translation>
    </message>
    <message>
        <source>Yields under load %1 at %2</source>
        <translation>%2 で荷重 %1 により降伏</translation>
    </message>
    <message>
        <source>Buckles at %2, under %L1 of its critical load</source>
        <translation>%2 で座屈（限界荷重の %L1）</translation>
    </message>
    <message>
        <source>Close to buckling at %2, under %L1 of its critical load</source>
        <translation>%2 で座屈の恐れ（限界荷重の %L1）</translation>
    </message>
</context>
<context>
    <name>corbel::SweepDialog</name>
    <message>
        <source>Start an earthquake or a wind first, or choose a scenario that has one</source>
        <translation>先に地震か風を起こすか、それを含むシナリオを選んでください</translation>
    </message>
    <message>
        <source>Sweep the strength</source>
        <translation>強さをスイープ</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>開始(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;to</source>
        <translation>終了(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Steps</source>
        <translation>段階数(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>How each building fares</source>
        <translation>各建物の結果</translation>
    </message>
    <message>
        <source>The figures are the shares that came down. Double-click a strength to watch it.</source>
        <translation>数値は落下した割合です。強さをダブルクリックすると再生します。</translation>
    </message>
    <message>
        <source>Running %L1 strengths</source>
        <translation>%L1 段階の強さを実行中</translation>
    </message>
    <message>
        <source>The sweep could not be run.</source>
        <translation>スイープを実行できませんでした。</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>無傷</translation>
    </message>
    <message>
        <source>cracks</source>
        <translation>ひび割れ</translation>
    </message>
    <message>
        <source>sheds</source>
        <translation>一部落下</translation>
    </message>
    <message>
        <source>falls</source>
        <translation>倒壊</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>%1, %L2%</source>
        <translation>%1、%L2%</translation>
    </message>
    <message>
        <source>First crack at %1</source>
        <translation>最初のひび割れ: %1</translation>
    </message>
    <message>
        <source>A trigger&apos;s quake or wind can be watched only at its own strength</source>
        <translation>トリガーの地震や風は、元の強さでしか再生できません</translation>
    </message>
</context>
<context>
    <name>corbel::TerrainDock</name>
    <message>
        <source>Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>掘る</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>盛る</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>平らに</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>滑らかに</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>直方体</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>土</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>砂</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>砂利</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>石畳</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>花</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>石</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Of the brush, and half of a path&apos;s width</source>
        <translation>ブラシの半径。道では幅の半分です</translation>
    </message>
    <message>
        <source>Blast radius</source>
        <translation>爆破の半径</translation>
    </message>
</context>
<context>
    <name>corbel::Text</name>
    <message>
        <source>cannot be written: {0}</source>
        <translation>書き込めません: {0}</translation>
    </message>
    <message>
        <source>That is past the edge of the world</source>
        <translation>世界の端を越えています</translation>
    </message>
    <message>
        <source>A level holds at most {0} blocks</source>
        <translation>レベルに置けるのは {0} ブロックまでです</translation>
    </message>
    <message>
        <source>The lowest blocks already reach the ground</source>
        <translation>最下段のブロックはすでに地面に届いています</translation>
    </message>
    <message>
        <source>A level holds at most {0} materials of its own</source>
        <translation>レベル独自のマテリアルは {0} 個までです</translation>
    </message>
    <message>
        <source>Regroup</source>
        <translation>所属を変更</translation>
    </message>
    <message>
        <source>Keep result</source>
        <translation>結果を残す</translation>
    </message>
    <message>
        <source>Save scenario</source>
        <translation>シナリオの保存</translation>
    </message>
    <message>
        <source>Delete scenario</source>
        <translation>シナリオの削除</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>キャンセルされました</translation>
    </message>
    <message>
        <source>there is nothing to export</source>
        <translation>エクスポートするものがありません</translation>
    </message>
    <message>
        <source>the file would be too large for glTF; export less terrain, or a shorter scenario</source>
        <translation>glTF には大きすぎます。地形を減らすか、シナリオを短くしてください</translation>
    </message>
    <message>
        <source>The graphics driver refused a shader: {0}</source>
        <translation>グラフィックドライバーがシェーダーを受け付けませんでした: {0}</translation>
    </message>
    <message>
        <source>this display cannot draw {0} x {1} pixels</source>
        <translation>このディスプレイでは {0} x {1} ピクセルを描画できません</translation>
    </message>
    <message>
        <source>{0} is locked</source>
        <translation>{0} はロックされています</translation>
    </message>
    <message>
        <source>Place block</source>
        <translation>ブロックの配置</translation>
    </message>
    <message>
        <source>Place {0} blocks</source>
        <translation>{0} ブロックの配置</translation>
    </message>
    <message>
        <source>Break block</source>
        <translation>ブロックの破壊</translation>
    </message>
    <message>
        <source>Break {0} blocks</source>
        <translation>{0} ブロックの破壊</translation>
    </message>
    <message>
        <source>Rubble cannot be built on</source>
        <translation>瓦礫の上には建てられません</translation>
    </message>
    <message>
        <source>Clear rubble</source>
        <translation>瓦礫の撤去</translation>
    </message>
    <message>
        <source>Click to round this edge</source>
        <translation>クリックでこの辺を丸くします</translation>
    </message>
    <message>
        <source>Click to slope this edge</source>
        <translation>クリックでこの辺を斜めにします</translation>
    </message>
    <message>
        <source>Click to make this edge sharp</source>
        <translation>クリックでこの辺を角に戻します</translation>
    </message>
    <message>
        <source>Chisel</source>
        <translation>のみ</translation>
    </message>
    <message>
        <source>Click to set off a blast</source>
        <translation>クリックで爆破します</translation>
    </message>
    <message>
        <source>Click to throw a copper ball</source>
        <translation>クリックで銅の球を投げます</translation>
    </message>
    <message>
        <source>Breaking this drops {0} more</source>
        <translation>壊すと、さらに {0} 個が落ちます</translation>
    </message>
    <message>
        <source>Breaking this overloads a joint</source>
        <translation>壊すと、接合 1 か所が過荷重になります</translation>
    </message>
    <message>
        <source>Breaking this overloads {0} joints</source>
        <translation>壊すと、接合 {0} か所が過荷重になります</translation>
    </message>
    <message>
        <source>This shape spans at most {0} blocks</source>
        <translation>この形の幅は {0} ブロックまでです</translation>
    </message>
    <message>
        <source>You are in the way</source>
        <translation>自分の体が邪魔しています</translation>
    </message>
    <message>
        <source>A block broke here</source>
        <translation>ここでブロックが壊れました</translation>
    </message>
    <message>
        <source>the wheel sets the depth</source>
        <translation>ホイールで奥行きを調整</translation>
    </message>
    <message>
        <source>Repaint</source>
        <translation>塗り替え</translation>
    </message>
    <message>
        <source>Copy by {0}, {1}, {2} m</source>
        <translation>{0}, {1}, {2} m ずらしてコピー</translation>
    </message>
    <message>
        <source>Move by {0}, {1}, {2} m</source>
        <translation>{0}, {1}, {2} m 移動</translation>
    </message>
    <message>
        <source>Drag to move, with Ctrl to copy</source>
        <translation>ドラッグで移動、Ctrl でコピー</translation>
    </message>
    <message>
        <source>Facing {0}°</source>
        <translation>向き {0}°</translation>
    </message>
    <message>
        <source>Set the spawn point</source>
        <translation>開始点の設定</translation>
    </message>
    <message>
        <source>Remove the spawn point</source>
        <translation>開始点の削除</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Stamp {0}</source>
        <translation>{0} の配置</translation>
    </message>
    <message>
        <source>{0} of {1} blocks fit</source>
        <translation>{1} ブロック中 {0} 個を置けます</translation>
    </message>
    <message>
        <source>Choose a building from the library</source>
        <translation>ライブラリから建物を選んでください</translation>
    </message>
    <message>
        <source>{0} would float</source>
        <translation>{0} 個が浮きます</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>掘る</translation>
    </message>
    <message>
        <source>Build ground</source>
        <translation>地面を盛る</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>平らに</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>滑らかに</translation>
    </message>
    <message>
        <source>Go back to editing to use this tool</source>
        <translation>このツールを使うには編集に戻ってください</translation>
    </message>
    <message>
        <source>more than the limit of {0} materials</source>
        <translation>マテリアルが上限の {0} 個を超えています</translation>
    </message>
    <message>
        <source>this takes the level past the limit of {0} blocks</source>
        <translation>レベルが上限の {0} ブロックを超えます</translation>
    </message>
    <message>
        <source>this and {0} both take the cell at [{1}, {2}, {3}]; move or remove one</source>
        <translation>これと {0} がどちらもセル [{1}, {2}, {3}] を占めています。片方を移動または削除してください</translation>
    </message>
    <message>
        <source>a piece of rubble needs at least one block</source>
        <translation>瓦礫には少なくとも一つのブロックが必要です</translation>
    </message>
    <message>
        <source>cannot be read: {0}</source>
        <translation>読み込めません: {0}</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 1 GiB</source>
        <translation>ファイルが上限の 1 GiB を超えています</translation>
    </message>
    <message>
        <source>{0} x {1} pixels is over the limit of {2} a side</source>
        <translation>{0} x {1} ピクセルは一辺の上限 {2} を超えています</translation>
    </message>
    <message>
        <source>{0} bytes is no square of 16-bit values; the file may be cut short, as {1} x {1} takes {2}</source>
        <translation>{0} バイトは 16 ビット値の正方形になりません。{1} x {1} には {2} バイト必要なので、途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>the PNG is cut short</source>
        <translation>PNG が途中で切れています</translation>
    </message>
    <message>
        <source>this is no readable PNG: {0}</source>
        <translation>読み込める PNG ではありません: {0}</translation>
    </message>
    <message>
        <source>unknown field {0} is kept but has no effect; the nearest known one is {1}</source>
        <translation>不明なフィールド {0} は保持されますが、効果はありません。最も近い名前は {1} です</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>a list of {0}</source>
        <translation>要素 {0} 個のリスト</translation>
    </message>
    <message>
        <source>expected {0}, but found {1}</source>
        <translation>{0} が必要ですが、{1} でした</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>a number from {0} to {1}</source>
        <translation>{0} から {1} までの数</translation>
    </message>
    <message>
        <source>a whole number from {0} to {1}</source>
        <translation>{0} から {1} までの整数</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>二重引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>角かっこで囲んだリスト</translation>
    </message>
    <message>
        <source>a list of {0} numbers</source>
        <translation>{0} 個の数のリスト</translation>
    </message>
    <message>
        <source>an object in curly brackets</source>
        <translation>波かっこで囲んだオブジェクト</translation>
    </message>
    <message>
        <source>the field {0} is missing</source>
        <translation>フィールド {0} がありません</translation>
    </message>
    <message>
        <source>broken JSON: a zero byte</source>
        <translation>JSON が壊れています: ゼロバイトがあります</translation>
    </message>
    <message>
        <source>this field is given twice; keep one</source>
        <translation>このフィールドが重複しています。一つにしてください</translation>
    </message>
    <message>
        <source>the text is in neither UTF-8 nor UTF-16; save it as UTF-8</source>
        <translation>テキストが UTF-8 でも UTF-16 でもありません。UTF-8 で保存してください</translation>
    </message>
    <message>
        <source>broken JSON: {0}</source>
        <translation>JSON が壊れています: {0}</translation>
    </message>
    <message>
        <source>nested deeper than the limit of {0}</source>
        <translation>入れ子が上限の {0} 段を超えています</translation>
    </message>
    <message>
        <source>more than {0} values outside the lists of blocks and edits</source>
        <translation>ブロックと地形編集のリスト以外の値が {0} 個を超えています</translation>
    </message>
    <message>
        <source>the file is empty; a level needs at least a format and a version</source>
        <translation>ファイルが空です。レベルには少なくとも format と version が必要です</translation>
    </message>
    <message>
        <source>more than the limit of {0} edits</source>
        <translation>地形編集が上限の {0} 個を超えています</translation>
    </message>
    <message>
        <source>the file would be larger than the limit of 1 GiB, and could not be opened again</source>
        <translation>ファイルが上限の 1 GiB を超え、再び開けなくなります</translation>
    </message>
    <message>
        <source>{0} is no edge; an edge is named by two faces on different axes, such as +x+y or +y-z</source>
        <translation>{0} は辺ではありません。辺は +x+y や +y-z のように、軸の異なる二つの面で表します</translation>
    </message>
    <message>
        <source>the edge {0} is given twice; keep one</source>
        <translation>辺 {0} が重複しています。一つにしてください</translation>
    </message>
    <message>
        <source>this reaches to [{0}, {1}, {2}], past the world&apos;s edge at [{3}, {4}, {5}]</source>
        <translation>[{0}, {1}, {2}] まで達し、世界の端 [{3}, {4}, {5}] を越えています</translation>
    </message>
    <message>
        <source>an edit needs either a radius or a box</source>
        <translation>地形編集には radius か box のどちらか一方が必要です</translation>
    </message>
    <message>
        <source>a material needs a name</source>
        <translation>マテリアルには名前が必要です</translation>
    </message>
    <message>
        <source>a number from {0} to {1} for the material {2}</source>
        <translation>マテリアル {2} には {0} から {1} までの数</translation>
    </message>
    <message>
        <source>there already is a material named {0}; give this one another name</source>
        <translation>{0} という名前のマテリアルはすでにあります。別の名前にしてください</translation>
    </message>
    <message>
        <source>this is version {0}, and this Corbel reads up to version {1}; use a newer Corbel</source>
        <translation>このファイルはバージョン {0} ですが、この Corbel が読めるのは {1} までです。新しい Corbel を使ってください</translation>
    </message>
    <message>
        <source>this is no unit quaternion; no rotation is [0, 0, 0, 1]</source>
        <translation>単位クォータニオンではありません。回転なしは [0, 0, 0, 1] です</translation>
    </message>
    <message>
        <source>a speed of {0:.4g} m/s is over the limit of {1}</source>
        <translation>速さ {0:.4g} m/s は上限の {1} を超えています</translation>
    </message>
    <message>
        <source>a range is [least, most], so this should be [{0}, {1}]</source>
        <translation>範囲は [最小, 最大] の順なので、[{0}, {1}] にしてください</translation>
    </message>
    <message>
        <source>a .vox file holds at most {0} colours; export a .glb file</source>
        <translation>.vox ファイルに入る色は {0} 色までです。.glb でエクスポートしてください</translation>
    </message>
    <message>
        <source>chiselled blocks become cubes: {0}</source>
        <translation>削ったブロックは立方体になります: {0} 個</translation>
    </message>
    <message>
        <source>rubble is left out</source>
        <translation>瓦礫は含まれません</translation>
    </message>
    <message>
        <source>byte {0}</source>
        <translation>{0} バイト目</translation>
    </message>
    <message>
        <source>the attribute {0} should hold {1} whole numbers, but is {2}</source>
        <translation>属性 {0} には整数が {1} 個必要ですが、{2} でした</translation>
    </message>
    <message>
        <source>{0} is no valid rotation</source>
        <translation>{0} は正しい回転ではありません</translation>
    </message>
    <message>
        <source>voxels come before their model&apos;s size</source>
        <translation>モデルのサイズより前にボクセルがあります</translation>
    </message>
    <message>
        <source>this is no MagicaVoxel file: it does not start with VOX</source>
        <translation>MagicaVoxel のファイルではありません。先頭が VOX ではありません</translation>
    </message>
    <message>
        <source>the MAIN chunk is missing</source>
        <translation>MAIN チャンクがありません</translation>
    </message>
    <message>
        <source>node {0}</source>
        <translation>ノード {0}</translation>
    </message>
    <message>
        <source>the scene graph is too large to lay out</source>
        <translation>シーングラフが大きすぎて展開できません</translation>
    </message>
    <message>
        <source>the file holds no visible voxel</source>
        <translation>ファイルに表示されるボクセルがありません</translation>
    </message>
    <message>
        <source>at {0} x {1} x {2} m the scene does not fit in the world</source>
        <translation>シーンが {0} x {1} x {2} m あり、世界に収まりません</translation>
    </message>
    <message>
        <source>Building {0}</source>
        <translation>建物 {0}</translation>
    </message>
    <message>
        <source>another window has recovered or discarded this copy</source>
        <translation>このコピーは別のウィンドウが復元または破棄しました</translation>
    </message>
    <message>
        <source>cannot be written, because no file can be made in the folder {0}: {1}</source>
        <translation>フォルダー {0} にファイルを作れないため、書き込めません: {1}</translation>
    </message>
    <message>
        <source>; the new contents are in {0}</source>
        <translation>。新しい内容は {0} にあります</translation>
    </message>
    <message>
        <source>a level refers to its heightmap by name, so that must be a file and not a pipe</source>
        <translation>レベルはハイトマップを名前で参照するため、パイプではなくファイルが必要です</translation>
    </message>
    <message>
        <source>a level cannot refer to this heightmap, because its name is not UTF-8; rename it</source>
        <translation>このハイトマップは名前が UTF-8 でないため、レベルから参照できません。名前を変えてください</translation>
    </message>
    <message>
        <source>this is the level&apos;s own heightmap; choose another name</source>
        <translation>これはレベル自身のハイトマップです。別の名前を選んでください</translation>
    </message>
    <message>
        <source>a level cannot refer to {0}, because that name is not UTF-8; rename it, or save the level beside it</source>
        <translation>{0} は名前が UTF-8 でないため、レベルから参照できません。名前を変えるか、レベルを同じフォルダーに保存してください</translation>
    </message>
    <message>
        <source>frame {0}</source>
        <translation>フレーム {0}</translation>
    </message>
    <message>
        <source>the action at {0} missed: it found nothing to act on</source>
        <translation>{0} のアクションは何にも当たりませんでした</translation>
    </message>
    <message>
        <source>the throw at {0} starts inside blocks or ground, and may stay buried</source>
        <translation>{0} の投てきはブロックや地面の中から始まるため、埋まったままになることがあります</translation>
    </message>
    <message>
        <source>the action at {0} never happens: the scenario ends after {1} frames</source>
        <translation>{0} のアクションは実行されません。シナリオは {1} フレームで終わります</translation>
    </message>
    <message>
        <source>and {0} more such warnings</source>
        <translation>ほかに同様の警告が {0} 件あります</translation>
    </message>
    <message>
        <source>scenario {0}</source>
        <translation>シナリオ {0}</translation>
    </message>
    <message>
        <source>the name must end in {0}</source>
        <translation>名前の末尾は {0} でなければなりません</translation>
    </message>
    <message>
        <source> or </source>
        <translation> または </translation>
    </message>
    <message>
        <source>a {0} file cannot hold a scenario; export a .glb file</source>
        <translation>{0} ファイルにはシナリオを含められません。.glb ファイルに書き出してください</translation>
    </message>
    <message>
        <source>Click or drag to break blocks, with Shift to place them.</source>
        <translation>クリックやドラッグでブロックを壊し、Shift を押しながらで置きます。</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>ブロック(&amp;B)</translation>
    </message>
    <message>
        <source>Click near an edge to cut it. Ctrl gives the block the chosen shape, and Shift makes it a cube.</source>
        <translation>辺の近くをクリックして削ります。Ctrl で現在の形に、Shift で立方体にします。</translation>
    </message>
    <message>
        <source>&amp;Chisel</source>
        <translation>のみ(&amp;C)</translation>
    </message>
    <message>
        <source>B&amp;last</source>
        <translation>爆破(&amp;L)</translation>
    </message>
    <message>
        <source>T&amp;hrow</source>
        <translation>投げる(&amp;H)</translation>
    </message>
    <message>
        <source>Click a block, a piece, or the cross where a block broke, and ask why it fell.</source>
        <translation>ブロック、破片、または壊れた場所の印をクリックして、落ちた理由を調べます。</translation>
    </message>
    <message>
        <source>Click or drag to give blocks the chosen material.</source>
        <translation>クリックやドラッグでブロックを現在のマテリアルに塗り替えます。</translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation>塗る(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;elect</source>
        <translation>選択(&amp;E)</translation>
    </message>
    <message>
        <source>Click where the player starts, and drag the way to face. Shift removes the spawn point.</source>
        <translation>開始位置をクリックし、向く方向へドラッグします。Shift で開始点を削除。</translation>
    </message>
    <message>
        <source>Spa&amp;wn</source>
        <translation>開始点(&amp;W)</translation>
    </message>
    <message>
        <source>Drag to shape the ground. Shift swaps digging with building, and flattening with smoothing.</source>
        <translation>ドラッグで地面を成形します。Shift で「掘る」と「盛る」、「平らに」と「滑らかに」が入れ替わります。</translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation>地形(&amp;T)</translation>
    </message>
    <message>
        <source>glTF, for game engines</source>
        <translation>glTF（ゲームエンジン用）</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>ハイトマップ</translation>
    </message>
    <message>
        <source>MagicaVoxel</source>
        <translation>MagicaVoxel</translation>
    </message>
    <message>
        <source>no block has its lowest corner here; remove this crack</source>
        <translation>ここに最小の角を持つブロックはありません。このひびを削除してください</translation>
    </message>
    <message>
        <source>more than the limit of {0} cracks</source>
        <translation>ひびが上限の {0} を超えています</translation>
    </message>
    <message>
        <source>these two blocks share no face; remove this crack</source>
        <translation>この 2 つのブロックは面を共有していません。このひびを削除してください</translation>
    </message>
    <message>
        <source>a joint would be overloaded</source>
        <translation>接合部が 1 か所過負荷になります</translation>
    </message>
    <message>
        <source>{0} joints would be overloaded</source>
        <translation>接合部が {0} か所過負荷になります</translation>
    </message>
    <message>
        <source>the loads of the building at {0} did not converge, or it has more than {1} blocks, so none of its joints cracked</source>
        <translation>{0} の建物は荷重が収束しないか、ブロックが {1} 個を超えるため、接合部にひびは入りませんでした</translation>
    </message>
    <message>
        <source>a film&apos;s name must end in .gif or .webm</source>
        <translation>動画の名前は .gif か .webm で終わる必要があります</translation>
    </message>
    <message>
        <source>a .webm film needs ffmpeg, which is not installed; install it, or write a .gif</source>
        <translation>.webm の動画には ffmpeg が必要ですが、インストールされていません。インストールするか、.gif で書き出してください</translation>
    </message>
    <message>
        <source>a film may last at most {0} frames</source>
        <translation>動画の長さは最大 {0} フレームです</translation>
    </message>
    <message>
        <source>ffmpeg failed: {0}</source>
        <translation>ffmpeg が失敗しました: {0}</translation>
    </message>
    <message>
        <source>the wheel sets the height</source>
        <translation>ホイールで高さを変更</translation>
    </message>
    <message>
        <source>Drag a zone on the ground, and then add a condition about what is in it. A click removes it.</source>
        <translation>地面をドラッグしてゾーンを描き、その中身についての条件を追加します。クリックで消去します。</translation>
    </message>
    <message>
        <source>&amp;Zone</source>
        <translation>ゾーン(&amp;Z)</translation>
    </message>
    <message>
        <source>this level has no zone {0}; give its corners as a box</source>
        <translation>このレベルにゾーン {0} はありません。box で角を指定してください</translation>
    </message>
    <message>
        <source>frame {0} is after the scenario&apos;s last, {1}</source>
        <translation>フレーム {0} はシナリオの最後のフレーム {1} より後です</translation>
    </message>
    <message>
        <source>this condition asks nothing; give it one of {0}</source>
        <translation>この条件には確認する項目がありません。次のいずれかを指定してください: {0}</translation>
    </message>
    <message>
        <source>more than the limit of {0} conditions</source>
        <translation>条件の上限 {0} 件を超えています</translation>
    </message>
    <message>
        <source>A level holds at most {0} prefabs</source>
        <translation>レベルに入るプレハブは {0} 個までです</translation>
    </message>
    <message>
        <source>A prefab needs blocks; select some</source>
        <translation>プレハブにはブロックが必要です。選択してください</translation>
    </message>
    <message>
        <source>Make a prefab</source>
        <translation>プレハブを作成</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>リンクを解除</translation>
    </message>
    <message>
        <source>A level holds at most {0} entities</source>
        <translation>レベルに入るエンティティは {0} 個までです</translation>
    </message>
    <message>
        <source>A level holds at most {0} links</source>
        <translation>レベルに入るジョイントは {0} 個までです</translation>
    </message>
    <message>
        <source>Type a number from {0:g} to {1:g}</source>
        <translation>{0:g} から {1:g} までの数値を入力してください</translation>
    </message>
    <message>
        <source>Type {0} numbers from {1:g} to {2:g}</source>
        <translation>{1:g} から {2:g} までの数値を {0} 個入力してください</translation>
    </message>
    <message>
        <source>Type a colour such as #a0483c</source>
        <translation>#a0483c のような色を入力してください</translation>
    </message>
    <message>
        <source>No block holds that point</source>
        <translation>その点にはブロックがありません</translation>
    </message>
    <message>
        <source>That name is empty or taken</source>
        <translation>名前が空か、すでに使われています</translation>
    </message>
    <message>
        <source>{0} is unbreakable</source>
        <translation>{0} は壊せません</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>看板</translation>
    </message>
    <message>
        <source>Place an entity</source>
        <translation>エンティティを配置</translation>
    </message>
    <message>
        <source>Click to keep this view as a camera</source>
        <translation>クリックでこの視点をカメラとして保存します</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Click to place an entity of the chosen type, and drag the way to face. Shift removes one.</source>
        <translation>クリックで選んだ型のエンティティを配置し、ドラッグで向きを決めます。Shift で削除します。</translation>
    </message>
    <message>
        <source>E&amp;ntity</source>
        <translation>エンティティ(&amp;N)</translation>
    </message>
    <message>
        <source>A link needs a standing block at each end</source>
        <translation>ジョイントの両端には立っているブロックが必要です</translation>
    </message>
    <message>
        <source>{0:.2f} m. Click the second block, or press Esc.</source>
        <translation>{0:.2f} m。2 つ目のブロックをクリックするか、Esc を押してください。</translation>
    </message>
    <message>
        <source>Both blocks stand. For one to swing, make its building loose in the Buildings dock.</source>
        <translation>どちらのブロックも固定されています。揺らすには、建物の一覧でその建物を非固定にしてください。</translation>
    </message>
    <message>
        <source>Add a link</source>
        <translation>ジョイントを追加</translation>
    </message>
    <message>
        <source>Click what holds, and then what hangs or swings. The Things dock chooses rope, hinge or ball joint.</source>
        <translation>支える側をクリックし、次に吊る側・動く側をクリックします。ロープ、ヒンジ、ボールジョイントは「オブジェクト」で選びます。</translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation>ジョイント(&amp;L)</translation>
    </message>
    <message>
        <source>Turn by {0}°</source>
        <translation>{0}° 回転</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Drag to turn</source>
        <translation>ドラッグで回転</translation>
    </message>
    <message>
        <source>this is no PNG or JPEG image</source>
        <translation>PNG でも JPEG でもありません</translation>
    </message>
    <message>
        <source>at {0} x {1} pixels the image is over the limit of {2} a side</source>
        <translation>画像は {0} x {1} ピクセルで、一辺の上限 {2} を超えています</translation>
    </message>
    <message>
        <source>the image is damaged</source>
        <translation>画像が壊れています</translation>
    </message>
    <message>
        <source>{0}; a stand-in is shown</source>
        <translation>{0}。代わりのものを表示します</translation>
    </message>
    <message>
        <source>the prop {0} at [{1}, {2}, {3}]</source>
        <translation>[{1}, {2}, {3}] の小道具 {0}</translation>
    </message>
    <message>
        <source>the mesh is over the limit of {0} triangles</source>
        <translation>メッシュが上限の {0} 三角形を超えています</translation>
    </message>
    <message>
        <source>this list has more than the limit of {0} items</source>
        <translation>このリストは上限の {0} 項目を超えています</translation>
    </message>
    <message>
        <source>this file contains itself as a prefab</source>
        <translation>このファイルは自身をプレハブとして含んでいます</translation>
    </message>
    <message>
        <source>prefabs lie within each other more than {0} deep</source>
        <translation>プレハブの入れ子が {0} 段を超えています</translation>
    </message>
    <message>
        <source>the blocks of a prefab cannot be damaged; remove this field</source>
        <translation>プレハブのブロックには損傷を付けられません。このフィールドを削除してください</translation>
    </message>
    <message>
        <source>a building has either a prefab or blocks of its own</source>
        <translation>建物はプレハブか自身のブロックのどちらか一方だけを持てます</translation>
    </message>
    <message>
        <source>this copy reaches past the world&apos;s edge</source>
        <translation>このコピーは世界の端を越えています</translation>
    </message>
    <message>
        <source>this copy overlaps the block at {0} of the building {1}; move one</source>
        <translation>このコピーは建物 {1} の {0} のブロックと重なっています。どちらかを動かしてください</translation>
    </message>
    <message>
        <source>this trigger waits for {0}, which is not there</source>
        <translation>このトリガーが待つ {0} は存在しません</translation>
    </message>
    <message>
        <source>text, a number, true or false</source>
        <translation>テキスト、数値、true、false のいずれか</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>more than the limit of {0} properties</source>
        <translation>プロパティが上限の {0} 個を超えています</translation>
    </message>
    <message>
        <source>there already is a type named {0}; give this one another name</source>
        <translation>{0} という型はすでにあります。別の名前にしてください</translation>
    </message>
    <message>
        <source>an axis needs a direction, such as [0, 1, 0]</source>
        <translation>軸には [0, 1, 0] のような方向が必要です</translation>
    </message>
    <message>
        <source>no block holds the point {0}; each end of a {1} must lie in one</source>
        <translation>点 {0} にブロックがありません。{1} の両端はブロックの中に必要です</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>there already is a prefab named {0}; give this one another name</source>
        <translation>{0} というプレハブはすでにあります。別の名前にしてください</translation>
    </message>
    <message>
        <source>there is no prefab {0}; this file has none</source>
        <translation>プレハブ {0} はありません。このファイルにはプレハブがありません</translation>
    </message>
    <message>
        <source>this takes the level past the limit of {0} entities or {1} links</source>
        <translation>レベルが上限（エンティティ {0} 個、ジョイント {1} 個）を超えます</translation>
    </message>
    <message>
        <source>the prefab {0} contains itself; remove this copy</source>
        <translation>プレハブ {0} が自身を含んでいます。このコピーを削除してください</translation>
    </message>
    <message>
        <source>this copy of {0} overlaps other blocks of its prefab, or is too far from them</source>
        <translation>{0} のこのコピーは、プレハブの他のブロックと重なっているか、離れすぎています</translation>
    </message>
    <message>
        <source>a prefab has either a file or its own contents</source>
        <translation>プレハブはファイルか自身の内容のどちらか一方だけを持てます</translation>
    </message>
    <message>
        <source>copies within a prefab go in its list of buildings</source>
        <translation>プレハブ内のコピーは、その buildings リストに書いてください</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>プレハブ</translation>
    </message>
    <message>
        <source>The property {0} of an entity has another type than its default in {1}</source>
        <translation>エンティティのプロパティ {0} の型が、{1} の既定値の型と違います</translation>
    </message>
    <message>
        <source>an action missed: no charge or trigger that it names is left</source>
        <translation>アクションが空振りしました。指定された爆薬やトリガーが残っていません</translation>
    </message>
    <message>
        <source>Rename building</source>
        <translation>建物の名前を変更</translation>
    </message>
    <message>
        <source>Rename entity</source>
        <translation>エンティティの名前を変更</translation>
    </message>
    <message>
        <source>Click or drag to build, with Shift to erase. In a drag, turn the wheel for its height or type its size. Alt + click picks up a block&apos;s kind.</source>
        <translation>クリックまたはドラッグで建築、Shift で消去。ドラッグ中はホイールで高さを変えるか、寸法を入力できます。Alt + クリックでブロックの種類を取得。</translation>
    </message>
    <message>
        <source>Paint the ground</source>
        <translation>地面を塗る</translation>
    </message>
    <message>
        <source>Clear scatter</source>
        <translation>散布を消す</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Drag to paint the ground, with Shift to paint grass.</source>
        <translation>ドラッグで地面を塗ります。Shift で草を塗ります。</translation>
    </message>
    <message>
        <source>Paint &amp;ground</source>
        <translation>地面を塗る(&amp;G)</translation>
    </message>
    <message>
        <source>Drag to scatter plants or stones, with Shift to clear them.</source>
        <translation>ドラッグで植物や石を散布します。Shift で消します。</translation>
    </message>
    <message>
        <source>S&amp;catter</source>
        <translation>散布(&amp;C)</translation>
    </message>
    <message>
        <source>{0} m: {1} along x, {2} along z, {3} in height</source>
        <translation>{0} m: x 方向 {1}、z 方向 {2}、高さ {3}</translation>
    </message>
    <message>
        <source>Drag from one point to another to measure. The figure is 1.8 m tall.</source>
        <translation>点から点へドラッグして測ります。人物の身長は 1.8 m です。</translation>
    </message>
    <message>
        <source>Meas&amp;ure</source>
        <translation>計測(&amp;U)</translation>
    </message>
    <message>
        <source>Point at a wall</source>
        <translation>壁を指してください</translation>
    </message>
    <message>
        <source>Click a wall for a window, with Shift for a door. Drag for another size. Each gets a lintel and a frame.</source>
        <translation>壁をクリックすると窓、Shift でドアを開けます。ドラッグで大きさを変えます。まぐさと枠が付きます。</translation>
    </message>
    <message>
        <source>Doors and &amp;windows</source>
        <translation>ドアと窓(&amp;W)</translation>
    </message>
    <message>
        <source>Click for the next point. A double click or Esc ends the path.</source>
        <translation>クリックで次の点を置きます。ダブルクリックか Esc で終了します。</translation>
    </message>
    <message>
        <source>The level has no room for more paths</source>
        <translation>このレベルにはこれ以上道を追加できません</translation>
    </message>
    <message>
        <source>Lay a path</source>
        <translation>道を敷く</translation>
    </message>
    <message>
        <source>Click from point to point to lay a path. With a depth, it digs a river bed or a ravine.</source>
        <translation>点を順にクリックして道を敷きます。深さを指定すると川床や谷を掘ります。</translation>
    </message>
    <message>
        <source>Pat&amp;h</source>
        <translation>道(&amp;H)</translation>
    </message>
    <message>
        <source>Placed. Move on for another, or press Esc.</source>
        <translation>配置しました。続けるにはポインターを移動し、終えるには Esc を押します。</translation>
    </message>
    <message>
        <source>Pull a face</source>
        <translation>面を引く</translation>
    </message>
    <message>
        <source>Push a face</source>
        <translation>面を押す</translation>
    </message>
    <message>
        <source>There it would change nothing</source>
        <translation>そこでは何も変わりません</translation>
    </message>
    <message>
        <source>A roof&apos;s height follows from its pitch</source>
        <translation>屋根の高さは勾配で決まります</translation>
    </message>
    <message>
        <source>A size is at most {0} m</source>
        <translation>寸法は最大 {0} m です</translation>
    </message>
    <message>
        <source>With these blocks, a size is at least {0} m</source>
        <translation>このブロックでは寸法は最小 {0} m です</translation>
    </message>
    <message>
        <source>With these blocks, the size goes in steps of {0} m</source>
        <translation>このブロックでは寸法は {0} m 刻みです</translation>
    </message>
    <message>
        <source>Places go in steps of {0} m</source>
        <translation>位置は {0} m 刻みです</translation>
    </message>
    <message>
        <source>There is no wall here that can be changed</source>
        <translation>ここには変更できる壁がありません</translation>
    </message>
    <message>
        <source>Cut a door</source>
        <translation>ドアを開ける</translation>
    </message>
    <message>
        <source>Cut a window</source>
        <translation>窓を開ける</translation>
    </message>
    <message>
        <source>the wheel sets the eaves</source>
        <translation>ホイールで軒の出を調整</translation>
    </message>
    <message>
        <source>Drag to push or pull this face</source>
        <translation>ドラッグでこの面を押し引きします</translation>
    </message>
    <message>
        <source>Type a length, such as 12 or 2.5 m</source>
        <translation>12 や 2.5 m のように長さを入力してください</translation>
    </message>
    <message>
        <source>That could mean thousands or a fraction. Leave out the mark, or the last zeros.</source>
        <translation>桁区切りか小数か判別できません。記号か末尾のゼロを省いてください。</translation>
    </message>
    <message>
        <source>more than the limit of {0} points in all paths</source>
        <translation>すべての道の点の合計が上限の {0} を超えています</translation>
    </message>
    <message>
        <source>a shape has at most {0} planes</source>
        <translation>形の平面は最大 {0} 枚です</translation>
    </message>
    <message>
        <source>the first three numbers of a plane are its normal, which cannot be zero</source>
        <translation>平面の最初の 3 つの数は法線で、ゼロにはできません</translation>
    </message>
    <message>
        <source>these planes leave next to nothing of the block</source>
        <translation>これらの平面ではブロックがほとんど残りません</translation>
    </message>
    <message>
        <source>a path needs from 2 to {0} points</source>
        <translation>道には 2 から {0} 個の点が必要です</translation>
    </message>
    <message>
        <source>Change the challenge</source>
        <translation>チャレンジを変更</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Keep as solution</source>
        <translation>解答として保存</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>守る</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Too far: you reach {0} m</source>
        <translation>遠すぎます。届くのは {0} m までです</translation>
    </message>
    <message>
        <source>Aim at a floor or a wall</source>
        <translation>床か壁を狙ってください</translation>
    </message>
    <message>
        <source>Aim at a block</source>
        <translation>ブロックを狙ってください</translation>
    </message>
    <message>
        <source>Too far: that is {0:.1f} m away, and this reaches {1} m</source>
        <translation>遠すぎます。距離は {0:.1f} m で、届くのは {1} m までです</translation>
    </message>
    <message>
        <source>Under the classic rules, only loose things can be pulled</source>
        <translation>クラシックルールでは固定されていない物しか引けません</translation>
    </message>
    <message>
        <source>The winch needs a floor to stand on</source>
        <translation>ウインチには足場が必要です</translation>
    </message>
    <message>
        <source>Too near: step back, and leave the cable room</source>
        <translation>近すぎます。下がってワイヤーの長さを確保してください</translation>
    </message>
    <message>
        <source>The ball has no room to swing from this side</source>
        <translation>こちら側には鉄球を振る空間がありません</translation>
    </message>
    <message>
        <source>That is fixed. Only loose things can be carried</source>
        <translation>固定されています。運べるのは固定されていない物だけです</translation>
    </message>
    <message>
        <source>Too heavy: that is {0:.0f} kg, and you lift {1} kg</source>
        <translation>重すぎます。{0:.0f} kg ありますが、持てるのは {1} kg までです</translation>
    </message>
    <message>
        <source>You have none of these left</source>
        <translation>この道具はもう残っていません</translation>
    </message>
    <message>
        <source>There is no charge to fire. Stick one on first</source>
        <translation>点火する爆薬がありません。先に取り付けてください</translation>
    </message>
    <message>
        <source>a direction needs a length</source>
        <translation>方向には長さが必要です</translation>
    </message>
    <message>
        <source>the challenge {0} has no goal; give it a condition in &quot;goals&quot;</source>
        <translation>チャレンジ {0} に目標がありません。&quot;goals&quot; に条件を指定してください</translation>
    </message>
    <message>
        <source>the challenge {0} has no solution; win it in Play mode to record one</source>
        <translation>チャレンジ {0} に解答がありません。プレイモードで勝つと記録できます</translation>
    </message>
    <message>
        <source>a win</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>There is no room here</source>
        <translation>ここには空きがありません</translation>
    </message>
    <message>
        <source>A prop needs a floor, and a ceiling within {0} m of it</source>
        <translation>支柱には床と、そこから {0} m 以内の天井が必要です</translation>
    </message>
    <message>
        <source>Rubble is in the way</source>
        <translation>がれきが邪魔です</translation>
    </message>
    <message>
        <source>the level has no building {0}</source>
        <translation>レベルに建物 {0} はありません</translation>
    </message>
    <message>
        <source>a {0} file cannot hold colliders; export a .glb file</source>
        <translation>{0} ファイルにはコライダーを入れられません。.glb ファイルをエクスポートしてください</translation>
    </message>
    <message>
        <source>. It is no level, nor of a kind that can be imported: {0}</source>
        <translation>。レベルでも、インポートできる種類でもありません: {0}</translation>
    </message>
    <message>
        <source>there is no such file beside the model</source>
        <translation>モデルと同じ場所にそのファイルはありません</translation>
    </message>
    <message>
        <source>this part of the glTF file is missing or damaged</source>
        <translation>glTF ファイルのこの部分が欠けているか壊れています</translation>
    </message>
    <message>
        <source>the texture {0} is left out: {1}</source>
        <translation>テクスチャ {0} は省かれます: {1}</translation>
    </message>
    <message>
        <source>{0}; it is left out</source>
        <translation>{0}。省かれます</translation>
    </message>
    <message>
        <source>ropes, hinges and ball joints are left out</source>
        <translation>ロープ、ヒンジ、ボールジョイントは省かれます</translation>
    </message>
    <message>
        <source>the map is {0:.1f} km across, and only its middle {1} km lie in the world; --spacing {2} fits it in</source>
        <translation>マップの幅は {0:.1f} km で、ワールドに入るのは中央の {1} km だけです。--spacing {2} なら収まります</translation>
    </message>
    <message>
        <source>no sample of the file has a height</source>
        <translation>ファイルのどのサンプルにも高さがありません</translation>
    </message>
    <message>
        <source>samples without data were filled in from those around them: {0}</source>
        <translation>データのないサンプルを周囲から補いました: {0}</translation>
    </message>
    <message>
        <source>the heights span {0:.0f} m, and were flattened to {1} m to fit the world; --heights sets others</source>
        <translation>高低差が {0:.0f} m あるため、ワールドに収まるよう {1} m に縮めました。--heights で変更できます</translation>
    </message>
    <message>
        <source>the EXR file is cut short, damaged, or of a kind that cannot be read: {0}</source>
        <translation>EXR ファイルが途中で切れているか、壊れているか、読めない種類です: {0}</translation>
    </message>
    <message>
        <source>unpacked, the file is over the limit of {0} MiB</source>
        <translation>展開するとファイルが上限の {0} MiB を超えます</translation>
    </message>
    <message>
        <source>{0} bytes is no square of {1}-bit values; unless a part is missing, give its layout with {2}</source>
        <translation>{0} バイトは {1} ビット値の正方形になりません。欠けていなければ、{2} でレイアウトを指定してください</translation>
    </message>
    <message>
        <source>{0} takes {1} bytes, but the file has {2}</source>
        <translation>{0} には {1} バイト必要ですが、ファイルは {2} バイトです</translation>
    </message>
    <message>
        <source>the ground is far smoother in the other byte order; try {0}</source>
        <translation>逆のバイト順のほうが地形がずっと滑らかです。{0} を試してください</translation>
    </message>
    <message>
        <source>the file is cut short or damaged: an SRTM tile is a square of 16-bit heights</source>
        <translation>ファイルが途中で切れているか壊れています。SRTM タイルは 16 ビットの高さの正方形です</translation>
    </message>
    <message>
        <source>the name gives no latitude, as N57E011.hgt does, so the tile is taken to lie on the equator</source>
        <translation>名前に N57E011.hgt のような緯度がないため、タイルは赤道上にあるものとします</translation>
    </message>
    <message>
        <source>Raw heightmap</source>
        <translation>RAW ハイトマップ</translation>
    </message>
    <message>
        <source>the TIFF file is cut short or damaged: {0}</source>
        <translation>TIFF ファイルが途中で切れているか壊れています: {0}</translation>
    </message>
    <message>
        <source>TIFF samples of {0} bits in format {1} cannot be read</source>
        <translation>{0} ビット、形式 {1} の TIFF サンプルは読めません</translation>
    </message>
    <message>
        <source>this kind of file cannot be imported; these can: {0}</source>
        <translation>この種類のファイルはインポートできません。できるのは次のとおりです: {0}</translation>
    </message>
    <message>
        <source>at that height the model is over the limit of {0} blocks</source>
        <translation>その高さではモデルが上限の {0} ブロックを超えます</translation>
    </message>
    <message>
        <source>nothing in the file makes a block</source>
        <translation>ファイルにブロックになるものがありません</translation>
    </message>
    <message>
        <source>more than the limit of {0} names</source>
        <translation>名前が上限の {0} 個を超えています</translation>
    </message>
    <message>
        <source>the mesh&apos;s surface is over the limit of {0} blocks; choose a lower --height or a larger --size</source>
        <translation>メッシュの表面が上限の {0} ブロックを超えます。--height を下げるか --size を大きくしてください</translation>
    </message>
    <message>
        <source>the mesh is {0:.3g} units high, and was made {1:.3g} m; --height sets another height</source>
        <translation>メッシュの高さは {0:.3g} 単位で、{1:.3g} m にしました。--height で変更できます</translation>
    </message>
    <message>
        <source>vertex {0}</source>
        <translation>頂点 {0}</translation>
    </message>
    <message>
        <source>its place is no number, or is far too large</source>
        <translation>位置が数値でないか、大きすぎます</translation>
    </message>
    <message>
        <source>the file has no triangles</source>
        <translation>ファイルに三角形がありません</translation>
    </message>
    <message>
        <source>{0} x {1} x {2} is over the limit of {3} places</source>
        <translation>{0} x {1} x {2} は上限の {3} セルを超えています</translation>
    </message>
    <message>
        <source>the scene holds more than the limit of {0} blocks</source>
        <translation>シーンのブロックが上限の {0} 個を超えています</translation>
    </message>
    <message>
        <source>line {0}</source>
        <translation>{0} 行目</translation>
    </message>
    <message>
        <source>a vertex needs three numbers</source>
        <translation>頂点には数値が 3 つ必要です</translation>
    </message>
    <message>
        <source>{0} is none of the {1} vertices before it</source>
        <translation>{0} はそれ以前の {1} 個の頂点のどれでもありません</translation>
    </message>
    <message>
        <source>a face needs three corners</source>
        <translation>面には頂点が 3 つ必要です</translation>
    </message>
    <message>
        <source>these blocks are not in the table, and became stone: {0}; --map gives them other materials</source>
        <translation>次のブロックは表にないため石にしました: {0}。--map で別のマテリアルにできます</translation>
    </message>
    <message>
        <source>Minecraft</source>
        <translation>Minecraft</translation>
    </message>
    <message>
        <source>the compressed data is cut short</source>
        <translation>圧縮データが途中で切れています</translation>
    </message>
    <message>
        <source>the compressed data is damaged</source>
        <translation>圧縮データが壊れています</translation>
    </message>
    <message>
        <source>{0} is no type of NBT tag</source>
        <translation>{0} は NBT タグの型ではありません</translation>
    </message>
    <message>
        <source>this tag is of the wrong type</source>
        <translation>このタグの型が違います</translation>
    </message>
    <message>
        <source>the tag {0} is missing</source>
        <translation>タグ {0} がありません</translation>
    </message>
    <message>
        <source>a place has 3 numbers, and this has {0}</source>
        <translation>位置は数値 3 つですが、これは {0} 個です</translation>
    </message>
    <message>
        <source>this NBT file holds no blocks; it may be a world&apos;s or a player&apos;s data</source>
        <translation>この NBT ファイルにブロックはありません。ワールドかプレイヤーのデータかもしれません</translation>
    </message>
    <message>
        <source>more than the limit of {0} kinds of block</source>
        <translation>ブロックの種類が上限の {0} を超えています</translation>
    </message>
    <message>
        <source>the block at {0}, {1}, {2} is number {3}, which the palette lacks</source>
        <translation>{0}, {1}, {2} のブロックの番号 {3} はパレットにありません</translation>
    </message>
    <message>
        <source>Sponge schematics are read up to version {0}</source>
        <translation>Sponge スケマティックはバージョン {0} まで読めます</translation>
    </message>
    <message>
        <source>the number of block {0} has no end</source>
        <translation>ブロック {0} の番号が終わっていません</translation>
    </message>
    <message>
        <source>Web page, to play in a browser</source>
        <translation>Web ページ（ブラウザーでプレイ）</translation>
    </message>
    <message>
        <source>Floating blocks dropped: {0}</source>
        <translation>取り除いた浮遊ブロック: {0}</translation>
    </message>
    <message>
        <source>Blocks added to hold floating parts: {0}</source>
        <translation>浮いた部分を支えるために足したブロック: {0}</translation>
    </message>
    <message>
        <source>{0} is {1:.2f} times as strong</source>
        <translation>{0} の強度を {1:.2f} 倍にしました</translation>
    </message>
    <message>
        <source>It stands as it is</source>
        <translation>このままで自立します</translation>
    </message>
    <message>
        <source>There is nothing here to act on, so the later actions are kept</source>
        <translation>ここには対象がないため、以降のアクションはそのまま残ります</translation>
    </message>
    <message>
        <source>this would replace {0}, which is needed as an input; choose another name</source>
        <translation>入力として必要な {0} を置き換えてしまいます。別の名前を選んでください</translation>
    </message>
    <message>
        <source>a control character is no name for a field</source>
        <translation>制御文字はフィールド名にできません</translation>
    </message>
    <message>
        <source>there is no building {0}; this level has none</source>
        <translation>建物 {0} はありません。このレベルには建物がありません</translation>
    </message>
    <message>
        <source>sixteen hex digits</source>
        <translation>16 桁の 16 進数</translation>
    </message>
    <message>
        <source>the type {0} has no property {1}, so it is kept but has no effect; the nearest is {2}</source>
        <translation>タイプ {0} にプロパティ {1} はありません。保持されますが効果はありません。最も近いのは {2} です</translation>
    </message>
    <message>
        <source>the type {0} does nothing; did you mean {1}? If not, list it in entityTypes</source>
        <translation>タイプ {0} には効果がありません。{1} の誤りではありませんか？違う場合は entityTypes に登録してください</translation>
    </message>
    <message>
        <source>The rest of the run</source>
        <translation>実行の残り</translation>
    </message>
    <message>
        <source>expectations in the field {0}</source>
        <translation>フィールド {0} に書かれた期待値</translation>
    </message>
    <message>
        <source>them in the unknown field {0}</source>
        <translation>不明なフィールド {0} に書かれた期待値</translation>
    </message>
    <message>
        <source>It could not be made to stand: some loads could not be solved, or no room is left for a stronger material</source>
        <translation>自立させることができませんでした。解けない荷重があるか、より強いマテリアルを追加する余地がありません</translation>
    </message>
    <message>
        <source>Whole parts floated too far from the rest and were dropped; blocks: {0}</source>
        <translation>本体から離れすぎて浮いていた部分を削除しました。ブロック数: {0}</translation>
    </message>
    <message>
        <source>{0} had to be made {1:.0f} times as strong, so it will not break as the real material would</source>
        <translation>{0} の強度を {1:.0f} 倍にする必要があったため、実際の材料のようには壊れません</translation>
    </message>
    <message>
        <source>the file is cut short or damaged: {0} bytes should follow, and {1} do</source>
        <translation>ファイルが途中で切れているか破損しています。{0} バイト続くはずですが、{1} バイトしかありません</translation>
    </message>
    <message>
        <source>the compressed data is damaged, or of a later version than can be read</source>
        <translation>圧縮データが破損しているか、読み込めない新しいバージョンです</translation>
    </message>
    <message>
        <source>only version 2 of glTF can be read</source>
        <translation>読み込めるのは glTF のバージョン 2 だけです</translation>
    </message>
    <message>
        <source>the model&apos;s textures are over the limit of {0} MiB</source>
        <translation>モデルのテクスチャが上限の {0} MiB を超えています</translation>
    </message>
    <message>
        <source>the map&apos;s grid is turned against north, and the level follows the grid</source>
        <translation>地図の格子が北に対して傾いています。レベルは格子の向きに従います</translation>
    </message>
    <message>
        <source>the map is not in metres, and states no unit for its heights. They were taken as metres; --heights sets others</source>
        <translation>地図の単位はメートルではなく、高さの単位も書かれていません。メートルとみなしました。--heights で変更できます</translation>
    </message>
    <message>
        <source>Corbel&apos;s helper program {0} cannot be run: {1}</source>
        <translation>Corbel の補助プログラム {0} を実行できません: {1}</translation>
    </message>
    <message>
        <source>the key {0} of the map matches nothing in the file</source>
        <translation>対応表のキー {0} はファイル内の何にも一致しません</translation>
    </message>
    <message>
        <source>the key {0} of the map matches nothing in the file; the nearest name is {1}</source>
        <translation>対応表のキー {0} はファイル内の何にも一致しません。最も近い名前は {1} です</translation>
    </message>
    <message>
        <source>a face names a vertex or a material that the file does not have</source>
        <translation>面がファイルにない頂点またはマテリアルを参照しています</translation>
    </message>
    <message>
        <source>the file is cut short, or is no PLY file: its header has no end</source>
        <translation>ファイルが途中で切れているか、PLY ファイルではありません。ヘッダーの終わりがありません</translation>
    </message>
    <message>
        <source>the file has only points and no faces; make a mesh of it first</source>
        <translation>ファイルには点だけで面がありません。先にメッシュに変換してください</translation>
    </message>
    <message>
        <source>the file is cut short: it has less than its header lists</source>
        <translation>ファイルが途中で切れています。ヘッダーに書かれた数より少ない内容しかありません</translation>
    </message>
    <message>
        <source>by its shape {0} is up, which is unusual in this format; --up {1} turns it back</source>
        <translation>形から {0} を上と判断しましたが、この形式では一般的ではありません。--up {1} で元に戻せます</translation>
    </message>
    <message>
        <source>stray specks far from the model or under it were left out; triangles: {0}</source>
        <translation>モデルから遠く離れた、またはその下にある小さな破片を除きました。三角形の数: {0}</translation>
    </message>
    <message>
        <source>{0} needs a number</source>
        <translation>{0} には数値が必要です</translation>
    </message>
    <message>
        <source>the materials of {0} are left out: {1}</source>
        <translation>{0} のマテリアルは除外されます: {1}</translation>
    </message>
    <message>
        <source>the material {0} is in none of the model&apos;s libraries</source>
        <translation>マテリアル {0} はモデルのどのライブラリにもありません</translation>
    </message>
    <message>
        <source>this is no Minecraft file: it does not start with an NBT compound</source>
        <translation>Minecraft のファイルではありません。NBT コンパウンドで始まっていません</translation>
    </message>
    <message>
        <source>the size calls for {0} entries, but there are {1}</source>
        <translation>サイズからは {0} 個の項目が必要ですが、{1} 個しかありません</translation>
    </message>
    <message>
        <source>at {0} x {1} x {2} voxels it reaches past the {3} from the origin that MagicaVoxel shows; export fewer buildings</source>
        <translation>{0} x {1} x {2} ボクセルあり、MagicaVoxel が表示できる原点から {3} の範囲を超えます。書き出す建物を減らしてください</translation>
    </message>
    <message>
        <source>the structural rules are gone, so this level has the physical ones</source>
        <translation>構造ルールは廃止されたため、このレベルは物理ルールになります</translation>
    </message>
    <message>
        <source>the structural rules are gone; their successor is {0}</source>
        <translation>構造ルールは廃止されました。後継は {0} です</translation>
    </message>
    <message>
        <source>There is nothing within reach there</source>
        <translation>そこには届く範囲に何もありません</translation>
    </message>
    <message>
        <source>that hash is of revision {0} of the physics, and this Corbel has revision {1}; `corbel test --update` records the new results</source>
        <translation>このハッシュは物理のリビジョン {0} のもので、この Corbel はリビジョン {1} です。`corbel test --update` で新しい結果を記録できます</translation>
    </message>
    <message>
        <source>Shift keeps it plumb, and Ctrl level</source>
        <translation>Shift で垂直、Ctrl で水平になります</translation>
    </message>
    <message>
        <source>Place a beam</source>
        <translation>梁を置く</translation>
    </message>
    <message>
        <source>Place beams</source>
        <translation>梁を置く</translation>
    </message>
    <message>
        <source>Remove a beam</source>
        <translation>梁を取り除く</translation>
    </message>
    <message>
        <source>Drag, or click two points. Ctrl + drag moves the nearer end of a beam, and Shift + click removes it.</source>
        <translation>ドラッグするか、2 点をクリックします。Ctrl + ドラッグで梁の近い方の端を動かし、Shift + クリックで取り除きます。</translation>
    </message>
    <message>
        <source>Bea&amp;m</source>
        <translation>梁(&amp;M)</translation>
    </message>
    <message>
        <source>The wall is too thick for this section</source>
        <translation>この断面には肉厚が厚すぎます</translation>
    </message>
    <message>
        <source>The two points must be {0} to {1} m apart</source>
        <translation>2 点の間隔は {0}～{1} m にしてください</translation>
    </message>
    <message>
        <source>One drag makes at most {0} beams</source>
        <translation>1 回のドラッグで作れる梁は {0} 本までです</translation>
    </message>
    <message>
        <source>beams and blocks in a frame of their own become steps of voxels: {0}</source>
        <translation>梁と独自の座標系のブロックは階段状のボクセルになります: {0}</translation>
    </message>
    <message>
        <source>only the profiles i and tube have a wall; name one of them, or remove this field</source>
        <translation>肉厚があるのは i と tube の断面だけです。どちらかを指定するか、このフィールドを削除してください</translation>
    </message>
    <message>
        <source>a wall of {0} m is too thick for a section of {1} x {2} m; make it thinner, or the beam solid</source>
        <translation>{0} m の肉厚は {1} x {2} m の断面には厚すぎます。薄くするか、中実の梁にしてください</translation>
    </message>
    <message>
        <source>this beam is {0:.6g} m long; its ends must be {1} to {2} m apart</source>
        <translation>この梁の長さは {0:.6g} m です。両端の間隔は {1}～{2} m にしてください</translation>
    </message>
    <message>
        <source>this reaches past the world&apos;s edge</source>
        <translation>これは世界の端を越えています</translation>
    </message>
    <message>
        <source>more than the limit of {0} beams</source>
        <translation>梁が上限の {0} 本を超えています</translation>
    </message>
    <message>
        <source>a part has only the fields at, yaw, pitch, roll, blocks and beams</source>
        <translation>パートのフィールドは at、yaw、pitch、roll、blocks、beams だけです</translation>
    </message>
    <message>
        <source>no block holds this point; remove this crack</source>
        <translation>この点を含むブロックはありません。このひびを削除してください</translation>
    </message>
    <message>
        <source>a size of 0.125, 0.25, 0.5, 1 or 2</source>
        <translation>0.125、0.25、0.5、1、2 のいずれかのサイズ</translation>
    </message>
    <message>
        <source>[{0}, {1}, {2}] is off the grid; use multiples of {6}, such as [{3}, {4}, {5}]</source>
        <translation>[{0}, {1}, {2}] はグリッドから外れています。[{3}, {4}, {5}] のように {6} の倍数を使ってください</translation>
    </message>
    <message>
        <source>Select a building first</source>
        <translation>先に建物を選択してください</translation>
    </message>
    <message>
        <source>Point beside a path, or at another building</source>
        <translation>道の脇か別の建物を指してください</translation>
    </message>
    <message>
        <source>Click beside a path or on another building to lay the selection there, with Ctrl a copy. %1 turns it. Esc ends.</source>
        <translation>道の脇か別の建物をクリックすると、選択範囲をそこに沿わせます。Ctrl を押すとコピーします。%1 で回転、Esc で終了します。</translation>
    </message>
    <message>
        <source>Click to place it, with Ctrl along a path. %1 turns it, %2 mirrors it, and %3 and %4 raise and lower it. Esc ends.</source>
        <translation>クリックで配置します。Ctrl を押すと道に沿わせます。%1 で回転、%2 で反転、%3 と %4 で上下に動かします。Esc で終了します。</translation>
    </message>
    <message>
        <source>{0:.2f} of the critical load</source>
        <translation>限界荷重の {0:.2f}</translation>
    </message>
    <message>
        <source>Its materials are {0:.2f} times as stiff, or it would buckle</source>
        <translation>座屈しないよう、素材の剛性を {0:.2f} 倍にしました</translation>
    </message>
    <message>
        <source>A solid prop must lie within {0} m of its place, and needs a material of its own</source>
        <translation>当たり判定のある小道具は位置から {0} m 以内に収まる必要があり、専用の材料も必要です</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>小道具</translation>
    </message>
    <message>
        <source>Give to another owner</source>
        <translation>所属先を変更</translation>
    </message>
    <message>
        <source>Move to a folder</source>
        <translation>フォルダーへ移動</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重さ</translation>
    </message>
    <message>
        <source>Click or drag to select, with Shift to add; a double click takes the building, and enters it. Drag the selection or its arrows to move it, and a knob to push or pull that face.</source>
        <translation>クリックかドラッグで選択、Shift で追加。ダブルクリックで建物を選び、その中に入ります。選択範囲か矢印をドラッグすると移動し、つまみで面を押し引きします。</translation>
    </message>
    <message>
        <source>Change a form</source>
        <translation>形を変更</translation>
    </message>
    <message>
        <source>This size follows from the settings in the Build dock</source>
        <translation>この寸法は建築パネルの設定で決まります</translation>
    </message>
    <message>
        <source>Change a path</source>
        <translation>道を変更</translation>
    </message>
    <message>
        <source>These blocks are of no form. The Select tool pulls their faces.</source>
        <translation>このブロックはどの形にも属しません。選択ツールで面を引けます。</translation>
    </message>
    <message>
        <source>Click a wall, a roof, a window or a path to pick it again. Drag it or its knobs, or press Enter to type its size.</source>
        <translation>壁、屋根、窓、道をクリックして選び直します。本体かつまみをドラッグするか、Enter で寸法を入力します。</translation>
    </message>
    <message>
        <source>Change &amp;forms</source>
        <translation>形の変更(&amp;F)</translation>
    </message>
    <message>
        <source>{0} m. An arrow key gives the way, and Enter takes that of the pointer.</source>
        <translation>{0} m。矢印キーで向きを決めるか、Enter でポインターの向きにします。</translation>
    </message>
    <message>
        <source>Type a length in metres, in steps of {0}, and then an arrow key</source>
        <translation>長さを {0} m 刻みで入力し、矢印キーを押してください</translation>
    </message>
    <message>
        <source>Draw a wall</source>
        <translation>壁を描く</translation>
    </message>
    <message>
        <source>Click from corner to corner, or type each length and an arrow key. Enter closes the line, and Esc ends it.</source>
        <translation>角から角へクリックするか、長さと矢印キーを入力します。Enter で閉じ、Esc で終了します。</translation>
    </message>
    <message>
        <source>Wa&amp;lls by corners</source>
        <translation>角で壁を描く(&amp;L)</translation>
    </message>
    <message>
        <source>{0} is in the way</source>
        <translation>{0}が邪魔になっています</translation>
    </message>
    <message>
        <source>A door or a window is in the way; move that first</source>
        <translation>扉か窓が邪魔です。先に動かしてください</translation>
    </message>
    <message>
        <source>Another form is in the way; move that first</source>
        <translation>別の形が邪魔です。先に動かしてください</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>扉</translation>
    </message>
    <message>
        <source>Shutter</source>
        <translation>よろい戸</translation>
    </message>
    <message>
        <source>another block</source>
        <translation>別のブロック</translation>
    </message>
    <message>
        <source>buildings lie within each other more than {0} deep</source>
        <translation>建物の入れ子が {0} 段を超えています</translation>
    </message>
    <message>
        <source>a level direction, such as {0}</source>
        <translation>{0} のような水平の向き</translation>
    </message>
    <message>
        <source>a rise and a run, such as [2, 3]</source>
        <translation>[2, 3] のような高さと水平距離</translation>
    </message>
    <message>
        <source>{0}; the blocks of this form stay, as plain ones</source>
        <translation>{0}。この形のブロックは通常のブロックとして残ります</translation>
    </message>
    <message>
        <source>a building within a prefab owns nothing; give this to the prefab</source>
        <translation>プレハブ内の建物は何も所有できません。プレハブ自体に記述してください</translation>
    </message>
    <message>
        <source>a copy within a prefab has only a name, loose, and the fields that say which prefab it is, and where</source>
        <translation>プレハブ内のコピーに書けるのは、名前、loose、プレハブと位置を示すフィールドだけです</translation>
    </message>
    <message>
        <source>{0} would own itself</source>
        <translation>{0}が自分自身を所有することになります</translation>
    </message>
    <message>
        <source>{0} is part of a linked copy; unlink that first</source>
        <translation>{0}はリンクされたコピーの一部です。先にリンクを解除してください</translation>
    </message>
    <message>
        <source>{0} · {1:.2f} s</source>
        <translation>{0} · {1:.2f} 秒</translation>
    </message>
    <message>
        <source>That is too long ago to change</source>
        <translation>時間が経ちすぎていて変更できません</translation>
    </message>
    <message>
        <source>The torch cuts only metal beams, and metal up to {0} m thick</source>
        <translation>トーチで切れるのは金属の梁と、厚さ {0} m までの金属だけです</translation>
    </message>
    <message>
        <source>the plan has version {0}, and this Corbel reads version {1}</source>
        <translation>計画のバージョンは {0} ですが、この Corbel が読めるのはバージョン {1} です</translation>
    </message>
    <message>
        <source>the plan is for revision {0} of the physics, and this Corbel has revision {1}</source>
        <translation>計画は物理のリビジョン {0} 用ですが、この Corbel はリビジョン {1} です</translation>
    </message>
    <message>
        <source>the plan is for another level, or another version of this one</source>
        <translation>この計画は別のレベル、またはこのレベルの別の版のものです</translation>
    </message>
    <message>
        <source>A plan can hold only the tools of demolition</source>
        <translation>計画に入れられるのは解体の道具だけです</translation>
    </message>
    <message>
        <source>a plan may take at most {0} MiB</source>
        <translation>計画の大きさは {0} MiB までです</translation>
    </message>
    <message>
        <source>step {0}</source>
        <translation>手順 {0}</translation>
    </message>
    <message>
        <source>There is nothing to take back</source>
        <translation>取り消すものがありません</translation>
    </message>
    <message>
        <source>There is no such charge</source>
        <translation>その爆薬はありません</translation>
    </message>
    <message>
        <source>the header promises {0} values, but the file ends after {1}; it may be cut short</source>
        <translation>ヘッダーには {0} 個の値とありますが、ファイルは {1} 個で終わっています。途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>{0} is no number</source>
        <translation>{0} は数値ではありません</translation>
    </message>
    <message>
        <source>the times are in milliseconds, and must be in seconds</source>
        <translation>時刻がミリ秒です。秒にしてください</translation>
    </message>
    <message>
        <source>this line should give the number of values and their step, as in NPTS=4000, DT=0.01</source>
        <translation>この行には NPTS=4000, DT=0.01 のように値の個数と時間間隔が必要です</translation>
    </message>
    <message>
        <source>here is one number, and there must be two: the time in seconds, and the acceleration in g</source>
        <translation>数値が 1 つしかありません。時刻 (秒) と加速度 (g) の 2 つが必要です</translation>
    </message>
    <message>
        <source>here are {0} numbers, and there must be two: the time in seconds, and the acceleration in g. With decimal commas, part them by a semicolon or a tab</source>
        <translation>数値が {0} 個あります。時刻 (秒) と加速度 (g) の 2 つが必要です。小数点がコンマの場合は、セミコロンかタブで区切ってください</translation>
    </message>
    <message>
        <source>the header names another unit, and a record must be an acceleration in g. Divide m/s² by 9.81, and cm/s² by 981</source>
        <translation>ヘッダーに別の単位があります。記録は g 単位の加速度にしてください。m/s² は 9.81 で、cm/s² は 981 で割ります</translation>
    </message>
    <message>
        <source>there are more than the {0} values that the header promises</source>
        <translation>ヘッダーにある {0} 個より多くの値があります</translation>
    </message>
    <message>
        <source>more than the limit of {0} samples</source>
        <translation>サンプル数が上限の {0} を超えています</translation>
    </message>
    <message>
        <source>the time {0} does not come after the one before it. The first column must be the time</source>
        <translation>時刻 {0} が前の時刻より後になっていません。1 列目は時刻にしてください</translation>
    </message>
    <message>
        <source>the record is longer than the limit of {0} s. Are its times in milliseconds?</source>
        <translation>記録が上限の {0} 秒を超えています。時刻がミリ秒になっていませんか?</translation>
    </message>
    <message>
        <source>{0:.4g} g is over the limit of {1} g. If the record is in cm/s², divide it by 981</source>
        <translation>{0:.4g} g は上限の {1} g を超えています。記録が cm/s² なら 981 で割ってください</translation>
    </message>
    <message>
        <source>a record needs at least two samples, each a time in seconds and an acceleration in g</source>
        <translation>記録には、時刻 (秒) と加速度 (g) の組が 2 つ以上必要です</translation>
    </message>
    <message>
        <source>the ground does not move in this record</source>
        <translation>この記録では地面が動きません</translation>
    </message>
    <message>
        <source>a quake has a file or samples, and not both</source>
        <translation>地震には file か samples のどちらか一方だけを指定します</translation>
    </message>
    <message>
        <source>no file is read here, so give the record as samples</source>
        <translation>ここではファイルを読み込みません。記録は samples で指定してください</translation>
    </message>
    <message>
        <source>{0:.4g} m/s² is over the limit of {1} g. If it is in cm/s², divide it by 100</source>
        <translation>{0:.4g} m/s² は上限の {1} g を超えています。cm/s² なら 100 で割ってください</translation>
    </message>
    <message>
        <source>a quake has a record or a wave, and not both</source>
        <translation>地震には記録か波形のどちらか一方だけを指定します</translation>
    </message>
    <message>
        <source>only a quake whose wave is sine has a frequency</source>
        <translation>振動数を指定できるのは wave が sine の地震だけです</translation>
    </message>
    <message>
        <source>a wind of {0:.4g} m/s is over the limit of {1}. If it is in km/h, divide it by 3.6</source>
        <translation>風速 {0:.4g} m/s は上限の {1} を超えています。km/h なら 3.6 で割ってください</translation>
    </message>
    <message>
        <source>a quake missed: the limit is {0} at one time</source>
        <translation>地震は起きませんでした。同時に起こせるのは {0} 個までです</translation>
    </message>
    <message>
        <source>the scenario has no quake and no wind to scale</source>
        <translation>このシナリオには強さを変える地震も風もありません</translation>
    </message>
    <message>
        <source>{0} times the quake is {1:.3g} g, over the limit of {2} g</source>
        <translation>地震の {0} 倍は {1:.3g} g で、上限の {2} g を超えます</translation>
    </message>
    <message>
        <source>{0} times the wind is {1:.4g} m/s, over the limit of {2}</source>
        <translation>風の {0} 倍は {1:.4g} m/s で、上限の {2} を超えます</translation>
    </message>
    <message>
        <source>its elements would make about {0:.0f} blocks, over the limit of {1}; export fewer storeys, or check the file&apos;s unit of length</source>
        <translation>要素は約 {0:.0f} 個のブロックになり、上限の {1} を超えます。書き出す階を減らすか、ファイルの長さの単位を確認してください</translation>
    </message>
    <message>
        <source>an IFC file comes in at its true size, in fine blocks</source>
        <translation>IFC ファイルは実寸で、細かいブロックとして読み込まれます</translation>
    </message>
    <message>
        <source>these names do not say what the material is, so it was guessed: {0}; --map gives them others</source>
        <translation>次の名前からは素材がわからないため、推測しました: {0}。--map で別の素材を指定できます</translation>
    </message>
    <message>
        <source>more than the limit of {0} elements</source>
        <translation>要素が上限の {0} 個を超えています</translation>
    </message>
    <message>
        <source>the file names entities that it does not have, such as #{0}; references: {1}</source>
        <translation>ファイルにないエンティティ (#{0} など) が参照されています。参照の数: {1}</translation>
    </message>
    <message>
        <source>the file is cut short: it ends before END-ISO-10303-21</source>
        <translation>ファイルが途中で切れています。END-ISO-10303-21 より前で終わっています</translation>
    </message>
    <message>
        <source>the file is damaged: an entity&apos;s number should be here</source>
        <translation>ファイルが壊れています。ここにはエンティティの番号が必要です</translation>
    </message>
    <message>
        <source>the file is damaged: this does not belong in a STEP file</source>
        <translation>ファイルが壊れています。これは STEP ファイルに入るものではありません</translation>
    </message>
    <message>
        <source>the file is damaged: this entity&apos;s list of values is not whole</source>
        <translation>ファイルが壊れています。このエンティティの値のリストが不完全です</translation>
    </message>
    <message>
        <source>this STEP file&apos;s schema is neither IFC2X3 nor IFC4: {0}</source>
        <translation>この STEP ファイルのスキーマは IFC2X3 でも IFC4 でもありません: {0}</translation>
    </message>
    <message>
        <source>this is no IFC file in STEP&apos;s text, which starts with ISO-10303-21; ifcXML is not read</source>
        <translation>ISO-10303-21 で始まる STEP テキストの IFC ファイルではありません。ifcXML は読み込めません</translation>
    </message>
    <message>
        <source>blocks of under 0.5 m are only for meshes</source>
        <translation>0.5 m 未満のブロックはメッシュ専用です</translation>
    </message>
    <message>
        <source>a structure block saves at most {0} cells a side, so put this one down with /place template</source>
        <translation>ストラクチャーブロックで保存できるのは 1 辺 {0} セルまでです。これは /place template で配置してください</translation>
    </message>
    <message>
        <source>there are no blocks to export</source>
        <translation>書き出すブロックがありません</translation>
    </message>
    <message>
        <source>Minecraft, for WorldEdit</source>
        <translation>Minecraft (WorldEdit 用)</translation>
    </message>
    <message>
        <source>Minecraft, for Litematica</source>
        <translation>Minecraft (Litematica 用)</translation>
    </message>
    <message>
        <source>Minecraft structure</source>
        <translation>Minecraft ストラクチャー</translation>
    </message>
    <message>
        <source>Lintels added: {0}; posts: {1}; ties: {2}</source>
        <translation>追加したまぐさ: {0}、柱: {1}、つなぎ梁: {2}</translation>
    </message>
</context>
<context>
    <name>corbel::ThingModel</name>
    <message>
        <source>%1, in %2</source>
        <translation>%1（%2 内）</translation>
    </message>
    <message>
        <source>Prefab: %1</source>
        <translation>プレハブ: %1</translation>
    </message>
    <message>
        <source>Type: %1</source>
        <translation>型: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>corbel::ThingsDock</name>
    <message>
        <source>New type…</source>
        <translation>新しい型…</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>エンティティ</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>ジョイント</translation>
    </message>
    <message>
        <source>Type of entity</source>
        <translation>エンティティの型</translation>
    </message>
    <message>
        <source>Type of link</source>
        <translation>ジョイントの種類</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search the things</source>
        <translation>オブジェクトを検索</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>New type</source>
        <translation>新しい型</translation>
    </message>
    <message>
        <source>Entities of this type go to the game with their properties. Name:</source>
        <translation>この型のエンティティはプロパティとともにゲームに渡されます。名前:</translation>
    </message>
    <message>
        <source>Another type has this name</source>
        <translation>その名前の型はすでにあります</translation>
    </message>
</context>
<context>
    <name>corbel::TimeStrip</name>
    <message>
        <source>The charges&apos; delays</source>
        <translation>爆薬の遅延</translation>
    </message>
    <message>
        <source>Drag a charge to change its delay. The right button takes it off.</source>
        <translation>爆薬をドラッグすると遅延が変わります。右ボタンで取り外します。</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
</context>
<context>
    <name>corbel::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Energy, peak %1</source>
        <translation>エネルギー、最大 %1</translation>
    </message>
    <message>
        <source>Moving blocks, peak %L1</source>
        <translation>動いているブロック、最大 %L1</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Drag it to another frame, double-click to change it, or press Delete.</source>
        <translation>ドラッグで別のフレームへ移動、ダブルクリックで変更、Delete で削除します。</translation>
    </message>
    <message>
        <source>&amp;Change…</source>
        <translation>変更(&amp;C)…</translation>
    </message>
</context>
<context>
    <name>corbel::TriggerDialog</name>
    <message>
        <source>The trigger&apos;s actions</source>
        <translation>トリガーのアクション</translation>
    </message>
    <message>
        <source>%2, %L1 frames later</source>
        <translation>%2（%L1 フレーム後）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tick what it does. For anything else, do it in Simulate mode and save that as a scenario: its actions are then listed here.</source>
        <translation>実行する内容にチェックを付けます。それ以外は、シミュレーションモードで実行してシナリオとして保存すると、そのアクションがここに並びます。</translation>
    </message>
</context>
<context>
    <name>corbel::ViewLabels</name>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>北</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>側面</translation>
    </message>
</context>
<context>
    <name>corbel::WindDialog</name>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>&amp;Force</source>
        <translation>風力(&amp;F)</translation>
    </message>
    <message>
        <source>Beaufort 4: moderate breeze</source>
        <translation>風力 4: 和風</translation>
    </message>
    <message>
        <source>Beaufort 6: strong breeze</source>
        <translation>風力 6: 雄風</translation>
    </message>
    <message>
        <source>Beaufort 8: gale</source>
        <translation>風力 8: 疾強風</translation>
    </message>
    <message>
        <source>Beaufort 10: storm</source>
        <translation>風力 10: 全強風</translation>
    </message>
    <message>
        <source>Beaufort 12: hurricane</source>
        <translation>風力 12: 颶風</translation>
    </message>
    <message>
        <source>Hurricane of category 3</source>
        <translation>カテゴリー 3 のハリケーン</translation>
    </message>
    <message>
        <source>Hurricane of category 5</source>
        <translation>カテゴリー 5 のハリケーン</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>風速(&amp;S)</translation>
    </message>
    <message>
        <source>Blows &amp;toward</source>
        <translation>吹く向き(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Lasts</source>
        <translation>継続時間(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Gusts</source>
        <translation>突風(&amp;G)</translation>
    </message>
</context>
<context>
    <name>corbel::Wording</name>
    <message>
        <source>(%L1, %L2, %L3)</source>
        <translation>(%L1, %L2, %L3)</translation>
    </message>
    <message>
        <source>%L1 kg</source>
        <translation>%L1 kg</translation>
    </message>
    <message>
        <source>%L1 t</source>
        <translation>%L1 t</translation>
    </message>
    <message>
        <source>%L1 kJ</source>
        <translation>%L1 kJ</translation>
    </message>
    <message>
        <source>%L1 MJ</source>
        <translation>%L1 MJ</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>スロープ</translation>
    </message>
    <message>
        <source>Hip</source>
        <translation>隅棟</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>屋根</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>四角錐</translation>
    </message>
    <message>
        <source>Quarter</source>
        <translation>四分円</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>かまぼこ形</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>円柱</translation>
    </message>
    <message>
        <source>Dome</source>
        <translation>ドーム</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Chiselled</source>
        <translation>自由な形</translation>
    </message>
    <message>
        <source>%L1 in tension</source>
        <translation>%L1（引張）</translation>
    </message>
    <message>
        <source>%L1 in compression</source>
        <translation>%L1（圧縮）</translation>
    </message>
    <message>
        <source>%L1 in shear</source>
        <translation>%L1（せん断）</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム数</translation>
    </message>
    <message>
        <source>At rest from</source>
        <translation>静止フレーム</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>自立</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>落下中</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>瓦礫</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>破壊</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>Detached</source>
        <translation>分離</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>衝突</translation>
    </message>
    <message>
        <source>Cracked</source>
        <translation>亀裂</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Rested</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Woke</source>
        <translation>再始動</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>空振り</translation>
    </message>
    <message>
        <source>Unsolved</source>
        <translation>未収束</translation>
    </message>
    <message>
        <source>Piece %1 came loose</source>
        <translation>破片 %1 が外れました</translation>
    </message>
    <message>
        <source>A building&apos;s loads could not be solved</source>
        <translation>建物の荷重を計算できませんでした</translation>
    </message>
    <message>
        <source>Piece %1 came to rest</source>
        <translation>破片 %1 が静止しました</translation>
    </message>
    <message>
        <source>Piece %1 woke</source>
        <translation>破片 %1 が再び動き出しました</translation>
    </message>
    <message>
        <source>Piece %1 left the world</source>
        <translation>破片 %1 が世界の外に出ました</translation>
    </message>
    <message>
        <source>An action missed</source>
        <translation>アクションの対象がありませんでした</translation>
    </message>
    <message>
        <source>Dig at %1</source>
        <translation>%1 を掘る</translation>
    </message>
    <message>
        <source>Build ground at %1</source>
        <translation>%1 に盛る</translation>
    </message>
    <message>
        <source>Flatten at %1</source>
        <translation>%1 を平らにする</translation>
    </message>
    <message>
        <source>Smooth at %1</source>
        <translation>%1 を滑らかにする</translation>
    </message>
    <message>
        <source>Break from %1 to %2</source>
        <translation>%1 から %2 までを壊す</translation>
    </message>
    <message>
        <source>Break at %1</source>
        <translation>%1 を壊す</translation>
    </message>
    <message>
        <source>Chisel at %1</source>
        <translation>%1 を削る</translation>
    </message>
    <message>
        <source>Place at %1</source>
        <translation>%1 に置く</translation>
    </message>
    <message>
        <source>Blast at %1</source>
        <translation>%1 で爆破</translation>
    </message>
    <message>
        <source>Throw from %1</source>
        <translation>%1 から投げる</translation>
    </message>
    <message>
        <source>%1: expected %2, got %3</source>
        <translation>%1: 期待値 %2、結果 %3</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>ハッシュ</translation>
    </message>
    <message>
        <source>Finding out whether it stands…</source>
        <translation>立っていられるか調べています…</translation>
    </message>
    <message>
        <source>Whether it stands is unknown.</source>
        <translation>立っていられるかは不明です。</translation>
    </message>
    <message>
        <source>It stands, and nothing cracks.</source>
        <translation>ひびは入らず、立っています。</translation>
    </message>
    <message>
        <source>It cracks, but stands.</source>
        <translation>ひびは入りますが、立っています。</translation>
    </message>
    <message>
        <source>Part of it falls.</source>
        <translation>一部が崩れます。</translation>
    </message>
    <message>
        <source>Slipped</source>
        <translation>滑り</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>最高点</translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation>すべてのブロック</translation>
    </message>
    <message>
        <source>%1 in the zone</source>
        <translation>ゾーン内の %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Piece %1 hit at %L2 m/s, on %3</source>
        <translation>破片 %1 が %L2 m/s で衝突（%3）</translation>
    </message>
    <message>
        <source>A block of %2 broke, in piece %1</source>
        <translation>破片 %1 の %2 のブロックが壊れた</translation>
    </message>
    <message>
        <source>A block of %1 broke</source>
        <translation>%1 のブロックが壊れた</translation>
    </message>
    <message>
        <source>%2 cracked in tension, load %L1</source>
        <translation>%2 が引張でひび割れ、荷重 %L1</translation>
    </message>
    <message>
        <source>%2 cracked in compression, load %L1</source>
        <translation>%2 が圧縮でひび割れ、荷重 %L1</translation>
    </message>
    <message>
        <source>%2 cracked in shear, load %L1</source>
        <translation>%2 がせん断でひび割れ、荷重 %L1</translation>
    </message>
    <message>
        <source>%2 slipped in shear, load %L1</source>
        <translation>%2 がせん断ですべり、荷重 %L1</translation>
    </message>
    <message>
        <source>Piece %1 split off piece %2</source>
        <translation>破片 %1 が破片 %2 から分離</translation>
    </message>
    <message>
        <source>%1 of %2: expected %3, got %4</source>
        <translation>%2 の%1: 期待値 %3、結果 %4</translation>
    </message>
    <message>
        <source>Snapped</source>
        <translation>破断</translation>
    </message>
    <message>
        <source>Detonated</source>
        <translation>起爆</translation>
    </message>
    <message>
        <source>Triggered</source>
        <translation>作動</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 内の%1</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>看板</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>小道具</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>爆薬</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>トリガー</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>ロープ</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>ヒンジ</translation>
    </message>
    <message>
        <source>Ball joint</source>
        <translation>ボールジョイント</translation>
    </message>
    <message>
        <source>%1 snapped under its load</source>
        <translation>%1が荷重で破断</translation>
    </message>
    <message>
        <source>%1 lost its block</source>
        <translation>%1がブロックを失った</translation>
    </message>
    <message>
        <source>%1 went off</source>
        <translation>%1 が爆発</translation>
    </message>
    <message>
        <source>%1 fired</source>
        <translation>%1 が作動</translation>
    </message>
    <message>
        <source>Detonate all charges</source>
        <translation>すべての爆薬を起爆</translation>
    </message>
    <message>
        <source>Detonate %1</source>
        <translation>%1 を起爆</translation>
    </message>
    <message>
        <source>The player enters %1</source>
        <translation>プレイヤーが %1 に入る</translation>
    </message>
    <message>
        <source>A charge went off</source>
        <translation>爆薬が爆発しました</translation>
    </message>
    <message>
        <source>Hammer at %1</source>
        <translation>%1 を叩く</translation>
    </message>
    <message>
        <source>Stick a charge on at %1</source>
        <translation>%1 に爆薬を取り付ける</translation>
    </message>
    <message>
        <source>Launch from %1</source>
        <translation>%1 から撃つ</translation>
    </message>
    <message>
        <source>Winch at %1</source>
        <translation>%1 をウインチで引く</translation>
    </message>
    <message>
        <source>Swing the wrecking ball at %1</source>
        <translation>%1 に鉄球を当てる</translation>
    </message>
    <message>
        <source>Prop at %1</source>
        <translation>%1 に支柱</translation>
    </message>
    <message>
        <source>Plank at %1</source>
        <translation>%1 に板</translation>
    </message>
    <message>
        <source>Pick up at %1</source>
        <translation>%1 で拾う</translation>
    </message>
    <message>
        <source>Carry to %1</source>
        <translation>%1 へ運ぶ</translation>
    </message>
    <message>
        <source>Let go at %1</source>
        <translation>%1 で放す</translation>
    </message>
    <message>
        <source>Stand at %1</source>
        <translation>%1 に立つ</translation>
    </message>
    <message>
        <source>Step off at %1</source>
        <translation>%1 から降りる</translation>
    </message>
    <message>
        <source>Push at %1</source>
        <translation>%1 を押す</translation>
    </message>
    <message>
        <source>Body %1 moves to %2</source>
        <translation>ボディ %1 が %2 へ移動</translation>
    </message>
    <message>
        <source>Body %1 is taken away</source>
        <translation>ボディ %1 を取り除く</translation>
    </message>
    <message>
        <source>Yielded</source>
        <translation>降伏</translation>
    </message>
    <message>
        <source>Torn</source>
        <translation>延性破断</translation>
    </message>
    <message>
        <source>Buckled</source>
        <translation>座屈</translation>
    </message>
    <message>
        <source>%2 yielded, load %L1</source>
        <translation>%2 が降伏、荷重 %L1</translation>
    </message>
    <message>
        <source>%1 tore</source>
        <translation>%1 が破断</translation>
    </message>
    <message>
        <source>%2 buckled, at %L1 of its critical load</source>
        <translation>%2 が座屈、限界荷重の %L1</translation>
    </message>
    <message>
        <source>Cut at %1</source>
        <translation>%1 を切断</translation>
    </message>
    <message>
        <source>Earthquake of %L1 g, for %L2 s</source>
        <translation>%L1 g の地震、%L2 秒間</translation>
    </message>
    <message>
        <source>Wind of %L1 m/s, for %L2 s</source>
        <translation>%L1 m/s の風、%L2 秒間</translation>
    </message>
</context>
<context>
    <name>corbel::WorldDock</name>
    <message>
        <source>Mesher</source>
        <translation>メッシュ化</translation>
    </message>
    <message>
        <source>Surface nets</source>
        <translation>サーフェスネット</translation>
    </message>
    <message>
        <source>Marching cubes</source>
        <translation>マーチングキューブ</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平地</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>ハイトマップ</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Change the ground</source>
        <translation>地面の変更</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Height of the water</source>
        <translation>水面の高さ</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Change the water</source>
        <translation>水を変更</translation>
    </message>
    <message>
        <source>Change the sky</source>
        <translation>空を変更</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>夕暮れ</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>昼</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>曇り</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>The sun&apos;s direction, clockwise from north</source>
        <translation>太陽の方位（北から時計回り）</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>The sun&apos;s height</source>
        <translation>太陽の高度</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>霧</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
</context>
</TS>
