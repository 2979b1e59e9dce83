import { sampleCampaign } from '#shared/campaign/sample';
import { monsters } from '#shared/content/monsters';
import { defaultTactics } from '#shared/simulation/scenario';

export const foes = (name, count = 1) => ({
  name,
  count,
  sheet: monsters.find((monster) => monster.name === name).sheet,
});

/** The sample's four 5th-level characters against these encounters. */
export function sampleScenario(encounters, tactics = {}) {
  const { state } = sampleCampaign(1);
  return { campaign: state, party: state.party, rested: true, encounters, tactics: { ...defaultTactics, ...tactics } };
}
