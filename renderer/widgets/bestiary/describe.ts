import { groupBy } from 'es-toolkit';
import { skillTitle } from '#shared/model/tables/skills';
import { writeCritical, writeExtraDice } from '#shared/import/notation';
import type { Outcome, Power, Spellcasting, SpellLike } from '#shared/model/power';
import { extentText } from '#shared/model/power-extent';
import type { Attack, Sheet } from '#shared/model/sheet';
import { fraction, sentenceCase, signed } from '#shared/model/words';
import type { BlowView, CreatureView } from '#shared/views/creature-view';
import { hitDiceOf } from '#shared/model/vocabulary';
import type { Handlers } from '#shared/campaign/handlers';
import type { ListedSpecial } from '#shared/content/monsters/specials';

export type Appraisal = Awaited<ReturnType<Handlers['statBlock']['run']>>;

export const challenge = (cr: number | null): string => `CR ${cr === null ? '—' : fraction(cr)}`;

export const kindOf = ({ size, type, subtypes }: Pick<Sheet, 'size' | 'type' | 'subtypes'>): string =>
  `${size} ${type.toLowerCase()}${subtypes.length > 0 ? ` (${subtypes.join(', ')})` : ''}`;

export const hitDiceText = ({ hpDice, racialHitDice, classes }: Sheet): string =>
  hpDice && /^[\dd+-]+$/.test(hpDice) ? hpDice : `${fraction(hitDiceOf({ racialHitDice, classes }))} HD`;

/** Such as `Hide +4 (+12 in tall grass)`. */
export function skillsText({ skills, included }: Sheet): string {
  const circumstances = (skill: string, total: number) =>
    included
      .flatMap(({ stat, amount, when: [first, ...rest] = [] }) =>
        stat === 'skills' && first === skill && rest.length > 0 ? `${signed(total + amount)} ${rest.join(', ')}` : [],
      )
      .join('; ');
  return Object.entries(skills)
    .map(([name, bonus]) => `${skillTitle(name)} ${signed(bonus)}${circumstances(name, bonus).replace(/.+/, ' ($&)')}`)
    .sort()
    .join(', ');
}

export const conditionalSavesText = ({ included }: Sheet): string =>
  included
    .flatMap(({ stat, amount, when }) =>
      stat === 'saves' && when ? `${signed(amount)} against ${when.join(' ')}` : [],
    )
    .join(', ');

/** The weapons that are in none of its full attacks, such as a rake. */
export const otherAttacks = ({ attacks, fullAttacks }: CreatureView): BlowView[] =>
  attacks.filter(({ attack }) => !fullAttacks.flat().some((blow) => blow.attack === attack));

/** Senses and undescribed qualities are a line each. The rest have a paragraph. */
export function sortedSpecials(specials: ListedSpecial[]) {
  const {
    senses = [],
    attacks = [],
    qualities = [],
    bare = [],
  } = groupBy(specials, ({ kind, entry, power }) =>
    kind === 'sense' ? 'senses' : kind === 'attack' ? 'attacks' : entry || power ? 'qualities' : 'bare',
  );
  const line = (all: ListedSpecial[]) =>
    all.map(({ name, brief }) => `${name.toLowerCase()} ${brief}`.trim()).join(', ');
  return { senses: line(senses), attacks, qualities, bare: line(bare) };
}

/** The blows of a full attack, those of one weapon and damage together. */
export const weaponsIn = (routine: BlowView[]) =>
  Object.values(groupBy(routine, ({ attack, damage }) => `${attack} ${damage}`)).map((blows) => ({
    ...(blows[0] as BlowView),
    bonuses: blows.map(({ bonus }) => bonus),
  }));

/** Such as `1d8+3/19–20 plus 1d6 fire plus poison`. */
export function damageText(damage: string, attack: Attack): string {
  const critical = attack.threat < 20 || attack.multiplier !== 2 ? `/${writeCritical(attack).replace('/×2', '')}` : '';
  const riders = attack.riders.map(({ name }) => name.toLowerCase());
  return [damage && damage + critical, writeExtraDice(attack.extra), ...riders].filter(Boolean).join(' plus ');
}

const outcomesText = (outcomes: readonly Outcome[]): string => outcomes.map(outcomeText).filter(Boolean).join(' and ');

function outcomeText(outcome: Outcome): string {
  switch (outcome.kind) {
    case 'damage':
      return `${outcome.amount} ${outcome.type === 'untyped' ? 'damage' : outcome.type}`;
    case 'heal':
      return `heals ${outcome.amount}`;
    case 'ability':
      return `${outcome.amount} ${sentenceCase(outcome.ability)}${outcome.drain ? ' drain' : ''}`;
    case 'condition':
      return outcome.condition + spanText(outcome.rounds);
    case 'negative-levels':
      return `${outcome.amount} negative level${outcome.amount === '1' ? '' : 's'}${outcome.dc ? ` (DC ${outcome.dc} to remove)` : ''}`;
    case 'effect': {
      const { name, eachTurn } = outcome.effect;
      return name.toLowerCase() + (eachTurn ? `: ${outcomesText(eachTurn.outcomes)} a round` : '');
    }
    case 'affliction': {
      const { affliction } = outcome;
      const course =
        affliction.type === 'poison'
          ? `${outcomesText(affliction.initial)}, then ${outcomesText(affliction.secondary)}`
          : outcomesText(affliction.damage);
      return `Fort DC ${affliction.dc}; ${course}`;
    }
    case 'cue':
      return outcome.text.replace(/\.$/, '');
    case 'death':
      return 'death';
    default:
      return '';
  }
}

function spanText(rounds: string | undefined): string {
  const [, minutes] = /^\((.*)\) ?\* ?10$/.exec(rounds ?? '') ?? [];
  return minutes ? ` for ${minutes} minutes` : rounds ? ` for ${rounds} round${rounds === '1' ? '' : 's'}` : '';
}

/** What the engine will do with a power, in a stat block's shorthand. */
export function powerText(power: Power): string {
  const { save, outcomes, uses, recharge, summary } = power;
  const saving = save && `${sentenceCase(save.kind)}${save.dc ? ` DC ${save.dc}` : ''}${save.half ? ' half' : ''}`;
  const parts = [
    extentText(power, power.casterLevel),
    saving,
    outcomesText(outcomes),
    uses && `${uses}/day`,
    recharge && `every ${recharge} rounds`,
  ];
  return [`${sentenceCase(parts.filter(Boolean).join('; '))}.`, summary].filter(Boolean).join(' ');
}

const spellText = ({ name, dc, prepared = 1 }: { name: string; dc?: number; prepared?: number }) =>
  `${name.toLowerCase()}${prepared > 1 ? ` ×${prepared}` : ''}${dc ? ` (DC ${dc})` : ''}`;

export type SpellLine = [heading: string, spells: string];

/** The sheet's caster level, unless its spell-like abilities all have another. */
export const spellLikeLevel = ({ spellLike, casterLevel }: Sheet): number =>
  (spellLike.every((spell) => spell.casterLevel === spellLike[0]?.casterLevel) && spellLike[0]?.casterLevel) ||
  casterLevel;

export const spellLikeLines = (spells: SpellLike[]): SpellLine[] =>
  Object.entries(
    groupBy(spells, ({ uses, everyDays }) =>
      everyDays ? `Every ${everyDays} days` : uses ? `${uses}/day` : 'At will',
    ),
  ).map(([uses, all]) => [uses, all.map(spellText).join(', ')]);

export const spellLines = ({ slots, spells }: Spellcasting): SpellLine[] =>
  Object.entries(groupBy(spells, ({ level }) => level)).map(([level, all]) => [
    `Level ${level}${slots[Number(level)] ? ` (${slots[Number(level)]}/day)` : ''}`,
    all.map(spellText).join(', '),
  ]);
