// The words that class features are written in.
import { offer, on, stage, type Change } from '../../../engine/points';
import type { Table } from '../../../engine/table';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature } from '../../../model/creature';
import { described, type Described } from '../../../model/entry';
import type { Params } from '../../../model/feature';
import { featureId } from '../../../model/feature-text';
import type { Power } from '../../../model/power';
import { skillNamed } from '../../../model/tables/skills';
import { formatSpan } from '../../../model/time';
import { after, schedule } from '../../../rules/creature/agenda';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { overrule } from '../../../rules/fight/acting';
import {
  attackDeclared,
  attackSwitches,
  strikeResolved,
  swingPrepared,
  type AttackSwitch,
  type Declaration,
  type Strike,
  type Swing,
} from '../../../rules/points/attacks';
import { scalingPowers } from '../../../rules/points/powers';
import type { ReadyBlow } from '../../../rules/resolution/attacks/blows';
import { activate, announcePower } from '../../../rules/resolution/powers/casting';
import { catalogueOf } from '../../../rules/resolution/powers/repertoire';
import { levelOf } from './levels';

export interface ClassFeature extends FeatureDefinition, Described {
  /** The names of the traits that it also describes. */
  covers?: string[];
}

interface Rules extends Partial<Omit<FeatureDefinition, 'name'>>, Pick<ClassFeature, 'covers'> {
  left?: string[];
  /** It is applied, by the class's own data or by another feature's code. */
  applied?: true;
}

/** The heading under which class features' actions are listed. */
export const GROUP = 'Class features';

export function feature(name: string, description: string, { left, applied, ...rules }: Rules = {}): ClassFeature {
  return {
    id: featureId(name),
    name,
    ...rules,
    ...described(description, !!(applied ?? rules.parts ?? rules.changes), left),
  };
}

/** Its ranks in a skill, or in the best kind of it. A sheet of totals holds only the bonus, so the ability is taken off that. */
export function ranksOf({ sheet, printed }: Stats, skill: string): number {
  const ability = skillNamed(skill)?.ability;
  const ranks = Object.entries(sheet.skills)
    .filter(([name]) => name === skill || name.startsWith(`${skill} (`))
    .map(([name, total]) => {
      const parts = sheet.parts?.[`skill:${name}`];
      return parts ? (parts[0]?.amount ?? 0) : total - (ability ? printed.modifier(ability) : 0);
    });
  return Math.max(0, ...ranks);
}

export const asSpell = (stats: Stats, name: string, casterLevel: number, more: Partial<Power> = {}): Power => ({
  ...catalogueOf(stats).spellLikeAbility({ name, casterLevel: Math.max(1, casterLevel) }),
  ...more,
});

/** The changes of a feature that works as a spell, at the class's level. One that the sheet lists takes its place. */
export const castsAs =
  (name: string, more: (level: number, stats: Stats) => Partial<Power> = () => ({})) =>
  (params: Params): Change[] => [
    offer(scalingPowers, (stats) => {
      if (stats.sheet.spellLike.some((own) => featureId(own.name) === featureId(name))) return null;
      const level = levelOf(stats, params);
      return asSpell(stats, name, level, more(level, stats));
    }),
  ];

/** Uses a power from an action that has first asked for what it needs. */
export function perform(table: Table, creature: Creature, power: Power, targets: Creature[]): void {
  announcePower(table, creature, power, targets);
  activate(table, creature, power, targets);
}

/** Counts a use that comes back after so many rounds, and not with a night's rest. */
export function spendSlowUse(
  table: Table,
  creature: Creature,
  ability: string,
  allowance: number,
  rounds: number,
): void {
  const data = `feature:${ability}`;
  const waiting = creature.timers.filter((timer) => timer.kind === 'recharge' && timer.data === data);
  const [first] = waiting;
  if (first && waiting.length >= allowance)
    overrule(
      table,
      creature,
      `${creature.name} has no use of ${ability} for another ${formatSpan(first.due.at - table.state.now)}.`,
    );
  schedule(table, creature, {
    kind: 'recharge',
    label: `A use of ${ability} comes back`,
    due: after(table, rounds),
    data,
  });
}

interface DeclaredBlow {
  /** It is a standard action of its own, and no part of a full attack. */
  alone?: true;
  /** Objects to the blow, or spends the use that it takes. */
  declare?(declared: Declaration, blow: ReadyBlow): void;
  prepare?(swing: Swing): void;
  /** After a hit that dealt damage. */
  wound?(strike: Strike): void;
}

/** A switch for something that is announced before the roll, and goes into the first blow alone. */
export function declaredBlow(
  about: Omit<AttackSwitch, 'changes'>,
  { alone, declare, prepare, wound }: DeclaredBlow,
): Change {
  const mark = `declared ${about.id}`;
  const suits = (blow?: ReadyBlow): blow is ReadyBlow => !!blow && (!about.range || blow.attack.range === about.range);
  const changes = [
    stage(attackDeclared, 'permission', (declared) => {
      if (alone && suits(declared.blows[0]))
        Object.assign(declared, { cost: 'standard', full: false, blows: declared.blows.slice(0, 1) });
    }),
    stage(attackDeclared, 'blows', (declared) => {
      const [first] = declared.blows;
      if (!suits(first)) return;
      declare?.(declared, first);
      declared.blows = declared.blows.with(0, { ...first, situation: (tag) => tag === mark || first.situation(tag) });
    }),
    stage(swingPrepared, 'circumstances', (swing) => {
      if (swing.blow.situation(mark)) prepare?.(swing);
    }),
    on(strikeResolved, (strike) => {
      if (strike.blow.situation(mark) && strike.dealt > 0 && strike.target.life !== 'dead') wound?.(strike);
    }),
  ];
  return offer(attackSwitches, { ...about, firstBlowOnly: true, changes });
}
