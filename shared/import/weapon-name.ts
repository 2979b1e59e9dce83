// The one place where a weapon's name is read. Stat blocks, other programs' files, the forms and old campaigns use it.
import { maxBy, omit } from 'es-toolkit';
import type { Attack, Weapon } from '../model/sheet';
import { naturalWeaponKinds, weaponKinds } from '../model/tables/weapons';
import { grips } from '../model/vocabulary';

// prettier-ignore
const SPELLINGS: [RegExp, string][] = [
  [/\bunarmed\b|\bfists?\b|\bflurry\b/, 'unarmed strike'], [/\bhooves\b/, 'hoof'], [/\bstinger\b/, 'sting'], [/\bshortsword/, 'short sword'], [/\b(long|great) sword/, '$1sword'],
  [/\b(long|short) (bow|spear)/, '$1$2'], [/\b(battle|great|hand|war) (axe|club|hammer)/, '$1$2'], [/\bmorning star/, 'morningstar'], [/\bwaraxe/, 'dwarven waraxe'],
  [/\burgrosh/, 'dwarven urgrosh'], [/\bhooked hammer/, 'gnome hooked hammer'], [/\bdouble axe/, 'orc double axe'], [/\blight shield/, 'light steel shield'],
];

/** How the last word of a weapon that the book lacks may end, with the book's weapon that it is then built like. */
// prettier-ignore
const ENDINGS = Object.entries({
  crossbow: 'light crossbow', bow: 'longbow', sword: 'longsword', mace: 'heavy mace', spear: 'spear', staff: 'quarterstaff', club: 'club',
  axe: 'battleaxe', hammer: 'warhammer', pick: 'heavy pick', flail: 'flail', shield: 'heavy steel shield',
});

const RATING = /(?:mighty|strength|str)\W*\+(\d+)|\+(\d+) str/;

const wordsOf = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

/** The longest kind whose words are all there, in any order, since some programs write “Sword, bastard”. */
function kindIn(text: string, kinds: readonly string[]): string | undefined {
  const words = wordsOf(SPELLINGS.reduce((all, [written, usual]) => all.replace(written, usual), text));
  const joined = words.flatMap((word, index) => [word, `${words[index + 1]}${word}`]);
  const has = (word: string) => joined.some((each) => each === word || each === `${word}s` || each === `${word}es`);
  return maxBy(
    kinds.filter((kind) => wordsOf(kind).every(has)),
    (kind) => kind.length + (naturalWeaponKinds.includes(kind) || kind === 'rock' ? 0 : 100),
  );
}

function weaponIn(text: string, natural: boolean): Weapon | undefined {
  const kind = kindIn(text, natural ? [...naturalWeaponKinds, 'unarmed strike'] : [...weaponKinds.keys()]);
  if (kind && (natural || !naturalWeaponKinds.includes(kind))) return { kind };
  for (const word of natural ? [] : wordsOf(text).reverse()) {
    const like = weaponKinds.get(ENDINGS.find(([ending]) => word.replace(/s$/, '').endsWith(ending))?.[1] ?? '');
    if (like) return { kind: word, ...omit(like, ['like']) };
  }
  return kind ? { kind } : undefined;
}

/** The weapon that a name speaks of. One that the book lacks is a kind of its own. */
export function readWeapon(name: string, natural = false): Weapon {
  const text = name.toLowerCase();
  const [head = ''] = text.split(/ of /);
  const own = text.replace(/\(.*?\)|[+-]\d+|\b(?:masterwork|mwk)\b/g, '').trim();
  return weaponIn(head, natural) ?? weaponIn(text, natural) ?? { kind: own.slice(0, 95) };
}

type Written = Pick<Attack, 'name'> & Partial<Pick<Attack, 'natural' | 'properties'>>;

const OFF_HAND = /\boff.?hand\b/;

/** What an attack's name and its list of properties say, in typed fields. The words that became a field leave the list. */
export function readWeaponWords(written: Written): Pick<Attack, 'weapon' | 'hand' | 'properties'> {
  const { name, natural } = written;
  const properties = written.properties?.map((word) => word.toLowerCase()) ?? [];
  const words = [name.toLowerCase(), ...properties].join(', ');
  const grip = grips.find((each) => properties.includes(each));
  const [, before, after = before] = RATING.exec(words) ?? [];
  return {
    weapon: {
      ...readWeapon(name, natural),
      ...(grip && { grip }),
      ...(after && { rating: Math.min(20, Number(after)) }),
    },
    ...(OFF_HAND.test(words) && { hand: 'off' }),
    properties: properties.filter((word) => word !== grip && !OFF_HAND.test(word) && !RATING.test(word)),
  };
}
