import './ui/styles.css';
import './host/connect';

// The service takes longest to start, so the page joins it first and loads the rest of itself meanwhile.
void import('./app/start');
