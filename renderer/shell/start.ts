import { mount } from 'svelte';
import App from './app.svelte';
import { guardGestures } from '../client/gestures';
import { currentScreen } from './screens';

// The screen loads while the service opens the campaign. If that fails, the shell says so when it asks again.
currentScreen()
  ?.load()
  .catch(() => {});
// Otherwise the first layout would ask for them, and be done twice.
for (const face of ['Inter', 'Literata']) void document.fonts.load(`1rem ${face}`);
guardGestures();
mount(App, { target: document.body });
