import { Component, type ReactNode } from "react";

interface Props {
  draw?(): ReactNode;
}

// A class, so that a hook called straight from a contribution's `render` fails here as it can in Desktop.
class PlainCall extends Component<Props> {
  render() {
    return this.props.draw?.();
  }
}

/** Draws one contribution, and nothing if it throws. */
export class Slot extends Component<Props, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  render() {
    return this.state.failed ? null : <PlainCall draw={this.props.draw} />;
  }
}
