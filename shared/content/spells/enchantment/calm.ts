import type { Creature } from '../../../model/creature';
import { mapModifiers, modifiersIn, type ModifierRecipe } from '../../../model/passive-features';
import { effectWith } from '../../../rules/creature/effects';
import { isOfKind } from '../../../rules/creature/provenance';
import type { TableContext } from '../../../rules/points/injury';
import type { Use } from '../../../rules/resolution/powers/use';

/** The tag of an effect that calm emotions holds off. */
const QUIETED = 'quieted';

const EMOTIONS = ['fear', 'shaken', 'frightened', 'panicked', 'cowering', 'confused', 'raging', 'rage'];

const isMoraleBonus = ({ type }: ModifierRecipe) => type === 'morale';

/** Fear, confusion and rage wait whole, and any other effect waits only with its morale bonuses. */
export function quietEmotions({ table, creature }: TableContext): void {
  for (const effect of creature.effects) {
    if (effect.suppressed) continue;
    const { conditions, features, tags = [] } = table.snapshot(effect);
    const whole = EMOTIONS.some((word) => isOfKind(effect, word));
    if (!whole && !modifiersIn(features).some(isMoraleBonus)) continue;
    effect.suppressed = { conditions, features };
    effect.tags = [...tags, QUIETED];
    effect.features = whole ? [] : mapModifiers(features, (each) => (isMoraleBonus(each) ? [] : each));
    if (whole) delete effect.conditions;
    table.log?.('plain', `${effect.name} is suppressed on ${creature.name}.`);
    table.changed(creature);
  }
}

export function releaseEmotions({ table }: Use, creature: Creature): void {
  if (effectWith(creature, 'calmed')) return;
  for (const held of creature.effects.filter(({ tags }) => tags?.includes(QUIETED))) {
    Object.assign(held, table.snapshot(held.suppressed), { tags: held.tags?.filter((tag) => tag !== QUIETED) });
    delete held.suppressed;
    table.log?.('plain', `${held.name} takes hold of ${creature.name} again.`);
    table.changed(creature);
  }
}
