import { describeSuite } from './describe-suite';

describeSuite('failing-remote');
