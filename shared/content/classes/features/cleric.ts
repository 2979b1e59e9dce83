import { stage } from '../../../engine/points';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { classCalled } from '../../../rules/creature/classes';
import { overrule } from '../../../rules/fight/acting';
import { powerPrepared } from '../../../rules/points/powers';
import { once } from './levels';
import { feature } from './notation';

const OPPOSITES = { good: 'evil', evil: 'good', lawful: 'chaotic', chaotic: 'lawful' };

/** Whether the class that casts a spell is one that has this feature. */
export const castsWith = (stats: Stats, className: string | undefined, id: string): boolean =>
  !!className &&
  !!classCalled(stats, className)?.traits.some(({ features }) => features?.some((each) => each.id === id));

const barOpposedSpells = stage(powerPrepared, 'power', ({ table, creature, power, casting }) => {
  if (!table.log || !creature || power.origin !== 'spell') return;
  const stats = table.stats(creature);
  const [own, opposed] =
    Object.entries(OPPOSITES).find(([side, other]) => power.tags?.includes(other) && stats.answersTo(`vs ${side}`)) ??
    [];
  if (own && castsWith(stats, casting?.className, 'opposed-spells'))
    overrule(table, creature, `${creature.name} is ${own}, and cannot cast ${opposed} spells.`);
});

export const clericFeatures = [
  feature(
    'Aura',
    'To *detect evil* and its like, a cleric shines with the alignment of his god as strongly as his cleric level allows. One with no god does so for each alignment domain that he has.',
  ),
  feature(
    'Domains',
    'A cleric has two of his god’s domains, or any two that suit him if he has no god. Chaos, Evil, Good and Law are open only to a cleric of that alignment. Each gives a granted power. At each spell level from the 1st he has one more slot, for the spell of either domain. A domain spell that is not on the cleric list goes in that slot alone.',
    { applied: true },
  ),
  feature(
    'Spontaneous casting',
    'Cleric: A prepared spell, other than a domain spell, can be given up for a cure spell of its level or lower. A cleric who channels negative energy gets inflict spells instead. A good cleric cures and an evil one inflicts. A neutral one follows his god, or chooses once and for all, and the same choice decides between turning and rebuking.\n\nDruid: A prepared spell can be given up for *summon nature’s ally* of its level or lower.\n\nWith metamagic, either takes a full-round action.',
    { applied: true },
  ),
  feature(
    'Opposed spells',
    'A cleric or a druid cannot cast a chaotic, evil, good or lawful spell that is opposed to his own alignment, or to his god’s.',
    {
      combine: once,
      changes: () => [barOpposedSpells],
      left: ['The app knows the caster’s alignment, and not the god’s.'],
    },
  ),
];
