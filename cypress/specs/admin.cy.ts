import { describeSuite } from './describe-suite';

describeSuite('admin');
