import { add, offer } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import { skillTitle } from '../../../model/tables/skills';
import { nonZero } from '../../../rules/creature/statistics/numbers';
import { rollSkill } from '../../../rules/creature/statistics/skills';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { actionOnOne } from '../../../rules/fight/offers';
import { damageTerms } from '../../../rules/points/attacks';
import { actions } from '../../../rules/points/offers';
import { pick } from '../../../rules/resolution/attacks/arms';
import { isOfKind } from '../../../rules/resolution/attacks/features';
import { cannotSee } from '../../../rules/resolution/attacks/sight';
import { feature, GROUP } from './notation';

const IDS = ['favored-enemy', 'favoured-enemy'] as const;
const SKILLS = ['bluff', 'listen', 'sense motive', 'spot', 'survival'];

/** The subtypes that are favored only among one type, so that `evil` is a kind of outsider and no alignment. */
const WITHIN: Record<string, string[]> = {
  Humanoid: ['aquatic', 'reptilian'],
  Outsider: ['air', 'chaotic', 'earth', 'evil', 'fire', 'good', 'lawful', 'native', 'water'],
};

function isFavored(foe: Stats, written: string): boolean {
  const kind = written.replace(/\b(?<!monstrous )(humanoid|outsider)s?\b|[()[\],]/g, '').trim() || written;
  const [type] = Object.entries(WITHIN).find(([, subtypes]) => subtypes.includes(kind)) ?? [];
  return type ? foe.sheet.type === type && foe.sheet.subtypes.includes(kind) : isOfKind(foe, kind);
}

/** A foe that is of two favored kinds brings the higher bonus alone. */
function bestBonus(stats: Stats, foe: Stats): number {
  let best = 0;
  for (const id of IDS)
    for (const { choice = '', amount = 2 } of stats.features.paramsOf(id))
      if (isFavored(foe, choice)) best = Math.max(best, amount);
  return best;
}

/** The bonus to damage, which needs a body that can be seen. */
export function favoredEnemyBonus(stats: Stats, foe: Stats): number {
  const best = bestBonus(stats, foe);
  return best > 0 && (foe.is('incorporeal') || (foe.is('invisible') && cannotSee(stats, foe))) ? 0 : best;
}

const checkAgainstFoe = actionOnOne(
  {
    id: 'favored-enemy',
    label: 'Skill against a favored enemy',
    group: GROUP,
    summary: 'Bluff, Listen, Sense Motive, Spot or Survival, against the selected creature.',
  },
  (table, creature, target) => {
    const skill = pick(table, creature, 'Which skill?', SKILLS, skillTitle) ?? 'spot';
    const bonus = term(bestBonus(table.stats(creature), table.stats(target)), 'Favored enemy');
    rollSkill(table, creature, skill, null, [], nonZero(bonus));
  },
);

const applied = true;
export const rangerFeatures = [
  feature(
    'Favored enemy',
    'Against one kind of creature he has +2 on weapon damage and on Bluff, Listen, Sense Motive, Spot and Survival. At 5th level and every fifth after it he adds another kind, and raises the bonus against any one kind by 2. A kind is a creature type, or one subtype of humanoid or outsider. A creature of two favored kinds brings the higher bonus only.\n\nThe damage is added by itself. For a skill, select the creature and use the action.',
    {
      aliases: [IDS[1]],
      combine: () => [{}],
      changes: () => [
        add(damageTerms, ({ table, creature, target }) =>
          term(favoredEnemyBonus(table.stats(creature), table.stats(target)), 'Favored enemy'),
        ),
        offer(actions, checkAgainstFoe),
      ],
    },
  ),
  feature(
    'Combat style',
    'At 2nd level he chooses archery or two weapons. He has that style’s feats without their prerequisites, but only in light armor or none.\n\n|Level|Archery|Two weapons\n|2|Rapid Shot|Two-Weapon Fighting\n|6|Manyshot|Improved Two-Weapon Fighting\n|11|Improved Precise Shot|Greater Two-Weapon Fighting',
    { applied, covers: ['Improved combat style', 'Combat style mastery'] },
  ),
  feature(
    'Swift tracker',
    'He follows tracks at his full speed with no penalty, in place of −5, and at double speed with −10, in place of −20.',
    { applied },
  ),
  feature('Camouflage', 'In any natural terrain he can hide without cover or concealment.'),
  feature(
    'Hide in plain sight',
    'The character can hide even while being watched.\n\nRanger: From 17th level, in any natural terrain.\n\nAssassin and shadowdancer: Within 10 feet of any shadow but their own, with nothing to hide behind. For them it is supernatural.',
  ),
];
