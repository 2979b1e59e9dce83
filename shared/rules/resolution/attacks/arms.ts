import { isCudgel, isProjectile } from '../../../model/tables/weapons';
import { uniqBy } from 'es-toolkit';
import type { Chapter } from '../../../engine/house-rule';
import { offer, stage } from '../../../engine/points';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { modifying } from '../../../model/passive-features';
import type { Modifier } from '../../../model/modifier';
import { actions } from '../../points/offers';
import { addEffect, detach } from '../../creature/effects';
import { overrule, takeAction } from '../../fight/acting';
import { cached } from '../../creature/statistics/numbers';
import type { Stats } from '../../creature/statistics/stats';
import { singleBlows, unarmedStrike, type ReadyBlow } from './blows';
import { attackDeclared, grownWeapons, type Declaration } from '../../points/attacks';
import { effectArriving, type EffectContext, type NewEffect } from '../../points/effects';
import { isStopped, provokeFoes } from './provoking';

const losses = cached(({ creature }) => creature.effects.filter(({ item }) => item?.recovery));

export const hasLost = (stats: Stats, id: string): boolean => losses(stats).some(({ item }) => item?.id === id);

/** A made thing, which can be dropped or broken. */
export const isHeld = ({ attack, situation }: ReadyBlow): boolean =>
  !attack.natural && !attack.touch && !situation('unarmed');

export const weaponsInHand = (stats: Stats): ReadyBlow[] => singleBlows(stats).filter(({ id }) => !hasLost(stats, id));

export const meleeWeapons = (stats: Stats): ReadyBlow[] =>
  weaponsInHand(stats).filter(({ attack }) => attack.range === 'melee');

/** Asks only where there is a choice. */
export function pick<Item>(
  table: Table,
  by: Creature | null,
  question: string,
  items: readonly Item[],
  nameOf: (item: Item) => string,
): Item | undefined {
  if (items.length < 2) return items[0];
  const options = Object.fromEntries(items.map((item, index) => [`#${index}`, nameOf(item)]));
  return items[Number(table.choose(by, question, options).slice(1))];
}

/** With nothing to choose from, it is an unarmed strike. */
export const chooseWeapon = (
  table: Table,
  creature: Creature,
  blows = meleeWeapons(table.stats(creature)),
): ReadyBlow =>
  pick(table, creature, 'With which weapon?', blows, ({ attack }) => attack.name) ??
  unarmedStrike(table.stats(creature));

/** `recovery` is the action that gets it back. A broken weapon stays so until its effect is ended. */
export function loseWeapon(
  table: Table,
  creature: Creature,
  { id, attack: { name } }: { id: string; attack: { name: string } },
  fate: string,
  recovery: 'move' | 'standard' | 'never' = 'move',
  modifiers: Modifier[] = [],
): void {
  if (recovery === 'never') detach(table, creature, ({ item }) => item?.id === id);
  addEffect(table, creature, {
    key: 'lost-weapon',
    name: `${name.slice(0, 150)} ${fate}`,
    // The name of a foe's gear would say what magic it has.
    ...(creature.side === 'foe' && { publicName: `${modifiers.length > 0 ? 'Shield' : 'Weapon'} ${fate}` }),
    item: { id, name, recovery },
    features: [modifying(modifiers)],
    tags: recovery === 'never' ? [] : ['fight'],
    visible: true,
    ends: null,
  });
}

const recoverable = (stats: Stats) => losses(stats).filter(({ item }) => item?.recovery !== 'never');

function objectToPosture({ table, creature, blows: [first] }: Declaration): void {
  const stats = table.stats(creature);
  if (stats.hasFlag('gaseous')) overrule(table, creature, `${creature.name} is gaseous, and cannot attack.`);
  if (first?.attack.range !== 'ranged' || !stats.is('prone') || !isHeld(first)) return;
  if (!first.weapon.traits.some((trait) => trait === 'crossbow' || trait === 'free draw'))
    overrule(table, creature, `${creature.name} is prone, and can shoot only a crossbow.`);
}

const suits: Record<NonNullable<NewEffect['onWeapon']>, (blow: ReadyBlow) => boolean> = {
  any: () => true,
  melee: (blow) => isHeld(blow) && blow.attack.range === 'melee',
  projectile: ({ attack, weapon }) => attack.range === 'ranged' && isProjectile(weapon),
  cudgel: ({ attack, weapon }) => isCudgel(weapon) && attack.enhancement === 0,
  manufactured: (blow) => !blow.attack.natural && !blow.attack.touch && (isHeld(blow) || !blow.situation('nonlethal')),
  natural: (blow) => blow.attack.natural || blow.situation('unarmed'),
  edged: (blow) => isHeld(blow) && blow.attack.types.some((type) => type === 'slashing' || type === 'piercing'),
};

/** A fist that the sheet does not list is offered only if nothing else suits. */
function placeOnWeapon(arrival: EffectContext<NewEffect | null>): void {
  const { table, creature, effect } = arrival;
  if (!effect?.onWeapon || effect.item) return;
  const stats = table.stats(creature);
  const grown = stats.rules.list(grownWeapons, stats).map(({ item }) => item(stats));
  const suited = uniqBy([...weaponsInHand(stats), ...grown].filter(suits[effect.onWeapon]), ({ id }) => id);
  const fist = unarmedStrike(stats);
  const trained = effect.onWeapon === 'manufactured' && stats.hasFlag('armed-when-unarmed');
  const question = `Which of ${creature.name}’s weapons gets ${effect.name.toLowerCase()}?`;
  const blow =
    pick(table, table.state.creatures[effect.source ?? ''] ?? null, question, suited, ({ attack }) => attack.name) ??
    ((trained || suits[effect.onWeapon](fist)) && fist);
  if (!blow) {
    arrival.effect = null;
    return table.log?.('plain', `${effect.name} does nothing: ${creature.name} has no weapon that it suits.`);
  }
  const { name } = blow.attack;
  arrival.effect = {
    ...effect,
    name: `${effect.name} (${name.toLowerCase()})`.slice(0, 200),
    // The name of a foe's gear would say what magic it has.
    ...(creature.side === 'foe' && { publicName: effect.publicName ?? effect.name }),
    item: { id: blow.id, name },
  };
}

export const arms: Chapter = {
  changes: [
    stage(effectArriving, 'alter', placeOnWeapon),
    stage(attackDeclared, 'permission', objectToPosture),
    stage(attackDeclared, 'permission', (declared) => {
      const { table, creature, blows } = declared;
      if (table.stats(creature).hasFlag('cannot-attack'))
        overrule(table, creature, `${creature.name} can make no more attacks this round.`);
      const lost = losses(table.stats(creature));
      if (lost.length === 0) return;
      const kept = blows.filter(({ id }) => !hasLost(table.stats(creature), id));
      if (kept.length > 0) declared.blows = kept;
      else overrule(table, creature, `${creature.name} does not have that weapon in hand.`);
    }),
    offer(actions, {
      id: 'recover-weapon',
      label: 'Recover a weapon',
      group: 'Movement',
      when: ({ stats }) => recoverable(stats).length > 0,
      run({ table, creature }) {
        const loss = pick(table, creature, 'Which weapon?', recoverable(table.stats(creature)), ({ name }) => name);
        takeAction(table, creature, loss?.item?.recovery === 'standard' ? 'standard' : 'move', () => {
          provokeFoes(table, creature, 'picks up a weapon');
          if (isStopped(table, creature)) return;
          detach(table, creature, ({ id }) => id === loss?.id);
          table.log?.(
            'plain',
            `${creature.name} recovers the ${loss?.item?.name.toLowerCase()}, which provokes attacks.`,
          );
        });
      },
    }),
  ],
};
