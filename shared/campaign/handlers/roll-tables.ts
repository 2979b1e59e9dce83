import { memoize, sumBy } from 'es-toolkit';
import { monsterNamed, monsters, nameKey } from '../../content/monsters';
import { creaturesFrom } from '../../content/npcs';
import { stranger } from '../../content/npcs/npc';
import { readPhrase } from '../../content/npcs/phrase';
import { readRow, type Named } from '../../content/roll-tables/reading';
import { wanderingTable } from '../../content/roll-tables/wandering';
import { refuse } from '../../engine/refusal';
import type { StoredDocument } from '../../model/documents';
import type { Encounter, Group } from '../../model/encounter';
import { isMet, rowText } from '../../model/holdings';
import { resolver, targetsIn } from '../../model/links';
import type { Holding, OwnTable, ReadTable } from '../../model/own-table';
import { ownTableSchema, wildsSchema } from '../../model/own-table';
import type { Sheet } from '../../model/sheet';
import { sentenceCase } from '../../model/words';
import { count, id } from '../../model/zod';
import { contentFor } from '../../rules/creature/content';
import type { CampaignRepository } from '../campaign-repository';
import { reader } from '../handler';
import { encounterHandlers } from './encounters';

const KINDS = { Table: 'table', Encounter: 'encounter', Monster: 'own monster' } as const;

/** The campaign's tables, and a reader of any table's rows. */
async function tableReader({ host: { store }, current }: CampaignRepository) {
  const [tables, encounters, own] = await Promise.all([
    store.documents(current.id, 'table') as Promise<StoredDocument<'table'>[]>,
    store.documents(current.id, 'encounter') as Promise<StoredDocument<'encounter'>[]>,
    store.monsters(),
  ]);
  const targets = targetsIn({ party: [], creatures: {}, pictures: {}, notes: [], encounters, tables, monsters: own });
  const ownByKey = new Map(own.map((each) => [nameKey(each.name), each]));
  const content = contentFor(current.rules, stranger('monster'));
  const person = memoize((text: string): Named | undefined => {
    const phrase = text.length <= 200 && !/^\d/.test(text) && readPhrase(text, content);
    if (phrase && phrase.levels.length + phrase.templates.length > 0)
      return { kind: 'phrase', subject: text, name: sentenceCase(text) };
  });
  const monster = (text: string): Named | undefined => {
    const mine = ownByKey.get(nameKey(text));
    if (mine) return { kind: 'own monster', subject: mine.id, name: mine.name };
    const found = monsterNamed(text);
    return found && { kind: 'monster', subject: found.name, name: found.name };
  };
  const read = (id: string, { links, rows, ...table }: OwnTable): ReadTable => {
    const resolve = resolver(links, targets);
    const thing = (text: string): Named | undefined => {
      const target = resolve(text);
      if (!target) return monster(text);
      return { kind: KINDS[target.kind as keyof typeof KINDS], subject: target.subject, name: target.label };
    };
    const names = { thing, monster, person, own: { kind: 'table' as const, subject: id, name: table.name } };
    return {
      ...table,
      id,
      rows: rows.map((row) => ({ from: row.from, to: row.to, parts: readRow(rowText(row), names) })),
    };
  };
  return { tables, read };
}

type Arrival = Pick<Group, 'name' | 'sheet' | 'count' | 'role'> & { picture?: { id: string; url: string } | null };

async function arrivalOf({ host, current }: CampaignRepository, held: Holding, seed: number): Promise<Arrival> {
  const { kind, subject, name, amount: count } = held;
  const gone = () => refuse(`The bestiary no longer has “${name}”.`);
  if (kind === 'monster') return { name, count, sheet: (monsterNamed(subject) ?? gone()).sheet };
  if (kind === 'own monster') {
    const { sheet, portrait } = (await host.store.monsters([subject]))[0] ?? gone();
    return { name, count, sheet: JSON.parse(sheet) as Sheet, picture: portrait };
  }
  const made = creaturesFrom(`${count} ${subject}`, { seed }, current.rules) ?? gone();
  const called = count > 1 ? made.groupName : (made.individuals[0]?.name ?? made.kind);
  return { name: called, count, sheet: made.totals, ...(made.role === 'npc' && { role: 'npc' }) };
}

export const rollTableHandlers = {
  /** What `table.roll` needs: a table with its rows read, and then every table that it can lead to. */
  readTables: reader({ id, table: ownTableSchema.optional() }, async (repository, { id, table }) => {
    const { tables, read } = await tableReader(repository);
    const stored = (wanted: string) => tables.find((each) => each.id === wanted)?.value;
    const found = new Map([[id, read(id, table ?? stored(id) ?? refuse('That table is no longer here.'))]]);
    for (const { rows } of found.values())
      for (const { holds } of rows.flatMap(({ parts }) => parts)) {
        const next = holds?.kind === 'table' && !found.has(holds.subject) && stored(holds.subject);
        if (next) found.set(holds.subject, read(holds.subject, next));
      }
    return [...found.values()];
  }),
  wanderingTable: reader(wildsSchema.shape, async ({ host }, wilds) => {
    const own = (await host.store.monsters()).map(({ name, environment, glance }) => ({
      name,
      environment,
      ...glance,
    }));
    const book = monsters.map(({ name, environment, glance, block: { organization } }) => ({
      name,
      environment,
      organization,
      cr: glance.cr,
    }));
    return wanderingTable([...own, ...book], wilds);
  }),
  /** The creatures and encounters of the last roll as one encounter, and the portraits that it needs. */
  drawnEncounter: reader({ seed: count }, async (repository, { seed }) => {
    const { name, rolls, holdings } = repository.current.session.state.drawn ?? refuse('Roll on a table first.');
    const prepared: Encounter[] = [];
    const arrivals: Arrival[] = [];
    for (const [index, held] of holdings.filter(isMet).entries()) {
      if (held.kind !== 'encounter') arrivals.push(await arrivalOf(repository, held, seed + index));
      else {
        const found = await encounterHandlers.encounter.run(repository, { id: held.subject });
        if (!found) return refuse(`“${held.name}” is no longer here.`);
        prepared.push(...Array<Encounter>(Math.min(held.amount, 100)).fill(found));
      }
    }
    const lines = (texts: string[]) => texts.filter(Boolean).join('\n');
    const encounter = {
      name: prepared[0]?.name ?? name,
      groups: [
        ...prepared.flatMap(({ groups }) => groups),
        ...arrivals.map(({ picture, ...group }) => ({ ...group, portrait: picture?.id ?? null })),
      ],
      traps: prepared.flatMap(({ traps = [] }) => traps),
      notes: lines([...rolls.map(({ text }) => text), ...prepared.map(({ notes }) => notes)]),
      items: lines(prepared.map(({ items }) => items)),
      copper: sumBy(prepared, ({ copper }) => copper),
    };
    return {
      encounter,
      pictures: arrivals.flatMap(({ name, picture }) => (picture ? { name, url: picture.url } : [])),
    };
  }),
};
