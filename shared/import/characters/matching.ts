import { skillNamed, skillTitle } from '../../model/tables/skills';
import type { BuildInput, FeatChoice } from '../../model/build';
import type { Content } from '../../rules/points/building';
import { typeNamed } from '../../rules/creature/lineage';
import type { CharacterRecord } from './record';

/** PCGen puts the noun first: "Crossbow (Heavy)", "Elf (Wood)". */
const inSpokenOrder = (name: string): string =>
  name.replace(/^(.*?)\s*\((.*)\)$/, (_, noun: string, rest: string) => `${rest.replaceAll('/', ' ')} ${noun}`);

/** Foundry writes what a feat is for into its name. */
function featIn({ feats }: Content, { name, choice }: FeatChoice): FeatChoice {
  const [, stem = '', within] = /^(.*?)\s*\((.*)\)$/.exec(name) ?? [];
  const feat = feats.get(name) ?? feats.get(stem);
  const taken = choice ?? (feat && !feats.get(name) ? within : undefined);
  const spoken = taken && feat?.choice === 'weapon' ? inSpokenOrder(taken) : taken;
  return { name: feat?.name ?? name, ...(spoken && { choice: spoken.toLowerCase() }) };
}

/** The record with the campaign's own names for whatever it has. */
export function matched(record: CharacterRecord, content: Content): CharacterRecord {
  const { race, levels, ranks, feats } = record;
  const classOf = (name: string) => content.classes.get(name)?.name ?? typeNamed(name) ?? name;
  const templateOf = (name: string) =>
    content.templates.get(name) ?? content.templates.get(name.replace(/^half /i, 'Half-'));
  return {
    ...record,
    templates: record.templates?.map((name) => templateOf(name)?.name ?? name),
    race: (content.races.get(race) ?? content.races.get(inSpokenOrder(race).replace(/^grey/i, 'gray')))?.name ?? race,
    levels: levels.map((level) => ({ ...level, className: classOf(level.className) })),
    ranks: ranks.map((each) => ({ ...each, className: each.className && classOf(each.className) })),
    feats: feats.map((feat) => featIn(content, feat)),
  };
}

/** What the campaign lacks. Each is kept under its name, and counts once the DM adds it. */
export function unknownIn(record: CharacterRecord, content: Content): string[] {
  const { race, templates = [], levels, ranks, feats, domains } = record;
  const lacking = (kind: string, shelf: { get(name: string): unknown }, names: string[]) =>
    [...new Set(names)].flatMap((name) => (shelf.get(name) ? [] : `${kind}: ${name}`));
  const skills = { get: (name: string) => skillNamed(name.toLowerCase()) ?? name === 'Speak Language' };
  return [
    ...lacking('Race', content.races, [race]),
    ...lacking('Template', content.templates, templates),
    ...lacking(
      'Class',
      content.classes,
      levels.map(({ className }) => className).filter((name) => !typeNamed(name)),
    ),
    ...lacking(
      'Feat',
      content.feats,
      feats.map(({ name }) => name),
    ),
    ...lacking('Domain', content.domains, domains),
    ...lacking(
      'Skill',
      skills,
      ranks.map(({ skill }) => skillTitle(skill)),
    ),
  ];
}

const LEANINGS: Record<string, string> = { L: 'Lawful', N: 'Neutral', C: 'Chaotic', G: 'Good', E: 'Evil' };

/** With empty levels, which `placeCareer` fills. */
export const outlineOf = ({
  race,
  templates = [],
  alignment,
  scores,
  languages,
  levels,
  notes,
  unread,
}: CharacterRecord): BuildInput => ({
  race,
  ...(templates.length > 0 && { templates }),
  alignment: alignment.replace(/^([LNC])([GNE])?$/, (_, law: string, good?: string) =>
    [LEANINGS[law], good && LEANINGS[good]?.toLowerCase()].filter(Boolean).join(' '),
  ),
  scores,
  languages,
  levels,
  notes: [...notes, unread.length > 0 && `Also in the imported file:\n${unread.join('\n')}`]
    .filter(Boolean)
    .join('\n\n'),
});
