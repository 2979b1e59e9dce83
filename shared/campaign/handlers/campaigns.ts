import { presetChoices } from '../../house-rules/presets';
import { id, name, z } from '../../model/zod';
import { fileNameFor, readCampaign, writeFile } from '../file';
import { handler } from '../handler';
import { sampleCampaign } from '../sample';
import { newState } from '../session';

export const campaignHandlers = {
  createCampaign: handler({ name, preset: id }, (shelf, params) =>
    shelf.add({
      state: newState(params.name, presetChoices(params.preset), shelf.randomSeed()),
      log: [],
      documents: [],
    }),
  ),
  createSample: handler({}, (shelf) => shelf.add(sampleCampaign(shelf.randomSeed()))),
  openCampaign: handler({ id }, (shelf, params) => shelf.switchTo(params.id)),
  deleteCampaign: handler({ id }, (shelf, params) => shelf.delete(params.id)),
  restoreCampaign: handler({ id }, (shelf, params) => shelf.update(params.id, { deletedAt: null })),
  purgeCampaign: handler({ id }, (shelf, params) => shelf.purge(params.id)),
  exportCampaign: handler({ id }, async (shelf, params) => {
    const contents = await shelf.contents(params.id);
    return { name: fileNameFor(contents.state.name), text: writeFile('campaign', contents) };
  }),
  importCampaign: handler({ text: z.string() }, (shelf, { text }) => shelf.add(readCampaign(text))),
};
