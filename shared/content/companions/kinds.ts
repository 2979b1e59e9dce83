// What each kind of companion gains from its master, and what its loss costs.
import type { Growth, MasterFigures } from '../../model/bond';
import type { Feature } from '../../model/feature';
import { featuresFrom } from '../../model/feature-text';
import { modifying } from '../../model/passive-features';
import type { Power } from '../../model/power';
import { DAY } from '../../model/time';
import type { Ability } from '../../model/vocabulary';
import { plus } from '../characters/notation';
import { animals, familiars, mounts, servants, shades, type Species } from './lists';

export interface Gains {
  hitDice?: number;
  naturalArmor?: number;
  abilities?: Partial<Record<Ability, number>>;
  /** The least that its Intelligence is. */
  intelligence?: number;
  speed?: number;
  spellResistance?: number;
  features?: Feature[];
  powers?: Power[];
  /** Multiattack, or with fewer than three natural attacks a second one with the first. */
  moreAttacks?: boolean;
  /** It counts as a magical beast, if it was an animal. */
  magical?: true;
  /** What it takes from its master. A `double` has its Hit Dice, half its hit points, its base attack and its skills too. */
  borrows?: 'saves' | 'double';
  /** The ids of features and the keys of powers that it does without. */
  loses?: string[];
}

export interface CompanionKind {
  /** Campaigns store it. */
  id: string;
  name: string;
  /** The id of the master's feature that allows it. */
  feature: string;
  species: Species[];
  /** Absent: it advances by itself. */
  gains?(master: MasterFigures): Gains;
  /** The gold pieces that calling one uses up. */
  price?: number;
  sharesSpells?: true;
  /** The master's level from which it can carry a touch spell. */
  deliversFrom?: number;
  /** The feat that its master has while it is within reach. */
  lends?: string;
  /** It stays for so many rounds for each of its master's levels, and can be called once a day. */
  stays?: number;
  /** What follows its death, and with `ifDismissed` its release too. `xp` is for each level, and a save halves it. */
  loss?: { wait: number; xp?: number; grief?: true; untilLevel?: true; ifDismissed?: true };
  /** It earns a share of its master's experience. */
  earns?: true;
}

const YEAR_AND_A_DAY = 366 * DAY;

/** The features that a level has reached, from rows of a level and their names. */
const reached = (level: number, ...rows: [number, ...string[]][]) =>
  rows.flatMap(([from, ...names]) => (level >= from ? featuresFrom(...names) : []));
const stepsIn = (level: number, ...thresholds: number[]) => thresholds.filter((from) => level >= from).length;

const devotion: Feature = { name: 'devotion', ...modifying(plus(4, 'will', 'morale', 'enchantment')) };

const commanding = ({ level, charisma }: MasterFigures, hitDice: number): Power => ({
  key: 'command-its-kind',
  name: 'Command its kind',
  summary: 'A one-word order to an animal of its own kind. While it is ridden, it needs a DC 21 Concentration check.',
  origin: 'spell-like',
  tags: ['enchantment', 'compulsion', 'mind-affecting'],
  range: 'close',
  uses: Math.floor(level / 2),
  affects: `animal and hd < racial_hd`,
  casterLevel: hitDice,
  save: { kind: 'will', dc: 10 + Math.floor(level / 2) + charisma },
  outcomes: [{ kind: 'effect', effect: { key: 'commanded', name: 'Commanded' }, rounds: '1' }],
});

export const companionKinds: CompanionKind[] = [
  {
    id: 'animal-companion',
    name: 'animal companion',
    feature: 'animal-companion',
    species: animals,
    sharesSpells: true,
    gains({ level }) {
      const steps = Math.floor(level / 3);
      const evasion = level >= 15 ? 'improved evasion' : 'evasion';
      return {
        hitDice: 2 * steps,
        naturalArmor: 2 * steps,
        abilities: { str: steps, dex: steps },
        moreAttacks: level >= 9,
        features: [
          ...reached(level, [1, 'link', 'share spells', `bonus tricks ${steps + 1}`], [3, evasion]),
          ...(level >= 6 ? [devotion] : []),
        ],
      };
    },
  },
  {
    id: 'familiar',
    name: 'familiar',
    feature: 'summon-familiar',
    species: familiars,
    price: 100,
    sharesSpells: true,
    deliversFrom: 3,
    lends: 'Alertness',
    loss: { wait: YEAR_AND_A_DAY, xp: 200, ifDismissed: true },
    gains: ({ level }) => ({
      magical: true,
      borrows: 'double',
      naturalArmor: Math.ceil(level / 2),
      intelligence: 5 + Math.ceil(level / 2),
      ...(level >= 11 && { spellResistance: level + 5 }),
      features: reached(
        level,
        [1, 'familiar', 'improved evasion', 'share spells', 'empathic link'],
        [3, 'deliver touch spells'],
        [5, 'speak with master'],
        [7, 'speak with animals of its kind'],
        [13, 'scry on familiar'],
      ),
    }),
  },
  {
    id: 'special-mount',
    name: 'special mount',
    feature: 'special-mount',
    species: mounts,
    sharesSpells: true,
    stays: DAY / 12,
    loss: { wait: 30 * DAY, grief: true, untilLevel: true },
    gains(master) {
      const { level } = master;
      const steps = 1 + stepsIn(level, 8, 11, 15);
      return {
        magical: true,
        borrows: 'saves',
        hitDice: 2 * steps,
        naturalArmor: 2 + 2 * steps,
        abilities: { str: steps },
        intelligence: 5 + steps,
        speed: level >= 8 ? 10 : 0,
        ...(level >= 15 && { spellResistance: level + 5 }),
        features: featuresFrom('improved evasion', 'share spells', 'empathic link'),
        powers: level >= 11 ? [commanding(master, level)] : [],
      };
    },
  },
  {
    id: 'fiendish-servant',
    name: 'fiendish servant',
    feature: 'fiendish-servant',
    species: servants,
    sharesSpells: true,
    loss: { wait: YEAR_AND_A_DAY },
    gains({ characterLevel: level }) {
      const steps = 1 + stepsIn(level, 13, 16, 19);
      return {
        magical: true,
        borrows: 'saves',
        hitDice: 2 * steps,
        naturalArmor: 2 * steps - 1,
        abilities: { str: steps },
        intelligence: 5 + steps,
        ...(level >= 19 && { spellResistance: level + 5 }),
        features: reached(
          level,
          [1, 'improved evasion', 'share spells', 'empathic link'],
          [13, 'speak with master'],
          [16, 'blood bond'],
        ),
      };
    },
  },
  {
    id: 'shadow-companion',
    name: 'shadow companion',
    feature: 'summon-shadow',
    species: shades,
    loss: { wait: 30 * DAY, xp: 200, ifDismissed: true },
    gains: ({ level }) => ({
      hitDice: 2 * Math.max(0, Math.floor(level / 3) - 1),
      loses: ['create-spawn'],
      features: [{ name: 'cannot be turned', parts: [{ kind: 'defense', defenses: { immunities: ['turning'] } }] }],
    }),
  },
  { id: 'cohort', name: 'cohort', feature: 'leadership', species: [], earns: true },
];

export const kindOf = ({ kind }: { kind: string }): CompanionKind | undefined =>
  companionKinds.find(({ id }) => id === kind);

/** What a companion has gained, for a master who counts `handicap` levels lower and never below the first. */
export const gainsOf = (kind: CompanionKind, { master, handicap }: Growth): Gains =>
  kind.gains?.({ ...master, level: Math.max(1, master.level - handicap) }) ?? {};

const COHORT_LEVELS = [0, 0, 1, 2, 3, 3, 4, 5, 5, 6, 7, 7, 8, 9, 10, 10, 11, 12, 12, 13, 14, 15, 15, 16, 17];

/** The highest level of cohort that a Leadership score attracts, for a leader of some level. */
export const cohortLevel = (score: number, level: number): number =>
  Math.min(level - 2, COHORT_LEVELS[Math.max(0, Math.min(score, COHORT_LEVELS.length - 1))] as number);
