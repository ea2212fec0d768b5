import { describeSuite } from './describe-suite';

describeSuite('ratings');
