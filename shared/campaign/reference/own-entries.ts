// Entries for what is not built in: the campaign's own content, what its house rules bring, and the DM's books,
// effects and monsters.
import { uniqBy } from 'es-toolkit';
import { classEntry } from '../../content/classes/entries';
import { entriesOf } from '../../content/entries';
import { trapEntry } from '../../content/traps/entries';
import type { Trap } from '../../model/trap';
import type { Entry as ContentEntry } from '../../model/content';
import { described, type Entry } from '../../model/entry';
import { EntryNames } from '../../model/entry-names';
import { featureNames } from '../../model/feature-text';
import type { ListedMonster } from '../../model/listed-monster';
import type { Power } from '../../model/power';
import { extentText } from '../../model/power-extent';
import { statNames } from '../../model/vocabulary';
import { fraction, gold, sentenceCase, signed } from '../../model/words';
import { prerequisitesText } from '../../rules/character/building/prerequisites';
import { contentFor } from '../../rules/creature/content';
import { newcomer } from '../newcomer';
import type { OpenCampaign } from '../open-campaign';

const KINDS = ['races', 'templates', 'classes', 'feats', 'items', 'spells'] as const;

const pairs = (record: Record<string, number> = {}, write = (amount: number) => `${amount}`) =>
  Object.entries(record).map(([key, amount]) => `${sentenceCase(key)} ${write(amount)}`);

function figuresOf(content: ContentEntry): Entry['figures'] {
  const needs = 'prerequisites' in content ? content.prerequisites : undefined;
  const lines: Record<string, string | false | undefined> = {
    Level: 'levels' in content && pairs(content.levels).join(', '),
    Size: 'levelAdjustment' in content && 'speed' in content && `${content.size} ${content.type}`,
    Abilities: 'adjustments' in content && pairs(content.adjustments as Record<string, number>, signed).join(', '),
    Prerequisites: sentenceCase(prerequisitesText(needs)),
    Price: 'price' in content && content.price !== undefined && gold(Math.round(content.price * 100)),
    Weight: 'weight' in content && content.weight !== undefined && `${content.weight} lb.`,
    Aura: 'aura' in content && content.aura && sentenceCase(content.aura),
    Gives: 'features' in content && featureNames(content.features ?? []).join(', '),
  };
  return Object.entries(lines).flatMap(([label, value]) => (value ? [[label, value] as [string, string]] : []));
}

function entryOf(kind: (typeof KINDS)[number], content: ContentEntry): Entry {
  const traits = 'traits' in content ? content.traits : [];
  const page =
    'hitDie' in content && 'goodSaves' in content ? classEntry({ ...content, summary: undefined }) : undefined;
  const paragraphs = [
    content.text || content.summary,
    page?.description,
    traits
      .map(
        ({ name, summary, from }) => `- ${name}${from ? `, from level ${from}` : ''}${summary ? `: ${summary}` : ''}`,
      )
      .join('\n'),
    ...('ownList' in content ? (content.ownList ?? []) : []).map(
      (names, level) => names.length > 0 && `Level ${level} spells: ${names.map((name) => `*${name}*`).join(', ')}.`,
    ),
  ];
  const applies =
    traits.length > 0 ||
    ('features' in content && !!content.features?.length) ||
    kind === 'classes' ||
    kind === 'races';
  return {
    kind,
    id: `campaign:${content.name}`,
    name: content.name,
    brief: 'school' in content ? sentenceCase(content.school) : undefined,
    figures: page?.figures ?? figuresOf(content),
    filters: 'levels' in content ? [content.school, ...pairs(content.levels).map((pair) => pair.toLowerCase())] : [],
    ...described(paragraphs.filter(Boolean).join('\n\n'), applies || !!content.rule),
  };
}

const effectEntry = (id: string, power: Power): Entry => ({
  kind: 'spells',
  id: `effect:${id}`,
  name: power.name,
  brief: 'An effect of your own',
  figures: [
    ['Reach', extentText(power) || 'As you choose'],
    ['Saving throw', power.save ? `${statNames[power.save.kind]}${power.save.half ? ' half' : ''}` : 'None'],
  ],
  filters: power.tags ?? [],
  ...described(power.summary ?? '', true),
});

function monsterEntry({ id, name, summary, environment, glance: { cr, size, type } }: ListedMonster): Entry {
  const brief = `CR ${typeof cr === 'number' ? fraction(cr) : '—'}`;
  const filters = [brief, size, type, environment].map((word = '') => word.toLowerCase());
  return { kind: 'monsters', id, name, brief, figures: [], filters, ...described(summary, true) };
}

export interface OwnEntry {
  entry: Entry;
  /** Where it comes from, in a few words. */
  source: string;
}

/** Of two with one name, the one that plays comes first and is kept. */
export async function ownEntries(
  campaign: OpenCampaign,
  effects: readonly { id: string; value: unknown }[],
  monsters: readonly ListedMonster[],
  traps: readonly { id: string; value: unknown }[],
): Promise<OwnEntry[]> {
  const content = contentFor(campaign.rules, newcomer('pc'));
  const all: OwnEntry[] = [];
  for (const kind of KINDS) {
    const changed = (content[kind].all as ContentEntry[]).filter(({ own, rule }) => own || rule);
    const builtIn = changed.some(({ own }) => !own) ? new EntryNames(await entriesOf(kind)) : undefined;
    for (const each of changed)
      if (each.own || builtIn?.all(each.name).length === 0)
        all.push({ entry: entryOf(kind, each), source: each.source ?? (each.own ? 'This campaign' : 'A house rule') });
  }
  for (const entry of campaign.books.entries)
    if (entry.attachedTo === undefined) all.push({ entry, source: entry.filed.source || 'Your books' });
  const spells = effects.length > 0 ? new EntryNames(await entriesOf('spells')) : undefined;
  for (const { id, value } of effects)
    if (spells?.all((value as Power).name).length === 0)
      all.push({ entry: effectEntry(id, value as Power), source: 'This campaign' });
  const played = uniqBy(all, ({ entry }) => `${entry.kind} ${entry.name.toLowerCase()}`);
  // A book's entry stays in sight even when another of its name plays, so that it can be edited or deleted.
  const kept = new Set([...played, ...all.filter(({ entry }) => 'filed' in entry)]);
  const ownTraps = traps.map(({ id, value }) => ({ entry: trapEntry(id, value as Trap), source: 'This campaign' }));
  return [
    ...kept,
    ...ownTraps,
    ...monsters.map((monster) => ({ entry: monsterEntry(monster), source: 'Your bestiary' })),
  ];
}
