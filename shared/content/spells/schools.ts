import type { Chapter } from '../../engine/house-rule';
import { offer } from '../../engine/points';
import { powerScripts } from '../../rules/points/powers';
import type { School } from '../../model/vocabulary';
import { abjuration } from './abjuration';
import { conjuration } from './conjuration';
import { SpellDefinition } from './definition';
import { divination } from './divination';
import type { SpellDraft } from './draft';
import { enchantment } from './enchantment';
import { evocation } from './evocation';
import { illusion } from './illusion';
import { necromancy } from './necromancy';
import { transmutation } from './transmutation';
import { universal } from './universal';

// prettier-ignore
const bySchool: Record<School, SpellDraft[]> = {
  abjuration, conjuration, divination, enchantment, evocation, illusion, necromancy, transmutation, universal,
};

export const definitionOf = (key: string): SpellDefinition | undefined => byKey.get(key);

export const spellDefinitions = Object.entries(bySchool).flatMap(([school, drafts]) =>
  drafts.map((draft) => new SpellDefinition(school as School, draft, definitionOf)),
);

const byKey: Map<string, SpellDefinition> = new Map(spellDefinitions.map((spell) => [spell.key, spell]));

const drafts = spellDefinitions.map(({ own }) => own);
export const spellFeatures = drafts.flatMap(({ features = [] }) => features);

/** The code that the entries' outcomes and timers refer to. */
export const codeOf = (entries: readonly Pick<SpellDraft, 'scripts' | 'changes' | 'timers'>[]): Chapter => ({
  changes: entries.flatMap(({ scripts = {}, changes = [] }) => [
    ...Object.entries(scripts).map(([id, run]) => offer(powerScripts, { id, run })),
    ...changes,
  ]),
  timers: Object.fromEntries(entries.flatMap(({ timers = {} }) => Object.entries(timers))),
});

export const spellCode = codeOf(drafts);
