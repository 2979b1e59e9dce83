import { defineHouseRule, memory, type TimerContext } from '../../engine/house-rule';
import { offer, on } from '../../engine/points';
import { integer, rollTable } from '../../engine/settings';
import { term } from '../../engine/stacking';
import type { Table } from '../../engine/table';
import type { Creature, Effect } from '../../model/creature';
import type { Outcome } from '../../model/power';
import type { RollTable, TableRow } from '../../model/roll-table';
import type { Json } from '../../model/zod';
import { meleeWeapons, pick } from '../../rules/resolution/attacks/arms';
import { unarmedStrike } from '../../rules/resolution/attacks/blows';
import { rollAgain } from '../../rules/resolution/attacks/critical';
import { strikeResolved, type Strike } from '../../rules/points/attacks';
import { badges } from '../../rules/points/offers';
import { addCondition, endEffect } from '../../rules/creature/effects';
import { effectEnded } from '../../rules/points/effects';
import { healed } from '../../rules/points/injury';
import { killOutright } from '../../rules/creature/injury/death-effects';
import { die, isGone } from '../../rules/creature/injury/life';
import { tripCheck } from '../../rules/resolution/manoeuvres/footing';
import { armedSide, isSolid, isWithinSize, oppose, prepareManoeuvre } from '../../rules/resolution/manoeuvres/opposed';
import { breakables, disarmCheck, heldWeapons, sunderCheck } from '../../rules/resolution/manoeuvres/weapon-play';
import { usePower } from '../../rules/resolution/powers/powers';
import { succeeds } from '../../rules/creature/statistics/checks';
import { nonZero } from '../../rules/creature/statistics/numbers';
import { applyRow, rollOnTable, rowsFor } from '../../rules/resolution/roll-tables';
import { after, hasCome, schedule, unschedule } from '../../rules/creature/agenda';
import { criticalTable } from './critical-table';
import { criticalResult } from '../../rules/points/rolls';

const parts = new Map<string | undefined, 'face' | 'head'>([
  ['eye', 'face'],
  ['eyes', 'face'],
  ['knockout', 'head'],
  ['head', 'head'],
]);

/** How much more healing each wound needs, by its effect's id. */
const wounds = memory<Record<string, number>>('critical-effects', {});

function drawRow(strike: Strike, chart: RollTable): TableRow | undefined {
  const { table, creature, target, blow, bonus, armorClass } = strike;
  const tags = [blow.attack.range, ...blow.attack.types];
  const terms = nonZero(term(bonus.total, 'Attack bonus'), term(-armorClass.total, 'Armor Class'));
  for (let rerolls = 0; ; rerolls++) {
    const { row: rolled } = rollOnTable(table, creature, 'Critical table', chart, { tags, terms });
    const open = rowsFor(chart, tags)
      .filter(({ from }) => rolled && from <= rolled.from)
      .sort((one, other) => other.from - one.from);
    const row = pick(table, creature, `${rolled?.title}, or a lower result?`, open, ({ title }) => title);
    if (!row) return undefined;
    const result = { table, creature: target, strike, row, part: parts.get(row.key) ?? null, rerolls, reroll: false };
    if (!table.rules.pipe(criticalResult, result).reroll) return result.row;
  }
}

/** Returns false for a row that is no manoeuvre. */
function manoeuvre({ table, creature, target, blow }: Strike, { key }: TableRow): boolean {
  const foe = table.stats(target);
  const attempt = (possible: boolean, run: () => void) => {
    if (possible) run();
    else table.log?.('plain', `There is no way to ${key} ${target.name}.`);
    return true;
  };
  if (key === 'trip')
    return attempt(isSolid(foe) && isWithinSize(table, creature, target), () =>
      tripCheck(prepareManoeuvre(table, creature, target, 'trip')),
    );
  if (key === 'disarm')
    return attempt(heldWeapons(foe).length > 0, () =>
      disarmCheck(prepareManoeuvre(table, creature, target, 'disarm'), blow),
    );
  return (
    key === 'sunder' &&
    attempt(breakables(foe).length > 0, () => sunderCheck(prepareManoeuvre(table, creature, target, 'sunder'), blow))
  );
}

type Bleeding = { effect: string; outcomes: Outcome[] };

/** A wound bleeds by the clock rather than by turns, so that it goes on after the fight. */
function startBleeding(table: Table, creature: Creature, effect: Effect): void {
  const { eachTurn } = table.snapshot(effect);
  if (!eachTurn || eachTurn.save) return;
  delete effect.eachTurn;
  const { at, place = 0 } = after(table, 1);
  // Just ahead of the place where the wound ends, so that its last round bleeds too.
  const due = { at, place: place + 1e-9 };
  const data = { effect: effect.id, outcomes: eachTurn.outcomes } satisfies Bleeding;
  schedule(table, creature, { kind: 'open-wound', label: `${effect.name} bleeds`, due, data: data as Json });
}

function bleed({ table, creature, timer }: TimerContext): void {
  const { id, due, ...again } = table.snapshot(timer);
  const { effect, outcomes } = again.data as Bleeding;
  const wound = creature.effects.find((each) => each.id === effect);
  if (!wound) return;
  schedule(table, creature, { ...again, due: { ...due, at: table.state.now + 1 } });
  usePower(table, null, { key: wound.key, name: wound.name, outcomes }, [creature]);
}

function maim(strike: Strike, row: TableRow, healing: number | undefined): void {
  const { table, creature, target, bonus } = strike;
  const foe = table.stats(target);
  const parry = armedSide(table, target, creature, meleeWeapons(foe)[0] ?? unarmedStrike(foe));
  if (!foe.is('helpless') && oppose(table, row.title, { creature, bonus }, parry, 'attack') === null) return;
  const before = new Set(target.effects.map(({ id }) => id));
  const oneEyed = target.effects.some(({ key }) => key === 'eye-lost');
  applyRow(table, row, target, creature);
  if (row.key === 'head') killOutright(table, target, `${creature.name}’s critical hit`);
  if (row.key === 'eye' && oneEyed) addCondition(table, target, 'blinded', null);
  if (healing === undefined) return;
  for (const effect of target.effects) {
    if (before.has(effect.id)) continue;
    if (row.key === 'throat') effect.tags = [...(effect.tags ?? []), 'fatal'];
    startBleeding(table, target, effect);
    wounds.set(table, target, { [effect.id]: healing });
  }
}

function mend(table: Table, creature: Creature, amount: number): void {
  for (const [id, needed] of Object.entries(wounds.of(creature))) {
    if (needed <= 0) continue;
    wounds.set(table, creature, { [id]: needed - amount });
    if (needed <= amount) endEffect(table, creature, id);
  }
}

export const criticalEffects = defineHouseRule({
  id: 'critical-effects',
  title: 'Criticals that maim',
  kind: 'auto',
  presets: ['high-stakes'],
  book: 'A critical hit multiplies the damage and does nothing more.',
  says: () =>
    'After a critical hit comes a third attack roll. If it hits, the attacker rolls on the critical table, adding its attack bonus less the target’s AC, and may take any lower row. A trip, disarm or sunder follows its own rules, and any other result needs an opposed attack roll.',
  ruling:
    'A roll above the table counts as its top row. All healing counts towards closing a wound, even beyond full hit points. The helpless get no opposed roll.',
  settings: {
    chart: rollTable('Critical table', criticalTable),
    hamstring: integer('Healing that mends a hamstring', 20, { min: 1 }),
    gut: integer('Healing that closes a gut wound', 20, { min: 1 }),
    throat: integer('Healing that closes a throat wound', 40, { min: 1 }),
  },
  changes({ chart, ...needs }) {
    const healing = new Map<string | undefined, number>(Object.entries(needs));
    return [
      on(strikeResolved, (strike) => {
        if (strike.multiplier === 1 || strike.automatic || isGone(strike.target) || strike.blow.attack.damage === null)
          return;
        const third = rollAgain(strike, 'a telling blow');
        strike.table.log?.(
          'plain',
          'The third roll: ',
          third.result,
          succeeds(third) ? ', which hits.' : ', which misses.',
        );
        const row = succeeds(third) && drawRow(strike, chart);
        if (row && !manoeuvre(strike, row)) maim(strike, row, healing.get(row.key));
      }),
      on(healed, ({ table, creature, amount }) => mend(table, creature, amount.total)),
      on(effectEnded, ({ table, creature, effect: { id, name, tags, ends } }) => {
        if (!creature.ruleData['critical-effects']) return;
        delete creature.ruleData['critical-effects'][id];
        unschedule(creature, ({ kind, data }) => kind === 'open-wound' && (data as Bleeding).effect === id);
        if (ends && tags?.includes('fatal') && hasCome(table.state, ends)) die(table, creature, name.toLowerCase());
      }),
      offer(badges, ({ creature }) => {
        const needed = wounds.of(creature);
        const open = creature.effects.flatMap(({ id, name }) => (needed[id] ? `${name}: heal ${needed[id]}` : []));
        return open.join(', ') || null;
      }),
    ];
  },
  timers: () => ({ 'open-wound': bleed }),
});
