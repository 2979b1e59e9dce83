import { once } from 'es-toolkit';
import { stockOf } from '../content/items/stock';
import { spellListings } from '../content/spells/listings';
import { readPossessions } from '../import/possessions-text';
import type { Ruleset } from '../engine/ruleset';
import type { Overrides } from '../import/overrides';
import type { SheetRules } from '../import/proposals';
import type { Creature } from '../model/creature';
import { featuresSchema } from '../model/feature';
import type { Sheet } from '../model/sheet';
import { contentFor } from '../rules/creature/content';
import { freshCreature } from '../rules/creature/new-creature';
import { plainAttackBonus } from '../rules/resolution/attacks/blows';
import { explain, figureKeys, figures } from '../rules/resolution/figures';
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
    gear: gear ?? sheet.possessions,
  });
  const statsOf = (sheet: Sheet) => rules.derive(creatureWith(sheet), rules);
  const content = contentFor(rules, newcomer(role));
  const stock = once(() => stockOf(content.items.all, [...content.spells.all, ...spellListings()]));
  return {
    stock,
    possessions: (text, held) => readPossessions(text, stock(), held).gear,
    classes: content.classes.all,
    race: (name) => content.races.get(name),
    statsOf,
    attackBonus: (sheet, attack) =>
      plainAttackBonus(statsOf(sheet), { ...attack, features: finished(attack.features) }),
  };
}

/** With all that follows from them, as an AC does from Dexterity, and with nothing that passes. */
export function overridesOf(creature: Creature, rules: Ruleset): Overrides {
  const { name, role, side, sheet, build, gear, adjustments } = creature;
  if (Object.keys(adjustments).length === 0) return {};
  const rested = { ...freshCreature('new', { name, role, side, sheet }), build, gear };
  const [plain, ruled] = [rules.derive(rested, rules), rules.derive({ ...rested, adjustments }, rules)];
  const keys = [
    ...figureKeys.filter((key) => figures[key].of(plain) && figures[key].of(ruled)),
    ...sheet.attacks.flatMap((_, index) => [`attack:${index}`, `damage:${index}`]),
  ];
  return Object.fromEntries(
    keys.map((key) => [key, explain(ruled, key).breakdown.total - explain(plain, key).breakdown.total]),
  );
}
