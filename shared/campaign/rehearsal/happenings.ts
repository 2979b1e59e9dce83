// What can be made to happen to a character while a rule is tried, as the commands that the Table would send.
import { potions } from '../../content/spells';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { DAY, HOUR } from '../../model/time';
import { saves, statNames } from '../../model/vocabulary';
import { skillTitle } from '../../model/tables/skills';
import { buildingOn } from '../../rules/character/building/derive';
import { hitPoints } from '../../rules/creature/injury/thresholds';
import { actions } from '../../rules/points/offers';
import { isFriendly } from '../../rules/resolution/powers/targeting';
import { buildView } from '../../views/build-view';
import { ownPowers } from '../../views/power-offers';
import type { Command } from '../commands';

export interface Happening {
  id: string;
  /** Follows the character's name. */
  label: string;
  group: string;
  /** The number that the DM gives, and what it starts as. */
  amount?: [label: string, usual: number];
  /** Whether a fight must be going on, or must not. Absent where either will do. */
  inFight?: boolean;
  /** The ids of the points that it sets off, by which one is suggested for a rule. */
  shows?: RegExp;
  commands(foe: string, amount: number): Command[];
  /** What came of it that the log does not say. */
  remark?(after: Table): string | undefined;
}

type InGroup = Omit<Happening, 'group'>;
const grouped = (group: string, members: InGroup[]): Happening[] => members.map((each) => ({ ...each, group }));

/** The rule that is tried. */
export interface Tried {
  title: string;
  /** The attack switches that it adds, by their ids. */
  switches: Record<string, string>;
}

function ofTheRule(table: Table, hero: Creature, { title, switches }: Tried): InGroup[] {
  const creature = hero.id;
  const offered = table.rules.list(actions, table.stats(hero)).filter(({ rule }) => rule === title);
  return [
    ...offered.map(({ item: { id, label, targets } }): InGroup => ({
      id: `action ${id}`,
      label: `takes the action “${label}”`,
      inFight: true,
      commands: (foe) => [{ type: 'creature.act', creature, action: id, targets: targets ? [foe] : [] }],
    })),
    ...Object.entries(switches).map(([id, label]): InGroup => ({
      id: `switch ${id}`,
      label: `attacks with “${label}” on`,
      inFight: true,
      commands: (target) => [{ type: 'attack.single', creature, target, attack: 0, switches: { [id]: 1 } }],
    })),
  ];
}

const fighting = (creature: string): InGroup[] => [
  {
    id: 'attack',
    label: 'attacks',
    inFight: true,
    shows: /strike|swing|attack|critical|natural-one|hit-scored|damage-terms|threat|keen|dice-rolled/,
    commands: (target) => [{ type: 'attack.single', creature, target, attack: 0 }],
  },
  {
    id: 'full-attack',
    label: 'makes a full attack',
    inFight: true,
    commands: (target) => [{ type: 'attack.full', creature, target, routine: 0 }],
  },
  {
    id: 'attacked',
    label: 'is attacked',
    inFight: true,
    shows: /armor-counted/,
    commands: (foe) => [{ type: 'attack.single', creature: foe, target: creature, attack: 0 }],
  },
  {
    id: 'potion',
    label: 'drinks a healing potion',
    inFight: true,
    shows: /action-priced/,
    commands: () => [{ type: 'power.use', creature, power: potions[0], targets: [creature] }],
  },
  {
    id: 'round',
    label: 'comes to the next round',
    inFight: true,
    shows: /^turn-/,
    commands: () => [{ type: 'fight.next' }, { type: 'fight.next' }],
  },
];

function injury(table: Table, hero: Creature): InGroup[] {
  const creature = hero.id;
  const creatures = [creature];
  const hp = hitPoints(table, hero);
  return [
    {
      id: 'raised',
      label: 'dies and is raised',
      inFight: false,
      shows: /^return/,
      commands: () => [
        ...(hero.life === 'dead' ? [] : [{ type: 'life.kill', creature } as const]),
        { type: 'life.return', creature, spell: 'raise-dead', casterLevel: 9, fromPurse: false },
      ],
    },
    {
      id: 'damage',
      label: 'takes damage',
      amount: ['Damage', Math.max(1, Math.ceil(hp * 0.6))],
      shows: /massive|^damaged|damage-incoming/,
      commands: (_, amount) => [{ type: 'hp.damage', creatures, amount: `${amount}` }],
    },
    {
      id: 'felled',
      label: 'is brought below 0 hp',
      amount: ['How far below', 3],
      shows: /threshold|dying|stabiliz|brought-down|below-zero|life-|bleed/,
      commands: (_, amount) => [{ type: 'hp.damage', creatures, amount: `${Math.max(0, hp + amount)}` }],
    },
    {
      id: 'healed',
      label: 'is healed',
      amount: ['Healing', 10],
      shows: /^heal/,
      commands: (_, amount) => [{ type: 'hp.heal', creatures, amount: `${amount}` }],
    },
    {
      id: 'death-effect',
      label: 'succumbs to a death effect',
      shows: /death-effect/,
      commands: () => [{ type: 'life.kill', creature, cause: 'a death effect', deathEffect: true, casterLevel: 13 }],
    },
    {
      id: 'drained',
      label: 'gains a negative level',
      amount: ['Save DC', 14],
      shows: /drain|negative-levels/,
      commands: (_, dc) => [{ type: 'drain.add', creature, count: 1, dc, source: 'energy drain' }],
    },
  ];
}

function growing(table: Table, hero: Creature): InGroup[] {
  const creature = hero.id;
  const { className, secondClass } = hero.build?.levels.at(-1) ?? {};
  const levelUp = (className: string): InGroup => ({
    id: 'level',
    label: 'gains a level',
    shows: /^level-|hit-die|skill-point/,
    commands: () => [{ type: 'build.levelUp', creature, level: { className, secondClass }, allow: true }],
    remark(after) {
      const building = buildingOn(after, after.creature(creature));
      const level = building?.build.levels.length ?? 0;
      const open = building && buildView(building, level).open;
      if (!open) return undefined;
      const feats = open.slots.map(({ label }) => label).join(', ') || 'none';
      return `Level ${level} brings ${open.points.total} skill points. Feats to choose: ${feats}.`;
    },
  });
  const wait = (label: string, rounds: number, shows: RegExp): InGroup => ({
    id: `wait ${rounds}`,
    label,
    inFight: false,
    shows,
    commands: () => [{ type: 'clock.advance', rounds }],
  });
  return [
    {
      id: 'rest',
      label: 'rests for a night',
      inFight: false,
      shows: /rested|natural-healing/,
      commands: () => [{ type: 'rest.take', creatures: [creature] }],
    },
    wait('waits for an hour', HOUR, /time-passed|stable-hour/),
    wait('waits for a day', DAY, /day-started/),
    {
      id: 'experience',
      label: 'earns experience',
      amount: ['XP', 1000],
      shows: /xp-awarded|multiclass/,
      commands: (_, amount) => [{ type: 'experience.award', awards: [{ creature, amount }], reason: 'Good play' }],
    },
    ...(className ? [levelUp(className)] : []),
  ];
}

function rolling({ id, sheet }: Creature): InGroup[] {
  type Test = Extract<Command, { type: 'roll.group' }>['test'];
  const roll = (label: string, test: Test, shows: RegExp): InGroup => ({
    id: label,
    label,
    amount: ['DC', 15],
    shows,
    commands: (_, dc) => [{ type: 'roll.group', creatures: [id], test, dc }],
  });
  return [
    ...saves.map((save) => roll(`makes a ${statNames[save]} save`, { kind: 'save', save }, /d20-rolled/)),
    ...[...new Set(['climb', ...Object.keys(sheet.skills)])].map((skill) =>
      roll(`rolls ${skillTitle(skill)}`, { kind: 'skill', skill }, /^skill-/),
    ),
  ];
}

const casting = (table: Table, hero: Creature): InGroup[] =>
  ownPowers(table.stats(hero), table.state.now)
    .filter(({ power, source }) => !power.passive && !source.item)
    .map(({ power, group, source: { listing, reference } }) => ({
      id: `${group} ${power.name}`,
      label: `${listing ? 'casts' : 'uses'} ${power.name}`,
      inFight: true,
      shows: listing && /^power-|^spell|slot-due|resistance/,
      commands: (foe) => [
        { type: 'power.use', creature: hero.id, listing, reference, targets: [isFriendly(power) ? hero.id : foe] },
      ],
    }));

export const happeningsFor = (table: Table, hero: Creature, tried: Tried): Happening[] => [
  ...grouped('This rule', ofTheRule(table, hero, tried)),
  ...grouped('In a fight', fighting(hero.id)),
  ...grouped('Injury and death', injury(table, hero)),
  ...grouped('Rest and levels', growing(table, hero)),
  ...grouped('Saves and checks', rolling(hero)),
  ...grouped('Spells and powers', casting(table, hero)),
];
