// What the archmage and the hierophant share.
import { offer, stage, type Change } from '../../../engine/points';
import type { ClassChoice } from '../../../model/content';
import type { Params } from '../../../model/feature';
import { magicOf } from '../../../rules/character/spells/advancement';
import { classCalled } from '../../../rules/creature/classes';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { powerPrepared, scalingPowers } from '../../../rules/points/powers';
import { levelsAdded, readMetamagic } from '../../feats/metamagic';
import { asSpell, feature } from '../features/notation';
import { levelsFrom } from '../notation';

export const FIVE_LEVELS = levelsFrom(1, 5);

export const spellLikeChoices = (magic: 'arcane' | 'divine'): ClassChoice[] => [
  {
    name: 'Spell',
    levels: FIVE_LEVELS,
    options: [],
    chosen: 'Spell-like ability',
    of: 'spell',
    feature: 'permanent-spell',
  },
  {
    name: 'Slot that holds it',
    levels: FIVE_LEVELS,
    options: [],
    chosen: 'Spell-like ability',
    of: 'slot',
    slots: { change: -1, magic },
  },
];

export function isOfMagic(stats: Stats, className: string | undefined, magic: string): boolean {
  const characterClass = className && classCalled(stats, className);
  return !!characterClass && magicOf(characterClass) === magic;
}

/** A touch spell may be cast at a distance, with a ranged touch attack. */
export const reaching =
  (name: string) =>
  (_: Params, times: number): Change[] => [
    stage(powerPrepared, 'power', (use) => {
      const { table, creature, power, casting } = use;
      if (!casting || power.origin !== 'spell' || (power.range !== 'touch' && power.touch !== 'melee')) return;
      const feet = 30 * Math.min(2, times);
      if (
        power.touch &&
        table.choose(creature, `How is ${power.name.toLowerCase()} delivered?`, {
          reach: `${name}, up to ${feet} ft.`,
          touch: 'By hand',
        }) === 'touch'
      )
        return;
      use.power = { ...power, range: { feet }, ...(power.touch && { touch: 'ranged' }) };
    }),
  ];

const COSTS =
  'The spell’s XP cost is still paid, and a costly material component costs ten times its price in XP instead.';

/** A slot three levels higher than the spell doubles its uses, and one six higher triples them. */
const permanentSpell = ({ choice, slot, amount }: Params, times: number): Change[] =>
  !choice
    ? []
    : [
        offer(scalingPowers, (stats) => {
          const spell = asSpell(stats, choice, stats.sheet.casterLevel || stats.level);
          const spare = Number(slot ?? 0) - (spell.level ?? 9) - levelsAdded(readMetamagic(choice).feats);
          return {
            ...spell,
            leftToDm: [...(spell.leftToDm ?? []), COSTS],
            uses: times * (amount ?? (spare >= 6 ? 6 : spare >= 3 ? 4 : 2)),
          };
        }),
      ];

export const highMagicFeatures = [
  feature(
    'Spell power',
    'Spells are cast at 1 more caster level, for whatever goes by the level and for caster level checks. It gives no more spells. A hierophant can take it again, and it adds up. It costs an archmage a slot of 5th level.',
    {
      changes: (_, times) => [
        stage(powerPrepared, 'caster level', (use) => {
          if (use.power.origin === 'spell') use.casterLevel += times;
        }),
      ],
    },
  ),
  feature(
    'Spell-like ability',
    'One slot is given up for good, and a spell that fits it, with any metamagic, can be used twice a day as a spell-like ability. A slot three levels higher than it needs gives four uses, and one six higher gives six. It has no components. It can be taken again, for the same spell or another. It also costs an archmage a slot of 5th level.\n\nOn a sheet of totals, list it among the spell-like abilities.',
    {
      id: 'permanent-spell',
      covers: ['Permanent spell'],
      changes: permanentSpell,
      left: [COSTS],
    },
  ),
];
