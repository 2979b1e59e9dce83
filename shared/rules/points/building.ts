import { pipeline, tally, slot, type Pipeline } from '../../engine/points';
import type { Ruleset } from '../../engine/ruleset';
import { Table } from '../../engine/table';
import type { Term } from '../../model/breakdown';
import type { Build, FeatChoice, Level } from '../../model/build';
import type { ContentKind, Entry, CharacterClass, Feat, Race, SpellEntry } from '../../model/content';
import type { Creature } from '../../model/creature';
import type { Sheet } from '../../model/sheet';
import type { Ability, Save } from '../../model/vocabulary';
import type { EntryIndex } from '../creature/content';
import type { Item } from '../../model/item';

export type Content = { [Kind in ContentKind]: EntryIndex<Entry<Kind>> };

/**
 * The races, classes, feats and so on in force. What a house rule adds or changes is marked with its title, and the
 * DM's own entries go on top. To take an entry out of play, mark it `forbidden`: whoever has it must keep it.
 */
export const contentInForce = pipeline<{ creature: Creature | null; content: Content }>(
  'content-in-force',
  'The content in force',
)('add', 'change');

export type Scores = Record<Ability, number>;

/** What every point about a build is given. The creature's `sheet` is the one being replaced, so is not to be read. */
export interface Building {
  creature: Creature;
  build: Build;
  race: Race;
  content: Content;
  rules: Ruleset;
}

export interface ClassLevels {
  characterClass: CharacterClass;
  level: number;
}

/** The character as it stood on reaching one of its levels. */
export interface Step {
  /** The character level. */
  level: number;
  record: Level;
  characterClass: CharacterClass;
  classLevel: number;
  /** The other class of a level that is taken in two. */
  second?: Pick<Step, 'characterClass' | 'classLevel'>;
  classes: ClassLevels[];
  /** Its `classes`, with the levels at which its race casts by nature added in. */
  castingClasses: ClassLevels[];
  /** Short of magic. */
  scores: Scores;
  /** All the ranks so far. */
  ranks: Map<string, number>;
  bab: number;
}

/** `illegal` needs the DM's leave, `open` is a choice still to be made, and a `note` only informs. */
export interface Problem {
  /** The same for as long as the problem is: its sort, and after a colon what it is about, as in `prerequisites:Cleave`. */
  id: string;
  kind: 'illegal' | 'open' | 'note';
  /** The character level that it is about, or 0 for race and abilities. */
  level: number;
  text: string;
  rule?: string;
}

/** Every spell and weapon that a prerequisite can speak of: the book's and the campaign's. */
export const listsInForce = slot<Building, { spells(): readonly SpellEntry[]; weapons(): readonly Item[] }>(
  'lists-in-force',
  'The spells and weapons in force',
);

/** Lasting changes to a score from the first level on, beside the race's. */
export const abilityAdjustments = tally<Building & { ability: Ability }>(
  'ability-adjustments',
  'Starting ability scores',
);

/** The skills that ranks can be put in, by lower-case name. Ranks in any other are kept and still count. */
export const skillsInForce = pipeline<Building & { skills: Map<string, Ability | undefined> }>(
  'skills-in-force',
  'The skills in force',
)('change');

/** The class skills of one level. `knowledge` stands for every kind of it. */
export const classSkills = pipeline<Building & { step: Step; skills: Set<string> }>(
  'class-skills',
  'Class skills',
)('change');

/** The points that one rank costs at one level. */
export const rankCost = pipeline<Building & { step: Step; skill: string; classSkill: boolean; cost: number }>(
  'rank-cost',
  'The cost of a rank',
)('change');

/** A feat that a character took, and what comes of it. */
export interface TakenFeat {
  taken: FeatChoice;
  /** Absent if the campaign has no such feat. */
  feat: Feat | undefined;
  level: number;
  /** How many times it had already been taken, for the same thing. */
  repeats: number;
  /** Whether taking it again is allowed and adds up. */
  stacks: boolean;
  /** The prerequisites that it lacked when it was taken, and lacks now, in words. */
  unmetThen: string[];
  unmetNow: string[];
  /** It may be taken before its prerequisites hold. */
  early: boolean;
  /** It gives nothing for now, and is left off the sheet. */
  dormant: boolean;
}
export const featStanding = pipeline<Building & { standing: TakenFeat }>(
  'feat-standing',
  'Whether a feat counts',
)('change');

/** Every problem with a build. A rule adds its own, or takes some of the book's away. */
export const buildProblems = pipeline<Building & { steps: Step[]; feats: TakenFeat[]; problems: Problem[] }>(
  'build-problems',
  'Problems with a build',
)('remove', 'add');

export interface Caster {
  characterClass: CharacterClass;
  /** The row of the class's spell tables, with what prestige classes add. */
  level: number;
  casterLevel: number;
  ability: Ability;
  domains: string[];
  /** A specialist wizard's school. */
  specialty?: string;
}

/** A sheet on its way. Bonuses go in `sheet.included`, with a label, and the totals take them in. */
export interface SheetDraft extends Building {
  sheet: Sheet;
  steps: Step[];
  classes: ClassLevels[];
  casters: Caster[];
  /** As a class's, with what feats and race add. */
  proficiencies: Set<string>;
  /** What its features make of an unarmed strike's damage. */
  unarmedDice?: string;
  /** The total of the included bonuses to a statistic that hold at all times. */
  bonus(...stats: Sheet['included'][number]['stat'][]): number;
}

/**
 * - `equipment`: size, feats and the scores short of magic are known. Add included bonuses.
 * - `load`: the scores are final.
 * - `attacks`: every total is final. Add attacks, whose printed figures hold `bonus('attack')` and `bonus('damage')`.
 *   Bonuses for one weapon apply by themselves to an attack with a weapon of that kind.
 * - `spells`: `sheet.spellcasting` has an entry for each of `casters`. Fill in the slots and spells.
 * - `finish`: anything else.
 */
const sheetStages = ['equipment', 'load', 'attacks', 'spells', 'finish'] as const;
export const sheetDerived = Object.fromEntries(
  sheetStages.map((name) => [name, pipeline<SheetDraft>(`sheet-${name}`, `A built sheet: ${name}`)('add', 'adjust')]),
) as Record<(typeof sheetStages)[number], Pipeline<SheetDraft, 'add' | 'adjust'>>;

export interface Purchase {
  /** Whether scores must be bought, and not rolled or typed. */
  required: boolean;
  /** The score that costs nothing, before race. */
  start: number;
  budget: number;
  spent: number;
  /** Anything wrong apart from the sum, in sentences. */
  faults: string[];
}

/** What the scores cost, if they are bought. `racial` is what the race adds to each. */
export const abilityPurchase = slot<Building & { racial: Scores }, Purchase>(
  'ability-purchase',
  'Buying ability scores',
  { group: 'abilities' },
);

/** How an ability score is rolled: the best `kept` of some d6s, each rolled until it shows `lowestFace`, and a `bonus`. */
export const abilityDice = pipeline<Building & { dice: number; kept: number; lowestFace: number; bonus: number }>(
  'ability-dice',
  'Rolling ability scores',
)('alter');

/** Rolls for a new level. Null where no die is rolled. */
export const hitDieRoll = slot<{ table: Table; creature: Creature; sides: number; level: number }, number | null>(
  'hit-die-roll',
  'Rolling a Hit Die',
  { group: 'hit-points' },
);

export interface HitDie {
  className: string;
  sides: number;
  /** Null where none was rolled. */
  rolled: number | null;
  /** It gives its maximum, as the first does. */
  full: boolean;
}

/** The hit points of all the Hit Dice, with Constitution. `constitution` is the score. */
export const hitPoints = slot<Building & { dice: HitDie[]; constitution: number }, Term[]>(
  'hit-points',
  'Hit points from Hit Dice',
  { group: 'hit-points' },
);

/** A number that starts as the book's terms, which a rule adds to or replaces. Run it with `explained`. */
const figure = <Given>(id: string, title: string) =>
  pipeline<Building & Given & { terms: Term[] }>(id, title)('replace', 'adjust');

/** `classes` holds the first twenty character levels only. */
export const baseAttackTerms = figure<{ classes: ClassLevels[] }>(
  'base-attack-terms',
  'Base attack bonus from classes',
);
export const baseSaveTerms = figure<{ classes: ClassLevels[]; save: Save }>(
  'base-save-terms',
  'Base save from classes',
);
/** What the levels past the twentieth, which are in `classes`, add. */
export const epicTerms = figure<{ classes: ClassLevels[]; level: number; stat: 'bab' | Save }>(
  'epic-terms',
  'Epic bonuses',
);
export const skillPointTerms = figure<{ step: Step }>('skill-point-terms', 'Skill points for a level');
/** The bonus that `ranks` in the skill `from` give to another. The terms are empty below 5 ranks. */
export const synergyTerms = figure<{ from: string; to: string; ranks: number }>('synergy-terms', 'Skill synergy');
