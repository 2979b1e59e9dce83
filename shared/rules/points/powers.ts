import type { Params } from '../../model/feature';
import type { Use } from '../resolution/powers/use';
import { list, pipeline, slot, tally, trigger } from '../../engine/points';
import type { Ruleset } from '../../engine/ruleset';
import type { Catalogue } from '../resolution/powers/repertoire';
import type { Table } from '../../engine/table';
import type { SpellEntry } from '../../model/content';
import type { Creature } from '../../model/creature';
import type { Sheet } from '../../model/sheet';
import type { Power, Spellcasting, SummonOption } from '../../model/power';
import type { Stats } from '../creature/statistics/stats';
import type { Distraction } from '../resolution/powers/casting-switches';
import type { Caster } from './building';
import type { TableContext } from './injury';
import type { Switches } from './attacks';

/** The DC of a Concentration check, short of the spell's level and any damage. */
export const concentrationDc = pipeline<TableContext & { cause: Distraction; dc: number }>(
  'concentration-dc',
  'A Concentration check',
)('alter');

/** A use or, at the level `slot`, a spell is wanted and none is left. A stage that finds one more sets `supplied`. */
export const runningShort = pipeline<{
  table: Table;
  creature: Creature;
  power: Power;
  slot: number | null;
  supplied: boolean;
}>(
  'running-short',
  'No use or spell is left',
)('supply');

/** A power about to be used by `creature`. A stage may put a changed copy in place of `power`, and never edits it. */
export const powerPrepared = pipeline<{
  table: Table;
  creature: Creature | null;
  power: Power;
  casterLevel: number;
  casting?: Spellcasting;
  prepared?: boolean;
}>('power-prepared', 'A power is about to be used')('power', 'caster level');

/** Whom a power is used on. A stage may put others in `targets`, and a changed copy in `power`. */
export const targetsChosen = pipeline<TableContext & { power: Power; selected: Creature[]; targets: Creature[] }>(
  'targets-chosen',
  'A power’s targets',
)('widen');

export interface PowerContext {
  creature: Creature;
  stats: Stats;
  power: Power;
}

/** What is added to a spell's save DC, beside its level and the caster's ability. */
export const powerDc = tally<PowerContext>('power-dc', 'A spell’s save DC');

/** What is added to the caster level in a check against spell resistance. */
export const resistanceCheck = tally<PowerContext>('resistance-check', 'A check against spell resistance');

/** The spell resistance that `creature` has against this one use of a power. */
export const resistanceMet = pipeline<TableContext & { use: Use; needs: number }>(
  'resistance-met',
  'Spell resistance',
)('alter');

export interface MetamagicFeat {
  id: NonNullable<Power['metamagic']>[number];
  name: string;
  /** What a spell with it is called. */
  adjective: string;
  /** The slot levels that it adds each time. */
  levels: number;
  /** How often it can be applied to one spell. Absent: once. */
  most?: number;
  /** The spell's casting time with it. */
  action?: Power['action'];
  removes?: NonNullable<Power['components']>[number];
  /** Returns a changed copy. */
  apply(power: Power): Power;
}

export const metamagicInForce = list<MetamagicFeat>('metamagic-in-force', 'Metamagic');

/** The metamagic that a creature can apply by itself. */
export const metamagicKnown = list<MetamagicFeat['id']>('metamagic-known', 'Metamagic that a caster knows');

/** The names of the spells that a caster whose sheet lists none is taken to have for a counterspell. */
export const dispellingSpells = list<string>('dispelling-spells', 'Spells that dispel');

export const catalogueInForce = slot<{ rules: Ruleset; creature: Creature | null }, Catalogue>(
  'catalogue-in-force',
  'The spells that names refer to',
);

/** The spell that a sheet means by a name: its key, and its entry if it is on the campaign's lists. */
export const spellListed = slot<TableContext & { name: string }, { key: string; entry?: SpellEntry }>(
  'spell-listed',
  'A spell on the class lists',
);

/** A class's own spells a day by spell level, before bonus spells. Null where it has none yet. */
export const spellsPerDay = pipeline<{ creature: Creature; caster: Caster; row: (number | null)[] }>(
  'spells-per-day',
  'Spells a day',
)('change');

/** How many known spells may be given up for others at the newest level of a class, and up to which spell level. */
export const spellSwaps = pipeline<{
  creature: Creature;
  stats: Stats;
  className: string;
  count: number;
  highest: number;
}>(
  'spell-swaps',
  'Swapping known spells',
)('change');

/** Powers whose uses or strength follow from their holder's present statistics. Null where it has none yet. */
export const scalingPowers = list<(stats: Stats) => Power | null>('scaling-powers', 'Powers that grow');

/**
 * Spell lists whose scrolls, wands and staffs a creature can use, beside those of its classes. It does so as its class
 * that has domains, or with `levels` as so many more levels of the list's own class.
 */
export const addedSpellLists = list<{ list: string; levels?(stats: Stats): number }>(
  'added-spell-lists',
  'More spell lists',
);

/** Code beside an entry, which an outcome of the kind `script` runs on each target. Campaigns store its id. */
export interface PowerScript {
  id: string;
  run(use: Use, target: Creature, params: Params): void;
}

export const powerScripts = list<PowerScript>('power-scripts', 'What built-in powers do in code');

/** The creature that an option of a summons stands for, as it arrives. Undefined if the bestiary lacks it. */
export const summonedSheet = slot<
  { table: Table; creature: null; option: SummonOption },
  { name: string; sheet: Sheet } | undefined
>('summoned-sheet', 'What a summons brings');

/** `creature` has summoned `target`, which is not yet in the order. */
export const creatureSummoned = trigger<TableContext & { target: Creature; use: Use }>(
  'creature-summoned',
  'A creature was summoned',
  {
    other: ({ target }) => target,
  },
);

/** A spell that is being cast from a slot uses up so many gold pieces' worth of something, and so much experience. */
export const spellCostDue = trigger<TableContext & { power: Power; gp: number; xp: number }>(
  'spell-cost-due',
  'A spell’s cost is due',
);

/** A power has been spent, and neither spoiled nor countered. A stage that makes it come to nothing sets `lost`. */
export const powerLoosed = pipeline<TableContext & { power: Power; casting?: Spellcasting; lost: boolean }>(
  'power-loosed',
  'A power is let loose',
)('fail');

export interface PowerChoice {
  table: Table;
  creature: Creature | null;
  power: Power;
  selected: Creature[];
  switches: Switches;
  /** It fails before it is begun. */
  lost: boolean;
}

/** The DM has picked a power and set its switches. A stage may put a changed copy in place of `power`. */
export const powerChosen = pipeline<PowerChoice>('power-chosen', 'A power is chosen')('shape', 'surcharge', 'pay');

/** A power that the DM picked has been used, whether or not it came to anything. */
export const powerUsed = trigger<
  TableContext & { power: Power; targets: Creature[]; switches: Switches; worked: boolean }
>('power-used', 'A power was used');

/** The powers that a creature has learned, and pays for from a pool. */
export const knownPowers = list<(stats: Stats) => Power[]>('known-powers', 'Powers that a creature knows');

/** A power's place on the lists. */
export interface ListedPower {
  name: string;
  summary?: string;
  discipline?: string;
  levels: Record<string, number>;
}

export interface PowerCatalogue {
  all(): ListedPower[];
  find(name: string): (ListedPower & { power: Power }) | undefined;
}

export const powerCatalogue = slot<{ rules: Ruleset; creature: null }, PowerCatalogue>(
  'power-catalogue',
  'The psionic powers that names refer to',
);
