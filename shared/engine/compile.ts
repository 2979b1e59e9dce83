import type { RuleChoices } from '../model/state';
import { roles, type CreatureRole } from '../model/vocabulary';
import { listed } from '../model/words';
import { Refusal } from './refusal';
import { slotsOf, type Chapter, type HouseRule, type Timers } from './house-rule';
import type { Change } from './points';
import { bound, Ruleset, type CompiledRules, type Entry } from './ruleset';
import { valuesOf } from './settings';

export interface Book extends Pick<CompiledRules, 'derive' | 'compileFeatures'> {
  chapters: Chapter[];
}

interface Chosen {
  rule: HouseRule;
  changes: Change[];
  scope: readonly CreatureRole[];
}

export interface Conflict {
  rules: [HouseRule, HouseRule];
  slots: string[];
}

const chosenValues = (rule: HouseRule, choices: RuleChoices) => valuesOf(rule.settings, choices[rule.id]?.settings);

function chosenRules(catalogue: readonly HouseRule[], choices: RuleChoices): Chosen[] {
  return catalogue.flatMap((rule) => {
    const choice = choices[rule.id];
    if (!choice?.on) return [];
    const scope = rule.scoped === false ? roles : choice.scope;
    return { rule, changes: rule.changes(chosenValues(rule, choices)), scope };
  });
}

export const areRivals = (
  one: Pick<HouseRule, 'id' | 'excludes'>,
  other: Pick<HouseRule, 'id' | 'excludes'>,
): boolean => !!(one.excludes?.includes(other.id) || other.excludes?.includes(one.id));

function conflictsAmong(chosen: Chosen[]): Conflict[] {
  const owners = chosen.map((each) => ({ ...each, slots: slotsOf(each.changes) }));
  return owners.flatMap((one, index) =>
    owners.slice(index + 1).flatMap((other): Conflict[] => {
      const slots = one.slots.filter((slot) => other.slots.includes(slot));
      const meet = one.scope.some((role) => other.scope.includes(role));
      return meet && (slots.length > 0 || areRivals(one.rule, other.rule))
        ? [{ rules: [one.rule, other.rule], slots }]
        : [];
    }),
  );
}

export const findConflicts = (catalogue: readonly HouseRule[], choices: RuleChoices): Conflict[] =>
  conflictsAmong(chosenRules(catalogue, choices));

const slotWords: Record<string, string> = { massive: 'massive damage', drain: 'energy drain', keen: 'keen weapon' };

export function describeConflict({ rules: [one, other], slots }: Conflict): string {
  if (slots.length === 0)
    return `“${one.title}” and “${other.title}” both change the same rule for the same creatures.`;
  const matters = listed(slots.map((slot) => slotWords[slot] ?? slot.replaceAll('-', ' ')));
  return `“${one.title}” and “${other.title}” both change the ${matters} ${slots.length > 1 ? 'rules' : 'rule'} for the same creatures.`;
}

/** Throws a `Refusal` that names both sides of a conflict. The settings must have been checked. */
export function compile(book: Book, catalogue: readonly HouseRule[], choices: RuleChoices): Ruleset {
  const chosen = chosenRules(catalogue, choices);
  const [conflict] = conflictsAmong(chosen);
  if (conflict) throw new Refusal(describeConflict(conflict));

  const byPoint: Entry[][] = [];
  const enter = (changes: Change[], rule?: string, scope?: readonly CreatureRole[]) => {
    for (const { point, handler, order } of changes)
      (byPoint[point.index] ??= []).push({
        handler,
        order,
        rule,
        scope,
        run: bound(handler, rule, scope),
        active: undefined,
      });
  };
  const defaults: unknown[] = [];
  for (const change of book.chapters.flatMap(({ changes = [] }) => changes)) {
    if (change.isDefault) defaults[change.point.index] = change.handler;
    else enter([change]);
  }
  for (const { rule, changes, scope } of chosen)
    enter(changes, rule.title, scope.length < roles.length ? scope : undefined);
  byPoint.forEach((entries) => entries.sort((one, other) => one.order - other.order));

  const timers: Timers = Object.assign(Object.create(null), ...book.chapters.map((chapter) => chapter.timers));
  for (const rule of catalogue) {
    for (const [kind, run] of Object.entries(rule.timers?.(chosenValues(rule, choices)) ?? {})) {
      timers[kind] = (context) => context.table.underRule(rule.title, () => run(context));
    }
  }
  return new Ruleset({ byPoint, defaults, timers, derive: book.derive, compileFeatures: book.compileFeatures });
}
