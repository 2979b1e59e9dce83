// What a manifester can add to a power beside its augments: metapsionic feats, and other uses of its focus or its health.
import type { Outcome, Power } from '../../model/power';
import { targetLimit } from '../../model/power-extent';
import { energyTypes } from '../../model/vocabulary';
import type { Stats } from '../../rules/creature/statistics/stats';
import { mapOutcomes } from '../../model/map-outcomes';
import { metamagic, type Metamagic } from '../feats/metamagic';

/** One that a page offers. Its id is that of its switch, and of the feature that gives it. */
export interface ManifestOption {
  id: string;
  label: string;
  /** The power points that it adds each time. */
  points: number;
  /** How often it can be taken. */
  most: number;
  /** It expends a psionic focus. */
  focus?: true;
  /** Each time adds a manifester level. With `pays`, it also pays for a point of augments. */
  raises?: 'level' | 'pays';
}

interface Rule extends Omit<ManifestOption, 'most'> {
  most?(stats: Stats): number;
  fits?(power: Power): boolean;
  alter?(power: Power, stats: Stats): Power;
}

const outcomesOf = (power: Power): Outcome[] =>
  [power, ...(power.versions ?? []), ...(power.cases ?? [])].flatMap(({ outcomes }) => outcomes);

const hurts = (power: Power) => outcomesOf(power).some(({ kind }) => kind === 'damage');
const isRay = ({ touch }: Power) => touch === 'ranged';
const hasEnergy = (power: Power) =>
  outcomesOf(power).some((each) => each.kind === 'damage' && energyTypes.some((type) => type === each.type));
/** A script or a lasting feature may call for one too. */
const hasSave = (power: Power) =>
  /"script"|\{dc\}/.test(JSON.stringify(outcomesOf(power))) ||
  [power, ...(power.versions ?? []), ...(power.cases ?? [])].some(({ save }) => save);

/** The feat works as the metamagic of that name does, and is offered only where it would change something. */
function like(feat: Metamagic, label: string, points: number): Rule {
  const alter = (power: Power) => metamagic[feat].apply(power);
  const fits = (power: Power) =>
    JSON.stringify({ ...alter(power), metamagic: 0 }) !== JSON.stringify({ ...power, metamagic: 0 }) ||
    (feat !== 'enlarge' && feat !== 'widen' && outcomesOf(power).some(({ kind }) => kind === 'script'));
  return { id: `${feat}-power`, label, points, focus: true, alter, fits };
}

const reminding = (clause: string) => (power: Power) => ({ ...power, leftToDm: [...(power.leftToDm ?? []), clause] });

export const withMoreDamage = (power: Power, amount: number): Power =>
  mapOutcomes(power, (each) => (each.kind === 'damage' ? { ...each, amount: `${each.amount} + ${amount}` } : each));

const twiceWith = (stats: Stats, feature: string) => (stats.features.has(feature) ? 2 : 1);
const classLevel = (stats: Stats, feature: string) => stats.features.paramsOf(feature)[0]?.level ?? stats.level;

export const [CHAIN, DELAY, TWIN, SPECIALIZATION, OVERCHANNEL, SURGE] = [
  'chain-power',
  'delay-power',
  'twin-power',
  'power-specialization',
  'overchannel',
  'wild-surge',
] as const;

// prettier-ignore
const rules: Rule[] = [
  { id: SURGE, label: 'Wild surge', points: 0, raises: 'pays', most: (stats) => Math.min(6, Math.floor((classLevel(stats, SURGE) + 5) / 4)) },
  { id: OVERCHANNEL, label: 'Overchannel', points: 0, raises: 'level', most: ({ level }) => 1 + Number(level >= 8) + Number(level >= 15) },
  { id: 'talented', label: 'Talented', points: 0, focus: true, fits: ({ level = 1 }) => level <= 3 },
  like('empower', 'Empower', 2), like('maximize', 'Maximize', 4), like('enlarge', 'Enlarge', 0), like('extend', 'Extend', 2), like('widen', 'Widen', 4),
  { ...like('quicken', 'Quicken', 6), fits: ({ action, castingTime = 0 }) => action !== 'free' && castingTime <= 1 },
  { id: CHAIN, label: 'Chain', points: 6, focus: true, fits: (power) => hasEnergy(power) && targetLimit(power) === '1' },
  { id: 'split-psionic-ray', label: 'Split the ray', points: 2, focus: true, fits: isRay, alter: (power) => ({ ...power, targets: '2' }) },
  { id: TWIN, label: 'Twin', points: 6, focus: true },
  { id: DELAY, label: 'Delay', points: 2, focus: true, fits: ({ area, range }) => !!area || range === 'personal' },
  { id: 'burrowing-power', label: 'Burrow', points: 2, focus: true, fits: ({ range }) => range !== 'personal',
    alter: reminding('It gets through only on a Psicraft check of DC 10 + the barrier’s hardness + its feet of thickness.') },
  { id: 'opportunity-power', label: 'Opportunity Power', points: 6, focus: true, fits: ({ range, castingTime = 0 }) => range === 'touch' && castingTime <= 1, alter: (power) => ({ ...power, action: 'free' }) },
  { id: 'unconditional-power', label: 'Unconditional', points: 8, focus: true, fits: ({ aim }) => aim === 'self' || aim === 'ally' || aim === 'allies' },
  { id: 'psionic-endowment', label: 'Psionic Endowment', points: 0, focus: true, fits: hasSave,
    alter: (power, stats) => withBonus(power, 'dcBonus', twiceWith(stats, 'greater-psionic-endowment')) },
  { id: 'power-penetration', label: 'Power Penetration', points: 0, focus: true, fits: ({ spellResistance }) => !!spellResistance,
    alter: (power, stats) => withBonus(power, 'resistanceBonus', 4 * twiceWith(stats, 'greater-power-penetration')) },
  { id: SPECIALIZATION, label: 'Power Specialization', points: 0, focus: true, fits: (power) => isRay(power) && hurts(power) },
  { id: 'greater-power-specialization', label: 'Within 30 ft., for +2 damage', points: 0, fits: hurts, alter: (power) => withMoreDamage(power, 2) },
];

function withBonus(power: Power, field: 'dcBonus' | 'resistanceBonus', amount: number): Power {
  const raised = <Part extends Pick<Power, typeof field>>(part: Part): Part => ({
    ...part,
    [field]: (part[field] ?? 0) + amount,
  });
  return { ...raised(power), ...(power.versions && { versions: power.versions.map(raised) }) };
}

/** Those that the creature has, and that suit the power. */
export const optionsFor = (stats: Stats, power: Power): (ManifestOption & Pick<Rule, 'alter'>)[] =>
  rules.flatMap(({ fits, most, ...rule }) =>
    stats.features.has(rule.id) && (fits?.(power) ?? true) ? { ...rule, most: most?.(stats) ?? 1 } : [],
  );
