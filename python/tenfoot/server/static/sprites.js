// Small pictures. Each is drawn as its left half, with rows parted by spaces, and a letter for each colour.

import { blankCanvas } from "./dom.js";
import { block, noise } from "./textures.js";

const COLOURS = {
  k: "#120d0a",
  w: "#e6dfcb",
  m: "#aab0b8",
  n: "#666c76",
  r: "#ff4a2e",
  g: "#f0bd4c",
  o: "#80502a",
  p: "#4d2f18",
  f: "#dca57c",
};

// In these, a is the main colour and b its shadow.
const PICTURES = {
  raider:
    "........ .....bba .a..baaa .aabaaaa ..abkrka ...baaaa m...bwkk m....bab m..oppoo m.aooooo maabpooo gga.pooo aa..ppgg o...opoo ....ab.. ....ab.. ....ab.. ...ppp..",
  dead: "........ .....www ....wwww ....wkrw ....wkkw .....wwk .....wkw ......nw ...wwwww ..wn.knw ..w.wwww ..w..knw .ww..www .w..bbab ....wb.a ....w... ....w... ...ww...",
  beast:
    "...b.... ...ab... ...aabbb ...baaaa ..bakrka .bbaaaaa .babbaak bbaabwkk baaabkrr baaaabwb baabaaaa .babbaaa .baa.bbb ..aa.bb. ..aa.bb. .waw....",
  crawler: ".....bbb ....baaa .bb.baba b..bbaaa b.b.bbba .b.bbraa .b.bbakr b.b.bbaa b.b..wb. b.b..w.. ..b.....",
  flier:
    "b....... bb....a. bab...aa baab.bra baaabbaa baaaabwk babaabaa b.b.bbaa ......ba .....w.b ........ ........ ........ ........ ........",
  ooze: "......bb ....bbaa ...bawaa ..baawaa ..baaaab .baabaaa .baaaaaa baaaabaa bbabaaab .bbbbbbb",
  chest: "...ppppp ..pooooo .pgooooo .pgooooo .kkkkkgg .pgooogk .pgoooog .pgooooo .ppppppp",
  sign: ".......g ......gw .......g ........ ....nmmm .....nnn ......nm ......nm ......nm .....nmm ....nnnn",
  up: "....o... ....oooo ....p... ....o... ....oooo ....p... ....o... ....oooo ....p... ....o... ....oooo ....p... ....o... ....oooo ....p... ....o... ....oooo ....p... ....o... ....oooo ....p... ....o... ....oooo ....p... ....o... ....o...",
  down: ".o...... .o...... .oooooo. .o...... .onnnnnn .nmkkkkk nmkkkppp nkkpppoo mmmmmmmm",
  fighter:
    "........ .......r .....nmm ....nmmm ...nmmmm ...nnnnm ...nfkfm ...nfffm ...nffff ....nfpp .....fff ..nmmnff .nmmmaaa nmmmnaag nmmnbaaa nnnbbaaa",
  cleric:
    "........ .....www ....wwww ...wwwwg ...wwfff ..wwffff ..wwfkff ..wwffff ..wwffff ...wwfpp ...wwfff ..aawwww .aaaaaag baaaaagg baaaaaag bbaaaaag",
  magic_user:
    ".......a ......ba .....bag .....baa ....baaa .bbbaaaa ...wfkff ...wffff ...wwfww ....wwwp ...bwwww ..baawww .baaaaww baaaaaaw baagaaaa baaaaaaa",
  thief:
    "........ ......bb ....bbaa ...baaaa ...babbb ..babfff ..babkff ..babfff ..babbbb ...babbb ...baabb ..bbaaaa .baabbag baaaappo baaapooo baaapooo",
  dwarf:
    "........ ..w..... ..w..nmm ..wwnmmm ...nmmmm ...ggggg ...ofkff ...offff ...oofoo ...oooop ..nooooo .nmnoooo nmmmnooo nmmaaago nmaaaaao bbaaaaaa",
  elf: "........ .....ggg ....gggg ...ggggg .f.ggfff .ffgffff ..fgfkff ...gffff ...gffff ...ggffp ...gg.ff ..agaaff .aagaaaf baaaaaam baaaaaaa bbaaaaaa",
  halfling:
    "........ ........ ........ .....opo ....oooo ...opooo ...offof ..fffkff ..ffffff ...fffpp ....ffff ....aaww ..baaaww .baaaagw .baaaaaw .baaaagw",
};

/** @type {[RegExp, keyof typeof PICTURES][]} */
const LOOKS = [
  [/skeleton|zombie|ghoul|wight|wraith|spectre|mummy|vampire|ghost|shade|shadow|dead|bone/i, "dead"],
  [/spider|beetle|centipede|scorpion|crab|\bant\b|crawler|locust|worm|leech/i, "crawler"],
  [/\bbat\b|stirge|dragon|wyvern|harpy|hawk|\broc\b|\bbee\b|\bfly\b|gargoyle|griffon|cockatrice/i, "flier"],
  [/ooze|slime|jelly|pudding|mould|cube|shrieker|elemental/i, "ooze"],
  [
    /wolf|\brat\b|bear\b|dog|hound|\bcat\b|lion|tiger|panther|boar|\bape\b|horse|mule|gecko|shrew|ferret|weasel|toad|snake/i,
    "beast",
  ],
];

/** @param {keyof typeof PICTURES} name */
export function sprite(name, hue = 0) {
  const rows = PICTURES[name].split(" ");
  /** @type {Record<string, string>} */
  const colours = { ...COLOURS, a: `hsl(${hue} 34% 44%)`, b: `hsl(${hue} 36% 26%)` };
  const brush = blankCanvas(16, rows.length);
  for (const [y, row] of rows.entries()) {
    for (const [x, letter] of [...row, ...[...row].reverse()].entries()) {
      if (letter !== ".") block(brush, colours[letter], x, y, 1, 1);
    }
  }
  brush.globalCompositeOperation = "source-atop";
  block(brush, "#00000024", 8, 0, 8, rows.length);
  return brush.canvas;
}

/** @param {string} name */
function hueOf(name) {
  return (
    360 *
    noise(
      [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0),
      name.length,
    )
  );
}

/** A guess from its name, which is all that the players have. @param {string} name */
export function monsterSprite(name) {
  return sprite(LOOKS.find(([pattern]) => pattern.test(name))?.[1] ?? "raider", hueOf(name) / 3);
}

/** @param {string} calling */
export function portrait(calling) {
  const name = calling in PICTURES ? /** @type {keyof typeof PICTURES} */ (calling) : "fighter";
  return Object.assign(sprite(name, hueOf(calling)), { className: "portrait" });
}
