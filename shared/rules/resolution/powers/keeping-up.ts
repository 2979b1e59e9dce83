// What a caster does about a spell over time: a long casting, concentration and dismissal.
import { lowerFirst, uniqBy } from 'es-toolkit';
import { offer, on, type Change } from '../../../engine/points';
import { creatureChanged, type Table } from '../../../engine/table';
import type { Creature, Effect } from '../../../model/creature';
import type { Provenance } from '../../../model/provenance';
import { formatSpan } from '../../../model/time';
import { after, hasCome } from '../../creature/agenda';
import { attach, detach, effectWith, endEffect } from '../../creature/effects';
import { ELSEWHERE, LASTING, provenanceIn } from '../../creature/provenance';
import { rollSkill } from '../../creature/statistics/skills';
import { hindrance, takeAction } from '../../fight/acting';
import { arrive } from '../../fight/arrivals';
import { endEverywhere } from '../../fight/summons';
import { effectEnded } from '../../points/effects';
import { actionBegun, leftFight } from '../../points/fight';
import { damaged, type TableContext } from '../../points/injury';
import { actions } from '../../points/offers';
import { concentrationDc } from '../../points/powers';
import { rested } from '../../points/rest';
import { pick } from '../attacks/arms';
import { endArea, withFixedDcs } from '../effects/areas';
import { usePower } from './powers';
import { summonOnce } from './summoning';
import { chooseTargets } from './target-limit';
import { provenanceOf, type Use } from './use';

/** The key of the effect that a busy caster bears, and the id of its feature. */
export const CONCENTRATING = 'keeping-up';

const busyWith = (creature: Creature) => effectWith(creature, CONCENTRATING);

/** `after` is the rounds for which the spell outlasts the concentration. */
function occupy(use: Use, user: Creature, details: Pick<Effect, 'name' | 'summary' | 'ends' | 'pending'>, after = 0) {
  const isOnCaster = use.power.aim === 'self' || use.power.area?.shape === 'cone';
  attach(use.table, user, {
    key: CONCENTRATING,
    features: [{ id: CONCENTRATING, params: { after } }],
    // Either way it outlasts death for a moment, so that its end is heard.
    tags: [isOnCaster && !details.pending ? LASTING : ELSEWHERE],
    ...structuredClone(provenanceOf(use)),
    ...details,
  });
}

/** Lets whatever a use leaves be ended as one, and has its user concentrate if it must. */
export function beginDuration(use: Use): void {
  const { table, user, power } = use;
  const { concentration, dismissible, rounds, after: more } = power.duration ?? {};
  if (!user || use.held || !(concentration || dismissible)) return;
  use.castingId ??= table.newId('s');
  if (concentration) concentrate(use, user, rounds, more);
}

function concentrate(use: Use, user: Creature, rounds?: string, more?: string): void {
  const { table, power } = use;
  const summary = 'It takes a standard action each round. End this effect to stop.';
  const ends = rounds ? after(table, Math.max(1, use.duration(rounds))) : null;
  const name = `Concentrating on ${lowerFirst(power.name)}`.slice(0, 200);
  occupy(use, user, { name, summary, ends }, more ? use.duration(more) : 0);
  table.log?.('plain', `${user.name} concentrates on it.`);
}

/** The spell takes effect just before its caster's turn, so many rounds on. */
export function beginLongCasting(use: Use, rounds: number): void {
  const { table, user, targets, form } = use;
  if (!user) return;
  use.castingId = table.newId('s');
  table.log?.('plain', `${user.name} will finish it in ${formatSpan(rounds)}, unless interrupted.`);
  summonOnce(use, rounds);
  const { onUser, name } = use.power;
  const power = structuredClone({ ...withFixedDcs(use), ...(onUser && { onUser }) });
  occupy(use, user, {
    name: `Casting ${lowerFirst(name)}`.slice(0, 200),
    summary: 'Damage calls for a Concentration check. Ending this effect gives the spell up.',
    ends: { at: table.state.now + rounds, turn: user.id },
    pending: { power, targets: targets.map(({ id }) => id), ...(form && { form }) },
  });
}

const bearersOf = (table: Table, { castingId }: Provenance): Creature[] =>
  Object.values(table.snapshot(table.state.creatures))
    .filter(({ effects }) => effects.some((effect) => effect.castingId === castingId))
    .map(({ id }) => table.creature(id));

const areasOf = (table: Table, { castingId }: Provenance) =>
  (table.state.areas ?? []).filter(({ provenance }) => provenance.castingId === castingId);

function finishCasting(table: Table, user: Creature, casting: Effect): void {
  if (!casting.pending) return;
  const { power, targets, form } = casting.pending;
  const { casterLevel = 1, castingId } = casting;
  table.log?.('plain', `${user.name} finishes ${lowerFirst(power.name)}.`);
  const awaited = bearersOf(table, casting).filter(({ id }) => table.state.fight?.combatants[id]?.arrival);
  const early = (casting.ends?.at ?? 0) - table.state.now;
  for (const { effects } of early > 0 ? awaited : [])
    for (const { ends, castingId: own } of effects) if (ends && own === castingId) ends.at -= early;
  if (awaited.length > 0) arrive(table, awaited);
  const present = targets.flatMap((id) => table.state.creatures[id] ?? []);
  usePower(table, user, power, present, { form, castingId, settledLevel: casterLevel });
}

/** Ends all that one casting left, but for what it did once and for all. */
export function endCasting(table: Table, casting: Provenance): void {
  if (casting.castingId === undefined) return;
  for (const { id } of areasOf(table, casting)) endArea(table, id);
  endEverywhere(table, ({ castingId, instantaneous }) => castingId === casting.castingId && !instantaneous);
}

function letRunOut(table: Table, casting: Effect): void {
  const rounds = Number(casting.features?.[0]?.params?.after ?? 0);
  if (rounds === 0) return endCasting(table, casting);
  for (const area of areasOf(table, casting)) area.ends = after(table, rounds);
  for (const { effects } of bearersOf(table, casting))
    for (const effect of effects)
      if (effect.castingId === casting.castingId && !effect.instantaneous) effect.ends ??= after(table, rounds);
}

function stop({ table, creature }: TableContext): void {
  const effect = busyWith(creature);
  if (effect) endEffect(table, creature, effect.id);
}

/** Nobody can cast one spell while busy with another. */
export function breakConcentration(table: Table, creature: Creature): void {
  const effect = creature.effects.length > 0 && busyWith(creature);
  if (!effect) return;
  const question = `${creature.name} is ${lowerFirst(effect.name)}.`;
  const ways = { stop: effect.pending ? 'Give that up' : 'Stop concentrating', both: 'Keep it up anyway' };
  // Whoever has answered this once in an action is not asked again.
  if (spared.get(table) === effect.id) return;
  if (table.choose(creature, question, ways) === 'stop') stop({ table, creature });
  else spared.set(table, effect.id);
}
const spared = new WeakMap<Table, string>();

export const whileConcentrating: Change[] = [
  on(actionBegun, ({ table, creature, cost }) => {
    if (cost === 'standard' || cost === 'full-round') breakConcentration(table, creature);
  }),
  on(damaged, ({ table, creature, lethal, nonlethal }) => {
    const effect = busyWith(creature);
    if (!effect || lethal + nonlethal === 0 || hindrance(table.stats(creature), 'standard')) return;
    const { dc } = table.rules.pipe(concentrationDc, { table, creature, cause: 'hurt' as const, dc: 10 });
    if (!rollSkill(table, creature, 'concentration', dc + lethal + nonlethal + (effect.spellLevel ?? 0)).made)
      stop({ table, creature });
  }),
  on(creatureChanged, (context) => {
    if (hindrance(context.table.stats(context.creature), 'standard')) stop(context);
  }),
  on(leftFight, stop),
  on(rested, stop),
  offer(actions, {
    id: 'finish-casting',
    label: 'Finish the spell now',
    group: 'Held spell',
    summary: 'Skips the rest of its casting time.',
    when: ({ creature }) => !!busyWith(creature)?.pending,
    run({ table, creature }) {
      const casting = table.snapshot(busyWith(creature)) as Effect;
      detach(table, creature, ({ id }) => id === casting.id);
      finishCasting(table, creature, casting);
    },
  }),
  offer(actions, {
    id: 'aim-casting',
    label: 'Aim the spell at the selected',
    group: 'Held spell',
    summary: 'Its targets are settled only as it takes effect.',
    targets: 'many',
    when: ({ creature }) => !!busyWith(creature)?.pending?.targets.length,
    run({ table, creature, targets }) {
      const pending = busyWith(creature)?.pending;
      const ids = targets.map(({ id }) => id);
      if (pending) pending.targets = chooseTargets(table, creature, pending.power, ids).targets.map(({ id }) => id);
    },
  }),
];

interface Dismissible extends Provenance {
  name: string;
}

function dismissibleBy({ state, snapshot }: Table, { id }: Creature): Dismissible[] {
  const isOwn = ({ source, dismissible, castingId }: Provenance) => !!dismissible && source === id && !!castingId;
  const found: Dismissible[] = [];
  for (const { name, provenance } of state.areas ?? []) if (isOwn(provenance)) found.push({ ...provenance, name });
  for (const bearer of Object.values(snapshot(state.creatures)))
    for (const effect of bearer.effects)
      if (isOwn(effect) && !effect.instantaneous && effect.key !== CONCENTRATING)
        found.push({ ...provenanceIn(effect), name: `${effect.name}: ${bearer.name}` });
  return uniqBy(found, ({ castingId }) => castingId);
}

export const keepingUp: Change[] = [
  on(effectEnded, ({ table, creature, effect }) => {
    if (effect.key !== CONCENTRATING) return;
    const isDone = effect.ends && hasCome(table.state, effect.ends);
    if (effect.pending && isDone) return finishCasting(table, creature, effect);
    if (effect.pending) table.log?.('harm', `${creature.name} loses ${lowerFirst(effect.pending.power.name)}.`);
    letRunOut(table, effect);
  }),
  offer(actions, {
    id: 'dismiss-spell',
    label: 'Dismiss a spell',
    group: 'Magic',
    summary: 'A standard action that provokes nothing.',
    when: ({ table, creature }) => dismissibleBy(table, creature).length > 0,
    run({ table, creature }) {
      const spell = pick(table, creature, 'Which spell?', dismissibleBy(table, creature), ({ name }) => name);
      if (spell) takeAction(table, creature, 'standard', () => endCasting(table, spell));
    },
  }),
];
