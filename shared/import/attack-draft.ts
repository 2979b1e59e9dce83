import { defaultAttack } from '../model/defaults';
import type { Attack, Blow, Sheet } from '../model/sheet';
import { launcherOf, weaponFigures } from '../model/tables/weapons';
import { abilities, attacksFor, damageTypes } from '../model/vocabulary';
import { weaponIds } from '../model/weapon-ids';
import { signed } from '../model/words';
import { isNone, misread, NONE, problemIn, readOneOf, readTags, readWhole } from './notation';
import { proposeCritical, proposeDamageTypes, type SheetRules } from './proposals';
import { isQuality, ownFeatures, weaponProposals, weaponReaders, weaponTexts } from './weapon-draft';
import { enhancementIn } from './weapon-name';
import * as notation from './notation';

const texts = (attack: Attack) => ({
  name: attack.name,
  range: `${attack.range}${attack.touch ? ' touch' : ''}`,
  enhancement: attack.enhancement ? signed(attack.enhancement) : '',
  ...weaponTexts(attack),
  ability: attack.ability ?? '',
  strength: `${attack.strength ?? ''}`,
  types: attack.types.join(', '),
  extra: notation.writeExtraDice(attack.extra),
  bonus: signed(attack.bonus),
  damage: attack.damage ?? NONE,
  critical: notation.writeCritical(attack),
  reach: `${attack.reach ?? ''}`,
});
export type AttackKey = keyof ReturnType<typeof texts>;

/** `from` is the index of the attack that it edits, which keeps whatever has no text here. */
export type AttackDraft = Record<AttackKey, string> & { from?: number } & Pick<Attack, 'riders' | 'features'>;

export const attackRanges = ['melee', 'ranged', 'melee touch', 'ranged touch'] as const;

const plainAttack = (): Attack => ({ ...defaultAttack(), name: '', bonus: 0, damage: null });

export const blankAttack = (): AttackDraft => ({
  ...texts(plainAttack()),
  range: '',
  types: '',
  bonus: '',
  damage: '',
  critical: '',
  riders: [],
  features: [],
});
export const attackDraft = (attack: Attack, from: number): AttackDraft => ({
  ...texts(attack),
  from,
  riders: attack.riders,
  features: ownFeatures(attack),
});

type Reader = (text: string, attack: Attack, isNew: boolean, sheet: Sheet, rules?: SheetRules) => Partial<Attack>;

const readers: Record<AttackKey, Reader> = {
  name: (text) => ({ name: text || misread('Name the attack.') }),
  ...weaponReaders,
  range(text, { weapon }) {
    const flies = launcherOf(weaponFigures(weapon)) ?? ['javelin', 'dart', 'shuriken'].includes(weapon.kind);
    const range = text ? readOneOf(text, attackRanges) : flies ? 'ranged' : '';
    return { range: range.startsWith('ranged') ? 'ranged' : 'melee', touch: range.endsWith('touch') };
  },
  enhancement: (text, { name }) => ({ enhancement: text ? readWhole(text, 0) : enhancementIn(name) }),
  ability: (text) => ({ ability: text ? readOneOf(text, abilities) : undefined }),
  strength(text) {
    const share = Number(text.replace(',', '.'));
    if (!(share >= 0 && share <= 2)) misread('The share of Strength is a number from 0 to 2.');
    return { strength: text ? share : undefined };
  },
  types: (text, { name, weapon }) => ({
    types: text ? readTags(text).map((type) => readOneOf(type, damageTypes)) : proposeDamageTypes(weapon.kind || name),
  }),
  extra: (text) => ({ extra: notation.readExtraDice(text) }),
  // Of "+11/+6" only the first counts, since the base attack bonus gives the rest.
  bonus: (text, attack, _, sheet, rules) => ({
    bonus: text ? readWhole(text.replace(/\s*\/.*/, '')) : (rules?.attackBonus(sheet, attack) ?? 0),
  }),
  damage: (text) => ({
    damage: isNone(text) ? null : notation.readDice(text || misread('Type its damage, or a dash for none.')),
  }),
  critical: (text, attack) => (text ? notation.readCritical(text) : proposeCritical(attack)),
  reach: (text) => ({ reach: text ? readWhole(text.replace(/\s*(ft\.?|feet|')$/i, ''), 0, 1000) : undefined }),
};
const attackKeys = Object.keys(readers) as AttackKey[];

export interface AttackReading {
  /** Null for a row that was left blank. */
  attack: Attack | null;
  proposals: Record<AttackKey, string>;
  problems: Partial<Record<AttackKey, string>>;
}

export function readAttack(draft: AttackDraft, sheet: Sheet, rules?: SheetRules): AttackReading {
  const before = sheet.attacks[draft.from ?? -1];
  const untouched = before && texts(before);
  const features = [...(before?.features?.filter(isQuality) ?? []), ...(draft.features ?? [])];
  const attack: Attack = { ...(before ?? plainAttack()), riders: draft.riders, features };
  const problems: AttackReading['problems'] = {};
  for (const key of attackKeys) {
    if (draft[key] === untouched?.[key]) continue;
    const problem = problemIn(() =>
      Object.assign(attack, readers[key](draft[key].trim(), attack, !before, sheet, rules)),
    );
    if (problem) problems[key] = problem;
  }
  if (attack.features?.length === 0) delete attack.features;
  if (!attack.hand) delete attack.hand;
  if (attack.reach === undefined) delete attack.reach;
  const blank = attackKeys.every((key) => key === 'range' || !draft[key].trim());
  return {
    attack: blank ? null : attack,
    proposals: { ...texts(attack), ...weaponProposals(attack) },
    problems: blank ? {} : problems,
  };
}

/** An effect on a weapon stays with that weapon when others of its kind are added or removed, or its kind is changed. */
export function carryIds(sheet: Sheet, kept: { from?: number; attack: Attack }[]): Attack[] {
  const [before, after] = [weaponIds(sheet.attacks), weaponIds(kept.map(({ attack }) => attack))];
  const taken = kept.flatMap(({ from }) => before[from ?? -1] ?? []);
  const moved = kept.some(({ from }, index) => from !== undefined && before[from] !== after[index]);
  return kept.map(({ from, attack }, index) => {
    let id = before[from ?? -1] ?? after[index] ?? '';
    if (from === undefined && moved) while (taken.includes(id)) id += '+';
    return id === after[index] ? attack : { ...attack, id };
  });
}

/** A new natural weapon joins the others in their full attack. Any other weapon has one of its own, but a rake none. */
function withNewAttack(routines: Sheet['routines'], attacks: Attack[], index: number, bab: number): Sheet['routines'] {
  const { natural, range, touch, bonus, weapon } = attacks[index] as Attack;
  if (weapon.kind === 'rake') return routines;
  const isBodily = (routine: Blow[]) =>
    routine.some(({ attack }) => attacks[attack]?.natural && attacks[attack].range === range);
  const at = natural ? routines.findIndex(isBodily) : -1;
  const length = natural || touch ? 1 : attacksFor(bab);
  const blows = Array.from({ length }, (_, later) => ({ attack: index, bonus: bonus - 5 * later }));
  return at < 0 ? [...routines, blows] : routines.with(at, [...(routines[at] ?? []), ...blows]);
}

/** Printed full attacks follow their attacks: a blow moves with the bonus, and goes when its attack does. */
export function carryRoutines(sheet: Sheet, kept: { from?: number; attack: Attack }[]): Sheet['routines'] {
  const carried = sheet.routines
    .map((routine) =>
      routine.flatMap((blow) => {
        const index = kept.findIndex(({ from }) => from === blow.attack);
        const [before, after] = [sheet.attacks[blow.attack], kept[index]?.attack];
        if (!before || !after) return [];
        const moved = { ...blow, attack: index, bonus: blow.bonus + after.bonus - before.bonus };
        return blow.damage === before.damage ? { ...moved, damage: after.damage ?? undefined } : moved;
      }),
    )
    .filter((routine) => routine.length > 0);
  if (carried.length === 0) return carried;
  const attacks = kept.map(({ attack }) => attack);
  return kept.reduce(
    (routines, { from }, index) => (from === undefined ? withNewAttack(routines, attacks, index, sheet.bab) : routines),
    carried,
  );
}
