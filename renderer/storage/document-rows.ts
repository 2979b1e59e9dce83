// A monster is stored as it is listed, so that listing thousands reads no sheet.
import type { DocumentRecord } from '#shared/campaign/store';
import { glanceAt, type ListedMonster } from '#shared/model/listed-monster';
import type { OwnMonster } from '#shared/model/monster';

type StoredMonster = Omit<ListedMonster, 'id'> & Pick<OwnMonster, 'original' | 'remarks'>;
export type DocumentRow = Omit<DocumentRecord, 'value'> & { value: DocumentRecord['value'] | StoredMonster };

export function rowOf(record: DocumentRecord): DocumentRow {
  if (record.kind !== 'monster') return record;
  const monster = record.value as OwnMonster;
  return { ...record, value: { ...monster, glance: glanceAt(monster.sheet), sheet: JSON.stringify(monster.sheet) } };
}

export function recordIn(row: DocumentRow): DocumentRecord {
  if (row.kind !== 'monster') return row as DocumentRecord;
  const { glance, ...monster } = row.value as StoredMonster;
  return { ...row, value: { ...monster, sheet: JSON.parse(monster.sheet) } };
}

export function monsterIn({ id, value }: DocumentRow): ListedMonster {
  const { name, summary, environment, portrait, glance, sheet } = value as StoredMonster;
  return { id, name, summary, environment, portrait, glance, sheet };
}
