import { groupBy } from 'es-toolkit';
import { knownTitle } from '#shared/model/item-figures';
import { fieldOf, type FieldKey } from '#shared/import/sheet-fields';
import type { Power, Spellcasting } from '#shared/model/power';
import { isKnownAs, weaponFigures } from '#shared/model/tables/weapons';
import type { Included, Sheet } from '#shared/model/sheet';
import { statNames } from '#shared/model/vocabulary';
import { gold, plural, sentenceCase, signed } from '#shared/model/words';
import { slotsOf } from '#shared/rules/resolution/powers/resources';
import type { CreatureView } from '#shared/views/creature-view';
import { routineText } from '../creature/routine-text';

export type Line = [label: string, text: string];

// prettier-ignore
const LISTED: FieldKey[] = ['feats', 'features', 'languages', 'reduction', 'resistances', 'immunities', 'vulnerabilities', 'spellResistance', 'fastHealing', 'regeneration'];

const counted = (name: string, times = 1) => (times > 1 ? `${name} ×${times}` : name);

/** A bonus that holds only sometimes, which the player must remember. One on a whole skill is in that skill's total. */
const isConditional = ({ stat, when = [] }: Included) => when.length > (stat === 'skills' ? 1 : 0);

function conditionals({ included: all, attacks }: Sheet): string {
  // A bonus with one weapon is in that weapon's figures already.
  const inAnAttack = ({ stat, when = [] }: Included) =>
    (stat === 'attack' || stat === 'damage') &&
    when.length === 1 &&
    attacks.some(({ weapon }) => isKnownAs(weaponFigures(weapon), when[0]?.replace(/^with /, '') ?? ''));
  const included = all.filter((each) => !inAnAttack(each));
  const alike = groupBy(included.filter(isConditional), ({ stat, amount }) => `${signed(amount)} ${statNames[stat]}`);
  return Object.entries(alike)
    .map(([bonus, each]) => `${bonus} (${each.map(({ when }) => when?.join(': ')).join(', ')})`)
    .join('; ');
}

/** The paragraphs under a printed sheet's figures. `powers` has those of its classes too. */
export function linesOf(creature: CreatureView, powers: readonly Power[]): Line[] {
  const { sheet, defenses, life, negativeLevels, effects, badges, gear = [], coins } = creature;
  const field = (key: FieldKey): Line => [
    fieldOf(key).label,
    fieldOf(key).write({ ...creature, sheet: { ...sheet, defenses } }),
  ];
  const inForce = [
    ...(life === 'up' ? [] : [life]),
    ...(negativeLevels.length > 0 ? [plural(negativeLevels.length, 'negative level')] : []),
    ...effects.map(({ name }) => name),
  ];
  const armor = sheet.included.filter(({ stat, when }) => stat === 'ac' && !when);
  const uses = ({ name, uses }: { name: string; uses?: number }) => (uses ? `${name} ${uses}/day` : name);
  const lines: Line[] = [
    ...creature.fullAttacks.flatMap((blows): Line[] => (blows.length > 1 ? [['Full attack', routineText(blows)]] : [])),
    ['In force now', [...inForce, ...badges].join(', ')],
    ['Armor Class', armor.map(({ label, type, amount }) => `${label ?? type ?? 'bonus'} ${signed(amount)}`).join(', ')],
    [inForce.length > 0 ? 'Skills, before effects' : 'Skills', field('skills')[1]],
    ['Sometimes', conditionals(sheet)],
    ...LISTED.map(field),
    ['Powers', [...powers, ...sheet.spellLike].map(uses).join(', ')],
    [
      'Gear',
      gear
        .map(
          (item) =>
            counted(knownTitle(item), item.quantity) +
            (item.charges === undefined || item.unidentified ? '' : ` (${item.charges})`),
        )
        .join('; '),
    ],
    ['Coins', coins ? gold(coins) : ''],
    field('notes'),
  ];
  return lines
    .filter(([, text]) => text)
    .map(([label, text]) => [label, sentenceCase(text).replace(/ (?=[+−×]\d)/g, '\u00a0')]);
}

/** A class's spell levels, each with its slots and what is prepared or known. */
export const spellRowsOf = (casting: Spellcasting) =>
  slotsOf(casting).flatMap((slots, level) => {
    const spells = casting.spells.filter((spell) => spell.level === level);
    const text = spells.map(({ name, prepared }) => counted(name, prepared)).join(', ');
    return slots > 0 || text ? { level, slots, text } : [];
  });
