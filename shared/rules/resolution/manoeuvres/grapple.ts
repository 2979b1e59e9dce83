import type { Chapter } from '../../../engine/house-rule';
import { offer, on } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Term } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import { pick } from '../attacks/arms';
import { asTouch, singleBlows, unarmedStrike, withTerm, type ReadyBlow } from '../attacks/blows';
import { attackEnded, type Strike, type Declaration, type Switches } from '../../points/attacks';
import { iterativeCount } from '../attacks/routines';
import { prepareSwing, strikeAt } from '../attacks/strike';
import { dealWeaponDamage } from '../attacks/weapon-damage';
import { actionOnOne } from '../../fight/offers';
import { actions } from '../../points/offers';
import { overrule, takeAction } from '../../fight/acting';
import { rollD20 } from '../../creature/statistics/checks';
import { grappleBonus } from '../../creature/statistics/numbers';
import { skillBonus } from '../../creature/statistics/skills';
import type { Stats } from '../../creature/statistics/stats';
import { isGrappling, letGo, ONE_LIMB, opponentsOf, pin, takeHold, unpin } from './holds';
import { checkBody, isSolid, oppose, plus, provoke, prepareManoeuvre, type Side } from './opposed';
import { grappleWon } from '../../points/manoeuvres';
import type { ActionCost } from '../../points/fight';

function grappler(table: Table, creature: Creature, ...terms: Term[]): Side {
  const bonus = grappleBonus(table.stats(creature)) ?? refuse(`${creature.name} cannot grapple.`);
  return { creature, bonus: plus(bonus, ...terms) };
}

export const outwrestles = (table: Table, creature: Creature, target: Creature, ...terms: Term[]) =>
  oppose(table, 'Grapple check', grappler(table, creature, ...terms), grappler(table, target)) !== null;

const canBeHeld = (stats: Stats) => isSolid(stats) && grappleBonus(stats) !== null && !stats.hasFlag('cannot-be-held');

function squeeze(table: Table, creature: Creature, target: Creature, blow: ReadyBlow, lethal = false): void {
  if (blow.attack.damage !== null) {
    const swing = prepareSwing(table, creature, target, blow);
    if (lethal) swing.nonlethal = false;
    dealWeaponDamage(swing);
  }
  table.rules.fire(grappleWon, { table, creature, target });
}

function startGrapple(table: Table, creature: Creature, target: Creature, lit?: Switches): void {
  checkBody(table, creature, target, 'grapple');
  if (!canBeHeld(table.stats(target))) refuse(`${target.name} cannot be held.`);
  if (isGrappling(table.stats(creature), target)) refuse(`${creature.name} is already grappling ${target.name}.`);
  const blow = unarmedStrike(table.stats(creature));
  const manoeuvre = prepareManoeuvre(table, creature, target, 'grapple', { blow, lit });
  const seize = (later: Term) => {
    // Whoever is already in a grapple is grabbed without a roll.
    if (!table.stats(target).is('grappling')) {
      if (provoke(manoeuvre, 'tries to grapple') !== 'unhurt')
        return table.log?.('plain', 'The blow spoils the grapple.');
      const grab = asTouch(later.amount ? withTerm(blow, later) : blow, 'Grab');
      if (!strikeAt(table, creature, target, grab, manoeuvre.switches).hit) return;
    }
    if (!outwrestles(table, creature, target, later, ...manoeuvre.terms)) return;
    takeHold(table, creature, target);
    squeeze(table, creature, target, blow);
  };
  inPlaceOfAttack(table, creature, seize, manoeuvre.cost);
}

const grabs = ({ hit, leadsTo }: Strike) => hit && leadsTo.includes('grapple');

/** Offered once the blows are over, so that the hold does not hamper the rest of a full attack. */
function grabAfterHits({ table, creature, target, strikes }: Declaration): void {
  if (!strikes.some(grabs)) return;
  const [stats, victim] = [table.stats(creature), table.stats(target)];
  if (victim.is('unconscious') || stats.is('helpless') || !canBeHeld(victim)) return;
  if (!grappleBonus(stats) || isGrappling(stats, target)) return;
  const ways = { grab: 'Grab', limb: 'Hold with one limb, at −20', no: 'No' };
  const way = table.choose(creature, `Does ${creature.name} grab ${target.name}?`, ways);
  if (way === 'no') return;
  const loosely = term(way === 'limb' ? ONE_LIMB : 0, 'With one limb');
  const held = strikes.filter(grabs).find(() => outwrestles(table, creature, target, loosely));
  if (!held) return;
  takeHold(table, creature, target, [`held with ${held.blow.index}`], way === 'limb');
  table.rules.fire(grappleWon, { table, creature, target });
}

function crush(table: Table, creature: Creature, target: Creature, later: Term): void {
  const stats = table.stats(creature);
  const tags = stats.creature.effects.find(({ key, source }) => key === 'grapple' && source === target.id)?.tags;
  const blow = singleBlows(stats).find(({ index }) => tags?.includes(`held with ${index}`)) ?? unarmedStrike(stats);
  const kinds = { nonlethal: 'Nonlethal', lethal: 'Lethal, at −4' };
  const lethal = blow.situation('nonlethal') && table.choose(creature, 'What kind of damage?', kinds) === 'lethal';
  if (outwrestles(table, creature, target, later, term(lethal ? -4 : 0, 'Lethal damage')))
    squeeze(table, creature, target, blow, lethal);
}

/** One roll must beat every opponent's. The pinned first have to get out of the pin. */
function escape(table: Table, creature: Creature, later: Term): void {
  const stats = table.stats(creature);
  const pinners = opponentsOf(table, stats, 'pin');
  const opponents = pinners.length > 0 ? pinners : opponentsOf(table, stats);
  const wriggle = skillBonus(stats, 'escape artist');
  const wrestle = grappler(table, creature, later).bonus;
  // Escape Artist takes a standard action, so it can only be the turn's first try.
  const bonus = later.amount === 0 && wriggle.total > wrestle.total ? wriggle : wrestle;
  const free = stats.hasFlag('cannot-be-held') || beatsAll(table, { creature, bonus }, opponents);
  if (!free) return;
  if (pinners.length === 0) return opponents.forEach((other) => letGo(table, creature, other));
  unpin(table, creature);
  table.log?.('plain', `${creature.name} is out of the pin, and still grappling.`);
}

function beatsAll(table: Table, own: Side, opponents: Creature[]): boolean {
  const others = opponents.map((other) => grappler(table, other));
  if (others.length === 1) return oppose(table, 'Grapple check', own, others[0] as Side) !== null;
  const scores = table.each([own, ...others], ({ creature, bonus }) => {
    const { result } = rollD20(table, creature, 'check', 'Grapple check', bonus);
    table.log?.('plain', `${creature.name}’s grapple check: `, result, '.');
    return { total: result.total, bonus: bonus.total };
  });
  const [mine = { total: 0, bonus: 0 }, ...theirs] = scores;
  return theirs.every(({ total, bonus }) => (mine.total - total || mine.bonus - bonus) > 0);
}

/** A check in place of an attack. Later ones in a turn are at the lower bonuses, and make it a full round. */
function inPlaceOfAttack(
  table: Table,
  creature: Creature,
  check: (later: Term) => void,
  first: ActionCost = 'standard',
): void {
  const { fight } = table.state;
  const combatant = fight?.active === creature.id ? fight.combatants[creature.id] : undefined;
  const made = combatant?.grapples ?? 0;
  if (made >= iterativeCount(table.stats(creature)))
    overrule(table, creature, `${creature.name} has no attack left this turn.`);
  if (combatant) combatant.grapples = made + 1;
  takeAction(table, creature, made === 0 ? first : made === 1 ? 'move' : 'free', () =>
    check(term(-5 * made, 'A later attack')),
  );
}

/** Asks only if there are several. */
const chooseOpponent = (table: Table, creature: Creature): Creature =>
  pick(table, creature, 'Which opponent?', opponentsOf(table, table.stats(creature)), ({ name }) => name) ??
  refuse(`${creature.name} is grappling nobody.`);

function tryToPin(table: Table, creature: Creature, opponent: Creature, later: Term): void {
  if (!outwrestles(table, creature, opponent, later)) return;
  pin(table, creature, opponent);
  table.rules.fire(grappleWon, { table, creature, target: opponent });
}

function breakPin(table: Table, creature: Creature, opponent: Creature, later: Term): void {
  const isHeldDown = (other: Creature) => opponentsOf(table, table.stats(other), 'pin').includes(opponent);
  const victim =
    opponentsOf(table, table.stats(opponent)).find(isHeldDown) ?? refuse(`${opponent.name} has nobody pinned.`);
  if (outwrestles(table, creature, opponent, later)) unpin(table, victim);
}

function drag(table: Table, creature: Creature): void {
  const opponents = opponentsOf(table, table.stats(creature));
  const easy = opponents.length === 1 && opponents.every((other) => table.stats(other).is('pinned'));
  if (beatsAll(table, grappler(table, creature, term(easy ? 4 : 0, 'Pinned opponent')), opponents)) {
    table.log?.('cue', `${creature.name} moves the grapple up to half its speed.`);
  }
}

/** The pinned can only try to escape. */
const inGrapple = (id: string, label: string, run: (table: Table, creature: Creature) => void) =>
  offer(actions, {
    id,
    label,
    group: 'Grapple',
    when: ({ table, stats }) => opponentsOf(table, stats).length > 0 && (id === 'escape' || !stats.is('pinned')),
    run: ({ table, creature }) => run(table, creature),
  });

const againstOne = (move: typeof crush) => (table: Table, creature: Creature) =>
  inPlaceOfAttack(table, creature, (later) => move(table, creature, chooseOpponent(table, creature), later));

export const grappling: Chapter = {
  changes: [
    offer(
      actions,
      actionOnOne(
        {
          id: 'grapple',
          label: 'Grapple',
          group: 'Maneuvers',
          summary: 'A touch, then opposed grapple checks.',
          attacks: true,
          when: ({ stats }) => grappleBonus(stats) !== null,
        },
        startGrapple,
      ),
    ),
    inGrapple('grapple-damage', 'Damage the opponent', againstOne(crush)),
    inGrapple('pin', 'Pin', againstOne(tryToPin)),
    inGrapple('escape', 'Escape', (table, creature) =>
      inPlaceOfAttack(table, creature, (later) => escape(table, creature, later)),
    ),
    inGrapple('break-pin', 'Break another’s pin', againstOne(breakPin)),
    inGrapple('drag', 'Move the grapple', (table, creature) =>
      takeAction(table, creature, 'standard', () => drag(table, creature)),
    ),
    inGrapple('release', 'Let go', (table, creature) => letGo(table, creature, chooseOpponent(table, creature))),
    on(attackEnded, grabAfterHits, 1),
  ],
};
