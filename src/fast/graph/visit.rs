//! petgraph's visit traits, over either storage and with no copy of the edges.

use petgraph::visit::{GraphBase, GraphRef, IntoNeighbors, VisitMap, Visitable};

use super::{Graph, LineId, NONE};

/// A line of either side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Node {
    Left(LineId),
    Right(LineId),
}

/// The graph as alternating paths travel it: rightwards by any edge, back by a matched one.
pub struct Oriented<'a, G> {
    pub graph: &'a G,
    /// The mate of each right line.
    pub mates: &'a [LineId],
}

// Deriving these would ask `G` to be `Copy` too.
impl<G> Copy for Oriented<'_, G> {}
impl<G> Clone for Oriented<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G> GraphBase for Oriented<'_, G> {
    type NodeId = Node;
    type EdgeId = (Node, Node);
}

impl<G> GraphRef for Oriented<'_, G> {}

impl<'a, G: Graph> IntoNeighbors for Oriented<'a, G> {
    type Neighbors = Box<dyn Iterator<Item = Node> + 'a>;

    fn neighbors(self, node: Node) -> Self::Neighbors {
        match node {
            Node::Left(left) => Box::new(self.graph.neighbours(left).map(Node::Right)),
            Node::Right(right) => {
                let mate = self.mates[right as usize];
                Box::new((mate != NONE).then_some(Node::Left(mate)).into_iter())
            }
        }
    }
}

impl<G: Graph> Visitable for Oriented<'_, G> {
    type Map = Visited;

    fn visit_map(&self) -> Visited {
        Visited(self.graph.lines().map(|lines| vec![false; lines]))
    }

    fn reset_map(&self, map: &mut Visited) {
        *map = self.visit_map();
    }
}

/// A mark for each line of each side.
pub struct Visited([Vec<bool>; 2]);

impl Node {
    fn side_and_index(self) -> (usize, usize) {
        match self {
            Self::Left(line) => (0, line as usize),
            Self::Right(line) => (1, line as usize),
        }
    }
}

impl VisitMap<Node> for Visited {
    fn visit(&mut self, node: Node) -> bool {
        let (side, index) = node.side_and_index();
        !std::mem::replace(&mut self.0[side][index], true)
    }

    fn is_visited(&self, node: &Node) -> bool {
        let (side, index) = node.side_and_index();
        self.0[side][index]
    }

    fn unvisit(&mut self, node: Node) -> bool {
        let (side, index) = node.side_and_index();
        std::mem::take(&mut self.0[side][index])
    }
}
