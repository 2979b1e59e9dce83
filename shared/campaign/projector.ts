import { picturesIn, playersView, type PlayersView } from '../views/players-view';
import type { OpenCampaign } from './open-campaign';
import { readPicture } from './snapshot';
import type { Store } from './store';

/** Builds the players' view with the pictures that it shows, since that window can ask for nothing. */
export class Projector {
  /** A picture's id is made for its contents, so one that is found never changes. */
  private held = new Map<string, string>();

  constructor(private readonly store: Store) {}

  async view(campaign: OpenCampaign): Promise<PlayersView> {
    const { state } = campaign.session;
    const view = playersView(state, campaign.rules);
    const shown = new Map<string, string>();
    for (const id of picturesIn(view).filter((each) => state.pictures[each])) {
      // The command that shows it is already saved, so a picture that cannot be read is only left out.
      const url = this.held.get(id) ?? (await readPicture(this.store, campaign.id, id).catch(() => undefined));
      if (url) shown.set(id, url);
    }
    this.held = shown;
    return { ...view, pictures: Object.fromEntries(shown) };
  }
}
