import { clamp, isPlainObject, mapValues } from 'es-toolkit';
import type { Timers } from '../engine/house-rule';
import type { Table } from '../engine/table';
import { formulaName, withValues } from '../formula/names';
import type { Creature } from '../model/creature';
import type { Outcome } from '../model/power';
import { stepsSchema, type Step, type StepOf } from '../model/step';
import { abilities, statNames } from '../model/vocabulary';
import { figure, gold, signed } from '../model/words';
import { z, type Json } from '../model/zod';
import { rebuild } from '../rules/character/building/rebuild';
import { award } from '../rules/character/experience/awards';
import { giveItem } from '../rules/character/gear/belongings';
import { after, schedule } from '../rules/creature/agenda';
import { contentFor } from '../rules/creature/content';
import { lowerAbility } from '../rules/creature/injury/abilities';
import { killOutright } from '../rules/creature/injury/death-effects';
import { stabilize } from '../rules/creature/injury/dying';
import { settleLife } from '../rules/creature/injury/life';
import { gainNegativeLevels } from '../rules/creature/injury/negative-levels';
import { boundHitPoints, dyingAt, hitPoints, setHitPoints } from '../rules/creature/injury/thresholds';
import { savingThrow, succeeds } from '../rules/creature/statistics/checks';
import { rollAbilityCheck, rollSkill } from '../rules/creature/statistics/skills';
import { loseLevel } from '../rules/downtime/drain/level-loss';
import { overrule } from '../rules/fight/acting';
import type { D20Roll } from '../rules/points/statistics';
import { loseWeapon } from '../rules/resolution/attacks/arms';
import { singleBlows } from '../rules/resolution/attacks/blows';
import { provokeFoes } from '../rules/resolution/attacks/provoking';
import { usePower } from '../rules/resolution/powers/powers';
import { applyRow, rollOnTable } from '../rules/resolution/roll-tables';
import { changeCounter } from './counters';
import { contained } from './guard';
import { holds, valuesIn, withNames, wordsIn, work, type Author, type Occasion } from './occasion';
import { endOnEvent, holdUntil, LATER, undoers } from './undoing';
import type { Counters } from './values';
import { shiftInitiative, shiftTimers } from '../rules/fight/initiative-shift';

/** The timer of a change to initiative, which comes as the round ends. */
const SHIFT = 'initiative-step';

const FORMULA_FIELDS = ['amount', 'rounds', 'dc'];

/** The parts of a feature in an effect whose amounts are settled as the effect is made. The rest speak of its bearer. */
const SETTLED_PARTS = ['modifier', 'defense'];

/** A copy of an outcome with every formula that is worked out as it happens passed through `change`. */
export function mapFormulas(outcome: Outcome, change: (formula: string) => string): Outcome {
  const mapped = (value: unknown, field: string): unknown => {
    if (typeof value === 'string') return FORMULA_FIELDS.includes(field) ? change(value) : value;
    if (Array.isArray(value)) return value.map((item) => mapped(item, field));
    if (!isPlainObject(value) || (field === 'parts' && !SETTLED_PARTS.includes(value.kind))) return value;
    return mapValues(value as Record<string, unknown>, mapped);
  };
  return mapped(outcome, '') as Outcome;
}

/** One step being taken. */
interface Taking {
  table: Table;
  /** Whom it is done to. */
  target: Creature;
  occasion: Occasion;
  author: Author;
  worth(formula: string): number;
}

const sourceOf = ({ author, occasion }: Taking) => (author.held ? occasion.creature : null);

const bound = ({ occasion, author }: Taking, outcome: Outcome) =>
  mapFormulas(outcome, (formula) => withValues(formula, valuesIn(occasion, author)));

function bringAbout(taking: Taking, { outcome, until }: StepOf<'outcome'>): void {
  const { table, target, author, worth } = taking;
  if (until && outcome.kind === 'negative-levels') {
    const level = { source: author.title, kind: 'fixed', dc: null } as const;
    const amount = gainNegativeLevels(table, target, worth(outcome.amount), level, Infinity);
    return holdUntil(table, target, author, { what: 'negative-levels', amount, name: author.title }, until);
  }
  const loss = () =>
    (outcome.kind === 'ability' && (outcome.drain ? target.abilityDrain : target.abilityDamage)[outcome.ability]) || 0;
  const [effects, lost] = until ? [target.effects.map(({ id }) => id), loss()] : [[], 0];
  usePower(table, sourceOf(taking), { key: author.id, name: author.title, outcomes: [bound(taking, outcome)] }, [
    target,
  ]);
  if (!until) return;
  if (outcome.kind === 'ability') {
    const what = outcome.drain ? 'ability-drain' : 'ability-damage';
    return holdUntil(table, target, author, { what, amount: loss() - lost, ability: outcome.ability }, until);
  }
  for (const effect of target.effects)
    if (!effects.includes(effect.id) && effect.power === author.id) endOnEvent(effect, until);
  table.changed(target);
}

/** Its state is settled once the steps are done, so that a later one can still say how it falls. */
function moveHitPoints({ table, target }: Taking, hp: number): void {
  const before = hitPoints(table, target);
  setHitPoints(table, target, hp);
  const now = boundHitPoints(table, target);
  if (now === before) return;
  if (now < before) target.stable = null;
  table.changed(target);
  table.log?.(now < before ? 'harm' : 'heal', `${target.name} goes from ${figure(before)} to ${figure(now)} hp.`);
}

function branch(
  { occasion, author, target }: Taking,
  step: StepOf<'save' | 'check'>,
  roll: D20Roll,
  made: boolean,
): void {
  const values = { margin: roll.result.total - (roll.needs ?? 0), natural: roll.natural };
  takeEach(withNames(occasion, values), author, made ? step.success : step.failure, target);
}

const takers: { [Kind in Exclude<Step['kind'], 'remember'>]: (taking: Taking, step: StepOf<Kind>) => unknown } = {
  outcome: bringAbout,
  save(taking, step) {
    const { table, target, occasion, author } = taking;
    const roll = savingThrow(table, target, step.save, work(occasion, author, step.dc), `“${author.title}”`);
    branch(taking, step, roll, succeeds(roll));
  },
  check(taking, step) {
    const { table, target, worth } = taking;
    const name = step.skill.toLowerCase();
    const ability = abilities.find((each) => each === name || statNames[each].toLowerCase() === name);
    const roll = ability
      ? rollAbilityCheck(table, target, ability, worth(step.dc))
      : rollSkill(table, target, name, worth(step.dc));
    branch(taking, step, roll, roll.made);
  },
  if: ({ occasion, author, target }, step) =>
    takeEach(occasion, author, holds(occasion, author, step) ? step.success : step.failure, target),
  table(taking, { table: own, shared = '', modifier }) {
    const { table, target, occasion, author } = taking;
    const kept = author.counters.get(shared);
    const [chart, label] = kept?.kind === 'table' ? [kept.table, kept.name] : [own, author.title];
    const terms = modifier ? work(occasion, author, modifier).terms : [];
    const row = chart && rollOnTable(table, occasion.creature, label, chart, { tags: occasion.tags, terms }).row;
    if (row)
      applyRow(table, { ...row, outcomes: row.outcomes?.map((each) => bound(taking, each)) }, target, sourceOf(taking));
  },
  counter({ table, target, author, worth }, { counter, amount, set, until }) {
    const total = worth(amount);
    const change = changeCounter(table, target, counter, author.counters, (held) => (set ? total : held + total));
    if (until) holdUntil(table, target, author, { what: 'counter', name: counter, amount: change }, until);
  },
  lose({ table, target, author, worth }, { ability, amount, until }) {
    const points = Math.min(worth(amount), table.stats(target).score(ability) ?? 0);
    if (points <= 0) return;
    lowerAbility(table, target, ability, points);
    if (until) holdUntil(table, target, author, { what: 'ability-lost', ability, amount: points }, until);
  },
  xp: ({ table, target, author, worth }, { amount }) => award(table, target, worth(amount), author.title),
  hp: (taking, { amount }) => taking.target.life !== 'dead' && moveHitPoints(taking, taking.worth(amount)),
  stabilize: ({ table, target }) => target.life === 'dying' && stabilize(table, target, true),
  life(taking, { state }) {
    const { table, target, author } = taking;
    if (state === 'dead') return killOutright(table, target, author.title.toLowerCase());
    if (target.life === 'dead') return;
    const highest = state === 'disabled' ? 0 : (dyingAt(table.stats(target))?.total ?? 0);
    moveHitPoints(taking, Math.min(highest, hitPoints(table, target)));
    target.stable = state === 'dying' ? null : { tended: state === 'disabled', conscious: state === 'disabled' };
    table.changed(target);
    settleLife(table, target, author.title.toLowerCase());
  },
  undo({ table, target, author, worth }, { what, amount, ability, name }) {
    const most = amount === undefined ? Infinity : worth(amount);
    if (most > 0) undoers[what]({ table, creature: target, author, amount: most, ability, name });
  },
  'lose-level'({ table, target, worth }, { amount }) {
    for (let left = worth(amount); left > 0 && target.life !== 'dead'; left--) loseLevel(table, target, true);
  },
  adjustment({ table, target, worth }, { amount }) {
    const change = clamp(worth(amount), -target.sheet.levelAdjustment, 100);
    if (target.build) target.build.levelAdjustment = (target.build.levelAdjustment ?? 0) + change;
    else target.sheet.levelAdjustment += change;
    rebuild(table, target);
    table.log?.('plain', `${target.name}’s level adjustment is now ${signed(target.sheet.levelAdjustment)}.`);
  },
  coins({ table, target, worth }, { amount }) {
    const copper = Math.max(100 * worth(amount), -(target.coins ?? 0));
    target.coins = (target.coins ?? 0) + copper;
    rebuild(table, target);
    table.log?.('plain', `${target.name} ${copper < 0 ? 'pays' : 'gains'} ${gold(Math.abs(copper))}.`);
  },
  item({ table, target, worth }, { name, amount }) {
    const quantity = Math.min(1000, worth(amount));
    if (quantity < 1) return;
    const item = contentFor(table.rules, target).items.get(name) ?? { name, kind: 'goods' as const };
    giveItem(table, target, { ...item, quantity, equipped: false });
    rebuild(table, target);
    table.log?.('plain', `${target.name} gains ${item.name} ×${quantity}.`);
  },
  weapon({ table, target, occasion }, { broken }) {
    const blow = (target === occasion.creature && occasion.blow) || singleBlows(table.stats(target))[0];
    if (!blow || blow.attack.natural || blow.situation('unarmed')) return;
    loseWeapon(table, target, blow, broken ? 'broken' : 'dropped', broken ? 'never' : 'move');
  },
  initiative: ({ table, target, worth }, { amount }) =>
    shiftInitiative(table, target, SHIFT, { by: clamp(worth(amount), -100, 100) }),
  'reroll-initiative': ({ table, target }) => shiftInitiative(table, target, SHIFT, { reroll: true }),
  provoke: ({ table, target, author }) => provokeFoes(table, target, author.title.toLowerCase()),
  object: ({ table, target }, { text }) => overrule(table, target, `${target.name}: ${text}`),
  later({ table, target, occasion, author }, { rounds, steps }) {
    const { id, title } = author;
    const values = wordsIn(steps).flatMap((name) =>
      [occasion.extra?.(name) ?? author.values?.[name] ?? []].flat().map((value) => [name, value]),
    );
    const due = after(table, Math.max(1, work(occasion, author, rounds, { kind: 'span' }).total));
    const data = JSON.parse(JSON.stringify({ id, title, steps, values: Object.fromEntries(values) })) as Json;
    schedule(table, target, { kind: LATER, label: title, due, data, posthumous: target.life === 'dead' });
  },
};

function takeEach(given: Occasion, author: Author, steps: readonly Step[], subject: Creature): void {
  let occasion = given;
  const { table } = occasion;
  const worth = (formula: string) => work(occasion, author, formula).total;
  for (const step of steps) {
    const target = step.other ? occasion.other : subject;
    if (!target) continue;
    if (step.kind === 'remember') {
      const [amount, max] = [worth(step.amount), step.most === undefined ? 0 : worth(step.most)];
      const value =
        step.most === undefined
          ? amount
          : max > 0
            ? table.number(target, step.name, clamp(amount, 0, max), { max })
            : 0;
      occasion = withNames(occasion, { [formulaName(step.name)]: value });
    } else
      (takers[step.kind] as (taking: Taking, step: Step) => unknown)({ table, target, occasion, author, worth }, step);
  }
}

export function takeSteps(occasion: Occasion, author: Author, steps: readonly Step[]): void {
  const { table, creature, other } = occasion;
  function takeAll() {
    const wounds = [creature.wounds, other?.wounds];
    takeEach(occasion, author, steps, creature);
    [creature, other].forEach(
      (each, index) => each && each.wounds !== wounds[index] && settleLife(table, each, author.title.toLowerCase()),
    );
  }
  // A house rule's changes are under its name already.
  if (author.held) table.underRule(author.title, takeAll);
  else takeAll();
}

export const stepTimers = (counters: Counters): Timers => ({
  ...shiftTimers(SHIFT),
  [LATER]({ table, creature, timer }) {
    const waiting = z.object({
      id: z.string(),
      title: z.string(),
      steps: stepsSchema,
      values: z.record(z.string(), z.number()),
    });
    const { data } = waiting.safeParse(table.snapshot(timer.data));
    if (!data) return;
    const occasion = withNames({ table, creature }, data.values);
    const author = { id: data.id, title: data.title, counters };
    table.underRule(data.title, () => contained(occasion, data.title, () => takeSteps(occasion, author, data.steps)));
  },
});
