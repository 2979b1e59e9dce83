import { freshCreature } from '#shared/rules/creature/new-creature';
import type { Ruleset } from '#shared/engine/ruleset';
import type { OwnMonster } from '#shared/model/monster';
import { speedsByMode } from '#shared/model/movement';
import { creatureView } from '#shared/views/creature-view';

/** A creature's figures as the engine computes them. */
export function describeCreature(
  { name, sheet, remarks }: Pick<OwnMonster, 'name' | 'sheet' | 'remarks'>,
  rules: Ruleset,
) {
  const { figures, hp, size, attacks, movement, extent } = creatureView(
    freshCreature('c1', { name, sheet, role: 'monster', side: 'foe' }),
    rules,
  );
  const { maxHp, speed, casterLevel, ...shown } = figures;
  const [first] = attacks;
  const loss = sheet.attacks[0]?.riders[0]?.outcomes.find((outcome) => outcome.kind === 'ability');
  const firstAttackDamage = first?.damage.replace('−', '-') || (loss?.amount ?? null);
  return {
    name,
    size,
    type: sheet.type,
    hp,
    ...shown,
    speeds: speedsByMode(movement),
    maneuverability: movement.maneuverability ?? null,
    ...extent,
    cr: sheet.cr,
    firstAttackBonus: first?.bonus ?? null,
    firstAttackDamage,
    remarks,
  };
}
