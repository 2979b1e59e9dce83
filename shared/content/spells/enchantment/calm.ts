import { mapModifiers, modifiersIn, type ModifierRecipe } from '../../../model/passive-features';
import { isOfKind } from '../../../rules/creature/provenance';
import type { TableContext } from '../../../rules/points/injury';
import { heldOffBy } from '../standing/suppression';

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
    effect.tags = [...tags, heldOffBy('calmed')];
    effect.features = whole ? [] : mapModifiers(features, (each) => (isMoraleBonus(each) ? [] : each));
    if (whole) delete effect.conditions;
    table.log?.('plain', `${effect.name} is suppressed on ${creature.name}.`);
    table.changed(creature);
  }
}
