// Effects that one spell holds off, and that take hold again when it ends.
import { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import { effectWith } from '../../../rules/creature/effects';
import { isOfKind } from '../../../rules/creature/provenance';
import type { Use } from '../../../rules/resolution/powers/use';

const MARK = ' (suppressed)';
/** The tag of a suppressed effect. */
export const heldOffBy = (kind: string) => `held off: ${kind}`;

export function suppress(table: Table, creature: Creature, kind: string, words: readonly string[]): void {
  for (const effect of creature.effects) {
    if (effect.suppressed || !words.some((word) => isOfKind(effect, word))) continue;
    const { name, conditions, features, tags = [] } = table.snapshot(effect);
    Object.assign(effect, {
      name: `${name.slice(0, 180)}${MARK}`,
      suppressed: { conditions, features },
      tags: [...tags, heldOffBy(kind)],
      features: [],
    });
    delete effect.conditions;
    table.log?.('plain', `${name} is suppressed on ${creature.name}.`);
    table.changed(creature);
  }
}

/** The script for a suppressing effect's end. `choice` is the kind, which is also the id of any feature that keeps it up. */
export function endSuppression({ table }: Use, creature: Creature, { choice = '' }: Params): void {
  if (effectWith(creature, choice)) return;
  for (const held of creature.effects.filter(({ tags }) => tags?.includes(heldOffBy(choice)))) {
    const { name, suppressed, tags } = table.snapshot(held);
    Object.assign(held, suppressed, {
      name: name.replace(MARK, ''),
      tags: tags?.filter((tag) => tag !== heldOffBy(choice)),
    });
    delete held.suppressed;
    table.log?.('plain', `${held.name} takes hold of ${creature.name} again.`);
    table.changed(creature);
  }
}
