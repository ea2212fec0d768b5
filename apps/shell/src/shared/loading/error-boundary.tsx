import { Component, type ReactNode } from 'react';
import { LoadFailure } from './load-failure';

interface Props {
  /** A new value forgets the error. */
  resetKey: string;
  testId?: string;
  onError?(error: unknown): void;
  children: ReactNode;
}

interface State {
  hasFailed: boolean;
  /** False when a lazy chunk did not arrive. */
  isCrash?: boolean;
}

/** Keeps the header and footer alive when a page throws. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = { hasFailed: false };

  static getDerivedStateFromError(error?: Partial<Error>): State {
    return { hasFailed: true, isCrash: error?.name !== 'ChunkLoadError' };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError?.(error);
  }

  override componentDidUpdate(previous: Props): void {
    if (this.state.hasFailed && previous.resetKey !== this.props.resetKey) this.reset();
  }

  private reset = (): void => this.setState({ hasFailed: false });

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return <LoadFailure testId={this.props.testId} isCrash={this.state.isCrash} onRetry={this.reset} />;
  }
}
