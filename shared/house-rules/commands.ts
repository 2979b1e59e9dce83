import { isEqual, mapValues } from 'es-toolkit';
import { describeConflict, findConflicts } from '../engine/compile';
import { refuse } from '../engine/refusal';
import { command } from '../engine/step';
import type { Table } from '../engine/table';
import { fieldProblem } from '../model/field-problem';
import { ownRuleSchema, type OwnRule } from '../model/own-rule';
import { forWhom } from '../model/rule-words';
import { ruleChoiceSchema, type RuleChoice, type RuleChoices } from '../model/state';
import { id, z } from '../model/zod';
import { rebuildAll } from '../rules/character/building/rebuild';
import { checkSettings } from './catalogue';
import { faults } from '../features/standing';
import { rulesetFor, rulesIn } from './registry';
import { checkFeatures } from '../features/reading';
import { countersIn } from './own-rules';
import { counterNameProblem } from '../features/problems';
import { announceSwitches } from './switching';

/** Choices by id, where null deletes one of the DM's own. Those are parsed apart, so that a refusal can name the rule. */
export const ruleChangesSchema = z.record(
  id,
  ruleChoiceSchema.extend({ own: z.custom<OwnRule>().optional() }).nullable(),
);
export type RuleChanges = z.infer<typeof ruleChangesSchema>;

function parsedOwn(own: OwnRule | null): OwnRule {
  const { data, error } = ownRuleSchema.safeParse(own);
  if (data) return data;
  const issue = error.issues[0] as z.core.$ZodIssue;
  const { path, code, message } = issue;
  if (path.length < 2 && path[0] !== 'parts' && path[0] !== 'note')
    refuse('A rule of your own needs a name, of at most 80 letters.');
  const place = path.flatMap((key, at) =>
    typeof key === 'number' && ['parts', 'steps', 'rows'].includes(String(path[at - 1]))
      ? `${String(path[at - 1]).slice(0, -1)} ${key + 1}`
      : [],
  );
  const field = String(path.findLast((key) => typeof key === 'string'));
  const problem =
    code === 'custom' || message.startsWith('needs') ? message : fieldProblem(ownRuleSchema, issue, field);
  refuse(`In ${[`“${own?.title}”`, ...place].join(', ')}: ${problem}.`);
}

export function withChanges(held: RuleChoices, changes: RuleChanges): RuleChoices {
  const choices = { ...held };
  for (const [id, choice] of Object.entries(changes)) {
    if (!choice) delete choices[id];
    else choices[id] = choice.own === undefined ? choice : { ...choice, own: parsedOwn(choice.own) };
  }
  return choices;
}

/** A newly chosen rule takes its slots from the rules that held them, for the creatures that it covers. */
export function makeRoom(choices: RuleChoices, isNew: (id: string) => boolean): string[] {
  checkSettings(choices, isNew);
  return findConflicts(rulesIn(choices), choices).map((conflict) => {
    const [one, other] = conflict.rules;
    if (isNew(one.id) === isNew(other.id))
      refuse(`${describeConflict(conflict)} Switch one off, or apply them to different creatures.`);
    const [older, newer] = isNew(one.id) ? [other, one] : [one, other];
    const held = choices[older.id] as RuleChoice;
    const scope = newer.scoped === false ? [] : held.scope.filter((role) => !choices[newer.id]?.scope.includes(role));
    const left = scope.length > 0 && older.scoped !== false ? { ...held, scope } : { ...held, on: false };
    choices[older.id] = left;
    return `${describeConflict(conflict)} “${older.title}” ${left.on ? `stays on${forWhom(left.scope)}` : 'is switched off'}.`;
  });
}

/** What is asked of the DM's own rules only as they are written. */
function checkEdited(before: RuleChoices, choices: RuleChoices): void {
  for (const [id, { own }] of Object.entries(choices)) {
    if (!own || isEqual(own, before[id]?.own)) continue;
    const problem = counterNameProblem(own.parts, countersIn(choices));
    if (problem) refuse(`In “${own.title}”, ${problem}.`);
    checkFeatures(own, () => countersIn(choices));
  }
}

const failingFormulas = (table: Table): string[] =>
  Object.values(table.state.creatures).flatMap((creature) =>
    table.rules.list(faults, table.stats(creature)).flatMap(({ item }) => item(table.stats(creature)) ?? []),
  );

function whatBecame(was: RuleChoice | undefined, is: RuleChoice | undefined): string {
  if (!is) return 'is deleted';
  if (is.on) return `is ${was?.on ? 'changed' : 'on'}${forWhom(is.scope)}`;
  return was?.on ? 'is off' : 'is kept for later, switched off';
}

export const houseRuleCommands = {
  /** Sets the given rules. With `only`, every other rule is switched off. */
  'rules.set': command({ rules: ruleChangesSchema, only: z.boolean().default(false) }, (table, input) => {
    const before = table.snapshot(table.state.rules);
    const choices = withChanges(
      input.only ? mapValues(before, (choice) => ({ ...choice, on: false })) : before,
      input.rules,
    );
    checkEdited(before, choices);
    const rules = new Map([...rulesIn(before), ...rulesIn(choices)].map((rule) => [rule.id, rule]));
    const titles = Object.entries(input.rules).map(([id, choice]) => {
      const rule = rules.get(id);
      // A later release's rule can be kept, as long as it is off.
      if (!rule && choice?.on === false) return id;
      if (!rule || (choice && before[id]?.own && !choice.own)) refuse('There is no such house rule.');
      return rule.title;
    });
    for (const notice of makeRoom(choices, (id) => id in input.rules)) table.log?.('cue', notice);
    for (const [id, { title }] of rules) {
      if (!isEqual(before[id], choices[id]))
        table.log?.('plain', `House rule “${title}” ${whatBecame(before[id], choices[id])}.`);
    }

    const failingAlready = failingFormulas(table);
    const former = table.rules;
    table.rules = rulesetFor({ rules: choices, content: table.rules.content });
    table.state.rules = choices;
    rebuildAll(table);
    announceSwitches(table, former, before, choices);
    const failure = failingFormulas(table).find((each) => !failingAlready.includes(each));
    if (failure) refuse(failure);
    return titles.length === 1 && !input.only ? `Change “${titles[0]}”` : 'Change the house rules';
  }),
};
