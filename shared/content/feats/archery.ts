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
import { fighterFeat } from './notation';
import { launcherOf, weaponKinds } from '../../model/tables/weapons';
import { weapons } from '../items/arms';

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
  const { kind, traits } = blows[0].weapon;
  if (weaponKinds.has(kind) && !traits.includes('bow')) overrule(table, creature, 'Manyshot is for a bow and arrows.');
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

/** The weapon's own increment, or else the book's for its kind. */
function incrementOf({ creature, blow }: Swing): number | undefined {
  const own = creature.gear?.find(({ id }) => id === blow.attack.id)?.weapon;
  return (own ?? weapons.find(({ weapon }) => weapon?.like === blow.weapon.kind)?.weapon)?.range;
}

function farShotPenalty(swing: Swing) {
  const { table, creature, blow, switches } = swing;
  if (!isShot(swing) || blow.attack.touch) return null;
  const usual =
    incrementOf(swing) ?? table.number(creature, `${blow.attack.name}: range increment in feet`, 30, { min: 5 });
  const isLaunched = !!launcherOf(blow.weapon);
  const increment = usual * (isLaunched ? 1.5 : 2);
  const increments = Math.ceil((switches['far shot'] ?? 0) / increment);
  const most = isLaunched ? 10 : 5;
  if (increments > most) refuse(`Even with Far Shot, that weapon reaches only ${most * increment} ft.`);
  return increments > 1 && term(-2 * (increments - 1), `Range, in increments of ${increment} ft.`);
}

export const archeryFeats = [
  fighterFeat('Far Shot', 'Longer range increments.', {
    prerequisites: { feats: ['Point Blank Shot'] },
    text: 'A projectile weapon’s range increment is half as long again, and a thrown weapon’s is twice as long. Give the distance in the attack’s switch, and the penalty for range is worked out.',
    changes: () => [
      offer(attackSwitches, {
        id: 'far shot',
        label: 'Far Shot, feet away',
        range: 'ranged',
        most: 3000,
        changes: [add(attackTerms, farShotPenalty)],
      }),
    ],
  }),
  fighterFeat('Point Blank Shot', '+1 to hit and damage within 30 ft.', {
    text: '+1 on attack and damage rolls with a ranged weapon against a target within 30 feet.',
    changes(_, times) {
      const bonus = (swing: Swing) =>
        !!swing.switches[withinThirtyFeet.id] && isShot(swing) && term(times, 'Point Blank Shot');
      return [offer(attackSwitches, withinThirtyFeet), add(attackTerms, bonus), add(damageTerms, bonus)];
    },
  }),
  fighterFeat('Precise Shot', 'No −4 for shooting into melee.', {
    text: 'Shooting or throwing at a foe who is in melee is free of the usual −4.',
    prerequisites: { feats: ['Point Blank Shot'] },
    changes: () => [
      add(attackTerms, (swing) => !!swing.switches['into melee'] && isShot(swing) && term(4, 'Precise Shot')),
    ],
  }),
  fighterFeat('Improved Precise Shot', 'Ignores cover and concealment short of total.', {
    text: 'Ranged attacks ignore the bonus for cover and the miss chance for concealment, unless either is total. A shot into a grapple always goes at the one that it was aimed at.',
    prerequisites: { feats: ['Point Blank Shot', 'Precise Shot'], abilities: { dex: 19 }, bab: 11 },
    parts: [{ kind: 'flag', flag: 'shoots-into-grapples' }],
    changes: () => [stage(swingPrepared, 'circumstances', ignoreObstacles)],
  }),
  fighterFeat('Rapid Shot', 'One more shot in a full attack, and all at −2.', {
    text: 'A full attack with a ranged weapon has one more shot at the highest bonus. Every attack in that round is at −2.',
    prerequisites: { feats: ['Point Blank Shot'], abilities: { dex: 13 } },
    changes: () => [offer(attackSwitches, rapidShot)],
  }),
  fighterFeat('Manyshot', 'Several arrows as one standard action.', {
    text: 'As a standard action, two arrows fly at one target within 30 feet on a single roll at −4. With a base attack bonus of +11 it can be three at −6, and with +16 four at −8. Damage reduction and resistances meet each arrow. Only the first can carry precision damage or a critical hit.',
    prerequisites: { feats: ['Point Blank Shot', 'Rapid Shot'], abilities: { dex: 17 }, bab: 6 },
    changes: () => [offer(attackSwitches, manyshot)],
  }),
];
