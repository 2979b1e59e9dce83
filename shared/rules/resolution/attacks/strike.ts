import { stack } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Breakdown, Term } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import { hindrance, takeAction } from '../../fight/acting';
import { armorClass, offGuard } from '../../creature/statistics/armor-class';
import { fullStop, rollD20, succeeds } from '../../creature/statistics/checks';
import type { D20Roll } from '../../points/statistics';
import { hasLost } from './arms';
import { attackBonus, type ReadyBlow } from './blows';
import { isDown } from './features';
import {
  attackDeclared,
  attackEnded,
  attackTerms,
  defenseTerms,
  hitScored,
  missChanceRolled,
  stanceChosen,
  strikeResolved,
  swingPrepared,
  weaponLoaded,
  naturalOne,
  type Declaration,
  type Strike,
  type Swing,
  type Switches,
} from '../../points/attacks';
import { switchedChanges } from './switches';
import { showStrike, sumUp } from './summary';
import { land } from './weapon-damage';

/** The tags that hold on one side of a swing, with `vs …` the creature on the other. */
const situationAgainst = (swing: Swing, other: Creature, tag: string) =>
  swing.blow.situation(tag) ||
  (swing.switches[tag] ?? 0) > 0 ||
  swing.tags.includes(tag) ||
  swing.table.stats(other).answersTo(tag);

const NO_MANOEUVRES = [] as const;

export function prepareSwing(
  table: Table,
  creature: Creature,
  target: Creature,
  given: ReadyBlow,
  switches: Switches = {},
): Swing {
  const defender = table.stats(target);
  const blow =
    given.attack.range === 'ranged' ? table.rules.pipe(weaponLoaded, { table, creature, blow: given }).blow : given;
  const { attack } = blow;
  const swing: Swing = {
    table,
    creature,
    target,
    blow,
    switches,
    switched: switchedChanges(table.stats(creature), switches),
    situation: (tag) => situationAgainst(swing, target, tag),
    tags: [],
    touch: attack.touch,
    automatic: false,
    denied: offGuard(defender),
    threat: attack.threat,
    criticalMultiplier: attack.multiplier,
    criticalProof: defender.immuneTo('critical hits') || blow.situation('manoeuvre'),
    beheads: false,
    damageMultiplier: 1,
    extra: attack.extra,
    countsAs: [],
    nonlethal: attack.properties.includes('nonlethal'),
    missChance: defender.defenses.missChance,
    cover: 0,
    missiles: 1,
    leadsTo: NO_MANOEUVRES,
  };
  return table.rules.pipe(swingPrepared, swing);
}

export const swingBonus = (swing: Swing, extra: Term[] = []): Breakdown =>
  attackBonus(
    swing.table.stats(swing.creature),
    swing.blow,
    swing.situation,
    swing.table.rules.gather(attackTerms, swing, extra),
  );

export function defenseAgainst(swing: Swing): Breakdown {
  const { table, creature, target } = swing;
  return armorClass(
    table.stats(target),
    swing.touch,
    swing.denied,
    (tag) => situationAgainst(swing, creature, tag),
    table.rules.gather(defenseTerms, swing),
  );
}

function slipsAway({ table, creature, target, blow, missChance }: Strike): boolean {
  if (missChance <= 0) return false;
  const chance = { table, creature, target, blow, percent: missChance, tries: 1 };
  const { percent, tries } = table.rules.pipe(missChanceRolled, chance);
  if (percent <= 0) return false;
  const label = `${blow.attack.name}: miss chance`;
  for (let tried = 0; tried < tries; tried++) {
    const roll = table.roll({ by: creature, label, sides: 100, against: `above ${percent}` });
    const missed = roll.amount <= percent;
    table.log?.('plain', 'Miss chance: ', stack([roll]), ` against ${percent}%${missed ? ', and it misses.' : '.'}`);
    if (!missed) return false;
  }
  return true;
}

/** Stands for the die of a blow that needs none. */
const noRoll = ({ table, creature, blow }: Swing, result: Breakdown): D20Roll => ({
  table,
  creature,
  kind: 'attack',
  label: blow.attack.name,
  natural: 0,
  result,
  needs: null,
});

/** With `critical`, a hit is a critical one without a roll. */
export function resolveSwing(swing: Swing, critical = false): Strike {
  const { table, creature, target, blow, automatic } = swing;
  const firstLine = table.lines.length;
  const { life } = target;
  const bonus = swingBonus(swing);
  const defense = defenseAgainst(swing);
  const roll = automatic
    ? noRoll(swing, bonus)
    : rollD20(table, creature, 'attack', blow.attack.name, bonus, defense.total, target, swing);
  // Field by field, which is several times quicker than `Object.assign`.
  const strike = swing as Strike;
  strike.bonus = bonus;
  strike.armorClass = defense;
  strike.roll = roll;
  strike.hit = automatic || succeeds(roll);
  strike.critical = critical;
  strike.multiplier = critical ? swing.criticalMultiplier : 1;
  strike.dealt = 0;
  strike.endsRoutine = false;
  if (table.log) {
    const verdict = `${creature.name}’s ${blow.attack.name.toLowerCase()} ${strike.hit ? 'hits' : 'misses'} ${target.name}`;
    if (automatic) table.log('plain', `${verdict} without a roll.`);
    else
      table.log(
        'plain',
        `${verdict}: `,
        roll.result,
        ` against ${swing.touch ? 'touch ' : ''}AC `,
        defense,
        fullStop(roll),
      );
  }
  if (strike.hit && !automatic) strike.hit = !slipsAway(strike);
  if (strike.hit) table.rules.pipe(hitScored, strike);
  if (strike.hit) land(strike);
  if (table.log && target.life === life) strike.lines = table.lines.slice(firstLine);
  if (table.log) showStrike(strike);
  table.settle();
  table.rules.fire(strikeResolved, strike);
  if (roll.natural === 1 && !strike.hit && !table.stats(creature).hasFlag('never-fumbles'))
    table.rules.decide(naturalOne, strike);
  return strike;
}

export const strikeAt = (
  table: Table,
  creature: Creature,
  target: Creature,
  blow: ReadyBlow,
  switches: Switches = {},
): Strike => resolveSwing(prepareSwing(table, creature, target, blow, switches));

const declaration = (
  table: Table,
  creature: Creature,
  target: Creature,
  blows: readonly ReadyBlow[],
  switches: Switches,
  full: boolean,
): Declaration => ({
  table,
  creature,
  target,
  blows,
  switches,
  switched: switchedChanges(table.stats(creature), switches),
  full,
  cost: full ? 'full-round' : 'standard',
  strikes: [],
});

/**
 * Sets a creature for an attack roll that is no attack action, such as a trip's. It takes up the stances among the
 * switches, and returns those that go into the roll, with what the action then costs.
 */
export function chooseStance(
  table: Table,
  creature: Creature,
  target: Creature,
  blow: ReadyBlow,
  switches: Switches = {},
): Pick<Declaration, 'switches' | 'cost'> {
  const declared = declaration(table, creature, target, [blow], switches, false);
  table.rules.fire(stanceChosen, declared);
  return { switches: declared.switches, cost: declared.cost };
}

/**
 * Makes the blows in turn, and stops when the target falls. A full attack takes a full round. `from` carries on a full
 * attack after the blows already made. Returns how many have been made if the fall left some over, or else null.
 */
export function attack(
  table: Table,
  creature: Creature,
  target: Creature,
  blows: readonly ReadyBlow[],
  switches: Switches = {},
  { full = blows.length > 1, from = 0 } = {},
): number | null {
  const declared = declaration(table, creature, target, blows, switches, full);
  table.rules.pipe(attackDeclared, declared);
  if (declared.blows.length === 0) return null;
  const { strikes } = declared;
  const standing = !isDown(table.stats(target));
  const able = !hindrance(table.stats(creature), 'standard');
  let fell = false;
  takeAction(table, creature, from > 0 ? 'free' : declared.cost, () => {
    for (let index = from; index < declared.blows.length && !fell; index++) {
      const blow = declared.blows[index] as ReadyBlow;
      if (strikes.length > 0 && hasLost(table.stats(creature), blow.id)) continue;
      const strike = strikeAt(table, creature, target, blow, declared.switches);
      strikes.push(strike);
      if (strike.endsRoutine || (able && hindrance(table.stats(creature), 'standard'))) break;
      fell = target.life === 'dead' || (standing && isDown(table.stats(target)));
    }
    if (table.log) sumUp(declared);
    table.rules.fire(attackEnded, declared);
  });
  return fell && from + strikes.length < declared.blows.length ? from + strikes.length : null;
}
