import { uniq } from 'es-toolkit';
import type { CharacterClass, Trait } from '../../model/content';
import { described, type Entry } from '../../model/entry';
import { featureId } from '../../model/feature-text';
import { baseAttack, baseSave } from '../../model/tables/progressions';
import { skillTitle } from '../../model/tables/skills';
import { rowAt, type SpellTable } from '../../model/tables/spell-tables';
import { saves, statNames } from '../../model/vocabulary';
import { listed, sentenceCase, signed } from '../../model/words';
import { prerequisitesText } from '../../rules/character/building/prerequisites';
import { tablesOf } from '../../rules/character/spells/slots';
import { classes } from './classes';
import { domains, grantedPowers } from './domains';
import { describedFeatures } from './features';
import type { ClassFeature } from './features/notation';
import { levelsFrom } from './notation';
import { prestigeClasses } from './prestige';
import { psionicClasses } from '../psionics/classes';

const everyClass = [...classes, ...psionicClasses, ...prestigeClasses];

const plain = (name: string) => featureId(name.replace(/\s*\(.*/, ''));
const describes = ({ name, covers = [] }: ClassFeature, trait: string) =>
  [name, ...covers].some((each) => plain(each) === plain(trait));

/** What a level brings, by name. Whatever depends on a choice goes by the choice. */
function gainsAt({ traits, choices, bonusFeats }: CharacterClass, level: number): string[] {
  const isCertain = ({ from = 1, chosen, withLevels }: Trait) => from === level && !chosen && !withLevels;
  return uniq([
    ...traits.filter(isCertain).map(({ name }) => name),
    ...choices
      .filter(({ levels, chosen, optional, among }) => levels.includes(level) && !chosen && !optional && !among)
      .map(({ name }) => name),
    ...(bonusFeats.some(({ levels, chosen }) => levels.includes(level) && !chosen) ? ['Bonus feat'] : []),
  ]);
}

function classTable(characterClass: CharacterClass): string {
  const { casting, manifesting, maxLevel = 20, advancesCasting } = characterClass;
  const { perDay, known } = casting ? tablesOf(characterClass) : { perDay: undefined, known: undefined };
  const spells = (table: SpellTable, level: number) =>
    rowAt(table, level)
      .map((count) => count ?? '–')
      .join(' ')
      .replace(/( –)+$/, '');
  const levels = levelsFrom(1, maxLevel);
  const gains = (level: number) => [
    ...gainsAt(characterClass, level),
    ...(advancesCasting?.includes(level) ? ['+1 casting'] : []),
  ];
  const main = [
    ['Level', 'Attack', 'Fort, Ref, Will', 'Gains'],
    ...levels.map((level) => [
      `${level}`,
      signed(baseAttack(characterClass, level)),
      saves.map((save) => signed(baseSave(characterClass, save, level))).join('\u00a0'),
      gains(level).join(', ') || '–',
    ]),
  ];
  const powers = manifesting && [
    ['Level', 'Power points', 'Powers known', 'Highest power level'],
    ...levels.map((level) =>
      [level, ...[manifesting.points, manifesting.known, manifesting.highest].map((column) => column[level - 1])].map(
        String,
      ),
    ),
  ];
  const slots = perDay && [
    ['Level', 'Spells a day, from level 0', known && 'Spells known'],
    ...levels.map((level) => [`${level}`, spells(perDay, level), known && spells(known, level)]),
  ];
  const written = (rows: (string | undefined)[][]) =>
    rows.map((cells) => `|${cells.filter(Boolean).join('|')}`).join('\n');
  return [main, slots, powers].flatMap((rows) => (rows ? written(rows) : [])).join('\n\n');
}

function spellsText(characterClass: CharacterClass): string | undefined {
  const {
    name,
    casting,
    magic,
    castingAbility = 'int',
    castsInLightArmor,
    swapsSpells,
    advancesCasting,
    advancesMagic,
    casterLevelOnly,
  } = characterClass;
  if (advancesCasting) {
    const whose =
      advancesMagic === 'both'
        ? 'one earlier arcane class and one earlier divine class'
        : `one earlier ${advancesMagic ?? 'spellcasting'} class`;
    const what = casterLevelOnly
      ? 'caster level, though not for its spells a day'
      : 'caster level, spells a day and spells known, and for nothing else';
    return `Spells: Each level with “+1 casting” counts as a level in ${whose} for its ${what}. With several such classes, one is chosen at each level.`;
  }
  if (!casting) return undefined;
  const ability = statNames[castingAbility];
  const { known, spellbook } = tablesOf(characterClass);
  return [
    `Spells: They are ${magic}, from the ${name.toLowerCase()} list, ${known ? 'cast without preparing from those that are known' : `prepared each day from ${spellbook ? 'a spellbook' : 'the whole list'}`}.`,
    `A spell needs ${ability} of 10 + its level, and its DC is that sum with the ${ability} modifier added. A high score gives bonus spells, and a 0 in the table means those alone.`,
    casting === 0.5 && 'The caster level is half the class level, from 4th level.',
    castsInLightArmor && 'Light armor brings no arcane spell failure.',
    swapsSpells &&
      `At levels ${listed(swapsSpells.map(String))}, one known spell may be exchanged for another of its level, if that is at least two below the highest that can be cast.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function powersText({ manifesting }: CharacterClass): string | undefined {
  if (!manifesting) return undefined;
  const ability = statNames[manifesting.ability];
  return `Powers: They are manifested with power points, at a manifester level equal to the class level, and armor does not hinder them. A power needs ${ability} of 10 + its level, and its DC is that sum with the ${ability} modifier added. Half the class level times that modifier is added to the points. See Manifesting powers.`;
}

function leavingText({ name, lapse, exclusive, alignments }: CharacterClass): string | undefined {
  if (!lapse) return undefined;
  const cause = [
    alignments && 'takes up an alignment that the class does not allow',
    lapse === 'all' && 'grossly breaks its code',
  ]
    .filter(Boolean)
    .join(', or ');
  const loss =
    lapse === 'all'
      ? 'loses its spells and abilities, though not its proficiencies, until atoning'
      : lapse[0]
        ? `loses ${lapse[0].toLowerCase()}, and keeps the rest`
        : 'keeps its abilities';
  return `Leaving: An ex-${name.toLowerCase()} is one who ${cause}. Such a character gains no more levels in the class, and ${loss}.${exclusive ? ' Whoever takes a level in another class can never come back to this one either.' : ''}`;
}

function featuresOf({ traits, choices, bonusFeats }: CharacterClass): ClassFeature[] {
  const names = [...traits, ...choices, ...choices.map(({ chosen = '' }) => ({ name: chosen }))].map(
    ({ name }) => name,
  );
  if (bonusFeats.some(({ chosen }) => !chosen)) names.push('Bonus feat');
  return uniq(names.flatMap((name) => describedFeatures.find((each) => describes(each, name)) ?? []));
}

export function classEntry(characterClass: CharacterClass): Entry {
  const {
    name,
    kind,
    summary,
    hitDie,
    skillPoints,
    classSkills,
    chosenSkills,
    proficiencies,
    alignments,
    prerequisites,
  } = characterClass;
  const features = featuresOf(characterClass);
  const left = features.flatMap((each) => each.leftToDm.map((clause) => `${each.name}: ${clause}`));
  const paragraphs = [
    summary,
    classTable(characterClass),
    spellsText(characterClass),
    powersText(characterClass),
    leavingText(characterClass),
    features.length > 0 && `Features: ${features.map((each) => each.name).join(', ')}. Each has an entry of its own.`,
  ];
  const figures: Entry['figures'] = [
    ['Hit Die', `d${hitDie}`],
    ['Alignment', alignments ? listed(alignments, 'or') : 'Any'],
    ['Requirements', sentenceCase(prerequisitesText(prerequisites))],
    ['Skill points', `${skillPoints} + Intelligence modifier`],
    ['Class skills', chosenSkills ? `Any ${chosenSkills}` : classSkills.map(skillTitle).join(', ')],
    ['Proficiencies', sentenceCase(proficiencies.join(', ')) || (kind === 'npc' ? 'One simple weapon' : 'None')],
  ];
  return {
    kind: 'classes',
    id: featureId(name),
    name,
    brief: { base: 'Base class', npc: 'NPC class', prestige: 'Prestige class', racial: '' }[kind],
    ...described(paragraphs.filter(Boolean).join('\n\n'), true, left),
    figures: figures.filter(([, value]) => value),
    filters: [kind, ...(characterClass.magic ? [characterClass.magic] : [])],
    facts: () => ({ kind, hitDie, skillPoints, classSkills, features: features.map((each) => each.name) }),
  };
}

export const classEntries = (): Entry[] => everyClass.map(classEntry);

export function classFeatureEntries(): Entry[] {
  const holders = everyClass.map((characterClass) => ({ characterClass, features: featuresOf(characterClass) }));
  const levelOf = ({ traits, choices }: CharacterClass, feature: ClassFeature) =>
    traits.find(({ name }) => describes(feature, name))?.from ??
    choices.find(({ name }) => describes(feature, name))?.levels[0] ??
    1;
  return [...describedFeatures, ...grantedPowers()].map((feature) => {
    const { name, covers, description, plays, leftToDm } = feature;
    const domain = domains.find((each) => `${each.name} domain` === name);
    const own = holders
      .filter(({ features }) => features.includes(feature))
      .map(({ characterClass }) => characterClass);
    const brief = domain ? 'Cleric 1' : own.map((each) => `${each.name} ${levelOf(each, feature)}`).join(', ');
    return {
      kind: 'class-features',
      id: featureId(name),
      name,
      aliases: covers,
      brief,
      description,
      plays,
      leftToDm,
      figures: brief ? [['Class', brief]] : [],
      filters: domain ? ['cleric', 'domain'] : own.map((each) => each.name.toLowerCase()),
    };
  });
}
