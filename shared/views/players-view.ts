import { isEqual, sumBy, uniqBy } from 'es-toolkit';
import type { Ruleset } from '../engine/ruleset';
import type { Effect } from '../model/creature';
import { isShown } from '../model/players-see';
import type { Combatant, Fight, State } from '../model/state';
import { conditions } from '../model/tables/conditions';
import { formatDate } from '../model/time';
import { hasTurnLeft } from '../model/turn-order';
import { plural, sentenceCase } from '../model/words';
import { orderOf } from '../rules/fight/order';
import { isDown, seenAs } from '../rules/fight/publicity';
import { isGone } from '../rules/creature/injury/life';
import { creatureView, type CreatureView } from './creature-view';
import { isNamedToPlayers, symptomsOf } from './public-effects';
import { lastRollIn, recentAward, recentLoot, type PublicRollView } from './public-news';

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
  /** The damage that would kill one of the party who is at 0 hit points or below. */
  fromDeath: number | null;
  /** Its initiative count. */
  count: number | null;
  /** What one of the party has just been awarded, between fights. */
  award: string;
  /** `ends` is a round on the clock, and null on a foe or where there is no end. */
  effects: { name: string; ends: number | null }[];
}

export interface PlayersView {
  title: string;
  /** Empty during a fight. */
  date: string;
  /** The clock as the players last saw it move. */
  now: number;
  curtain:
    | { kind: 'blank' }
    | { kind: 'picture'; picture: string }
    | { kind: 'note'; title: string; text: string; pictures: Record<string, string> }
    | null;
  /** A picture that stands beside the order. */
  beside: string | null;
  /** In the order of the fight, or the party when there is none. */
  creatures: PublicCreature[];
  /** Round 0 is the surprise round. */
  turn: { round: number; active: number | null; next: number | null } | null;
  lastRoll: PublicRollView | null;
  /** What the active creature's conditions do. */
  meanings: { name: string; summary: string }[];
  loot: string[];
  /** Data URLs. */
  pictures: Record<string, string>;
}

const looksDown = (view: CreatureView) => isDown(view, view.hp, view.conditions.includes('unconscious'));

function healthOf(view: CreatureView, { options }: State): string {
  const { life, hp, nonlethal, figures, side, damagePools } = view;
  if (side === 'party' && life !== 'up' && life !== 'out') return sentenceCase(life);
  if (looksDown(view)) return 'Down';
  if (side === 'foe' && !isShown(options, 'foeHealth')) return '';
  const [own, full] = [hp - nonlethal, Math.max(1, figures.maxHp ?? 1)];
  const pooled = (own + sumBy(damagePools, ({ left }) => left)) / (full + sumBy(damagePools, ({ most }) => most));
  const share = Math.min(own / full, pooled);
  return share >= 1 ? 'Unhurt' : share > 0.5 ? 'Wounded' : share > 0.25 ? 'Badly wounded' : 'Barely standing';
}

/** What the players know a creature as, or null while they know nothing of it. */
function publicName({ creatures, fight, paused }: State, id: string): string | null {
  const creature = creatures[id];
  const combatant = fight?.combatants[id];
  const hidden = combatant?.hidden ?? Object.values(paused).some((each) => each.fight.combatants[id]?.hidden);
  if (!creature || hidden) return null;
  const { alias, name } = creature;
  const numbered = fight && combatant?.number && alias !== undefined && seenAs(fight, alias) > 1;
  return numbered ? `${alias} ${combatant.number}` : (alias ?? name);
}

function namesOf(effect: Effect, bearer: CreatureView, state: State): string[] {
  if (!isNamedToPlayers(effect, bearer, state.creatures)) return symptomsOf(effect, bearer);
  if (!effect.publicName?.includes('{source}')) return [effect.publicName ?? effect.name];
  const source = publicName(state, effect.source ?? '');
  return source === null ? [] : [effect.publicName.replace('{source}', () => source)];
}

function effectsOf(view: CreatureView, state: State): PublicCreature['effects'] {
  const { side, effects, negativeLevels } = view;
  if (side === 'foe') {
    // Death strips a creature's effects, so any on a fallen foe would say that it lives.
    const names = looksDown(view) ? [] : effects.flatMap((effect) => namesOf(effect, view, state));
    return [...new Set(names)].map((name) => ({ name, ends: null }));
  }
  const known = effects.flatMap((effect) =>
    namesOf(effect, view, state).map((name) => ({ name, ends: effect.ends?.at ?? null })),
  );
  if (negativeLevels.length > 0) known.push({ name: plural(negativeLevels.length, 'negative level'), ends: null });
  known.unshift(...view.publicBadges.map((name) => ({ name, ends: null })));
  return uniqBy(known, ({ name, ends }) => `${ends} ${name}`);
}

/** So that whoever has not changed keeps their identity, and costs nothing to compare. */
const made = new WeakMap<CreatureView, { creature: PublicCreature; options: State['options'] }>();

function distanceFromDeath(view: CreatureView): number | null {
  const { deadAt } = view.figures;
  return view.side === 'party' && view.hp <= 0 && view.life !== 'dead' && deadAt != null ? view.hp - deadAt : null;
}

function publicCreature(
  view: CreatureView,
  id: number,
  state: State,
  count: number | null,
  award = '',
): PublicCreature {
  const { options } = state;
  const name = publicName(state, view.id) ?? '';
  const before = made.get(view);
  const held = before?.options === options ? before.creature : undefined;
  const isSame = held?.id === id && held.name === name && held.count === count && held.award === award;
  const followsOthers = view.effects.some(({ source }) => source !== undefined);
  if (isSame && (!followsOthers || isEqual(held.effects, effectsOf(view, state)))) return held;
  const hasNumbers = view.side === 'party' && isShown(options, 'hitPoints');
  const creature = {
    id,
    name,
    side: view.side,
    portrait: view.alias === undefined ? view.portrait : null,
    health: healthOf(view, state),
    down: looksDown(view),
    hp: hasNumbers ? { current: view.hp, max: view.figures.maxHp ?? 0 } : null,
    fromDeath: isShown(options, 'dying') ? distanceFromDeath(view) : null,
    count,
    award,
    effects: effectsOf(view, state),
  };
  made.set(view, { creature, options });
  return creature;
}

const meaningsFor = (creature?: PublicCreature): PlayersView['meanings'] =>
  Object.values(conditions)
    .filter(({ name }) => creature?.effects.some((effect) => effect.name === name))
    .map(({ name, summary }) => ({ name, summary }));

interface Seen {
  view: CreatureView;
  combatant: Combatant;
}

function turnOf({ creature, round, place }: NonNullable<Fight['publicTurn']>, seen: Seen[]): PlayersView['turn'] {
  // A fallen foe that is given a turn would betray that it is not dead.
  const standing = seen.filter(({ view }) => view.side === 'party' || !looksDown(view));
  const active = standing.find(({ view }) => view.id === creature)?.combatant;
  const playing = standing.filter(({ view }) => !isGone(view)).map(({ combatant }) => combatant);
  const due = playing.filter((each) => each !== active && hasTurnLeft(each, round, place ?? null));
  const next = due.find((each) => each.resumes === round) ?? due[0] ?? playing[0];
  return { round, active: active?.publicId ?? null, next: next?.publicId ?? null };
}

export const emptyPlayersView: PlayersView = {
  title: 'Rule Zero',
  date: '',
  now: 0,
  curtain: null,
  beside: null,
  creatures: [],
  turn: null,
  lastRoll: null,
  meanings: [],
  loot: [],
  pictures: {},
};

function curtainOf(curtain: NonNullable<State['curtain']>): PlayersView['curtain'] {
  if (curtain.kind === 'picture') return { kind: 'picture', picture: curtain.picture };
  if (curtain.kind === 'blank') return { kind: 'blank' };
  return { kind: 'note', title: curtain.title, text: curtain.text, pictures: curtain.pictures };
}

/** The service fills in `pictures`, with those that `picturesIn` names. */
export function playersView(state: State, rules: Ruleset): PlayersView {
  const { curtain, fight, options } = state;
  const beside = curtain?.kind === 'picture' && curtain.beside ? curtain.picture : null;
  if (curtain && !beside) return { ...emptyPlayersView, curtain: curtainOf(curtain) };
  const visible = (ids: string[]) =>
    ids.flatMap((id) => {
      const creature = state.creatures[id];
      return creature && publicName(state, id) !== null ? creatureView(creature, rules) : [];
    });
  // Until a turn that they can see, the players are told nothing of a fight: not even that they are flat-footed.
  if (!fight?.publicTurn) {
    const creatures = visible(state.party)
      .filter(({ side, absent }) => side === 'party' && !absent)
      .map((view) => ({ ...view, effects: view.effects.filter(({ tags }) => !tags?.includes('fight')) }))
      .map((view, index) => publicCreature(view, index + 1, state, null, recentAward(state, view)));
    return {
      ...emptyPlayersView,
      title: state.name,
      date: formatDate(state.now, state.calendar),
      now: state.now,
      beside,
      creatures,
      loot: recentLoot(state),
    };
  }
  const seen = visible(orderOf(fight)).map((view) => ({ view, combatant: fight.combatants[view.id] as Combatant }));
  const counts = isShown(options, 'counts');
  const creatures = seen.map(({ view, combatant: { publicId, initiative } }) =>
    publicCreature(view, publicId ?? 0, state, counts ? initiative : null),
  );
  const turn = turnOf(fight.publicTurn, seen);
  return {
    ...emptyPlayersView,
    title: state.name,
    now: fight.publicTurn.at,
    beside,
    creatures,
    turn,
    lastRoll: lastRollIn(state, (id) => (fight.combatants[id] ? publicName(state, id) : null)),
    meanings: isShown(options, 'meanings') ? meaningsFor(creatures.find(({ id }) => id === turn?.active)) : [],
  };
}

export function picturesIn({ curtain, beside, creatures }: PlayersView): string[] {
  if (curtain?.kind === 'note') return Object.values(curtain.pictures);
  if (curtain?.kind === 'picture') return [curtain.picture];
  return [...new Set([beside, ...creatures.map(({ portrait }) => portrait)].filter((id) => id !== null))];
}
