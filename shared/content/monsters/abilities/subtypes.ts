// What a subtype does that is no defence. A sheet has the feature of each of its subtypes.
import { on, stage } from '../../../engine/points';
import type { FeatureDefinition } from '../../../features/definition';
import { flagged } from '../../../model/flags';
import { modifierParts } from '../../../model/passive-features';
import { after, nextTurnOf, runningFight } from '../../../rules/creature/agenda';
import { addCondition, attach } from '../../../rules/creature/effects';
import { isGone } from '../../../rules/creature/injury/life';
import { isLiving } from '../../../rules/creature/injury/thresholds';
import { rollSave } from '../../../rules/creature/statistics/checks';
import { strikeResolved, type Strike } from '../../../rules/points/attacks';
import { lifeJudged } from '../../../rules/points/injury';
import { usualDc } from '../save-dcs';
import { ability } from './ability';
import { effectOn } from './toolkit';

/** A swarm's crawling bodies sicken whoever they hurt, unless its attack has a rider of its own for that. */
function distract({ table, creature, target, blow, dealt, automatic }: Strike): void {
  if (!automatic || dealt === 0 || isGone(target) || !isLiving(table.stats(target))) return;
  if (runningFight(table.state) && !effectOn(target, 'in-a-swarm'))
    attach(table, target, {
      key: 'in-a-swarm',
      name: 'In a swarm',
      features: [{ id: 'in-a-swarm' }],
      tags: ['fight'],
      ends: nextTurnOf(table, creature),
    });
  if (blow.attack.riders.some(({ key }) => key === 'distraction')) return;
  const swarm = table.stats(creature);
  const dc = usualDc({ ...swarm.sheet, abilities: { ...swarm.sheet.abilities, con: swarm.score('con') } }, 'con', {
    key: 'distraction',
  });
  if (!rollSave(table, target, 'fort', dc, 'distraction')) addCondition(table, target, 'nauseated', after(table, 1));
}

export const distraction = ability({
  name: 'Distraction',
  nature: 'Ex',
  playedBy: 'book',
  description:
    'A living creature that a swarm covers and can hurt makes a Fortitude save or is nauseated for 1 round. The DC is 10 + half the swarm’s Hit Dice + its Constitution modifier. Casting in a swarm takes a Concentration check at DC 20 + the spell’s level, and a skill that needs patience takes one at DC 20.',
});

const breakUp = stage(lifeJudged, 'judge', (judged) => void (judged.hp <= 0 && (judged.life = 'out')));
const hardy = modifierParts([{ stat: 'saves', type: 'racial', amount: 4, when: ['poison'] }]);

export const subtypeFeatures: FeatureDefinition[] = [
  { id: 'subtype:swarm', name: 'Swarm', changes: () => [on(strikeResolved, distract), breakUp] },
  { id: 'subtype:angel', name: 'Angel', parts: hardy },
  { id: 'subtype:archon', name: 'Archon', parts: hardy },
  { id: 'subtype:incorporeal', name: 'Incorporeal', parts: flagged('moves-well-blind') },
];
