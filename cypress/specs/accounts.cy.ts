import type { User } from '@faceaura/cypress';
import { accountMenu, fillIn, header, main, submitSignIn, toast } from '../support/pages';

const WRONG_CREDENTIALS = 'Invalid login credentials. Check your email and password.';

function submitSignUp({ fullName, email, password }: User): void {
  fillIn('Full Name', fullName);
  fillIn('Email', email);
  fillIn('Password', password);
  main().findByRole('button', { name: 'Sign Up' }).click();
}

function submitMailedCode(user: User): void {
  cy.findByRole('heading', { name: 'Verify Your Email' }).should('be.visible');
  cy.lastMail(user, 'signup').then(({ code }) => fillIn('Verification code', code));
  cy.findByRole('button', { name: 'Verify Account' }).click();
  cy.findByRole('heading', { name: 'Account Created Successfully!' }).should('be.visible');
}

function chooseFromAccountMenu(name: string): void {
  accountMenu().click();
  cy.findByRole('menuitem', { name }).click();
}

function signOut(): void {
  chooseFromAccountMenu('Sign out');
  header().findByRole('link', { name: 'Sign Up Free' }).should('be.visible');
}

describe('accounts', () => {
  describe('by mail', () => {
    beforeEach(() => cy.needs('mail'));

    it('signs a visitor up with the mailed code, and returns to the page that they left', () => {
      cy.newVisitor().then((user) => {
        cy.visit('/pricing');
        header().findByRole('link', { name: 'Sign Up Free' }).click();
        submitSignUp({ ...user, password: '12345' });
        cy.findByText('Password must be at least 6 characters').should('be.visible');
        submitSignUp(user);
        cy.findByRole('button', { name: /^Resend Code in \d+s$/ }).should('be.visible');
        // One run in a million has this as its code.
        fillIn('Verification code', '000000');
        cy.findByRole('button', { name: 'Verify Account' }).click();
        toast('Verification Failed').should('be.visible');
        submitMailedCode(user);
        cy.findByRole('link', { name: 'Continue' }).click();
        cy.location('pathname').should('equal', '/pricing');
        cy.findByRole('button', { name: `Account menu: ${user.fullName}` }).should('be.visible');
      });
    });

    it('leads back to the code screen when someone signs in before verifying', () => {
      cy.newVisitor().then((user) => {
        cy.task('signUpUnverified', user, { log: false });
        cy.visit('/auth');
        submitSignIn(user);
        toast('Email not confirmed. Verify it with the code that we sent you.').should('be.visible');
        cy.findByRole('button', { name: 'Send me a code' }).click();
        submitMailedCode(user);
        cy.findByRole('link', { name: 'Go to Login' }).click();
        cy.location('pathname').should('equal', '/auth/sign-in');
        submitSignIn(user);
        accountMenu().should('be.visible');
      });
    });

    it('offers a login link for an address in use, which signs its owner in', () => {
      cy.createAccount().then((user) => {
        cy.visit('/auth/sign-up');
        submitSignUp(user);
        cy.findByRole('heading', { name: 'This email is already in use' }).should('be.visible');
        cy.findByRole('button', { name: 'Send Instant Login Link' }).click();
        toast('Magic Link Sent!').should('be.visible');
        cy.lastMail(user, 'magiclink').then(({ link }) => cy.visit(link));
        accountMenu().should('be.visible');
        cy.location('pathname').should('equal', '/');
      });
    });

    it('replaces a forgotten password through the mailed link', () => {
      cy.createAccount().then((user) => {
        const renewed = { ...user, password: `${user.password}-new` };
        cy.deleteAfterwards(renewed);
        cy.visit('/auth/sign-in');
        cy.findByRole('link', { name: 'Forgot your password?' }).click();
        cy.findByRole('heading', { name: 'Reset your password' }).should('be.visible');
        fillIn('Email', user.email);
        cy.findByRole('button', { name: 'Send reset email' }).click();
        cy.findByRole('heading', { name: 'Check your email' }).should('be.visible');
        cy.lastMail(user, 'recovery').then(({ link }) => cy.visit(link));
        fillIn('New password', renewed.password);
        cy.findByRole('button', { name: 'Save password' }).click();
        toast('Password updated').should('be.visible');
        signOut();
        cy.visit('/auth/sign-in');
        submitSignIn(renewed);
        accountMenu().should('be.visible');
        cy.location('pathname').should('equal', '/');
      });
    });
  });

  it('signs a user in after a wrong password, shows their details, keeps them in, and signs them out', () => {
    cy.needs('accounts');
    cy.createAccount().then((user) => {
      cy.visit('/auth/sign-in');
      submitSignIn({ ...user, password: 'not this one' });
      toast(WRONG_CREDENTIALS).should('be.visible');
      submitSignIn(user);
    });
    cy.location('pathname').should('equal', '/');
    chooseFromAccountMenu('Profile');
    cy.findByRole('dialog').findByRole('heading', { name: 'Account Details' }).should('be.visible');
    cy.visit('/auth/sign-in');
    cy.location('pathname').should('equal', '/');
    cy.findByRole('heading', { name: /^Discover/, level: 1 }).should('be.visible');
    signOut();
  });

  it('says that a link is dead, and offers a way on', () => {
    cy.visit('/auth/callback#token_hash=spent&type=magiclink');
    toast('Authentication Error').should('be.visible');
    cy.location('pathname').should('equal', '/auth/sign-in');
    cy.visit('/auth/reset-password#token_hash=spent&type=recovery');
    cy.findByRole('heading', { name: 'This link did not work' }).should('be.visible');
    cy.findByRole('link', { name: 'Request a new link' }).click();
    cy.location('pathname').should('equal', '/auth/forgot-password');
  });

  it('offers Google sign-in, and says so when it cannot start', () => {
    // Google's own pages refuse a driven browser, so the test ends before them.
    cy.intercept('**/auth/v1/settings', { forceNetworkError: true });
    cy.visit('/auth/sign-in');
    cy.findByRole('button', { name: 'Sign in with Google' }).click();
    toast('The sign-in service could not be reached. Check your connection and try again.').should('be.visible');
  });

  it('deletes an account, which then cannot sign in', () => {
    cy.needs('accounts');
    cy.signIn().then((user) => {
      cy.visit('/');
      chooseFromAccountMenu('Settings');
      for (const name of ['Delete Account', 'Yes, Continue', 'Delete Forever']) {
        cy.findByRole('dialog').findByRole('button', { name }).click();
      }
      toast('Account deleted').should('be.visible');
      cy.visit('/auth/sign-in');
      submitSignIn(user);
      toast(WRONG_CREDENTIALS).should('be.visible');
    });
  });
});
