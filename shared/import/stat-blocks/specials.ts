import { energyDrain, paralysis, power, special } from '../../content/monsters/special-attacks';
import type { Symptom } from '../../model/affliction';
import type { Outcome, Power } from '../../model/power';
import type { Sheet } from '../../model/sheet';
import { abilityModifier, energyTypes, type Ability, type DamageType, type Save } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import type { Reading } from './reading';
import { find, withoutBrackets } from './text';

export type Body = Pick<Sheet, 'abilities' | 'racialHitDice' | 'feats'>;

export const DICE = String.raw`\d{1,3}d[1-9]\d{0,2}(?: ?[+-] ?\d{1,4}(?!d|\d))?`;
export const tidyDice = (dice: string): string => dice.replaceAll(' ', '').toLowerCase();

const lossPattern = new RegExp(
  String.raw`(${DICE}|\b\d{1,2})(?: points? of)?( permanent| temporary)? (str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)\b( drain)?`,
  'gi',
);

/** Such as `1d6 Con`, or `1d4 points of Wisdom drain`. */
export const abilityLossesIn = (text: string): Extract<Symptom, { kind: 'ability' }>[] =>
  Array.from(text.matchAll(lossPattern), ([, amount = '', lasting, ability = '', drain]) => ({
    kind: 'ability' as const,
    ability: ability.slice(0, 3).toLowerCase() as Ability,
    amount: tidyDice(amount),
    ...((drain || /permanent/i.test(lasting ?? '')) && { drain: true }),
  })).slice(0, 6);

export const energyIn = (text: string): DamageType | undefined =>
  energyTypes.find((type) => text.toLowerCase().includes(type)) ??
  (/lightning/i.test(text) ? 'electricity' : undefined);

const saveIn = (text: string): Save | undefined =>
  /\b(Fort|Ref|Will)(?:itude|lex)?\b/.exec(text)?.[1]?.toLowerCase() as Save | undefined;

/** A special attack as the block names and describes it. */
interface Special {
  name: string;
  /** What follows its name in a list, and its paragraph. */
  text: string;
  /** The printed DC, or else the rulebook's: 10 + half its Hit Dice + an ability modifier. */
  dc(ability: Ability): number;
  assume(what: string): void;
}

function symptoms(text: string | undefined): Symptom[] {
  const losses: Symptom[] = abilityLossesIn(text ?? '');
  if (losses.length > 0) return losses;
  if (/\bdeath\b/i.test(text ?? '')) return [{ kind: 'death' }];
  return [{ kind: 'cue', text: text?.trim().slice(0, 500) || 'The stat block does not say what it does.' }];
}

function poison({ name, text, dc, assume }: Special): Power {
  const both = /initial and secondary damage(?: the same)? ([^.]*)|\beffect ([^;]*)/i.exec(text);
  const initial = both?.[1] ?? both?.[2] ?? /initial damage (.*?)(?:[,;] secondary|\.|$)/i.exec(text)?.[1];
  const secondary = both?.[1] ?? both?.[2] ?? /secondary damage ([^.]*)/i.exec(text)?.[1];
  if (!initial) assume('what it does is not given, so a failed save only reminds the DM');
  const affliction = {
    type: 'poison' as const,
    name,
    dc: dc('con'),
    initial: symptoms(initial),
    secondary: symptoms(secondary),
  };
  return power(name, [{ kind: 'affliction', affliction }], { tags: ['poison'] });
}

function disease({ name, text, dc, assume }: Special): Power {
  const [, incubation, unit = ''] =
    new RegExp(`(?:incubation period|onset) (${DICE}|\\d+) (\\w+)`, 'i').exec(text) ?? [];
  const damage = /(?:damage|effect) ([^.;]*)/i.exec(text)?.[1];
  if (!damage) assume('what it does is not given, so a failed save only reminds the DM');
  const days = incubation && unit.startsWith('day') ? tidyDice(incubation) : incubation ? '0' : '1';
  const affliction = { type: 'disease' as const, name, dc: dc('con'), incubation: days, damage: symptoms(damage) };
  return power(name, [{ kind: 'affliction', affliction }], { tags: ['disease'] });
}

function paralysing({ text, dc, assume }: Special): Power {
  const [, span, unit = 'round'] = new RegExp(`(${DICE}|\\d+) (round|minute|hour)`, 'i').exec(text) ?? [];
  if (!span) assume('its duration is not given, and is taken as 1d4+1 rounds');
  const rounds = tidyDice(span ?? '1d4+1');
  const scale = { minute: 10, hour: 600 }[unit.toLowerCase() as 'hour'];
  return paralysis(dc('con'), scale ? `(${rounds})*${scale}` : rounds);
}

function draining({ text, dc }: Special): Power {
  const [, count = 'one'] = /\b(one|two|three|four|\d) (?:negative )?levels?/i.exec(text) ?? [];
  return energyDrain(dc('cha'), Number(count) || ['one', 'two', 'three', 'four'].indexOf(count.toLowerCase()) + 1);
}

function breath(found: Special): Power {
  const { name, text, dc } = found;
  const recharge = new RegExp(`every (${DICE}|\\d+) rounds`, 'i').exec(text)?.[1];
  const dice = new RegExp(`${DICE}(?! ?(?:[+-]|\\d|rounds|minutes|hours))`, 'i').exec(text)?.[0];
  if (!dice) return byHand(found);
  const [, length, shape] = /(\d+)[- ](?:foot|ft\.?) (cone|line)/i.exec(text) ?? [];
  return power(name, [{ kind: 'damage', amount: tidyDice(dice), type: energyIn(text) ?? 'untyped' }], {
    save: { kind: saveIn(text) ?? 'ref', dc: dc('con'), half: true },
    area: length ? `${length}-ft. ${shape}` : 'Its breath',
    ...(recharge && { recharge: tidyDice(recharge) }),
  });
}

/** What the engine cannot do is still offered, with its save if it has one, and reminds the DM of its text. */
function byHand({ name, text, dc }: Special): Power {
  const kind = saveIn(text);
  const losses: Outcome[] = /damage|drain/i.test(name) ? abilityLossesIn(text).slice(0, 1) : [];
  const rest = kind && { save: { kind, dc: dc('cha') } };
  return losses.length > 0
    ? power(name, losses, rest)
    : special(name, text.slice(0, 2000) || 'The stat block only names it.', rest);
}

const readers: [RegExp, (found: Special) => Power][] = [
  [/energy drain/i, draining],
  [/^paraly[sz]\w+(?: touch)?$/i, paralysing],
  [/^poison$|venom$/i, poison],
  [/disease|fever|\brot$/i, disease],
  [/^breath/i, breath],
  [
    /^(rend|constrict)$/i,
    (found) => {
      const dice = new RegExp(DICE, 'i').exec(found.text)?.[0];
      const type = /rend/i.test(found.name) ? 'slashing' : 'bludgeoning';
      return dice ? power(found.name, [{ kind: 'damage', amount: tidyDice(dice), type }]) : byHand(found);
    },
  ],
];

/** The name in a list's item, without its dice and brackets. */
export const specialName = (item: string): string =>
  sentenceCase(
    withoutBrackets(item)
      .replace(/ [+-]?\d.*$/, '')
      .toLowerCase(),
  ).slice(0, 90);

/** Turns a special attack into a power. `item` is as a list or an attack's "plus" gives it. */
export function readSpecial(reading: Reading, body: Body, item: string): Power {
  const name = specialName(item) || 'Special attack';
  const paragraph = reading.descriptions.find((each) => each.name.toLowerCase() === name.toLowerCase())?.text ?? '';
  const text = `${item.slice(name.length)} ${paragraph}`.trim();
  let derived = false;
  const dc = (usual: Ability) => {
    const printed = find(text, /\bDC (\d{1,3})|\bDC is (\d{1,3})/);
    if (printed !== undefined) return printed;
    const ability = body.abilities[usual] === null ? 'cha' : usual;
    const focus = body.feats.some((feat) => feat.toLowerCase() === `ability focus (${name.toLowerCase()})`) ? 2 : 0;
    const value = 10 + Math.floor(body.racialHitDice / 2) + abilityModifier(body.abilities[ability]) + focus;
    reading.remark('derived', `${name}: no DC is given. By 10 + ½ Hit Dice + ${sentenceCase(ability)} it is ${value}.`);
    derived = true;
    return Math.max(0, value);
  };
  const assume = (what: string) => reading.remark('unread', `${name}: ${what}.`);
  const read =
    (/^disease\b/i.test(paragraph) ? disease : readers.find(([pattern]) => pattern.test(name))?.[1]) ?? byHand;
  const found = read({ name, text, dc, assume });
  return derived ? { ...found, derived } : found;
}
