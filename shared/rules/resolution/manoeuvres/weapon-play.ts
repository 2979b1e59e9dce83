import type { Chapter } from '../../../engine/house-rule';
import { offer } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { adjusted, term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Breakdown } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import { titleOf } from '../../../model/item-figures';
import {
  disarmBonuses,
  usualShield,
  weaponFigures,
  weaponKinds,
  type WeaponFigures,
} from '../../../model/tables/weapons';
import { sizes } from '../../../model/vocabulary';
import { SHIELD } from '../../../model/weapon-ids';
import { attach, detach } from '../../creature/effects';
import { equippedBy } from '../../creature/gear';
import { isShield } from '../../creature/statistics/load';
import type { Held } from '../../creature/statistics/printed';
import type { Stats } from '../../creature/statistics/stats';
import { takeAction } from '../../fight/acting';
import { actionOnOne } from '../../fight/offers';
import { itemStruck, type Switches } from '../../points/attacks';
import { severableLimbs, type Limb, type Manoeuvre } from '../../points/manoeuvres';
import { actions } from '../../points/offers';
import { chooseWeapon, hasLost, isHeld, loseWeapon, meleeWeapons, pick, weaponsInHand } from '../attacks/arms';
import { singleBlows, unarmedStrike, type ReadyBlow } from '../attacks/blows';
import { prepareSwing } from '../attacks/strike';
import { rollWeaponDamage } from '../attacks/weapon-damage';
import { armedSide, leverage, oppose, prepareManoeuvre, provoke } from './opposed';

export const heldWeapons = (stats: Stats): ReadyBlow[] => weaponsInHand(stats).filter(isHeld);

/** The attacker's side of the opposed attack rolls. */
const attackerSide = ({ table, creature, target, terms, switches }: Manoeuvre, blow: ReadyBlow) =>
  armedSide(table, creature, target, blow, [...leverage(table, creature, target, blow), ...terms], switches);

function wrestsAway(manoeuvre: Manoeuvre, blow: ReadyBlow, held: ReadyBlow): boolean {
  const { table, creature, target } = manoeuvre;
  const made = ({ weapon }: ReadyBlow) => term(disarmBonuses.get(weapon.kind) ?? 0, 'Made for disarming');
  const own = attackerSide({ ...manoeuvre, terms: [...manoeuvre.terms, made(blow)] }, blow);
  const [grip, size] = leverage(table, target, creature, held);
  const hold = held.attack.range === 'melee' ? grip : term(-4, 'Not a melee weapon');
  const theirs = armedSide(
    table,
    target,
    creature,
    held,
    [hold, size, made(held)].filter((each) => !!each),
  );
  if (oppose(table, 'Disarm', own, theirs, 'attack') === null) return false;
  loseWeapon(table, target, held, blow.situation('unarmed') ? 'snatched away' : 'on the ground');
  return true;
}

/** The opposed rolls of a disarm, and the defender's answer if it fails. */
export function disarmCheck(manoeuvre: Manoeuvre, blow: ReadyBlow): void {
  const { table, creature, target } = manoeuvre;
  const held = pick(
    table,
    creature,
    'Which weapon is it after?',
    heldWeapons(table.stats(target)),
    ({ attack }) => attack.name,
  );
  if (!held || wrestsAway(manoeuvre, blow, held)) return;
  if (held.attack.range === 'ranged' || !isHeld(blow) || !manoeuvre.reversible) return;
  const question = `Does ${target.name} try to disarm ${creature.name} in return?`;
  if (table.choose(target, question, { yes: 'Yes', no: 'No' }) === 'yes')
    wrestsAway(prepareManoeuvre(table, target, creature, 'disarm'), held, blow);
}

function disarm(table: Table, creature: Creature, target: Creature, lit?: Switches): void {
  if (heldWeapons(table.stats(target)).length === 0) refuse(`${target.name} holds no weapon.`);
  const blow = chooseWeapon(table, creature);
  const manoeuvre = prepareManoeuvre(table, creature, target, 'disarm', { blow, lit });
  takeAction(table, creature, manoeuvre.cost, () => {
    if (provoke(manoeuvre, 'tries to disarm') === 'unhurt') disarmCheck(manoeuvre, blow);
    else table.log?.('plain', 'The blow spoils the attempt.');
  });
}

interface Item {
  id: string;
  name: string;
  build: WeaponFigures;
  enhancement: number;
  adamantine: boolean;
  /** What a shield adds to Armor Class. */
  protection: number;
}

/** The one among its gear, or else the one that its totals declare. */
function shieldOf({ creature, sheet, rules }: Stats): Item | undefined {
  const item = equippedBy(rules, creature).find(({ armor }) => armor && isShield(armor.class));
  const declared = (wanted: string) => sheet.included.find((each: Held) => each.type === wanted && !each.ofFeature);
  const bonus = creature.build ? undefined : declared('shield');
  const amount = item?.armor?.bonus ?? bonus?.amount;
  if (amount === undefined) return undefined;
  const kind = (item?.base ?? item?.stock)?.replaceAll('-', ' ') ?? bonus?.shield ?? '';
  const enhancement = item?.enhancement ?? declared('shield enhancement')?.amount ?? 0;
  return {
    id: SHIELD,
    name: item ? titleOf(item) : bonus?.label || 'Shield',
    build: weaponKinds.has(kind) ? weaponFigures({ kind }) : usualShield,
    enhancement,
    adamantine: item?.material === 'adamantine',
    protection: amount + enhancement,
  };
}

export function breakables(stats: Stats): Item[] {
  const weapons = heldWeapons(stats).map(({ id, attack: { name, enhancement, properties }, weapon: build }) => ({
    id,
    name,
    build,
    enhancement,
    adamantine: properties.includes('adamantine'),
    protection: 0,
  }));
  const shield = !hasLost(stats, SHIELD) && shieldOf(stats);
  return shield ? [...weapons, shield] : weapons;
}

function durability(table: Table, owner: Creature, { build, enhancement, adamantine }: Item) {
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
  const { hardness, needs } = durability(table, target, item);
  const what = `${target.name}’s ${item.name.toLowerCase()}`;
  if (blow.attack.enhancement < needs)
    return table.log?.('plain', `Only a +${needs} weapon or better can harm ${what}.`);
  const rolled = rollWeaponDamage(prepareSwing(table, creature, target, blow));
  const resisted = blow.situation('adamantine') && hardness < 20 ? 0 : hardness;
  wound(table, target, item, adjusted(rolled, Math.max(0, rolled.total - resisted), `Hardness ${hardness}`));
}

/** Damage to a held weapon that its hardness does not lessen, such as an acid's. */
export function damageWeapon(table: Table, owner: Creature, id: string, damage: Breakdown): void {
  const item = breakables(table.stats(owner)).find((each) => each.id === id);
  if (item) wound(table, owner, item, damage);
}

function wound(table: Table, target: Creature, item: Item, damage: Breakdown): void {
  const { hardness, hp } = durability(table, target, item);
  const what = `${target.name}’s ${item.name.toLowerCase()}`;
  const isWound = ({ item: hurt }: Creature['effects'][number]) => hurt?.id === item.id && !!hurt.wounds;
  const wounds = damage.total + (target.effects.find(isWound)?.item?.wounds ?? 0);
  const left = Math.max(0, hp - wounds);
  table.log?.('harm', `${what} (hardness ${hardness}) takes `, damage, ` damage and has ${left} of ${hp} hp.`);
  if (damage.total === 0) return;
  if (left === 0) {
    const gone = item.protection ? [{ stat: 'ac', type: 'shield', amount: -item.protection } as const] : [];
    return loseWeapon(table, target, { id: item.id, attack: item }, 'destroyed', 'never', gone);
  }
  detach(table, target, isWound);
  attach(table, target, {
    key: 'battered',
    name: `${item.name.slice(0, 150)}: ${left} of ${hp} hp`,
    item: { id: item.id, name: item.name, wounds },
    ends: null,
  });
}

const limbsOf = (stats: Stats): Limb[] =>
  stats.rules.list(severableLimbs, stats).flatMap(({ item }) => (item.isLeft(stats) ? item : []));

/** The opposed rolls of a sunder, and the damage. */
export function sunderCheck(manoeuvre: Manoeuvre, blow: ReadyBlow): void {
  const { table, creature, target } = manoeuvre;
  const defender = table.stats(target);
  const parts = [...breakables(defender), ...limbsOf(defender)];
  const item = pick(table, creature, 'What does it strike at?', parts, ({ name }) => name);
  if (!item) return;
  const isStruck = ({ id, weapon }: ReadyBlow) => ('strike' in item ? weapon.kind === item.weapon : id === item.id);
  const guard = singleBlows(defender).find(isStruck) ?? meleeWeapons(defender)[0] ?? unarmedStrike(defender);
  const own = attackerSide(manoeuvre, blow);
  const theirs = armedSide(table, target, creature, guard, leverage(table, target, creature, guard));
  if (oppose(table, 'Sunder', own, theirs, 'attack') === null) return;
  if ('strike' in item) item.strike(manoeuvre, blow);
  else batter(table, creature, target, blow, item);
}

function sunder(table: Table, creature: Creature, target: Creature, lit?: Switches): void {
  if (breakables(table.stats(target)).length + limbsOf(table.stats(target)).length === 0)
    refuse(`${target.name} holds no weapon or shield.`);
  const suited = meleeWeapons(table.stats(creature)).filter(({ attack }) =>
    attack.types.some((type) => type === 'slashing' || type === 'bludgeoning'),
  );
  if (suited.length === 0) refuse('Sundering takes a slashing or bludgeoning weapon.');
  const blow = chooseWeapon(table, creature, suited);
  const manoeuvre = prepareManoeuvre(table, creature, target, 'sunder', { blow, lit });
  takeAction(table, creature, manoeuvre.cost, () => {
    if (provoke(manoeuvre, 'tries to sunder') !== 'down') sunderCheck(manoeuvre, blow);
  });
}

const group = 'Maneuvers';

export const weaponPlay: Chapter = {
  changes: [
    offer(
      actions,
      actionOnOne(
        {
          id: 'disarm',
          label: 'Disarm',
          group,
          summary: 'Opposed attack rolls to knock a weapon away.',
          attacks: true,
        },
        disarm,
      ),
    ),
    offer(
      actions,
      actionOnOne(
        {
          id: 'sunder',
          label: 'Sunder',
          group,
          summary: 'Opposed attack rolls to strike a weapon or shield.',
          attacks: true,
        },
        sunder,
      ),
    ),
  ],
};
