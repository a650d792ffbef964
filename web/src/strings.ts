/** Each English text, in German and in Japanese. */
const TEXTS = {
  "Loading…": ["Wird geladen …", "読み込み中…"],
  "This level needs WebGL 2, which this browser lacks or has switched off.": [
    "Dieses Level braucht WebGL 2. In diesem Browser fehlt es oder ist ausgeschaltet.",
    "このレベルには WebGL 2 が必要ですが、このブラウザーでは使えないか無効になっています。",
  ],
  "The level cannot be played: {0}": ["Das Level kann nicht gespielt werden: {0}", "レベルをプレイできません: {0}"],
  Blast: ["Sprengen", "爆破"],
  Throw: ["Werfen", "投げる"],
  Dig: ["Graben", "掘る"],
  Earthquake: ["Erdbeben", "地震"],
  Storm: ["Sturm", "嵐"],
  Sledgehammer: ["Vorschlaghammer", "大ハンマー"],
  Charge: ["Ladung", "爆薬"],
  Launcher: ["Werfer", "ランチャー"],
  Winch: ["Winde", "ウインチ"],
  "Wrecking ball": ["Abrissbirne", "鉄球"],
  Prop: ["Stütze", "支柱"],
  Plank: ["Bohle", "板"],
  Hand: ["Hand", "手"],
  "Engineer's view": ["Ingenieursblick", "構造表示"],
  "Load, as a share of the limit": ["Last als Anteil der Grenze", "限界に対する荷重の割合"],
  "Reset the view": ["Ansicht zurück", "視点を戻す"],
  Controls: ["Steuerung", "操作方法"],
  Close: ["Schließen", "閉じる"],
  "Size: {0} m": ["Größe: {0} m", "大きさ: {0} m"],
  "Delay: {0} s": ["Verzögerung: {0} s", "遅延: {0} 秒"],
  "Drag to orbit, drag with the right button to pan, and turn the wheel to zoom. H resets the view.": [
    "Ziehen umkreist, Ziehen mit der rechten Taste verschiebt, und das Mausrad zoomt. H setzt die Ansicht zurück.",
    "ドラッグで回転、右ドラッグで平行移動、ホイールでズームします。H で視点を戻します。",
  ],
  "A click uses the tool. 1 to 0 choose one, and F fires the charges.": [
    "Ein Klick benutzt das Werkzeug. 1 bis 0 wählen eines, und F zündet die Ladungen.",
    "クリックで道具を使います。1〜0 で道具を選び、F で起爆します。",
  ],
  "P pauses, the slider rewinds, and R starts again. V is the engineer's view.": [
    "P hält an, der Regler spult zurück, und R beginnt von vorn. V ist der Ingenieursblick.",
    "P で一時停止、スライダーで巻き戻し、R で最初からやり直します。V で構造表示になります。",
  ],
  "One finger orbits, and two pan and zoom.": [
    "Ein Finger umkreist, zwei verschieben und zoomen.",
    "1 本指で回転、2 本指で移動とズームをします。",
  ],
  "A tap uses the tool. Hold your finger down to see where it will act.": [
    "Tippen benutzt das Werkzeug. Halten Sie den Finger still, um zu sehen, wo es wirkt.",
    "タップで道具を使います。指を置いたままにすると作用する場所が見えます。",
  ],
  "The slider rewinds. While you walk, the stick moves you.": [
    "Der Regler spult zurück. Beim Gehen bewegt Sie der Stick.",
    "スライダーで巻き戻します。歩くときはスティックで移動します。",
  ],
  Walk: ["Gehen", "歩く"],
  Orbit: ["Umkreisen", "周回"],
  Restart: ["Neustart", "最初から"],
  Jump: ["Sprung", "ジャンプ"],
  Pause: ["Pause", "一時停止"],
  Resume: ["Weiter", "再開"],
  Rewind: ["Zurückspulen", "巻き戻し"],
  "Fire the charges": ["Ladungen zünden", "起爆する"],
  "{0} s": ["{0} s", "{0} 秒"],
  "{0} s left": ["Noch {0} s", "残り {0} 秒"],
  "Drag to look around. Click or tap to use the tool.": [
    "Ziehen Sie, um sich umzusehen. Klicken oder tippen Sie, um das Werkzeug zu benutzen.",
    "ドラッグで見回し、クリックまたはタップで道具を使います。",
  ],
  "W, A, S and D walk, and Space jumps. Esc frees the mouse.": [
    "Mit W, A, S und D gehen Sie, mit der Leertaste springen Sie. Esc gibt die Maus frei.",
    "W・A・S・D で歩き、スペースでジャンプします。Esc でマウスを解放します。",
  ],
  "Well done!": ["Geschafft!", "成功！"],
  "That was to be spared": ["Das sollte verschont bleiben", "守るべきものを壊してしまいました"],
  "You used too many tools": ["Sie haben zu viele Werkzeuge benutzt", "道具を使いすぎました"],
  "You are out of tools": ["Ihre Werkzeuge sind aufgebraucht", "道具がなくなりました"],
  "Time is up": ["Die Zeit ist um", "時間切れです"],
  "Try again": ["Noch einmal", "もう一度"],
  "Cutting torch": ["Schneidbrenner", "切断トーチ"],
  "Let it come": ["Kommen lassen", "試練を始める"],
  "Put it down": ["Absetzen", "降ろす"],
  "Click or tap where it is to go.": ["Klicken oder tippen Sie dorthin, wo es hin soll.", "運び先をクリックまたはタップしてください。"],
  Hint: ["Tipp", "ヒント"],
  Plan: ["Plan", "計画"],
  Challenges: ["Aufgaben", "チャレンジ"],
  "Next challenge": ["Nächste Aufgabe", "次のチャレンジ"],
  "Tools used: {0}": ["Benutzte Werkzeuge: {0}", "使った道具: {0}"],
  "Tools for the stars: {0}": ["Werkzeuge für die Sterne: {0}", "星に必要な道具数: {0}"],
  "up to {0}": ["bis {0}", "{0} 個まで"],
  "Take the last step back": ["Letzten Schritt zurücknehmen", "最後の手順を取り消す"],
  "Take the charge off": ["Ladung abnehmen", "爆薬を取り外す"],
  "Drag a charge along the strip of time to change its delay. ↶ or Z takes the last step back.": [
    "Ziehen Sie eine Ladung auf der Zeitleiste, um ihre Verzögerung zu ändern. ↶ oder Z nimmt den letzten Schritt zurück.",
    "時間バーの上で爆薬をドラッグすると遅延が変わります。↶ または Z で最後の手順を取り消します。",
  ],
  "This text is your plan. Paste another one over it to watch that.": [
    "Dieser Text ist Ihr Plan. Fügen Sie einen anderen ein, um ihn anzusehen.",
    "このテキストがあなたの計画です。別の計画を貼り付けると、それを再生できます。",
  ],
  "This browser does not let the page keep your results.": [
    "Dieser Browser lässt die Seite Ihre Ergebnisse nicht speichern.",
    "このブラウザーでは結果を保存できません。",
  ],
  "Play it": ["Abspielen", "再生"],
  Copy: ["Kopieren", "コピー"],
  Save: ["Speichern", "保存"],
  Open: ["Öffnen", "開く"],
  "Look around": ["Umsehen", "見て回る"],
} as const satisfies Record<string, readonly [string, string]>;

export type Text = keyof typeof TEXTS;

const LANGUAGES = ["en", "de", "ja"];

export const language = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => LANGUAGES.includes(code)) ?? "en";

export function tr(english: Text, value = ""): string {
  const text = [english, ...TEXTS[english]][LANGUAGES.indexOf(language)] ?? english;
  return text.replace("{0}", () => value);
}

/** A challenge's own words. Those of the built-in ones are translated. */
export function authored(text: string): string {
  const messages = RUNTIME_MESSAGES[language] ?? {};
  return Object.hasOwn(messages, text) ? (messages[text] ?? text) : text;
}
