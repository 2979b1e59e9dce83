import FlaskConical from '~icons/lucide/flask-conical';
import BookOpen from '~icons/lucide/book-open';
import Library from '~icons/lucide/library-big';
import MapIcon from '~icons/lucide/map';
import NotebookPen from '~icons/lucide/notebook-pen';
import Scale from '~icons/lucide/scale';
import Swords from '~icons/lucide/swords';
import Users from '~icons/lucide/users';
import type { Component } from 'svelte';
import type { CampaignView } from '#shared/views/dm-view';
import TableScreen from '../screens/table/table-screen.svelte';
import type { Icon } from '../ui/types';
import type { FindProvider } from '../client/finds';
import { navigation, screenNames, type ScreenName } from '../client/navigation.svelte';

interface Screen {
  name: ScreenName;
  icon: Icon;
  load: () => Promise<{ default: Component<{ campaign: CampaignView }> }>;
  /** What the palette finds here, from whichever screen it is opened. */
  finds?: () => Promise<{ default: FindProvider }>;
  /** The screen renders the question panel itself, so the shell does not. */
  placesQuestions?: boolean;
}

const registered: Screen[] = [
  {
    name: 'Table',
    icon: Swords,
    load: async () => ({ default: TableScreen }),
    finds: () => import('../screens/table/finds'),
    placesQuestions: true,
  },
  {
    name: 'Party',
    icon: Users,
    load: () => import('../screens/party/party-screen.svelte'),
    finds: () => import('../screens/party/finds'),
  },
  {
    name: 'Encounters',
    icon: MapIcon,
    load: () => import('../screens/encounters/encounters-screen.svelte'),
    finds: () => import('../screens/encounters/finds'),
  },
  {
    name: 'Bestiary',
    icon: BookOpen,
    load: () => import('../screens/bestiary/bestiary-screen.svelte'),
    finds: () => import('../screens/bestiary/finds'),
  },
  {
    name: 'Reference',
    icon: Library,
    load: () => import('../screens/reference/reference-screen.svelte'),
    finds: () => import('../screens/reference/finds'),
  },
  {
    name: 'House rules',
    icon: Scale,
    load: () => import('../screens/house-rules/house-rules-screen.svelte'),
    finds: () => import('../screens/house-rules/finds'),
  },
  { name: 'Rules lab', icon: FlaskConical, load: () => import('../screens/lab/lab-screen.svelte') },
  {
    name: 'Journal',
    icon: NotebookPen,
    load: () => import('../screens/journal/journal-screen.svelte'),
    finds: () => import('../screens/journal/finds'),
  },
];

export const screens = screenNames.flatMap((name) => registered.filter((screen) => screen.name === name));

export const currentScreen = () => screens.find(({ name }) => name === navigation.screen);
