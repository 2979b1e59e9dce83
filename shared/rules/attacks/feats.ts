import type { Chapter } from '../../engine/house-rule';
import { add, offer, on, stage } from '../../engine/points';
import { refuse } from '../../engine/refusal';
import { term } from '../../engine/stacking';
import { actions } from '../creatures/offers';
import { takeAction } from '../fight/acting';
import { isGone } from '../injury/life';
import { chooseWeapon } from './arms';
import {
  attackDeclared,
  attackSwitches,
  attackTerms,
  hitScored,
  strikeResolved,
  type Declaration,
  type Strike,
  type Swing,
} from './points';
import { ifFeature, ifSwitched } from './rarities';
import { iterativeCount } from './routines';
import { takeStance } from './stances';
import { strikeAt } from './strike';
import { landAgain } from './weapon-damage';

/** How many arrows fly on one roll. Asking for Manyshot at all means two. */
export const arrows = ({ switches: { manyshot }, blow }: Swing) =>
  manyshot && blow.attack.range === 'ranged' ? Math.max(2, manyshot) : 0;

function declareManyshot(declared: Declaration): void {
  const { table, creature, switches, blows } = declared;
  if (!switches.manyshot || blows[0]?.attack.range !== 'ranged') return;
  const most = Math.max(2, iterativeCount(table.stats(creature)));
  if (switches.manyshot > most) refuse(`${creature.name} can loose at most ${most} arrows at once.`);
  Object.assign(declared, { cost: 'standard', full: false, blows: blows.slice(0, 1) });
  declared.switches = { ...switches, 'within 30 ft': 1 };
}

function deflect(strike: Strike): 'stop' | void {
  const { table, creature, target, blow, denied } = strike;
  if (blow.attack.range !== 'ranged' || denied || blow.attack.natural || blow.situation('spell')) return;
  const stats = table.stats(target);
  if (!stats.has('deflect arrows') || stats.has('deflected') || stats.is('flat-footed')) return;
  const question = `Does ${target.name} deflect ${creature.name}’s ${blow.attack.name.toLowerCase()}?`;
  if (table.choose(target, question, { yes: 'Yes', no: 'No' }) === 'no') return;
  takeStance(table, target, 'deflected', 'Deflected a missile', []);
  strike.hit = false;
  return 'stop';
}

export const combatFeats: Chapter = {
  changes: [
    offer(attackSwitches, {
      id: 'manyshot',
      label: 'Manyshot arrows',
      range: 'ranged',
      most: 4,
      when: (stats) => stats.has('manyshot'),
    }),
    ifSwitched(stage(attackDeclared, 'permission', declareManyshot)),
    ifSwitched(add(attackTerms, (swing) => arrows(swing) > 0 && term(-2 * arrows(swing), 'Manyshot'))),
    ifSwitched(
      on(strikeResolved, (strike) => {
        for (let arrow = 1; strike.hit && arrow < arrows(strike) && !isGone(strike.target); arrow++) landAgain(strike);
      }),
    ),
    ifFeature('deflect arrows', stage(hitScored, 'negate', deflect)),
    offer(actions, {
      id: 'whirlwind-attack',
      label: 'Whirlwind Attack',
      group: 'Attacks',
      summary: 'One blow at each selected foe, in place of a full attack.',
      targets: 'many',
      when: ({ stats }) => stats.has('whirlwind attack'),
      run({ table, creature, targets }) {
        const blow = chooseWeapon(table, creature);
        takeAction(table, creature, 'full-round', () => {
          for (const target of targets) if (target !== creature) strikeAt(table, creature, target, blow);
        });
      },
    }),
  ],
};
