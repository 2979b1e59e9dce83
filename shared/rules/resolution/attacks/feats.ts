import type { Chapter } from '../../../engine/house-rule';
import { add, offer, on, stage } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { term } from '../../../engine/stacking';
import { isGone } from '../../creature/injury/life';
import {
  attackDeclared,
  attackSwitches,
  attackTerms,
  strikeResolved,
  type Declaration,
  type Swing,
} from '../../points/attacks';
import { ifSwitched } from './rarities';
import { iterativeCount } from './routines';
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
  ],
};
