import { memoize } from 'es-toolkit';
import type { Entry, EntryKind } from '../model/entry';

/** Where each kind's built-in entries come from. */
const sources: Partial<Record<EntryKind, () => Promise<Entry[]>>> = {
  spells: async () => (await import('./spells/entries')).spellEntries(),
  powers: async () => (await import('./psionics/entries')).powerEntries(),
  feats: async () => (await import('./feats/entries')).featReference(),
  classes: async () => (await import('./classes/entries')).classEntries(),
  'class-features': async () => (await import('./classes/entries')).classFeatureEntries(),
  races: async () => (await import('./races/entries')).raceEntries(),
  items: async () => (await import('./items/entries')).itemEntries(),
  traps: async () => (await import('./traps/entries')).trapEntries(),
  monsters: async () => (await import('./monsters/entries')).monsterEntries(),
  abilities: async () => (await import('./monsters/entries')).abilityEntries(),
  types: async () => (await import('./monsters/entries')).typeEntries(),
  templates: async () => (await import('./templates/entries')).templateEntries(),
  conditions: async () => (await import('./reference')).conditionEntries,
  skills: async () => (await import('./reference')).skillEntries,
  actions: async () => (await import('./reference')).actionEntries,
  rules: async () => (await import('./reference')).ruleEntries,
};

export const entriesOf = memoize(async (kind: EntryKind): Promise<Entry[]> => (await sources[kind]?.()) ?? []);
