import type { Sheet } from '../model/sheet';
import type { Arena } from './arena';
import { arsenalOf } from './arsenal';

/** Who has powers that the tactics never use. */
export function notSimulated({ trial, encounters }: Arena): { name: string; powers: string[] }[] {
  const { campaign, party } = trial.scenario;
  const everyone: { name: string; sheet: Sheet }[] = [
    ...party.flatMap((id) => campaign.creatures[id] ?? []),
    ...encounters.flat(),
  ];
  const byName = new Map(everyone.map(({ name, sheet }) => [name, [...new Set(arsenalOf(sheet).unused)]]));
  return [...byName].flatMap(([name, powers]) => (powers.length > 0 ? { name, powers } : []));
}
