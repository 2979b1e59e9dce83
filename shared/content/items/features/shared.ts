import { on, stage } from '../../../engine/points';
import type { Table } from '../../../engine/table';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature } from '../../../model/creature';
import type { Owned } from '../../../model/item';
import type { Power } from '../../../model/power';
import { sentenceCase } from '../../../model/words';
import { gearOf } from '../../../rules/creature/gear';
import { strikeResolved, swingPrepared, type ExtraDice, type Strike, type Swing } from '../../../rules/points/attacks';
import { weaponHandled } from '../../../rules/points/weapons';
import { addProperty } from '../../../rules/resolution/attacks/blows';
import { usePower } from '../../../rules/resolution/powers/powers';

export const coded = (id: string, changes: FeatureDefinition['changes'] = () => []): FeatureDefinition => ({
  id,
  name: sentenceCase(id.replaceAll('-', ' ')),
  changes,
});

export const countsAs = (property: string) =>
  stage(weaponHandled, 'alter', (handling) => addProperty(handling, property));
export const prepare = (change: (swing: Swing) => void) => stage(swingPrepared, 'circumstances', change);
export const afterHit = (then: (strike: Strike) => void) =>
  on(strikeResolved, (strike) => void (strike.hit && then(strike)));

export function addDice(swing: Swing, dice: ExtraDice): void {
  swing.extra = [...swing.extra, dice];
}

/** What a weapon does to its victim beside damage. */
export function inflict({ table, creature, target }: Strike, name: string, power: Omit<Power, 'key' | 'name'>): void {
  if (target.life !== 'dead') usePower(table, creature, { key: 'weapon-magic', name, ...power }, [target]);
}

/** The equipped item that gives a feature, as it is stored. One with charges left comes first. */
export function itemWith(table: Table, creature: Creature, feature: string): Owned | undefined {
  const givers = gearOf(table.rules, table.snapshot(creature)).filter(
    ({ equipped, features }) => equipped && features?.some(({ id }) => id === feature),
  );
  const found = givers.find(({ charges }) => charges !== 0) ?? givers[0];
  return creature.gear?.find(({ id }) => id === found?.id);
}

export const agrees = (table: Table, creature: Creature, question: string): boolean =>
  table.choose(creature, question, { yes: 'Yes', no: 'No' }) === 'yes';
