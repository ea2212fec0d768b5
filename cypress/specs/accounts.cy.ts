import { describeSuite } from './describe-suite';

describeSuite('accounts');
