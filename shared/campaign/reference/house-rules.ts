// Which of a table's house rules change an entry. No rule lists the entries that it changes: that is worked out here.
import type { HouseRule } from '../../engine/house-rule';
import { valuesOf } from '../../engine/settings';
import { rulesetFor, rulesIn } from '../../house-rules/registry';
import type { Entry } from '../../model/entry';
import { EntryNames, nameKey } from '../../model/entry-names';
import type { State } from '../../model/state';
import { contentKinds, roles } from '../../model/vocabulary';
import { contentFor } from '../../rules/creature/content';
import { newcomer } from '../newcomer';

const hasWords = (text: string, name: string) => new RegExp(` ${nameKey(name)}s? `).test(` ${nameKey(text)} `);

/** Whether the rule's title, or its account of what the book says, is about the entry. */
function isAbout({ title, book }: HouseRule, entry: Entry): boolean {
  const names = [entry.name, ...(entry.aliases ?? [])];
  // Nearly every rule speaks of attacks or hit points in passing.
  if (['actions', 'rules', 'conditions'].includes(entry.kind)) return names.some((name) => hasWords(title, name));
  // “Light” and “Heal” are everyday words too, so these must be written as names are.
  if (['spells', 'powers', 'skills'].includes(entry.kind)) {
    const own = new EntryNames([entry]);
    return [...own.mentions(title), ...own.mentions(book, { terse: true })].some((piece) => piece.entry);
  }
  return hasWords(title, entry.name) || hasWords(book, entry.name);
}

/** The titles of the rules that brought or altered the content of this name, for any kind of creature. */
function alteringRules(state: State, { kind, name }: Entry): (string | undefined)[] {
  const shelf = contentKinds.find((each) => each === kind);
  return shelf ? roles.map((role) => contentFor(rulesetFor(state), newcomer(role))[shelf].get(name)?.rule) : [];
}

export function houseRulesOn(state: State, entry: Entry): { title: string; says: string }[] {
  const altering = alteringRules(state, entry);
  return rulesIn(state.rules).flatMap((rule) => {
    const choice = state.rules[rule.id];
    if (!choice?.on) return [];
    const settings = valuesOf(rule.settings, choice.settings);
    const plugsIn = entry.points && rule.changes(settings).some(({ point }) => entry.points?.includes(point.id));
    const changes = plugsIn || altering.includes(rule.title) || isAbout(rule, entry);
    return changes ? { title: rule.title, says: rule.says(settings) } : [];
  });
}
