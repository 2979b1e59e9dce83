// Full attacks as text, one to a line: `2 claws +9 (1d6+6) and bite +4 (1d6+3)`.
import { isEqual } from 'es-toolkit';
import type { Attack, Blow, Sheet } from '../model/sheet';
import { listed, signed } from '../model/words';
import { misread, readDice } from './notation';
import { splitOutside } from './stat-blocks/text';

type Armed = Pick<Sheet, 'attacks' | 'routines'>;

const keyOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/hooves/, 'hoof')
    .replace(/(?<=ch|sh|ss)es$|(?<!s)s$/, '')
    .trim();

function writeRoutine(routine: Blow[], attacks: Attack[]): string {
  const runs: Blow[][] = [];
  for (const blow of routine) {
    const run = runs.at(-1);
    if (run?.[0]?.attack === blow.attack && run[0].damage === blow.damage) run.push(blow);
    else runs.push([blow]);
  }
  return runs
    .map((run) => {
      const [first] = run as [Blow];
      const { name, range, damage: usual } = attacks[first.attack] as Attack;
      const isEven = run.every(({ bonus }) => bonus === first.bonus);
      const isShared = attacks.some((other) => other.range !== range && keyOf(other.name) === keyOf(name));
      const damage = first.damage ?? usual;
      const bonuses = (isEven ? [first] : run).map(({ bonus }) => signed(bonus)).join('/');
      return [isEven && run.length > 1 && `${run.length} ×`, name, bonuses, isShared && range, damage && `(${damage})`]
        .filter(Boolean)
        .join(' ');
    })
    .join(' and ');
}

export const writeRoutines = ({ attacks, routines }: Armed): string =>
  routines.map((routine) => writeRoutine(routine, attacks)).join('\n');

const BLOWS =
  /^(?:(\d{1,2}) ?(?:[x×] | ))?(.+?)(?: ([+-]\d{1,3}(?: ?\/ ?[+-]?\d{1,3})*))?(?: (melee|ranged))?(?: touch)??(?: ?\((\d[^()]*)\))?$/i;

function readBlows(text: string, attacks: Attack[], before: Blow[]): Blow[] {
  const [, count = '1', name = text, bonuses, range, dice] = BLOWS.exec(text) ?? [];
  const fits = (isNamed: (key: string) => boolean) =>
    attacks.flatMap((each, at) =>
      isNamed(keyOf(each.name)) && (!range || each.range === range.toLowerCase()) ? at : [],
    );
  const named = [
    (key: string) => [keyOf(name), keyOf(`${name} touch`)].includes(key),
    (key: string) => key.endsWith(keyOf(name)),
  ];
  const [attack] = named.flatMap(fits);
  if (attack === undefined)
    misread(
      `“${name}” is not one of its weapons${
        attacks.length > 0
          ? `: ${listed(
              attacks.map((each) => each.name),
              'or',
            )}`
          : ''
      }. Add it above first.`,
    );
  const weapon = attacks[attack] as Attack;
  const damage = dice ? readDice(dice.replace(/ plus .*|\/.*/, '').replaceAll(' ', '')) : (weapon.damage ?? undefined);
  const strength = before.find((blow) => blow.attack === attack && blow.damage === damage)?.strength;
  const blows = (bonuses?.replaceAll(' ', '').split('/').map(Number) ?? [weapon.bonus]).map((bonus) => ({
    attack,
    bonus,
    ...(damage && { damage }),
    ...(strength !== undefined && { strength }),
  }));
  return Array.from({ length: Number(count) }, () => blows).flat();
}

/** A blow without a bonus or damage has its weapon's. A line that is as it was keeps all that its routine held. */
export function readRoutines(text: string, { attacks, routines }: Armed): Sheet['routines'] {
  const lines = text.split(/\n|(?<=[\d)])[;,]? or /).flatMap((line) => line.trim() || []);
  if (lines.length > 20) misread('Keep it to 20 full attacks.');
  return lines.map((line) => {
    const same = routines.find((routine) => isEqual(writeRoutine(routine, attacks), line));
    const pieces = splitOutside(line.replace(/[−–]/g, '-').replace(/\s+/g, ' '), /[,;](?: and\b)?| and\b| & /gi);
    const blows = same ?? pieces.flatMap((piece) => readBlows(piece, attacks, routines.flat()));
    return blows.length > 0 && blows.length <= 50 ? blows : misread('A full attack has from 1 to 50 blows.');
  });
}
