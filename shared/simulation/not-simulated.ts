import { freshCreature } from '../rules/creature/new-creature';
import type { Arena } from './arena';
import { arsenalOf } from './arsenal';

/** Who has powers that the tactics never use. */
export function notSimulated({ trial, encounters, rules }: Arena): { name: string; powers: string[] }[] {
  const { campaign, party } = trial.scenario;
  const everyone = [
    ...party.flatMap((id) => campaign.creatures[id] ?? []),
    ...encounters.flat().map(({ name, sheet }) => freshCreature('', { name, sheet, role: 'monster', side: 'foe' })),
  ];
  const byName = new Map(everyone.map((each) => [each.name, [...new Set(arsenalOf(rules, each).unused)]]));
  return [...byName].flatMap(([name, powers]) => (powers.length > 0 ? { name, powers } : []));
}
