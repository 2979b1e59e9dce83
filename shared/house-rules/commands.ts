import { describeConflict, findConflicts } from '../engine/compile';
import { refuse } from '../engine/refusal';
import { command } from '../engine/step';
import { ruleChoicesSchema, type RuleChoice, type RuleChoices } from '../model/state';
import { roleNames, roles } from '../model/vocabulary';
import { listed } from '../model/words';
import { z } from '../model/zod';
import { houseRules, rulesetFor } from './registry';

const titleOf = (id: string) =>
  `“${(houseRules.find((rule) => rule.id === id) ?? refuse('There is no such house rule.')).title}”`;

const forWhom = ({ scope }: RuleChoice) =>
  scope.length < roles.length
    ? ` for ${listed(scope.map((role) => roleNames[role].replace(/^./, (first) => first.toLowerCase())))}`
    : '';

/** A newly chosen rule takes its slots from the rules that held them, for the creatures that it covers. */
function makeRoom(choices: RuleChoices, changes: RuleChoices): string[] {
  return findConflicts(houseRules, choices).map((conflict) => {
    const [older, newer] = conflict.rules.toSorted(
      (one, other) => Number(one.id in changes) - Number(other.id in changes),
    );
    if (!older || !newer || older.id in changes || !(newer.id in changes)) refuse(describeConflict(conflict));
    const held = choices[older.id] as RuleChoice;
    const scope = newer.scoped === false ? [] : held.scope.filter((role) => !changes[newer.id]?.scope.includes(role));
    const left = scope.length > 0 && older.scoped !== false ? { ...held, scope } : { ...held, on: false };
    choices[older.id] = left;
    return `${describeConflict(conflict)} “${older.title}” ${left.on ? `stays on${forWhom(left)}` : 'is switched off'}.`;
  });
}

export const houseRuleCommands = {
  /** Sets the given rules. With `only`, every other rule is switched off. */
  'rules.set': command({ rules: ruleChoicesSchema, only: z.boolean().default(false) }, (table, input) => {
    const before = table.snapshot(table.state.rules);
    const kept = Object.entries(before).map(([id, choice]) => [id, input.only ? { ...choice, on: false } : choice]);
    const choices: RuleChoices = { ...Object.fromEntries(kept), ...input.rules };
    const titles = Object.keys(input.rules).map(titleOf);
    for (const notice of makeRoom(choices, input.rules)) table.log?.('cue', notice);
    for (const { id, title } of houseRules) {
      const [was, is] = [before[id], choices[id]];
      if (!is || JSON.stringify(was) === JSON.stringify(is) || (!was?.on && !is.on)) continue;
      table.log?.(
        'plain',
        `House rule “${title}” is ${is.on ? `${was?.on ? 'changed' : 'on'}${forWhom(is)}` : 'off'}.`,
      );
    }
    table.rules = rulesetFor(choices);
    table.state.rules = choices;
    for (const creature of Object.values(table.state.creatures)) table.changed(creature);
    return titles.length === 1 && !input.only ? `Change ${titles[0]}` : 'Change the house rules';
  }),
};
