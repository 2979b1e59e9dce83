import { conditions } from '../content/conditions';
import type { Ruleset } from '../engine/ruleset';
import type { Combatant, Fight, State } from '../model/state';
import { formatDate } from '../model/time';
import type { ConditionId } from '../model/vocabulary';
import { plural, sentenceCase } from '../model/words';
import { orderOf } from '../rules/fight/order';
import { seenAs } from '../rules/fight/publicity';
import { isGone } from '../rules/injury/life';
import { creatureView, type CreatureView } from './creature-view';

/** Everything here is built field by field, so whatever is not added on purpose stays secret. */
export interface PublicCreature {
  id: number;
  name: string;
  side: 'party' | 'foe';
  /** A key of `pictures`. */
  portrait: string | null;
  health: string;
  down: boolean;
  /** Only the party's. */
  hp: { current: number; max: number } | null;
  /** `ends` is a round on the clock, and null on a foe or where there is no end. */
  effects: { name: string; ends: number | null }[];
}

export interface PlayersView {
  title: string;
  /** Empty during a fight. */
  date: string;
  /** The clock as the players last saw it move. */
  now: number;
  curtain: { kind: 'blank' } | { kind: 'picture'; picture: string } | null;
  /** In the order of the fight, or the party when there is none. */
  creatures: PublicCreature[];
  /** Round 0 is the surprise round. */
  turn: { round: number; active: number | null; next: number | null } | null;
  /** Data URLs. */
  pictures: Record<string, string>;
}

/** Conditions that anyone looking at a creature can see. */
const evident: readonly ConditionId[] = [
  'prone',
  'grappling',
  'pinned',
  'entangled',
  'stunned',
  'paralyzed',
  'petrified',
  'unconscious',
  'cowering',
  'panicked',
  'turned',
];

/** One that fights on below 0 hp is still standing, and one beaten senseless is not. */
const isDown = ({ life, hp, nonlethal, conditions }: CreatureView): boolean =>
  life === 'dead' || (conditions.includes('unconscious') && (life !== 'up' || nonlethal > hp));

function healthOf(view: CreatureView): string {
  const { life, hp, nonlethal, figures, side } = view;
  if (side === 'party' && life !== 'up' && life !== 'out') return sentenceCase(life);
  if (isDown(view)) return 'Down';
  const share = (hp - nonlethal) / Math.max(1, figures.maxHp ?? 1);
  return share >= 1 ? 'Unhurt' : share > 0.5 ? 'Wounded' : share > 0.25 ? 'Badly wounded' : 'Barely standing';
}

function effectsOf({ side, effects, negativeLevels }: CreatureView): PublicCreature['effects'] {
  if (side === 'party') {
    const drained =
      negativeLevels.length > 0 ? [{ name: plural(negativeLevels.length, 'negative level'), ends: null }] : [];
    return [
      ...effects.filter(({ visible }) => visible !== false).map(({ name, ends }) => ({ name, ends: ends?.at ?? null })),
      ...drained,
    ];
  }
  const names = effects.flatMap(({ name, visible, conditions: brought = [] }) => {
    if (visible !== undefined) return visible ? name : [];
    return brought.filter((id) => evident.includes(id)).map((id) => conditions[id].name);
  });
  return [...new Set(names)].map((name) => ({ name, ends: null }));
}

/** So that whoever has not changed keeps their identity, and costs nothing to compare. */
const made = new WeakMap<CreatureView, { alias: string | null; creature: PublicCreature }>();

function publicCreature(view: CreatureView, id: number, fight: Fight | null): PublicCreature {
  const combatant = fight?.combatants[view.id];
  const alias = combatant?.alias ?? null;
  const numbered = fight && combatant?.number && alias !== null && seenAs(fight, alias) > 1;
  const name = numbered ? `${alias} ${combatant.number}` : (alias ?? view.name);
  const held = made.get(view);
  if (held?.alias === alias && held.creature.id === id && held.creature.name === name) return held.creature;
  const creature = {
    id,
    name,
    side: view.side,
    portrait: alias === null ? view.portrait : null,
    health: healthOf(view),
    down: isDown(view),
    hp: view.side === 'party' ? { current: view.hp, max: view.figures.maxHp ?? 0 } : null,
    effects: effectsOf(view),
  };
  made.set(view, { alias, creature });
  return creature;
}

interface Seen {
  view: CreatureView;
  combatant: Combatant;
}

function turnOf({ creature, round, place }: NonNullable<Fight['publicTurn']>, seen: Seen[]): PlayersView['turn'] {
  // A fallen foe that is given a turn would betray that it is not dead.
  const standing = seen.filter(({ view }) => view.side === 'party' || !isDown(view));
  const active = standing.find(({ view }) => view.id === creature)?.combatant;
  const reached = seen.find(({ view }) => view.id === creature)?.combatant.place ?? place ?? Infinity;
  const playing = standing.filter(({ view }) => !isGone(view));
  const next =
    playing.find(({ combatant }) => (combatant.place ?? Infinity) < reached && !(round === 0 && combatant.unaware)) ??
    playing[0];
  return { round, active: active?.publicId ?? null, next: next?.combatant.publicId ?? null };
}

export const emptyPlayersView: PlayersView = {
  title: 'Rule Zero',
  date: '',
  now: 0,
  curtain: null,
  creatures: [],
  turn: null,
  pictures: {},
};

/** The service fills in `pictures`, with those that `picturesIn` names. */
export function playersView(state: State, rules: Ruleset): PlayersView {
  const { curtain, fight } = state;
  if (curtain) {
    return {
      ...emptyPlayersView,
      curtain: curtain.kind === 'picture' ? { kind: 'picture', picture: curtain.picture } : { kind: 'blank' },
    };
  }
  const visible = (ids: string[]) =>
    ids.flatMap((id) => {
      const creature = state.creatures[id];
      return creature && !fight?.combatants[id]?.hidden ? creatureView(creature, rules) : [];
    });
  // Until a turn that they can see, the players are told nothing of a fight: not even that they are flat-footed.
  if (!fight?.publicTurn) {
    const creatures = visible(state.party)
      .filter(({ side, absent }) => side === 'party' && !absent)
      .map((view) => ({ ...view, effects: view.effects.filter(({ tags }) => !tags?.includes('fight')) }))
      .map((view, index) => publicCreature(view, index + 1, fight));
    return {
      ...emptyPlayersView,
      title: state.name,
      date: formatDate(state.now, state.calendar),
      now: state.now,
      creatures,
    };
  }
  const seen = visible(orderOf(fight)).map((view) => ({ view, combatant: fight.combatants[view.id] as Combatant }));
  return {
    ...emptyPlayersView,
    title: state.name,
    now: fight.publicTurn.at,
    creatures: seen.map(({ view, combatant }) => publicCreature(view, combatant.publicId ?? 0, fight)),
    turn: turnOf(fight.publicTurn, seen),
  };
}

export const picturesIn = ({ curtain, creatures }: PlayersView): string[] =>
  curtain?.kind === 'picture' ? [curtain.picture] : [...new Set(creatures.flatMap(({ portrait }) => portrait ?? []))];
