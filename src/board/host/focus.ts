/** The focused element of the document or shadow root that a node is in. */
export function focusedNear(node: Node): HTMLElement | SVGElement | undefined {
  const { activeElement } = node.getRootNode() as Document | ShadowRoot;
  return (activeElement as HTMLElement | SVGElement | null) ?? undefined;
}
