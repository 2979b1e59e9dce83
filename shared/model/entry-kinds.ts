import type { EntryKind } from './entry';

/** What one entry of each kind is called, and the heading of them all. */
export const kindTitles: Record<EntryKind, [one: string, many: string]> = {
  spells: ['Spell', 'Spells'],
  powers: ['Power', 'Psionic powers'],
  feats: ['Feat', 'Feats'],
  classes: ['Class', 'Classes'],
  'class-features': ['Class feature', 'Class features'],
  races: ['Race', 'Races'],
  templates: ['Template', 'Templates'],
  items: ['Item', 'Items'],
  traps: ['Trap', 'Traps'],
  monsters: ['Monster', 'Monsters'],
  abilities: ['Special ability', 'Special abilities'],
  types: ['Creature type', 'Creature types'],
  conditions: ['Condition', 'Conditions'],
  skills: ['Skill', 'Skills'],
  actions: ['Combat rule', 'Combat'],
  rules: ['Rule', 'General rules'],
};

export const NO_ENTRY =
  'No entry was found. A spell or a power needs its name, its school and a “Level:” line; a feat its name and “Benefit:”; an item its name, and its aura or its price.';
