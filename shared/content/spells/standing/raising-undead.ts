// Spells that make undead of corpses.
import { refuse } from '../../../engine/refusal';
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import type { Sheet } from '../../../model/sheet';
import { hitDiceOf } from '../../../model/vocabulary';
import { contentFor } from '../../../rules/creature/content';
import { attach } from '../../../rules/creature/effects';
import { templatedName, templateProblem } from '../../../rules/creature/templates';
import { deathOf } from '../../../rules/downtime/return/time-dead';
import { overrule } from '../../../rules/fight/acting';
import { spellCostDue, summonedSheet } from '../../../rules/points/powers';
import { pick } from '../../../rules/resolution/attacks/arms';
import { bringIn } from '../../../rules/resolution/powers/summoning';
import type { Use } from '../../../rules/resolution/powers/use';
import { withTemplate } from '../../templates/printed';
import { retain } from './spell-actions';

const ANIMATED = 'animated';

/** 1 on desecrated ground, and 2 by a shrine there. */
function desecration({ user }: Use): number {
  const ground = user?.effects.find(({ power }) => power === 'desecrate');
  return ground ? (ground.key.endsWith('shrine') ? 2 : 1) : 0;
}

function raise(
  use: Use,
  corpse: Creature | undefined,
  { name, sheet }: { name: string; sheet: Sheet },
  price: number,
): Creature {
  const { table, user, power } = use;
  const hitDice = Math.max(1, hitDiceOf(sheet));
  if (user?.effects.some((effect) => effect.power === 'consecrate'))
    overrule(table, user, 'No undead can be made on consecrated ground.');
  if (user && power.origin === 'spell')
    table.rules.fire(spellCostDue, {
      table,
      creature: user,
      power: { ...power, cost: { of: 'black onyx' } },
      gp: price * hitDice,
      xp: 0,
    });
  if (corpse?.death) corpse.death.undead = true;
  const hardened = { ...sheet, hp: sheet.hp + desecration(use) * hitDice };
  return bringIn(use, { name, sheet: hardened }, 1, { stays: true })[0] as Creature;
}

/** It is run for each corpse, and does them all with the first. */
export function animateDead(use: Use, first: Creature, { choice = '' }: Params): void {
  const { table, user, targets, casterLevel } = use;
  if (first !== targets[0]) return;
  const template =
    contentFor(table.rules, null).templates.get(choice) ?? refuse(`There is no ${choice.toLowerCase()} template.`);
  let left = casterLevel * (desecration(use) ? 4 : 2);
  for (const corpse of targets) {
    const { body, undead } = deathOf(corpse);
    const base = table.snapshot(corpse.sheet);
    const problem = body || undead ? 'No whole body is left.' : templateProblem(template, base);
    const sheet = problem ? undefined : withTemplate(base, template, table.rules);
    if (!sheet || hitDiceOf(sheet) > left) {
      table.log?.('plain', `${corpse.name} does not rise. ${problem ?? 'The spell has too few Hit Dice left.'}`);
      continue;
    }
    left -= hitDiceOf(sheet);
    const risen = raise(use, corpse, { name: templatedName(template, corpse.name), sheet }, 25);
    retain(table, risen);
    attach(table, risen, { key: ANIMATED, name: 'Obeys its maker', source: user?.id, ends: null });
  }
  const serves = ({ effects }: Creature) => effects.some(({ key, source }) => key === ANIMATED && source === user?.id);
  const held = Object.values(table.state.creatures)
    .filter(serves)
    .reduce((sum, { sheet }) => sum + hitDiceOf(sheet), 0);
  if (held > 4 * casterLevel)
    table.log?.(
      'cue',
      `That makes ${held} Hit Dice, and the caster controls only ${4 * casterLevel}: it must let older ones go.`,
    );
}

// prettier-ignore
const kinds: Record<string, [creature: string, casterLevel: number][]> = {
  lesser: [['Mohrg', 18], ['Mummy', 15], ['Ghast', 12], ['Ghoul', 0]],
  greater: [['Devourer', 20], ['Spectre', 18], ['Wraith', 16], ['Shadow', 0]],
};

/** Run on the caster, since the corpse need not be one that the campaign holds. */
export function createUndead(use: Use, caster: Creature, { choice = '' }: Params): void {
  const { table, targets, casterLevel } = use;
  const open = (kinds[choice] ?? []).filter(([, least]) => casterLevel >= least).map(([creature]) => creature);
  const creature = pick(table, caster, 'Which undead?', open, (name) => name) ?? '';
  const made = table.rules.decide(summonedSheet, { table, creature: null, option: { creature } });
  raise(
    use,
    targets.find(({ death }) => death),
    made ?? refuse(`The bestiary has no ${creature.toLowerCase()}.`),
    50,
  );
}
