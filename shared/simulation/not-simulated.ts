import type { Sheet } from '../model/sheet';
import { arsenalOf } from './arsenal';
import type { Scenario } from './scenario';

/** Who has powers that the tactics never use. */
export function notSimulated({ campaign, party, encounters }: Scenario): { name: string; powers: string[] }[] {
  const everyone: { name: string; sheet: Sheet }[] = [
    ...party.flatMap((id) => campaign.creatures[id] ?? []),
    ...encounters.flat(),
  ];
  const byName = new Map(everyone.map(({ name, sheet }) => [name, [...new Set(arsenalOf(sheet).unused)]]));
  return [...byName].flatMap(([name, powers]) => (powers.length > 0 ? { name, powers } : []));
}
