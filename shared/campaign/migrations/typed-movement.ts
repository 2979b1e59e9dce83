import { unusualExtent } from '../../model/movement';
import { readExtent, readMovement } from '../../model/movement-text';
import type { Sheet } from '../../model/sheet';
import type { Fields, RecordStep } from './records';

/** The bestiary's line left out the usual speed, and wrote “swims” or “flies” where that was the only one. */
function withSpeeds(sheet: Fields): Fields {
  const { speed, notes, speedMode, otherSpeeds, abilities } = sheet;
  if (!abilities || typeof speed !== 'number' || typeof notes !== 'string' || speedMode || otherSpeeds) return sheet;
  const [, line] = /^Speed: (.{1,300})/m.exec(notes) ?? [];
  if (!line) return sheet;
  const spelledOut = line.replace(/^swims\b/, `swim ${speed}`).replace(/^flies\b/, `fly ${speed}`);
  const whole = spelledOut !== line || /\d ?(?:ft|feet|')/.test(line);
  // The DM may have changed the speed since the line was written.
  return { ...sheet, ...readMovement(whole ? spelledOut : `${speed}, ${line}`), speed };
}

/** An imported monster keeps the text that it was read from. A line with several columns is left alone. */
function withExtent(monster: Fields): Fields {
  const sheet = monster.sheet as Sheet | undefined;
  if (typeof monster.original !== 'string' || !sheet?.size || 'space' in sheet || 'reach' in sheet) return monster;
  const lines = [...monster.original.matchAll(/^(?:space|face) ?\/ ?reach:?(.{1,100})/gim)];
  const [, line = ''] = lines[0] ?? [];
  const sizeKept = new RegExp(`\\b${sheet.size.replace(/\W/g, '')}\\b`, 'i').test(monster.original);
  if (lines.length !== 1 || !sizeKept || line.match(/\. ?\//g)?.length !== 1) return monster;
  return { ...monster, sheet: { ...sheet, ...unusualExtent(sheet, readExtent(line)) } };
}

/** Version 1 kept every speed but the first in a sheet's notes, and had no space or reach. The notes stay as they are. */
export const typedMovement: RecordStep = (record) => withExtent(withSpeeds(record));
