export const dyingRules = {
  'deaths-door': () => import('./deaths-door'),
  'disabled-to-half': () => import('./disabled-to-half'),
  'massive-toughness': () => import('./massive-toughness'),
  'massive-gritty': () => import('./massive-gritty'),
  'death-number': () => import('./death-number'),
  defeated: () => import('./defeated'),
  'fortitude-stabilize': () => import('./fortitude-stabilize'),
  'groggy-recovery': () => import('./groggy-recovery'),
  'delayed-bleeding': () => import('./delayed-bleeding'),
  'nonlethal-overflow': () => import('./nonlethal-overflow'),
  'lingering-death-magic': () => import('./lingering-death-magic'),
};
