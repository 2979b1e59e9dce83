import type { HouseRule } from '../engine/house-rule';
import { refuse } from '../engine/refusal';
import { compileParts } from '../features/parts';
import type { Counters } from '../features/values';
import { partInWords } from '../features/words';
import { valuesOf } from '../engine/settings';
import { byFormulaName, type NamedPart } from '../model/named-parts';
import type { OwnRule } from '../model/own-rule';
import type { RuleChoices } from '../model/state';
import { partsProblem } from '../features/problems';
import { usageOf } from '../features/usages';
import { variants } from './variants';

/** A counter outlives its rule's being switched off, since other rules may read it. */
export function countersIn(choices: RuleChoices): Counters {
  const counters = new Map<string, NamedPart>(
    variants.flatMap(({ id, parts, settings }) =>
      byFormulaName((choices[id] && parts?.(valuesOf(settings, choices[id].settings))) ?? []),
    ),
  );
  const keepers = new Map<string, string>();
  for (const { on, own } of Object.values(choices)) {
    if (!own) continue;
    for (const [key, part] of byFormulaName(own.parts)) {
      if (on && keepers.has(key))
        refuse(
          `“${keepers.get(key)}” and “${own.title}” both keep a ${part.kind === 'value' ? 'number' : part.kind} called “${part.name}”.`,
        );
      if (on) keepers.set(key, own.title);
      if (on || !counters.has(key)) counters.set(key, part);
    }
  }
  return counters;
}

function houseRuleFrom(id: string, own: OwnRule, counters: Counters): HouseRule {
  const author = { id, title: own.title, counters };
  const problem = partsProblem(own.parts, counters);
  if (problem) refuse(`In “${own.title}”, ${problem}.`);
  const replaced = new Set(
    own.parts.flatMap((part) => ('point' in part && part.kind !== 'trigger' && usageOf(part)?.book) || []),
  );
  return {
    id,
    title: own.title,
    kind: own.parts.some(({ kind }) => kind === 'action') ? 'tool' : own.parts.length > 0 ? 'auto' : 'cue',
    presets: [],
    book: [...replaced].join(' ') || 'The book has no such rule.',
    says: () => [own.note?.trim(), ...own.parts.map((part) => partInWords(part, counters))].filter(Boolean).join('\n'),
    settings: {},
    excludes: own.excludes,
    parts: () => own.parts,
    changes: () => compileParts(own.parts, author),
  };
}

/** The DM's own rules among these choices. Throws a `Refusal` that names one that cannot be played. */
export function ownRulesIn(choices: RuleChoices): HouseRule[] {
  const counters = countersIn(choices);
  return Object.entries(choices).flatMap(([id, { own }]) => {
    if (own && !/^own-[\w-]{1,60}$/.test(id)) refuse(`“${own.title}” is filed in the place of a built-in rule.`);
    return own ? houseRuleFrom(id, own, counters) : [];
  });
}
