import { spendAction } from '../../fight/acting';
import type { Chapter } from '../../../engine/house-rule';
import { on, stage } from '../../../engine/points';
import type { Table } from '../../../engine/table';
import type { Creature, Effect } from '../../../model/creature';
import type { Outcome } from '../../../model/power';
import { HOUR } from '../../../model/time';
import { fightEnding, turnStarted } from '../../points/fight';
import { applyOutcomes } from '../powers/outcomes';
import { immunityTo } from '../powers/targeting';
import { beginUse } from '../powers/use';
import { rollSave } from '../../creature/statistics/checks';
import { after, hasCome, schedule } from '../../creature/agenda';
import { clockStarting, timePassed } from '../../points/time';
import { effectArriving, effectEnded } from '../../points/effects';
import { workingEffects } from '../../creature/antimagic';
import { endEffect } from '../../creature/effects';
import { isFromSpell, provenanceIn, saveTags } from '../../creature/provenance';

/** What an effect does later, it does as the power that left it. `instantaneous` is for what outlasts the effect. */
function bringAbout(table: Table, creature: Creature, effect: Effect, outcomes: Outcome[], instantaneous?: boolean) {
  const { key, name, origin, descriptors, casterLevel = 1 } = effect;
  const power = { key, name, origin, tags: descriptors, instantaneous, outcomes };
  const immunity = outcomes.length > 0 && immunityTo(table.stats(creature), { ...power, origin: undefined }, power);
  if (immunity) {
    table.log?.('plain', `${creature.name} is immune to ${immunity}: ${name} does nothing.`);
    return 0;
  }
  const options = { provenance: provenanceIn(effect), held: { casterLevel, touches: 0 } };
  return applyOutcomes(beginUse(table, null, power, [creature], options), creature, outcomes);
}

function recur(table: Table, creature: Creature, effect: Effect): void {
  if (!effect.eachTurn || creature.life === 'dead') return;
  const { save, outcomes } = effect.eachTurn;
  const held = creature.effects.find(({ id }) => id === effect.id);
  if (held?.turnsLeft) held.turnsLeft--;
  if (held && !workingEffects(creature).includes(held)) return;
  const tags = save && [...(effect.tags ?? []), ...saveTags(table, effect)];
  if (!save || !rollSave(table, creature, save.kind, save.dc ?? 10, effect.name.toLowerCase(), tags)) {
    const dealt = bringAbout(table, creature, effect, outcomes);
    if (held?.dealt !== undefined) held.dealt = dealt;
  } else if (save.ends) {
    endEffect(table, creature, effect.id);
    if (save.action) spendAction(table, creature, save.action);
  }
}

const hasTurnsLeft = ({ eachTurn, turnsLeft }: Effect) => Boolean(eachTurn && turnsLeft);
const isOpenEnded = ({ eachTurn, ends }: Effect) => Boolean(eachTurn && !ends);

/** Left to itself it would kill within minutes, so the DM says how long it has. One that a save ends needs no ruling. */
function setLimit(table: Table, creature: Creature, { id, name, eachTurn }: Effect): void {
  const held = creature.effects.find((each) => each.id === id);
  if (!held || eachTurn?.save?.ends) return;
  const rounds = table.number(creature, `${name}: rounds until it is stopped`, 0, { max: HOUR });
  if (rounds === 0) return endEffect(table, creature, id);
  held.ends = after(table, rounds);
  held.turnsLeft = rounds;
}

function awaitNextRound(table: Table, creature: Creature): void {
  if (creature.life === 'dead') return;
  for (const effect of table.snapshot(creature.effects).filter(isOpenEnded)) setLimit(table, creature, effect);
  const effect = table.snapshot(creature.effects).find((each) => hasTurnsLeft(each) || isOpenEnded(each));
  if (effect) schedule(table, creature, { kind: 'recurring', label: `${effect.name} goes on`, due: after(table, 1) });
}

/** With no turns to go by, an effect recurs until it has no more turns left than rounds. */
function recurByTheClock(table: Table, creature: Creature): void {
  for (const effect of table.snapshot(creature.effects).filter(isOpenEnded)) recur(table, creature, effect);
  const isBehind = (effect: Effect) =>
    hasTurnsLeft(effect) && (effect.turnsLeft ?? 0) > (effect.ends?.at ?? Infinity) - table.state.now;
  while (creature.life !== 'dead') {
    const effect = table.snapshot(creature.effects).find(isBehind);
    if (!effect) return;
    recur(table, creature, effect);
  }
}

function remind(table: Table, { name, effects }: Creature): void {
  for (const effect of effects.filter((each) => hasTurnsLeft(each) || isOpenEnded(each)))
    table.log?.('cue', `${effect.name} goes on for ${name} when the clock moves.`);
}

/** What an effect brings about each round, by turns in a fight and by the clock outside one, and when it ends. */
export const recurring: Chapter = {
  changes: [
    stage(effectArriving, 'alter', (arrival) => {
      const { table, effect } = arrival;
      if (effect?.eachTurn && effect.ends)
        arrival.effect = { ...effect, turnsLeft: Math.max(0, effect.ends.at - table.state.now) };
    }),
    on(turnStarted, ({ table, creature }) => {
      if (creature.effects.length > 0)
        for (const effect of table.snapshot(creature.effects)) recur(table, creature, effect);
    }),
    on(clockStarting, ({ table, creature }) => awaitNextRound(table, creature)),
    on(timePassed, ({ table, creature }) => recurByTheClock(table, creature)),
    on(effectEnded, ({ table, creature, effect }) => {
      if (!effect.afterwards || creature.life === 'dead') return;
      // Flames that are put out in time leave nothing behind.
      const escaped = effect.escape && effect.ends && !hasCome(table.state, effect.ends);
      if (!escaped) bringAbout(table, creature, effect, effect.afterwards, isFromSpell(effect) || undefined);
    }),
    // After the effects that end with the fight have gone.
    on(fightEnding, ({ table }) => table.state.party.forEach((id) => remind(table, table.creature(id))), 1),
  ],
};
