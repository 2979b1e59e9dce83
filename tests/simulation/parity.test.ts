import { expect, test } from 'vitest';
import { writeFile } from '#shared/campaign/write-file';
import { presetChoices, presets } from '#shared/house-rules/presets';
import { Arena } from '#shared/simulation/arena';
import { playFight, replayFight } from '#shared/simulation/fight';
import { foes, sampleScenario } from '../support/scenarios';
import { startService } from '../support/service';

function commandFor({ id }, move) {
  if (move.kind === 'power') {
    const { power, listing } = move.known;
    return { type: 'power.use', creature: id, power, listing, targets: move.targets.map((target) => target.id) };
  }
  if (move.kind === 'stand') return { type: 'creature.act', creature: id, action: 'stand-up' };
  if (move.kind === 'finish')
    return { type: 'creature.act', creature: id, action: 'finish-full-attack', targets: [move.target.id] };
  const aim = { creature: id, target: move.target.id };
  return move.kind === 'full'
    ? { type: 'attack.full', ...aim, routine: move.index }
    : { type: 'attack.single', ...aim, attack: move.index };
}

const plain = (value) => JSON.parse(JSON.stringify(value));

test.each(presets.map(({ id }) => id))('under %s the lab and the table play the same fight', async (preset) => {
  const scenario = sampleScenario([[foes('Ogre', 2), foes('Wight'), foes('Hell Hound')]]);
  const arena = new Arena({ scenario, rules: presetChoices(preset), seed: 7 });
  for (let fight = 0; fight < 5; fight++) {
    const commands = [{ type: 'fight.start' }];
    let lab;
    const { lines, ...result } = replayFight(arena, fight, {
      move: (creature, move) => commands.push(commandFor(creature, move)),
      next: () => commands.push({ type: 'fight.next' }),
      decided: (table) => (lab = plain({ state: table.state, lines: table.lines })),
    });
    expect(playFight(arena, fight), 'keeping a log changes nothing').toEqual(result);

    const app = await startService();
    await app.request('importCampaign', {
      text: writeFile('campaign', { state: arena.stateFor(fight), log: [], documents: [] }),
    });
    for (const command of commands) {
      await app.request('run', { command, dice: 'app' });
      while (app.campaign.waiting) await app.answer();
    }
    const { state, log } = await app.exported();
    expect(log.flatMap((entry) => entry.lines)).toEqual(lab.lines);
    expect({ ...state, generator: [] }).toEqual({ ...lab.state, generator: [] });
  }
});
