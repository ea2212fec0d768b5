import { checkFace } from '@faceaura/measure';
import { defineTool } from '@faceaura/tool-sdk';
import { analyze } from './analyze';
import { Draping } from './draping';
import { Extras } from './extras';
import { Page } from './page';
import './styles.css';

export default defineTool({ Page, analyze, check: (scan) => checkFace(scan), Lead: Draping, Extras });
