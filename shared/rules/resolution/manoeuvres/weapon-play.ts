import type { Chapter } from '../../../engine/house-rule';
import { offer } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { adjusted, term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { weaponFigures, weaponKinds, type WeaponFigures } from '../../../model/tables/weapons';
import { sizes } from '../../../model/vocabulary';
import { chooseWeapon, hasLost, isHeld, loseWeapon, meleeWeapons, pick, weaponsInHand } from '../attacks/arms';
import { unarmedStrike, type ReadyBlow } from '../attacks/blows';
import { prepareSwing } from '../attacks/strike';
import { rollWeaponDamage } from '../attacks/weapon-damage';
import { actionOnOne } from '../../fight/offers';
import { actions } from '../../points/offers';
import { attach, detach } from '../../creature/effects';
import { takeAction } from '../../fight/acting';
import { itemStruck } from '../../points/attacks';
import type { Stats } from '../../creature/statistics/stats';
import { armedSide, featTerm, leverage, oppose, provoke } from './opposed';

export const heldWeapons = (stats: Stats): ReadyBlow[] => weaponsInHand(stats).filter(isHeld);

function wrestsAway(table: Table, creature: Creature, target: Creature, blow: ReadyBlow, held: ReadyBlow): boolean {
  const own = armedSide(
    table,
    creature,
    target,
    blow,
    ...leverage(table, creature, target, blow),
    featTerm(table.stats(creature), 'Improved Disarm'),
  );
  const [grip, size] = leverage(table, target, creature, held);
  const hold = held.attack.range === 'melee' ? grip : term(-4, 'Not a melee weapon');
  const theirs = armedSide(table, target, creature, held, ...[hold, size].filter((each) => !!each));
  if (oppose(table, 'Disarm', own, theirs, 'attack') === null) return false;
  loseWeapon(table, target, held.attack.name, blow.situation('unarmed') ? 'snatched away' : 'on the ground');
  return true;
}

/** The opposed rolls of a disarm, and the defender's answer if it fails. */
export function disarmCheck(table: Table, creature: Creature, target: Creature, blow: ReadyBlow): void {
  const held = pick(
    table,
    creature,
    'Which weapon is it after?',
    heldWeapons(table.stats(target)),
    ({ attack }) => attack.name,
  );
  if (!held || wrestsAway(table, creature, target, blow, held)) return;
  if (held.attack.range === 'ranged' || !isHeld(blow) || table.stats(creature).has('improved disarm')) return;
  const question = `Does ${target.name} try to disarm ${creature.name} in return?`;
  if (table.choose(target, question, { yes: 'Yes', no: 'No' }) === 'yes')
    wrestsAway(table, target, creature, held, blow);
}

function disarm(table: Table, creature: Creature, target: Creature): void {
  if (heldWeapons(table.stats(target)).length === 0) refuse(`${target.name} holds no weapon.`);
  const blow = chooseWeapon(table, creature);
  takeAction(table, creature, 'standard', () => {
    if (provoke(table, creature, target, 'tries to disarm', 'improved disarm') === 'unhurt')
      disarmCheck(table, creature, target, blow);
    else table.log?.('plain', 'The blow spoils the attempt.');
  });
}

interface Item {
  name: string;
  build: WeaponFigures;
  enhancement: number;
  adamantine: boolean;
  /** What a shield adds to Armor Class. */
  protection: number;
}

export function breakables(stats: Stats): Item[] {
  const weapons = heldWeapons(stats).map(({ attack: { name, enhancement, properties }, weapon: build }) => ({
    name,
    build,
    enhancement,
    adamantine: properties.includes('adamantine'),
    protection: 0,
  }));
  const shield = stats.sheet.included.find(({ type, label }) => type === 'shield' && label !== 'Two-Weapon Defense');
  const name = shield?.label || 'Shield';
  if (!shield || hasLost(stats, name)) return weapons;
  const enhancement = stats.sheet.included.find(({ type }) => type === 'shield enhancement')?.amount ?? 0;
  const build = weaponFigures({
    kind: weaponKinds.has(name.toLowerCase()) ? name.toLowerCase() : 'heavy steel shield',
  });
  return [...weapons, { name, build, enhancement, adamantine: false, protection: shield.amount + enhancement }];
}

function toughness(table: Table, owner: Creature, { build, enhancement, adamantine }: Item) {
  const magic = table.rules.pipe(itemStruck, {
    creature: owner,
    hardnessPerPlus: 2,
    hpPerPlus: 10,
    needsEqualMagic: true,
  });
  const scale = 2 ** (sizes.indexOf(owner.sheet.size) - sizes.indexOf('Medium')) * (adamantine ? 4 / 3 : 1);
  return {
    hardness: (adamantine ? 20 : build.hardness) + enhancement * magic.hardnessPerPlus,
    hp: Math.max(1, Math.floor(build.hp * scale)) + enhancement * magic.hpPerPlus,
    needs: magic.needsEqualMagic ? enhancement : 0,
  };
}

function batter(table: Table, creature: Creature, target: Creature, blow: ReadyBlow, item: Item): void {
  const { hardness, hp, needs } = toughness(table, target, item);
  const what = `${target.name}’s ${item.name.toLowerCase()}`;
  if (blow.attack.enhancement < needs)
    return table.log?.('plain', `Only a +${needs} weapon or better can harm ${what}.`);
  const rolled = rollWeaponDamage(prepareSwing(table, creature, target, blow));
  const resisted = blow.situation('adamantine') && hardness < 20 ? 0 : hardness;
  const damage = adjusted(rolled, Math.max(0, rolled.total - resisted), `Hardness ${hardness}`);
  const isWound = ({ item: hurt }: Creature['effects'][number]) => hurt?.name === item.name && !!hurt.wounds;
  const wounds = damage.total + (target.effects.find(isWound)?.item?.wounds ?? 0);
  const left = Math.max(0, hp - wounds);
  table.log?.('harm', `${what} (hardness ${hardness}) takes `, damage, ` damage and has ${left} of ${hp} hp.`);
  if (damage.total === 0) return;
  if (left === 0) {
    const gone = item.protection ? [{ stat: 'ac', type: 'shield', amount: -item.protection } as const] : [];
    return loseWeapon(table, target, item.name, 'destroyed', 'never', gone);
  }
  detach(table, target, isWound);
  attach(table, target, {
    key: 'battered',
    name: `${item.name.slice(0, 150)}: ${left} of ${hp} hp`,
    item: { name: item.name, wounds },
    ends: null,
  });
}

/** The opposed rolls of a sunder, and the damage. */
export function sunderCheck(table: Table, creature: Creature, target: Creature, blow: ReadyBlow): void {
  const defender = table.stats(target);
  const item = pick(table, creature, 'What does it strike at?', breakables(defender), ({ name }) => name);
  if (!item) return;
  const guard =
    heldWeapons(defender).find(({ attack }) => attack.name === item.name) ??
    meleeWeapons(defender)[0] ??
    unarmedStrike(defender);
  const own = armedSide(
    table,
    creature,
    target,
    blow,
    ...leverage(table, creature, target, blow),
    featTerm(table.stats(creature), 'Improved Sunder'),
  );
  const theirs = armedSide(table, target, creature, guard, ...leverage(table, target, creature, guard));
  if (oppose(table, 'Sunder', own, theirs, 'attack') !== null) batter(table, creature, target, blow, item);
}

function sunder(table: Table, creature: Creature, target: Creature): void {
  if (breakables(table.stats(target)).length === 0) refuse(`${target.name} holds no weapon or shield.`);
  const suited = meleeWeapons(table.stats(creature)).filter(({ attack }) =>
    attack.types.some((type) => type === 'slashing' || type === 'bludgeoning'),
  );
  if (suited.length === 0) refuse('Sundering takes a slashing or bludgeoning weapon.');
  const blow = chooseWeapon(table, creature, suited);
  takeAction(table, creature, 'standard', () => {
    if (provoke(table, creature, target, 'tries to sunder', 'improved sunder') !== 'down')
      sunderCheck(table, creature, target, blow);
  });
}

const group = 'Maneuvers';

export const weaponPlay: Chapter = {
  changes: [
    offer(
      actions,
      actionOnOne(
        { id: 'disarm', label: 'Disarm', group, summary: 'Opposed attack rolls to knock a weapon away.' },
        disarm,
      ),
    ),
    offer(
      actions,
      actionOnOne(
        { id: 'sunder', label: 'Sunder', group, summary: 'Opposed attack rolls to strike a weapon or shield.' },
        sunder,
      ),
    ),
  ],
};
