import './ui/styles.css';
import { mount } from 'svelte';
import App from './app/app.svelte';
import { navigation } from './app/navigation.svelte';

// The screen loads while the service opens the campaign. If that fails, the shell says so when it asks again.
navigation.screen?.load().catch(() => {});
mount(App, { target: document.body });
