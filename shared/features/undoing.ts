// Taking back what steps do: at once, or when an event comes.
import { offer, type Change } from '../engine/points';
import { stack, term } from '../engine/stacking';
import type { Table } from '../engine/table';
import { formulaName } from '../formula/names';
import type { Creature, Effect } from '../model/creature';
import type { Feature } from '../model/feature';
import type { Reference } from '../model/part-fields';
import type { StepOf } from '../model/step';
import type { Undoable } from '../model/step-choices';
import { abilities, statNames, type Ability } from '../model/vocabulary';
import { rebuild } from '../rules/character/building/rebuild';
import { unschedule } from '../rules/creature/agenda';
import { attach, endEffect, endEffects } from '../rules/creature/effects';
import { inFull } from '../rules/creature/gear';
import { cureAbilityDamage, liftScoresFromZero } from '../rules/creature/injury/abilities';
import { heal, healNonlethal } from '../rules/creature/injury/healing';
import { chronicle, setLife } from '../rules/creature/injury/life';
import { removeNegativeLevels } from '../rules/creature/injury/negative-levels';
import { hitPoints, setHitPoints } from '../rules/creature/injury/thresholds';
import { LASTING } from '../rules/creature/provenance';
import { restoreLevel } from '../rules/downtime/drain/level-loss';
import { powerScripts } from '../rules/points/powers';
import { changeCounter } from './counters';
import type { Author } from './occasion';
import { eventOf } from './usages';
import type { Counters } from './values';

/** The timer of steps that wait. */
export const LATER = 'later-steps';

const UNTIL = 'until it ';

interface Undoing extends Pick<StepOf<'undo'>, 'ability' | 'name'> {
  table: Table;
  creature: Creature;
  author: Pick<Author, 'id' | 'title'>;
  amount: number;
}

const regain =
  (losses: 'abilityDrain' | 'abilityLost') =>
  ({ table, creature, ability, amount }: Undoing) => {
    for (const each of ability ? [ability] : abilities) {
      const points = Math.min(amount, creature[losses][each] ?? 0);
      if (points <= 0) continue;
      creature[losses][each] = (creature[losses][each] ?? 0) - points;
      table.changed(creature);
      table.log?.('heal', `${creature.name} regains ${points} ${statNames[each]}.`);
    }
  };

function endWhere({ table, creature }: Undoing, matches: (effect: Effect) => boolean): void {
  for (const { id } of table.snapshot(creature.effects).filter(matches)) endEffect(table, creature, id);
}

export const undoers: Record<Undoable, (undoing: Undoing) => void> = {
  damage({ table, creature, amount, author }) {
    if (creature.wounds > 0)
      heal(table, creature, stack([term(Math.min(amount, creature.wounds), author.title)]), false);
  },
  nonlethal: ({ table, creature, amount }) => healNonlethal(table, creature, amount),
  'temporary-hp': (undoing) => endWhere(undoing, ({ temporaryHp }) => temporaryHp !== undefined),
  condition: ({ table, creature, name = '' }) => endEffects(table, creature, [name]),
  effect(undoing) {
    const { name, author } = undoing;
    if (!name) return endWhere(undoing, ({ power }) => power === author.id);
    const named = ({ key, tags = [], ...effect }: Effect) =>
      [key, effect.name, ...tags].map(formulaName).includes(formulaName(name));
    endWhere(undoing, named);
  },
  'negative-levels'({ table, creature, amount, name }) {
    const ids = creature.negativeLevels
      .filter(({ source }) => !name || source === name)
      .slice(0, amount)
      .map(({ id }) => id);
    removeNegativeLevels(table, creature, ({ id }) => ids.includes(id));
  },
  'ability-damage': ({ table, creature, ability, amount }) =>
    (ability ? [ability] : abilities).forEach((each) => cureAbilityDamage(table, creature, each, amount)),
  'ability-drain': regain('abilityDrain'),
  'ability-lost': regain('abilityLost'),
  level: ({ table, creature }) => restoreLevel(table, creature),
  item({ table, creature, amount, name = '' }) {
    const held = creature.gear?.find(
      (item) => formulaName(inFull(table.rules, table.snapshot(item)).name) === formulaName(name),
    );
    if (!held) return;
    const taken = Math.min(amount, held.quantity);
    if (taken < held.quantity) held.quantity -= taken;
    else creature.gear = creature.gear?.filter(({ id }) => id !== held.id);
    rebuild(table, creature);
    table.log?.('plain', `${creature.name} loses ${name} ×${taken}.`);
  },
  weapon: (undoing) => endWhere(undoing, ({ item }) => !!item?.recovery),
  held: (undoing) =>
    endWhere(undoing, ({ power, tags }) => power === undoing.author.id && !!tags?.some((tag) => tag.startsWith(UNTIL))),
  later: ({ creature, author }) =>
    unschedule(creature, ({ kind, data }) => kind === LATER && (data as { id?: string }).id === author.id),
  death({ table, creature, author }) {
    if (creature.life !== 'dead') return;
    table.log?.('heal', `${creature.name} comes back to life.`);
    chronicle(table, creature, 'return', `Came back through ${author.title}`);
    creature.death = null;
    setHitPoints(table, creature, Math.max(1, hitPoints(table, creature)));
    setLife(table, creature, 'up');
    liftScoresFromZero(table, creature);
    setHitPoints(table, creature, Math.max(1, hitPoints(table, creature)));
  },
};

export const untilInWords = (until: Reference): string => `${UNTIL}${eventOf(until)?.label}`;

/** Has an effect end when an event comes. The effect watches for that itself, and so outlasts the rule that left it. */
export function endOnEvent(effect: Effect, until: Reference): void {
  const tag = untilInWords(until).toLowerCase();
  const watcher: Feature = {
    parts: [{ kind: 'trigger', ...until, steps: [{ kind: 'undo', what: 'effect', name: tag }] }],
  };
  effect.features = [...(effect.features ?? []), watcher];
  effect.tags = [...(effect.tags ?? []), tag];
  effect.summary = `It lasts ${untilInWords(until)}.`;
}

type Held = { what: Undoable | 'counter'; amount: number; ability?: Ability; name?: string };

const TAKE_BACK = 'take-back';

/** What is no effect is stood for by one, whose end takes it back. */
export function holdUntil(table: Table, creature: Creature, { id, title }: Author, held: Held, until: Reference): void {
  if (held.amount === 0) return;
  const effect = attach(table, creature, {
    key: `${id}-held`.slice(-100),
    name: title,
    power: id,
    instantaneous: true,
    // Death itself ends negative levels.
    tags: held.what === 'negative-levels' ? [] : [LASTING],
    afterwards: [{ kind: 'script', script: TAKE_BACK, params: held }],
    ends: null,
  });
  endOnEvent(creature.effects.find((each) => each.id === effect.id) as Effect, until);
  table.log?.('plain', `That lasts ${untilInWords(until)}.`);
}

export const takingBack = (counters: Counters): Change =>
  offer(powerScripts, {
    id: TAKE_BACK,
    run({ table, power }, creature, params) {
      const { what, ...held } = params as unknown as Held;
      if (what === 'counter') changeCounter(table, creature, held.name ?? '', counters, (count) => count - held.amount);
      else if (Object.hasOwn(undoers, what))
        undoers[what]({ table, creature, author: { id: power.key, title: power.name }, ...held });
    },
  });
