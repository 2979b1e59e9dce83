import { classCalled } from '../../rules/creature/classes';
import type { Stats } from '../../rules/creature/statistics/stats';
import { castingsLeft } from '../../rules/resolution/powers/resources';
import type { Listing } from '../../rules/resolution/powers/spending';
import { channelsNegative } from './features/turning';

const DEGREES = ['minor', 'light', 'moderate', 'serious', 'critical'];

/** By spell level. */
const family = (verb: string) => [
  ...DEGREES.map((degree) => `${verb} ${degree} wounds`),
  ...DEGREES.slice(1).map((degree) => `Mass ${verb.toLowerCase()} ${degree} wounds`),
];
const [CURES, INFLICTIONS] = [family('Cure'), family('Inflict')];

const SUMMONS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'].map(
  (numeral) => `Summon nature’s ally ${numeral}`,
);

/** The spells that a creature can cast now in place of prepared ones, from the highest level down. */
export const spontaneousSpells = (stats: Stats): Listing[] =>
  stats.sheet.spellcasting.flatMap((casting) => {
    const { className, spells } = casting;
    const spontaneous = classCalled(stats, className)?.spontaneous;
    if (!spontaneous) return [];
    const held = spells.filter((spell) => spell.prepared && castingsLeft(stats.creature, casting, spell).left > 0);
    return (spontaneous === 'summons' ? ['', ...SUMMONS] : channelsNegative(stats) ? INFLICTIONS : CURES)
      .slice(0, Math.max(-1, ...held.map(({ level }) => level)) + 1)
      .map((name, level) => ({ className, name, level, swapped: true }))
      .filter(({ name }) => name)
      .reverse();
  });
