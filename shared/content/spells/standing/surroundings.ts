// What fogs, walls, slippery ground and prisons do to those who are in them.
import { asOther, on, stage } from '../../../engine/points';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import { flagged } from '../../../model/flags';
import { launcherOf } from '../../../model/tables/weapons';
import { after } from '../../../rules/creature/agenda';
import { addCondition, effectWith, endEffect } from '../../../rules/creature/effects';
import { alter } from '../../../rules/creature/injury/damage';
import { armorClass } from '../../../rules/creature/statistics/armor-class';
import { rollSave } from '../../../rules/creature/statistics/checks';
import { rollAbilityCheck, rollSkill } from '../../../rules/creature/statistics/skills';
import { overrule } from '../../../rules/fight/acting';
import { isSummoning } from '../../../rules/fight/summons';
import { attackDeclared, spellAimed, swingPrepared, type Declaration, type Swing } from '../../../rules/points/attacks';
import { turnStarted } from '../../../rules/points/fight';
import { damageIncoming, type Harm } from '../../../rules/points/injury';
import { ignoresIllusions } from '../../../rules/resolution/attacks/sight';
import { endArea } from '../../../rules/resolution/effects/areas';
import { applyOutcomes, leave } from '../../../rules/resolution/powers/outcomes';
import type { Use } from '../../../rules/resolution/powers/use';
import { damage } from '../notation';
import { spellAction } from './spell-actions';

const bothWays = <Given extends Parameters<typeof asOther>[0]>(change: Given) => [change, asOther(change)];

/** Blows from next door have the miss chance `near`, and shots and reach weapons `far`, into the murk or out of it. */
const obscured: FeatureDefinition = {
  id: 'obscured',
  name: 'Obscured',
  changes: ({ near = 20, far = 50, choice }) =>
    bothWays(
      stage(swingPrepared, 'circumstances', (swing) => {
        const { table, creature, blow } = swing;
        const looker = table.stats(creature);
        if (looker.hasFlag('needs-no-sight')) return;
        if (choice === 'darkness' && (ignoresIllusions(looker) || looker.features.has('see-in-darkness'))) return;
        const close = blow.attack.range === 'melee' && !blow.situation('reach');
        swing.missChance = Math.max(swing.missChance, Number(close ? near : far));
      }),
    ),
};

const noShooting: FeatureDefinition = {
  id: 'no-shooting',
  name: 'No ranged weapons',
  changes: () =>
    bothWays(
      stage(attackDeclared, 'permission', ({ table, creature, blows }) => {
        if (blows.some(({ attack }) => attack.range === 'ranged' && !attack.touch))
          overrule(table, creature, 'No ranged weapon can be used through that.');
      }),
    ),
};

function deflect(swing: Swing): void {
  const { table, creature, target, blow } = swing;
  const sameSide = [creature, target].every((each) => table.stats(each).features.has('behind-wind'));
  if (sameSide || blow.attack.range !== 'ranged' || blow.situation('spell') || blow.weapon.kind === 'rock') return;
  const launcher = launcherOf(blow.weapon);
  swing.missChance = Math.max(swing.missChance, launcher === 'bow' || launcher === 'crossbow' ? 100 : 30);
}

const behindWind: FeatureDefinition = {
  id: 'behind-wind',
  name: 'Behind a wind wall',
  changes: () => bothWays(stage(swingPrepared, 'circumstances', deflect)),
};

/** With a `dc`, whoever fails by less than 5 needs a Reflex save to stay up. */
const slippery: FeatureDefinition = {
  id: 'slippery-ground',
  name: 'Slippery ground',
  changes: ({ dc }) => [
    spellAction(
      'slippery-ground',
      { label: 'Walk on the slippery ground', summary: 'A DC 10 Balance check.', cost: 'move' },
      ({ table }, creature) => {
        const { made, result } = rollSkill(table, creature, 'balance', 10);
        if (made) return table.log?.('cue', `${creature.name} moves at half speed.`);
        table.log?.('cue', `${creature.name} cannot move this round.`);
        if (result.total <= 5 || (dc && !rollSave(table, creature, 'ref', Number(dc), 'falling')))
          addCondition(table, creature, 'prone', null);
      },
    ),
  ],
};

/** The script of a wall of thorns, for a round of moving in it. */
export function thorns(use: Use, target: Creature): void {
  const amount = 25 - armorClass(use.table.stats(target), false, 'Thorns').total;
  if (amount > 0) applyOutcomes(use, target, [damage(`${amount}`, 'slashing')]);
}

const inThorns: FeatureDefinition = {
  id: 'in-thorns',
  name: 'In a wall of thorns',
  changes: () => [
    spellAction('in-thorns', { label: 'Force a way through the thorns', cost: 'full-round' }, (use, creature) => {
      const { total } = rollAbilityCheck(use.table, creature, 'str', null).result;
      const feet = Math.min(creature.sheet.speed, 5 * Math.max(0, Math.floor((total - 20) / 5)));
      use.table.log?.('cue', `${creature.name} moves ${feet} ft. through the thorns.`);
      thorns(use, creature);
    }),
  ],
};

const SEALED = 'sealed-off';

/** Those whom one casting has shut in together can still reach one another. */
function isParted(one: Creature, other: Creature): boolean {
  const [own, theirs] = [effectWith(one, SEALED), effectWith(other, SEALED)];
  return one.id !== other.id && !(own?.area && own.area === theirs?.area);
}

function stopHarm(harm: Harm): void {
  if (harm.source && isParted(harm.creature, harm.source))
    for (const part of harm.parts) alter(harm, part, 0, 'Out of reach');
}

function objectToAttack({ table, creature, target }: Declaration): void {
  if (isParted(creature, target))
    overrule(table, creature, `Nothing can pass between ${creature.name} and ${target.name}.`);
}

const sealedOff: FeatureDefinition = {
  id: SEALED,
  name: 'Out of reach',
  changes: () =>
    [
      stage(attackDeclared, 'permission', objectToAttack),
      stage(damageIncoming, 'scaling', stopHarm),
      stage(spellAimed, 'divert', (aim) => {
        const dispels = aim.power.outcomes.some(({ kind }) => kind === 'dispel' || kind === 'remove');
        if (dispels || !isParted(aim.creature, aim.target)) return;
        aim.astray = true;
        aim.table.log?.('plain', `${aim.power.name} cannot reach ${aim.target.name}.`);
      }),
    ].flatMap(bothWays),
};

/** The script that takes a creature out of the scene: `choice` names the state, and `amount` is its rounds. */
export function sendAway(use: Use, target: Creature, { choice = 'On another plane', amount, feature }: Params): void {
  const summoning = target.effects.find(isSummoning);
  if (summoning && !feature) return endEffect(use.table, target, summoning.id);
  leave(use, target, {
    key: 'sent-away',
    name: choice,
    summary: 'It can neither act here nor be reached. End this effect when it is back.',
    conditions: ['dazed'],
    features: [{ id: SEALED }, ...(feature ? [{ id: `${feature}` }] : [])],
    instantaneous: true,
    ends: amount === undefined ? null : after(use.table, amount),
  });
}

const inMaze: FeatureDefinition = {
  id: 'in-a-maze',
  name: 'In a maze',
  changes: () => [
    on(turnStarted, ({ table, creature }) => {
      const maze = effectWith(creature, 'in-a-maze');
      if (maze && rollAbilityCheck(table, creature, 'int', 20).made) endEffect(table, creature, maze.id);
    }),
  ],
};

/** The script that ends the areas around a target which have the descriptor or key `choice`, up to spell level `amount`. */
export function dispelOpposite({ table, area: own }: Use, target: Creature, { choice = '', amount = 9 }: Params): void {
  for (const { id, power, inside } of table.snapshot(table.state.areas ?? [])) {
    const opposed = power.key === choice || power.tags?.includes(choice);
    if (id !== own && opposed && (power.level ?? 0) <= amount && inside.includes(target.id)) endArea(table, id);
  }
}

/** The script that asks which areas of the descriptor or shape `choice` a spell reaches, and ends them. */
export function sweepAreas({ table, power, targets }: Use, _: Creature, { choice = '', alone }: Params): void {
  if (alone && targets.length > 0) return;
  const areas = table
    .snapshot(table.state.areas ?? [])
    .filter((area) => area.power.tags?.includes(choice) || area.power.area?.shape === choice);
  const reached = table.each(areas, ({ name }) =>
    table.choose(null, `${power.name}: does it reach ${name.toLowerCase()}?`, { yes: 'Yes', no: 'No' }),
  );
  for (const [index, { id }] of areas.entries()) if (reached[index] === 'yes') endArea(table, id);
}

const shown: FeatureDefinition = { id: 'shown', name: 'Cannot be invisible', parts: flagged('cannot-be-invisible') };

export const surroundingFeatures = [obscured, noShooting, behindWind, slippery, inThorns, sealedOff, inMaze, shown];

/** The script of a save that keeps a wall from forming. */
export function foilArea({ table, area }: Use): void {
  if (area && table.state.areas?.some(({ id }) => id === area)) endArea(table, area);
}
