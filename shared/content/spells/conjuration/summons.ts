import { pickBy } from 'es-toolkit';
import type { SummonOption } from '../../../model/power';
import type { SpellDraft, SpellLevels } from '../draft';
import { limitedOn } from '../list-limits';
import { DURATION, summon } from '../notation';
import { monsterLists, natureLists, type Summonable } from './summon-lists';

const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];
const COUNTS = [undefined, '1d3'];

/** One from the spell's own list, 1d3 from the list below, or 1d4+1 from any lower one. */
const optionsAt = (lists: Summonable[][], level: number): SummonOption[] =>
  lists
    .slice(0, level)
    .reverse()
    .flatMap((list, below) =>
      list.map((option) => (below === 0 ? option : { ...option, count: COUNTS[below] ?? '1d4+1' })),
    );

const listText = (list: Summonable[]) =>
  list
    .map(({ creature, template, alignment, note }) => {
      const remarks = [alignment, note].filter(Boolean).join(', ');
      return `- ${template ? `${template} ${creature.toLowerCase()}` : creature}${remarks && ` (${remarks})`}`;
    })
    .join('\n');

function howMany(family: string, level: number): string {
  const below = (steps: number) => `*${family.toLowerCase()} ${NUMERALS[level - 1 - steps]}*`;
  if (level === 1) return 'Each casting brings one creature, picked from this list:';
  const lower = level > 2 ? `, or for 1d4+1 of one kind from that of ${below(2)} or any lower one` : '';
  return `The caster can ask for 1d3 of one kind from the list of ${below(1)}${lower}. They appear within 30 feet of one another. Otherwise it brings one of these:`;
}

const TERMS =
  'What is summoned takes its turn straight away, on the caster’s count, and fights the caster’s enemies unless the caster has a way to tell it otherwise. ' +
  'It goes back when the spell ends or when it falls to 0 hit points, and its own spells end as it goes. It cannot summon or conjure others, teleport or ' +
  'change planes, and it cannot be brought where it could not live. The spell takes on the air, earth, fire, water or alignment descriptors of the creature.\n\n' +
  'Narrower choices: In the slot of an alignment’s domain it must be a spell of that alignment. The Animal domain gives only animals, and a blackguard calls only the evil.';

const LIMITS = { Animal: 'animal', Blackguard: 'evil', Chaos: 'chaotic', Evil: 'evil', Good: 'good', Law: 'lawful' };

function family(name: string, what: string, components: string, lists: Summonable[][], levels: SpellLevels[]) {
  return levels.map((levels, index): SpellDraft => {
    const level = index + 1;
    const others = level === 1 ? '' : `, or ${level === 2 ? '1d3 from the list below' : 'several from a lower list'}`;
    const title = `${name} ${NUMERALS[index]}`;
    const limits = pickBy(LIMITS, (_, list) => list.toLowerCase() in levels) as Record<string, string>;
    // prettier-ignore
    return {
      name: title, changes: limitedOn(title, limits), tags: 'summoning', levels, components, time: 1, range: 'close', duration: '1 round/level (D)', aim: 'nobody',
      effect: level === 1 ? 'One creature' : 'One or more creatures, within 30 ft. of one another',
      summary: `Summons ${what} from list ${level}${others}.`,
      text: `Brings ${what} to a spot that the caster picks. ${TERMS}\n\n${howMany(name, level)}\n\n${listText(lists[index] ?? [])}`,
      does: [summon(optionsAt(lists, level), DURATION)],
    };
  });
}

const byLevel = (levels: (level: number) => SpellLevels) => NUMERALS.map((_, index) => levels(index + 1));

export const summons: SpellDraft[] = [
  ...family(
    'Summon monster',
    'an extraplanar creature',
    'V S F/DF',
    monsterLists,
    byLevel((level) => ({
      wiz: level,
      clr: level,
      ...(level <= 6 && { brd: level }),
      ...(level <= 4 && { blackguard: level }),
      ...(level === 9 && { chaos: 9, evil: 9, good: 9, law: 9 }),
    })),
  ),
  ...family(
    'Summon nature’s ally',
    'a wild creature',
    'V S DF',
    natureLists,
    byLevel((level) => ({ drd: level, ...(level <= 4 && { rgr: level }), ...(level % 4 === 0 && { animal: level }) })),
  ),
];
