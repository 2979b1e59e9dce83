import { toggle } from '../../engine/settings';
import type { Part } from '../../model/part';
import type { Step } from '../../model/step';
import { defineFromParts } from '../from-parts';
import { addTo, adjusting, at, hiddenCounter, instead, onlyIf, remember, setTo } from '../notation';

const FULL = [2, 4, 7, 11, 16, 24, 33, 44, 56, 72, 88, 104, 120, 136, 152, 168, 184, 200, 216, 232];
const HALF = [0, 0, 0, 0, 0, 1, 1, 1, 1, 4, 4, 9, 9, 10, 17, 20, 25, 26, 41, 48];
const PREPARED = 'max(1, 2 * spell_level - 1)';
const LATE = 'pick(spell_level, 2, 4, 5, 7)';

/** Each class's points by level, and the lowest caster level at which it casts a spell of some level. */
const classes: Record<string, [points: number[], lowest: string]> = {
  Bard: [
    [0, 0, 1, 5, 6, 9, 14, 17, 22, 29, 34, 41, 50, 57, 67, 81, 95, 113, 133, 144],
    'pick(spell_level + 1, 1, 2, 4, 7, 10, 13, 16)',
  ],
  Cleric: [FULL, PREPARED],
  Druid: [FULL, PREPARED],
  Paladin: [HALF, LATE],
  Ranger: [HALF, LATE],
  Sorcerer: [
    [3, 5, 8, 14, 19, 29, 37, 51, 63, 81, 97, 115, 131, 149, 165, 183, 199, 217, 233, 249],
    'if(spell_level < 2, 1, 2 * spell_level)',
  ],
  Wizard: [FULL, PREPARED],
};

const pay = (pool: string, cost: string, text: string): Step[] => [
  onlyIf(`${pool} < ${cost}`, [{ kind: 'object', text }]),
  addTo(pool, `-${cost}`),
];

function partsFor(name: string, [points, lowest]: (typeof classes)[string], dice: boolean): Part[] {
  const key = name.toLowerCase();
  const [pool, cantrips, level] = [`${key}_points`, `${key}_level_0_spells`, `casting_level_${key}`];
  const pooled = (title: string, size: string): Part => ({
    kind: 'pool',
    name: `${name} ${title}`,
    size,
    condition: `${level} > 0`,
    refill: at('rested'),
  });
  const boost: Step[] = [
    {
      kind: 'remember',
      name: 'Extra points for damage',
      amount: '0',
      most: `min(best_damage_level - ${lowest}, ${pool} - cost)`,
    },
    setTo('damage_boost', 'extra_points_for_damage'),
  ];
  const spell = [
    remember('Cost', '2 * slot_level - 1'),
    onlyIf('slot_level > highest_slot', [
      { kind: 'object', text: 'with that metamagic the spell is above its highest level.' },
    ]),
    ...(dice ? boost : []),
    ...pay(pool, dice ? '(cost + damage_boost)' : 'cost', 'too few spell points are left.'),
  ];
  const hasCantrips = points !== HALF;
  const cantrip = [...(dice ? [setTo('damage_boost', '0')] : []), ...pay(cantrips, '1', 'no 0-level spell is left.')];
  const afforded = `${pool} / (2 * slot_level - 1)`;
  const drained = `negative_levels * max(0, 2 * drained_slot_${key} - 1)`;
  const casts = `cast_as_${key} and ${level} > 0`;
  return [
    pooled(
      'points',
      `pick(${level}, ${points.join(', ')}) + 2 * bonus_levels_${key} - bonus_spells_${key} - ${drained}`,
    ),
    ...(hasCantrips ? [pooled('level 0 spells', `${3 + (points[0] ?? 0)}`)] : []),
    adjusting('spells-afforded/count', hasCantrips ? `if(slot_level = 0, ${cantrips}, ${afforded})` : afforded, casts),
    adjusting('metamagic-added/free', 'yes', casts),
    instead('slot-due', hasCantrips ? [onlyIf('slot_level = 0', cantrip, spell)] : spell, casts),
    ...(dice ? [adjusting('power-prepared/damage-level', `min(caster_level, ${lowest} + damage_boost)`, casts)] : []),
  ];
}

export const spellPoints = defineFromParts({
  id: 'spell-points',
  title: 'Spell points',
  kind: 'auto',
  presets: [],
  book: 'Each spell uses up a slot of its level.',
  says: ({ dice }) =>
    `A caster has spell points for each class, by its level and its ability score, and regains them by resting. It casts any spell that it has prepared or knows, as often as it can pay: twice the spell’s level less 1, with any metamagic, which is added as the spell is cast. Spells of level 0 are free, and can be cast 3 times a day plus the class’s points at 1st level.${dice ? ' A spell’s dice of damage count the lowest caster level that can cast it, and each extra point adds 1 to that, up to the caster’s own.' : ''}`,
  ruling:
    'Only the seven base classes that cast have points. Others, and monsters that cast without class levels, keep their slots. Each negative level takes the cost of the caster’s highest spell. Bonus points are what the bonus spells would cost, which is a few more than the source prints for scores of 32–33 and 38–39. These are left to the DM: points spent in the last 8 hours, a prestige class’s bonus spells, the points that a pearl of power restores, the ban on spells that recall spells, and the source’s options of free metamagic and of fatigue from casting.',
  excludes: ['wizard-free-casting'],
  settings: { dice: toggle('More dice of damage cost more points', true) },
  parts: ({ dice }) => [
    ...(dice ? [hiddenCounter('Damage boost')] : []),
    ...Object.entries(classes).flatMap(([name, figures]) => partsFor(name, figures, dice)),
  ],
});
