// What spells that are cast on weapons, pebbles and armour do.
import { asOther, on, stage } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature, Effect } from '../../../model/creature';
import { defaultAttack } from '../../../model/defaults';
import type { Feature, Params } from '../../../model/feature';
import { modifying } from '../../../model/passive-features';
import { largerDice } from '../../../model/tables/sized-dice';
import { launcherOf } from '../../../model/tables/weapons';
import { hitDiceOf } from '../../../model/vocabulary';
import { addEffect, detach } from '../../../rules/creature/effects';
import { die, isGone } from '../../../rules/creature/injury/life';
import { rollSave } from '../../../rules/creature/statistics/checks';
import { wornBonuses } from '../../../rules/creature/statistics/worn';
import { hitScored, strikeResolved, swingPrepared } from '../../../rules/points/attacks';
import { weaponHandled } from '../../../rules/points/weapons';
import { loseWeapon } from '../../../rules/resolution/attacks/arms';
import { addProperty, unlistedBlow, withTerm } from '../../../rules/resolution/attacks/blows';
import { attack } from '../../../rules/resolution/attacks/strike';
import type { Use } from '../../../rules/resolution/powers/use';
import { bonus, feature, keyOf } from '../notation';
import { useUp } from '../standing/lasting';
import { spellAction } from '../standing/spell-actions';

const ALIGNMENTS = ['good', 'evil', 'lawful', 'chaotic'];

const align = ({ choice = 'good' }: Params) => [
  stage(weaponHandled, 'alter', (handling) => {
    if (!handling.attack.properties.some((each) => ALIGNMENTS.includes(each))) addProperty(handling, choice);
  }),
];

const CRITICAL_MAGIC = ['keen', 'vorpal', 'critical magic'];

const alignedAgainst = (foe: string, own: string, word: string) => [
  stage(weaponHandled, 'alter', (handling) => {
    const { attack } = handling;
    handling.attack = {
      ...attack,
      properties: [...attack.properties.filter((each) => !ALIGNMENTS.includes(each)), own],
    };
  }),
  stage(swingPrepared, 'circumstances', (swing) => void (swing.situation(`vs ${foe}`) && swing.countsAs.push('magic'))),
  stage(hitScored, 'negate', (strike) => {
    const { roll, threat, situation, criticalProof } = strike;
    if (roll.natural < threat || criticalProof || !situation(`vs ${foe}`) || CRITICAL_MAGIC.some(situation)) return;
    // With no threat left, no confirmation is rolled.
    Object.assign(strike, { critical: true, multiplier: strike.criticalMultiplier, threat: Infinity });
    strike.table.log?.('harm', `A ${word} weapon needs no confirmation: a critical hit, ×${strike.multiplier}.`);
  }),
];

const disrupting = ({ amount = 0, dc }: Params) => [
  on(strikeResolved, ({ table, target, hit }) => {
    if (!hit || isGone(target) || target.sheet.type !== 'Undead' || hitDiceOf(target.sheet) > amount) return;
    if (!rollSave(table, target, 'will', Number(dc), 'disruption', ['spell']))
      die(table, target, 'a disrupting weapon');
  }),
];

/** On a bow or the like, the spell is on fifty of its projectiles, which the effect's `points` count. */
const enchantedShots = on(strikeResolved, ({ table, creature, blow, missiles }) => {
  if (!launcherOf(blow.weapon) && blow.weapon.kind !== 'shuriken') return;
  for (const effect of creature.effects.filter(
    ({ item, features }) => item?.id === blow.id && features?.some(({ id }) => id === 'enchanted-shots'),
  )) {
    effect.points ??= 50;
    useUp(table, creature, effect, missiles);
  }
});

const flamingShots = stage(swingPrepared, 'circumstances', (swing) => {
  swing.extra = [...swing.extra, { name: 'flame arrow', dice: '1d6', type: 'fire' }];
});

const shillelagh = stage(weaponHandled, 'alter', (handling) => {
  const damage = handling.attack.damage?.replace(/\d+d\d+/, (dice) => largerDice(largerDice(dice))) ?? null;
  handling.attack = { ...handling.attack, damage };
  addProperty(handling, 'magic');
});

function throwStone({ table, targets }: Use, creature: Creature, effect: Effect): void {
  const target = targets[0] ?? refuse('Select whom the stone is thrown at.');
  const stats = table.stats(creature);
  const damage = target.sheet.type === 'Undead' ? '2d6 + 2' : '1d6 + 1';
  const stone = unlistedBlow(stats, {
    ...defaultAttack(),
    name: 'Magic stone',
    range: 'ranged',
    damage,
    types: ['bludgeoning'],
    properties: ['magic'],
  });
  attack(table, creature, target, [withTerm(stone, term(1, 'Magic stone', 'enhancement'))]);
  useUp(table, creature, effect);
}

const splinters = on(strikeResolved, ({ table, creature, blow, roll }) => {
  if (roll.natural === 1 || roll.natural === 2) loseWeapon(table, creature, blow, 'splintered', 'never');
});

/** Takes points off an armour bonus, and never more than it has. The effect's `points` are how many are gone. */
export function wearDownArmor(
  table: Table,
  creature: Creature,
  name: string,
  more: number,
  kept: Feature[] = [],
): void {
  const key = keyOf(name);
  const lost = creature.effects.find((effect) => effect.key === key)?.points ?? 0;
  const points = Math.min(wornBonuses(table.stats(creature).printed).armor || Infinity, lost + more);
  detach(table, creature, (effect) => effect.key === key);
  addEffect(table, creature, {
    key,
    name,
    points,
    visible: false,
    features: [...kept, modifying(bonus(-points, 'armor', 'ac'))],
    ends: null,
  });
}

export const woodenArmor = (table: Table, creature: Creature, points: number): void =>
  wearDownArmor(table, creature, 'Wooden armor', points, [feature('wooden-armor')]);

const cracks = on(strikeResolved, ({ table, target, hit, touch, roll }) => {
  if (hit && !touch && roll.natural >= 19 && !isGone(target)) woodenArmor(table, target, 1);
});

export const transmutedWeaponFeatures: FeatureDefinition[] = [
  { id: 'aligned-weapon', name: 'Align weapon', changes: align },
  { id: 'blessed-weapon', name: 'Bless weapon', changes: () => alignedAgainst('evil', 'good', 'blessed') },
  { id: 'corrupt-weapon', name: 'Corrupt weapon', changes: () => alignedAgainst('good', 'evil', 'corrupt') },
  { id: 'disrupting-weapon', name: 'Disrupting weapon', changes: disrupting },
  { id: 'enchanted-shots', name: 'Enchanted projectiles', changes: () => [enchantedShots] },
  { id: 'flaming-shots', name: 'Flame arrow', changes: () => [flamingShots] },
  { id: 'shillelagh', name: 'Shillelagh', changes: () => [shillelagh] },
  {
    id: 'magic-stones',
    name: 'Magic stone',
    changes: () => [spellAction('magic-stones', { label: 'Throw a magic stone', targets: 'one' }, throwStone)],
  },
  { id: 'wooden-weapon', name: 'Turned to wood', changes: () => [splinters] },
  { id: 'wooden-armor', name: 'Wooden armor', changes: () => [asOther(cracks)] },
];
