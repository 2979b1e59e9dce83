import { on } from '../../../engine/points';
import { modifying } from '../../../model/passive-features';
import { MINUTE } from '../../../model/time';
import { after, runningFight } from '../../../rules/creature/agenda';
import { addEffect } from '../../../rules/creature/effects';
import { overrule } from '../../../rules/fight/acting';
import { stanceChosen } from '../../../rules/points/attacks';
import { effectEnded } from '../../../rules/points/effects';
import { giving, madeOf, plus, quality, reduction, words } from '../../characters/notation';
import { dailyPower, once } from '../features/levels';
import { feature } from '../features/notation';
import { ALL_ARMOR, MARTIAL, prestige, trapSenseEvery } from '../notation';
import { defensiveStance } from '../powers';

// prettier-ignore
export const dwarvenDefender = prestige('Dwarven Defender', 2, 'craft, listen, sense motive, spot', `${MARTIAL}, ${ALL_ARMOR}`, {
  summary: 'A dwarf who holds one spot against all comers.',
  alignments: words('LG, LN, LE'), prerequisites: { races: ['dwarf'], bab: 7, feats: words('Dodge, Endurance, Toughness') },
  traits: [giving('AC bonus', 1, plus('ceil(level / 3)', 'ac', 'dodge')), quality('Defensive stance'), quality('Uncanny dodge', 2), trapSenseEvery(4),
    madeOf('Damage reduction', 6, reduction('3 + 3 * (level >= 10)')), quality('Improved uncanny dodge', 6), quality('Mobile defense', 8)],
});

const windAfterwards = on(effectEnded, ({ table, creature, effect }) => {
  if (effect.key !== defensiveStance.key || creature.life === 'dead') return;
  const until = runningFight(table.state) ? { tags: ['encounter'], ends: null } : { ends: after(table, MINUTE) };
  addEffect(table, creature, {
    key: 'winded',
    name: 'Winded',
    features: [modifying([{ stat: 'str', amount: -2 }])],
    ...until,
  });
});

const standStill = on(stanceChosen, ({ table, creature, switches }) => {
  if (switches.charge && creature.effects.some(({ key }) => key === defensiveStance.key))
    overrule(table, creature, `${creature.name} is in a defensive stance, and cannot move.`);
});

export const dwarvenDefenderFeatures = [
  feature(
    'AC bonus',
    'A dwarven defender has a dodge bonus to Armor Class of +1, +2 from 4th level, +3 from 7th and +4 at 10th. A monk’s is the monk AC bonus.',
    { applied: true },
  ),
  feature(
    'Defensive stance',
    'A free action on his own turn, once a day for each odd level. He has +2 Strength, +4 Constitution, a +2 resistance bonus on saves and a +4 dodge bonus to Armor Class, but cannot leave the spot or use a skill that would shift him. The hit points from the higher Constitution are ordinary ones, and go with the stance. It lasts 3 rounds plus the raised Constitution modifier, or less if he wishes. Then he is winded, at −2 Strength, for the rest of the fight.',
    {
      combine: once,
      changes: (params) => [
        dailyPower(defensiveStance, params, (_, level) => params.amount ?? Math.ceil(level / 2)),
        windAfterwards,
        standStill,
      ],
    },
  ),
  feature('Mobile defense', 'He can take one 5-foot step each round and keep his defensive stance.'),
];
