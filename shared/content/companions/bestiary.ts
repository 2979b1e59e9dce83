import type { Ruleset } from '../../engine/ruleset';
import { refuse } from '../../engine/refusal';
import type { Sheet } from '../../model/sheet';
import { contentFor } from '../../rules/creature/content';
import { monsterNamed } from '../monsters';
import { withTemplate } from '../templates/printed';
import type { Species } from './lists';

export function sheetOfSpecies({ monster, template }: Species, rules: Ruleset): Sheet {
  const found = monsterNamed(monster) ?? refuse(`The bestiary has no ${monster.toLowerCase()}.`);
  const sheet = found.sheet;
  const laid = template && contentFor(rules, null).templates.get(template);
  return laid ? withTemplate(sheet, laid, rules) : sheet;
}
