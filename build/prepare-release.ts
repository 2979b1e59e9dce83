// Runs before anything is packaged for other people.
import { fail } from './fail';
import { shipGameLicense } from './game-license';
import { ensureBuilt } from './project';

ensureBuilt();
const problem = shipGameLicense();
if (problem) {
  fail(
    `Nothing was packaged. The Open Game License must go with every copy of Rule Zero, and ${problem}.
Save the text of version 1.0a there, or name another file in RULE_ZERO_GAME_LICENSE. See docs/packaging.md.`,
  );
}
