<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Challenge</name>
    <message>
        <source>The water tower</source>
        <translation>Der Wasserturm</translation>
    </message>
    <message>
        <source>Bring the water tower below 9 m</source>
        <translation>Den Wasserturm unter 9 m bringen</translation>
    </message>
    <message>
        <source>Leave the cottage whole</source>
        <translation>Das Häuschen heil lassen</translation>
    </message>
    <message>
        <source>The last gable</source>
        <translation>Der letzte Giebel</translation>
    </message>
    <message>
        <source>Pull the gable down to 5 m</source>
        <translation>Den Giebel bis auf 5 m niederreißen</translation>
    </message>
    <message>
        <source>Break no glass</source>
        <translation>Kein Glas zerbrechen</translation>
    </message>
    <message>
        <source>Leave the house whole</source>
        <translation>Das Haus heil lassen</translation>
    </message>
    <message>
        <source>Standing stones</source>
        <translation>Stehende Steine</translation>
    </message>
    <message>
        <source>Lay the great slab flat</source>
        <translation>Die große Platte umlegen</translation>
    </message>
    <message>
        <source>Leave the chapel whole</source>
        <translation>Die Kapelle heil lassen</translation>
    </message>
    <message>
        <source>Between two houses</source>
        <translation>Zwischen zwei Häusern</translation>
    </message>
    <message>
        <source>Bring the chimney below 8 m</source>
        <translation>Den Schornstein unter 8 m bringen</translation>
    </message>
    <message>
        <source>Spare both houses</source>
        <translation>Beide Häuser verschonen</translation>
    </message>
    <message>
        <source>Spare the buildings behind it</source>
        <translation>Die Gebäude dahinter verschonen</translation>
    </message>
    <message>
        <source>Keep the roof up</source>
        <translation>Das Dach bleibt oben</translation>
    </message>
    <message>
        <source>Open the brick wall from end to end, at head height</source>
        <translation>Die Ziegelwand in Kopfhöhe auf ganzer Länge öffnen</translation>
    </message>
    <message>
        <source>Keep the roof and the back wall</source>
        <translation>Dach und Rückwand erhalten</translation>
    </message>
    <message>
        <source>One charge</source>
        <translation>Eine Ladung</translation>
    </message>
    <message>
        <source>Drop the bridge into the river</source>
        <translation>Die Brücke in den Fluss stürzen</translation>
    </message>
    <message>
        <source>Leave the toll house whole</source>
        <translation>Das Zollhaus heil lassen</translation>
    </message>
    <message>
        <source>The siege</source>
        <translation>Die Belagerung</translation>
    </message>
    <message>
        <source>Bring the gate tower below 10 m</source>
        <translation>Den Torturm unter 10 m bringen</translation>
    </message>
    <message>
        <source>Spare the chapel</source>
        <translation>Die Kapelle verschonen</translation>
    </message>
    <message>
        <source>In its own footprint</source>
        <translation>Auf den eigenen Grundriss</translation>
    </message>
    <message>
        <source>Bring the highrise below 12 m</source>
        <translation>Das Hochhaus unter 12 m bringen</translation>
    </message>
    <message>
        <source>Keep most of it inside the tape</source>
        <translation>Das meiste innerhalb der Absperrung halten</translation>
    </message>
    <message>
        <source>Leave the four houses standing</source>
        <translation>Die vier Häuser stehen lassen</translation>
    </message>
    <message>
        <source>The water tower is rotten, and has to come down. The cottage beside it is lived in.</source>
        <translation>Der Wasserturm ist morsch und muss weg. Das Häuschen daneben ist bewohnt.</translation>
    </message>
    <message>
        <source>One wall is left of the old mill, with a glasshouse behind it. The winch pulls with 15 tonnes.</source>
        <translation>Von der alten Mühle steht noch eine Wand, dahinter ein Gewächshaus. Die Winde zieht mit 15 Tonnen.</translation>
    </message>
    <message>
        <source>The great slab weighs 500 tonnes, and the wrecking ball only four.</source>
        <translation>Die große Platte wiegt 500 Tonnen, die Abrissbirne nur vier.</translation>
    </message>
    <message>
        <source>The market hall is to be opened to the square. Its brick wall has to go, and all else has to stay.</source>
        <translation>Die Markthalle soll sich zum Platz hin öffnen. Ihre Ziegelwand muss weg, alles andere muss bleiben.</translation>
    </message>
    <message>
        <source>The gate tower has walls 2 m thick, the moat keeps you away, and you have six shots.</source>
        <translation>Die Mauern des Torturms sind 2 m dick, der Graben hält Sie fern, und Sie haben sechs Schuss.</translation>
    </message>
    <message>
        <source>The bridge is steel, the pier is solid stone, and you have one charge.</source>
        <translation>Die Brücke ist aus Stahl, der Pfeiler aus massivem Stein, und Sie haben eine Ladung.</translation>
    </message>
    <message>
        <source>The radio mast</source>
        <translation>Der Funkmast</translation>
    </message>
    <message>
        <source>The mast is to be laid down in the gravel lane. It stands on a ball, and eight guys hold it.</source>
        <translation>Der Mast soll auf den Kiesweg gelegt werden. Er steht auf einer Kugel, und acht Seile halten ihn.</translation>
    </message>
    <message>
        <source>Lay the mast down in the lane</source>
        <translation>Den Mast auf den Weg legen</translation>
    </message>
    <message>
        <source>Spare the houses</source>
        <translation>Die Häuser verschonen</translation>
    </message>
    <message>
        <source>The chimney of the old works has to come down. There are houses all around, and only the lane is free.</source>
        <translation>Der Schornstein der alten Fabrik muss weg. Ringsum stehen Häuser, nur die Gasse ist frei.</translation>
    </message>
    <message>
        <source>Powder kegs</source>
        <translation>Pulverfässer</translation>
    </message>
    <message>
        <source>Ten pillars are left of the old hall, and you have one charge. The quarry has left five kegs of powder by the cottage.</source>
        <translation>Von der alten Halle stehen noch zehn Pfeiler, und Sie haben eine Ladung. Der Steinbruch hat beim Häuschen fünf Fässer Pulver gelassen.</translation>
    </message>
    <message>
        <source>Fell all ten pillars</source>
        <translation>Alle zehn Pfeiler fällen</translation>
    </message>
    <message>
        <source>Spare the cottage</source>
        <translation>Das Häuschen verschonen</translation>
    </message>
    <message>
        <source>The bell</source>
        <translation>Die Glocke</translation>
    </message>
    <message>
        <source>The bell hangs over the glasshouse, drawn aside by a rope. It is to come down in the straw.</source>
        <translation>Die Glocke hängt über dem Gewächshaus, von einem Seil zur Seite gezogen. Sie soll im Stroh landen.</translation>
    </message>
    <message>
        <source>Land the bell in the straw</source>
        <translation>Die Glocke im Stroh landen lassen</translation>
    </message>
    <message>
        <source>A heavy delivery</source>
        <translation>Eine schwere Lieferung</translation>
    </message>
    <message>
        <source>Two iron blocks of 58 tonnes each are to be set down on the old warehouse. Shore it up, and then let them come.</source>
        <translation>Zwei Eisenblöcke von je 58 Tonnen sollen auf dem alten Lagerhaus abgesetzt werden. Stützen Sie es ab, und lassen Sie sie dann kommen.</translation>
    </message>
    <message>
        <source>Have the warehouse carry both blocks</source>
        <translation>Das Lagerhaus beide Blöcke tragen lassen</translation>
    </message>
    <message>
        <source>Lose no part of the warehouse</source>
        <translation>Nichts vom Lagerhaus verlieren</translation>
    </message>
    <message>
        <source>Three old fronts</source>
        <translation>Drei alte Fassaden</translation>
    </message>
    <message>
        <source>Only the fronts are left of these houses, and the yellow ties that hold them are about to come out. Keep all three standing.</source>
        <translation>Von diesen Häusern stehen nur noch die Fassaden, und die gelben Anker, die sie halten, kommen gleich heraus. Halten Sie alle drei aufrecht.</translation>
    </message>
    <message>
        <source>Have the fronts stand without their ties</source>
        <translation>Die Fassaden ohne ihre Anker stehen lassen</translation>
    </message>
    <message>
        <source>Let no front fall</source>
        <translation>Keine Fassade fallen lassen</translation>
    </message>
    <message>
        <source>Spare the market hall</source>
        <translation>Die Markthalle verschonen</translation>
    </message>
    <message>
        <source>The crooked street</source>
        <translation>Die krumme Gasse</translation>
    </message>
    <message>
        <source>The granary has to go, and the timber houses crowd it on every side but one.</source>
        <translation>Der Kornspeicher muss weg, und die Fachwerkhäuser bedrängen ihn von allen Seiten bis auf eine.</translation>
    </message>
    <message>
        <source>Bring the granary below 9 m</source>
        <translation>Den Kornspeicher unter 9 m bringen</translation>
    </message>
    <message>
        <source>Spare the timber houses</source>
        <translation>Die Fachwerkhäuser verschonen</translation>
    </message>
    <message>
        <source>Over the road</source>
        <translation>Über der Straße</translation>
    </message>
    <message>
        <source>The pipes are too low for the new buses. Take out the part over the road, and leave the rest where it is.</source>
        <translation>Die Rohre hängen zu tief für die neuen Busse. Nehmen Sie das Stück über der Straße heraus, und lassen Sie den Rest, wo er ist.</translation>
    </message>
    <message>
        <source>Take down the pipes over the road</source>
        <translation>Die Rohre über der Straße herunterholen</translation>
    </message>
    <message>
        <source>Keep the pipes on the left</source>
        <translation>Die Rohre links erhalten</translation>
    </message>
    <message>
        <source>Keep the pipes on the right</source>
        <translation>Die Rohre rechts erhalten</translation>
    </message>
    <message>
        <source>The silo</source>
        <translation>Das Silo</translation>
    </message>
    <message>
        <source>Eight columns of reinforced concrete carry the silo, and four steel stays steady it. The mill behind it is still at work.</source>
        <translation>Acht Stützen aus Stahlbeton tragen das Silo, und vier Stahlstreben halten es. Die Mühle dahinter arbeitet noch.</translation>
    </message>
    <message>
        <source>Bring the silo below 12 m</source>
        <translation>Das Silo unter 12 m bringen</translation>
    </message>
    <message>
        <source>Spare the mill</source>
        <translation>Die Mühle verschonen</translation>
    </message>
    <message>
        <source>Spare the cottages</source>
        <translation>Die Häuschen verschonen</translation>
    </message>
    <message>
        <source>There are houses on every side, so the highrise has to end up where it stands.</source>
        <translation>Auf allen Seiten stehen Häuser, also muss das Hochhaus dort enden, wo es steht.</translation>
    </message>
    <message>
        <source>A tower falls toward the legs that it has lost.</source>
        <translation>Ein Turm fällt zu den Beinen hin, die er verloren hat.</translation>
    </message>
    <message>
        <source>Strike both legs on the side away from the cottage, and step aside.</source>
        <translation>Schlagen Sie beide Beine auf der Seite weg, die vom Häuschen abgewandt ist, und treten Sie beiseite.</translation>
    </message>
    <message>
        <source>A long lever makes more of a pull.</source>
        <translation>Ein langer Hebel macht mehr aus einem Zug.</translation>
    </message>
    <message>
        <source>Stand on the open side, further off than the wall is tall, and hook the cable on near the top.</source>
        <translation>Stellen Sie sich auf die freie Seite, weiter weg, als die Wand hoch ist, und haken Sie das Seil weit oben ein.</translation>
    </message>
    <message>
        <source>A stone can topple one that is larger than itself.</source>
        <translation>Ein Stein kann einen umwerfen, der größer ist als er selbst.</translation>
    </message>
    <message>
        <source>Swing at the smallest stone, along the row.</source>
        <translation>Schwingen Sie gegen den kleinsten Stein, in Richtung der Reihe.</translation>
    </message>
    <message>
        <source>What carries the roof once the wall is gone?</source>
        <translation>Was trägt das Dach, wenn die Wand weg ist?</translation>
    </message>
    <message>
        <source>A charge wrecks all within 2 m, props too.</source>
        <translation>Eine Ladung zerstört alles im Umkreis von 2 m, auch Stützen.</translation>
    </message>
    <message>
        <source>Set a prop in the middle of the hall, 3 m from the wall. Two charges at head height then open it.</source>
        <translation>Stellen Sie eine Stütze mitten in die Halle, 3 m von der Wand. Zwei Ladungen in Kopfhöhe öffnen sie dann.</translation>
    </message>
    <message>
        <source>Shots at its body only make dust.</source>
        <translation>Schüsse auf seinen Körper machen nur Staub.</translation>
    </message>
    <message>
        <source>The engineer&apos;s view shows what carries the most.</source>
        <translation>Der Ingenieursblick zeigt, was am meisten trägt.</translation>
    </message>
    <message>
        <source>Shoot the two pillars at the front of the gate.</source>
        <translation>Schießen Sie auf die beiden Säulen vorn am Tor.</translation>
    </message>
    <message>
        <source>Look at the far end. Does it rest on anything?</source>
        <translation>Sehen Sie sich das ferne Ende an. Liegt es irgendwo auf?</translation>
    </message>
    <message>
        <source>A balance stays level only while its short arm is held down.</source>
        <translation>Eine Waage bleibt nur gerade, solange ihr kurzer Arm niedergehalten wird.</translation>
    </message>
    <message>
        <source>Blow the one iron post that reaches the bridge, behind the pier.</source>
        <translation>Sprengen Sie hinter dem Pfeiler den einen Eisenpfosten, der bis zur Brücke reicht.</translation>
    </message>
    <message>
        <source>The mast leans. Where would it go if nothing held it?</source>
        <translation>Der Mast steht schief. Wohin fiele er, wenn ihn nichts hielte?</translation>
    </message>
    <message>
        <source>Two guys that stand opposite each other make a hinge.</source>
        <translation>Zwei Seile, die einander gegenüberstehen, bilden ein Scharnier.</translation>
    </message>
    <message>
        <source>Cut the three anchors behind the mast, as seen from the lane, and no others.</source>
        <translation>Schneiden Sie die drei Anker durch, die vom Weg aus gesehen hinter dem Mast stehen, und keine anderen.</translation>
    </message>
    <message>
        <source>A tree is felled with a notch and a hinge.</source>
        <translation>Einen Baum fällt man mit einer Kerbe und einem Scharnier.</translation>
    </message>
    <message>
        <source>It falls toward the middle of the notch, if enough is left on the far side.</source>
        <translation>Er fällt zur Mitte der Kerbe hin, wenn auf der anderen Seite genug stehen bleibt.</translation>
    </message>
    <message>
        <source>Blow the corner that points down the lane, and the middle of the two walls beside it.</source>
        <translation>Sprengen Sie die Ecke, die in die Gasse zeigt, und die Mitte der beiden Wände daneben.</translation>
    </message>
    <message>
        <source>A keg clears more than twice as far as your charge does.</source>
        <translation>Ein Fass räumt mehr als doppelt so weit auf wie Ihre Ladung.</translation>
    </message>
    <message>
        <source>A blast that reaches a keg sets it off.</source>
        <translation>Eine Explosion, die ein Fass erreicht, zündet es.</translation>
    </message>
    <message>
        <source>Put a keg down in the middle of each of the four bays, and stick the charge on one.</source>
        <translation>Stellen Sie in die Mitte jedes der vier Joche ein Fass, und kleben Sie die Ladung an eines.</translation>
    </message>
    <message>
        <source>Once the stake is gone, the bell swings. Watch where it stands still.</source>
        <translation>Ist der Pflock weg, schwingt die Glocke. Achten Sie darauf, wo sie stillsteht.</translation>
    </message>
    <message>
        <source>A charge can wait: drag it along the strip of time.</source>
        <translation>Eine Ladung kann warten: Ziehen Sie sie auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>Blow the stake at once, and the yoke at the top of the steps just under three seconds later.</source>
        <translation>Sprengen Sie den Pflock sofort, und das Joch oben an der Treppe knapp drei Sekunden später.</translation>
    </message>
    <message>
        <source>The floors hardly carry more than themselves.</source>
        <translation>Die Böden tragen kaum mehr als sich selbst.</translation>
    </message>
    <message>
        <source>A prop only hands its load on to what it stands on.</source>
        <translation>Eine Stütze gibt ihre Last nur an das weiter, worauf sie steht.</translation>
    </message>
    <message>
        <source>Under each block, set one prop upstairs and another right below it.</source>
        <translation>Stellen Sie unter jeden Block eine Stütze im Obergeschoss und eine weitere genau darunter.</translation>
    </message>
    <message>
        <source>Each front wants to tip into the street.</source>
        <translation>Jede Fassade will in die Straße kippen.</translation>
    </message>
    <message>
        <source>A plank is 8 m long at most, and the street is wider than that.</source>
        <translation>Eine Bohle ist höchstens 8 m lang, und die Straße ist breiter.</translation>
    </message>
    <message>
        <source>From each bay window, lay a plank across to a pier of the market hall.</source>
        <translation>Legen Sie von jedem Erker eine Bohle hinüber zu einem Pfeiler der Markthalle.</translation>
    </message>
    <message>
        <source>Nine posts are too many for your blows, and too strong for the winch.</source>
        <translation>Neun Pfosten sind zu viele für Ihre Schläge und zu stark für die Winde.</translation>
    </message>
    <message>
        <source>It tips most easily over the row of posts that lies under its middle.</source>
        <translation>Am leichtesten kippt er über die Pfostenreihe unter seiner Mitte.</translation>
    </message>
    <message>
        <source>Strike the three posts on the side of the square, and pull at its top from there.</source>
        <translation>Schlagen Sie die drei Pfosten auf der Seite des Platzes weg, und ziehen Sie von dort an seiner Spitze.</translation>
    </message>
    <message>
        <source>The pipes hold as a bridge. Will their ends hold as two arms?</source>
        <translation>Als Brücke halten die Rohre. Halten ihre Enden auch als zwei Arme?</translation>
    </message>
    <message>
        <source>The cross pieces let one prop carry both pipes.</source>
        <translation>Dank der Querstücke trägt eine Stütze beide Rohre.</translation>
    </message>
    <message>
        <source>Prop the cross piece on either side of the road, and then cut both pipes just inside the props.</source>
        <translation>Stützen Sie auf beiden Seiten der Straße das Querstück ab, und schneiden Sie dann beide Rohre knapp innerhalb der Stützen durch.</translation>
    </message>
    <message>
        <source>Reinforced concrete bends long before it lets go, so half a cut does nothing.</source>
        <translation>Stahlbeton biegt sich lange, bevor er nachgibt, also bewirkt ein halber Schnitt nichts.</translation>
    </message>
    <message>
        <source>No charge harms the blue steel. A thin stay can pull, but it cannot push.</source>
        <translation>Keine Ladung schadet dem blauen Stahl. Eine dünne Strebe kann ziehen, aber nicht drücken.</translation>
    </message>
    <message>
        <source>Cut the two stays on the side of the mill, and blow all four columns on the other side.</source>
        <translation>Schneiden Sie die beiden Streben auf der Seite der Mühle durch, und sprengen Sie alle vier Stützen auf der anderen Seite.</translation>
    </message>
    <message>
        <source>It leans toward whatever goes first.</source>
        <translation>Es neigt sich zu dem hin, was zuerst nachgibt.</translation>
    </message>
    <message>
        <source>What is cut alike on all sides sinks straight down.</source>
        <translation>Was auf allen Seiten gleich geschnitten wird, sinkt gerade herab.</translation>
    </message>
    <message>
        <source>Blow the column in the centre and the one in the middle of each side, all at once.</source>
        <translation>Sprengen Sie die Stütze im Zentrum und die in der Mitte jeder Seite, alle zugleich.</translation>
    </message>
    <message>
        <source>Let it fall into the lane</source>
        <translation>Ihn in die Gasse fallen lassen</translation>
    </message>
    <message>
        <source>Before the earthquake</source>
        <translation>Vor dem Erdbeben</translation>
    </message>
    <message>
        <source>An earthquake is coming, and the watchtower is too slender for it. Brace it, so that it keeps its footing.</source>
        <translation>Ein Erdbeben kommt, und der Wachturm ist zu schlank dafür. Steife ihn aus, damit er fest stehen bleibt.</translation>
    </message>
    <message>
        <source>The town wall is stout enough to hold the tower as well.</source>
        <translation>Die Stadtmauer ist stark genug, um auch den Turm zu halten.</translation>
    </message>
    <message>
        <source>The ground will shake along both arms of the wall, and a plank holds only along its length.</source>
        <translation>Der Boden wird entlang beider Mauerarme beben, und eine Bohle hält nur in ihrer Länge.</translation>
    </message>
    <message>
        <source>Lay one plank from the tower to each parapet, as high up as it will meet it.</source>
        <translation>Lege vom Turm zu jeder Brüstung eine Bohle, so hoch, wie sie diese noch trifft.</translation>
    </message>
    <message>
        <source>Have the tower stand through the earthquake</source>
        <translation>Lass den Turm das Erdbeben überstehen</translation>
    </message>
    <message>
        <source>Spare the town wall</source>
        <translation>Verschone die Stadtmauer</translation>
    </message>
    <message>
        <source>With the wind</source>
        <translation>Mit dem Wind</translation>
    </message>
    <message>
        <source>The mast is to come down in the ploughed field, but your torch reaches only the legs and stays on the other side. A storm is on its way.</source>
        <translation>Der Mast soll auf den Acker fallen, aber dein Brenner erreicht nur die Beine und Streben auf der anderen Seite. Ein Sturm zieht auf.</translation>
    </message>
    <message>
        <source>Without its two legs, its own weight takes the mast toward the cottages.</source>
        <translation>Ohne seine zwei Beine zieht sein Gewicht den Mast zu den Häuschen.</translation>
    </message>
    <message>
        <source>The storm blows toward the field for twenty seconds, and pushes harder than that weight pulls.</source>
        <translation>Der Sturm weht zwanzig Sekunden lang zum Acker und drückt stärker, als dieses Gewicht zieht.</translation>
    </message>
    <message>
        <source>Cut both stays, let the storm come, and cut both legs while it blows.</source>
        <translation>Trenne beide Streben, lass den Sturm kommen, und trenne beide Beine, während er weht.</translation>
    </message>
    <message>
        <source>Lay the mast down in the field</source>
        <translation>Lege den Mast auf den Acker</translation>
    </message>
</context>
<context>
    <name>GameWording</name>
    <message>
        <source>Sledgehammer</source>
        <translation>Vorschlaghammer</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Ladung</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>Werfer</translation>
    </message>
    <message>
        <source>Winch</source>
        <translation>Winde</translation>
    </message>
    <message>
        <source>Wrecking ball</source>
        <translation>Abrissbirne</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Stütze</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Bohle</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Crushed</source>
        <translation>Erschlagen</translation>
    </message>
    <message>
        <source>You fell too far</source>
        <translation>Zu tief gestürzt</translation>
    </message>
    <message>
        <source>Caught in the blast</source>
        <translation>Von der Explosion erfasst</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>That was to be spared</source>
        <translation>Das sollte stehen bleiben</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>Out of tools</source>
        <translation>Kein Werkzeug mehr</translation>
    </message>
    <message>
        <source>Keep your distance, or switch harm off.</source>
        <translation>Halten Sie Abstand, oder schalten Sie Verletzungen aus.</translation>
    </message>
    <message>
        <source>Tools used: %L1. Time: %2.</source>
        <translation>Werkzeuge: %L1. Zeit: %2.</translation>
    </message>
    <message>
        <source>Do it with %L1 for another star.</source>
        <translation>Mit %L1 gibt es einen Stern mehr.</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Verfehlt: %1</translation>
    </message>
    <message>
        <source>Not done: %1</source>
        <translation>Nicht geschafft: %1</translation>
    </message>
    <message>
        <source>Cutting torch</source>
        <translation>Schneidbrenner</translation>
    </message>
    <message>
        <source>%1 up to %L2</source>
        <translation>%1 bis %L2</translation>
    </message>
    <message>
        <source>Tools for the stars: %1</source>
        <translation>Werkzeuge für die Sterne: %1</translation>
    </message>
</context>
<context>
    <name>OtherNames</name>
    <message>
        <source>load</source>
        <translation>laden</translation>
    </message>
    <message>
        <source>exit, close</source>
        <translation>verlassen, schließen</translation>
    </message>
    <message>
        <source>autosave, backup, restore</source>
        <translation>automatisch speichern, Sicherung, wiederherstellen</translation>
    </message>
    <message>
        <source>glTF, GLB, vox, Blender, Godot, Unity</source>
        <translation>glTF, GLB, vox, Blender, Godot, Unity</translation>
    </message>
    <message>
        <source>HTML, browser, publish, share</source>
        <translation>HTML, Browser, veröffentlichen, teilen</translation>
    </message>
    <message>
        <source>clone, copy</source>
        <translation>klonen, kopieren</translation>
    </message>
    <message>
        <source>remove, erase</source>
        <translation>entfernen, radieren</translation>
    </message>
    <message>
        <source>settings, options, keys, shortcuts</source>
        <translation>Einstellungen, Optionen, Tasten, Kürzel</translation>
    </message>
    <message>
        <source>deselect, clear</source>
        <translation>abwählen, aufheben</translation>
    </message>
    <message>
        <source>rotate, spin, counterclockwise</source>
        <translation>rotieren, drehen, gegen den Uhrzeigersinn</translation>
    </message>
    <message>
        <source>rotate, spin, clockwise</source>
        <translation>rotieren, drehen, im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>flip, reflect</source>
        <translation>umklappen, spiegeln</translation>
    </message>
    <message>
        <source>symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>replace material, texture, colour, color</source>
        <translation>Material ersetzen, Textur, Farbe</translation>
    </message>
    <message>
        <source>group, combine, separate</source>
        <translation>gruppieren, zusammenfassen, trennen</translation>
    </message>
    <message>
        <source>merge, join</source>
        <translation>vereinigen, verbinden</translation>
    </message>
    <message>
        <source>instance, component, linked group</source>
        <translation>Instanz, Komponente, verknüpfte Gruppe</translation>
    </message>
    <message>
        <source>make unique, ungroup, unpack</source>
        <translation>eigenständig machen, Gruppe auflösen, entpacken</translation>
    </message>
    <message>
        <source>repair, fix, strengthen</source>
        <translation>reparieren, beheben, verstärken</translation>
    </message>
    <message>
        <source>pick, move, translate</source>
        <translation>wählen, bewegen, verschieben</translation>
    </message>
    <message>
        <source>build, draw, brush, cube</source>
        <translation>bauen, zeichnen, Pinsel, Würfel</translation>
    </message>
    <message>
        <source>bevel, chamfer, round, slope</source>
        <translation>abschrägen, Fase, abrunden, Schräge</translation>
    </message>
    <message>
        <source>hole, carve, subtract</source>
        <translation>Loch, ausschneiden, abziehen</translation>
    </message>
    <message>
        <source>sculpt, landscape, dig, raise, smooth</source>
        <translation>formen, Landschaft, graben, anheben, glätten</translation>
    </message>
    <message>
        <source>road, river</source>
        <translation>Straße, Fluss</translation>
    </message>
    <message>
        <source>trees, grass, plants, foliage</source>
        <translation>Bäume, Gras, Pflanzen, Bewuchs</translation>
    </message>
    <message>
        <source>light, lamp, prop, trigger, object</source>
        <translation>Licht, Lampe, Requisite, Auslöser, Objekt</translation>
    </message>
    <message>
        <source>rope, hinge, joint, constraint</source>
        <translation>Seil, Scharnier, Gelenk, Zwangsbedingung</translation>
    </message>
    <message>
        <source>player start</source>
        <translation>Spielerstart</translation>
    </message>
    <message>
        <source>ruler, distance</source>
        <translation>Lineal, Abstand</translation>
    </message>
    <message>
        <source>explode, explosion, bomb, destroy</source>
        <translation>explodieren, Explosion, Bombe, zerstören</translation>
    </message>
    <message>
        <source>shoot, cannon</source>
        <translation>schießen, Kanone</translation>
    </message>
    <message>
        <source>clip, section, cutaway</source>
        <translation>abschneiden, Schnitt, Querschnitt</translation>
    </message>
    <message>
        <source>resize, scale, dimensions</source>
        <translation>Größe ändern, skalieren, Maße</translation>
    </message>
    <message>
        <source>stop, end</source>
        <translation>anhalten, beenden</translation>
    </message>
    <message>
        <source>walk, first person, game</source>
        <translation>gehen, Ich-Perspektive, Spiel</translation>
    </message>
    <message>
        <source>play, start, pause, resume</source>
        <translation>abspielen, starten, Pause, fortsetzen</translation>
    </message>
    <message>
        <source>restart, rewind</source>
        <translation>neu starten, zurückspulen</translation>
    </message>
    <message>
        <source>bake, apply</source>
        <translation>festschreiben, anwenden</translation>
    </message>
    <message>
        <source>record, test</source>
        <translation>aufzeichnen, Test</translation>
    </message>
    <message>
        <source>diff</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>video, movie, GIF, WebM, render</source>
        <translation>Video, Film, GIF, WebM, rendern</translation>
    </message>
    <message>
        <source>focus, zoom, fit, centre, center</source>
        <translation>fokussieren, zoomen, einpassen, zentrieren</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>plan, map, orthographic</source>
        <translation>Grundriss, Karte, orthografisch</translation>
    </message>
    <message>
        <source>split, quad, panes</source>
        <translation>teilen, vierfach, Fenster</translation>
    </message>
    <message>
        <source>help, mouse, keys</source>
        <translation>Hilfe, Maus, Tasten</translation>
    </message>
    <message>
        <source>gallery, examples</source>
        <translation>Galerie, Beispiele</translation>
    </message>
    <message>
        <source>align, snap, street</source>
        <translation>ausrichten, einrasten, Straße</translation>
    </message>
    <message>
        <source>align, work plane, local axes</source>
        <translation>ausrichten, Arbeitsebene, lokale Achsen</translation>
    </message>
    <message>
        <source>seismic, shake, record, accelerogram</source>
        <translation>seismisch, Beben, Aufzeichnung, Akzelerogramm</translation>
    </message>
    <message>
        <source>storm, gale, hurricane</source>
        <translation>Sturm, Orkan, Hurrikan</translation>
    </message>
    <message>
        <source>schematic, Litematica, WorldEdit, structure</source>
        <translation>Schematic, Litematica, WorldEdit, Konstruktion</translation>
    </message>
</context>
<context>
    <name>Seismogram</name>
    <message>
        <source>Ground, peak %L1 g</source>
        <translation>Boden, Spitze %L1 g</translation>
    </message>
    <message>
        <source>Wind, peak %L1 m/s</source>
        <translation>Wind, Spitze %L1 m/s</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Rubble is in the way</source>
        <translation>Trümmer sind im Weg</translation>
    </message>
    <message>
        <source>Another block is in the way</source>
        <translation>Ein anderer Block ist im Weg</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Repaint</source>
        <translation>Umfärben</translation>
    </message>
    <message>
        <source>Rechisel</source>
        <translation>Neu meißeln</translation>
    </message>
    <message>
        <source>Drawing needs OpenGL 3.3, which this display does not offer. The other commands work without it.</source>
        <translation>Zum Zeichnen ist OpenGL 3.3 nötig, das diese Anzeige nicht bietet. Die anderen Befehle gehen auch ohne.</translation>
    </message>
    <message>
        <source>{0} × {1} m, {2} m high</source>
        <translation>{0} × {1} m, {2} m hoch</translation>
    </message>
    <message>
        <source>{0} is unknown; did you mean {1}? Known: {2}</source>
        <translation>{0} ist unbekannt; ist {1} gemeint? Bekannt: {2}</translation>
    </message>
    <message>
        <source>a colour such as #a0483c</source>
        <translation>eine Farbe wie #a0483c</translation>
    </message>
    <message>
        <source>the UTF-16 text is cut short</source>
        <translation>der UTF-16-Text ist abgeschnitten</translation>
    </message>
    <message>
        <source>this is not valid UTF-16</source>
        <translation>das ist kein gültiges UTF-16</translation>
    </message>
    <message>
        <source>line {0}, column {1}</source>
        <translation>Zeile {0}, Spalte {1}</translation>
    </message>
    <message>
        <source>the file is cut short or damaged: {0} bytes should follow, and {1} do</source>
        <translation>die Datei ist abgeschnitten oder beschädigt: {0} Bytes sollten folgen, es sind {1}</translation>
    </message>
    <message>
        <source>the scene holds more than the limit of {0} blocks</source>
        <translation>die Szene überschreitet die Grenze von {0} Blöcken</translation>
    </message>
    <message>
        <source>node {0}</source>
        <translation>Knoten {0}</translation>
    </message>
    <message>
        <source>the scene refers to this node, but the file lacks it</source>
        <translation>die Szene verweist auf diesen Knoten, aber er fehlt in der Datei</translation>
    </message>
    <message>
        <source>the scene graph loops back to this node</source>
        <translation>der Szenengraph führt zu diesem Knoten zurück</translation>
    </message>
    <message>
        <source>nested deeper than the limit of {0}</source>
        <translation>tiefer verschachtelt als die Grenze von {0}</translation>
    </message>
    <message>
        <source>this shows model {0}, but the file has {1}</source>
        <translation>hier steht Modell {0}, aber die Datei hat {1}</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0} bis {1}</translation>
    </message>
    <message>
        <source>That is above the slice</source>
        <translation>Das liegt über dem Schnitt</translation>
    </message>
    <message>
        <source>This acts on a copy of the level. Shift+F5 gives the level back.</source>
        <translation>Das wirkt auf eine Kopie des Levels. Umschalt+F5 gibt das Level zurück.</translation>
    </message>
    <message>
        <source>stands</source>
        <translation>steht er</translation>
    </message>
    <message>
        <source>is loose</source>
        <translation>ist er lose</translation>
    </message>
    <message>
        <source>is gone</source>
        <translation>ist er fort</translation>
    </message>
    <message>
        <source>The collapses do not part: all blocks that both levels have fare alike.</source>
        <translation>Die Einstürze weichen nicht ab: Allen Blöcken, die beide Level haben, ergeht es gleich.</translation>
    </message>
    <message>
        <source>The collapses part at frame {0}, with the block of {1} that began at {2}.</source>
        <translation>Die Einstürze weichen ab Frame {0} ab, beim Block von {1}, der bei {2} begann.</translation>
    </message>
    <message>
        <source>It takes another path.</source>
        <translation>Er nimmt einen anderen Weg.</translation>
    </message>
    <message>
        <source>In the old run it {0}, and in the new it {1}.</source>
        <translation>Im alten Lauf {0}, und im neuen {1}.</translation>
    </message>
    <message>
        <source>Blocks: {0} added, {1} removed, {2} changed.</source>
        <translation>Blöcke: {0} hinzugefügt, {1} entfernt, {2} geändert.</translation>
    </message>
    <message>
        <source>The terrain differs.</source>
        <translation>Das Gelände ist anders.</translation>
    </message>
    <message>
        <source>The rules differ.</source>
        <translation>Die Regeln sind anders.</translation>
    </message>
    <message>
        <source>The actions differ.</source>
        <translation>Die Aktionen sind anders.</translation>
    </message>
    <message>
        <source>no blocks</source>
        <translation>keine Blöcke</translation>
    </message>
    <message>
        <source>all blocks</source>
        <translation>alle Blöcke</translation>
    </message>
    <message>
        <source>{0} in the box from {1}, at frame {2}</source>
        <translation>{0} im Quader von {1}, in Frame {2}</translation>
    </message>
    <message>
        <source>{0}, at frame {1}</source>
        <translation>{0}, in Frame {1}</translation>
    </message>
    <message>
        <source>offending blocks: {0}, within {1}</source>
        <translation>verstoßende Blöcke: {0}, im Bereich {1}</translation>
    </message>
    <message>
        <source>offending blocks: {0} from {1}, within {2}</source>
        <translation>verstoßende Blöcke: {0} von {1}, im Bereich {2}</translation>
    </message>
    <message>
        <source>offending blocks: {0} from {1} and {2} others, within {3}</source>
        <translation>verstoßende Blöcke: {0} von {1} und {2} weitere, im Bereich {3}</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Ladung</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>{0} in the zone {1}, at frame {2}</source>
        <translation>{0} in der Zone {1}, bei Frame {2}</translation>
    </message>
    <message>
        <source>{0} m</source>
        <translation>{0} m</translation>
    </message>
    <message>
        <source>there is no scenario {0}; this level has none</source>
        <translation>es gibt kein Szenario {0}; dieses Level hat keines</translation>
    </message>
    <message>
        <source>a loss: {0} fails at frame {1}</source>
        <translation>eine Niederlage: {0} scheitert in Frame {1}</translation>
    </message>
    <message>
        <source>a loss: it uses more than {0} of the tool {1}</source>
        <translation>eine Niederlage: das Werkzeug {1} wird öfter als {0}-mal benutzt</translation>
    </message>
    <message>
        <source>a loss: {0} is not met in time</source>
        <translation>eine Niederlage: {0} wird nicht rechtzeitig erreicht</translation>
    </message>
    <message>
        <source>no sample of the file has a height</source>
        <translation>kein Messpunkt der Datei hat eine Höhe</translation>
    </message>
    <message>
        <source>{0} is no place in a Minecraft world</source>
        <translation>{0} ist kein Ort in einer Minecraft-Welt</translation>
    </message>
    <message>
        <source>{0} x {1} x {2} is over the limit of {3} places</source>
        <translation>{0} x {1} x {2} überschreitet die Grenze von {3} Zellen</translation>
    </message>
    <message>
        <source>the size calls for {0} entries, but there are {1}</source>
        <translation>die Größe verlangt {0} Einträge, es sind aber {1}</translation>
    </message>
    <message>
        <source>this build of Corbel has no web player. Install the package, or run scripts/build-player in Corbel&apos;s source, which fetches Emscripten</source>
        <translation>diesem Corbel fehlt der Web-Player. Installieren Sie das Paket, oder führen Sie in Corbels Quelltext scripts/build-player aus, das Emscripten holt</translation>
    </message>
    <message>
        <source>Scenario {0}</source>
        <translation>Szenario {0}</translation>
    </message>
    <message>
        <source>The hashes at the end differ.</source>
        <translation>Die Hashes am Ende unterscheiden sich.</translation>
    </message>
    <message>
        <source>it is damaged in a way that crashed the reader</source>
        <translation>sie ist so beschädigt, dass der Leser abgestürzt ist</translation>
    </message>
    <message>
        <source>it is cut short or damaged: {0}</source>
        <translation>sie ist abgeschnitten oder beschädigt: {0}</translation>
    </message>
    <message>
        <source>it is damaged, or needs over the limit of {0} MiB</source>
        <translation>sie ist beschädigt oder braucht mehr als die Grenze von {0} MiB</translation>
    </message>
    <message>
        <source>it is damaged, or needs over the limit of {0} s</source>
        <translation>sie ist beschädigt oder braucht länger als die Grenze von {0} s</translation>
    </message>
    <message>
        <source>this cannot be read as {0}: {1}</source>
        <translation>die Datei lässt sich nicht als {0} lesen: {1}</translation>
    </message>
    <message>
        <source>a face needs three corners</source>
        <translation>eine Fläche braucht drei Ecken</translation>
    </message>
    <message>
        <source>the file is cut short: it does not end with endsolid</source>
        <translation>die Datei ist abgeschnitten: Sie endet nicht mit endsolid</translation>
    </message>
    <message>
        <source>the file has no triangles</source>
        <translation>die Datei hat keine Dreiecke</translation>
    </message>
    <message>
        <source>rubble and links ({0}%)</source>
        <translation>Trümmer und Verbindungen ({0} %)</translation>
    </message>
    <message>
        <source>the {0} of {1} ({2}%)</source>
        <translation>{0} von {1} ({2} %)</translation>
    </message>
    <message>
        <source>{0} ({1}%)</source>
        <translation>{0} ({1} %)</translation>
    </message>
    <message>
        <source>a slab</source>
        <translation>eine Platte</translation>
    </message>
    <message>
        <source>a beam</source>
        <translation>ein Balken</translation>
    </message>
    <message>
        <source>a wall</source>
        <translation>eine Wand</translation>
    </message>
    <message>
        <source>a post</source>
        <translation>eine Stütze</translation>
    </message>
    <message>
        <source>fails in bending</source>
        <translation>versagt auf Biegung</translation>
    </message>
    <message>
        <source>is crushed</source>
        <translation>wird zerdrückt</translation>
    </message>
    <message>
        <source>shears off</source>
        <translation>schert ab</translation>
    </message>
    <message>
        <source>tips over</source>
        <translation>kippt um</translation>
    </message>
    <message>
        <source>buckles</source>
        <translation>knickt aus</translation>
    </message>
    <message>
        <source>is torn apart</source>
        <translation>reißt auseinander</translation>
    </message>
    <message>
        <source>In {0}, {1} of {2} {3}, at {4:.2f} times its limit.</source>
        <translation>{0}: {1} aus {2} {3}, beim {4:.2f}-Fachen der Grenze.</translation>
    </message>
    <message>
        <source>The weight is that of {0}.</source>
        <translation>Das Gewicht stammt von: {0}.</translation>
    </message>
    <message>
        <source>Put a post under it: load {0:.2f}</source>
        <translation>Eine Stütze darunterstellen: Last {0:.2f}</translation>
    </message>
    <message>
        <source>Put {0} posts under it: load {1:.2f}</source>
        <translation>{0} Stützen darunterstellen: Last {1:.2f}</translation>
    </message>
    <message>
        <source>Make it {0:.3g} m thicker: load {1:.2f}</source>
        <translation>Um {0:.3g} m dicker machen: Last {1:.2f}</translation>
    </message>
    <message>
        <source>Make it of {0}: load {1:.2f}</source>
        <translation>Aus {0} bauen: Last {1:.2f}</translation>
    </message>
    <message>
        <source>no trigger has the zone {0}, so there is no ordeal</source>
        <translation>kein Auslöser hat die Zone {0}, also gibt es keine Probe</translation>
    </message>
    <message>
        <source>this is no plan; one begins with &quot;corbel-plan&quot;</source>
        <translation>das ist kein Plan; ein Plan beginnt mit &quot;corbel-plan&quot;</translation>
    </message>
    <message>
        <source>the plan is cut short; copy all of it</source>
        <translation>der Plan ist abgeschnitten; kopieren Sie ihn ganz</translation>
    </message>
    <message>
        <source>the plan is damaged: its checksum does not match</source>
        <translation>der Plan ist beschädigt: seine Prüfsumme stimmt nicht</translation>
    </message>
    <message>
        <source>sound up to {0}</source>
        <translation>unversehrt bis {0}</translation>
    </message>
    <message>
        <source>cracks at {0}, first at {1}</source>
        <translation>reißt bei {0}, zuerst bei {1}</translation>
    </message>
    <message>
        <source>sheds at {0}</source>
        <translation>verliert Teile bei {0}</translation>
    </message>
    <message>
        <source>falls at {0}</source>
        <translation>stürzt ein bei {0}</translation>
    </message>
    <message>
        <source>stands up to {0}</source>
        <translation>steht bis {0}</translation>
    </message>
    <message>
        <source>elements whose shapes cannot be made, or lie outside the world: {0}; {1}</source>
        <translation>Bauteile, deren Form sich nicht bilden lässt oder außerhalb der Welt liegt: {0}; {1}</translation>
    </message>
</context>
<context>
    <name>corbel::ActionDialog</name>
    <message>
        <source>Move action</source>
        <translation>Aktion verschieben</translation>
    </message>
    <message>
        <source>Move by x, y, z</source>
        <translation>Verschieben um x, y, z</translation>
    </message>
    <message>
        <source>&amp;Frame</source>
        <translation>&amp;Frame</translation>
    </message>
</context>
<context>
    <name>corbel::BuildDock</name>
    <message>
        <source>Height of the slice</source>
        <translation>Höhe des Schnitts</translation>
    </message>
    <message>
        <source>Axis of the mirror plane</source>
        <translation>Achse der Spiegelebene</translation>
    </message>
    <message>
        <source>Place of the mirror plane</source>
        <translation>Lage der Spiegelebene</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>%1° (%2 in %3)</source>
        <translation>%1° (%2 zu %3)</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Arches</source>
        <translation>Bögen</translation>
    </message>
    <message>
        <source>By its length</source>
        <translation>Nach der Länge</translation>
    </message>
    <message>
        <source>One beam</source>
        <translation>Ein Balken</translation>
    </message>
    <message>
        <source>Row of joists</source>
        <translation>Balkenlage</translation>
    </message>
    <message>
        <source>Roof truss</source>
        <translation>Dachbinder</translation>
    </message>
    <message>
        <source>Bridge truss</source>
        <translation>Fachwerkbrücke</translation>
    </message>
    <message>
        <source>Bays and storeys</source>
        <translation>Felder und Geschosse</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Storeys</source>
        <translation>Geschosse</translation>
    </message>
    <message>
        <source>Rafter, 50 × 150</source>
        <translation>Sparren, 50 × 150</translation>
    </message>
    <message>
        <source>Joist, 100 × 200</source>
        <translation>Deckenbalken, 100 × 200</translation>
    </message>
    <message>
        <source>Post, 200 × 200</source>
        <translation>Pfosten, 200 × 200</translation>
    </message>
    <message>
        <source>Pole, 250</source>
        <translation>Rundholz, 250</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Eingegeben</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Querschnitt</translation>
    </message>
    <message>
        <source>Width in mm</source>
        <translation>Breite in mm</translation>
    </message>
    <message>
        <source>Depth in mm</source>
        <translation>Höhe in mm</translation>
    </message>
    <message>
        <source>Wall in mm</source>
        <translation>Wandstärke in mm</translation>
    </message>
    <message>
        <source>In mm</source>
        <translation>In mm</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>One block</source>
        <translation>Ein Block</translation>
    </message>
    <message>
        <source>Timber frame</source>
        <translation>Fachwerk</translation>
    </message>
    <message>
        <source>Doorways</source>
        <translation>Türöffnungen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>With doors</source>
        <translation>Mit Türen</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Bare</source>
        <translation>Ohne Läden</translation>
    </message>
    <message>
        <source>With shutters</source>
        <translation>Mit Läden</translation>
    </message>
</context>
<context>
    <name>corbel::BuildingInspector</name>
    <message>
        <source>Loose: a piece from the start</source>
        <translation>Lose: von Anfang an ein Stück</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Lowest corner: x, in metres</source>
        <translation>Unterste Ecke: x, in Metern</translation>
    </message>
    <message>
        <source>Lowest corner: y, in metres</source>
        <translation>Unterste Ecke: y, in Metern</translation>
    </message>
    <message>
        <source>Lowest corner: z, in metres</source>
        <translation>Unterste Ecke: z, in Metern</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Turn about y</source>
        <translation>Um y drehen</translation>
    </message>
    <message>
        <source>Tilt about x</source>
        <translation>Um x neigen</translation>
    </message>
    <message>
        <source>Tilt about z</source>
        <translation>Um z neigen</translation>
    </message>
    <message>
        <source>Make building loose</source>
        <translation>Gebäude lösen</translation>
    </message>
    <message>
        <source>Fix building in place</source>
        <translation>Gebäude befestigen</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>%L1 × %L2 m, %L3 m high</source>
        <translation>%L1 × %L2 m, %L3 m hoch</translation>
    </message>
    <message>
        <source>Swings at</source>
        <translation>Schwingt mit</translation>
    </message>
</context>
<context>
    <name>corbel::ChallengeDock</name>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>New challenge</source>
        <translation>Neue Aufgabe</translation>
    </message>
    <message>
        <source>Add goal…</source>
        <translation>Neues Ziel…</translation>
    </message>
    <message>
        <source>Spare…</source>
        <translation>Verschonen…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Tools for %1</source>
        <translation>Werkzeuge für %1</translation>
    </message>
    <message>
        <source>A challenge can have at most %L1 of these</source>
        <translation>Eine Aufgabe kann höchstens %L1 davon haben</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Thing to spare</source>
        <translation>Zu verschonen</translation>
    </message>
    <message>
        <source>Select a building or draw a zone, and add a goal. That makes the level a challenge.</source>
        <translation>Wählen Sie ein Gebäude oder ziehen Sie eine Zone, und fügen Sie ein Ziel hinzu. So wird das Level zur Aufgabe.</translation>
    </message>
    <message>
        <source>It has no solution yet. Play it, win, and keep that game.</source>
        <translation>Sie hat noch keine Lösung. Spielen Sie, gewinnen Sie, und behalten Sie dieses Spiel.</translation>
    </message>
    <message>
        <source>Its solution is the scenario %1.</source>
        <translation>Ihre Lösung ist das Szenario %1.</translation>
    </message>
    <message>
        <source>Zone of the ordeal</source>
        <translation>Zone der Probe</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>One hint a line, from the gentlest to the plainest</source>
        <translation>Ein Tipp pro Zeile, vom leisesten zum deutlichsten</translation>
    </message>
</context>
<context>
    <name>corbel::ChiselDock</name>
    <message>
        <source>Turn about the upright axis</source>
        <translation>Um die senkrechte Achse drehen</translation>
    </message>
    <message>
        <source>Tip over</source>
        <translation>Kippen</translation>
    </message>
    <message>
        <source>Flip left and right</source>
        <translation>Links und rechts tauschen</translation>
    </message>
    <message>
        <source>Flip upside down</source>
        <translation>Auf den Kopf stellen</translation>
    </message>
</context>
<context>
    <name>corbel::CommandSearch</name>
    <message>
        <source>Find a command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>Einen Teil des Befehlsnamens eingeben</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
</context>
<context>
    <name>corbel::Commands</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>New &amp;window</source>
        <translation>Neues Fens&amp;ter</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open an &amp;example</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>Hillside village</source>
        <translation>Dorf am Hang</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Gorge</source>
        <translation>Schlucht</translation>
    </message>
    <message>
        <source>Re&amp;cover unsaved work…</source>
        <translation>Ungespeichertes &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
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
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>German and Japanese are model-translated</source>
        <translation>Deutsch und Japanisch hat ein Sprachmodell übersetzt</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Frame the selection or the level</source>
        <translation>Auswahl oder Level &amp;einpassen</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>&amp;Marching cubes</source>
        <translation>&amp;Marching Cubes</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>&amp;Drahtgitter</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Qualität</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automatisch</translation>
    </message>
    <message>
        <source>&amp;Low</source>
        <translation>&amp;Niedrig</translation>
    </message>
    <message>
        <source>&amp;High</source>
        <translation>&amp;Hoch</translation>
    </message>
    <message>
        <source>&amp;Docks</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Press %1 to see what falls, and %2 to go back to editing.
Drag with the left button to build, and with Shift to erase.
Hold the right button to look around, and fly with W, A, S and D.</source>
        <translation>%1 zeigt, was fällt, und %2 führt zurück zum Bearbeiten.
Mit der linken Maustaste ziehen baut, mit Umschalt löscht es.
Rechte Maustaste halten zum Umsehen; W, A, S und D fliegen.</translation>
    </message>
    <message>
        <source>All controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Verstanden</translation>
    </message>
    <message>
        <source>Right button: look around, with W, A, S, D, Q and E to fly and Shift to hurry
Middle button: pan
Alt or Ctrl + right button: orbit
Wheel: zoom toward the cursor</source>
        <translation>Rechte Maustaste: umsehen; W, A, S, D, Q und E fliegen, mit Umschalt schneller
Mittlere Maustaste: schwenken
Alt oder Strg + rechte Maustaste: umkreisen
Mausrad: zum Zeiger zoomen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Controls</source>
        <translation>&amp;Steuerung</translation>
    </message>
    <message>
        <source>&amp;About Corbel</source>
        <translation>Ü&amp;ber Corbel</translation>
    </message>
    <message>
        <source>Corbel %1</source>
        <translation>Corbel %1</translation>
    </message>
    <message>
        <source>An editor for block buildings that stand or fall, under the MIT licence. It uses Qt %1 under the LGPL.</source>
        <translation>Ein Editor für Blockbauten, die stehen oder fallen, unter der MIT-Lizenz. Er nutzt Qt %1 unter der LGPL.</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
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
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederherstellen: %1</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Wird kopiert</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>Wird eingefügt</translation>
    </message>
    <message>
        <source>The clipboard holds no blocks</source>
        <translation>Die Zwischenablage enthält keine Blöcke</translation>
    </message>
    <message>
        <source>The clipboard&apos;s blocks are damaged: %1</source>
        <translation>Die Blöcke in der Zwischenablage sind beschädigt: %1</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Repeat the &amp;last step</source>
        <translation>&amp;Letzten Schritt wiederholen</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Ctrl+X</source>
        <translation>Ctrl+X</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Ctrl+C</source>
        <translation>Ctrl+C</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Ctrl+V</source>
        <translation>Ctrl+V</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>D&amp;elete</source>
        <translation>Lö&amp;schen</translation>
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
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>E&amp;instellungen…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>&amp;Turn left</source>
        <translation>Nach &amp;links drehen</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Turn &amp;right</source>
        <translation>Nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>Shift+R</source>
        <translation>Shift+R</translation>
    </message>
    <message>
        <source>M&amp;irror</source>
        <translation>S&amp;piegeln</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Mo&amp;ve</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Nach links schieben</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Left</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts schieben</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Right</translation>
    </message>
    <message>
        <source>Move away</source>
        <translation>Wegschieben</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Up</translation>
    </message>
    <message>
        <source>Move closer</source>
        <translation>Heranholen</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Down</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Anheben</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>PgUp</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Absenken</translation>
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
        <translation>Umgruppieren</translation>
    </message>
    <message>
        <source>Move the selected blocks into:</source>
        <translation>Die ausgewählten Blöcke verschieben nach:</translation>
    </message>
    <message>
        <source>Select a building first, or point at one</source>
        <translation>Zuerst ein Gebäude auswählen oder darauf zeigen</translation>
    </message>
    <message>
        <source>Extend foundations</source>
        <translation>Fundament verlängern</translation>
    </message>
    <message>
        <source>Se&amp;lection</source>
        <translation>A&amp;uswahl</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Ctrl+A</source>
        <translation>Ctrl+A</translation>
    </message>
    <message>
        <source>Select &amp;none</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Select the whole &amp;building</source>
        <translation>Das ganze &amp;Gebäude auswählen</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Select the same &amp;material</source>
        <translation>Gleiches &amp;Material auswählen</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Select all that is &amp;joined</source>
        <translation>Alles Ver&amp;bundene auswählen</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Re&amp;paint in the chosen material</source>
        <translation>Im gewählten Material &amp;umfärben</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Re&amp;chisel to the chosen shape</source>
        <translation>In die gewählte F&amp;orm meißeln</translation>
    </message>
    <message>
        <source>Ctrl+Shift+K</source>
        <translation>Ctrl+Shift+K</translation>
    </message>
    <message>
        <source>Make a new buildin&amp;g</source>
        <translation>Zu neuem Gebäude ma&amp;chen</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Move int&amp;o a building…</source>
        <translation>&amp;In ein Gebäude verschieben…</translation>
    </message>
    <message>
        <source>Extend &amp;foundations</source>
        <translation>&amp;Fundament verlängern</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Save to the library…</source>
        <translation>In Bibliothek &amp;speichern…</translation>
    </message>
    <message>
        <source>Scenario %1</source>
        <translation>Szenario %1</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>&amp;Einblendungen</translation>
    </message>
    <message>
        <source>&amp;Contacts and their normals</source>
        <translation>&amp;Kontakte und ihre Normalen</translation>
    </message>
    <message>
        <source>&amp;Velocities</source>
        <translation>&amp;Geschwindigkeiten</translation>
    </message>
    <message>
        <source>Centres of &amp;mass</source>
        <translation>Schwer&amp;punkte</translation>
    </message>
    <message>
        <source>&amp;Paths</source>
        <translation>&amp;Bahnen</translation>
    </message>
    <message>
        <source>&amp;Sleep: moving is yellow, rubble blue</source>
        <translation>&amp;Ruhe: Bewegtes gelb, Trümmer blau</translation>
    </message>
    <message>
        <source>&amp;Damage</source>
        <translation>&amp;Schaden</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>&amp;Simulation</translation>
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
        <translation>&amp;Anhalten</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>.</source>
        <translation>.</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>,</source>
        <translation>,</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>Zu&amp;rücksetzen</translation>
    </message>
    <message>
        <source>&amp;Why did this fall?</source>
        <translation>&amp;Warum fiel das?</translation>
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
        <translation>Be&amp;halten</translation>
    </message>
    <message>
        <source>Save as &amp;scenario…</source>
        <translation>Als &amp;Szenario…</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Hülle</translation>
    </message>
    <message>
        <source>Round tower</source>
        <translation>Rundturm</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Gable roof</source>
        <translation>Satteldach</translation>
    </message>
    <message>
        <source>Hip roof</source>
        <translation>Walmdach</translation>
    </message>
    <message>
        <source>Dome</source>
        <translation>Kuppel</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>&amp;Mirror plane</source>
        <translation>Spiegel&amp;ebene</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Sl&amp;ice</source>
        <translation>Sch&amp;nitt</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Lower the slice</source>
        <translation>Schnitt absenken</translation>
    </message>
    <message>
        <source>[</source>
        <translation>[</translation>
    </message>
    <message>
        <source>Raise the slice</source>
        <translation>Schnitt anheben</translation>
    </message>
    <message>
        <source>]</source>
        <translation>]</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Drag shape</source>
        <translation>Form beim &amp;Ziehen</translation>
    </message>
    <message>
        <source>M&amp;aterial</source>
        <translation>Ma&amp;terial</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>&amp;Kleiner</translation>
    </message>
    <message>
        <source>La&amp;rger</source>
        <translation>G&amp;rößer</translation>
    </message>
    <message>
        <source>&amp;Compare with an older version…</source>
        <translation>Mit älterer Version &amp;vergleichen…</translation>
    </message>
    <message>
        <source>Export &amp;film…</source>
        <translation>&amp;Film exportieren…</translation>
    </message>
    <message>
        <source>Harbour street at night</source>
        <translation>Hafenstraße bei Nacht</translation>
    </message>
    <message>
        <source>Mak&amp;e a prefab…</source>
        <translation>Vorlag&amp;e erstellen…</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Make a prefab</source>
        <translation>Vorlage erstellen</translation>
    </message>
    <message>
        <source>Its copies will all follow an edit to any of them. Name:</source>
        <translation>Alle Kopien folgen einer Änderung an einer von ihnen. Name:</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>&amp;Unlink from its prefab</source>
        <translation>Von der Vorlage &amp;lösen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>Deto&amp;nate charges</source>
        <translation>Ladungen zü&amp;nden</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>House by the river</source>
        <translation>Haus am Fluss</translation>
    </message>
    <message>
        <source>Left button: use the tool, and drag for more
Wheel, while dragging: height or depth
Shift + left button: the opposite, such as erase or dig
Alt + left button: pick up material, size and shape
Esc: cancel a drag, or deselect

The menus show all other keys, and the preferences change them. %1 finds any command.</source>
        <translation>Linke Maustaste: Werkzeug benutzen, für mehr ziehen
Mausrad beim Ziehen: Höhe oder Tiefe
Umschalt + linke Maustaste: das Gegenteil, etwa löschen oder graben
Alt + linke Maustaste: Material, Größe und Form aufnehmen
Esc: Ziehen abbrechen oder Auswahl aufheben

Alle anderen Tasten stehen in den Menüs und lassen sich in den Einstellungen ändern. %1 findet jeden Befehl.</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translation>&amp;Befehl suchen…</translation>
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
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>E&amp;dit mode</source>
        <translation>&amp;Bearbeitungsmodus</translation>
    </message>
    <message>
        <source>S&amp;imulate mode</source>
        <translation>Si&amp;mulationsmodus</translation>
    </message>
    <message>
        <source>P&amp;lay mode</source>
        <translation>S&amp;pielmodus</translation>
    </message>
    <message>
        <source>R&amp;un</source>
        <translation>St&amp;arten</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>Spiral stairs</source>
        <translation>Wendeltreppe</translation>
    </message>
    <message>
        <source>Battlements</source>
        <translation>Zinnen</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>T&amp;ype a size</source>
        <translation>Ma&amp;ß eingeben</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>Farbsc&amp;hema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>&amp;Perspective view</source>
        <translation>&amp;Perspektive</translation>
    </message>
    <message>
        <source>&amp;Top view</source>
        <translation>Dra&amp;ufsicht</translation>
    </message>
    <message>
        <source>Fr&amp;ont view</source>
        <translation>V&amp;orderansicht</translation>
    </message>
    <message>
        <source>&amp;Side view</source>
        <translation>S&amp;eitenansicht</translation>
    </message>
    <message>
        <source>&amp;All four views</source>
        <translation>Alle &amp;vier Ansichten</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Ansicht %1</translation>
    </message>
    <message>
        <source>Bookmark the view</source>
        <translation>Ansicht merken</translation>
    </message>
    <message>
        <source>&amp;Bookmark the view</source>
        <translation>Ansicht mer&amp;ken</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>Gr&amp;id</source>
        <translation>Ras&amp;ter</translation>
    </message>
    <message>
        <source>Shift+G</source>
        <translation>Shift+G</translation>
    </message>
    <message>
        <source>Fig&amp;ure for scale</source>
        <translation>Fi&amp;gur als Maßstab</translation>
    </message>
    <message>
        <source>Shift+F</source>
        <translation>Shift+F</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Play a c&amp;hallenge…</source>
        <translation>Auf&amp;gabe spielen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F5</source>
        <translation>Ctrl+Shift+F5</translation>
    </message>
    <message>
        <source>&amp;Make a challenge</source>
        <translation>Aufgabe &amp;anlegen</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>&amp;Model for a game engine…</source>
        <translation>&amp;Modell für eine Spiel-Engine …</translation>
    </message>
    <message>
        <source>&amp;Web page…</source>
        <translation>&amp;Webseite …</translation>
    </message>
    <message>
        <source>Make it stand</source>
        <translation>Standfest machen</translation>
    </message>
    <message>
        <source>Make it stan&amp;d</source>
        <translation>Stan&amp;dfest machen</translation>
    </message>
    <message>
        <source>Laws of the physics…</source>
        <translation>Gesetze der Physik…</translation>
    </message>
    <message>
        <source>Turn and tilt</source>
        <translation>Drehen und neigen</translation>
    </message>
    <message>
        <source>Turn about y</source>
        <translation>Um y drehen</translation>
    </message>
    <message>
        <source>Tilt about x</source>
        <translation>Um x neigen</translation>
    </message>
    <message>
        <source>Tilt about z</source>
        <translation>Um z neigen</translation>
    </message>
    <message>
        <source>Turn and tilt…</source>
        <translation>Drehen und neigen…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Timber street and steel bridge</source>
        <translation>Fachwerkstraße und Stahlbrücke</translation>
    </message>
    <message>
        <source>Lay along a path or a face</source>
        <translation>An einen Weg oder eine Fläche anlegen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Line the views up with a building</source>
        <translation>Ansichten an einem Gebäude ausrichten</translation>
    </message>
    <message>
        <source>Alt+6</source>
        <translation>Alt+6</translation>
    </message>
    <message>
        <source>Select a turned building first, or point at one</source>
        <translation>Zuerst ein gedrehtes Gebäude auswählen oder darauf zeigen</translation>
    </message>
    <message>
        <source>Demolition site: steel and concrete</source>
        <translation>Abbruchgelände: Stahl und Beton</translation>
    </message>
    <message>
        <source>Enter the building</source>
        <translation>Gebäude betreten</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>Bell tower</source>
        <translation>Glockenturm</translation>
    </message>
    <message>
        <source>Playground under the classic rules</source>
        <translation>Spielplatz nach den klassischen Regeln</translation>
    </message>
    <message>
        <source>Dust, debris and broken f&amp;aces</source>
        <translation>Staub, Schutt und Bruchfl&amp;ächen</translation>
    </message>
    <message>
        <source>Shift+D</source>
        <translation>Shift+D</translation>
    </message>
    <message>
        <source>Earthquake street: masonry, timber and concrete</source>
        <translation>Erdbebenstraße: Mauerwerk, Holz und Beton</translation>
    </message>
    <message>
        <source>&amp;Worst loads of a quake or wind</source>
        <translation>&amp;Höchste Lasten bei Beben oder Wind</translation>
    </message>
    <message>
        <source>&amp;Earthquake…</source>
        <translation>Erdbe&amp;ben …</translation>
    </message>
    <message>
        <source>Wind…</source>
        <translation>Wind …</translation>
    </message>
    <message>
        <source>Sweep the stren&amp;gth…</source>
        <translation>Stärke steigern …</translation>
    </message>
    <message>
        <source>M&amp;inecraft…</source>
        <translation>M&amp;inecraft…</translation>
    </message>
</context>
<context>
    <name>corbel::ComparisonDialog</name>
    <message>
        <source>Compare with an older version</source>
        <translation>Mit älterer Version vergleichen</translation>
    </message>
    <message>
        <source>Corbel levels (*.json)</source>
        <translation>Corbel-Level (*.json)</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Die Datei konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Comparison, old → new</source>
        <translation>Vergleich, alt → neu</translation>
    </message>
    <message>
        <source>The old run shows as a blue ghost until you close this.</source>
        <translation>Der alte Lauf erscheint als blauer Schemen, bis Sie dies schließen.</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Blocks added, removed, changed</source>
        <translation>Blöcke hinzugefügt, entfernt, geändert</translation>
    </message>
    <message>
        <source>%L1, %L2, %L3</source>
        <translation>%L1; %L2; %L3</translation>
    </message>
    <message>
        <source>&amp;Go to where they part</source>
        <translation>Zur &amp;Abweichung gehen</translation>
    </message>
</context>
<context>
    <name>corbel::ConditionDialog</name>
    <message>
        <source>Only in this &amp;zone</source>
        <translation>Nur in dieser &amp;Zone</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>Edit condition</source>
        <translation>Bedingung bearbeiten</translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation>Alle Blöcke</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>the last</source>
        <translation>der letzte</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>At frame %L1</source>
        <translation>In Frame %L1</translation>
    </message>
    <message>
        <source>&amp;Building</source>
        <translation>&amp;Gebäude</translation>
    </message>
    <message>
        <source>&amp;Frame</source>
        <translation>&amp;Frame</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1, mindestens</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1, höchstens</translation>
    </message>
    <message>
        <source>Tick at least one thing to check.</source>
        <translation>Wählen Sie mindestens eine Größe zum Prüfen.</translation>
    </message>
    <message>
        <source>%1: the least is above the most.</source>
        <translation>%1: Die Untergrenze liegt über der Obergrenze.</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>&amp;Named zone</source>
        <translation>Be&amp;nannte Zone</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
</context>
<context>
    <name>corbel::ConditionsDock</name>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Run varied</source>
        <translation>Variiert ausführen</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Varied runs</source>
        <translation>Variierte Läufe</translation>
    </message>
    <message>
        <source>Runs the scenario this often with its actions slightly changed, so that a pass is no fluke</source>
        <translation>Führt das Szenario so oft mit leicht geänderten Aktionen aus, damit ein Bestehen kein Zufall ist</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>%2, at frame %L1</source>
        <translation>%2, in Frame %L1</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>A zone is drawn. Add a condition about it.</source>
        <translation>Eine Zone ist gezeichnet. Fügen Sie eine Bedingung dazu hinzu.</translation>
    </message>
    <message>
        <source>Go to a frame, click a building or draw a zone, and add a condition.</source>
        <translation>Gehen Sie zu einem Frame, klicken Sie auf ein Gebäude oder zeichnen Sie eine Zone, und fügen Sie eine Bedingung hinzu.</translation>
    </message>
    <message>
        <source>Simulate to see which hold.</source>
        <translation>Simulieren Sie, um zu sehen, welche gelten.</translation>
    </message>
    <message>
        <source>%L1 of %L2 hold in this frame.</source>
        <translation>%L1 von %L2 gelten in diesem Frame.</translation>
    </message>
    <message>
        <source>None is for this frame. Click one to go to its frame.</source>
        <translation>Keine gilt für diesen Frame. Ein Klick auf eine führt zu ihrem Frame.</translation>
    </message>
</context>
<context>
    <name>corbel::EdgeCube</name>
    <message>
        <source>Edges of the shape</source>
        <translation>Kanten der Form</translation>
    </message>
    <message>
        <source>Edge %1 is sharp</source>
        <translation>Kante %1 ist scharf</translation>
    </message>
    <message>
        <source>Edge %1 is round</source>
        <translation>Kante %1 ist rund</translation>
    </message>
    <message>
        <source>Edge %1 is sloped</source>
        <translation>Kante %1 ist schräg</translation>
    </message>
</context>
<context>
    <name>corbel::Editor</name>
    <message>
        <source>That building has no blocks</source>
        <translation>Dieses Gebäude hat keine Blöcke</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Regeln ändern</translation>
    </message>
    <message>
        <source>Copies that could not follow, and are unlinked now: %L1</source>
        <translation>Kopien, die nicht folgen konnten und nun gelöst sind: %L1</translation>
    </message>
    <message>
        <source>Change the number of fragments</source>
        <translation>Anzahl der Bruchstücke ändern</translation>
    </message>
</context>
<context>
    <name>corbel::EventModel</name>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Von Anfang an</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%2 (%L1)</source>
        <translation>%2 (%L1)</translation>
    </message>
    <message>
        <source>Events, by their causes</source>
        <translation>Ereignisse, nach Ursachen</translation>
    </message>
</context>
<context>
    <name>corbel::EventsDock</name>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>Causes, latest first</source>
        <translation>Ursachen, die letzte zuerst</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>Nothing held it at the start</source>
        <translation>Zu Beginn hielt es nichts</translation>
    </message>
    <message>
        <source>It lay here at the start</source>
        <translation>Es lag von Beginn an hier</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the events</source>
        <translation>Ereignisse durchsuchen</translation>
    </message>
</context>
<context>
    <name>corbel::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>No scenario</source>
        <translation>Kein Szenario</translation>
    </message>
    <message>
        <source> m around the buildings</source>
        <translation> m um die Gebäude</translation>
    </message>
    <message>
        <source>Surface nets</source>
        <translation>Surface Nets</translation>
    </message>
    <message>
        <source>Marching cubes</source>
        <translation>Marching Cubes</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation>&amp;Gelände</translation>
    </message>
    <message>
        <source>&amp;Mesher</source>
        <translation>&amp;Vernetzung</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation>&amp;Szenario</translation>
    </message>
    <message>
        <source>Add &amp;colliders</source>
        <translation>&amp;Kollisionskörper hinzufügen</translation>
    </message>
    <message>
        <source>Only the se&amp;lection</source>
        <translation>Nur die Auswah&amp;l</translation>
    </message>
</context>
<context>
    <name>corbel::FileCommands</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meines behalten</translation>
    </message>
    <message>
        <source>Another program has changed %1. Reloading can be undone.</source>
        <translation>Ein anderes Programm hat %1 geändert. Das Neuladen lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Another program has removed %1.</source>
        <translation>Ein anderes Programm hat %1 entfernt.</translation>
    </message>
    <message>
        <source>Save again</source>
        <translation>Erneut speichern</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open a level</source>
        <translation>Level öffnen</translation>
    </message>
    <message>
        <source>Corbel levels (*.json)</source>
        <translation>Corbel-Level (*.json)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Die Datei ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>%1 was opened, with warnings.</source>
        <translation>%1 wurde mit Warnungen geöffnet.</translation>
    </message>
    <message>
        <source>Another program has changed %1. Save over it?</source>
        <translation>Ein anderes Programm hat %1 geändert. Trotzdem überschreiben?</translation>
    </message>
    <message>
        <source>Save the level</source>
        <translation>Level speichern</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>The level could not be saved. It is still open, and any older file is whole.</source>
        <translation>Das Level ließ sich nicht speichern. Es ist noch offen, und eine ältere Datei ist unversehrt.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>The level could not be exported.</source>
        <translation>Das Level ließ sich nicht exportieren.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Save to the library</source>
        <translation>In der Bibliothek speichern</translation>
    </message>
    <message>
        <source>building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Corbel buildings (*.building.json)</source>
        <translation>Corbel-Gebäude (*.building.json)</translation>
    </message>
    <message>
        <source>The building could not be saved.</source>
        <translation>Das Gebäude ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>%1 was exported, with warnings.</source>
        <translation>%1 wurde exportiert, mit Warnungen.</translation>
    </message>
    <message>
        <source>Models, heightmaps and buildings (%1)</source>
        <translation>Modelle, Höhenkarten und Gebäude (%1)</translation>
    </message>
    <message>
        <source>Your own level, %1, is set aside.</source>
        <translation>Ihr eigenes Level, %1, ist beiseitegelegt.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Dorthin zurück</translation>
    </message>
    <message>
        <source>Save the actions that you recorded as a scenario of %1?</source>
        <translation>Die aufgezeichneten Aktionen als Szenario von %1 speichern?</translation>
    </message>
    <message>
        <source>The level needs this file.</source>
        <translation>Das Level braucht diese Datei.</translation>
    </message>
</context>
<context>
    <name>corbel::FilmDialog</name>
    <message>
        <source>Export film</source>
        <translation>Film exportieren</translation>
    </message>
    <message>
        <source>%L1 pixels</source>
        <translation>%L1 Pixel</translation>
    </message>
    <message>
        <source>GIF</source>
        <translation>GIF</translation>
    </message>
    <message>
        <source>WebM, through ffmpeg</source>
        <translation>WebM, über ffmpeg</translation>
    </message>
    <message>
        <source>&amp;From frame</source>
        <translation>&amp;Ab Frame</translation>
    </message>
    <message>
        <source>&amp;To frame</source>
        <translation>&amp;Bis Frame</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>F&amp;ormat</translation>
    </message>
    <message>
        <source>Filming</source>
        <translation>Film wird aufgenommen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The film could not be written.</source>
        <translation>Der Film konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Echtzeit</translation>
    </message>
    <message>
        <source>%L1 times slower</source>
        <translation>%L1-mal langsamer</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Tempo</translation>
    </message>
</context>
<context>
    <name>corbel::GameHud</name>
    <message>
        <source>Tools used: %L1  %2</source>
        <translation>Werkzeuge: %L1  %2</translation>
    </message>
    <message>
        <source>Waiting for the dust to settle…</source>
        <translation>Der Staub muss sich noch legen…</translation>
    </message>
    <message>
        <source>Left throws it, right puts it down</source>
        <translation>Links wirft, rechts legt ab</translation>
    </message>
    <message>
        <source>Left strikes</source>
        <translation>Links schlägt zu</translation>
    </message>
    <message>
        <source>Left sticks one on, and the wheel sets its delay: %L1 s</source>
        <translation>Links bringt eine an, das Rad stellt die Verzögerung ein: %L1 s</translation>
    </message>
    <message>
        <source>Left shoots a steel ball</source>
        <translation>Links schießt eine Stahlkugel</translation>
    </message>
    <message>
        <source>Left hooks the cable on, and pulls toward you</source>
        <translation>Links hakt das Seil ein und zieht zu Ihnen hin</translation>
    </message>
    <message>
        <source>Left swings it at what you aim at</source>
        <translation>Links schwingt sie gegen das Ziel</translation>
    </message>
    <message>
        <source>Left sets it between floor and ceiling</source>
        <translation>Links stellt sie zwischen Boden und Decke</translation>
    </message>
    <message>
        <source>Left lays it out from a wall, or along a floor</source>
        <translation>Links legt sie von einer Wand aus oder auf den Boden</translation>
    </message>
    <message>
        <source>Left picks up a loose thing</source>
        <translation>Links hebt etwas Loses auf</translation>
    </message>
    <message>
        <source>%1. Right fires the charges (%L2)</source>
        <translation>%1. Rechts zündet die Ladungen (%L2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Load, as a share of the limit</source>
        <translation>Last als Anteil der Grenze</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Left cuts through metal</source>
        <translation>Links schneidet Metall durch</translation>
    </message>
    <message>
        <source>%1. Right lets it come</source>
        <translation>%1. Rechts lässt es kommen</translation>
    </message>
    <message>
        <source>H hint · V loads · Z rewind · R start over · Esc plan</source>
        <translation>H Tipp · V Lasten · Z zurück · R von vorn · Esc Plan</translation>
    </message>
    <message>
        <source>G building tools · F fly · V loads · Z rewind · R start over · Esc plan</source>
        <translation>G Bauwerkzeuge · F fliegen · V Lasten · Z zurück · R von vorn · Esc Plan</translation>
    </message>
</context>
<context>
    <name>corbel::GameScreens</name>
    <message>
        <source>This result could not be saved in %1.</source>
        <translation>Dieses Ergebnis konnte nicht in %1 gespeichert werden.</translation>
    </message>
    <message>
        <source>Your best so far!</source>
        <translation>Ihr bisher bestes Ergebnis!</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Keep as solution</source>
        <translation>Als Lösung behalten</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>Zurück zum Bearbeiten</translation>
    </message>
    <message>
        <source>Copy plan</source>
        <translation>Plan kopieren</translation>
    </message>
</context>
<context>
    <name>corbel::HeadingBox</name>
    <message>
        <source>Clockwise from north, which is -z. 90° is +x.</source>
        <translation>Im Uhrzeigersinn ab Norden, also -z. 90° ist +x.</translation>
    </message>
</context>
<context>
    <name>corbel::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>%L1 × %L2 m, %L3 m high
Blocks: %L4</source>
        <translation>%L1 × %L2 m, %L3 m hoch
Blöcke: %L4</translation>
    </message>
    <message>
        <source>Open as a &amp;new level</source>
        <translation>Als &amp;neues Level öffnen</translation>
    </message>
    <message>
        <source>&amp;Stamp into this level</source>
        <translation>In dieses Level &amp;setzen</translation>
    </message>
    <message>
        <source>Notes on the import</source>
        <translation>Hinweise zum Import</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Die Datei konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>%L1 × %L2 m, %L3 m high
Samples: %L4</source>
        <translation>%L1 × %L2 m, %L3 m hoch
Messpunkte: %L4</translation>
    </message>
</context>
<context>
    <name>corbel::ImportForm</name>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Physical</source>
        <translation>Physikalisch</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>H&amp;eight</source>
        <translation>Höh&amp;e</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>&amp;Block size</source>
        <translation>&amp;Blockgröße</translation>
    </message>
    <message>
        <source>&amp;Material</source>
        <translation>&amp;Material</translation>
    </message>
    <message>
        <source>&amp;Upward axis</source>
        <translation>Achse nach &amp;oben</translation>
    </message>
    <message>
        <source>&amp;Fill what is closed</source>
        <translation>Geschlossenes &amp;füllen</translation>
    </message>
    <message>
        <source>&amp;Hollow it out</source>
        <translation>Aus&amp;höhlen</translation>
    </message>
    <message>
        <source>M&amp;ake it stand</source>
        <translation>St&amp;andfest machen</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen …</translation>
    </message>
    <message>
        <source>Table of materials</source>
        <translation>Materialtabelle</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON-Dateien (*.json)</translation>
    </message>
    <message>
        <source>Own &amp;table</source>
        <translation>Eigene &amp;Tabelle</translation>
    </message>
    <message>
        <source>S&amp;pacing</source>
        <translation>Abstan&amp;d</translation>
    </message>
    <message>
        <source>&amp;Lowest</source>
        <translation>&amp;Tiefster Punkt</translation>
    </message>
    <message>
        <source>&amp;Highest</source>
        <translation>&amp;Höchster Punkt</translation>
    </message>
    <message>
        <source>&amp;Give its layout</source>
        <translation>Aufbau an&amp;geben</translation>
    </message>
    <message>
        <source>8 bits</source>
        <translation>8 Bit</translation>
    </message>
    <message>
        <source>16 bits</source>
        <translation>16 Bit</translation>
    </message>
    <message>
        <source>32-bit floats</source>
        <translation>32-Bit-Gleitkommazahlen</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>Little-Endian</translation>
    </message>
    <message>
        <source>Big-endian</source>
        <translation>Big-Endian</translation>
    </message>
    <message>
        <source>C&amp;olumns</source>
        <translation>S&amp;palten</translation>
    </message>
    <message>
        <source>Ro&amp;ws</source>
        <translation>&amp;Zeilen</translation>
    </message>
    <message>
        <source>S&amp;amples</source>
        <translation>&amp;Werte</translation>
    </message>
    <message>
        <source>&amp;Byte order</source>
        <translation>&amp;Bytereihenfolge</translation>
    </message>
    <message>
        <source>%1, by its shape. Turn it</source>
        <translation>%1, nach der Form. Drehen</translation>
    </message>
    <message>
        <source>%1. Turn it</source>
        <translation>%1. Drehen</translation>
    </message>
    <message>
        <source>What keeps its walls and openings</source>
        <translation>Was Wände und Öffnungen erhält</translation>
    </message>
    <message>
        <source>By the names in the file</source>
        <translation>Nach den Namen in der Datei</translation>
    </message>
</context>
<context>
    <name>corbel::ImportMaterials</name>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>No block</source>
        <translation>Kein Block</translation>
    </message>
</context>
<context>
    <name>corbel::InspectorDock</name>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>%1, %L2 m</source>
        <translation>%1, %L2 m</translation>
    </message>
    <message>
        <source>Block&apos;s mass</source>
        <translation>Blockmasse</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Piece %1, rubble</source>
        <translation>Stück %1, Trümmer</translation>
    </message>
    <message>
        <source>Piece %1, falling</source>
        <translation>Stück %1, fällt</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%L1 m/s</source>
        <translation>%L1 m/s</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>%L1 rad/s</source>
        <translation>%L1 rad/s</translation>
    </message>
    <message>
        <source>Standing, grounded</source>
        <translation>Steht auf dem Boden</translation>
    </message>
    <message>
        <source>Standing, held by others</source>
        <translation>Steht, von anderen gehalten</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>Schwebend</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Unknown: the solve did not converge</source>
        <translation>Unbekannt: Die Rechnung konvergierte nicht</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 bis %L2</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Damage done</source>
        <translation>Angerichteter Schaden</translation>
    </message>
    <message>
        <source>Click a block or a piece with the Select tool.</source>
        <translation>Mit dem Auswahlwerkzeug auf einen Block oder ein Stück klicken.</translation>
    </message>
    <message>
        <source>It is not there in this frame.</source>
        <translation>In diesem Frame ist es nicht da.</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>Lose</translation>
    </message>
    <message>
        <source>Unknown: the building is too large</source>
        <translation>Unbekannt: Das Gebäude ist zu groß</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>%L1 × %L2 m, %L3 m long</source>
        <translation>%L1 × %L2 m, %L3 m lang</translation>
    </message>
    <message>
        <source>Yaw, pitch, roll</source>
        <translation>Gieren, Nicken, Rollen</translation>
    </message>
</context>
<context>
    <name>corbel::LawGallery</name>
    <message>
        <source>A ball through a wall</source>
        <translation>Eine Kugel durchschlägt eine Wand</translation>
    </message>
    <message>
        <source>A ball of 4.6 t meets half a metre of brick at 30 m/s. It shares its momentum with the plug that it shears out, and goes on at about 19 m/s.</source>
        <translation>Eine Kugel von 4,6 t trifft mit 30 m/s auf einen halben Meter Ziegel. Sie teilt ihren Impuls mit dem Pfropfen, den sie ausstanzt, und fliegt mit etwa 19 m/s weiter.</translation>
    </message>
    <message>
        <source>Faster in, faster out</source>
        <translation>Schneller hinein, schneller hinaus</translation>
    </message>
    <message>
        <source>Three equal balls meet three equal walls at 4, 25 and 60 m/s. The first is stopped, and the fastest comes out fastest.</source>
        <translation>Drei gleiche Kugeln treffen mit 4, 25 und 60 m/s auf drei gleiche Wände. Die erste wird gestoppt, und die schnellste kommt am schnellsten heraus.</translation>
    </message>
    <message>
        <source>Blocks of any size</source>
        <translation>Blöcke jeder Größe</translation>
    </message>
    <message>
        <source>Three walls are built of 0.5, 1 and 2 m blocks. The same blast takes about the same volume out of each.</source>
        <translation>Drei Wände bestehen aus Blöcken von 0,5, 1 und 2 m. Dieselbe Explosion reißt aus jeder etwa dasselbe Volumen.</translation>
    </message>
    <message>
        <source>A blast in a street</source>
        <translation>Eine Explosion in einer Straße</translation>
    </message>
    <message>
        <source>The windows of the house in the open break. Those behind the concrete wall do not, because the wall holds.</source>
        <translation>Die Fenster des ungeschützten Hauses zerbrechen. Die hinter der Betonwand bleiben ganz, weil die Wand hält.</translation>
    </message>
    <message>
        <source>Two collapses</source>
        <translation>Zwei Einstürze</translation>
    </message>
    <message>
        <source>A tower and a chimney fall at once, and never touch. In the second scenario the chimney falls alone, and each of its pieces ends in the same place.</source>
        <translation>Ein Turm und ein Schornstein fallen zugleich und berühren sich nie. Im zweiten Szenario fällt der Schornstein allein, und jedes seiner Stücke endet an derselben Stelle.</translation>
    </message>
    <message>
        <source>A felled chimney</source>
        <translation>Ein gefällter Schornstein</translation>
    </message>
    <message>
        <source>A chimney of 45 m snaps in the air, and shatters where it lands. Its rubble stays short of the line, which is one and a half heights from its foot.</source>
        <translation>Ein Schornstein von 45 m bricht in der Luft und zerschellt beim Aufprall. Sein Schutt bleibt vor der Linie, die anderthalb Höhen von seinem Fuß entfernt ist.</translation>
    </message>
    <message>
        <source>Rocking blocks</source>
        <translation>Kippelnde Blöcke</translation>
    </message>
    <message>
        <source>Blocks of 1 × 4 m are let go at 10°. Housner&apos;s formula has them swing back to 7°, alone or in a row of ten.</source>
        <translation>Blöcke von 1 × 4 m werden bei 10° losgelassen. Nach Housners Formel schwingen sie bis 7° zurück, allein wie in einer Zehnerreihe.</translation>
    </message>
    <message>
        <source>Two cantilevers</source>
        <translation>Zwei Kragarme</translation>
    </message>
    <message>
        <source>Beam theory lets a stone arm that is 1 m deep reach 5.1 m. The arm of 4.5 m holds, and that of 6 m falls.</source>
        <translation>Nach der Balkentheorie kann ein 1 m hoher Kragarm aus Stein 5,1 m weit reichen. Der Arm von 4,5 m hält, und der von 6 m fällt.</translation>
    </message>
    <message>
        <source>Weights on beams</source>
        <translation>Gewichte auf Balken</translation>
    </message>
    <message>
        <source>By beam theory these beams crack under 11.6 t. One carries its 8 t, and 35 t go through the other.</source>
        <translation>Nach der Balkentheorie reißen diese Balken unter 11,6 t. Einer trägt seine 8 t, und 35 t brechen durch den anderen.</translation>
    </message>
    <message>
        <source>Laws of the physics</source>
        <translation>Gesetze der Physik</translation>
    </message>
    <message>
        <source>Next law</source>
        <translation>Nächstes Gesetz</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
</context>
<context>
    <name>corbel::LibraryDock</name>
    <message>
        <source>Linked</source>
        <translation>Verknüpft</translation>
    </message>
    <message>
        <source>Place linked copies, which all follow an edit to any of them</source>
        <translation>Verknüpfte Kopien setzen, die alle einer Änderung an einer von ihnen folgen</translation>
    </message>
    <message>
        <source>Shelf of the library</source>
        <translation>Fach der Bibliothek</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>Möbel</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Straße</translation>
    </message>
</context>
<context>
    <name>corbel::LibraryList</name>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Blocks: %L1</source>
        <translation>Blöcke: %L1</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Aqueduct</source>
        <translation>Aquädukt</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Chapel</source>
        <translation>Kapelle</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>Landhaus</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>Torhaus</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>Lookout</source>
        <translation>Ausguck</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Kiefer</translation>
    </message>
    <message>
        <source>Round tower</source>
        <translation>Rundturm</translation>
    </message>
    <message>
        <source>Castle wall</source>
        <translation>Burgmauer</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Brunnen</translation>
    </message>
    <message>
        <source>Office block</source>
        <translation>Bürohaus</translation>
    </message>
    <message>
        <source>Pylon</source>
        <translation>Strommast</translation>
    </message>
    <message>
        <source>Steel hall</source>
        <translation>Stahlhalle</translation>
    </message>
    <message>
        <source>Water tower</source>
        <translation>Wasserturm</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Fass</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Bett</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Bookshelf</source>
        <translation>Bücherregal</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>Stuhl</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Truhe</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Theke</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Desk</source>
        <translation>Schreibtisch</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Zaun</translation>
    </message>
    <message>
        <source>Floor lamp</source>
        <translation>Stehlampe</translation>
    </message>
    <message>
        <source>Handcart</source>
        <translation>Handkarren</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Long table</source>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>Market stall</source>
        <translation>Marktstand</translation>
    </message>
    <message>
        <source>Park bench</source>
        <translation>Parkbank</translation>
    </message>
    <message>
        <source>Piano</source>
        <translation>Klavier</translation>
    </message>
    <message>
        <source>Planter</source>
        <translation>Pflanzkasten</translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation>Wegweiser</translation>
    </message>
    <message>
        <source>Sofa</source>
        <translation>Sofa</translation>
    </message>
    <message>
        <source>Stool</source>
        <translation>Hocker</translation>
    </message>
    <message>
        <source>Stove</source>
        <translation>Ofen</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>Straßenlaterne</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Trough</source>
        <translation>Trog</translation>
    </message>
    <message>
        <source>Wardrobe</source>
        <translation>Kleiderschrank</translation>
    </message>
</context>
<context>
    <name>corbel::MainWindow</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Level view</source>
        <translation>Levelansicht</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Chisel</source>
        <translation>Meißel</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Statik</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>%1[*] – Corbel</source>
        <translation>%1[*] – Corbel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s)</source>
        <translation>
            <numerusform>%Ln Block</numerusform>
            <numerusform>%Ln Blöcke</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %L2 selected</source>
        <translation>%1, %L2 ausgewählt</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Dinge</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Aufgabe</translation>
    </message>
</context>
<context>
    <name>corbel::Material</name>
    <message>
        <source>Stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>Plaster</source>
        <translation>Putz</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Schiefer</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Kupfer</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Beton</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Stahl</translation>
    </message>
    <message>
        <source>Thatch</source>
        <translation>Reet</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Dachziegel</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Stämme</translation>
    </message>
    <message>
        <source>Reinforced concrete</source>
        <translation>Stahlbeton</translation>
    </message>
</context>
<context>
    <name>corbel::MaterialDialog</name>
    <message>
        <source>Add a material</source>
        <translation>Material hinzufügen</translation>
    </message>
    <message>
        <source>Edit the material</source>
        <translation>Material bearbeiten</translation>
    </message>
    <message>
        <source>Another material has this name.</source>
        <translation>Ein anderes Material heißt schon so.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Density</source>
        <translation>&amp;Dichte</translation>
    </message>
    <message>
        <source> kg/m³</source>
        <translation> kg/m³</translation>
    </message>
    <message>
        <source>&amp;Strength</source>
        <translation>&amp;Härte</translation>
    </message>
    <message>
        <source> per m³</source>
        <translation> je m³</translation>
    </message>
    <message>
        <source>Sti&amp;ffness</source>
        <translation>&amp;Steifigkeit</translation>
    </message>
    <message>
        <source> GPa</source>
        <translation> GPa</translation>
    </message>
    <message>
        <source>&amp;Tension limit</source>
        <translation>&amp;Zugfestigkeit</translation>
    </message>
    <message>
        <source> MPa</source>
        <translation> MPa</translation>
    </message>
    <message>
        <source>&amp;Compression limit</source>
        <translation>Druc&amp;kfestigkeit</translation>
    </message>
    <message>
        <source>&amp;Pattern</source>
        <translation>&amp;Muster</translation>
    </message>
    <message>
        <source>C&amp;olour</source>
        <translation>&amp;Farbe</translation>
    </message>
    <message>
        <source>R&amp;epeats every</source>
        <translation>Wi&amp;ederholt sich alle</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Op&amp;acity</source>
        <translation>Deckkr&amp;aft</translation>
    </message>
    <message>
        <source>&amp;Glow</source>
        <translation>&amp;Leuchten</translation>
    </message>
    <message>
        <source>&amp;Roughness</source>
        <translation>&amp;Rauheit</translation>
    </message>
    <message>
        <source>&amp;Metal</source>
        <translation>&amp;Metall</translation>
    </message>
    <message>
        <source>&amp;Unbreakable</source>
        <translation>&amp;Unzerstörbar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose a texture</source>
        <translation>Textur wählen</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Die Datei konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>Ducti&amp;lity</source>
        <translation>Dukti&amp;lität</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Share of &amp;bars</source>
        <translation>&amp;Bewehrungsgrad</translation>
    </message>
</context>
<context>
    <name>corbel::MaterialsDock</name>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>%L1 kg/m³, strength %L2</source>
        <translation>%L1 kg/m³, Härte %L2</translation>
    </message>
    <message>
        <source>Edit material</source>
        <translation>Material bearbeiten</translation>
    </message>
    <message>
        <source>Add material</source>
        <translation>Material hinzufügen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Blocks of %L1 m</source>
        <translation>Blöcke von %L1 m</translation>
    </message>
</context>
<context>
    <name>corbel::MeasureBar</name>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Size along %1, in metres</source>
        <translation>Größe entlang %1, in Metern</translation>
    </message>
    <message>
        <source>Lowest %1, in metres</source>
        <translation>Kleinstes %1, in Metern</translation>
    </message>
</context>
<context>
    <name>corbel::ModeButtons</name>
    <message>
        <source>Show mode %L1</source>
        <translation>Eigenform %L1 zeigen</translation>
    </message>
    <message>
        <source>Show how it swings at this frequency</source>
        <translation>Zeigen, wie es mit dieser Frequenz schwingt</translation>
    </message>
    <message>
        <source>It is not fixed to the ground</source>
        <translation>Es ist nicht am Boden befestigt</translation>
    </message>
</context>
<context>
    <name>corbel::OutlineModel</name>
    <message>
        <source>(no name)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Camera bookmarks</source>
        <translation>Gemerkte Ansichten</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Loose: a piece from the start</source>
        <translation>Lose: von Anfang an ein Stück</translation>
    </message>
    <message>
        <source>Hide building</source>
        <translation>Gebäude ausblenden</translation>
    </message>
    <message>
        <source>Show building</source>
        <translation>Gebäude einblenden</translation>
    </message>
    <message>
        <source>Unlock building</source>
        <translation>Gebäude entsperren</translation>
    </message>
    <message>
        <source>Lock building</source>
        <translation>Gebäude sperren</translation>
    </message>
    <message>
        <source>Fix building in place</source>
        <translation>Gebäude befestigen</translation>
    </message>
    <message>
        <source>Make building loose</source>
        <translation>Gebäude lösen</translation>
    </message>
</context>
<context>
    <name>corbel::OutlinerDock</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the outliner</source>
        <translation>Die Übersicht durchsuchen</translation>
    </message>
    <message>
        <source>Move to a folder…</source>
        <translation>In einen Ordner verschieben…</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Select what should go into the folder first</source>
        <translation>Zuerst auswählen, was in den Ordner soll</translation>
    </message>
    <message>
        <source>Move to a folder</source>
        <translation>In einen Ordner verschieben</translation>
    </message>
    <message>
        <source>Choose a folder, or name a new one. Leave it empty for none.</source>
        <translation>Einen Ordner wählen oder einen neuen benennen. Leer heißt: in keinen.</translation>
    </message>
</context>
<context>
    <name>corbel::PlanBar</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Zünden</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Copy plan</source>
        <translation>Plan kopieren</translation>
    </message>
    <message>
        <source>Paste plan</source>
        <translation>Plan einfügen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern …</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen …</translation>
    </message>
    <message>
        <source>Let it come</source>
        <translation>Kommen lassen</translation>
    </message>
</context>
<context>
    <name>corbel::PlanCommands</name>
    <message>
        <source>There are no more hints</source>
        <translation>Es gibt keine weiteren Tipps</translation>
    </message>
    <message>
        <source>The plan is on the clipboard</source>
        <translation>Der Plan liegt in der Zwischenablage</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>Den Plan speichern</translation>
    </message>
    <message>
        <source>Plans (*.txt)</source>
        <translation>Pläne (*.txt)</translation>
    </message>
    <message>
        <source>The plan could not be saved.</source>
        <translation>Der Plan konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Open a plan</source>
        <translation>Einen Plan öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>corbel::PlayControls</name>
    <message>
        <source>A challenge gives you only these tools</source>
        <translation>In einer Aufgabe gibt es nur diese Werkzeuge</translation>
    </message>
    <message>
        <source>There is no flying in a challenge</source>
        <translation>In einer Aufgabe wird nicht geflogen</translation>
    </message>
</context>
<context>
    <name>corbel::PlayHud</name>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Chisel</source>
        <translation>Meißel</translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>Abriss</translation>
    </message>
    <message>
        <source>Left breaks, right places %1, %2 m</source>
        <translation>Links zerbricht, rechts setzt %1, %2 m</translation>
    </message>
    <message>
        <source>Left digs, right builds, radius %L1 m</source>
        <translation>Links gräbt, rechts schüttet auf, Radius %L1 m</translation>
    </message>
    <message>
        <source>Left rounds the edge, right slopes it</source>
        <translation>Links rundet die Kante, rechts schrägt sie ab</translation>
    </message>
    <message>
        <source>Left throws, right blasts, radius %L1 m</source>
        <translation>Links wirft, rechts sprengt, Radius %L1 m</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Zu Fuß</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>In der Luft</translation>
    </message>
    <message>
        <source>%L1 frames a second</source>
        <translation>%L1 Frames pro Sekunde</translation>
    </message>
    <message>
        <source>Surface nets</source>
        <translation>Surface Nets</translation>
    </message>
    <message>
        <source>Marching cubes</source>
        <translation>Marching Cubes</translation>
    </message>
    <message>
        <source>Chunks: %L1 loaded, %L2 waiting</source>
        <translation>Chunks: %L1 geladen, %L2 ausstehend</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Im Flug</translation>
    </message>
    <message>
        <source>Position: %1</source>
        <translation>Position: %1</translation>
    </message>
    <message>
        <source>Tool: %1</source>
        <translation>Werkzeug: %1</translation>
    </message>
    <message>
        <source>Blocks: %L1</source>
        <translation>Blöcke: %L1</translation>
    </message>
    <message>
        <source>%L1 falling, %L2 rubble, %L3 broken</source>
        <translation>%L1 fallend, %L2 Trümmer, %L3 zerbrochen</translation>
    </message>
    <message>
        <source>Click to play

W, A, S and D walk, Shift runs, Space jumps, and F or F4 flies.
Tab takes the next tool, and G or F6 swaps demolition for building.
V or F2 shows the loads, Esc frees the mouse, and F3 shows figures.

F5 steps through what you did, and Shift+F5 goes back to editing.</source>
        <translation>Zum Spielen klicken

W, A, S und D gehen, Umschalt rennt, die Leertaste springt, und F oder F4 fliegt.
Tab nimmt das nächste Werkzeug, und G oder F6 tauscht Abriss gegen Bauen.
V oder F2 zeigt die Lasten, Esc gibt die Maus frei, und F3 zeigt Zahlen.

F5 geht schrittweise durch, was Sie getan haben, und Umschalt+F5 führt zurück zum Bearbeiten.</translation>
    </message>
    <message>
        <source>W, A, S and D walk, Shift runs, and Space jumps. Tab takes the next tool.
The clock stands while you look around and prepare.

Click to play</source>
        <translation>W, A, S und D gehen, Umschalt rennt, und die Leertaste springt. Tab nimmt das nächste Werkzeug.
Die Uhr steht, solange Sie sich umsehen und vorbereiten.

Zum Spielen klicken</translation>
    </message>
</context>
<context>
    <name>corbel::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Mouse look speed</source>
        <translation>Tempo beim Umsehen</translation>
    </message>
    <message>
        <source>%</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Invert looking up and down</source>
        <translation>Oben und unten beim Umsehen tauschen</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Shake the camera at heavy impacts</source>
        <translation>Kamera bei schweren Einschlägen wackeln lassen</translation>
    </message>
    <message>
        <source>Autosave after</source>
        <translation>Automatisch sichern nach</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Open the last level at the start</source>
        <translation>Beim Start das letzte Level öffnen</translation>
    </message>
    <message>
        <source>Show the controls at the start</source>
        <translation>Beim Start die Steuerung zeigen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Field of view in Play mode</source>
        <translation>Sichtfeld im Spielmodus</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>The player can be harmed</source>
        <translation>Der Spieler kann verletzt werden</translation>
    </message>
</context>
<context>
    <name>corbel::PropertyTable</name>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Yaw, °</source>
        <translation>Drehung, °</translation>
    </message>
    <message>
        <source>In every copy</source>
        <translation>In jeder Kopie</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Range, m</source>
        <translation>Reichweite, m</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Cone, °</source>
        <translation>Kegel, °</translation>
    </message>
    <message>
        <source>Pitch, °</source>
        <translation>Neigung, °</translation>
    </message>
    <message>
        <source>Roll, °</source>
        <translation>Kippung, °</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Width, m</source>
        <translation>Breite, m</translation>
    </message>
    <message>
        <source>Height, m</source>
        <translation>Höhe, m</translation>
    </message>
    <message>
        <source>Depth, m</source>
        <translation>Tiefe, m</translation>
    </message>
    <message>
        <source>Radius, m</source>
        <translation>Radius, m</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Delay, s</source>
        <translation>Verzögerung, s</translation>
    </message>
    <message>
        <source>Crater, m</source>
        <translation>Krater, m</translation>
    </message>
    <message>
        <source>Player enters</source>
        <translation>Spieler betritt</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Field of view, °</source>
        <translation>Blickwinkel, °</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Length, m</source>
        <translation>Länge, m</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Limits, °</source>
        <translation>Anschläge, °</translation>
    </message>
    <message>
        <source>Snaps at, N</source>
        <translation>Reißt bei, N</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Select an entity or a link.</source>
        <translation>Wählen Sie ein Objekt oder eine Verbindung.</translation>
    </message>
    <message>
        <source>Prefab. Double-click it to place a copy.</source>
        <translation>Vorlage. Ein Doppelklick setzt eine Kopie.</translation>
    </message>
    <message>
        <source>Type, and its defaults</source>
        <translation>Typ und seine Vorgaben</translation>
    </message>
    <message>
        <source>%1, snapped</source>
        <translation>%1, gerissen</translation>
    </message>
    <message>
        <source>%1, carrying %L2 N</source>
        <translation>%1, trägt %L2 N</translation>
    </message>
    <message>
        <source>Change a property</source>
        <translation>Eigenschaft ändern</translation>
    </message>
    <message>
        <source>Choose a mesh</source>
        <translation>Netz wählen</translation>
    </message>
    <message>
        <source>glTF meshes (*.glb *.gltf)</source>
        <translation>glTF-Netze (*.glb *.gltf)</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Die Datei konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Add a property</source>
        <translation>Eigenschaft hinzufügen</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>&amp;Typ</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
</context>
<context>
    <name>corbel::QuakeDialog</name>
    <message>
        <source>Earthquake</source>
        <translation>Erdbeben</translation>
    </message>
    <message>
        <source>Like a real one, in three axes</source>
        <translation>Wie ein echtes, in drei Achsen</translation>
    </message>
    <message>
        <source>A steady push</source>
        <translation>Ein gleichmäßiger Schub</translation>
    </message>
    <message>
        <source>A sine wave</source>
        <translation>Eine Sinuswelle</translation>
    </message>
    <message>
        <source>The ground&apos;s motion</source>
        <translation>Die Bodenbewegung</translation>
    </message>
    <message>
        <source>Open a &amp;record…</source>
        <translation>&amp;Aufzeichnung öffnen …</translation>
    </message>
    <message>
        <source>PEER&apos;s .AT2, or two columns of seconds and g. You can also drop it on the window.</source>
        <translation>.AT2 von PEER oder zwei Spalten mit Sekunden und g. Sie lässt sich auch ins Fenster ziehen.</translation>
    </message>
    <message>
        <source>Open a record</source>
        <translation>Aufzeichnung öffnen</translation>
    </message>
    <message>
        <source>Records (*.at2 *.AT2 *.csv *.tsv *.txt *.dat);;All files (*)</source>
        <translation>Aufzeichnungen (*.at2 *.AT2 *.csv *.tsv *.txt *.dat);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Intensity (Mercalli)</source>
        <translation>&amp;Intensität (Mercalli)</translation>
    </message>
    <message>
        <source>V: moderate</source>
        <translation>V: ziemlich stark</translation>
    </message>
    <message>
        <source>VI: strong</source>
        <translation>VI: stark</translation>
    </message>
    <message>
        <source>VII: very strong</source>
        <translation>VII: sehr stark</translation>
    </message>
    <message>
        <source>VIII: severe</source>
        <translation>VIII: zerstörend</translation>
    </message>
    <message>
        <source>IX: violent</source>
        <translation>IX: verwüstend</translation>
    </message>
    <message>
        <source>X: extreme</source>
        <translation>X: vernichtend</translation>
    </message>
    <message>
        <source>&amp;Peak</source>
        <translation>S&amp;pitze</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>&amp;Bewegung</translation>
    </message>
    <message>
        <source>&amp;Lasts</source>
        <translation>&amp;Dauer</translation>
    </message>
    <message>
        <source>&amp;Toward</source>
        <translation>&amp;Richtung</translation>
    </message>
    <message>
        <source>&amp;Frequency</source>
        <translation>&amp;Frequenz</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Startwert</translation>
    </message>
    <message>
        <source>The record could not be read.</source>
        <translation>Die Aufzeichnung konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>A record</source>
        <translation>Eine Aufzeichnung</translation>
    </message>
</context>
<context>
    <name>corbel::Recovery</name>
    <message>
        <source>Autosave failed: %1</source>
        <translation>Automatisches Sichern fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>an untitled level</source>
        <translation>einem unbenannten Level</translation>
    </message>
    <message>
        <source>Recover the unsaved work on %1?</source>
        <translation>Die ungespeicherte Arbeit an %1 wiederherstellen?</translation>
    </message>
    <message>
        <source>Corbel did not close properly. It kept a copy at %1.</source>
        <translation>Corbel wurde nicht richtig beendet. Es gibt eine Kopie vom %1.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Wird wiederhergestellt</translation>
    </message>
    <message>
        <source>The copy could not be opened. It stays where it is.</source>
        <translation>Die Kopie ließ sich nicht öffnen. Sie bleibt, wo sie ist.</translation>
    </message>
</context>
<context>
    <name>corbel::RemedyList</name>
    <message>
        <source>Apply a remedy</source>
        <translation>Abhilfe anwenden</translation>
    </message>
</context>
<context>
    <name>corbel::ReplayBar</name>
    <message>
        <source>Hold the right button to look around, and fly with W, A, S and D.</source>
        <translation>Mit gedrückter rechter Taste umsehen, mit W, A, S und D fliegen.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Save as film…</source>
        <translation>Als Film speichern…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Schrittweise</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
</context>
<context>
    <name>corbel::ResultScreen</name>
    <message>
        <source>The player can be harmed</source>
        <translation>Der Spieler kann verletzt werden</translation>
    </message>
</context>
<context>
    <name>corbel::RulesOffer</name>
    <message>
        <source>Use physical rules</source>
        <translation>Physikalische Regeln verwenden</translation>
    </message>
    <message>
        <source>Keep its rules</source>
        <translation>Regeln behalten</translation>
    </message>
    <message>
        <source>This level has the classic rules. Under the physical rules joints carry loads, and pieces can break. Its scenarios would then end differently.</source>
        <translation>Dieses Level hat die klassischen Regeln. Unter den physikalischen Regeln tragen Fugen Lasten, und Stücke können zerbrechen. Seine Szenarien würden dann anders enden.</translation>
    </message>
</context>
<context>
    <name>corbel::RunOffer</name>
    <message>
        <source>The actions that you recorded are in no scenario. They last until the next run.</source>
        <translation>Die aufgezeichneten Aktionen stehen in keinem Szenario. Sie bleiben bis zum nächsten Lauf.</translation>
    </message>
    <message>
        <source>Keep as a scenario</source>
        <translation>Als Szenario behalten</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>corbel::ScaleStrip</name>
    <message>
        <source>The model beside a person</source>
        <translation>Das Modell neben einer Person</translation>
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
        <translation>Hash</translation>
    </message>
    <message>
        <source>Edit scenario</source>
        <translation>Szenario bearbeiten</translation>
    </message>
    <message>
        <source>Save as scenario</source>
        <translation>Als Szenario speichern</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Frames</source>
        <translation>&amp;Frames</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Actions to keep</source>
        <translation>Zu behaltende Aktionen</translation>
    </message>
    <message>
        <source>Expected at the end, from least to most</source>
        <translation>Am Ende erwartet, von mindestens bis höchstens</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1, mindestens</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1, höchstens</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Fails on any difference at all, however small</source>
        <translation>Schlägt bei jeder noch so kleinen Abweichung fehl</translation>
    </message>
    <message>
        <source>&amp;Run it and fill in what comes</source>
        <translation>&amp;Ausführen und das Ergebnis eintragen</translation>
    </message>
    <message>
        <source>Running the scenario</source>
        <translation>Das Szenario läuft</translation>
    </message>
    <message>
        <source>A scenario needs a name.</source>
        <translation>Ein Szenario braucht einen Namen.</translation>
    </message>
    <message>
        <source>Another scenario has this name.</source>
        <translation>Ein anderes Szenario heißt schon so.</translation>
    </message>
    <message>
        <source>%1: the least is above the most.</source>
        <translation>%1: Das Minimum liegt über dem Maximum.</translation>
    </message>
    <message>
        <source>This replaces the scenario of that name.</source>
        <translation>Das ersetzt das gleichnamige Szenario.</translation>
    </message>
    <message>
        <source>A condition is for frame %L1, so it must last that long.</source>
        <translation>Eine Bedingung gilt für Frame %L1, also muss es so lange dauern.</translation>
    </message>
</context>
<context>
    <name>corbel::ScenariosDock</name>
    <message>
        <source>Run all</source>
        <translation>Alle prüfen</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>No scenario</source>
        <translation>Kein Szenario</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>%1 läuft</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
</context>
<context>
    <name>corbel::ShortcutsPage</name>
    <message>
        <source>Choose a command, and press its new key.</source>
        <translation>Einen Befehl wählen und seine neue Taste drücken.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Neue Taste</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>The view needs %1 for itself.</source>
        <translation>Die Ansicht braucht %1 selbst.</translation>
    </message>
    <message>
        <source>%1 was taken from &quot;%2&quot;.</source>
        <translation>%1 wurde „%2“ entzogen.</translation>
    </message>
</context>
<context>
    <name>corbel::SimulationDock</name>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Type a frame to jump to it</source>
        <translation>Eine Frame-Nummer eingeben, um dorthin zu springen</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Pause on an event</source>
        <translation>Bei einem Ereignis anhalten</translation>
    </message>
    <message>
        <source>Pause at rest</source>
        <translation>Halt bei Ruhe</translation>
    </message>
    <message>
        <source>Pause on: %1</source>
        <translation>Halt: %1</translation>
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
        <translation>Schritt</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>simulating…</source>
        <translation>simuliert…</translation>
    </message>
    <message>
        <source>Exaggerate the sway</source>
        <translation>Das Schwanken übertreiben</translation>
    </message>
    <message>
        <source>Sway %L1×</source>
        <translation>Schwanken %L1×</translation>
    </message>
</context>
<context>
    <name>corbel::SpreadDialog</name>
    <message>
        <source>Running %L1 varied runs</source>
        <translation>%L1 variierte Läufe werden ausgeführt</translation>
    </message>
    <message>
        <source>Varied runs</source>
        <translation>Variierte Läufe</translation>
    </message>
    <message>
        <source>%L1 of %L2 runs pass.</source>
        <translation>%L1 von %L2 Läufen bestehen.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Runs that pass</source>
        <translation>Bestandene Läufe</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>&amp;Open this run</source>
        <translation>Diesen Lauf ö&amp;ffnen</translation>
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
        <translation>Werkzeuge: %L1 · %2</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Noch nicht gewonnen</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Bring it down, and nothing else</source>
        <translation>Abreißen, aber nur das Richtige</translation>
    </message>
    <message>
        <source>★ %L1 of %L2</source>
        <translation>★ %L1 von %L2</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Schließen</translation>
    </message>
</context>
<context>
    <name>corbel::SupportDock</name>
    <message>
        <source>0%</source>
        <translation>0 %</translation>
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
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Statik</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Einblendung</translation>
    </message>
    <message>
        <source>Grounded</source>
        <translation>Auf dem Boden</translation>
    </message>
    <message>
        <source>Held by others</source>
        <translation>Von anderen gehalten</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>Schwebend</translation>
    </message>
    <message>
        <source>Solving the loads…</source>
        <translation>Die Lasten werden berechnet…</translation>
    </message>
    <message>
        <source>Some loads are unknown.</source>
        <translation>Manche Lasten sind unbekannt.</translation>
    </message>
    <message>
        <source>Worst load: %1</source>
        <translation>Höchste Last: %1</translation>
    </message>
    <message>
        <source>Nothing bears a load.</source>
        <translation>Nichts trägt eine Last.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s) floating at %1</source>
        <translation>
            <numerusform>%Ln Block schwebt bei %1</numerusform>
            <numerusform>%Ln Blöcke schweben bei %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The solve did not converge for the building at %1</source>
        <translation>Die Rechnung konvergierte nicht für das Gebäude bei %1</translation>
    </message>
    <message>
        <source>Load %1 at %2</source>
        <translation>Last %1 bei %2</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Keine Probleme.</translation>
    </message>
    <message>
        <source>Lesser problems: %L1</source>
        <translation>Kleinere Probleme: %L1</translation>
    </message>
    <message>
        <source>Physical</source>
        <translation>Physikalisch</translation>
    </message>
    <message>
        <source>Falls at %2; blocks: %L1</source>
        <translation>Einsturz bei %2; Blöcke: %L1</translation>
    </message>
    <message>
        <source>Cracks at %2; blocks: %L1</source>
        <translation>Risse bei %2; Blöcke: %L1</translation>
    </message>
    <message>
        <source>%2 has more than %L1 joined blocks, so its loads are not solved</source>
        <translation>%2 hat mehr als %L1 verbundene Blöcke, daher werden seine Lasten nicht berechnet</translation>
    </message>
    <message>
        <source>%1, the worst of %L2 joints there</source>
        <translation>%1, die schlimmste von %L2 Fugen dort</translation>
    </message>
    <message>
        <source>Under classic rules one join holds any weight. Under physical rules joints carry loads, and break.</source>
        <translation>Unter klassischen Regeln hält eine Verbindung jedes Gewicht. Unter physikalischen Regeln tragen Fugen Lasten und brechen.</translation>
    </message>
    <message>
        <source>How many fragments a collapse makes. More take longer to simulate.</source>
        <translation>Wie viele Bruchstücke ein Einsturz erzeugt. Mit mehr dauert die Simulation länger.</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>Bruchstücke</translation>
    </message>
    <message>
        <source>× %L1</source>
        <translation>× %L1</translation>
    </message>
    <message>
        <source>Yields</source>
        <translation>Fließt</translation>
    </message>
    <message>
        <source>Buckling</source>
        <translation>Knicken</translation>
    </message>
    <message>
        <source>Buckling: %L1 of the critical load</source>
        <translation>Knicken: %L1 der kritischen Last</translation>
    </message>
    <message>
        <source>Yields under load %1 at %2</source>
        <translation>Fließt unter der Last %1 bei %2</translation>
    </message>
    <message>
        <source>Buckles at %2, under %L1 of its critical load</source>
        <translation>Knickt bei %2, unter %L1 der kritischen Last</translation>
    </message>
    <message>
        <source>Close to buckling at %2, under %L1 of its critical load</source>
        <translation>Nahe am Knicken bei %2, unter %L1 der kritischen Last</translation>
    </message>
</context>
<context>
    <name>corbel::SweepDialog</name>
    <message>
        <source>Start an earthquake or a wind first, or choose a scenario that has one</source>
        <translation>Zuerst ein Erdbeben oder einen Wind starten oder ein Szenario wählen, das eins enthält</translation>
    </message>
    <message>
        <source>Sweep the strength</source>
        <translation>Stärke steigern</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>&amp;to</source>
        <translation>&amp;bis</translation>
    </message>
    <message>
        <source>&amp;Steps</source>
        <translation>&amp;Stufen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>S&amp;tarten</translation>
    </message>
    <message>
        <source>How each building fares</source>
        <translation>Wie es jedem Gebäude ergeht</translation>
    </message>
    <message>
        <source>The figures are the shares that came down. Double-click a strength to watch it.</source>
        <translation>Die Zahlen sind die Anteile, die herabgefallen sind. Ein Doppelklick auf eine Stärke zeigt ihren Lauf.</translation>
    </message>
    <message>
        <source>Running %L1 strengths</source>
        <translation>%L1 Stärken laufen</translation>
    </message>
    <message>
        <source>The sweep could not be run.</source>
        <translation>Die Reihe konnte nicht laufen.</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>unversehrt</translation>
    </message>
    <message>
        <source>cracks</source>
        <translation>reißt</translation>
    </message>
    <message>
        <source>sheds</source>
        <translation>bröckelt</translation>
    </message>
    <message>
        <source>falls</source>
        <translation>stürzt ein</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>%1, %L2%</source>
        <translation>%1, %L2 %</translation>
    </message>
    <message>
        <source>First crack at %1</source>
        <translation>Erster Riss bei %1</translation>
    </message>
    <message>
        <source>A trigger&apos;s quake or wind can be watched only at its own strength</source>
        <translation>Beben oder Wind eines Auslösers lassen sich nur in ihrer eigenen Stärke ansehen</translation>
    </message>
</context>
<context>
    <name>corbel::TerrainDock</name>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Aufschütten</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Ebnen</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>Kies</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>Pflaster</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuen</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Blumen</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>Weicher Rand</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Of the brush, and half of a path&apos;s width</source>
        <translation>Des Pinsels, und die halbe Breite eines Wegs</translation>
    </message>
    <message>
        <source>Blast radius</source>
        <translation>Sprengradius</translation>
    </message>
</context>
<context>
    <name>corbel::Text</name>
    <message>
        <source>cannot be written: {0}</source>
        <translation>lässt sich nicht schreiben: {0}</translation>
    </message>
    <message>
        <source>That is past the edge of the world</source>
        <translation>Das liegt jenseits des Weltrands</translation>
    </message>
    <message>
        <source>A level holds at most {0} blocks</source>
        <translation>Ein Level fasst höchstens {0} Blöcke</translation>
    </message>
    <message>
        <source>The lowest blocks already reach the ground</source>
        <translation>Die untersten Blöcke reichen schon bis zum Boden</translation>
    </message>
    <message>
        <source>A level holds at most {0} materials of its own</source>
        <translation>Ein Level fasst höchstens {0} eigene Materialien</translation>
    </message>
    <message>
        <source>Regroup</source>
        <translation>Umgruppieren</translation>
    </message>
    <message>
        <source>Keep result</source>
        <translation>Ergebnis behalten</translation>
    </message>
    <message>
        <source>Save scenario</source>
        <translation>Szenario speichern</translation>
    </message>
    <message>
        <source>Delete scenario</source>
        <translation>Szenario löschen</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>there is nothing to export</source>
        <translation>es gibt nichts zu exportieren</translation>
    </message>
    <message>
        <source>the file would be too large for glTF; export less terrain, or a shorter scenario</source>
        <translation>die Datei wäre zu groß für glTF; bitte weniger Gelände oder ein kürzeres Szenario exportieren</translation>
    </message>
    <message>
        <source>The graphics driver refused a shader: {0}</source>
        <translation>Der Grafiktreiber hat einen Shader abgelehnt: {0}</translation>
    </message>
    <message>
        <source>this display cannot draw {0} x {1} pixels</source>
        <translation>diese Anzeige kann {0} x {1} Pixel nicht zeichnen</translation>
    </message>
    <message>
        <source>{0} is locked</source>
        <translation>{0} ist gesperrt</translation>
    </message>
    <message>
        <source>Place block</source>
        <translation>Block setzen</translation>
    </message>
    <message>
        <source>Place {0} blocks</source>
        <translation>{0} Blöcke setzen</translation>
    </message>
    <message>
        <source>Break block</source>
        <translation>Block zerbrechen</translation>
    </message>
    <message>
        <source>Break {0} blocks</source>
        <translation>{0} Blöcke zerbrechen</translation>
    </message>
    <message>
        <source>Rubble cannot be built on</source>
        <translation>Auf Trümmern lässt sich nicht bauen</translation>
    </message>
    <message>
        <source>Clear rubble</source>
        <translation>Trümmer räumen</translation>
    </message>
    <message>
        <source>Click to round this edge</source>
        <translation>Ein Klick rundet diese Kante</translation>
    </message>
    <message>
        <source>Click to slope this edge</source>
        <translation>Ein Klick schrägt diese Kante ab</translation>
    </message>
    <message>
        <source>Click to make this edge sharp</source>
        <translation>Ein Klick macht diese Kante scharf</translation>
    </message>
    <message>
        <source>Chisel</source>
        <translation>Meißel</translation>
    </message>
    <message>
        <source>Click to set off a blast</source>
        <translation>Ein Klick löst eine Sprengung aus</translation>
    </message>
    <message>
        <source>Click to throw a copper ball</source>
        <translation>Ein Klick wirft eine Kupferkugel</translation>
    </message>
    <message>
        <source>Breaking this drops {0} more</source>
        <translation>Ohne diesen Block fallen weitere: {0}</translation>
    </message>
    <message>
        <source>Breaking this overloads a joint</source>
        <translation>Ohne diesen Block ist eine Fuge überlastet</translation>
    </message>
    <message>
        <source>Breaking this overloads {0} joints</source>
        <translation>Ohne diesen Block sind {0} Fugen überlastet</translation>
    </message>
    <message>
        <source>This shape spans at most {0} blocks</source>
        <translation>Diese Form spannt höchstens {0} Blöcke</translation>
    </message>
    <message>
        <source>You are in the way</source>
        <translation>Sie stehen im Weg</translation>
    </message>
    <message>
        <source>A block broke here</source>
        <translation>Hier zerbrach ein Block</translation>
    </message>
    <message>
        <source>the wheel sets the depth</source>
        <translation>das Mausrad setzt die Tiefe</translation>
    </message>
    <message>
        <source>Repaint</source>
        <translation>Umfärben</translation>
    </message>
    <message>
        <source>Copy by {0}, {1}, {2} m</source>
        <translation>Um {0}, {1}, {2} m versetzt kopieren</translation>
    </message>
    <message>
        <source>Move by {0}, {1}, {2} m</source>
        <translation>Um {0}, {1}, {2} m verschieben</translation>
    </message>
    <message>
        <source>Drag to move, with Ctrl to copy</source>
        <translation>Ziehen verschiebt, mit Strg kopiert es</translation>
    </message>
    <message>
        <source>Facing {0}°</source>
        <translation>Blickrichtung {0}°</translation>
    </message>
    <message>
        <source>Set the spawn point</source>
        <translation>Startpunkt setzen</translation>
    </message>
    <message>
        <source>Remove the spawn point</source>
        <translation>Startpunkt entfernen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Stamp {0}</source>
        <translation>{0} setzen</translation>
    </message>
    <message>
        <source>{0} of {1} blocks fit</source>
        <translation>{0} von {1} Blöcken passen</translation>
    </message>
    <message>
        <source>Choose a building from the library</source>
        <translation>Ein Gebäude aus der Bibliothek wählen</translation>
    </message>
    <message>
        <source>{0} would float</source>
        <translation>Schwebend danach: {0}</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Build ground</source>
        <translation>Boden aufschütten</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Ebnen</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Go back to editing to use this tool</source>
        <translation>Dieses Werkzeug geht nur beim Bearbeiten</translation>
    </message>
    <message>
        <source>more than the limit of {0} materials</source>
        <translation>mehr als die Grenze von {0} Materialien</translation>
    </message>
    <message>
        <source>this takes the level past the limit of {0} blocks</source>
        <translation>damit überschreitet das Level die Grenze von {0} Blöcken</translation>
    </message>
    <message>
        <source>this and {0} both take the cell at [{1}, {2}, {3}]; move or remove one</source>
        <translation>dies und {0} belegen beide die Zelle bei [{1}, {2}, {3}]; eines verschieben oder entfernen</translation>
    </message>
    <message>
        <source>a piece of rubble needs at least one block</source>
        <translation>ein Trümmerstück braucht mindestens einen Block</translation>
    </message>
    <message>
        <source>cannot be read: {0}</source>
        <translation>lässt sich nicht lesen: {0}</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 1 GiB</source>
        <translation>die Datei ist größer als die Grenze von 1 GiB</translation>
    </message>
    <message>
        <source>{0} x {1} pixels is over the limit of {2} a side</source>
        <translation>{0} x {1} Pixel liegt über der Grenze von {2} je Seite</translation>
    </message>
    <message>
        <source>{0} bytes is no square of 16-bit values; the file may be cut short, as {1} x {1} takes {2}</source>
        <translation>{0} Bytes sind kein Quadrat aus 16-Bit-Werten; vielleicht ist die Datei abgeschnitten, denn {1} x {1} braucht {2}</translation>
    </message>
    <message>
        <source>the PNG is cut short</source>
        <translation>das PNG ist abgeschnitten</translation>
    </message>
    <message>
        <source>this is no readable PNG: {0}</source>
        <translation>das ist kein lesbares PNG: {0}</translation>
    </message>
    <message>
        <source>unknown field {0} is kept but has no effect; the nearest known one is {1}</source>
        <translation>das unbekannte Feld {0} bleibt erhalten, wirkt aber nicht; am ähnlichsten ist {1}</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>a list of {0}</source>
        <translation>eine Liste von {0}</translation>
    </message>
    <message>
        <source>expected {0}, but found {1}</source>
        <translation>erwartet: {0}; gefunden: {1}</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a number from {0} to {1}</source>
        <translation>eine Zahl von {0} bis {1}</translation>
    </message>
    <message>
        <source>a whole number from {0} to {1}</source>
        <translation>eine ganze Zahl von {0} bis {1}</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>Text in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>eine Liste in eckigen Klammern</translation>
    </message>
    <message>
        <source>a list of {0} numbers</source>
        <translation>eine Liste von {0} Zahlen</translation>
    </message>
    <message>
        <source>an object in curly brackets</source>
        <translation>ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>the field {0} is missing</source>
        <translation>das Feld {0} fehlt</translation>
    </message>
    <message>
        <source>broken JSON: a zero byte</source>
        <translation>fehlerhaftes JSON: ein Nullbyte</translation>
    </message>
    <message>
        <source>this field is given twice; keep one</source>
        <translation>dieses Feld steht zweimal da; nur eines behalten</translation>
    </message>
    <message>
        <source>the text is in neither UTF-8 nor UTF-16; save it as UTF-8</source>
        <translation>der Text ist weder UTF-8 noch UTF-16; bitte als UTF-8 speichern</translation>
    </message>
    <message>
        <source>broken JSON: {0}</source>
        <translation>fehlerhaftes JSON: {0}</translation>
    </message>
    <message>
        <source>nested deeper than the limit of {0}</source>
        <translation>tiefer verschachtelt als die Grenze von {0}</translation>
    </message>
    <message>
        <source>more than {0} values outside the lists of blocks and edits</source>
        <translation>mehr als {0} Werte außerhalb der Listen von Blöcken und Geländeänderungen</translation>
    </message>
    <message>
        <source>the file is empty; a level needs at least a format and a version</source>
        <translation>die Datei ist leer; ein Level braucht mindestens format und version</translation>
    </message>
    <message>
        <source>more than the limit of {0} edits</source>
        <translation>mehr als die Grenze von {0} Geländeänderungen</translation>
    </message>
    <message>
        <source>the file would be larger than the limit of 1 GiB, and could not be opened again</source>
        <translation>die Datei wäre größer als die Grenze von 1 GiB und ließe sich nicht wieder öffnen</translation>
    </message>
    <message>
        <source>{0} is no edge; an edge is named by two faces on different axes, such as +x+y or +y-z</source>
        <translation>{0} ist keine Kante; eine Kante heißt nach zwei Flächen auf verschiedenen Achsen, etwa +x+y oder +y-z</translation>
    </message>
    <message>
        <source>the edge {0} is given twice; keep one</source>
        <translation>die Kante {0} steht zweimal da; nur eine behalten</translation>
    </message>
    <message>
        <source>this reaches to [{0}, {1}, {2}], past the world&apos;s edge at [{3}, {4}, {5}]</source>
        <translation>das reicht bis [{0}, {1}, {2}], über den Weltrand bei [{3}, {4}, {5}] hinaus</translation>
    </message>
    <message>
        <source>an edit needs either a radius or a box</source>
        <translation>eine Geländeänderung braucht entweder radius oder box</translation>
    </message>
    <message>
        <source>a material needs a name</source>
        <translation>ein Material braucht einen Namen</translation>
    </message>
    <message>
        <source>a number from {0} to {1} for the material {2}</source>
        <translation>eine Zahl von {0} bis {1} für das Material {2}</translation>
    </message>
    <message>
        <source>there already is a material named {0}; give this one another name</source>
        <translation>es gibt schon ein Material namens {0}; diesem einen anderen Namen geben</translation>
    </message>
    <message>
        <source>this is version {0}, and this Corbel reads up to version {1}; use a newer Corbel</source>
        <translation>das ist Version {0}, und dieses Corbel liest bis Version {1}; ein neueres Corbel verwenden</translation>
    </message>
    <message>
        <source>this is no unit quaternion; no rotation is [0, 0, 0, 1]</source>
        <translation>das ist kein Einheitsquaternion; keine Drehung ist [0, 0, 0, 1]</translation>
    </message>
    <message>
        <source>a speed of {0:.4g} m/s is over the limit of {1}</source>
        <translation>ein Tempo von {0:.4g} m/s liegt über der Grenze von {1}</translation>
    </message>
    <message>
        <source>a range is [least, most], so this should be [{0}, {1}]</source>
        <translation>ein Bereich ist [Minimum, Maximum], also müsste hier [{0}, {1}] stehen</translation>
    </message>
    <message>
        <source>a .vox file holds at most {0} colours; export a .glb file</source>
        <translation>eine .vox-Datei fasst höchstens {0} Farben; bitte als .glb exportieren</translation>
    </message>
    <message>
        <source>chiselled blocks become cubes: {0}</source>
        <translation>gemeißelte Blöcke werden zu Würfeln: {0}</translation>
    </message>
    <message>
        <source>rubble is left out</source>
        <translation>Trümmer bleiben weg</translation>
    </message>
    <message>
        <source>byte {0}</source>
        <translation>Byte {0}</translation>
    </message>
    <message>
        <source>the attribute {0} should hold {1} whole numbers, but is {2}</source>
        <translation>das Attribut {0} sollte {1} ganze Zahlen enthalten, ist aber {2}</translation>
    </message>
    <message>
        <source>{0} is no valid rotation</source>
        <translation>{0} ist keine gültige Drehung</translation>
    </message>
    <message>
        <source>voxels come before their model&apos;s size</source>
        <translation>Voxel stehen vor der Größe ihres Modells</translation>
    </message>
    <message>
        <source>this is no MagicaVoxel file: it does not start with VOX</source>
        <translation>das ist keine MagicaVoxel-Datei: Sie beginnt nicht mit VOX</translation>
    </message>
    <message>
        <source>the MAIN chunk is missing</source>
        <translation>der Abschnitt MAIN fehlt</translation>
    </message>
    <message>
        <source>node {0}</source>
        <translation>Knoten {0}</translation>
    </message>
    <message>
        <source>the scene graph is too large to lay out</source>
        <translation>der Szenengraph ist zu groß, um ihn aufzulösen</translation>
    </message>
    <message>
        <source>the file holds no visible voxel</source>
        <translation>die Datei enthält kein sichtbares Voxel</translation>
    </message>
    <message>
        <source>at {0} x {1} x {2} m the scene does not fit in the world</source>
        <translation>mit {0} x {1} x {2} m passt die Szene nicht in die Welt</translation>
    </message>
    <message>
        <source>Building {0}</source>
        <translation>Gebäude {0}</translation>
    </message>
    <message>
        <source>another window has recovered or discarded this copy</source>
        <translation>ein anderes Fenster hat diese Kopie wiederhergestellt oder verworfen</translation>
    </message>
    <message>
        <source>cannot be written, because no file can be made in the folder {0}: {1}</source>
        <translation>kann nicht geschrieben werden, weil sich im Ordner {0} keine Datei anlegen lässt: {1}</translation>
    </message>
    <message>
        <source>; the new contents are in {0}</source>
        <translation>; der neue Inhalt liegt in {0}</translation>
    </message>
    <message>
        <source>a level refers to its heightmap by name, so that must be a file and not a pipe</source>
        <translation>ein Level verweist mit dem Namen auf seine Höhenkarte, daher muss sie eine Datei sein und keine Pipe</translation>
    </message>
    <message>
        <source>a level cannot refer to this heightmap, because its name is not UTF-8; rename it</source>
        <translation>ein Level kann nicht auf diese Höhenkarte verweisen, weil ihr Name kein UTF-8 ist; bitte umbenennen</translation>
    </message>
    <message>
        <source>this is the level&apos;s own heightmap; choose another name</source>
        <translation>das ist die Höhenkarte des Levels; bitte einen anderen Namen wählen</translation>
    </message>
    <message>
        <source>a level cannot refer to {0}, because that name is not UTF-8; rename it, or save the level beside it</source>
        <translation>ein Level kann nicht auf {0} verweisen, weil dieser Name kein UTF-8 ist; bitte umbenennen oder das Level daneben speichern</translation>
    </message>
    <message>
        <source>frame {0}</source>
        <translation>Frame {0}</translation>
    </message>
    <message>
        <source>the action at {0} missed: it found nothing to act on</source>
        <translation>die Aktion bei {0} ging ins Leere</translation>
    </message>
    <message>
        <source>the throw at {0} starts inside blocks or ground, and may stay buried</source>
        <translation>der Wurf bei {0} beginnt in Blöcken oder im Boden und bleibt womöglich stecken</translation>
    </message>
    <message>
        <source>the action at {0} never happens: the scenario ends after {1} frames</source>
        <translation>die Aktion bei {0} findet nie statt: das Szenario endet nach {1} Frames</translation>
    </message>
    <message>
        <source>and {0} more such warnings</source>
        <translation>und {0} weitere solche Warnungen</translation>
    </message>
    <message>
        <source>scenario {0}</source>
        <translation>Szenario {0}</translation>
    </message>
    <message>
        <source>the name must end in {0}</source>
        <translation>der Name muss auf {0} enden</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>a {0} file cannot hold a scenario; export a .glb file</source>
        <translation>eine {0}-Datei kann kein Szenario enthalten; exportieren Sie eine .glb-Datei</translation>
    </message>
    <message>
        <source>Click or drag to break blocks, with Shift to place them.</source>
        <translation>Klicken oder ziehen zerbricht Blöcke, mit Umschalt setzt es welche.</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Blöcke</translation>
    </message>
    <message>
        <source>Click near an edge to cut it. Ctrl gives the block the chosen shape, and Shift makes it a cube.</source>
        <translation>Nahe einer Kante klicken, um sie zu schneiden. Strg gibt dem Block die gewählte Form, Umschalt macht ihn zum Würfel.</translation>
    </message>
    <message>
        <source>&amp;Chisel</source>
        <translation>&amp;Meißel</translation>
    </message>
    <message>
        <source>B&amp;last</source>
        <translation>S&amp;prengen</translation>
    </message>
    <message>
        <source>T&amp;hrow</source>
        <translation>&amp;Werfen</translation>
    </message>
    <message>
        <source>Click a block, a piece, or the cross where a block broke, and ask why it fell.</source>
        <translation>Auf einen Block, ein Stück oder das Kreuz eines zerbrochenen Blocks klicken und fragen, warum es fiel.</translation>
    </message>
    <message>
        <source>Click or drag to give blocks the chosen material.</source>
        <translation>Klicken oder ziehen gibt Blöcken das gewählte Material.</translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation>&amp;Färben</translation>
    </message>
    <message>
        <source>S&amp;elect</source>
        <translation>&amp;Auswahl</translation>
    </message>
    <message>
        <source>Click where the player starts, and drag the way to face. Shift removes the spawn point.</source>
        <translation>Den Startpunkt anklicken und in Blickrichtung ziehen. Umschalt entfernt ihn.</translation>
    </message>
    <message>
        <source>Spa&amp;wn</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>Drag to shape the ground. Shift swaps digging with building, and flattening with smoothing.</source>
        <translation>Ziehen formt den Boden. Umschalt tauscht Graben mit Aufschütten und Ebnen mit Glätten.</translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation>&amp;Gelände</translation>
    </message>
    <message>
        <source>glTF, for game engines</source>
        <translation>glTF, für Spiel-Engines</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>Höhenkarte</translation>
    </message>
    <message>
        <source>MagicaVoxel</source>
        <translation>MagicaVoxel</translation>
    </message>
    <message>
        <source>no block has its lowest corner here; remove this crack</source>
        <translation>hier hat kein Block seine unterste Ecke; entfernen Sie diesen Riss</translation>
    </message>
    <message>
        <source>more than the limit of {0} cracks</source>
        <translation>mehr als die Höchstzahl von {0} Rissen</translation>
    </message>
    <message>
        <source>these two blocks share no face; remove this crack</source>
        <translation>diese beiden Blöcke haben keine gemeinsame Fläche; entfernen Sie diesen Riss</translation>
    </message>
    <message>
        <source>a joint would be overloaded</source>
        <translation>eine Fuge wäre überlastet</translation>
    </message>
    <message>
        <source>{0} joints would be overloaded</source>
        <translation>{0} Fugen wären überlastet</translation>
    </message>
    <message>
        <source>the loads of the building at {0} did not converge, or it has more than {1} blocks, so none of its joints cracked</source>
        <translation>die Lasten des Gebäudes bei {0} konvergierten nicht, oder es hat mehr als {1} Blöcke; daher riss keine seiner Fugen</translation>
    </message>
    <message>
        <source>a film&apos;s name must end in .gif or .webm</source>
        <translation>der Name eines Films muss auf .gif oder .webm enden</translation>
    </message>
    <message>
        <source>a .webm film needs ffmpeg, which is not installed; install it, or write a .gif</source>
        <translation>ein .webm-Film braucht ffmpeg, das nicht installiert ist; installieren Sie es, oder schreiben Sie eine .gif-Datei</translation>
    </message>
    <message>
        <source>a film may last at most {0} frames</source>
        <translation>ein Film darf höchstens {0} Frames dauern</translation>
    </message>
    <message>
        <source>ffmpeg failed: {0}</source>
        <translation>ffmpeg schlug fehl: {0}</translation>
    </message>
    <message>
        <source>the wheel sets the height</source>
        <translation>das Mausrad ändert die Höhe</translation>
    </message>
    <message>
        <source>Drag a zone on the ground, and then add a condition about what is in it. A click removes it.</source>
        <translation>Ziehen Sie eine Zone auf dem Boden auf, und fügen Sie dann eine Bedingung für ihren Inhalt hinzu. Ein Klick entfernt sie.</translation>
    </message>
    <message>
        <source>&amp;Zone</source>
        <translation>&amp;Zone</translation>
    </message>
    <message>
        <source>this level has no zone {0}; give its corners as a box</source>
        <translation>dieses Level hat keine Zone {0}; geben Sie ihre Ecken als box an</translation>
    </message>
    <message>
        <source>frame {0} is after the scenario&apos;s last, {1}</source>
        <translation>Frame {0} liegt nach dem letzten des Szenarios, {1}</translation>
    </message>
    <message>
        <source>this condition asks nothing; give it one of {0}</source>
        <translation>diese Bedingung verlangt nichts; geben Sie eines davon an: {0}</translation>
    </message>
    <message>
        <source>more than the limit of {0} conditions</source>
        <translation>mehr als die Höchstzahl von {0} Bedingungen</translation>
    </message>
    <message>
        <source>A level holds at most {0} prefabs</source>
        <translation>Ein Level fasst höchstens {0} Vorlagen</translation>
    </message>
    <message>
        <source>A prefab needs blocks; select some</source>
        <translation>Eine Vorlage braucht Blöcke; wählen Sie welche aus</translation>
    </message>
    <message>
        <source>Make a prefab</source>
        <translation>Vorlage erstellen</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>A level holds at most {0} entities</source>
        <translation>Ein Level fasst höchstens {0} Objekte</translation>
    </message>
    <message>
        <source>A level holds at most {0} links</source>
        <translation>Ein Level fasst höchstens {0} Verbindungen</translation>
    </message>
    <message>
        <source>Type a number from {0:g} to {1:g}</source>
        <translation>Geben Sie eine Zahl von {0:g} bis {1:g} ein</translation>
    </message>
    <message>
        <source>Type {0} numbers from {1:g} to {2:g}</source>
        <translation>Geben Sie {0} Zahlen von {1:g} bis {2:g} ein</translation>
    </message>
    <message>
        <source>Type a colour such as #a0483c</source>
        <translation>Geben Sie eine Farbe wie #a0483c ein</translation>
    </message>
    <message>
        <source>No block holds that point</source>
        <translation>Dieser Punkt liegt in keinem Block</translation>
    </message>
    <message>
        <source>That name is empty or taken</source>
        <translation>Dieser Name ist leer oder vergeben</translation>
    </message>
    <message>
        <source>{0} is unbreakable</source>
        <translation>{0} ist unzerstörbar</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Place an entity</source>
        <translation>Objekt setzen</translation>
    </message>
    <message>
        <source>Click to keep this view as a camera</source>
        <translation>Ein Klick behält diese Ansicht als Kamera</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Click to place an entity of the chosen type, and drag the way to face. Shift removes one.</source>
        <translation>Klicken setzt ein Objekt des gewählten Typs, Ziehen richtet es aus. Umschalt entfernt eines.</translation>
    </message>
    <message>
        <source>E&amp;ntity</source>
        <translation>&amp;Objekt</translation>
    </message>
    <message>
        <source>A link needs a standing block at each end</source>
        <translation>Eine Verbindung braucht an jedem Ende einen stehenden Block</translation>
    </message>
    <message>
        <source>{0:.2f} m. Click the second block, or press Esc.</source>
        <translation>{0:.2f} m. Klicken Sie auf den zweiten Block, oder drücken Sie Esc.</translation>
    </message>
    <message>
        <source>Both blocks stand. For one to swing, make its building loose in the Buildings dock.</source>
        <translation>Beide Blöcke stehen. Damit einer schwingt, machen Sie sein Gebäude in der Gebäudeliste lose.</translation>
    </message>
    <message>
        <source>Add a link</source>
        <translation>Verbindung hinzufügen</translation>
    </message>
    <message>
        <source>Click what holds, and then what hangs or swings. The Things dock chooses rope, hinge or ball joint.</source>
        <translation>Klicken Sie auf das, was hält, und dann auf das, was hängt oder schwingt. Unter „Dinge“ wählen Sie Seil, Scharnier oder Kugelgelenk.</translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation>&amp;Verbindung</translation>
    </message>
    <message>
        <source>Turn by {0}°</source>
        <translation>Um {0}° drehen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Drag to turn</source>
        <translation>Zum Drehen ziehen</translation>
    </message>
    <message>
        <source>this is no PNG or JPEG image</source>
        <translation>dies ist kein PNG- oder JPEG-Bild</translation>
    </message>
    <message>
        <source>at {0} x {1} pixels the image is over the limit of {2} a side</source>
        <translation>mit {0} x {1} Pixeln liegt das Bild über der Grenze von {2} je Seite</translation>
    </message>
    <message>
        <source>the image is damaged</source>
        <translation>das Bild ist beschädigt</translation>
    </message>
    <message>
        <source>{0}; a stand-in is shown</source>
        <translation>{0}; ein Platzhalter wird gezeigt</translation>
    </message>
    <message>
        <source>the prop {0} at [{1}, {2}, {3}]</source>
        <translation>das Requisit {0} bei [{1}, {2}, {3}]</translation>
    </message>
    <message>
        <source>the mesh is over the limit of {0} triangles</source>
        <translation>das Netz liegt über der Grenze von {0} Dreiecken</translation>
    </message>
    <message>
        <source>this list has more than the limit of {0} items</source>
        <translation>diese Liste hat mehr als die erlaubten {0} Einträge</translation>
    </message>
    <message>
        <source>this file contains itself as a prefab</source>
        <translation>diese Datei enthält sich selbst als Vorlage</translation>
    </message>
    <message>
        <source>prefabs lie within each other more than {0} deep</source>
        <translation>Vorlagen liegen mehr als {0} Ebenen tief ineinander</translation>
    </message>
    <message>
        <source>the blocks of a prefab cannot be damaged; remove this field</source>
        <translation>die Blöcke einer Vorlage können nicht beschädigt sein; entfernen Sie dieses Feld</translation>
    </message>
    <message>
        <source>a building has either a prefab or blocks of its own</source>
        <translation>ein Gebäude hat entweder eine Vorlage oder eigene Blöcke</translation>
    </message>
    <message>
        <source>this copy reaches past the world&apos;s edge</source>
        <translation>diese Kopie reicht über den Rand der Welt</translation>
    </message>
    <message>
        <source>this copy overlaps the block at {0} of the building {1}; move one</source>
        <translation>diese Kopie überschneidet den Block bei {0} des Gebäudes {1}; verschieben Sie eines</translation>
    </message>
    <message>
        <source>this trigger waits for {0}, which is not there</source>
        <translation>dieser Auslöser wartet auf {0}, was es nicht gibt</translation>
    </message>
    <message>
        <source>text, a number, true or false</source>
        <translation>Text, eine Zahl, true oder false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>more than the limit of {0} properties</source>
        <translation>mehr als die erlaubten {0} Eigenschaften</translation>
    </message>
    <message>
        <source>there already is a type named {0}; give this one another name</source>
        <translation>es gibt schon einen Typ namens {0}; geben Sie diesem einen anderen Namen</translation>
    </message>
    <message>
        <source>an axis needs a direction, such as [0, 1, 0]</source>
        <translation>eine Achse braucht eine Richtung, etwa [0, 1, 0]</translation>
    </message>
    <message>
        <source>no block holds the point {0}; each end of a {1} must lie in one</source>
        <translation>der Punkt {0} liegt in keinem Block; jedes Ende von {1} muss in einem liegen</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>there already is a prefab named {0}; give this one another name</source>
        <translation>es gibt schon eine Vorlage namens {0}; geben Sie dieser einen anderen Namen</translation>
    </message>
    <message>
        <source>there is no prefab {0}; this file has none</source>
        <translation>es gibt keine Vorlage {0}; diese Datei hat keine</translation>
    </message>
    <message>
        <source>this takes the level past the limit of {0} entities or {1} links</source>
        <translation>damit überschreitet das Level die Grenze von {0} Objekten oder {1} Verbindungen</translation>
    </message>
    <message>
        <source>the prefab {0} contains itself; remove this copy</source>
        <translation>die Vorlage {0} enthält sich selbst; entfernen Sie diese Kopie</translation>
    </message>
    <message>
        <source>this copy of {0} overlaps other blocks of its prefab, or is too far from them</source>
        <translation>diese Kopie von {0} überschneidet andere Blöcke ihrer Vorlage oder liegt zu weit von ihnen</translation>
    </message>
    <message>
        <source>a prefab has either a file or its own contents</source>
        <translation>eine Vorlage hat entweder eine Datei oder eigenen Inhalt</translation>
    </message>
    <message>
        <source>copies within a prefab go in its list of buildings</source>
        <translation>Kopien in einer Vorlage gehören in deren Liste buildings</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>The property {0} of an entity has another type than its default in {1}</source>
        <translation>Die Eigenschaft {0} eines Objekts hat einen anderen Typ als ihre Vorgabe in {1}</translation>
    </message>
    <message>
        <source>an action missed: no charge or trigger that it names is left</source>
        <translation>eine Aktion ging fehl: keine Ladung und kein Auslöser, die sie nennt, ist übrig</translation>
    </message>
    <message>
        <source>Rename building</source>
        <translation>Gebäude umbenennen</translation>
    </message>
    <message>
        <source>Rename entity</source>
        <translation>Objekt umbenennen</translation>
    </message>
    <message>
        <source>Click or drag to build, with Shift to erase. In a drag, turn the wheel for its height or type its size. Alt + click picks up a block&apos;s kind.</source>
        <translation>Klicken oder ziehen baut, mit Umschalt löscht es. Beim Ziehen setzt das Mausrad die Höhe, und Maße lassen sich tippen. Alt + Klick nimmt die Blockart auf.</translation>
    </message>
    <message>
        <source>Paint the ground</source>
        <translation>Boden bemalen</translation>
    </message>
    <message>
        <source>Clear scatter</source>
        <translation>Streuung entfernen</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuen</translation>
    </message>
    <message>
        <source>Drag to paint the ground, with Shift to paint grass.</source>
        <translation>Ziehen bemalt den Boden, mit Umschalt mit Gras.</translation>
    </message>
    <message>
        <source>Paint &amp;ground</source>
        <translation>Bo&amp;den bemalen</translation>
    </message>
    <message>
        <source>Drag to scatter plants or stones, with Shift to clear them.</source>
        <translation>Ziehen streut Pflanzen oder Steine, mit Umschalt entfernt es sie.</translation>
    </message>
    <message>
        <source>S&amp;catter</source>
        <translation>Stre&amp;uen</translation>
    </message>
    <message>
        <source>{0} m: {1} along x, {2} along z, {3} in height</source>
        <translation>{0} m: {1} entlang x, {2} entlang z, {3} in der Höhe</translation>
    </message>
    <message>
        <source>Drag from one point to another to measure. The figure is 1.8 m tall.</source>
        <translation>Zum Messen von einem Punkt zum anderen ziehen. Die Figur ist 1,8 m groß.</translation>
    </message>
    <message>
        <source>Meas&amp;ure</source>
        <translation>Messe&amp;n</translation>
    </message>
    <message>
        <source>Point at a wall</source>
        <translation>Auf eine Wand zeigen</translation>
    </message>
    <message>
        <source>Click a wall for a window, with Shift for a door. Drag for another size. Each gets a lintel and a frame.</source>
        <translation>Ein Klick auf eine Wand setzt ein Fenster, mit Umschalt eine Tür. Ziehen gibt eine andere Größe. Sturz und Rahmen kommen dazu.</translation>
    </message>
    <message>
        <source>Doors and &amp;windows</source>
        <translation>Türen und &amp;Fenster</translation>
    </message>
    <message>
        <source>Click for the next point. A double click or Esc ends the path.</source>
        <translation>Ein Klick setzt den nächsten Punkt. Doppelklick oder Esc beendet den Weg.</translation>
    </message>
    <message>
        <source>The level has no room for more paths</source>
        <translation>Das Level hat keinen Platz für weitere Wege</translation>
    </message>
    <message>
        <source>Lay a path</source>
        <translation>Weg anlegen</translation>
    </message>
    <message>
        <source>Click from point to point to lay a path. With a depth, it digs a river bed or a ravine.</source>
        <translation>Von Punkt zu Punkt klicken legt einen Weg an. Mit einer Tiefe gräbt er ein Flussbett oder eine Schlucht.</translation>
    </message>
    <message>
        <source>Pat&amp;h</source>
        <translation>&amp;Weg</translation>
    </message>
    <message>
        <source>Placed. Move on for another, or press Esc.</source>
        <translation>Gesetzt. Für ein weiteres die Maus bewegen, oder Esc drücken.</translation>
    </message>
    <message>
        <source>Pull a face</source>
        <translation>Seite ziehen</translation>
    </message>
    <message>
        <source>Push a face</source>
        <translation>Seite drücken</translation>
    </message>
    <message>
        <source>There it would change nothing</source>
        <translation>Dort würde es nichts ändern</translation>
    </message>
    <message>
        <source>A roof&apos;s height follows from its pitch</source>
        <translation>Die Höhe eines Dachs folgt aus seiner Neigung</translation>
    </message>
    <message>
        <source>A size is at most {0} m</source>
        <translation>Ein Maß ist höchstens {0} m</translation>
    </message>
    <message>
        <source>With these blocks, a size is at least {0} m</source>
        <translation>Mit diesen Blöcken ist ein Maß mindestens {0} m</translation>
    </message>
    <message>
        <source>With these blocks, the size goes in steps of {0} m</source>
        <translation>Mit diesen Blöcken geht das Maß in Schritten von {0} m</translation>
    </message>
    <message>
        <source>Places go in steps of {0} m</source>
        <translation>Orte gehen in Schritten von {0} m</translation>
    </message>
    <message>
        <source>There is no wall here that can be changed</source>
        <translation>Hier ist keine Wand, die sich ändern lässt</translation>
    </message>
    <message>
        <source>Cut a door</source>
        <translation>Tür einsetzen</translation>
    </message>
    <message>
        <source>Cut a window</source>
        <translation>Fenster einsetzen</translation>
    </message>
    <message>
        <source>the wheel sets the eaves</source>
        <translation>das Mausrad setzt den Überstand</translation>
    </message>
    <message>
        <source>Drag to push or pull this face</source>
        <translation>Ziehen drückt oder zieht diese Seite</translation>
    </message>
    <message>
        <source>Type a length, such as 12 or 2.5 m</source>
        <translation>Eine Länge eingeben, etwa 12 oder 2,5 m</translation>
    </message>
    <message>
        <source>That could mean thousands or a fraction. Leave out the mark, or the last zeros.</source>
        <translation>Das könnten Tausender oder Nachkommastellen sein. Bitte das Zeichen oder die letzten Nullen weglassen.</translation>
    </message>
    <message>
        <source>more than the limit of {0} points in all paths</source>
        <translation>mehr als die Grenze von {0} Punkten in allen Wegen</translation>
    </message>
    <message>
        <source>a shape has at most {0} planes</source>
        <translation>eine Form hat höchstens {0} Ebenen</translation>
    </message>
    <message>
        <source>the first three numbers of a plane are its normal, which cannot be zero</source>
        <translation>die ersten drei Zahlen einer Ebene sind ihre Normale, die nicht null sein darf</translation>
    </message>
    <message>
        <source>these planes leave next to nothing of the block</source>
        <translation>diese Ebenen lassen fast nichts vom Block übrig</translation>
    </message>
    <message>
        <source>a path needs from 2 to {0} points</source>
        <translation>ein Weg braucht 2 bis {0} Punkte</translation>
    </message>
    <message>
        <source>Change the challenge</source>
        <translation>Aufgabe ändern</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Keep as solution</source>
        <translation>Als Lösung behalten</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>Verschonen</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Too far: you reach {0} m</source>
        <translation>Zu weit: Sie reichen {0} m weit</translation>
    </message>
    <message>
        <source>Aim at a floor or a wall</source>
        <translation>Zielen Sie auf einen Boden oder eine Wand</translation>
    </message>
    <message>
        <source>Aim at a block</source>
        <translation>Zielen Sie auf einen Block</translation>
    </message>
    <message>
        <source>Too far: that is {0:.1f} m away, and this reaches {1} m</source>
        <translation>Zu weit: das ist {0:.1f} m entfernt, und dies reicht {1} m weit</translation>
    </message>
    <message>
        <source>Under the classic rules, only loose things can be pulled</source>
        <translation>Nach den klassischen Regeln lässt sich nur Loses ziehen</translation>
    </message>
    <message>
        <source>The winch needs a floor to stand on</source>
        <translation>Die Winde braucht einen festen Stand</translation>
    </message>
    <message>
        <source>Too near: step back, and leave the cable room</source>
        <translation>Zu nah: treten Sie zurück, das Seil braucht Platz</translation>
    </message>
    <message>
        <source>The ball has no room to swing from this side</source>
        <translation>Von dieser Seite hat die Birne keinen Platz zum Schwingen</translation>
    </message>
    <message>
        <source>That is fixed. Only loose things can be carried</source>
        <translation>Das sitzt fest. Nur Loses lässt sich tragen</translation>
    </message>
    <message>
        <source>Too heavy: that is {0:.0f} kg, and you lift {1} kg</source>
        <translation>Zu schwer: das sind {0:.0f} kg, und Sie heben {1} kg</translation>
    </message>
    <message>
        <source>You have none of these left</source>
        <translation>Davon haben Sie nichts mehr</translation>
    </message>
    <message>
        <source>There is no charge to fire. Stick one on first</source>
        <translation>Es gibt nichts zu zünden. Bringen Sie erst eine Ladung an</translation>
    </message>
    <message>
        <source>a direction needs a length</source>
        <translation>eine Richtung braucht eine Länge</translation>
    </message>
    <message>
        <source>the challenge {0} has no goal; give it a condition in &quot;goals&quot;</source>
        <translation>die Aufgabe {0} hat kein Ziel; geben Sie ihr eine Bedingung in &quot;goals&quot;</translation>
    </message>
    <message>
        <source>the challenge {0} has no solution; win it in Play mode to record one</source>
        <translation>die Aufgabe {0} hat keine Lösung; gewinnen Sie sie im Spielmodus, um eine aufzuzeichnen</translation>
    </message>
    <message>
        <source>a win</source>
        <translation>ein Sieg</translation>
    </message>
    <message>
        <source>There is no room here</source>
        <translation>Hier ist kein Platz</translation>
    </message>
    <message>
        <source>A prop needs a floor, and a ceiling within {0} m of it</source>
        <translation>Eine Stütze braucht einen Boden und höchstens {0} m darüber eine Decke</translation>
    </message>
    <message>
        <source>Rubble is in the way</source>
        <translation>Trümmer sind im Weg</translation>
    </message>
    <message>
        <source>the level has no building {0}</source>
        <translation>das Level hat kein Gebäude {0}</translation>
    </message>
    <message>
        <source>a {0} file cannot hold colliders; export a .glb file</source>
        <translation>eine {0}-Datei kann keine Kollisionskörper enthalten; exportieren Sie eine .glb-Datei</translation>
    </message>
    <message>
        <source>. It is no level, nor of a kind that can be imported: {0}</source>
        <translation>. Die Datei ist weder ein Level noch von einer Art, die sich importieren lässt: {0}</translation>
    </message>
    <message>
        <source>there is no such file beside the model</source>
        <translation>neben dem Modell gibt es keine solche Datei</translation>
    </message>
    <message>
        <source>this part of the glTF file is missing or damaged</source>
        <translation>dieser Teil der glTF-Datei fehlt oder ist beschädigt</translation>
    </message>
    <message>
        <source>the texture {0} is left out: {1}</source>
        <translation>die Textur {0} wird weggelassen: {1}</translation>
    </message>
    <message>
        <source>{0}; it is left out</source>
        <translation>{0}; sie wird weggelassen</translation>
    </message>
    <message>
        <source>ropes, hinges and ball joints are left out</source>
        <translation>Seile, Scharniere und Kugelgelenke werden weggelassen</translation>
    </message>
    <message>
        <source>the map is {0:.1f} km across, and only its middle {1} km lie in the world; --spacing {2} fits it in</source>
        <translation>die Karte ist {0:.1f} km breit, und nur ihre mittleren {1} km liegen in der Welt; mit --spacing {2} passt sie hinein</translation>
    </message>
    <message>
        <source>no sample of the file has a height</source>
        <translation>kein Messpunkt der Datei hat eine Höhe</translation>
    </message>
    <message>
        <source>samples without data were filled in from those around them: {0}</source>
        <translation>Messpunkte ohne Daten wurden aus ihrer Umgebung ergänzt: {0}</translation>
    </message>
    <message>
        <source>the heights span {0:.0f} m, and were flattened to {1} m to fit the world; --heights sets others</source>
        <translation>die Höhen umfassen {0:.0f} m und wurden auf {1} m gestaucht, damit sie in die Welt passen; --heights legt andere fest</translation>
    </message>
    <message>
        <source>the EXR file is cut short, damaged, or of a kind that cannot be read: {0}</source>
        <translation>die EXR-Datei ist abgeschnitten, beschädigt oder von einer nicht lesbaren Art: {0}</translation>
    </message>
    <message>
        <source>unpacked, the file is over the limit of {0} MiB</source>
        <translation>entpackt überschreitet die Datei die Grenze von {0} MiB</translation>
    </message>
    <message>
        <source>{0} bytes is no square of {1}-bit values; unless a part is missing, give its layout with {2}</source>
        <translation>{0} Bytes sind kein Quadrat aus {1}-Bit-Werten; falls nichts fehlt, geben Sie den Aufbau mit {2} an</translation>
    </message>
    <message>
        <source>{0} takes {1} bytes, but the file has {2}</source>
        <translation>{0} braucht {1} Bytes, die Datei hat aber {2}</translation>
    </message>
    <message>
        <source>the ground is far smoother in the other byte order; try {0}</source>
        <translation>in der anderen Bytereihenfolge ist das Gelände viel glatter; versuchen Sie {0}</translation>
    </message>
    <message>
        <source>the file is cut short or damaged: an SRTM tile is a square of 16-bit heights</source>
        <translation>die Datei ist abgeschnitten oder beschädigt: Eine SRTM-Kachel ist ein Quadrat aus 16-Bit-Höhen</translation>
    </message>
    <message>
        <source>the name gives no latitude, as N57E011.hgt does, so the tile is taken to lie on the equator</source>
        <translation>der Name nennt anders als N57E011.hgt keine Breite, daher gilt die Kachel als am Äquator gelegen</translation>
    </message>
    <message>
        <source>Raw heightmap</source>
        <translation>Rohe Höhenkarte</translation>
    </message>
    <message>
        <source>the TIFF file is cut short or damaged: {0}</source>
        <translation>die TIFF-Datei ist abgeschnitten oder beschädigt: {0}</translation>
    </message>
    <message>
        <source>TIFF samples of {0} bits in format {1} cannot be read</source>
        <translation>TIFF-Werte mit {0} Bit im Format {1} lassen sich nicht lesen</translation>
    </message>
    <message>
        <source>this kind of file cannot be imported; these can: {0}</source>
        <translation>diese Art von Datei lässt sich nicht importieren, wohl aber diese: {0}</translation>
    </message>
    <message>
        <source>at that height the model is over the limit of {0} blocks</source>
        <translation>in dieser Höhe überschreitet das Modell die Grenze von {0} Blöcken</translation>
    </message>
    <message>
        <source>nothing in the file makes a block</source>
        <translation>nichts in der Datei ergibt einen Block</translation>
    </message>
    <message>
        <source>more than the limit of {0} names</source>
        <translation>mehr als die erlaubten {0} Namen</translation>
    </message>
    <message>
        <source>the mesh&apos;s surface is over the limit of {0} blocks; choose a lower --height or a larger --size</source>
        <translation>die Oberfläche des Netzes überschreitet die Grenze von {0} Blöcken; wählen Sie ein kleineres --height oder ein größeres --size</translation>
    </message>
    <message>
        <source>the mesh is {0:.3g} units high, and was made {1:.3g} m; --height sets another height</source>
        <translation>das Netz ist {0:.3g} Einheiten hoch und wurde auf {1:.3g} m gebracht; --height legt eine andere Höhe fest</translation>
    </message>
    <message>
        <source>vertex {0}</source>
        <translation>Eckpunkt {0}</translation>
    </message>
    <message>
        <source>its place is no number, or is far too large</source>
        <translation>seine Lage ist keine Zahl oder viel zu groß</translation>
    </message>
    <message>
        <source>the file has no triangles</source>
        <translation>die Datei hat keine Dreiecke</translation>
    </message>
    <message>
        <source>{0} x {1} x {2} is over the limit of {3} places</source>
        <translation>{0} x {1} x {2} überschreitet die Grenze von {3} Zellen</translation>
    </message>
    <message>
        <source>the scene holds more than the limit of {0} blocks</source>
        <translation>die Szene enthält mehr als die erlaubten {0} Blöcke</translation>
    </message>
    <message>
        <source>line {0}</source>
        <translation>Zeile {0}</translation>
    </message>
    <message>
        <source>a vertex needs three numbers</source>
        <translation>ein Eckpunkt braucht drei Zahlen</translation>
    </message>
    <message>
        <source>{0} is none of the {1} vertices before it</source>
        <translation>{0} ist keiner der {1} Eckpunkte davor</translation>
    </message>
    <message>
        <source>a face needs three corners</source>
        <translation>eine Fläche braucht drei Ecken</translation>
    </message>
    <message>
        <source>these blocks are not in the table, and became stone: {0}; --map gives them other materials</source>
        <translation>diese Blöcke stehen nicht in der Tabelle und wurden zu Stein: {0}; --map gibt ihnen andere Materialien</translation>
    </message>
    <message>
        <source>Minecraft</source>
        <translation>Minecraft</translation>
    </message>
    <message>
        <source>the compressed data is cut short</source>
        <translation>die komprimierten Daten sind abgeschnitten</translation>
    </message>
    <message>
        <source>the compressed data is damaged</source>
        <translation>die komprimierten Daten sind beschädigt</translation>
    </message>
    <message>
        <source>{0} is no type of NBT tag</source>
        <translation>{0} ist kein Typ eines NBT-Tags</translation>
    </message>
    <message>
        <source>this tag is of the wrong type</source>
        <translation>dieses Tag hat den falschen Typ</translation>
    </message>
    <message>
        <source>the tag {0} is missing</source>
        <translation>das Tag {0} fehlt</translation>
    </message>
    <message>
        <source>a place has 3 numbers, and this has {0}</source>
        <translation>ein Ort hat 3 Zahlen, dieser hat {0}</translation>
    </message>
    <message>
        <source>this NBT file holds no blocks; it may be a world&apos;s or a player&apos;s data</source>
        <translation>diese NBT-Datei enthält keine Blöcke; vielleicht sind es Daten einer Welt oder eines Spielers</translation>
    </message>
    <message>
        <source>more than the limit of {0} kinds of block</source>
        <translation>mehr als die erlaubten {0} Blockarten</translation>
    </message>
    <message>
        <source>the block at {0}, {1}, {2} is number {3}, which the palette lacks</source>
        <translation>der Block bei {0}, {1}, {2} hat die Nummer {3}, die in der Palette fehlt</translation>
    </message>
    <message>
        <source>Sponge schematics are read up to version {0}</source>
        <translation>Sponge-Schematics werden bis Version {0} gelesen</translation>
    </message>
    <message>
        <source>the number of block {0} has no end</source>
        <translation>die Nummer von Block {0} hat kein Ende</translation>
    </message>
    <message>
        <source>Web page, to play in a browser</source>
        <translation>Webseite, zum Spielen im Browser</translation>
    </message>
    <message>
        <source>Floating blocks dropped: {0}</source>
        <translation>Entfernte schwebende Blöcke: {0}</translation>
    </message>
    <message>
        <source>Blocks added to hold floating parts: {0}</source>
        <translation>Zum Halten schwebender Teile ergänzte Blöcke: {0}</translation>
    </message>
    <message>
        <source>{0} is {1:.2f} times as strong</source>
        <translation>{0} ist {1:.2f}-mal so fest</translation>
    </message>
    <message>
        <source>It stands as it is</source>
        <translation>Es steht, wie es ist</translation>
    </message>
    <message>
        <source>There is nothing here to act on, so the later actions are kept</source>
        <translation>Hier ist nichts zu treffen, daher bleiben die späteren Aktionen erhalten</translation>
    </message>
    <message>
        <source>this would replace {0}, which is needed as an input; choose another name</source>
        <translation>das würde {0} ersetzen, das als Eingabe gebraucht wird; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>a control character is no name for a field</source>
        <translation>ein Steuerzeichen ist kein Name für ein Feld</translation>
    </message>
    <message>
        <source>there is no building {0}; this level has none</source>
        <translation>es gibt kein Gebäude {0}; dieses Level hat keines</translation>
    </message>
    <message>
        <source>sixteen hex digits</source>
        <translation>sechzehn Hexadezimalziffern</translation>
    </message>
    <message>
        <source>the type {0} has no property {1}, so it is kept but has no effect; the nearest is {2}</source>
        <translation>der Typ {0} hat keine Eigenschaft {1}; sie bleibt erhalten, wirkt aber nicht; am nächsten kommt {2}</translation>
    </message>
    <message>
        <source>the type {0} does nothing; did you mean {1}? If not, list it in entityTypes</source>
        <translation>der Typ {0} bewirkt nichts; meinten Sie {1}? Wenn nicht, tragen Sie ihn in entityTypes ein</translation>
    </message>
    <message>
        <source>The rest of the run</source>
        <translation>Der Rest des Laufs</translation>
    </message>
    <message>
        <source>expectations in the field {0}</source>
        <translation>Erwartungen im Feld {0}</translation>
    </message>
    <message>
        <source>them in the unknown field {0}</source>
        <translation>sie im unbekannten Feld {0}</translation>
    </message>
    <message>
        <source>It could not be made to stand: some loads could not be solved, or no room is left for a stronger material</source>
        <translation>Es ließ sich nicht standfest machen: Manche Lasten waren nicht zu lösen, oder für ein stärkeres Material ist kein Platz mehr</translation>
    </message>
    <message>
        <source>Whole parts floated too far from the rest and were dropped; blocks: {0}</source>
        <translation>Ganze Teile schwebten zu weit vom Rest entfernt und wurden entfernt; Blöcke: {0}</translation>
    </message>
    <message>
        <source>{0} had to be made {1:.0f} times as strong, so it will not break as the real material would</source>
        <translation>{0} musste {1:.0f}-mal so fest gemacht werden und bricht daher nicht wie das echte Material</translation>
    </message>
    <message>
        <source>the file is cut short or damaged: {0} bytes should follow, and {1} do</source>
        <translation>die Datei ist abgeschnitten oder beschädigt: {0} Bytes sollten folgen, es sind {1}</translation>
    </message>
    <message>
        <source>the compressed data is damaged, or of a later version than can be read</source>
        <translation>die komprimierten Daten sind beschädigt oder von einer neueren Version, als sich lesen lässt</translation>
    </message>
    <message>
        <source>only version 2 of glTF can be read</source>
        <translation>nur Version 2 von glTF lässt sich lesen</translation>
    </message>
    <message>
        <source>the model&apos;s textures are over the limit of {0} MiB</source>
        <translation>die Texturen des Modells liegen über der Grenze von {0} MiB</translation>
    </message>
    <message>
        <source>the map&apos;s grid is turned against north, and the level follows the grid</source>
        <translation>das Raster der Karte ist gegen Norden verdreht, und das Level folgt dem Raster</translation>
    </message>
    <message>
        <source>the map is not in metres, and states no unit for its heights. They were taken as metres; --heights sets others</source>
        <translation>die Karte ist nicht in Metern und nennt keine Einheit für ihre Höhen. Sie wurden als Meter genommen; --heights setzt andere</translation>
    </message>
    <message>
        <source>Corbel&apos;s helper program {0} cannot be run: {1}</source>
        <translation>Corbels Hilfsprogramm {0} lässt sich nicht ausführen: {1}</translation>
    </message>
    <message>
        <source>the key {0} of the map matches nothing in the file</source>
        <translation>der Schlüssel {0} der Zuordnung passt auf nichts in der Datei</translation>
    </message>
    <message>
        <source>the key {0} of the map matches nothing in the file; the nearest name is {1}</source>
        <translation>der Schlüssel {0} der Zuordnung passt auf nichts in der Datei; der nächste Name ist {1}</translation>
    </message>
    <message>
        <source>a face names a vertex or a material that the file does not have</source>
        <translation>eine Fläche nennt einen Eckpunkt oder ein Material, das die Datei nicht hat</translation>
    </message>
    <message>
        <source>the file is cut short, or is no PLY file: its header has no end</source>
        <translation>die Datei ist abgeschnitten oder keine PLY-Datei: Ihr Kopf hat kein Ende</translation>
    </message>
    <message>
        <source>the file has only points and no faces; make a mesh of it first</source>
        <translation>die Datei hat nur Punkte und keine Flächen; machen Sie zuerst ein Netz daraus</translation>
    </message>
    <message>
        <source>the file is cut short: it has less than its header lists</source>
        <translation>die Datei ist abgeschnitten: Sie enthält weniger, als ihr Kopf angibt</translation>
    </message>
    <message>
        <source>by its shape {0} is up, which is unusual in this format; --up {1} turns it back</source>
        <translation>nach der Form zeigt {0} nach oben, was in diesem Format unüblich ist; --up {1} dreht es zurück</translation>
    </message>
    <message>
        <source>stray specks far from the model or under it were left out; triangles: {0}</source>
        <translation>verirrte Splitter weit vom Modell oder darunter wurden weggelassen; Dreiecke: {0}</translation>
    </message>
    <message>
        <source>{0} needs a number</source>
        <translation>{0} braucht eine Zahl</translation>
    </message>
    <message>
        <source>the materials of {0} are left out: {1}</source>
        <translation>die Materialien aus {0} werden weggelassen: {1}</translation>
    </message>
    <message>
        <source>the material {0} is in none of the model&apos;s libraries</source>
        <translation>das Material {0} steht in keiner Bibliothek des Modells</translation>
    </message>
    <message>
        <source>this is no Minecraft file: it does not start with an NBT compound</source>
        <translation>dies ist keine Minecraft-Datei: Sie beginnt nicht mit einem NBT-Compound</translation>
    </message>
    <message>
        <source>the size calls for {0} entries, but there are {1}</source>
        <translation>die Größe verlangt {0} Einträge, es sind aber {1}</translation>
    </message>
    <message>
        <source>at {0} x {1} x {2} voxels it reaches past the {3} from the origin that MagicaVoxel shows; export fewer buildings</source>
        <translation>mit {0} x {1} x {2} Voxeln reicht es über die {3} ab dem Ursprung hinaus, die MagicaVoxel zeigt; exportieren Sie weniger Gebäude</translation>
    </message>
    <message>
        <source>the structural rules are gone, so this level has the physical ones</source>
        <translation>die statischen Regeln gibt es nicht mehr, daher hat dieses Level die physikalischen</translation>
    </message>
    <message>
        <source>the structural rules are gone; their successor is {0}</source>
        <translation>die statischen Regeln gibt es nicht mehr; ihr Nachfolger ist {0}</translation>
    </message>
    <message>
        <source>There is nothing within reach there</source>
        <translation>Dort ist nichts in Reichweite</translation>
    </message>
    <message>
        <source>that hash is of revision {0} of the physics, and this Corbel has revision {1}; `corbel test --update` records the new results</source>
        <translation>dieser Hash stammt aus Revision {0} der Physik, und dieses Corbel hat Revision {1}; `corbel test --update` hält die neuen Ergebnisse fest</translation>
    </message>
    <message>
        <source>Shift keeps it plumb, and Ctrl level</source>
        <translation>Umschalt hält ihn lotrecht und Strg waagerecht</translation>
    </message>
    <message>
        <source>Place a beam</source>
        <translation>Balken setzen</translation>
    </message>
    <message>
        <source>Place beams</source>
        <translation>Balken setzen</translation>
    </message>
    <message>
        <source>Remove a beam</source>
        <translation>Balken entfernen</translation>
    </message>
    <message>
        <source>Drag, or click two points. Ctrl + drag moves the nearer end of a beam, and Shift + click removes it.</source>
        <translation>Ziehen oder zwei Punkte anklicken. Strg + Ziehen verschiebt das nähere Ende eines Balkens, und Umschalt + Klick entfernt ihn.</translation>
    </message>
    <message>
        <source>Bea&amp;m</source>
        <translation>Ba&amp;lken</translation>
    </message>
    <message>
        <source>The wall is too thick for this section</source>
        <translation>Die Wand ist für diesen Querschnitt zu dick</translation>
    </message>
    <message>
        <source>The two points must be {0} to {1} m apart</source>
        <translation>Die beiden Punkte müssen {0} bis {1} m auseinander liegen</translation>
    </message>
    <message>
        <source>One drag makes at most {0} beams</source>
        <translation>Ein Zug erzeugt höchstens {0} Balken</translation>
    </message>
    <message>
        <source>beams and blocks in a frame of their own become steps of voxels: {0}</source>
        <translation>Balken und Blöcke mit eigenem Bezugssystem werden zu Stufen aus Voxeln: {0}</translation>
    </message>
    <message>
        <source>only the profiles i and tube have a wall; name one of them, or remove this field</source>
        <translation>nur die Profile i und tube haben eine Wand; eines davon nennen oder dieses Feld entfernen</translation>
    </message>
    <message>
        <source>a wall of {0} m is too thick for a section of {1} x {2} m; make it thinner, or the beam solid</source>
        <translation>eine Wand von {0} m ist für einen Querschnitt von {1} x {2} m zu dick; sie dünner oder den Balken massiv machen</translation>
    </message>
    <message>
        <source>this beam is {0:.6g} m long; its ends must be {1} to {2} m apart</source>
        <translation>dieser Balken ist {0:.6g} m lang; seine Enden müssen {1} bis {2} m auseinander liegen</translation>
    </message>
    <message>
        <source>this reaches past the world&apos;s edge</source>
        <translation>dies reicht über den Rand der Welt hinaus</translation>
    </message>
    <message>
        <source>more than the limit of {0} beams</source>
        <translation>mehr als die Grenze von {0} Balken</translation>
    </message>
    <message>
        <source>a part has only the fields at, yaw, pitch, roll, blocks and beams</source>
        <translation>ein Teil hat nur die Felder at, yaw, pitch, roll, blocks und beams</translation>
    </message>
    <message>
        <source>no block holds this point; remove this crack</source>
        <translation>kein Block enthält diesen Punkt; diesen Riss entfernen</translation>
    </message>
    <message>
        <source>a size of 0.125, 0.25, 0.5, 1 or 2</source>
        <translation>eine Größe von 0.125, 0.25, 0.5, 1 oder 2</translation>
    </message>
    <message>
        <source>[{0}, {1}, {2}] is off the grid; use multiples of {6}, such as [{3}, {4}, {5}]</source>
        <translation>[{0}, {1}, {2}] liegt nicht auf dem Raster; Vielfache von {6} verwenden, etwa [{3}, {4}, {5}]</translation>
    </message>
    <message>
        <source>Select a building first</source>
        <translation>Zuerst ein Gebäude auswählen</translation>
    </message>
    <message>
        <source>Point beside a path, or at another building</source>
        <translation>Neben einen Weg oder auf ein anderes Gebäude zeigen</translation>
    </message>
    <message>
        <source>Click beside a path or on another building to lay the selection there, with Ctrl a copy. %1 turns it. Esc ends.</source>
        <translation>Ein Klick neben einen Weg oder auf ein anderes Gebäude legt die Auswahl dort an, mit Strg eine Kopie. %1 dreht sie. Esc beendet.</translation>
    </message>
    <message>
        <source>Click to place it, with Ctrl along a path. %1 turns it, %2 mirrors it, and %3 and %4 raise and lower it. Esc ends.</source>
        <translation>Klicken setzt es, mit Strg an einen Weg. %1 dreht es, %2 spiegelt es, %3 und %4 heben und senken es. Esc beendet.</translation>
    </message>
    <message>
        <source>{0:.2f} of the critical load</source>
        <translation>{0:.2f} der kritischen Last</translation>
    </message>
    <message>
        <source>Its materials are {0:.2f} times as stiff, or it would buckle</source>
        <translation>Die Materialien sind {0:.2f}-mal so steif, sonst würde es knicken</translation>
    </message>
    <message>
        <source>A solid prop must lie within {0} m of its place, and needs a material of its own</source>
        <translation>Ein festes Requisit darf höchstens {0} m von seinem Ort entfernt sein und braucht ein eigenes Material</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Requisit</translation>
    </message>
    <message>
        <source>Give to another owner</source>
        <translation>Einem anderen Besitzer geben</translation>
    </message>
    <message>
        <source>Move to a folder</source>
        <translation>In einen Ordner verschieben</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Click or drag to select, with Shift to add; a double click takes the building, and enters it. Drag the selection or its arrows to move it, and a knob to push or pull that face.</source>
        <translation>Klicken oder Ziehen wählt aus, mit Umschalt zusätzlich; ein Doppelklick wählt das Gebäude und betritt es. Ziehen an der Auswahl oder ihren Pfeilen verschiebt sie, ein Griff schiebt oder zieht seine Seite.</translation>
    </message>
    <message>
        <source>Change a form</source>
        <translation>Form ändern</translation>
    </message>
    <message>
        <source>This size follows from the settings in the Build dock</source>
        <translation>Dieses Maß folgt aus den Einstellungen im Bereich Bauen</translation>
    </message>
    <message>
        <source>Change a path</source>
        <translation>Weg ändern</translation>
    </message>
    <message>
        <source>These blocks are of no form. The Select tool pulls their faces.</source>
        <translation>Diese Blöcke gehören zu keiner Form. Das Auswahlwerkzeug zieht ihre Seiten.</translation>
    </message>
    <message>
        <source>Click a wall, a roof, a window or a path to pick it again. Drag it or its knobs, or press Enter to type its size.</source>
        <translation>Ein Klick auf Wand, Dach, Fenster oder Weg wählt die Form erneut. Sie lässt sich selbst oder an den Griffen ziehen; nach Eingabe lassen sich die Maße tippen.</translation>
    </message>
    <message>
        <source>Change &amp;forms</source>
        <translation>&amp;Formen ändern</translation>
    </message>
    <message>
        <source>{0} m. An arrow key gives the way, and Enter takes that of the pointer.</source>
        <translation>{0} m. Eine Pfeiltaste gibt die Richtung an, Eingabe nimmt die des Zeigers.</translation>
    </message>
    <message>
        <source>Type a length in metres, in steps of {0}, and then an arrow key</source>
        <translation>Eine Länge in Metern tippen, in Schritten von {0}, und dann eine Pfeiltaste</translation>
    </message>
    <message>
        <source>Draw a wall</source>
        <translation>Wand zeichnen</translation>
    </message>
    <message>
        <source>Click from corner to corner, or type each length and an arrow key. Enter closes the line, and Esc ends it.</source>
        <translation>Von Ecke zu Ecke klicken oder je eine Länge und eine Pfeiltaste tippen. Eingabe schließt den Zug, Esc beendet ihn.</translation>
    </message>
    <message>
        <source>Wa&amp;lls by corners</source>
        <translation>Wän&amp;de über Ecken</translation>
    </message>
    <message>
        <source>{0} is in the way</source>
        <translation>{0} ist im Weg</translation>
    </message>
    <message>
        <source>A door or a window is in the way; move that first</source>
        <translation>Eine Tür oder ein Fenster ist im Weg und muss zuerst verschoben werden</translation>
    </message>
    <message>
        <source>Another form is in the way; move that first</source>
        <translation>Eine andere Form ist im Weg und muss zuerst verschoben werden</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Shutter</source>
        <translation>Fensterladen</translation>
    </message>
    <message>
        <source>another block</source>
        <translation>ein anderer Block</translation>
    </message>
    <message>
        <source>buildings lie within each other more than {0} deep</source>
        <translation>Gebäude sind mehr als {0} Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>a level direction, such as {0}</source>
        <translation>eine waagerechte Richtung, etwa {0}</translation>
    </message>
    <message>
        <source>a rise and a run, such as [2, 3]</source>
        <translation>Höhe und Breite, etwa [2, 3]</translation>
    </message>
    <message>
        <source>{0}; the blocks of this form stay, as plain ones</source>
        <translation>{0}; die Blöcke dieser Form bleiben als einfache Blöcke erhalten</translation>
    </message>
    <message>
        <source>a building within a prefab owns nothing; give this to the prefab</source>
        <translation>ein Gebäude in einer Vorlage besitzt nichts; dies gehört in die Vorlage selbst</translation>
    </message>
    <message>
        <source>a copy within a prefab has only a name, loose, and the fields that say which prefab it is, and where</source>
        <translation>eine Kopie in einer Vorlage hat nur einen Namen, loose und die Felder für Vorlage und Ort</translation>
    </message>
    <message>
        <source>{0} would own itself</source>
        <translation>{0} würde sich selbst besitzen</translation>
    </message>
    <message>
        <source>{0} is part of a linked copy; unlink that first</source>
        <translation>{0} ist Teil einer verknüpften Kopie; die Verknüpfung muss zuerst gelöst werden</translation>
    </message>
    <message>
        <source>{0} · {1:.2f} s</source>
        <translation>{0} · {1:.2f} s</translation>
    </message>
    <message>
        <source>That is too long ago to change</source>
        <translation>Das ist zu lange her, um es zu ändern</translation>
    </message>
    <message>
        <source>The torch cuts only metal beams, and metal up to {0} m thick</source>
        <translation>Der Brenner schneidet nur Metallträger und Metall bis {0} m Dicke</translation>
    </message>
    <message>
        <source>the plan has version {0}, and this Corbel reads version {1}</source>
        <translation>der Plan hat Version {0}, und dieses Corbel liest Version {1}</translation>
    </message>
    <message>
        <source>the plan is for revision {0} of the physics, and this Corbel has revision {1}</source>
        <translation>der Plan gilt für Revision {0} der Physik, und dieses Corbel hat Revision {1}</translation>
    </message>
    <message>
        <source>the plan is for another level, or another version of this one</source>
        <translation>der Plan gilt für ein anderes Level oder eine andere Fassung dieses Levels</translation>
    </message>
    <message>
        <source>A plan can hold only the tools of demolition</source>
        <translation>Ein Plan kann nur die Abrisswerkzeuge enthalten</translation>
    </message>
    <message>
        <source>a plan may take at most {0} MiB</source>
        <translation>ein Plan darf höchstens {0} MiB groß sein</translation>
    </message>
    <message>
        <source>step {0}</source>
        <translation>Schritt {0}</translation>
    </message>
    <message>
        <source>There is nothing to take back</source>
        <translation>Es gibt nichts zurückzunehmen</translation>
    </message>
    <message>
        <source>There is no such charge</source>
        <translation>Diese Ladung gibt es nicht</translation>
    </message>
    <message>
        <source>the header promises {0} values, but the file ends after {1}; it may be cut short</source>
        <translation>der Kopf kündigt {0} Werte an, aber die Datei endet nach {1}; vielleicht ist sie abgeschnitten</translation>
    </message>
    <message>
        <source>{0} is no number</source>
        <translation>{0} ist keine Zahl</translation>
    </message>
    <message>
        <source>the times are in milliseconds, and must be in seconds</source>
        <translation>die Zeiten sind in Millisekunden und müssen in Sekunden sein</translation>
    </message>
    <message>
        <source>this line should give the number of values and their step, as in NPTS=4000, DT=0.01</source>
        <translation>diese Zeile sollte die Zahl der Werte und ihren Abstand nennen, wie in NPTS=4000, DT=0.01</translation>
    </message>
    <message>
        <source>here is one number, and there must be two: the time in seconds, and the acceleration in g</source>
        <translation>hier steht eine Zahl, und es müssen zwei sein: die Zeit in Sekunden und die Beschleunigung in g</translation>
    </message>
    <message>
        <source>here are {0} numbers, and there must be two: the time in seconds, and the acceleration in g. With decimal commas, part them by a semicolon or a tab</source>
        <translation>hier stehen {0} Zahlen, und es müssen zwei sein: die Zeit in Sekunden und die Beschleunigung in g. Bei Dezimalkommas trennt sie ein Semikolon oder ein Tabulator</translation>
    </message>
    <message>
        <source>the header names another unit, and a record must be an acceleration in g. Divide m/s² by 9.81, and cm/s² by 981</source>
        <translation>der Kopf nennt eine andere Einheit, und eine Aufzeichnung muss eine Beschleunigung in g sein. m/s² ist durch 9,81 zu teilen, cm/s² durch 981</translation>
    </message>
    <message>
        <source>there are more than the {0} values that the header promises</source>
        <translation>es gibt mehr als die {0} Werte, die der Kopf ankündigt</translation>
    </message>
    <message>
        <source>more than the limit of {0} samples</source>
        <translation>mehr als die Grenze von {0} Messwerten</translation>
    </message>
    <message>
        <source>the time {0} does not come after the one before it. The first column must be the time</source>
        <translation>die Zeit {0} liegt nicht nach der vorigen. Die erste Spalte muss die Zeit sein</translation>
    </message>
    <message>
        <source>the record is longer than the limit of {0} s. Are its times in milliseconds?</source>
        <translation>die Aufzeichnung ist länger als die Grenze von {0} s. Sind ihre Zeiten in Millisekunden?</translation>
    </message>
    <message>
        <source>{0:.4g} g is over the limit of {1} g. If the record is in cm/s², divide it by 981</source>
        <translation>{0:.4g} g liegt über der Grenze von {1} g. Ist die Aufzeichnung in cm/s², ist sie durch 981 zu teilen</translation>
    </message>
    <message>
        <source>a record needs at least two samples, each a time in seconds and an acceleration in g</source>
        <translation>eine Aufzeichnung braucht mindestens zwei Messwerte, jeden mit einer Zeit in Sekunden und einer Beschleunigung in g</translation>
    </message>
    <message>
        <source>the ground does not move in this record</source>
        <translation>in dieser Aufzeichnung bewegt sich der Boden nicht</translation>
    </message>
    <message>
        <source>a quake has a file or samples, and not both</source>
        <translation>ein Beben hat file oder samples, aber nicht beides</translation>
    </message>
    <message>
        <source>no file is read here, so give the record as samples</source>
        <translation>hier wird keine Datei gelesen; die Aufzeichnung gehört in samples</translation>
    </message>
    <message>
        <source>{0:.4g} m/s² is over the limit of {1} g. If it is in cm/s², divide it by 100</source>
        <translation>{0:.4g} m/s² liegt über der Grenze von {1} g. Ist der Wert in cm/s², ist er durch 100 zu teilen</translation>
    </message>
    <message>
        <source>a quake has a record or a wave, and not both</source>
        <translation>ein Beben hat eine Aufzeichnung oder eine Wellenform, aber nicht beides</translation>
    </message>
    <message>
        <source>only a quake whose wave is sine has a frequency</source>
        <translation>nur ein Beben mit der Wellenform sine hat eine Frequenz</translation>
    </message>
    <message>
        <source>a wind of {0:.4g} m/s is over the limit of {1}. If it is in km/h, divide it by 3.6</source>
        <translation>ein Wind von {0:.4g} m/s liegt über der Grenze von {1}. Ist der Wert in km/h, ist er durch 3,6 zu teilen</translation>
    </message>
    <message>
        <source>a quake missed: the limit is {0} at one time</source>
        <translation>ein Beben fiel aus: die Grenze liegt bei {0} zugleich</translation>
    </message>
    <message>
        <source>the scenario has no quake and no wind to scale</source>
        <translation>das Szenario hat kein Beben und keinen Wind zum Skalieren</translation>
    </message>
    <message>
        <source>{0} times the quake is {1:.3g} g, over the limit of {2} g</source>
        <translation>das {0}-Fache des Bebens ist {1:.3g} g, über der Grenze von {2} g</translation>
    </message>
    <message>
        <source>{0} times the wind is {1:.4g} m/s, over the limit of {2}</source>
        <translation>das {0}-Fache des Winds ist {1:.4g} m/s, über der Grenze von {2}</translation>
    </message>
    <message>
        <source>its elements would make about {0:.0f} blocks, over the limit of {1}; export fewer storeys, or check the file&apos;s unit of length</source>
        <translation>ihre Bauteile ergäben etwa {0:.0f} Blöcke, mehr als die Grenze von {1}; exportiere weniger Geschosse, oder prüfe die Längeneinheit der Datei</translation>
    </message>
    <message>
        <source>an IFC file comes in at its true size, in fine blocks</source>
        <translation>eine IFC-Datei kommt in wahrer Größe herein, in feinen Blöcken</translation>
    </message>
    <message>
        <source>these names do not say what the material is, so it was guessed: {0}; --map gives them others</source>
        <translation>diese Namen verraten das Material nicht, also wurde es geraten: {0}; --map gibt ihnen andere</translation>
    </message>
    <message>
        <source>more than the limit of {0} elements</source>
        <translation>mehr als die Grenze von {0} Bauteilen</translation>
    </message>
    <message>
        <source>the file names entities that it does not have, such as #{0}; references: {1}</source>
        <translation>die Datei nennt Entitäten, die sie nicht hat, etwa #{0}; Verweise: {1}</translation>
    </message>
    <message>
        <source>the file is cut short: it ends before END-ISO-10303-21</source>
        <translation>die Datei ist abgeschnitten: sie endet vor END-ISO-10303-21</translation>
    </message>
    <message>
        <source>the file is damaged: an entity&apos;s number should be here</source>
        <translation>die Datei ist beschädigt: hier müsste die Nummer einer Entität stehen</translation>
    </message>
    <message>
        <source>the file is damaged: this does not belong in a STEP file</source>
        <translation>die Datei ist beschädigt: das gehört nicht in eine STEP-Datei</translation>
    </message>
    <message>
        <source>the file is damaged: this entity&apos;s list of values is not whole</source>
        <translation>die Datei ist beschädigt: die Werteliste dieser Entität ist unvollständig</translation>
    </message>
    <message>
        <source>this STEP file&apos;s schema is neither IFC2X3 nor IFC4: {0}</source>
        <translation>das Schema dieser STEP-Datei ist weder IFC2X3 noch IFC4: {0}</translation>
    </message>
    <message>
        <source>this is no IFC file in STEP&apos;s text, which starts with ISO-10303-21; ifcXML is not read</source>
        <translation>das ist keine IFC-Datei im STEP-Text, der mit ISO-10303-21 beginnt; ifcXML wird nicht gelesen</translation>
    </message>
    <message>
        <source>blocks of under 0.5 m are only for meshes</source>
        <translation>Blöcke unter 0,5 m gibt es nur für Netze</translation>
    </message>
    <message>
        <source>a structure block saves at most {0} cells a side, so put this one down with /place template</source>
        <translation>ein Konstruktionsblock speichert höchstens {0} Zellen je Seite; setze diese daher mit /place template</translation>
    </message>
    <message>
        <source>there are no blocks to export</source>
        <translation>es gibt keine Blöcke zum Exportieren</translation>
    </message>
    <message>
        <source>Minecraft, for WorldEdit</source>
        <translation>Minecraft, für WorldEdit</translation>
    </message>
    <message>
        <source>Minecraft, for Litematica</source>
        <translation>Minecraft, für Litematica</translation>
    </message>
    <message>
        <source>Minecraft structure</source>
        <translation>Minecraft-Konstruktion</translation>
    </message>
    <message>
        <source>Lintels added: {0}; posts: {1}; ties: {2}</source>
        <translation>Stürze hinzugefügt: {0}; Stützen: {1}; Zugbalken: {2}</translation>
    </message>
</context>
<context>
    <name>corbel::ThingModel</name>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>Prefab: %1</source>
        <translation>Vorlage: %1</translation>
    </message>
    <message>
        <source>Type: %1</source>
        <translation>Typ: %1</translation>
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
        <translation>Neuer Typ…</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Type of entity</source>
        <translation>Typ des Objekts</translation>
    </message>
    <message>
        <source>Type of link</source>
        <translation>Art der Verbindung</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the things</source>
        <translation>Die Dinge durchsuchen</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Dinge</translation>
    </message>
    <message>
        <source>New type</source>
        <translation>Neuer Typ</translation>
    </message>
    <message>
        <source>Entities of this type go to the game with their properties. Name:</source>
        <translation>Objekte dieses Typs gehen mit ihren Eigenschaften an das Spiel. Name:</translation>
    </message>
    <message>
        <source>Another type has this name</source>
        <translation>Ein anderer Typ hat diesen Namen</translation>
    </message>
</context>
<context>
    <name>corbel::TimeStrip</name>
    <message>
        <source>The charges&apos; delays</source>
        <translation>Die Verzögerungen der Ladungen</translation>
    </message>
    <message>
        <source>Drag a charge to change its delay. The right button takes it off.</source>
        <translation>Ziehen Sie eine Ladung, um ihre Verzögerung zu ändern. Die rechte Taste nimmt sie ab.</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
</context>
<context>
    <name>corbel::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Energy, peak %1</source>
        <translation>Energie, Spitze %1</translation>
    </message>
    <message>
        <source>Moving blocks, peak %L1</source>
        <translation>Bewegte Blöcke, Spitze %L1</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Drag it to another frame, double-click to change it, or press Delete.</source>
        <translation>Auf einen anderen Frame ziehen, zum Ändern doppelklicken oder Entf drücken.</translation>
    </message>
    <message>
        <source>&amp;Change…</source>
        <translation>Ä&amp;ndern …</translation>
    </message>
</context>
<context>
    <name>corbel::TriggerDialog</name>
    <message>
        <source>The trigger&apos;s actions</source>
        <translation>Die Aktionen des Auslösers</translation>
    </message>
    <message>
        <source>%2, %L1 frames later</source>
        <translation>%2, %L1 Frames später</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tick what it does. For anything else, do it in Simulate mode and save that as a scenario: its actions are then listed here.</source>
        <translation>Haken Sie an, was er tut. Alles andere tun Sie im Simulationsmodus und speichern es als Szenario: dessen Aktionen stehen dann hier.</translation>
    </message>
</context>
<context>
    <name>corbel::ViewLabels</name>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
</context>
<context>
    <name>corbel::WindDialog</name>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>&amp;Force</source>
        <translation>S&amp;tärke</translation>
    </message>
    <message>
        <source>Beaufort 4: moderate breeze</source>
        <translation>Beaufort 4: mäßige Brise</translation>
    </message>
    <message>
        <source>Beaufort 6: strong breeze</source>
        <translation>Beaufort 6: starker Wind</translation>
    </message>
    <message>
        <source>Beaufort 8: gale</source>
        <translation>Beaufort 8: stürmischer Wind</translation>
    </message>
    <message>
        <source>Beaufort 10: storm</source>
        <translation>Beaufort 10: schwerer Sturm</translation>
    </message>
    <message>
        <source>Beaufort 12: hurricane</source>
        <translation>Beaufort 12: Orkan</translation>
    </message>
    <message>
        <source>Hurricane of category 3</source>
        <translation>Hurrikan der Kategorie 3</translation>
    </message>
    <message>
        <source>Hurricane of category 5</source>
        <translation>Hurrikan der Kategorie 5</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Geschwindigkeit</translation>
    </message>
    <message>
        <source>Blows &amp;toward</source>
        <translation>&amp;Weht nach</translation>
    </message>
    <message>
        <source>&amp;Lasts</source>
        <translation>&amp;Dauer</translation>
    </message>
    <message>
        <source>&amp;Gusts</source>
        <translation>&amp;Böen</translation>
    </message>
</context>
<context>
    <name>corbel::Wording</name>
    <message>
        <source>(%L1, %L2, %L3)</source>
        <translation>(%L1; %L2; %L3)</translation>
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
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Hip</source>
        <translation>Walm</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Dach</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Quarter</source>
        <translation>Viertelrund</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Gewölbe</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Säule</translation>
    </message>
    <message>
        <source>Dome</source>
        <translation>Kuppel</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Chiselled</source>
        <translation>Gemeißelt</translation>
    </message>
    <message>
        <source>%L1 in tension</source>
        <translation>%L1 auf Zug</translation>
    </message>
    <message>
        <source>%L1 in compression</source>
        <translation>%L1 auf Druck</translation>
    </message>
    <message>
        <source>%L1 in shear</source>
        <translation>%L1 auf Schub</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>At rest from</source>
        <translation>In Ruhe ab</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stehend</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>Fallend</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Trümmer</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Zerbrochen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Detached</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Aufprall</translation>
    </message>
    <message>
        <source>Cracked</source>
        <translation>Gerissen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Geteilt</translation>
    </message>
    <message>
        <source>Rested</source>
        <translation>In Ruhe</translation>
    </message>
    <message>
        <source>Woke</source>
        <translation>Geweckt</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>Unsolved</source>
        <translation>Ungelöst</translation>
    </message>
    <message>
        <source>Piece %1 came loose</source>
        <translation>Stück %1 löste sich</translation>
    </message>
    <message>
        <source>A building&apos;s loads could not be solved</source>
        <translation>Die Lasten eines Gebäudes ließen sich nicht berechnen</translation>
    </message>
    <message>
        <source>Piece %1 came to rest</source>
        <translation>Stück %1 kam zur Ruhe</translation>
    </message>
    <message>
        <source>Piece %1 woke</source>
        <translation>Stück %1 geriet wieder in Bewegung</translation>
    </message>
    <message>
        <source>Piece %1 left the world</source>
        <translation>Stück %1 verließ die Welt</translation>
    </message>
    <message>
        <source>An action missed</source>
        <translation>Eine Aktion ging ins Leere</translation>
    </message>
    <message>
        <source>Dig at %1</source>
        <translation>Graben bei %1</translation>
    </message>
    <message>
        <source>Build ground at %1</source>
        <translation>Aufschütten bei %1</translation>
    </message>
    <message>
        <source>Flatten at %1</source>
        <translation>Ebnen bei %1</translation>
    </message>
    <message>
        <source>Smooth at %1</source>
        <translation>Glätten bei %1</translation>
    </message>
    <message>
        <source>Break from %1 to %2</source>
        <translation>Zerbrechen von %1 bis %2</translation>
    </message>
    <message>
        <source>Break at %1</source>
        <translation>Zerbrechen bei %1</translation>
    </message>
    <message>
        <source>Chisel at %1</source>
        <translation>Meißeln bei %1</translation>
    </message>
    <message>
        <source>Place at %1</source>
        <translation>Setzen bei %1</translation>
    </message>
    <message>
        <source>Blast at %1</source>
        <translation>Sprengen bei %1</translation>
    </message>
    <message>
        <source>Throw from %1</source>
        <translation>Werfen von %1</translation>
    </message>
    <message>
        <source>%1: expected %2, got %3</source>
        <translation>%1: erwartet %2, erhalten %3</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>Finding out whether it stands…</source>
        <translation>Standfestigkeit wird geprüft…</translation>
    </message>
    <message>
        <source>Whether it stands is unknown.</source>
        <translation>Ob es steht, ist unbekannt.</translation>
    </message>
    <message>
        <source>It stands, and nothing cracks.</source>
        <translation>Es steht, und nichts reißt.</translation>
    </message>
    <message>
        <source>It cracks, but stands.</source>
        <translation>Es reißt, bleibt aber stehen.</translation>
    </message>
    <message>
        <source>Part of it falls.</source>
        <translation>Ein Teil stürzt ein.</translation>
    </message>
    <message>
        <source>Slipped</source>
        <translation>Verrutscht</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Höchster Punkt</translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation>Alle Blöcke</translation>
    </message>
    <message>
        <source>%1 in the zone</source>
        <translation>%1 in der Zone</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Piece %1 hit at %L2 m/s, on %3</source>
        <translation>Teil %1 schlug mit %L2 m/s auf, an %3</translation>
    </message>
    <message>
        <source>A block of %2 broke, in piece %1</source>
        <translation>Ein Block aus %2 zerbrach, in Teil %1</translation>
    </message>
    <message>
        <source>A block of %1 broke</source>
        <translation>Ein Block aus %1 zerbrach</translation>
    </message>
    <message>
        <source>%2 cracked in tension, load %L1</source>
        <translation>%2: Riss durch Zug, Last %L1</translation>
    </message>
    <message>
        <source>%2 cracked in compression, load %L1</source>
        <translation>%2: Riss durch Druck, Last %L1</translation>
    </message>
    <message>
        <source>%2 cracked in shear, load %L1</source>
        <translation>%2: Riss durch Schub, Last %L1</translation>
    </message>
    <message>
        <source>%2 slipped in shear, load %L1</source>
        <translation>%2: Gleiten durch Schub, Last %L1</translation>
    </message>
    <message>
        <source>Piece %1 split off piece %2</source>
        <translation>Teil %1 brach von Teil %2 ab</translation>
    </message>
    <message>
        <source>%1 of %2: expected %3, got %4</source>
        <translation>%1 bei %2: erwartet %3, erhalten %4</translation>
    </message>
    <message>
        <source>Snapped</source>
        <translation>Gerissen</translation>
    </message>
    <message>
        <source>Detonated</source>
        <translation>Gezündet</translation>
    </message>
    <message>
        <source>Triggered</source>
        <translation>Ausgelöst</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Requisit</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Ladung</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Scharnier</translation>
    </message>
    <message>
        <source>Ball joint</source>
        <translation>Kugelgelenk</translation>
    </message>
    <message>
        <source>%1 snapped under its load</source>
        <translation>%1 riss unter der Last</translation>
    </message>
    <message>
        <source>%1 lost its block</source>
        <translation>%1 verlor seinen Block</translation>
    </message>
    <message>
        <source>%1 went off</source>
        <translation>%1 explodierte</translation>
    </message>
    <message>
        <source>%1 fired</source>
        <translation>%1 löste aus</translation>
    </message>
    <message>
        <source>Detonate all charges</source>
        <translation>Alle Ladungen zünden</translation>
    </message>
    <message>
        <source>Detonate %1</source>
        <translation>%1 zünden</translation>
    </message>
    <message>
        <source>The player enters %1</source>
        <translation>Der Spieler betritt %1</translation>
    </message>
    <message>
        <source>A charge went off</source>
        <translation>Eine Ladung ist explodiert</translation>
    </message>
    <message>
        <source>Hammer at %1</source>
        <translation>Hammerschlag bei %1</translation>
    </message>
    <message>
        <source>Stick a charge on at %1</source>
        <translation>Ladung anbringen bei %1</translation>
    </message>
    <message>
        <source>Launch from %1</source>
        <translation>Schuss von %1</translation>
    </message>
    <message>
        <source>Winch at %1</source>
        <translation>Winde an %1</translation>
    </message>
    <message>
        <source>Swing the wrecking ball at %1</source>
        <translation>Abrissbirne gegen %1</translation>
    </message>
    <message>
        <source>Prop at %1</source>
        <translation>Stütze bei %1</translation>
    </message>
    <message>
        <source>Plank at %1</source>
        <translation>Bohle bei %1</translation>
    </message>
    <message>
        <source>Pick up at %1</source>
        <translation>Aufheben bei %1</translation>
    </message>
    <message>
        <source>Carry to %1</source>
        <translation>Tragen nach %1</translation>
    </message>
    <message>
        <source>Let go at %1</source>
        <translation>Loslassen bei %1</translation>
    </message>
    <message>
        <source>Stand at %1</source>
        <translation>Stehen bei %1</translation>
    </message>
    <message>
        <source>Step off at %1</source>
        <translation>Heruntertreten bei %1</translation>
    </message>
    <message>
        <source>Push at %1</source>
        <translation>Stoß bei %1</translation>
    </message>
    <message>
        <source>Body %1 moves to %2</source>
        <translation>Körper %1 bewegt sich nach %2</translation>
    </message>
    <message>
        <source>Body %1 is taken away</source>
        <translation>Körper %1 wird entfernt</translation>
    </message>
    <message>
        <source>Yielded</source>
        <translation>Geflossen</translation>
    </message>
    <message>
        <source>Torn</source>
        <translation>Abgerissen</translation>
    </message>
    <message>
        <source>Buckled</source>
        <translation>Geknickt</translation>
    </message>
    <message>
        <source>%2 yielded, load %L1</source>
        <translation>%2 ist geflossen, Last %L1</translation>
    </message>
    <message>
        <source>%1 tore</source>
        <translation>%1 ist gerissen</translation>
    </message>
    <message>
        <source>%2 buckled, at %L1 of its critical load</source>
        <translation>%2 ist geknickt, bei %L1 der kritischen Last</translation>
    </message>
    <message>
        <source>Cut at %1</source>
        <translation>Schnitt bei %1</translation>
    </message>
    <message>
        <source>Earthquake of %L1 g, for %L2 s</source>
        <translation>Erdbeben mit %L1 g, %L2 s lang</translation>
    </message>
    <message>
        <source>Wind of %L1 m/s, for %L2 s</source>
        <translation>Wind mit %L1 m/s, %L2 s lang</translation>
    </message>
</context>
<context>
    <name>corbel::WorldDock</name>
    <message>
        <source>Mesher</source>
        <translation>Vernetzung</translation>
    </message>
    <message>
        <source>Surface nets</source>
        <translation>Surface Nets</translation>
    </message>
    <message>
        <source>Marching cubes</source>
        <translation>Marching Cubes</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>Höhenkarte</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Change the ground</source>
        <translation>Boden ändern</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Height of the water</source>
        <translation>Höhe des Wassers</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Change the water</source>
        <translation>Wasser ändern</translation>
    </message>
    <message>
        <source>Change the sky</source>
        <translation>Himmel ändern</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Dämmerung</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Bedeckt</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>The sun&apos;s direction, clockwise from north</source>
        <translation>Richtung der Sonne, von Norden im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>The sun&apos;s height</source>
        <translation>Höhe der Sonne</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
</context>
</TS>
