import { readCharacter } from '#shared/campaign/read-character';
import { rulesetFor } from '#shared/house-rules/registry';
import { scene } from '../../support/scene';

/** Reads a file and adds its character to a new party, as the preview's default would. */
export function imported(text, preset = 'by-the-book') {
  const table = scene({ preset });
  const reading = readCharacter(text, rulesetFor(table.state));
  table.run('build.import', ((reading.incomplete && reading.printed) || reading.built).character);
  return { table, reading, creature: table.get(table.state.party[0]) };
}
