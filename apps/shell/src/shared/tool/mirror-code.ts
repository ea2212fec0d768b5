// A module of its own, so that the mirror's code is fetched only when it is first shown.
export { Mirror as default } from '@faceaura/mirror';
