import type { Trait } from '../../model/content';
import { defensesText } from '../../model/defenses-text';
import { described, type Entry } from '../../model/entry';
import { featureId } from '../../model/feature-text';
import { movementText } from '../../model/movement-text';
import { defensesIn, modifiersIn } from '../../model/passive-features';
import { abilities, statNames } from '../../model/vocabulary';
import { sentenceCase, signed } from '../../model/words';
import { allRaces } from '.';
import type { RaceEntry } from './notation';

function traitText({ name, summary, features, spellLike }: Trait): string {
  const bonuses = modifiersIn(features).map(({ stat, amount, type, when = [] }) =>
    [
      typeof amount === 'number' ? signed(amount) : amount,
      type,
      `on ${statNames[stat]}`,
      when.length > 0 && `(${when.join(', ')})`,
    ]
      .filter(Boolean)
      .join(' '),
  );
  const defenses = defensesIn(features)
    .filter(({ spellResistance }) => spellResistance !== 0)
    .flatMap((each) => defensesText({ defenses: each, subtypes: [] }));
  const says =
    summary ?? [...bonuses, ...defenses, ...(spellLike ?? []).map((spell) => spell.name.toLowerCase())].join(', ');
  return `- ${name}${says && `: ${says}`}`;
}

function entryOf({ race, about, leftToDm }: RaceEntry): Entry {
  const { name, size, type, hitDice, levelAdjustment, adjustments, favoredClass, languages, proficiencies = [] } = race;
  const scores = abilities.flatMap((each) =>
    adjustments[each] ? `${signed(adjustments[each])} ${sentenceCase(each)}` : [],
  );
  const figures: Entry['figures'] = [
    ['Type', `${size} ${type.toLowerCase()}`],
    ['Ability scores', scores.join(', ')],
    ['Speed', movementText(race)],
    ['Racial Hit Dice', `${hitDice?.count ?? ''}`],
    ['Their class skills', hitDice?.classSkills.join(', ') ?? ''],
    ['Level adjustment', signed(levelAdjustment)],
    ['Favored class', favoredClass ?? 'Its highest'],
    ['Languages', languages.join(', ')],
    ['Proficient with', proficiencies.join(', ')],
  ];
  return {
    kind: 'races',
    id: featureId(name),
    name,
    ...described(
      [about, [...new Set(race.traits.map(traitText))].join('\n')].filter(Boolean).join('\n\n'),
      true,
      leftToDm,
    ),
    figures: figures.filter(([, value]) => value),
    filters: [size.toLowerCase(), type.toLowerCase(), `level adjustment ${levelAdjustment}`],
    facts: () => ({
      size,
      type,
      speed: race.speed,
      adjustments,
      levelAdjustment,
      hitDice: hitDice?.count ?? 0,
      favoredClass: favoredClass ?? null,
    }),
  };
}

export const raceEntries = (): Entry[] => allRaces().map(entryOf);
