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
  Sledgehammer: ["Vorschlaghammer", "大ハンマー"],
  Charge: ["Ladung", "爆薬"],
  Launcher: ["Werfer", "ランチャー"],
  Winch: ["Winde", "ウインチ"],
  "Wrecking ball": ["Abrissbirne", "鉄球"],
  Prop: ["Stütze", "支柱"],
  Plank: ["Bohle", "板"],
  Hand: ["Hand", "手"],
  Loads: ["Lasten", "荷重"],
  Walk: ["Gehen", "歩く"],
  Orbit: ["Umkreisen", "周回"],
  Restart: ["Neustart", "最初から"],
  Jump: ["Sprung", "ジャンプ"],
  Pause: ["Pause", "一時停止"],
  Resume: ["Weiter", "再開"],
  Rewind: ["Zurückspulen", "巻き戻し"],
  "Fire the charges": ["Ladungen zünden", "起爆する"],
  "Delay in seconds": ["Verzögerung in Sekunden", "遅延（秒）"],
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
  "Look around": ["Umsehen", "見て回る"],
} as const satisfies Record<string, readonly [string, string]>;

export type Text = keyof typeof TEXTS;

const LANGUAGES = ["en", "de", "ja"];

export const language = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => LANGUAGES.includes(code)) ?? "en";

export function tr(english: Text, value = ""): string {
  const text = [english, ...TEXTS[english]][LANGUAGES.indexOf(language)] ?? english;
  return text.replace("{0}", () => value);
}
