// Gear for a monster with class levels, whose sheet is only totals.
import { mapValues, sumBy } from 'es-toolkit';
import type { Ruleset } from '../../engine/ruleset';
import type { Item, Owned } from '../../model/item';
import { isMasterwork, titleOf } from '../../model/item-figures';
import { modifiersIn } from '../../model/passive-features';
import type { Attack, Sheet } from '../../model/sheet';
import type { Ability } from '../../model/vocabulary';
import { byReference, inFull } from '../../rules/creature/gear';
import { weapons } from '../items/arms';
import { plus, withChanges } from '../monsters/following';
import type { Chance } from './chance';
import { equip, gearValue, npcWealth, toolsOf } from './gear';
import type { Levels } from './phrase';
import { isHandless, mainClassOf, scoreOrder, styleOf } from './style';

/** Its attacks with that weapon, made with a better one. */
function withWeapon(sheet: Sheet, item: Owned): Sheet {
  const { enhancement = 0 } = item;
  const toHit = enhancement || Number(isMasterwork(item));
  const isWith = (attack?: Attack) => toHit > 0 && attack?.weapon.kind === item.weapon?.like;
  return {
    ...sheet,
    attacks: sheet.attacks.map((attack) =>
      isWith(attack)
        ? {
            ...attack,
            name: titleOf(item),
            bonus: attack.bonus + toHit,
            damage: attack.damage && plus(attack.damage, enhancement),
            enhancement,
            properties: [...attack.properties, 'masterwork'],
          }
        : attack,
    ),
    routines: sheet.routines.map((routine) =>
      routine.map((blow) =>
        isWith(sheet.attacks[blow.attack])
          ? { ...blow, bonus: blow.bonus + toHit, ...(blow.damage && { damage: plus(blow.damage, enhancement) }) }
          : blow,
      ),
    ),
  };
}

/** The plain weapon of its first attack with one, unless it has a finer one already. */
function weaponOf({ attacks }: Sheet): Item | undefined {
  const attack = attacks.find(({ natural, touch, range }) => !natural && !touch && range === 'melee');
  const isPlain = attack && attack.enhancement === 0 && !attack.properties.includes('masterwork');
  return isPlain ? weapons.find(({ weapon }) => weapon?.like === attack.weapon.kind) : undefined;
}

/** It keeps the arms and armor of its kind, and spends the rest of its wealth on magic. One that has gear is left as it is. */
export function withGear(sheet: Sheet, levels: readonly Levels[], chance: Chance, rules: Ruleset): Sheet {
  const owned = (sheet.possessions ?? []).map((item) => inFull(rules, item));
  if (owned.some(({ equipped, slot, enhancement }) => equipped && (slot ?? enhancement))) return sheet;
  const style = styleOf(mainClassOf(levels), chance);
  const bought = equip(
    {
      wealth: npcWealth(sumBy(sheet.classes, ({ level }) => level)) - gearValue(owned),
      style,
      scores: scoreOrder(levels, style, []).filter((ability) => sheet.abilities[ability] !== null),
      tools: owned.length > 0 || isHandless(sheet) ? [] : toolsOf(levels.map(({ characterClass }) => characterClass)),
      arms: { melee: owned.some(({ weapon }) => weapon) ? undefined : weaponOf(sheet) },
      isAlive: sheet.abilities.con !== null,
      isArmored: sheet.included.some(({ type }) => type === 'armor'),
    },
    chance,
  ).map((item, index) => ({ ...item, id: `own${owned.length + index + 1}` }));
  const bonuses = bought.flatMap(({ features }) => modifiersIn(features));
  const gain = (ability: Ability) => sumBy(bonuses, ({ stat, amount }) => (stat === ability ? Number(amount) : 0));
  const abilities = mapValues(sheet.abilities, (score, ability) => (score === null ? null : score + gain(ability)));
  const possessions = [...(sheet.possessions ?? []), ...bought.map((item) => byReference(rules, item))];
  return bought
    .filter(({ weapon }) => weapon)
    .reduce(withWeapon, withChanges(sheet, { abilities, possessions }, rules));
}
