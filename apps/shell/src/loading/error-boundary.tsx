import { Component, type ReactNode } from 'react';
import { LoadFailure } from './load-failure';

interface Props {
  /** A new value forgets the error. */
  resetKey: string;
  testId?: string;
  onError?(): void;
  children: ReactNode;
}

/** Keeps the header and footer alive when a page throws. */
export class ErrorBoundary extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(): void {
    this.props.onError?.();
  }

  override componentDidUpdate(previous: Props): void {
    if (this.state.hasFailed && previous.resetKey !== this.props.resetKey) this.reset();
  }

  private reset = (): void => this.setState({ hasFailed: false });

  override render(): ReactNode {
    return this.state.hasFailed ? <LoadFailure testId={this.props.testId} onRetry={this.reset} /> : this.props.children;
  }
}
