// Each of the spells that can be made permanent costs 500 XP for each level above 8th that it asks of its caster.
import { sortBy } from 'es-toolkit';
import { refuse } from '../../../engine/refusal';
import type { Creature, Effect } from '../../../model/creature';
import { grouped } from '../../../model/words';
import { spellCostDue } from '../../../rules/points/powers';
import { pick } from '../../../rules/resolution/attacks/arms';
import { CONCENTRATING } from '../../../rules/resolution/powers/keeping-up';
import { applyOutcomes } from '../../../rules/resolution/powers/outcomes';
import { catalogueOf } from '../../../rules/resolution/powers/repertoire';
import { provenanceOf, type Use } from '../../../rules/resolution/powers/use';
import { keyOf, lasting } from '../notation';

// prettier-ignore
export const permanentSpells = {
  'On yourself': { 'Comprehend languages': 9, 'Detect magic': 9, 'Read magic': 9, Darkvision: 10, 'See invisibility': 10, 'Arcane sight': 11, Tongues: 11 },
  'On any creature': { 'Enlarge person': 9, 'Magic fang': 9, 'Reduce person': 9, Resistance: 9, 'Greater magic fang': 11, 'Telepathic bond': 13 },
  'On an object or an area': {
    Alarm: 9, 'Dancing lights': 9, 'Ghost sound': 9, Invisibility: 10, 'Magic mouth': 10, Web: 10, 'Gust of wind': 11, 'Shrink item': 11, 'Stinking cloud': 11, 'Solid fog': 12, 'Wall of fire': 12,
    'Mage’s private sanctum': 13, 'Symbol of pain': 13, 'Wall of force': 13, 'Animate objects': 14, 'Symbol of fear': 14, 'Symbol of persuasion': 14, 'Phase door': 15, 'Symbol of stunning': 15,
    'Symbol of weakness': 15, 'Prismatic wall': 16, 'Symbol of death': 16, 'Symbol of insanity': 16, 'Symbol of sleep': 16, 'Prismatic sphere': 17, 'Teleportation circle': 17,
  },
};

export const permanencyXp = (level: number): number => 500 * (level - 8);

/** The script. The spells that are at work are offered first; any other is taken to have just been cast. */
export function makePermanent(use: Use, caster: Creature): void {
  const { table, casterLevel, power, targets } = use;
  const choices = Object.values(permanentSpells).flatMap((spells, group) =>
    Object.entries(spells).map(([name, level]) => {
      const key = keyOf(name);
      const bearers = group === 1 && targets.length > 0 ? targets : [caster];
      // The caster's own invisibility is not an object's.
      const isOwn = (effect: Effect) =>
        effect.power === key &&
        effect.key !== CONCENTRATING &&
        !effect.area &&
        !effect.conditions?.includes('invisible');
      const effects = bearers.flatMap((bearer) => bearer.effects.filter(isOwn));
      const area = table.state.areas?.findLast(({ provenance }) => provenance.power === key);
      return { name, level, key, group, bearers, effects, area };
    }),
  );
  const open = sortBy(
    choices.filter(({ level }) => level <= casterLevel),
    [({ effects, area }) => (effects.length > 0 || area ? 0 : 1)],
  );
  const { name, level, key, group, bearers, effects, area } =
    pick(
      table,
      caster,
      'Which spell is made permanent?',
      open,
      (each) => `${each.name} (${grouped(permanencyXp(each.level))} XP)`,
    ) ?? refuse('Permanency needs a caster level of at least 9.');
  if (power.origin === 'spell')
    table.rules.fire(spellCostDue, { table, creature: caster, power, gp: 0, xp: permanencyXp(level) });
  if (area) {
    area.ends = null;
    for (const creature of Object.values(table.state.creatures))
      for (const effect of creature.effects) if (effect.area === area.id) effect.ends = null;
  } else if (effects.length === 0) {
    const known = catalogueOf(table.stats(caster)).spellNamed(name);
    const recipe = group < 2 && known?.outcomes.find((each) => each.kind === 'effect');
    for (const bearer of bearers) {
      const own = { ...use, provenance: { ...provenanceOf(use), power: key } };
      applyOutcomes(own, bearer, [recipe || lasting(null, { key, name })]);
      effects.push(...bearer.effects.filter((effect) => effect.power === key));
    }
  }
  for (const effect of effects) {
    Object.assign(effect, { ends: null, casterLevel });
    if (group === 0) effect.descriptors = [...(effect.descriptors ?? []), 'dispelled-by-betters'];
  }
  bearers.forEach((bearer) => table.changed(bearer));
  use.targets = [];
  table.log?.('plain', `${name} is now permanent.`);
}
