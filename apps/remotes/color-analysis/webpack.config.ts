import { defineRemote } from '@faceaura/build';

export default defineRemote(import.meta.dirname);
