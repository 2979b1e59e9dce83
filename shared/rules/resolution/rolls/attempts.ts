import { skillNamed, skillTitle } from '../../../model/tables/skills';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { skillAttempted } from '../../points/statistics';
import { stack, term } from '../../../engine/stacking';
import { rollSkill, skillBonus } from '../../creature/statistics/skills';

/** A sheet of totals may just have left a skill out, so only a built character is known to lack it. */
function isUntrained({ build, sheet }: Creature, skill: string, dc: number | null): boolean {
  const known = skillNamed(skill);
  const commonKnowledge = known?.name === 'knowledge' && (dc ?? 0) <= 10;
  if (!build || !known?.trainedOnly || commonKnowledge) return false;
  return !Object.keys(sheet.skills).some((held) => held === skill || skillNamed(held)?.name === skill);
}

export interface Attempt {
  /** The circumstances that conditional bonuses look for. */
  tags?: readonly string[];
  /** It takes this in place of the die. */
  take?: 10 | 20;
}

/** Null if the creature cannot even try. */
export function skillTotal(
  table: Table,
  creature: Creature,
  skill: string,
  dc: number | null,
  { tags = [], take }: Attempt = {},
): number | null {
  const sense = skill === 'spot' ? 'blinded' : skill === 'listen' ? 'deafened' : null;
  const fails = (reason: string) => {
    table.log?.('plain', `${creature.name} is ${reason}, and fails.`);
    return null;
  };
  if (sense && table.stats(creature).is(sense)) return fails(sense);
  const attempt = { table, creature, skill, untrained: isUntrained(creature, skill, dc), circumstances: [] };
  table.rules.pipe(skillAttempted, attempt);
  if (attempt.untrained) return fails('untrained');
  if (!take) return rollSkill(table, creature, skill, dc, tags, attempt.circumstances).result.total;
  const { terms } = skillBonus(table.stats(creature), skill, tags);
  const result = stack([term(take, `Taking ${take}`), ...terms, ...attempt.circumstances]);
  table.log?.(
    'plain',
    `${creature.name} takes ${take} on ${skillTitle(skill)}: `,
    result,
    dc === null ? '.' : ` against DC ${dc}.`,
  );
  return result.total;
}

export function attemptSkill(table: Table, creature: Creature, skill: string, dc: number | null): boolean {
  const total = skillTotal(table, creature, skill, dc);
  return total !== null && (dc === null || total >= dc);
}
