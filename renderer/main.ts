import './ui/styles.css';
import './browser-host/old-browser';
import './host/connect';

// The service takes longest to start, so the page joins it first and loads the rest of itself meanwhile.
void import('./shell/start');
