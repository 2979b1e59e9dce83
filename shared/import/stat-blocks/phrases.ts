/** What the sentences of a special attack say, piece by piece. */

import type { Symptom } from '../../model/affliction';
import {
  energyTypes,
  sizes,
  type Size,
  type Ability,
  type ConditionId,
  type DamageType,
  type Save,
} from '../../model/vocabulary';
import { find } from './text';

export const DICE = String.raw`\d{1,3}d[1-9]\d{0,2}(?: ?[+-] ?\d{1,4}(?!d|\d))?`;
export const tidyDice = (dice: string): string => dice.replaceAll(' ', '').toLowerCase();

const lossPattern = new RegExp(
  String.raw`(${DICE}|\b\d{1,2})(?: points? of)?( permanent| temporary)? (str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)\b( drain)?`,
  'gi',
);

export type Loss = Extract<Symptom, { kind: 'ability' }>;

/** Such as `1d6 Con`, or `1d4 points of Wisdom drain`. */
export const abilityLossesIn = (text: string): Loss[] =>
  Array.from(text.matchAll(lossPattern), ([, amount = '', lasting, ability = '', drain]) => ({
    kind: 'ability' as const,
    ability: ability.slice(0, 3).toLowerCase() as Ability,
    amount: tidyDice(amount),
    ...((drain || /permanent/i.test(lasting ?? '')) && { drain: true }),
  })).slice(0, 6);

const energyPattern = new RegExp(`\\b(?:${energyTypes.join('|')}|lightning)`, 'i');

export const energyIn = (text: string): DamageType | undefined =>
  energyPattern.exec(text)?.[0].toLowerCase().replace('lightning', 'electricity') as DamageType | undefined;

/** The save that it calls for. A bonus "on Will saves" is none. */
export const saveIn = (text: string): Save | undefined =>
  /(?<!\bon )\b(Fort|Ref|Will)(?:itude|lex)?\b/.exec(text)?.[1]?.toLowerCase() as Save | undefined;

/** The DC of a save, and not that of a skill check or a Heal check. */
export const dcIn = (text: string): number | undefined =>
  find(
    text,
    /\bDC (?:(?:against [^.]{1,60} )?is )?(\d{1,3})\b(?! \+ (?!spell))(?! (?!Fort|Ref|Will)[A-Z]\w+(?: \w+)? check)/,
  );

const damagePattern = new RegExp(
  String.raw`(${DICE})(?![\d+-])(?! (?:rounds?|minutes?|hours?|days?|feet|(?:points? of )?(?:permanent |temporary )?(?:Str|Dex|Con|Int|Wis|Cha)))`,
);

export function damageIn(text: string): string | undefined {
  const dice = damagePattern.exec(text)?.[1];
  return dice ? tidyDice(dice) : /\b(\d{2,3}) points of damage/.exec(text)?.[1];
}

const spanPattern = new RegExp(`(${DICE}|\\d{1,3}) (round|minute|hour)`, 'i');

/** In rounds. */
export function spanIn(text: string): string | undefined {
  const [, span, unit = ''] = spanPattern.exec(text) ?? [];
  const scale = { minute: 10, hour: 600 }[unit.toLowerCase() as 'hour'];
  return span && (scale ? `(${tidyDice(span)})*${scale}` : tidyDice(span));
}

export const feetIn = (text: string): number | undefined => find(text, /(\d{1,4})[- ](?:foot|feet|ft)\b/i);

const rechargePattern = new RegExp(`every (${DICE}|\\d+) rounds`, 'i');

export function limitsIn(text: string): { recharge?: string; uses?: number } {
  const recharge = rechargePattern.exec(text)?.[1];
  if (recharge) return { recharge: tidyDice(recharge) };
  const [, word = '', figure] = /\b(once|twice|three times) (?:per|a) day|\b(\d{1,2})\/day/i.exec(text) ?? [];
  const uses = Number(figure) || ['once', 'twice', 'three times'].indexOf(word.toLowerCase()) + 1;
  return uses > 0 ? { uses } : {};
}

const inflicted =
  /\b(?:or(?: else)? (?:be|become|are|is)|fails?[^.]{0,40} (?:becomes?|is|are)|leaves[^.]{0,20}) (?:permanently )?(paralyzed|stunned|sickened|nauseated|shaken|frightened|panicked|dazed|blinded|deafened|fascinated|confused|entangled|fatigued|exhausted|petrified)\b([^.]*)/;

/** Such as "or be sickened for 1d6+4 minutes". */
export function conditionIn(text: string): { id: ConditionId; rounds?: string } | undefined {
  const [, id, rest = ''] = inflicted.exec(text) ?? [];
  if (id) return { id: id as ConditionId, rounds: spanIn(rest) };
  if (/\bturns?(?: \w+)? to stone/i.test(text)) return { id: 'petrified' };
}

/** The natural weapons that deliver it: "hit by its bite or claw attack", "Disease-bite", "Sting-injury". */
export function carriersIn(text: string): string[] {
  const [, ...found] =
    /\b(?:hit|struck) by (?:an? |the |its )?(?:[^.]{0,40}?['’]s )?([a-z ]{3,40}?) attack|^(?:supernatural )?(?:disease|[a-z ]+ fever|[a-z]+ rot) ?[-:] ?([a-z ]{3,30})[,;]|^([a-z ]{3,30})-(?:injury|contact)/i.exec(
      text,
    ) ?? [];
  return found.flatMap((words) => words?.toLowerCase().split(/ or | and /) ?? []);
}

const largestPattern = new RegExp(`\\b(${sizes.join('|')}) or smaller|up to (${sizes.join('|')})`, 'i');

/** The largest foe that it works on, for a creature of this size: "Medium or smaller", "two sizes smaller". */
export function largestIn(text: string, own: Size): Size | 'any' | undefined {
  if (/\bany size/.test(text)) return 'any';
  const named = largestPattern.exec(text)?.slice(1).find(Boolean)?.toLowerCase();
  const [, count = '', way] = /\b(one|two|three) sizes? (?:categor\w+ )?(smaller|larger)/.exec(text) ?? [];
  const steps = (['one', 'two', 'three'].indexOf(count) + 1) * (way === 'larger' ? 1 : -1);
  if (named) return sizes.find((size) => size.toLowerCase() === named);
  return way || /\bits (?:own )?size/.test(text) ? sizes[sizes.indexOf(own) + steps] : undefined;
}
