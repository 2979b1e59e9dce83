import { conditions } from '../content/conditions';
import type { Ruleset } from '../engine/ruleset';
import type { Combatant, Fight, State } from '../model/state';
import { formatDate } from '../model/time';
import type { ConditionId } from '../model/vocabulary';
import { plural, sentenceCase } from '../model/words';
import { orderOf } from '../rules/fight/order';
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

function healthOf({ life, hp, nonlethal, figures, side }: CreatureView): string {
  if (life !== 'up' && life !== 'disabled') return side === 'party' && life !== 'out' ? sentenceCase(life) : 'Down';
  if (life === 'disabled' && side === 'party') return 'Disabled';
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

function publicCreature(view: CreatureView, id: number, combatant?: Combatant): PublicCreature {
  const alias = combatant?.alias ?? null;
  const numbered = combatant?.number && view.name !== combatant.baseName;
  return {
    id,
    name: alias === null ? view.name : numbered ? `${alias} ${combatant.number}` : alias,
    side: view.side,
    portrait: alias === null ? view.portrait : null,
    health: healthOf(view),
    down: view.life !== 'up' && view.life !== 'disabled',
    hp: view.side === 'party' ? { current: view.hp, max: view.figures.maxHp ?? 0 } : null,
    effects: effectsOf(view),
  };
}

function turnOf(fight: Fight, seen: { view: CreatureView; combatant: Combatant }[]): PlayersView['turn'] {
  const { publicTurn } = fight;
  const index = seen.findIndex(({ view }) => view.id === publicTurn?.creature);
  const waiting = [...seen.slice(index + 1), ...seen.slice(0, index + 1)];
  const next = waiting.find(({ view }) => view.life !== 'dead' && view.life !== 'out');
  return {
    round: publicTurn?.round ?? 1,
    active: seen[index]?.combatant.publicId ?? null,
    next: next?.combatant.publicId ?? null,
  };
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
  if (!fight?.started) {
    const party = visible(state.party).filter(({ side }) => side === 'party');
    const creatures = party.map((view, index) => publicCreature(view, index + 1, fight?.combatants[view.id]));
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
    now: fight.publicTurn?.at ?? state.now - fight.round + 1,
    creatures: seen.map(({ view, combatant }) => publicCreature(view, combatant.publicId ?? 0, combatant)),
    turn: turnOf(fight, seen),
  };
}

export const picturesIn = ({ curtain, creatures }: PlayersView): string[] =>
  curtain?.kind === 'picture' ? [curtain.picture] : [...new Set(creatures.flatMap(({ portrait }) => portrait ?? []))];
