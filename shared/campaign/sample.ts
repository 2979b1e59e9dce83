import { sampleEncounters, sampleFoes, sampleNote, sampleParty } from '../content/sample-campaign';
import { diceFrom } from '../engine/dice';
import { Table } from '../engine/table';
import { presetChoices } from '../house-rules/presets';
import { rulesetFor } from '../house-rules/registry';
import { encounterDocuments, encounterSchema } from '../model/encounter';
import { perform, type Command } from './commands';
import type { CampaignContents } from './campaign-file';
import { newState } from './session';

/** A party, and a fight that is ready to start. */
export function sampleCampaign(seed: number): CampaignContents {
  const state = newState('The Barrow of Hollow Fen', presetChoices('deaths-door'), seed);
  const table = new Table(state, rulesetFor(state), { dice: diceFrom(state.generator) });
  const commands: Command[] = [
    ...sampleParty.map((character) => ({ type: 'party.add' as const, ...character })),
    { type: 'purse.change', copper: 6_200 * 100 },
    { type: 'fight.rename', name: 'The barrow’s antechamber' },
    { type: 'fight.addParty' },
    ...sampleFoes.map((foe) => ({ type: 'fight.add' as const, ...foe })),
  ];
  for (const command of commands) perform(table, command);
  const encounters = Object.entries(sampleEncounters).flatMap(([id, each]) =>
    encounterDocuments(id, encounterSchema.parse(each)),
  );
  const links = [
    ...state.party.map((id) => ({ name: table.creature(id).name, id: `Character:${id}` })),
    ...Object.entries(sampleEncounters).map(([id, { name }]) => ({ name, id: `Encounter:${id}` })),
  ].filter(({ name }) => sampleNote.text.includes(`[[${name}]]`));
  const note = { kind: 'note' as const, id: 'first-night', value: { ...sampleNote, links } };
  return { state, log: [], documents: [note, ...encounters] };
}
