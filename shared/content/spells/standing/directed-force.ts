// Weapons and hands of force, which work on one foe on each of their caster's turns until they are sent at another.
import { add, asOther, offer, on, type Change } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { stack, term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { FeatureDefinition } from '../../../features/definition';
import type { Term } from '../../../model/breakdown';
import type { Creature, Effect } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import type { Attack } from '../../../model/sheet';
import { abilities, attacksFor, statNames, type Ability } from '../../../model/vocabulary';
import { after, hasCome } from '../../../rules/creature/agenda';
import { addEffect, conditionEffect, endEffect } from '../../../rules/creature/effects';
import { isGone } from '../../../rules/creature/injury/life';
import { baseAttackBonus, maxHp } from '../../../rules/creature/statistics/numbers';
import { hindrance, takeAction } from '../../../rules/fight/acting';
import { actionOnOne } from '../../../rules/fight/offers';
import { defenseTerms } from '../../../rules/points/attacks';
import { effectEnded } from '../../../rules/points/effects';
import { turnStarted } from '../../../rules/points/fight';
import { actions } from '../../../rules/points/offers';
import { isSolid, oppose, shove, stability } from '../../../rules/resolution/manoeuvres/opposed';
import { applyOutcomes } from '../../../rules/resolution/powers/outcomes';
import { resolveOn } from '../../../rules/resolution/powers/powers';
import { resists } from '../../../rules/resolution/powers/targeting';
import { provenanceOf, type Use } from '../../../rules/resolution/powers/use';
import { condition, damage } from '../notation';
import { grip, isGripped } from './grappling';
import { resolveAs } from './answers';
import { forOne, resume } from './spell-actions';
import { standIn, strikeWith } from './stand-in';

const DIRECTED = 'directed-force';

/** What a casting remembers, as its feature's parameters. */
interface Orders extends Params {
  kind: keyof typeof kinds;
  task: keyof typeof tasks;
  target: string;
  /** The ids of those whose spell resistance it has overcome, parted by spaces. */
  overcome: string;
  ability: Ability;
  dc: number;
  threat: number;
  multiplier: number;
  /** The round in which it last acted. */
  acted: number;
}

const taskNames = {
  slash: 'Attack',
  punch: 'Strike',
  crush: 'Crush',
  grasp: 'Grapple',
  push: 'Bull rush',
  interpose: 'Interpose',
};

/** `strength` is a hand's Strength modifier, and `push` its bonus on a bull rush. */
// prettier-ignore
const kinds = {
  weapon: { name: 'spiritual weapon', tasks: ['slash'], redirect: 'move', strength: 0, push: 0 },
  sword: { name: 'mage’s sword', tasks: ['slash'], redirect: 'standard', strength: 0, push: 0 },
  interposing: { name: 'interposing hand', tasks: ['interpose'], redirect: 'move', strength: 0, push: 0 },
  forceful: { name: 'forceful hand', tasks: ['push', 'interpose'], redirect: 'move', strength: 8, push: 14 },
  grasping: { name: 'grasping hand', tasks: ['grasp', 'push', 'interpose'], redirect: 'move', strength: 10, push: 16 },
  clenched: { name: 'clenched fist', tasks: ['punch', 'push', 'interpose'], redirect: 'move', strength: 11, push: 15 },
  crushing: { name: 'crushing hand', tasks: ['crush', 'push', 'interpose'], redirect: 'move', strength: 12, push: 18 },
} as const;

const isHand = (kind: Orders['kind']) => kind !== 'weapon' && kind !== 'sword';

interface Work {
  use: Use;
  caster: Creature;
  target: Creature;
  effect: Effect;
  orders: Orders;
  /** It has come to this target in this round. */
  fresh: boolean;
}

const ordersOf = ({ features }: Effect) => features?.[0]?.params as Orders;

function amend(table: Table, caster: Creature, effect: Effect, change: Partial<Orders>): void {
  effect.features = [{ id: DIRECTED, params: { ...ordersOf(table.snapshot(effect)), ...change } }];
  table.changed(caster);
}

/** Spell resistance is checked once for each creature. A weapon that it stops is gone. */
function getsThrough({ use, caster, target, effect }: Work): boolean {
  const { table } = use;
  const { overcome, kind } = ordersOf(effect);
  if (overcome.split(' ').includes(target.id)) return true;
  if (table.stats(target).immuneTo('magic') || resists(use, target)) {
    if (isHand(kind)) amend(table, caster, effect, { target: '' });
    else endEffect(table, caster, effect.id);
    return false;
  }
  if (table.stats(target).defenses.spellResistance > 0)
    amend(table, caster, effect, { overcome: `${overcome} ${target.id}`.slice(-400) });
  return true;
}

/** Returns null if the spell was resisted, and otherwise whether it hit. */
function hit(work: Work, attack: Partial<Attack>, terms: Term[], dice: string): boolean | null {
  const { use, caster, target } = work;
  const strike = strikeWith(use.table, standIn(use.table, caster), target, { name: use.power.name, ...attack }, terms);
  if (!strike.hit) return false;
  if (!getsThrough(work)) return null;
  const amount = Array.from({ length: strike.multiplier }, () => dice).join(' + ');
  resolveAs(forOne(use, target), target, { outcomes: [damage(amount, 'force')] });
  return true;
}

const mind = ({ use, caster, orders: { ability } }: Work) =>
  term(use.table.stats(caster).modifier(ability), statNames[ability]);
const skill = (work: Work) => [term(work.use.casterLevel, 'Caster level'), mind(work)];
const handTerms = (work: Work, size: number) => [
  ...skill(work),
  term(kinds[work.orders.kind].strength, 'The hand’s Strength'),
  term(size, 'Large'),
];

function seize(work: Work): boolean {
  const { use, caster, target, effect } = work;
  const touch = { name: use.power.name, touch: true };
  if (
    !isGripped(use, target) &&
    !strikeWith(use.table, standIn(use.table, caster), target, touch, handTerms(work, -1)).hit
  )
    return false;
  return grip(use, target, stack(handTerms(work, 4)).total, effect.ends && { ...effect.ends });
}

const tasks = {
  slash(work: Work) {
    const { use, caster, target, orders, fresh } = work;
    if (orders.kind === 'sword')
      return void hit(work, { threat: 19 }, [...skill(work), term(3, 'Enhancement')], '4d6 + 3');
    const base = baseAttackBonus(use.table.stats(caster)).total;
    const { threat, multiplier } = orders;
    for (let blow = 0; blow < (fresh ? 1 : attacksFor(base)) && target.life !== 'dead'; blow++) {
      const terms = [term(base - 5 * blow, 'Base attack bonus'), mind(work)];
      if (hit(work, { threat, multiplier }, terms, '1d8 + min(floor(cl / 3), 5)') === null) return;
    }
  },
  punch(work: Work) {
    const { use, target, orders } = work;
    if (
      !hit(work, {}, handTerms(work, -1), '1d8 + 11') ||
      isGone(target) ||
      use.table.stats(target).immuneTo('stunning')
    )
      return;
    resolveOn(use, target, { save: { kind: 'fort', dc: orders.dc }, outcomes: [condition('stunned', '1')] });
  },
  grasp: (work: Work) => void (isGripped(work.use, work.target) || seize(work)),
  crush: (work: Work) => void (seize(work) && applyOutcomes(work.use, work.target, [damage('2d6 + 12', 'force')])),
  push({ use: { table, power }, caster, target, orders }: Work) {
    const stats = table.stats(target);
    if (!isSolid(stats)) return table.log?.('plain', `There is no body to push in ${target.name}.`);
    const hand = {
      creature: standIn(table, caster, power.name),
      bonus: stack([term(kinds[orders.kind].push, 'The hand')]),
    };
    const margin = oppose(table, 'Bull rush', hand, shove(table, target, 'str', stability(stats)));
    if (margin !== null) table.log?.('cue', `${target.name} is pushed back ${5 + 5 * Math.floor(margin / 5)} ft.`);
  },
  interpose: ({ use: { table }, caster, target, fresh }: Work) =>
    void (
      fresh &&
      table.log?.(
        'cue',
        `${caster.name} has cover against ${target.name}, who passes the hand at half speed unless it weighs over 2,000 lb.`,
      )
    ),
};

function work(table: Table, caster: Creature, effect: Effect, fresh: boolean): void {
  const orders = ordersOf(table.snapshot(effect));
  const target = table.state.creatures[orders.target];
  if (!target || isGone(target)) return table.log?.('cue', `${effect.name} hovers by ${caster.name}, with no target.`);
  amend(table, caster, effect, { acted: table.state.now });
  const job = { use: resume(table, effect, [target]), caster, target, effect, orders, fresh };
  if (!isHand(orders.kind) || getsThrough(job)) tasks[orders.task](job);
}

function letGo(table: Table, effect: Effect): void {
  const target = table.state.creatures[ordersOf(effect).target];
  const held = target?.effects.find(({ key, source }) => key === `${effect.power}-grip` && source === effect.source);
  if (target && held) endEffect(table, target, held.id);
}

function chooseTask(table: Table, caster: Creature, kind: Orders['kind']): Orders['task'] {
  const open: readonly Orders['task'][] = kinds[kind].tasks;
  const options = Object.fromEntries(open.map((task) => [task, taskNames[task]])) as typeof taskNames;
  return open.length > 1 ? table.choose(caster, 'What does the hand do?', options) : kinds[kind].tasks[0];
}

function castingAbility({ table, casting, power }: Use, caster: Creature): Ability {
  if (power.origin === 'spell-like') return 'cha';
  const stats = table.stats(caster);
  const best = abilities.slice(3).toSorted((one, other) => stats.modifier(other) - stats.modifier(one));
  return (casting ?? stats.sheet.spellcasting[0])?.ability ?? (best[0] as Ability);
}

/** The script: `choice` is the kind, and a spiritual weapon has the `threat` and `multiplier` of its shape. */
export function directForce(use: Use, target: Creature, { choice, threat = 20, multiplier = 2 }: Params): void {
  const { table, power, casterLevel } = use;
  const caster = use.user ?? refuse(`${power.name} needs a caster to direct it.`);
  const kind = choice as Orders['kind'];
  const orders = {
    kind,
    task: chooseTask(table, caster, kind),
    target: target.id,
    overcome: '',
    threat,
    multiplier,
    acted: -1,
    ability: kind === 'weapon' ? 'wis' : castingAbility(use, caster),
    dc: kind === 'clenched' ? use.dc() : 0,
  };
  const effect = addEffect(table, caster, {
    key: power.key,
    name: power.name,
    features: [{ id: DIRECTED, params: orders }],
    ends: after(table, casterLevel * (power.metamagic?.includes('extend') ? 2 : 1)),
    ...(isHand(kind) && { points: maxHp(table.stats(caster)).total }),
    ...(power.metamagic && { metamagic: [...power.metamagic] }),
    ...provenanceOf(use),
  });
  const held = caster.effects.find(({ id }) => id === effect?.id);
  if (held) work(table, caster, held, true);
}

const castings = ({ effects }: Creature, kind: string) =>
  effects.filter((effect) => effect.features?.[0]?.id === DIRECTED && ordersOf(effect).kind === kind);

function directedChanges(params: Params): Change[] {
  const { kind, task, target: foe } = params as Orders;
  const { name, redirect } = kinds[kind];
  const about = { group: 'Held spell' };
  const changes = [
    on(turnStarted, ({ table, creature }) => {
      for (const effect of castings(creature, kind)) {
        const over = effect.ends && hasCome(table.state, effect.ends);
        if (over || ordersOf(effect).acted >= table.state.now || hindrance(table.stats(creature), 'free')) continue;
        const stays = ordersOf(effect).task === 'interpose' || !table.state.creatures[ordersOf(effect).target];
        const ways = { go: 'It goes on against its target', wait: 'It waits for new orders' };
        if (!stays && table.choose(creature, effect.name, ways) === 'go') work(table, creature, effect, false);
        else if (!stays) amend(table, creature, effect, { acted: table.state.now, waiting: table.state.now });
      }
    }),
    offer(
      actions,
      actionOnOne(
        { ...about, id: `direct-${kind}`, label: `Direct the ${name}`, summary: `A ${redirect} action.` },
        (table, caster, target) => {
          const effect = castings(caster, kind)[0] ?? refuse('That has ended.');
          takeAction(table, caster, redirect, () => {
            const { acted, waiting } = ordersOf(effect);
            letGo(table, table.snapshot(effect));
            amend(table, caster, effect, { target: target.id, task: chooseTask(table, caster, kind), waiting: -1 });
            if (acted < table.state.now || waiting === table.state.now || !table.state.fight?.started)
              work(table, caster, effect, true);
            else table.log?.('plain', `${effect.name} turns to ${target.name}, and has already acted this round.`);
          });
        },
      ),
    ),
  ];
  if (task === 'interpose')
    changes.push(
      asOther(add(defenseTerms, ({ creature, cover }) => creature.id === foe && cover === 0 && term(4, 'Cover'))),
    );
  if (isHand(kind))
    changes.push(
      offer(actions, {
        ...about,
        id: `damage-${kind}`,
        label: `The ${name} takes damage`,
        summary: 'It has AC 20, and its caster’s saves and full hit points.',
        run({ table, creature }) {
          const effect = castings(creature, kind)[0] ?? refuse('That has ended.');
          effect.points = Math.max(0, (effect.points ?? 0) - table.number(null, 'Damage to the hand', 0));
          table.log?.('harm', `${effect.name} has ${effect.points} hp left.`);
          if (effect.points === 0) endEffect(table, creature, effect.id);
        },
      }),
    );
  return changes;
}

export const directedForce: FeatureDefinition = {
  id: DIRECTED,
  name: 'Weapon or hand of force',
  changes: directedChanges,
};

/** The feature has gone with its effect by then, so the book listens for it. */
export const handsLetGo = on(effectEnded, ({ table, effect }) => {
  if (effect.features?.[0]?.id === DIRECTED) letGo(table, effect);
});

/** The script of the faithful hound's bite. Once it has been roused it stays only a round a level. */
export function houndBites({ table, user, power, casterLevel }: Use, target: Creature): void {
  const hound = standIn(table, user ?? target, 'The hound');
  hound.effects.push({ id: 'unseen', ...conditionEffect('invisible', null) });
  const bite = { name: 'Bite', damage: '2d6 + 3', types: ['piercing' as const], properties: ['magic'] };
  strikeWith(table, hound, target, bite, [term(10, 'Attack bonus')]);
  const spell = user?.effects.find(({ again }) => again?.key === power.key);
  if (spell?.ends && spell.ends.at > table.state.now + casterLevel) spell.ends = after(table, casterLevel);
}
