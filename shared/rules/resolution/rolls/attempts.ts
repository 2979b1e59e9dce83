import { skillNamed } from '../../../model/tables/skills';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { skillAttempted } from '../../points/statistics';
import { rollSkill } from '../../creature/statistics/skills';

/** A sheet of totals may just have left a skill out, so only a built character is known to lack it. */
function isUntrained({ build, sheet }: Creature, skill: string, dc: number | null): boolean {
  const known = skillNamed(skill);
  const commonKnowledge = known?.name === 'knowledge' && (dc ?? 0) <= 10;
  if (!build || !known?.trainedOnly || commonKnowledge) return false;
  return !Object.keys(sheet.skills).some((held) => held === skill || skillNamed(held)?.name === skill);
}

export function attemptSkill(table: Table, creature: Creature, skill: string, dc: number | null): boolean {
  const sense = skill === 'spot' ? 'blinded' : skill === 'listen' ? 'deafened' : null;
  const fails = (reason: string) => {
    table.log?.('plain', `${creature.name} is ${reason}, and fails.`);
    return false;
  };
  if (sense && table.stats(creature).is(sense)) return fails(sense);
  const attempt = { table, creature, skill, untrained: isUntrained(creature, skill, dc), circumstances: [] };
  table.rules.pipe(skillAttempted, attempt);
  return attempt.untrained ? fails('untrained') : rollSkill(table, creature, skill, dc, [], attempt.circumstances).made;
}
