import { asOther, offer, stage } from '../../engine/points';
import type { FeatureDefinition } from '../../features/definition';
import { chooseWeapon } from '../../rules/resolution/attacks/arms';
import { hitScored, type Strike } from '../../rules/points/attacks';
import { takeStance } from '../../rules/resolution/attacks/stances';
import { strikeAt } from '../../rules/resolution/attacks/strike';
import { actions } from '../../rules/points/offers';
import { takeAction } from '../../rules/fight/acting';

function deflect(strike: Strike): 'stop' | void {
  const { table, creature, target, blow, denied } = strike;
  if (blow.attack.range !== 'ranged' || denied || blow.attack.natural || blow.situation('spell')) return;
  const stats = table.stats(target);
  if (stats.features.has('deflected') || stats.is('flat-footed')) return;
  const question = `Does ${target.name} deflect ${creature.name}’s ${blow.attack.name.toLowerCase()}?`;
  if (table.choose(target, question, { yes: 'Yes', no: 'No' }) === 'no') return;
  takeStance(table, target, 'deflected', 'Deflected a missile', []);
  strike.hit = false;
  return 'stop';
}

export const combatFeatFeatures: FeatureDefinition[] = [
  { id: 'deflect-arrows', name: 'Deflect Arrows', changes: () => [asOther(stage(hitScored, 'negate', deflect))] },
  {
    id: 'whirlwind-attack',
    name: 'Whirlwind Attack',
    changes: () => [
      offer(actions, {
        id: 'whirlwind-attack',
        label: 'Whirlwind Attack',
        group: 'Attacks',
        summary: 'One blow at each selected foe, in place of a full attack.',
        targets: 'many',
        run({ table, creature, targets }) {
          const blow = chooseWeapon(table, creature);
          takeAction(table, creature, 'full-round', () => {
            for (const target of targets) if (target !== creature) strikeAt(table, creature, target, blow);
          });
        },
      }),
    ],
  },
];
