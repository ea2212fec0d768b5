import '@faceaura/cypress/support';
