// Abilities that bring other creatures into the fight.
import type { TimerContext } from '../../../engine/house-rule';
import { HOUR } from '../../../model/time';
import { listed } from '../../../model/words';
import { after, schedule } from '../../../rules/creature/agenda';
import { summon as holdHere } from '../../../rules/fight/summons';
import type { TableContext } from '../../../rules/points/injury';
import { pick } from '../../../rules/resolution/attacks/arms';
import { spend, usesKey } from '../../../rules/resolution/powers/resources';
import { power } from '../special-attacks';
import { ability, isOfEntry } from './ability';
import { bringIn, fromBestiary, whenItKills, type Occasion } from './toolkit';
import type { Creature } from '../../../model/creature';
import { holdBack } from '../../../rules/fight/arrivals';

export interface Call {
  dice: string;
  name: string;
  chance: number;
}

/** Of `2d10 Dretch 35%; 1 Vrock 35%`. Without a chance it always works. */
export const callsIn = (text: string): Call[] =>
  Array.from(text.matchAll(/([\dd+]+) ([^;]+?)(?: (\d+)%)?(?:; |$)/g), ([, dice = '1', name = '', chance = '100']) => ({
    dice,
    name,
    chance: Number(chance),
  }));

const callText = ({ dice, name, chance }: Call) =>
  `${dice} × ${name.toLowerCase()}${chance < 100 ? ` (${chance}%)` : ''}`;

/** Asks which of the calls is made, rolls for it, and brings those who answer for so many rounds, after any `delay`. */
export function callForHelp({ table, creature }: TableContext, calls: string, rounds: number, delay?: string): void {
  const call = pick(table, creature, `Whom does ${creature.name} call?`, callsIn(calls), callText);
  if (!call) return;
  if (call.chance < 100) {
    const roll = table.rollFormula(creature, `Summoning (${call.chance}%)`, '1d100');
    table.log?.('plain', `Summoning, ${call.chance}%: `, roll, roll.total <= call.chance ? '.' : '. Nothing answers.');
    if (roll.total > call.chance) return;
  }
  const { total } = table.rollFormula(creature, 'How many answer', call.dice);
  const called = fromBestiary(table, call.name);
  if (!called || !table.state.fight) return table.log?.('cue', `${total} × ${call.name} answer ${creature.name}.`);
  const wait = delay ? table.rollFormula(creature, 'Rounds until they come', delay).total : 0;
  const arrives = Math.max(1, table.state.fight.round) + wait;
  const place = (all: Creature[]) => {
    holdHere(table, all, rounds + wait);
    if (wait > 0) for (const each of all) holdBack(table, each, arrives);
  };
  for (const each of bringIn({ table, creature }, called, total, place))
    for (const own of each.sheet.powers) if (isOfEntry(own, 'summon')) spend(each, usesKey(own), own.uses);
}

export const summon = ability({
  name: 'Summon',
  aliases: ['Summon demon', 'Summon devil', 'Summon mephit'],
  nature: 'Sp',
  /** `level` is the spell level that it counts as. */
  figures: { name: 'Summon', calls: '', uses: 1, spellLevel: 1 },
  brief: ({ calls }) => listed(callsIn(calls).map(callText), 'or'),
  description:
    'The creature calls others of its kind, and rolls d% against the chance given to see whether they come. They act at once, stay for an hour, and cannot summon in their turn. They are worth no experience. The ability counts as a spell of the level given, for Concentration and for dispelling. Most creatures use it only to save their lives, since it leaves them in debt.',
  powers: ({ name, uses, spellLevel }) =>
    power(name, [], { aim: 'self', uses, level: spellLevel, tags: ['conjuration', 'summoning'] }),
  landed: (landed, { calls }) => callForHelp(landed, calls, HOUR),
});

const RISING = 'rises-as-spawn';

/** The dead `creature` will rise as a monster of the bestiary. False if it has no body for that, or is rising already. */
export function awaitRising(
  { table, creature }: TableContext,
  spawn: string,
  rounds: string,
  side: Creature['side'],
): boolean {
  if (creature.death?.body || creature.death?.undead || creature.timers.some(({ kind }) => kind === RISING))
    return false;
  const { total } = table.rollFormula(null, `Rounds until ${creature.name} rises`, rounds);
  const label = `Rises as ${spawn.toLowerCase()}`;
  schedule(table, creature, { kind: RISING, label, due: after(table, total), posthumous: true, data: { spawn, side } });
  return true;
}

/** The dead `target` will rise on the side of its killer. */
export function riseLater({ table, creature, target }: Occasion, spawn: string, rounds: string): void {
  if (awaitRising({ table, creature: target }, spawn, rounds, creature.side))
    table.log?.('cue', `${target.name} will rise as ${creature.name}’s spawn.`);
}

function rise({ table, creature, timer }: TimerContext): void {
  const { spawn, side } = timer.data as { spawn: string; side: 'party' | 'foe' };
  const question = `${creature.name} rises: ${spawn.toLowerCase()}`;
  if (
    !creature.death ||
    creature.death.body ||
    table.choose(null, question, { rises: 'It rises', no: 'It was prevented' }) === 'no'
  )
    return;
  creature.death.undead = true;
  table.log?.('death', `${question}.`);
  const risen = fromBestiary(table, spawn);
  if (risen && table.state.fight?.combatants[creature.id])
    bringIn({ table, creature: { ...table.snapshot(creature), side } }, risen);
}

export const createSpawn = ability({
  name: 'Create spawn',
  nature: 'Su',
  /** With no `spawn` the victim rises as its killer's kind. With `by`, only the power of that key makes spawn. */
  figures: { spawn: '', rounds: '1d4', victims: 'Humanoid', by: '' },
  brief: ({ spawn, rounds, victims }) =>
    `a slain ${victims.toLowerCase().replaceAll('; ', ' or ')} rises${spawn && ` as ${spawn.toLowerCase()}`}${/^[\dd]+$/.test(rounds) && !(Number(rounds) > 100) ? ` in ${rounds} rounds` : ''}`,
  description:
    'A humanoid that the creature kills rises as undead after the time given. The spawn keeps nothing of what it could do in life, and obeys its maker until that is destroyed. Once it has risen, raise dead and reincarnate cannot bring the victim back.',
  changes: ({ spawn, rounds, victims, by }) =>
    whenItKills((kill) => {
      const { table, creature, target, power: used } = kill;
      if (!victims.split('; ').includes(target.sheet.type) || (by && used?.key !== by)) return;
      riseLater(
        kill,
        spawn || (fromBestiary(table, creature.sheet.monster ?? creature.name)?.name ?? creature.name),
        rounds,
      );
    }),
  timers: { [RISING]: rise },
});
