// Powers that their user can loose again in later rounds, such as call lightning.
import { offer, type Change } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import { after } from '../../creature/agenda';
import { addEffect, endEffect } from '../../creature/effects';
import { ELSEWHERE, provenanceIn } from '../../creature/provenance';
import { takeAction } from '../../fight/acting';
import { actions } from '../../points/offers';
import type { Switches } from '../../points/attacks';
import { withFixedDcs } from '../effects/areas';
import { announcePower } from './casting';
import { usePower } from './powers';
import { chooseTargets } from './target-limit';
import { provenanceOf, type Use } from './use';

/** The id of the feature that offers the action. */
export const USE_AGAIN = 'use-again';

const titled = (name: string, left?: number) => `${name.slice(0, 180)}${left === undefined ? '' : ` (${left} left)`}`;

/** A first use with no target takes none of its times. */
export function keepForLater(use: Use): void {
  const { table, user, power, targets } = use;
  if (!user || !power.again) return;
  const { label, rounds, times } = power.again;
  const points = times === undefined ? undefined : use.roll('uses', times).total - Math.min(1, targets.length);
  if (points !== undefined && points <= 0) return;
  addEffect(table, user, {
    key: `${power.key}-again`,
    name: titled(power.name, points),
    summary: `“${label}” is among its Actions.`,
    features: [{ id: USE_AGAIN, params: { choice: label, power: power.key } }],
    again: structuredClone(table.snapshot(withFixedDcs(use))),
    points,
    // A trap waits where it was laid.
    ...((times === '1' || power.duration?.discharged) && { tags: [ELSEWHERE] }),
    ends: rounds === undefined ? null : after(table, Math.max(1, use.duration(rounds))),
    ...provenanceOf(use),
  });
}

function useAgain(table: Table, user: Creature, key: string, selected: Creature[], switches?: Switches): void {
  const held = user.effects.find(({ again }) => again?.key === key) ?? refuse('That has ended.');
  const effect = table.snapshot(held);
  const { again, ...power } = effect.again ?? refuse('That has ended.');
  const ids = selected.map(({ id }) => id).filter((id) => selected.length > 1 || id !== user.id);
  if (ids.length === 0 && power.aim !== 'self') refuse(`Select whom ${power.name.toLowerCase()} is used on.`);
  const { targets } = chooseTargets(table, user, power, ids);
  takeAction(table, user, again?.action ?? 'standard', () => {
    if (held.points !== undefined) held.name = titled(power.name, --held.points);
    announcePower(table, user, power, targets);
    const cast = { casterLevel: effect.casterLevel ?? 1, touches: 0 };
    usePower(table, user, power, targets, { held: cast, provenance: provenanceIn(effect), switches });
    if (held.points === 0) endEffect(table, user, effect.id);
  });
}

export const offerAgain = ({ choice = 'Use it again', power }: Params): Change[] => [
  offer(actions, {
    id: `again-${power}`,
    label: choice,
    group: 'Held spell',
    targets: 'many',
    run: ({ table, creature, targets, switches }) => useAgain(table, creature, `${power}`, targets, switches),
  }),
];
