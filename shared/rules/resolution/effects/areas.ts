import type { Chapter } from '../../../engine/house-rule';
import { on } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { LastingArea } from '../../../model/lasting-area';
import type { Outcome, Power, Resolution } from '../../../model/power';
import { formatSpan } from '../../../model/time';
import { after, hasCome } from '../../creature/agenda';
import { endEffect } from '../../creature/effects';
import type { NewEffect } from '../../points/effects';
import { fightEnding, leftFight, turnStarted } from '../../points/fight';
import { usePower } from '../powers/powers';
import { provenanceOf, type Use } from '../powers/use';

const areasOf = (table: Table): LastingArea[] => table.state.fight?.areas ?? [];

export const areaById = (table: Table, id: string): LastingArea =>
  areasOf(table).find((area) => area.id === id) ?? refuse('That area is no longer there.');

/** Later saves have the DC of the casting, whatever becomes of the caster. */
export function withFixedDcs(use: Use): Power {
  const fixed = <Part extends Resolution>(part: Part): Part =>
    part.save ? { ...part, save: { ...part.save, dc: use.dc(part.save.dc) } } : part;
  const further = (outcome: Outcome) => (outcome.kind === 'save' ? fixed(outcome) : outcome);
  const { cases, persists, onUser, ...power } = fixed(use.power);
  return {
    ...power,
    outcomes: power.outcomes.map(further),
    casterLevel: use.casterLevel,
    cases: cases?.map(fixed),
    persists: persists && { ...persists, cases: persists.cases?.map(fixed) },
  };
}

/** Puts a power's area on the table with its targets inside, and returns its id. Outside a fight it works only once. */
export function openArea(use: Use): string | undefined {
  const { table, power, targets } = use;
  const { fight } = table.state;
  if (!fight?.started || !power.persists) return undefined;
  const rounds = Math.max(1, use.duration(power.persists.rounds));
  const id = table.newId('a');
  (fight.areas ??= []).push({
    id,
    name: power.name,
    power: withFixedDcs(use),
    provenance: provenanceOf(use),
    inside: targets.map((target) => target.id),
    next: after(table, 1),
    ends: after(table, rounds),
  });
  table.log?.('plain', `${power.name} stays for ${formatSpan(rounds)}.`);
  return id;
}

export function bindToArea(table: Table, effect: NewEffect, id: string): void {
  const { ends } = table.snapshot(areaById(table, id));
  effect.area = id;
  if (!effect.ends || effect.ends.at >= ends.at) effect.ends = { ...ends };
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
  const { fight } = table.state;
  if (fight) fight.areas = areasOf(table).filter((each) => each.id !== id);
  table.log?.('plain', `${area.name} ends.`);
  table.each(insiders(table, area), (creature) => release(table, creature, id));
}

function workAgain(table: Table, area: LastingArea): void {
  const { id, name, power, next } = area;
  areaById(table, id).next = { ...next, at: next.at + 1 };
  const { repeats, cases = power.cases } = power.persists ?? {};
  const isDue = ({ life, effects }: Creature) =>
    life !== 'dead' && (repeats === 'all' || !effects.some((effect) => effect.area === id));
  const creatures = repeats ? insiders(table, area).filter(isDue) : [];
  if (creatures.length === 0) return;
  table.log?.('plain', `${name} works on those inside it.`);
  expose(table, area, { ...power, cases }, creatures);
}

/** An area works, and ends, at the place in the order where it was made. */
export const areas: Chapter = {
  changes: [
    on(turnStarted, ({ table }) => {
      if (!table.state.fight?.areas) return;
      for (const area of [...table.snapshot(areasOf(table))]) {
        if (hasCome(table.state, area.ends)) endArea(table, area.id);
        else if (hasCome(table.state, area.next)) workAgain(table, area);
      }
    }),
    on(leftFight, ({ table, creature }) => {
      for (const area of areasOf(table)) if (area.inside.includes(creature.id)) leaveArea(table, area, creature);
    }),
    on(fightEnding, ({ table }) => areasOf(table).forEach(({ id }) => endArea(table, id))),
  ],
};
