import type { Ruleset } from '../../../engine/ruleset';
import type { SummonOption } from '../../../model/power';
import { sheetSchema, type Sheet } from '../../../model/sheet';
import { alignments } from '../../../model/vocabulary';
import { contentFor } from '../../../rules/creature/content';
import { templatedName } from '../../../rules/creature/templates';
import { monsterNamed } from '../../monsters';
import { withTemplate } from '../../templates/printed';
import { keyOf } from '../notation';

/** The bestiary's monster as a summons brings it. */
export function sheetFor(rules: Ruleset, option: SummonOption): { name: string; sheet: Sheet } | undefined {
  const { creature, alignment, without = [] } = option;
  const monster = monsterNamed(creature);
  if (!monster) return undefined;
  const template = contentFor(rules, null).templates.get(option.template ?? '');
  const base = sheetSchema.parse(monster.sheet);
  const sheet = template ? withTemplate(base, template, rules) : base;
  const isKept = ({ key }: { key: string }) => !without.includes(key);
  return {
    name: template ? templatedName(template, monster.name) : monster.name,
    sheet: {
      ...sheet,
      ...(alignment && { alignment: alignments[alignment] }),
      attacks: sheet.attacks.map((attack) => ({ ...attack, riders: attack.riders.filter(isKept) })),
      powers: sheet.powers.filter(isKept),
      spellLike: sheet.spellLike.filter(({ name }) => isKept({ key: keyOf(name) })),
    },
  };
}
