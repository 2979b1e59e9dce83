import type { Chapter } from '../../../engine/house-rule';
import { on } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { LastingArea } from '../../../model/lasting-area';
import type { Outcome, Power, Resolution } from '../../../model/power';
import { formatSpan, MINUTE } from '../../../model/time';
import { after, hasCome } from '../../creature/agenda';
import { named } from '../../creature/selection';
import { endEffect } from '../../creature/effects';
import type { NewEffect } from '../../points/effects';
import { fightEnding, leftFight, turnStarted } from '../../points/fight';
import { usePower } from '../powers/powers';
import { knownDc, provenanceOf, type Use } from '../powers/use';

const areasOf = (table: Table): LastingArea[] => table.state.areas ?? [];

export const areaById = (table: Table, id: string): LastingArea =>
  areasOf(table).find((area) => area.id === id) ?? refuse('That area is no longer there.');

/** Later saves have the DC of the casting, whatever becomes of the caster. */
export function withFixedDcs(use: Use): Power {
  const fixed = <Part extends Resolution>(part: Part): Part =>
    part.save ? { ...part, save: { ...part.save, dc: use.dc(part.save.dc) } } : part;
  const further = (outcome: Outcome) => (outcome.kind === 'save' ? fixed(outcome) : outcome);
  const { cases, persists, onUser, leftToDm, cost, ...power } = fixed(use.power);
  return {
    ...power,
    outcomes: power.outcomes.map(further),
    casterLevel: use.casterLevel,
    dc: use.power.dc ?? knownDc(use),
    cases: cases?.map(fixed),
    persists: persists && { ...persists, cases: persists.cases?.map(fixed) },
  };
}

/** Puts a power's area on the table with its targets inside, and returns its id. */
export function openArea(use: Use): string {
  const { table, power, targets } = use;
  const { rounds: lasts, follows } = power.persists ?? {};
  const rounds = lasts === undefined ? null : Math.max(1, use.duration(lasts));
  const id = table.newId('a');
  (table.state.areas ??= []).push({
    id,
    name: power.name,
    power: structuredClone(withFixedDcs(use)),
    provenance: structuredClone(provenanceOf(use)),
    inside: targets.map((target) => target.id),
    made: after(table, 0),
    next: after(table, 1),
    ends: rounds === null ? null : after(table, rounds),
    ...(follows && targets[0] && { follows: targets[0].id }),
  });
  table.log?.('plain', `${power.name} stays ${rounds === null ? 'until it is ended' : `for ${formatSpan(rounds)}`}.`);
  return id;
}

export function bindToArea(table: Table, effect: NewEffect, id: string): void {
  const { ends } = table.snapshot(areaById(table, id));
  effect.area = id;
  if (ends && (!effect.ends || effect.ends.at >= ends.at)) effect.ends = { ...ends };
}

function expose(table: Table, { id, provenance }: LastingArea, power: Power, creatures: Creature[]): void {
  const held = { casterLevel: provenance.casterLevel ?? 1, touches: 0 };
  usePower(table, null, power, creatures, { provenance, area: id, held });
}

function release(table: Table, creature: Creature, area: string): void {
  for (const effect of table.snapshot(creature.effects))
    if (effect.area === area) endEffect(table, creature, effect.id);
}

export function enterArea(table: Table, area: LastingArea, creature: Creature): void {
  area.inside.push(creature.id);
  table.log?.('plain', `${creature.name} enters ${area.name.toLowerCase()}.`);
  const cast = table.snapshot(area);
  expose(table, cast, cast.power, [creature]);
}

export function leaveArea(table: Table, area: LastingArea, creature: Creature): void {
  area.inside = area.inside.filter((id) => id !== creature.id);
  table.log?.('plain', `${creature.name} leaves ${area.name.toLowerCase()}.`);
  release(table, creature, area.id);
}

const insiders = (table: Table, { inside }: LastingArea) => inside.flatMap((id) => table.state.creatures[id] ?? []);

export function endArea(table: Table, id: string): void {
  const area = table.snapshot(areaById(table, id));
  table.state.areas = areasOf(table).filter((each) => each.id !== id);
  table.log?.('plain', `${area.name} ends.`);
  table.each(insiders(table, area), (creature) => release(table, creature, id));
}

function workAgain(table: Table, area: LastingArea): void {
  const { id, name, power, next } = area;
  areaById(table, id).next = { ...next, at: table.state.now + 1 };
  const { repeats, cases = power.cases } = power.persists ?? {};
  const isDue = ({ life, effects }: Creature) =>
    life !== 'dead' && (repeats === 'all' || !effects.some((effect) => effect.area === id));
  const creatures = repeats ? insiders(table, area).filter(isDue) : [];
  if (creatures.length === 0) return;
  table.log?.('plain', `${name} works on those inside it.`);
  expose(table, area, { ...power, cases }, creatures);
}

/** An area works, and ends, at the place in the order where it was made. */
export function runAreas(table: Table): void {
  if (!table.state.areas?.length) return;
  for (const area of [...table.snapshot(areasOf(table))]) {
    if (!areasOf(table).some(({ id }) => id === area.id)) continue;
    const adrift = area.follows !== undefined && !table.state.creatures[area.follows];
    if (adrift || (area.ends && hasCome(table.state, area.ends))) endArea(table, area.id);
    else if (hasCome(table.state, area.next)) workAgain(table, area);
  }
}

/** Whether it has anyone to work on round by round. */
const isBusy = (table: Table, area: LastingArea) =>
  !!area.power.persists?.repeats && insiders(table, area).some(({ life }) => life !== 'dead');

/** The next round in which an area works or ends. */
export const nextAreaRound = (table: Table): number =>
  Math.min(...areasOf(table).map((area) => (isBusy(table, area) ? area.next.at : (area.ends?.at ?? Infinity))));

/** Nobody stands in a deadly cloud for an hour unless the DM says so. */
export function clearAreas(table: Table): void {
  for (const area of areasOf(table).filter((each) => isBusy(table, each) && !each.follows)) {
    const creatures = insiders(table, area);
    const question = `Time passes with ${named(creatures)} in ${area.name.toLowerCase()}.`;
    if (table.choose(null, question, { leave: 'Step out first', stay: 'Stay in it' }) === 'leave')
      for (const creature of creatures) leaveArea(table, area, creature);
  }
}

/** The party steps out of whatever stays on the battlefield, and what has under a minute to run is let go. */
function leaveBattlefield(table: Table, area: LastingArea): void {
  const { party, now } = table.state;
  const carried = area.follows !== undefined && party.includes(area.follows);
  if (!carried && (area.follows || (area.ends && area.ends.at - now < MINUTE))) return endArea(table, area.id);
  for (const creature of insiders(table, area))
    if (!carried || !party.includes(creature.id)) leaveArea(table, area, creature);
}

export const areas: Chapter = {
  changes: [
    on(turnStarted, ({ table }) => runAreas(table)),
    on(leftFight, ({ table, creature }) => {
      for (const area of areasOf(table)) {
        if (area.follows === creature.id) {
          if (!table.state.party.includes(creature.id)) endArea(table, area.id);
        } else if (area.inside.includes(creature.id)) leaveArea(table, area, creature);
      }
    }),
    on(fightEnding, ({ table }) =>
      [...areasOf(table)].forEach(({ id }) => leaveBattlefield(table, areaById(table, id))),
    ),
  ],
};
