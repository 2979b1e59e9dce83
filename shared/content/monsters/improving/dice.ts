// The Hit Dice line, and the hit points that follow from it.
import { sumBy } from 'es-toolkit';
import { diceText, splitDice, type Dice } from '../../../formula/evaluate';
import type { Sheet } from '../../../model/sheet';
import { modifierOf } from '../reshape';
import { withBonus } from '../stat-block';

const averageOf = (dice: Dice[]) => Math.floor(sumBy(dice, ({ count, sides }) => (count * (sides + 1)) / 2));

/** Undefined where the sheet has no plain line, as for a fraction of a die. */
export const printedDice = ({ hpDice }: Sheet) => (hpDice && /^[\dd+-]+$/.test(hpDice) ? splitDice(hpDice) : undefined);

/** The sheet with other dice. Whatever its hit points had above their average, they keep. */
export function withDiceLine(sheet: Sheet, before: Dice[], after: Dice[], bonus: number): Sheet {
  const printed = printedDice(sheet);
  const hp = Math.max(
    Math.floor(sumBy(after, ({ count }) => count)),
    1,
    sheet.hp + averageOf(after) - averageOf(before) + bonus,
  );
  const fixed = (printed?.fixed ?? sheet.hp - averageOf(before)) + bonus;
  const isWhole = sheet.hpDice !== undefined && after.length > 0 && after.every(({ count }) => Number.isInteger(count));
  return { ...sheet, hp, hpDice: isWhole ? withBonus(after.map(diceText).join('+'), fixed) : undefined };
}

interface Growth {
  from: number;
  to: number;
  /** Where the line has `from` dice of another kind, as a half-dragon's has, those decide. */
  sides: number;
  bonus?: number;
  /** The Constitution modifier for each new die. Absent: the sheet's. */
  constitution?: number;
}

/** One group of its Hit Dice grows or shrinks. */
export function withDice(
  sheet: Sheet,
  { from, to, sides, bonus = 0, constitution = modifierOf(sheet, 'con') }: Growth,
): Sheet {
  const before = printedDice(sheet)?.dice ?? (from > 0 ? [{ count: from, sides }] : []);
  const same = before.findIndex((dice) => dice.count === from && dice.sides === sides);
  const at = same >= 0 ? same : before.findIndex(({ count }) => count === from);
  const after =
    at < 0
      ? [...before, { count: to - from, sides }]
      : before.with(at, { count: to, sides: before[at]?.sides ?? sides });
  return withDiceLine(
    sheet,
    before,
    after.filter(({ count }) => count > 0),
    bonus + constitution * (Math.ceil(to) - Math.ceil(from)),
  );
}
