// Search trees and call trees, both drawn by one view.
export { CallTree, frameRowHeight } from "./CallTree";
export { SearchTree } from "./SearchTree";
