import FlaskConical from '~icons/lucide/flask-conical';
import BookOpen from '~icons/lucide/book-open';
import MapIcon from '~icons/lucide/map';
import NotebookPen from '~icons/lucide/notebook-pen';
import Scale from '~icons/lucide/scale';
import Swords from '~icons/lucide/swords';
import Users from '~icons/lucide/users';
import type { Component } from 'svelte';
import type { CampaignView } from '#shared/views/dm-view';
import TableScreen from '../table/table-screen.svelte';
import type { Icon } from '../ui/types';
import type { FindProvider } from './finds';

const order = ['Table', 'Party', 'Encounters', 'Bestiary', 'House rules', 'Rules lab', 'Journal'] as const;

export type ScreenName = (typeof order)[number];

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
    finds: () => import('../table/finds'),
    placesQuestions: true,
  },
  {
    name: 'Party',
    icon: Users,
    load: () => import('../party/party-screen.svelte'),
    finds: () => import('../party/finds'),
  },
  {
    name: 'Encounters',
    icon: MapIcon,
    load: () => import('../encounters/encounters-screen.svelte'),
    finds: () => import('../encounters/finds'),
  },
  {
    name: 'Bestiary',
    icon: BookOpen,
    load: () => import('../bestiary/bestiary-screen.svelte'),
    finds: () => import('../bestiary/finds'),
  },
  {
    name: 'House rules',
    icon: Scale,
    load: () => import('../house-rules/house-rules-screen.svelte'),
    finds: () => import('../house-rules/finds'),
  },
  { name: 'Rules lab', icon: FlaskConical, load: () => import('../lab/lab-screen.svelte') },
  {
    name: 'Journal',
    icon: NotebookPen,
    load: () => import('../journal/journal-screen.svelte'),
    finds: () => import('../journal/finds'),
  },
];

export const screens = order.flatMap((name) => registered.filter((screen) => screen.name === name));
