import { featuresSchema } from './feature';
import { itemFields } from './item';
import { powerSchema, spellLikeSchema } from './power';
import { defaultClass, defaultRace } from './defaults';
import { movementFields } from './movement-fields';
import { spellTableNames } from './tables/spell-tables';
import { templateFields } from './template';
import { abilities, contentKinds, creatureTypes, magicKinds, saves, schools, sizes } from './vocabulary';
import { count, label, name, objectWith, prose, tags, whole, z } from './zod';

/** What every kind of content has. An entry replaces another of its kind with the same name. */
const entryFields = {
  name,
  summary: label.optional(),
  /** The full text, as the DM pasted it. */
  text: prose.optional(),
  /** The book that it comes from, if not the core rules. */
  source: label.optional(),
  /** Why it may not be taken without the DM's leave. */
  forbidden: label.optional(),
  /** The title of the house rule that brought or changed it. */
  rule: label.optional(),
  /** Set on the DM's own. */
  own: z.boolean().optional(),
};

const names = z.array(name).max(200);
const levels = z.array(count.min(1).max(100)).max(100);
const byAbility = z.partialRecord(z.enum(abilities), whole);

/** What a race, a class or a domain gives at some level. In its formulas `level` is the class's, or else the character's. */
const traitSchema = z.object({
  name,
  summary: label.optional(),
  /** The level at which it comes. Absent: the first. */
  from: count.min(1).max(100).optional(),
  /** It comes only with this option of one of the class's choices. */
  chosen: name.optional(),
  /** It comes once for each time that its option is chosen. */
  repeats: z.boolean().optional(),
  /** It comes only with at least these levels in other classes. */
  withLevels: z.record(name, count).optional(),
  /** Scores that it raises for good, as a level does. */
  increases: byAbility.optional(),
  /** What it makes of a built character's body. With `wings` it flies at its land speed. */
  becomes: z
    .object({ type: z.enum(creatureTypes).optional(), subtypes: tags.optional(), wings: z.boolean().optional() })
    .optional(),
  /** A formula that all of its features and feats need to be true, such as `armor_worn <= 1`. */
  condition: z.string().max(500).optional(),
  features: featuresSchema.optional(),
  /** Feats that it gives, whatever their prerequisites. */
  feats: names.optional(),
  spellLike: z.array(spellLikeSchema).max(50).optional(),
});
export type Trait = z.infer<typeof traitSchema>;
const traits = z.array(traitSchema).max(200);

const prerequisitesSchema = z.object({
  abilities: byAbility.optional(),
  bab: count.optional(),
  level: count.optional(),
  casterLevel: count.optional(),
  classLevels: z.record(name, count).optional(),
  skills: z.record(name.toLowerCase(), count).optional(),
  /** Where both feats are taken for something, such as a weapon, it must be the same. */
  feats: names.optional(),
  /** Each is met by as much of it or more. A proficiency counts as a feature. */
  features: featuresSchema.optional(),
  /** It may have none of these. */
  barredFeatures: featuresSchema.optional(),
  /** So many different feats from a list of names and groups. A name alone stands for every choice of that feat. */
  someFeats: z
    .array(z.object({ count, from: names }))
    .max(10)
    .optional(),
  /** So many kinds of one skill, such as Knowledge, each with these ranks. */
  someSkills: z
    .array(z.object({ count, skill: name.toLowerCase(), ranks: count }))
    .max(10)
    .optional(),
  /** Any one of these subtypes, such as `elf`. */
  races: tags.optional(),
  barredTypes: z.array(z.enum(creatureTypes)).max(20).optional(),
  /** The least size. */
  size: z.enum(sizes).optional(),
  languages: names.optional(),
  /** As initials. */
  alignments: names.optional(),
  spells: z
    .array(
      z.object({
        magic: z.enum(magicKinds).optional(),
        /** The least spell level. */
        level: count.max(9).optional(),
        spontaneous: z.boolean().optional(),
        /** One spell, by its name. */
        named: name.optional(),
        /** So many different spells of this school. */
        school: z.enum(schools).optional(),
        count: count.optional(),
        /** Spells from so many different schools. */
        schools: count.optional(),
      }),
    )
    .max(10)
    .optional(),
  /** Proficiency with the weapon that the feat is taken for. */
  proficient: z.boolean().optional(),
  /** The feat is taken for a spell-like ability, whose spell level is at least this far under half its caster level. */
  spellLikeMargin: count.optional(),
  /** Scores that only some of the feat's choices need. */
  forChoices: z.object({ choices: tags, abilities: byAbility }).optional(),
  /** A formula of `level` in the class and the ability modifiers, with what it asks in words. */
  formula: z.object({ test: z.string().max(500), says: label }).optional(),
  /** What only the DM can judge. */
  other: label.optional(),
});
export type Prerequisites = z.infer<typeof prerequisitesSchema>;

const raceSchema = objectWith(defaultRace, {
  ...entryFields,
  size: z.enum(sizes),
  type: z.enum(creatureTypes),
  subtypes: tags,
  ...movementFields,
  adjustments: byAbility,
  /** Increases that the player places, each on a different score. */
  freeIncreases: z.object({ count: count.max(6), amount: whole }).optional(),
  /** The highest that a score can be, short of magic. */
  maximums: byAbility.optional(),
  levelAdjustment: count,
  /** The levels in its creature type that it begins with. What is left out here is as the type has it. */
  hitDice: z
    .object({
      type: z.enum(creatureTypes),
      count: count.min(1).max(100),
      sides: count.min(1).max(100).optional(),
      goodSaves: z.array(z.enum(saves)).optional(),
      skillPoints: count.max(100).optional(),
      classSkills: tags.default([]),
    })
    .optional(),
  /** The levels at which it casts as a class by its nature, by the class's name. Levels in that class add to them. */
  castsAs: z.record(name, count.min(1).max(100)).optional(),
  /** Absent: whichever class is highest. */
  favoredClass: name.optional(),
  bonusFeats: count.max(10),
  /** For each level, and four times as many at the first. */
  skillPoints: whole,
  languages: names,
  proficiencies: tags.optional(),
  traits,
});
export type Race = z.infer<typeof raceSchema>;

/** It is laid over a printed sheet or a build's race. In its traits `level` is the creature's Hit Dice. */
const templateSchema = z.object({ ...entryFields, ...templateFields, traits: traits.default([]) });
export type Template = z.infer<typeof templateSchema>;

/** Something that the builder asks at some levels of a class. */
const choiceSchema = z.object({
  name,
  levels,
  options: names,
  optional: z.boolean().optional(),
  /** Each time that a kind of foe is picked, it is favored by 2 more. */
  favoredEnemy: z.boolean().optional(),
  /** It is asked only where this option of another choice was picked at the same level. */
  chosen: name.optional(),
  /** The options that cannot be picked a second time. */
  once: names.optional(),
  /** Its options are whatever has been picked for this other choice. */
  among: name.optional(),
  /** By option. */
  needs: z.record(name, prerequisitesSchema).optional(),
  /** What it names, in place of `options`. A language is then spoken, and a weapon used with proficiency. */
  of: z.enum(['language', 'skill', 'slot', 'spell', 'weapon']).optional(),
  /** By option, the class skills that it adds. */
  classSkills: z.record(name, tags).optional(),
  /** A formula for how many are picked. Absent: one. */
  count: z.string().max(500).optional(),
  /** The ranks that the skill gains. */
  ranks: count.max(100).optional(),
  /** How many spell slots are gained, or given up, and of which levels and kind of magic they can be. */
  slots: z
    .object({
      change: whole,
      least: count.max(9).optional(),
      most: count.max(9).optional(),
      magic: z.enum(magicKinds).optional(),
    })
    .optional(),
  /** The id of a feature that is given for what was picked. Its `slot` is the last that this level gave up. */
  feature: name.optional(),
});
export type ClassChoice = z.infer<typeof choiceSchema>;

/** A row for each class level, from spell level 0. Null where the class has no spells of that level yet. */
const spellRows = z.array(z.array(count.max(100).nullable()).max(10)).max(100);

const column = z.array(count).max(100);

const classSchema = objectWith(defaultClass, {
  ...entryFields,
  kind: z.enum(['base', 'npc', 'prestige', 'racial']),
  /** The book's class that house rules take it for, in lower case. A copy keeps it. */
  countsAs: name.optional(),
  hitDie: count.min(1).max(100),
  attack: z.literal([1, 0.75, 0.5]),
  goodSaves: z.array(z.enum(saves)),
  /** Caster level for each level. A class at a half has none before its 4th. */
  casting: z.literal([1, 0.5]).optional(),
  castingAbility: z.enum(abilities).optional(),
  /** Its spells a day and spells known, and so whether it prepares. Absent: the wizard's. */
  spellTable: z.enum(spellTableNames).optional(),
  /** A table of its own, in place of `spellTable`. With `known` it casts without preparing. */
  ownSpells: z.object({ perDay: spellRows, known: spellRows.optional(), spellbook: z.boolean().optional() }).optional(),
  /** Absent: the spells that are listed under its own name, or any spell if there are none. */
  spellList: name.optional(),
  /** Spells that it lists under its own name, from spell level 0, in place of any that the book lists there. */
  ownList: z.array(z.array(name).max(500)).max(10).optional(),
  /** Its power points, its powers known and their highest level, at each class level. Without `list`, its powers are those under its own name. */
  manifesting: z
    .object({
      ability: z.enum(abilities),
      list: name.optional(),
      points: column,
      known: column,
      highest: z.array(count.max(9)).max(100),
    })
    .optional(),
  /** Armour can spoil arcane spells. Absent: divine. */
  magic: z.enum(['arcane', 'divine']).optional(),
  castsInLightArmor: z.boolean().optional(),
  /** Its spells cannot be made silent. */
  alwaysVerbal: z.boolean().optional(),
  /** What it can cast in place of a prepared spell. With negative energy, `cures` are the inflict spells. */
  spontaneous: z.enum(['cures', 'summons']).optional(),
  /** The levels at which it may give up one known spell for another. */
  swapsSpells: levels.optional(),
  /** The levels that count as levels of an earlier class for its spells. */
  advancesCasting: levels.optional(),
  /** Which earlier class that is. `both` is an arcane one and a divine one. Absent: any one. */
  advancesMagic: z.enum(['arcane', 'divine', 'both']).optional(),
  /** Those levels add to the caster level, and give no more spells. */
  casterLevelOnly: z.boolean().optional(),
  skillPoints: count.max(100),
  /** `knowledge` stands for every kind of it. */
  classSkills: tags,
  /** How many class skills the character picks, as an expert does: the first that it puts ranks in. */
  chosenSkills: count.optional(),
  /** Such as `simple weapons`, `rapier`, `light armor`, `shields` or `tower shields`. */
  proficiencies: tags,
  /** As initials: `LG`, `N`. Absent: any. */
  alignments: names.optional(),
  /**
   * Whoever leaves its alignments or breaks its code gains no more levels in it, and loses the traits of these names.
   * With `all`, that is every trait, its domains and its spells.
   */
  lapse: z.union([z.literal('all'), names]).optional(),
  languages: names.optional(),
  /** Whoever takes a level in another class cannot come back to it. */
  exclusive: z.boolean().optional(),
  maxLevel: count.min(1).max(100).optional(),
  prerequisites: prerequisitesSchema.optional(),
  domains: count.max(10).optional(),
  /** `from` holds feats' names and groups. With `waived`, prerequisites do not matter; `chosen` is as a trait's. */
  bonusFeats: z
    .array(z.object({ levels, from: names, waived: z.boolean().optional(), chosen: name.optional() }))
    .max(50),
  choices: z.array(choiceSchema).max(50),
  traits,
});
export type CharacterClass = z.infer<typeof classSchema>;

const featSchema = z.object({
  ...entryFields,
  /** Such as `fighter`, `metamagic` or `item creation`, for the bonus feats of classes. */
  groups: tags.optional(),
  prerequisites: prerequisitesSchema.optional(),
  /** What it is taken for. It can be taken again for another. */
  choice: z.enum(['weapon', 'skill', 'school', 'attack', 'spell', 'alignment', 'personality']).optional(),
  /** What it adds to the skill points of the level at which it is taken. */
  skillPoints: count.max(100).optional(),
  /** It can be taken again, and adds up. */
  stacks: z.boolean().optional(),
  /** The level at which it is taken gives its Hit Die's maximum. */
  fullHitDie: z.boolean().optional(),
  proficiencies: tags.optional(),
  /** In a modifier's `when`, `{choice}` stands for what the feat was taken for. */
  features: featuresSchema.optional(),
});
export type Feat = z.infer<typeof featSchema>;

const domainSchema = z.object({
  ...entryFields,
  classSkills: tags.default([]),
  /** Feats that it gives, whatever their prerequisites, for a weapon that the player names. */
  bonusFeats: names.optional(),
  prerequisites: prerequisitesSchema.optional(),
  traits: traits.default([]),
});
export type Domain = z.infer<typeof domainSchema>;

/** A spell's place on the class lists. The DM's own effect of the same name says what it does. */
const listedSpellSchema = z.object({
  ...entryFields,
  school: z.enum(schools),
  /** The book's spell that it plays as. A copy keeps it. */
  playsAs: name.optional(),
  /** What it does, where that was read from the DM's books. */
  power: powerSchema.optional(),
  /** By the name of the class or the domain. */
  levels: z.record(name, count.max(9)),
});
export type SpellEntry = z.infer<typeof listedSpellSchema>;

/** A psionic power from the DM's books. */
export const pastedPowerSchema = z.object({
  name,
  summary: label.optional(),
  discipline: name.optional(),
  /** By the name of the class or the specialist. */
  levels: z.record(name, count.max(9)),
  power: powerSchema,
  /** What so many more points give: `dice` of damage or healing, and `dc` more on the DC, which may be a fraction. */
  augment: z
    .object({
      points: count.min(1),
      gives: label,
      dice: z.object({ count, sides: count.min(1).max(1000) }).optional(),
      dc: z.number().optional(),
    })
    .optional(),
});
export type PastedPower = z.infer<typeof pastedPowerSchema>;

/** A new kind of content needs a line here, one in `contentKinds`, and one in the page's `kinds.ts`. */
export const contentSchemas = {
  races: raceSchema,
  templates: templateSchema,
  classes: classSchema,
  feats: featSchema,
  domains: domainSchema,
  items: z.object({ ...entryFields, ...itemFields }),
  spells: listedSpellSchema,
};
export type ContentKind = (typeof contentKinds)[number];
export type Entry<Kind extends ContentKind = ContentKind> = z.infer<(typeof contentSchemas)[Kind]>;

type Lists = { [Kind in ContentKind]?: Entry<Kind>[] };
export type BookContent = Pick<Lists, 'spells' | 'feats' | 'items'> & { powers?: PastedPower[] };

const listsOf = (kinds: readonly ContentKind[], most: number) =>
  z.object(Object.fromEntries(kinds.map((kind) => [kind, z.array(contentSchemas[kind]).max(most).optional()])));

/** The DM's own entries. `books` is the service's copy of what the DM's books make playable, and no command changes it. */
export type OwnContent = Lists & { books?: BookContent };
export const ownContentSchema = listsOf(contentKinds, 5000).extend({
  books: listsOf(['spells', 'feats', 'items'], 100_000)
    .extend({ powers: z.array(pastedPowerSchema).max(100_000).optional() })
    .optional(),
}) as unknown as z.ZodType<OwnContent, { [Kind in ContentKind]?: z.input<(typeof contentSchemas)[Kind]>[] }>;
