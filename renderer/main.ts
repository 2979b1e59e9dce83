import './ui/styles.css';
import { mount } from 'svelte';
import App from './app/app.svelte';

mount(App, { target: document.body });
