// The one place where a weapon's name is read. Stat blocks, other programs' files, the forms and old campaigns use it.
import { maxBy, omit, uniq } from 'es-toolkit';
import { qualityNamed, weaponQualities } from '../content/items/weapon-qualities';
import { featureFrom } from '../model/feature-text';
import type { Item } from '../model/item';
import type { Attack, Weapon } from '../model/sheet';
import { naturalWeaponKinds, weaponKinds } from '../model/tables/weapons';
import { grips, launchers, materials } from '../model/vocabulary';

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
    if (like) return { kind: word, ...omit(like, ['like', 'martialTo']) };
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

// prettier-ignore
const MAKINGS = new RegExp(`\\b(?:${[...weaponQualities.keys()].map((name) => name.replace('throwing', 'throwing(?! axe)')).sort((one, other) => other.length - one.length).join('|')}|[a-z]+[ -]bane(?! \\()|bane \\([a-z ]+\\)|${materials.join('|')}|masterwork|mwk)(?![a-z]| giant\\b(?! bane)| water)`, 'g');

/** The abilities, material and grade that a made weapon's name gives it. A creature's “shock” is none of them. */
function makingsIn(name: string, { kind, grip }: Weapon, natural = false): string[] {
  const made = (!natural && (grip || weaponKinds.has(kind)) && !naturalWeaponKinds.includes(kind)) || PLUS.test(name);
  return made
    ? (name.match(MAKINGS) ?? []).map((word) => (word === 'mwk' ? 'masterwork' : word.replace('-', ' ')))
    : [];
}

const PLUS = /(?:^| )\+(\d{1,2}) (?!str\b)[a-z]/i;

export const enhancementIn = (name: string): number => Number(PLUS.exec(name)?.[1] ?? 0);

type Written = Pick<Attack, 'name'> & Partial<Pick<Attack, 'natural' | 'properties'>>;
type Understood = Pick<Attack, 'weapon' | 'hand' | 'properties' | 'features'>;

const featureNamed = (word: string) => (/^(improved grab|trip$)/.test(word) ? featureFrom(word) : qualityNamed(word));

const OFF_HAND = /\boff.?hand\b/;

/** What an attack's name and its list of properties say, in typed fields. The words that became a field leave the list. */
export function readWeaponWords({ name, natural, properties = [] }: Written): Understood {
  const weapon = readWeapon(name, natural);
  const words = uniq([
    ...makingsIn(name.toLowerCase(), weapon, natural),
    ...properties.map((word) => word.toLowerCase()),
  ]);
  const all = [name.toLowerCase(), ...words].join(', ');
  const grip = grips.find((each) => words.includes(each));
  const [, before, after = before] = RATING.exec(all) ?? [];
  const features = words.flatMap((word) => featureNamed(word) ?? []);
  return {
    weapon: { ...weapon, ...(grip && { grip }), ...(after && { rating: Math.min(20, Number(after)) }) },
    ...(OFF_HAND.test(all) && { hand: 'off' }),
    properties: words.filter(
      (word) => word !== grip && !featureNamed(word) && !OFF_HAND.test(word) && !RATING.test(word),
    ),
    ...(features.length > 0 && { features }),
  };
}

const WITH_OWN_DICE = ['holy', 'unholy', 'axiomatic', 'anarchic', 'bane', 'vicious'];

/** A line that prints “plus 2d6” for one of the weapon's abilities must not bring those dice a second time. */
export function withoutQualityDice(extra: Attack['extra'], features: Attack['features'] = []): Attack['extra'] {
  let owed = features.filter(({ id = '' }) => WITH_OWN_DICE.includes(id)).length;
  return extra.filter(({ dice, type, precision }) => dice !== '2d6' || type || precision || owed-- <= 0);
}

const AMMUNITION = { bow: /\barrows?\b/i, crossbow: /\bbolts?\b/i, sling: /\bbullets?\b/i };

/** Goods that are named as arrows, bolts or bullets are ammunition. */
export function withAmmunitionRead<Thing extends Pick<Item, 'name'> & Partial<Item>>(item: Thing): Thing {
  const { kind = 'goods', name, ammunition = launchers.find((each) => AMMUNITION[each].test(name)) } = item;
  return kind === 'goods' && ammunition ? { ...item, ammunition } : item;
}
