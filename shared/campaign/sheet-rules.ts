import type { Ruleset } from '../engine/ruleset';
import type { SheetRules } from '../import/proposals';
import type { Creature } from '../model/creature';
import { featuresSchema } from '../model/feature';
import type { Sheet } from '../model/sheet';
import { contentFor } from '../rules/creature/content';
import { freshCreature } from '../rules/creature/new-creature';
import { plainAttackBonus } from '../rules/resolution/attacks/blows';
import { newcomer } from './newcomer';

/** A feature that is still being typed gives nothing yet. */
const finished = (features: Sheet['features'] = []) =>
  features.filter((each) => featuresSchema.safeParse([each]).success);

/** What fills the blanks of a sheet that is being typed or imported for `owner`. */
export function sheetRules(
  rules: Ruleset,
  { role = 'pc', gear }: Partial<Pick<Creature, 'role' | 'gear'>> = {},
): SheetRules {
  const creatureWith = (sheet: Sheet): Creature => ({
    ...freshCreature('new', {
      name: 'New',
      role,
      side: 'party',
      sheet: { ...sheet, features: finished(sheet.features) },
    }),
    gear,
  });
  const statsOf = (sheet: Sheet) => rules.derive(creatureWith(sheet), rules);
  const content = contentFor(rules, newcomer(role));
  return {
    classes: content.classes.all,
    race: (name) => content.races.get(name),
    statsOf,
    attackBonus: (sheet, attack) =>
      plainAttackBonus(statsOf(sheet), { ...attack, features: finished(attack.features) }),
  };
}
