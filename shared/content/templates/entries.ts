// The templates, as the Reference lists them.
import type { Template } from '../../model/content';
import { described, type Entry } from '../../model/entry';
import { featureId } from '../../model/feature-text';
import { abilities } from '../../model/vocabulary';
import { sentenceCase, signed } from '../../model/words';
import { monsterAbilities } from '../monsters/abilities';
import { templates } from '.';

const planar = (side: string, foe: string, energies: string) =>
  `A creature of the ${side} planes that looks like one of this world. An animal or vermin becomes a magical beast, and its Intelligence is at least 3. Once a day it can smite ${foe}, adding its Hit Dice, up to 20, to a melee blow’s damage.\n\nIt has darkvision, spell resistance of its Hit Dice + 5, up to 25, and resistance 5 to ${energies}, or 10 from 8 Hit Dice. It has damage reduction 5/magic from 4 Hit Dice and 10/magic from 12, and its natural weapons then count as magic. Its Challenge Rating rises by 1 at 4 Hit Dice, and by 2 at 8.`;

const half = (own: string, ratings: string) =>
  `${own}\n\nIt is a native outsider with darkvision, spell resistance of its Hit Dice + 10, up to 35, and damage reduction 5/magic, or 10/magic from 12 Hit Dice. Its natural weapons count as magic. Its racial Hit Dice give 8 skill points each. It gains spell-like abilities at each odd Hit Die, cast at its Hit Dice with DCs from Charisma. Its Challenge Rating rises by 1, by 2 from ${ratings} Hit Dice, and by 3 from 11.`;

const corpse =
  'It has no Constitution or Intelligence, Wisdom 10 and Charisma 1, and loses its class levels, skills, feats and special attacks. Its Hit Dice are d12s, with an undead’s attack bonus and saves, and they alone decide its Challenge Rating.';

// prettier-ignore
const texts: Record<string, string> = {
  Celestial: planar('good', 'evil', 'acid, cold and electricity'),
  Fiendish: planar('evil', 'good', 'cold and fire'),
  'Half-celestial': half('The child of a celestial and a mortal. Unless it flies already, feathered wings carry it at twice its land speed, with good maneuverability. It makes *daylight* at will and smites evil once a day. It is immune to disease, has +4 on Fortitude saves against poison, and has resistance 10 to acid, cold and electricity.', '6'),
  'Half-fiend': half('The child of a fiend and a mortal. A bat’s wings carry it at its land speed, with average maneuverability. It has two claws and a bite, and smites good once a day. It is immune to poison, and has resistance 10 to acid, cold, electricity and fire.', '5'),
  'Half-dragon': 'The child of a dragon and another living creature. It is a dragon, with two claws and a bite, darkvision and low-light vision, and is immune to sleep, paralysis and the energy of its parent. If it is Large or larger it has wings, and flies at twice its land speed, up to 120 feet.\n\nOnce a day it breathes a 30-foot cone or a 60-foot line for 6d8 damage. A Reflex save halves that, at DC 10 + half its racial Hit Dice + its Constitution modifier. Its racial Hit Dice are a size larger, and give 6 skill points each. Its Challenge Rating rises by 2, to at least 3.',
  Lycanthrope: 'A humanoid or giant that is also an animal within one size of it. It adds the animal’s Hit Dice to its own, with their attack bonus, saves and skill points, and the animal’s feats and racial skills. It has Iron Will, low-light vision and scent. For any other animal, copy one of these templates and name the animal.\n\nIts Challenge Rating rises by 2 for an animal of up to 2 Hit Dice, by 3 up to 5, by 4 up to 10, by 5 up to 20, and by 6 beyond.',
  Ghost: 'The spirit of an aberration, animal, dragon, giant, humanoid, magical beast, monstrous humanoid or plant. It is an incorporeal undead with d12 Hit Dice and no Constitution, and flies perfectly at 30 feet or its own speed. It has +4 turn resistance, and +8 on Hide, Listen, Search and Spot.\n\nA ghost has one to three special attacks beside manifestation. This one has the corrupting touch, and each of the others is a template to add after it. Its Challenge Rating rises by 2.',
  Lich: 'A humanoid spellcaster of at least 11th level who has made itself undead, with d12 Hit Dice and no Constitution. It keeps its spells and all that it knew.\n\nIt has at least +5 natural armor, damage reduction 15/bludgeoning and magic and +4 turn resistance, and is immune to cold, electricity and the polymorphing of others. It has +8 on Hide, Listen, Move Silently, Search, Sense Motive and Spot. Its Challenge Rating rises by 2.',
  Vampire: 'A humanoid or monstrous humanoid risen as an undead, with d12 Hit Dice, no Constitution and a slam. It has damage reduction 10/silver and magic, fast healing 5, resistance 10 to cold and electricity, and +4 turn resistance. At 0 hit points it flees as mist to its coffin.\n\nIt gains Alertness, Combat Reflexes, Dodge, Improved Initiative and Lightning Reflexes, and +8 on Bluff, Hide, Listen, Move Silently, Search, Sense Motive and Spot. Its Challenge Rating rises by 2.',
  Skeleton: `The animated bones of a creature of up to 20 Hit Dice. ${corpse}\n\nIt keeps its weapons, and has claws if it has hands. Its wings no longer fly, and its natural armor goes by its size. It has Improved Initiative and damage reduction 5/bludgeoning, and is immune to cold.`,
  Zombie: `The animated corpse of a creature of up to 10 Hit Dice, which are doubled. ${corpse}\n\nIt keeps its weapons and gains a slam. It flies clumsily, and its natural armor improves by its size. It has Toughness and damage reduction 5/slashing. It takes one move or one attack in a round, though it can charge.`,
};

const leftToDm: Record<string, string[]> = {
  'Half-celestial': ['With Intelligence and Wisdom both below 8 it has no spell-like abilities.'],
  'Half-fiend': ['With Intelligence and Wisdom both below 8 it has no spell-like abilities.'],
  Vampire: [
    'It has Dodge only if its Dexterity is 13 or more.',
    'A cleric rebukes and no longer turns, and most companions and familiars leave it.',
  ],
};

function templateEntry(template: Template): Entry {
  const { name, animal, summary = '', traits, adjustments, naturalArmor, levelAdjustment, type, subtypes } = template;
  const kind = animal ? 'Lycanthrope' : name.replace(/ \(.*/, '');
  const ids = traits.flatMap(({ features = [] }) =>
    features.flatMap(({ id, parts = [] }) => [
      id,
      ...parts.map((part) => (part.kind === 'power' ? part.power.entry : undefined)),
    ]),
  );
  const own = monsterAbilities
    .map(({ about }) => about)
    .filter((about) => ids.includes(about.id) && about.kind !== 'sense');
  const spells = traits.flatMap(({ from = 1, spellLike = [] }) =>
    spellLike.map((spell) => `${spell.name.toLowerCase()} (${from} HD)`),
  );
  const figures: Entry['figures'] = [
    ['Type', [type, ...subtypes].filter(Boolean).join(', ')],
    ['Animal', animal ?? ''],
    [
      'Abilities',
      abilities
        .flatMap((key) => (adjustments[key] ? `${sentenceCase(key)} ${signed(adjustments[key])}` : []))
        .join(', '),
    ],
    ['Natural armor', typeof naturalArmor === 'number' ? signed(naturalArmor) : ''],
    ['Spell-like abilities', spells.join(', ')],
    ['Level adjustment', levelAdjustment > 0 ? signed(levelAdjustment) : ''],
  ];
  const description = [texts[kind] ?? summary, ...own.map((about) => `${about.name}: ${about.description}`)].join(
    '\n\n',
  );
  return {
    ...described(description, true, [...(leftToDm[kind] ?? []), ...own.flatMap((about) => about.leftToDm)]),
    kind: 'templates',
    id: featureId(name),
    name,
    figures: figures.filter(([, value]) => value),
    filters: type ? [type.toLowerCase()] : [],
  };
}

export const templateEntries = (): Entry[] => templates.map(templateEntry);
