export { type DiagramOptions, type DiagramShape, diagramSvg } from '../diagram/diagram.ts';
