// What divinations roll, and what they tell the DM of the selected creatures.
import { sumBy, uniqBy } from 'es-toolkit';
import { stage } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import { modifying } from '../../../model/passive-features';
import type { Resolution } from '../../../model/power';
import { WEEK } from '../../../model/time';
import { after } from '../../../rules/creature/agenda';
import { casterLevelCheck } from '../../../rules/creature/curing';
import { addCondition } from '../../../rules/creature/effects';
import { isOfKind } from '../../../rules/creature/provenance';
import { rollAbilityCheck } from '../../../rules/creature/statistics/skills';
import { Stats } from '../../../rules/creature/statistics/stats';
import type { PowerScript } from '../../../rules/points/powers';
import { skillAttempted } from '../../../rules/points/statistics';
import { pick } from '../../../rules/resolution/attacks/arms';
import { CONCENTRATING, endCasting } from '../../../rules/resolution/powers/keeping-up';
import { leave } from '../../../rules/resolution/powers/outcomes';
import { resolveOn } from '../../../rules/resolution/powers/powers';
import { provenanceOf, type Use } from '../../../rules/resolution/powers/use';
import { cue, feature, lasting, negates, penalty } from '../notation';
import { resolveAs } from '../standing/answers';
import { byChance, spanOf } from '../standing/lasting';
import { confirms, spellAction } from '../standing/spell-actions';

const STRENGTHS = ['faint', 'moderate', 'strong', 'overwhelming'];
const OVERWHELMING = 3;
/** The most Hit Dice or levels of a faint, a moderate and a strong aura. */
const SCALES = { creature: [10, 25, 50], undead: [2, 8, 20], outsider: [1, 4, 10], spell: [3, 6, 9] };
const OPPOSITES: Record<string, string> = {
  evil: 'good',
  good: 'evil',
  lawful: 'chaotic',
  chaotic: 'lawful',
  undead: 'good',
};

const strengthOn = (scale: number[], size: number) => scale.filter((most) => size > most).length;

export const tell = ({ table, power }: Use, words: string): void => table.log?.('cue', `${power.name}: ${words}`);

function overwhelm(use: Use, caster: Creature): void {
  const { table } = use;
  endCasting(table, provenanceOf(use));
  addCondition(table, caster, 'stunned', after(table, 1));
}

/** The strength of a creature's aura, and the Hit Dice or levels behind it. */
function auraOf(stats: Stats, kind: string): [strength: number, size: number] | undefined {
  const { sheet, level } = stats;
  if (kind === 'undead') return sheet.type === 'Undead' ? [strengthOn(SCALES.outsider, level), level] : undefined;
  if (kind === 'evil' && sheet.type === 'Undead') return [strengthOn(SCALES.undead, level), level];
  if (!stats.answersTo(`vs ${kind}`)) return undefined;
  const orders = { good: ['Cleric', 'Paladin'], evil: ['Cleric', 'Blackguard'] }[kind] ?? ['Cleric'];
  const ordained = sumBy(sheet.classes, ({ name, level }) => (orders.includes(name) ? level : 0));
  const own = strengthOn(sheet.type === 'Outsider' ? SCALES.outsider : SCALES.creature, level);
  return [Math.max(own, strengthOn(SCALES.outsider, ordained)), level];
}

function detectAura(use: Use, target: Creature, { choice = '' }: Params): void {
  const { table, user } = use;
  const aura = auraOf(table.stats(target), choice);
  for (const { name, descriptors, casterLevel = 1, instantaneous } of target.effects)
    if (descriptors?.includes(choice) && !instantaneous)
      tell(use, `${name} on ${target.name} is ${STRENGTHS[strengthOn(SCALES.undead, casterLevel)]}.`);
  if (!aura) return tell(use, `${target.name} has no such aura.`);
  const [strength, size] = aura;
  tell(use, `the aura of ${target.name} is ${STRENGTHS[strength]}.`);
  const opposed = user && table.stats(user).answersTo(`vs ${OPPOSITES[choice]}`);
  if (opposed && strength === OVERWHELMING && size >= 2 * table.stats(user).level && !table.stats(user).is('stunned'))
    overwhelm(use, user);
}

/** With `choice`, each spell is named with its caster level. */
function detectMagic(use: Use, target: Creature, { choice }: Params): void {
  const spells = uniqBy(
    target.effects.filter((effect) => isOfKind(effect, 'spell') && effect.key !== CONCENTRATING),
    ({ power, key }) => power ?? key,
  );
  const words = spells.map(({ name, descriptors = [], spellLevel = 0, casterLevel = 1 }) =>
    choice
      ? `${name} (caster level ${casterLevel})`
      : `${STRENGTHS[strengthOn(SCALES.spell, spellLevel)]} ${descriptors[0] ?? 'magic'} (Spellcraft DC ${15 + spellLevel})`,
  );
  tell(use, `${target.name} bears ${words.join(', ') || 'no spell'}.`);
}

function detectThoughts(use: Use, target: Creature): void {
  const { table, user } = use;
  const score = table.stats(target).score('int') ?? 0;
  tell(use, `${target.name} has Intelligence ${score}.`);
  if (user && table.stats(user).is('stunned')) return;
  if (user && score >= 26 && score >= 10 + (table.stats(user).score('int') ?? 0)) return overwhelm(use, user);
  resolveOn(use, target, {
    save: negates('will'),
    outcomes: [cue('its surface thoughts can be read from the third round.')],
  });
}

/** The DM rolls it, since the caster must not see the die. */
const succeedsByLevel = ({ table, casterLevel, power }: Use, then: string) =>
  byChance(table, null, power.name, Math.min(90, 70 + casterLevel), then);

// prettier-ignore
export const planes: [name: string, dc: number, weeks: number, truth: number, ignorance: number, lie: number][] = [
  ['An Elemental Plane', 7, 1, 34, 62, 83], ['The Elemental Plane in question', 7, 1, 68, 75, 98], ['An Energy Plane', 8, 1, 39, 65, 86], ['The Astral Plane', 9, 1, 44, 67, 88],
  ['A demideity', 10, 2, 49, 70, 91], ['A lesser deity', 12, 3, 60, 75, 95], ['An intermediate deity', 14, 4, 73, 81, 98], ['A greater deity', 16, 5, 88, 90, 99],
];
const ANSWERS = ['the truth', 'it does not know', 'a lie', 'an answer at random'];

function contactPlane(use: Use, caster: Creature, { amount = 0 }: Params): void {
  const { table, casterLevel } = use;
  const [, dc, weeks, ...bounds] = planes[amount] as (typeof planes)[number];
  if (rollAbilityCheck(table, caster, 'int', dc).made) {
    for (let asked = 1; asked <= casterLevel / 2; asked++) {
      const roll = table.rollFormula(null, `Answer ${asked}`, '1d100');
      table.log?.('cue', `Answer ${asked}: `, roll, `, ${ANSWERS[strengthOn(bounds, roll.total)]}.`);
    }
    return;
  }
  endCasting(table, provenanceOf(use));
  const losses = (['int', 'cha'] as const).flatMap((ability) =>
    penalty(Math.min(0, 8 - (table.stats(caster).score(ability) ?? 8)), ability),
  );
  const summary = 'Intelligence and Charisma fall to 8, and it casts no arcane spells.';
  leave(use, caster, {
    key: 'mind-blasted',
    name: 'Blasted by another plane',
    summary,
    features: [modifying(losses), feature('no-spellcasting')],
    instantaneous: true,
    ends: after(table, weeks * WEEK),
  });
}

const KNOWLEDGE = { 'Has met it': 0, 'Knows it well': -5, 'Has heard of it': 5, 'Knows nothing of it': 10 };
const CONNECTIONS = { Nothing: 0, 'A likeness': -2, 'A possession or garment': -4, 'A piece of its body': -10 };

/** The Will save of a creature that a spell seeks out from afar. */
export function distantSave(
  { table, user }: Use,
  { name }: Creature,
  more: { amount: number; label: string; ask: string }[] = [],
): Resolution['save'] {
  const ask = (question: string, rows: Record<string, number>) => {
    const [label, amount] = pick(table, user, question, Object.entries(rows), ([words]) => words) as [string, number];
    return amount === 0 ? [] : [{ amount, label }];
  };
  return {
    kind: 'will',
    modifiers: [
      ...ask(`How well does the caster know ${name}?`, KNOWLEDGE),
      ...ask(`What has the caster of ${name}’s?`, CONNECTIONS),
      ...more,
    ],
  };
}

export const sightFeatures: FeatureDefinition[] = [
  {
    id: 'arcane-sight',
    name: 'Arcane sight',
    changes: (params) => [
      spellAction('arcane-sight', { label: 'Read the auras on the selected', targets: 'many' }, (use) =>
        use.targets.forEach((target) => detectMagic(use, target, params)),
      ),
    ],
  },
  {
    id: 'find-traps',
    name: 'Find traps',
    parts: [{ kind: 'flag', flag: 'finds-traps' }],
    changes: ({ amount = 0 }) => [
      stage(skillAttempted, 'circumstances', ({ table, creature, skill, circumstances }) => {
        if (skill.toLowerCase() === 'search' && confirms(table, `Is ${creature.name} searching for traps?`, true))
          circumstances.push(term(amount, 'Find traps', 'insight'));
      }),
    ],
  },
];

export const readings: Record<string, PowerScript['run']> = {
  'detect-aura': detectAura,
  'detect-magic': detectMagic,
  'detect-thoughts': detectThoughts,
  'contact-plane': contactPlane,
  augury: (use) =>
    void (
      succeedsByLevel(use, 'Give the true omen.') ||
      tell(use, 'the omen is “nothing”, and the caster cannot tell that it failed.')
    ),
  divination: (use) =>
    void (succeedsByLevel(use, 'Give useful advice.') || tell(use, 'it fails, and the caster knows it.')),
  vision(use, caster, { amount = 20 }) {
    const seen = casterLevelCheck(
      use.table,
      { source: caster.id, casterLevel: Math.min(25, use.casterLevel) },
      'Caster level check for the vision',
      amount,
    );
    tell(use, seen ? 'the vision comes.' : 'no vision comes.');
  },
  /** Rolls `dice`, and logs the result before the words in `choice`. */
  'how-many': (use, _, { dice = '', choice = '' }) => {
    const count = use.roll('how many', dice);
    use.table.log?.('cue', `${use.power.name}: `, count, ` ${choice}.`);
  },
  scry(use, target) {
    const save = distantSave(use, target, [{ amount: 5, label: 'On another plane', ask: 'is it on another plane?' }]);
    resolveAs(use, target, { save, outcomes: [lasting(spanOf(use), { name: 'Scried', visible: false })] });
  },
};
