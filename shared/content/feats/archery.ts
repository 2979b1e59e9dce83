import { add, offer, on, stage } from '../../engine/points';
import { refuse } from '../../engine/refusal';
import { term } from '../../engine/stacking';
import { isGone } from '../../rules/creature/injury/life';
import { overrule } from '../../rules/fight/acting';
import {
  attackDeclared,
  attackSwitches,
  attackTerms,
  damageTerms,
  strikeResolved,
  swingPrepared,
  type AttackSwitch,
  type Declaration,
  type Swing,
} from '../../rules/points/attacks';
import { withinThirtyFeet } from '../../rules/resolution/attacks/circumstances';
import { iterativeCount } from '../../rules/resolution/attacks/routines';
import { takeStance } from '../../rules/resolution/attacks/stances';
import { landAgain } from '../../rules/resolution/attacks/weapon-damage';
import { fighterFeat } from './fighter-feat';

const isShot = ({ blow }: Swing) => blow.attack.range === 'ranged';

function shootRapidly(declared: Declaration): void {
  const { table, creature, blows } = declared;
  const [first] = blows;
  if (first?.attack.range !== 'ranged') return;
  if (!declared.full) refuse('Rapid Shot needs a full attack.');
  if (first.slow)
    overrule(table, creature, `${creature.name} cannot draw or load that weapon fast enough for Rapid Shot.`);
  takeStance(table, creature, 'rapid-shot', 'Rapid Shot', [{ stat: 'attack', amount: -2 }]);
  declared.blows = [first, ...blows];
}

const rapidShot: AttackSwitch = {
  id: 'rapid shot',
  label: 'Rapid Shot',
  range: 'ranged',
  addsBlow: true,
  changes: [stage(attackDeclared, 'stance', shootRapidly)],
};

function declareManyshot(declared: Declaration): void {
  const { table, creature, switches, blows } = declared;
  if (blows[0]?.attack.range !== 'ranged') return;
  const most = Math.max(2, iterativeCount(table.stats(creature)));
  if ((switches.manyshot ?? 0) > most) refuse(`${creature.name} can loose at most ${most} arrows at once.`);
  Object.assign(declared, { cost: 'standard', full: false, blows: blows.slice(0, 1) });
  declared.switches = { ...switches, [withinThirtyFeet.id]: 1 };
}

const manyshot: AttackSwitch = {
  id: 'manyshot',
  label: 'Manyshot arrows',
  range: 'ranged',
  most: 4,
  changes: [
    stage(attackDeclared, 'permission', declareManyshot),
    stage(swingPrepared, 'circumstances', (swing) => {
      // Asking for it at all means two.
      if (isShot(swing)) swing.missiles = Math.max(2, swing.switches.manyshot ?? 0);
    }),
    add(attackTerms, ({ missiles }) => missiles > 1 && term(-2 * missiles, 'Manyshot')),
    on(strikeResolved, (strike) => {
      for (let arrow = 1; strike.hit && arrow < strike.missiles && !isGone(strike.target); arrow++) landAgain(strike);
    }),
  ],
};

function ignoreObstacles(swing: Swing): void {
  if (!isShot(swing)) return;
  swing.cover = 0;
  if (swing.missChance < 50) swing.missChance = 0;
}

export const archeryFeats = [
  fighterFeat('Point Blank Shot', '+1 to hit and damage within 30 ft.', {
    changes(_, times) {
      const bonus = (swing: Swing) =>
        !!swing.switches[withinThirtyFeet.id] && isShot(swing) && term(times, 'Point Blank Shot');
      return [offer(attackSwitches, withinThirtyFeet), add(attackTerms, bonus), add(damageTerms, bonus)];
    },
  }),
  fighterFeat('Precise Shot', 'No −4 for shooting into melee.', {
    prerequisites: { feats: ['Point Blank Shot'] },
    changes: () => [
      add(attackTerms, (swing) => !!swing.switches['into melee'] && isShot(swing) && term(4, 'Precise Shot')),
    ],
  }),
  fighterFeat('Improved Precise Shot', 'Ignores cover and concealment short of total.', {
    prerequisites: { feats: ['Point Blank Shot', 'Precise Shot'], abilities: { dex: 19 }, bab: 11 },
    parts: [{ kind: 'flag', flag: 'shoots-into-grapples' }],
    changes: () => [stage(swingPrepared, 'circumstances', ignoreObstacles)],
  }),
  fighterFeat('Rapid Shot', 'One more shot in a full attack, and all at −2.', {
    prerequisites: { feats: ['Point Blank Shot'], abilities: { dex: 13 } },
    changes: () => [offer(attackSwitches, rapidShot)],
  }),
  fighterFeat('Manyshot', 'Several arrows as one standard action.', {
    prerequisites: { feats: ['Point Blank Shot', 'Rapid Shot'], abilities: { dex: 17 }, bab: 6 },
    changes: () => [offer(attackSwitches, manyshot)],
  }),
];
