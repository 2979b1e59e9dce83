import { add, asOther, stage } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import { upTo } from '../../../model/armor-limits';
import type { Params } from '../../../model/feature';
import { modifierParts } from '../../../model/passive-features';
import { defenseTerms, swingPrepared, type Swing } from '../../../rules/points/attacks';
import { statistic } from '../../../rules/points/statistics';
import { plus, quality, words } from '../../characters/notation';
import { guarding, MOVING } from '../../feats/defense';
import { effectiveLevel, once } from '../features/levels';
import { feature } from '../features/notation';
import { feat, MARTIAL, prestige, written } from '../notation';

const unarmored = { condition: upTo('none') };

// prettier-ignore
export const duelist = prestige('Duelist', 4, 'balance, bluff, escape artist, jump, listen, perform, sense motive, spot, tumble', MARTIAL, {
  summary: 'An unarmored fencer, who lives by wit and speed.',
  prerequisites: { bab: 6, skills: { perform: 3, tumble: 5 }, feats: words('Dodge, Mobility, Weapon Finesse') },
  traits: [quality('Canny defense', 1, { ...unarmored, parts: modifierParts(plus('min(level, max(0, int))', 'ac', 'dodge')) }),
    quality('Improved reaction', 2, { parts: modifierParts(plus('2 + 2 * (level >= 8)', 'initiative')) }), quality('Enhanced mobility', 3, unarmored),
    quality('Grace', 4, { ...unarmored, parts: modifierParts(plus(2, 'ref', 'competence')) }), written('Precise strike', 5, 'precise strike +{floor(level / 5)}d6'),
    quality('Acrobatic charge', 6), quality('Elaborate parry', 7), feat('Deflect Arrows', 9)],
});

const strikePrecisely =
  ({ dice = '1d6' }: Params) =>
  (swing: Swing) => {
    const { table, creature, target, blow } = swing;
    const { shield, twoWeapons } = table.stats(creature).printed.carried;
    const suits =
      blow.attack.range === 'melee' &&
      !blow.attack.natural &&
      blow.grip !== 'two-handed' &&
      blow.attack.types.includes('piercing');
    if (suits && !shield && !twoWeapons && !table.stats(target).immuneTo('critical hits'))
      swing.extra = [...swing.extra, { name: 'precise strike', dice, vital: true }];
  };

const applied = true;
export const duelistFeatures = [
  feature(
    'Canny defense',
    'With a melee weapon in hand, and no armor or shield, she adds her Intelligence bonus to Armor Class, up to her duelist level. It is lost whenever her Dexterity bonus is.',
    { left: ['It is counted whether or not she holds a melee weapon.'] },
  ),
  feature('Improved reaction', '+2 on initiative, or +4 from 8th level, on top of Improved Initiative.', { applied }),
  feature(
    'Enhanced mobility',
    'With no armor or shield, she has a further +4 to Armor Class against attacks of opportunity for leaving a threatened square.',
    {
      changes: () => [asOther(add(defenseTerms, ({ switches }) => !!switches[MOVING] && term(4, 'Enhanced mobility')))],
    },
  ),
  feature('Grace', 'With no armor or shield, she has a +2 competence bonus on Reflex saves.', { applied }),
  feature(
    'Precise strike',
    'A light or one-handed piercing weapon deals 1d6 more, or 2d6 at 10th level, so long as she uses no shield and no second weapon. It does nothing to a creature that is immune to critical hits, and fortification can stop it.',
    {
      combine: once,
      changes: (params) => [stage(swingPrepared, 'circumstances', strikePrecisely(params))],
    },
  ),
  feature('Acrobatic charge', 'She can charge over difficult terrain, though the ground may still call for a check.'),
  feature(
    'Elaborate parry',
    'While she fights defensively or is on total defense, she has a further dodge bonus to Armor Class equal to her duelist level.',
    {
      changes: (params) => [
        add(
          statistic.ac,
          ({ stats }) => guarding(stats) && term(effectiveLevel(stats, params), 'Elaborate parry', 'dodge'),
        ),
      ],
    },
  ),
];
