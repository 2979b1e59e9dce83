export const recoveryRules = {
  'permanent-negative-levels': () => import('./permanent-negative-levels'),
  'temporary-negative-levels': () => import('./temporary-negative-levels'),
  'week-of-weakness': () => import('./week-of-weakness'),
  'risky-resurrection': () => import('./risky-resurrection'),
  'weakened-return': () => import('./weakened-return'),
  'fortitude-healing': () => import('./fortitude-healing'),
  'healing-prayer': () => import('./healing-prayer'),
  'fixed-potions': () => import('./fixed-potions'),
  'action-points': () => import('./action-points'),
  'grim-resolve': () => import('./grim-resolve'),
  sturdy: () => import('./sturdy'),
};
