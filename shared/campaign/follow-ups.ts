// What the editor offers when a change to a score, the size, the Hit Dice, a feat or a feature leaves printed totals behind.
import { isEqual, mapValues, pick, sumBy, uniqBy } from 'es-toolkit';
import { causes, withChanges } from '../content/monsters/following';
import { printedDice } from '../content/monsters/improving/dice';
import { withHitDice } from '../content/monsters/improving/hit-dice';
import { average } from '../formula/evaluate';
import { printedDc } from '../content/monsters/save-dcs';
import type { Ruleset } from '../engine/ruleset';
import { extentOf } from '../model/movement';
import { feetText } from '../model/movement-text';
import type { Power } from '../model/power';
import type { Blow, Sheet } from '../model/sheet';
import { skillTitle } from '../model/tables/skills';
import { figure, signed } from '../model/words';

export interface FollowUps {
  /** The edited sheet with all of them made. */
  sheet: Sheet;
  changes: { label: string; from: string; to: string }[];
}

const plainTotals = {
  racialHitDice: 'Racial Hit Dice',
  hp: 'Hit points',
  ac: 'AC',
  touch: 'Touch',
  flatFooted: 'Flat-footed',
  speed: 'Speed',
} as const;
const bonuses = {
  bab: 'Base attack',
  fort: 'Fort',
  ref: 'Ref',
  will: 'Will',
  initiative: 'Initiative',
  grapple: 'Grapple',
} as const;
const totals = [...Object.keys(plainTotals), ...Object.keys(bonuses), 'space', 'reach'] as (keyof Sheet)[];

const powersOf = ({ attacks, powers }: Sheet) => [...attacks.flatMap(({ riders }) => riders), ...powers];

/** Every figure that can follow, by its label. */
function figuresOf(sheet: Sheet): Map<string, string> {
  const { space, reach } = extentOf(sheet);
  const spells = [...sheet.spellLike, ...sheet.spellcasting.flatMap((casting) => casting.spells)];
  const dcs = [...powersOf(sheet).map((power) => ({ name: power.name, dc: printedDc(power) })), ...spells];
  const entries = [
    ...Object.entries(plainTotals).map(([key, label]) => [label, figure(sheet[key as keyof typeof plainTotals])]),
    ...Object.entries(bonuses).map(([key, label]) => [label, signed(sheet[key as keyof typeof bonuses] ?? 0)]),
    ['Space', feetText(space)],
    ['Reach', feetText(reach)],
    ...sheet.attacks.map(({ name, bonus, damage }) => [name, `${signed(bonus)}${damage ? ` (${damage})` : ''}`]),
    ...dcs.flatMap(({ name, dc }) => (dc === undefined ? [] : [[`${name} DC`, `${dc}`]])),
    ...Object.entries(sheet.skills).map(([skill, total]) => [skillTitle(skill), signed(total)]),
  ] as [string, string][];
  return new Map(uniqBy(entries, ([label]) => label));
}

/** Hit Dice may be typed as a line of dice or as a number, and the other follows with all that rests on them. */
function withTypedHitDice(base: Sheet, before: Sheet, edited: Sheet, rules: Ruleset): Sheet {
  const typed = edited.hpDice === before.hpDice ? undefined : printedDice(edited);
  const counted = typed && sumBy(typed.dice, ({ count }) => count) - sumBy(edited.classes, ({ level }) => level);
  const hitDice =
    edited.racialHitDice === before.racialHitDice ? Math.max(0, counted ?? before.racialHitDice) : edited.racialHitDice;
  return hitDice === before.racialHitDice ? base : withHitDice(base, hitDice, base.size, rules);
}

/** Whatever the DM has typed since `before` is taken to hold the changes already. */
export function followUps(before: Sheet, edited: Sheet, rules: Ruleset): FollowUps {
  const unmoved = { ...edited, ...pick(before, [...causes, 'racialHitDice', 'hp', 'hpDice']) };
  const moved = withTypedHitDice(withChanges(unmoved, pick(edited, causes), rules), before, edited, rules);
  const asBefore = <Item>(now: Item, was: readonly Item[], ...keys: (keyof Item & string)[]) =>
    was.some((each) => keys.every((key) => isEqual(each[key], now[key])));
  const dcsKept = (now: Power[], followed: Power[]) =>
    now.map((power, at) =>
      powersOf(before).some((was) => was.key === power.key && printedDc(was) === printedDc(power))
        ? (followed[at] ?? power)
        : power,
    );
  const untouched = edited.attacks.map((attack) => asBefore(attack, before.attacks, 'bonus', 'damage'));
  const isPrinted = (blow: Blow) => asBefore(blow, before.routines.flat(), 'bonus', 'damage');
  const sheet: Sheet = {
    ...moved,
    ...(edited.hpDice !== before.hpDice && {
      hpDice: edited.hpDice,
      hp: edited.hpDice ? Math.max(1, Math.floor(average(edited.hpDice))) : edited.hp,
    }),
    ...Object.fromEntries(totals.filter((key) => edited[key] !== before[key]).map((key) => [key, edited[key]])),
    ...(edited.hp !== before.hp && { hpDice: edited.hpDice }),
    skills: mapValues(moved.skills, (total, skill) =>
      edited.skills[skill] === before.skills[skill] ? total : (edited.skills[skill] ?? total),
    ),
    attacks: edited.attacks.map((attack, at) => ({
      ...((untouched[at] && moved.attacks[at]) || attack),
      riders: dcsKept(attack.riders, moved.attacks[at]?.riders ?? []),
    })),
    routines: edited.routines.map((routine, row) =>
      routine.every((blow) => untouched[blow.attack] && isPrinted(blow))
        ? (moved.routines[row] ?? routine)
        : routine.map((blow, at) => (untouched[blow.attack] && isPrinted(blow) && moved.routines[row]?.[at]) || blow),
    ),
    powers: dcsKept(edited.powers, moved.powers),
  };
  const typed = figuresOf(edited);
  const changes = [...figuresOf(sheet)].map(([label, to]) => ({ label, from: typed.get(label) ?? '—', to }));
  return { sheet, changes: changes.filter(({ from, to }) => from !== to) };
}
