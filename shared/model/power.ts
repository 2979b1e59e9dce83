import { afflictionSchema, bodyStates } from './affliction';
import { featuresSchema } from './feature';
import { formula } from './formula-text';
import { areaShapes, namedRanges, spellComponents } from './power-extent';
import {
  abilities,
  actionCosts,
  aims,
  conditionIds,
  damageTypes,
  formSorts,
  metamagicFeats,
  powerOrigins,
  remedyIds,
  saves,
  weaponSorts,
} from './vocabulary';
import { count, id, label, name, tags, z } from './zod';

const damageOutcome = z.object({
  kind: z.literal('damage'),
  amount: formula,
  type: z.enum(damageTypes),
  nonlethal: z.boolean().optional(),
  /** It never takes the target below 1 hp. */
  spares: z.boolean().optional(),
  /** The roll counts half, before any save. */
  halved: z.boolean().optional(),
  /** Half of the damage is of this type instead. */
  split: z.enum(damageTypes).optional(),
  /** A target that it brings to 0 hp or fewer is killed, and only dust is left. */
  disintegrates: z.boolean().optional(),
  /** The user gains what it deals as temporary hit points. */
  feeds: z.boolean().optional(),
});
const healOutcome = z.object({ kind: z.literal('heal'), amount: formula });
/** Without `rounds` it lasts until removed, or with `encounter` until the fight ends. */
const conditionOutcome = z.object({
  kind: z.literal('condition'),
  condition: z.enum(conditionIds),
  rounds: formula.optional(),
  encounter: z.boolean().optional(),
  /** It has no set end and the magic still keeps it up, so it can be dispelled. */
  upheld: z.boolean().optional(),
});
const abilityOutcome = z.object({
  kind: z.literal('ability'),
  ability: z.enum(abilities),
  amount: formula,
  drain: z.boolean().optional(),
  /** A target that it brings to a score of 0 dies. */
  fatal: z.boolean().optional(),
  /** Temporary hit points that the drainer gains. */
  feeds: count.optional(),
});
const cueOutcome = z.object({ kind: z.literal('cue'), text: z.string().max(2000) });

/** What data cannot say: the built-in code that goes by this id. */
const scriptOutcome = z.object({
  kind: z.literal('script'),
  script: id,
  params: z.record(id, z.union([z.number(), z.string().max(500)]).optional()).optional(),
});

const summonOption = z.object({
  /** A monster in the bestiary. */
  creature: name,
  template: name.optional(),
  /** As initials. Absent: its own. */
  alignment: z.enum(['LG', 'NG', 'CG', 'LN', 'N', 'CN', 'LE', 'NE', 'CE']).optional(),
  /** Absent: one. */
  count: formula.optional(),
  /** The chance in a hundred that the call is answered. */
  chance: count.max(100).optional(),
  note: label.optional(),
  /** The keys of powers and spell-like abilities that it comes without. */
  without: z.array(id).max(20).optional(),
});
export type SummonOption = z.infer<typeof summonOption>;

/** What an effect can itself bring about. */
const laterOutcomes = z
  .array(
    z.discriminatedUnion('kind', [
      damageOutcome,
      healOutcome,
      conditionOutcome,
      abilityOutcome,
      cueOutcome,
      scriptOutcome,
    ]),
  )
  .max(20);

/** What an effect does to its bearer. */
export const effectTraits = {
  /** Effects with the same key overlap rather than stack. */
  key: id,
  name,
  conditions: z.array(z.enum(conditionIds)).optional(),
  features: z.lazy(() => featuresSchema).optional(),
  /** What kind of effect it is, for whatever removes it: `spell`, `poison`, `fear`. */
  tags: tags.optional(),
  summary: label.optional(),
  /** Whether the players' screen names it, if that is not to follow from who bears it and who caused it. */
  visible: z.boolean().optional(),
  /** At the start of each of the bearer's turns. A made save averts the outcomes, and with `ends` ends the effect. */
  eachTurn: z
    .object({
      /** Without `dc`, it is that of the power that brought the effect. */
      save: z
        .object({
          kind: z.enum(saves),
          dc: count.optional(),
          ends: z.boolean().optional(),
          /** What the save takes out of the bearer's turn. */
          action: z.enum(actionCosts).optional(),
        })
        .optional(),
      outcomes: laterOutcomes,
    })
    .optional(),
  /**
   * What its bearer can do to be rid of it. Without a `test` it always works. With `leaves`, the effect stays under
   * that name and loses only its modifiers.
   */
  escape: z
    .object({
      action: z.enum(actionCosts),
      /** `slip` is the DC of an Escape Artist check that serves as well. */
      test: z.object({ kind: z.enum(['ref', 'str', 'heal']), dc: count, slip: count.optional() }).optional(),
      leaves: name.optional(),
    })
    .optional(),
  /** It sits on one of its bearer's weapons of this sort, which is chosen as it arrives. */
  onWeapon: z.enum(weaponSorts).optional(),
  /** What it leaves behind when it ends. */
  afterwards: laterOutcomes.optional(),
};

/** The amounts of its modifiers and defences are formulas of the power, and are worked out as the effect is made. */
export const effectRecipeSchema = z.object({
  ...effectTraits,
  /** How much damage the effect can stop before it is spent. */
  points: formula.optional(),
});
export type EffectRecipe = z.infer<typeof effectRecipeSchema>;

/** It counts where `when` holds of the target and the DM answers yes to `ask`, which is the default if it is `likely`. */
const saveModifier = z.object({
  amount: z.int(),
  label,
  when: formula.optional(),
  ask: label.optional(),
  likely: z.boolean().optional(),
});

/** A made save halves the damage, or brings `onSave` in place of `outcomes`. */
const saveSchema = z.object({
  kind: z.enum(saves),
  dc: z.union([count, formula]).optional(),
  half: z.boolean().optional(),
  modifiers: z.array(saveModifier).max(10).optional(),
});

/**
 * Formulas may name `cl` (caster level), `level` (the user's Hit Dice), `racial_hd` (those apart from its classes) and
 * its modifiers, `str` to `cha`.
 */
const plainOutcome = z.discriminatedUnion('kind', [
  damageOutcome,
  healOutcome,
  conditionOutcome,
  abilityOutcome,
  cueOutcome,
  z.object({ kind: z.literal('temporary-hp'), amount: formula, rounds: formula.optional() }),
  /** Without `rounds` it lasts until removed. */
  z.object({ kind: z.literal('effect'), effect: effectRecipeSchema, rounds: formula.optional() }),
  /** A dispel check against each spell on the target, with a caster level of at most `most`. */
  z.object({ kind: z.literal('dispel'), most: count }),
  /** The target takes the form that the user chooses: as by *polymorph*, in one of a druid's `wild` shapes, or of another `sort`. */
  z.object({
    kind: z.literal('form'),
    rounds: formula.optional(),
    wild: z.enum(['beast', 'elemental']).optional(),
    sort: z.enum(formSorts).optional(),
  }),
  /** With `rounds` they fade by themselves; otherwise each calls for a save at `dc` a day later. */
  z.object({
    kind: z.literal('negative-levels'),
    amount: formula,
    dc: formula.optional(),
    rounds: formula.optional(),
    /** Temporary hit points that the drainer gains for each level. */
    feeds: count.optional(),
  }),
  /** One of the spells that undo lasting harm, which are rules of their own. */
  z.object({ kind: z.literal('remedy'), spell: z.enum(remedyIds) }),
  z.object({ kind: z.literal('affliction'), affliction: afflictionSchema }),
  /** `outright` is no death effect, so nothing wards it off and it destroys the undead too. */
  z.object({ kind: z.literal('death'), outright: z.boolean().optional(), body: z.enum(bodyStates).optional() }),
  /** Ends the effects that have one of these as a key, a tag, a descriptor or a condition. */
  z.object({ kind: z.literal('remove'), what: tags }),
  scriptOutcome,
  /**
   * Brings in one of these, as the user chooses, once for the whole use. It vanishes after `rounds`, unless it was called
   * or made, and so `stays`.
   */
  z.object({
    kind: z.literal('summon'),
    options: z.array(summonOption).min(1).max(500),
    rounds: formula.optional(),
    stays: z.boolean().optional(),
  }),
]);

export const outcomeSchema = z.discriminatedUnion('kind', [
  ...plainOutcome.options,
  /** A further save, after the power's own. */
  z.object({
    kind: z.literal('save'),
    save: saveSchema,
    outcomes: z.array(plainOutcome),
    onSave: z.array(plainOutcome).optional(),
  }),
]);
export type Outcome = z.infer<typeof outcomeSchema>;

/** What a power does to one target. */
const resolution = {
  /**
   * A made save halves the damage, or brings `onSave` in place of `outcomes`. Without `dc`, a spell's follows from its
   * level and its caster, and any other is asked for.
   */
  save: saveSchema.optional(),
  outcomes: z.array(outcomeSchema),
  onSave: z.array(outcomeSchema).optional(),
};

const cases = z.array(z.object({ when: formula, ...resolution }));

/** A number, or a formula of the caster level. */
const measure = z.union([count, formula]);

const areaSchema = z.object({
  shape: z.enum(areaShapes),
  /** Its radius, its length or its side, as the shape has it. */
  feet: measure.optional(),
  /** How many of the shape it fills. Absent: one. */
  count: formula.optional(),
  /** It is shown, and decides nothing. */
  note: label.optional(),
});
export type Area = z.infer<typeof areaSchema>;

const persists = z
  .object({
    /** Absent: until it is ended. */
    rounds: formula.optional(),
    /** It moves with its first target. */
    follows: z.boolean().optional(),
    /** On whom it works again each round: all who are inside, or those on whom it has left no effect. */
    repeats: z.enum(['all', 'unaffected']).optional(),
    /** They take the place of the power's own when it works again. */
    cases: cases.optional(),
  })
  .optional();

/** With neither `rounds` nor `concentration` it is permanent. */
const durationSchema = z.object({
  /** Under concentration, the longest that it can be kept up. */
  rounds: formula.optional(),
  concentration: z.boolean().optional(),
  /** The rounds that it lasts once its caster stops concentrating. */
  after: formula.optional(),
  dismissible: z.boolean().optional(),
  /** It may be used up sooner. */
  discharged: z.boolean().optional(),
});
export type Duration = z.infer<typeof durationSchema>;

/** What may differ between the versions of a power, beside the save and the outcomes. */
const variable = {
  summary: label,
  targets: formula,
  onUser: z.array(outcomeSchema),
  tags,
  aim: z.enum(aims),
  area: areaSchema,
  touch: z.enum(['melee', 'ranged']),
  spellResistance: z.boolean(),
  affects: formula,
  persists,
  cases,
  touchModifiers: z.array(saveModifier).max(10),
  dcBonus: z.int(),
  resistanceBonus: z.int(),
};

/**
 * A spell, a breath weapon, a rider on a hit: anything that does something to targets.
 *
 * `affects` and `when` are formulas about the target. They, and the amounts in outcomes, may name its `hd`, `hp`,
 * `hd_so_far` and `bulk_so_far` (summed with the targets before it, the latter in Medium creatures), `bab`, `speed`, `size` in steps above Medium, `intelligence`, `wisdom` and `constitution`, whether it is `in_fight`, of the user's `same_type`, an `arcane_caster`, `living`, `mindless`, a `foe`, the user it`self` or the `first` target, a `flier`, met `later` than the casting or with so many `rounds_left` to the area, `has_` a feature, and any
 * condition, effect, type, subtype or alignment, with an underscore for a space: `humanoid and hd <= 4`.
 */
export const powerSchema = z.object({
  key: id,
  name,
  summary: label.optional(),
  /** Spells, spell-like abilities and potions can be dispelled. Absent: supernatural. */
  origin: z.enum(powerOrigins).optional(),
  /** The spell level. */
  level: count.max(20).optional(),
  /** Its school, and the descriptors that immunities and conditional save bonuses match, such as `fire`, `poison` or `mind-affecting`. */
  tags: tags.optional(),
  /** Absent: a standard action. */
  action: z.enum(actionCosts).optional(),
  /** The rounds until it takes effect. */
  castingTime: count.optional(),
  /** What casting it from a slot uses up. A formula is added up over the targets, and where it `varies` the DM is asked. */
  cost: z
    .object({ gp: measure.optional(), of: label.optional(), xp: measure.optional(), varies: z.boolean().optional() })
    .optional(),
  /** What its header says. Each outcome has its own rounds. */
  duration: durationSchema.optional(),
  /** The DC of every save that gives none of its own. */
  dc: count.optional(),
  /** The ability behind a spell-like power's DC. Absent: Charisma. */
  keyAbility: z.enum(abilities).optional(),
  /** What it adds to a DC that follows from its level. */
  dcBonus: z.int().optional(),
  /** What it adds to its checks against spell resistance. */
  resistanceBonus: z.int().optional(),
  /** The clauses that the DM must apply, which are logged at each use. */
  leftToDm: z.array(z.string().max(2000)).max(50).optional(),
  /** It can be used only once in a fight. */
  oncePerFight: z.boolean().optional(),
  /** Whom it is meant for. Absent: foes. */
  aim: z.enum(aims).optional(),
  range: z.union([z.enum(namedRanges), z.object({ feet: measure })]).optional(),
  area: areaSchema.optional(),
  /** The most creatures that one use takes. Absent: all in its `area`, one for each missile, or else one. */
  targets: z.union([z.literal('any'), formula]).optional(),
  /** What casting it as a spell takes. Absent: both words and gestures. */
  components: z.array(z.enum(spellComponents)).optional(),
  /** The metamagic that is already in it. */
  metamagic: z.array(z.enum(metamagicFeats)).optional(),
  /** The keys of the spells that counter it with no check: the book's spell that it is, and its opposite. */
  counteredBy: z.array(id).max(20).optional(),
  /** It needs a touch attack to hit. */
  touch: z.enum(['melee', 'ranged']).optional(),
  /** How many touches one casting is good for. Absent: one. */
  touches: formula.optional(),
  /** It is thrown at the first target, and on a hit does this to the others. */
  splash: z.array(outcomeSchema).optional(),
  /** Its magic is over at once, so what it leaves cannot be dispelled. */
  instantaneous: z.boolean().optional(),
  /** Its area stays on the table, and the power meets whoever enters. */
  persists,
  /** It is a performance: its effects last while the user keeps it up, and for this many rounds more. */
  lingers: count.optional(),
  /** How many missiles or rays it has, shared out among the targets. */
  missiles: formula.optional(),
  /** It takes no action, and works on the targets as each of them starts a turn. */
  passive: z.enum(['aura', 'gaze']).optional(),
  /** A target that saves is safe from this user's power for a day. */
  onceADay: z.boolean().optional(),
  /** Uses a day. Absent: at will. */
  uses: count.optional(),
  /** How many of its uses it takes each time. Absent: one. */
  takes: count.optional(),
  /** Its uses are points, and the user chooses how many to spend. Its formulas name them as `points`. */
  portioned: z.boolean().optional(),
  /** The rounds until it can be used again, such as `1d4`. */
  recharge: formula.optional(),
  /** Powers with the same pool share their uses and their recharge. One of them can give the uses for all. */
  pool: id.optional(),
  spellResistance: z.boolean().optional(),
  casterLevel: count.optional(),
  /** Others are untouched by it. */
  affects: formula.optional(),
  /** How many Hit Dice of creatures it can take, the weakest first. */
  hitDice: measure.optional(),
  /** Those Hit Dice go to the targets as they were selected, and not to the weakest. */
  inOrder: z.boolean().optional(),
  /** How many hit points of creatures it can take, in the order of its targets and over the whole life of its area. */
  hitPoints: count.optional(),
  /** Circumstances of its touch attack. */
  touchModifiers: z.array(saveModifier).max(10).optional(),
  /** What it does to its user, once, whoever its targets are. */
  onUser: z.array(outcomeSchema).optional(),
  /** Its user can loose it again, as the action `label`, for so many rounds and so many `times` in all. */
  again: z
    .object({ label: name, action: z.enum(actionCosts), rounds: formula.optional(), times: formula.optional() })
    .optional(),
  ...resolution,
  /** The first that holds for a target takes the place of the power's own save and outcomes. */
  cases: cases.optional(),
  /** The user chooses one as it is used, and what it gives takes the place of the power's own. */
  versions: z.array(z.object({ name, ...resolution, ...z.object(variable).partial().shape })).optional(),
  /** The ability that its printed DC rests on, and follows when the score is edited. */
  dcAbility: z.enum(abilities).optional(),
  /** Its DC follows neither a score nor Hit Dice. */
  fixedDc: z.boolean().optional(),
  /** The id of the monster ability that describes it. */
  entry: id.optional(),
  /** Its DC was worked out by the rulebook's formula rather than read. */
  derived: z.boolean().optional(),
});
export type Power = z.infer<typeof powerSchema>;
export type Resolution = Pick<Power, keyof typeof resolution>;

/** A spell by its name. One that the app does not know is still counted when it is cast. */
const spellReference = { name, dc: count.optional() };

/** Without `uses` it is at will. Without `casterLevel`, the sheet's counts, or else the Hit Dice. */
export const spellLikeSchema = z.object({
  ...spellReference,
  uses: count.optional(),
  casterLevel: count.optional(),
  /** It can be used once in so many days. */
  everyDays: count.optional(),
  /** It can be used once in an hour. */
  hourly: z.boolean().optional(),
  /** The ability that its DC rests on, if that is not Charisma. */
  keyAbility: z.enum(abilities).optional(),
});
export type SpellLike = z.infer<typeof spellLikeSchema>;

/** Psionic powers, in the order in which they were learned. One that the DM has `allowed` takes up none of the class's. */
export const powersKnownSchema = z.array(z.object({ name, className: name, allowed: z.boolean().optional() })).max(300);
export type KnownPowerName = z.infer<typeof powersKnownSchema>[number];

/** The spells of one class. */
export const spellcastingSchema = z.object({
  className: name,
  /** The ability behind its save DCs. */
  ability: z.enum(abilities),
  /** Absent: the sheet's. */
  casterLevel: count.optional(),
  /** Spells a day by spell level, from 0, with bonus and domain spells. */
  slots: z.array(count).max(21).default([]),
  /** A slot with nothing prepared in it casts any spell that is `listed` here, or any on the `class` list. */
  open: z.enum(['listed', 'class']).optional(),
  /** How many spells a built spontaneous caster may know, by spell level. */
  mostKnown: z.array(count).max(21).optional(),
  /** The chance in a hundred that armour spoils a spell. */
  failure: count.max(100).optional(),
  /**
   * `prepared` is how many times, each good for `castings` or else one. Without it the spell is known, and any slot of
   * its level or higher casts it.
   */
  spells: z
    .array(
      z.object({
        ...spellReference,
        level: count.max(20),
        prepared: count.optional(),
        castings: count.min(1).optional(),
        /** One of its copies is in the domain slot. */
        domain: z.boolean().optional(),
      }),
    )
    .max(500)
    .default([]),
});
export type Spellcasting = z.infer<typeof spellcastingSchema>;
