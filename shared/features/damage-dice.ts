// The dice of damage that grow with a spell's caster level, for rules that count that level apart.
import { isPlainObject, mapValues, sumBy } from 'es-toolkit';
import { evaluate } from '../formula/evaluate';
import { partsOf } from '../formula/names';
import { parseFormula } from '../formula/parse';
import type { Power } from '../model/power';

/** A copy in which each formula of damage, and that of its missiles, has been through `change`. */
function mapDamage(power: Power, change: (formula: string, counts: boolean) => string): Power {
  const mapped = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(mapped);
    if (!isPlainObject(value)) return value;
    return value.kind === 'damage' ? { ...value, amount: change(value.amount, false) } : mapValues(value, mapped);
  };
  return { ...(mapped(power) as Power), ...(power.missiles && { missiles: change(power.missiles, true) }) };
}

/** Only the number of dice and of missiles follows `level`. What is added to them keeps the true caster level. */
export const withDamageLevel = (power: Power, level: number): Power =>
  mapDamage(power, (text, counts) => {
    const whole = parseFormula(text);
    const counted = counts ? [whole] : partsOf(whole).flatMap((part) => (part.kind === 'dice' ? part.count : []));
    const places = counted
      .flatMap(partsOf)
      .flatMap((part) => (part.kind === 'name' && part.name === 'cl' ? part.position : []));
    return text.replace(/\bcl\b/gi, (name, at) => (places.includes(at) ? `(${level})` : name));
  });

/** For a caster level, a number that is greater where the power has more dice or missiles. */
export function damageLevels(power: Power): (level: number) => number {
  const formulas: [string, boolean][] = [];
  mapDamage(power, (text, counts) => (formulas.push([text, counts]), text));
  return (level) =>
    sumBy(formulas, ([text, counts]) => {
      let dice = 0;
      const total = evaluate(text, { value: (name) => (name === 'cl' ? level : 1), roll: (count) => (dice += count) });
      return counts ? total : dice;
    });
}
