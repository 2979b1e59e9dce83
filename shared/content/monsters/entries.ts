// The monsters, their abilities and their types, as the Reference lists them.
import { once, uniq } from 'es-toolkit';
import { defensesText } from '../../model/defenses-text';
import { growthText, hoardText } from '../../model/ecology-text';
import { described, type Described, type Entry } from '../../model/entry';
import { featureId } from '../../model/feature-text';
import { extentOf } from '../../model/movement';
import { extentText, movementText } from '../../model/movement-text';
import { skillTitle } from '../../model/tables/skills';
import { abilities } from '../../model/vocabulary';
import { fraction, sentenceCase, signed } from '../../model/words';
import { monsters, type Monster } from '.';
import { monsterAbilities } from './abilities';
import { specialsOf } from './specials';
import { creatureKinds } from './types';
import { alignmentText, levelAdjustmentText } from './monster-text';

function spellText({ name, dc }: { name: string; dc?: number }, uses = ''): string {
  const notes = [uses, dc && `DC ${dc}`].filter(Boolean).join(', ');
  return sentenceCase(name) + (notes && ` (${notes})`);
}

function figuresOf(monster: Monster): Entry['figures'] {
  const { sheet } = monster;
  const blows = sheet.routines.map((routine) =>
    routine
      .map(
        ({ attack, bonus, damage }) =>
          `${sheet.attacks[attack]?.name.toLowerCase()} ${signed(bonus)}${damage ? ` (${damage})` : ''}`,
      )
      .join(', '),
  );
  const lines: [string, string | undefined][] = [
    ['Challenge Rating', fraction(sheet.cr ?? 0)],
    [
      'Type',
      `${sheet.size} ${sheet.type.toLowerCase()}${sheet.subtypes.length > 0 ? ` (${sheet.subtypes.join(', ')})` : ''}`,
    ],
    ['Alignment', alignmentText(monster)],
    ['Hit points', `${sheet.hp} (${monster.block.hd[0]})`],
    ['Initiative', signed(sheet.initiative)],
    ['Speed', movementText(sheet)],
    ['Armor Class', `${sheet.ac}, touch ${sheet.touch}, flat-footed ${sheet.flatFooted}`],
    ['Base attack/grapple', `${signed(sheet.bab)}/${typeof sheet.grapple === 'number' ? signed(sheet.grapple) : '—'}`],
    ['Full attack', blows.join('; or ')],
    ['Space/reach', extentText(extentOf(sheet))],
    ['Special abilities', uniq(specialsOf(sheet).map(({ name }) => name)).join(', ')],
    [
      'Spell-like abilities',
      sheet.spellLike
        .map((spell) =>
          spellText(spell, spell.everyDays ? `every ${spell.everyDays} days` : spell.uses ? `${spell.uses}/day` : ''),
        )
        .join(', '),
    ],
    ['Spells', sheet.spellcasting.flatMap(({ spells }) => spells.map((spell) => spellText(spell))).join(', ')],
    ['Defenses', defensesText(sheet)],
    ['Saves', `Fort ${signed(sheet.fort)}, Ref ${signed(sheet.ref)}, Will ${signed(sheet.will)}`],
    ['Abilities', abilities.map((key) => `${sentenceCase(key)} ${sheet.abilities[key] ?? '—'}`).join(', ')],
    [
      'Skills',
      Object.entries(sheet.skills)
        .map(([skill, bonus]) => `${skillTitle(skill)} ${signed(bonus)}`)
        .join(', '),
    ],
    ['Feats', sheet.feats.join(', ')],
    ['Languages', sheet.languages?.join(', ')],
    ['Environment', monster.environment],
    ['Organization', sheet.organization],
    ['Treasure', sheet.treasure && hoardText(sheet.treasure)],
    ['Advancement', sheet.advancement && growthText(sheet.advancement)],
    ['Level adjustment', levelAdjustmentText(monster)],
  ];
  return lines.filter((line): line is [string, string] => !!line[1]);
}

/** Its own description, and then that of each of its abilities. */
function textOf({ summary, block, sheet }: Monster): Described {
  const specials = specialsOf(sheet);
  const paragraphs = specials.flatMap(({ name, nature, brief, kind, entry }) =>
    entry && kind !== 'sense'
      ? `${name}${nature ? ` (${nature})` : ''}${brief && `, ${brief}`}: ${entry.description}`
      : [],
  );
  const cues = specials.flatMap(({ name, power, entry }) =>
    entry
      ? entry.leftToDm
      : (power?.outcomes ?? []).flatMap((outcome) => (outcome.kind === 'cue' ? `${name}: ${outcome.text}` : [])),
  );
  const description = [block.description ?? summary, sheet.notes, ...uniq(paragraphs)].filter(Boolean).join('\n\n');
  return described(description, true, uniq([...(block.leftToDm ?? []), ...cues]));
}

function monsterEntry(monster: Monster): Entry {
  const { id, name, environment, glance, block } = monster;
  const text = once(() => textOf(monster));
  const filters = [`cr ${fraction(block.cr)}`, glance.size, ...block.is.slice(2), environment];
  return {
    kind: 'monsters',
    id,
    name,
    aliases: block.aliases,
    filters: filters.map((word = '') => word.toLowerCase()),
    facts: () => ({ skills: monster.sheet.skills, feats: monster.sheet.feats, treasure: monster.sheet.treasure }),
    get figures() {
      return figuresOf(monster);
    },
    get description() {
      return text().description;
    },
    get plays() {
      return text().plays;
    },
    get leftToDm() {
      return text().leftToDm;
    },
  };
}

export const monsterEntries = (): Entry[] => monsters.map(monsterEntry);

const natures = { Ex: 'Extraordinary', Su: 'Supernatural', Sp: 'Spell-like' };

export const abilityEntries = (): Entry[] =>
  monsterAbilities.map(({ about: { of, nature, kind = 'attack', name, aliases, ...about }, brief }) => {
    const lines: Entry['figures'] = [
      ['Kind', kind === 'sense' ? 'Sense' : `Special ${kind}`],
      ['Nature', nature ? natures[nature] : ''],
      ['Usually', brief()],
    ];
    return {
      ...about,
      kind: 'abilities',
      name: of ? `${name} (${of.toLowerCase()})` : name,
      aliases: of ? [name, ...aliases] : aliases,
      figures: lines.filter(([, value]) => value),
      filters: [kind, ...(nature ? [natures[nature].toLowerCase()] : [])],
    };
  });

export const typeEntries = (): Entry[] =>
  creatureKinds().map((kind) => ({ ...kind, kind: 'types', id: featureId(kind.name) }));
